"""The papers' metrics, computed at user messages."""

from typing import NamedTuple

import numpy as np
from sklearn.metrics import f1_score

from turnout.evaluation.metrics.label_pairs import list_user_messages


class TurnLabels(NamedTuple):
    """The predicted or true labels of one user message."""

    route: str | None = None
    rating: float | None = None


def get_true_labels(conversation):
    """The closing survey is scored at the last user message, unless that has its own rating."""
    predictions = [
        TurnLabels(message.route, message.satisfaction) for _, message in list_user_messages(conversation)
    ]
    if predictions and predictions[-1].rating is None:
        predictions[-1] = predictions[-1]._replace(rating=conversation.satisfaction)
    return predictions


def compute_metrics(split, predictions):
    """Micro-F1, F1 by route, and RMSE in standard deviations of the training ratings, where each applies."""
    targets = [target for conversation in split.scored for target in get_true_labels(conversation)]
    routes, ratings = (
        [pair for pair in zip(expected, predicted, strict=True) if None not in pair]
        for expected, predicted in zip(
            zip(*targets, strict=True), zip(*predictions, strict=True), strict=True
        )
    )
    metrics = {}
    if routes:
        expected, predicted = zip(*routes, strict=True)
        names = sorted(set(expected))
        metrics["micro_f1"] = f1_score(expected, predicted, average="micro")
        metrics["f1"] = dict(
            zip(names, f1_score(expected, predicted, labels=names, average=None), strict=True)
        )
    if ratings:
        errors = np.subtract(*np.transpose(ratings))
        metrics["rmse"] = (
            np.sqrt(np.mean(errors**2)) / split.build_training_data().compute_rating_scale().deviation
        )
    return metrics
