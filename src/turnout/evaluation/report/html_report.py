"""Rendering of the report from an evaluation run and its metrics."""

import re
from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.formatting import sections
from turnout.evaluation.formatting.markdown_table import format_percent
from turnout.evaluation.formatting.tuning import format_policy_section
from turnout.evaluation.metrics.routing import RouteScores
from turnout.evaluation.metrics.satisfaction import pair_ratings
from turnout.evaluation.report import plots
from turnout.evaluation.report.budget_section import build_budget_section
from turnout.evaluation.report.confusion_matrix import build_confusion_matrix
from turnout.evaluation.report.worst_conversations import find_worst_conversations
from turnout.evaluation.schemas import EvaluationMetrics
from turnout.evaluation.tuning.trigger_scores import get_tunable_settings
from turnout.policy.reason_labels import format_reason
from turnout.policy.risk import compute_risk


def render_report(run: EvaluationRun, metrics: EvaluationMetrics, title: str, masked: bool) -> str:
    """With `masked`, personal data in the transcripts is masked."""
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "format_percent": format_percent,
        "render_code_spans": _render_code_spans,
        "format_reason": format_reason,
        "compute_risk": compute_risk,
    }
    scores = RouteScores(run)
    has_route_labels, handoff_labels = scores.in_scope.any(), metrics["handoff"]["labels"]
    return environment.get_template("report.html").render(
        title=title,
        overview=sections.format_overview(metrics),
        headline_metrics=list(_iter_headline_metrics(metrics)),
        handoff_blocks=list(sections.iter_handoff_blocks(metrics)),
        recall_tables=[
            sections.build_recall_table(kind, recall)
            for kind in sections.POSITIVE_TITLES
            if (recall := metrics["handoff"][kind])
        ],
        current_config=format_policy_section(get_tunable_settings(run.rules)),
        budget_section=build_budget_section(run),
        handoff_label_table=handoff_labels and sections.build_handoff_label_table(handoff_labels),
        routing_blocks=list(sections.iter_routing_blocks(metrics)),
        routing_plots=has_route_labels and (plots.plot_calibration(scores), plots.plot_coverage(scores)),
        confusion_matrix=has_route_labels and build_confusion_matrix(scores),
        satisfaction_blocks=list(sections.iter_satisfaction_blocks(metrics)),
        satisfaction_plots=[
            plots.plot_satisfaction(pairs, run.scale, sections.RATING_TITLES[kind])
            for kind, pairs in pair_ratings(run).items()
            if run.scale
        ],
        worst_conversations=find_worst_conversations(run, scores, masked),
    )


def _iter_headline_metrics(metrics: EvaluationMetrics) -> Iterator[tuple[str, str]]:
    handoff = metrics["handoff"]
    yield format_percent(handoff["share"]), "of conversations handed off"
    for kind, title in sections.POSITIVE_TITLES.items():
        if recall := handoff[kind]:
            yield format_percent(recall["policy"]["caught"]), f"of {recall['conversations']:,} {title} caught"
    if metrics["routes"] and metrics["routes"]["messages"]:
        yield format_percent(metrics["routes"]["micro_f1"]), "of labelled messages routed correctly"
    yield format_percent(metrics["clarified"]), "of messages clarified"
    yield (
        format_percent(metrics["signals"]["frustration"]["conversations"]),
        "of conversations have a frustrated message",
    )
    if metrics["rated_conversations"]:
        yield format_percent(metrics["survey_response_rate"]), "survey response rate"


def _render_code_spans(note: str) -> Markup:
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", str(escape(note))))
