"""Loading of spreadsheet workbooks."""

import io
import logging
import re
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from turnout.data.files import check_compression_ratio, read_bytes
from turnout.data.options import ReadOptions
from turnout.data.tables.headers import format_headers
from turnout.data.tables.raw_table import RawTable, build_table
from turnout.errors import DataError, require_extra

# fastexcel allocates the whole range up to the last filled cell, and aborts the process if that fails.
_MAX_EMPTY_CELLS, _MAX_EMPTY_CELLS_PER_FILLED_CELL = 4_000_000, 20
# A self-closing cell has only a style, and does not extend the range.
_FILLED_CELL = re.compile(rb"""c\s[^<>]*?r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*+(?<!/)>""")


def read_workbook(path: Path, options: ReadOptions) -> RawTable:
    require_extra("analyse", "fastexcel", "polars")
    import fastexcel

    # fastexcel logs a warning for each empty column.
    logging.getLogger("fastexcel").setLevel(logging.ERROR)
    data = read_bytes(path)
    try:
        _check_size(path, data)
        workbook = fastexcel.read_excel(data)
        if options.sheet and options.sheet not in workbook.sheet_names:
            raise DataError(
                f"{path}: no sheet is named {options.sheet!r}; found {format_headers(workbook.sheet_names)}."
            )
        rows_by_sheet = {}
        for name in [options.sheet] if options.sheet else workbook.sheet_names:
            sheet = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if options.sheet or sheet.visible == "visible":
                rows_by_sheet[name] = _get_numbered_rows(sheet)
    except (fastexcel.FastExcelError, zipfile.BadZipFile, zlib.error):
        raise DataError(
            f"{path}: not a workbook, or corrupt or password-protected. Save it again as .xlsx."
        ) from None

    def build_sheet_table(name: str) -> RawTable:
        return build_table(f"{path}, sheet {name!r}, row", rows_by_sheet.get(name, []), options)

    tables = {}
    for name in rows_by_sheet:
        with suppress(DataError):  # a cover sheet or a summary
            tables[name] = build_sheet_table(name)
    if len(tables) > 1:
        raise DataError(
            f"{path}: the sheets {format_headers([*tables])} all contain messages. Choose one with --sheet."
        )
    if tables:
        return tables.popitem()[1]
    # No sheet has a valid header, so raise the error for the largest one.
    return build_sheet_table(max(rows_by_sheet, key=lambda name: len(rows_by_sheet[name]), default=""))


def _get_numbered_rows(sheet: Any) -> list[tuple[int, tuple[Any, ...]]]:
    """Drop empty rows before they become Python objects."""
    import polars

    frame = sheet.to_polars()
    if not frame.width:
        return []
    is_filled = frame.select(polars.any_horizontal(polars.all().is_not_null())).to_series()
    return list(zip((is_filled.arg_true() + 1).to_list(), frame.filter(is_filled).rows(), strict=True))


def _check_size(path: Path, data: bytes) -> None:
    if not data.startswith(b"PK"):  # the .xls format, which has at most 65,536 rows
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_compression_ratio(path, len(data), sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if "worksheets/" in name.lower():
                with archive.open(name) as file:
                    _check_used_range(f"{path}, {Path(name).stem}", file)


def _check_used_range(location: str, sheet_xml: IO[bytes]) -> None:
    column_names, row_count, filled_count, remainder = {b"A"}, 0, 0, b""
    for block in iter(partial(sheet_xml.read, 2**20), b""):
        xml, tag_end, remainder = (remainder + block).rpartition(b">")
        if cells := _FILLED_CELL.findall(xml + tag_end):
            column_names.update([column for column, _ in cells])
            row_count = max(row_count, *map(int, {row for _, row in cells}))
            filled_count += len(cells)
    last_column = max((name.decode().upper() for name in column_names), key=lambda name: (len(name), name))
    column_count = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(last_column[::-1]))
    max_empty_count = max(_MAX_EMPTY_CELLS, _MAX_EMPTY_CELLS_PER_FILLED_CELL * filled_count)
    if row_count * column_count - filled_count > max_empty_count:
        raise DataError(
            f"{location}: the used range extends to {last_column}{row_count}, but only {filled_count:,} "
            f"cells are filled; the limit is {max_empty_count:,} empty cells. Delete the rows and columns "
            "outside the table (Ctrl+End goes to the last cell), or save the table as CSV."
        )
