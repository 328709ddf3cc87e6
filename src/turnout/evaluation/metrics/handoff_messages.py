"""Message-level handoff metrics: triggers against `handoff` labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp
from statistics import fmean
from typing import Self

import numpy as np

from turnout.evaluation.array_types import BoolArray, IndexArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.grouped_mean import GroupedMean
from turnout.evaluation.schemas import HandoffLabelMetrics


def compute_golden_transfer(predicted: Sequence[int], targets: Sequence[int], tolerance: float) -> float:
    """One conversation's GT-T score (Liu et al. 2021), from the message indices of its handoffs."""
    if not predicted or not targets:
        return float(not predicted and not targets)
    return fmean(
        exp(-min((index - target) ** 2 for target in targets) / (2 * tolerance**2)) for index in predicted
    )


@dataclass(frozen=True)
class HandoffScores:
    """Arrays with one row for each user message that has a `handoff` label."""

    conversation_indices: IndexArray
    message_indices: IndexArray  # among the conversation's user and assistant messages
    targets: BoolArray
    triggered: BoolArray

    @classmethod
    def from_run(cls, run: EvaluationRun) -> Self:
        rows = np.array(list(_iter_labelled_rows(run)), dtype=np.intp).reshape(-1, 4)
        conversation_indices, message_indices, targets, triggered = rows.T
        return cls(conversation_indices, message_indices, targets == 1, triggered == 1)

    @property
    def precision(self) -> GroupedMean:
        return GroupedMean(self.conversation_indices, self.targets).select_rows(self.triggered)

    @property
    def recall(self) -> GroupedMean:
        return GroupedMean(self.conversation_indices, self.triggered).select_rows(self.targets)

    @property
    def f1(self) -> GroupedMean:
        """2 TP / (predicted positives + positives) is the mean over the rows of precision and recall."""
        return self.precision.concatenate_rows(self.recall)

    def compute_metrics(self) -> HandoffLabelMetrics | None:
        if not len(self.targets):
            return None
        boundaries = np.flatnonzero(np.diff(self.conversation_indices)) + 1
        handoff_indices = [
            (
                self.message_indices[rows[self.triggered[rows]]].tolist(),
                self.message_indices[rows[self.targets[rows]]].tolist(),
            )
            for rows in np.split(np.arange(len(self.targets)), boundaries)
        ]
        gt_1, gt_2, gt_3 = (
            fmean(
                compute_golden_transfer(predicted, targets, tolerance)
                for predicted, targets in handoff_indices
            )
            for tolerance in (1, 2, 3)
        )
        return {
            "messages": len(self.targets),
            "needed": int(self.targets.sum()),
            "triggered": int(self.triggered.sum()),
            "precision": self.precision.compute_mean(),
            "recall": self.recall.compute_mean(),
            "f1": self.f1.compute_mean(),
            "gt_1": gt_1,
            "gt_2": gt_2,
            "gt_3": gt_3,
        }


def _iter_labelled_rows(run: EvaluationRun) -> Iterator[tuple[int, int, bool, bool]]:
    for conversation_index, conversation in enumerate(run.conversations):
        model_inputs = enumerate(message for _, message in conversation.iter_model_inputs())
        user_messages = ((index, message) for index, message in model_inputs if message.role == "user")
        for (index, message), decision in zip(user_messages, run.decisions[conversation_index], strict=True):
            if message.handoff is not None:
                yield conversation_index, index, message.handoff, decision.action == "handoff"
