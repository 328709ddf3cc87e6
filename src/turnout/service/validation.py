"""The limits on a request, and the checks that enforce them."""

import json
import re
from typing import Any

from turnout.errors import InputError
from turnout.service.store.column_types import sanitize_text

MAX_BODY_BYTES = 2 * 1024 * 1024
MAX_ID_CHARS = 200
MAX_EXTRA_CHARS = 100_000
MAX_EXTRA_DEPTH = 32
MAX_ROUTED_MESSAGES = 2_000
# Reserved for the ids of the gateway's replies, whose `extra` is trusted.
RESERVED_MESSAGE_ID_PREFIX = "turnout-reply-"

# Every invalid byte in a path decodes to U+FFFD, which would merge distinct ids.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffd]")


def validate_id(text: str, name: str = "An id") -> str:
    if not 0 < len(text) <= MAX_ID_CHARS:
        raise InputError(f"{name} must have 1 to {MAX_ID_CHARS} characters; found {len(text):,}.")
    if match := _UNPRINTABLE.search(text):
        raise InputError(f"{name} must be printable UTF-8 text; found {match[0]!a}.")
    return text


def validate_client_message_id(text: str | None) -> str | None:
    if text and text.startswith(RESERVED_MESSAGE_ID_PREFIX):
        raise InputError(
            f"The id prefix '{RESERVED_MESSAGE_ID_PREFIX}' is reserved for the gateway. Use another."
        )
    return text


def validate_conversation_id(text: str) -> str:
    """It must also fit in one segment of a URL's path, or nobody could read or erase the conversation."""
    if "/" in validate_id(text, "A conversation id") or text in (".", ".."):
        raise InputError(f"A conversation id cannot contain '/' or be only dots; found {text!r}.")
    return text


def validate_extra(extra: dict[str, Any]) -> dict[str, Any]:
    """Return a copy that is valid JSON and can be stored on both databases."""
    level: list[Any] = [extra]
    for _ in range(MAX_EXTRA_DEPTH):
        nested = (item.values() if isinstance(item, dict) else item for item in level)
        level = [value for values in nested for value in values if isinstance(value, dict | list)]
    if level:
        raise InputError(f"'extra' is nested more than {MAX_EXTRA_DEPTH} levels deep. Flatten it.")
    try:
        text = json.dumps(extra, ensure_ascii=False, allow_nan=False)
    except ValueError:
        raise InputError("'extra' contains NaN or an infinite number. Send it as a string.") from None
    if len(text) > MAX_EXTRA_CHARS:
        raise InputError(f"'extra' is longer than {MAX_EXTRA_CHARS:,} characters as JSON. Shorten it.")
    return dict(json.loads(sanitize_text(text)))
