"""Chatwoot conversations, messages and survey responses, from saved API responses or webhook events."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from turnout.conversation import Conversation, Message
from turnout.data.chatwoot_payload import CSAT_SCALE, ChatwootMessage
from turnout.data.files import add_error_location
from turnout.data.importers.handoff_labels import mark_handoff
from turnout.data.importers.sources import JSON_PATTERNS, expand_directories, iter_records
from turnout.data.options import ReadOptions
from turnout.data.ratings import parse_survey_rating
from turnout.data.read_report import EMPTY_MESSAGE, PRIVATE_NOTE, QUOTED_THREAD, ReadReport
from turnout.data.record import NamedRecord, Record, get_nested

_ACTIVITY = "activity message"
_CONVERSATION_EVENTS = {
    f"conversation_{name}" for name in ("created", "opened", "resolved", "status_changed", "updated")
}
_MISSING_CONVERSATION_ID = (
    "the message has no 'conversation_id', so its file is read as one conversation. "
    "Save each conversation in its own file, or keep that key."
)


class SurveyResponse(Record):
    """a Chatwoot survey response."""

    conversation_id: str = ""
    rating: str | None = None


class _Meta(Record):
    team: NamedRecord = NamedRecord()


class ChatwootConversation(Record):
    """a Chatwoot conversation with `id` and `meta` or `messages`."""

    id: str
    meta: _Meta = _Meta()
    messages: tuple[ChatwootMessage, ...] = ()


class TimelineEntry(NamedTuple):
    """A compact form of a ChatwootMessage, because a whole account stays in memory until the last page."""

    time: float
    id: int
    messages: tuple[Message, ...] = ()  # a message, then the button click that answers it
    opening_text: str = ""  # replaces the content if this is the first user message
    skip_reason: str = ""  # why all or part of the source message is omitted
    rating: float | None = None


def read_export(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    """Read saved API responses and webhook events, in any order."""
    routes: dict[str, str | None] = {}
    ratings: dict[str, str | None] = {}
    entries: dict[str, dict[int, TimelineEntry]] = defaultdict(dict)
    for path in expand_directories(paths, *JSON_PATTERNS):
        for location, record in iter_records([path], options, "data", "payload", "conversations"):
            fields = record if isinstance(record, dict) else {}
            event = str(fields.get("event", ""))
            if "rating" in fields:
                survey = SurveyResponse.parse(location, record)
                ratings[survey.conversation_id] = survey.rating
            elif "meta" in fields or "messages" in fields or event in _CONVERSATION_EVENTS:
                source = ChatwootConversation.parse(location, record)
                routes[source.id] = source.meta.team.resolve_route(options) or routes.get(source.id)
                entries[source.id].update((message.id, build_entry(message)) for message in source.messages)
            elif event and not event.startswith("message_"):
                report.record_skip("webhook event without a message", location)
            else:
                message = ChatwootMessage.parse(location, record)
                conversation_id = message.conversation_id
                if get_nested(fields, "conversation", "id") is not None:  # a webhook
                    source = ChatwootConversation.parse(location, fields["conversation"] | {"messages": ()})
                    conversation_id = conversation_id or source.id
                    route = source.meta.team.resolve_route(options)
                    routes[conversation_id] = route or routes.get(conversation_id)
                if not conversation_id:
                    report.record_ambiguity(_MISSING_CONVERSATION_ID, location)
                entries[conversation_id or path.stem][message.id] = build_entry(message)
    for name, timeline in entries.items():
        if timeline:
            yield build_conversation(name, timeline.values(), routes.get(name), ratings.get(name), report)
        else:
            report.record_skip("conversation whose messages are not in the input", f"conversation {name}")
    for name in sorted(ratings.keys() - entries.keys()):
        report.record_skip("rating of a conversation that is not in the input", f"conversation {name}")


def build_entry(source: ChatwootMessage) -> TimelineEntry:
    time = source.created_at.timestamp() if source.created_at else 0
    if source.content_type == "input_csat":
        return TimelineEntry(time, source.id, skip_reason="survey prompt", rating=source.csat_rating)
    if skip_reason := _get_skip_reason(source):
        return TimelineEntry(time, source.id, skip_reason=skip_reason)
    messages, role, text = [], source.role, source.get_text()
    if text or role == "user":
        messages.append(Message(role, text, author=source.author, timestamp=source.created_at))
    if title := source.clicked_button_title:
        messages.append(Message("user", title, timestamp=source.created_at))
    if not source.is_incoming_email:
        return TimelineEntry(time, source.id, tuple(messages), skip_reason="" if messages else EMPTY_MESSAGE)
    skip_reason = QUOTED_THREAD if len(text) < len(source.content.strip()) else ""
    return TimelineEntry(
        time, source.id, tuple(messages), source.get_text(is_first_message=True), skip_reason
    )


def _get_skip_reason(source: ChatwootMessage) -> str | None:
    if source.message_type == "activity":
        return _ACTIVITY
    if not source.is_public:
        return PRIVATE_NOTE if source.private else "deleted message"
    if source.content_attributes and source.is_auto_reply:
        return "automatic e-mail reply"
    return "reply that was not delivered" if source.delivery_error else None


def build_conversation(
    conversation_id: str,
    entries: Iterable[TimelineEntry],
    route: str | None,
    rating: str | None,
    report: ReadReport,
) -> Conversation:
    location = f"Chatwoot conversation {conversation_id}"
    with add_error_location(location):
        satisfaction = parse_survey_rating(rating, CSAT_SCALE)
    messages: list[Message] = []
    activity_indexes = []
    for entry in sorted(entries, key=lambda entry: (entry.time, entry.id)):
        if entry.opening_text and not any(message.role == "user" for message in messages):
            entry.messages[0].content = entry.opening_text
        if entry.skip_reason:
            report.record_skip(entry.skip_reason, location)
        if entry.skip_reason == _ACTIVITY:
            activity_indexes.append(len(messages))
        messages += entry.messages
        satisfaction = satisfaction or entry.rating
    mark_handoff(messages, _find_transfers(messages, activity_indexes))
    return Conversation(conversation_id, messages, route, satisfaction, CSAT_SCALE)


def _find_transfers(messages: Sequence[Message], activity_indexes: Sequence[int]) -> list[int]:
    """Return the activities between the last bot reply and the first human reply.

    Activity messages are localized free text, so only their position identifies a transfer.
    """
    last_bot_index = 0
    for index, message in enumerate(messages):
        if message.author == "human":
            return [activity for activity in activity_indexes if last_bot_index <= activity <= index]
        if message.role == "assistant" and message.author == "bot":
            last_bot_index = index
    return []
