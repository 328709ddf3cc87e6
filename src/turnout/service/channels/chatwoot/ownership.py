"""Whether the bots or the agents own a conversation, from Chatwoot's status and the open handoff.

`pending` means the bots. Turnout sets `open` for a handoff, because agents do not see a pending conversation.
It then stays `open`, and visible, even while the handoff's state lets the bots answer again.
"""

from turnout.service.channels.chatwoot.events import ChatwootEvent, list_unprocessed_messages
from turnout.service.channels.chatwoot.steps import list_pending_status_steps
from turnout.service.channels.chatwoot.sync_state import BOT_OWNED_STATUS, ChatwootSyncState
from turnout.service.store import Transaction
from turnout.service.store.conversations import find_conversation
from turnout.service.store.handoffs import Handoff, load_handoff


def find_open_handoff(tx: Transaction, conversation_id: str) -> Handoff | None:
    conversation = find_conversation(tx, conversation_id)
    return load_handoff(tx, conversation.handoff_id) if conversation and conversation.handoff_id else None


def get_expected_status(tx: Transaction, conversation_id: str, sync_state: ChatwootSyncState) -> str:
    """Chatwoot's status once the pending steps are delivered."""
    steps = list_pending_status_steps(tx, conversation_id)
    return str(steps[-1]["status"]) if steps else sync_state.status


def is_queued_by_turnout(tx: Transaction, sync_state: ChatwootSyncState, handoff: Handoff | None) -> bool:
    """Whether the status `open` only means that `handoff` is queued, and not that an agent has taken it."""
    if handoff is None or handoff.status != "queued":
        return False
    steps = list_pending_status_steps(tx, handoff.conversation_id)
    opened_ids = [sync_state.opened_handoff_id, *(step.get("handoff") for step in steps)]
    return handoff.id in opened_ids or bool(handoff.transfers)


def is_bot_allowed(
    tx: Transaction, sync_state: ChatwootSyncState, status: str, handoff: Handoff | None
) -> bool:
    """Whether Turnout may reply under `status`. Within a queued handoff, the Decision can still be `wait`."""
    if status == BOT_OWNED_STATUS:
        return handoff is None or handoff.status == "queued"
    return status == "open" and is_queued_by_turnout(tx, sync_state, handoff)


def is_takeover(event: ChatwootEvent, status: str) -> bool:
    """False for an agent's reply that arrives after the agent resolved or returned the conversation."""
    if event.author != "human" or status == "resolved":
        return False
    return status != BOT_OWNED_STATUS or event.status == BOT_OWNED_STATUS


def has_unprocessed_takeover(tx: Transaction, conversation_id: str, status: str) -> bool:
    """An agent's reply waits in the outbox while a bot call for an earlier message is in progress."""
    return any(is_takeover(event, status) for event in list_unprocessed_messages(tx, conversation_id))
