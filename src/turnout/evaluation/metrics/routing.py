"""Routing metrics."""

from functools import cached_property

import numpy as np

from turnout.conversation import OUT_OF_SCOPE
from turnout.data.routes import LABEL_KINDS, iter_usable_labels
from turnout.evaluation.array_types import BoolArray, FloatArray, IndexArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.grouped_mean import GroupedMean
from turnout.evaluation.schemas import PerRouteMetrics, RoutingMetrics, SubsetAccuracy
from turnout.policy.decision import Decision
from turnout.policy.reason_codes import ReasonCode

CALIBRATION_BIN_COUNT = 10


class RouteScores:
    """Arrays with one row for each scored message. `targets` and `predicted` index into `route_names`."""

    def __init__(self, run: EvaluationRun) -> None:
        rows = [
            (index, label, run.decisions[index][label.turn])
            for index, conversation in enumerate(run.conversations)
            for label in iter_usable_labels(conversation, run.options.after_human)
        ]
        self.unknown_labels = sorted(
            {label.route for _, label, _ in rows} - {*run.rules.routes, OUT_OF_SCOPE}
        )
        self.route_names = [*run.rules.routes, *self.unknown_labels, OUT_OF_SCOPE]
        route_ids = {name: route_id for route_id, name in enumerate(self.route_names)}
        self.conversation_indices = np.array([index for index, _, _ in rows], dtype=np.intp)
        self.targets = np.array([route_ids[label.route] for _, label, _ in rows], dtype=np.intp)
        self.predicted = np.array([route_ids[decision.route] for *_, decision in rows], dtype=np.intp)
        self.confidence = np.array([decision.confidence for *_, decision in rows], dtype=np.float64)
        self.clarified = np.array([_is_unclear(decision) for *_, decision in rows], dtype=bool)
        self.handed_off = np.array([decision.action == "handoff" for *_, decision in rows], dtype=bool)
        self._label_kinds = np.array([LABEL_KINDS.index(label.kind) for _, label, _ in rows], dtype=np.intp)
        self.in_scope: BoolArray = self.targets != route_ids[OUT_OF_SCOPE]
        self.correct: BoolArray = self.targets == self.predicted
        accuracy = GroupedMean(self.conversation_indices, self.correct)
        # With one route per message, micro-F1 equals accuracy.
        self.micro_f1 = accuracy.select_rows(self.in_scope)
        self.answered_precision = accuracy.select_rows(~self.clarified)
        self.out_of_scope_recall = GroupedMean(self.conversation_indices, self.clarified).select_rows(
            ~self.in_scope
        )

    def compute_macro_f1(self, weights: FloatArray | None = None) -> float | None:
        correct_counts, target_counts, predicted_counts = self._count_by_route(weights)
        totals = target_counts + predicted_counts
        is_present = totals > 0
        if not is_present.any():
            return None
        return float(np.mean(2 * correct_counts[is_present] / totals[is_present]))

    def compute_calibration_bins(self) -> list[tuple[float, float, int]]:
        """Mean confidence, accuracy and message count of each non-empty confidence bin."""
        confidence, correct = self.confidence[self.in_scope], self.correct[self.in_scope]
        bins = np.minimum((confidence * CALIBRATION_BIN_COUNT).astype(int), CALIBRATION_BIN_COUNT - 1)
        masks = (bins == index for index in np.unique(bins))
        return [
            (float(confidence[mask].mean()), float(correct[mask].mean()), int(mask.sum())) for mask in masks
        ]

    def compute_metrics(self) -> RoutingMetrics | None:
        if not len(self.targets):
            return None
        in_scope_count = int(self.in_scope.sum())
        calibration_gap = sum(
            abs(confidence - accuracy) * count
            for confidence, accuracy, count in self.compute_calibration_bins()
        )
        answered_correctly = GroupedMean(self.conversation_indices, self.correct & ~self.clarified)
        accuracy_by_kind = {
            kind: self._compute_subset_accuracy(self._label_kinds == index)
            for index, kind in enumerate(LABEL_KINDS)
        }
        return {
            "messages": in_scope_count,
            "micro_f1": self.micro_f1.compute_mean(),
            "macro_f1": self.compute_macro_f1(),
            "openings": accuracy_by_kind["openings"],
            "follow_ups": accuracy_by_kind["follow_ups"],
            "switches": accuracy_by_kind["switches"],
            "tickets": accuracy_by_kind["tickets"],
            "handed_off": self._compute_subset_accuracy(self.handed_off),
            "calibration_error": calibration_gap / in_scope_count if in_scope_count else None,
            "answered_precision": self.answered_precision.compute_mean(),
            "in_scope_accuracy": answered_correctly.select_rows(self.in_scope).compute_mean(),
            "out_of_scope_messages": len(self.targets) - in_scope_count,
            "out_of_scope_recall": self.out_of_scope_recall.compute_mean(),
            "unknown_labels": self.unknown_labels,
            "per_route": self._compute_per_route_metrics(),
        }

    def _compute_subset_accuracy(self, mask: BoolArray) -> SubsetAccuracy:
        subset = self.micro_f1.select_rows(mask[self.in_scope])
        return {"messages": len(subset.values), "accuracy": subset.compute_mean()}

    def _count_by_route(self, weights: FloatArray | None) -> tuple[FloatArray, FloatArray, FloatArray]:
        """The weighted counts of true positives, targets and predictions for each route."""
        conversation_indices, targets, predicted, row_counts = self._unique_rows
        row_weights = row_counts if weights is None else row_counts * weights[conversation_indices]

        def sum_by_route(route_ids: IndexArray, values: IndexArray | FloatArray) -> FloatArray:
            return np.bincount(route_ids, values, len(self.route_names)).astype(np.float64)

        correct_counts = sum_by_route(targets, row_weights * (targets == predicted))
        return correct_counts, sum_by_route(targets, row_weights), sum_by_route(predicted, row_weights)

    @cached_property
    def _unique_rows(self) -> tuple[IndexArray, ...]:
        """Unique (conversation, target, prediction) rows with their counts, which speed up the bootstrap."""
        rows = np.array([self.conversation_indices, self.targets, self.predicted])[:, self.in_scope]
        unique_rows, row_counts = np.unique(rows, axis=1, return_counts=True)
        return (*np.ascontiguousarray(unique_rows), row_counts)

    def _compute_per_route_metrics(self) -> dict[str, PerRouteMetrics]:
        counts = (column.tolist() for column in self._count_by_route(None))
        return {
            name: {
                "messages": int(target_count),
                "precision": correct_count / predicted_count if predicted_count else None,
                "recall": correct_count / target_count if target_count else None,
                "f1": 2 * correct_count / (target_count + predicted_count),
            }
            for name, correct_count, target_count, predicted_count in zip(
                self.route_names, *counts, strict=True
            )
            if target_count or predicted_count
        }


def get_clarify_rate(run: EvaluationRun) -> GroupedMean:
    """The fraction of all user messages, labelled or not, that are unclear."""
    is_unclear = [_is_unclear(decision) for decisions in run.decisions for decision in decisions]
    conversation_indices = np.repeat(np.arange(len(run.conversations)), run.user_message_counts)
    return GroupedMean(conversation_indices, np.array(is_unclear))


def count_leaked_labels(run: EvaluationRun) -> int:
    """The number of additional route labels that `after_human=True` would score."""
    return sum(
        len(list(iter_usable_labels(conversation, True)))
        - len(list(iter_usable_labels(conversation, run.options.after_human)))
        for conversation in run.conversations
    )


def _is_unclear(decision: Decision) -> bool:
    """True for `clarify`, and for a handoff that replaced it."""
    return ReasonCode.UNSURE in decision.reasons or ReasonCode.OUT_OF_SCOPE in decision.reasons
