"""Concurrent messages share one set of SQL statements. Group commit alone shares only the flush to disk."""

import logging

from turnout.errors import InputError
from turnout.service.domain.conversations import ConversationService, PendingMessage
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.new_message import NewMessage, build_stored_message
from turnout.service.domain.state_rebuilder import is_state_stale
from turnout.service.errors import UnavailableError
from turnout.service.store import Store, Transaction
from turnout.service.store.conversations import find_conversations_for_append, try_lock_conversations
from turnout.service.store.group_commit import BatchQueue
from turnout.service.store.messages import StoredMessage

log = logging.getLogger(__name__)


class MessageBatcher:
    """A batch takes only the common case. A message that it skips is appended alone, with the same result."""

    def __init__(self, store: Store, conversations: ConversationService, models: ModelReloader) -> None:
        self._store, self._conversations, self._models = store, conversations, models
        # With two batches, the model runs on one while the other waits for PostgreSQL.
        self._queue = BatchQueue(self._write_batch, max_concurrency=min(store.writer_count, 2))

    async def append_message(self, conversation_id: str, new: NewMessage) -> StoredMessage:
        """As `ConversationService.append_message`, and committed when this returns."""
        # Encoder layers cost more than the SQL, and gain from a thread for each message.
        if self._models.router.model.manifest.batchable:
            pending = PendingMessage(build_stored_message(conversation_id, new), new)
            if message := await self._queue.submit(pending):
                return message
        return (await self._store.write(self._conversations.append_message, conversation_id, new)).message

    async def _write_batch(self, batch: list[PendingMessage]) -> list[StoredMessage | None]:
        """Return each stored message, or None for one that was skipped."""
        try:
            return await self._store.write(self._append_batch, batch)
        except UnavailableError:
            raise
        except Exception as error:
            # The batch was rolled back. When each is appended alone, only the faulty message fails.
            if not isinstance(error, InputError):
                log.exception("message batch failed")
            return [None] * len(batch)

    def _append_batch(self, tx: Transaction, batch: list[PendingMessage]) -> list[StoredMessage | None]:
        """Skip duplicates, a conversation's second message, locked conversations and stale states."""
        first_messages: dict[str, PendingMessage] = {}
        for pending in batch:
            first_messages.setdefault(pending.message.conversation_id, pending)
        selected = {key: first_messages[key] for key in try_lock_conversations(tx, list(first_messages))}
        message_ids = {key: pending.message.id for key, pending in selected.items()}
        existing, duplicate_ids = find_conversations_for_append(tx, message_ids)
        router = self._models.router
        for key, conversation in existing.items():
            if key in duplicate_ids or is_state_stale(conversation, router):
                del selected[key]
        if not selected:
            return [None] * len(batch)
        results = self._conversations.append_new_messages(tx, list(selected.values()), existing)
        stored = {
            id(pending): result.message for pending, result in zip(selected.values(), results, strict=True)
        }
        return [stored.get(id(pending)) for pending in batch]
