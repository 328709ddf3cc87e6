"""The policy: from a prediction and the current state to a decision and the next state."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from turnout.errors import InputError
from turnout.policy.decision import Action, Decision
from turnout.policy.reason_codes import ReasonCode
from turnout.policy.risk import compute_risk
from turnout.policy.rules import Rules
from turnout.policy.state import PolicyState
from turnout.prediction import NO_SIGNALS, REPORTED_SIGNALS, Prediction, Signals

MAX_SCORE_COUNT = 3
# Subtracted from a leaky counter by each message without its signal. It is below 1, so that one neutral
# "ok" between two frustrated messages does not cancel the first.
COUNTER_DECAY = 0.5
# The threshold of the signals that have no setting.
MIN_PROBABILITY = 0.5
# The triggers that `automatic=False` and a hold leave on.
EXPLICIT_TRIGGERS = (
    ReasonCode.EMERGENCY.value,
    ReasonCode.ASKED_FOR_PERSON.value,
    ReasonCode.ALWAYS_HUMAN.value,
)


def decide(
    rules: Rules,
    state: PolicyState,
    prediction: Prediction,
    force: str | None = None,
    allowed: Collection[str] | None = None,
    automatic: bool = True,
) -> tuple[PolicyState, Decision]:
    """With `automatic=False`, only `emergency`, `asked_for_person` and `always_human` trigger a handoff."""
    # Keys are `ReasonCode` values, not members: callers print and serialize them as plain strings.
    reasons: dict[str, float] = {}
    allowed = None if allowed is None else _validate_routes(rules, allowed)
    is_held = state.hold is not None and state.hold in rules.teams
    scores = _get_top_scores(rules, prediction, allowed)
    if force is not None:
        _validate_routes(rules, [force])
        scores, reasons[ReasonCode.FORCED.value] = {force: 1.0}, 1.0
    elif state.hold is not None and is_held and (allowed is None or state.hold in allowed):
        scores, reasons[ReasonCode.HELD.value] = {state.hold: 1.0}, state.hold_left
    route = next(iter(scores))
    confidence = scores[route]

    signals = prediction.signals
    is_withdrawal = state.owner != "bot" and signals.withdrawal > MIN_PROBABILITY
    # A withdrawal, or "thanks" after one, inherits the active route. Its `always_human` must not fire again.
    has_no_topic = (
        route in rules.always_human
        and route == state.route
        and ReasonCode.ALWAYS_HUMAN not in state.muted
        and (is_withdrawal or (state.grace > 0 and signals.no_request > MIN_PROBABILITY))
    )

    is_unclear = False
    # "👍" or "thanks" opens no topic, so the active route's bot takes it without a clarifying question.
    is_follow_up = route == state.route and signals.no_request > MIN_PROBABILITY and not has_no_topic
    if not reasons and not is_follow_up:
        if prediction.out_of_scope > rules.out_of_scope_above:
            is_unclear, reasons[ReasonCode.OUT_OF_SCOPE.value] = True, prediction.out_of_scope
        elif confidence < rules.clarify_below or has_no_topic:
            is_unclear, reasons[ReasonCode.UNSURE.value] = True, confidence
    if prediction.truncated_token_count:
        reasons[ReasonCode.MESSAGE_CUT.value] = prediction.truncated_token_count
    if signals.frustration > rules.frustration_above:
        reasons[ReasonCode.FRUSTRATED.value] = signals.frustration
    if signals.repeat > rules.repeat_above:
        reasons[ReasonCode.REPEATED.value] = signals.repeat
    if is_withdrawal:
        reasons[ReasonCode.WITHDREW_REQUEST.value] = signals.withdrawal

    if state.muted and not is_unclear and route != state.route:
        # `always_human` is muted only for the route that was handed off.
        state = state._replace(muted=tuple(code for code in state.muted if code != ReasonCode.ALWAYS_HUMAN))
    state = _update_state(rules, state, route, is_unclear, signals)
    triggers = _find_automatic_triggers(rules, state, prediction) if automatic and not is_held else {}
    if route in rules.always_human and not is_unclear:
        triggers[ReasonCode.ALWAYS_HUMAN.value] = confidence
    if state.muted:
        muted = state.muted
        # After the grace period, a trigger is unmuted by the first message on which it does not fire.
        state = state._replace(muted=tuple(code for code in muted if state.grace or code in triggers))
        triggers = {code: value for code, value in triggers.items() if code not in muted}
    if signals.person > rules.person_above:
        triggers[ReasonCode.ASKED_FOR_PERSON.value] = signals.person
    if signals.emergency > rules.emergency_above:
        triggers = {ReasonCode.EMERGENCY.value: signals.emergency} | triggers

    action = select_bot_action(reasons)
    team = None
    if state.owner != "bot":
        # The handoff exists already, but these reasons can change its team or its priority.
        reasons = {code: triggers[code] for code in EXPLICIT_TRIGGERS if code in triggers} | reasons
        if state.owner == "person":
            action, team = "wait", state.team
    elif triggers:
        action, team = "handoff", select_handoff_team(rules, state, route, triggers)
        state, reasons = state.hand_off(team), triggers | reasons
    return state, Decision(
        route,
        confidence,
        scores,
        prediction.satisfaction,
        action,
        team,
        reasons,
        prediction.intent,
        _report_signals(signals),
    )


def decide_background_task(
    rules: Rules,
    state: PolicyState,
    prediction: Prediction,
    force: str | None = None,
    allowed: Collection[str] | None = None,
) -> Decision:
    """The decision on a chat front end's prompt. `prediction` sets the route only if none is active."""
    allowed = None if allowed is None else _validate_routes(rules, allowed)
    if force is None and state.hold is None and state.route in (allowed or rules.routes):
        force = state.route
    _, decision = decide(rules, state, prediction._replace(signals=NO_SIGNALS), force, allowed, False)
    reasons = {ReasonCode.BACKGROUND_TASK.value: 1.0}
    if decision.action == "wait":
        return replace(decision, reasons=reasons)
    if decision.action == "clarify" or ReasonCode.ALWAYS_HUMAN in decision.reasons:
        reasons[ReasonCode.UNSURE.value] = decision.confidence
    return replace(decision, action=select_bot_action(reasons), team=None, reasons=reasons)


