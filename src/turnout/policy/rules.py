"""The effective thresholds and teams: the model's fitted values, overridden by turnout.yaml."""

from dataclasses import dataclass
from typing import Self

from turnout.config import Config
from turnout.config.section import Section
from turnout.conversation import OUT_OF_SCOPE
from turnout.errors import ConfigError

NPS_MAX = 10
NPS_MIN_PASSIVE = 7


class Thresholds(Section):
    """The values that training fits. None means that the trigger never fires."""

    satisfaction_below: float | None = None
    handoff_above: float | None = None
    clarify_below: float = 0.0
    out_of_scope_above: float = 1.0


class RatingScale(Section):
    low: float
    high: float
    mean: float
    deviation: float
    # The median, over validation conversations, of the lowest predicted satisfaction in each.
    median_lowest: float | None = None

    @property
    def unhappy_threshold(self) -> float:
        return get_unhappy_threshold(self.low, self.high)


def get_unhappy_threshold(low: float, high: float) -> float:
    """Ratings below this value are unhappy: NPS detractors on a scale up to 10, else the lower half."""
    return NPS_MIN_PASSIVE if high == NPS_MAX else (low + high) / 2


@dataclass(frozen=True, slots=True)
class Rules:
    routes: tuple[str, ...]
    teams: dict[str, str]  # by route
    default_team: str | None
    emergency_team: str | None
    always_human: frozenset[str]
    satisfaction_below: float | None
    handoff_above: float | None
    clarify_below: float
    out_of_scope_above: float
    person_above: float
    frustration_above: float
    repeat_above: float
    no_progress_above: float
    emergency_above: float
    risk_above: float
    clarify_limit: int
    bounce_limit: int
    frustration_limit: int
    repeat_limit: int
    no_progress_limit: int

    @classmethod
    def build(
        cls, routes: tuple[str, ...], fitted: Thresholds, scale: RatingScale | None, config: Config
    ) -> Self:
        unknown_routes = sorted(config.routes.keys() - {*routes, OUT_OF_SCOPE})
        if unknown_routes:
            raise ConfigError(
                f"The config names the route '{unknown_routes[0]}', which this model does not have. "
                f"Train again with it, or use one of: {', '.join(routes)}."
            )
        policy = config.policy
        if policy.satisfaction_below is not None:
            _check_satisfaction_threshold(policy.satisfaction_below, scale)
        configured_teams = {name: route.team for name, route in config.routes.items()}
        return cls(
            routes=routes,
            teams={name: configured_teams.get(name) or policy.default_team or name for name in routes},
            default_team=policy.default_team,
            emergency_team=policy.emergency_team,
            always_human=frozenset(name for name, route in config.routes.items() if route.always_human),
            **(
                fitted.model_dump()
                | policy.model_dump(exclude={"default_team", "emergency_team"}, exclude_none=True)
            ),
        )


def _check_satisfaction_threshold(threshold: float, scale: RatingScale | None) -> None:
    setting = f"policy.satisfaction_below is {threshold:g}"
    if scale is None:
        raise ConfigError(f"{setting}, but this model was trained without ratings. Remove the setting.")
    if not scale.low <= threshold <= scale.high:
        raise ConfigError(
            f"{setting}, outside this model's rating scale of {scale.low:g} to {scale.high:g}. "
            "Choose a value on that scale."
        )
    if scale.median_lowest is not None and threshold > scale.median_lowest:
        raise ConfigError(
            f"{setting}, which would hand off most conversations: half of the validation conversations "
            f"fall below {scale.median_lowest:.2f}. Choose a lower value, or run `turnout tune`."
        )
