"""Delivers steps to Chatwoot, each after checking that it still applies."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from turnout.config.bots import ChatwootConfig
from turnout.connectors.chatwoot import ChatwootClient, ChatwootError, get_idempotency_key
from turnout.policy.reason_codes import ReasonCode
from turnout.service.bots.buttons import append_button_list, get_buttons
from turnout.service.bots.reply_metadata import ReplyMetadata
from turnout.service.channels.chatwoot.bursts import select_merged_replies
from turnout.service.channels.chatwoot.events import list_unprocessed_messages
from turnout.service.channels.chatwoot.notes import format_note
from turnout.service.channels.chatwoot.ownership import (
    find_open_handoff,
    has_unprocessed_takeover,
    is_bot_allowed,
)
from turnout.service.channels.chatwoot.steps import (
    CHATWOOT_STEP_KIND,
    Step,
    build_message_step,
    build_step,
    get_message_positions,
    parse_key_positions,
)
from turnout.service.channels.chatwoot.sync_state import BOT_OWNED_STATUS, ChatwootSyncState
from turnout.service.container import ServiceContainer
from turnout.service.delivery.outbox import DeliveryError
from turnout.service.domain.handoff_notices import is_notice, is_notice_current
from turnout.service.store import Transaction
from turnout.service.store.conversations import find_conversation
from turnout.service.store.handoffs import Handoff, list_conversation_handoffs
from turnout.service.store.messages import StoredMessage, list_messages
from turnout.service.store.outbox import Delivery, insert_abandoned_delivery


class _StepPlan(NamedTuple):
    should_send: bool
    handoff: Handoff | None
    messages: Sequence[StoredMessage]
    withheld_messages: Sequence[StoredMessage]


class ChatwootSender:
    def __init__(self, container: ServiceContainer, config: ChatwootConfig) -> None:
        self._container, self._client = container, ChatwootClient(config)

    async def fetch_sync_state(self, conversation_id: str) -> ChatwootSyncState | None:
        """The stored state, with Chatwoot's current status if the bot's token may read it."""
        sync_state = await self._container.store.read(ChatwootSyncState.load, conversation_id)
        if sync_state is None:
            return None
        try:
            live = await self._client.fetch_conversation(self._container.http.session, sync_state.id)
        except ChatwootError as error:
            raise _build_delivery_error(error) from None
        if live:
            sync_state.update_status(live.status, max(sync_state.as_of, live.updated_at or time.time()))
            if (last_message := live.last_non_activity_message) and (
                key := get_idempotency_key(last_message)
            ):
                sync_state.last_sent = key
        return sync_state

    async def deliver_step(self, delivery: Delivery) -> None:
        store, conversation_id, step = self._container.store, delivery.conversation_id, delivery.payload
        sync_state = await self.fetch_sync_state(conversation_id)
        if sync_state is None or sync_state.last_sent == step["mark"]:
            return
        plan = await store.read(_plan_step, conversation_id, step, sync_state)
        for message in plan.withheld_messages:
            await store.write(self._container.conversations.mark_undelivered, message)
        try:
            if plan.should_send:
                await self._send_step(step, sync_state, plan)
        except ChatwootError as error:
            if error.is_permanent and plan.messages:
                await store.write(self._handle_undelivered_messages, conversation_id, plan.messages)
            raise _build_delivery_error(error) from None
        if step["step"] == "status":
            await store.write(self._record_status, conversation_id, step, plan.should_send)

    def record_channel_failure(
        self, tx: Transaction, conversation_id: str, idempotency_key: str, error: str
    ) -> None:
        """Handle a message that Chatwoot accepted, and that its channel rejected later."""
        positions = parse_key_positions(idempotency_key)
        step = build_message_step(positions) if positions else build_step("message")
        insert_abandoned_delivery(
            tx, CHATWOOT_STEP_KIND, conversation_id, step, f"Rejected by the channel: {error}"
        )
        self._handle_undelivered_messages(tx, conversation_id, load_step_messages(tx, conversation_id, step))

    async def _send_step(self, step: Step, sync_state: ChatwootSyncState, plan: _StepPlan) -> None:
        client, http = self._client, self._container.http.session
        if plan.messages:
            buttons = get_buttons(plan.messages[-1])
            choices = [button["title"] for button in buttons] if sync_state.has_buttons else None
            text = "\n\n".join(dict.fromkeys(message.content for message in plan.messages))
            text = text if choices else append_button_list(text, buttons)
            await client.send_message(http, sync_state.id, text, step["mark"], choices=choices)
        elif plan.handoff and step["step"] == "note":
            event, scale = step.get("event", "queued"), self._container.models.rating_scale
            note = format_note(event, plan.handoff, scale, step.get("transfer_count", 0))
            await client.send_message(http, sync_state.id, note, step["mark"], private=True)
        elif step["step"] == "team":
            await client.assign_team(http, sync_state.id, step["team_id"])
        elif step["step"] == "priority":
            await client.set_priority(http, sync_state.id, step["priority"])
        else:
            await client.set_status(http, sync_state.id, step["status"])

    def _handle_undelivered_messages(
        self, tx: Transaction, conversation_id: str, messages: Sequence[StoredMessage]
    ) -> None:
        """An agent's reply keeps its text for a manual retry. A bot's reply leads to a handoff."""
        container, sync_state = self._container, ChatwootSyncState.load(tx, conversation_id)
        if sync_state is None or any(message.author == "human" for message in messages):
            return
        for message in messages:
            container.conversations.mark_undelivered(tx, message)
        # A handoff for a rejected expiry notice would expire in turn, without end.
        if sync_state.status != "resolved" and not any(map(is_notice, messages)):
            mode = container.rollout.resolve_mode(tx, conversation_id)
            container.handoffs.request_handoff(tx, conversation_id, mode, {ReasonCode.UNDELIVERED.value: 1})

    def _record_status(self, tx: Transaction, conversation_id: str, step: Step, was_sent: bool) -> None:
        if sync_state := ChatwootSyncState.load(tx, conversation_id):
            if was_sent:
                sync_state.update_status(step["status"], max(sync_state.as_of, time.time()))
            # Also if nothing was sent: an earlier attempt may have succeeded without a response.
            sync_state.opened_handoff_id = step.get("handoff", sync_state.opened_handoff_id)
            sync_state.save(tx, self._container.conversations, conversation_id)


def has_visible_content(message: StoredMessage) -> bool:
    return bool(message.content.strip() or get_buttons(message))


def is_announcement(message: StoredMessage, handoff: Handoff) -> bool:
    metadata = ReplyMetadata.from_message(message)
    return metadata is not None and (message.position, metadata.handoff_id) == (handoff.position, handoff.id)


def load_step_messages(tx: Transaction, conversation_id: str, step: Step) -> list[StoredMessage]:
    return [
        message
        for position in get_message_positions(step)
        for message in list_messages(tx, conversation_id, position, position + 1)
        if message.role == "assistant" and has_visible_content(message)
    ]


def _build_delivery_error(error: ChatwootError) -> DeliveryError:
    return DeliveryError(str(error), retry=not error.is_permanent, retry_after=error.retry_after)


def _plan_step(tx: Transaction, conversation_id: str, step: Step, sync_state: ChatwootSyncState) -> _StepPlan:
    handoff, messages = None, load_step_messages(tx, conversation_id, step)
    if "handoff" in step:
        handoffs = list_conversation_handoffs(tx, conversation_id)
        if (handoff := next((other for other in handoffs if other.id == step["handoff"]), None)) is None:
            return _StepPlan(False, None, (), ())  # The conversation was erased.
        # A handoff from the HTTP API has no announcement.
        messages = [message for message in messages if is_announcement(message, handoff)]
    if handoff and handoff.closed_at is not None and step.get("event") != handoff.status:
        should_send = False
    elif step["step"] == "message":
        should_send = bool(messages) and _should_send_message(tx, step, sync_state, messages[-1])
    elif step["step"] == "status":
        should_send = _should_set_status(tx, conversation_id, step, sync_state.status)
    else:
        should_send = sync_state.status != "resolved"
    selected = select_merged_replies(messages) if should_send else []
    return _StepPlan(
        should_send, handoff, selected, [message for message in messages if message not in selected]
    )


def _should_send_message(
    tx: Transaction, step: Step, sync_state: ChatwootSyncState, message: StoredMessage
) -> bool:
    conversation_id, status = message.conversation_id, sync_state.status
    if message.author == "human":
        return True
    if status == "resolved" or has_unprocessed_takeover(tx, conversation_id, status):
        return False
    if is_notice(message):
        return not step.get("is_withheld") and is_notice_current(tx, message)
    if "handoff" in step and status == BOT_OWNED_STATUS:
        return True
    return is_bot_allowed(tx, sync_state, status, find_open_handoff(tx, conversation_id))


def _should_set_status(tx: Transaction, conversation_id: str, step: Step, status: str) -> bool:
    if step["status"] == "open":
        return status == BOT_OWNED_STATUS
    if status == "resolved" or find_open_handoff(tx, conversation_id):
        return False
    if "if_length" in step:
        conversation = find_conversation(tx, conversation_id)
        is_unchanged = conversation is not None and conversation.length == step["if_length"]
        return (
            is_unchanged and status == BOT_OWNED_STATUS and not list_unprocessed_messages(tx, conversation_id)
        )
    return not has_unprocessed_takeover(tx, conversation_id, status)
