"""The `outbox` table. A row's `due_at` is its next attempt or, during an attempt, the end of its lease."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, exists, func, select

from turnout.service.errors import NotFoundError
from turnout.service.store.conversations import lock_conversation
from turnout.service.store.schema import outbox
from turnout.service.store.transaction import Transaction

_INSERT = outbox.insert()


@dataclass
class Delivery:
    id: int
    kind: str
    conversation_id: str
    payload: dict[str, Any]
    attempts: int  # including the one in progress
    created_at: float
    due_at: float | None  # None once it is abandoned
    error: str | None


def insert_delivery(
    tx: Transaction, kind: str, conversation_id: str, payload: dict[str, Any], due_at: float | None = None
) -> None:
    """By default, the delivery is due at once."""
    _insert_row(tx, conversation_id, kind=kind, payload=payload, attempts=0, due_at=due_at or tx.now)


def insert_abandoned_delivery(
    tx: Transaction, kind: str, conversation_id: str, payload: dict[str, Any], error: str
) -> None:
    """Record a failure that the receiver reported after it had accepted the delivery."""
    _insert_row(tx, conversation_id, kind=kind, payload=payload, attempts=1, due_at=None, error=error)


def delete_unattempted_delivery(tx: Transaction, delivery: Delivery) -> bool:
    """Return False if a worker has leased it."""
    return tx.execute(outbox.delete().filter_by(id=delivery.id, attempts=0)).rowcount > 0


def make_delivery_due(tx: Transaction, delivery: Delivery) -> None:
    """End the delay of a delivery that has not been attempted."""
    tx.execute(outbox.update().filter_by(id=delivery.id, attempts=0).values(due_at=tx.now))


def has_due_delivery(tx: Transaction, kind: str) -> bool:
    return tx.execute(_build_due_query(kind, tx.now, 1)).first() is not None


def lease_due_deliveries(tx: Transaction, kind: str, limit: int, lease_seconds: float) -> list[Delivery]:
    query = _build_due_query(kind, tx.now, limit).with_for_update(skip_locked=True, of=outbox)
    update = outbox.update().where(outbox.c.id.in_(tx.execute(query).scalars().all()))
    update = update.values(attempts=outbox.c.attempts + 1, due_at=tx.now + lease_seconds)
    return _fetch_deliveries(tx, update.returning(outbox))


def extend_lease(tx: Transaction, delivery: Delivery, expires_at: float) -> bool:
    update = outbox.update().where(_build_lease_condition(delivery), outbox.c.due_at == delivery.due_at)
    return tx.execute(update.values(due_at=expires_at)).rowcount > 0


def delete_leased_delivery(tx: Transaction, delivery: Delivery) -> bool:
    """Return False if it was erased, or another process has leased it since."""
    lock_conversation(tx, delivery.conversation_id)
    return tx.execute(outbox.delete().where(_build_lease_condition(delivery))).rowcount > 0


def record_delivery_failure(tx: Transaction, delivery: Delivery, error: str, retry_at: float | None) -> None:
    """With `retry_at=None`, the delivery is abandoned."""
    lock_conversation(tx, delivery.conversation_id)
    update = outbox.update().where(_build_lease_condition(delivery)).values(due_at=retry_at, error=error)
    if tx.execute(update).rowcount and retry_at:
        # Later deliveries must wait too. If they stayed due, a long outage's backlog would slow every poll.
        later = outbox.update().filter_by(conversation_id=delivery.conversation_id, kind=delivery.kind)
        tx.execute(later.where(outbox.c.id > delivery.id, outbox.c.due_at <= tx.now).values(due_at=retry_at))


def reset_abandoned_delivery(tx: Transaction, delivery_id: int) -> None:
    """Make an abandoned delivery due again."""
    update = outbox.update().where(outbox.c.id == delivery_id, outbox.c.due_at.is_(None))
    if not tx.execute(update.values(attempts=0, due_at=tx.now, error=None)).rowcount:
        raise NotFoundError(f"There is no abandoned delivery {delivery_id}.")


def has_abandoned_deliveries(tx: Transaction, cutoff: float) -> bool:
    return (
        tx.execute(select(outbox.c.id).where(_build_abandoned_condition(cutoff)).limit(1)).first() is not None
    )


def delete_abandoned_deliveries(tx: Transaction, cutoff: float) -> None:
    tx.execute(outbox.delete().where(_build_abandoned_condition(cutoff)))


def list_deliveries_with_errors(tx: Transaction, limit: int = 100) -> list[Delivery]:
    """Those whose last attempt failed, newest first."""
    query = select(outbox).where(outbox.c.error.is_not(None)).order_by(outbox.c.id.desc())
    return _fetch_deliveries(tx, query.limit(limit))


def list_deliveries(
    tx: Transaction, conversation_ids: Collection[str], kinds: Collection[str]
) -> list[Delivery]:
    """Oldest first."""
    query = select(outbox).where(outbox.c.conversation_id.in_(conversation_ids), outbox.c.kind.in_(kinds))
    return _fetch_deliveries(tx, query.order_by(outbox.c.id))


def count_deliveries(tx: Transaction) -> dict[str, tuple[int, int]]:
    """By kind: the pending count and the abandoned count."""
    query = select(outbox.c.kind, func.count(), func.count(outbox.c.due_at)).group_by(outbox.c.kind)
    return {kind: (pending, total - pending) for kind, total, pending in tx.execute(query)}


def _insert_row(tx: Transaction, conversation_id: str, **values: Any) -> None:
    lock_conversation(tx, conversation_id)  # so that a conversation's ids are committed in order
    tx.execute(_INSERT, values | {"conversation_id": conversation_id, "created_at": tx.now})


def _fetch_deliveries(tx: Transaction, statement: Executable) -> list[Delivery]:
    return [Delivery(**row) for row in tx.fetch_rows(statement)]


def _build_lease_condition(delivery: Delivery) -> ColumnElement[bool]:
    """Each lease increments `attempts`, so an unchanged value means that the lease is still held."""
    return (outbox.c.id == delivery.id) & (outbox.c.attempts == delivery.attempts)


def _build_abandoned_condition(cutoff: float) -> ColumnElement[bool]:
    return outbox.c.due_at.is_(None) & (outbox.c.created_at < cutoff)


def _build_due_query(kind: str, now: float, limit: int) -> Select[Any]:
    earlier = outbox.alias("earlier")
    is_blocked = exists().where(
        earlier.c.conversation_id == outbox.c.conversation_id,
        earlier.c.kind == kind,
        earlier.c.id < outbox.c.id,
        earlier.c.due_at.is_not(None),
    )
    query = select(outbox.c.id).where(outbox.c.kind == kind, outbox.c.due_at <= now, ~is_blocked)
    return query.order_by(outbox.c.due_at).limit(limit)
