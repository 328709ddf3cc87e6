"""A queue that handles its pending items in batches, so that they share one database round trip."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from turnout.service.errors import UnavailableError
from turnout.service.store.engine import LOCK_TIMEOUT_SECONDS

Item = TypeVar("Item")
Result = TypeVar("Result")
MAX_BATCH_SIZE = 64
OPERATION_TIMEOUT_SECONDS = 20
TIMEOUT_MESSAGE = "The database is not answering. Send the request again."


class _Entry(NamedTuple, Generic[Item, Result]):
    item: Item
    future: asyncio.Future[Result]
    deadline: float


class BatchQueue(Generic[Item, Result]):
    """Nothing waits for a batch to fill: it holds whatever arrived while the previous one was handled."""

    def __init__(
        self,
        handle: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]],
        max_concurrency: int,
        size: int = MAX_BATCH_SIZE,
    ) -> None:
        self._handle_batch, self._max_concurrency, self._max_batch_size = handle, max_concurrency, size
        self._pending: deque[_Entry[Item, Result]] = deque()
        self._drain_tasks: set[asyncio.Task[None]] = set()

    async def submit(self, item: Item) -> Result:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[Result] = loop.create_future()
        self._pending.append(_Entry(item, future, time.monotonic() + LOCK_TIMEOUT_SECONDS))
        if len(self._drain_tasks) < self._max_concurrency:
            self._drain_tasks.add(asyncio.create_task(self._drain_queue()))
        # A hung server or disk neither responds nor raises an error.
        timer = loop.call_later(
            OPERATION_TIMEOUT_SECONDS, lambda: _resolve_future(future, UnavailableError(TIMEOUT_MESSAGE))
        )
        try:
            return await future
        finally:
            timer.cancel()

    async def wait_until_drained(self) -> None:
        await asyncio.gather(*self._drain_tasks)

    async def _drain_queue(self) -> None:
        try:
            while self._pending:
                batch = [
                    self._pending.popleft() for _ in range(min(len(self._pending), self._max_batch_size))
                ]
                try:
                    if time.monotonic() > batch[-1].deadline:
                        raise UnavailableError("The service is overloaded. Send the request again.")
                    results = await self._handle_batch([entry.item for entry in batch])
                except Exception as error:
                    results = [error] * len(batch)
                for entry, result in zip(batch, results, strict=True):
                    _resolve_future(entry.future, result)
                await asyncio.sleep(0)  # lets the callers enqueue their next items before the next batch
        finally:
            self._drain_tasks.discard(asyncio.current_task())


def _resolve_future(future: asyncio.Future[Result], result: Result | Exception) -> None:
    if future.done():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
