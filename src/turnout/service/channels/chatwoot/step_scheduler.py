"""Turns stored replies, notices and handoff events into steps, inside their transaction."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnout.policy.reason_codes import ReasonCode
from turnout.service.channels.chatwoot.bursts import (
    MAX_HOLD_SECONDS,
    can_merge_replies,
    find_next_user_message,
)
from turnout.service.channels.chatwoot.events import MESSAGE_ID_PREFIX
from turnout.service.channels.chatwoot.notes import NOTE_EVENTS
from turnout.service.channels.chatwoot.ownership import get_expected_status
from turnout.service.channels.chatwoot.sender import has_visible_content, is_announcement, load_step_messages
from turnout.service.channels.chatwoot.steps import (
    CHATWOOT_STEP_KIND,
    Step,
    build_message_step,
    build_step,
    list_pending_steps,
)
from turnout.service.channels.chatwoot.sync_state import BOT_OWNED_STATUS, ChatwootSyncState
from turnout.service.delivery.outbox import Outbox
from turnout.service.store import Transaction
from turnout.service.store.conversations import load_conversation
from turnout.service.store.handoffs import Handoff
from turnout.service.store.messages import StoredMessage, list_messages
from turnout.service.store.outbox import Delivery, delete_unattempted_delivery


class StepScheduler:
    def __init__(self, outbox: Outbox, team_ids: Mapping[str, int]) -> None:
        self._outbox, self._team_ids = outbox, team_ids

    def enqueue_status_change(
        self, tx: Transaction, conversation_id: str, status: str, **arguments: Any
    ) -> None:
        self._enqueue_step(tx, conversation_id, build_step("status", status=status, **arguments))

    def enqueue_reply(self, tx: Transaction, message: StoredMessage, handoff: Handoff | None) -> None:
        """Relay a reply from a bot, or from an agent at Turnout's desk."""
        conversation_id = message.conversation_id
        if message.role != "assistant" or message.id.startswith(MESSAGE_ID_PREFIX):
            return
        if not has_visible_content(message) or ChatwootSyncState.load(tx, conversation_id) is None:
            return
        pending = list_pending_steps(tx, conversation_id)
        is_enqueued = any(delivery.payload.get("position") == message.position for delivery in pending)
        if is_enqueued and handoff and is_announcement(message, handoff):
            return
        replies, hold_until = [message], tx.now + MAX_HOLD_SECONDS
        if pending and (held_replies := _take_held_replies(tx, pending[-1], message)):
            replies, hold_until = [*held_replies, message], pending[-1].payload["hold_until"]
        step = build_message_step([reply.position for reply in replies])
        if can_merge_replies(replies) and find_next_user_message(tx, conversation_id):
            step["hold_until"] = hold_until
        self._enqueue_step(tx, conversation_id, step)

    def list_releasable_steps(self, tx: Transaction, conversation_id: str) -> list[Delivery]:
        """The held replies, if their burst has ended."""
        held = [delivery for delivery in list_pending_steps(tx, conversation_id) if _is_held(tx, delivery)]
        return [] if held and find_next_user_message(tx, conversation_id) else held

    def enqueue_notice(self, tx: Transaction, notice: StoredMessage, handoff: Handoff) -> None:
        if sync_state := ChatwootSyncState.load(tx, notice.conversation_id):
            is_withheld = _is_left_to_agent(tx, sync_state, handoff)
            step = build_message_step([notice.position], is_withheld=is_withheld)
            self._enqueue_step(tx, notice.conversation_id, step)

    def enqueue_handoff_steps(self, tx: Transaction, event_type: str, handoff: Handoff) -> None:
        conversation_id, event = handoff.conversation_id, event_type.removeprefix("handoff.")
        if (sync_state := ChatwootSyncState.load(tx, conversation_id)) is None:
            return
        status = get_expected_status(tx, conversation_id, sync_state)
        if event == "queued":
            if status != BOT_OWNED_STATUS or ReasonCode.TAKEN_OVER in handoff.reasons:
                return
            # The announcement is stored after this event, but the customer should get it first.
            steps = [
                build_message_step([handoff.position], handoff=handoff.id),
                *self._build_agent_steps(event, handoff),
                build_step("status", status="open", handoff=handoff.id),
            ]
        elif status in (BOT_OWNED_STATUS, "resolved"):
            return
        else:
            steps = self._build_agent_steps(event, handoff)
            if handoff.closed_at is not None and not _is_left_to_agent(tx, sync_state, handoff):
                steps.append(
                    build_step("status", status="resolved" if event == "resolved" else BOT_OWNED_STATUS)
                )
        for step in steps:
            self._enqueue_step(tx, conversation_id, step)

    def _build_agent_steps(self, event: str, handoff: Handoff) -> list[Step]:
        """The note, team and priority that show `event` to the agents."""
        steps = []
        if event in NOTE_EVENTS:
            transfer_count = len(handoff.transfers)
            steps.append(build_step("note", handoff=handoff.id, event=event, transfer_count=transfer_count))
        if event in ("queued", "moved", "transferred") and handoff.team in self._team_ids:
            steps.append(build_step("team", team_id=self._team_ids[handoff.team], handoff=handoff.id))
        if event in ("queued", "escalated") and handoff.is_emergency:
            steps.append(build_step("priority", priority="urgent", handoff=handoff.id))
        return steps

    def _enqueue_step(self, tx: Transaction, conversation_id: str, step: Step) -> None:
        self._outbox.enqueue_delivery(tx, CHATWOOT_STEP_KIND, conversation_id, step, step.get("hold_until"))


def _is_held(tx: Transaction, delivery: Delivery) -> bool:
    return "hold_until" in delivery.payload and not delivery.attempts and (delivery.due_at or 0) > tx.now


def _take_held_replies(tx: Transaction, delivery: Delivery, reply: StoredMessage) -> Sequence[StoredMessage]:
    """Delete `delivery` and return its replies, if it is held and they can be merged with `reply`."""
    if not _is_held(tx, delivery):
        return ()
    held_replies = load_step_messages(tx, delivery.conversation_id, delivery.payload)
    is_mergeable = held_replies and can_merge_replies([*held_replies, reply])
    return held_replies if is_mergeable and delete_unattempted_delivery(tx, delivery) else ()


def _is_left_to_agent(tx: Transaction, sync_state: ChatwootSyncState, handoff: Handoff) -> bool:
    """Whether an expiry leaves Chatwoot unchanged: an agent snoozed it, or is waiting for the customer."""
    if handoff.status != "expired":
        return False
    length = load_conversation(tx, handoff.conversation_id).length
    recent = list_messages(tx, handoff.conversation_id, max(handoff.position, length - 10))
    authors = [message.author for message in recent if message.author != "automation"]
    return sync_state.status == "snoozed" or (handoff.accepted_at is not None and authors[-1:] == ["human"])
