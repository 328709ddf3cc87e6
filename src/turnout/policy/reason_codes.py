"""The codes in `Decision.reasons` and in a handoff's `reasons`."""

from collections.abc import Iterable
from enum import StrEnum, auto


class ReasonCode(StrEnum):
    # Triggers from the policy.
    ASKED_FOR_PERSON = auto()
    EMERGENCY = auto()
    ALWAYS_HUMAN = auto()
    LOW_SATISFACTION = auto()
    PREDICTED_HANDOFF = auto()
    REPEATED_CLARIFY = auto()
    BOUNCING = auto()
    SUSTAINED_FRUSTRATION = auto()
    REPEATED_QUESTION = auto()
    NO_PROGRESS = auto()
    HIGH_RISK = auto()
    # Triggers from the service.
    BOT_ASKED = auto()
    BOT_FAILED = auto()
    NO_BOT = auto()
    REQUESTED = auto()
    TAKEN_OVER = auto()
    UNDELIVERED = auto()
    # Annotations: they describe a message or its handling, and never cause a handoff.
    OUT_OF_SCOPE = auto()
    UNSURE = auto()
    FRUSTRATED = auto()
    REPEATED = auto()
    WITHDREW_REQUEST = auto()
    MESSAGE_CUT = auto()
    BACKGROUND_TASK = auto()
    FORCED = auto()
    HELD = auto()
    HOLDING = auto()
    FALLBACK = auto()
    NOBODY_AVAILABLE = auto()
    WAIT_TIMED_OUT = auto()

    @property
    def is_trigger(self) -> bool:
        return self not in _ANNOTATIONS


_ANNOTATIONS = frozenset(
    {
        ReasonCode.OUT_OF_SCOPE,
        ReasonCode.UNSURE,
        ReasonCode.FRUSTRATED,
        ReasonCode.REPEATED,
        ReasonCode.WITHDREW_REQUEST,
        ReasonCode.MESSAGE_CUT,
        ReasonCode.BACKGROUND_TASK,
        ReasonCode.FORCED,
        ReasonCode.HELD,
        ReasonCode.HOLDING,
        ReasonCode.FALLBACK,
        ReasonCode.NOBODY_AVAILABLE,
        ReasonCode.WAIT_TIMED_OUT,
    }
)


def filter_triggers(codes: Iterable[str]) -> list[str]:
    """The codes that caused a handoff. A caller's own code, from `POST .../handoff`, is a trigger."""
    return [code for code in codes if code not in _ANNOTATIONS]
