import time

import pytest

from tests.service.helpers import BILLING, KEY
from turnout.errors import ConfigError
from turnout.service.auth.sessions import PASSWORD_VARIABLE, SESSION_LIFETIME_SECONDS, SessionManager
from turnout.service.console.pages.sign_in import build_sign_in_link

CHAT = "/playground/playground-0123456789"
PAGES = ["", "/conversations/c", "/desk", "/review", "/overview", "/playground", CHAT]
FORMS = [
    "/desk/1/accept",
    "/desk/1/reply",
    "/desk/1/close",
    "/desk/1/transfer",
    "/desk/availability",
    "/review",
]
FORMS += [f"{CHAT}/say"]


def is_signed_in(client):
    return client.get("/console").url.path == "/console"


def test_pages_require_a_session_and_forms_a_csrf_token(serve, open_client):
    server = serve()
    server.hand_off("c")
    anonymous, agent, other = open_client(server, None), open_client(server), open_client(server, "Agent B")
    for path in PAGES:
        assert anonymous.get(f"/console{path}").url.path == "/console/sign-in"
        policy = agent.get(f"/console{path}").headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    for path in FORMS:
        anonymous.submit(path, 401)
    for path in [*FORMS, "/sign-out"]:
        agent.submit(path, 403, csrf="")
        agent.submit(path, 403, csrf=other.csrf)
    agent.headers["sec-fetch-site"] = "cross-site"
    agent.submit("/desk/1/accept", 403)
    assert server.get("/v1/handoffs/1")["status"] == "queued"
    assert agent.get("/v1/teams").status_code == 401


def test_sign_in_redirects_only_to_console_urls(serve, open_client):
    server = serve()
    server.post_user_message("a%3Fb", BILLING)
    client = open_client(server, None)
    client.follow_redirects = False
    for invalid in ("", "wrong", "ключ"):
        assert client.sign_in(password=invalid).status_code == 401
    assert client.sign_in(name="  ").status_code == 422
    assert not client.cookies
    next_url = client.get("/console/conversations/a%3Fb?end=1").next_request.url.params["next"]
    response = client.sign_in(password=f" {KEY}\n", next=next_url)
    assert response.headers["location"] == "/console/conversations/a%3Fb?end=1"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert KEY not in response.headers["set-cookie"]
    for external_url in ("https://example.invalid/console/", "//example.invalid", "/consoles"):
        assert client.sign_in(next=external_url).headers["location"] == "/console"
    client.headers["origin"] = "https://desk.example.invalid"
    assert "Secure" in client.sign_in().headers["set-cookie"]


def test_session_ends_on_sign_out_and_on_expiry(server, open_client, monkeypatch):
    agent, copy, other = open_client(server), open_client(server, None), open_client(server, "Agent B")
    copy.cookies.update(agent.cookies)
    assert is_signed_in(copy)
    agent.submit("/sign-out")
    assert [is_signed_in(item) for item in (agent, copy, other)] == [False, False, True]
    later = int(time.time()) + SESSION_LIFETIME_SECONDS + 1
    monkeypatch.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: later)
    assert not is_signed_in(other)


def test_sign_in_link_requires_a_valid_ticket(serve, open_client):
    client = open_client(serve(), None)
    for invalid in (
        build_sign_in_link("another key", "Guest"),
        build_sign_in_link(KEY, "Guest")[:-9],
        "/console/enter",
    ):
        assert client.get(invalid).status_code == 401
    assert "Guest" in client.get(build_sign_in_link(KEY, "Guest")).text


def test_the_password_opens_the_console_and_not_the_api(serve, open_client, monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, "short")
    with pytest.raises(ConfigError, match="at least 16 characters; found 5"):
        SessionManager(KEY)
    monkeypatch.setenv(PASSWORD_VARIABLE, password := "sixteen letters or more")
    client = open_client(serve(), None)
    client.sign_in(password=password)
    assert is_signed_in(client)
    assert client.get("/v1/teams", headers={"Authorization": f"Bearer {password}"}).status_code == 401
