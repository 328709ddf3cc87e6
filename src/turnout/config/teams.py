"""The `teams` section."""

from collections.abc import Collection, Iterator, Mapping
from datetime import datetime
from difflib import get_close_matches
from zoneinfo import ZoneInfo, available_timezones

from pydantic import NonNegativeInt, field_validator

from turnout.config.hours import is_open, parse_shifts
from turnout.config.section import Name, Section


class TeamConfig(Section):
    capacity: NonNegativeInt | None = None  # the maximum number of concurrent conversations
    hours: str | None = None
    timezone: str = "UTC"
    overflow: Name | None = None

    @field_validator("hours", mode="before")
    @classmethod
    def _join_lines(cls, hours: object) -> object:
        return ", ".join(map(str, hours)) if isinstance(hours, list) else hours

    @field_validator("hours")
    @classmethod
    def _check_hours(cls, hours: str) -> str:
        parse_shifts(hours)
        return hours

    @field_validator("timezone")
    @classmethod
    def _check_timezone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            suggestions = get_close_matches(name, available_timezones(), n=1) or ["Europe/Berlin"]
            raise ValueError(f"expected an IANA time zone, such as '{suggestions[0]}'") from None
        return name

    def is_open(self, timestamp: float) -> bool:
        if self.hours is None:
            return True
        return is_open(self.hours, datetime.fromtimestamp(timestamp, ZoneInfo(self.timezone)))


def get_overflow_chain(teams: Mapping[str, TeamConfig], name: str) -> list[str]:
    """The team, its overflow team, that team's overflow team, and so on."""
    chain = [name]
    while (team := teams.get(chain[-1])) and team.overflow and team.overflow not in chain:
        chain.append(team.overflow)
    return chain


def find_overflow_errors(
    teams: Mapping[str, TeamConfig], referenced_teams: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Yield `(team, message)` for each invalid `overflow`. `referenced_teams` are named outside `teams`."""
    team_names = sorted({*teams, *referenced_teams})
    for name, team in teams.items():
        chain = get_overflow_chain(teams, name)
        if team.overflow and team.overflow not in team_names:
            yield name, f"there is no team '{team.overflow}'. Add it, or use one of: {', '.join(team_names)}."
        elif chain[-1] in teams and teams[chain[-1]].overflow == name:
            yield name, f"the overflow chain is a cycle ({' > '.join([*chain, name])}). Remove one link."
