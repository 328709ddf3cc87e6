import json
import shutil

import openai
import pytest

from tests.connectors.servers import build_chunk, build_completion, build_tool_call
from tests.service.channels.gateway.chat import TEXTS, TOOLS, build_messages, get_stored_texts, send_chat
from tests.service.helpers import BILLING, KEY, PERSON, SHIPPING, wait_until
from turnout.errors import ConfigError
from turnout.service.observability.metrics import REGISTRY

TECHNICAL = "The app crashes when I log in"
with_and_without_streaming = pytest.mark.parametrize("stream", [False, True])


@with_and_without_streaming
def test_conversation_moves_between_bots_and_an_agent(gateway, bots, database, stream):
    server, history = gateway(database=database), []

    def send_next_message(text):
        history.append({"role": "user", "content": text})
        result = send_chat(server, history, "c", stream, stream_options={"include_usage": True})
        history.append({"role": "assistant", "content": result.text})
        assert result.headers["x-turnout-action"] == result.action
        return result

    first = send_next_message(BILLING)
    assert (first.text, first.headers["x-turnout-route"]) == ("billing here", "billing")
    assert first.completion.usage.total_tokens == 5
    assert send_next_message(SHIPPING).text == "shipping here"
    assert bots.requests["shipping"][0].body["messages"] == history[:3]
    handoff = send_next_message(PERSON)
    assert (handoff.action, handoff.text) == ("handoff", TEXTS.handoff)
    assert send_next_message(BILLING).text == TEXTS.wait
    path = f"/v1/handoffs/{handoff.headers['x-turnout-handoff-id']}"
    server.post(f"{path}/accept", agent="a")
    server.post(f"{path}/reply", content="Done")
    server.post(f"{path}/return")
    assert send_next_message(BILLING).text == "billing here"
    assert len(bots.requests["billing"]) == 2
    assert get_stored_texts(server, "c")[5:] == [TEXTS.handoff, BILLING, "Done", BILLING, "billing here"]


def test_stateless_request_stores_nothing_and_promises_no_agent(gateway, bots):
    server = gateway()
    assert send_chat(server, BILLING).text == send_chat(server, BILLING, stream=True).text == "billing here"
    for text in (PERSON, TECHNICAL):
        result = send_chat(server, text)
        assert (result.action, result.text, result.details["handoff_id"]) == (
            "handoff",
            TEXTS.not_queued,
            None,
        )
    bots.script["shipping"] = {"text": "Hm.", "handoff": True}
    assert send_chat(server, SHIPPING).text == f"Hm.\n\n{TEXTS.not_queued}"
    assert server.get("/v1/conversations") == server.get("/v1/handoffs") == []


def test_stateless_decisions_match_the_router_and_are_counted(gateway, router):
    server = gateway(policy={})
    messages = [{"role": "system", "content": ""}, *build_messages(SHIPPING, "Which order?", BILLING)]
    expected = router.route(messages)
    labels = {"route": expected.route, "action": expected.action}
    before = REGISTRY.get_sample_value("turnout_decisions_total", labels) or 0
    assert server.post("/v1/route", messages=messages) == expected.to_dict()
    assert send_chat(server, messages).details["scores"] == expected.scores
    assert REGISTRY.get_sample_value("turnout_decisions_total", labels) == before + 2


def test_models_endpoint_lists_turnout(gateway):
    assert [model.id for model in gateway().openai.models.list()] == ["turnout"]


def test_configured_texts_are_sent_without_a_bot_call(gateway, bots):
    texts = {"clarify": "Wie bitte?", "nobody_available": "Später."}
    policy, teams = {"clarify_below": 1, "default_team": "night"}, {"night": {"capacity": 0}}
    server = gateway(gateway={"texts": texts}, policy=policy, teams=teams)
    assert (
        send_chat(server, BILLING).text == send_chat(server, BILLING, "c", stream=True).text == "Wie bitte?"
    )
    assert send_chat(server, PERSON, "c").text == "Später."
    assert not bots.requests


def test_route_without_a_bot_hands_off(gateway):
    result = send_chat(gateway(), TECHNICAL, "c")
    assert (result.text, result.headers["x-turnout-team"]) == (TEXTS.handoff, "engineers")
    assert "no_bot" in result.headers["x-turnout-reasons"].split(",")


def test_shadow_mode_queues_no_handoff(gateway, bots):
    server = gateway(service={"shadow": True})
    send_chat(server, BILLING, "c")
    assert send_chat(server, f"{BILLING}. {PERSON}", "c").text == "billing here"
    bots.script["billing"] = 500
    assert send_chat(server, BILLING, "d").text == TEXTS.failed
    assert server.get("/v1/handoffs") == []


def test_shadow_mode_ignores_an_open_handoff(gateway):
    server = gateway()
    send_chat(server, PERSON, "c")
    server.call("PATCH", "/v1/controls", shadow=True)
    assert send_chat(server, BILLING, "c").text == "billing here"


