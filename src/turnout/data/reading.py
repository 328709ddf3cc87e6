"""Reading conversations from any supported file format."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from turnout.conversation import Conversation
from turnout.data.files import add_error_location, get_format_suffix
from turnout.data.json_files import iter_items, iter_json_values
from turnout.data.jsonl import iter_numbered_lines, parse_conversation, parse_line
from turnout.data.options import DEFAULTS, ReadOptions
from turnout.data.rasa_nlu import YAML_SUFFIXES, read_nlu_file
from turnout.data.ratings import check_one_scale
from turnout.data.read_report import ReadReport
from turnout.data.tables.conversations import read_table
from turnout.data.tables.loading import TABLE_SUFFIXES, load_table
from turnout.errors import DataError

__all__ = [
    "ReadOptions",
    "is_json_lines",
    "iter_numbered_lines",
    "parse_line",
    "read_all",
    "read_conversations",
]


def is_json_lines(path: Path) -> bool:
    """Whether the file can be read with `iter_numbered_lines` and `parse_line`."""
    return get_format_suffix(path) not in {".json", *TABLE_SUFFIXES, *YAML_SUFFIXES}


def read_conversations(
    path: Path, options: ReadOptions = DEFAULTS, report: ReadReport | None = None
) -> Iterator[Conversation]:
    """Yield the file's conversations in order. JSON Lines are streamed; other formats are loaded whole.

    Skipped rows and ambiguities are recorded in `report`, or logged as warnings if it is None.
    """
    suffix = get_format_suffix(path)
    if is_json_lines(path):
        for line_number, line in iter_numbered_lines(path, options):
            yield parse_line(path, line_number, line, options)
    elif suffix == ".json":
        yield from _read_json(path, options)
    else:
        file_report = report or ReadReport()
        if suffix in YAML_SUFFIXES:
            conversations = list(read_nlu_file(path, options, file_report))
        else:
            conversations = read_table(load_table(path, options), options, file_report)
        if report is None:
            file_report.log_warnings()
        yield from conversations


def read_all(
    paths: Sequence[Path], options: ReadOptions = DEFAULTS, report: ReadReport | None = None
) -> list[Conversation]:
    """Read several files, whose ratings must be on one scale."""
    files = {str(path): list(read_conversations(path, options, report)) for path in paths}
    check_one_scale(files)
    return [conversation for file in files.values() for conversation in file]


def _read_json(path: Path, options: ReadOptions) -> Iterator[Conversation]:
    records = [
        item
        for value in iter_json_values(path, options.encoding)
        for item in iter_items(*value, "conversations")
    ]
    if not records:
        raise DataError(f"{path}: the list of conversations is empty. Export it again.")
    for number, (location, record) in enumerate(records, 1):
        with add_error_location(location):
            conversation = parse_conversation(record, str(number), options)
        yield conversation
