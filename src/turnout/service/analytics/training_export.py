"""Stored conversations as training data. Every label comes from feedback, and none from the model."""

import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from turnout.conversation import Conversation, Message
from turnout.data.importers.output import save_conversations
from turnout.errors import DataError, InputError
from turnout.policy.rules import get_unhappy_threshold
from turnout.service.store import Store
from turnout.service.store.conversations import StoredConversation, list_conversations_after
from turnout.service.store.handoffs import Handoff, list_conversation_handoffs
from turnout.service.store.messages import StoredMessage, list_messages

PAGE_SIZE = 200


def export_conversations(database: str, output_path: Path | None, labelled_only: bool) -> str:
    """Write to a file or to stdout, and return a summary."""
    if output_path and not output_path.name.endswith((".jsonl", ".jsonl.gz", ".json")):
        raise InputError(
            f"The export is JSON Lines, so --out must end in .jsonl or .jsonl.gz; found {output_path}."
        )
    if output_path and not output_path.parent.is_dir():
        raise InputError(f"Cannot write {output_path}: there is no directory {output_path.parent}.")
    conversations = iter_training_conversations(Store(database, create=False), labelled_only)
    if (first := next(conversations, None)) is None:
        raise DataError(f"The database has no conversation{' with feedback' if labelled_only else ''} yet.")
    # The file gets the database's mode, 0600, from its creation, also where it replaces a readable one.
    previous_umask = os.umask(0o077)
    try:
        return save_conversations(chain([first], conversations), output_path)
    finally:
        os.umask(previous_umask)


def iter_training_conversations(store: Store, labelled_only: bool = False) -> Iterator[Conversation]:
    """Read in short transactions, so that a running service is not blocked."""
    last_id = ""
    while True:
        with store.open_transaction(writing=False) as tx:
            page = [
                _build_training_conversation(
                    stored, list_messages(tx, stored.id), list_conversation_handoffs(tx, stored.id)
                )
                for stored in list_conversations_after(tx, last_id, PAGE_SIZE, labelled_only)
            ]
        if not page:
            return
        yield from (conversation for conversation in page if conversation.messages)
        last_id = page[-1].id


def _build_training_conversation(
    stored: StoredConversation, transcript: Sequence[StoredMessage], handoffs: Sequence[Handoff]
) -> Conversation:
    conversation = Conversation(
        stored.id, [_build_labelled_message(message) for message in transcript], stored.route_label
    )
    if stored.handoff_label is not None:
        _apply_handoff_label(conversation.messages, stored.handoff_label)
    if stored.rating is None:
        return conversation
    rated, later = conversation.messages[: stored.rated_length], conversation.messages[stored.rated_length :]
    scale = stored.rating_scale
    conversation.scale = (scale[0], scale[1]) if scale else None
    may_be_good = scale is None or stored.rating >= get_unhappy_threshold(scale[0], scale[1])
    if may_be_good and _was_handed_off(stored, rated, handoffs):
        # A closing rating would also teach that the bot's turns, which led to the handoff, went well.
        _rate_last_message(_filter_replies_to_agent(rated), stored.rating)
    elif any(message.role == "user" for message in later):
        _rate_last_message([message for message in rated if message.role == "user"], stored.rating)
    else:
        conversation.satisfaction = stored.rating
    return conversation


def _build_labelled_message(stored: StoredMessage) -> Message:
    message = stored.to_model_input()
    message.route, message.handoff = stored.route_label, stored.handoff_label
    message.timestamp = datetime.fromtimestamp(stored.created_at, UTC)
    return message


def _apply_handoff_label(messages: Sequence[Message], needed_person: bool) -> None:
    """Copy a conversation's `handoff` feedback to its user messages. A message's own label takes precedence.

    As in the importers, the last user message before an agent's first reply is the positive one.
    """
    if any(message.handoff for message in messages):
        return
    agent_index = next((index for index, message in enumerate(messages) if message.author == "human"), None)
    end = agent_index if needed_person else None
    user_messages = [message for message in messages[:end] if message.role == "user"]
    if needed_person and agent_index is None:
        del user_messages[:-1]  # The time of the handoff is unknown, so earlier messages stay unlabelled.
    for message in user_messages:
        if message.handoff is None:
            message.handoff = needed_person and message is user_messages[-1]


def _was_handed_off(
    stored: StoredConversation, rated: Sequence[Message], handoffs: Sequence[Handoff]
) -> bool:
    """Any handoff counts, even one still queued: a desk that only listens to webhooks never accepts."""
    return (
        bool(stored.handoff_label)
        or any(message.author == "human" or message.handoff for message in rated)
        or any(handoff.position <= len(rated) for handoff in handoffs)
    )


def _filter_replies_to_agent(messages: Sequence[Message]) -> list[Message]:
    replies, speaker = [], "bot"
    for message in messages:
        if message.role == "assistant" and message.author != "automation":
            speaker = message.author
        elif message.role == "user" and speaker == "human":
            replies.append(message)
    return replies


def _rate_last_message(messages: Sequence[Message], rating: float) -> None:
    if messages:
        messages[-1].satisfaction = rating
