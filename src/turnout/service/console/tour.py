"""Messages that the playground offers: a bot's buttons, or the steps of a tour such as the demo's."""

from collections.abc import Sequence
from typing import NamedTuple

from turnout.service.bots.buttons import get_buttons
from turnout.service.console.timeline import ConversationTimeline


class Suggestion(NamedTuple):
    text: str
    caption: str
    after_handoff: bool = False


def list_suggestions(tour: Sequence[Suggestion], timeline: ConversationTimeline | None) -> list[Suggestion]:
    if timeline and timeline.messages and (buttons := get_buttons(timeline.messages[-1])):
        return [Suggestion(button["title"], "The bot offers") for button in buttons]
    sent_texts = {turn.content for turn in timeline.turns} if timeline else set()
    handed_off = bool(timeline and timeline.handoffs)
    return [step for step in tour if step.text not in sent_texts and step.after_handoff == handed_off][:1]
