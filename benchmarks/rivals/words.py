"""Input features of the bag-of-words baselines."""

import re

WINDOW_MESSAGE_COUNT = 3


def build_window_features(history):
    """The last messages' words, each prefixed with its message's age, so that recency can be weighted."""
    recent = reversed(history[-WINDOW_MESSAGE_COUNT:])
    return " ".join(
        f"{age}_{word}" for age, text in enumerate(recent) for word in re.findall(r"\w+", text.lower())
    )


def build_labelled_windows(corpora):
    from benchmarks.turns import extract_turns

    turns = [turn for turn in extract_turns(corpora.read("multiwoz", "train")) if turn.route]
    return [build_window_features(turn.history) for turn in turns], [turn.route for turn in turns]
