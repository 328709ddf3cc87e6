import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.config import Config
from turnout.errors import InputError
from turnout.policy.decide import decide, decide_conversation
from turnout.policy.reason_codes import ReasonCode, filter_triggers
from turnout.policy.rules import RatingScale, Rules, Thresholds
from turnout.policy.state import GRACE_MESSAGE_COUNT, PolicyState
from turnout.prediction import Prediction, Signals

ROUTES = ("billing", "legal", "shipping", "technical")
THRESHOLDS = Thresholds(satisfaction_below=2, handoff_above=0.8, clarify_below=0.5, out_of_scope_above=0.5)


def build_rules(**policy):
    routes = {"billing": {"team": "finance"}, "legal": {"always_human": True}}
    scale = RatingScale(low=1, high=5, mean=3, deviation=1)
    return Rules.build(ROUTES, THRESHOLDS, scale, Config(routes=routes, policy=policy))


RULES = build_rules()


def make_prediction(route="billing", confidence=0.9, out_of_scope=0.0, **fields):
    probabilities = [confidence if name == route else (1 - confidence) / 3 for name in ROUTES]
    signals = Signals(**{name: fields.pop(name) for name in Signals._fields if name in fields})
    return Prediction(
        [probability * (1 - out_of_scope) for probability in probabilities],
        out_of_scope,
        signals=signals,
        **fields,
    )


def run_policy(*predictions, state=None, rules=RULES, **options):
    state, decisions = state or PolicyState(), []
    for prediction in predictions:
        state, decision = decide(rules, state, prediction, **options)
        decisions.append(decision)
    return state, decisions


def get_actions(*predictions, **options):
    return [decision.action for decision in run_policy(*predictions, **options)[1]]


probabilities, routes = st.floats(0, 1), st.sampled_from(ROUTES)
predictions = st.builds(
    make_prediction,
    routes,
    probabilities,
    probabilities,
    satisfaction=st.floats(1, 5),
    handoff=probabilities,
    person=probabilities,
    frustration=probabilities,
    repeat=probabilities,
    no_progress=probabilities,
    emergency=probabilities,
    withdrawal=probabilities,
    no_request=probabilities,
    has_reply=st.booleans(),
)
options = st.fixed_dictionaries(
    {}, optional={"force": routes, "allowed": st.sets(routes, min_size=1), "automatic": st.booleans()}
)


@st.composite
def states(draw):
    """Any state that a conversation can reach."""
    state = PolicyState()
    for event in draw(st.lists(st.tuples(predictions, options) | routes | st.just("resume"), max_size=10)):
        if event == "resume":
            state = state.resume()
        elif event in ROUTES:
            state = state.hold_route(event, 3)
        else:
            state, _ = decide(RULES, state, event[0], **event[1])
    return state


property_settings = settings(derandomize=True, max_examples=80, deadline=None, database=None)


@property_settings
@given(states(), st.none() | routes, predictions, options)
def test_person_request_always_triggers_handoff(state, hold, prediction, arguments):
    state = state.resume()
    state = state.hold_route(hold) if hold else state
    state, decision = decide(RULES, state, prediction._replace(signals=Signals(person=0.9)), **arguments)
    assert (decision.action, decision.reasons["asked_for_person"]) == ("handoff", 0.9)
    assert decision.team in RULES.teams.values()
    assert state.hold is None


@property_settings
@given(states(), st.lists(predictions, min_size=1, max_size=5), options)
def test_action_is_wait_from_handoff_until_resume(state, later_predictions, arguments):
    state, (handoff,) = run_policy(make_prediction(person=0.9), state=state.resume())
    state, decisions = run_policy(*later_predictions, state=state, **arguments)
    assert {(decision.action, decision.team) for decision in decisions} == {("wait", handoff.team)}
    assert get_actions(make_prediction(), state=state.resume()) == ["route"]


@property_settings
@given(states(), predictions)
def test_first_message_after_resume_does_not_hand_off(state, prediction):
    state, _ = run_policy(
        prediction._replace(signals=Signals(person=0.9)), state=state.resume().release_hold()
    )
    assert get_actions(
        prediction._replace(signals=prediction.signals._replace(person=0, emergency=0)), state=state.resume()
    ) != ["handoff"]


