"""Team selection by availability, and queue order."""

from collections.abc import Sequence
from dataclasses import dataclass

EMERGENCY_BOOST_SECONDS = 1e10  # exceeds any Unix time, so every emergency sorts before every other handoff


@dataclass(frozen=True, slots=True)
class TeamStatus:
    name: str
    at_work: bool
    capacity: int | None
    accepted: int
    queued: int
    overflow: str | None

    @property
    def is_full(self) -> bool:
        return self.capacity is not None and self.accepted >= self.capacity

    @property
    def has_room(self) -> bool:
        """Whether `capacity` covers the accepted and queued conversations, plus one more."""
        return self.capacity is None or self.accepted + self.queued < self.capacity


def choose_team(chain: Sequence[TeamStatus]) -> TeamStatus:
    """From a team and its overflow teams: the first available with capacity, else available, else any."""
    return min(chain, key=lambda team: (not team.at_work, team.at_work and not team.has_room))


def compute_queue_rank(
    requested_at: float, unhappiness: float, max_boost_seconds: float, is_emergency: bool = False
) -> float:
    """The ascending sort key: `requested_at`, less up to `max_boost_seconds` for `unhappiness`."""
    if is_emergency:
        return requested_at - EMERGENCY_BOOST_SECONDS
    return requested_at - min(max(unhappiness, 0.0), 1.0) * max_boost_seconds
