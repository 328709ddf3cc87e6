"""Rewinding a conversation to a user message, so that an edited version can replace it."""

from typing import Any

from turnout.errors import InputError
from turnout.policy.state import PolicyState
from turnout.service.domain.state_rebuilder import STALE_MODEL_ID
from turnout.service.redaction import CardContext
from turnout.service.store import Transaction
from turnout.service.store.conversations import StoredConversation, save_conversation
from turnout.service.store.handoffs import list_conversation_handoffs
from turnout.service.store.messages import StoredMessage, delete_messages_from, list_messages
from turnout.service.validation import validate_extra

# Keys in a user message's `extra`.
_CHECKPOINT_KEY, _REPLACED_KEY = "checkpoint", "replaced"
_EXTRA_PADDING = " " * 2000  # reserves space in `extra` for the other keys


def build_checkpoint(conversation: StoredConversation | None) -> dict[str, Any]:
    """For the next user message's `extra`: the state that cannot be rebuilt from the transcript."""
    checkpoint: dict[str, Any] = {}
    if conversation:
        defaults = PolicyState()._asdict()
        checkpoint["policy"] = {
            name: value for name, value in conversation.policy._asdict().items() if value != defaults[name]
        }
        if (context := CardContext.from_extra(conversation.extra)).remaining_messages:
            checkpoint["redaction"] = list(context)
    return {_CHECKPOINT_KEY: checkpoint}


def list_replaced_messages(message: StoredMessage) -> list[dict[str, Any]]:
    return list((message.extra or {}).get(_REPLACED_KEY, ()))


def rewind_conversation(
    tx: Transaction, conversation: StoredConversation, message: StoredMessage
) -> dict[str, Any]:
    """Delete `message` and all later messages, and return their texts for the replacement's `extra`.

    It changes nothing and returns {} if a handoff refers to those messages, or if their texts do not fit.
    """
    checkpoint = (message.extra or {}).get(_CHECKPOINT_KEY)
    if checkpoint is None or conversation.handoff_id is not None:
        return {}
    if any(
        handoff.position > message.position or (handoff.closed_at or 0) >= message.created_at
        for handoff in list_conversation_handoffs(tx, conversation.id)
    ):
        return {}
    replaced = []
    for deleted in list_messages(tx, conversation.id, message.position):
        replaced += [*list_replaced_messages(deleted), _summarize_message(deleted)]
    try:
        validate_extra({_REPLACED_KEY: replaced, "padding": _EXTRA_PADDING})
    except InputError:
        return {}
    delete_messages_from(tx, conversation.id, message.position)
    conversation.length, conversation.model_id = message.position, STALE_MODEL_ID
    conversation.policy = PolicyState.from_dict(checkpoint.get("policy", {}))
    if saved_context := checkpoint.get("redaction"):
        context = CardContext.from_extra(conversation.extra).expect_code(*saved_context)
        conversation.extra = context.merge_into_extra(conversation.extra)
    save_conversation(tx, conversation)
    return {_REPLACED_KEY: replaced}


def _summarize_message(message: StoredMessage) -> dict[str, Any]:
    tool_calls = (message.extra or {}).get("tool_calls")
    return {"role": message.role, "content": message.content} | (
        {"tool_calls": tool_calls} if tool_calls else {}
    )
