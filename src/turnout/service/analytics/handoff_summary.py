"""Handoff counts and waits. Each handoff counts once, under its latest team, so that the totals add up."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from turnout.service.store.queries.handoff_statistics import HandoffGroup


class HandoffSummary(NamedTuple):
    handoff_count: int
    outcomes: Counter[str]  # "accepted", or else the handoff's status
    mean_wait_seconds: float | None
    max_wait_seconds: float | None


def summarize_handoffs(groups: Sequence[HandoffGroup], team: str | None = None) -> HandoffSummary:
    groups = [group for group in groups if team in (None, group.team)]
    outcomes = Counter(accepted=sum(group.accepted_count for group in groups))
    for group in groups:
        if unaccepted_count := group.handoff_count - group.accepted_count:
            outcomes[group.status] += unaccepted_count
    wait_count = sum(group.wait_count for group in groups)
    if not wait_count:
        return HandoffSummary(outcomes.total(), outcomes, None, None)
    mean_wait = sum(group.total_wait_seconds for group in groups) / wait_count
    return HandoffSummary(
        outcomes.total(), outcomes, mean_wait, max(group.max_wait_seconds for group in groups)
    )
