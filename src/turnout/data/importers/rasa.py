"""Rasa's files: trackers, broker events, the SQL tracker store's events table, and NLU training data."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from turnout.config.data import Column
from turnout.conversation import Conversation
from turnout.data.files import get_format_suffix
from turnout.data.importers.rasa_events import Event, convert_events
from turnout.data.importers.sources import JSON_PATTERNS, expand_directories, iter_records
from turnout.data.importers.table import TABLE_PATTERNS
from turnout.data.options import ReadOptions
from turnout.data.rasa_nlu import YAML_SUFFIXES, build_example, is_nlu_file, read_nlu_file
from turnout.data.read_report import ReadReport
from turnout.data.record import Record, decode_embedded_json
from turnout.data.tables.columns import Columns
from turnout.data.tables.loading import TABLE_SUFFIXES, load_table
from turnout.errors import DataError

_DATABASE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
_TABLE_COLUMNS: dict[Column, str] = {"content": "data", "conversation_id": "sender_id"}


class _SenderEvent(Event):
    """a Rasa event with `sender_id`."""

    sender_id: str
    row_id: int = 0  # orders events with equal timestamps


class _Tracker(Record):
    """a Rasa tracker with `sender_id` and `events`."""

    sender_id: str
    events: list[Event]


class _Example(Record):
    """a Rasa NLU example with `text` and `intent`."""

    text: str
    intent: str


def read_export(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    events_by_sender: dict[str, list[_SenderEvent]] = defaultdict(list)
    for path in expand_directories(paths, *JSON_PATTERNS, *TABLE_PATTERNS, "*.yml", "*.yaml", "*.db"):
        if path.suffix.lower() in YAML_SUFFIXES:
            if [path] == list(paths) or not path.is_file() or is_nlu_file(path):
                yield from read_nlu_file(path, options, report)
            else:
                report.record_skip("YAML file without 'nlu', such as stories or a domain", str(path))
            continue
        for number, (location, record) in enumerate(_iter_file_records(path, options, report), 1):
            fields = record if isinstance(record, dict) else {}
            if "event" in fields or ("data" in fields and "sender_id" in fields):
                event = _parse_sender_event(location, fields)
                events_by_sender[event.sender_id].append(event)
            elif "intent" in fields:
                example = _Example.parse(location, record)
                yield build_example(f"{path.stem}-{number}", example.text, example.intent, options)
            else:
                tracker = _Tracker.parse(location, record)
                yield from convert_events(tracker.sender_id, tracker.events, options, report)
    for sender_id, events in events_by_sender.items():
        # Neither a broker's partitions nor a table export preserve the order.
        events.sort(key=lambda event: event.row_id)
        if all(event.timestamp for event in events):
            events.sort(key=lambda event: event.timestamp or 0)
        yield from convert_events(sender_id, events, options, report)


def _parse_sender_event(location: str, fields: dict[str, Any]) -> _SenderEvent:
    """Parse a broker event, or a row of the events table, whose `data` column contains the event."""
    if "event" not in fields:
        data = decode_embedded_json(fields["data"])
        if not isinstance(data, dict):
            raise DataError(
                f"{location}: column 'data' must contain an event as JSON; found {data!r:.60}. "
                "Export the table again, without truncating that column."
            )
        row_id = str(fields.get("id"))
        data.setdefault("event", fields.get("type_name"))
        data.setdefault("timestamp", fields.get("timestamp"))
        data["sender_id"] = fields["sender_id"] or None
        data["row_id"] = int(row_id) if row_id.isdecimal() and len(row_id) < 20 else 0
        fields = data
    return _SenderEvent.parse(location, fields)


def _iter_file_records(path: Path, options: ReadOptions, report: ReadReport) -> Iterator[tuple[str, Any]]:
    if path.suffix.lower() == ".md":
        raise DataError(f"{path}: Rasa 1's Markdown is not read. Convert it with `rasa data convert nlu`.")
    if path.suffix.lower() in _DATABASE_SUFFIXES:
        return _iter_database_rows(path)
    if get_format_suffix(path) in TABLE_SUFFIXES - {".txt"}:
        return _iter_table_rows(path, options, report)
    return iter_records([path], options, "trackers", "conversations", "rasa_nlu_data", "common_examples")


def _iter_table_rows(path: Path, options: ReadOptions, report: ReadReport) -> Iterator[tuple[str, Any]]:
    options = replace(options, columns={**_TABLE_COLUMNS, **options.columns})
    columns = Columns(load_table(path, options), options, report)
    rows = zip(
        columns.get_texts("content"),
        columns.get_texts("conversation_id"),
        *map(columns.get_texts_by_header, ("id", "type_name", "timestamp")),
        strict=True,
    )
    for row, (data, sender_id, row_id, type_name, time) in enumerate(rows):
        fields = {
            "data": data,
            "sender_id": sender_id,
            "id": row_id,
            "type_name": type_name,
            "timestamp": time,
        }
        yield columns.get_location(row), fields


def _iter_database_rows(path: Path) -> Iterator[tuple[str, Any]]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            for row in connection.execute("SELECT id, sender_id, type_name, timestamp, data FROM events"):
                yield f"{path}, event {row['id']}", dict(row)
    except sqlite3.Error as error:
        raise DataError(f"{path}: expected the SQLite database of Rasa's tracker store ({error}).") from None
