from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.service.store.conversations import load_conversation, save_conversation
from turnout.service.store.handoffs import list_handoffs_by_status

HOUR = 3600
FRIDAY_NOON = datetime.fromisoformat("2027-01-08T12:00+01:00").timestamp()
FRIDAY_NIGHT, MONDAY_MORNING = FRIDAY_NOON + 6 * HOUR, FRIDAY_NOON + 69.5 * HOUR
OFFICE_HOURS_CONFIG = """
policy: {default_team: finance}
teams:
  finance: {capacity: 1, hours: "Mon-Fri 09:00-17:00", timezone: Europe/Berlin}
"""
OVERFLOW_CONFIG = OFFICE_HOURS_CONFIG.replace(
    "Berlin}", "Berlin, overflow: support}\n  support: {capacity: 1}"
)


@pytest.fixture
def serve_at(serve, database):
    def start_server(config=OFFICE_HOURS_CONFIG, time=FRIDAY_NOON):
        return serve(config, database, time=time)

    return start_server


@pytest.mark.parametrize(("operation", "status"), [("resolve", "resolved"), ("return", "returned")])
def test_handoff_is_queued_accepted_and_closed(server, operation, status):
    handoff = server.hand_off("c")
    assert server.post_user_message("c", "hello?")["action"] == "wait"
    server.post(f"{handoff}/reply", 409, content="too early")
    accepted = server.post(f"{handoff}/accept", agent="ann")
    assert server.post(f"{handoff}/accept", agent="ann") == accepted
    assert "ann" in server.post(f"{handoff}/accept", 409, agent="bob")["error"]["message"]
    reply = server.post(f"{handoff}/reply", content="Ann here", id="r1")
    assert server.post_user_message("c", BILLING)["action"] == "wait"
    assert server.get("/v1/conversations/c")["status"] == "accepted"

    for _ in range(2):
        assert server.post(f"{handoff}/{operation}")["status"] == status
    assert server.post(f"{handoff}/reply", content="Ann here", id="r1") == reply
    server.post(f"{handoff}/accept", 409, agent="ann")
    assert server.post_user_message("c", BILLING)["action"] == "route"
    conversation = server.get("/v1/conversations/c")
    assert conversation["status"] == "bot"
    assert [item["content"] for item in conversation["messages"] if item["author"] == "human"] == ["Ann here"]


def test_return_mutes_always_human_for_the_same_route(serve):
    server = serve("routes: {billing: {always_human: true}}")
    assert "always_human" in server.post_user_message("c", BILLING)["reasons"]
    server.post("/v1/handoffs/1/return")
    assert server.post_user_message("c", "and the refund for that invoice?")["action"] == "route"
    assert server.post_user_message("c", PERSON)["action"] == "handoff"


def test_handoff_request_through_api_is_idempotent(serve):
    server = serve()
    server.post("/v1/conversations/c/handoff", 404)
    server.post_user_message("c", BILLING)
    server.post("/v1/conversations/c/handoff", 404, team="nobody")
    handoff = server.post("/v1/conversations/c/handoff", reason="refund_too_large")
    assert (handoff["team"], handoff["reasons"]) == ("billing", {"refund_too_large": 1})
    assert server.post("/v1/conversations/c/handoff") == handoff
    assert server.post_user_message("c", "ok")["action"] == "wait"


def test_bots_reply_while_queued_for_closed_team(serve_at):
    server = serve_at(time=FRIDAY_NIGHT)
    decision = server.post_user_message("c", PERSON)
    assert (decision["action"], decision["reasons"]["nobody_available"]) == ("handoff", 1)
    assert server.post_user_message("c", BILLING)["action"] == "route"
    second_decision = server.post_user_message("c", PERSON)
    assert second_decision["action"] == "handoff" and "nobody_available" in second_decision["reasons"]

    server.set_time(FRIDAY_NIGHT + HOUR)
    wait_until(lambda: server.get("/v1/handoffs/1")["queue_state"] == "timed_out")
    assert server.get("/v1/conversations/c")["length"] == 3  # no notice: the customer never had to wait

    server.set_time(MONDAY_MORNING)
    assert server.post_user_message("c", SHIPPING)["action"] == "route"
    assert server.post("/v1/teams/finance/accept", agent="ann")["conversation_id"] == "c"
    server.post("/v1/teams/finance/accept", 404, agent="bob")


def test_live_availability_overrides_the_hours(serve_at):
    server = serve_at()
    server.hand_off("c")
    for change, action in [
        ({"available": False}, "route"),
        ({"available": None}, "wait"),
        ({"capacity": 0}, "route"),
        ({"capacity": 3}, "wait"),
    ]:
        server.call("PATCH", "/v1/teams/finance", **change)
        assert (server.post_user_message("c", BILLING)["action"] == "wait") == (action == "wait")
    server.set_time(FRIDAY_NIGHT)
    assert server.call("PATCH", "/v1/teams/finance", available=True)["at_work"]
    server.call("PATCH", "/v1/teams/finanse", 404, available=True)


def test_full_or_closed_team_overflows(serve_at):
    server = serve_at(OVERFLOW_CONFIG)
    assert [server.post_user_message(name, PERSON)["team"] for name in "abc"] == [
        "finance",
        "support",
        "finance",
    ]
    server.set_time(FRIDAY_NIGHT)
    assert server.post_user_message("a", PERSON)["team"] == "support"
    wait_until(lambda: len(server.get("/v1/handoffs?team=support")) == 3)


