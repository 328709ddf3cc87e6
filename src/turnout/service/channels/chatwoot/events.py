"""The fields of a webhook payload that are stored. The full payload has contact details and tokens."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from turnout.connectors.chatwoot import ChatwootConversation, MessageEvent, get_idempotency_key
from turnout.conversation import Author, Role
from turnout.data.importers.output import truncate_text
from turnout.service.domain.new_message import NewMessage
from turnout.service.store import Transaction
from turnout.service.store.messages import find_message
from turnout.service.store.outbox import list_deliveries
from turnout.service.validation import MAX_ID_CHARS

CHATWOOT_EVENT_KIND = "chatwoot_event"
MESSAGE_ID_PREFIX = "chatwoot-"
MAX_ERROR_CHARS = 200

_STATUS_EVENTS = (
    "conversation_opened",
    "conversation_resolved",
    "conversation_status_changed",
    "conversation_updated",
)
# A channel's error may quote the recipient's e-mail address or phone number.
_CONTACT_DETAILS = re.compile(r"\S+@\S+|\+?\d(?:[ ()-]*\d){6,}")


@dataclass(slots=True)
class ChatwootEvent:
    """The field names are the keys of the outbox payload."""

    status: str
    team_id: int | None = None
    message_id: str | None = None
    role: Role = "user"
    text: str = ""
    author: Author = "bot"
    agent: str | None = None
    rating: float | None = None
    echo: str | None = None  # the idempotency key of a message that Turnout sent
    delivery_error: str | None = None  # why the channel rejected the message `echo`
    is_unanswerable: bool = False  # an incoming auto-reply or empty message, which is not stored

    @property
    def is_user_message(self) -> bool:
        return self.message_id is not None and self.role == "user"


class ParsedEvent(NamedTuple):
    conversation: ChatwootConversation
    event: ChatwootEvent
    opening_text: str = ""  # replaces `event.text` in the conversation's first user message


def parse_event(payload: dict[str, Any]) -> ParsedEvent | None:
    """None for an event that is ignored. Raises ValueError if the payload is malformed."""
    name = payload.get("event")
    if name in _STATUS_EVENTS:
        conversation = ChatwootConversation.model_validate(payload)
        return ParsedEvent(conversation, _build_status_event(conversation))
    if name not in ("message_created", "message_updated"):
        return None
    message = MessageEvent.model_validate(payload)
    if name == "message_updated":
        event = _parse_updated_message(message)
        return ParsedEvent(message.conversation, event) if event else None
    event = _parse_created_message(message)
    opening_text = truncate_text(message.get_text(is_first_message=True))
    return ParsedEvent(message.conversation, event, opening_text) if event else None


def build_new_message(event: ChatwootEvent, shadow: bool) -> NewMessage:
    extra = {"agent": event.agent} if event.agent else None
    return NewMessage(event.role, event.text, event.message_id, event.author, extra=extra, shadow=shadow)


def list_unprocessed_messages(tx: Transaction, conversation_id: str) -> list[ChatwootEvent]:
    """The events in the outbox whose message is not yet in the transcript, oldest first."""
    deliveries = list_deliveries(tx, [conversation_id], [CHATWOOT_EVENT_KIND])
    events = (ChatwootEvent(**delivery.payload) for delivery in deliveries if delivery.due_at is not None)
    return [
        event
        for event in events
        if event.message_id and not find_message(tx, conversation_id, event.message_id)
    ]


def _build_status_event(conversation: ChatwootConversation) -> ChatwootEvent:
    team = conversation.meta and conversation.meta.team
    return ChatwootEvent(conversation.status, team.id if team else None)


def _parse_created_message(message: MessageEvent) -> ChatwootEvent | None:
    if echo := _parse_echo(message):
        return echo
    if not message.is_public or message.content_type == "input_csat":
        return None
    event, text = _build_status_event(message.conversation), truncate_text(message.get_text())
    if message.is_auto_reply or not text:
        event.is_unanswerable = True
        return event if message.role == "user" else None
    event.message_id, event.text = f"{MESSAGE_ID_PREFIX}{message.id}", text
    event.role, event.author = message.role, message.author
    event.agent = message.agent_name and message.agent_name[:MAX_ID_CHARS]
    return event


def _parse_updated_message(message: MessageEvent) -> ChatwootEvent | None:
    """A survey answer, a button click and a delivery failure all update the outgoing message."""
    event = _build_status_event(message.conversation)
    if message.csat_rating is not None:
        event.rating = message.csat_rating
        return event
    if title := message.clicked_button_title:
        event.message_id, event.text = f"{MESSAGE_ID_PREFIX}{message.id}-choice", truncate_text(title)
        return event
    echo = _parse_echo(message)
    return echo if echo and echo.delivery_error else None


def _parse_echo(message: MessageEvent) -> ChatwootEvent | None:
    """None unless Turnout sent `message`."""
    if (idempotency_key := get_idempotency_key(message)) is None:
        return None
    event = _build_status_event(message.conversation)
    event.echo = idempotency_key
    if message.is_public and (error := message.delivery_error):
        event.delivery_error = _CONTACT_DETAILS.sub("[redacted]", error[: 2 * MAX_ERROR_CHARS])[
            :MAX_ERROR_CHARS
        ]
    return event
