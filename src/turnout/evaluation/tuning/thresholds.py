"""Threshold fitting, shared by training and `turnout tune`."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import count
from statistics import median

import numpy as np

from turnout.config import Config
from turnout.conversation import Conversation
from turnout.evaluation.array_types import BoolArray, FloatArray
from turnout.evaluation.metrics.label_pairs import (
    LabelPairs,
    Predictions,
    pair_closing_ratings,
    pair_message_labels,
)
from turnout.evaluation.tuning.trigger_scores import TRIGGER_BY_THRESHOLD, PolicyOverrides, TriggerScores
from turnout.policy.rules import RatingScale, Rules, Thresholds

# The fraction of validation conversations that a new model's learned triggers hand off.
TRAINING_HANDOFF_BUDGET = 0.1
# Scores closer than this are tied, because batched and single inference differ in the last digits.
TIE_TOLERANCE = 1e-5
# One-sided test at 95%. On a small sample, an uninformative head often beats the mean by chance.
CRITICAL_Z_SCORE = 1.645


def fit_handoff_thresholds(
    conversations: Sequence[Conversation], predictions: Predictions, scale: RatingScale | None
) -> tuple[float | None, float | None]:
    """`satisfaction_below` and `handoff_above`, which together hand off about `TRAINING_HANDOFF_BUDGET`.

    A head that does not outperform the mean on `conversations` gets None, which disables its trigger.
    """
    names = find_informative_heads(conversations, predictions, scale)
    if not names:
        return None, None
    rows = [row for row in predictions if row]
    # The route names do not affect the heads' scores.
    routes = tuple(map(str, range(len(rows[0][0].routes))))
    rules = Rules.build(routes, Thresholds(), scale, Config())
    scores = TriggerScores.from_predictions(rules, rows).reduce_to_conversations(rows)
    max_count = round(TRAINING_HANDOFF_BUDGET * len(rows))
    thresholds = fit_top_k_thresholds(scores, names, scale, max_count, allow_overshoot=True)
    return thresholds.get("satisfaction_below"), thresholds.get("handoff_above")


def find_informative_heads(
    conversations: Sequence[Conversation], predictions: Predictions, scale: RatingScale | None
) -> set[str]:
    """The threshold names of the heads that outperform a constant: the mean rating, or the base rate."""
    ratings = pair_message_labels(conversations, predictions, "satisfaction")
    ratings = ratings.concatenate_rows(pair_closing_ratings(conversations, predictions))
    handoffs = pair_message_labels(conversations, predictions, "handoff")
    names = set()
    if scale is not None and _outperforms_baseline(ratings, scale.mean):
        names.add("satisfaction_below")
    if len(handoffs.targets) > 0 and _outperforms_baseline(handoffs, handoffs.targets.mean()):
        names.add("handoff_above")
    return names


def _outperforms_baseline(pairs: LabelPairs, baseline: float) -> bool:
    """Whether the squared error is below the constant's, and the covariance is significantly positive."""
    if np.sum((pairs.predicted - pairs.targets) ** 2) >= np.sum((baseline - pairs.targets) ** 2):
        return False
    # Summed by conversation, because the messages of one conversation are not independent samples.
    products = (pairs.predicted - pairs.predicted.mean()) * (pairs.targets - pairs.targets.mean())
    covariances = np.bincount(np.unique(pairs.conversation_indices, return_inverse=True)[1], products)
    standard_error = covariances.std() / np.sqrt(len(covariances))
    min_covariance = CRITICAL_Z_SCORE * standard_error + TIE_TOLERANCE**2
    return bool(len(covariances) > 1 and covariances.mean() > min_covariance)


