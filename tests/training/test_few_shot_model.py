"""A model from a few examples, with the real encoder, every built-in phrase and no flag."""

import pytest
from typer.testing import CliRunner

from turnout import Router
from turnout.cli import build_app

# Model-written, as are the messages below.
CONFIG = """
routes:
  hotel:
    examples:
      - I need a hotel for two nights
      - Is there a guesthouse with free parking?
      - Find me somewhere cheap to stay
      - Book a double room with breakfast
      - Does the hotel have wifi?
  train:
    examples:
      - When is the next train to Leeds?
      - I need a rail ticket
      - Which platform does it leave from?
      - Book two seats on the morning train
      - How long is the journey by train?
  restaurant:
    examples:
      - Book a table for four
      - Where can I get Italian food?
      - I want somewhere to eat tonight
      - Recommend a good restaurant
      - Do they have a vegetarian menu?
  yes:
    examples: [yes, yep, "yes, that is right", correct, "yes indeed"]
signals:
  person: [code tangerine]
  not_person: [Let me talk to the receptionist when I arrive]
"""
OPENERS = {
    "hotel": "I'm looking for a place to stay",
    "train": "Are there any trains to York?",
    "restaurant": "Can you find a Thai place for dinner?",
}


@pytest.fixture(scope="module")
def few_shot_router(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cold")
    (directory / "turnout.yaml").write_text(CONFIG)
    arguments = ["train", str(directory / "turnout.yaml"), "--out", str(directory / "model")]
    assert CliRunner().invoke(build_app(), arguments, catch_exceptions=False).exit_code == 0
    return Router.load(directory / "model")


def start_dialog(router, opener, reply="Certainly. Any preferences?"):
    dialog = router.start()
    dialog.user(opener)
    dialog.assistant(reply)
    return dialog


@pytest.mark.parametrize("route", OPENERS)
def test_follow_ups_keep_route_and_new_topics_switch(few_shot_router, route):
    for text in ("what about Friday?", "the second one please", "55821"):
        decision = start_dialog(few_shot_router, OPENERS[route]).user(text)
        assert (decision.route, decision.action, decision.satisfaction) == (route, "route", None), text
    for other, opener in OPENERS.items():
        assert (
            start_dialog(few_shot_router, OPENERS[route], "That is booked. Anything else?").user(opener).route
            == other
        )
        assert start_dialog(few_shot_router, OPENERS[route]).user(f"I also need a {other}").route == other


@pytest.mark.parametrize("route", OPENERS)
def test_off_topic_message_is_clarified_and_keeps_route(few_shot_router, route):
    dialog = start_dialog(few_shot_router, OPENERS[route])
    assert dialog.user("Who painted the Sistine Chapel?").action == "clarify"
    assert dialog.user("what about Friday?").route == route


@pytest.mark.parametrize("text", ["John Smith", "Maria Garcia", "Wei Zhang", "03/04/2025", "July 4, 1976"])
def test_name_or_date_is_in_scope(few_shot_router, text):
    decision = start_dialog(few_shot_router, OPENERS["hotel"], "Can I have your details?").user(text)
    assert (decision.route, decision.action) == ("hotel", "route")


def test_greeting_is_clarified(few_shot_router):
    assert few_shot_router.start().user("hello").action == "clarify"


def test_reply_informs_route_but_user_message_overrides_it(few_shot_router):
    assert (
        start_dialog(few_shot_router, "I need to book something", "Which train would you like?")
        .user("9:15")
        .route
        == "train"
    )
    dialog = start_dialog(few_shot_router, OPENERS["hotel"], "I found three trains to London. Which one?")
    assert dialog.user("I asked for a hotel room").route == "hotel"


def test_examples_override_builtin_follow_ups(few_shot_router):
    assert (
        few_shot_router.start().user("yes").route
        == start_dialog(few_shot_router, OPENERS["hotel"]).user("yes").route
        == "yes"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Could you put me through to one of your staff?",
        "enough of this bot, get me somebody real",
        "Ich möchte bitte mit einem echten Menschen reden",
        "Je voudrais parler à un vrai conseiller",
        "Quiero que me atienda una persona",
        "Preciso falar com um atendente humano",
        "请帮我转人工客服",
        "code tangerine",
    ],
)
def test_request_for_person_hands_off(few_shot_router, text):
    decision = start_dialog(few_shot_router, OPENERS["hotel"]).user(text)
    assert (decision.action, decision.team) == ("handoff", "hotel")
    assert "asked_for_person" in decision.reasons


@pytest.mark.parametrize(
    "text",
    [
        "I don't need a human",
        "the agent said Monday",
        "human resources policy",
        "just one person",
        "Let me talk to the receptionist when I arrive",
    ],
)
def test_mention_of_person_does_not_hand_off(few_shot_router, text):
    assert start_dialog(few_shot_router, OPENERS["hotel"]).user(text).action != "handoff"


def test_sustained_frustration_hands_off(few_shot_router):
    dialog = start_dialog(few_shot_router, OPENERS["hotel"])
    assert "frustrated" in dialog.user("this is ridiculous, you are useless").reasons
    assert "sustained_frustration" in dialog.user("what a complete waste of my time").reasons
