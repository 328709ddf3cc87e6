"""A handoff's queue state, wait timeout and transfers."""

import json

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

DEFAULT_WAIT_TIMEOUT_SECONDS = 300  # a migration cannot read turnout.yaml


def upgrade() -> None:
    op.add_column("handoffs", sa.Column("queue_state", sa.Text()))
    op.add_column("handoffs", sa.Column("timeout_at", sa.Double()))
    op.add_column("handoffs", sa.Column("queued_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column("handoffs", sa.Column("transfers", sa.Text(), nullable=False, server_default="[]"))
    for name, columns in [
        ("handoffs_timing_out", ["timeout_at"]),
        ("handoffs_accepted", ["team", "accepted_at"]),
    ]:
        condition = sa.text(f"{columns[-1]} IS NOT NULL")
        op.create_index(name, "handoffs", columns, sqlite_where=condition, postgresql_where=condition)
    op.execute("UPDATE handoffs SET queued_at = created_at")
    # Format 1 always stored `bot_failed` as the first reason, and never added a reason later.
    op.execute(
        f"""UPDATE handoffs SET timeout_at = created_at + {DEFAULT_WAIT_TIMEOUT_SECONDS}, queue_state =
        CASE WHEN substr(reasons, 1, 13) = '{{"bot_failed"' THEN 'bot_failed' ELSE 'waiting' END
        WHERE status = 'queued'"""
    )
    _unmute_always_human()


def _unmute_always_human() -> None:
    """Format 1 muted `always_human` when a handoff expired, although no person had handled it."""
    connection = op.get_bind()
    query = """SELECT conversations.id, policy FROM conversations
        JOIN handoffs ON handoffs.conversation_id = conversations.id WHERE status = 'expired'"""
    for conversation_id, stored_policy in connection.execute(sa.text(query)).all():
        policy = json.loads(stored_policy)
        if "always_human" in policy["muted"]:
            policy["muted"].remove("always_human")
            connection.execute(
                sa.text("UPDATE conversations SET policy = :policy WHERE id = :id"),
                {"policy": json.dumps(policy), "id": conversation_id},
            )
