"""What `turnout tune --budget` would find for each budget: the same split, settings and intervals."""

from typing import NamedTuple

from turnout.evaluation.comparison import compute_intervals
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.formatting.comparison import METRIC_FORMATS
from turnout.evaluation.formatting.markdown_table import Table
from turnout.evaluation.formatting.sections import POSITIVE_TITLES
from turnout.evaluation.formatting.tuning import format_policy_section
from turnout.evaluation.metrics.handoff_conversations import (
    HandoffTimings,
    build_handoff_metrics,
    compute_random_baseline,
    compute_recall_metrics,
    get_positive_masks,
)
from turnout.evaluation.report import plots
from turnout.evaluation.tuning.budget import BudgetSearch
from turnout.evaluation.tuning.trigger_scores import TriggerScores, get_tunable_settings

CURVE_BUDGET_PERCENTS = range(51)
TABLE_BUDGET_PERCENTS = (5, 10, 15, 20, 30)


class RecallPlots(NamedTuple):
    title: str
    recall: str
    turns_early: str


class BudgetSection(NamedTuple):
    fit_count: int
    held_out_count: int
    table: Table
    config_by_percent: dict[int, str]
    rate_plot: str
    recall_plots: list[RecallPlots]


def build_budget_section(run: EvaluationRun) -> BudgetSection | None:
    """None if `run` has too few conversations for every budget in `TABLE_BUDGET_PERCENTS`."""
    if (halves := run.split_in_half()) is None:
        return None
    fit_run, held_out_run = halves
    search = BudgetSearch(fit_run)
    table_percents = [
        percent for percent in TABLE_BUDGET_PERCENTS if search.get_max_handoff_count(percent / 100)
    ]
    if not table_percents:
        return None
    overrides = {percent: search.fit_overrides(percent / 100) for percent in CURVE_BUDGET_PERCENTS}
    scores = TriggerScores.from_predictions(run.rules, held_out_run.predictions)
    current_settings = get_tunable_settings(run.rules)
    curve = {
        percent: HandoffTimings.from_trigger_mask(
            held_out_run, scores.get_handoff_mask(current_settings | values)
        )
        for percent, values in overrides.items()
    }
    rows = {"This policy": HandoffTimings.from_policy(held_out_run)}
    rows |= {f"{percent}%": curve[percent] for percent in table_percents}
    return BudgetSection(
        len(fit_run.conversations),
        len(held_out_run.conversations),
        _build_table(held_out_run, rows),
        {percent: format_policy_section(overrides[percent]) for percent in table_percents},
        plots.plot_budget_curve({percent / 100: timings.handoff_rate for percent, timings in curve.items()}),
        _plot_recalls(held_out_run, list(curve.values())),
    )


def _build_table(run: EvaluationRun, timings_by_title: dict[str, HandoffTimings]) -> Table:
    positive_masks, rows = get_positive_masks(run), []
    for title, timings in timings_by_title.items():
        metrics = build_handoff_metrics(timings, positive_masks)
        intervals = compute_intervals(metrics, len(run.conversations))
        cells = (
            METRIC_FORMATS[name].format_with_interval(metric(None), intervals[name])
            for name, metric in metrics.items()
        )
        rows.append((title, *cells))
    return Table(("Budget", *(METRIC_FORMATS[name].title for name in metrics)), rows)


def _plot_recalls(run: EvaluationRun, curve: list[HandoffTimings]) -> list[RecallPlots]:
    recall_metrics, recall_plots = compute_recall_metrics(run), []
    for kind, positive_mask in get_positive_masks(run).items():
        points = [timings.compute_operating_point(positive_mask) for timings in curve]
        random_turns_early = compute_random_baseline(run, positive_mask, 1.0)["turns_early"] or 0.0
        recall_plots.append(
            RecallPlots(
                POSITIVE_TITLES[kind],
                plots.plot_recall(points, recall_metrics[kind], METRIC_FORMATS[f"{kind}_caught"].title),
                plots.plot_turns_early(points, recall_metrics[kind], random_turns_early),
            )
        )
    return recall_plots
