"""Card data through each entry point, then a search of the raw database files."""

import json

import pytest

from tests.connectors.servers import build_completion
from tests.service.channels.chatwoot.conftest import chatwoot, connect  # noqa: F401
from tests.service.channels.gateway.chat import TOOLS, build_messages, get_stored_texts, send_chat
from tests.service.channels.gateway.conftest import bots, gateway  # noqa: F401
from tests.service.console.helpers import ConsoleClient
from tests.service.helpers import BILLING, wait_until
from tests.service.redaction.leaks import (
    CARD,
    CODE,
    PLACEHOLDER,
    assert_no_leak,
    dump_tables,
    read_sqlite_files,
)
from turnout.service.analytics.training_export import export_conversations
from turnout.service.store.conversations import load_conversation

# ruff: noqa: F811

WITH_CARD = f"{BILLING}, card {CARD}"


def test_api_leaks_nothing_to_files_logs_webhooks_or_exports(spawn, receiver, sqlite, tmp_path):
    server = spawn(receiver.build_config(), options=["--verbose"])
    extra = {"form": {"number": int(CARD.replace(" ", "")), "cvv": int(CODE)}}
    server.post_user_message("c", WITH_CARD, intent=CARD, extra=extra)
    server.post_user_message("c", CODE)
    server.post_user_message("c", f"I have {CARD} and {CODE}", role="assistant")
    server.post_user_message("c", json.dumps(extra), role="tool")
    server.post_user_message("c", WITH_CARD, role=CARD, expect=422)
    handoff = server.hand_off("c")
    server.post(f"{handoff}/transfer", team="technical", note=f"{CARD} {CODE}")
    server.post(f"{handoff}/accept", agent="ann")
    server.post(f"{handoff}/reply", content=f"Is it {CARD}? And the security code?")
    server.post_user_message("c", f"yes, {CODE}")
    server.post(f"{handoff}/resolve")
    wait_until(lambda: "handoff.resolved" in [event["type"] for event in receiver.get_events()])
    export_conversations(sqlite, tmp_path / "export.jsonl", labelled_only=False)

    assert get_stored_texts(server, "c")[:2] == [f"{BILLING}, card {PLACEHOLDER}", "[code]"]
    assert_no_leak(
        read_sqlite_files(tmp_path),
        (tmp_path / "export.jsonl").read_bytes(),
        json.dumps(receiver.get_events()).encode(),
    )
    assert "822463" not in server.log.read_text()


def test_model_state_depends_only_on_the_redacted_text(server):
    memories = set()
    for name, text in {"a": f"{CARD} cvv {CODE}", "b": f"{PLACEHOLDER} cvv [code]"}.items():
        server.post_user_message(name, text)
        server.post_user_message(name, text, role="assistant")
        with server.container.store.open_transaction(writing=False) as tx:
            memories.add(load_conversation(tx, name).memory)
    assert len(memories) == 1
    assert_no_leak(dump_tables(server.container.store))


def test_duplicate_id_is_recognized_after_the_context_has_ended(server):
    responses = [server.post_user_message("c", text, id=text[:3]) for text in (WITH_CARD, CODE)]
    for _ in range(5):
        server.post_user_message("c", "ok")
    assert [server.post_user_message("c", text, id=text[:3]) for text in (WITH_CARD, CODE)] == responses
    server.post_user_message("c", f"{BILLING}, card 4111 1111 1111 1111", id=WITH_CARD[:3], expect=409)


def test_configured_kinds_are_redacted(serve):
    server = serve(r"service: {redaction: {emails: true, patterns: {member: 'M-\d+'}}}")
    server.post_user_message("c", "I am ann@example.com, M-77")
    assert get_stored_texts(server, "c") == ["I am [email], [member]"]


@pytest.mark.parametrize("resends_history", [True, False])
def test_gateway_sends_live_text_to_the_bot_and_recognizes_retries(gateway, bots, tmp_path, resends_history):
    server, texts = gateway(service={"automatic_share": 0}), []
    bots.script["billing"] = lambda body: build_completion(body, f"Got {body['messages'][-1]['content']}")
    for text in (WITH_CARD, CODE, BILLING):
        messages = build_messages(*texts, text) if resends_history else text
        texts += text, send_chat(server, messages, "c").text
        assert texts[-1] == f"Got {text}"
        send_chat(server, messages, "c", headers={"X-Stainless-Retry-Count": "1"})
    assert len(bots.requests["billing"]) == 3 and len(get_stored_texts(server, "c")) == 6
    assert_no_leak(read_sqlite_files(tmp_path))


def test_gateway_stores_no_value_that_depends_on_hidden_digits(gateway, bots):
    server, stored = gateway(service={"automatic_share": 0}), []
    for name, card, code in [("a", CARD, CODE), ("b", "3400 000000 40005", "1234")]:
        function = {"name": "look_up", "arguments": json.dumps({"card": card, "cvv": code})}
        call = {"id": "call_1", "type": "function", "function": function}
        bots.script["billing"] = lambda body, call=call: build_completion(body, tool_calls=[call])
        messages = build_messages(f"{BILLING}, card {card} {code}")
        assert card in send_chat(server, messages, name, tools=TOOLS).message.tool_calls[0].function.arguments
        del bots.script["billing"]
        messages += [
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "call_1", "content": card},
        ]
        send_chat(server, messages, name, tools=TOOLS)
        transcript = server.get(f"/v1/conversations/{name}")["messages"]
        stored.append(
            [(message["content"], message["extra"]) for message in transcript] + [transcript[-1]["id"]]
        )
    assert stored[0] == stored[1]


def test_chatwoot_sends_live_text_to_the_bot_and_queues_none(connect, chatwoot, bots, tmp_path):
    connect(service={"automatic_share": 0})
    bots.script["billing"] = lambda body: [{"text": f"Got {body['message']}"}]
    texts = [WITH_CARD, f"{BILLING}, {CODE}"]
    for count, text in enumerate(texts, 1):
        chatwoot.create_message(1, text)
        wait_until(lambda count=count: len(chatwoot.get_sent_texts(1)) == count)
    assert [request.body["message"] for request in bots.requests["billing"]] == texts
    assert_no_leak(read_sqlite_files(tmp_path))


def test_console_playground_and_desk_leak_nothing(gateway, bots, tmp_path):
    server = gateway()
    handoff_id = server.hand_off("c").rpartition("/")[2]
    with ConsoleClient(server.url) as console:
        console.sign_in()
        page = console.submit("/playground/playground-0123456789/say", id="m", text=f"{WITH_CARD} {CODE}")
        console.submit(f"/desk/{handoff_id}/accept")
        desk = console.submit(f"/desk/{handoff_id}/reply", id="r", text=f"{CARD}\r\n{CODE}")
    assert CARD in bots.requests["billing"][0].body["messages"][-1]["content"]
    assert PLACEHOLDER in page.text and PLACEHOLDER in desk.text
    assert_no_leak(read_sqlite_files(tmp_path), page.content, desk.content)
