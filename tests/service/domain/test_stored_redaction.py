from typer.testing import CliRunner

from tests.service.helpers import BILLING
from tests.service.redaction.leaks import (
    CARD,
    CODE,
    LEAK,
    PLACEHOLDER,
    assert_no_leak,
    dump_tables,
    read_sqlite_files,
)
from turnout.cli import build_app
from turnout.service.store.outbox import insert_delivery

DIGEST = "ab" * 12


def run_redact(database, *options):
    result = CliRunner().invoke(build_app(), ["redact", "--db", database, *map(str, options)])
    assert result.exit_code == 0, result.exception
    return result.output


def test_redact_command_rewrites_earlier_rows_and_leaves_no_copy(server, database, tmp_path, monkeypatch):
    store = server.container.store
    with monkeypatch.context() as patch:
        patch.setattr(server.container.redactor, "redact_stored_message", lambda *arguments: arguments)
        for index in range(20):  # enough for page splits, which leave copies of rows
            server.post_user_message(f"c{index}", f"{BILLING * index} {CARD}", id="m", extra={"note": CARD})
        server.post_user_message("c0", CODE)
        server.post_user_message("c0", "thanks", extra={"history": DIGEST, "place": 3})
    server.post_user_message("other", "order 7392, ann@example.com", extra={"history": "cd" * 12})
    other = server.get("/v1/conversations/other")
    with store.open_transaction() as tx:
        insert_delivery(tx, "webhook", "c0", {"data": {"message": {"content": CODE, "extra": {"a": CARD}}}})
    assert LEAK.search(dump_tables(store))

    assert "changed: 20" in run_redact(database)
    assert_no_leak(dump_tables(store))
    if database.startswith("sqlite"):
        assert_no_leak(read_sqlite_files(tmp_path))
    assert DIGEST.encode() not in dump_tables(store)
    assert server.get("/v1/conversations/other") == other
    assert server.get("/v1/conversations/c0")["messages"][0]["content"] == f" {PLACEHOLDER}"
    assert server.post_user_message("c0", f" {CARD}", id="m")["position"] == 0
    assert server.post_user_message("c0", BILLING)["position"] == 3
    assert "changed: 0" in run_redact(database)


def test_redact_command_applies_configured_kinds(serve, sqlite, config_file):
    server = serve()
    server.post_user_message("c", "ann@example.com")
    run_redact(sqlite, "--config", config_file("service: {redaction: {emails: true}}"))
    assert server.get("/v1/conversations/c")["messages"][0]["content"] == "[email]"
