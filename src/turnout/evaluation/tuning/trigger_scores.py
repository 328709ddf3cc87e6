"""The scores behind the policy's tunable triggers, so that a search can try settings without a replay."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

import numpy as np

from turnout.evaluation.array_types import BoolArray, FloatArray
from turnout.evaluation.metrics.label_pairs import Predictions
from turnout.policy.decide import decide_conversation
from turnout.policy.reason_codes import ReasonCode, filter_triggers
from turnout.policy.rules import Rules

# Values for keys of the `policy` section.
PolicyOverrides = dict[str, float]

TRIGGER_BY_THRESHOLD = {
    "satisfaction_below": ReasonCode.LOW_SATISFACTION,
    "handoff_above": ReasonCode.PREDICTED_HANDOFF,
    "risk_above": ReasonCode.HIGH_RISK,
}
TRIGGER_BY_LIMIT = {
    "clarify_limit": ReasonCode.REPEATED_CLARIFY,
    "bounce_limit": ReasonCode.BOUNCING,
    "frustration_limit": ReasonCode.SUSTAINED_FRUSTRATION,
    "repeat_limit": ReasonCode.REPEATED_QUESTION,
    "no_progress_limit": ReasonCode.NO_PROGRESS,
}
TRIGGER_BY_SETTING = TRIGGER_BY_THRESHOLD | TRIGGER_BY_LIMIT
# With these settings, each trigger fires and reports its score wherever any setting could make it fire.
_MOST_SENSITIVE_SETTINGS = {
    "satisfaction_below": inf,
    "handoff_above": -inf,
    "risk_above": -inf,
    **dict.fromkeys(TRIGGER_BY_LIMIT, 1),
}


def override_rules(rules: Rules, overrides: Mapping[str, float | None]) -> Rules:
    return replace(rules, **overrides)  # type: ignore[arg-type]


def get_tunable_settings(rules: Rules) -> PolicyOverrides:
    """The thresholds and limits of `rules`, without the thresholds that are None."""
    return {name: value for name in TRIGGER_BY_SETTING if (value := getattr(rules, name)) is not None}


class TriggerScores:
    """Arrays with a row for each user message, or for each conversation after `reduce_to_conversations`."""

    def __init__(self, scores: dict[str, FloatArray], explicit_mask: BoolArray) -> None:
        self.scores = scores  # by setting; NaN where no value of the setting makes its trigger fire
        self.explicit_mask = explicit_mask  # the triggers that have no tunable setting

    @classmethod
    def from_predictions(cls, rules: Rules, predictions: Predictions) -> "TriggerScores":
        """The scores are read from the policy's own decisions, so its conditions are not repeated here."""
        rules, tunable_codes = override_rules(rules, _MOST_SENSITIVE_SETTINGS), {*TRIGGER_BY_SETTING.values()}
        reasons = [
            decision.reasons
            for row in predictions
            for decision in decide_conversation(rules, row, apply_handoffs=False)[1]
        ]
        return cls(
            {
                name: np.array([row.get(code, np.nan) for row in reasons], np.float64)
                for name, code in TRIGGER_BY_SETTING.items()
            },
            np.array([not tunable_codes.issuperset(filter_triggers(row)) for row in reasons], np.bool_),
        )

    def reduce_to_conversations(self, predictions: Predictions) -> "TriggerScores":
        """The worst scores of each conversation in `predictions` that has a user message."""
        starts = np.cumsum([0, *(len(row) for row in predictions if row)])[:-1]
        return TriggerScores(
            {
                name: (np.fmin if name == "satisfaction_below" else np.fmax).reduceat(scores, starts)
                for name, scores in self.scores.items()
            },
            np.logical_or.reduceat(self.explicit_mask, starts),
        )

    def get_handoff_mask(self, settings: PolicyOverrides) -> BoolArray:
        """The rows that the policy hands off, if the tunable triggers outside `settings` are disabled."""
        return self.explicit_mask | self.apply_settings(settings)

    def apply_settings(self, settings: PolicyOverrides) -> BoolArray:
        """The rows on which the trigger of any of `settings` fires. `explicit_mask` is not included."""
        mask = np.zeros_like(self.explicit_mask)
        for name, value in settings.items():
            scores = self.scores[name]
            if name == "satisfaction_below":
                mask |= scores < value
            elif name in TRIGGER_BY_THRESHOLD:
                mask |= scores > value
            elif value:
                mask |= scores >= value
        return mask
