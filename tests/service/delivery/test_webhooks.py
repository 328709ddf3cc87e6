import json
import time

import pytest
from sqlalchemy import select
from standardwebhooks import Webhook

from tests.service.helpers import BILLING, PERSON, wait_until
from tests.service.receiver import SECRET
from turnout.errors import ConfigError
from turnout.service.delivery.event_body import MAX_BODY_BYTES
from turnout.service.store.outbox import list_deliveries_with_errors
from turnout.service.store.schema import outbox


def test_events_arrive_signed_and_in_order_after_an_outage(serve, database, receiver):
    receiver.status = 503
    server, _ = (serve(receiver.build_config(), database) for _ in range(2))
    server.post_user_message("c", BILLING)
    handoff = server.hand_off("c")
    server.post(f"{handoff}/accept", agent="ann")
    server.post_user_message("c", "hello?")
    server.post(f"{handoff}/reply", content="Ann here")
    server.post(f"{handoff}/resolve")
    wait_until(lambda: len(receiver.requests) > 1)
    receiver.status = 200
    wait_until(lambda: len(receiver.get_events()) == 5)

    queued, _, _, replied, _ = events = receiver.get_events()
    kinds = ["queued", "accepted", "message", "replied", "resolved"]
    assert [event["type"] for event in events] == [f"handoff.{kind}" for kind in kinds]
    assert "asked_for_person" in queued["data"]["handoff"]["reasons"]
    assert [message["content"] for message in queued["data"]["messages"][:2]] == [BILLING, PERSON]
    assert replied["data"]["message"]["content"] == "Ann here"
    assert receiver.requests[0][0]["webhook-id"] == queued["id"]
    for headers, body, _ in receiver.requests:
        Webhook(SECRET).verify(body, dict(headers))


def test_abandoned_delivery_is_listed_and_can_be_retried(serve, database, receiver):
    receiver.status = 500
    server = serve(receiver.build_config(attempts=3), database)
    server.hand_off("c")
    [failed] = wait_until(
        lambda: [delivery for delivery in server.get("/v1/deliveries/failed") if not delivery["due_at"]]
    )
    assert (failed["attempts"], failed["error"], len(receiver.requests)) == (3, "HTTP 500", 3)
    assert 'turnout_outbox_length{kind="webhook",state="failed"} 1.0' in server.client.get("/metrics").text

    receiver.status = 200
    server.post(f"/v1/deliveries/{failed['id']}/retry", 204)
    wait_until(receiver.get_events)
    assert server.get("/v1/deliveries/failed") == []


def test_backoff_doubles_after_each_failure(serve, receiver):
    receiver.status = 500
    server = serve(receiver.build_config(pause=100))
    server.set_time(now := time.time())
    server.hand_off("c")

    def list_retry_delays():
        with server.container.store.open_transaction(writing=False) as tx:
            return [
                delivery.due_at - now
                for delivery in list_deliveries_with_errors(tx)
                if delivery.due_at > now + 5
            ]

    for expected in (100, 200, 400):
        [pause] = wait_until(list_retry_delays)
        assert pause == pytest.approx(expected, rel=0.21)
        server.set_time(now := now + pause + 1)


def test_in_flight_delivery_survives_sigkill(spawn, serve, sqlite, receiver):
    receiver.may_respond.clear()
    first = spawn(receiver.build_config(), sqlite)
    first.hand_off("c")
    wait_until(lambda: receiver.requests)
    second = serve(receiver.build_config(), sqlite)
    second.hand_off("other")
    wait_until(lambda: len(receiver.requests) == 2)
    first.kill()
    receiver.may_respond.set()
    wait_until(lambda: len(receiver.requests) == 3)
    assert receiver.get_events()[0]["id"] == receiver.get_events()[2]["id"]


def test_a_slow_delivery_keeps_its_lease(serve, database, receiver):
    receiver.may_respond.clear()
    server = serve(receiver.build_config(), database)
    server.hand_off("c")
    wait_until(lambda: receiver.requests)

    def load_outbox_row():
        with server.container.store.open_transaction(writing=False) as tx:
            return tx.fetch_rows(select(outbox))[0]

    first = load_outbox_row()
    wait_until(lambda: load_outbox_row()["due_at"] > first["due_at"])
    assert load_outbox_row()["attempts"] == first["attempts"]
    receiver.may_respond.set()


