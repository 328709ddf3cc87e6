"""Collection of Zendesk's records, which an export may spread over several files."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AliasChoices, Field, PlainValidator

from turnout.data.html_text import convert_html_to_text
from turnout.data.json_files import iter_items
from turnout.data.read_report import PRIVATE_NOTE, ReadReport
from turnout.data.record import Keyword, NamedRecord, Record, Timestamp

_WRAPPER_KEYS = (
    *("tickets", "results", "ticket_events", "audits", "audit"),
    *("satisfaction_ratings", "survey_responses", "survey_response"),
)
_SIDELOAD_KEYS = {"users", "groups", "organizations"}
_TICKET_URL = re.compile(r"/tickets/(\d+)/")
_TICKET_RESOURCE_NAME = re.compile(r":(?:ticket|request):(\d+)")
_EVENT_TICKET_FIELDS = ("requester_id", "group_id", "assignee_id", "subject")


def _parse_channel(via: Any) -> str:
    """`via` is an object in most responses, and a display name such as "Web form" in ticket events."""
    return str((via.get("channel") if isinstance(via, dict) else via) or "").strip().lower()


_Channel = Annotated[str, PlainValidator(_parse_channel)]


class Comment(NamedTuple):
    """A compact form of a public comment, because the whole export stays in memory."""

    id: str | None
    author_id: str
    text: str
    created_at: datetime | None
    channel: str


class _CommentRecord(Record):
    """a Zendesk comment with `author_id`."""

    id: str | None = None
    author_id: str
    ticket_id: str | None = None
    body: str = ""
    plain_body: str = ""
    html_body: str = ""
    public: bool = True
    created_at: Timestamp = None
    via: _Channel = ""


class _Rating(Record):
    """a Zendesk satisfaction rating."""

    ticket_id: str = ""
    score: Keyword = ""


class SurveyAnswer(Record):
    rating: str | None = None
    rating_category: Keyword = ""


class _SurveyResponse(Record):
    """a Zendesk survey response with `answers`."""

    ticket_id: str | None = None
    subject_zrns: tuple[str, ...] = ()
    subjects: tuple[dict[str, Any], ...] = ()
    answers: tuple[SurveyAnswer, ...]


class _Audit(Record):
    """a Zendesk ticket event or audit with `ticket_id`."""

    ticket_id: str
    events: list[dict[str, Any]] = Field(default=[], validation_alias=AliasChoices("child_events", "events"))


class User(NamedRecord):
    """a Zendesk user."""

    role: Keyword = ""


class Ticket(Record):
    """a Zendesk ticket."""

    id: str
    subject: str = ""
    description: str = ""
    status: Keyword = ""
    created_at: Timestamp = None
    via: _Channel = ""
    requester_id: str | None = None
    requester: NamedRecord = NamedRecord()
    collaborator_ids: tuple[str, ...] = ()
    email_cc_ids: tuple[str, ...] = ()
    follower_ids: tuple[str, ...] = ()
    assignee_id: str | None = None
    assignee: NamedRecord = NamedRecord()
    group_id: str | None = None
    group: NamedRecord | None = None
    satisfaction_rating: _Rating = _Rating()


@dataclass
class CommentPage:
    """Comments without a ticket id, as the comments endpoint returns them."""

    path: Path
    location: str
    comments: list[Comment] = field(default_factory=list)


class ZendeskExport:
    """Every dictionary is keyed by ticket id, except `users`."""

    def __init__(self, report: ReadReport) -> None:
        self._report = report
        self.tickets: dict[str, Ticket] = {}
        self.locations: dict[str, str] = {}
        self.inline_comments: dict[str, list[Comment]] = {}
        self.separate_comments: dict[str, list[Comment]] = defaultdict(list)
        self.event_fields: dict[str, dict[str, Any]] = defaultdict(dict)  # ticket fields that events set
        self.oversized_ids: set[str] = set()
        self.scores: dict[str, str] = {}
        self.survey_answers: dict[str, SurveyAnswer] = {}
        self.users: dict[str, User] = {}
        self.unlinked_pages: dict[str, CommentPage] = {}

    def add_value(self, path: Path, location: str, value: Any) -> None:
        """Add a top-level JSON value. One response may contain several lists, because of sideloading."""
        fields = value if isinstance(value, dict) and "id" not in value else {}
        for user_location, record in iter_items(location, fields.get("users") or []):
            self._add_user(user_location, record)
        if "tickets" in fields and "comments" in fields:
            self._add_comments(path, location, fields["comments"], None, location)
        if fields.keys() & {*_WRAPPER_KEYS, "ticket", "comments"} or not fields.keys() & _SIDELOAD_KEYS:
            for record_location, record in iter_items(location, value, *_WRAPPER_KEYS):
                self._add_record(path, record_location, record)
        elif "users" not in fields:
            self._report.record_skip("list of groups or organizations", location)

    def _add_record(self, path: Path, location: str, record: Any) -> None:
        fields = record if isinstance(record, dict) else {}
        if "child_events" in fields:  # the most frequent record
            self._add_audit(location, fields)
            return
        for key in ("ticket", "user"):
            if isinstance(fields.get(key), dict) and "id" not in fields:
                fields = record = fields | fields[key]
        if "answers" in fields:
            self._add_survey_response(location, record)
        elif "ticket_id" in fields and "score" in fields:
            rating = _Rating.parse(location, record)
            self.scores[rating.ticket_id] = rating.score
        elif "events" in fields:
            self._add_audit(location, fields)
        elif "author_id" in fields:
            self._add_comments(path, location, [record], None, page_key=str(path))
        elif "comments" in fields and "id" not in fields:
            urls = str([fields.get(key) for key in ("next_page", "previous_page", "links", "url")])
            ticket_id = fields.get("ticket_id") or next(iter(_TICKET_URL.findall(urls)), None)
            self._add_comments(path, location, fields["comments"], ticket_id and str(ticket_id), location)
        elif "role" in fields and "name" in fields:
            self._add_user(location, record)
        elif "error" in fields and "requester_id" not in fields and "requester" not in fields:
            self._report.record_skip(f"error record ({fields['error']!s:.60})", location)
        else:
            self._add_ticket(location, record)

    def _add_user(self, location: str, record: Any) -> None:
        user = User.parse(location, record)
        self.users[user.id or ""] = user

    def _add_ticket(self, location: str, record: Any) -> None:
        ticket = Ticket.parse(location, record)
        # An incremental export repeats a ticket after each change.
        self._report.record_skip("earlier version of a ticket", location, ticket.id in self.tickets)
        self.tickets[ticket.id], self.locations[ticket.id] = ticket, location
        comment_records = record.get("comments")
        if isinstance(comment_records, dict):  # a saved response, or an error
            comment_records = comment_records.get("comments", [comment_records])
        if "error" in record or any(
            isinstance(c, dict) and c.get("error") for c in _as_list(comment_records)
        ):
            self.oversized_ids.add(ticket.id)
        comments = [comment for _, comment in self._parse_comments(location, comment_records)]
        if comments or (comment_records and ticket.id not in self.oversized_ids):
            self.inline_comments[ticket.id] = comments

    def _add_comments(
        self, path: Path, location: str, records: Any, ticket_id: str | None, page_key: str
    ) -> None:
        for linked_id, comment in self._parse_comments(location, records):
            if linked_id := linked_id or ticket_id:
                self.separate_comments[linked_id].append(comment)
            else:
                page = self.unlinked_pages.setdefault(page_key, CommentPage(path, location))
                page.comments.append(comment)

    def _parse_comments(self, location: str, records: Any) -> list[tuple[str | None, Comment]]:
        """Return `(ticket_id, comment)` for each public comment."""
        comments = []
        for record in _as_list(records):
            if isinstance(record, dict):
                if "error" in record:
                    continue  # reported with its ticket
                if record.get("author_id", "") is None:
                    self._report.record_skip("comment without an author", location)
                    continue
            source = _CommentRecord.parse(location, record)
            if not source.public:
                self._report.record_skip(PRIVATE_NOTE, location)
                continue
            # Only `html_body` is HTML, although `plain_body` keeps the entity for a no-break space.
            text = convert_html_to_text(source.html_body) if source.html_body else ""
            text = text or source.body.strip() or source.plain_body.replace("&nbsp;", " ").strip()
            comment = Comment(source.id, source.author_id, text, source.created_at, source.via)
            comments.append((source.ticket_id, comment))
        return comments

    def _add_audit(self, location: str, fields: dict[str, Any]) -> None:
        ticket_id, events = _parse_audit(location, fields)
        self.locations.setdefault(ticket_id, location)
        for event in events:
            if str(event.get("event_type") or event.get("type")).lower().endswith("comment"):
                inherited_fields = {
                    "author_id": event.get("author_id")
                    or fields.get("author_id")
                    or fields.get("updater_id"),
                    "created_at": event.get("created_at")
                    or fields.get("created_at")
                    or fields.get("timestamp"),
                    "via": event.get("via") or fields.get("via"),
                }
                for _, comment in self._parse_comments(location, [event | inherited_fields]):
                    self.separate_comments[ticket_id].append(comment)
                continue
            changes = {str(event["field_name"]): event.get("value")} if "field_name" in event else event
            ticket_fields = self.event_fields[ticket_id]
            ticket_fields.update({key: changes[key] for key in _EVENT_TICKET_FIELDS if changes.get(key)})
            if score := changes.get("satisfaction_score"):
                ticket_fields["satisfaction_rating"] = {"score": score}
            if changes.get("comment_present"):
                self._report.record_skip(
                    "comment that the events omit (use include=comment_events)", location
                )

    def _add_survey_response(self, location: str, record: Any) -> None:
        response = _SurveyResponse.parse(location, record)
        ticket_ids = [
            response.ticket_id,
            *(str(subject.get("id")) for subject in response.subjects if subject.get("type") == "ticket"),
            *_TICKET_RESOURCE_NAME.findall(str([response.subject_zrns, response.subjects])),
        ]
        ticket_id = next(filter(None, ticket_ids), None)
        answer = next(
            (answer for answer in response.answers if answer.rating or answer.rating_category), None
        )
        if ticket_id and answer:
            self.survey_answers[ticket_id] = answer
        else:
            self._report.record_skip("survey response without a rating or a ticket", location)


def _parse_audit(location: str, fields: dict[str, Any]) -> tuple[str, list[dict[str, Any]]]:
    """Return the ticket id and the events. A well-formed audit skips validation, which copies each event."""
    ticket_id, events = fields.get("ticket_id"), fields.get("child_events")
    if type(ticket_id) in (int, str) and type(events) is list and set(map(type, events)) == {dict}:
        return str(ticket_id), events
    audit = _Audit.parse(location, fields)
    return audit.ticket_id, audit.events


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
