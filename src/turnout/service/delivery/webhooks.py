"""Handoff events for the operator's webhook."""

from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from uuid import uuid4

from turnout.config.service import WebhookConfig
from turnout.connectors.http_client import HttpClient
from turnout.connectors.signed_events import EventRejectedError, SignedEventClient
from turnout.service.delivery.event_body import encode_message_event, encode_transcript_event
from turnout.service.delivery.outbox import DeliveryError, Outbox
from turnout.service.schemas import HandoffView, MessageView
from turnout.service.store import Store, Transaction
from turnout.service.store.conversations import find_conversation
from turnout.service.store.handoffs import Handoff
from turnout.service.store.messages import StoredMessage, list_messages
from turnout.service.store.outbox import Delivery

WEBHOOK_KIND = "webhook"
MAX_TRANSCRIPT_MESSAGES = 100


class WebhookPublisher:
    def __init__(self, config: WebhookConfig, store: Store, outbox: Outbox, http: HttpClient) -> None:
        self._client = SignedEventClient(config)
        self._store, self._outbox, self._http = store, outbox, http

    def publish_handoff_event(self, tx: Transaction, event: str, handoff: Handoff, **data: Any) -> None:
        payload = {
            "id": f"evt_{uuid4().hex}",
            "type": event,
            "timestamp": datetime.fromtimestamp(tx.now, UTC).isoformat(),
            "data": {"handoff": HandoffView.model_validate(handoff).model_dump(mode="json"), **data},
        }
        self._outbox.enqueue_delivery(tx, WEBHOOK_KIND, handoff.conversation_id, payload)

    def publish_message_event(self, tx: Transaction, message: StoredMessage, handoff: Handoff | None) -> None:
        """During a handoff, publish the customer's messages and the agent's replies."""
        if handoff and message.position >= handoff.position:
            if message.role == "user":
                self.publish_handoff_event(
                    tx, "handoff.message", handoff, message=_serialize_message(message)
                )
            elif message.author == "human":
                self.publish_handoff_event(
                    tx, "handoff.replied", handoff, message=_serialize_message(message)
                )

    def publish_notice(self, tx: Transaction, notice: StoredMessage, handoff: Handoff) -> None:
        self.publish_handoff_event(tx, "handoff.notice", handoff, message=_serialize_message(notice))

    async def deliver_event(self, delivery: Delivery) -> None:
        try:
            try:
                await self._post_event(delivery, MAX_TRANSCRIPT_MESSAGES)
            except EventRejectedError as error:
                if (
                    error.status != HTTPStatus.REQUEST_ENTITY_TOO_LARGE
                    or "message" in delivery.payload["data"]
                ):
                    raise
                # The receiver's limit is lower than Turnout's, but it must still learn of the handoff.
                await self._post_event(delivery, 0)
        except EventRejectedError as error:
            raise DeliveryError(str(error), not error.is_permanent, error.retry_after) from None

    async def _post_event(self, delivery: Delivery, max_message_count: int) -> None:
        if body := await self._store.read(_build_body, delivery, max_message_count):
            await self._client.post_event(self._http.session, delivery.payload["id"], body)


def _build_body(tx: Transaction, delivery: Delivery, max_message_count: int) -> bytes | None:
    """None if the conversation was erased. The transcript is read at delivery, to keep the outbox small."""
    if (conversation := find_conversation(tx, delivery.conversation_id)) is None:
        return None
    if "message" in delivery.payload["data"]:
        return encode_message_event(delivery.payload)
    length = conversation.length
    messages = list_messages(tx, conversation.id, max(length - max_message_count, 0), length)
    return encode_transcript_event(delivery.payload, list(map(_serialize_message, messages)), length)


def _serialize_message(message: StoredMessage) -> dict[str, Any]:
    return MessageView.model_validate(message).model_dump(mode="json")
