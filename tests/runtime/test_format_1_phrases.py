import pytest

from turnout.config.policy import SignalPhrases
from turnout.prediction import Signals
from turnout.runtime.format_1_phrases import Format1Phrases
from turnout.runtime.outputs import FORMAT_1_SIGNALS
from turnout.signals.model import load_packaged_network


def get_signal(text, name, logit, probability, **configured_phrases):
    """The signal `name`, after a format-1 reader's `logit` has been applied to `probability`."""
    phrases = Format1Phrases(SignalPhrases(**configured_phrases), load_packaged_network())
    logits = [logit if column == name else 0.0 for column in FORMAT_1_SIGNALS]
    return getattr(phrases.override_signals(text, logits, Signals(**{name: probability})), name)


@pytest.mark.parametrize("name", ["person", "frustration", "repeat"])
def test_only_extreme_logit_on_short_message_turns_signal_on(name):
    assert get_signal("code tangerine", name, 7.0, 0.01) > 0.9
    assert get_signal("code tangerine", name, 1.0, 0.01) == 0.01
    assert get_signal("I would like to book a table for four on Friday evening", name, 9.0, 0.01) == 0.01
    assert get_signal("", name, 9.0, 0.01) == 0.01


@pytest.mark.parametrize(
    ("name", "text"),
    [("person", "I want to talk to a human"), ("frustration", "This is useless, I am furious")],
)
def test_only_extreme_negative_logit_turns_signal_off(name, text):
    assert get_signal(text, name, -8.0, 0.99) < 0.01
    assert get_signal(text, name, -2.0, 0.99) == 0.99


def test_signal_from_context_is_kept():
    assert get_signal("yes please", "person", -12.0, 0.95) == 0.95


def test_signal_from_emoji_is_kept():
    assert get_signal("I am furious 😡", "frustration", -12.0, 0.95) == 0.95


def test_serving_config_takes_precedence():
    assert get_signal("code tangerine", "person", 7.0, 0.0, not_person=("code tangerine",)) == 0.0
    assert get_signal("get me a human", "person", -12.0, 1.0, person=("get me a human",)) == 1.0
    assert get_signal("code tangerine", "person", 7.0, 0.0, person=("red button",)) > 0.9
