import asyncio
import itertools

import aiohttp
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.connectors.servers import (
    ErrorResponse,
    build_chunk,
    build_completion,
    build_tool_call,
    encode_event,
)
from turnout.config import Config
from turnout.config.bots import BotConfig
from turnout.connectors.bot import MAX_RESPONSE_BYTES, BotRequest
from turnout.connectors.bot_errors import BotError
from turnout.errors import ConfigError
from turnout.policy.decision import Decision
from turnout.service.bots.client import CONNECTORS

MESSAGES = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": "Hello"}]},
    {"role": "assistant", "content": "Hi"},
    {"role": "user", "content": "Refund?"},
]
TEXT_HISTORY = [{"role": "user", "content": "Hello"}, *MESSAGES[2:]]
DECISION = Decision("billing", 0.9, {"billing": 0.9}, 3.0, "route", None, {})


def call_connector(bot, messages=MESSAGES, **fields):
    async def send_request():
        async with aiohttp.ClientSession() as http:
            request = BotRequest(messages, "Refund?", DECISION, **fields)
            return await CONNECTORS[bot["kind"]](BotConfig(**bot)).send_request(http, request)

    return asyncio.run(send_request())


def test_webhook_request_and_response_format(bots):
    bots.script["b"] = {"text": "Sure?", "buttons": [{"title": 1}], "hold": True, "handoff": "tier2", "x": 0}
    response = call_connector(bots.build_config("b", "webhook"), conversation_id="c", message_id="m")
    assert (response.text, response.hold, response.handoff) == ("Sure?", True, "tier2")
    assert response.buttons == [{"title": "1", "payload": "1"}]
    assert bots.requests["b"][0].body == {
        "conversation_id": "c",
        "message_id": "m",
        "route": "billing",
        "text": "Refund?",
        "messages": TEXT_HISTORY,
        "decision": DECISION.to_dict(),
    }


def test_rasa_request_and_response_format(bots):
    bots.script["b"] = [
        {"recipient_id": "c", "text": "One"},
        {"image": "https://example.com/a.png"},
        {"text": "Sure?", "buttons": [{"title": "Yes", "payload": "/affirm"}]},
        {"custom": {"hold": True, "handoff": "false", "blocks": []}},
    ]
    response = call_connector(bots.build_config("b", "rasa"), conversation_id="c")
    assert response.text == "One\n\nhttps://example.com/a.png\n\nSure?"
    assert (response.buttons, response.hold, response.handoff) == (
        [{"title": "Yes", "payload": "/affirm"}],
        True,
        False,
    )
    metadata = {"route": "billing", "history": TEXT_HISTORY[:-1]}
    assert bots.requests["b"][0].body == {"sender": "c", "message": "Refund?", "metadata": metadata}


def test_stateless_requests_get_distinct_rasa_senders(bots):
    for _ in range(2):
        call_connector(bots.build_config("b", "rasa"))
    assert len({request.body["sender"] for request in bots.requests["b"]}) == 2


@pytest.mark.parametrize(
    ("kind", "configured_path", "expected_path"),
    [
        ("openai", "b/v1/", "/b/v1/chat/completions"),
        ("openai", "b/v1/chat/completions", "/b/v1/chat/completions"),
        ("openai", "b/v1?api-version=1", "/b/v1/chat/completions?api-version=1"),
        ("rasa", "b", "/b/webhooks/rest/webhook"),
        ("rasa", "b/webhooks/mine/webhook", "/b/webhooks/mine/webhook"),
    ],
)
def test_a_url_works_with_or_without_its_path(bots, kind, configured_path, expected_path):
    assert call_connector(bots.build_config(configured_path, kind)).text == "b here"
    assert bots.requests["b"][0].path == expected_path


