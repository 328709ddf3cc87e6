"""Replies that are stored but have not reached the customer's channel, because a delivery failed."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from turnout.service.channels.chatwoot.steps import CHATWOOT_STEP_KIND, get_message_positions
from turnout.service.delivery.webhooks import WEBHOOK_KIND
from turnout.service.store import Transaction
from turnout.service.store.outbox import Delivery, list_deliveries

_CHANNELS = {WEBHOOK_KIND: "the webhook", CHATWOOT_STEP_KIND: "Chatwoot"}


class DeliveryFailure(NamedTuple):
    position: int  # of the reply
    channel: str
    error: str
    is_abandoned: bool


def find_undelivered_replies(
    tx: Transaction, conversation_ids: Collection[str]
) -> defaultdict[str, list[DeliveryFailure]]:
    """By conversation id. Deliveries are ordered, so a reply queued behind a failing one is included."""
    failures = defaultdict(list)
    blocking_errors: dict[tuple[str, str], str] = {}
    for delivery in list_deliveries(tx, conversation_ids, list(_CHANNELS)):
        queue_key, is_abandoned = (delivery.conversation_id, delivery.kind), delivery.due_at is None
        if error := delivery.error or blocking_errors.get(queue_key):
            if not is_abandoned:
                blocking_errors[queue_key] = error
            for position in _get_reply_positions(delivery):
                failure = DeliveryFailure(position, _CHANNELS[delivery.kind], error, is_abandoned)
                failures[delivery.conversation_id].append(failure)
    return failures


def _get_reply_positions(delivery: Delivery) -> list[int]:
    payload = delivery.payload
    if payload.get("type") in ("handoff.replied", "handoff.notice"):
        return [payload["data"]["message"]["position"]]
    # A handoff's step has a `position` even if the handoff has no announcement.
    return [] if "handoff" in payload else get_message_positions(payload)