@property_settings
@given(states(), predictions, options)
def test_decision_fields_are_consistent(state, prediction, arguments):
    _, decision = decide(RULES, state, prediction, **arguments)
    assert next(iter(decision.scores.items())) == (decision.route, decision.confidence)
    assert list(decision.scores.values()) == sorted(decision.scores.values(), reverse=True)
    assert 0 <= sum(decision.scores.values()) <= 1 + 1e-6
    assert (decision.team is not None) == (decision.action in ("handoff", "wait"))
    assert decision.reasons or decision.action in ("route", "wait")
    assert set(decision.scores) <= (
        {arguments["force"]} if "force" in arguments else {*arguments.get("allowed", ROUTES)}
    )


@property_settings
@given(states())
def test_state_is_small_and_round_trips_through_json(state):
    text = json.dumps(state._asdict())
    assert PolicyState.from_dict(json.loads(text)) == state
    assert len(text) < 350


# Each sequence triggers a handoff on its last prediction only.
TRIGGERS = {
    "asked_for_person": [make_prediction(), make_prediction(person=0.9)],
    "always_human": [make_prediction(), make_prediction("legal")],
    "low_satisfaction": [make_prediction(satisfaction=2.0), make_prediction(satisfaction=1.9)],
    "predicted_handoff": [make_prediction(handoff=0.8), make_prediction(handoff=0.81)],
    "repeated_clarify": [
        make_prediction(confidence=0.3),
        make_prediction(),
        *[make_prediction(confidence=0.3)] * 2,
        make_prediction(out_of_scope=0.9),
    ],
    "bouncing": [
        make_prediction(),
        make_prediction("shipping"),
        make_prediction(),
        make_prediction("shipping"),
        make_prediction(),
    ],
    "sustained_frustration": [
        make_prediction(frustration=0.9),
        make_prediction(),
        make_prediction(),
        *[make_prediction(frustration=0.9)] * 2,
    ],
    "repeated_question": [make_prediction(), make_prediction(repeat=0.9), make_prediction(repeat=0.9)],
}


@pytest.mark.parametrize("code", TRIGGERS)
def test_each_trigger_hands_off_with_its_reason_code(code):
    *earlier, last = run_policy(*TRIGGERS[code])[1]
    assert {decision.action for decision in earlier} <= {"route", "clarify"}
    assert (last.action, last.reasons.keys() & TRIGGERS) == ("handoff", {code})


@pytest.mark.parametrize("code", TRIGGERS)
def test_automatic_false_keeps_only_person_request_and_always_human(code):
    handed_off = "handoff" in get_actions(*TRIGGERS[code], automatic=False)
    assert handed_off == (code in ("asked_for_person", "always_human"))


def test_zero_limit_disables_trigger():
    disabled_rules = build_rules(clarify_limit=0, bounce_limit=0, frustration_limit=0, repeat_limit=0)
    for code in ("repeated_clarify", "bouncing", "sustained_frustration", "repeated_question"):
        assert "handoff" not in get_actions(*TRIGGERS[code], rules=disabled_rules)


def test_topic_changes_do_not_trigger_bouncing():
    assert set(
        get_actions(*[make_prediction(), make_prediction("shipping"), make_prediction("technical")] * 3)
    ) == {"route"}
    assert set(
        get_actions(
            *[make_prediction(), make_prediction(), make_prediction("shipping"), make_prediction("shipping")]
            * 3
        )
    ) == {"route"}


def test_unclear_message_is_clarified_and_keeps_active_route():
    state, (_, unsure, out_of_scope) = run_policy(
        make_prediction(), make_prediction("legal", 0.4), make_prediction("legal", out_of_scope=0.75)
    )
    assert (unsure.action, unsure.route, unsure.reasons) == ("clarify", "legal", {"unsure": 0.4})
    assert (out_of_scope.action, out_of_scope.reasons) == ("clarify", {"out_of_scope": 0.75})
    assert state.route == "billing"


def test_handoff_uses_team_of_active_route():
    def get_team(*predictions):
        return run_policy(*predictions, rules=build_rules(default_team="support"))[1][-1].team

    assert (
        get_team(make_prediction(person=1))
        == get_team(make_prediction(), make_prediction("shipping", 0.3, person=1))
        == "finance"
    )
    assert (
        get_team(make_prediction("shipping", person=1))
        == get_team(make_prediction(confidence=0.3, person=1))
        == "support"
    )