def select_bot_action(reasons: Collection[str]) -> Action:
    """The action for a message that no person takes."""
    return "clarify" if ReasonCode.OUT_OF_SCOPE in reasons or ReasonCode.UNSURE in reasons else "route"


def _report_signals(signals: Signals) -> dict[str, float]:
    return dict(zip(REPORTED_SIGNALS, signals, strict=False))


def select_handoff_team(
    rules: Rules, state: PolicyState, guessed_route: str | None = None, reasons: Collection[str] = ()
) -> str:
    """The team of the last understood route, else `default_team`, else the team of `guessed_route`."""
    if rules.emergency_team and ReasonCode.EMERGENCY in reasons:
        return rules.emergency_team
    return (
        rules.teams.get(state.route or "")
        or rules.default_team
        or rules.teams.get(guessed_route or "")
        or rules.teams[rules.routes[0]]
    )


def decide_conversation(
    rules: Rules, predictions: Iterable[Prediction], state: PolicyState | None = None, *, apply_handoffs: bool
) -> tuple[PolicyState, list[Decision]]:
    """Run `decide` on each prediction in order, and return the final state with the decisions.

    With `apply_handoffs`, every decision after a handoff is `wait`. Without it, the bots remain the owner,
    so the triggers are evaluated on every message.
    """
    state, decisions = state or PolicyState(), []
    for prediction in predictions:
        state, decision = decide(rules, state, prediction)
        if not apply_handoffs:
            state = clear_handoff(state)
        decisions.append(decision)
    return state, decisions


def clear_handoff(state: PolicyState) -> PolicyState:
    return state if state.owner == "bot" else state._replace(owner="bot", team=None)


