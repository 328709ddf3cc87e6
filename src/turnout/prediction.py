"""The models' output for one user message, before the policy is applied."""

from typing import NamedTuple


class Signals(NamedTuple):
    """The signal model's probabilities. `Decision.signals` reports the first five."""

    person: float = 0.0
    frustration: float = 0.0
    repeat: float = 0.0
    no_progress: float = 0.0
    emergency: float = 0.0
    withdrawal: float = 0.0  # takes back a request for a person
    no_request: float = 0.0  # a greeting, thanks, a fragment or a reaction to the last reply
    recent_frustration: float = 0.0  # a moving average of `frustration`, this message included
    has_reply: bool = True  # whether the assistant has written anything in the conversation


NO_SIGNALS = Signals()
REPORTED_SIGNALS = Signals._fields[:5]


class Prediction(NamedTuple):
    routes: list[float]  # in the model's route order; they sum to 1 - out_of_scope
    out_of_scope: float = 0.0
    satisfaction: float | None = None  # None if the model was trained without ratings
    handoff: float | None = None  # None if the model was trained without handoff labels
    signals: Signals = NO_SIGNALS
    intent: str | None = None
    truncated_token_count: int = 0  # tokens removed from the middle of a long message
