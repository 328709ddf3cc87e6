"""Format 1's open handoffs, on both databases. test_store.py opens the released fixtures."""

import json
import time
from unittest.mock import patch

from alembic import command
from sqlalchemy import text

from tests.service.helpers import BILLING, SHIPPING, wait_until
from turnout.config.bots import GatewayTexts
from turnout.service.store.engine import open_engine

HOUR = 3600
INSERT_CONVERSATION = """INSERT INTO conversations (id, created_at, updated_at, length, policy, shadow)
    VALUES (:id, :created_at, :created_at, 0, :policy, false)"""
INSERT_HANDOFF = """INSERT INTO handoffs (conversation_id, position, status, team, wanted_team, route,
    reasons, rank, created_at, expires_at, closed_at) VALUES (:id, 0, :status, 'desk', 'desk', 'billing',
    :reasons, :created_at, :created_at, :expires_at, :closed_at)"""
LINK_OPEN_HANDOFFS = """UPDATE conversations SET handoff_id =
    (SELECT id FROM handoffs WHERE conversation_id = conversations.id AND closed_at IS NULL)"""


def create_format_1_database(database, handoffs):
    upgrade = command.upgrade
    with patch.object(command, "upgrade", lambda config, _: upgrade(config, "1")):
        engine = open_engine(database)
    with engine.begin() as connection:
        for conversation_id, status, reason, created_at in handoffs:
            is_open = status in ("queued", "accepted")
            row = {
                "id": conversation_id,
                "status": status,
                "reasons": json.dumps({reason: 1.0}),
                "policy": json.dumps({"route": "billing", "muted": [] if is_open else ["always_human"]}),
                "created_at": created_at,
                "expires_at": created_at + 72 * HOUR if is_open else None,
                "closed_at": None if is_open else created_at,
            }
            for statement in (INSERT_CONVERSATION, INSERT_HANDOFF, LINK_OPEN_HANDOFFS):
                connection.execute(text(statement), row)
    engine.dispose()


def test_format_1_handoffs_continue_in_the_state_machine(serve, database):
    now = time.time()
    create_format_1_database(
        database,
        [
            ("old", "queued", "asked_for_person", now - HOUR),
            ("failed", "queued", "bot_failed", now - 60),
            ("recent", "queued", "asked_for_person", now),
            ("accepted", "accepted", "asked_for_person", now - HOUR),
            ("expired", "expired", "always_human", now - HOUR),
            ("returned", "returned", "always_human", now - HOUR),
        ],
    )
    server = serve("routes: {billing: {always_human: true}}", database, time=now)
    [notice] = wait_until(lambda: server.get("/v1/conversations/old")["messages"])
    assert notice["content"] == GatewayTexts().timed_out
    queue = [(handoff["conversation_id"], handoff["queue_state"]) for handoff in server.get("/v1/handoffs")]
    assert queue == [("old", "timed_out"), ("failed", "bot_failed"), ("recent", "waiting")]
    for conversation_id, content, expected_action in [
        ("old", SHIPPING, "route"),
        ("failed", SHIPPING, "route"),
        ("recent", SHIPPING, "wait"),
        ("accepted", SHIPPING, "wait"),
        ("expired", BILLING, "handoff"),
        ("returned", BILLING, "route"),
    ]:
        assert server.post_user_message(conversation_id, content)["action"] == expected_action, (
            conversation_id
        )
