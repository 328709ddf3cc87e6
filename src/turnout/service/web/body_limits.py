"""Limits on a body's structure. They are checked on its bytes, because parsing is what they bound."""

import re
from itertools import accumulate

from starlette.exceptions import HTTPException

from turnout.errors import InputError
from turnout.service.validation import MAX_BODY_BYTES

MAX_JSON_VALUES = 30_000
MAX_JSON_DEPTH = 64
MAX_FORM_DELIMITERS = 1_000

_FORM_DELIMITERS = {
    b"application/x-www-form-urlencoded": (b"&", b";"),
    b"multipart/form-data": (b"\n", b"\r", b";"),
}
# A whole JSON string. Some encoders escape "/" and "+".
_BASE64_STRING = re.compile(
    rb'"(?=[^"]{256})(?:data:[\w.+\\/;=-]{0,100},)?+(?:[A-Za-z0-9+/=]++|\\/|\\u002[Bb])++"'
)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def validate_body_structure(body: bytes, media_type: bytes) -> None:
    if len(body) > MAX_BODY_BYTES:
        body = _remove_base64_strings(body)
    if delimiters := _FORM_DELIMITERS.get(media_type):
        if sum(map(body.count, delimiters)) > MAX_FORM_DELIMITERS:
            raise InputError(f"The form has more than {MAX_FORM_DELIMITERS:,} fields or lines.")
    elif len(body) > MAX_JSON_VALUES or body.count(b"[") + body.count(b"{") > MAX_JSON_DEPTH:
        _validate_json_structure(body)


def _remove_base64_strings(body: bytes) -> bytes:
    """Only base64 may exceed `MAX_BODY_BYTES`: other text takes up to four times its size in memory."""
    if body.count(b'"') <= MAX_BODY_BYTES:
        body = _BASE64_STRING.sub(b'""', body)
    if len(body) > MAX_BODY_BYTES:
        raise HTTPException(413, f"Apart from base64 data, the body exceeds {MAX_BODY_BYTES:,} bytes.")
    return body


def _validate_json_structure(body: bytes) -> None:
    if b"\0" in body[:4]:  # `json` would decode UTF-16, whose escapes are other bytes
        raise InputError("The body must be JSON in UTF-8.")
    unescaped = body.replace(b"\\\\", b"").replace(b'\\"', b"")
    too_many = InputError(f"The body has more than {MAX_JSON_VALUES:,} JSON values. Send fewer.")
    if unescaped.count(b'"') > 4 * MAX_JSON_VALUES:  # a key and a string for each
        raise too_many
    skeleton = b"".join(unescaped.split(b'"')[::2])
    if sum(map(skeleton.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
        raise too_many
    brackets = skeleton.translate(None, _NOT_BRACKETS)[: 2 * MAX_JSON_VALUES]
    if max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0) > MAX_JSON_DEPTH:
        raise InputError(f"The body is nested more than {MAX_JSON_DEPTH} levels deep. Flatten it.")
