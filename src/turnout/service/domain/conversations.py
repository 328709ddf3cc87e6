"""Storing messages. A message, its Decision and the new model state are written in one transaction."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from turnout.conversation import Role
from turnout.errors import InputError
from turnout.service.domain.decisions import DecisionService
from turnout.service.domain.handoffs import HandoffService, lock_handoff
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.new_message import NewMessage, build_stored_message
from turnout.service.domain.rollout import RolloutMode, RolloutService
from turnout.service.domain.state_rebuilder import STALE_MODEL_ID, StateRebuilder, is_state_stale
from turnout.service.domain.usage_counters import count_usage
from turnout.service.errors import ConflictError
from turnout.service.redaction import CardContext, Redactor
from turnout.service.store import Transaction
from turnout.service.store.column_types import sanitize_text
from turnout.service.store.conversations import (
    StoredConversation,
    find_conversation,
    load_conversation,
    save_conversation,
    save_conversations,
)
from turnout.service.store.handoffs import Handoff
from turnout.service.store.messages import (
    StoredMessage,
    find_message,
    insert_messages,
    update_message_content,
)
from turnout.service.validation import validate_conversation_id

MessageListener = Callable[[Transaction, StoredMessage, Handoff | None], None]


class AppendResult(NamedTuple):
    message: StoredMessage  # redacted, as it is stored
    mode: RolloutMode
    handoff: Handoff | None = None  # the open one; not loaded for a duplicate
    is_duplicate: bool = False  # the id was already stored, and nothing changed


class PendingMessage(NamedTuple):
    message: StoredMessage  # from `build_stored_message(conversation_id, new)`
    new: NewMessage


class ConversationService:
    def __init__(
        self,
        models: ModelReloader,
        rollout: RolloutService,
        handoffs: HandoffService,
        decisions: DecisionService,
        redactor: Redactor,
    ) -> None:
        self.redactor, self._rebuilder = redactor, StateRebuilder()
        self._models, self._rollout, self._handoffs, self._decisions = models, rollout, handoffs, decisions
        self._listeners: list[MessageListener] = []

    def subscribe(self, listener: MessageListener) -> None:
        """Call `listener` with each new message and the open handoff, inside the message's transaction."""
        self._listeners.append(listener)

    def append_message(self, tx: Transaction, conversation_id: str, new: NewMessage) -> AppendResult:
        message = build_stored_message(conversation_id, new)
        conversation = find_conversation(tx, conversation_id)
        if conversation and (original := find_message(tx, conversation_id, message.id)):
            is_same_text = self.redactor.matches_stored(original.content, message.content)
            if original.role != message.role or not is_same_text:
                raise ConflictError(f"Message {message.id!r} is stored with other content. Use a new id.")
            return AppendResult(
                original, self._rollout.resolve_mode(tx, conversation_id, new.shadow), is_duplicate=True
            )
        conversations = {conversation_id: conversation} if conversation else {}
        return self.append_new_messages(tx, [PendingMessage(message, new)], conversations)[0]

    def append_new_messages(
        self, tx: Transaction, batch: Sequence[PendingMessage], existing: Mapping[str, StoredConversation]
    ) -> list[AppendResult]:
        """Store messages that are not duplicates, at most one for each conversation.

        The caller has locked the conversations, and passes those that exist in `existing`.
        """
        conversations, results = [], []
        for message, new in batch:
            conversation = existing.get(message.conversation_id) or _create_conversation(
                tx, message.conversation_id
            )
            conversations.append(conversation)
            results.append(self._process_message(tx, conversation, message, new))
        insert_messages(tx, [result.message for result in results])
        save_conversations(tx, conversations)
        for result in results:
            for listener in self._listeners:
                listener(tx, result.message, result.handoff)
        return results

    def add_agent_reply(
        self,
        tx: Transaction,
        handoff_id: int,
        content: str,
        message_id: str | None = None,
        agent: str | None = None,
    ) -> StoredMessage:
        """Store a reply from the agent who accepted the handoff. `agent`, if given, must be that agent."""
        conversation, handoff = lock_handoff(tx, handoff_id)
        is_duplicate = message_id is not None and find_message(tx, conversation.id, message_id)
        if handoff.status != "accepted" and not is_duplicate:
            raise ConflictError(f"This handoff is {handoff.status}. Only an accepted one takes a reply.")
        if agent is not None and agent != handoff.agent:
            raise ConflictError(f"This conversation is with {handoff.agent or 'someone else'}.")
        if not content.strip():
            raise InputError("The reply is empty.")
        extra = {"agent": handoff.agent, "team": handoff.team}
        reply = NewMessage("assistant", content, message_id, "human", extra=extra)
        return self.append_message(tx, conversation.id, reply).message

    def set_hold(self, tx: Transaction, conversation_id: str, route: str | None) -> None:
        """Send the next user messages to `route`. None ends the hold."""
        conversation = load_conversation(tx, conversation_id)
        dialog = self._models.router.start(policy=conversation.policy)
        if route is None:
            dialog.release()
        else:
            dialog.hold(route)
        conversation.policy = dialog.policy
        save_conversation(tx, conversation)

    def mark_undelivered(self, tx: Transaction, message: StoredMessage) -> None:
        """Move the text of a reply that never reached the customer to `extra.withheld`.

        The model, the bots' history and training all skip a reply without text.
        """
        if conversation := find_conversation(tx, message.conversation_id):
            extra = {key: value for key, value in (message.extra or {}).items() if key != "buttons"}
            update_message_content(tx, message, "", {"withheld": message.content} | extra)
            conversation.model_id = STALE_MODEL_ID
            save_conversation(tx, conversation)

    def update_extra(self, tx: Transaction, conversation_id: str, **values: Any) -> None:
        """Set keys of the conversation's `extra`, creating the conversation if it does not exist."""
        validate_conversation_id(conversation_id)
        conversation = find_conversation(tx, conversation_id) or _create_conversation(tx, conversation_id)
        conversation.extra = (conversation.extra or {}) | values
        save_conversation(tx, conversation)

    def redact_queued_text(self, tx: Transaction, conversation_id: str, role: Role, text: str) -> str:
        """Redact the text of a message that waits in the outbox, and is appended later."""
        conversation = find_conversation(tx, conversation_id) or _create_conversation(tx, conversation_id)
        context = CardContext.from_extra(conversation.extra)
        next_context, text, _ = self.redactor.redact_message(context, role, sanitize_text(text))
        # The context only widens here. The message counts against it when it is appended.
        conversation.extra = context.expect_code(*next_context).merge_into_extra(conversation.extra)
        save_conversation(tx, conversation)
        return text

    def _redact_message(self, conversation: StoredConversation, message: StoredMessage) -> StoredMessage:
        context = CardContext.from_extra(conversation.extra)
        next_context, message = self.redactor.redact_stored_message(context, message)
        if next_context != context:
            conversation.extra = next_context.merge_into_extra(conversation.extra)
        return message

    def _process_message(
        self, tx: Transaction, conversation: StoredConversation, message: StoredMessage, new: NewMessage
    ) -> AppendResult:
        """Run the model, and update `conversation` and `message` without saving them."""
        router = self._models.router
        mode = self._rollout.resolve_mode(tx, conversation.id, new.shadow)
        handoff = self._handoffs.refresh_open_handoff(tx, conversation)
        message = self._redact_message(conversation, message)
        if message.role == "user" and is_state_stale(conversation, router):
            conversation.memory = self._rebuilder.get_memory(tx, router, conversation)
            conversation.model_id = router.model.id
        # A stale state stays stale until a user message needs it.
        is_stale = is_state_stale(conversation, router)
        dialog = router.start(None if is_stale else conversation.memory, conversation.policy)
        message.position, message.created_at = conversation.length, tx.now
        conversation.length += 1
        if message.role == "user":
            if (new.content, new.intent) != (message.content, message.intent):
                new = replace(new, content=message.content, intent=message.intent)
            message.decision, handoff = self._decisions.decide_message(
                tx, conversation, handoff, dialog, new, mode
            )
        else:
            dialog.read(message.to_model_input())
            if handoff and message.author == "human":
                self._handoffs.extend_expiry(tx, handoff)
        if not is_stale:
            conversation.memory, conversation.model_id = dialog.memory, router.model.id
        conversation.updated_at = tx.now
        return AppendResult(message, mode, handoff)


def _create_conversation(tx: Transaction, conversation_id: str) -> StoredConversation:
    count_usage(tx, conversation_id, "conversations")
    return StoredConversation(conversation_id, tx.now, tx.now)
