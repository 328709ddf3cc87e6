"""Intercom conversations, as its API returns them one at a time. Versions 1.x and 2.x are both read."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, Field, field_validator

from turnout.conversation import Conversation, Message
from turnout.data.files import add_error_location
from turnout.data.html_text import convert_html_to_text
from turnout.data.importers.handoff_labels import has_later_bot_answer, mark_handoff
from turnout.data.importers.sources import iter_records
from turnout.data.options import ReadOptions
from turnout.data.quoted_threads import extract_new_text
from turnout.data.ratings import parse_survey_rating
from turnout.data.read_report import EMPTY_MESSAGE, PRIVATE_NOTE, ReadReport
from turnout.data.record import Keyword, NamedRecord, Record, Timestamp
from turnout.text.email_text import prepend_subject

_SCALE = (1.0, 5.0)
_CUSTOMER_TYPES = {"user", "lead", "contact", "visitor"}


class _Participant(NamedRecord):
    type: Keyword = ""
    from_ai_agent: bool = False
    is_ai_answer: bool = False


class _Part(Record):
    part_type: Keyword = "comment"
    subject: str = ""  # HTML, like `body`
    body: str = ""
    created_at: Timestamp = None
    author: _Participant | None = None
    assigned_to: _Participant | None = None
    redacted: bool = False
    delivered_as: Keyword = ""
    attachments: Any = None


class _Parts(Record):
    conversation_parts: list[_Part]
    total_count: int = 0


class _Rating(Record):
    rating: str | None = None


class _Conversation(Record):
    """an Intercom conversation retrieved by its id (a list or a search omits the parts)."""

    id: str
    created_at: Timestamp = None
    source: _Part | None = Field(
        default=None, validation_alias=AliasChoices("source", "conversation_message")
    )
    conversation_parts: _Parts
    team_assignee_id: str = "0"
    assignee: _Participant = _Participant()  # version 1.x: a team or a teammate
    conversation_rating: _Rating = _Rating()
    ai_agent: _Rating = _Rating()

    @field_validator("conversation_parts", mode="before")
    @classmethod
    def _wrap_part_list(cls, parts: object) -> object:
        """Client libraries save the list without its envelope."""
        return {"conversation_parts": parts} if isinstance(parts, list) else parts


def read_export(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    for location, record in iter_records(paths, options, "conversations", "data", "item"):
        source = _Conversation.parse(location, record)
        parts = source.conversation_parts.conversation_parts
        omitted_count = max(0, source.conversation_parts.total_count - len(parts))
        report.record_skip("part that Intercom did not send (its limit is 500)", location, omitted_count)
        if source.source:
            parts = [source.source.model_copy(update={"created_at": source.created_at}), *parts]
        else:
            report.record_skip("opening message (no 'source' or 'conversation_message')", location)
        messages = _build_messages(parts, location, report)
        with add_error_location(location):
            rating = parse_survey_rating(source.conversation_rating.rating, _SCALE)
            rating = rating or parse_survey_rating(source.ai_agent.rating, _SCALE)
        yield Conversation(
            source.id, messages, _get_team(source, parts).resolve_route(options), rating, _SCALE
        )


def _get_team(source: _Conversation, parts: Sequence[_Part]) -> NamedRecord:
    if source.team_assignee_id != "0":
        return NamedRecord(id=source.team_assignee_id)
    if "assignee" not in source.model_fields_set:
        return NamedRecord()
    # Version 1.x has one assignee, so a teammate who takes the conversation replaces its team.
    assignees = [source.assignee, *(part.assigned_to for part in reversed(parts))]
    return NamedRecord(id=next((team.id for team in assignees if team and team.type == "team"), None))


def _build_messages(parts: Sequence[_Part], location: str, report: ReadReport) -> list[Message]:
    messages: list[Message] = []
    assignment_indexes = []
    for part in parts:
        if part.assigned_to and part.assigned_to.type in ("admin", "team"):
            assignment_indexes.append(len(messages))
        if skip_reason := _get_skip_reason(part):
            report.record_skip(skip_reason, location)
            continue
        # Intercom's messenger cannot quote, so a quote comes from an e-mail in any conversation.
        text = extract_new_text(convert_html_to_text(part.body), True, location, report)
        if part.subject and not messages:
            text = prepend_subject(convert_html_to_text(part.subject), text)
        if text := text or ("[image]" if "<img" in part.body else "[file]" if part.attachments else ""):
            messages.append(_build_message(part, text))
        else:
            report.record_skip(EMPTY_MESSAGE, location)
    # A workflow may assign a team immediately and let the bot continue.
    mark_handoff(
        messages, [index for index in assignment_indexes if not has_later_bot_answer(messages, index)]
    )
    return messages


def _get_skip_reason(part: _Part) -> str | None:
    """Every part type with a body is a message, except those that the customer does not see."""
    if part.redacted:
        return "redacted message"
    if part.part_type == "comment":
        return None
    if not (part.body or part.attachments):
        return "event without a body"
    if "note" in part.part_type.split("_") or "summary" in part.part_type:
        return PRIVATE_NOTE
    if part.part_type.startswith("conversation_rating"):
        return "survey remark"
    if part.author and part.author.type == "bot" and part.assigned_to and part.assigned_to.type == "team":
        return "workflow's comment on a team assignment"  # it names the route
    return None


def _build_message(part: _Part, text: str) -> Message:
    author = part.author or _Participant()
    if author.type in _CUSTOMER_TYPES or (not author.type and part.delivered_as == "customer_initiated"):
        return Message("user", text, timestamp=part.created_at)
    message = Message("assistant", text, timestamp=part.created_at)
    if not (author.type == "bot" or author.from_ai_agent or author.is_ai_answer):
        is_automatic = part.delivered_as in ("automated", "campaigns_initiated")
        message.author = "automation" if is_automatic else "human"
    return message