@pytest.mark.parametrize(("accepted", "hours"), [(True, 24), (False, 72)])
def test_user_messages_do_not_extend_expiry(serve_at, accepted, hours):
    server = serve_at("")
    handoff = server.hand_off("c")
    if accepted:
        server.post(f"{handoff}/accept", agent="ann")
    server.set_time(FRIDAY_NOON + (hours - 1) * HOUR)
    assert (server.post_user_message("c", BILLING)["action"] == "wait") == accepted
    assert server.get(handoff)["closed_at"] is None
    server.set_time(FRIDAY_NOON + (hours + 1) * HOUR)
    assert server.post_user_message("c", BILLING)["action"] == "route"
    assert server.get(handoff)["status"] == "expired"


def test_agent_reply_extends_expiry_and_expiry_releases_capacity(serve_at):
    server = serve_at()
    handoff = server.hand_off("c")
    server.post(f"{handoff}/accept", agent="ann")
    server.set_time(FRIDAY_NOON + 20 * HOUR)
    server.post(f"{handoff}/reply", content="Still on it")
    server.set_time(FRIDAY_NOON + 40 * HOUR)
    assert server.post_user_message("c", "ok")["action"] == "wait"
    server.set_time(FRIDAY_NOON + 45 * HOUR)
    wait_until(lambda: server.get("/v1/teams")[0]["accepted"] == 0)


def test_low_satisfaction_raises_priority_without_starvation(serve_at):
    server = serve_at("policy: {default_team: desk}")
    for name, minute, satisfaction in [("calm", 0, 4.5), ("angry", 5, 1.0), ("angry later", 40, 1.0)]:
        server.set_time(FRIDAY_NOON + minute * 60)
        server.post_user_message(name, BILLING)
        with server.container.store.open_transaction() as tx:
            conversation = load_conversation(tx, name)
            conversation.satisfaction = satisfaction
            save_conversation(tx, conversation)
        server.post(f"/v1/conversations/{name}/handoff")
    listed = [item["conversation_id"] for item in server.get("/v1/handoffs")]
    served = [server.post("/v1/teams/desk/accept", agent="ann")["conversation_id"] for _ in range(3)]
    assert listed == served == ["angry", "calm", "angry later"]


def test_concurrent_accepts_on_replicas_are_exclusive_and_respect_capacity(serve, database):
    config = "policy: {default_team: desk}\nteams: {desk: {capacity: 4}}"
    replicas = [serve(config, database) for _ in range(2)]
    handoffs = [replicas[0].hand_off(f"c{index}") for index in range(8)]

    def post_accept(index):
        path = "/v1/teams/desk" if index % 3 == 0 else handoffs[index // 8]
        return replicas[index % 2].client.post(f"{path}/accept", json={"agent": f"agent {index}"})

    with ThreadPoolExecutor(16) as pool:
        responses = list(pool.map(post_accept, range(64)))
    assert {response.status_code for response in responses} == {200, 409}
    accepted = [(item.json()["id"], item.json()["agent"]) for item in responses if item.is_success]
    stored = [(item["id"], item["agent"]) for item in replicas[1].get("/v1/handoffs?status=accepted")]
    assert len(accepted) == 4 and sorted(accepted) == sorted(stored)


def test_takeover_is_idempotent_and_sets_owner(serve_at):
    server = serve_at()
    handoffs = server.container.handoffs
    for name in "ab":
        server.post_user_message(name, BILLING)
        with server.container.store.open_transaction() as tx:
            mode = server.container.rollout.resolve_mode(tx, name)
            assert handoffs.record_takeover(tx, name, mode).id == handoffs.record_takeover(tx, name, mode).id
        assert server.post_user_message(name, "hello?")["action"] == "wait"
    with server.container.store.open_transaction() as tx:
        assert (
            handoffs.close_handoff(tx, handoffs.refresh_handoff(tx, "a").id, "returned").status == "returned"
        )
        assert handoffs.refresh_handoff(tx, "a") is None
    assert server.post_user_message("a", BILLING)["action"] == "route"


@pytest.mark.parametrize(("understood_text", "expected_team"), [(SHIPPING, "couriers"), (None, "desk")])
def test_requested_handoff_ignores_the_guessed_route(serve, understood_text, expected_team):
    routes = "{billing: {team: finance}, shipping: {team: couriers}, technical: {team: engineers}}"
    server = serve(f"routes: {routes}\npolicy: {{default_team: desk, clarify_below: 1, clarify_limit: 0}}")
    if understood_text:
        server.post_user_message("c", understood_text, force="shipping")
    assert server.post_user_message("c", BILLING, allowed=["billing", "technical"])["action"] == "clarify"
    assert server.post("/v1/conversations/c/handoff")["team"] == expected_team


def test_queue_listing_omits_an_expired_handoff_before_the_job_closes_it(serve):
    server = serve()
    server.hand_off("c")
    with server.container.store.open_transaction(writing=False) as tx:
        [handoff] = list_handoffs_by_status(tx, "queued")
        tx.now = handoff.expires_at
        assert list_handoffs_by_status(tx, "queued") == []