def test_stateless_calls_obey_shadow_mode(gateway):
    server = gateway(service={"shadow": True})
    assert send_chat(server, f"{BILLING}. {PERSON}").text == "billing here"
    server.call("PATCH", "/v1/controls", shadow=False)
    assert send_chat(server, f"{BILLING}. {PERSON}").text == TEXTS.not_queued


@pytest.mark.parametrize(
    ("policy", "action"),
    [({"repeat_limit": 1}, "route"), ({"clarify_below": 1, "clarify_limit": 1}, "clarify")],
)
def test_stateless_calls_obey_automatic_share(gateway, policy, action):
    server = gateway(policy=policy)

    def collect_actions(*texts):
        messages = build_messages(*texts)
        return {send_chat(server, messages).action, server.post("/v1/route", messages=messages)["action"]}

    assert collect_actions(BILLING, "Pardon?", BILLING) == {"handoff"}
    server.call("PATCH", "/v1/controls", automatic_share=0)
    assert collect_actions(BILLING, "Pardon?", BILLING) == {action}
    assert collect_actions(PERSON) == {"handoff"}


def test_bot_receives_its_configured_key_and_no_caller_headers(gateway, bots, monkeypatch):
    bot = bots.build_config("billing", key_env="BILLING_KEY")
    with pytest.raises(ConfigError, match="BILLING_KEY"):
        gateway(bot)
    monkeypatch.setenv("BILLING_KEY", "its-own\n")
    server = gateway(bot)
    for text in (BILLING, SHIPPING):
        send_chat(server, text, headers={"Cookie": KEY, "api-key": KEY})
    assert bots.requests["billing"][0].headers["authorization"] == "Bearer its-own"
    assert "authorization" not in bots.requests["shipping"][0].headers
    assert KEY not in str(bots.requests)


@pytest.mark.parametrize("conversation", [None, "c"])
def test_chunks_are_forwarded_without_buffering(gateway, bots, conversation):
    def generate_stream(_):
        yield build_chunk(content="first")
        bots.released.wait()
        yield from (build_chunk(content=" last"), build_chunk("stop"), "[DONE]")

    bots.script["billing"], server = generate_stream, gateway()
    headers = {"X-Conversation-Id": conversation} if conversation else {}
    create = server.openai.chat.completions.create
    with create(model="x", messages=build_messages(BILLING), stream=True, extra_headers=headers) as chunks:
        assert next(chunks).choices[0].delta.content == "first"
    bots.released.set()
    if conversation:  # the turn is completed although the client disconnected
        wait_until(lambda: get_stored_texts(server, "c") == [BILLING, "first last"])


@with_and_without_streaming
def test_tool_loop_is_pinned_to_its_first_bot(gateway, bots, stream):
    def respond_with_tool_call(body):
        if body["messages"][-1]["role"] == "tool":
            return build_completion(body, content=f"got {body['messages'][-1]['tool_call_id']}")
        return build_completion(body, tool_calls=[build_tool_call("look_up")])

    server = gateway(bots.build_config("billing", fallback=bots.build_config("backup")))
    for conversation, first_fails in [(None, False), ("c", False), (None, True), ("d", True)]:
        bots.script = {
            "billing": 500 if first_fails else respond_with_tool_call,
            "backup": respond_with_tool_call,
        }
        result = send_chat(server, BILLING, conversation, stream, tools=TOOLS)
        (call,) = result.message.tool_calls
        assert (call.function.arguments, result.completion.choices[0].finish_reason) == (
            '{"order": 7}',
            "tool_calls",
        )
        assert first_fails or call.id == "call_1"
        del bots.script["billing" if first_fails else "backup"]
        tool_message = {"role": "tool", "tool_call_id": call.id, "content": f"{SHIPPING}. {PERSON}"}
        history = [*build_messages(BILLING), result.message.model_dump(exclude_none=True), tool_message]
        for _ in range(2):
            assert send_chat(server, history, conversation, stream, tools=TOOLS).text == "got call_1"
        assert conversation is None or get_stored_texts(server, conversation) == [BILLING, "", "got call_1"]


@with_and_without_streaming
def test_bot_directives_set_a_hold_or_a_handoff(gateway, bots, stream):
    directives = iter([{"hold": True}, {}, {"handoff": "engineers"}, {"handoff": "made up"}])
    bots.script["billing"] = lambda body: build_completion(body, content="Ok.", turnout=next(directives))
    server = gateway()
    routes = [send_chat(server, text, "c", stream).details["route"] for text in (BILLING, SHIPPING, SHIPPING)]
    assert routes == ["billing", "billing", "shipping"]
    for conversation, team in [("d", "engineers"), ("e", "finance")]:
        result = send_chat(server, BILLING, conversation, stream)
        assert (result.text, result.action, result.details["team"]) == (
            f"Ok.\n\n{TEXTS.handoff}",
            "handoff",
            team,
        )
        assert server.get(f"/v1/conversations/{conversation}")["status"] == "queued"


