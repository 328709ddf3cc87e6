import pytest
from hypothesis import given

from tests.policy.test_decide import (
    build_rules,
    get_actions,
    make_prediction,
    options,
    property_settings,
    run_policy,
    states,
)
from turnout.policy.risk import compute_risk
from turnout.policy.state import PolicyState

EMERGENCY = make_prediction(emergency=0.9)
UNCLEAR = make_prediction(out_of_scope=0.9)


@property_settings
@given(states(), options)
def test_emergency_hands_off_during_hold_and_without_automatic_triggers(state, arguments):
    _, (decision,) = run_policy(EMERGENCY, state=state.resume().hold_route("shipping"), **arguments)
    assert (decision.action, next(iter(decision.reasons))) == ("handoff", "emergency")


def test_emergency_team_applies_only_to_emergencies():
    rules = build_rules(emergency_team="safety")
    assert run_policy(EMERGENCY, rules=rules)[1][0].team == "safety"
    assert run_policy(make_prediction(person=1), rules=rules)[1][0].team == "finance"
    assert run_policy(EMERGENCY)[1][0].team == "finance"


@pytest.mark.parametrize(("owner", "expected_action"), [("person", "wait"), ("requested", "route")])
def test_emergency_is_reported_during_open_handoff(owner, expected_action):
    _, (decision,) = run_policy(EMERGENCY, state=PolicyState(owner=owner, team="finance"))
    assert (decision.action, decision.reasons) == (expected_action, {"emergency": 0.9})


def test_withdrawal_is_reported_only_during_open_handoff():
    withdrawal = make_prediction(withdrawal=0.9)
    _, decisions = run_policy(withdrawal, make_prediction(person=1), withdrawal)
    assert ["withdrew_request" in decision.reasons for decision in decisions] == [False, False, True]


def test_second_turn_without_progress_hands_off():
    stalled = make_prediction(no_progress=0.9)
    assert run_policy(stalled, stalled)[1][1].reasons == {"no_progress": 2}
    assert get_actions(stalled, make_prediction(), make_prediction(), stalled) == ["route"] * 4
    assert get_actions(stalled, stalled, rules=build_rules(no_progress_limit=0)) == ["route"] * 2
    assert get_actions(stalled, stalled, automatic=False) == ["route"] * 2


def test_greetings_neither_increment_nor_reset_clarify_count():
    greeting = make_prediction(out_of_scope=0.9, no_request=0.9)
    assert get_actions(*[greeting] * 5) == ["clarify"] * 5
    assert get_actions(UNCLEAR, UNCLEAR, greeting, UNCLEAR) == [*["clarify"] * 3, "handoff"]


@pytest.mark.parametrize(
    ("has_reply", "frustration", "expected"),
    [(False, 0, "route"), (False, 1, "handoff"), (True, 0, "handoff")],
)
def test_low_satisfaction_needs_reply_or_frustration(has_reply, frustration, expected):
    assert get_actions(make_prediction(satisfaction=1, has_reply=has_reply, frustration=frustration)) == [
        expected
    ]


def test_request_for_person_goes_to_team_of_active_route():
    assert (
        run_policy(make_prediction("billing"), make_prediction("shipping", person=1))[1][1].team == "finance"
    )
    assert run_policy(make_prediction("billing"), make_prediction("legal", person=1))[1][1].team == "legal"


def test_risk_hands_off_only_with_threshold():
    prediction = make_prediction(frustration=0.4, no_progress=0.4)
    _, (decision,) = run_policy(prediction, rules=build_rules(risk_above=0.42))
    assert decision.reasons == {"high_risk": compute_risk(decision.signals)}
    assert get_actions(prediction) == ["route"]


def test_decision_reports_five_signals():
    expected = {"person": 0.1, "frustration": 0.2, "repeat": 0.3, "no_progress": 0.4, "emergency": 0.05}
    assert run_policy(make_prediction(**expected, withdrawal=1))[1][0].signals == expected


def test_acknowledgement_stays_with_active_route():
    acknowledgement = make_prediction("billing", out_of_scope=0.9, no_request=0.9)
    assert get_actions(make_prediction("billing"), acknowledgement) == ["route", "route"]
    assert get_actions(make_prediction("shipping"), acknowledgement) == ["route", "clarify"]
