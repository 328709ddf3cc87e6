from bisect import bisect_right
from collections import Counter
from datetime import datetime, timedelta, tzinfo
from typing import Literal, NamedTuple

from fastapi import APIRouter, Request, Response

from turnout.policy.rules import RatingScale
from turnout.service.analytics.handoff_summary import summarize_handoffs
from turnout.service.analytics.survey_comparison import compare_surveys
from turnout.service.console import charts
from turnout.service.console.cookies import get_time_zone
from turnout.service.console.rendering import PageRenderer, TemplateContext
from turnout.service.store import Transaction
from turnout.service.store.handoffs import get_oldest_queued_times
from turnout.service.store.queries.handoff_statistics import (
    count_handed_off_conversations,
    list_handoff_groups,
)
from turnout.service.store.queries.reports import sum_counters, sum_counters_by_hour

SECONDS_PER_HOUR = 3600
COUNTER_KINDS = ("conversations", "routes", "actions", "reasons", "handoffs")
PLAYGROUND_ID_PATTERN = "playground-" + "_" * 10  # for SQL's LIKE


class Period(NamedTuple):
    name: str
    day_count: int | None  # calendar days, including today; None for the last 24 hours
    column_hours: int
    column_name: str


PERIODS = {
    "today": Period("Today", 1, 1, "hour"),
    "day": Period("24 hours", None, 1, "hour"),
    "week": Period("7 days", 7, 6, "6 hours"),
    "month": Period("30 days", 30, 24, "day"),
}


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    @router.get("/overview")
    async def show_overview(
        request: Request, period: Literal["today", "day", "week", "month"] = "day"
    ) -> Response:
        scale, time_zone = renderer.container.models.rating_scale, get_time_zone(request)
        return await renderer.render_page(
            request, "overview", lambda tx: _build_context(tx, PERIODS[period], scale, time_zone)
        )


def _build_context(
    tx: Transaction, period: Period, scale: RatingScale | None, time_zone: tzinfo
) -> TemplateContext:
    column_starts = _list_column_starts(tx.now, period, time_zone)
    since = column_starts[0]
    totals = {kind: sum_counters(tx, kind, since) for kind in COUNTER_KINDS}
    groups = list_handoff_groups(tx, since, PLAYGROUND_ID_PATTERN)
    return {
        "periods": PERIODS,
        "period": period,
        "column_starts": column_starts,
        "totals": totals,
        "sums": {kind: sum(amounts.values()) for kind, amounts in totals.items()},
        "handed_off": count_handed_off_conversations(tx, since, PLAYGROUND_ID_PATTERN),
        "summarize_handoffs": lambda team=None: summarize_handoffs(groups, team),
        "oldest_queued_times": get_oldest_queued_times(tx),
        "volume": _count_messages_by_column(tx, column_starts, list(totals["routes"])[: charts.COLOR_COUNT]),
        "survey_comparison": compare_surveys(tx, since, scale, charts.get_ticks(scale)) if scale else None,
    }


def _list_column_starts(now: float, period: Period, time_zone: tzinfo) -> list[float]:
    if period.day_count is None:
        return [(now // SECONDS_PER_HOUR - hour) * SECONDS_PER_HOUR for hour in range(23, -1, -1)]
    midnight = datetime.fromtimestamp(now, time_zone).replace(hour=0, minute=0, second=0, microsecond=0)
    start = midnight - timedelta(days=period.day_count - 1)
    hours = range(0, 24 * period.day_count, period.column_hours)
    return [(start + timedelta(hours=hour)).timestamp() for hour in hours]


def _count_messages_by_column(
    tx: Transaction, column_starts: list[float], top_routes: list[str]
) -> list[Counter[str]]:
    """Each column's messages by route. The name "" stands for the routes that are not in `top_routes`."""
    columns = [Counter(dict.fromkeys(top_routes, 0)) for _ in column_starts]
    for hour, amounts in sum_counters_by_hour(tx, "routes", column_starts[0]).items():
        # Counters are by UTC hour, so the first may start before a time zone's midnight.
        column = columns[max(bisect_right(column_starts, hour) - 1, 0)]
        for route, amount in amounts.items():
            column[route if route in top_routes else ""] += int(amount)
    return columns
