"""One user message in a stored conversation: one transaction before the bot is called, and one after."""

import asyncio
import time
from dataclasses import replace

from turnout.config.bots import GatewayTexts
from turnout.connectors.bot import BotRequest
from turnout.policy.reason_codes import ReasonCode
from turnout.service.bots.buttons import find_pressed_button
from turnout.service.bots.dispatcher import BotDispatcher, DispatchResult
from turnout.service.bots.reply_policy import (
    append_not_queued_text,
    append_status_text,
    build_wait_result,
    select_reply_without_bot,
)
from turnout.service.bots.turn import Turn
from turnout.service.bots.turn_result import TurnResult
from turnout.service.domain.conversations import ConversationService
from turnout.service.domain.handoff_notices import find_pending_notice, is_notice
from turnout.service.domain.handoff_queue import HandoffQueue
from turnout.service.domain.handoffs import HandoffService
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.new_message import NewMessage
from turnout.service.domain.teams import TeamService
from turnout.service.store import Store, Transaction
from turnout.service.store.column_types import sanitize_text
from turnout.service.store.conversations import StoredConversation, find_conversation
from turnout.service.store.handoffs import Handoff, load_handoff
from turnout.service.store.messages import StoredMessage, find_message, list_messages
from turnout.service.validation import validate_conversation_id

RECENT_MESSAGES = 100  # how much of a stored conversation a bot is given
POLL_SECONDS = 0.1


