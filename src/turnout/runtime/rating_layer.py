"""The linear layer that combines the network's rating with the signals."""

from collections.abc import Callable
from operator import mul

from pydantic import Field, field_validator

from turnout.config.section import Section
from turnout.policy.rules import RatingScale
from turnout.prediction import Signals

# From the network's rating and the message's signals to the satisfaction. Both are on the rating scale.
RatingFunction = Callable[[float, Signals], float]


class RatingLayer(Section):
    """intercept + network weight * (network's rating - mean rating) + signal weights * signals"""

    network_weight: float
    opening_network_weight: float  # replaces `network_weight` until the first reply
    intercept: float
    signal_weights: dict[str, float] = Field(default_factory=dict)  # by field of `Signals`

    @field_validator("signal_weights")
    @classmethod
    def _check_signal_names(cls, weights: dict[str, float]) -> dict[str, float]:
        if unknown_names := weights.keys() - set(Signals._fields):
            raise ValueError(f"unknown signals {sorted(unknown_names)}")
        return weights

    def create_function(self, scale: RatingScale) -> RatingFunction:
        opening_weight, later_weight = self.opening_network_weight, self.network_weight
        intercept, mean, low, high = self.intercept, scale.mean, scale.low, scale.high
        weights = [self.signal_weights.get(name, 0.0) for name in Signals._fields]

        def compute_rating(network_rating: float, signals: Signals) -> float:
            network_term = (later_weight if signals.has_reply else opening_weight) * (network_rating - mean)
            return soft_clip_rating(sum(map(mul, weights, signals), intercept + network_term), low, high)

        return compute_rating


def soft_clip_rating(rating: float, low: float, high: float) -> float:
    """Bound `rating` monotonically. Hard clipping would create ties at `low` that no threshold separates."""
    margin = (high - low) / 50
    if rating < low + margin:
        return low + margin**2 / (low + 2 * margin - rating)
    if rating > high - margin:
        return high - margin**2 / (rating - high + 2 * margin)
    return rating
