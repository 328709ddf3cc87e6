"""Processes Chatwoot's events as its agent bot: synchronizes the handoff, and runs the turn."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from turnout.config.bots import ChatwootConfig
from turnout.connectors.bot import BotRequest
from turnout.service.bots.turn import Turn
from turnout.service.bots.turn_processor import list_recent_messages
from turnout.service.channels.chatwoot.bursts import (
    can_defer_turn,
    is_external_automation,
    list_deferred_messages,
)
from turnout.service.channels.chatwoot.events import (
    ChatwootEvent,
    build_new_message,
    list_unprocessed_messages,
)
from turnout.service.channels.chatwoot.original_texts import OriginalTextCache
from turnout.service.channels.chatwoot.ownership import (
    find_open_handoff,
    get_expected_status,
    is_bot_allowed,
    is_queued_by_turnout,
    is_takeover,
)
from turnout.service.channels.chatwoot.sender import ChatwootSender
from turnout.service.channels.chatwoot.step_scheduler import StepScheduler
from turnout.service.channels.chatwoot.steps import list_pending_status_steps
from turnout.service.channels.chatwoot.sync_state import BOT_OWNED_STATUS, ChatwootSyncState
from turnout.service.container import ServiceContainer
from turnout.service.domain.rollout import RolloutMode
from turnout.service.errors import ConflictError
from turnout.service.store import Transaction
from turnout.service.store.handoffs import list_conversation_handoffs
from turnout.service.store.outbox import Delivery, delete_leased_delivery

# Each event waits for its bot, so a few hanging bots must not use up the worker's concurrency.
MAX_CONCURRENT_EVENTS = 2000


class AgentBot:
    def __init__(
        self,
        container: ServiceContainer,
        config: ChatwootConfig,
        sender: ChatwootSender,
        scheduler: StepScheduler,
        original_texts: OriginalTextCache,
    ) -> None:
        self._container, self._turns, self._burst_seconds = container, container.turns, config.burst_seconds
        self._sender, self._scheduler, self._original_texts = sender, scheduler, original_texts

    async def handle_event(self, delivery: Delivery) -> None:
        """Idempotent: the message and its reply are each stored once."""
        store, conversation_id = self._container.store, delivery.conversation_id
        await self._wait_for_burst(delivery)
        # Read before the fetch, whose result could otherwise predate the handoff's status change.
        synced_handoff_id = await store.read(_find_synced_handoff_id, conversation_id)
        if (fetched_state := await self._sender.fetch_sync_state(conversation_id)) is None:
            return
        if turn := await store.write(self._apply_event, delivery, fetched_state, synced_handoff_id):
            await self._turns.complete_turn(turn, self._build_bot_request(turn))
        for step in await store.read(self._scheduler.list_releasable_steps, conversation_id):
            await store.write(self._container.outbox.release_delivery, step)

    async def _wait_for_burst(self, delivery: Delivery) -> None:
        """Give the customer `burst_seconds` from this message to send the next one."""
        store = self._container.store
        remaining_seconds = min(delivery.created_at - store.clock(), 0) + self._burst_seconds
        if remaining_seconds > 0 and ChatwootEvent(**delivery.payload).is_user_message:
            events = await store.read(list_unprocessed_messages, delivery.conversation_id)
            if sum(event.is_user_message for event in events) == 1:
                await asyncio.sleep(remaining_seconds)

    def _build_bot_request(self, turn: Turn) -> BotRequest:
        """The request has the unredacted text of the whole burst."""
        texts = {
            message.id: self._original_texts.pop_text(turn.conversation_id, message.id) or message.content
            for message in (*list_deferred_messages(turn), turn.message)
        }
        earlier_messages = [message for message in turn.earlier_messages if message.id not in texts]
        original_text = "\n".join(texts.values())
        return replace(
            turn, earlier_messages=earlier_messages, original_text=original_text
        ).build_bot_request()

    def _apply_event(
        self,
        tx: Transaction,
        delivery: Delivery,
        fetched_state: ChatwootSyncState,
        synced_handoff_id: int | None,
    ) -> Turn | None:
        """Return the turn, if a bot must be called for it."""
        container, conversation_id = self._container, delivery.conversation_id
        if (sync_state := ChatwootSyncState.load(tx, conversation_id)) is None:
            return None
        event, mode = ChatwootEvent(**delivery.payload), container.rollout.resolve_mode(tx, conversation_id)
        sync_state.update_status(fetched_state.status, fetched_state.as_of)
        if event.author == "human" and event.status == sync_state.status == BOT_OWNED_STATUS:
            sync_state.is_taken_while_pending = True
        sync_state.save(tx, container.conversations, conversation_id)
        self._sync_handoff(tx, conversation_id, event, sync_state, synced_handoff_id, mode)
        if event.echo and event.delivery_error:
            if delete_leased_delivery(tx, delivery):  # in this transaction, so that it is recorded once
                self._sender.record_channel_failure(tx, conversation_id, event.echo, event.delivery_error)
            return None
        is_for_bots = event.is_user_message and _is_for_bots(tx, conversation_id, event, sync_state)
        with suppress(ConflictError):  # a duplicate of a message that was edited since
            if is_for_bots and not mode.shadow:
                return self._begin_turn(tx, conversation_id, event)
            if event.message_id:
                # A message that no bot will answer must not start a handoff.
                new = build_new_message(event, shadow=find_open_handoff(tx, conversation_id) is None)
                container.conversations.append_message(tx, conversation_id, new)
        if is_for_bots or event.is_unanswerable:
            self._open_if_pending(tx, conversation_id, sync_state)
        return None

    def _begin_turn(self, tx: Transaction, conversation_id: str, event: ChatwootEvent) -> Turn | None:
        recent_messages = list_recent_messages(tx, conversation_id)
        # Chatwoot's greeting may follow a reply with buttons, and must not hide them.
        while recent_messages and is_external_automation(recent_messages[-1]):
            recent_messages.pop()
        turn = self._turns.begin_turn(
            tx, conversation_id, build_new_message(event, shadow=False), recent_messages
        )
        return None if turn.result or can_defer_turn(tx, self._container.models.router, turn) else turn

    def _sync_handoff(
        self,
        tx: Transaction,
        conversation_id: str,
        event: ChatwootEvent,
        sync_state: ChatwootSyncState,
        synced_handoff_id: int | None,
        mode: RolloutMode,
    ) -> None:
        """Open, accept or close the handoff according to what the agents did in Chatwoot."""
        handoffs, status = self._container.handoffs, sync_state.status
        if is_takeover(event, status):
            handoffs.record_takeover(tx, conversation_id, mode, event.agent)
            self._open_if_pending(tx, conversation_id, sync_state)
            return
        handoff = find_open_handoff(tx, conversation_id)
        if status in (BOT_OWNED_STATUS, "resolved") and handoff and handoff.id == synced_handoff_id:
            is_resolved = "resolved" in (status, event.status)
            if sync_state.is_taken_while_pending and not is_resolved:
                self._open_if_pending(tx, conversation_id, sync_state)
            else:
                handoffs.close_handoff(tx, handoff.id, "resolved" if is_resolved else "returned")
            return
        handoff = handoffs.refresh_handoff(tx, conversation_id)
        if status in (BOT_OWNED_STATUS, "resolved") or list_pending_status_steps(tx, conversation_id):
            return
        # A handoff that Turnout queued stays queued until an agent replies, so that waiting times are true.
        if handoff is None or (
            handoff.status == "queued" and not is_queued_by_turnout(tx, sync_state, handoff)
        ):
            handoffs.record_takeover(tx, conversation_id, mode)

    def _open_if_pending(self, tx: Transaction, conversation_id: str, sync_state: ChatwootSyncState) -> None:
        """Agents do not see a pending conversation."""
        if get_expected_status(tx, conversation_id, sync_state) == BOT_OWNED_STATUS:
            self._scheduler.enqueue_status_change(tx, conversation_id, "open")


def _is_for_bots(
    tx: Transaction, conversation_id: str, event: ChatwootEvent, sync_state: ChatwootSyncState
) -> bool:
    status = get_expected_status(tx, conversation_id, sync_state)
    if not is_bot_allowed(tx, sync_state, status, find_open_handoff(tx, conversation_id)):
        return False
    if event.status == BOT_OWNED_STATUS:
        return True
    # A message that was written while the status was `open` is for the agent, if there was one.
    handoffs = list_conversation_handoffs(tx, conversation_id)
    return bool(handoffs) and (handoffs[-1].accepted_at is None or handoffs[-1].status == "expired")


def _find_synced_handoff_id(tx: Transaction, conversation_id: str) -> int | None:
    """The open handoff's id, unless a status change is still pending."""
    handoff = find_open_handoff(tx, conversation_id)
    return handoff.id if handoff and not list_pending_status_steps(tx, conversation_id) else None
