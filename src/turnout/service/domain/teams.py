"""Teams' availability and load: turnout.yaml's settings, with the overrides made at run time."""

from collections.abc import Iterator, Sequence
from typing import Unpack

from turnout.config import Config
from turnout.config.teams import TeamConfig, get_overflow_chain
from turnout.policy.availability import TeamStatus, choose_team
from turnout.policy.rules import Rules
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.errors import NotFoundError
from turnout.service.store import Transaction
from turnout.service.store.handoffs import count_open_handoffs, list_teams_with_open_handoffs, lock_team
from turnout.service.store.settings import TeamOverrides, get_team_overrides, set_team_overrides

_DEFAULT_TEAM_CONFIG = TeamConfig()


class TeamService:
    def __init__(self, config: Config, models: ModelReloader) -> None:
        self._team_configs, self._models = config.teams, models
        route_teams = [route.team for route in config.routes.values()]
        overflow_teams = [team.overflow for team in config.teams.values()]
        self._configured_names = {*config.teams, *filter(None, route_teams + overflow_teams)}

    def list_names(self, tx: Transaction, rules: Rules | None = None) -> list[str]:
        """Every team that can get a handoff or still has one. `rules` defaults to the serving model's."""
        rules = rules or self._models.router.rules
        policy_teams = filter(None, [rules.default_team, rules.emergency_team, *rules.teams.values()])
        return sorted({*self._configured_names, *policy_teams, *list_teams_with_open_handoffs(tx)})

    def validate_name(self, tx: Transaction, name: str) -> None:
        if name not in self._configured_names and name not in (names := self.list_names(tx)):
            raise NotFoundError(f"There is no team {name!r:.60}. Use one of: {', '.join(names)}.")

    def is_available(self, tx: Transaction, name: str) -> bool:
        available = get_team_overrides(tx, name)["available"]
        if available is None:
            available = self._get_config(name).is_open(tx.now)
        return available and self._get_capacity(tx, name) != 0

    def get_status(self, tx: Transaction, name: str) -> TeamStatus:
        return self.list_statuses(tx, [name])[0]

    def list_statuses(self, tx: Transaction, names: Sequence[str] | None = None) -> list[TeamStatus]:
        names = names or self.list_names(tx)
        counts = count_open_handoffs(tx, names)
        return [
            TeamStatus(
                name,
                self.is_available(tx, name),
                self._get_capacity(tx, name),
                counts.get((name, "accepted"), 0),
                counts.get((name, "queued"), 0),
                self._get_config(name).overflow,
            )
            for name in names
        ]

    def select_team(self, tx: Transaction, requested_team: str) -> str:
        """The team in `requested_team`'s overflow chain that should get a new handoff."""
        chain = get_overflow_chain(self._team_configs, requested_team)
        return choose_team(self.list_statuses(tx, chain)).name if len(chain) > 1 else requested_team

    def find_overflow_team(self, tx: Transaction, team: str, requested_team: str) -> str | None:
        """An available team that can take over `team`'s queue, if `team` is unavailable."""
        if self.is_available(tx, team):
            return None
        candidate = self.select_team(tx, requested_team)
        return candidate if self.is_available(tx, candidate) else None

    def list_reassignable_queues(self, tx: Transaction) -> Iterator[tuple[str, str]]:
        """Each (team, requested team) for which `find_overflow_team` would return a team."""
        for requested_team in self._team_configs:
            chain = get_overflow_chain(self._team_configs, requested_team)
            unavailable = [name for name in chain if not self.is_available(tx, name)]
            if unavailable != chain:
                yield from ((name, requested_team) for name in unavailable)

    def update_team(self, tx: Transaction, /, name: str, **overrides: Unpack[TeamOverrides]) -> TeamStatus:
        """None restores the value in turnout.yaml."""
        self.validate_name(tx, name)
        lock_team(tx, name)
        set_team_overrides(tx, name, overrides)
        return self.get_status(tx, name)

    def _get_config(self, name: str) -> TeamConfig:
        return self._team_configs.get(name, _DEFAULT_TEAM_CONFIG)

    def _get_capacity(self, tx: Transaction, name: str) -> int | None:
        capacity = get_team_overrides(tx, name)["capacity"]
        return self._get_config(name).capacity if capacity is None else capacity
