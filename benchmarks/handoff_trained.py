"""Handoffs of models that were trained on each corpus's own ratings or handoff labels, beside random.

    python -m benchmarks.handoff_trained [--data DIRECTORY] [--models DIRECTORY] [--corpora NAME ...]

Each fold of the test set is scored with the settings that `turnout tune` finds on the other folds.
"""

from dataclasses import replace

import numpy as np

from benchmarks.corpora import Corpora, build_parser
from benchmarks.cross_fitting import BUDGETS, cross_fit_policy
from benchmarks.signals.scoring import format_rate
from turnout import Router
from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
from turnout.evaluation.formatting.markdown_table import Table, format_decimal, format_percent
from turnout.evaluation.metrics.handoff_conversations import (
    HandoffTimings,
    compute_recall_metrics,
    get_positive_masks,
)
from turnout.evaluation.metrics.handoff_messages import HandoffScores
from turnout.evaluation.metrics.label_pairs import pair_message_labels
from turnout.evaluation.tuning.policy_search import apply_overrides
from turnout.evaluation.tuning.thresholds import find_top_k_threshold

CORPUS_NAMES = ("dbdc3", "convai2", "uss-mwoz", "uss-sgd")
RANDOM_DRAW_COUNT = 200
LABEL_METRICS = ("precision", "recall", "f1", "gt_1", "gt_2", "gt_3")


def fit_message_budget(run, budget):
    """A budget of messages, for the handoff head alone: a conversation can break down many times."""
    scores = pair_message_labels(run.conversations, run.predictions, "handoff").predicted
    overrides = {"satisfaction_below": None, "handoff_above": None}
    is_triggered = HandoffScores.from_run(apply_overrides(run, overrides)).triggered
    remaining_count = max(round(budget * len(scores)) - is_triggered.sum(), 0)
    return overrides | {"handoff_above": find_top_k_threshold(scores[~is_triggered], remaining_count)}


def build_conversation_row(title, run):
    kind, positive_mask = next(iter(get_positive_masks(run).items()))
    recall = compute_recall_metrics(run)[kind]
    return (
        title,
        f"{positive_mask.sum()} of {len(positive_mask)}",
        format_percent(recall["policy"]["handed_off"]),
        format_rate(HandoffTimings.from_policy(run).handed_off[positive_mask]),
        format_percent(recall["on_request"]["caught"]),
        *(format_decimal(recall[name]["turns_early"], 1) for name in ("policy", "random")),
    )


def iter_message_rows(title, run):
    """The policy's metrics, and their mean over triggers on as many random messages."""
    scores, rng = HandoffScores.from_run(run), np.random.default_rng(0)
    draws = [
        replace(scores, triggered=rng.permutation(scores.triggered)).compute_metrics()
        for _ in range(RANDOM_DRAW_COUNT)
    ]
    for row_title, results in ((title, [scores.compute_metrics()]), ("  random, as many triggers", draws)):
        means = (np.mean([result[key] or 0 for result in results]) for key in LABEL_METRICS)
        yield (row_title, *map(format_percent, (scores.triggered.mean(), *means)))


def main():
    parser = build_parser(__doc__)
    parser.add_argument("--corpora", nargs="+", choices=CORPUS_NAMES, default=CORPUS_NAMES)
    arguments = parser.parse_args()
    corpora, conversation_rows, message_rows = Corpora(arguments.data, arguments.models), [], []
    for name in arguments.corpora:
        router = Router.load(corpora.ensure_model(name))
        run = EvaluationRun.from_router(router, corpora.read(name, "test"), EvaluationOptions())
        runs = {f"{name}, as trained": run}
        runs |= {f"{name}, {budget:.0%} budget": cross_fit_policy(run, budget) for budget in BUDGETS}
        conversation_rows += [build_conversation_row(*item) for item in runs.items()]
        if router.model.manifest.predicts_handoff and HandoffScores.from_run(run).compute_metrics():
            for budget in BUDGETS:
                runs[f"{name}, {budget:.0%} of messages"] = cross_fit_policy(run, budget, fit_message_budget)
            message_rows += [row for item in runs.items() for row in iter_message_rows(*item)]
    header = ("Troubled", "Handed off = random", "Caught", "On request", "Turns early", "Random")
    print(Table(("Policy", *header), conversation_rows), end="\n\n")
    header = ("Messages triggered", "Precision", "Breakdowns caught", "F1", "GT-I", "GT-II", "GT-III")
    print(Table(("Policy", *header), message_rows))


if __name__ == "__main__":
    main()
