"""Queries that pair shadow mode's decisions with the feedback received since a timestamp."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, case, func, select, union_all

from turnout.conversation import OUT_OF_SCOPE
from turnout.service.store.schema import conversations, messages
from turnout.service.store.transaction import Transaction


class HandoffLabelCounts(NamedTuple):
    """Of one conversation. The counts are of its messages."""

    conversation_label: bool | None
    labelled_count: int
    positive_count: int
    predicted_count: int


def list_route_label_pairs(tx: Transaction, since: float) -> list[tuple[str, str]]:
    """(label, predicted route). A conversation's label is paired with its last decision."""
    has_feedback = _build_feedback_condition(since)
    is_declined = (messages.c.route_label == OUT_OF_SCOPE) & (messages.c.action == "clarify")
    message_pairs = select(
        messages.c.route_label, case((is_declined, OUT_OF_SCOPE), else_=messages.c.route)
    ).where(
        messages.c.conversation_id.in_(select(conversations.c.id).where(has_feedback)),
        messages.c.route_label.is_not(None),
    )
    conversation_pairs = select(conversations.c.route_label, conversations.c.route).where(
        has_feedback, conversations.c.route_label.is_not(None)
    )
    return [(row[0], row[1]) for row in tx.execute(union_all(message_pairs, conversation_pairs))]


def count_handoff_labels(tx: Transaction, since: float) -> list[HandoffLabelCounts]:
    query = select(
        conversations.c.handoff_label,
        func.count(messages.c.handoff_label),
        func.count().filter(messages.c.handoff_label),
        func.count().filter(messages.c.action == "handoff"),
    ).join(messages, messages.c.conversation_id == conversations.c.id)
    query = query.where(_build_feedback_condition(since)).group_by(conversations.c.id)
    return [HandoffLabelCounts(*row) for row in tx.execute(query)]


def _build_feedback_condition(since: float) -> ColumnElement[bool]:
    return conversations.c.shadow & (conversations.c.labelled_at >= since)