def _get_top_scores(
    rules: Rules, prediction: Prediction, allowed: Collection[str] | None
) -> dict[str, float]:
    ranked = sorted(zip(prediction.routes, rules.routes, strict=True), reverse=True)
    if allowed is not None:
        ranked = [(score, route) for score, route in ranked if route in allowed]
        total, in_scope = sum(score for score, _ in ranked), 1 - prediction.out_of_scope
        ranked = [
            ((score / total if total else 1 / len(ranked)) * in_scope, route) for score, route in ranked
        ]
    return {route: score for score, route in ranked[:MAX_SCORE_COUNT]}


def _validate_routes(rules: Rules, requested: Iterable[str]) -> tuple[str, ...]:
    routes = tuple(requested)
    if not routes or isinstance(requested, str):
        raise InputError(f"`allowed` must be a list of at least one route; found {requested!r:.60}.")
    for route in routes:
        if route not in rules.teams:
            raise InputError(f"Unknown route {route!r:.60}. Use one of: {', '.join(rules.routes)}.")
    return routes


def _update_state(
    rules: Rules, state: PolicyState, route: str, is_unclear: bool, signals: Signals
) -> PolicyState:
    active_route, previous_route, bounces = state.route, state.previous_route, state.bounces
    # "Transfer me to an agent" names no topic, so the route that its words suggest must not choose the team.
    keeps_route = active_route and signals.person > rules.person_above and route not in rules.always_human
    if not is_unclear and not keeps_route:
        bounces = bounces + 1 if route == previous_route else 0
        if route != active_route:
            active_route, previous_route = route, active_route
    return PolicyState(
        active_route,
        previous_route,
        bounces,
        state.unclear + (signals.no_request <= MIN_PROBABILITY) if is_unclear else 0,
        _update_leaky_counter(state.frustration, signals.frustration > rules.frustration_above),
        _update_leaky_counter(state.repeats, signals.repeat > rules.repeat_above),
        state.hold if state.hold_left > 1 else None,
        state.hold_left and state.hold_left - 1,
        state.muted,
        state.grace and state.grace - 1,
        state.owner,
        state.team,
        _update_leaky_counter(state.no_progress, signals.no_progress > rules.no_progress_above),
    )


def _update_leaky_counter(count: float, increment: bool) -> float:
    return count + 1 if increment else count and max(count - COUNTER_DECAY, 0.0)


def _find_automatic_triggers(rules: Rules, state: PolicyState, prediction: Prediction) -> dict[str, float]:
    triggers: dict[str, float] = {}
    satisfaction, handoff, signals = prediction.satisfaction, prediction.handoff, prediction.signals
    # Before any reply, a low rating reflects the topic and not the service.
    is_rated = signals.has_reply or signals.frustration > rules.frustration_above
    threshold = rules.satisfaction_below
    if is_rated and satisfaction is not None and threshold is not None and satisfaction < threshold:
        triggers[ReasonCode.LOW_SATISFACTION.value] = satisfaction
    if handoff is not None and rules.handoff_above is not None and handoff > rules.handoff_above:
        triggers[ReasonCode.PREDICTED_HANDOFF.value] = handoff
    if 0 < rules.clarify_limit <= state.unclear:
        triggers[ReasonCode.REPEATED_CLARIFY.value] = state.unclear
    if 0 < rules.bounce_limit <= state.bounces:
        triggers[ReasonCode.BOUNCING.value] = state.bounces
    if 0 < rules.frustration_limit <= state.frustration:
        triggers[ReasonCode.SUSTAINED_FRUSTRATION.value] = state.frustration
    if 0 < rules.repeat_limit <= state.repeats:
        triggers[ReasonCode.REPEATED_QUESTION.value] = state.repeats
    if 0 < rules.no_progress_limit <= state.no_progress:
        triggers[ReasonCode.NO_PROGRESS.value] = state.no_progress
    if rules.risk_above < 1 and (risk := compute_risk(_report_signals(signals))) > rules.risk_above:
        triggers[ReasonCode.HIGH_RISK.value] = risk
    return triggers
