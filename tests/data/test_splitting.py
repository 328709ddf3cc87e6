from collections import Counter
from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.conversation import Conversation, Message
from turnout.data.splitting import get_route_labels, split_conversations


def make_single_messages(routes):
    return [Conversation(str(n), [Message("user", f"text {n}", route)]) for n, route in enumerate(routes)]


def count_routes(conversations):
    return Counter(conversation.messages[0].route for conversation in conversations)


def test_single_messages_are_stratified_by_route():
    _, valid = split_conversations(make_single_messages("a" * 70 + "b" * 20 + "c" * 10), 0.1, seed=1)
    assert count_routes(valid) == {"a": 7, "b": 2, "c": 1}


def test_chronological_split_keeps_each_route_in_training():
    conversations = make_single_messages("baaaaaaaaa")
    for day, conversation in enumerate(conversations):
        conversation.messages[0].timestamp = datetime(2025, 3, 20 - day, tzinfo=UTC)
    assert [conversation.id for conversation in split_conversations(conversations, 0.2, seed=1)[1]] == [
        "1",
        "2",
    ]


def test_split_of_one_or_two_conversations():
    assert [len(part) for part in split_conversations(make_single_messages("a"), 0.1, seed=1)] == [1, 0]
    assert [len(part) for part in split_conversations(make_single_messages("aa"), 0.1, seed=1)] == [1, 1]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(["a", "b", "c", None])), st.floats(0, 1), st.integers())
def test_split_is_a_deterministic_partition_with_every_route_in_training(labels, fraction, seed):
    conversations = make_single_messages(labels)
    train, valid = split_conversations(conversations, fraction, seed)
    assert sorted(train + valid, key=lambda conversation: int(conversation.id)) == conversations
    assert set(count_routes(train)) >= set(labels) - {None}
    assert (train, valid) == split_conversations(conversations, fraction, seed)


def test_message_routes_override_the_conversation_route():
    messages = [Message("user", "refund", "billing"), Message("user", "thanks")]
    assert get_route_labels(Conversation("c", messages, "sales")) == {"billing"}
    assert get_route_labels(Conversation("c", messages[1:], "sales")) == {"sales"}
