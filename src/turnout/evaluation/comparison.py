"""Two runs on the same conversations, with confidence intervals from a paired bootstrap."""

from collections.abc import Iterator

import numpy as np

from turnout.evaluation.array_types import FloatArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.grouped_mean import WeightedMetric
from turnout.evaluation.metrics.handoff_conversations import (
    HandoffTimings,
    build_handoff_metrics,
    get_positive_masks,
)
from turnout.evaluation.metrics.handoff_messages import HandoffScores
from turnout.evaluation.metrics.routing import RouteScores, get_clarify_rate
from turnout.evaluation.metrics.satisfaction import compute_squared_errors, pair_ratings
from turnout.evaluation.schemas import Comparison, MetricChange, Verdict

RESAMPLE_COUNT = 1000
INTERVAL_QUANTILES = (0.025, 0.975)
# With fewer conversations, the bootstrap underestimates the width of an interval.
MIN_CONVERSATION_COUNT = 20

# The sign of an improvement, in output order. 0 marks a trade-off, where neither direction is better.
IMPROVEMENT_SIGNS = {
    "micro_f1": 1,
    "macro_f1": 1,
    "answered_precision": 1,
    "out_of_scope_recall": 1,
    "clarified": 0,
    "per_message_rmse": -1,
    "closing_rmse": -1,
    "handed_off": 0,
    "unhappy_caught": 0,
    "needed_a_person_caught": 0,
    "handoff_f1": 1,
}


def compare_runs(old: EvaluationRun, new: EvaluationRun) -> Comparison:
    """Each metric that either run has, with 95% intervals for both values and for their difference."""
    old_scores, new_scores, conversation_count = RouteScores(old), RouteScores(new), len(old.conversations)
    run_metrics = _build_metrics(old, old_scores), _build_metrics(new, new_scores)
    pairs = {
        name: [metrics.get(name, lambda _: None) for metrics in run_metrics] for name in IMPROVEMENT_SIGNS
    }
    # Shape [resamples, metrics, 2]. None becomes NaN.
    samples = np.array(
        [
            [[metric(weights) for metric in pair] for pair in pairs.values()]
            for weights in _iter_bootstrap_weights(conversation_count)
        ],
        np.float64,
    ).reshape(-1, len(pairs), 2)
    changes: dict[str, MetricChange] = {}
    for name, (old_samples, new_samples) in zip(pairs, samples.transpose(1, 2, 0), strict=True):
        old_value, new_value = (metric(None) for metric in pairs[name])
        if old_value is None and new_value is None:
            continue
        change = None if old_value is None or new_value is None else new_value - old_value
        change_interval = _compute_interval(new_samples - old_samples)
        changes[name] = {
            "old": old_value,
            "new": new_value,
            "change": change,
            "old_interval": _compute_interval(old_samples),
            "new_interval": _compute_interval(new_samples),
            "change_interval": change_interval,
            "verdict": _classify_change(change, change_interval, IMPROVEMENT_SIGNS[name]),
        }
    unknown_labels = {"old": old_scores.unknown_labels, "new": new_scores.unknown_labels}
    return {"conversations": conversation_count, "figures": changes, "unknown_labels": unknown_labels}


def compute_intervals(
    metrics: dict[str, WeightedMetric], conversation_count: int
) -> dict[str, list[float] | None]:
    """Each metric's 95% interval, from the same resamples as in `compare_runs`."""
    samples = np.array(
        [
            [metric(weights) for metric in metrics.values()]
            for weights in _iter_bootstrap_weights(conversation_count)
        ],
        np.float64,
    ).reshape(-1, len(metrics))
    return dict(zip(metrics, map(_compute_interval, samples.T), strict=True))


def _build_metrics(run: EvaluationRun, route_scores: RouteScores) -> dict[str, WeightedMetric]:
    metrics: dict[str, WeightedMetric] = {
        "micro_f1": route_scores.micro_f1.compute_mean,
        "macro_f1": route_scores.compute_macro_f1,
        "answered_precision": route_scores.answered_precision.compute_mean,
        "out_of_scope_recall": route_scores.out_of_scope_recall.compute_mean,
        "clarified": get_clarify_rate(run).compute_mean,
        "handoff_f1": HandoffScores.from_run(run).f1.compute_mean,
    }
    for rating_kind, pairs in pair_ratings(run).items():
        metrics[f"{rating_kind}_rmse"] = compute_squared_errors(pairs).compute_root_mean
    return metrics | build_handoff_metrics(HandoffTimings.from_policy(run), get_positive_masks(run))


def _iter_bootstrap_weights(conversation_count: int) -> Iterator[FloatArray]:
    """For each resample, the number of times that each conversation is drawn. The seed is fixed."""
    rng = np.random.default_rng(0)
    for _ in range(RESAMPLE_COUNT if conversation_count >= MIN_CONVERSATION_COUNT else 0):
        indices = rng.integers(conversation_count, size=conversation_count)
        yield np.bincount(indices, minlength=conversation_count).astype(np.float64)


def _compute_interval(samples: FloatArray) -> list[float] | None:
    """None if the metric is undefined in any resample, because too few conversations have its labels."""
    if not len(samples) or np.isnan(samples).any():
        return None
    return [float(bound) for bound in np.quantile(samples, INTERVAL_QUANTILES)]


def _classify_change(
    change: float | None, interval: list[float] | None, improvement_sign: int
) -> Verdict | None:
    if change is None:
        return None
    if interval is None:
        return "too few to tell"
    if interval[0] <= 0 <= interval[1]:
        return "within noise" if any(interval) else "same"
    if improvement_sign:
        return "better" if change * improvement_sign > 0 else "worse"
    return "higher" if change > 0 else "lower"