def test_openai_request_uses_the_configured_model_and_instructions(bots):
    call_connector(
        bots.build_config("b", model="small", instructions="You do billing."),
        options={"model": "x", "seed": 3},
    )
    messages = [{"role": "system", "content": "You do billing.\n\nBe brief."}, *MESSAGES[1:]]
    assert bots.requests["b"][0].body == {"model": "small", "seed": 3, "messages": messages}


@pytest.mark.parametrize("stream", [False, True])
def test_handoff_tool_is_intercepted_unless_the_caller_defines_it(bots, stream):
    calls = [build_tool_call("transfer_to_human"), build_tool_call("look_up", "call_2")]
    bots.script["b"] = lambda body: build_completion(body, tool_calls=calls)
    chunks = []
    bot, on_chunk = bots.build_config("b", handoff_tool=True), chunks.append if stream else None
    response = call_connector(bot, options={"stream": stream}, on_chunk=on_chunk)
    assert (response.handoff, response.tool_calls) == (True, calls[1:])
    assert "transfer_to_human" not in str(chunks)
    tools = bots.requests["b"][0].body["tools"]
    response = call_connector(bot, options={"stream": stream, "tools": tools}, on_chunk=on_chunk)
    assert (response.handoff, response.tool_calls) == (False, calls)
    assert bots.requests["b"][1].body["tools"] == tools


@settings(derandomize=True, max_examples=20, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.text(min_size=1), min_size=1, max_size=5), st.integers(1, 200))
def test_stream_parsing_is_independent_of_packet_boundaries(bots, pieces, size):
    events = b": keep-alive\n\n" + b"".join(
        map(encode_event, [*(build_chunk(content=p) for p in pieces), "[DONE]"])
    )
    bots.script["b"] = lambda _: (events[start : start + size] for start in range(0, len(events), size))
    chunks = []
    assert call_connector(bots.build_config("b"), on_chunk=chunks.append).text == "".join(pieces)
    assert [chunk["choices"][0]["delta"]["content"] for chunk in chunks] == pieces