def test_hold_expires_and_tool_calls_require_a_gateway_client(gateway, bots):
    server = gateway(service={"automatic_share": 0})
    answer = server.container.turns.process_turn
    bots.script["billing"] = lambda body: build_completion(body, content="Number?", turnout={"hold": True})
    routes = [server.run(answer("c", text)).decision.route for text in [BILLING, *[SHIPPING] * 21]]
    assert routes == [*["billing"] * 21, "shipping"]
    bots.script["billing"] = lambda body: build_completion(body, tool_calls=[build_tool_call("look_up")])
    assert server.run(answer("d", BILLING)).text == TEXTS.handoff


def test_rasa_buttons_are_listed_and_sent_as_payloads(gateway, bots):
    # The model would send the second title to another bot.
    buttons = [{"title": "Refund", "payload": "/refund"}, {"title": SHIPPING, "payload": "/other"}]
    bots.script["billing"] = [{"text": "Which?", "buttons": buttons}]
    server = gateway(bots.build_config("billing", "rasa"))
    result = send_chat(server, BILLING, "c")
    assert (result.text, result.details["buttons"]) == (f"Which?\n\n1. Refund\n2. {SHIPPING}", buttons)
    for text in (SHIPPING, "1", " refund", "/other"):
        send_chat(server, text, "c")
    sent = [request.body["message"] for request in bots.requests["billing"]]
    assert sent == [BILLING, "/other", "/refund", "/refund", "/other"]


def test_saved_default_team_satisfies_bot_coverage(serve, bots, model_directory, tmp_path):
    manifest = shutil.copytree(model_directory, tmp_path / "model") / "turnout.json"
    saved = {"config": {"policy": {"default_team": "support"}}}
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | saved))
    routes = {"billing": {"bot": bots.build_config("billing"), "team": "finance"}}
    team_overrides = {"shipping": {"team": "finance"}, "technical": {"team": "finance"}}
    for serving_routes in (routes, routes | team_overrides):
        server = serve(json.dumps({"routes": serving_routes}), model=manifest.parent)
        assert [team["name"] for team in server.get("/v1/teams")] == ["finance", "support"]


def test_invalid_config_and_requests_report_the_cause(serve, gateway, bots):
    with pytest.raises(ConfigError, match="neither a bot nor a team: shipping, technical"):
        serve(json.dumps({"routes": {"billing": {"bot": bots.build_config("billing")}}}))
    error_body = serve().post("/v1/chat/completions", 422, messages=build_messages(BILLING))
    assert "No route has a bot" in error_body["error"]["message"]
    server = gateway()
    for messages, options, cause in [
        ([], {}, "no user message"),
        ([{"role": "robot"}], {}, r"messages\[0\]: Unknown role"),
        ([{"role": "assistant", "tool_calls": [1]}], {}, "list of objects"),
        (BILLING, {"n": 2}, "must be 1"),
        (BILLING, {"conversation": "a/b"}, "cannot contain"),
        (BILLING, {"conversation": "ren%E9"}, "percent-encoded UTF-8"),
        ([{"role": "user", "content": [{}] * 513}], {}, "at most 512"),
        (BILLING, {"tools": [{}] * 513}, "at most 512"),
        (BILLING, {"extra_body": dict.fromkeys(map(str, range(129)), 0)}, "at most 128"),
        ("x" * 100_001, {}, "Shorten it"),
    ]:
        with pytest.raises(openai.UnprocessableEntityError, match=cause):
            send_chat(server, messages, **options)
    assert not bots.requests


@with_and_without_streaming
def test_reasoning_is_neither_sent_nor_stored(gateway, bots, stream):
    server = gateway()
    # The reply without an opening tag is first seen unstreamed, after which streams are buffered.
    for name, content, is_stream in [
        ("a", "<think>secret</think>\n\nHello", stream),
        ("b", "secret</think>Hello", False),
        ("c", "secret</think>Hello", stream),
    ]:
        bots.script["billing"] = lambda body, content=content: build_completion(body, content=content)
        assert send_chat(server, BILLING, name, is_stream).text == "Hello"
        assert get_stored_texts(server, name) == [BILLING, "Hello"]
    message = {"content": "Hello", "reasoning_content": "secret"}
    chunks = [build_chunk(reasoning="secret"), build_chunk("stop", **message)]
    bots.script["billing"] = iter(chunks) if stream else {"choices": [{"message": message}]}
    assert "secret" not in send_chat(server, BILLING, stream=stream).completion.model_dump_json()


def test_signals_reach_the_client_and_webhook_bots(gateway, bots):
    signals = send_chat(gateway(), SHIPPING, "c").details["signals"]
    assert {"person", "frustration", "no_progress"} <= signals.keys()
    assert bots.requests["shipping"][0].body["decision"]["signals"] == signals
