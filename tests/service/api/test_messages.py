import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.service.store import schema
from turnout.service.store.conversations import find_conversation, load_conversation


def test_decisions_equal_library_decisions(server, router):
    dialog = router.start()
    for position, (role, text) in enumerate(
        [
            ("system", "Be brief."),
            ("user", BILLING),
            ("assistant", "Which invoice?"),
            ("user", "the last one"),
            ("assistant", None),
            ("tool", "{}"),
            ("user", ""),
            ("user", "你好 🙂 " + SHIPPING * 500),
            ("user", "This is useless, you are not helping at all"),
            ("user", PERSON),
            ("user", "hello?"),
        ]
    ):
        expected = dialog.user(text).to_dict() if role == "user" else {}
        if role == "assistant":
            dialog.assistant(text)
        response = server.post_user_message("c", text, role=role, id=position)
        assert response == {"id": str(position), "position": position, **expected}
    assert response["action"] == "wait"


def test_stateless_route_stores_nothing(server, router):
    messages = [{"role": "user", "content": [{"type": "text", "text": PERSON}], "name": "ann"}]
    assert server.post("/v1/route", messages=messages) == router.route(messages).to_dict()
    assert server.get("/v1/conversations") == server.get("/v1/handoffs") == []
    assert "no user message" in server.post("/v1/route", 422, messages=[])["error"]["message"]


def test_duplicate_id_returns_first_response_and_changes_nothing(server):
    first = server.post_user_message("c", PERSON, id="m1")
    server.post_user_message("c", "hello?")
    before = server.get("/v1/conversations/c")
    assert server.post_user_message("c", PERSON, id="m1") == first
    server.post_user_message("c", "other words", id="m1", expect=409)
    server.post_user_message("c", PERSON, id="m1", role="assistant", expect=409)
    assert server.get("/v1/conversations/c") == before
    assert server.post_user_message("another", BILLING, id="m1")["position"] == 0


def test_rejected_messages_do_not_affect_their_commit_group(server):
    server.post_user_message("c", BILLING, id="taken")

    def send_message(index):
        if index % 3:
            return server.post_user_message("c", SHIPPING, id=index)
        server.post_user_message(f"refused-{index}", "hi", force="no such route", expect=422)
        return server.post_user_message("c", "clash", id="taken", expect=409)

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(send_message, range(60)))
    stored = server.get("/v1/conversations/c")["messages"]
    assert [message["position"] for message in stored] == list(range(41))
    assert {message["id"] for message in stored} == {"taken", *(str(n) for n in range(60) if n % 3)}
    assert [summary["id"] for summary in server.get("/v1/conversations")] == ["c"]


def test_polling_returns_only_new_messages(server):
    server.post_user_message("c", BILLING)
    seen = server.get("/v1/conversations/c")["length"]
    server.post_user_message("c", "Pick one", role="assistant", extra={"buttons": ["a", "b"]})
    [new] = server.get(f"/v1/conversations/c?start={seen}")["messages"]
    assert (new["content"], new["author"], new["extra"]) == ("Pick one", "bot", {"buttons": ["a", "b"]})


def test_a_turn_reads_the_state_and_not_the_transcript(serve, monkeypatch):
    server = serve()
    monkeypatch.setattr("turnout.service.domain.state_rebuilder.list_messages", None)
    sizes = set()
    for _ in range(12):
        server.post_user_message("c", BILLING)
        with server.container.store.open_transaction(writing=False) as tx:
            sizes.add(len(load_conversation(tx, "c").memory))
    assert len(sizes) == 1


def test_a_hold_keeps_the_route_until_it_ends(serve):
    server = serve()
    server.post_user_message("c", BILLING)
    server.call("PUT", "/v1/conversations/c/hold", 204, route="technical")
    assert server.post_user_message("c", SHIPPING)["route"] == "technical"
    server.call("PUT", "/v1/conversations/c/hold", 204, route=None)
    assert "held" not in server.post_user_message("c", SHIPPING)["reasons"]


@pytest.fixture
def with_undelivered_events(serve, database, receiver):
    receiver.status = 500
    server = serve(receiver.build_config(), database)
    for name in ("gone", "kept"):
        server.post_user_message(name, f"the secret of {name}")
        server.hand_off(name)
    return server


def test_delete_erases_everywhere(with_undelivered_events, tmp_path):
    server = with_undelivered_events
    for _ in range(2):
        server.call("DELETE", "/v1/conversations/gone", 204)
    server.call("GET", "/v1/conversations/gone", 404)
    with server.container.store.open_transaction(writing=False) as tx:
        for table in (schema.messages, schema.handoffs, schema.outbox):
            assert set(tx.execute(select(table.c.conversation_id)).scalars()) == {"kept"}
        assert tx.execute(select(func.count()).select_from(schema.conversations)).scalar() == 1
    assert not any(b"secret of gone" in read_in_subprocess(file) for file in tmp_path.glob("turnout.db*"))
    assert server.post_user_message("gone", BILLING)["position"] == 0


def test_text_erased_during_a_backup_leaves_the_log_when_the_backup_ends(serve, tmp_path):
    server = serve()
    server.post_user_message("gone", "the secret of gone")
    with server.container.store.open_transaction(writing=False) as tx:
        assert find_conversation(tx, "gone")
        server.call("DELETE", "/v1/conversations/gone", 204)
    files = list(tmp_path.glob("turnout.db*"))
    wait_until(lambda: not any(b"secret of gone" in read_in_subprocess(file) for file in files), seconds=10)


def read_in_subprocess(file):
    """Closing a SQLite file in this process would drop the service's locks on it."""
    return subprocess.run(["cat", file], capture_output=True, check=True).stdout


def test_signals_are_in_responses_and_in_the_schema(serve):
    server = serve()
    signals = server.post_user_message("c", PERSON)["signals"]
    assert signals["person"] > 0.5
    assert server.get("/v1/conversations/c")["messages"][0]["decision"]["signals"] == signals
    schemas = server.get("/openapi.json")["components"]["schemas"]
    assert (
        "signals" in schemas["DecidedReceipt"]["properties"]
        and "signals" in schemas["Decision"]["properties"]
    )


def test_path_id_that_is_not_utf_8_is_rejected(serve):
    server = serve()
    server.post_user_message("ren%E9", BILLING, expect=422)
    server.call("DELETE", "/v1/conversations/ren%E9", 422)
