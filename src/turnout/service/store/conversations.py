"""The `conversations` table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam, select

from turnout.policy.state import PolicyState
from turnout.service.errors import NotFoundError
from turnout.service.store.messages import filter_stored_message_keys
from turnout.service.store.schema import conversations, handoffs, messages, outbox
from turnout.service.store.transaction import Row, Transaction
from turnout.service.store.upsert import build_upsert

_SELECT_BY_ID = select(conversations).where(conversations.c.id == bindparam("id"))
_SELECT_BY_IDS = select(conversations).where(conversations.c.id.in_(bindparam("ids", expanding=True)))
_has_message = select(messages.c.id).filter_by(conversation_id=conversations.c.id, id=bindparam("message_id"))
_SELECT_FOR_APPEND = _SELECT_BY_ID.add_columns(_has_message.exists().label("has_message"))


@dataclass
class StoredConversation:
    id: str
    created_at: float
    updated_at: float
    length: int = 0
    model_id: str | None = None
    memory: bytes | None = None
    policy: PolicyState = field(default_factory=PolicyState)
    handoff_id: int | None = None
    route: str | None = None
    satisfaction: float | None = None
    shadow: bool = False
    extra: dict[str, Any] | None = None
    route_label: str | None = None
    handoff_label: bool | None = None
    rating: float | None = None
    rating_scale: list[float] | None = None
    rated_length: int | None = None
    labelled_at: float | None = None


def parse_conversation_row(row: Row) -> StoredConversation:
    row["policy"] = PolicyState.from_dict(row["policy"])
    return StoredConversation(**row)


def lock_conversation(tx: Transaction, conversation_id: str) -> None:
    tx.acquire_lock(_build_lock_name(conversation_id))


def try_lock_conversations(tx: Transaction, ids: Sequence[str]) -> list[str]:
    """Lock and return those of `ids` that no other writer has locked."""
    acquired = tx.try_acquire_locks([_build_lock_name(conversation_id) for conversation_id in ids])
    return [conversation_id for conversation_id in ids if _build_lock_name(conversation_id) in acquired]


def find_conversation(tx: Transaction, conversation_id: str) -> StoredConversation | None:
    """In a write transaction, this also locks the conversation, whether or not it exists."""
    lock_conversation(tx, conversation_id)
    rows = tx.fetch_rows(_SELECT_BY_ID, {"id": conversation_id})
    return parse_conversation_row(rows[0]) if rows else None


def load_conversation(tx: Transaction, conversation_id: str) -> StoredConversation:
    if conversation := find_conversation(tx, conversation_id):
        return conversation
    raise NotFoundError(f"There is no conversation {conversation_id!r:.220}.")


def find_conversations(tx: Transaction, ids: Collection[str]) -> dict[str, StoredConversation]:
    """By id. It takes no locks."""
    return {
        row["id"]: parse_conversation_row(row) for row in tx.fetch_rows(_SELECT_BY_IDS, {"ids": list(ids)})
    }


def find_conversations_for_append(
    tx: Transaction, message_ids: Mapping[str, str]
) -> tuple[dict[str, StoredConversation], set[str]]:
    """`message_ids` maps a conversation's id to a message's. It takes no locks.

    Returns the conversations that exist, and the ids of those that already have their message.
    """
    if not tx.is_sqlite and len(message_ids) > 1:  # each query is a round trip
        existing = find_conversations(tx, message_ids)
        stored_keys = filter_stored_message_keys(tx, [(key, message_ids[key]) for key in existing])
        return existing, {key for key, _ in stored_keys}
    existing, duplicate_ids = {}, set()
    for key, message_id in message_ids.items():
        for row in tx.fetch_compiled(_SELECT_FOR_APPEND, {"id": key, "message_id": message_id}):
            if row.pop("has_message"):
                duplicate_ids.add(key)
            existing[key] = parse_conversation_row(row)
    return existing, duplicate_ids


def list_latest_conversations(tx: Transaction, limit: int = 50) -> list[StoredConversation]:
    query = select(conversations).order_by(conversations.c.updated_at.desc()).limit(limit)
    return [parse_conversation_row(row) for row in tx.fetch_rows(query)]


def list_conversations_after(
    tx: Transaction, after_id: str, limit: int, labelled_only: bool
) -> list[StoredConversation]:
    """A page of non-empty conversations, in id order."""
    query = select(conversations).where(conversations.c.length > 0, conversations.c.id > after_id)
    if labelled_only:
        query = query.where(conversations.c.labelled_at.is_not(None))
    return [
        parse_conversation_row(row) for row in tx.fetch_rows(query.order_by(conversations.c.id).limit(limit))
    ]


def list_inactive_conversation_ids(tx: Transaction, cutoff: float, limit: int) -> Sequence[str]:
    """Those last updated before `cutoff` that have no open handoff."""
    query = select(conversations.c.id).where(conversations.c.updated_at < cutoff).filter_by(handoff_id=None)
    return tx.execute(query.limit(limit)).scalars().all()


def save_conversation(tx: Transaction, conversation: StoredConversation) -> None:
    save_conversations(tx, [conversation])


def save_conversations(tx: Transaction, records: Sequence[StoredConversation]) -> None:
    rows = [vars(record) | {"policy": record.policy._asdict()} for record in records]
    tx.write_compiled(build_upsert(conversations, tx.is_sqlite), rows)


def delete_conversation(tx: Transaction, conversation_id: str) -> bool:
    """Delete its rows from every table, and return whether there were any."""
    lock_conversation(tx, conversation_id)
    columns = [conversations.c.id, *(table.c.conversation_id for table in (messages, handoffs, outbox))]
    return (
        sum(tx.execute(column.table.delete().where(column == conversation_id)).rowcount for column in columns)
        > 0
    )


def _build_lock_name(conversation_id: str) -> str:
    return f"conversation {conversation_id}"
