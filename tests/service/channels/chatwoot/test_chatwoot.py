import sqlite3
from pathlib import Path

import pytest

from tests.service.channels.chatwoot.helpers import (
    HANDOFF_CALLS,
    get_conversation,
    list_calls,
    wait_for_outbox,
)
from tests.service.channels.chatwoot.mock_chatwoot import AGENT, BOT, TOKEN
from tests.service.channels.gateway.chat import TEXTS
from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.errors import ConfigError


@pytest.mark.parametrize("may_show", [True, False])
def test_conversation_moves_between_bots_and_an_agent(connect, chatwoot, bots, database, may_show):
    chatwoot.bots_may_show = may_show
    server = connect(database=database)
    first = chatwoot.create_message(1, SHIPPING)
    chatwoot.deliver_event(first)
    chatwoot.create_message(1, "a private note", AGENT, private=True)
    chatwoot.create_message(1, BILLING)
    wait_for_outbox(server)
    late = chatwoot.create_message(1, "hello?", deliver=False)
    chatwoot.create_message(1, f"{BILLING}. {PERSON}")
    assert get_conversation(server)["status"] == "queued"
    assert chatwoot.get_sent_texts(1) == ["shipping here", "billing here", TEXTS.handoff]
    assert (list_calls(chatwoot)[2:], chatwoot.status[1], chatwoot.team[1]) == (HANDOFF_CALLS, "open", 3)
    assert "asked for person" in chatwoot.messages[1][-1]["content"]

    chatwoot.deliver_event(late)  # it still says `pending`
    chatwoot.create_message(1, BILLING)
    chatwoot.create_message(1, "Refunded.", AGENT)
    assert get_conversation(server)["handoffs"][0]["agent"] == "Agent"
    chatwoot.set_status(1, "resolved")
    assert get_conversation(server)["handoffs"][0]["status"] == "resolved"
    chatwoot.create_message(1, "Rate us", None, message_type="template", content_type="input_csat")
    for rating in (2, 4):
        chatwoot.submit_values(1, {"csat_survey_response": {"rating": rating}})
    chatwoot.deliver_event(first)
    chatwoot.create_message(1, SHIPPING)
    conversation = get_conversation(server)
    assert (conversation["rating"], conversation["status"]) == (4, "bot")
    assert chatwoot.get_sent_texts(1)[3:] == ["Refunded.", "shipping here"]
    assert "a private note" not in str(conversation) + str(bots.requests)
    assert "Refunded." in str(bots.requests["shipping"][1].body)


def test_webhook_accepts_only_recent_signed_events(connect, chatwoot, sqlite):
    server = connect()
    event = chatwoot.create_message(1, f"{BILLING} ✓", deliver=False)
    responses = [
        server.client.post("/chatwoot/bot", json=event),
        chatwoot.post_event(event, secret=TOKEN),
        chatwoot.post_event(event, age=400),
        chatwoot.post_event(event, age=-400),
        chatwoot.post_event([]),
        chatwoot.post_event({"event": "message_created"}),
        chatwoot.post_event(event | {"account": {"id": 8}}),
    ]
    assert [response.status_code for response in responses] == [401] * 4 + [422] * 3
    assert chatwoot.post_event({"event": "webwidget_triggered"}).is_success
    assert server.get("/v1/conversations") == []
    assert chatwoot.post_event(event, age=200).is_success
    assert get_conversation(server)["length"] == 2
    stored_bytes = b"".join(
        path.read_bytes() for path in Path(sqlite.removeprefix("sqlite:///")).parent.glob("*.db*")
    )
    assert b"pubsub-secret" not in stored_bytes
    assert b"example.com" not in stored_bytes


def test_database_failure_returns_500(connect, chatwoot, sqlite):
    server = connect()
    event = chatwoot.create_message(1, BILLING, deliver=False)
    database = sqlite3.connect(sqlite.removeprefix("sqlite:///"), timeout=60)
    database.execute("ALTER TABLE messages RENAME TO away")
    assert chatwoot.post_event(event).status_code == 500
    database.execute("ALTER TABLE away RENAME TO messages")
    database.close()
    chatwoot.deliver_event(event)
    wait_for_outbox(server)
    assert chatwoot.get_sent_texts(1) == ["billing here"]


