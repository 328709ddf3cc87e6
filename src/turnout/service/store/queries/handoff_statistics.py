"""Statistics of the stored handoffs that were created in a period, for the overview."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, case, func, select

from turnout.service.store.schema import conversations, handoffs
from turnout.service.store.transaction import Transaction


class HandoffGroup(NamedTuple):
    """The handoffs with one team and status."""

    team: str
    status: str
    handoff_count: int
    accepted_count: int
    wait_count: int  # accepted ones without takeovers, which have no wait
    total_wait_seconds: float
    max_wait_seconds: float


def list_handoff_groups(tx: Transaction, since: float, excluded_ids: str) -> list[HandoffGroup]:
    """`excluded_ids` is a LIKE pattern for conversation ids."""
    accepted_at = handoffs.c.accepted_at
    wait = case((accepted_at > handoffs.c.created_at, accepted_at - handoffs.c.queued_at))
    key = handoffs.c.team, handoffs.c.status
    counts = func.count(), func.count(accepted_at), func.count(wait)
    query = select(*key, *counts, func.coalesce(func.sum(wait), 0), func.coalesce(func.max(wait), 0))
    query = query.where(handoffs.c.created_at >= since, handoffs.c.conversation_id.not_like(excluded_ids))
    return [HandoffGroup(*row) for row in tx.execute(query.group_by(*key))]


def count_handed_off_conversations(tx: Transaction, since: float, excluded_ids: str) -> tuple[int, int]:
    """Of the conversations created in the period: how many had a handoff, and how many there are."""

    def count_conversations(*conditions: ColumnElement[bool]) -> int:
        # The condition on `updated_at` is implied, but only that column has an index.
        query = select(func.count()).where(
            conversations.c.updated_at >= since, conversations.c.created_at >= since
        )
        return int(
            tx.execute(query.where(conversations.c.id.not_like(excluded_ids), *conditions)).scalar_one()
        )

    handed_off_ids = select(handoffs.c.conversation_id).where(handoffs.c.created_at >= since)
    return count_conversations(conversations.c.id.in_(handed_off_ids)), count_conversations()
