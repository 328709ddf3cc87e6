"""Recomputing a conversation's model state from its transcript, as after a model swap."""

from collections.abc import Hashable, Sequence
from functools import partial
from threading import Lock

from turnout.conversation import Message
from turnout.router import Router
from turnout.service.errors import PreparationRequiredError
from turnout.service.store import Transaction
from turnout.service.store.conversations import StoredConversation
from turnout.service.store.messages import list_messages

STALE_MODEL_ID = ""  # matches no model, so the state is rebuilt at the next user message
# Earlier messages have little effect on the state, and the policy's state is stored separately.
MAX_REBUILD_MESSAGES = 64
MAX_REBUILD_CHARS = 100_000
MAX_PREPARED_STATES = 1024


def is_state_stale(conversation: StoredConversation, router: Router) -> bool:
    return conversation.model_id not in (None, router.model.id)


class StateRebuilder:
    """The model runs between two attempts of a transaction, so that it blocks no other writer."""

    def __init__(self) -> None:
        self._prepared: dict[Hashable, bytes] = {}
        self._lock = Lock()

    def get_memory(self, tx: Transaction, router: Router, conversation: StoredConversation) -> bytes:
        """Return the rebuilt state, or raise `PreparationRequiredError` with the job that computes it."""
        transcript = _load_recent_transcript(tx, conversation)
        texts = tuple((message.role, message.content, message.intent) for message in transcript)
        key = router.model.id, conversation.id, hash(texts)
        if (memory := self._prepared.get(key)) is None:
            raise PreparationRequiredError(partial(self._prepare_memory, key, router, transcript))
        return memory

    def _prepare_memory(self, key: Hashable, router: Router, transcript: Sequence[Message]) -> None:
        memory = router.rebuild(transcript).memory
        with self._lock:
            self._prepared[key] = memory
            if len(self._prepared) > MAX_PREPARED_STATES:
                del self._prepared[next(iter(self._prepared))]


def _load_recent_transcript(tx: Transaction, conversation: StoredConversation) -> list[Message]:
    start = max(conversation.length - MAX_REBUILD_MESSAGES, 0)
    transcript, char_count = [], 0
    for stored in reversed(list_messages(tx, conversation.id, start)):
        if (message := stored.to_model_input()).is_model_input:
            char_count += len(message.content)
            if char_count > MAX_REBUILD_CHARS:
                break
            transcript.append(message)
    return transcript[::-1]
