"""turnout.yaml: one file for training and serving."""

from collections.abc import Collection
from pathlib import Path
from typing import Self

from pydantic import Field

from turnout.config.bots import BotConfig, ChatwootConfig, GatewayConfig
from turnout.config.data import DataConfig
from turnout.config.policy import PolicyConfig, SignalPhrases
from turnout.config.section import Name, Section
from turnout.config.service import ServiceConfig
from turnout.config.teams import TeamConfig, find_overflow_errors


class RouteConfig(Section):
    examples: tuple[Name, ...] = ()
    bot: BotConfig | None = None
    team: Name | None = None
    always_human: bool = False


class Config(Section):
    routes: dict[Name, RouteConfig] = Field(default_factory=dict)
    teams: dict[Name, TeamConfig] = Field(default_factory=dict)
    policy: PolicyConfig = Field(default_factory=PolicyConfig)
    signals: SignalPhrases = Field(default_factory=SignalPhrases)
    data: DataConfig = Field(default_factory=DataConfig)
    service: ServiceConfig = Field(default_factory=ServiceConfig)
    gateway: GatewayConfig = Field(default_factory=GatewayConfig)
    chatwoot: ChatwootConfig | None = None

    @classmethod
    def load(cls, path: str | Path) -> Self:
        from turnout.config.yaml_file import YamlFile

        file = YamlFile(Path(path))
        config = file.validate(cls)
        route_by_example: dict[str, str] = {}
        for name, route in config.routes.items():
            for index, example in enumerate(route.examples):
                first_name = route_by_example.setdefault(" ".join(example.casefold().split()), name)
                if first_name != name:
                    raise file.build_error(
                        ("routes", name, "examples", index),
                        f"{example!r} is also an example of route '{first_name}'. Keep it under one route.",
                    )
        referenced_teams = {
            config.policy.default_team,
            config.policy.emergency_team,
            *config.routes,
            *(r.team for r in config.routes.values()),
        }
        for team, problem in find_overflow_errors(config.teams, set(filter(None, referenced_teams))):
            raise file.build_error(("teams", team, "overflow"), problem)
        return config

    def merge_with_saved(self, saved: "Config") -> Self:
        """Merge `routes`, `policy`, `signals` and `data.team_routes` over those of `saved`, key by key."""
        routes = saved.routes | {
            name: saved.routes[name].merge_overrides(route) if name in saved.routes else route
            for name, route in self.routes.items()
        }
        return self.copy_with(
            routes=routes,
            policy=saved.policy.merge_overrides(self.policy),
            signals=saved.signals.merge_overrides(self.signals),
            data=self.data.copy_with(team_routes=saved.data.team_routes | self.data.team_routes),
        )

    def filter_routes(self, routes: Collection[str]) -> Self:
        """Return a copy that has only the given `routes`."""
        return self.model_copy(update={"routes": {k: v for k, v in self.routes.items() if k in routes}})
