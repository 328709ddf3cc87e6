"""Unusual but valid data must produce a working model."""

import math

import pytest

from tests.training.helpers import EXAMPLES, make_conversation, make_examples_config
from turnout import Router
from turnout.conversation import Conversation, Message
from turnout.errors import DataError
from turnout.training.dataset.training_data import build_training_data


def make_labelled_conversation(*turns, **labels):
    return Conversation(
        "c", [Message("user", text, **message_labels) for text, message_labels in turns], **labels
    )


def make_ticket(route, **labels):
    return make_conversation(EXAMPLES[route][0], "Let me look.", "thanks", route=route, **labels)


EDGE_CASE_TEXTS = ["", "   ", "😡😡", "\ud83d broken", "Где мой заказ?", "[SEP] [PAD]", "parcel " * 400]
HUMAN_FIRST = [Message("assistant", "Anna here.", author="human"), Message("user", "Where is my parcel?")]

# The conversations, the config's examples, and the routes that the model should have.
CASES = {
    "one conversation": ([make_ticket("billing", satisfaction=4)], None, ["billing"]),
    "two conversations": (
        [make_ticket("billing"), make_ticket("shipping", satisfaction=1)],
        None,
        list(EXAMPLES),
    ),
    "one message without labels": ([make_conversation("hello")], None, ["default"]),
    "one example in all": ([], {"billing": ["I was charged twice"]}, ["billing"]),
    "one example a route": ([], {"no": ["nope"], "404": ["page not found"]}, ["404", "no"]),
    "only out of scope": ([], {"out_of_scope": ["Tell me a joke"]}, ["default"]),
    "tickets of greetings": (
        [make_conversation("hi", "Hello!", route=name) for name in EXAMPLES],
        None,
        list(EXAMPLES),
    ),
    "examples and logs without labels": (
        [make_conversation("hi", "Hello!", "my card")] * 3,
        EXAMPLES,
        list(EXAMPLES),
    ),
    "a person speaks first": ([Conversation("c", HUMAN_FIRST, "shipping")] * 2, EXAMPLES, list(EXAMPLES)),
    "one rating throughout": (
        [make_ticket(name, satisfaction=100) for name in EXAMPLES] * 6,
        None,
        list(EXAMPLES),
    ),
    "edge case texts, and only handoffs": (
        [
            make_labelled_conversation(
                *((text, {"route": name, "handoff": True}) for text in EDGE_CASE_TEXTS)
            )
            for name in EXAMPLES
        ]
        * 2,
        None,
        list(EXAMPLES),
    ),
    "one very long conversation": (
        [
            make_labelled_conversation(
                *[(texts[0], {"route": name}) for name, texts in EXAMPLES.items()] * 110
            )
        ],
        None,
        list(EXAMPLES),
    ),
}


@pytest.mark.parametrize(("conversations", "examples", "routes"), CASES.values(), ids=CASES)
def test_edge_case_data_trains_a_working_model(train_quickly, conversations, examples, routes):
    router = Router.load(train_quickly(conversations, examples and make_examples_config(examples)))
    assert list(router.routes) == routes
    ratings = [rating for conversation in conversations for rating in conversation.ratings()]
    dialog = router.start()
    for text in ("I was charged twice", *EDGE_CASE_TEXTS):
        decision = dialog.user(text)
        dialog.assistant(text)
        assert decision.route in routes
        assert 0 <= decision.confidence <= 1
        assert math.isfinite(decision.satisfaction) if ratings else decision.satisfaction is None


def test_validation_data_can_have_unseen_labels(train_quickly):
    unseen = {"route": "legal", "satisfaction": 2, "handoff": True, "intent": "sue"}
    valid = [
        make_labelled_conversation(("I will sue", unseen)),
        make_labelled_conversation(("Tell me a joke", {"route": "out_of_scope"})),
    ]
    router = Router.load(train_quickly([make_ticket(name) for name in EXAMPLES], valid=valid))
    assert router.routes == tuple(EXAMPLES)
    assert router.start().user("I will sue").satisfaction is None


def test_data_without_user_message_is_rejected():
    with pytest.raises(DataError, match="no user message"):
        build_training_data([Conversation("c", [Message("assistant", "Hello?")])])
