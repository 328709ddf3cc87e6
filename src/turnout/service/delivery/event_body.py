"""Serializes a webhook event within a size limit. Receivers commonly reject bodies above 100 KB."""

import json
from collections.abc import Sequence
from typing import Any

MAX_BODY_BYTES = 64 * 1024
MAX_TRANSFERS = 3
MAX_TRANSCRIPT_MESSAGE_BYTES = 8 * 1024

Json = dict[str, Any]


def encode_message_event(event: Json) -> bytes:
    """`data.message` is truncated only if the event would otherwise exceed `MAX_BODY_BYTES`."""
    data = _limit_transfers(event["data"])
    max_bytes = MAX_BODY_BYTES - len(_encode_json(event | {"data": data | {"message": {}}}))
    return _encode_json(event | {"data": data | {"message": _truncate_message(data["message"], max_bytes)}})


def encode_transcript_event(event: Json, recent_messages: Sequence[Json], message_count: int) -> bytes:
    """Add the latest messages that fit, and how many of the conversation's `message_count` are omitted."""
    data: Json = _limit_transfers(event["data"]) | {"messages": [], "omitted_message_count": message_count}
    free_bytes = MAX_BODY_BYTES - len(_encode_json(event | {"data": data}))
    for message in reversed(recent_messages):
        truncated = _truncate_message(message, MAX_TRANSCRIPT_MESSAGE_BYTES)
        free_bytes -= len(_encode_json(truncated)) + len(",")
        if free_bytes < 0:
            break
        data["messages"].insert(0, truncated)
        data["omitted_message_count"] -= 1
    return _encode_json(event | {"data": data})


def _limit_transfers(data: Json) -> Json:
    handoff = data["handoff"]
    return data | {"handoff": handoff | {"transfers": handoff.get("transfers", [])[-MAX_TRANSFERS:]}}


def _truncate_message(message: Json, max_bytes: int) -> Json:
    """Drop `extra`, and then the end of `content`, until the encoded message fits in `max_bytes`."""
    if len(_encode_json(message)) <= max_bytes:
        return message
    message = message | {"extra": None, "truncated": True}
    while (size := len(_encode_json(message))) > max_bytes and (content := message["content"]):
        message["content"] = content[: len(content) * max(max_bytes, 0) // size]
    return message


def _encode_json(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
