"""Counts of conversations, messages and labels. The field names are the keys of `check --json`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from turnout.config.data import Scale
from turnout.conversation import OUT_OF_SCOPE, Conversation
from turnout.data.ratings import infer_rating_range
from turnout.data.routes import get_all_routes, iter_usable_labels
from turnout.data.splitting import get_route_labels, get_start_time
from turnout.data.transfer_detection import get_label_leakage_index
from turnout.errors import DataError


@dataclass
class Counts:
    conversations: int = 0
    dialogs: int = 0  # conversations with more than one user message
    dated: int = 0
    with_final_route: int = 0
    with_closing_rating: int = 0
    messages: int = 0
    user_messages: int = 0
    human_replies: int = 0
    tickets: int = 0  # conversations of several messages whose only route is the final one
    unrouted: int = 0  # conversations without a usable route label
    empty: int = 0  # this and the next three count user messages
    with_route: int = 0
    past_horizon: int = 0  # have a route label, but follow the leakage index
    topic_switches: int = 0
    with_rating: int = 0  # this and the next three count replies too, since training does
    with_intent: int = 0
    with_handoff_label: int = 0
    handoffs: int = 0
    distinct_ratings: int = 0
    scale: Scale | None = None
    routes: dict[str, int] = field(default_factory=dict)  # conversations with a usable label, by route


def count_labels(conversations: Sequence[Conversation]) -> Counts:
    counts = Counts(conversations=len(conversations))
    with suppress(DataError):  # mixed scales are listed among the problems
        counts.scale = infer_rating_range(conversations)
    routes: Counter[str] = Counter()
    for conversation in conversations:
        routes.update(dict.fromkeys(get_all_routes(conversation), 0))
        routes.update(get_route_labels(conversation))
        _add_conversation(counts, conversation)
    counts.routes = dict(sorted(routes.items(), key=lambda item: (-item[1], item[0])))
    counts.distinct_ratings = len(
        {rating for conversation in conversations for rating in conversation.ratings()}
    )
    return counts


def _add_conversation(counts: Counts, conversation: Conversation) -> None:
    leakage_index, user_message_count, model_inputs = (
        get_label_leakage_index(conversation),
        0,
        list(conversation.iter_model_inputs()),
    )
    for index, message in model_inputs:
        counts.human_replies += message.author == "human"
        counts.with_rating += message.satisfaction is not None
        counts.with_intent += message.intent is not None
        counts.with_handoff_label += message.handoff is not None
        counts.handoffs += bool(message.handoff)
        if message.role == "user":
            user_message_count += 1
            counts.empty += not message.content.strip()
            counts.with_route += message.route is not None
            counts.past_horizon += index >= leakage_index and bool(message.route or conversation.route)
    labels = list(iter_usable_labels(conversation))
    counts.topic_switches += sum(label.kind == "switches" and label.route != OUT_OF_SCOPE for label in labels)
    counts.tickets += len(model_inputs) > 1 and any(label.kind == "tickets" for label in labels)
    counts.unrouted += bool(user_message_count) and not labels
    counts.messages += len(conversation.messages)
    counts.user_messages += user_message_count
    counts.dialogs += user_message_count > 1
    counts.dated += get_start_time(conversation) is not None
    counts.with_final_route += conversation.route is not None
    counts.with_closing_rating += conversation.satisfaction is not None
