"""A table as a header and rows of strings. Cells are not converted, so an id such as 007 is kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from turnout.data.options import ReadOptions
from turnout.data.tables.headers import format_headers, score_header
from turnout.errors import DataError

NumberedRow = tuple[int, list[str]]
MAX_HEADER_SEARCH_ROWS = 50  # not counting empty rows


@dataclass
class RawTable:
    source: str  # the prefix of a row number in messages, such as "log.csv, line"
    header_number: int
    header: list[str]
    rows: list[NumberedRow]
    title: list[NumberedRow]  # the rows above the header
    is_delimited: bool = False  # if true, a cell beyond the last header indicates an unquoted delimiter


def build_table(source: str, rows: Iterable[tuple[int, Sequence[object]]], options: ReadOptions) -> RawTable:
    texts = ((number, _normalize_cells(row)) for number, row in rows)
    non_empty_rows = [(number, cells) for number, cells in texts if any(cells)]
    scores = [score_header(cells, options) for _, cells in non_empty_rows[:MAX_HEADER_SEARCH_ROWS]]
    if not any(scores):
        number, widest = max(non_empty_rows[:5], key=lambda row: sum(map(bool, row[1])), default=(1, []))
        raise DataError(
            f"{source} {number}: expected a header with a column named "
            f"{options.columns.get('content', 'content, text or message')}; found "
            f"{format_headers(widest) or 'nothing'}. Add a header, "
            "or name the column with --column content=HEADER."
        )
    # Rows above the header are skipped, so a data cell such as "question" must not match as a header.
    index = scores.index(max(scores))
    number, header = non_empty_rows[index]
    rows_above = [
        row for row in non_empty_rows[:index] if sum(map(bool, row[1])) >= max(2, sum(map(bool, header)))
    ]
    if rows_above and scores[index] == 1:
        raise DataError(
            f"{source} {rows_above[0][0]}: found {format_headers(rows_above[0][1])} and no content column. "
            "Name it with --column content=HEADER."
        )
    # Concatenated files repeat the header.
    body = [row for row in non_empty_rows[index + 1 :] if row[1] != header]
    if not body:
        raise DataError(f"{source} {number}: there are no rows below the header. Export the table again.")
    return RawTable(source, number, header, body, non_empty_rows[:index])


def _normalize_cells(row: Sequence[Any]) -> list[str]:
    try:
        cells = list(map(str.strip, row))
    except TypeError:  # a workbook or Parquet file has other types
        cells = ["" if cell is None else str(cell).strip() for cell in row]
    joined = "".join(cells)
    if "\r" in joined or "\0" in joined or "\ufeff" in joined:
        return [cell.replace("\r\n", "\n").replace("\0", "").strip().lstrip("\ufeff") for cell in cells]
    return cells
