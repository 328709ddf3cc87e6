"""Queries for the console's lists."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import func, select

from turnout.conversation import Author
from turnout.service.store.handoffs import Handoff, HandoffStatus, list_handoffs_by_status
from turnout.service.store.messages import StoredMessage, parse_message_row
from turnout.service.store.schema import conversations, handoffs, messages
from turnout.service.store.transaction import Transaction


class MessagePreview(NamedTuple):
    conversation_id: str
    author: Author | None
    decision: dict[str, Any] | None
    text: str


def list_active_conversation_ids(
    tx: Transaction, status: HandoffStatus | None, before: float | None, after_id: str, limit: int
) -> Sequence[str]:
    """Most recently updated first. One commit gives many the same time, so the cursor is a time and an id."""
    updated_at, key = conversations.c.updated_at, conversations.c.id
    query = select(key).order_by(updated_at.desc(), key).limit(limit)
    if status:
        query = query.where(key.in_(select(handoffs.c.conversation_id).where(handoffs.c.status == status)))
    if before is not None:
        query = query.where(updated_at <= before, (updated_at < before) | (key > after_id))
    return tx.execute(query).scalars().all()


def list_queued_emergencies(tx: Transaction, teams: Sequence[str], limit_per_team: int = 5) -> list[Handoff]:
    """Emergencies rank first, so only the head of each queue is read."""
    heads = (list_handoffs_by_status(tx, "queued", team, limit_per_team) for team in teams)
    return [handoff for head in heads for handoff in head if handoff.is_emergency]


def list_message_previews(
    tx: Transaction, conversation_ids: Collection[str], message_count: int, max_chars: int
) -> list[MessagePreview]:
    """The last `message_count` messages of each conversation, in order."""
    text = func.substr(messages.c.content, 1, max_chars)
    query = (
        select(conversations.c.id, messages.c.author, messages.c.decision, text)
        .join_from(conversations, messages, messages.c.conversation_id == conversations.c.id)
        .where(
            conversations.c.id.in_(conversation_ids),
            messages.c.position >= conversations.c.length - message_count,
        )
    )
    return [MessagePreview(*row) for row in tx.execute(query.order_by(messages.c.position))]


def list_least_confident_messages(tx: Transaction, above: float, limit: int) -> list[StoredMessage]:
    """Unlabelled messages, one for each confidence: equal confidences nearly always mean equal texts."""
    confidence = messages.c.confidence
    unlabelled = select(messages).where(confidence.is_not(None), messages.c.route_label.is_(None))
    lowest = unlabelled.where(func.trim(messages.c.content) != "").order_by(confidence).limit(1)
    page: list[StoredMessage] = []
    while len(page) < limit and (rows := tx.fetch_rows(lowest.where(confidence > above))):
        above = rows[0]["confidence"]
        page.append(parse_message_row(rows[0]))
    return page
