"""E-mail, agents' replies, delivery failures and redaction."""

from pathlib import Path

import pytest

from tests.service.channels.chatwoot.helpers import get_conversation, wait_for_outbox
from tests.service.channels.chatwoot.mock_chatwoot import AGENT
from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.data.chatwoot_payload import ChatwootMessage
from turnout.data.importers.chatwoot import build_conversation, build_entry
from turnout.data.read_report import ReadReport


def send_email(chatwoot, content, conversation=1, **email):
    attributes = {"email": {"subject": "Order 4410"} | email}
    chatwoot.create_message(
        conversation, content, content_type="incoming_email", content_attributes=attributes
    )


def test_transcript_has_the_same_text_as_an_import(connect, chatwoot):
    server = connect()
    send_email(chatwoot, None, subject=BILLING)
    wait_for_outbox(server)
    chatwoot.create_message(1, "We reply within a day.", None, message_type="template")
    send_email(
        chatwoot, f"{SHIPPING}\n\nOn Monday the shop wrote:\n> {PERSON}", text_content={"quoted": SHIPPING}
    )
    wait_for_outbox(server)
    for _ in range(4):
        send_email(chatwoot, "I am out of the office.", auto_reply=True)
    conversation = get_conversation(server)

    texts = [message["content"] for message in conversation["messages"]]
    assert texts == [BILLING, "billing here", "We reply within a day.", SHIPPING, "shipping here"]
    assert (conversation["handoffs"], chatwoot.status[1]) == ([], "pending")
    entries = [build_entry(ChatwootMessage.model_validate(message)) for message in chatwoot.messages[1]]
    assert [
        message.content for message in build_conversation("1", entries, None, None, ReadReport()).messages
    ] == texts


def test_only_the_first_email_includes_its_subject(connect, chatwoot):
    server = connect()
    for _ in range(2):
        send_email(chatwoot, BILLING)
    messages = get_conversation(server)["messages"]
    first, second = (message["content"] for message in messages if message["role"] == "user")
    assert ("Order 4410" in first, second) == (True, BILLING)


def test_unanswerable_first_message_opens_the_conversation(connect, chatwoot, bots):
    server = connect()
    send_email(chatwoot, "Sent from the contact form", auto_reply=True)
    chatwoot.create_message(2, None)
    wait_for_outbox(server)
    assert (chatwoot.status[1], chatwoot.status[2], bots.requests) == ("open", "open", {})


@pytest.mark.parametrize("may_show", [True, False])
def test_agent_reply_while_pending_silences_the_bots(connect, chatwoot, may_show):
    chatwoot.bots_may_show = may_show
    server = connect()
    chatwoot.create_message(1, SHIPPING)
    wait_for_outbox(server)
    chatwoot.create_message(1, "What is the order number?", AGENT)
    chatwoot.create_message(1, SHIPPING)
    assert get_conversation(server)["status"] == "accepted"
    assert (chatwoot.get_sent_texts(1), chatwoot.status[1]) == (
        ["shipping here", "What is the order number?"],
        "open",
    )
    chatwoot.set_status(1, "pending")
    chatwoot.create_message(1, SHIPPING)
    assert get_conversation(server)["status"] == "bot"
    assert chatwoot.get_sent_texts(1)[2:] == ["shipping here"]


def test_agent_reply_during_a_bot_call_withholds_the_bot_reply(connect, chatwoot, bots):
    bots.script["billing"] = bots.build_blocking_script([{"text": "late"}])
    server = connect()
    chatwoot.create_message(1, BILLING)
    wait_until(lambda: bots.requests["billing"])
    chatwoot.create_message(1, "Refunded.", AGENT)
    bots.released.set()
    wait_for_outbox(server)
    assert chatwoot.get_sent_texts(1) == ["Refunded."]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"sender": None, "content_attributes": {"external_echo": True}}, "accepted"),
        ({"sender": AGENT, "additional_attributes": {"campaign_id": 1}}, "queued"),
        ({"sender": AGENT, "content_attributes": {"automation_rule_id": 1}}, "queued"),
    ],
)
def test_phone_reply_accepts_the_handoff_but_automation_does_not(connect, chatwoot, fields, expected):
    server = connect()
    chatwoot.create_message(1, PERSON)
    wait_for_outbox(server)
    chatwoot.create_message(1, "Hello", **fields)
    assert get_conversation(server)["status"] == expected


def test_late_delivery_failure_is_listed_once_and_hands_off(connect, chatwoot, database):
    server = connect(database=database)
    chatwoot.create_message(1, SHIPPING)
    wait_for_outbox(server)
    reply = chatwoot.messages[1][-1]
    for _ in range(2):
        chatwoot.reject_message(1, reply, "131026: +44 7700 900123 is unreachable")
    conversation = get_conversation(server)
    assert "undelivered" in conversation["handoffs"][0]["reasons"]
    assert (conversation["messages"][1]["extra"]["withheld"], chatwoot.status[1]) == ("shipping here", "open")
    [failed] = server.get("/v1/deliveries/failed")
    assert failed["error"].endswith("131026: [redacted] is unreachable")


def test_card_number_reaches_the_bot_but_not_the_database(connect, chatwoot, bots, sqlite):
    server = connect(burst_seconds=0.5)
    for text in (f"{BILLING} with card 4111 1111 1111 1111", BILLING):
        chatwoot.create_message(1, text)
    wait_for_outbox(server)
    assert "4111 1111 1111 1111" in bots.requests["billing"][0].body["message"]
    files = Path(sqlite.removeprefix("sqlite:///")).parent.glob("*.db*")
    assert not any(b"4111 1111" in path.read_bytes() for path in files)
