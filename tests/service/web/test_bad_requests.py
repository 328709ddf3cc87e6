import json

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings

from tests.service.helpers import BILLING, KEY, PERSON, wait_until
from turnout.conversation import MAX_MESSAGE_CHARS
from turnout.service.app import PUBLIC_PATHS
from turnout.service.validation import MAX_BODY_BYTES, MAX_ID_CHARS

MESSAGES = "/v1/conversations/c/messages"
JSON = {"Content-Type": "application/json"}
VALID = {
    f"POST {MESSAGES}": {
        "role": "user",
        "content": "hi",
        "id": "x",
        "intent": "x",
        "extra": {},
        "force": None,
    },
    "POST /v1/route": {"messages": [{"role": "user", "content": "hi"}], "allowed": None},
    "POST /v1/conversations/c/feedback": {
        "rating": 3,
        "scale": [1, 5],
        "route": "billing",
        "message_id": "m",
    },
    "POST /v1/conversations/c/handoff": {"team": "billing", "reason": "asked"},
    "PUT /v1/conversations/c/hold": {"route": "billing"},
    "POST /v1/handoffs/1/accept": {"agent": "ann"},
    "POST /v1/handoffs/1/reply": {"content": "hi", "id": "r"},
    "PATCH /v1/teams/billing": {"available": True, "capacity": 5},
    "PATCH /v1/controls": {"automatic_share": 1},
}
EDGE_CASE_VALUES = [
    *map(
        json.dumps, ["a\0b", "\ud83d", {"\ud83d\0": ["\udc00"]}, [{"text": "\ud83d\0"}], ["\ud83d"], 10**400]
    ),
    json.dumps([{"role": "user", "content": "\ud83d\0"}]),
    "NaN",
    '{"a": 1e999}',
    '{"a":' + "[" * 300 + "]" * 300 + "}",
]


def test_generated_requests_never_give_a_500(server):
    server.hand_off("0")
    schema = schemathesis.openapi.from_dict(server.get("/openapi.json"))
    for operation in (result.ok() for result in schema.get_all_operations()):
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

        @settings(
            max_examples=12,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(modes[0] | modes[1])
        def check_case(case):
            response = case.call(base_url=server.url, headers={"Authorization": f"Bearer {KEY}"})
            assert response.status_code < 500, case.as_curl_command()

        check_case()


def test_edge_case_values_in_any_field_never_give_a_500(server):
    server.post_user_message("c", PERSON, id="m")
    for call, valid in VALID.items():
        for field in [*valid, "\ud83d"]:
            for number, value in enumerate(EDGE_CASE_VALUES):
                fresh = {"id": f"{field!a} {number}"} if "id" in valid else {}
                body = json.dumps(valid | fresh | {field: "HERE"}).replace('"HERE"', value)
                response = server.client.request(*call.split(), content=body, headers=JSON)
                assert response.status_code < 500, (call, body)
        assert server.client.request(*call.split(), json=valid).is_success
    assert server.get("/v1/conversations/c")["messages"]
    for path in ["conversations/a%00b", "conversations/%ED%A0%BD", "handoffs?team=%00", f"handoffs/{10**30}"]:
        assert server.client.get(f"/v1/{path}").status_code < 500


def test_nul_and_lone_surrogate_are_replaced(server):
    body = json.dumps({"id": "m", "role": "user", "content": "a\0b \ud83d"})
    first, again = (server.client.post(MESSAGES, content=body, headers=JSON) for _ in range(2))
    assert first.is_success and first.json() == again.json()
    assert server.get("/v1/conversations/c")["messages"][0]["content"] == "a\ufffdb \ufffd"


def test_size_limits_are_enforced(serve):
    server = serve()
    largest_body = json.dumps({"id": "i" * MAX_ID_CHARS, "role": "user", "content": "🙂" * MAX_MESSAGE_CHARS})
    path = f"/v1/conversations/{'c' * MAX_ID_CHARS}/messages"
    assert server.client.post(path, content=largest_body, headers=JSON).is_success
    assert (
        "100,000"
        in server.post_user_message("c", "x" * (MAX_MESSAGE_CHARS + 1), expect=422)["error"]["message"]
    )
    server.post_user_message("c", "hi", id="i" * (MAX_ID_CHARS + 1), expect=422)
    server.post_user_message("c" * (MAX_ID_CHARS + 1), "hi", expect=422)
    assert "'/'" in server.post_user_message("a%2Fb", "hi", expect=404)["error"]["message"]
    too_large = b" " * (MAX_BODY_BYTES + 1)
    for content in (too_large, iter([too_large])):
        assert server.client.post(MESSAGES, content=content, headers=JSON).status_code == 413
    server.call("GET", "/v1/conversations/c", 404)


@pytest.mark.parametrize(
    ("content", "headers", "hint"),
    [
        (b'{"role": "user", "content": "hi"}', {"Content-Type": "text/plain"}, "application/json"),
        (b'{"role": "user",', JSON, "not JSON"),
        (b'{"role": "customer", "content": "hi"}', JSON, "'user'"),
        (b'{"role": "user", "text": "hi"}', JSON, "content"),
        (b'"\xff"', JSON, "body"),
        (b"[" * 100_000, JSON, "body"),
    ],
    ids=range(6),
)
def test_a_malformed_body_is_explained(serve, content, headers, hint):
    response = serve().client.post(MESSAGES, content=content, headers=headers)
    assert response.is_client_error and hint in response.json()["error"]["message"]


def test_every_endpoint_except_health_check_requires_api_key(serve):
    server = serve()
    server.post_user_message("c", BILLING)
    paths = server.get("/openapi.json")["paths"]
    for wrong in ["", "Bearer", "Bearer wrong", KEY, "Bearer é".encode()]:
        for path in paths.keys() - {"/healthz"}:
            if not path.startswith(PUBLIC_PATHS):
                for method in paths[path]:
                    response = server.client.request(method, path, headers={"Authorization": wrong})
                    assert response.status_code == 401
    del server.client.headers["Authorization"]
    assert server.get("/healthz") == {"status": "ok"}
    assert server.client.get("/", follow_redirects=True).url.path.startswith("/console")
    assert "swagger" in server.client.get("/docs").text


@pytest.mark.parametrize("path", [MESSAGES, "/v1/route"])
def test_internal_error_returns_500_with_error_body(serve, monkeypatch, caplog, path):
    server = serve()
    monkeypatch.setattr(server.container.models.router, "start", None)
    message = {"role": "user", "content": "hi"}
    assert server.post(path, 500, **message, messages=[message])["error"]["type"] == "server_error"
    wait_until(lambda: "request failed" in caplog.messages)


def test_reserved_message_id_prefix_is_rejected(server):
    response = server.post(
        MESSAGES, 422, id="turnout-reply-0", role="assistant", content="hi", extra={"buttons": 1}
    )
    assert "reserved for the gateway" in response["error"]["message"]
