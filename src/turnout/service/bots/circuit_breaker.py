"""A circuit breaker, which limits the calls to a bot after consecutive failures."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from turnout.connectors.bot_errors import BotError


class CircuitBreaker:
    """Once tripped, it admits one trial call at a time until a call succeeds.

    A caller with a fallback gets no trial for `open_seconds` after a failure. For a caller without one, a
    rejection means a handoff, so that period applies only after a timeout, when a trial would be slow.
    """

    def __init__(
        self, max_failures: int, open_seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._max_failures, self._open_seconds, self._clock = max_failures, open_seconds, clock
        self._failure_count, self._open_until, self._was_timeout = 0, 0.0, False
        self._trial_finished: asyncio.Event | None = None  # None unless a trial call is in progress

    @property
    def is_tripped(self) -> bool:
        return self._failure_count >= self._max_failures

    def raise_if_open(self, has_fallback: bool) -> None:
        if not self.is_tripped:
            return
        is_open = self._clock() < self._open_until and (has_fallback or self._was_timeout)
        if is_open or (has_fallback and self._trial_finished):
            raise self._build_open_error()

    @asynccontextmanager
    async def admit_call(self, has_fallback: bool) -> AsyncIterator[None]:
        self.raise_if_open(has_fallback)
        if self.is_tripped and self._trial_finished:
            await self._trial_finished.wait()
            if self.is_tripped:
                raise self._build_open_error()
        if not self.is_tripped:
            yield
            return
        self._trial_finished = finished = asyncio.Event()
        try:
            yield
        finally:
            self._trial_finished = None
            finished.set()

    def record_success(self) -> None:
        self._failure_count = 0

    def record_failure(self, is_timeout: bool = False) -> None:
        self._failure_count += 1
        self._open_until, self._was_timeout = self._clock() + self._open_seconds, is_timeout

    def _build_open_error(self) -> BotError:
        return BotError(f"the circuit breaker is open after {self._failure_count} consecutive failures")
