"""Shadow mode and `automatic_share`."""

from tests.service.helpers import BILLING, PERSON, SHIPPING
from turnout.service.store.conversations import delete_conversation
from turnout.service.store.outbox import count_deliveries

QUESTION = "What is the weather like today?"
HAND_OFF_UNCLEAR_CONFIG = "policy: {clarify_below: 1, clarify_limit: 1}\n"


def test_shadow_mode_records_but_queues_nothing_and_reports_agreement(serve, database, receiver):
    server = serve(receiver.build_config() + "  shadow: true", database)
    for name, first, took_over in [
        ("both", PERSON, True),
        ("extra", PERSON, False),
        ("missed", SHIPPING, True),
        ("neither", SHIPPING, False),
        ("unlabelled", PERSON, None),
    ]:
        assert (server.post_user_message(name, first)["action"] == "handoff") == (first == PERSON)
        decision = server.post_user_message(name, BILLING, id="m")
        assert decision["action"] != "wait"
        if took_over is not None:
            route = "technical" if name == "missed" else decision["route"]
            server.post(f"/v1/conversations/{name}/feedback", 204, handoff=took_over)
            server.post(f"/v1/conversations/{name}/feedback", 204, message_id="m", route=route)
    server.post("/v1/conversations/both/handoff", 409)
    # A delivery is removed only after it was received, so the outbox has to be read first.
    with server.container.store.open_transaction(writing=False) as tx:
        assert count_deliveries(tx) == {}
    assert server.get("/v1/handoffs") == receiver.requests == []

    report = server.get("/v1/agreement")
    assert report["handoffs"] == {
        "compared": 4,
        "agreement": 0.5,
        "both": 1,
        "neither": 1,
        "missed": 1,
        "extra": 1,
    }
    assert (report["routes"]["compared"], report["routes"]["agreement"]) == (4, 0.75)
    assert report["routes"]["mistakes"][0]["actual"] == "technical"


def test_shadow_mode_never_waits_even_for_an_earlier_handoff(serve):
    server = serve()
    server.hand_off("c")
    server.call("PATCH", "/v1/controls", shadow=True)
    assert server.post_user_message("c", BILLING)["action"] == "route"
    server.call("PATCH", "/v1/controls", shadow=None)
    assert server.post_user_message("c", BILLING)["action"] == "wait"


def test_automatic_handoff_rolls_out_by_share_and_switches_off_on_every_replica(serve, database):
    first, second = (
        serve(HAND_OFF_UNCLEAR_CONFIG + "service: {automatic_share: 0.25}", database) for _ in range(2)
    )

    def get_handed_off_ids():
        names = {
            name for name in range(40) if second.post_user_message(name, QUESTION)["action"] == "handoff"
        }
        with second.container.store.open_transaction() as tx:
            for name in range(40):
                delete_conversation(tx, str(name))
        return names

    ids_at_25_percent = get_handed_off_ids()
    first.call("PATCH", "/v1/controls", automatic_share=0.75)
    ids_at_75_percent = get_handed_off_ids()
    assert (
        4 <= len(ids_at_25_percent) <= 16
        and 24 <= len(ids_at_75_percent) <= 36
        and ids_at_25_percent < ids_at_75_percent
    )
    assert first.call("PATCH", "/v1/controls", automatic_share=0) == {"shadow": False, "automatic_share": 0}
    assert get_handed_off_ids() == set()
    assert second.post_user_message("asks", PERSON)["action"] == "handoff"


def test_stateless_and_stored_decisions_match_at_zero_automatic_share(serve):
    server = serve(HAND_OFF_UNCLEAR_CONFIG)
    messages = [{"role": "user", "content": QUESTION}]
    assert server.post("/v1/route", messages=messages)["action"] == "handoff"
    server.call("PATCH", "/v1/controls", automatic_share=0)
    decision = server.post("/v1/route", messages=messages)
    assert (
        decision["action"] == "clarify"
        and decision.items() <= server.post_user_message("c", QUESTION).items()
    )
