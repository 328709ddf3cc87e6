"""The handoff state machine. docs/http.md has the same table."""

from typing import Literal, cast

from turnout.service.errors import ConflictError
from turnout.service.store.handoffs import Handoff, HandoffStatus, QueueState

# The status `queued` has three states, which `Handoff.queue_state` stores.
State = QueueState | Literal["accepted", "resolved", "returned", "withdrawn", "recovered", "expired"]
CloseEvent = Literal["resolved", "returned", "withdrawn", "recovered", "expired"]
Event = CloseEvent | Literal["accepted", "timed_out", "moved", "escalated", "transferred"]

_QUEUE_EXITS: dict[Event, State] = {
    "accepted": "accepted",
    "resolved": "resolved",
    "returned": "returned",
    "withdrawn": "withdrawn",
    "expired": "expired",
}
# State -> event -> next state. A state without an entry is final.
TRANSITIONS: dict[State, dict[Event, State]] = {
    "waiting": {
        **_QUEUE_EXITS,
        "timed_out": "timed_out",
        "moved": "waiting",
        "escalated": "waiting",
        "transferred": "waiting",
    },
    # No event leads back to `waiting`, so the bots are silenced once at most until a person accepts.
    "timed_out": {**_QUEUE_EXITS, "moved": "timed_out", "escalated": "timed_out", "transferred": "timed_out"},
    "bot_failed": {
        **_QUEUE_EXITS,
        "timed_out": "bot_failed",
        "moved": "bot_failed",
        "escalated": "waiting",
        "transferred": "bot_failed",
        "recovered": "recovered",
    },
    "accepted": {
        "escalated": "accepted",
        "transferred": "waiting",
        "resolved": "resolved",
        "returned": "returned",
        "expired": "expired",
    },
}


def get_state(handoff: Handoff) -> State:
    return cast(State, handoff.queue_state or handoff.status)


def is_allowed(handoff: Handoff, event: Event) -> bool:
    return event in TRANSITIONS.get(get_state(handoff), ())


def get_next_state(handoff: Handoff, event: Event) -> State:
    if not is_allowed(handoff, event):
        raise ConflictError(f"This handoff cannot be {event}: it is {describe_status(handoff)}.")
    return TRANSITIONS[get_state(handoff)][event]


def split_state(state: State) -> tuple[HandoffStatus, QueueState | None]:
    """The values of `Handoff.status` and `Handoff.queue_state`."""
    match state:
        case "waiting" | "timed_out" | "bot_failed":
            return "queued", state
    return state, None


def describe_status(handoff: Handoff) -> str:
    if handoff.status == "accepted":
        return f"with {handoff.agent or 'a person'}"
    return f"with team {handoff.team}" if handoff.status == "queued" else f"already {handoff.status}"
