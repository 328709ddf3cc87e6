"""User-specified options for reading data files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from turnout.config.data import Column, DataConfig, DateOrder, Scale, Speaker
from turnout.data.cells import parse_label


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    columns: Mapping[Column, str] = field(default_factory=dict)  # field -> header
    roles: Mapping[str, Speaker] = field(default_factory=dict)  # role column value -> speaker
    team_routes: Mapping[str, str] = field(default_factory=dict)
    scale: Scale | None = None
    date_order: DateOrder | None = None
    sheet: str | None = None

    @classmethod
    def from_config(cls, data: DataConfig) -> "ReadOptions":
        return cls(**data.model_dump(exclude={"mask"}))

    def resolve_route(self, team: object) -> str | None:
        """Normalize a label and apply `team_routes`."""
        name = parse_label(team)
        return self.get_mapped_route(name) or name

    def get_mapped_route(self, name: str | None) -> str | None:
        """Return the `team_routes` entry for `name`, ignoring case, or None."""
        return name and self._routes_by_team.get(name.casefold())

    @cached_property
    def _routes_by_team(self) -> dict[str, str]:
        return {(parse_label(team) or team).casefold(): route for team, route in self.team_routes.items()}


DEFAULTS = ReadOptions()