class TurnProcessor:
    def __init__(
        self,
        *,
        store: Store,
        models: ModelReloader,
        conversations: ConversationService,
        handoffs: HandoffService,
        queue: HandoffQueue,
        teams: TeamService,
        bots: BotDispatcher,
        texts: GatewayTexts,
    ) -> None:
        self._store, self._models, self._conversations = store, models, conversations
        self._handoffs, self._teams, self._bots, self._texts = handoffs, teams, bots, texts
        self._queue = queue
        self._in_flight: set[tuple[str, str]] = set()  # (conversation id, reply id)

    async def process_turn(
        self, conversation_id: str, text: str, message_id: str | None = None
    ) -> TurnResult:
        """Store and route a message, call the bot, and store the reply. A duplicate gets the first result."""
        turn = await self._store.write(self.begin_turn, conversation_id, NewMessage("user", text, message_id))
        return (
            turn.result
            or await self.wait_for_previous_attempt(turn)
            or await self.complete_turn(turn, turn.build_bot_request())
        )

    def begin_turn(
        self,
        tx: Transaction,
        conversation_id: str,
        new: NewMessage,
        recent_messages: list[StoredMessage] | None = None,
        tool_step: str = "",
    ) -> Turn:
        """Store the message, and also the reply unless a bot has to give it."""
        if recent_messages is None:
            recent_messages = list_recent_messages(tx, conversation_id)
        route, payload = find_pressed_button(
            [other for other in recent_messages if other.id != new.id and not is_notice(other)], new.content
        )
        if route in self._models.router.routes:
            new = replace(new, force=route)
        message, mode, handoff, is_duplicate = self._conversations.append_message(tx, conversation_id, new)
        earlier_messages = [other for other in recent_messages if other.position < message.position]
        next_position = earlier_messages[-1].position + 1 if earlier_messages else message.position
        if next_position < message.position:  # Appending the message first stored a notice that was due.
            earlier_messages += list_messages(tx, conversation_id, next_position, message.position)
        turn = Turn(conversation_id, message, mode, earlier_messages, is_duplicate, tool_step, payload)
        turn.original_text = sanitize_text(new.content)
        if is_duplicate:
            turn.result = self._find_existing_reply(tx, turn)
        turn.result = turn.result or self._reply_without_bot(tx, turn, None if mode.shadow else handoff)
        if turn.result:
            _attach_notice(tx, turn, turn.result)
        return turn

    async def wait_for_previous_attempt(self, turn: Turn) -> TurnResult | None:
        """A retry waits for the first attempt, here or on another replica, so that a bot never acts twice."""
        if not turn.is_duplicate:
            return None
        timeout = self._bots.get_total_timeout(turn.decision.route)
        deadline = 0 if turn.tool_step else turn.message.created_at + timeout
        while (turn.conversation_id, turn.reply_id) in self._in_flight or time.time() < deadline:
            await asyncio.sleep(POLL_SECONDS)
            if result := await self._store.read(self._find_existing_reply, turn):
                return result
        return None

    async def complete_turn(self, turn: Turn, request: BotRequest, first_bot_index: int = 0) -> TurnResult:
        """Call the route's bots, and store the reply."""
        key = turn.conversation_id, turn.reply_id
        self._in_flight.add(key)
        try:
            dispatch = await self._bots.dispatch_request(turn.decision.route, request, first_bot_index)
            return await self._store.write(self._record_dispatch, turn, dispatch)
        finally:
            self._in_flight.discard(key)

    def _reply_without_bot(
        self, tx: Transaction, turn: Turn, open_handoff: Handoff | None
    ) -> TurnResult | None:
        has_bot = self._bots.has_bot(turn.decision.route)
        result = select_reply_without_bot(
            turn.decision, self._texts, has_bot=has_bot, shadow=turn.mode.shadow
        )
        if result and result.action == "wait":
            # Not stored: it would follow every message that the customer writes to the agent.
            result.handoff_id = open_handoff.id if open_handoff else None
            return result
        # The Decision has already opened or escalated `open_handoff`. A `no_bot` result has not.
        return result and self._store_reply(
            tx, turn, result, open_handoff if turn.decision.action == "handoff" else None
        )

    def _record_dispatch(self, tx: Transaction, turn: Turn, dispatch: DispatchResult) -> TurnResult:
        result = TurnResult.from_dispatch(turn.decision, dispatch)
        was_streamed = dispatch.streamed_text is not None
        conversation = find_conversation(tx, turn.conversation_id)
        if conversation is None or not find_message(tx, conversation.id, turn.message.id):
            return append_not_queued_text(result, self._texts)  # erased during the call, so store nothing
        if stored_result := self._find_stored_reply(tx, turn):
            return append_not_queued_text(result, self._texts) if was_streamed else stored_result
        if not was_streamed and (wait_result := self._find_wait_result(tx, turn, conversation)):
            return wait_result
        if result.action == "route" and not turn.mode.shadow:
            self._handoffs.record_bot_reply(tx, conversation, turn.decision.route)
        self._update_hold(tx, turn, conversation, result, bool(dispatch.response and dispatch.response.hold))
        return _attach_notice(tx, turn, self._store_reply(tx, turn, result))

    def _update_hold(
        self,
        tx: Transaction,
        turn: Turn,
        conversation: StoredConversation,
        result: TurnResult,
        requested: bool,
    ) -> None:
        held_route, route = conversation.policy.hold, turn.decision.route
        # A hold is not renewed: when it expires, the model can notice a customer who is stuck.
        has_expired = turn.decision.reasons.get(ReasonCode.HELD) == 1
        if requested and not has_expired and route in self._models.router.routes:
            result.reasons[ReasonCode.HOLDING.value] = 1.0
            if held_route != route:
                self._conversations.set_hold(tx, conversation.id, route)
        elif held_route and not result.tool_calls and turn.is_held_by_bot():
            self._conversations.set_hold(tx, conversation.id, None)

    def _store_reply(
        self, tx: Transaction, turn: Turn, result: TurnResult, open_handoff: Handoff | None = None
    ) -> TurnResult:
        if result.action == "handoff":
            if handoff := open_handoff or self._request_handoff(tx, turn, result):
                result.team, result.handoff_id = handoff.team, handoff.id
                result.reasons |= self._handoffs.get_delay_reasons(tx, handoff)
                is_queued = handoff.status == "queued"
                text = self._queue.build_status_text(tx, handoff) if is_queued else self._texts.wait
                append_status_text(result, text, self._texts)
            else:
                append_not_queued_text(result, self._texts)
        self._conversations.append_message(tx, turn.conversation_id, result.to_message(turn.reply_id))
        return result

    def _request_handoff(self, tx: Transaction, turn: Turn, result: TurnResult) -> Handoff | None:
        # An unknown team from a bot is ignored, since nobody would watch its queue.
        team = result.team if result.team and result.team in self._teams.list_names(tx) else None
        return self._handoffs.request_handoff(tx, turn.conversation_id, turn.mode, dict(result.reasons), team)

    def _find_existing_reply(self, tx: Transaction, turn: Turn) -> TurnResult | None:
        """The result for a duplicate message, if no bot needs to be called for it."""
        return self._find_stored_reply(tx, turn) or self._find_wait_result(
            tx, turn, find_conversation(tx, turn.conversation_id)
        )

    def _find_stored_reply(self, tx: Transaction, turn: Turn) -> TurnResult | None:
        reply = find_message(tx, turn.conversation_id, turn.reply_id)
        return _attach_notice(tx, turn, TurnResult.from_message(turn.decision, reply)) if reply else None

    def _find_wait_result(
        self, tx: Transaction, turn: Turn, conversation: StoredConversation | None
    ) -> TurnResult | None:
        """A `wait` result, if a person has taken the conversation since the message was decided."""
        if conversation is None or conversation.handoff_id is None or turn.mode.shadow:
            return None
        handoff = load_handoff(tx, conversation.handoff_id)
        is_with_person = self._handoffs.get_owner(tx, handoff) == "person"
        return build_wait_result(turn.decision, handoff, self._texts) if is_with_person else None


def _attach_notice(tx: Transaction, turn: Turn, result: TurnResult) -> TurnResult:
    """A `handoff` text already gives the current status, and the customer does not see a tool call."""
    if result.action != "handoff" and not result.tool_calls:
        notice = find_pending_notice(tx, turn.earlier_messages)
        result.notice = notice.content if notice else None
    return result


def list_recent_messages(tx: Transaction, conversation_id: str) -> list[StoredMessage]:
    conversation = find_conversation(tx, validate_conversation_id(conversation_id))
    if conversation is None:
        return []
    return list_messages(tx, conversation_id, max(conversation.length - RECENT_MESSAGES, 0))
