"""Turnout's JSON Lines format: one conversation per line.

`iter_numbered_lines` and `parse_line` are separate so that worker processes can do the parsing.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from turnout.config.data import Scale
from turnout.conversation import Author, Conversation, Message, check_length
from turnout.data.cells import parse_flag, parse_label
from turnout.data.dates import parse_timestamp
from turnout.data.files import iter_lines
from turnout.data.options import DEFAULTS, ReadOptions
from turnout.data.ratings import parse_rating
from turnout.errors import DataError, InputError
from turnout.openai_format import extract_openai_text, parse_openai_role

_EXAMPLE = '{"id": "c1", "messages": [{"role": "user", "content": "Hi"}]}'
_AUTHORS = get_args(Author)


def iter_numbered_lines(path: Path, options: ReadOptions = DEFAULTS) -> Iterator[tuple[int, str]]:
    """Yield `(line_number, line)` for each non-blank line, in constant memory."""
    is_empty = True
    for line_number, line in iter_lines(path, options.encoding):
        if not line.isspace():
            is_empty = False
            yield line_number, line
    if is_empty:
        raise DataError(f"{path}: the file is empty. Expected one conversation per line, such as {_EXAMPLE}")


def parse_line(path: Path, line_number: int, line: str, options: ReadOptions = DEFAULTS) -> Conversation:
    """Parse one conversation. Its id defaults to `line_number`."""
    try:
        return parse_conversation(json.loads(line), str(line_number), options)
    except InputError as error:
        raise DataError(f"{path}, line {line_number}: {error}") from None
    except (ValueError, RecursionError) as error:
        detail = f" ({error.msg}: column {error.pos + 1})" if isinstance(error, json.JSONDecodeError) else ""
        raise DataError(
            f"{path}, line {line_number}: not valid JSON{detail}. Put each conversation on one line, such as "
            f"{_EXAMPLE}, or name a table .csv, .tsv, .xlsx or .parquet."
        ) from None


def parse_conversation(record: Any, default_id: str, options: ReadOptions) -> Conversation:
    if not isinstance(record, dict) or not isinstance(record.get("messages"), list):
        raise InputError(
            f"Expected a conversation with a list of 'messages', such as {_EXAMPLE}; found {record!r:.60}. "
            "Convert another system's export with `turnout import`."
        )
    scale = _parse_scale(record.get("scale")) or options.scale
    messages = []
    for index, fields in enumerate(record["messages"]):
        try:
            messages.append(_parse_message(fields, scale, options))
        except InputError as error:
            raise InputError(f"messages[{index}]: {error}") from None
    conversation_id = record.get("id", record.get("conversation_id"))
    if isinstance(conversation_id, list | dict):
        raise InputError(f"'id' must be text or a number; found {conversation_id!r:.60}.")
    return Conversation(
        default_id if conversation_id is None else str(conversation_id).strip(),
        messages,
        options.resolve_route(record.get("route")),
        parse_rating(record.get("satisfaction"), scale),
        scale,
    )


def _parse_scale(bounds: Any) -> Scale | None:
    if bounds is None:
        return None
    if isinstance(bounds, list) and len(bounds) == 2:
        low, high = (parse_rating(bound, None) for bound in bounds)
        if low is not None and high is not None and low < high:
            return low, high
    raise InputError(f"'scale' must be the lowest and highest rating, such as [1, 5]; found {bounds!r:.60}.")


def _parse_message(fields: Any, scale: Scale | None, options: ReadOptions) -> Message:
    if not isinstance(fields, dict):
        raise InputError(f"Expected a message with 'role' and 'content'; found {fields!r:.60}.")
    get = fields.get
    role = get("role")
    message = Message(
        parse_openai_role(role.strip().lower() if isinstance(role, str) else role),
        extract_openai_text(get("content")),
    )
    if "content" not in fields and (message.role == "user" or "text" in fields):
        raise InputError(f"The message has no 'content'; found the keys {', '.join(fields):.80}. Add it.")
    if message.role in ("user", "assistant"):
        check_length(message.content)
    if len(fields) == 2:
        return message
    if "route" in fields:
        message.route = options.resolve_route(get("route"))
    if "intent" in fields:
        message.intent = parse_label(get("intent"))
    if "satisfaction" in fields:
        message.satisfaction = parse_rating(get("satisfaction"), scale)
    if "handoff" in fields:
        message.handoff = parse_flag(get("handoff"), "handoff")
    if "timestamp" in fields:
        message.timestamp = parse_timestamp(get("timestamp"), options.date_order)
    if "team" in fields:
        message.team = options.resolve_route(get("team"))
    if message.role == "assistant" and (author := get("author")):
        if (author_name := str(author).strip().lower()) not in _AUTHORS:
            raise InputError(f"Unknown author {author!r:.60}. Use one of: {', '.join(_AUTHORS)}.")
        message.author = _AUTHORS[_AUTHORS.index(author_name)]
    return message
