"""Operations on handoffs. Every change of state goes through `handoff_states.TRANSITIONS`.

The open `handoffs` row is the source of truth for who owns a conversation. See `HandoffService.get_owner`.
"""

from collections.abc import Callable, Mapping
from typing import Literal

from turnout.config.bots import GatewayTexts
from turnout.config.service import ServiceConfig
from turnout.errors import InputError
from turnout.policy.decide import EXPLICIT_TRIGGERS, clear_handoff, select_handoff_team
from turnout.policy.reason_codes import ReasonCode, filter_triggers
from turnout.policy.state import Owner, PolicyState
from turnout.service.domain.handoff_notices import NoticeService
from turnout.service.domain.handoff_queue import HandoffQueue
from turnout.service.domain.handoff_states import (
    TRANSITIONS,
    CloseEvent,
    Event,
    describe_status,
    get_next_state,
    get_state,
    is_allowed,
    split_state,
)
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.rollout import RolloutMode
from turnout.service.domain.teams import TeamService
from turnout.service.domain.usage_counters import count_usage
from turnout.service.errors import ConflictError
from turnout.service.redaction import Redactor
from turnout.service.store import Transaction
from turnout.service.store.column_types import sanitize_text
from turnout.service.store.conversations import (
    StoredConversation,
    find_conversation,
    load_conversation,
    lock_conversation,
    save_conversation,
)
from turnout.service.store.handoffs import (
    Handoff,
    insert_handoff,
    list_conversation_handoffs,
    list_handoffs_by_status,
    load_handoff,
    lock_team,
    save_handoff,
)
from turnout.service.store.messages import find_last_signals
from turnout.service.validation import validate_id

HandoffListener = Callable[[Transaction, str, Handoff], None]
SECONDS_PER_HOUR = 3600
MAX_NOTE_CHARS = 2000


