"""Assembly of conversations from a table."""

import html
import re
from collections.abc import Sequence

from turnout.config.data import Column, Speaker
from turnout.conversation import MAX_MESSAGE_CHARS, Conversation, Message, check_length
from turnout.data.cells import MISSING_VALUES, parse_flag, parse_label
from turnout.data.files import add_error_location
from turnout.data.html_text import convert_html_to_text
from turnout.data.options import ReadOptions
from turnout.data.quoted_threads import extract_new_text
from turnout.data.read_report import PRIVATE_NOTE, ReadReport
from turnout.data.speakers import ROLES_BY_SPEAKER
from turnout.data.tables.columns import Columns
from turnout.data.tables.grouping import group_rows
from turnout.data.tables.headers import is_text_header, normalize_header
from turnout.data.tables.labels import assign_ratings, assign_routes
from turnout.data.tables.raw_table import RawTable
from turnout.data.tables.speakers import read_reply_speakers, read_speakers
from turnout.text.email_text import prepend_subject

_TWEET_ENTITY = re.compile("&(?:amp|lt|gt);")
_HTML_START = re.compile(r"<(?:p|div|html|!doctype)\b", re.IGNORECASE)


def read_table(table: RawTable, options: ReadOptions, report: ReadReport) -> list[Conversation]:
    columns = Columns(table, options, report)
    speakers = read_speakers(columns)
    columns.log_mapping()
    messages = _build_messages(columns, speakers)
    groups = group_rows(columns, messages)
    if "subject" in columns:
        subjects = columns.get_texts("subject")
        for rows in groups.values():
            _add_subject(rows, subjects, messages)
    _check_lengths(columns, messages)
    replies = _build_replies(columns, messages) if "reply" in columns else {}

    conversations = {}
    for name, rows in groups.items():
        conversation = conversations[name] = Conversation(name, [])
        for row in rows:
            if speakers[row] == "note":
                report.record_skip(f"{PRIVATE_NOTE} or event", columns.get_location(row))
                continue
            if messages[row].content or row not in replies:
                conversation.messages.append(messages[row])
            if row in replies:
                conversation.messages.append(replies[row])
    assign_routes(columns, messages, groups, conversations)
    assign_ratings(columns, messages, groups, conversations)
    return list(conversations.values())


def _read_message_texts(columns: Columns, field: Column) -> list[str]:
    texts = columns.get_texts(field)
    if field == "content" and "html" in columns:
        texts = [convert_html_to_text(text) for text in texts]
    elif field == "content" and "html" not in columns.options.columns:
        _report_html(columns, texts)
    if normalize_header(columns.get_header("message_id")) == "tweetid":  # Twitter escapes &, < and >
        texts = [_TWEET_ENTITY.sub(lambda match: html.unescape(match[0]), text) for text in texts]
    is_email = "subject" in columns or "html" in columns
    for row, text in enumerate(texts):
        if "\n" in text:
            texts[row] = extract_new_text(text, is_email, columns.get_location(row), columns.report)
    return texts


def _report_html(columns: Columns, texts: Sequence[str]) -> None:
    rows = (row for row, text in enumerate(texts) if text.endswith(">") and _HTML_START.match(text))
    if (row := next(rows, None)) is not None:
        columns.report.record_ambiguity(
            "the text looks like HTML, and is kept as it is. Convert it with "
            f'--column "html={columns.get_header("content")}", or confirm plain text with --column html=-.',
            columns.get_location(row),
        )


def _build_messages(columns: Columns, speakers: Sequence[Speaker]) -> list[Message]:
    intents = columns.parse_values("intent", parse_label)
    handoffs = columns.parse_values("handoff", lambda text: parse_flag(text, "handoff"))
    teams = columns.parse_values("author_team", columns.options.resolve_route)
    timestamps, texts = columns.parse_timestamps(), _read_message_texts(columns, "content")
    if not any(texts) and not any(columns.get_texts("subject")):
        header = columns.get_header("content")
        raise columns.build_error(
            0, f"column {header!r} is empty throughout. Name another with --column content=HEADER."
        )
    messages = []
    for row, text in enumerate(texts):
        role, author = ROLES_BY_SPEAKER[speakers[row]]
        messages.append(
            Message(role, text, None, intents[row], None, handoffs[row], author, teams[row], timestamps[row])
        )
    return messages


def _build_replies(columns: Columns, questions: Sequence[Message]) -> dict[int, Message]:
    """Return the message in each non-blank `reply` cell, by row."""
    for header in filter(is_text_header, columns.get_unused_headers()):
        columns.report.record_skip(
            f"text in the unused column {header!r}; --column content=HEADER or reply=HEADER selects it",
            columns.header_location,
            sum(map(bool, columns.get_texts_by_header(header))),
        )
    texts = _read_message_texts(columns, "reply")
    replies = [
        Message("assistant", text, author=ROLES_BY_SPEAKER[speaker][1], timestamp=question.timestamp)
        for text, speaker, question in zip(texts, read_reply_speakers(columns), questions, strict=True)
    ]
    _check_lengths(columns, replies)
    return {row: reply for row, reply in enumerate(replies) if reply.content.lower() not in MISSING_VALUES}


def _add_subject(rows: Sequence[int], subjects: Sequence[str], messages: Sequence[Message]) -> None:
    """Prepend the conversation's first subject to its first user message."""
    subject = next((subjects[row] for row in rows if subjects[row].lower() not in MISSING_VALUES), "")
    if message := next((messages[row] for row in rows if messages[row].role == "user"), None):
        message.content = prepend_subject(subject, message.content)


def _check_lengths(columns: Columns, messages: Sequence[Message]) -> None:
    for row, message in enumerate(messages):
        if len(message.content) > MAX_MESSAGE_CHARS and message.role in ("user", "assistant"):
            with add_error_location(columns.get_location(row)):
                check_length(message.content)
