"""Loading of CSV and TSV files."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from turnout.data.files import read_lines
from turnout.data.options import ReadOptions
from turnout.data.tables.headers import score_header
from turnout.data.tables.raw_table import MAX_HEADER_SEARCH_ROWS, NumberedRow, RawTable, build_table
from turnout.errors import DataError


def read_delimited(path: Path, options: ReadOptions) -> RawTable:
    lines = read_lines(path, options.encoding)
    csv.field_size_limit(2**31 - 1)  # the message length is checked later, with the line number

    def score_delimiter(delimiter: str) -> int:
        # Parse each line separately, so that an unbalanced quote in a title cannot hide the header.
        rows: Iterator[list[str]] = (
            next(_create_reader([line], delimiter), [])
            for line in islice(filter(str.strip, lines), MAX_HEADER_SEARCH_ROWS)
        )
        return max(score_header(row, options) for row in rows)

    delimiter = max("\t,;|" if ".tsv" in path.name.lower() else ",;\t|", key=score_delimiter)
    return replace(
        build_table(f"{path}, line", _parse_rows(path, lines, delimiter), options), is_delimited=True
    )


def _create_reader(lines: Iterable[str], delimiter: str, **dialect: Any) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, **dialect)


def _parse_rows(path: Path, lines: list[str], delimiter: str) -> Iterable[NumberedRow]:
    rows, start = [], 0
    reader = _create_reader(lines, delimiter, strict=True)
    try:
        for cells in reader:
            rows.append((start + 1, cells))
            start = reader.line_num
    except csv.Error:
        return _iter_misquoted_rows(path, lines, delimiter)
    return rows


def _iter_misquoted_rows(path: Path, lines: list[str], delimiter: str) -> Iterator[NumberedRow]:
    """Parse a hand-edited file: accept stray quotes within a line, and reject an unclosed one."""
    reader, start = _create_reader(lines, delimiter), 0
    space_after_quote = re.compile(f'"[ \xa0]+(?=[{delimiter}\n]|$)')
    for cells in reader:
        raw = "".join(lines[start : reader.line_num])
        if '"' in raw:
            try:
                next(_create_reader([space_after_quote.sub('"', raw)], delimiter, strict=True))
            except csv.Error:
                # An unclosed quote would merge the following rows into this cell.
                if reader.line_num > start + 1 or raw.count('"') % 2:
                    raise DataError(
                        f"{path}, line {start + 1}: a quote opens here and is not closed at the end of its "
                        'cell. Put the whole cell in quotes, and write each quote inside it as "".'
                    ) from None
                cells = next(_create_reader([raw], delimiter, quoting=csv.QUOTE_NONE))
        yield start + 1, cells
        start = reader.line_num
