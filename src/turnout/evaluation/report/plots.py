"""The report's plots, each an SVG in a data URL. No text from the data is drawn in them."""

from base64 import b64encode
from io import BytesIO
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from turnout.evaluation.metrics.label_pairs import LabelPairs
from turnout.evaluation.metrics.routing import RouteScores
from turnout.evaluation.schemas import HandoffRecallMetrics, OperatingPoint
from turnout.policy.rules import RatingScale

BLUE, ORANGE, GRAY, TEXT_COLOR, GRID_COLOR = "#1f66b3", "#c9560c", "#7b8490", "#1d2530", "#e6e9ee"
MAX_SCATTER_POINTS = 1500
RATING_BIN_COUNT = 10


def plot_budget_curve(handoff_rate_by_budget: dict[float, float]) -> str:
    axes = _create_axes("Budget", "Conversations handed off")
    budgets, rates = zip(*handoff_rate_by_budget.items(), strict=True)
    axes.plot(budgets, rates, color=BLUE, linewidth=2, label="Tuned to a budget")
    axes.plot(budgets, budgets, "--", color=GRAY, label="Exactly the budget")
    axes.set(xlim=(0, max(budgets)), ylim=(0, None))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _encode_svg_url(axes)


def plot_recall(curve: list[OperatingPoint], recall: HandoffRecallMetrics, y_label: str) -> str:
    axes = _plot_by_handoff_rate(curve, recall, "caught", y_label)
    axes.plot([0, 1], [0, 1], "--", color=GRAY, label="Random")
    axes.set_ylim(0, 1.02)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return _encode_svg_url(axes)


def plot_turns_early(
    curve: list[OperatingPoint], recall: HandoffRecallMetrics, random_baseline: float
) -> str:
    axes = _plot_by_handoff_rate(curve, recall, "turns_early", "Turns early, of those caught")
    axes.plot([0, 1], [random_baseline] * 2, "--", color=GRAY, label="Random")
    axes.set_ylim(0, max(axes.get_ylim()[1] * 1.1, 1))
    return _encode_svg_url(axes)


def _plot_by_handoff_rate(
    curve: list[OperatingPoint],
    recall: HandoffRecallMetrics,
    key: Literal["caught", "turns_early"],
    y_label: str,
) -> Axes:
    axes = _create_axes("Conversations handed off", y_label)
    if points := [(point["handed_off"], value) for point in curve if (value := point[key]) is not None]:
        # Each budget has its own choice of triggers, so the held-out rate is not monotonic in the budget.
        axes.plot(*zip(*sorted(points), strict=True), color=BLUE, linewidth=2, label="Tuned to a budget")
    for point, label, marker, color, size in (
        (recall["policy"], "This policy", "o", BLUE, 10),
        (recall["on_request"], "Only on request", "D", ORANGE, 6),
    ):
        if (value := point[key]) is not None:
            axes.plot(
                point["handed_off"],
                value,
                marker,
                label=label,
                color=color,
                markersize=size,
                clip_on=False,
                zorder=3,
            )
    axes.set_xlim(0, min(max(0.5, recall["policy"]["handed_off"] * 1.05), 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return axes


def plot_calibration(scores: RouteScores) -> str:
    axes = _create_axes("Confidence", "Accuracy")
    confidence, accuracy, sizes = np.array(scores.compute_calibration_bins()).T
    axes.plot([0, 1], [0, 1], "--", color=GRAY, label="Perfectly calibrated")
    axes.plot(confidence, accuracy, color=BLUE, linewidth=1, label="Model")
    axes.scatter(confidence, accuracy, 12 + 200 * np.sqrt(sizes / sizes.sum()), BLUE, clip_on=False, zorder=3)
    axes.set(xlim=(0, 1), ylim=(0, 1))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    return _encode_svg_url(axes)


def plot_coverage(scores: RouteScores) -> str:
    axes = _create_axes("Messages answered, most confident first", "Accuracy of those answered")
    # Answered messages sort first, so that the curve passes through the policy's marker.
    correct = scores.correct[np.lexsort((-scores.confidence, scores.clarified))]
    answered_counts = np.unique(np.ceil(np.linspace(0.02, 1, 200) * len(correct)).astype(int))
    accuracy = np.cumsum(correct)[answered_counts - 1] / answered_counts
    axes.plot(
        answered_counts / len(correct), accuracy, color=BLUE, linewidth=2, label="As the threshold moves"
    )
    if (precision := scores.answered_precision.compute_mean()) is not None:
        answered_fraction = 1 - scores.clarified.mean()
        axes.plot(
            answered_fraction, precision, "o", color=BLUE, markersize=10, clip_on=False, label="This policy"
        )
    margin = max(1 - accuracy.min(), 0.01) / 10
    axes.set(xlim=(0, 1), ylim=(max(accuracy.min() - 2 * margin, 0), 1 + margin / 4))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    return _encode_svg_url(axes)


def plot_satisfaction(pairs: LabelPairs, scale: RatingScale, title: str) -> str:
    axes = _create_axes(f"True rating: {title.lower()}", "Predicted")
    rng, span = np.random.default_rng(0), scale.high - scale.low
    sample_indices = rng.permutation(len(pairs.targets))[:MAX_SCATTER_POINTS]
    jitter = rng.uniform(-span / 60, span / 60, len(sample_indices))  # separates equal ratings
    axes.scatter(
        pairs.targets[sample_indices] + jitter,
        pairs.predicted[sample_indices],
        14,
        BLUE,
        alpha=0.3,
        linewidths=0,
    )
    axes.plot([scale.low, scale.high], [scale.low, scale.high], "--", color=GRAY, label="Exact")
    bins = np.round((pairs.targets - scale.low) / span * RATING_BIN_COUNT)
    masks = (bins == index for index in np.unique(bins))
    means = [(pairs.targets[mask].mean(), pairs.predicted[mask].mean()) for mask in masks]
    axes.plot(*zip(*means, strict=True), "o-", color=ORANGE, markersize=4, label="Mean prediction")
    return _encode_svg_url(axes)


def _create_axes(x_label: str, y_label: str) -> Axes:
    axes = Figure(figsize=(4.6, 3.3), layout="constrained").subplots()
    axes.set_xlabel(x_label, color=TEXT_COLOR)
    axes.set_ylabel(y_label, color=TEXT_COLOR)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GRAY)
    axes.tick_params(color=GRAY, labelcolor=TEXT_COLOR, labelsize=10)
    axes.grid(color=GRID_COLOR)
    axes.set_axisbelow(True)
    return axes


def _encode_svg_url(axes: Axes) -> str:
    axes.legend(
        loc="lower left", bbox_to_anchor=(0, 1.02), ncols=2, frameon=False, fontsize=10, borderaxespad=0
    )
    svg, figure = BytesIO(), axes.get_figure(root=True)
    assert figure
    figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None})
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}"
