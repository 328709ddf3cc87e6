"""The `messages` table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, select

from turnout.conversation import Author, Message, Role
from turnout.policy.decision import Decision
from turnout.service.store.schema import messages
from turnout.service.store.transaction import Row, Transaction

_DECISION_COLUMNS = ("route", "action", "confidence")  # copied out of `decision`, for queries
_INSERT = messages.insert()
_in_conversation = select(messages).where(messages.c.conversation_id == bindparam("conversation_id"))
_SELECT_BY_ID = _in_conversation.where(messages.c.id == bindparam("id"))
_SELECT_FROM = _in_conversation.where(messages.c.position >= bindparam("start")).order_by(messages.c.position)
_SELECT_RANGE = _SELECT_FROM.where(messages.c.position < bindparam("end"))
# Two IN lists, because SQLite uses no index for a row-value IN list.
_SELECT_KEYS = select(messages.c.conversation_id, messages.c.id).where(
    messages.c.conversation_id.in_(bindparam("conversation_ids", expanding=True)),
    messages.c.id.in_(bindparam("ids", expanding=True)),
)


@dataclass
class StoredMessage:
    conversation_id: str
    position: int
    id: str
    role: Role
    content: str
    author: Author | None
    intent: str | None
    extra: dict[str, Any] | None
    created_at: float
    decision: Decision | None = None
    route_label: str | None = None
    handoff_label: bool | None = None

    def to_model_input(self) -> Message:
        return Message(self.role, self.content, intent=self.intent, author=self.author or "bot")


def parse_message_row(row: Row) -> StoredMessage:
    for name in _DECISION_COLUMNS:
        del row[name]
    row["decision"] = row["decision"] and Decision(**row["decision"])
    return StoredMessage(**row)


def find_message(tx: Transaction, conversation_id: str, message_id: str) -> StoredMessage | None:
    rows = tx.fetch_rows(_SELECT_BY_ID, {"conversation_id": conversation_id, "id": message_id})
    return parse_message_row(rows[0]) if rows else None


def find_last_signals(tx: Transaction, conversation_id: str) -> dict[str, float]:
    """Of the last user message. Empty if there is none, or if release 0.2.0 stored it."""
    query = _in_conversation.where(messages.c.role == "user").order_by(messages.c.position.desc()).limit(1)
    rows = tx.fetch_rows(query, {"conversation_id": conversation_id})
    decision = parse_message_row(rows[0]).decision if rows else None
    return decision.signals if decision else {}


def filter_stored_message_keys(tx: Transaction, keys: Collection[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those of the (conversation id, message id) pairs that are stored."""
    if not keys:
        return set()
    conversation_ids, ids = (list(set(column)) for column in zip(*keys, strict=True))
    rows = tx.execute(_SELECT_KEYS, {"conversation_ids": conversation_ids, "ids": ids}).all()
    return {(row[0], row[1]) for row in rows}.intersection(keys)


def list_messages(
    tx: Transaction, conversation_id: str, start: int = 0, end: int | None = None
) -> list[StoredMessage]:
    """The messages with `start <= position < end`, in order."""
    query = _SELECT_FROM if end is None else _SELECT_RANGE
    rows = tx.fetch_rows(query, {"conversation_id": conversation_id, "start": start, "end": end})
    return [parse_message_row(row) for row in rows]


def insert_messages(tx: Transaction, records: Sequence[StoredMessage]) -> None:
    rows = []
    for record in records:
        decision = record.decision.to_dict() if record.decision else {}
        copied = {name: decision.get(name) for name in _DECISION_COLUMNS}
        rows.append(vars(record) | copied | {"decision": decision or None})
    tx.write_compiled(_INSERT, rows)


def delete_messages_from(tx: Transaction, conversation_id: str, start: int) -> None:
    """Delete the messages with `position >= start`."""
    tx.execute(
        messages.delete().filter_by(conversation_id=conversation_id).where(messages.c.position >= start)
    )


def update_message_content(
    tx: Transaction, message: StoredMessage, content: str, extra: dict[str, Any]
) -> None:
    update = messages.update().filter_by(conversation_id=message.conversation_id, id=message.id)
    tx.execute(update.values(content=content, extra=extra))


def update_message_labels(
    tx: Transaction, conversation_id: str, message_id: str, labels: Mapping[str, str | bool]
) -> bool:
    """Return whether there is such a user message."""
    update = messages.update().filter_by(conversation_id=conversation_id, id=message_id, role="user")
    return tx.execute(update.values(dict(labels))).rowcount > 0
