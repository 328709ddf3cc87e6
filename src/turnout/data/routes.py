"""Selection of usable route labels, shared by splitting, checking and evaluation."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from turnout.conversation import OUT_OF_SCOPE, Conversation
from turnout.data.transfer_detection import get_label_leakage_index

Kind = Literal["openings", "follow_ups", "switches", "tickets"]
LABEL_KINDS: tuple[Kind, ...] = ("openings", "follow_ups", "switches", "tickets")


class RouteLabel(NamedTuple):
    turn: int  # index among the user messages
    route: str
    kind: Kind


def iter_usable_labels(conversation: Conversation, after_human: bool = False) -> Iterator[RouteLabel]:
    """Yield labels before the leakage index. A conversation-level route labels only the last user message."""
    leakage_index = len(conversation.messages) if after_human else get_label_leakage_index(conversation)
    messages = [message for message in conversation.messages[:leakage_index] if message.role == "user"]
    previous_route = None
    for turn, message in enumerate(messages):
        if message.route is not None:
            later_kind: Kind = "follow_ups" if message.route == previous_route else "switches"
            yield RouteLabel(turn, message.route, "openings" if previous_route is None else later_kind)
            previous_route = previous_route if message.route == OUT_OF_SCOPE else message.route
    if messages and conversation.route is not None and all(message.route is None for message in messages):
        yield RouteLabel(len(messages) - 1, conversation.route, "tickets")


def get_all_routes(conversation: Conversation) -> set[str]:
    """Return every route label, including unusable ones."""
    return set(filter(None, [conversation.route, *(message.route for message in conversation.messages)]))
