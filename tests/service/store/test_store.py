import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from tests.service.helpers import BILLING, PERSON, SHIPPING, find_free_port
from turnout.errors import ConfigError
from turnout.service.errors import UnavailableError
from turnout.service.jobs import SECONDS_PER_DAY, apply_retention
from turnout.service.store import Store, schema
from turnout.service.store.conversations import (
    StoredConversation,
    list_latest_conversations,
    lock_conversation,
    save_conversation,
)
from turnout.service.store.engine import VERSION_TABLE, open_engine
from turnout.service.store.queries.reports import list_rated_conversations, sum_counters, sum_counters_by_hour


def test_the_migrations_build_the_schema(database):
    engine = open_engine(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []
    engine.dispose()


def test_sqlite_flushes_every_commit_and_waiting_writes_share_one(sqlite):
    async def write_many():
        store = Store(sqlite)
        assert await store.write(lambda tx: tx.execute(text("PRAGMA synchronous")).scalar()) == 2  # FULL
        transactions = await asyncio.gather(*(store.write(lambda tx: tx) for _ in range(20)))
        await store.close()
        return transactions

    assert len(set(asyncio.run(write_many()))) == 1


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        (f"UPDATE {VERSION_TABLE} SET version_num = '99'", "Upgrade"),
        (f"DROP TABLE {VERSION_TABLE}", "not Turnout's"),
    ],
)
def test_newer_or_foreign_database_is_rejected(tmp_path, change, hint):
    path = str(tmp_path / "some.db")
    open_engine(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(change)
    with pytest.raises(ConfigError, match=hint):
        open_engine(path)


def test_open_error_names_database_without_password(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, though long enough to be taken for one" * 9)
    with pytest.raises(UnavailableError, match=r"notes\.txt"):
        open_engine(str(tmp_path / "notes.txt"))
    with pytest.raises(UnavailableError, match=r"ann:\*\*\*@"):
        open_engine(f"postgres://ann:secret@127.0.0.1:{find_free_port()}/turnout")
    for unsupported_url in ("sqlite://", ":memory:", "mysql://127.0.0.1/turnout"):
        with pytest.raises(ConfigError, match="postgresql://"):
            open_engine(unsupported_url)


@pytest.mark.parametrize(("config", "retained_count"), [("", 3), ("service: {retention_days: 1}", 2)])
def test_retention_erases_only_when_it_is_set(serve, database, config, retained_count):
    server = serve(config, database)
    server.post_user_message("old", BILLING)
    server.post_user_message("still queued", PERSON)
    server.set_time(time.time() + 2 * SECONDS_PER_DAY)
    server.post_user_message("new", BILLING)
    server.run(
        apply_retention(server.container.store, server.container.deployment_config.service.retention_days)
    )
    assert [item["id"] for item in server.get("/v1/conversations")] == ["new", "still queued", "old"][
        :retained_count
    ]


def test_database_timeout_gives_503_and_retry_is_idempotent(server, monkeypatch):
    with monkeypatch.context() as patch, server.container.store.open_transaction() as tx:
        patch.setattr("turnout.service.store.group_commit.OPERATION_TIMEOUT_SECONDS", 0.1)
        lock_conversation(tx, "c")
        server.post_user_message("c", BILLING, id="m", expect=503)
    server.post_user_message("c", BILLING, id="m")
    assert server.get("/v1/conversations/c")["length"] == 1


def test_failed_operation_rolls_back_only_its_own_writes(sqlite):
    def save_or_fail(tx, name):
        save_conversation(tx, StoredConversation(name, 0, 0))
        assert name != "fails"

    async def write_three():
        store = Store(sqlite)
        await asyncio.gather(
            *(store.write(save_or_fail, item) for item in ("a", "fails", "b")), return_exceptions=True
        )
        stored = await store.read(list_latest_conversations)
        await store.close()
        return stored

    assert {item.id for item in asyncio.run(write_three())} == {"a", "b"}


def serve_fixture(serve, tmp_path, format_version):
    """Serve a copy, and check its recorded responses. Never regenerate a fixture."""
    fixture = Path(__file__).parents[2] / f"fixtures/database-format-{format_version}"
    expected = json.loads(fixture.with_suffix(".json").read_bytes())
    database = str(shutil.copy(fixture.with_suffix(".sqlite"), tmp_path))
    server = serve(database=database, time=expected["time"])
    for path, stored in expected["answers"].items():
        assert matches_stored(server.get(path), stored), path
    return server


def test_format_2_database_opens_with_every_queue_state(serve, tmp_path):
    server = serve_fixture(serve, tmp_path, 2)
    expected_actions = {
        "timed_out": "route",
        "bot_failed": "route",
        "transferred": "wait",
        "accepted": "wait",
    }
    for conversation_id, expected_action in expected_actions.items():
        assert server.post_user_message(conversation_id, SHIPPING)["action"] == expected_action


def test_format_1_database_opens_with_all_data(serve, tmp_path):
    server = serve_fixture(serve, tmp_path, 1)
    assert server.get("/v1/conversations/returned")["messages"][0]["decision"]["signals"] == {}
    with server.container.store.open_transaction(writing=False) as tx:
        assert sum_counters(tx, "conversations") == {"": 3}
    assert server.post_user_message("accepted", "hello?")["action"] == "wait"
    assert server.post_user_message("returned", BILLING)["route"] == "billing"


def matches_stored(actual, stored):
    """Equality, ignoring keys that a later release adds."""
    if isinstance(stored, dict):
        return all(matches_stored(actual[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return all(matches_stored(*pair) for pair in zip(actual, stored, strict=True))
    return actual == stored


def test_report_queries_sum_counters_and_list_ratings(server):
    for name, content in [("a", BILLING), ("b", "hm"), ("c", PERSON)]:
        server.post_user_message(name, content, id="m")
    server.post("/v1/conversations/c/feedback", 204, message_id="m", route="billing", rating=2)
    with server.container.store.open_transaction(writing=False) as tx:
        assert sum_counters(tx, "conversations") == {"": 3}
        assert sum_counters(tx, "reasons")["asked_for_person"] == 1
        assert sum(sum(hour.values()) for hour in sum_counters_by_hour(tx, "routes").values()) == 3
        assert [(item.id, item.rating) for item in list_rated_conversations(tx)] == [("c", 2)]


def test_invalid_sql_raises_its_own_error_and_does_not_fail_the_commit_group(database):
    async def write_concurrently():
        store = Store(database)
        results = await asyncio.gather(
            store.write(lambda tx: tx.execute(text("SELECT no_such_column FROM messages"))),
            store.write(save_conversation, StoredConversation("c", 0, 0)),
            return_exceptions=True,
        )
        stored = await store.read(list_latest_conversations)
        await store.close()
        return results[0], [conversation.id for conversation in stored]

    error, stored_ids = asyncio.run(write_concurrently())
    assert isinstance(error, DBAPIError) and stored_ids == ["c"]
