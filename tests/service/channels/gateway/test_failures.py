import json
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import aiohttp
import openai
import pytest

from tests.connectors.servers import ErrorResponse, build_chunk, build_completion, build_tool_call
from tests.service.channels.gateway.chat import TEXTS, TOOLS, build_messages, get_stored_texts, send_chat
from tests.service.helpers import BILLING, SHIPPING, wait_until
from turnout.service.bots.client import MAX_ATTEMPTS


@pytest.mark.parametrize("stream", [False, True])
def test_failure_calls_the_fallback_and_then_hands_off(gateway, bots, stream):
    backup = bots.build_config("backup", "rasa")
    server = gateway(bots.build_config("billing", timeout_seconds=0.3, breaker_failures=99, fallback=backup))
    failures = [
        500,
        b"<html>",
        lambda body: build_completion(body, content=" \n"),
        lambda _: iter([build_chunk(reasoning_content="Hm"), {"error": {"message": "overloaded"}}]),
        bots.build_blocking_script(),
    ]
    for number, failure in enumerate(failures):
        bots.script["billing"] = failure
        result = send_chat(server, BILLING, f"c{number}", stream)
        assert (result.text.strip(), result.details["reasons"]["fallback"]) == ("backup here", 1)
    bots.script |= {"billing": 503, "backup": []}
    result = send_chat(server, BILLING, "c", stream)
    assert (result.text, result.headers["x-turnout-action"]) == (TEXTS.handoff, "handoff")
    assert "bot_failed" in server.get("/v1/handoffs")[0]["reasons"]
    assert send_chat(server, BILLING, None, stream).text == TEXTS.failed
    assert (
        'turnout_bot_calls_total{bot="1",outcome="failed",route="billing"}'
        in server.client.get("/metrics").text
    )


def test_truncated_stream_ends_in_a_handoff(gateway, bots):
    server = gateway(bots.build_config("billing", fallback=bots.build_config("backup")))
    bots.script["billing"] = lambda _: iter([build_chunk(content="Your refund")])
    result = send_chat(server, BILLING, "c", stream=True)
    assert (result.text, result.action) == (f"Your refund\n\n{TEXTS.handoff}", "handoff")
    assert get_stored_texts(server, "c") == [BILLING, result.text]
    bots.script["billing"] = lambda _: iter(
        [build_chunk(tool_calls=[build_tool_call("look_up") | {"index": 0}])]
    )
    with pytest.raises(openai.APIError, match="middle of a tool call"):
        send_chat(server, BILLING, stream=True, tools=TOOLS)
    assert not bots.requests["backup"]


def test_stream_timeout_applies_to_each_chunk(gateway, bots):
    def generate_slow_stream(_):
        for letter in "abcdef":
            yield build_chunk(content=letter)
            bots.released.wait(0.25)
        while not bots.released.wait(0.05):
            yield b": keep-alive\n\n"

    bots.script["billing"] = generate_slow_stream
    result = send_chat(gateway(bots.build_config("billing", timeout_seconds=1.2)), BILLING, stream=True)
    assert result.text == f"abcdef\n\n{TEXTS.failed}"


@pytest.mark.parametrize("stream", [False, True])
def test_malformed_values_never_cause_a_500(gateway, bots, stream):
    server = gateway(bots.build_config("billing", breaker_failures=999))
    for number, value in enumerate([None, 7, "", "\0\ud83d", [None], {"a": []}, [{"text": 1}]]):
        keys = ("content", "tool_calls", "tool_call_id", "intent")
        malformed_histories = [[{"role": "assistant", key: value}, *build_messages(SHIPPING)] for key in keys]
        reply = {"content": value, "tool_calls": value}
        answer = {"choices": [{"message": reply, "delta": reply, "finish_reason": value}]}
        bots.script["billing"] = (lambda _, a=answer: iter([json.dumps(a), "[DONE]"])) if stream else answer
        bots.script["shipping"] = {"text": "Ok", "handoff": value}
        for index, messages in enumerate([*malformed_histories, build_messages(BILLING)]):
            headers = {"Content-Type": "application/json"}
            headers |= {"X-Conversation-Id": f"{number}-{index}"} if (index + stream) % 2 else {}
            body = json.dumps({"messages": messages, "stream": stream})
            assert server.client.post("/v1/chat/completions", content=body, headers=headers).status_code < 500


def test_blocked_bot_does_not_delay_other_routes(gateway, bots):
    bots.script["billing"] = lambda body: bots.released.wait() and build_completion(body, content="at last")
    server = gateway(bots.build_config("billing", concurrency=3, timeout_seconds=600))
    with ThreadPoolExecutor(20) as pool:
        futures = [pool.submit(send_chat, server, BILLING, f"c{number}") for number in range(20)]
        wait_until(lambda: len(server.get("/v1/conversations")) == 20 and len(bots.requests["billing"]) >= 3)
        assert (
            send_chat(server, SHIPPING).text == send_chat(server, SHIPPING, "other").text == "shipping here"
        )
        assert len(bots.requests["billing"]) == 3
        assert not any(future.done() for future in futures)
        bots.released.set()
        assert {future.result().text for future in futures} == {"at last"}