def test_a_webhook_needs_a_secret(serve, receiver, monkeypatch):
    monkeypatch.delenv("TURNOUT_WEBHOOK_SECRET")
    with pytest.raises(ConfigError, match="TURNOUT_WEBHOOK_SECRET"):
        serve(receiver.build_config())


@pytest.mark.parametrize("secret", ["first line\nsecond line", "whsec_pässword"])
def test_malformed_webhook_secret_is_rejected_without_being_shown(serve, receiver, monkeypatch, secret):
    monkeypatch.setenv("TURNOUT_WEBHOOK_SECRET", secret)
    with pytest.raises(ConfigError, match="TURNOUT_WEBHOOK_SECRET") as raised:
        serve(receiver.build_config())
    assert secret not in str(raised.value)


@pytest.mark.parametrize("secret", ["ab12" * 16, "whsec_c2hvcnQgc2VjcmV0MQ", "c2hvcnQgc2VjcmV0MQ=="])
def test_reference_library_verifies_with_the_same_secret(serve, receiver, monkeypatch, secret):
    monkeypatch.setenv("TURNOUT_WEBHOOK_SECRET", secret)
    serve(receiver.build_config()).hand_off("c")
    [(headers, body, _)] = wait_until(lambda: receiver.requests)
    Webhook(secret).verify(body, dict(headers))
    if not secret.startswith("whsec_"):
        Webhook(secret.encode()).verify(body, dict(headers))


@pytest.mark.parametrize("status", [400, 410, 413, 422])
def test_permanent_rejection_does_not_block_later_events(serve, receiver, status):
    receiver.status = lambda body: status if json.loads(body)["type"] == "handoff.queued" else 200
    server = serve(receiver.build_config(pause=1000))
    handoff = server.hand_off("c")
    server.post(f"{handoff}/accept", agent="ann")
    wait_until(receiver.get_events)
    [failed] = server.get("/v1/deliveries/failed")
    assert (failed["attempts"], failed["due_at"], failed["error"]) == (1, None, f"HTTP {status}")


def test_retry_after_header_sets_the_next_attempt(serve, receiver):
    receiver.status, receiver.response_headers = 429, {"Retry-After": "600"}
    server = serve(receiver.build_config(), time=1e9)
    server.hand_off("c")
    [failed] = wait_until(lambda: server.get("/v1/deliveries/failed"))
    assert failed["due_at"].startswith("2001-09-09T01:56:40")


def test_events_are_truncated_to_the_size_limit(serve, receiver):
    server = serve(receiver.build_config())
    for index in range(12):
        server.post_user_message("c", f"{index} " + "語" * 5000, role="assistant", extra={"log": "x" * 9000})
    handoff = server.hand_off("c")
    server.post(f"{handoff}/accept", agent="ann")
    for text in ("a" * 30_000, "語" * 30_000):
        server.post(f"{handoff}/reply", content=text)
    wait_until(lambda: len(receiver.get_events()) == 4)

    assert max(len(body) for _, body, _ in receiver.requests) <= MAX_BODY_BYTES
    queued, _, complete, truncated = (event["data"] for event in receiver.get_events())
    assert queued["omitted_message_count"] == queued["messages"][0]["position"] > 0
    assert PERSON in [message["content"] for message in queued["messages"]]
    assert complete["message"]["content"] == "a" * 30_000
    assert truncated["message"]["truncated"]


def test_event_is_resent_without_the_transcript_after_413(serve, receiver):
    receiver.status = lambda body: 413 if len(body) > 4000 else 200
    server = serve(receiver.build_config())
    server.post_user_message("c", "a" * 5000, role="assistant")
    server.hand_off("c")
    [event] = wait_until(receiver.get_events)
    assert (event["data"]["messages"], event["data"]["omitted_message_count"]) == ([], 2)


def test_timeout_notice_is_published(serve, receiver):
    server = serve(receiver.build_config(), time=1e9)
    server.hand_off("c")
    server.set_time(1e9 + 3600)
    wait_until(lambda: len(receiver.get_events()) == 3)
    _, notice, timed_out = receiver.get_events()
    assert (notice["type"], timed_out["type"]) == ("handoff.notice", "handoff.timed_out")
    assert notice["data"]["message"]["extra"]["notice"] == "timed_out"
