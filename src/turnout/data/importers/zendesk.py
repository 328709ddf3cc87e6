"""Zendesk tickets with their comments, events, users and ratings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from turnout.config.data import GOOD_BAD, Scale, Speaker
from turnout.conversation import Conversation, Message
from turnout.data.files import add_error_location
from turnout.data.importers.handoff_labels import mark_handoff
from turnout.data.importers.sources import JSON_PATTERNS, expand_directories
from turnout.data.importers.zendesk_chat import (
    BOT_NAME,
    MAX_BOT_LATENCY_SECONDS,
    Transcript,
    identify_speakers,
    parse_transcript,
)
from turnout.data.importers.zendesk_records import Comment, Ticket, ZendeskExport
from turnout.data.json_files import iter_json_values
from turnout.data.options import ReadOptions
from turnout.data.quoted_threads import extract_new_text
from turnout.data.ratings import parse_rating, parse_survey_rating
from turnout.data.read_report import DUPLICATE, EMPTY_MESSAGE, PRIVATE_NOTE, ReadReport
from turnout.data.record import NamedRecord
from turnout.data.speakers import ROLES_BY_SPEAKER, get_configured_speakers
from turnout.data.tables.headers import normalize_header
from turnout.errors import DataError
from turnout.text.email_text import prepend_subject

_SYSTEM_USER_ID = "-1"
_EMAIL_CHANNELS = ("email", "mail", "")
_GENERATED_SUBJECT = re.compile(r"(?:Chat|Conversation) with ")
_MIN_GOOD_SURVEY_RATING = 4  # on 1-5, as Zendesk converts it
_ONLY_DESCRIPTION = (
    "the ticket's comments are not in the input, so only its description is read. "
    "Add the comments or the ticket events, or use Zendesk's full JSON export."
)
_INFERRED_REQUESTER = (
    "the tickets are not in the input, so the author of each first comment is read as the customer. "
    'Add the tickets or the users, or pass --role "USER_ID=human" for your agents.'
)


def read_export(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    export = ZendeskExport(report)
    for path in expand_directories(paths, *JSON_PATTERNS):
        for location, value in iter_json_values(path, options.encoding):
            export.add_value(path, location, value)
    for ticket_id, fields in export.event_fields.items():
        if ticket_id not in export.tickets and "requester_id" in fields:
            export.tickets[ticket_id] = Ticket.parse(export.locations[ticket_id], fields | {"id": ticket_id})
    if not export.tickets:
        _infer_tickets(export, report)
    _link_comment_pages(export, report)
    for reason, ticket_ids in (
        ("comments of a ticket that is not in the input", export.separate_comments.keys()),
        ("rating of a ticket that is not in the input", export.scores.keys() | export.survey_answers.keys()),
    ):
        for ticket_id in sorted(ticket_ids - export.tickets.keys()):
            report.record_skip(reason, f"ticket {ticket_id}")
    converter = _TicketConverter(export, options, report)
    yield from filter(None, map(converter.convert_ticket, export.tickets.values()))


def _infer_tickets(export: ZendeskExport, report: ReadReport) -> None:
    """Create a ticket for each ticket id in an export that has only events or comments."""
    for ticket_id, comments in export.separate_comments.items():
        roles = {c.author_id: user.role for c in comments if (user := export.users.get(c.author_id))}
        location = export.locations.setdefault(ticket_id, "comments")
        author_ids = (c.author_id for c in comments if roles.get(c.author_id) not in ("agent", "admin"))
        if requester_id := next((id_ for id_ in author_ids if id_ != _SYSTEM_USER_ID), None):
            fields = export.event_fields[ticket_id] | {"id": ticket_id, "requester_id": requester_id}
            export.tickets[ticket_id] = Ticket.parse(location, fields)
            if not roles.get(requester_id):
                report.record_ambiguity(_INFERRED_REQUESTER, location)


def _link_comment_pages(export: ZendeskExport, report: ReadReport) -> None:
    """Find the ticket for comments without a ticket id: by description, file name, or elimination."""
    if not export.unlinked_pages:
        return
    candidate_ids = export.tickets.keys() - export.inline_comments.keys()
    ids_by_description = defaultdict(list)  # a ticket's description is its first comment
    for ticket_id in candidate_ids:
        ids_by_description[normalize_header(export.tickets[ticket_id].description)].append(ticket_id)
    ids_by_description.pop("", None)
    for page in export.unlinked_pages.values():
        described_ids = [ids_by_description.get(normalize_header(page.comments[i].text), []) for i in (0, -1)]
        named_ids = [re.findall(r"\d+", name) for name in (page.path.name, page.path.parent.name)]
        matches = [candidate_ids.intersection(ids) for ids in (*described_ids, *named_ids)]
        match = next((ids for ids in matches if len(ids) == 1), None)
        if match is None and len(candidate_ids) != 1:
            raise DataError(
                f"{page.location}: these comments have no ticket id, and match no single ticket. "
                "Pass the ticket's file too, and put its id in this file's name, as in 41-comments.json."
            )
        if match is None and len(export.unlinked_pages) > 1:
            report.record_ambiguity(
                "these comments have no ticket id, and are assigned to the only ticket without comments. "
                "Put the ticket's id in the file's name to confirm that.",
                page.location,
            )
        [ticket_id] = match or candidate_ids
        export.separate_comments[ticket_id] += page.comments


def _parse_chat(comment: Comment) -> Transcript | None:
    is_chat_channel = "chat" in comment.channel or "messaging" in comment.channel
    return (
        parse_transcript(comment.text, is_chat_channel)
        if is_chat_channel or comment.text[:1] == "("
        else None
    )


class _TicketConverter:
    def __init__(self, export: ZendeskExport, options: ReadOptions, report: ReadReport) -> None:
        self._export, self._options, self._report = export, options, report
        self._configured_speakers = get_configured_speakers(options)
        requester_names = {
            (line.name, ticket.requester_id or ticket.requester.id)
            for ticket in export.tickets.values()
            for comment in export.inline_comments.get(ticket.id)
            or export.separate_comments.get(ticket.id, [])
            if (transcript := _parse_chat(comment))
            for line in transcript.lines
        }
        self._requester_counts = Counter(name for name, _ in requester_names)

    def convert_ticket(self, ticket: Ticket) -> Conversation | None:
        location = f"{self._export.locations[ticket.id]}, ticket {ticket.id}"
        if ticket.status == "deleted":
            self._report.record_skip("deleted ticket", location)
            return None
        comments = self._collect_comments(ticket, location)
        if ticket.id in self._export.oversized_ids and ticket.id not in self._export.separate_comments:
            scope = "comments beyond" if comments else "ticket over"
            self._report.record_skip(f"{scope} Zendesk's size limit (MaximumCommentsSizeExceeded)", location)
            if not comments:
                return None
        requester_id = ticket.requester_id or ticket.requester.id
        if not requester_id:
            raise DataError(f"{location}: there is no 'requester_id', so the customer is unknown.")
        if not comments and ticket.description and ticket.id not in self._export.inline_comments:
            self._report.record_ambiguity(_ONLY_DESCRIPTION, location)
            comments = [
                Comment(None, requester_id, ticket.description.strip(), ticket.created_at, ticket.via)
            ]

        messages = self._build_messages(ticket, requester_id, comments, location)
        mark_handoff(messages)
        team = ticket.group or NamedRecord(id=ticket.group_id)
        with add_error_location(location):
            rating, scale = self._get_rating(ticket)
        return Conversation(ticket.id, messages, team.resolve_route(self._options), rating, scale)

    def _collect_comments(self, ticket: Ticket, location: str) -> list[Comment]:
        comments = self._export.inline_comments.get(ticket.id, [])
        if separate_comments := self._export.separate_comments.get(ticket.id):
            # Pages overlap, and events repeat the comments.
            all_comments = comments + separate_comments
            comments = list(
                {(c.id, c.author_id, c.created_at, c.id or c.text): c for c in all_comments}.values()
            )
            self._report.record_skip(DUPLICATE, location, len(all_comments) - len(comments))
        if all(comment.created_at for comment in comments):
            comments.sort(key=lambda comment: comment.created_at or 0)
        return comments

    def _build_messages(
        self, ticket: Ticket, requester_id: str, comments: Sequence[Comment], location: str
    ) -> list[Message]:
        cc_ids = {*ticket.collaborator_ids, *ticket.email_cc_ids} - {*ticket.follower_ids, ticket.assignee_id}
        subject = "" if _GENERATED_SUBJECT.match(ticket.subject) else ticket.subject
        # The speaker depends only on the author and the channel.
        samples = {(comment.author_id, comment.channel): comment for comment in comments}
        speakers = {key: self._get_speaker(sample, requester_id, cc_ids) for key, sample in samples.items()}
        self._mark_instant_responder(comments, speakers, location)
        messages = []
        for comment in comments:
            if transcript := _parse_chat(comment):
                turns = self._convert_transcript(ticket, requester_id, transcript, location)
            else:
                text = extract_new_text(
                    comment.text, comment.channel in _EMAIL_CHANNELS, location, self._report
                )
                text = prepend_subject(subject, text) if subject else text
                turns = [(speakers[comment.author_id, comment.channel], text)]
            subject = ""
            for speaker, text in turns:
                if text and speaker != "note":
                    role, author = ROLES_BY_SPEAKER[speaker]
                    messages.append(Message(role, text, author=author, timestamp=comment.created_at))
                else:
                    self._report.record_skip(PRIVATE_NOTE if text else EMPTY_MESSAGE, location)
        return messages

    def _mark_instant_responder(
        self, comments: Sequence[Comment], speakers: dict[tuple[str, str], Speaker], location: str
    ) -> None:
        """Mark the first of several staff authors as a bot, if each of its replies takes only seconds."""
        staff_keys = [key for key, speaker in speakers.items() if speaker == "human"]
        if len({author_id for author_id, _ in staff_keys}) < 2:
            return
        author_id = staff_keys[0][0]
        latencies = [
            (reply.created_at - previous.created_at).total_seconds()
            for previous, reply in pairwise(comments)
            if reply.author_id == author_id != previous.author_id and reply.created_at and previous.created_at
        ]
        is_instant = 0 < max(latencies, default=0) <= MAX_BOT_LATENCY_SECONDS
        if is_instant and not self._get_configured_speaker(author_id):
            speakers.update({key: "bot" for key in staff_keys if key[0] == author_id})
            self._report.record_ambiguity(
                f"user {author_id} is read as a bot, because it replies within seconds before an agent does. "
                f"Confirm that with --role {author_id}=bot, or pass --role {author_id}=human.",
                location,
            )

    def _get_configured_speaker(self, author_id: str) -> Speaker | None:
        if not self._configured_speakers:
            return None
        user = self._export.users.get(author_id)
        keys = map(normalize_header, filter(None, [author_id, user.name if user else None]))
        return next(filter(None, map(self._configured_speakers.get, keys)), None)

    def _get_speaker(self, comment: Comment, requester_id: str, cc_ids: set[str]) -> Speaker:
        if speaker := self._get_configured_speaker(comment.author_id):
            return speaker
        user = self._export.users.get(comment.author_id)
        name = (user and user.name) or ""
        if comment.author_id == requester_id:
            return "user"
        if user.role == "end-user" if user and user.role else comment.author_id in cc_ids:
            return "user"
        if comment.channel.replace(" ", "_").startswith("answer_bot") or (name and BOT_NAME.search(name)):
            return "bot"
        is_automatic = comment.author_id == _SYSTEM_USER_ID or comment.channel in ("rule", "system")
        return "automation" if is_automatic else "human"

    def _convert_transcript(
        self, ticket: Ticket, requester_id: str, transcript: Transcript, location: str
    ) -> list[tuple[Speaker, str]]:
        self._report.record_skip("chat event, such as a join or an upload", location, transcript.event_count)
        known_speakers: dict[str, Speaker] = {}
        assignee = self._export.users.get(ticket.assignee_id or "", ticket.assignee)
        if assignee.name and not BOT_NAME.search(assignee.name):
            known_speakers[normalize_header(assignee.name)] = "human"
        for requester in (ticket.requester, self._export.users.get(requester_id)):
            if requester and requester.name:
                known_speakers[normalize_header(requester.name)] = "user"
        speakers = identify_speakers(
            transcript,
            known_speakers | self._configured_speakers,
            self._requester_counts,
            location,
            self._report,
        )
        return [(speakers[line.name], line.text) for line in transcript.lines]

    def _get_rating(self, ticket: Ticket) -> tuple[float | None, Scale]:
        """Surveys have 2, 3 or 5 options, so ratings are good or bad unless `--scale` selects the numbers."""
        answer = self._export.survey_answers.get(ticket.id)
        if (scale := self._options.scale) and scale != GOOD_BAD and self._export.survey_answers:
            return parse_survey_rating(answer and answer.rating, scale), scale
        if answer and answer.rating_category:
            return float(answer.rating_category == "good"), GOOD_BAD
        if answer and (rating := parse_rating(answer.rating, None)):
            return float(rating >= _MIN_GOOD_SURVEY_RATING), GOOD_BAD
        score = self._export.scores.get(ticket.id, ticket.satisfaction_rating.score)
        return parse_rating(re.split("_?with", score)[0], GOOD_BAD), GOOD_BAD
