"""Baselines that read no text and predict the label priors."""

from collections import defaultdict
from statistics import fmean, mode

from benchmarks.papers.scores import TurnLabels, get_true_labels

# A position with fewer training labels uses the global prior.
MIN_LABELS_PER_POSITION = 10


def predict_global_prior(split):
    """Predict the mean rating and the most frequent route."""
    prior = _compute_prior(
        [turn_labels for conversation in split.train for turn_labels in get_true_labels(conversation)]
    )
    return [prior for conversation in split.scored for _ in get_true_labels(conversation)]


def predict_position_prior(split):
    """Predict the mean rating and the most frequent route at each position of a user message."""
    labels_by_turn = defaultdict(list)
    for conversation in split.train:
        for turn, turn_labels in enumerate(get_true_labels(conversation)):
            if turn_labels != TurnLabels():
                labels_by_turn[turn].append(turn_labels)
    overall = _compute_prior(
        [turn_labels for all_labels in labels_by_turn.values() for turn_labels in all_labels]
    )
    prior = {
        turn: _compute_prior(all_labels)
        for turn, all_labels in labels_by_turn.items()
        if len(all_labels) >= MIN_LABELS_PER_POSITION
    }
    return [
        prior.get(turn, overall)
        for conversation in split.scored
        for turn in range(len(get_true_labels(conversation)))
    ]


def _compute_prior(all_labels):
    routes, ratings = (
        [label for label in labels if label is not None] for labels in zip(*all_labels, strict=True)
    )
    return TurnLabels(mode(routes) if routes else None, fmean(ratings) if ratings else None)
