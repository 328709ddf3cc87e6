"""The messages of a chat completions request, classified relative to the customer's last message."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from turnout.connectors.bot import Json
from turnout.conversation import MAX_MESSAGE_CHARS, Message
from turnout.errors import InputError
from turnout.openai_format import parse_openai_messages
from turnout.service.redaction import Redactor
from turnout.service.store.messages import StoredMessage
from turnout.text.background_tasks import detect_tasks, get_system_text, parse_task

MAX_DIGEST_MESSAGES = 16  # with the message count, enough to identify a history at constant cost
# What Pydantic AI and Instructor send in the user's role after output that failed validation.
_VALIDATION_FEEDBACK = re.compile(
    r"\n\nFix the errors and try again\.\Z"
    r"|\A(?:Correct your JSON ONLY RESPONSE|Recall the function correctly)"
)

AnyMessage = TypeVar("AnyMessage", Message, StoredMessage)


class _Entry(NamedTuple):
    raw: Json
    parsed: Message


class RequestHistory:
    """System messages are ignored, since they often vary between requests."""

    def __init__(
        self, messages: list[Json], redactor: Redactor, *, is_structured: bool, is_task: bool
    ) -> None:
        self._redactor = redactor
        parsed = parse_openai_messages(messages)
        user_indexes = [index for index, message in enumerate(parsed) if message.role == "user"]
        if not user_indexes:
            raise InputError("There is no user message to answer. Add one with the role 'user'.")
        tasks, last_index = detect_tasks(parsed), user_indexes[-1]
        self.task = tasks.get(last_index)  # if set, the other attributes describe no customer
        if is_task:
            self.task = parse_task(parsed[last_index].content, get_system_text(parsed, last_index))
        entries = [
            _Entry(*pair)
            for index, pair in enumerate(zip(messages, parsed, strict=True))
            if self.task or index not in tasks
        ]
        self.bot_messages = [entry.raw for entry in entries]
        entries = [entry for entry in entries if entry.parsed.role != "system"]
        user_entries = [entry for entry in entries if entry.parsed.role == "user"]
        for entry in user_entries[1:] if is_structured else ():
            if _VALIDATION_FEEDBACK.search(entry.parsed.content):
                entry.parsed.role = "tool"  # like a tool result, it continues the customer's turn
        index = max(index for index, entry in enumerate(entries) if entry.parsed.role == "user")
        self._before, self._last, self._after = entries[:index], entries[index], entries[index + 1 :]
        self.last_message, self.last_raw_message = self._last.parsed, self._last.raw
        self.earlier_messages = [entry.parsed for entry in self._before if entry.parsed.is_model_input]
        self.routed_messages = [
            entry.raw for entry in (*self._before, self._last) if entry.parsed.role != "tool"
        ]

    @property
    def in_tool_loop(self) -> bool:
        return bool(self._after)

    @cached_property
    def tool_step(self) -> str:
        """Identifies the tool traffic since the customer's last message."""
        return f"-{self._compute_digest(self._after)}" if self._after else ""

    @cached_property
    def parent_digest(self) -> str:
        """Of the messages before the customer's last one. An edit of that message keeps it."""
        return self._compute_digest(self._before)

    @cached_property
    def digest(self) -> str:
        return self._compute_digest([self._last], self.parent_digest)

    def matches_last_message(self, stored: StoredMessage) -> bool:
        return self._redactor.matches_stored(stored.content, self.last_message.content)

    def continues_transcript(self, stored: Sequence[StoredMessage]) -> bool:
        """Whether `earlier_messages` could be the end of `stored`, as in a trimmed history."""
        sent_users, stored_users = filter_user_messages(self.earlier_messages), filter_user_messages(stored)
        if not self._match_pairs(stored_users[::-1], sent_users[::-1]):
            return False
        if self.earlier_messages and self.earlier_messages[-1].role == stored[-1].role == "assistant":
            # The client's copy may end with buttons or a notice.
            sent, expected = self.earlier_messages[-1].content.strip(), stored[-1].content.strip()
            return self._redactor.redact_for_digest(sent).startswith(
                self._redactor.redact_for_digest(expected)
            )
        return True

    def get_missing_messages(self, stored: Sequence[StoredMessage]) -> list[Message]:
        """The earlier messages that follow `stored`, if the request starts with all its user messages."""
        if not stored:
            return self.earlier_messages
        stored_users = filter_user_messages(stored)
        indexes = [index for index, message in enumerate(self.earlier_messages) if message.role == "user"]
        if stored[0].position or len(indexes) <= len(stored_users):
            return []
        if not self._match_pairs(stored_users, filter_user_messages(self.earlier_messages)):
            return []
        return self.earlier_messages[indexes[len(stored_users)] :]

    def _match_pairs(self, stored: Sequence[StoredMessage], sent: Sequence[Message]) -> bool:
        pairs = zip(stored, sent, strict=False)
        return all(self._redactor.matches_stored(first.content, second.content) for first, second in pairs)

    def _compute_digest(self, entries: Sequence[_Entry], prefix: str = "") -> str:
        digest = blake2b(f"{prefix} {len(entries)}".encode(), digest_size=12)
        for raw, message in entries[-MAX_DIGEST_MESSAGES:]:
            # Redacted, because a card number could be recovered from its digest by enumeration.
            text = self._redactor.redact_for_digest(message.content[:MAX_MESSAGE_CHARS])
            parts = raw["content"] if isinstance(raw.get("content"), list) else []
            attachments = [part for part in parts if not part.get("text")]
            fields = message.role, text, attachments, raw.get("tool_call_id")
            digest.update(json.dumps(fields, sort_keys=True).encode())
        return digest.hexdigest()


def filter_user_messages(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    return [message for message in messages if message.role == "user"]
