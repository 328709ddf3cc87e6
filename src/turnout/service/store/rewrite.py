"""Rewriting stored text in place, for `turnout redact`."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Engine, select

from turnout.service.store.messages import StoredMessage
from turnout.service.store.schema import conversations, messages, metadata, outbox
from turnout.service.store.transaction import Transaction


def list_conversation_ids_after(tx: Transaction, after_id: str, limit: int) -> Sequence[str]:
    query = select(conversations.c.id).where(conversations.c.id > after_id).order_by(conversations.c.id)
    return tx.execute(query.limit(limit)).scalars().all()


def rewrite_message(tx: Transaction, message: StoredMessage) -> None:
    update = messages.update().filter_by(conversation_id=message.conversation_id, position=message.position)
    tx.execute(
        update.values(id=message.id, content=message.content, intent=message.intent, extra=message.extra)
    )


def load_payloads(tx: Transaction, conversation_id: str) -> dict[int, dict[str, Any]]:
    """By delivery id, oldest first."""
    query = select(outbox.c.id, outbox.c.payload).filter_by(conversation_id=conversation_id)
    return {row.id: row.payload for row in tx.execute(query.order_by(outbox.c.id))}


def rewrite_payload(tx: Transaction, delivery_id: int, payload: dict[str, Any]) -> None:
    tx.execute(outbox.update().filter_by(id=delivery_id).values(payload=payload))


def vacuum_database(engine: Engine) -> None:
    """Rewrite the tables, so that no earlier version of a row stays in their unused space."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA temp_store=FILE")  # the copy may not fit in memory
            connection.exec_driver_sql("VACUUM")
        else:
            connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(metadata.tables)}")
        connection.invalidate()  # its settings must not return to the pool
