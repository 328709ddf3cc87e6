"""Grouping and ordering of table rows into conversations."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from turnout.config.data import Column
from turnout.conversation import Message
from turnout.data.cells import MISSING_VALUES
from turnout.data.read_report import DUPLICATE
from turnout.data.tables.columns import Columns, is_rounded_id
from turnout.data.tables.headers import format_headers

RowsByConversation = dict[str, list[int]]  # conversation id -> ordered row indexes


def group_rows(columns: Columns, messages: Sequence[Message]) -> RowsByConversation:
    is_reply_chain = "parent_id" in columns and "conversation_id" not in columns
    groups = _group_by_parent(columns, messages) if is_reply_chain else _group_by_id(columns, messages)
    timestamps = [message.timestamp for message in messages]
    groups = {name: _sort_rows(rows, timestamps) for name, rows in groups.items()}
    if "position" not in columns:
        return groups
    positions = [
        int(text) if text.isdecimal() and len(text) < 20 else None for text in columns.get_texts("position")
    ]
    return {name: _sort_rows(rows, positions) for name, rows in groups.items()}


def _has_speakers(columns: Columns) -> bool:
    return any(field in columns for field in ("role", "inbound", "reply"))


def _group_by_id(columns: Columns, messages: Sequence[Message]) -> RowsByConversation:
    groups = defaultdict(list)
    for row, conversation_id in enumerate(_read_conversation_ids(columns)):
        groups[conversation_id].append(row)
    header_hint = f"found the columns {format_headers(columns.table.header)}"
    if not _has_speakers(columns) and "role" not in columns.options.columns and len(groups) < len(messages):
        raise columns.build_error(
            next(rows[1] for rows in groups.values() if len(rows) > 1),
            f"this id is on several rows, but there is no role column; {header_hint}. "
            "Name it with --column role=HEADER, or add --column conversation_id=- if rows are independent.",
        )
    roles = [message.role for message in messages]
    if len(groups) == len(messages) and "assistant" in roles and "user" in roles:
        raise columns.build_error(
            roles.index("assistant"),
            f"this is a reply, but no two rows share a conversation id; {header_hint}. Name the column with "
            "--column conversation_id=HEADER, or a reply chain with message_id=HEADER, parent_id=HEADER.",
        )
    return groups


def _group_by_parent(columns: Columns, messages: Sequence[Message]) -> RowsByConversation:
    """Follow each reply chain from its root. A second customer who replies starts a new conversation."""
    message_ids, parent_ids = _read_ids(columns, "message_id"), _read_ids(columns, "parent_id")
    rows_by_id = _index_messages(columns, message_ids, messages)
    children, roots = defaultdict(list), []
    for row in rows_by_id.values():
        if parent_ids[row] in rows_by_id:
            children[rows_by_id[parent_ids[row]]].append(row)
        else:
            roots.append(row)
            if parent_ids[row].lower() not in MISSING_VALUES and parent_ids[row] not in ("0", "None"):
                columns.report.record_skip("link to a message outside the file", columns.get_location(row))

    author_ids = columns.get_texts("author_id")
    groups: RowsByConversation = defaultdict(list)
    customers: dict[str, str] = {}
    stack = [(row, message_ids[row]) for row in reversed(roots)]
    while stack:
        row, conversation_id = stack.pop()
        author_id = author_ids[row].casefold()
        if messages[row].role == "user" and customers.setdefault(conversation_id, author_id) != author_id:
            conversation_id = message_ids[row]
            customers[conversation_id] = author_id
        groups[conversation_id].append(row)
        stack += [(child, conversation_id) for child in reversed(children.pop(row, []))]
    if children:  # not reachable from any root
        raise columns.build_error(
            min(children),
            f"column {columns.get_header('parent_id')!r} forms a cycle. Clear one of its links.",
        )
    return groups


def _index_messages(columns: Columns, ids: Sequence[str], messages: Sequence[Message]) -> dict[str, int]:
    rows_by_id: dict[str, int] = {}
    for row, message_id in enumerate(ids):
        first_row = rows_by_id.setdefault(message_id, row)
        if not message_id or (first_row != row and messages[first_row].content != messages[row].content):
            raise columns.build_error(
                row,
                f"the message id {message_id!r} is blank or belongs to another message. Name a column of "
                "unique ids with --column message_id=HEADER, or ignore the links with --column parent_id=-.",
            )
        if first_row != row:
            columns.report.record_skip(DUPLICATE, columns.get_location(row))
    return rows_by_id


def _read_ids(columns: Columns, field: Column) -> list[str]:
    ids = columns.get_texts(field)
    if rounded_id := next(filter(is_rounded_id, ids), None):
        raise columns.build_error(
            ids.index(rounded_id),
            f"a spreadsheet has rounded the id {rounded_id!r}, so conversations cannot be told apart. "
            "Export the table again, with the ids as text.",
        )
    return ids


def _read_conversation_ids(columns: Columns) -> list[str]:
    if "conversation_id" not in columns:
        return [str(number) for number in range(1, len(columns.table.rows) + 1)]
    ids = _read_ids(columns, "conversation_id")
    if all(ids):
        return ids
    present_ids = list(filter(None, ids))
    if not ids[0] or len(set(present_ids)) < len(present_ids) or not _has_speakers(columns):
        raise columns.build_error(
            ids.index(""),
            f"column {columns.get_header('conversation_id')!r} is blank. Fill it in, or delete the row "
            "if it is not a message.",
        )
    # Each id is written once, as with merged cells.
    for row in range(1, len(ids)):
        ids[row] = ids[row] or ids[row - 1]
    return ids


def _sort_rows(rows: list[int], keys: Sequence[Any]) -> list[int]:
    present_keys = [keys[row] for row in rows if keys[row] is not None]
    if present_keys == sorted(present_keys):
        return rows
    # A row without a key inherits the key of the previous row.
    filled_keys = [
        *accumulate((keys[row] for row in rows), lambda a, b: a if b is None else b, initial=present_keys[0])
    ][1:]
    # In a newest-first export, rows with equal keys are reversed too.
    is_newest_first = filled_keys[0] > filled_keys[-1] and filled_keys == sorted(filled_keys, reverse=True)
    return sorted(
        rows[::-1] if is_newest_first else rows, key=dict(zip(rows, filled_keys, strict=True)).__getitem__
    )
