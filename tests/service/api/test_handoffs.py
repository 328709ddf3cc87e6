"""The handoff life cycle and the signals, through HTTP."""

import logging
import time

import pytest

from tests.service.helpers import BILLING, EMERGENCY, PERSON, wait_until
from turnout.config.bots import GatewayTexts
from turnout.prediction import REPORTED_SIGNALS

TEXTS = GatewayTexts()
TEAMS_CONFIG = "policy: {default_team: desk}\nteams: {desk: {capacity: 1}, lawyers: {}}\n"


def test_withdraw_is_idempotent_and_conflicts_after_acceptance(server):
    handoff = server.hand_off("c")
    for _ in range(2):
        assert server.post(f"{handoff}/withdraw")["status"] == "withdrawn"
    assert server.post_user_message("c", BILLING)["action"] == "route"
    server.post(f"{handoff}/accept", 409, agent="ann")
    handoff = server.hand_off("c")
    server.post(f"{handoff}/accept", agent="ann")
    assert "ann" in server.post(f"{handoff}/withdraw", 409)["error"]["message"]


def test_transfer_releases_agent_and_keeps_priority_and_redacted_note(serve, database):
    server = serve(TEAMS_CONFIG, database)
    handoff = server.hand_off("c")
    server.post(f"{handoff}/accept", agent="ann")
    server.set_time(time.time() + 3600)
    server.post_user_message("later", BILLING)
    server.post("/v1/conversations/later/handoff", team="lawyers")
    server.post(f"{handoff}/transfer", 404, team="nobody")
    server.post(f"{handoff}/transfer", 422, team="lawyers", note="x" * 2001)
    for _ in range(2):
        view = server.post(f"{handoff}/transfer", team="lawyers", note="Card 4111 1111 1111 1111")
    assert (view["status"], view["team"], view["agent"]) == ("queued", "lawyers", None)
    [transfer] = view["transfers"]
    assert (transfer["from_team"], transfer["agent"]) == ("desk", "ann")
    assert transfer["note"].startswith("Card") and "4111" not in transfer["note"]
    assert server.get(f"{handoff}/queue") == {"position": 1, "expected_wait_seconds": None}
    assert server.get("/v1/handoffs/2/queue")["position"] == 2
    assert server.get("/v1/conversations/c")["messages"][-1]["content"] == TEXTS.transferred
    server.post(f"{server.hand_off('next')}/accept", agent="ann")
    server.post(f"{handoff}/resolve")
    server.post(f"{handoff}/transfer", 409, team="desk")
    server.call("GET", f"{handoff}/queue", 409)


def test_handoff_request_with_another_team_transfers(serve):
    server = serve(TEAMS_CONFIG)
    server.post(f"{server.hand_off('c')}/accept", agent="ann")
    assert server.post("/v1/conversations/c/handoff", team="desk")["status"] == "accepted"
    view = server.post("/v1/conversations/c/handoff", team="lawyers")
    assert (view["id"], view["status"], view["team"]) == (1, "queued", "lawyers")


def test_timeout_and_expiry_are_stored_published_logged_and_counted(serve, database, receiver, caplog):
    server = serve(f"{receiver.build_config()}policy: {{default_team: unattended}}", database)
    server.hand_off("c")
    start_time = time.time()
    server.set_time(start_time + 600)
    wait_until(lambda: server.get("/v1/handoffs/1")["queue_state"] == "timed_out")
    assert 'longest_wait_seconds{team="unattended"} 600.' in server.client.get("/metrics").text
    server.set_time(start_time + 73 * 3600)
    wait_until(lambda: "handoff.expired" in [event["type"] for event in receiver.get_events()])
    stored_notices = server.get("/v1/conversations/c?start=1")["messages"]
    assert [notice["content"] for notice in stored_notices] == [TEXTS.timed_out, TEXTS.expired]
    events = {event["id"]: event for event in receiver.get_events() if event["type"] == "handoff.notice"}
    assert [event["data"]["message"] for event in events.values()] == stored_notices
    assert (
        'turnout_handoff_events_total{event="expired",team="unattended"}'
        in server.client.get("/metrics").text
    )
    assert (logging.WARNING, "handoff expired") in [record[1:] for record in caplog.record_tuples]


def test_signals_reach_every_response_the_webhook_and_the_schema(serve, receiver):
    server = serve(receiver.build_config())
    decisions = [
        server.post_user_message("c", PERSON, id="m"),
        server.post_user_message("c", PERSON, id="m"),
        server.post("/v1/route", messages=[{"role": "user", "content": PERSON}]),
        server.get("/v1/conversations/c")["messages"][0]["decision"],
        wait_until(receiver.get_events)[0]["data"]["messages"][0]["decision"],
    ]
    for decision in decisions:
        assert tuple(decision["signals"]) == REPORTED_SIGNALS and decision["signals"]["person"] > 0.5
    schemas = server.get("/openapi.json")["components"]["schemas"]
    assert all("signals" in schemas[name]["properties"] for name in ("Decision", "DecidedReceipt"))


@pytest.mark.parametrize(
    ("setting", "reason"),
    [("risk_above: 0", "high_risk"), ("no_progress_above: 0, no_progress_limit: 1", "no_progress")],
)
def test_zero_automatic_share_disables_signal_triggers_except_emergency(serve, setting, reason):
    server = serve(f"policy: {{{setting}}}")
    assert reason in server.post_user_message("inside", BILLING)["reasons"]
    server.call("PATCH", "/v1/controls", automatic_share=0)
    for text, expected_action in [(BILLING, "route"), (EMERGENCY, "handoff")]:
        assert server.post_user_message("outside", text)["action"] == expected_action
        messages = [{"role": "user", "content": text}]
        assert server.post("/v1/route", messages=messages)["action"] == expected_action
