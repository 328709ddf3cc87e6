"""The request headers that the gateway reads."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from starlette.datastructures import Headers

from turnout.errors import InputError
from turnout.service.validation import validate_client_message_id

CONVERSATION_HEADER = "X-Conversation-Id"
OPEN_WEBUI_CHAT_HEADER = "X-OpenWebUI-Chat-Id"
MESSAGE_HEADER = "X-Message-Id"
FULL_HISTORY_HEADER = "X-Full-History"
TASK_HEADER = "X-Task"
HEADER_PARAMETERS = [
    {"name": name, "in": "header", "schema": {"type": "string"}, "description": description}
    for name, description in {
        CONVERSATION_HEADER: "Stores the conversation, which allows a handoff.",
        OPEN_WEBUI_CHAT_HEADER: f"Used if {CONVERSATION_HEADER} is absent. Implies {FULL_HISTORY_HEADER}.",
        MESSAGE_HEADER: "The id of the last user message. A repeated id gets the stored reply.",
        FULL_HISTORY_HEADER: "`true` if the client never trims `messages`, so that every edit is recognized.",
        TASK_HEADER: "Any value marks a front end's background task, which is neither stored nor routed.",
    }.items()
]

# Front ends send these when a template has no value. As ids, they would merge different customers' chats.
_PLACEHOLDER = re.compile(r"|null|undefined|None|\{\{.*\}\}")
# Open WebUI's temporary chats must not be stored, and several of them share an id.
_TEMPORARY_CHAT_ID = re.compile(r"local|(?:local|temporary):.*")


class GatewayHeaders(NamedTuple):
    conversation_id: str | None
    message_id: str | None
    is_retry: bool
    has_full_history: bool
    is_task: bool


def parse_headers(headers: Headers) -> GatewayHeaders:
    chat_id = _read_header(headers, OPEN_WEBUI_CHAT_HEADER)
    saved_chat_id = None if _TEMPORARY_CHAT_ID.fullmatch(chat_id or "") else chat_id
    return GatewayHeaders(
        conversation_id=_read_header(headers, CONVERSATION_HEADER) or saved_chat_id,
        message_id=validate_client_message_id(_read_header(headers, MESSAGE_HEADER)),
        is_retry=headers.get("x-stainless-retry-count", "0") != "0",  # sent by OpenAI's clients
        has_full_history=bool(chat_id) or headers.get(FULL_HISTORY_HEADER, "").lower() == "true",
        is_task=_read_header(headers, TASK_HEADER) is not None,
    )


def _read_header(headers: Headers, name: str) -> str | None:
    values = {_decode_value(name, value) for value in headers.getlist(name)}
    values = {value for value in values if not _PLACEHOLDER.fullmatch(value)}
    if len(values) > 1:
        raise InputError(f"The header {name} has {len(values)} different values. Send only one.")
    return values.pop() if values else None


def _decode_value(name: str, value: str) -> str:
    """Decode without replacement characters, which would map different ids to one."""
    try:
        text = value.encode("latin-1").decode()
    except UnicodeDecodeError:
        text = value  # many HTTP clients send Latin-1, which is how Starlette decoded it
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        raise InputError(f"The header {name} must be percent-encoded UTF-8; found {value!a:.60}.") from None
