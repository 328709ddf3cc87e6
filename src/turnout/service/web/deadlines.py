"""Deadlines for receiving a request, which uvicorn does not have."""

import asyncio
import math

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_TIMEOUT_SECONDS = 10
BODY_TIMEOUT_SECONDS = 20
MIN_BODY_BYTES_PER_SECOND = 16_384
MAX_HEADER_BYTES = 131_072
CHECK_INTERVAL_SECONDS = 2.0  # one timer for each connection is cheaper than two for each request


class DeadlineProtocol(HttpToolsProtocol):
    """Closes a connection that is silent, or that sends its request too slowly."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._receive_deadline = self.loop.time() + HEADER_TIMEOUT_SECONDS
        self._is_receiving_body, self._header_bytes = False, 0
        self._check_timer = self.loop.call_later(CHECK_INTERVAL_SECONDS, self._check_deadline)

    def connection_lost(self, exc: Exception | None) -> None:
        self._check_timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes | memoryview) -> None:
        # Any byte cancels uvicorn's keep-alive timer, even a blank line that starts no request.
        if self._is_receiving_body:
            extended = self._receive_deadline + len(data) / MIN_BODY_BYTES_PER_SECOND
            self._receive_deadline = min(extended, self.loop.time() + BODY_TIMEOUT_SECONDS)
        else:
            self._start_header_deadline()
            self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MAX_HEADER_BYTES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        self._start_header_deadline()  # for a request that arrives in one read with the previous one
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._receive_deadline = self.loop.time() + BODY_TIMEOUT_SECONDS
        self._is_receiving_body, self._header_bytes = True, 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_receiving_body = False
        # After an early response, such as a 401, uvicorn does not restart its keep-alive timer.
        is_answered = self.cycle is not None and self.cycle.response_complete
        self._receive_deadline = self.loop.time() + self.timeout_keep_alive if is_answered else math.inf
        super().on_message_complete()

    def _start_header_deadline(self) -> None:
        self._receive_deadline = min(self._receive_deadline, self.loop.time() + HEADER_TIMEOUT_SECONDS)

    def _check_deadline(self) -> None:
        is_responding = self.cycle and not self.cycle.response_complete and not self._is_receiving_body
        if self.loop.time() > self._receive_deadline and not is_responding:
            self.transport.abort()
        else:
            self._check_timer = self.loop.call_later(CHECK_INTERVAL_SECONDS, self._check_deadline)
