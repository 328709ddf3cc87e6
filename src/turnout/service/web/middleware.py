"""What every request passes through: the key, the body limits, timing and the log."""

import asyncio
import hmac
import logging
import time
from collections.abc import Sequence
from io import BytesIO

from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnout.service.errors import UnavailableError
from turnout.service.observability import metrics
from turnout.service.validation import MAX_BODY_BYTES
from turnout.service.web.body_limits import validate_body_structure
from turnout.service.web.error_handlers import HANDLED_ERRORS, build_error_response

GATEWAY_PATH = "/v1/chat/completions"
BODY_KEY, MEDIA_TYPE_KEY = "turnout.body", "turnout.media_type"  # in the scope
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

log = logging.getLogger(__name__)


class RequestMiddleware:
    def __init__(
        self, app: ASGIApp, key: str, public_paths: Sequence[str], max_gateway_body_megabytes: int
    ) -> None:
        self._app, self._key, self._public_paths = app, key.encode(), public_paths
        self._max_gateway_body_bytes = max_gateway_body_megabytes * 2**20

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        start_time, status = time.perf_counter(), 0

        async def send_and_record_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._handle_request(scope, receive, send_and_record_status)
        except asyncio.CancelledError:
            if not status:  # uvicorn would send a plain-text 500
                restarting = UnavailableError("The service is restarting. Send the request again.")
                await build_error_response(restarting)(scope, receive, send)
            raise
        except Exception as error:
            is_expected = isinstance(error, (*HANDLED_ERRORS, HTTPException)) and not status
            if not status:
                await build_error_response(error)(scope, receive, send_and_record_status)
            if not is_expected:
                log.exception("request failed")
                status = 500
        if status:
            _record_request(scope, status, time.perf_counter() - start_time)
        return None

    async def _handle_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == "/":
            return await RedirectResponse("/console")(scope, receive, send)
        headers = dict(reversed(scope["headers"]))  # of a repeated header, Starlette reads the first
        scheme, _, key = headers.get(b"authorization", b"").partition(b" ")
        has_key = scheme.lower() == b"bearer" and hmac.compare_digest(key.strip(), self._key)
        if not has_key and not self._is_public(scope["path"]):
            text = "The API key is missing or wrong. Send the header 'Authorization: Bearer KEY'."
            raise HTTPException(401, text, {"WWW-Authenticate": "Bearer"})
        body = await self._read_body(scope["path"], int(headers.get(b"content-length", 0)), receive)
        if body is None:
            return None
        media_type = headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
        validate_body_structure(body, media_type)
        scope[BODY_KEY], scope[MEDIA_TYPE_KEY] = body, media_type
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_buffered() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_buffered, send)

    async def _read_body(self, path: str, content_length: int, receive: Receive) -> bytes | None:
        """None if the client disconnects."""
        max_bytes = self._max_gateway_body_bytes if path == GATEWAY_PATH else MAX_BODY_BYTES
        buffer = BytesIO()  # `getvalue` makes no copy
        while max(content_length, buffer.tell()) <= max_bytes:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            buffer.write(message.get("body", b""))
            if not message.get("more_body") and buffer.tell() <= max_bytes:
                return buffer.getvalue()
        hint = " Raise service.max_gateway_body_megabytes." if path == GATEWAY_PATH else ""
        raise HTTPException(413, f"The body is larger than the limit of {max_bytes:,} bytes.{hint}")

    def _is_public(self, path: str) -> bool:
        return any(path == prefix or path.startswith(f"{prefix}/") for prefix in self._public_paths)


def _record_request(scope: Scope, status: int, seconds: float) -> None:
    # The route's pattern, since the path itself holds ids that callers choose.
    path = getattr(scope.get("route"), "path", "other")
    method = scope["method"] if scope["method"] in _METHODS else "other"
    metrics.REQUEST_LATENCY.labels(method, path, status).observe(seconds)
    level = logging.DEBUG if status < 400 else logging.INFO if status < 500 else logging.WARNING
    if log.isEnabledFor(level):
        fields = {"method": method, "path": path, "status": status, "ms": round(seconds * 1000, 1)}
        log.log(level, "request", extra=fields)
