"""Matching requests to stored turns: retries, edits, regeneration and trimmed histories."""

from concurrent.futures import ThreadPoolExecutor

import openai
import pytest

from tests.connectors.servers import build_completion
from tests.service.channels.gateway.chat import (
    NO_AUTOMATIC_TRIGGERS,
    TEXTS,
    build_messages,
    get_stored_texts,
    send_chat,
)
from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.service.channels.gateway.deduplication import MAX_INFERRED_EDITS

OK = "billing here"
RETRY = {"x-stainless-retry-count": "1"}


@pytest.fixture
def server(gateway, bots):
    bots.script["shipping"] = {"text": OK}
    return gateway(policy=NO_AUTOMATIC_TRIGGERS | {"clarify_below": 0, "out_of_scope_above": 1})


def get_user_texts(server, conversation):
    messages = server.get(f"/v1/conversations/{conversation}")["messages"]
    return [message["content"] for message in messages if message["role"] == "user"]


def resolve_handoff(server, handoff_id, ending="resolve", replies=()):
    server.post(f"/v1/handoffs/{handoff_id}/accept", agent="a")
    for reply in replies:
        server.post(f"/v1/handoffs/{handoff_id}/reply", content=reply)
    server.post(f"/v1/handoffs/{handoff_id}/{ending}")


def test_retry_gets_the_stored_reply_and_a_second_yes_is_new(server, bots):
    histories = [build_messages(BILLING, *[OK, "yes"] * count) for count in range(3)]
    for history in histories:
        for number, headers in enumerate([{}, RETRY, RETRY]):
            messages = [{"role": "system", "content": f"{number}"}, *history]
            assert send_chat(server, messages, "c", number == 2, headers).text == OK
    assert get_stored_texts(server, "c") == [BILLING, OK, "yes", OK, "yes", OK]
    assert len(bots.requests["billing"]) == 3


@pytest.mark.parametrize("texts", [[BILLING], [BILLING, OK, "yes"]])
def test_regenerate_calls_the_bot_again(server, bots, texts):
    for end in range(1, len(texts) + 1, 2):
        send_chat(server, build_messages(*texts[:end]), "c")
    bots.script["billing"] = lambda body: build_completion(body, content="again")
    assert send_chat(server, build_messages(*texts), "c").text == "again"
    assert get_stored_texts(server, "c") == [*texts, "again"]


def test_edit_restores_the_state_before_the_edited_message(gateway, database):
    server = gateway(database=database)
    for texts in ([BILLING], [BILLING, OK, SHIPPING]):
        send_chat(server, build_messages(*texts), "edited")
    send_chat(server, BILLING, "unedited")
    edited, unedited = (
        send_chat(server, build_messages(BILLING, OK, "48213"), name) for name in ("edited", "unedited")
    )
    assert edited.details == unedited.details
    assert get_stored_texts(server, "edited") == get_stored_texts(server, "unedited")
    replaced = server.get("/v1/conversations/edited")["messages"][2]["extra"]["replaced"]
    assert [message["content"] for message in replaced] == [SHIPPING, "shipping here"]
    send_chat(server, SHIPPING, "edited")  # this client is known to send its history
    assert get_user_texts(server, "edited") == [SHIPPING]


@pytest.mark.parametrize(
    ("headers", "texts"),
    [
        ({"X-Conversation-Id": "c"}, [BILLING, f"{BILLING} today", f"{BILLING} yesterday"]),
        ({"X-Conversation-Id": "c", "X-Full-History": "true"}, [BILLING, SHIPPING]),
        ({"X-OpenWebUI-Chat-Id": "c"}, [SHIPPING, *[BILLING] * 6]),
    ],
)
def test_edits_of_the_first_message_cause_no_handoff(gateway, headers, texts):
    server = gateway(policy={})
    assert {send_chat(server, text, headers=headers).action for text in texts} == {"route"}
    assert get_user_texts(server, "c") == texts[-1:]


def test_repeating_a_single_message_eventually_hands_off(gateway):
    server = gateway(policy={})
    assert "handoff" in [send_chat(server, BILLING, "c").action for _ in range(MAX_INFERRED_EDITS + 4)]


@pytest.mark.parametrize("headers", [{}, RETRY, {"X-Full-History": "true"}])
def test_repeat_after_a_closed_handoff_is_a_new_turn(server, headers):
    first = send_chat(server, PERSON, "c").details["handoff_id"]
    resolve_handoff(server, first)
    second = send_chat(server, PERSON, "c", headers=headers).details["handoff_id"]
    assert second not in (None, first)
    history = build_messages(PERSON, TEXTS.handoff, BILLING)
    assert send_chat(server, history, "c").action == "wait"
    resolve_handoff(server, second, "return")
    assert send_chat(server, history, "c", headers=headers).text == OK
    assert get_user_texts(server, "c") == [PERSON, PERSON, BILLING, BILLING]


