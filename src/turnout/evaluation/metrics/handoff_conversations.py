"""Conversation-level handoff metrics: the handoff rate, and the recall of conversations that needed one."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np

from turnout.evaluation.array_types import BoolArray, IndexArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.grouped_mean import GroupedMean, WeightedMetric
from turnout.evaluation.schemas import HandoffRecallMetrics, OperatingPoint, PositiveKind
from turnout.policy.reason_codes import ReasonCode


@dataclass(frozen=True)
class HandoffTimings:
    # By conversation: the number of user messages after the first trigger, or -1 without a trigger.
    turns_early: IndexArray

    @classmethod
    def from_trigger_mask(cls, run: EvaluationRun, trigger_mask: BoolArray) -> Self:
        """`trigger_mask` has one entry for each user message of `run`."""
        counts = run.user_message_counts
        ends = np.cumsum(counts)
        remaining_counts = np.repeat(ends, counts) - np.arange(len(trigger_mask)) - 1
        return cls(np.maximum.reduceat(np.where(trigger_mask, remaining_counts, -1), ends - counts))

    @classmethod
    def from_policy(cls, run: EvaluationRun) -> Self:
        return cls.from_trigger_mask(run, get_trigger_mask(run))

    @classmethod
    def from_person_requests(cls, run: EvaluationRun) -> Self:
        is_request = [
            ReasonCode.ASKED_FOR_PERSON in decision.reasons
            for decisions in run.decisions
            for decision in decisions
        ]
        return cls.from_trigger_mask(run, np.array(is_request))

    @property
    def handed_off(self) -> BoolArray:
        return self.turns_early >= 0

    @property
    def handoff_count(self) -> int:
        return int(self.handed_off.sum())

    @property
    def handoff_rate(self) -> float:
        return float(self.handed_off.mean())

    def compute_operating_point(self, positive_mask: BoolArray) -> OperatingPoint:
        handed_off = GroupedMean.from_conversation_values(self.handed_off)
        turns_early = GroupedMean.from_conversation_values(self.turns_early.astype(np.float64))
        return {
            "handed_off": self.handoff_rate,
            "caught": handed_off.select_rows(positive_mask).compute_mean(),
            "turns_early": turns_early.select_rows(positive_mask & self.handed_off).compute_mean(),
        }


def get_trigger_mask(run: EvaluationRun) -> BoolArray:
    """For each user message of `run`, whether its action is `handoff`."""
    return np.array([decision.action == "handoff" for decisions in run.decisions for decision in decisions])


def get_positive_masks(run: EvaluationRun) -> dict[PositiveKind, BoolArray]:
    """Masks of the conversations that should be handed off. A kind with no positives is omitted."""
    masks: dict[PositiveKind, BoolArray] = {}
    if run.unhappy_below is not None:
        masks["unhappy"] = run.last_ratings < run.unhappy_below
    masks["needed_a_person"] = np.array(
        [
            any(message.handoff for message in conversation.messages if message.role == "user")
            for conversation in run.conversations
        ]
    )
    return {kind: mask for kind, mask in masks.items() if mask.any()}


def build_handoff_metrics(
    timings: HandoffTimings, positive_masks: dict[PositiveKind, BoolArray]
) -> dict[str, WeightedMetric]:
    """The handoff rate and each recall, by their names in `turnout compare`."""
    handed_off = GroupedMean.from_conversation_values(timings.handed_off)
    metrics: dict[str, WeightedMetric] = {"handed_off": handed_off.compute_mean}
    for kind, mask in positive_masks.items():
        metrics[f"{kind}_caught"] = handed_off.select_rows(mask).compute_mean
    return metrics


def compute_recall_metrics(run: EvaluationRun) -> dict[PositiveKind, HandoffRecallMetrics]:
    policy, on_request = HandoffTimings.from_policy(run), HandoffTimings.from_person_requests(run)
    return {
        kind: {
            "conversations": int(positive_mask.sum()),
            "policy": policy.compute_operating_point(positive_mask),
            "random": compute_random_baseline(run, positive_mask, policy.handoff_rate),
            "on_request": on_request.compute_operating_point(positive_mask),
        }
        for kind, positive_mask in get_positive_masks(run).items()
    }


def compute_random_baseline(
    run: EvaluationRun, positive_mask: BoolArray, handoff_rate: float
) -> OperatingPoint:
    """The expected result of handing off random conversations, each at a uniformly random user message."""
    turns_early = float(np.mean(run.user_message_counts[positive_mask] - 1) / 2)
    return {
        "handed_off": handoff_rate,
        "caught": handoff_rate,
        "turns_early": turns_early if handoff_rate else None,
    }


def count_first_triggers(run: EvaluationRun) -> dict[str, int]:
    """For each trigger, the conversations whose first handoff has it, in descending order of count."""
    first_reasons = (
        next((decision.reasons for decision in decisions if decision.action == "handoff"), {})
        for decisions in run.decisions
    )
    triggers = (code for reasons in first_reasons for code in reasons if ReasonCode(code).is_trigger)
    return dict(Counter(triggers).most_common())
