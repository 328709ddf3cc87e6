"""The `policy` and `signals` sections."""

from pydantic import NonNegativeInt

from turnout.config.section import Name, Probability, Section


class PolicyConfig(Section):
    default_team: Name | None = None
    emergency_team: Name | None = None

    # None selects the threshold that was fitted in training.
    satisfaction_below: float | None = None
    handoff_above: Probability | None = None
    clarify_below: Probability | None = None
    out_of_scope_above: Probability | None = None

    person_above: Probability = 0.5
    frustration_above: Probability = 0.5
    repeat_above: Probability = 0.5
    no_progress_above: Probability = 0.5
    emergency_above: Probability = 0.5
    risk_above: Probability = 1.0  # off until `turnout tune` sets it for a budget

    # The number of occurrences that triggers a handoff; 0 disables the rule.
    clarify_limit: NonNegativeInt = 3
    bounce_limit: NonNegativeInt = 3
    frustration_limit: NonNegativeInt = 2
    repeat_limit: NonNegativeInt = 2
    no_progress_limit: NonNegativeInt = 2


class SignalPhrases(Section):
    """Phrases that override the signal model."""

    person: tuple[Name, ...] = ()
    not_person: tuple[Name, ...] = ()
    frustration: tuple[Name, ...] = ()
    calm: tuple[Name, ...] = ()
    repeat: tuple[Name, ...] = ()
