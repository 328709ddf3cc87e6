"""The state of a conversation in Chatwoot, stored in the conversation's `extra`."""

import time
from dataclasses import asdict, dataclass, field
from typing import Self

from turnout.connectors.chatwoot import ChatwootConversation
from turnout.service.domain.conversations import ConversationService
from turnout.service.store import Transaction
from turnout.service.store.conversations import find_conversation

BOT_OWNED_STATUS = "pending"
CONVERSATION_ID_PREFIX = "chatwoot-"


@dataclass(slots=True)
class ChatwootSyncState:
    id: int  # in Chatwoot
    status: str
    as_of: float
    has_buttons: bool = False
    was_pending: bool = False
    last_sent: str | None = None  # the idempotency key of Turnout's latest message that Chatwoot echoed
    expects_first_message: bool = False  # no user message has arrived yet
    opened_handoff_id: int | None = None  # the latest handoff for which Turnout set the status `open`
    # An agent replied while the status was `pending`, and no event has had another status since.
    is_taken_while_pending: bool = False
    rejected_keys: list[str] = field(default_factory=list)  # of the latest messages that the channel rejected

    @classmethod
    def load(cls, tx: Transaction, conversation_id: str) -> Self | None:
        if not conversation_id.startswith(CONVERSATION_ID_PREFIX):
            return None
        conversation = find_conversation(tx, conversation_id)
        fields = conversation and (conversation.extra or {}).get("chatwoot")
        return cls(**fields) if fields else None

    def save(self, tx: Transaction, conversations: ConversationService, conversation_id: str) -> None:
        """Not for event listeners: their caller then saves its own copy of the conversation."""
        conversations.update_extra(tx, conversation_id, chatwoot=asdict(self))

    def update_status(self, status: str, as_of: float) -> None:
        """Events arrive in any order, so a status older than `self.as_of` is ignored."""
        if as_of >= self.as_of:
            self.status, self.as_of = status, as_of
        self.was_pending = self.was_pending or status == BOT_OWNED_STATUS

    def update_from_event(self, conversation: ChatwootConversation) -> None:
        self.update_status(conversation.status, conversation.updated_at or time.time())
        self.has_buttons = conversation.channel == "Channel::WebWidget"
        if conversation.status != BOT_OWNED_STATUS:
            self.is_taken_while_pending = False


def build_conversation_id(account_id: int, chatwoot_id: int) -> str:
    return f"{CONVERSATION_ID_PREFIX}{account_id}-{chatwoot_id}"
