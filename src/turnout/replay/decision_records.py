"""One decision record for each user message."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from turnout.conversation import Conversation
from turnout.policy.decide import decide_conversation
from turnout.policy.decision import Decision
from turnout.router import Router
from turnout.text.background_tasks import detect_task


class DecisionRecord(NamedTuple):
    conversation: Conversation
    message_index: int  # into `conversation.messages`
    decision: Decision

    def to_dict(self) -> dict[str, Any]:
        return {"conversation": self.conversation.id, "index": self.message_index, **self.decision.to_dict()}


def replay_conversations(
    router: Router, conversations: Sequence[Conversation], intents: bool = False
) -> Iterator[DecisionRecord]:
    """Yield the decisions in input order. Nothing calls `resume`, so `wait` follows a handoff."""
    for conversation, predictions in zip(
        conversations, router.model.predict(conversations, intents), strict=True
    ):
        indices = [index for index, message in enumerate(conversation.messages) if message.role == "user"]
        if any(detect_task(conversation.messages[index].content) for index in indices):
            decisions = _decide_sequentially(router, conversation, intents)
        else:
            _, decisions = decide_conversation(router.rules, predictions, apply_handoffs=True)
        for index, decision in zip(indices, decisions, strict=True):
            yield DecisionRecord(conversation, index, decision)


def _decide_sequentially(router: Router, conversation: Conversation, intents: bool) -> list[Decision]:
    """Unlike the batched model, a `Dialog` keeps background tasks out of its state."""
    dialog, decisions = router.start(), []
    for _, message in conversation.iter_model_inputs():
        intent = message.intent if intents else None
        if message.role == "user":
            decisions.append(dialog.user(message.content, intent=intent))
        else:
            dialog.assistant(message.content, intent=intent)
    return decisions


def format_json_lines(records: Iterator[DecisionRecord]) -> str:
    return "".join([json.dumps(record.to_dict()) + "\n" for record in records])
