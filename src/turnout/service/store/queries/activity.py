"""Scans conversations in the order of their last activity."""

from typing import NamedTuple

from sqlalchemy import select

from turnout.service.store.schema import conversations
from turnout.service.store.transaction import Transaction


class ActivityCursor(NamedTuple):
    updated_at: float
    conversation_id: str


def list_inactive_conversations(
    tx: Transaction, id_prefix: str, after: ActivityCursor, cutoff: float, limit: int
) -> list[ActivityCursor]:
    """Those after the cursor `after` that were last updated at or before `cutoff`, oldest first."""
    updated_at, key = conversations.c.updated_at, conversations.c.id
    query = select(updated_at, key).where(
        updated_at.between(after.updated_at, cutoff),
        (updated_at > after.updated_at) | (key > after.conversation_id),
        key.startswith(id_prefix),
    )
    return [ActivityCursor(*row) for row in tx.execute(query.order_by(updated_at, key).limit(limit))]
