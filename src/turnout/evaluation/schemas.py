"""The JSON output of `evaluate`, `compare` and `tune`. docs/evaluation.md defines the metrics.

The keys are a public interface. A value is None when the labels or the model cannot provide it.
"""

from typing import Literal, TypedDict

RatingKind = Literal["per_message", "closing"]
# The classes of conversation that should be handed off.
PositiveKind = Literal["unhappy", "needed_a_person"]
Verdict = Literal["better", "worse", "higher", "lower", "same", "within noise", "too few to tell"]


class SubsetAccuracy(TypedDict):
    messages: int
    accuracy: float | None


class PerRouteMetrics(TypedDict):
    messages: int
    precision: float | None
    recall: float | None
    f1: float


class RoutingMetrics(TypedDict):
    messages: int
    micro_f1: float | None
    macro_f1: float | None
    openings: SubsetAccuracy
    follow_ups: SubsetAccuracy
    switches: SubsetAccuracy
    tickets: SubsetAccuracy
    handed_off: SubsetAccuracy
    calibration_error: float | None
    answered_precision: float | None
    in_scope_accuracy: float | None
    out_of_scope_messages: int
    out_of_scope_recall: float | None
    unknown_labels: list[str]
    per_route: dict[str, PerRouteMetrics]


class RatingErrors(TypedDict):
    ratings: int
    rmse: float
    mean_predictor_rmse: float
    rmse_ratio: float | None
    z_rmse: float | None
    mean_predictor_z_rmse: float | None
    spearman: float | None


class SatisfactionMetrics(TypedDict):
    scale: list[float]
    per_message: RatingErrors | None
    closing: RatingErrors | None


class OperatingPoint(TypedDict):
    handed_off: float  # fraction of all conversations
    caught: float | None  # recall of the positive conversations
    turns_early: float | None  # mean number of user messages after the handoff, in recalled conversations


class HandoffRecallMetrics(TypedDict):
    conversations: int  # the number of positives
    policy: OperatingPoint
    random: OperatingPoint
    on_request: OperatingPoint


class HandoffLabelMetrics(TypedDict):
    messages: int
    needed: int
    triggered: int
    precision: float | None
    recall: float | None
    f1: float | None
    gt_1: float
    gt_2: float
    gt_3: float


class HandoffMetrics(TypedDict):
    share: float
    reasons: dict[str, int]
    unhappy: HandoffRecallMetrics | None
    needed_a_person: HandoffRecallMetrics | None
    labels: HandoffLabelMetrics | None


class SignalRates(TypedDict):
    threshold: float
    messages: float  # fraction of user messages above `threshold`
    conversations: float  # fraction of conversations with such a message


class EvaluationMetrics(TypedDict):
    conversations: int
    user_messages: int
    intents_supplied: bool
    clarified: float | None
    routes: RoutingMetrics | None
    routes_skipped_after_human: int
    satisfaction: SatisfactionMetrics | None
    survey_response_rate: float
    rated_conversations: int
    unhappy_below: float | None
    handoff: HandoffMetrics
    signals: dict[str, SignalRates]


class MetricChange(TypedDict):
    old: float | None
    new: float | None
    change: float | None
    old_interval: list[float] | None
    new_interval: list[float] | None
    change_interval: list[float] | None
    verdict: Verdict | None


class Comparison(TypedDict):
    conversations: int
    figures: dict[str, MetricChange]  # by metric name
    unknown_labels: dict[str, list[str]]  # for "old" and "new"


class TuningResult(TypedDict):
    policy: dict[str, object]  # the `policy` section of turnout.yaml
    budget: float | None
    precision: float | None
    fitted_on: int
    measured_on: int
    effect: dict[str, MetricChange]
    warnings: list[str]
