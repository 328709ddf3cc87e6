"""Policy settings for a handoff budget or a routing precision, with their effect on held-out data."""

from collections.abc import Iterator

import numpy as np

from turnout.config.policy import PolicyConfig
from turnout.errors import DataError, InputError
from turnout.evaluation.comparison import compare_runs
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.formatting.comparison import METRIC_FORMATS
from turnout.evaluation.formatting.markdown_table import format_percent
from turnout.evaluation.formatting.sections import format_unknown_labels
from turnout.evaluation.metrics.routing import RouteScores
from turnout.evaluation.schemas import MetricChange, TuningResult
from turnout.evaluation.tuning.budget import BudgetSearch
from turnout.evaluation.tuning.thresholds import fit_clarify_threshold
from turnout.evaluation.tuning.trigger_scores import PolicyOverrides, override_rules

MAX_BUDGET = 0.5  # `Rules.build` rejects a `satisfaction_below` that hands off more
MAX_CLARIFY_RATE = 0.9
_THRESHOLD_INDEPENDENT_METRICS = {"micro_f1", "macro_f1", "per_message_rmse", "closing_rmse"}


def tune_policy(
    policy: PolicyConfig,
    fit_run: EvaluationRun,
    held_out_run: EvaluationRun,
    budget: float | None,
    precision: float | None,
    saved_policy: PolicyConfig | None = None,
) -> TuningResult:
    """`policy` with the settings fitted on `fit_run`, and their effect on `held_out_run`.

    `saved_policy` is the section that was saved in the model, over which the result will be merged.
    """
    overrides: PolicyOverrides = {}
    warnings: list[str] = []
    # Precision is tuned first, because `clarify_below` affects the `repeated_clarify` handoffs.
    if precision is not None:
        overrides.update(tune_for_precision(fit_run, precision))
    if budget is not None:
        budget_overrides, warnings = tune_for_budget(apply_overrides(fit_run, overrides), budget)
        overrides.update(budget_overrides)
    if unknown_labels := RouteScores(fit_run).unknown_labels:
        warnings.append(format_unknown_labels(unknown_labels))
    changes = compare_runs(held_out_run, apply_overrides(held_out_run, overrides))["figures"]
    return {
        "policy": {**_dump_policy(policy, saved_policy or PolicyConfig()), **overrides},
        "budget": budget,
        "precision": precision,
        "fitted_on": len(fit_run.conversations),
        "measured_on": len(held_out_run.conversations),
        "effect": {
            name: change for name, change in changes.items() if name not in _THRESHOLD_INDEPENDENT_METRICS
        },
        "warnings": [*warnings, *_iter_missed_target_warnings(changes, budget, precision)],
    }


def _iter_missed_target_warnings(
    changes: dict[str, MetricChange], budget: float | None, precision: float | None
) -> Iterator[str]:
    for name, target, miss_sign in (("handed_off", budget, 1), ("answered_precision", precision, -1)):
        interval = changes[name]["new_interval"] if name in changes else None
        if target is not None and interval and all((bound - target) * miss_sign > 0 for bound in interval):
            yield (
                f"{METRIC_FORMATS[name].title}: {format_percent(changes[name]['new'])} on the held-out "
                f"conversations. The target of {format_percent(target)} is outside the 95% interval."
            )


def tune_for_precision(run: EvaluationRun, precision: float) -> PolicyOverrides:
    scores = RouteScores(apply_overrides(run, {"clarify_below": 0.0}))
    confidence, correct = scores.confidence[~scores.clarified], scores.correct[~scores.clarified]
    if not len(correct):
        raise DataError("--precision needs route labels, and there are none to score. Run `turnout check`.")
    threshold = fit_clarify_threshold(confidence.tolist(), correct.tolist(), precision, MAX_CLARIFY_RATE)
    best_precision = float(correct[confidence >= threshold].mean())
    if best_precision < precision:
        clarify_rate = float(np.mean(confidence < threshold))
        raise DataError(
            f"No threshold reaches a precision of {format_percent(precision)}. The best is "
            f"{format_percent(best_precision)}, with {format_percent(clarify_rate)} of messages clarified. "
            "Lower --precision, or see which routes are confused with `turnout evaluate --report`."
        )
    return {"clarify_below": threshold}


def tune_for_budget(run: EvaluationRun, budget: float) -> tuple[PolicyOverrides, list[str]]:
    """The settings, with warnings if `budget` cannot be met. Every trigger counts towards `budget`."""
    if budget > MAX_BUDGET:
        raise InputError(
            f"A budget of {format_percent(budget)} would hand off most conversations. "
            f"Choose {format_percent(MAX_BUDGET, 0)} or less."
        )
    search, conversation_count = BudgetSearch(run), len(run.conversations)
    max_handoff_count = search.get_max_handoff_count(budget)
    if budget and not max_handoff_count:
        raise DataError(
            f"{format_percent(budget)} of the {conversation_count:,} conversations to fit on is less than "
            "one. Add conversations."
        )
    overrides, warnings = search.fit_overrides(budget), []
    handoff_count = search.count_handoffs(overrides)
    max_satisfaction = run.scale.median_lowest if run.scale else None
    if search.explicit_handoff_count > max_handoff_count / 2:
        is_over_budget = search.explicit_handoff_count > max_handoff_count
        effect = "the budget cannot be met" if is_over_budget else "they use most of the budget"
        warnings.append(
            "`emergency`, `asked_for_person` and `always_human` alone hand off "
            f"{format_percent(search.explicit_handoff_count / conversation_count)} of conversations. They "
            f"are never suppressed, so {effect}. "
            "If `turnout replay` shows false alarms, raise `person_above` or `emergency_above`."
        )
    elif max_satisfaction is not None and overrides.get("satisfaction_below") == max_satisfaction:
        if handoff_count < max_handoff_count:
            warnings.append(
                f"satisfaction_below is capped at {max_satisfaction:.3f}, above which the model would hand "
                "off most of its validation conversations, so part of the budget is unused."
            )
    elif handoff_count + 1 < max_handoff_count / 2:
        warnings.append(
            f"Only {format_percent(handoff_count / conversation_count)} of conversations are handed off: the "
            "next ones have the same score, and together they would exceed the budget. Try a larger --budget."
        )
    return overrides, warnings


def apply_overrides(run: EvaluationRun, overrides: PolicyOverrides) -> EvaluationRun:
    return run.copy_with_rules(override_rules(run.rules, overrides))


def _dump_policy(policy: PolicyConfig, saved_policy: PolicyConfig) -> dict[str, object]:
    """The keys that are not at their default, and those at their default that override `saved_policy`."""
    names = {*policy.model_dump(exclude_defaults=True), *saved_policy.model_dump(exclude_defaults=True)}
    return policy.model_dump(include=names)
