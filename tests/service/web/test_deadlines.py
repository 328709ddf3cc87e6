import socket
import time
from contextlib import ExitStack, suppress
from functools import partial

import pytest
import uvicorn

from tests.service.helpers import KEY
from turnout.service.web import deadlines

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
POST = b"POST /v1/route HTTP/1.1\r\nHost: x\r\nContent-Length: 1000\r\n"
AUTHORIZED_POST = POST + f"Authorization: Bearer {KEY}\r\n\r\n".encode()


@pytest.fixture
def short_deadlines(monkeypatch):
    for name, seconds in [("HEADER_TIMEOUT", 0.5), ("BODY_TIMEOUT", 0.5), ("CHECK_INTERVAL", 0.05)]:
        monkeypatch.setattr(deadlines, f"{name}_SECONDS", seconds)
    config = partial(uvicorn.Config, http=deadlines.DeadlineProtocol, timeout_keep_alive=600)
    monkeypatch.setattr(uvicorn, "Config", config)


def open_connection(server, data=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(data)
    return connection


def wait_until_closed(connection):
    with suppress(ConnectionError):
        while connection.recv(65536):
            pass


def test_default_deadlines_are_under_30_seconds():
    timeout = max(deadlines.HEADER_TIMEOUT_SECONDS, deadlines.BODY_TIMEOUT_SECONDS)
    assert timeout + deadlines.CHECK_INTERVAL_SECONDS < 30


def test_silent_and_half_sent_connections_are_closed(short_deadlines, serve):
    server = serve()
    with ExitStack() as stack:
        requests = [b"", b"GET /hea", POST, POST + b"\r\n{", AUTHORIZED_POST + b"{", HEALTH + b"GET /"]
        connections = [stack.enter_context(open_connection(server, data)) for data in requests]
        reused = stack.enter_context(open_connection(server, HEALTH))
        assert b"200 OK" in reused.recv(1000)
        reused.sendall(b"\r\n")
        for connection in (*connections, reused):
            wait_until_closed(connection)


@pytest.mark.parametrize("start", [b"GET /", AUTHORIZED_POST])
def test_trickling_bytes_does_not_extend_the_deadline(short_deadlines, serve, start):
    with open_connection(serve(), start) as connection, pytest.raises(ConnectionError):
        for _ in range(500):
            connection.sendall(b"a")
            time.sleep(0.05)


def test_idle_connection_and_slow_response_stay_open(short_deadlines, serve, monkeypatch):
    server = serve()
    monkeypatch.setattr("turnout.service.store.database.load_settings", lambda _: time.sleep(1))
    with open_connection(server) as connection:
        for _ in range(2):
            connection.sendall(HEALTH)
            response = b""
            while not response.endswith(b"}"):
                response += connection.recv(1000) or pytest.fail("the connection was closed")
            time.sleep(0.7)


def test_serve_closes_a_connection_with_endless_headers(spawn):
    with open_connection(spawn(), b"GET / HTTP/1.1\r\n") as connection, pytest.raises(ConnectionError):
        for _ in range(2000):
            connection.sendall(b"X-Padding: %s\r\n" % (b"a" * 10_000))
