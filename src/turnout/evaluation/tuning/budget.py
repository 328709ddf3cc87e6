"""The thresholds and counter limits for a handoff budget."""

from math import ceil

import numpy as np

from turnout.evaluation.array_types import BoolArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.handoff_conversations import get_positive_masks
from turnout.evaluation.tuning.thresholds import find_informative_heads, fit_top_k_thresholds
from turnout.evaluation.tuning.trigger_scores import (
    TRIGGER_BY_LIMIT,
    PolicyOverrides,
    TriggerScores,
    get_tunable_settings,
)

MAX_COUNTER_LIMIT = 10
# The fraction of the budget that counter triggers may take from conversations with worse scores.
MAX_DISPLACED_FRACTION = 0.1


class BudgetSearch:
    """Varies the settings in `TRIGGER_BY_SETTING`, with all other rules fixed."""

    def __init__(self, run: EvaluationRun) -> None:
        self._scale, self._current_settings = run.scale, get_tunable_settings(run.rules)
        self._scores = TriggerScores.from_predictions(run.rules, run.predictions).reduce_to_conversations(
            run.predictions
        )
        self._positive_masks = list(get_positive_masks(run).values())
        # A head that already has a threshold is a candidate, since `run` may have no labels to test it on.
        self._head_thresholds = find_informative_heads(run.conversations, run.predictions, run.scale) | (
            self._current_settings.keys() & {"satisfaction_below", "handoff_above"}
        )

    @property
    def explicit_handoff_count(self) -> int:
        return int(self._scores.explicit_mask.sum())

    def get_max_handoff_count(self, budget: float) -> int:
        return round(budget * len(self._scores.explicit_mask))

    def count_handoffs(self, overrides: PolicyOverrides) -> int:
        return int(self._scores.get_handoff_mask(self._current_settings | overrides).sum())

    def fit_overrides(self, budget: float) -> PolicyOverrides:
        """The candidate that hands off the most positive conversations; without labels, the first one."""
        max_count, heads = self.get_max_handoff_count(budget), self._head_thresholds
        threshold_sets = [heads | {"risk_above"}, {"risk_above"}, heads] if heads else [{"risk_above"}]
        candidates = [
            self._fit_settings(names, max_count, max_displaced_count)
            for max_displaced_count in (ceil(MAX_DISPLACED_FRACTION * max_count), max_count)
            for names in threshold_sets
        ]
        return {
            name: value
            for name, value in max(candidates, key=self._sum_recalls).items()
            if name not in TRIGGER_BY_LIMIT or value != self._current_settings[name]
        }

    def _fit_settings(self, names: set[str], max_count: int, max_displaced_count: int) -> PolicyOverrides:
        """Fit the thresholds in `names` and the limits, and disable the other thresholds."""
        scores, scale = self._scores, self._scale
        worst_mask = scores.get_handoff_mask(
            fit_top_k_thresholds(scores, names, scale, max_count, scores.explicit_mask)
        )
        limits = self._raise_limits(worst_mask, max_count, max_displaced_count)
        # turnout.yaml cannot unset a model's threshold, so it is disabled by a value that no score passes.
        disabled = {
            "satisfaction_below": scale.low if scale else 0.0,
            "handoff_above": 1.0,
            "risk_above": 1.0,
        }
        return (
            {name: value for name, value in disabled.items() if name in {*self._current_settings, *names}}
            | fit_top_k_thresholds(scores, names, scale, max_count, scores.get_handoff_mask(limits))
            | limits
        )

    def _raise_limits(
        self, worst_mask: BoolArray, max_count: int, max_displaced_count: int
    ) -> PolicyOverrides:
        """Increment the limit whose trigger fires most often outside `worst_mask`, until the counts fit."""
        limits = {name: self._current_settings[name] for name in TRIGGER_BY_LIMIT}
        while True:
            mask = self._scores.get_handoff_mask(limits)
            if mask.sum() <= max_count and (mask | worst_mask).sum() <= max_count + max_displaced_count:
                return limits
            counts = {
                name: int(np.sum(self._scores.apply_settings({name: limit}) & ~worst_mask))
                for name, limit in limits.items()
            }
            name = max(counts, key=counts.__getitem__)
            if not counts[name]:  # the explicit triggers alone exceed `max_count`
                return limits
            limits[name] = limits[name] + 1 if limits[name] < MAX_COUNTER_LIMIT else 0  # 0 disables it

    def _sum_recalls(self, settings: PolicyOverrides) -> float:
        handed_off = self._scores.get_handoff_mask(settings)
        return sum(float(handed_off[mask].mean()) for mask in self._positive_masks)
