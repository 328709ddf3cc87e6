"""Derivation of `handoff` labels from a bot-to-human transfer."""

from collections.abc import Sequence

from turnout.conversation import Message
from turnout.data.transfer_detection import find_transfer_notice


def mark_handoff(messages: Sequence[Message], transfer_indexes: Sequence[int] = ()) -> None:
    """Set `handoff` to true on the user message that caused the transfer, and to false on earlier ones.

    The transfer is at the first of `transfer_indexes` or the first human reply, or at the notice that
    announces it. Later messages, and conversations without a bot reply, stay unlabeled.
    """
    user_indexes, first_human_index, has_bot_reply = [], None, False
    for index, message in enumerate(messages):
        if message.handoff is not None:
            return
        if message.role == "user":
            user_indexes.append(index)
        elif message.role == "assistant" and first_human_index is None:
            first_human_index = index if message.author == "human" else None
            has_bot_reply = has_bot_reply or message.author == "bot"
    if not has_bot_reply or not user_indexes:
        return
    transfer_candidates = [
        end for end in [*transfer_indexes, first_human_index] if end is not None and end > user_indexes[0]
    ]
    if first_human_index is not None and first_human_index < user_indexes[0]:
        return
    end = (
        find_transfer_notice(messages[: min(transfer_candidates)], is_taken_over=False)
        if transfer_candidates
        else len(messages)
    )
    labeled_indexes = [index for index in user_indexes if index < end]
    for index in labeled_indexes:
        messages[index].handoff = bool(transfer_candidates) and index == labeled_indexes[-1]


def has_later_bot_answer(messages: Sequence[Message], start: int) -> bool:
    """Whether a bot answers a user message from index `start` on, before any human replies."""
    has_user_message = False
    for index in range(start, len(messages)):
        message = messages[index]
        if message.role == "user":
            has_user_message = True
        elif message.author == "human":
            return False
        elif has_user_message and message.author == "bot":
            return True
    return False
