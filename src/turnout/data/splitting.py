"""Splitting conversations into training and validation sets."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from turnout.conversation import Conversation
from turnout.data.routes import iter_usable_labels


def split_conversations(
    conversations: Sequence[Conversation], valid_fraction: float, seed: int
) -> tuple[list[Conversation], list[Conversation]]:
    """Return the training and validation sets, each in input order.

    The split is chronological if there are timestamps; otherwise single messages are stratified by route.
    Every route keeps a training conversation, so the validation set may be smaller than `valid_fraction`.
    """
    conversation_count = len(conversations)
    valid_count = (
        min(max(1, round(conversation_count * valid_fraction)), conversation_count - 1)
        if valid_fraction > 0
        else 0
    )
    routes = [get_route_labels(conversation) for conversation in conversations]
    remaining_counts = Counter(route for labels in routes for route in labels)
    valid_indexes: set[int] = set()
    for index in _rank_candidates(conversations, routes, valid_count, seed):
        if len(valid_indexes) >= valid_count:
            break
        if all(remaining_counts[route] > 1 for route in routes[index]):
            remaining_counts.subtract(routes[index])
            valid_indexes.add(index)
    return (
        [conversation for index, conversation in enumerate(conversations) if index not in valid_indexes],
        [conversations[index] for index in sorted(valid_indexes)],
    )


def get_route_labels(conversation: Conversation) -> frozenset[str]:
    """Return the routes that this conversation has usable labels for."""
    return frozenset(label.route for label in iter_usable_labels(conversation))


def get_start_time(conversation: Conversation) -> datetime | None:
    return min((message.timestamp for message in conversation.messages if message.timestamp), default=None)


def _rank_candidates(
    conversations: Sequence[Conversation], routes: Sequence[frozenset[str]], valid_count: int, seed: int
) -> Iterable[int]:
    """Return all indexes, in order of preference for the validation set."""
    order = list(range(len(conversations)))
    random.Random(seed).shuffle(order)
    start_times = {index: start for index in order if (start := get_start_time(conversations[index]))}
    # With too few timestamps, a chronological split would remove every dated conversation from training.
    if len(start_times) >= 2 * valid_count and len(set(start_times.values())) > 1:
        return sorted(start_times, key=start_times.__getitem__, reverse=True) + [
            i for i in order if i not in start_times
        ]
    if any(len(list(conversation.iter_model_inputs())) > 1 for conversation in conversations):
        return order
    groups = defaultdict(list)
    for index in order:
        groups[routes[index]].append(index)
    relative_rank = {
        i: (rank + 0.5) / len(group) for group in groups.values() for rank, i in enumerate(group)
    }
    return sorted(order, key=relative_rank.__getitem__)
