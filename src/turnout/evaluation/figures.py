"""All metrics of `turnout evaluate`, in the form that `--json` prints."""

from collections.abc import Iterable
from statistics import fmean

from turnout.conversation import Conversation
from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
from turnout.evaluation.metrics.handoff_conversations import (
    HandoffTimings,
    compute_recall_metrics,
    count_first_triggers,
)
from turnout.evaluation.metrics.handoff_messages import HandoffScores
from turnout.evaluation.metrics.routing import RouteScores, count_leaked_labels, get_clarify_rate
from turnout.evaluation.metrics.satisfaction import compute_satisfaction_metrics
from turnout.evaluation.metrics.signals import compute_signal_rates
from turnout.evaluation.schemas import EvaluationMetrics
from turnout.router import Router


def evaluate(
    router: Router, conversations: Iterable[Conversation], *, intents: bool = False, after_human: bool = False
) -> EvaluationMetrics:
    """Score a router on labelled conversations. A metric without the labels that it needs is None."""
    options = EvaluationOptions(intents, after_human)
    return compute_metrics(EvaluationRun.from_router(router, conversations, options))


def compute_metrics(run: EvaluationRun) -> EvaluationMetrics:
    conversations, recall_metrics = run.conversations, compute_recall_metrics(run)
    return {
        "conversations": len(conversations),
        "user_messages": int(run.user_message_counts.sum()),
        "intents_supplied": run.options.intents,
        "clarified": get_clarify_rate(run).compute_mean(),
        "routes": RouteScores(run).compute_metrics(),
        "routes_skipped_after_human": count_leaked_labels(run),
        "satisfaction": compute_satisfaction_metrics(run),
        "survey_response_rate": fmean(
            conversation.satisfaction is not None for conversation in conversations
        ),
        "rated_conversations": sum(bool(conversation.ratings()) for conversation in conversations),
        "unhappy_below": run.unhappy_below,
        "handoff": {
            "share": HandoffTimings.from_policy(run).handoff_rate,
            "reasons": count_first_triggers(run),
            "unhappy": recall_metrics.get("unhappy"),
            "needed_a_person": recall_metrics.get("needed_a_person"),
            "labels": HandoffScores.from_run(run).compute_metrics(),
        },
        "signals": compute_signal_rates(run),
    }
