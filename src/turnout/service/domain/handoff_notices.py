"""Notices: messages to the customer about a handoff that are not the reply to any request."""

from collections.abc import Callable, Sequence
from typing import Literal

from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.store import Transaction
from turnout.service.store.conversations import StoredConversation
from turnout.service.store.handoffs import Handoff, load_handoff
from turnout.service.store.messages import StoredMessage, insert_messages
from turnout.service.validation import RESERVED_MESSAGE_ID_PREFIX

NoticeKind = Literal["timed_out", "transferred", "expired"]
NoticeListener = Callable[[Transaction, StoredMessage, Handoff], None]
NOTICE_ID_PREFIX = f"{RESERVED_MESSAGE_ID_PREFIX}notice-"


class NoticeService:
    def __init__(self, models: ModelReloader) -> None:
        self._models = models
        self._listeners: list[NoticeListener] = []

    def subscribe(self, listener: NoticeListener) -> None:
        """Call `listener` with each notice, inside its transaction and before the handoff's event."""
        self._listeners.append(listener)

    def append_notice(
        self, tx: Transaction, conversation: StoredConversation, handoff: Handoff, kind: NoticeKind, text: str
    ) -> None:
        """Store the message, and update `conversation` without saving it."""
        notice = StoredMessage(
            conversation_id=conversation.id,
            position=conversation.length,
            id=f"{NOTICE_ID_PREFIX}{conversation.length}",
            role="assistant",
            content=text,
            author="automation",
            intent=None,
            extra={"notice": kind, "handoff_id": handoff.id},
            created_at=tx.now,
        )
        insert_messages(tx, [notice])
        conversation.length += 1
        router = self._models.router
        if conversation.model_id == router.model.id:  # Otherwise the state is rebuilt from the transcript.
            dialog = router.start(conversation.memory)
            dialog.read(notice.to_model_input())
            conversation.memory = dialog.memory
        for listener in self._listeners:
            listener(tx, notice, handoff)


def is_notice(message: StoredMessage) -> bool:
    return message.id.startswith(NOTICE_ID_PREFIX)


def find_pending_notice(tx: Transaction, earlier_messages: Sequence[StoredMessage]) -> StoredMessage | None:
    """The latest notice since the last user message in `earlier_messages`, if it is still true."""
    for message in reversed(earlier_messages):
        if message.role == "user":
            break
        if is_notice(message):
            return message if is_notice_current(tx, message) else None
    return None


def is_notice_current(tx: Transaction, notice: StoredMessage) -> bool:
    """A notice that says that the customer is queued becomes false when the handoff leaves the queue."""
    extra = notice.extra or {}
    return extra["notice"] == "expired" or load_handoff(tx, extra["handoff_id"]).status == "queued"