@pytest.mark.parametrize("client_copy", [[], ["I refunded 40 EUR", "Anything else?"]])
def test_bot_sees_each_agent_reply_once_in_alternating_history(server, bots, client_copy):
    resolve_handoff(
        server,
        send_chat(server, PERSON, "c").details["handoff_id"],
        "return",
        ["I refunded 40 EUR", "Anything else?"],
    )
    history = build_messages(PERSON, TEXTS.handoff, BILLING)
    history[2:2] = [{"role": "assistant", "content": text} for text in client_copy]
    send_chat(server, history, "c")
    send_chat(server, [*history, *build_messages(OK, "yes")], "c")
    expected = build_messages(
        PERSON, f"{TEXTS.handoff}\n\nI refunded 40 EUR\n\nAnything else?", BILLING, OK, "yes"
    )
    assert [request.body["messages"] for request in bots.requests["billing"]] == [expected[:3], expected]


def test_history_with_a_card_number_matches_its_redacted_transcript(server, bots):
    text = f"{BILLING}, card 4111 1111 1111 1111"
    for texts, headers in [([text], {}), ([text], RETRY), ([text, OK, "yes"], {}), ([text, OK, "no"], {})]:
        send_chat(server, build_messages(*texts), "c", headers=headers)
    assert [request.body["messages"][0]["content"] for request in bots.requests["billing"]] == [text] * 3
    assert get_user_texts(server, "c")[1:] == ["no"]
    assert "4111 1111" not in str(server.get("/v1/conversations/c"))


def test_unmarked_retry_after_a_disconnect_gets_the_stored_reply(server, bots):
    bots.script["billing"] = lambda body: bots.released.wait() and build_completion(body, content="late")
    server.openai = server.openai.with_options(max_retries=0)
    with pytest.raises(openai.APITimeoutError):
        send_chat(server, BILLING, "c", timeout=0.5)
    wait_until(lambda: bots.requests["billing"])
    server.get("/healthz")  # lets the server notice the closed connection
    bots.released.set()
    wait_until(lambda: server.get("/v1/conversations/c")["messages"][0]["extra"].get("disconnected"))
    for expected_call_count in (1, 2):
        assert send_chat(server, BILLING, "c").text == "late"
        assert len(bots.requests["billing"]) == expected_call_count


def test_trimmed_history_continues_the_conversation(server):
    for history in (
        build_messages(BILLING),
        *[build_messages(BILLING, OK, "yes")] * 2,
        *[build_messages("yes", OK, "yes")] * 2,
    ):
        send_chat(server, history, "c")
    send_chat(server, build_messages("yes", OK, "yes"), "c", headers=RETRY)
    for _ in range(2):
        send_chat(server, build_messages("yes", OK, "thanks"), "c")
    assert get_user_texts(server, "c") == [BILLING, "yes", "yes", "yes", "thanks"]


def test_single_message_gets_the_stored_history(server, bots):
    system = {"role": "system", "content": "Be brief."}
    for text in (BILLING, "yes", "yes", BILLING):
        send_chat(server, [system, *build_messages(text)], "c")
    assert bots.requests["billing"][-1].body["messages"] == [
        system,
        *build_messages(*get_stored_texts(server, "c")[:-1]),
    ]
    assert get_user_texts(server, "c") == [BILLING, "yes", "yes", BILLING]


def test_message_id_determines_the_turn(server):
    for message_id in ("1", "2", "2"):
        send_chat(server, BILLING, "k%C3%B6ln", headers={"X-Message-Id": message_id})
    assert get_user_texts(server, "köln") == [BILLING, BILLING]


def test_unknown_earlier_messages_are_stored_as_context(server):
    history = build_messages("Welcome", PERSON, "Can I try?", SHIPPING, "Order number?", "12345")
    assert send_chat(server, history, "c").details["route"] == "shipping"
    history += [*build_messages(OK, "and"), *build_messages(BILLING)]
    assert send_chat(server, history, "c").action == "route"
    assert get_stored_texts(server, "c") == [*(message["content"] for message in history), OK]


def test_retry_waits_for_the_first_attempt(gateway, bots, sqlite):
    bots.script["billing"] = lambda body: bots.released.wait() and build_completion(body, content="late")
    server, replica = gateway(), gateway()
    server.openai = server.openai.with_options(max_retries=1)
    with ThreadPoolExecutor() as pool:
        replica_future = pool.submit(send_chat, replica, BILLING, "c")
        with pytest.raises(openai.APITimeoutError):
            send_chat(server, BILLING, "c", timeout=0.2)
        bots.released.set()
        assert replica_future.result().text == send_chat(server, BILLING, "c", headers=RETRY).text == "late"
    assert get_stored_texts(server, "c") == [BILLING, "late"]
    assert len(bots.requests["billing"]) == 1


def test_late_reply_is_not_stored_after_a_handoff_or_erasure(server, bots):
    bots.script["billing"] = lambda body: bots.released.wait() and build_completion(body, content="late")
    with ThreadPoolExecutor() as pool:
        taken, erased = (pool.submit(send_chat, server, BILLING, name) for name in ("taken", "erased"))
        wait_until(lambda: len(bots.requests["billing"]) == 2)
        server.post("/v1/conversations/taken/handoff")
        server.call("DELETE", "/v1/conversations/erased", 204)
        bots.released.set()
        assert (taken.result().text, erased.result().text) == (TEXTS.wait, "late")
    assert get_stored_texts(server, "taken") == [BILLING]
    server.call("GET", "/v1/conversations/erased", 404)