def test_server_errors_open_the_breaker_and_request_errors_do_not(gateway, bots):
    server = gateway(bots.build_config("billing", breaker_failures=2, fallback=bots.build_config("backup")))
    for status, calls in [(400, 4), (500, 4 + 2 * MAX_ATTEMPTS)]:
        bots.script["billing"] = status
        assert {send_chat(server, BILLING).text for _ in range(4)} == {"backup here"}
        assert len(bots.requests["billing"]) == calls


def test_recovered_bot_without_fallback_answers_the_next_message(gateway, bots):
    server = gateway(bots.build_config("billing", "webhook", breaker_failures=2))
    bots.script["billing"] = 500
    assert {send_chat(server, BILLING).text for _ in range(3)} == {TEXTS.failed}
    del bots.script["billing"]
    assert send_chat(server, BILLING, "c").text == "billing here"


@pytest.mark.parametrize(
    ("kind", "options", "retried_statuses"),
    [
        ("openai", {}, [408, 429, 500, 502, 503, 504]),
        ("openai", {"idempotent": False}, [408, 429, 503]),
        ("rasa", {}, [408, 429, 503]),
        ("webhook", {}, [408, 429, 503]),
        ("webhook", {"idempotent": True}, [408, 429, 500, 502, 503, 504]),
    ],
)
def test_status_is_retried_only_if_the_bot_cannot_act_twice(gateway, bots, kind, options, retried_statuses):
    server = gateway(bots.build_config("billing", kind, breaker_failures=99, **options))
    for status in (400, 401, 408, 429, 500, 502, 503, 504):
        error = ErrorResponse(status, headers=[("retry-after-ms", "1")])
        bots.script["billing"] = lambda _, error=error: bots.script.pop("billing") and error
        expected = "billing here" if status in retried_statuses else TEXTS.failed
        assert send_chat(server, BILLING, stream=status % 2 == 1).text == expected, status


def test_retry_after_is_honoured_only_within_the_deadline(gateway, bots, caplog):
    server = gateway()
    bots.script["billing"] = lambda _: (
        bots.script.pop("billing") and ErrorResponse(429, headers=[("Retry-After", "2")])
    )
    started = time.monotonic()
    assert send_chat(server, BILLING).text == "billing here"
    assert time.monotonic() - started >= 2
    for retry_after in ("3600", formatdate(time.time() + 3600, usegmt=True)):
        bots.requests.clear()
        bots.script["billing"] = ErrorResponse(
            429, {"error": {"code": "quota"}}, [("Retry-After", retry_after)]
        )
        assert send_chat(server, BILLING).text == TEXTS.failed
        assert len(bots.requests["billing"]) == 1
    assert "HTTP 429 (code=quota)" in [getattr(record, "cause", None) for record in caplog.records]
    assert BILLING not in str([vars(record) for record in caplog.records if record.name == "stamina"])


@pytest.mark.parametrize(
    ("error", "expected"),
    [(aiohttp.ConnectionTimeoutError, "billing here"), (aiohttp.ServerDisconnectedError, TEXTS.failed)],
)
def test_connection_error_is_retried_only_before_the_request_is_sent(
    gateway, bots, monkeypatch, error, expected
):
    def raise_once(*_, **__):
        monkeypatch.undo()
        raise error()

    server = gateway(bots.build_config("billing", "webhook"))
    monkeypatch.setattr(aiohttp.ClientSession, "post", raise_once)
    assert send_chat(server, BILLING).text == expected


def test_paused_rasa_tracker_is_resumed_only_after_a_handoff(gateway, bots):
    responses = iter([[{"text": "Wait", "custom": {"handoff": True}}], [], [], [{"text": "Back"}], []])
    bots.script["billing"] = lambda _: next(responses)
    server = gateway(bots.build_config("billing", "rasa"))
    path = f"/v1/handoffs/{send_chat(server, BILLING, 'c').details['handoff_id']}"
    server.post(f"{path}/accept", agent="a")
    server.post(f"{path}/return")
    assert send_chat(server, BILLING, "c", headers={"X-Message-Id": "2"}).text == "Back"
    assert "bot_failed" in send_chat(server, BILLING, "c", headers={"X-Message-Id": "3"}).details["reasons"]
    webhook, events = "/billing/webhooks/rest/webhook", "/billing/conversations/c/tracker/events"
    assert [request.path for request in bots.requests["billing"]] == [
        webhook,
        webhook,
        events,
        webhook,
        webhook,
    ]
