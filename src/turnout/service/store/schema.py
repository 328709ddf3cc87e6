"""The tables. Times are Unix seconds. A change here needs a new revision under migrations/versions."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, MetaData, Table, text

from turnout.service.store.column_types import AnyText, FastJson, Json

metadata = MetaData()
Serial = BigInteger().with_variant(Integer, "sqlite")


def _build_partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def _build_required_column(name: str, column_type: Any) -> Column[Any]:
    return Column(name, column_type, nullable=False)


conversations = Table(
    "conversations",
    metadata,
    Column("id", AnyText, primary_key=True),
    _build_required_column("created_at", Double),
    _build_required_column("updated_at", Double),
    _build_required_column("length", Integer),
    Column("model_id", AnyText),  # of the model that `memory` belongs to
    Column("memory", LargeBinary),
    _build_required_column("policy", FastJson),
    Column("handoff_id", BigInteger),  # of the open handoff
    Column("route", AnyText),  # as last predicted
    Column("satisfaction", Double),  # as last predicted
    _build_required_column("shadow", Boolean),  # whether the last decision was made in shadow mode
    Column("extra", Json),
    # Feedback. Only these columns are exported as labels.
    Column("route_label", AnyText),
    Column("handoff_label", Boolean),
    Column("rating", Double),
    Column("rating_scale", Json),
    Column("rated_length", Integer),  # messages in the conversation when it was rated
    Column("labelled_at", Double),
    Index("conversations_latest", "updated_at"),
    _build_partial_index("conversations_labelled", "labelled_at", where="labelled_at IS NOT NULL"),
)

messages = Table(
    "messages",
    metadata,
    Column("conversation_id", AnyText, primary_key=True),
    Column("position", Integer, primary_key=True),
    _build_required_column("id", AnyText),
    _build_required_column("role", AnyText),
    _build_required_column("content", AnyText),
    Column("author", AnyText),  # of an assistant message
    Column("intent", AnyText),  # as the caller supplied it
    Column("extra", Json),
    _build_required_column("created_at", Double),
    Column("decision", FastJson),
    # Copied out of the decision, for queries.
    Column("route", AnyText),
    Column("action", AnyText),
    Column("confidence", Double),
    Column("route_label", AnyText),
    Column("handoff_label", Boolean),
    Index("messages_by_id", "conversation_id", "id", unique=True),
    _build_partial_index(
        "messages_to_review", "confidence", where="confidence IS NOT NULL AND route_label IS NULL"
    ),
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", Serial, primary_key=True),
    _build_required_column("conversation_id", AnyText),
    _build_required_column("position", Integer),  # messages in the conversation when the handoff began
    _build_required_column("status", AnyText),
    _build_required_column("team", AnyText),
    _build_required_column("wanted_team", AnyText),  # before any overflow
    Column("route", AnyText),
    _build_required_column("reasons", Json),
    Column("satisfaction", Double),
    _build_required_column("rank", Double),  # the queue's sort key, ascending
    Column("agent", AnyText),
    _build_required_column("created_at", Double),
    Column("accepted_at", Double),
    Column("closed_at", Double),
    Column("expires_at", Double),  # while it is open, except for a queued emergency
    Column("queue_state", AnyText),  # while it is queued
    Column("timeout_at", Double),  # until it times out or leaves the queue
    _build_required_column("queued_at", Double),  # later than `created_at` if an agent transferred it
    _build_required_column("transfers", Json),
    Index("handoffs_by_conversation", "conversation_id"),
    Index("handoffs_queue", "status", "team", "rank"),
    _build_partial_index("handoffs_expiring", "expires_at", where="expires_at IS NOT NULL"),
    _build_partial_index("handoffs_timing_out", "timeout_at", where="timeout_at IS NOT NULL"),
    _build_partial_index("handoffs_accepted", "team", "accepted_at", where="accepted_at IS NOT NULL"),
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    _build_required_column("kind", AnyText),
    _build_required_column("conversation_id", AnyText),
    _build_required_column("payload", Json),
    _build_required_column("attempts", Integer),
    _build_required_column("created_at", Double),
    Column("due_at", Double),  # the next attempt or the end of a lease; null after the last attempt
    Column("error", AnyText),
    Index("outbox_due", "kind", "due_at"),
    Index("outbox_order", "conversation_id", "kind", "id"),
    sqlite_autoincrement=True,
)

# Values set while the service runs, which every replica must see.
settings = Table(
    "settings", metadata, Column("name", AnyText, primary_key=True), _build_required_column("value", Json)
)

# Hourly counters, so that the overview reads no messages. They contain no conversation id.
tallies = Table(
    "tallies",
    metadata,
    Column("kind", AnyText, primary_key=True),
    Column("hour", Integer, primary_key=True),
    Column("name", AnyText, primary_key=True),
    Column("shard", Integer, primary_key=True),  # reduces row lock contention
    _build_required_column("amount", Double),
)
