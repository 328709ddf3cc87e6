"""Survey ratings beside the model's predictions for the same conversations."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from turnout.policy.rules import RatingScale
from turnout.service.store import Transaction
from turnout.service.store.queries.reports import get_satisfaction_when_rated, list_rated_conversations


class RatingGroup(NamedTuple):
    rating: float
    conversations: int
    predicted: float  # the mean over those conversations


class SurveyComparison(NamedTuple):
    groups: list[RatingGroup]
    mean_rating: float
    mean_predicted: float
    mean_error: float


def compare_surveys(
    tx: Transaction, since: float, scale: RatingScale, group_ratings: Sequence[float]
) -> SurveyComparison | None:
    """Ratings are converted to `scale`, and grouped by the nearest of `group_ratings`."""
    # A route correction also sets `labelled_at`, and must not bring an old survey into the period.
    rated = [record for record in list_rated_conversations(tx, since) if record.updated_at >= since]
    predictions = {record.id: record.satisfaction for record in rated}
    # A conversation that continued after the survey has a newer prediction, which the rating is not about.
    predictions |= get_satisfaction_when_rated(
        tx, [record.id for record in rated if record.rated_length != record.length]
    )
    pairs = []
    for record in rated:
        low, high = record.rating_scale or (scale.low, scale.high)
        if record.rating is not None and (predicted := predictions[record.id]) is not None and low < high:
            pairs.append(
                (scale.low + (record.rating - low) / (high - low) * (scale.high - scale.low), predicted)
            )
    if not pairs:
        return None
    groups = defaultdict(list)
    for rating, predicted in pairs:
        groups[min(group_ratings, key=lambda candidate: abs(candidate - rating))].append(predicted)
    return SurveyComparison(
        [RatingGroup(rating, len(group), fmean(group)) for rating, group in sorted(groups.items())],
        fmean(rating for rating, _ in pairs),
        fmean(predicted for _, predicted in pairs),
        fmean(abs(rating - predicted) for rating, predicted in pairs),
    )
