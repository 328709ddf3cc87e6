import time

import pytest

from tests.service.channels.chatwoot.helpers import get_conversation, wait_for_outbox
from tests.service.channels.chatwoot.mock_chatwoot import AGENT
from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.config.bots import GatewayTexts

TEXTS = GatewayTexts()
EMERGENCY = "Help, the charger caught fire and my son is burned and not breathing"
HOUR = 3600


@pytest.fixture(params=[True, False], ids=["status from API", "status from events"])
def queued_server(request, connect, chatwoot):
    """A service whose Chatwoot conversation 1 is queued for the team `finance`."""
    chatwoot.bots_may_show = request.param
    server = connect()
    for text in (BILLING, PERSON):
        chatwoot.create_message(1, text)
        wait_for_outbox(server)
    assert (chatwoot.status[1], chatwoot.team[1]) == ("open", 3)
    return server


def advance_until(server, seconds, field, expected):
    server.set_time(time.time() + seconds)
    wait_until(lambda: server.get("/v1/handoffs/1")[field] == expected)
    wait_for_outbox(server)


def test_withdrawal_returns_the_conversation_to_the_bots(queued_server, chatwoot):
    chatwoot.create_message(1, "Never mind, I don't need a human any more")
    chatwoot.create_message(1, SHIPPING)
    conversation = get_conversation(queued_server)
    assert [handoff["status"] for handoff in conversation["handoffs"]] == ["withdrawn"]
    assert (chatwoot.status[1], chatwoot.get_sent_texts(1)[-1]) == ("pending", "shipping here")
    assert "withdrew" in chatwoot.get_notes(1)[-1]


def test_bots_answer_after_the_timeout_until_an_agent_replies(queued_server, chatwoot):
    chatwoot.create_message(1, SHIPPING)
    wait_for_outbox(queued_server)
    assert len(chatwoot.get_sent_texts(1)) == 2
    advance_until(queued_server, HOUR, "queue_state", "timed_out")
    assert chatwoot.get_sent_texts(1)[-1].startswith(TEXTS.timed_out)
    chatwoot.create_message(1, SHIPPING)
    assert get_conversation(queued_server)["status"] == "queued"
    assert (chatwoot.status[1], chatwoot.get_sent_texts(1)[3:]) == ("open", ["shipping here"])
    chatwoot.create_message(1, "Hello", AGENT)
    chatwoot.create_message(1, SHIPPING)
    assert get_conversation(queued_server)["status"] == "accepted"
    assert chatwoot.get_sent_texts(1)[4:] == ["Hello"]


def test_expiry_tells_the_customer_and_restores_pending(queued_server, chatwoot):
    advance_until(queued_server, 100 * HOUR, "status", "expired")
    assert (chatwoot.status[1], chatwoot.get_sent_texts(1)[-1]) == ("pending", TEXTS.expired)
    chatwoot.create_message(1, SHIPPING)
    wait_for_outbox(queued_server)
    assert chatwoot.get_sent_texts(1)[-1] == "shipping here"


def test_expiry_leaves_a_conversation_whose_agent_awaits_the_customer(queued_server, chatwoot):
    chatwoot.create_message(1, "What is the order number?", AGENT)
    wait_for_outbox(queued_server)
    advance_until(queued_server, 100 * HOUR, "status", "expired")
    chatwoot.create_message(1, SHIPPING)
    assert get_conversation(queued_server)["status"] == "accepted"
    assert (chatwoot.status[1], chatwoot.get_sent_texts(1)[-1]) == ("open", "What is the order number?")


def test_transfer_assigns_the_team_and_posts_the_note_privately(queued_server, chatwoot):
    chatwoot.create_message(1, "Hello", AGENT)
    wait_for_outbox(queued_server)
    queued_server.post("/v1/handoffs/1/transfer", team="support", note="Needs a replacement")
    chatwoot.create_message(1, "OK")
    assert get_conversation(queued_server)["status"] == "queued"
    assert (chatwoot.status[1], chatwoot.team[1]) == ("open", 4)
    assert "Needs a replacement" in chatwoot.get_notes(1)[-1]
    assert chatwoot.get_sent_texts(1)[-1].startswith(TEXTS.transferred)


def test_emergency_is_urgent_in_new_and_queued_conversations(queued_server, chatwoot):
    for conversation in (1, 2):
        chatwoot.create_message(conversation, EMERGENCY)
        wait_for_outbox(queued_server)
        assert (chatwoot.status[conversation], chatwoot.priority[conversation]) == ("open", "urgent")
        assert chatwoot.get_notes(conversation)[-1].startswith("**EMERGENCY")
        assert chatwoot.get_sent_texts(conversation)[-1].startswith(TEXTS.emergency)


def test_recovered_bot_takes_the_conversation_back(connect, chatwoot, bots):
    bots.script["billing"] = 500
    server = connect()
    chatwoot.create_message(1, BILLING)
    wait_for_outbox(server)
    assert chatwoot.status[1] == "open"
    del bots.script["billing"]
    chatwoot.create_message(1, "I need a refund for that charge")
    assert get_conversation(server)["handoffs"][0]["status"] == "recovered"
    assert (chatwoot.status[1], chatwoot.get_sent_texts(1)[-1]) == ("pending", "billing here")


def test_only_inactive_bot_conversations_are_resolved(connect, chatwoot, database):
    server = connect(database=database)
    chatwoot.create_message(1, PERSON)
    for conversation in (2, 3):
        chatwoot.create_message(conversation, SHIPPING)
    wait_for_outbox(server)
    server.set_time(time.time() + HOUR / 2)
    chatwoot.create_message(3, BILLING)
    wait_for_outbox(server)
    server.set_time(time.time() + HOUR + 60)
    wait_until(lambda: chatwoot.status[2] == "resolved")
    wait_for_outbox(server)
    assert (chatwoot.status[1], chatwoot.status[3]) == ("open", "pending")
