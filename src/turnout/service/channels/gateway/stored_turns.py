"""Reconciling a request's history with the stored conversation, and starting its turn."""

from collections.abc import Sequence
from typing import Any

from turnout.conversation import Message
from turnout.service.bots.turn import Turn
from turnout.service.bots.turn_processor import RECENT_MESSAGES, TurnProcessor, list_recent_messages
from turnout.service.channels.gateway.deduplication import DISCONNECTED_KEY, build_turn_keys, match_turn
from turnout.service.channels.gateway.headers import GatewayHeaders
from turnout.service.channels.gateway.request_history import RequestHistory
from turnout.service.domain.conversations import ConversationService
from turnout.service.domain.message_replacement import build_checkpoint, rewind_conversation
from turnout.service.domain.new_message import NewMessage
from turnout.service.store import Transaction
from turnout.service.store.conversations import find_conversation, lock_conversation
from turnout.service.store.messages import find_message, update_message_content


class TurnStarter:
    def __init__(self, conversations: ConversationService, turns: TurnProcessor) -> None:
        self._conversations, self._turns = conversations, turns

    def begin_turn(
        self, tx: Transaction, conversation_id: str, history: RequestHistory, headers: GatewayHeaders
    ) -> Turn:
        recent = list_recent_messages(tx, conversation_id)
        conversation = find_conversation(tx, conversation_id)
        match = match_turn(history, headers, recent, conversation.handoff_id if conversation else None)
        message_id = headers.message_id
        replaced: dict[str, Any] = {}
        if match.duplicate:
            message_id = match.duplicate.id
            set_disconnected(tx, conversation_id, message_id, False)
        elif match.replaced and conversation:
            replaced = rewind_conversation(tx, conversation, match.replaced)
            recent = list_recent_messages(tx, conversation_id)
        elif missing := history.get_missing_messages(recent)[-RECENT_MESSAGES:]:
            self._append_missing_messages(tx, conversation_id, missing)
            recent = list_recent_messages(tx, conversation_id)
            conversation = find_conversation(tx, conversation_id)
        extra = build_turn_keys(history) | build_checkpoint(conversation) | replaced
        last = history.last_message
        new = NewMessage("user", last.content, message_id, intent=last.intent, extra=extra)
        return self._turns.begin_turn(tx, conversation_id, new, recent, history.tool_step)

    def _append_missing_messages(
        self, tx: Transaction, conversation_id: str, missing: Sequence[Message]
    ) -> None:
        last_reply_index = max(
            (index for index, message in enumerate(missing) if message.role == "assistant"), default=-1
        )
        for index, message in enumerate(missing):
            # A message that was already answered elsewhere is only context, and must not start a handoff.
            new = NewMessage(
                message.role, message.content, intent=message.intent, shadow=index < last_reply_index
            )
            self._conversations.append_message(tx, conversation_id, new)


def set_disconnected(tx: Transaction, conversation_id: str, message_id: str, is_disconnected: bool) -> None:
    """Record whether the client missed the reply, in which case its next identical request is a retry."""
    lock_conversation(tx, conversation_id)
    message = find_message(tx, conversation_id, message_id)
    if message and (extra := message.extra or {}).get(DISCONNECTED_KEY, False) != is_disconnected:
        update_message_content(tx, message, message.content, extra | {DISCONNECTED_KEY: is_disconnected})
