"""A stored user message that is being answered."""

from dataclasses import dataclass
from typing import cast

from turnout.connectors.bot import BotRequest, Json
from turnout.policy.decision import Decision
from turnout.policy.reason_codes import ReasonCode
from turnout.service.bots.reply_metadata import ReplyMetadata
from turnout.service.bots.turn_result import TurnResult
from turnout.service.domain.rollout import RolloutMode
from turnout.service.store.messages import StoredMessage
from turnout.service.validation import RESERVED_MESSAGE_ID_PREFIX


@dataclass(slots=True)
class Turn:
    conversation_id: str
    message: StoredMessage
    mode: RolloutMode
    earlier_messages: list[StoredMessage]
    is_duplicate: bool
    tool_step: str  # distinguishes the replies within a tool-call loop
    button_payload: str | None  # of the button that the message pressed
    result: TurnResult | None = None  # set if no bot needs to be called
    original_text: str | None = None  # `message.content` before redaction; for the bot, and never stored

    @property
    def decision(self) -> Decision:
        return cast(Decision, self.message.decision)

    @property
    def reply_id(self) -> str:
        return f"{RESERVED_MESSAGE_ID_PREFIX}{self.message.position}{self.tool_step}"

    def build_bot_request(self) -> BotRequest:
        messages: list[Json] = [
            {"role": message.role, "content": message.content}
            for message in (*self.earlier_messages, self.message)
            if message.to_model_input().is_model_input
        ]
        messages[-1]["content"] = self.original_text or self.message.content
        text = self.button_payload or messages[-1]["content"]
        request = BotRequest(messages, text, self.decision, self.conversation_id, self.message.id)
        request.follows_handoff = self._follows_handoff()
        return request

    def is_held_by_bot(self) -> bool:
        """Whether the last text reply asked for the hold. A bot cannot end a hold set by the API."""
        for message in reversed(self.earlier_messages):
            if (metadata := ReplyMetadata.from_message(message)) and not metadata.tool_calls:
                return ReasonCode.HOLDING in metadata.reasons
        return False

    def _follows_handoff(self) -> bool:
        """Whether the route's bot asked for a person, or a person replied, since its last normal reply."""
        for message in reversed(self.earlier_messages):
            if message.author == "human":
                return True
            if (metadata := ReplyMetadata.from_message(message)) and metadata.route == self.decision.route:
                if ReasonCode.BOT_ASKED in metadata.reasons:
                    return True
                if message.author == "bot":
                    return False
        return False
