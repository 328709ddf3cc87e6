"""Summaries of many conversations, in a fixed number of queries."""

from collections.abc import Collection
from dataclasses import dataclass, field

from turnout.service.store import Transaction
from turnout.service.store.conversations import StoredConversation, find_conversations
from turnout.service.store.handoffs import Handoff, list_conversation_handoffs
from turnout.service.store.queries.console import list_message_previews

TREND_MESSAGES = 24
PREVIEW_CHARS = 160


@dataclass
class ConversationPreview:
    conversation: StoredConversation
    handoff: Handoff | None = None
    preview: str = ""  # of the customer's last message
    trend: list[float] = field(default_factory=list)
    awaits_reply: bool = False


def summarize_conversations(tx: Transaction, ids: Collection[str]) -> dict[str, ConversationPreview]:
    """In the order of `ids`, without any that were erased meanwhile."""
    stored = find_conversations(tx, ids)
    summaries = {key: ConversationPreview(stored[key]) for key in ids if key in stored}
    for handoff in list_conversation_handoffs(tx, *summaries):
        summary = summaries[handoff.conversation_id]
        summary.handoff = get_status_handoff(summary.conversation, handoff)
    for message in list_message_previews(tx, list(summaries), TREND_MESSAGES, PREVIEW_CHARS):
        summary = summaries[message.conversation_id]
        if message.decision:
            summary.preview, summary.awaits_reply = message.text, True
            if message.decision["satisfaction"] is not None:
                summary.trend.append(message.decision["satisfaction"])
        elif message.author == "human":
            summary.awaits_reply = False
    return summaries


def get_status_handoff(conversation: StoredConversation, latest: Handoff | None) -> Handoff | None:
    """The handoff that determines a conversation's status: open, or resolved with no message since."""
    if latest is None or latest.closed_at is None:
        return latest
    return latest if latest.status == "resolved" and latest.closed_at >= conversation.updated_at else None
