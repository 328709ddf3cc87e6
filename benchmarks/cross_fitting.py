"""Policy settings that are fitted on some folds of a run and applied to the remaining one."""

from dataclasses import replace

from turnout.evaluation.tuning.policy_search import tune_for_budget
from turnout.evaluation.tuning.trigger_scores import override_rules
from turnout.policy.decide import decide_conversation

BUDGETS = (0.1, 0.2)
FOLD_COUNT = 5


def fit_conversation_budget(run, budget):
    return tune_for_budget(run, budget)[0]


def cross_fit_policy(run, budget, fit_overrides=fit_conversation_budget):
    """A copy of `run` in which no decision uses settings that were fitted on its own conversation."""
    indices = range(len(run.conversations))
    fit_runs = (
        run.select_conversations([index for index in indices if index % FOLD_COUNT != fold])
        for fold in range(FOLD_COUNT)
    )
    rules = [override_rules(run.rules, fit_overrides(fit_run, budget)) for fit_run in fit_runs]
    cross_fitted = replace(run)
    # Sets the cached property, because these decisions do not come from one `Rules`.
    vars(cross_fitted)["decisions"] = [
        decide_conversation(rules[index % FOLD_COUNT], predictions, apply_handoffs=False)[1]
        for index, predictions in enumerate(run.predictions)
    ]
    return cross_fitted
