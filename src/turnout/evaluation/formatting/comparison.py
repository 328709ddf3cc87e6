"""The text output of `turnout compare`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from turnout.evaluation.formatting.markdown_table import MISSING, Table, format_decimal, format_percent
from turnout.evaluation.formatting.sections import format_unknown_labels
from turnout.evaluation.schemas import Comparison


class MetricFormat(NamedTuple):
    title: str
    format_value: Callable[[float | None], str] = format_percent

    def format_with_interval(self, value: float | None, interval: list[float] | None) -> str:
        bounds = f" ({' to '.join(map(self.format_value, interval))})" if interval else ""
        return self.format_value(value) + bounds


METRIC_FORMATS = {
    "micro_f1": MetricFormat("Micro-F1", partial(format_percent, digits=2)),
    "macro_f1": MetricFormat("Macro-F1", partial(format_percent, digits=2)),
    "answered_precision": MetricFormat("Precision of the messages answered"),
    "out_of_scope_recall": MetricFormat("Out-of-scope recall"),
    "clarified": MetricFormat("Messages clarified"),
    "per_message_rmse": MetricFormat("RMSE, per message", format_decimal),
    "closing_rmse": MetricFormat("RMSE, closing survey", format_decimal),
    "handed_off": MetricFormat("Conversations handed off"),
    "unhappy_caught": MetricFormat("Unhappy conversations caught"),
    "needed_a_person_caught": MetricFormat("Needed a person, caught"),
    "handoff_f1": MetricFormat("Handoff F1"),
}


def format_comparison(comparison: Comparison) -> str:
    rows = []
    for name, change in comparison["figures"].items():
        metric_format = METRIC_FORMATS[name]
        rows.append(
            (
                metric_format.title,
                metric_format.format_value(change["old"]),
                metric_format.format_value(change["new"]),
                metric_format.format_with_interval(change["change"], change["change_interval"]),
                change["verdict"] or MISSING,
            )
        )
    header = (
        f"{comparison['conversations']:,} conversations",
        "Old",
        "New",
        "Change (95% interval)",
        "Verdict",
    )
    notes = [
        format_unknown_labels(labels, f"{side} model")
        for side, labels in comparison["unknown_labels"].items()
        if labels
    ]
    return "\n\n".join([str(Table(header, rows)), *notes])
