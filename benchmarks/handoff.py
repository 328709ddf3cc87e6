"""Troubled conversations caught at a handoff budget, with no training on the user's side.

    python -m benchmarks.handoff [--data DIRECTORY] [--model MODEL] [--tasks NAME ...]

The model has no ratings or handoff labels, and `turnout tune` sees no labels: it fits the budget on four
folds, and the fifth is scored. A baseline hands off the conversations with the highest score on any user
message. "Risk alone" does so with Turnout's risk, so it omits requests for a person, emergencies and the
counter triggers. Intervals are 95% Wilson intervals.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.corpora import Corpora, build_parser
from benchmarks.cross_fitting import BUDGETS, cross_fit_policy
from benchmarks.signals.datasets import convert_record, read_conversations
from benchmarks.signals.scoring import format_rate, list_user_texts, score_baselines
from turnout import Router
from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
from turnout.evaluation.formatting.markdown_table import Table, format_decimal, format_percent
from turnout.evaluation.metrics.handoff_conversations import HandoffTimings
from turnout.evaluation.metrics.signals import compute_max_risks
from turnout.policy.rules import get_unhappy_threshold

BASELINE_NAMES = ("Risk alone", "Keyword list", "VADER", "Message length")
LOW_RATING_THRESHOLD = get_unhappy_threshold(1, 5)


class Task(NamedTuple):
    file: str
    label: str
    is_troubled: Callable[[dict], bool]


def has_flagged_message(key):
    return lambda record: any(message.get(key) for message in record["messages"])


def has_low_rating(key):
    return lambda record: record.get(key) is not None and record[key] < LOW_RATING_THRESHOLD


TASKS = {
    "star": Task("star/valid", "upset", lambda record: bool(record.get("upset"))),
    "maia-en": Task("maia-en/valid", "upset", has_flagged_message("upset")),
    "maia-source": Task("maia-source/valid", "upset", has_flagged_message("upset")),
    "maia-en-task": Task("maia-en/valid", "task failed", has_low_rating("task_success")),
    "maia-source-task": Task("maia-source/valid", "task failed", has_low_rating("task_success")),
    "dbdc3": Task("dbdc3/test", "breakdown", has_flagged_message("handoff")),
    "convai2": Task("convai2/test", "unhappy", has_low_rating("satisfaction")),
    "uss-mwoz": Task("uss-mwoz/test", "unhappy", has_low_rating("satisfaction")),
    "uss-sgd": Task("uss-sgd/test", "unhappy", has_low_rating("satisfaction")),
}


def select_handoffs(router, records):
    """By budget and contender, the mask of the conversations that are handed off."""
    run = EvaluationRun.from_router(router, map(convert_record, records), EvaluationOptions())
    starts = np.cumsum(run.user_message_counts) - run.user_message_counts
    scores = {
        name: np.maximum.reduceat(message_scores, starts)
        for name, message_scores in score_baselines(list_user_texts(run.conversations)).items()
    }
    scores["Risk alone"] = compute_max_risks(run)
    # Random order among ties: most conversations have no keyword.
    tie_breakers = np.random.default_rng(0).random(len(starts))
    ranks = {name: np.lexsort((tie_breakers, -scores[name])).argsort() for name in BASELINE_NAMES}
    return {
        budget: {"Turnout": HandoffTimings.from_policy(cross_fit_policy(run, budget)).handed_off}
        | {name: ranks[name] < round(budget * len(starts)) for name in BASELINE_NAMES}
        for budget in BUDGETS
    }


def build_table(router, data_directory, tasks):
    @cache
    def score_file(file):
        records = [
            record
            for record in read_conversations(data_directory, file)
            if any(message["role"] == "user" for message in record["messages"])
        ]
        return records, select_handoffs(router, records)

    rows = []
    for task in tasks:
        records, masks_by_budget = score_file(task.file)
        is_troubled = np.array([task.is_troubled(record) for record in records])
        for budget, masks in masks_by_budget.items():
            handoff_rate = masks["Turnout"].mean()
            rows.append(
                (
                    f"{task.file.partition('/')[0]}, {task.label}",
                    f"{is_troubled.sum()} of {len(records)}",
                    format_percent(budget, 0),
                    format_percent(handoff_rate),
                    format_decimal(masks["Turnout"][is_troubled].mean() / handoff_rate, 1),
                    *(format_rate(mask[is_troubled]) for mask in masks.values()),
                )
            )
    # Random handoff catches the fraction that it hands off.
    header = ("Corpus", "Troubled", "Budget", "Handed off = random", "Times random", "Turnout")
    return Table((*header, *BASELINE_NAMES), rows)


def main():
    parser = build_parser(__doc__)
    parser.add_argument("--model", type=Path, help="one without ratings; default: multiwoz in --models")
    parser.add_argument("--tasks", nargs="+", choices=TASKS, default=TASKS)
    arguments = parser.parse_args()
    router = Router.load(
        arguments.model or Corpora(arguments.data, arguments.models).ensure_model("multiwoz")
    )
    if router.model.manifest.scale or router.model.manifest.predicts_handoff:
        parser.error("--model must be trained without ratings and handoff labels.")
    print(build_table(router, arguments.data, [TASKS[name] for name in arguments.tasks]))


if __name__ == "__main__":
    main()
