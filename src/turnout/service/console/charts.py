"""Chart geometry. Coordinates are percentages, so that a chart scales with the page and its text does not."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from turnout.policy.rules import RatingScale

COLOR_COUNT = 8


class BarSegment(NamedTuple):
    name: str
    amount: float
    top: str
    height: str


def format_percent(part: float, total: float) -> str:
    return f"{100 * part / total if total else 0:.4g}%"


def get_x_percent(index: float, count: int) -> str:
    """The center of column `index` among `count` equal columns."""
    return format_percent(index + 0.5, count)


def get_y_percent(rating: float, scale: RatingScale) -> str:
    """Clamped, since a stored rating may come from a model with another scale."""
    return format_percent(scale.high - min(max(rating, scale.low), scale.high), scale.high - scale.low)


def get_ticks(scale: RatingScale) -> list[float]:
    span = scale.high - scale.low
    steps = int(span) if span in (2, 3, 4, 5, 6) else 5 if span % 5 == 0 else 4
    return [scale.low + span * step / steps for step in range(steps + 1)]


def round_axis_maximum(largest: float) -> int:
    """A round, even number of at least `largest`, so that the middle tick is an integer."""
    step = max(2, 10 ** floor(log10(max(largest, 1))))
    return int(max(ceil(largest / step), 1) * step)


def stack_segments(amounts: Mapping[str, float], axis_maximum: float) -> list[BarSegment]:
    segments, total = [], 0.0
    for name, amount in amounts.items():
        total += amount
        segments.append(
            BarSegment(
                name,
                amount,
                format_percent(axis_maximum - total, axis_maximum),
                format_percent(amount, axis_maximum),
            )
        )
    return segments


def get_color_class(route: str | None, routes: Sequence[str]) -> str:
    """The CSS class that gives a route the same color on every page."""
    return f"color-{routes.index(route) % COLOR_COUNT}" if route in routes else "color-none"
