"""Redaction of texts, JSON values and messages."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from turnout.config.service import RedactionConfig
from turnout.conversation import MAX_MESSAGE_CHARS, Role
from turnout.service.redaction.card_context import (
    USER_MESSAGES_AFTER_CARD,
    USER_MESSAGES_AFTER_QUESTION,
    CardContext,
)
from turnout.service.store.column_types import sanitize_text
from turnout.service.store.messages import StoredMessage
from turnout.text.identifiers import Span, find_emails, find_ibans, find_phone_numbers, replace_spans
from turnout.text.payment_cards import find_cards, replace_cards
from turnout.text.security_codes import (
    CODE_PLACEHOLDER,
    MAX_CODE_LENGTH,
    MIN_CODE_LENGTH,
    find_security_codes,
    mentions_security_code,
)

_DIGEST = re.compile(r"(?=\d*+[a-f])[\da-f]{24,}")  # a configured pattern could match its digits
_THREE_DIGITS = re.compile(r"\d\D*+\d\D*+\d")


@dataclass(slots=True)
class _Findings:
    """Shared by all the texts of one message."""

    expected_code_length: int
    card_code_length: int = 0  # 0 if there was no card
    has_code: bool = False


class Redactor:
    def __init__(self, config: RedactionConfig) -> None:
        optional_kinds = [
            (config.emails, "email", find_emails),
            (config.ibans, "iban", find_ibans),
            (config.phone_numbers, "phone", find_phone_numbers),
        ]
        self._finders: list[tuple[str, Callable[[str], Iterable[Span]]]] = [
            *((name, find) for is_enabled, name, find in optional_kinds if is_enabled),
            *((name, partial(_find_matches, pattern)) for name, pattern in config.patterns.items()),
        ]

    def redact_text(self, text: str) -> str:
        """For a text outside a conversation's messages, such as a note."""
        return self._redact_string(sanitize_text(text), _Findings(0))

    def redact_json(self, value: Any) -> Any:
        return self._redact_value(value, _Findings(0))

    def redact_for_digest(self, text: str) -> str:
        """A form that is safe to hash in any context. It also hides numbers that are not security codes."""
        return self._redact_string(sanitize_text(text), _Findings(MAX_CODE_LENGTH))

    def matches_stored(self, stored_text: str, live_text: str) -> bool:
        """Whether `live_text` could have been stored as `stored_text`, in any context or before redaction."""
        live_text = sanitize_text(live_text)
        return stored_text == live_text or any(
            stored_text == self._redact_string(live_text, _Findings(length))[:MAX_MESSAGE_CHARS]
            for length in (0, MIN_CODE_LENGTH, MAX_CODE_LENGTH)
            if "[" in stored_text
        )

    def redact_message(
        self, context: CardContext, role: Role, content: str, extra: dict[str, Any] | None = None
    ) -> tuple[CardContext, str, dict[str, Any] | None]:
        """Return the context for the next message, and the redacted `content` and `extra`."""
        findings = _Findings(context.get_expected_length(role))
        redacted = self._redact_string(content, findings)[:MAX_MESSAGE_CHARS]  # a placeholder may be longer
        if extra:
            extra = self._redact_value(extra, findings)
        if role == "user" and context.remaining_messages:
            context = context.count_user_message()
        if findings.card_code_length:
            context = context.expect_code(USER_MESSAGES_AFTER_CARD, findings.card_code_length)
        if findings.has_code:
            context = context.expect_code(1, max(findings.expected_code_length, MIN_CODE_LENGTH), True)
        elif role != "system" and mentions_security_code(content) and CODE_PLACEHOLDER not in content:
            context = context.expect_code(USER_MESSAGES_AFTER_QUESTION, MAX_CODE_LENGTH)
        return context, redacted, extra

    def redact_stored_message(
        self, context: CardContext, message: StoredMessage
    ) -> tuple[CardContext, StoredMessage]:
        """As `redact_message`, for every field that holds a caller's text."""
        context, content, extra = self.redact_message(context, message.role, message.content, message.extra)
        intent = message.intent and self.redact_text(message.intent)
        if (content, extra, intent) != (message.content, message.extra, message.intent):
            message = replace(message, content=content, extra=extra, intent=intent)
        return context, message

    def _redact_value(self, value: Any, findings: _Findings, key: str = "") -> Any:
        if isinstance(value, dict):
            return {
                self._redact_string(name, _Findings(0)): self._redact_value(item, findings, name)
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [self._redact_value(item, findings, key) for item in value]
        if isinstance(value, str):
            return value if _DIGEST.fullmatch(value) else self._redact_string(value, findings, key)
        if type(value) in (int, float):
            text = str(value).removesuffix(".0")
            # Ids and counts are numbers too, so only its key makes a number a security code.
            is_code_key = key.lower().endswith(("code", "cid")) or mentions_security_code(key)
            if text.isdecimal() and (is_code_key or find_cards(text)):
                redacted = self._redact_string(text, findings, key)
                return value if redacted == text else redacted
        return value

    def _redact_string(self, text: str, findings: _Findings, key: str = "") -> str:
        has_digits = _THREE_DIGITS.search(text) is not None
        if not (has_digits or self._finders):
            return text
        # JSON inside a string, such as a tool call's arguments, must stay valid and may hold escapes.
        if text.startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                value = json.loads(text)
                redacted = self._redact_value(value, findings, key)
                return text if redacted == value else sanitize_text(json.dumps(redacted, ensure_ascii=False))
        if has_digits:
            text = _redact_payment_data(text, findings, key)
        for name, find_spans in self._finders:
            text = replace_spans(text, ((span, f"[{name}]") for span in find_spans(text)))
        return text


def _redact_payment_data(text: str, findings: _Findings, key: str) -> str:
    if cards := find_cards(text):
        text = replace_cards(text, cards)
        findings.card_code_length = max(findings.card_code_length, *(card.code_length for card in cards))
    label = key and f"{key}: "
    expected_length = max(findings.expected_code_length, findings.card_code_length)
    codes = [
        ((start - len(label), end - len(label)), CODE_PLACEHOLDER)
        for start, end in find_security_codes(label + text, expected_length)
        if start >= len(label)
    ]
    findings.has_code = findings.has_code or bool(codes)
    return replace_spans(text, codes)


def _find_matches(pattern: re.Pattern[str], text: str) -> Iterable[Span]:
    return (match.span() for match in pattern.finditer(text) if match[0])
