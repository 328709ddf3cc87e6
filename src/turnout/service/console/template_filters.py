"""Jinja filters that format reason codes, numbers and times."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from turnout.policy.reason_codes import filter_triggers
from turnout.policy.reason_labels import format_reason

_SIGNAL_LABELS = {"person": "wants a person", "repeat": "repetition", "no_progress": "no progress"}


def format_duration(seconds: float) -> str:
    """In the two largest units, such as "1 min 38 s"."""
    minutes, seconds = divmod(round(max(seconds, 0)), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [(days, "d"), (hours, "h"), (minutes, "min"), (seconds, "s")]
    first_index = next((index for index, (amount, _) in enumerate(parts) if amount), 0)
    return (
        " ".join(f"{amount} {unit}" for amount, unit in parts[first_index : first_index + 2] if amount)
        or "0 s"
    )


@pass_context
def format_timestamp(context: Context, timestamp: float, pattern: str = "%Y-%m-%d %H:%M:%S %Z") -> str:
    return datetime.fromtimestamp(timestamp, context["time_zone"]).strftime(pattern)


@pass_context
def format_short_time(context: Context, timestamp: float) -> str:
    """The local time, with the date unless it is today."""
    time, now = (datetime.fromtimestamp(value, context["time_zone"]) for value in (timestamp, context["now"]))
    return time.strftime("%H:%M" if time.date() == now.date() else "%Y-%m-%d %H:%M")


def format_age(seconds: float) -> str:
    """Coarse, so that a page does not flicker as time passes."""
    for unit, size in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= size:
            return f"{seconds // size:.0f} {unit} ago"
    return "just now"


def format_count(amount: float, noun: str) -> str:
    return f"{amount:,.0f} {noun}{'' if amount == 1 else 's'}"


FILTERS: dict[str, Callable[..., Any]] = {
    "filter_triggers": filter_triggers,
    "format_reason": format_reason,
    "format_duration": format_duration,
    "format_age": format_age,
    "format_count": format_count,
    "format_percent": "{:.0%}".format,
    "format_integer": "{:,.0f}".format,
    "format_score": "{:.1f}".format,
    "format_number": "{:.3g}".format,
    "format_timestamp": format_timestamp,
    "format_short_time": format_short_time,
    "format_signal": lambda name: _SIGNAL_LABELS.get(name, name),
}
