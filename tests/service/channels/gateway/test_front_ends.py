import json
import time

import pytest

from tests.service.channels.gateway.chat import TEXTS, build_messages, get_stored_texts, send_chat
from tests.service.helpers import BILLING, PERSON

TRANSCRIPT = f"<chat_history>\nUSER: {PERSON} right now\nASSISTANT: Hello\n</chat_history>"


@pytest.mark.parametrize("conversation", [None, "c"])
def test_background_tasks_are_answered_without_storage_or_bots(gateway, bots, conversation):
    server = gateway()
    for instruction, expected in [
        ("Make a title, as JSON.", {"title": "I want to talk to a"}),
        ("List tags.", {"tags": []}),
        ("Suggest follow-up questions.", {"follow_ups": []}),
    ]:
        for stream in (False, True):
            result = send_chat(server, f"### Task:\n{instruction}\n{TRANSCRIPT}", conversation, stream)
            assert (json.loads(result.text), result.headers["x-turnout-action"]) == (expected, "task")
    assert send_chat(server, PERSON, conversation, headers={"X-Task": "title_generation"}).action == "task"
    assert server.get("/v1/conversations") == server.get("/v1/handoffs") == []
    assert not bots.requests


def test_earlier_tasks_are_removed_from_the_history(gateway, bots):
    server, texts = gateway(), [BILLING, "Which invoice?", f"{BILLING} from May"]
    send_chat(server, build_messages(*texts[:2], f"Write a title.\n{TRANSCRIPT}", "Title", texts[2]), "c")
    assert bots.requests["billing"][0].body["messages"] == build_messages(*texts)
    assert get_stored_texts(server, "c")[:-1] == texts


def test_unfilled_header_templates_and_temporary_chats_are_stateless(gateway):
    server = gateway()
    for headers in [
        *({"X-Conversation-Id": value, "X-Task": value} for value in ("", "{{CHAT_ID}}", "null")),
        *({"X-OpenWebUI-Chat-Id": value} for value in ("", "local", "local:7", "temporary:7")),
    ]:
        assert send_chat(server, PERSON, headers=headers).text == TEXTS.not_queued
    headers = {"X-Conversation-Id": "", "X-Message-Id": "", "X-OpenWebUI-Chat-Id": "c"}
    assert send_chat(server, PERSON, headers=headers).text == TEXTS.handoff


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8"])
def test_non_ascii_ids_are_distinct_conversations(gateway, encoding):
    server, ids = gateway(), ["rené", "renè"]
    for conversation in ids:
        headers = [(b"X-Conversation-Id", conversation.encode(encoding))]
        server.client.post(
            "/v1/chat/completions", json={"messages": build_messages(BILLING)}, headers=headers
        )
    assert [get_stored_texts(server, conversation) for conversation in ids] == [[BILLING, "billing here"]] * 2


def test_large_picture_reaches_the_bot_in_every_turn(gateway, bots):
    picture = {"type": "image_url", "image_url": {"url": "data:image/jpeg;base64," + "A" * 8_000_000}}
    server, history = gateway(), build_messages([{"type": "text", "text": BILLING}, picture])
    for messages in (history, [*history, *build_messages("billing here", f"{BILLING} from May")]):
        assert send_chat(server, messages, "c").text == "billing here"
        assert bots.requests["billing"][-1].body["messages"] == messages


def test_pending_notice_follows_the_reply(gateway):
    server = gateway()
    send_chat(server, PERSON, "c")
    server.set_time(time.time() + 3600)
    result = send_chat(server, build_messages(PERSON, TEXTS.handoff, BILLING), "c", stream=True)
    assert (result.text, result.details["notice"]) == (f"billing here\n\n{TEXTS.timed_out}", TEXTS.timed_out)
