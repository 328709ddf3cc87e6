"""The transactional outbox: deliveries are committed with a transaction, and run at least once."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from turnout.config.service import DeliveryConfig
from turnout.service.errors import UnavailableError
from turnout.service.observability import metrics
from turnout.service.observability.json_logging import log_and_suppress_errors
from turnout.service.store import Store, Transaction
from turnout.service.store.outbox import (
    Delivery,
    delete_leased_delivery,
    extend_lease,
    has_due_delivery,
    insert_delivery,
    lease_due_deliveries,
    make_delivery_due,
    record_delivery_failure,
)

POLL_SECONDS = 0.5  # for deliveries that another process enqueued
MAX_BACKOFF_SECONDS = 3600
MAX_RETRY_AFTER_SECONDS = 24 * 3600
SHUTDOWN_SECONDS = 5

DeliveryHandler = Callable[[Delivery], Awaitable[None]]

log = logging.getLogger(__name__)


class DeliveryError(Exception):
    """A failed attempt. Its text is shown and logged, so it must hold no message text and no secret."""

    def __init__(self, text: str, retry: bool = True, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.retry, self.retry_after = retry, retry_after


@dataclass
class _DeliveryWorker:
    handler: DeliveryHandler
    concurrency: int
    tasks: set[asyncio.Task[None]] = field(default_factory=set)
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)


class Outbox:
    """Deliveries of one kind and conversation go one at a time, in order. Kinds never wait for each other."""

    def __init__(self, store: Store, config: DeliveryConfig) -> None:
        self._store, self._config = store, config
        self._workers: dict[str, _DeliveryWorker] = {}

    def register_handler(self, kind: str, handler: DeliveryHandler, concurrency: int = 16) -> None:
        self._workers[kind] = _DeliveryWorker(handler, concurrency)

    def enqueue_delivery(
        self,
        tx: Transaction,
        kind: str,
        conversation_id: str,
        payload: dict[str, Any],
        due_at: float | None = None,
    ) -> None:
        insert_delivery(tx, kind, conversation_id, payload, due_at)
        tx.call_after_commit(self._workers[kind].wakeup.set)

    def release_delivery(self, tx: Transaction, delivery: Delivery) -> None:
        """Attempt a delivery before the `due_at` that it was enqueued with."""
        make_delivery_due(tx, delivery)
        tx.call_after_commit(self._workers[delivery.kind].wakeup.set)

    async def run_workers(self) -> None:
        """Deliver until cancelled, then give the attempts in progress `SHUTDOWN_SECONDS` to finish."""
        try:
            await asyncio.gather(*(self._run_worker(kind, worker) for kind, worker in self._workers.items()))
        finally:
            if tasks := [task for worker in self._workers.values() for task in worker.tasks]:
                await asyncio.wait(tasks, timeout=SHUTDOWN_SECONDS)
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def _run_worker(self, kind: str, worker: _DeliveryWorker) -> None:
        def release_slot(task: asyncio.Task[None]) -> None:
            worker.tasks.discard(task)
            worker.wakeup.set()

        while True:
            worker.wakeup.clear()
            free_slots = worker.concurrency - len(worker.tasks)
            with log_and_suppress_errors("leasing deliveries"):
                if free_slots and await self._store.read(has_due_delivery, kind):
                    lease_seconds = self._config.lease_seconds
                    for delivery in await self._store.write(
                        lease_due_deliveries, kind, free_slots, lease_seconds
                    ):
                        task = asyncio.create_task(self._attempt_delivery(worker.handler, delivery))
                        worker.tasks.add(task)
                        task.add_done_callback(release_slot)
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await worker.wakeup.wait()

    async def _attempt_delivery(self, handler: DeliveryHandler, delivery: Delivery) -> None:
        renewal = asyncio.create_task(self._renew_lease_periodically(delivery))
        failure = None
        try:
            await handler(delivery)
        except DeliveryError as error:
            failure = error
        except Exception as error:
            log.exception("delivery raised", extra={"kind": delivery.kind, "delivery": delivery.id})
            failure = DeliveryError(type(error).__name__)
        finally:
            renewal.cancel()
        with suppress(UnavailableError):  # the lease then expires, and the delivery is attempted again
            outcome = await self._store.write(self._record_attempt, delivery, failure)
            metrics.DELIVERIES.labels(delivery.kind, outcome).inc()
            if failure:
                fields = {"kind": delivery.kind, "delivery": delivery.id, "cause": str(failure)}
                log.warning("delivery %s", outcome, extra=fields)

    async def _renew_lease_periodically(self, delivery: Delivery) -> None:
        def renew_lease(tx: Transaction) -> None:
            expires_at = tx.now + self._config.lease_seconds
            if extend_lease(tx, delivery, expires_at):
                tx.call_after_commit(lambda: setattr(delivery, "due_at", expires_at))

        while True:
            await asyncio.sleep(self._config.lease_seconds / 3)
            with suppress(UnavailableError):
                await self._store.write(renew_lease)

    def _record_attempt(self, tx: Transaction, delivery: Delivery, failure: DeliveryError | None) -> str:
        """Return the `outcome` label for the metric."""
        if failure is None:
            delete_leased_delivery(tx, delivery)
            return "delivered"
        retry_at = None
        if failure.retry and delivery.attempts < self._config.attempts:
            backoff = self._config.first_pause_seconds * 2 ** min(delivery.attempts - 1, 32)
            backoff = min(backoff, MAX_BACKOFF_SECONDS) * random.uniform(0.8, 1.2)
            retry_at = tx.now + max(backoff, min(failure.retry_after or 0, MAX_RETRY_AFTER_SECONDS))
        record_delivery_failure(tx, delivery, str(failure), retry_at)
        return "failed" if retry_at is None else "postponed"
