"""What the customer is told at the end of a turn, and why."""

from dataclasses import dataclass, field
from typing import Self

from turnout.connectors.bot import Json
from turnout.conversation import MAX_MESSAGE_CHARS, Author
from turnout.policy.decision import Action, Decision
from turnout.policy.reason_codes import ReasonCode
from turnout.service.bots.dispatcher import DispatchResult
from turnout.service.bots.reply_metadata import ReplyMetadata
from turnout.service.domain.new_message import NewMessage
from turnout.service.store.messages import StoredMessage


@dataclass(slots=True)
class TurnResult:
    decision: Decision
    action: Action  # differs from `decision.action` if a bot failed or asked for a person
    reasons: dict[str, float]
    text: str = ""
    team: str | None = None
    handoff_id: int | None = None  # None with the action `handoff` means that nothing was queued
    buttons: list[dict[str, str]] = field(default_factory=list)
    tool_calls: list[Json] = field(default_factory=list)
    from_bot: bool = False
    notice: str | None = None  # a stored notice that a request-response channel has not yet delivered
    completion: Json | None = None  # see `BotResponse.completion`

    @classmethod
    def from_decision(cls, decision: Decision) -> Self:
        return cls(decision, decision.action, dict(decision.reasons), team=decision.team)

    @classmethod
    def from_dispatch(cls, decision: Decision, dispatch: DispatchResult) -> Self:
        result = cls(decision, "route", dict(decision.reasons), dispatch.streamed_text or "")
        if (response := dispatch.response) is None:
            result.from_bot = bool(result.text.strip())
            return result.set_handoff_reason(ReasonCode.BOT_FAILED)
        result.text, result.from_bot = dispatch.streamed_text or response.text, True
        result.completion = response.completion
        if dispatch.bot_index:
            result.reasons[ReasonCode.FALLBACK.value] = dispatch.bot_index
        if response.handoff:
            result.team = response.handoff if isinstance(response.handoff, str) else None
            result.from_bot = bool(response.text.strip())
            return result.set_handoff_reason(ReasonCode.BOT_ASKED)
        result.buttons, result.tool_calls = response.buttons, response.tool_calls
        return result

    @classmethod
    def from_message(cls, decision: Decision, reply: StoredMessage) -> Self:
        metadata = ReplyMetadata.from_message(reply) or ReplyMetadata()
        return cls(
            decision,
            metadata.action,
            metadata.reasons,
            reply.content,
            metadata.team,
            metadata.handoff_id,
            metadata.buttons,
            metadata.tool_calls,
        )

    def to_message(self, message_id: str) -> NewMessage:
        metadata = ReplyMetadata(
            self.action,
            self.reasons,
            self.team,
            self.handoff_id,
            self.buttons,
            self.tool_calls,
            self.decision.route,
        )
        author: Author = "bot" if self.from_bot else "automation"
        return NewMessage(
            "assistant", self.text[:MAX_MESSAGE_CHARS], message_id, author, extra=metadata.to_extra()
        )

    def set_handoff_reason(self, reason: ReasonCode) -> Self:
        """Make the action `handoff`, with `reason` first among the reasons."""
        self.action, self.reasons = "handoff", {reason.value: 1.0} | self.reasons
        return self

    def append_text(self, text: str) -> Self:
        self.text += f"\n\n{text}" if self.text.strip() else text
        return self
