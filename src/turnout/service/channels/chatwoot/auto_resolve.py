"""Resolves the inactive conversations that a bot answered.

Chatwoot sends its survey on resolve, but its own auto-resolve covers only `open` conversations.
"""

from turnout.service.channels.chatwoot.bursts import is_external_automation
from turnout.service.channels.chatwoot.step_scheduler import StepScheduler
from turnout.service.channels.chatwoot.steps import list_pending_steps
from turnout.service.channels.chatwoot.sync_state import (
    BOT_OWNED_STATUS,
    CONVERSATION_ID_PREFIX,
    ChatwootSyncState,
)
from turnout.service.store import Store, Transaction
from turnout.service.store.conversations import find_conversation
from turnout.service.store.messages import list_messages
from turnout.service.store.queries.activity import ActivityCursor, list_inactive_conversations

BATCH_SIZE = 32
# How far back the first scan goes. It covers a restart, and sends no survey for old conversations.
CATCH_UP_SECONDS = 24 * 3600


class AutoResolver:
    def __init__(self, store: Store, scheduler: StepScheduler, inactivity_minutes: float) -> None:
        self._store, self._scheduler, self._inactivity_seconds = store, scheduler, inactivity_minutes * 60
        self._cursor = ActivityCursor(store.clock() - self._inactivity_seconds - CATCH_UP_SECONDS, "")

    async def resolve_inactive_conversations(self) -> None:
        store, cutoff = self._store, self._store.clock() - self._inactivity_seconds
        while page := await store.read(
            list_inactive_conversations, CONVERSATION_ID_PREFIX, self._cursor, cutoff, BATCH_SIZE
        ):
            for entry in page:
                await store.write(self._enqueue_resolve, entry.conversation_id, cutoff)
                self._cursor = entry

    def _enqueue_resolve(self, tx: Transaction, conversation_id: str, cutoff: float) -> None:
        conversation = find_conversation(tx, conversation_id)
        if conversation is None or conversation.updated_at > cutoff or conversation.handoff_id is not None:
            return
        sync_state = ChatwootSyncState.load(tx, conversation_id)
        if (
            sync_state is None
            or sync_state.status != BOT_OWNED_STATUS
            or list_pending_steps(tx, conversation_id)
        ):
            return
        recent = list_messages(tx, conversation_id, max(conversation.length - 10, 0))
        messages = [message for message in recent if not is_external_automation(message)]
        if messages and messages[-1].author == "bot" and "withheld" not in (messages[-1].extra or {}):
            self._scheduler.enqueue_status_change(
                tx, conversation_id, "resolved", if_length=conversation.length
            )
