"""A page of a conversation's messages, interleaved with its handoffs' status changes."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from turnout.service.analytics.conversation_summaries import get_status_handoff
from turnout.service.console.delivery_failures import DeliveryFailure, find_undelivered_replies
from turnout.service.store import Transaction
from turnout.service.store.conversations import StoredConversation, load_conversation
from turnout.service.store.handoffs import Handoff, Transfer, list_conversation_handoffs
from turnout.service.store.messages import StoredMessage, list_messages

PAGE_SIZE = 100


class HandoffStep(NamedTuple):
    kind: str  # a handoff's status, or "transferred"
    timestamp: float
    handoff: Handoff
    transfer: Transfer | None = None


@dataclass
class ConversationTimeline:
    conversation: StoredConversation
    start: int
    end: int
    messages: list[StoredMessage]
    handoffs: list[Handoff]
    failures: list[DeliveryFailure]
    # The page's time range: from its first message to the next page's first.
    since: float
    until: float

    @property
    def next_end(self) -> int | None:
        """None if the next page is the latest one, whose URL has no `end`."""
        return self.end + PAGE_SIZE if self.end + PAGE_SIZE < self.conversation.length else None

    @property
    def handoff(self) -> Handoff | None:
        return get_status_handoff(self.conversation, self.handoffs[-1] if self.handoffs else None)

    @property
    def turns(self) -> list[StoredMessage]:
        return [message for message in self.messages if message.decision]

    @property
    def scored_turns(self) -> list[StoredMessage]:
        return [
            message
            for message in self.messages
            if message.decision and message.decision.satisfaction is not None
        ]

    @property
    def handoff_indexes(self) -> list[int]:
        """The indexes in `scored_turns` at which a handoff began or, in shadow mode, would have."""
        scored_turns = self.scored_turns
        positions = [message.position for message in scored_turns]
        queued = {
            bisect_left(positions, handoff.position) - 1
            for handoff in self.handoffs
            if self._contains_start(handoff)
        }
        decided = {
            index
            for index, message in enumerate(scored_turns)
            if message.decision and message.decision.action == "handoff"
        }
        return sorted((queued | decided) - {-1})

    def group_steps(self) -> dict[int, list[HandoffStep]]:
        """The steps, by the position of the message that follows them."""
        times = [message.created_at for message in self.messages]
        steps = defaultdict(list)
        for handoff in self.handoffs:
            if self._contains_start(handoff):
                steps[handoff.position].append(HandoffStep("queued", handoff.created_at, handoff))
            later_steps = [
                HandoffStep("transferred", item["at"], handoff, item) for item in handoff.transfers
            ]
            for kind, timestamp in (("accepted", handoff.accepted_at), (handoff.status, handoff.closed_at)):
                if timestamp is not None:
                    later_steps.append(HandoffStep(kind, timestamp, handoff))
            for step in later_steps:
                if self.since <= step.timestamp < self.until:
                    # Among messages with the same time, an acceptance comes first, and other steps last.
                    bisect = bisect_left if step.kind == "accepted" else bisect_right
                    steps[max(self.start + bisect(times, step.timestamp), handoff.position)].append(step)
        return steps

    def _contains_start(self, handoff: Handoff) -> bool:
        return self.start < handoff.position <= self.end or handoff.position == self.start == 0


def load_timeline(tx: Transaction, conversation_id: str, end: int | None = None) -> ConversationTimeline:
    """A page of messages: the latest, or those before position `end`."""
    conversation = load_conversation(tx, conversation_id)
    end = min(end or conversation.length, conversation.length)
    start = max(end - PAGE_SIZE, 0)
    messages = list_messages(tx, conversation_id, start, min(end + 1, conversation.length))
    page, following = messages[: end - start], messages[end - start :]
    since = page[0].created_at if start and page else -inf
    until = following[0].created_at if following else inf
    handoffs, failures = (
        list_conversation_handoffs(tx, conversation_id),
        find_undelivered_replies(tx, [conversation_id]),
    )
    return ConversationTimeline(
        conversation, start, end, page, handoffs, failures[conversation_id], since, until
    )
