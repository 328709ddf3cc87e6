"""Satisfaction prediction metrics."""

import numpy as np

from turnout.evaluation.array_types import FloatArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.grouped_mean import GroupedMean
from turnout.evaluation.metrics.label_pairs import LabelPairs, pair_closing_ratings, pair_message_labels
from turnout.evaluation.schemas import RatingErrors, RatingKind, SatisfactionMetrics
from turnout.policy.rules import RatingScale


def pair_ratings(run: EvaluationRun) -> dict[RatingKind, LabelPairs]:
    """Ratings paired with predictions. A kind with no pairs is omitted."""
    pairs_by_kind: dict[RatingKind, LabelPairs] = {
        "per_message": pair_message_labels(run.conversations, run.predictions, "satisfaction"),
        "closing": pair_closing_ratings(run.conversations, run.predictions),
    }
    return {kind: pairs for kind, pairs in pairs_by_kind.items() if len(pairs.targets)}


def compute_squared_errors(pairs: LabelPairs) -> GroupedMean:
    return GroupedMean(pairs.conversation_indices, (pairs.predicted - pairs.targets) ** 2)


def compute_satisfaction_metrics(run: EvaluationRun) -> SatisfactionMetrics | None:
    pairs_by_kind = pair_ratings(run)
    if run.scale is None or not pairs_by_kind:
        return None
    errors = {kind: _compute_rating_errors(pairs, run.scale) for kind, pairs in pairs_by_kind.items()}
    return {
        "scale": [run.scale.low, run.scale.high],
        "per_message": errors.get("per_message"),
        "closing": errors.get("closing"),
    }


def _compute_rating_errors(pairs: LabelPairs, scale: RatingScale) -> RatingErrors:
    rmse = compute_squared_errors(pairs).compute_root_mean() or 0.0
    # The baseline predicts the mean of the evaluated ratings, which has the lowest RMSE of any constant.
    baseline_rmse = float(pairs.targets.std()) if np.ptp(pairs.targets) else 0.0
    has_variance = baseline_rmse and np.ptp(pairs.predicted)
    return {
        "ratings": len(pairs.targets),
        "rmse": rmse,
        "mean_predictor_rmse": baseline_rmse,
        "rmse_ratio": rmse / baseline_rmse if baseline_rmse else None,
        "z_rmse": rmse / scale.deviation if scale.deviation else None,
        "mean_predictor_z_rmse": baseline_rmse / scale.deviation if scale.deviation else None,
        "spearman": _compute_spearman(pairs) if has_variance else None,
    }


def _compute_spearman(pairs: LabelPairs) -> float:
    """`scipy.stats.spearmanr` is not in the base install, and importing it takes about a second."""
    return float(np.corrcoef(_compute_ranks(pairs.targets), _compute_ranks(pairs.predicted))[0, 1])


def _compute_ranks(values: FloatArray) -> FloatArray:
    """Tied values get their mean rank."""
    _, group_indices, group_sizes = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray(np.cumsum(group_sizes) - (group_sizes - 1) / 2)[group_indices]
