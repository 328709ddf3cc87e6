"""Writing of imported conversations, and the summary of an import."""

import gzip
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from turnout.conversation import MAX_MESSAGE_CHARS, Conversation
from turnout.data.output_file import write_atomically
from turnout.data.read_report import ONLY_USER_MESSAGES, ReadReport
from turnout.data.routes import get_all_routes
from turnout.data.writing import write_conversations
from turnout.errors import DataError

TRUNCATION = f"middle of a message over {MAX_MESSAGE_CHARS:,} characters"


@dataclass
class _OutputCounts:
    read_conversations: int = 0
    conversations: int = 0
    messages: int = 0
    user_messages: int = 0
    with_route: int = 0
    with_rating: int = 0
    with_handoff: int = 0


def truncate_text(text: str) -> str:
    """Keep the start and end of an oversized message, so that it does not fail the whole import."""
    if len(text) <= MAX_MESSAGE_CHARS:
        return text
    return text[: MAX_MESSAGE_CHARS // 2] + text[-MAX_MESSAGE_CHARS // 2 :]


def truncate_messages(conversation: Conversation, report: ReadReport) -> Conversation:
    for message in conversation.messages:
        if len(message.content) > MAX_MESSAGE_CHARS:
            report.record_skip(TRUNCATION, f"conversation {conversation.id}")
            message.content = truncate_text(message.content)
    return conversation


def save_conversations(
    conversations: Iterable[Conversation], output_path: Path | None, report: ReadReport | None = None
) -> str:
    """Write atomically to `output_path`, or to stdout if it is None. Return a summary.

    `report` is the one that the reader fills while `conversations` is consumed.
    """
    counts, is_import, report = _OutputCounts(), report is not None, report or ReadReport()
    valid_conversations = _filter_and_count(conversations, counts, report)
    if output_path is None:
        write_conversations(valid_conversations, sys.stdout)
    else:
        is_gzip = output_path.suffix.lower() == ".gz"
        with (
            write_atomically(output_path) as temporary_path,
            gzip.open(temporary_path, "wt") if is_gzip else temporary_path.open("w") as file,
        ):
            write_conversations(valid_conversations, file)
    lines = list(report.format_skips())
    if is_import:
        if counts.conversations < counts.user_messages == counts.messages:
            report.record_ambiguity(ONLY_USER_MESSAGES, "all conversations")
        lines = [f"Read {counts.read_conversations:,} conversations.", *(lines or ["Skipped nothing."])]
        lines += [f"Warning: {line}" for line in report.format_ambiguities()]
    lines.append(
        f"Wrote {counts.conversations:,} conversations: {counts.with_route:,} with a route, "
        f"{counts.with_rating:,} with a rating, {counts.with_handoff:,} with a handoff. "
        f"They have {counts.messages:,} messages, {counts.user_messages:,} from users."
    )
    return "\n".join(lines)


def _filter_and_count(
    conversations: Iterable[Conversation], counts: _OutputCounts, report: ReadReport
) -> Iterator[Conversation]:
    for conversation in conversations:
        counts.read_conversations += 1
        messages = conversation.messages
        user_message_count = [message.role for message in messages].count("user")
        if not user_message_count:
            report.record_skip("conversation without a user message", f"conversation {conversation.id}")
            continue
        counts.conversations += 1
        counts.messages += len(messages)
        counts.user_messages += user_message_count
        counts.with_route += bool(get_all_routes(conversation))
        counts.with_rating += bool(conversation.ratings())
        counts.with_handoff += any(message.handoff for message in messages)
        yield truncate_messages(conversation, report)
    if not counts.conversations:
        summary = "Found no conversation with a user message. Check that this is the right export and source."
        raise DataError("\n".join([summary, *report.format_skips(), *report.format_ambiguities()]))
