"""Training on logs with sparse labels, most of them on the whole conversation."""

from statistics import fmean

import pytest

from tests.training.helpers import EXAMPLES, make_conversation, make_examples_config, remove_labels
from turnout import Router
from turnout.conversation import Conversation, Message
from turnout.network.settings import ModelKind

TOPICS = [(route, text) for route, texts in EXAMPLES.items() for text in texts]
STREAM_NETWORK = {"kind": ModelKind.STREAM}


def route_last_message(router, *texts):
    messages = make_conversation(*texts).messages
    return router.route([{"role": message.role, "content": message.content} for message in messages])


def test_model_without_ratings_predicts_no_satisfaction(train_quickly, helpdesk):
    logs = [Conversation(log.id, log.messages) for log in remove_labels(helpdesk[:20], "satisfaction")]
    router = Router.load(train_quickly(logs))
    assert route_last_message(router, "This is useless").satisfaction is None
    assert router.rules.satisfaction_below is None


def test_closing_ratings_train_per_message_satisfaction(train_quickly):
    rating_by_text = {"That is wrong again": 1, "Good, that works": 5}
    logs = [
        make_conversation(text, "Try this.", reaction, "Anything else?", "no", satisfaction=rating)
        # The rating layer shrinks the network's weight toward 0 until validation ratings support it.
        for _, text in TOPICS * 8
        for reaction, rating in rating_by_text.items()
    ]
    router = Router.load(train_quickly(logs, epochs=10))
    unhappy, happy = (
        route_last_message(router, "Where is my order?", "Try this.", reaction) for reaction in rating_by_text
    )
    assert unhappy.satisfaction < 2.5 < 3.5 < happy.satisfaction
    assert (happy.route, happy.confidence) == ("default", 1)
    assert "low_satisfaction" not in happy.reasons


def test_handoff_labels_train_predicted_handoff(train_quickly):
    turns = [("My lawyer will call you", True), *[("Good, that works", False)] * 9]
    logs = [
        Conversation(
            "c", [Message("user", text, handoff=False), Message("user", last, handoff=needs_handoff)]
        )
        for _, text in TOPICS
        for last, needs_handoff in turns
    ]
    router = Router.load(train_quickly(logs, valid=logs, epochs=6))
    decisions = [
        router.route([{"role": "user", "content": c} for c in (TOPICS[0][1], t)]) for t, _ in turns[:2]
    ]
    assert ["predicted_handoff" in decision.reasons for decision in decisions] == [True, False]


@pytest.fixture(scope="module", params=[{}, STREAM_NETWORK], ids=["hybrid", "stream"])
def ticket_router(request, train_quickly):
    """Every ticket that begins with "hi" ends in billing, and none changes its topic."""
    tickets = [
        make_conversation(
            *(greeting if route == "billing" else ()), text, "Shall I check?", "yes", route=route
        )
        for greeting in [(), ("hi", "Hello!"), ("hi", "Hello!")] * 4
        for route, text in TOPICS
    ]
    return Router.load(train_quickly(tickets, epochs=12, network=request.param))


def test_ticket_model_routes_openers_and_follow_ups(ticket_router):
    for route, text in TOPICS:
        assert route_last_message(ticket_router, text).route == route
        assert route_last_message(ticket_router, text, "Shall I check?", "yes").route == route


def test_ticket_model_gives_greeting_no_confident_route(ticket_router):
    assert route_last_message(ticket_router, "hi").scores["billing"] < 0.8
    assert route_last_message(ticket_router, "hi", "Hello!", "Where is my parcel?").route == "shipping"


def test_ticket_model_switches_topics(ticket_router):
    history = ("I was charged twice", "Shall I check?", "yes", "Done.")
    assert route_last_message(ticket_router, *history, "Where is my parcel?").route == "shipping"


def test_route_is_not_learned_from_human_signature(train_quickly):
    signatures = {"billing": "Red here.", "shipping": "Blue here."}

    def make_signed_conversation(route, text, author):
        reply = Message("assistant", signatures[route], author=author)
        return Conversation("c", [Message("user", text, route), reply, Message("user", "ok", route)])

    def measure_signature_effect(author):
        """Return the increase in route probability that the signature alone causes."""
        logs = [make_signed_conversation(route, "I have an order", author) for route in signatures] * 40
        router = Router.load(train_quickly(logs, valid=[], epochs=20, network=STREAM_NETWORK))
        decisions = {
            name: route_last_message(router, "I have an order", s, "ok") for name, s in signatures.items()
        }
        return fmean(decision.scores[name] for name, decision in decisions.items()) - 0.5

    assert measure_signature_effect("human") < 0.1 < 0.25 < measure_signature_effect("bot")


def test_few_shot_model_keeps_route_through_follow_up(train_quickly):
    router = Router.load(train_quickly([], make_examples_config(), network={"layers": 1}))
    for route, text in TOPICS:
        assert route_last_message(router, text, "Shall I check?", "yes").route == route