@pytest.mark.parametrize(
    ("kind", "answer", "cause"),
    [
        ("webhook", 302, "HTTP 302"),
        ("webhook", b"<html>", "not JSON"),
        ("webhook", {"text": ["secret"]}, "response.text: Input should be a valid string$"),
        ("webhook", lambda _: itertools.repeat(b" " * 2**20, MAX_RESPONSE_BYTES // 2**20 + 1), "exceeds"),
        ("rasa", {"text": "hi"}, "valid list"),
        (
            "rasa",
            ErrorResponse(500, {"reason": "ConversationError", "message": "secret"}),
            r"500 \(reason=Conv\w+\)$",
        ),
        (
            "openai",
            ErrorResponse(404, {"error": {"code": "model_not_found", "message": "secret"}}),
            r"404 \(code=model_not_found\)$",
        ),
        (
            "openai",
            ErrorResponse(400, {"type": "BadRequestError", "param": "tool_choice"}),
            "type=BadRequestError, param=tool_choice",
        ),
        (
            "openai",
            ErrorResponse(400, [{"error": {"status": "INVALID_ARGUMENT"}}]),
            "status=INVALID_ARGUMENT",
        ),
        (
            "openai",
            ErrorResponse(400, {"error": {"code": "4111111111111111", "type": "a secret"}}),
            "HTTP 400$",
        ),
        ("openai", {"error": {"code": 502}}, r"is an error \(code=502\)"),
        ("openai", {"choices": []}, "not a chat completion"),
        ("openai", {"error": {"message": "secret"}}, "is an error$"),
        ("openai", lambda _: iter([build_chunk(content="Ha")]), "without a finish_reason"),
        ("openai", lambda _: iter([build_chunk(content=7)]), "not a chat completion"),
    ],
)
def test_invalid_response_error_names_the_cause(bots, kind, answer, cause):
    bots.script["b"] = answer
    with pytest.raises(BotError, match=cause):
        call_connector(bots.build_config("b", kind), on_chunk=lambda _: None)


@pytest.mark.parametrize(
    ("bot", "expected_error"),
    [
        ("{kind: openai, url: 'http://me:hunter2@localhost/v1'}", "secrets come from the environment"),
        ("{kind: openai, url: 'http://localhost/v1', key_env: sk-hunter2}", "not the secret itself"),
        ("{kind: openai, url: 'http://localhost/v1', api_key: hunter2}", "unknown key"),
        ("{kind: rasa, url: 'http://localhost', model: x}", "only for the kind 'openai'"),
        ("{kind: rasa, url: 'localhost:5005'}", "'http' or 'https'"),
    ],
)
def test_invalid_bot_config_error_omits_secrets(tmp_path, bot, expected_error):
    (tmp_path / "turnout.yaml").write_text(f"routes: {{billing: {{bot: {bot}}}}}")
    with pytest.raises(ConfigError, match=expected_error) as caught:
        Config.load(tmp_path / "turnout.yaml")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("utterances", "expected"),
    [
        ([{"text": "Wait"}, {"custom": {"handoff": {"team": "support"}}}], ("Wait", "support")),
        ([{"text": "Wait", "custom": [{"handoff": {"priority": 1}}]}], ("Wait", True)),
        (
            [{"attachment": {"type": "video", "payload": {"src": "http://example.com/v"}}}],
            ("http://example.com/v", False),
        ),
    ],
)
def test_rasa_handoff_objects_and_attachment_objects_are_read(bots, utterances, expected):
    bots.script["b"] = utterances
    response = call_connector(bots.build_config("b", "rasa"))
    assert (response.text, response.handoff) == expected


@pytest.mark.parametrize("index_field", [{}, {"index": 0}, {"index": None}])
def test_streamed_tool_calls_without_distinct_indexes_stay_separate(bots, index_field):
    calls = [build_tool_call(name, f"id_{name}") for name in ("get_invoice", "transfer_to_human", "get_card")]
    fragments = []
    for call in calls:
        function = call["function"]
        fragments += (
            call | {"function": function | {"arguments": ""}},
            {"function": {"arguments": function["arguments"]}},
        )
    bots.script["b"] = lambda _: iter(
        [*(build_chunk(tool_calls=[item | index_field]) for item in fragments), "[DONE]"]
    )
    chunks = []
    response = call_connector(bots.build_config("b"), on_chunk=chunks.append)
    assert (response.tool_calls, response.handoff) == ([calls[0], calls[2]], True)
    assert [chunk["choices"][0]["delta"]["tool_calls"][0]["index"] for chunk in chunks] == [0, 0, 1, 1]


def test_openai_history_starts_with_the_user_and_alternates(bots):
    image = {"type": "image_url", "image_url": {"url": "data:,"}}
    turns = [
        ("assistant", "Welcome"),
        ("user", "a"),
        ("assistant", "b"),
        ("assistant", "c"),
        ("user", "d"),
        ("user", [image]),
    ]
    call_connector(bots.build_config("b"), [{"role": role, "content": content} for role, content in turns])
    messages = bots.requests["b"][0].body["messages"]
    assert [message["role"] for message in messages] == ["user", "assistant", "user", "assistant", "user"]
    assert [message["content"] for message in messages[3:]] == [
        "b\n\nc",
        [{"type": "text", "text": "d"}, image],
    ]


@pytest.mark.parametrize("first_delta", [{"content": "secret</think>"}, {"reasoning_content": "secret"}])
def test_reasoning_model_streams_only_its_answer(bots, first_delta):
    deltas = [{"content": "more "}] * ("content" in first_delta) + [
        first_delta,
        {"content": "a"},
        {"content": "b"},
    ]
    bots.script["b"] = lambda _: iter([*(build_chunk(**delta) for delta in deltas), "[DONE]"])
    chunks = []
    call_connector(bots.build_config("b", model="DeepSeek-R1"), on_chunk=chunks.append)
    assert [chunk["choices"][0]["delta"] for chunk in chunks] == [{"content": "a"}, {"content": "b"}]
