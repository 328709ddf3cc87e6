import pytest

from turnout.config import Config
from turnout.errors import ConfigError
from turnout.policy.rules import RatingScale, Rules, Thresholds

SCALE = RatingScale(low=0, high=10, mean=7, deviation=2, median_lowest=6)
THRESHOLDS = Thresholds(satisfaction_below=4, clarify_below=0.4)


def build_rules(scale=SCALE, **config):
    return Rules.build(("billing", "shipping"), THRESHOLDS, scale, Config(**config))


def test_config_overrides_only_set_thresholds_including_zero():
    rules = build_rules(policy={"satisfaction_below": 0})
    assert (rules.satisfaction_below, rules.clarify_below, rules.handoff_above) == (0, 0.4, None)


@pytest.mark.parametrize(
    ("threshold", "scale", "reason"),
    [
        (-1, SCALE, "outside this model's rating scale of 0 to 10"),
        (50, SCALE, "outside this model's rating scale of 0 to 10"),
        (6.5, SCALE, "would hand off most conversations"),
        (2.5, None, "trained without ratings"),
    ],
)
def test_invalid_satisfaction_threshold_raises(threshold, scale, reason):
    with pytest.raises(ConfigError, match=f"satisfaction_below is {threshold}.*{reason}"):
        build_rules(scale, policy={"satisfaction_below": threshold})


def test_team_falls_back_to_default_team_then_route_name():
    routes = {"billing": {"team": "finance"}}
    assert build_rules(routes=routes).teams == {"billing": "finance", "shipping": "shipping"}
    assert build_rules(routes=routes, policy={"default_team": "desk"}).teams["shipping"] == "desk"


def test_unknown_route_in_config_raises():
    with pytest.raises(ConfigError, match=r"'biling'.*billing, shipping"):
        build_rules(routes={"biling": {}, "out_of_scope": {}})
