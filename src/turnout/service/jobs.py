"""Periodic jobs: handoff timeouts, expiry and overflow, retention, and WAL truncation."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from turnout.service.domain.handoffs import HandoffService
from turnout.service.domain.teams import TeamService
from turnout.service.observability.json_logging import log_and_suppress_errors
from turnout.service.store import Store, Transaction
from turnout.service.store.conversations import (
    delete_conversation,
    find_conversation,
    list_inactive_conversation_ids,
)
from turnout.service.store.handoffs import list_due_conversation_ids, list_queued_conversation_ids
from turnout.service.store.outbox import delete_abandoned_deliveries, has_abandoned_deliveries

INTERVAL_SECONDS = 1
BATCH_SIZE = 32  # small, so that live messages never wait long for the writer
SECONDS_PER_DAY = 86_400

log = logging.getLogger(__name__)


async def run_periodically(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(INTERVAL_SECONDS)
        with log_and_suppress_errors("housekeeping"):
            await job()


async def refresh_due_handoffs(store: Store, handoffs: HandoffService, teams: TeamService) -> None:
    def list_due_ids(tx: Transaction) -> list[str]:
        ids = list(list_due_conversation_ids(tx, BATCH_SIZE))
        for team, requested_team in teams.list_reassignable_queues(tx):
            ids += list_queued_conversation_ids(tx, team, requested_team, BATCH_SIZE)
        return ids

    while ids := await store.read(list_due_ids):
        await asyncio.gather(
            *(store.write(handoffs.refresh_handoff, conversation_id) for conversation_id in ids)
        )


async def apply_retention(store: Store, retention_days: float | None) -> None:
    """Erase conversations that have been inactive for `retention_days`, unless their handoff is open."""
    if retention_days is None:
        return
    cutoff = store.clock() - retention_days * SECONDS_PER_DAY

    def erase_if_inactive(tx: Transaction, conversation_id: str) -> bool:
        conversation = find_conversation(tx, conversation_id)
        if conversation is None or conversation.updated_at >= cutoff or conversation.handoff_id is not None:
            return False
        return delete_conversation(tx, conversation_id)

    erased_count = 0
    while ids := await store.read(list_inactive_conversation_ids, cutoff, BATCH_SIZE):
        writes = (store.write(erase_if_inactive, conversation_id) for conversation_id in ids)
        erased_count += sum(await asyncio.gather(*writes))
    if await store.read(has_abandoned_deliveries, cutoff):
        await store.write(delete_abandoned_deliveries, cutoff)
    if erased_count:
        await store.truncate_wal()
        log.info("retention", extra={"erased": erased_count})


async def retry_wal_truncation(store: Store) -> None:
    if store.is_wal_truncation_pending:
        await store.truncate_wal()
