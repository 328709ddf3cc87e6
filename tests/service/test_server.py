"""`turnout serve` as a process."""

import asyncio
import json
import logging
import socket
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.service.helpers import BILLING, KEY, PERSON, ProcessServer, wait_until
from turnout.errors import ConfigError
from turnout.service.auth.api_key import load_api_key
from turnout.service.observability.json_logging import JsonFormatter
from turnout.service.server import serve
from turnout.service.store import Store
from turnout.service.web.middleware import RequestMiddleware


def test_first_start_is_private_logs_no_text_and_stops_gracefully(servers, model_directory, tmp_path):
    servers.append(server := ProcessServer([model_directory, "--verbose"], tmp_path, {"TURNOUT_API_KEY": ""}))
    for name in ("turnout.key", "turnout.db"):
        assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o600
    key = (tmp_path / "turnout.key").read_text().strip()
    server.post_user_message("c", BILLING, expect=401)
    server.client.headers["Authorization"] = f"Bearer {key}"
    server.post_user_message("c", "a private matter")
    server.post_user_message("c", "a private matter", role="a private role", expect=422)

    body = json.dumps({"role": "user", "content": BILLING}).encode()
    head = f"POST /v1/conversations/c/messages HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {key}\r\n"
    head += f"Content-Type: application/json\r\nExpect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(head.encode())
        assert b"100 Continue" in connection.recv(1000)
        server.process.terminate()
        wait_until(lambda: "Waiting for connections" in server.log.read_text())
        connection.sendall(body)
        assert b"200 OK" in connection.recv(1000)
    server.process.wait(60)

    log = server.log.read_text()
    events = " ".join(json.loads(line)["event"] for line in log.splitlines())
    assert str(tmp_path / "turnout.key") in events and server.url in events and "shutdown complete" in events
    assert "private" not in log.replace(str(tmp_path), "") and key not in log


def test_metrics_add_up_over_workers_and_workers_stop_with_their_parent(spawn):
    server = spawn("policy: {default_team: desk}", workers=2, options=["--verbose"])
    server.client.headers["Connection"] = "close"
    server.post_user_message("unhappy", PERSON)
    sent_count = 1

    def have_both_workers_responded():
        nonlocal sent_count
        with ThreadPoolExecutor(8) as pool:
            sent_count += len(
                list(
                    pool.map(
                        lambda number: server.post_user_message(f"c{sent_count + number}", BILLING), range(8)
                    )
                )
            )
        entries = map(json.loads, server.log.read_text().split("\n")[:-1])
        return len({entry["process"] for entry in entries if entry.get("method") == "POST"}) == 2

    wait_until(have_both_workers_responded)
    families = text_string_to_metric_families(server.client.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples]

    def sum_samples(name, **labels):
        return sum(
            sample.value
            for sample in samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )

    assert sum_samples("turnout_decisions_total", route="billing", action="route") == sent_count - 1
    assert (
        sum_samples("turnout_decisions_total", action="handoff")
        == sum_samples("turnout_queue_length", team="desk")
        == 1
    )
    assert sum_samples("turnout_request_seconds_count", path="/v1/conversations/{id}/messages") == sent_count

    server.process.kill()

    def is_port_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    wait_until(is_port_free)


def test_unknown_route_in_config_fails_start_up(spawn):
    with pytest.raises(AssertionError, match="names the route 'biling'"):
        spawn("routes: {biling: {always_human: true}}")


def test_api_key_persists_and_cannot_be_empty(tmp_path, monkeypatch):
    monkeypatch.delenv("TURNOUT_API_KEY", raising=False)
    file = tmp_path / "turnout.key"
    assert load_api_key(file) == load_api_key(file) and list(tmp_path.iterdir()) == [file]
    file.write_text("\n")
    with pytest.raises(ConfigError, match="must hold the API key"):
        load_api_key(file)
    monkeypatch.setenv("TURNOUT_API_KEY", f"{KEY}\n")
    assert load_api_key(file) == KEY


def test_log_omits_exception_text():
    error = ValueError("what the customer wrote")
    line = JsonFormatter().format(
        logging.makeLogRecord({"msg": "failed", "exc_info": (ValueError, error, None)})
    )
    assert json.loads(line)["error"] == "ValueError" and "customer" not in line


def test_log_redacts_a_card_number_that_a_library_quotes():
    record = logging.makeLogRecord(
        {"msg": "bad %s", "args": "4111111111111111", "cause": "4111 1111 1111 1111"}
    )
    entry = json.loads(JsonFormatter().format(record))
    assert (entry["event"], entry["cause"]) == ("bad [card ending 1111]", "[card ending 1111]")


def test_old_sqlite_fails_start_up(sqlite, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    with pytest.raises(ConfigError, match=r"needs SQLite 3\.35"):
        Store(sqlite)


def test_shutdown_timeout_exceeds_the_bot_timeouts(model_directory, sqlite, config_file, monkeypatch):
    options = {}
    monkeypatch.setenv("TURNOUT_API_KEY", KEY)
    monkeypatch.setattr("logging.config.dictConfig", lambda _: None)
    monkeypatch.setattr("turnout.service.server._freeze_gc", lambda app: app)
    monkeypatch.setattr("uvicorn.run", lambda _, **given: options.update(given))
    bot = {"kind": "openai", "url": "http://127.0.0.1:1", "timeout_seconds": 45}
    config = {"routes": {"billing": {"bot": bot}}, "policy": {"default_team": "desk"}}
    serve(model_directory, config_file(json.dumps(config)), sqlite)
    assert options["timeout_graceful_shutdown"] > 45


def test_request_cancelled_at_shutdown_gets_a_503():
    async def raise_cancelled_error(*_):
        raise asyncio.CancelledError

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        sent.append(message)

    sent, middleware = [], RequestMiddleware(raise_cancelled_error, KEY, ["/healthz"], 1)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(middleware({"type": "http", "path": "/healthz", "headers": []}, receive, send))
    assert sent[0]["status"] == 503 and b"restarting" in sent[1]["body"]
