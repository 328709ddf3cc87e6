"""The route confusion matrix."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from turnout.evaluation.formatting.markdown_table import Table
from turnout.evaluation.metrics.routing import RouteScores

MAX_MATRIX_ROUTES = 20
MAX_LISTED_ERRORS = 10


class ConfusionMatrix(NamedTuple):
    route_names: list[str]
    counts: list[list[int]]  # [target][prediction]
    target_totals: list[int]  # including the predictions of omitted routes
    omitted_route_count: int
    top_errors: Table


def build_confusion_matrix(scores: RouteScores) -> ConfusionMatrix:
    """Above `MAX_MATRIX_ROUTES`, keep the routes that occur in the most frequent errors."""
    targets, predictions = (
        scores.targets[scores.in_scope].tolist(),
        scores.predicted[scores.in_scope].tolist(),
    )
    counts, target_totals = Counter(sorted(zip(targets, predictions, strict=True))), Counter(targets)
    errors = [(target, predicted) for (target, predicted), _ in counts.most_common() if target != predicted]
    route_ids = sorted({*targets, *predictions})
    shown_ids = sorted(list(dict.fromkeys(chain(*errors, route_ids)))[:MAX_MATRIX_ROUTES])
    names = scores.route_names
    error_rows = [
        (f"{names[target]} → {names[predicted]}", f"{counts[target, predicted]:,}")
        for target, predicted in errors[:MAX_LISTED_ERRORS]
    ]
    return ConfusionMatrix(
        [names[route_id] for route_id in shown_ids],
        [[counts[target, predicted] for predicted in shown_ids] for target in shown_ids],
        [target_totals[target] for target in shown_ids],
        len(route_ids) - len(shown_ids),
        Table(("Most frequent errors: label → predicted", "Messages"), error_rows),
    )
