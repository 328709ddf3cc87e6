"""Recovers the `signals` phrases that a format-1 model was trained with.

Format 1 did not record them: only the signal reader in its graph knows them. That reader is inaccurate on
other text, so it overrides the signal model only on a short message for which its logit is extreme.
"""

from collections.abc import Sequence
from math import isnan, nan
from typing import Any, NamedTuple
from unicodedata import category

from turnout.config.policy import SignalPhrases
from turnout.prediction import Signals
from turnout.runtime.outputs import FORMAT_1_SIGNALS, compute_sigmoid
from turnout.signals.cues import CUE_NAMES
from turnout.signals.custom_phrases import CustomPhrases
from turnout.signals.network import MessageNetwork
from turnout.signals.tokenizer import split_words


class _Rule(NamedTuple):
    signal: str
    logit_threshold: float  # a positive one turns the signal on, and a negative one turns it off
    max_word_count: int
    min_disagreement: float = 0.5  # the signal model's probability of the opposite


# A phrase of few words is learnt with a smaller logit, and fewer other messages are that short.
_RULES = (
    _Rule("person", 1.5, 6, min_disagreement=0.85),
    _Rule("person", 4.0, 10),
    _Rule("person", -4.0, 4),
    _Rule("person", -6.0, 10),
    _Rule("frustration", 4.0, 6),
    _Rule("frustration", 6.0, 10),
    _Rule("frustration", -4.0, 6),
    _Rule("repeat", 4.0, 10),
)
_CUE_NAMES = {"person": "person", "frustration": "frustration", "repeat": "repetition"}


class Format1Phrases:
    def __init__(self, configured_phrases: SignalPhrases, network: MessageNetwork) -> None:
        self._network = network
        self._configured_phrases = CustomPhrases(configured_phrases, network)
        self._rules = [
            (rule, FORMAT_1_SIGNALS.index(rule.signal), Signals._fields.index(rule.signal)) for rule in _RULES
        ]

    def override_signals(self, text: str, logits: Sequence[float], signals: Signals) -> Signals:
        """`logits` is the graph's row for `text`."""
        for rule, column, signal_index in self._rules:
            logit, is_on = logits[column], signals[signal_index] > 0.5
            threshold = rule.logit_threshold
            if logit / threshold > 1 and is_on != (threshold > 0) and self._matches_rule(text, rule):
                changes: dict[str, Any] = {rule.signal: compute_sigmoid(logit)}
                signals = signals._replace(**changes)
        return signals

    def _matches_rule(self, text: str, rule: _Rule) -> bool:
        if not 0 < sum(map(str.isalnum, split_words(text))) <= rule.max_word_count:
            return False
        if rule.logit_threshold < 0 and any(category(character) == "So" for character in text):
            return False  # The format-1 reader ignores emoji.
        # The cue is compared, not the signal: a request made by "yes" to an offer is not in the wording.
        ((cues, embedding, token_count),) = self._network.read_messages(
            [self._network.tokenizer.encode_text(text)]
        )
        cue_index = CUE_NAMES.index(_CUE_NAMES[rule.signal])
        # A phrase in the serving config takes precedence. It matches if it replaces the NaN.
        masked_cues = [nan if index == cue_index else value for index, value in enumerate(cues)]
        if not isnan(
            self._configured_phrases.override_cues(text, (masked_cues, embedding, token_count))[0][cue_index]
        ):
            return False
        return (1 - cues[cue_index] if rule.logit_threshold > 0 else cues[cue_index]) > rule.min_disagreement