def test_resume_mutes_low_satisfaction_until_it_clears():
    unhappy, happy = make_prediction(satisfaction=1.5), make_prediction(satisfaction=4)
    state = run_policy(unhappy)[0].resume()
    expected = ["route"] * (GRACE_MESSAGE_COUNT + 3) + ["handoff"]
    assert get_actions(*[unhappy] * (GRACE_MESSAGE_COUNT + 2), happy, unhappy, state=state) == expected


def test_resume_does_not_mute_always_human_for_new_route():
    state = run_policy(make_prediction(person=0.9))[0].resume()
    assert get_actions(make_prediction("legal"), state=state) == ["handoff"]


@pytest.mark.parametrize(("first_route", "expected_code"), [("legal", "unsure"), ("billing", "always_human")])
def test_withdrawal_renews_always_human_only_for_new_route(first_route, expected_code):
    _, decisions = run_policy(
        make_prediction(first_route, person=0.9), make_prediction("legal", withdrawal=0.9)
    )
    assert set(decisions[1].reasons) == {expected_code, "withdrew_request"}


@pytest.mark.parametrize(
    ("handled", "expected"), [(False, ["clarify", "handoff"]), (True, ["route", "route"])]
)
def test_small_talk_after_handoff_does_not_renew_always_human(handled, expected):
    state = run_policy(make_prediction("legal"))[0].resume(handled=handled)
    small_talk = make_prediction("legal", no_request=0.9)
    assert get_actions(small_talk, make_prediction("legal"), state=state) == expected


def test_hold_pins_route_until_it_expires():
    state = PolicyState().hold_route("shipping", 2)
    _, decisions = run_policy(
        make_prediction(out_of_scope=0.9), make_prediction(satisfaction=1), make_prediction(), state=state
    )
    assert [decision.route for decision in decisions] == ["shipping", "shipping", "billing"]
    assert [decision.action for decision in decisions] == ["route"] * 3
    assert [decision.reasons for decision in decisions] == [{"held": 2}, {"held": 1}, {}]


def test_hold_on_unknown_route_is_ignored():
    assert run_policy(make_prediction(), state=PolicyState().hold_route("returns"))[1][0].route == "billing"


def test_force_overrides_out_of_scope_and_hold():
    _, (decision,) = run_policy(
        make_prediction(out_of_scope=0.9), state=PolicyState().hold_route("billing"), force="shipping"
    )
    assert (decision.action, decision.route, decision.reasons) == ("route", "shipping", {"forced": 1.0})


@pytest.mark.parametrize("rest", [0.1, 1e-8, 1e-14])
def test_allowed_renormalizes_scores(rest):
    prediction = Prediction([1 - rest, 0.0, 0.75 * rest, 0.25 * rest])
    _, (decision,) = run_policy(prediction, allowed=["technical", "shipping"])
    assert decision.scores == pytest.approx({"shipping": 0.75, "technical": 0.25})
    assert decision.action == "route"


@pytest.mark.parametrize(
    "arguments", [{"force": "sales"}, {"allowed": ["sales"]}, {"allowed": []}, {"allowed": "billing"}]
)
def test_invalid_force_or_allowed_raises(arguments):
    with pytest.raises(InputError, match="route"):
        run_policy(make_prediction(), **arguments)


@pytest.mark.parametrize(
    ("apply_handoffs", "expected", "owner"),
    [(False, ["handoff", "route", "handoff"], "bot"), (True, ["handoff", "wait", "wait"], "person")],
)
def test_decide_conversation_waits_only_with_apply_handoffs(apply_handoffs, expected, owner):
    predictions = [make_prediction(person=1), make_prediction(), make_prediction(satisfaction=1)]
    state, decisions = decide_conversation(RULES, predictions, apply_handoffs=apply_handoffs)
    assert ([decision.action for decision in decisions], state.owner) == (expected, owner)


@property_settings
@given(states(), predictions, options)
def test_reasons_are_plain_strings_and_only_handoffs_have_triggers(state, prediction, arguments):
    state = state.resume()
    state, decision = decide(RULES, state, prediction._replace(truncated_token_count=1), **arguments)
    for code in (*decision.reasons, *state.muted):
        assert type(code) is str
        assert ReasonCode(code)
    assert bool(filter_triggers(decision.reasons)) == (decision.action == "handoff")