def fit_top_k_thresholds(
    scores: TriggerScores,
    names: Collection[str],
    scale: RatingScale | None,
    max_count: int,
    already_handed_off: BoolArray | bool = False,
    allow_overshoot: bool = False,
) -> PolicyOverrides:
    """For each of `names`, a threshold that selects the k worst rows, for the largest k within `max_count`.

    `already_handed_off` masks the rows that other triggers hand off; they count towards `max_count`. Tied
    rows are selected together or not at all. With `allow_overshoot`, they are selected if that exceeds
    `max_count` by less than the shortfall without them.
    """

    def get_thresholds(k: int) -> PolicyOverrides:
        return {
            name: _find_threshold(name, scores.scores[name], k, scale)
            for name in TRIGGER_BY_THRESHOLD
            if name in names
        }

    def count_handoffs(k: int) -> int:
        return int(np.sum(scores.apply_settings(get_thresholds(k)) | already_handed_off))

    row_count = len(scores.explicit_mask)
    k = max(bisect_right(range(row_count), max_count, key=count_handoffs) - 1, 0)
    if allow_overshoot and k + 1 < row_count:
        k = min(k, k + 1, key=lambda candidate: abs(count_handoffs(candidate) - max_count))
    return get_thresholds(k)


def _find_threshold(name: str, scores: FloatArray, k: int, scale: RatingScale | None) -> float:
    """Clipped to the range that `Rules.build` accepts. A NaN score counts as the best possible one."""
    if name != "satisfaction_below":
        return min(find_top_k_threshold(np.fmax(scores, 0.0), k), 1.0)
    assert scale, "a model without a rating scale has no satisfaction head"
    threshold = -find_top_k_threshold(-np.fmin(scores, scale.high), k)
    return max(min(threshold, scale.high if scale.median_lowest is None else scale.median_lowest), scale.low)


def find_top_k_threshold(scores: FloatArray, k: int) -> float:
    """A short decimal that at most `k` of the scores exceed, and that does not separate tied scores."""
    max_excluded = float(np.partition(scores, -k - 1)[-k - 1])
    selected = scores[scores > max_excluded + TIE_TOLERANCE]
    min_selected = float(selected.min()) if len(selected) else max_excluded + 2 * TIE_TOLERANCE
    return _round_midpoint(max_excluded, min_selected)


def _round_midpoint(low: float, high: float) -> float:
    """The midpoint, rounded to the fewest digits (at least 2) that keep it in the middle half."""
    midpoint = (low + high) / 2
    candidates = (round(midpoint, digits) for digits in count(2))
    return next(value for value in candidates if abs(value - midpoint) <= (high - low) / 4)


def compute_median_lowest(predictions: Predictions) -> float | None:
    """The median of the conversations' minimum satisfaction. A higher threshold hands off most of them."""
    rating_rows = (
        [prediction.satisfaction for prediction in row if prediction.satisfaction is not None]
        for row in predictions
    )
    minimums = [min(ratings) for ratings in rating_rows if ratings]
    return median(minimums) if minimums else None


def fit_clarify_threshold(
    confidences: Sequence[float], correct: Sequence[bool], precision: float, max_clarify_rate: float = 1.0
) -> float:
    """The lowest confidence threshold at which the answered messages reach `precision`.

    If that would exceed `max_clarify_rate`, the threshold with the highest precision within that rate.
    """
    message_count = len(confidences)
    if not message_count:
        return 0.0
    order = np.argsort(confidences, kind="stable")
    sorted_confidences = np.asarray(confidences, dtype=np.float64)[order]
    # Entry k of each array describes clarifying the k least confident messages.
    precisions = np.cumsum(np.asarray(correct)[order][::-1])[::-1] / np.arange(message_count, 0, -1)
    is_candidate = np.diff(sorted_confidences, prepend=-1.0) > TIE_TOLERANCE
    is_candidate &= np.arange(message_count) <= max_clarify_rate * message_count
    k = int(np.argmax(np.where(is_candidate, np.minimum(precisions, precision), -1.0)))
    return _round_midpoint(float(sorted_confidences[k - 1]), float(sorted_confidences[k])) if k else 0.0
