"""A step is one call to Chatwoot, stored in the outbox.

Its payload has `step` (message, note, team, priority or status), the idempotency key `mark`, and the call's
arguments. A step with the key `handoff` is skipped once that handoff is closed.
"""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from turnout.service.store import Transaction
from turnout.service.store.outbox import Delivery, list_deliveries

CHATWOOT_STEP_KIND = "chatwoot_send"

Step = dict[str, Any]


def build_step(name: str, **arguments: Any) -> Step:
    return {"step": name, "mark": uuid4().hex, **arguments}


def build_message_step(positions: Sequence[int], **arguments: Any) -> Step:
    """A step that sends the stored messages at `positions` as one Chatwoot message."""
    step = build_step("message", position=positions[-1], **arguments)
    # Chatwoot returns the key with a delivery failure, which must be traced to the stored messages.
    step["mark"] = "-".join([step["mark"], *map(str, positions)])
    return step


def parse_key_positions(idempotency_key: str) -> list[int]:
    return [int(part) for part in idempotency_key.split("-")[1:] if part.isdecimal() and len(part) < 10]


def get_message_positions(step: Step) -> list[int]:
    return (parse_key_positions(step["mark"]) or [step["position"]]) if "position" in step else []


def list_pending_steps(tx: Transaction, conversation_id: str) -> list[Delivery]:
    """Oldest first, including the one in progress."""
    deliveries = list_deliveries(tx, [conversation_id], [CHATWOOT_STEP_KIND])
    return [delivery for delivery in deliveries if delivery.due_at is not None]


def list_pending_status_steps(tx: Transaction, conversation_id: str) -> list[Step]:
    """Without an inactivity resolve, which any new message cancels."""
    steps = (delivery.payload for delivery in list_pending_steps(tx, conversation_id))
    return [step for step in steps if step["step"] == "status" and "if_length" not in step]
