"""Queries for overviews. Each uses an index or the counters, so none slows down as messages accumulate."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import func, select

from turnout.service.store.conversations import StoredConversation, parse_conversation_row
from turnout.service.store.schema import conversations, messages, tallies
from turnout.service.store.transaction import Transaction


def sum_counters(tx: Transaction, kind: str, since: float = 0) -> dict[str, float]:
    """By name, from the hour that contains `since`, largest first."""
    amount = func.sum(tallies.c.amount)
    query = select(tallies.c.name, amount).where(tallies.c.kind == kind, tallies.c.hour >= int(since // 3600))
    return {row[0]: row[1] for row in tx.execute(query.group_by(tallies.c.name).order_by(amount.desc()))}


def sum_counters_by_hour(tx: Transaction, kind: str, since: float = 0) -> dict[int, dict[str, float]]:
    """By the start of each hour, in Unix seconds, and then by name."""
    totals: dict[int, dict[str, float]] = defaultdict(dict)
    key = tallies.c.hour, tallies.c.name
    query = select(*key, func.sum(tallies.c.amount)).group_by(*key).order_by(*key)
    for hour, name, amount in tx.execute(
        query.where(tallies.c.kind == kind, tallies.c.hour >= int(since // 3600))
    ):
        totals[hour * 3600][name] = amount
    return dict(totals)


def list_rated_conversations(
    tx: Transaction, since: float = 0, limit: int = 2000
) -> list[StoredConversation]:
    """Those with the most recent feedback first."""
    query = select(conversations).where(
        conversations.c.labelled_at >= since, conversations.c.rating.is_not(None)
    )
    query = query.order_by(conversations.c.labelled_at.desc()).limit(limit)
    return [parse_conversation_row(row) for row in tx.fetch_rows(query)]


def get_satisfaction_when_rated(tx: Transaction, ids: Collection[str]) -> dict[str, float | None]:
    """By conversation: the prediction for the last user message before its rating."""
    decisions = select(messages.c.decision).where(
        messages.c.conversation_id == conversations.c.id,
        messages.c.position < conversations.c.rated_length,
        messages.c.role == "user",
    )
    last_decision = decisions.order_by(messages.c.position.desc()).limit(1).scalar_subquery()
    query = select(conversations.c.id, last_decision).where(conversations.c.id.in_(ids))
    return {
        conversation_id: decision and decision["satisfaction"]
        for conversation_id, decision in tx.execute(query)
    }
