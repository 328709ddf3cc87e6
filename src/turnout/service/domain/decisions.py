"""The Decision for a stored user message: the policy's verdict, reconciled with the handoff queue."""

import re
from copy import copy
from dataclasses import replace

from turnout.policy.decide import EXPLICIT_TRIGGERS, clear_handoff, select_bot_action
from turnout.policy.decision import Action, Decision
from turnout.policy.reason_codes import ReasonCode
from turnout.router import Dialog
from turnout.service.domain.handoffs import HandoffService, apply_owner
from turnout.service.domain.new_message import NewMessage
from turnout.service.domain.rollout import RolloutMode
from turnout.service.domain.usage_counters import count_usage
from turnout.service.store import Transaction
from turnout.service.store.conversations import StoredConversation
from turnout.service.store.handoffs import Handoff

# Two to four words before a punctuation mark. A single word, such as "No", says too little.
_LEADING_CLAUSE = re.compile(r"\s*([\w'’]{1,20}(?: [\w'’]{1,20}){1,3}) ?[,.!;:–—-]+\s+\S")


class DecisionService:
    def __init__(self, handoffs: HandoffService) -> None:
        self._handoffs = handoffs

    def decide_message(
        self,
        tx: Transaction,
        conversation: StoredConversation,
        handoff: Handoff | None,
        dialog: Dialog,
        new: NewMessage,
        mode: RolloutMode,
    ) -> tuple[Decision, Handoff | None]:
        """Update `conversation` without saving it, and return the Decision and the open handoff."""
        effective_handoff = None if mode.shadow else handoff
        dialog.policy = apply_owner(
            dialog.policy, self._handoffs.get_owner(tx, effective_handoff), effective_handoff
        )
        is_queued = effective_handoff is not None and effective_handoff.status == "queued"
        withdrawal = _find_leading_withdrawal(dialog, new.content) if is_queued else None
        decision = dialog.user(
            new.content, intent=new.intent, force=new.force, allowed=new.allowed, automatic=mode.automatic
        )
        if withdrawal:
            decision.reasons.setdefault(ReasonCode.WITHDREW_REQUEST.value, withdrawal)
        conversation.route, conversation.satisfaction = decision.route, decision.satisfaction
        conversation.policy, conversation.shadow = clear_handoff(dialog.policy), mode.shadow
        if effective_handoff:
            decision, handoff = self._apply_to_open_handoff(tx, conversation, effective_handoff, decision)
        elif decision.action == "handoff" and not mode.shadow:
            handoff = self._handoffs.open_handoff(tx, conversation, decision.reasons, decision.signals)
            decision = self._add_queue_details(tx, decision, handoff)
        count_usage(tx, conversation.id, "routes", decision.route)
        count_usage(tx, conversation.id, "actions", decision.action)
        return decision, handoff

    def _apply_to_open_handoff(
        self, tx: Transaction, conversation: StoredConversation, handoff: Handoff, decision: Decision
    ) -> tuple[Decision, Handoff | None]:
        """Withdraw or escalate `handoff`, and choose the action for its resulting state."""
        reasons = dict(decision.reasons)
        needs_person = any(code in reasons for code in EXPLICIT_TRIGGERS)
        if ReasonCode.WITHDREW_REQUEST in reasons and handoff.status == "queued":
            # The signal model can misread a phrase, which must not cancel an emergency.
            if not needs_person and not handoff.is_emergency:
                self._handoffs.close_open_handoff(tx, conversation, handoff, "withdrawn")
                return replace(decision, action=select_bot_action(reasons), team=None), None
            del reasons[ReasonCode.WITHDREW_REQUEST]
        self._handoffs.escalate_handoff(tx, conversation, handoff, reasons, decision.signals)
        is_new_request = handoff.status == "queued" and (
            ReasonCode.EMERGENCY in reasons or decision.action != "wait"
        )
        action: Action
        if self._handoffs.get_owner(tx, handoff) == "person":
            action = "handoff" if needs_person and is_new_request else "wait"
        else:
            action = "handoff" if needs_person else select_bot_action(reasons)
        decision = replace(decision, action=action, reasons=reasons)
        return self._add_queue_details(tx, decision, handoff), handoff

    def _add_queue_details(self, tx: Transaction, decision: Decision, handoff: Handoff) -> Decision:
        """Add what only the queue knows: the team after overflow, and whether a person is expected soon."""
        return replace(
            decision,
            team=handoff.team if decision.action in ("handoff", "wait") else None,
            reasons=decision.reasons | self._handoffs.get_delay_reasons(tx, handoff),
        )


def _find_leading_withdrawal(dialog: Dialog, text: str) -> float | None:
    """In "Never mind, where is my parcel?", the request hides the withdrawal, so score the clause alone."""
    clause = _LEADING_CLAUSE.match(text)
    return copy(dialog).user(clause[1]).reasons.get(ReasonCode.WITHDREW_REQUEST) if clause else None