class HandoffService:
    """Methods that take an id save the conversation. Those that take the record leave that to the caller."""

    def __init__(
        self,
        config: ServiceConfig,
        texts: GatewayTexts,
        models: ModelReloader,
        teams: TeamService,
        queue: HandoffQueue,
        notices: NoticeService,
        redactor: Redactor,
    ) -> None:
        self._config, self._texts, self._models = config, texts, models
        self._teams, self._queue, self._notices, self._redactor = teams, queue, notices, redactor
        self._listeners: list[HandoffListener] = []

    def subscribe(self, listener: HandoffListener) -> None:
        """Call `listener` with each event, such as "handoff.queued", inside the event's transaction."""
        self._listeners.append(listener)

    def get_owner(self, tx: Transaction, handoff: Handoff | None) -> Owner:
        """Bots are silent for "person". They answer for "requested", although the handoff is queued."""
        if handoff is None or handoff.closed_at is not None or _is_due(tx, handoff.expires_at):
            return "bot"
        is_waiting = handoff.queue_state == "waiting" and not _is_due(tx, handoff.timeout_at)
        if handoff.status == "accepted" or (is_waiting and self._teams.is_available(tx, handoff.team)):
            return "person"
        return "requested"

    def get_delay_reasons(self, tx: Transaction, handoff: Handoff) -> dict[str, float]:
        """The reason code, if any, that warns a caller against promising a person soon."""
        if handoff.status != "queued":
            return {}
        if not self._teams.is_available(tx, handoff.team):
            return {ReasonCode.NOBODY_AVAILABLE.value: 1.0}
        return {ReasonCode.WAIT_TIMED_OUT.value: 1.0} if handoff.timeout_at is None else {}

    def request_handoff(
        self,
        tx: Transaction,
        conversation_id: str,
        mode: RolloutMode,
        reasons: dict[str, float],
        team: str | None = None,
    ) -> Handoff | None:
        """Queue the conversation, or escalate and return its open handoff. None in shadow mode."""
        conversation = load_conversation(tx, conversation_id)
        if mode.shadow:
            return None
        signals = find_last_signals(tx, conversation_id)
        if handoff := self.refresh_open_handoff(tx, conversation):
            self.escalate_handoff(tx, conversation, handoff, reasons, signals, team)
        else:
            handoff = self.open_handoff(tx, conversation, reasons, signals, team)
        save_conversation(tx, conversation)
        return handoff

    def accept_handoff(self, tx: Transaction, handoff_id: int, agent: str) -> Handoff:
        validate_id(agent, "An agent's name")
        team = load_handoff(tx, handoff_id).team
        lock_team(tx, team)
        _, handoff = lock_handoff(tx, handoff_id)
        if handoff.status == "accepted" and handoff.agent == agent:
            return handoff
        if not is_allowed(handoff, "accepted") or handoff.team != team:
            raise ConflictError(
                f"This conversation is no longer in {team}'s queue: it is {describe_status(handoff)}."
            )
        self._check_capacity(tx, team)
        return self._assign_agent(tx, handoff, agent)

    def accept_next_handoff(self, tx: Transaction, team: str, agent: str) -> Handoff | None:
        """Accept the head of a team's queue, if there is one."""
        validate_id(agent, "An agent's name")
        self._teams.validate_name(tx, team)
        lock_team(tx, team)
        while queue := list_handoffs_by_status(tx, "queued", team, limit=1):
            self._check_capacity(tx, team)
            lock_conversation(tx, queue[0].conversation_id)
            # It may have been closed, moved or erased during the wait for the lock.
            for handoff in list_conversation_handoffs(tx, queue[0].conversation_id):
                if (handoff.id, handoff.status, handoff.team) == (queue[0].id, "queued", team):
                    return self._assign_agent(tx, handoff, agent)
        return None

    def transfer_handoff(
        self, tx: Transaction, handoff_id: int, team: str, note: str | None = None
    ) -> Handoff:
        """Queue the handoff for `team`, with its rank unchanged. Idempotent."""
        self._teams.validate_name(tx, team)
        if note and len(note) > MAX_NOTE_CHARS:
            raise InputError(f"`note` must have at most {MAX_NOTE_CHARS:,} characters; found {len(note):,}.")
        note = self._redactor.redact_text(sanitize_text(note)) if note else None
        conversation, handoff = lock_handoff(tx, handoff_id)
        was_accepted = handoff.status == "accepted"
        get_next_state(handoff, "transferred")  # raises if the handoff is closed
        if team == handoff.team or (team == handoff.wanted_team and not was_accepted):
            return handoff
        handoff.transfers.append(
            {"at": tx.now, "from_team": handoff.team, "to_team": team, "agent": handoff.agent, "note": note}
        )
        handoff.team, handoff.wanted_team = self._teams.find_overflow_team(tx, team, team) or team, team
        self._change_state(tx, handoff, "transferred")
        if was_accepted:
            text = self._queue.build_status_text(tx, handoff, self._texts.transferred)
            self._notices.append_notice(tx, conversation, handoff, "transferred", text)
            save_conversation(tx, conversation)
        self._publish_event(tx, "transferred", handoff)
        return handoff

    def close_handoff(
        self, tx: Transaction, handoff_id: int, status: Literal["resolved", "returned", "withdrawn"]
    ) -> Handoff:
        """Return the conversation to the bots. Idempotent."""
        conversation, handoff = lock_handoff(tx, handoff_id)
        if handoff.status != status:
            self.close_open_handoff(tx, conversation, handoff, status)
            save_conversation(tx, conversation)
        return handoff

    def record_takeover(
        self, tx: Transaction, conversation_id: str, mode: RolloutMode, agent: str | None = None
    ) -> Handoff | None:
        """Record that a person in another system has the conversation, whatever the team's capacity."""
        conversation = load_conversation(tx, conversation_id)
        if mode.shadow:
            return None
        handoff = self._find_unexpired_handoff(tx, conversation) or self.open_handoff(
            tx, conversation, {ReasonCode.TAKEN_OVER.value: 1.0}, {}
        )
        save_conversation(tx, conversation)
        if handoff.status == "queued":
            return self._assign_agent(tx, handoff, agent)
        self.extend_expiry(tx, handoff)
        return handoff

    def record_bot_reply(self, tx: Transaction, conversation: StoredConversation, route: str) -> None:
        """Close a handoff whose only cause was the failure of `route`'s bots, and save the conversation."""
        if conversation.handoff_id is not None:
            handoff = load_handoff(tx, conversation.handoff_id)
            if is_allowed(handoff, "recovered") and handoff.route == route:
                self.close_open_handoff(tx, conversation, handoff, "recovered")
                save_conversation(tx, conversation)

    def refresh_handoff(self, tx: Transaction, conversation_id: str) -> Handoff | None:
        """As `refresh_open_handoff`, for a conversation that may not exist."""
        conversation = find_conversation(tx, conversation_id)
        if conversation is None or conversation.handoff_id is None:
            return None
        handoff = self.refresh_open_handoff(tx, conversation)
        save_conversation(tx, conversation)
        return handoff

    def refresh_open_handoff(self, tx: Transaction, conversation: StoredConversation) -> Handoff | None:
        """Apply any expiry, overflow or timeout that is due, and return the handoff if it is still open."""
        handoff = self._find_unexpired_handoff(tx, conversation)
        if handoff and handoff.status == "queued":
            if team := self._teams.find_overflow_team(tx, handoff.team, handoff.wanted_team):
                self._move_handoff(tx, handoff, team)
            if _is_due(tx, handoff.timeout_at):
                self._time_out_handoff(tx, conversation, handoff)
        return handoff

    def open_handoff(
        self,
        tx: Transaction,
        conversation: StoredConversation,
        reasons: dict[str, float],
        signals: Mapping[str, float],
        team: str | None = None,
    ) -> Handoff:
        """Queue a conversation that has no open handoff. `signals` are those of its last user message."""
        requested_team = team or self._select_requested_team(conversation, reasons)
        handoff = Handoff(
            id=0,
            conversation_id=conversation.id,
            position=conversation.length,
            status="queued",
            queue_state="bot_failed" if filter_triggers(reasons) == [ReasonCode.BOT_FAILED] else "waiting",
            team=self._teams.select_team(tx, requested_team),
            wanted_team=requested_team,
            route=conversation.route,
            reasons=dict(reasons),
            satisfaction=conversation.satisfaction,
            rank=0,
            created_at=tx.now,
            queued_at=tx.now,
        )
        handoff.rank = self._queue.compute_rank(handoff, signals, conversation.satisfaction)
        self._start_wait(tx, handoff)
        insert_handoff(tx, handoff)
        conversation.handoff_id, conversation.updated_at = handoff.id, tx.now
        conversation.policy = conversation.policy.release_hold()
        count_usage(tx, conversation.id, "handoffs", handoff.team)
        for code in reasons:
            count_usage(tx, conversation.id, "reasons", code)
        self._publish_event(tx, "queued", handoff)
        return handoff

    def escalate_handoff(
        self,
        tx: Transaction,
        conversation: StoredConversation,
        handoff: Handoff,
        reasons: Mapping[str, float],
        signals: Mapping[str, float],
        team: str | None = None,
    ) -> None:
        """Apply a further cause to an open handoff. It may raise the priority and change the team."""
        was_bot_failure, was_emergency = handoff.queue_state == "bot_failed", handoff.is_emergency
        new_triggers = {
            code: reasons[code]
            for code in filter_triggers(reasons)
            if code not in handoff.reasons and (was_bot_failure or code in EXPLICIT_TRIGGERS)
        }
        is_new_topic = ReasonCode.ALWAYS_HUMAN in new_triggers or (
            ReasonCode.ALWAYS_HUMAN in reasons and conversation.route != handoff.route
        )
        handoff.reasons = new_triggers | handoff.reasons
        if handoff.status == "queued":
            if handoff.is_emergency:
                handoff.expires_at = None
            # The rank only ever falls, so a customer who calms down keeps the position.
            if (rank := self._queue.compute_rank(handoff, signals, conversation.satisfaction)) < handoff.rank:
                handoff.rank, handoff.satisfaction = rank, conversation.satisfaction
                save_handoff(tx, handoff)
        if not new_triggers and not is_new_topic:
            return
        if is_new_topic:
            handoff.route = conversation.route
        if handoff.status == "queued" and not was_emergency:
            if handoff.is_emergency:
                team = self._models.router.rules.emergency_team
            elif is_new_topic:
                team = self._select_requested_team(conversation, reasons)
            elif not was_bot_failure:
                team = None
            if team and team != handoff.wanted_team:
                handoff.wanted_team = team
                self._move_handoff(tx, handoff, self._teams.select_team(tx, team))
        self._change_state(tx, handoff, "escalated")
        for code in new_triggers:
            count_usage(tx, conversation.id, "reasons", code)
        self._publish_event(tx, "escalated", handoff)

    def close_open_handoff(
        self, tx: Transaction, conversation: StoredConversation, handoff: Handoff, event: CloseEvent
    ) -> None:
        self._change_state(tx, handoff, event)
        conversation.handoff_id = None
        conversation.policy = apply_owner(conversation.policy, "person", handoff).resume(
            handled=event in ("resolved", "returned")
        )
        count_usage(tx, conversation.id, "endings", event)
        if event == "expired":
            self._notices.append_notice(tx, conversation, handoff, event, self._texts.expired)
        self._publish_event(tx, event, handoff)

    def extend_expiry(self, tx: Transaction, handoff: Handoff) -> None:
        """Call this only for an agent's activity: a customer who keeps writing may have been abandoned."""
        if handoff.status == "accepted":
            handoff.expires_at = tx.now + self._config.accepted_expiry_hours * SECONDS_PER_HOUR
            save_handoff(tx, handoff)

    def _change_state(self, tx: Transaction, handoff: Handoff, event: Event) -> None:
        """Apply the transition for `event`, set the timers of the new state, and save the handoff."""
        previous_state, state = get_state(handoff), get_next_state(handoff, event)
        handoff.status, handoff.queue_state = split_state(state)
        if event == "timed_out" or handoff.status != "queued":
            handoff.timeout_at = None
        if state not in TRANSITIONS:
            handoff.closed_at, handoff.expires_at = tx.now, None
        elif state == "waiting" and previous_state != state:
            if previous_state == "accepted":
                handoff.agent, handoff.accepted_at, handoff.queued_at = None, None, tx.now
            self._start_wait(tx, handoff)
        save_handoff(tx, handoff)

    def _start_wait(self, tx: Transaction, handoff: Handoff) -> None:
        handoff.timeout_at = tx.now + self._config.wait_timeout_minutes * 60
        expires_at = tx.now + self._config.queued_expiry_hours * SECONDS_PER_HOUR
        handoff.expires_at = None if handoff.is_emergency else expires_at
        handoff.reasons.pop(ReasonCode.NOBODY_AVAILABLE, None)
        handoff.reasons |= self.get_delay_reasons(tx, handoff)

    def _find_unexpired_handoff(self, tx: Transaction, conversation: StoredConversation) -> Handoff | None:
        """The open handoff. One that is past `expires_at` is closed instead."""
        if conversation.handoff_id is None:
            return None
        handoff = load_handoff(tx, conversation.handoff_id)
        if _is_due(tx, handoff.expires_at):
            self.close_open_handoff(tx, conversation, handoff, "expired")
            return None
        return handoff

    def _time_out_handoff(self, tx: Transaction, conversation: StoredConversation, handoff: Handoff) -> None:
        self._change_state(tx, handoff, "timed_out")
        # A customer whose team has been unavailable from the start was never asked to wait.
        if ReasonCode.NOBODY_AVAILABLE not in handoff.reasons or self._teams.is_available(tx, handoff.team):
            text = self._queue.build_status_text(tx, handoff, self._texts.timed_out)
            if handoff.is_emergency:
                text = f"{self._texts.emergency}\n\n{text}"
            self._notices.append_notice(tx, conversation, handoff, "timed_out", text)
        self._publish_event(tx, "timed_out", handoff)

    def _move_handoff(self, tx: Transaction, handoff: Handoff, team: str) -> None:
        if team != handoff.team:
            handoff.team = team
            self._change_state(tx, handoff, "moved")
            self._publish_event(tx, "moved", handoff)

    def _select_requested_team(self, conversation: StoredConversation, reasons: Mapping[str, float]) -> str:
        rules = self._models.router.rules
        return select_handoff_team(rules, conversation.policy, conversation.route, reasons)

    def _check_capacity(self, tx: Transaction, team: str) -> None:
        if (status := self._teams.get_status(tx, team)).is_full:
            raise ConflictError(
                f"Team {team} is at its capacity of {status.capacity}, which all of its agents share. "
                "Try again when one of its conversations has ended, or raise the team's `capacity`."
            )

    def _assign_agent(self, tx: Transaction, handoff: Handoff, agent: str | None) -> Handoff:
        handoff.agent, handoff.accepted_at = agent, tx.now
        self._change_state(tx, handoff, "accepted")
        self.extend_expiry(tx, handoff)
        if ReasonCode.TAKEN_OVER not in handoff.reasons:  # A takeover has no waiting time.
            count_usage(tx, handoff.conversation_id, "accepted", handoff.team)
            count_usage(
                tx, handoff.conversation_id, "waited_seconds", handoff.team, tx.now - handoff.queued_at
            )
        self._publish_event(tx, "accepted", handoff)
        return handoff

    def _publish_event(self, tx: Transaction, event: Event | Literal["queued"], handoff: Handoff) -> None:
        for listener in self._listeners:
            listener(tx, f"handoff.{event}", handoff)


def apply_owner(policy: PolicyState, owner: Owner, handoff: Handoff | None) -> PolicyState:
    """The policy state with `owner` and `team` taken from the handoff row. Stored values are ignored."""
    return policy._replace(owner=owner, team=handoff.team) if handoff else clear_handoff(policy)


def lock_handoff(tx: Transaction, handoff_id: int) -> tuple[StoredConversation, Handoff]:
    """Lock the handoff's conversation, then read the handoff again, since it may have changed meanwhile."""
    conversation = load_conversation(tx, load_handoff(tx, handoff_id).conversation_id)
    return conversation, load_handoff(tx, handoff_id)


def _is_due(tx: Transaction, deadline: float | None) -> bool:
    return deadline is not None and deadline <= tx.now