def test_ownership_is_checked_just_before_sending(connect, chatwoot, bots):
    bots.script["billing"] = bots.build_blocking_script([{"text": "late"}])
    server = connect()
    for conversation in (1, 2):
        chatwoot.create_message(conversation, BILLING)  # acknowledged while the bot hangs
    wait_until(lambda: len(bots.requests["billing"]) == 2)
    chatwoot.create_message(3, SHIPPING)
    wait_until(lambda: chatwoot.get_sent_texts(3))
    chatwoot.set_status(1, "open", deliver=False)
    chatwoot.set_status(2, "open")
    bots.released.set()
    assert get_conversation(server, 2)["status"] == "accepted"
    assert chatwoot.get_sent_texts(1) == chatwoot.get_sent_texts(2) == []
    chatwoot.set_status(2, "pending")
    chatwoot.create_message(2, SHIPPING)
    assert get_conversation(server, 2)["status"] == "bot"
    assert chatwoot.get_sent_texts(2) == ["shipping here"]


@pytest.mark.parametrize(("answer", "text"), [([{"text": "late"}], "late"), (500, TEXTS.handoff)])
def test_withheld_reply_is_omitted_from_model_and_bot_history(connect, chatwoot, bots, router, answer, text):
    bots.script["billing"] = bots.build_blocking_script(answer)
    server = connect()
    chatwoot.create_message(1, BILLING)
    wait_until(lambda: bots.requests["billing"])
    chatwoot.set_status(1, "open")
    bots.released.set()
    reply = get_conversation(server)["messages"][1]
    assert (chatwoot.get_sent_texts(1), reply["content"], reply["extra"]["withheld"]) == ([], "", text)
    chatwoot.set_status(1, "pending")
    chatwoot.create_message(1, SHIPPING)
    expected = [{"role": "user", "content": item} for item in (BILLING, SHIPPING)]
    assert get_conversation(server)["messages"][2]["decision"]["scores"] == router.route(expected).scores
    assert bots.requests["shipping"][0].body["messages"] == [
        {"role": "user", "content": f"{BILLING}\n\n{SHIPPING}"}
    ]


def test_retries_preserve_order_without_duplicates(connect, chatwoot):
    failed_keys = set()

    def fail_once(when):
        def fail(request):
            key = when, request.path, str(request.body.get("content_attributes"))
            return None if key in failed_keys else failed_keys.add(key) or 502

        return fail

    chatwoot.before_request, chatwoot.after_request = fail_once("before"), fail_once("after it took effect")
    server = connect()
    for text in (SHIPPING, BILLING, f"{BILLING}. {PERSON}"):
        chatwoot.create_message(1, text)
    wait_for_outbox(server)
    assert chatwoot.get_sent_texts(1) == ["shipping here", "billing here", TEXTS.handoff]
    assert (list_calls(chatwoot).count("note"), chatwoot.status[1]) == (1, "open")


def test_bot_and_delivery_failures_open_the_conversation(connect, chatwoot, bots):
    bots.script["billing"] = []
    server = connect(teams={"finance": 99})
    chatwoot.create_message(1, BILLING)
    wait_for_outbox(server)
    assert (list_calls(chatwoot), chatwoot.status[1]) == (HANDOFF_CALLS, "open")
    assert "no team 99" in str(server.get("/v1/deliveries/failed"))
    chatwoot.before_request = lambda request: 422 if request.body.get("content") == "shipping here" else None
    chatwoot.create_message(2, SHIPPING)
    assert "undelivered" in get_conversation(server, 2)["handoffs"][0]["reasons"]
    assert chatwoot.status[2] == "open"
    assert get_conversation(server, 2)["messages"][1]["extra"]["withheld"] == "shipping here"


def test_buttons_attachments_and_templates(connect, chatwoot, bots):
    buttons = [{"title": SHIPPING, "payload": "/other"}]
    bots.script["billing"] = [{"text": "You said {{ contact.email }}", "buttons": buttons}]
    server = connect()
    chatwoot.create_message(1, BILLING)
    wait_for_outbox(server)
    assert "example.com" not in chatwoot.get_sent_texts(1)[0]
    assert chatwoot.messages[1][-1]["content_type"] == "input_select"
    chatwoot.submit_values(1, chatwoot.messages[1][-1]["content_attributes"]["items"])
    wait_for_outbox(server)
    assert bots.requests["billing"][-1].body["message"] == "/other"
    chatwoot.channel = "Channel::Email"
    chatwoot.create_message(2, BILLING)
    wait_for_outbox(server)
    chatwoot.create_message(2, None, attachments=[{"file_type": "image"}])
    assert get_conversation(server, 2)["messages"][2]["content"] == "[image]"
    assert chatwoot.get_sent_texts(2)[0].endswith(f"\n\n1. {SHIPPING}")
    assert len(chatwoot.get_sent_texts(2)) == 2


