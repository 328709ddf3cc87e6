"""From a Decision to the reply, for stored and stateless turns alike. Nothing here does I/O."""

from dataclasses import replace

from turnout.config.bots import GatewayTexts
from turnout.policy.decision import Decision
from turnout.policy.reason_codes import ReasonCode
from turnout.service.bots.turn_result import TurnResult
from turnout.service.store.handoffs import Handoff


def select_reply_without_bot(
    decision: Decision, texts: GatewayTexts, *, has_bot: bool, shadow: bool, in_tool_loop: bool = False
) -> TurnResult | None:
    """None means that the route's bot should answer. The caller queues a result whose action is `handoff`."""
    result = TurnResult.from_decision(decision)
    if decision.action == "wait":
        return append_status_text(result, texts.wait, texts)
    if decision.action == "handoff" and not shadow:
        is_bot_forbidden = ReasonCode.ALWAYS_HUMAN in result.reasons or ReasonCode.EMERGENCY in result.reasons
        if is_bot_forbidden or not in_tool_loop:
            return result
    if ReasonCode.WITHDREW_REQUEST in result.reasons and (decision.action == "clarify" or not has_bot):
        # Without a bot, the usual `no_bot` handoff would undo the withdrawal.
        return replace(result, action="clarify").append_text(texts.withdrawn)
    if decision.action == "clarify" and not in_tool_loop:
        return result.append_text(texts.clarify)
    return None if has_bot else result.set_handoff_reason(ReasonCode.NO_BOT)


def append_status_text(result: TurnResult, text: str, texts: GatewayTexts) -> TurnResult:
    """Append `text`, which says whether a person will reply, after the advice for an emergency."""
    if ReasonCode.EMERGENCY in result.reasons:
        result.append_text(texts.emergency)
    return result.append_text(text)


def append_not_queued_text(result: TurnResult, texts: GatewayTexts) -> TurnResult:
    """For a turn that cannot be queued: if it needed a person, say so without promising one."""
    if result.action != "handoff":
        return result
    text = texts.failed if ReasonCode.BOT_FAILED in result.reasons else texts.not_queued
    return append_status_text(result, text, texts)


def build_wait_result(decision: Decision, handoff: Handoff | None, texts: GatewayTexts) -> TurnResult:
    """The reply while a person has the conversation, whatever `decision.action` was."""
    result = replace(TurnResult.from_decision(decision), action="wait")
    if handoff:
        result.team, result.handoff_id = handoff.team, handoff.id
    return append_status_text(result, texts.wait, texts)
