"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("model_id", sa.Text()),
        sa.Column("memory", sa.LargeBinary()),
        sa.Column("policy", sa.Text(), nullable=False),
        sa.Column("handoff_id", sa.BigInteger()),
        sa.Column("route", sa.Text()),
        sa.Column("satisfaction", sa.Double()),
        sa.Column("shadow", sa.Boolean(), nullable=False),
        sa.Column("extra", sa.Text()),
        sa.Column("route_label", sa.Text()),
        sa.Column("handoff_label", sa.Boolean()),
        sa.Column("rating", sa.Double()),
        sa.Column("rating_scale", sa.Text()),
        sa.Column("rated_length", sa.Integer()),
        sa.Column("labelled_at", sa.Double()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "conversations_labelled",
        "conversations",
        ["labelled_at"],
        sqlite_where=sa.text("labelled_at IS NOT NULL"),
        postgresql_where=sa.text("labelled_at IS NOT NULL"),
    )
    op.create_index("conversations_latest", "conversations", ["updated_at"])
    op.create_table(
        "handoffs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("wanted_team", sa.Text(), nullable=False),
        sa.Column("route", sa.Text()),
        sa.Column("reasons", sa.Text(), nullable=False),
        sa.Column("satisfaction", sa.Double()),
        sa.Column("rank", sa.Double(), nullable=False),
        sa.Column("agent", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("accepted_at", sa.Double()),
        sa.Column("closed_at", sa.Double()),
        sa.Column("expires_at", sa.Double()),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("handoffs_by_conversation", "handoffs", ["conversation_id"])
    op.create_index(
        "handoffs_expiring",
        "handoffs",
        ["expires_at"],
        sqlite_where=sa.text("expires_at IS NOT NULL"),
        postgresql_where=sa.text("expires_at IS NOT NULL"),
    )
    op.create_index("handoffs_queue", "handoffs", ["status", "team", "rank"])
    op.create_table(
        "messages",
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("author", sa.Text()),
        sa.Column("intent", sa.Text()),
        sa.Column("extra", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("decision", sa.Text()),
        sa.Column("route", sa.Text()),
        sa.Column("action", sa.Text()),
        sa.Column("confidence", sa.Double()),
        sa.Column("route_label", sa.Text()),
        sa.Column("handoff_label", sa.Boolean()),
        sa.PrimaryKeyConstraint("conversation_id", "position"),
    )
    op.create_index("messages_by_id", "messages", ["conversation_id", "id"], unique=True)
    op.create_index(
        "messages_to_review",
        "messages",
        ["confidence"],
        sqlite_where=sa.text("confidence IS NOT NULL AND route_label IS NULL"),
        postgresql_where=sa.text("confidence IS NOT NULL AND route_label IS NULL"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("payload", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("error", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("outbox_due", "outbox", ["kind", "due_at"])
    op.create_index("outbox_order", "outbox", ["conversation_id", "kind", "id"])
    op.create_table(
        "settings",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "tallies",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("shard", sa.Integer(), nullable=False),
        sa.Column("amount", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "hour", "name", "shard"),
    )
