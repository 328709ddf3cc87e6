"""File formats for decisions. Tables include message text, which is escaped against formula injection."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from turnout.errors import InputError, require_extra
from turnout.prediction import REPORTED_SIGNALS
from turnout.replay.decision_records import DecisionRecord, format_json_lines
from turnout.text.masking import mask_personal_data

COLUMNS: dict[str, type] = {
    "conversation": str,
    "index": int,
    "content": str,
    "route": str,
    "confidence": float,
    "satisfaction": float,
    "action": str,
    "team": str,
    "intent": str,
    "reasons": str,
    "scores": str,
    **dict.fromkeys(REPORTED_SIGNALS, float),
}
MAX_SHEET_ROWS = 1_048_576
# A spreadsheet set to another delimiter ignores our quotes, and starts a cell after these characters too.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[ \"]*+[=+\-@＝＋－＠])|^(?=[\t\r\n])")

TableRows = list[list[Any]]


class OutputFormat(NamedTuple):
    render: Callable[[Iterator[DecisionRecord]], Any]  # runs in the workers
    write: Callable[[Iterable[Any], Path], None]


def get_output_format(path: Path, masked: bool) -> OutputFormat:
    """The format for the suffix of `path`. With `masked`, personal data in the text is masked."""
    build_rows, suffix = partial(_build_rows, masked=masked), path.suffix.lower()
    formats = {
        ".jsonl": OutputFormat(format_json_lines, _write_text),
        ".csv": OutputFormat(build_rows, partial(_write_delimited, delimiter=",")),
        ".tsv": OutputFormat(build_rows, partial(_write_delimited, delimiter="\t")),
        ".xlsx": OutputFormat(build_rows, _write_workbook),
        ".parquet": OutputFormat(build_rows, _write_parquet),
    }
    if suffix not in formats:
        raise InputError(
            f"Cannot infer an output format from {path}. Use one of the suffixes: {', '.join(formats)}."
        )
    if library := {".xlsx": "xlsxwriter", ".parquet": "polars"}.get(suffix):
        require_extra("analyse", library)
    return formats[suffix]


def _build_rows(records: Iterator[DecisionRecord], masked: bool) -> TableRows:
    rows = []
    for record in records:
        content = record.conversation.messages[record.message_index].content
        fields = record.to_dict() | record.decision.signals
        fields["content"] = mask_personal_data(content) if masked else content
        rows.append([_format_cell(fields[column]) for column in COLUMNS])
    return rows


def _format_cell(value: Any) -> Any:
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    # JSON input can contain lone surrogates, which UTF-8 cannot encode.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _write_text(chunks: Iterable[str], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(chunks)


def _write_delimited(chunks: Iterable[TableRows], path: Path, delimiter: str) -> None:
    # Excel reads UTF-8 only after a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerow(COLUMNS)
        for row in chain.from_iterable(chunks):
            writer.writerow(
                [_FORMULA_START.sub("'", cell) if isinstance(cell, str) else cell for cell in row]
            )


def _write_workbook(chunks: Iterable[TableRows], path: Path) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(path, {"constant_memory": True, "use_zip64": True}) as workbook:

        def add_sheet() -> Any:
            sheet = workbook.add_worksheet()
            sheet.write_row(0, 0, COLUMNS, workbook.add_format({"bold": True}))
            sheet.freeze_panes(1, 0)
            sheet.set_column(0, len(COLUMNS) - 1, 14)
            sheet.set_column(*[list(COLUMNS).index("content")] * 2, 70)
            return sheet

        sheet, row_index = add_sheet(), 1
        for row in chain.from_iterable(chunks):
            if row_index == MAX_SHEET_ROWS:
                sheet, row_index = add_sheet(), 1
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    _write_string_cell(sheet, row_index, column, cell)
                elif cell is not None:
                    sheet.write_number(row_index, column, cell)
            row_index += 1


def _write_string_cell(sheet: Any, row_index: int, column: int, text: str) -> None:
    # XlsxWriter treats a string between <r> and </r> as rich-text markup, and does not escape it.
    sheet.write_string(row_index, column, f" {text}" if text.startswith("<r>") else text)


def _write_parquet(chunks: Iterable[TableRows], path: Path) -> None:
    import polars

    polars.concat(polars.DataFrame(rows, COLUMNS, orient="row") for rows in chunks).write_parquet(path)