def test_handoff_api_actions_are_relayed_to_chatwoot(connect, chatwoot):
    server = connect()
    chatwoot.create_message(1, BILLING)
    wait_for_outbox(server)
    server.post("/v1/conversations/chatwoot-7-1/handoff")
    path = f"/v1/handoffs/{get_conversation(server)['handoff_id']}"
    assert chatwoot.status[1] == "open"
    server.post(f"{path}/accept", agent="a")
    server.post(f"{path}/reply", content="Done")
    server.post(f"{path}/return")
    assert get_conversation(server)["status"] == "bot"
    assert (chatwoot.get_sent_texts(1), chatwoot.status[1]) == (["billing here", "Done"], "pending")


def test_replies_survive_a_kill(connect, chatwoot, bots, spawn):
    """At the kill, one conversation waits for its bot, one for a retry, and one for Chatwoot's answer."""
    bots.script["billing"] = bots.build_blocking_script([{"text": "late"}])
    chatwoot.before_request = lambda request: 502 if "/2/" in request.path else None
    chatwoot.after_request = lambda _: chatwoot.released.wait() and None
    server = connect(spawn)
    events = [
        chatwoot.create_message(*item, deliver=False) for item in [(1, BILLING), (2, SHIPPING), (3, SHIPPING)]
    ]
    for event in events:
        chatwoot.deliver_event(event)
    wait_until(
        lambda: (
            bots.requests["billing"] and server.get("/v1/deliveries/failed") and chatwoot.get_sent_texts(3)
        )
    )
    server.kill()
    chatwoot.before_request = lambda _: None
    bots.released.set()
    chatwoot.released.set()
    server.start()
    wait_for_outbox(server)
    assert [chatwoot.get_sent_texts(conversation_id) for conversation_id in (1, 2, 3)] == [
        ["late"],
        ["shipping here"],
        ["shipping here"],
    ]


def test_shadow_mode_stores_outcomes_as_feedback(connect, chatwoot, bots, monkeypatch):
    monkeypatch.delenv("CHATWOOT_BOT_TOKEN")
    with pytest.raises(ConfigError, match="CHATWOOT_BOT_TOKEN"):
        connect()
    server = connect(shadow=True)
    for conversation in (1, 2):
        chatwoot.create_message(conversation, BILLING)
        chatwoot.create_message(conversation, "Which invoice?", BOT)
    chatwoot.create_message(1, PERSON)
    chatwoot.set_status(1, "open")
    chatwoot.create_message(1, "Refunded.", AGENT)
    chatwoot.team[2] = 3
    for conversation in (1, 2):
        chatwoot.set_status(conversation, "resolved")
    assert [message["author"] for message in get_conversation(server)["messages"]] == [
        None,
        "bot",
        None,
        "human",
    ]
    report = server.get("/v1/agreement")
    assert (report["handoffs"]["both"], report["handoffs"]["neither"], report["routes"]["agreement"]) == (
        1,
        1,
        1,
    )
    assert not (chatwoot.calls or bots.requests or server.get("/v1/handoffs"))


def test_agent_bot_in_shadow_mode_opens_the_conversation(connect, chatwoot, bots):
    server = connect(service={"shadow": True})
    chatwoot.create_message(1, BILLING)
    assert get_conversation(server)["route"] == "billing"
    assert (list_calls(chatwoot), chatwoot.status[1], bots.requests) == (["toggle_status"], "open", {})


def test_handoff_note_lists_only_triggers(connect, chatwoot):
    server = connect()
    chatwoot.create_message(1, f"{PERSON}. {'My invoice is wrong. ' * 400}{PERSON}")
    reasons = get_conversation(server)["handoffs"][0]["reasons"]
    note = chatwoot.messages[1][-1]["content"]
    assert "message_cut" in reasons
    assert "asked for person" in note and "message cut" not in note
