"""A failed bot call: its cause for the log, and whether it may be retried."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, Literal

# `if_idempotent`: the bot may have processed the request before the error.
RetryCondition = Literal["never", "if_idempotent", "always"]

_REQUEST_ERROR_STATUSES = (400, 413, 422)
_UNPROCESSED_STATUSES = (408, 429, 503)
# `message` is omitted, since servers quote the request or the key in it.
_ERROR_CODE_KEYS = ("code", "type", "status", "reason", "param")
_ERROR_CODE = re.compile(r"[A-Za-z][\w.\[\]-]{0,63}|\d{1,6}", re.ASCII)


class BotError(Exception):
    """The message is logged, so it must contain no conversation text and no secret."""

    def __init__(
        self,
        cause: str,
        *,
        is_outage: bool = True,
        retry: RetryCondition = "never",
        retry_after_seconds: float | None = None,
    ) -> None:
        super().__init__(cause)
        self.is_outage = is_outage  # False if this request's content may have caused the error
        self.retry, self.retry_after_seconds = retry, retry_after_seconds


def build_status_error(status: int, headers: Mapping[str, str], body: Any) -> BotError:
    retry: RetryCondition = "never"
    if headers.get("x-should-retry") != "false":
        retry = "always" if status in _UNPROCESSED_STATUSES else "if_idempotent" if status >= 500 else "never"
    return BotError(
        f"HTTP {status}{format_error_codes(body)}",
        is_outage=status not in _REQUEST_ERROR_STATUSES,
        retry=retry,
        retry_after_seconds=parse_retry_after(headers),
    )


def format_error_codes(body: Any) -> str:
    """A suffix such as ` (code=model_not_found)` for an error body, or "" if it has no identifiers."""
    if isinstance(body, list) and body:  # Gemini wraps the error in a list
        body = body[0]
    if not isinstance(body, dict):
        return ""
    error = body.get("error")
    fields = error if isinstance(error, dict) else body
    codes = [
        f"{key}={value}"
        for key in _ERROR_CODE_KEYS
        if isinstance(value := fields.get(key), str | int) and _ERROR_CODE.fullmatch(str(value))
    ]
    return f" ({', '.join(codes)})" if codes else ""


def parse_retry_after(headers: Mapping[str, str]) -> float | None:
    # 0.0 is the first argument of `max`, so that NaN also gives 0.0.
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None
