"""Normalizing a message history, since many chat templates reject roles that do not alternate."""

from collections.abc import Iterable
from typing import Any

FIRST_USER_PLACEHOLDER = "[start of conversation]"
_MERGEABLE_ROLES = ("system", "user", "assistant")


def merge_consecutive_roles(messages: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Join adjacent messages of one role. A message with tool calls is never extended."""
    merged: list[dict[str, Any]] = []
    for message in messages:
        if message.get("refusal") and not message.get("content"):
            message = {"role": message["role"], "content": message["refusal"]}
        previous = merged[-1] if merged else {}
        if previous.get("role") == message["role"] in _MERGEABLE_ROLES and not previous.get("tool_calls"):
            merged[-1] = message | {"content": _join_content(previous.get("content"), message.get("content"))}
        else:
            merged.append(message)
    return merged


def ensure_user_first(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Insert a placeholder user message before an opening assistant message, such as a greeting."""
    for index, message in enumerate(messages):
        if message["role"] == "assistant":
            return [*messages[:index], {"role": "user", "content": FIRST_USER_PLACEHOLDER}, *messages[index:]]
        if message["role"] == "user":
            break
    return messages


def _join_content(*contents: Any) -> Any:
    if not any(isinstance(content, list) for content in contents):
        return "\n\n".join(filter(None, contents))
    parts: list[Any] = []
    for content in filter(None, contents):
        parts += content if isinstance(content, list) else [{"type": "text", "text": content}]
    return parts
