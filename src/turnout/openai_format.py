"""Parsing of messages in OpenAI's chat format."""

from collections.abc import Iterable, Mapping
from typing import Any

from turnout.conversation import Message, Role, check_length
from turnout.errors import InputError

_OPENAI_ROLES: dict[str, Role] = {
    "user": "user",
    "assistant": "assistant",
    "system": "system",
    "developer": "system",
    "tool": "tool",
    "function": "tool",
}


def parse_openai_role(role: object) -> Role:
    if not isinstance(role, str) or role not in _OPENAI_ROLES:
        raise InputError(f"Unknown role {role!r:.60}. Use one of: {', '.join(_OPENAI_ROLES)}.")
    return _OPENAI_ROLES[role]


def extract_openai_text(content: object) -> str:
    """The text in an OpenAI `content`: a string, null, or a list of parts. Non-text parts are skipped."""
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list) and all(isinstance(part, Mapping) for part in content):
        texts = [part.get("text") or part.get("refusal") or "" for part in content]
        if all(isinstance(text, str) for text in texts):
            return "\n".join(filter(None, texts))
    raise InputError(f"'content' must be text, null or a list of content parts; found {content!r:.60}.")


def parse_openai_messages(messages: Iterable[Any]) -> list[Message]:
    """Parse a list of dicts or OpenAI client objects. `intent` is the only label that is read."""
    if isinstance(messages, str | Mapping) or not isinstance(messages, Iterable):
        raise InputError("Expected a list of messages, such as [{'role': 'user', 'content': 'Hi'}].")
    parsed = []
    for index, message in enumerate(messages):
        fields = message if isinstance(message, Mapping) else getattr(message, "__dict__", {})
        try:
            role, text = parse_openai_role(fields.get("role")), extract_openai_text(fields.get("content"))
            if role in ("user", "assistant"):
                check_length(text)
        except InputError as error:
            raise InputError(f"messages[{index}]: {error}") from None
        intent = fields.get("intent")
        parsed.append(Message(role, text, intent=intent if isinstance(intent, str) else None))
    return parsed
