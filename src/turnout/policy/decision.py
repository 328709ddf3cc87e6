"""The policy's result for one user message."""

from dataclasses import dataclass, field
from typing import Any, Literal

Action = Literal["route", "clarify", "handoff", "wait"]


@dataclass(slots=True)
class Decision:
    route: str  # the most probable route, for every action
    confidence: float  # its calibrated probability
    scores: dict[str, float]  # the top routes and their probabilities, in descending order
    satisfaction: float | None  # on the scale of the training ratings; None if trained without ratings
    action: Action
    team: str | None  # for `handoff` and `wait`
    reasons: dict[str, float]  # `ReasonCode` values, each with the score or count that caused it
    intent: str | None = None  # None if the model was trained without intents
    # `person`, `frustration`, `repeat`, `no_progress` and `emergency`. Empty in decisions stored by 0.2.0.
    signals: dict[str, float] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}
