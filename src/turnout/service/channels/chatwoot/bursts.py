"""A burst is several user messages in quick succession. It gets one reply for each route.

Messages that arrive before the bot is called share one request. A reply whose call was already in progress
is held and merged with the next one. It is not discarded, because the bot may have acted.
"""

from collections.abc import Sequence
from itertools import takewhile

from turnout.policy.reason_codes import ReasonCode
from turnout.router import Router
from turnout.service.bots.reply_metadata import ReplyMetadata
from turnout.service.bots.turn import Turn
from turnout.service.channels.chatwoot.events import (
    MESSAGE_ID_PREFIX,
    ChatwootEvent,
    list_unprocessed_messages,
)
from turnout.service.store import Transaction
from turnout.service.store.conversations import load_conversation
from turnout.service.store.messages import StoredMessage

MAX_HOLD_SECONDS = 10
MAX_BURST_MESSAGES = 10  # so that a customer who never pauses still gets replies


def find_next_user_message(tx: Transaction, conversation_id: str) -> ChatwootEvent | None:
    events = list_unprocessed_messages(tx, conversation_id)
    return next((event for event in events if event.is_user_message), None)


def can_defer_turn(tx: Transaction, router: Router, turn: Turn) -> bool:
    """Whether the next message will go to the same bot, whose request can then include this one."""
    # A button's payload and each answer in a bot's form must reach the bot on their own.
    if turn.button_payload or ReasonCode.HELD in turn.decision.reasons or turn.is_duplicate:
        return False
    next_event = find_next_user_message(tx, turn.conversation_id)
    if next_event is None or len(list_deferred_messages(turn)) + 1 >= MAX_BURST_MESSAGES:
        return False
    conversation = load_conversation(tx, turn.conversation_id)
    if conversation.model_id != router.model.id:
        return False
    decision = router.start(conversation.memory, conversation.policy).user(next_event.text)
    return (decision.action, decision.route) == ("route", turn.decision.route)


def list_deferred_messages(turn: Turn) -> list[StoredMessage]:
    """The unanswered messages for the same route that directly precede `turn.message`, oldest first."""

    def is_deferred(message: StoredMessage) -> bool:
        decision = message.decision
        return decision is not None and (decision.action, decision.route) == ("route", turn.decision.route)

    messages = (message for message in reversed(turn.earlier_messages) if not is_external_automation(message))
    return list(takewhile(is_deferred, messages))[::-1]


def is_external_automation(message: StoredMessage) -> bool:
    """A message from Chatwoot itself, such as a greeting. It answers nothing."""
    return message.author == "automation" and message.id.startswith(MESSAGE_ID_PREFIX)


def can_merge_replies(replies: Sequence[StoredMessage]) -> bool:
    """Answers from different routes, and texts about a handoff, remain separate messages."""
    routes = set()
    for reply in replies:
        metadata = ReplyMetadata.from_message(reply)
        if metadata is None or metadata.action == "handoff":
            return False
        if metadata.action == "route":
            routes.add(metadata.route)
    return len(routes) <= 1 and len(replies) <= MAX_BURST_MESSAGES


def select_merged_replies(replies: Sequence[StoredMessage]) -> list[StoredMessage]:
    """Omit the requests to clarify that another reply in the burst makes unnecessary."""
    return [reply for reply in replies if reply.author == "bot"] or list(replies[-1:])
