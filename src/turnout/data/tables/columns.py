"""Parsing of table columns. Some formats, such as the date order, are inferred from a whole column."""

import logging
import re
from collections.abc import Callable
from datetime import datetime
from itertools import pairwise
from typing import TypeVar

from turnout.config.data import GOOD_BAD, Column, DateOrder, Scale
from turnout.data.cells import MISSING_VALUES
from turnout.data.dates import infer_date_order, is_ambiguous_date, parse_timestamp
from turnout.data.files import add_error_location
from turnout.data.options import ReadOptions
from turnout.data.ratings import RATING_WORDS, parse_survey_rating
from turnout.data.read_report import ReadReport
from turnout.data.tables.headers import find_columns, normalize_header
from turnout.data.tables.raw_table import RawTable
from turnout.errors import DataError, InputError

Value = TypeVar("Value")

_INTEGRAL_FLOAT = re.compile(r"\d+\.0")
_DECLARED_SCALE = re.compile(r"\(\s*(\d\d?)\s*(?:-|–|to)\s*(\d{1,3})\s*\)")
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")
_NON_TEXT_VALUE = re.compile(r"[\d\W]*|true|false|nan|null", re.IGNORECASE)
_CSAT_SCALE = (1.0, 5.0)


def is_rounded_id(text: str) -> bool:
    """Whether a spreadsheet has converted a long id to scientific notation."""
    return "+" in text and bool(_ROUNDED_ID.fullmatch(text))


def _is_free_text(text: str) -> bool:
    return not _NON_TEXT_VALUE.fullmatch(text)


class Columns:
    def __init__(self, table: RawTable, options: ReadOptions, report: ReadReport) -> None:
        self.table, self.options, self.report = table, options, report
        self.header_location = f"{table.source} {table.header_number}"
        with add_error_location(self.header_location):
            self.indexes = find_columns(table.header, options)
            self._pad_rows()
            if mismatched_fields := self._find_mismatched_fields():
                self.indexes = find_columns(table.header, options, mismatched_fields)
        for number, cells in table.title:
            # A title row as wide as the table may be a message that was sorted above the header.
            if sum(map(bool, cells)) >= len(self.indexes) > 1:
                report.record_skip("row above the header", f"{table.source} {number}")

    def _pad_rows(self) -> None:
        table = self.table
        width = max(index for index, name in enumerate(table.header) if name) + 1
        for row, (_, cells) in enumerate(table.rows):
            if len(cells) == width:
                continue
            if table.is_delimited and any(cells[width:]):
                raise self.build_error(
                    row,
                    f"the row has {len(cells)} cells and the header names {width}. Put text that contains "
                    "the separator in quotes, or give every column a name.",
                )
            if table.is_delimited and len(cells) <= self.indexes["content"]:
                raise self.build_error(
                    row,
                    f"the row ends before column {self.get_header('content')!r}. Complete it, put a text of "
                    "several lines in quotes, or delete the row if it is not a message.",
                )
            cells += [""] * (width - len(cells))

    def _find_mismatched_fields(self) -> list[Column]:
        """Return the fields whose header matched an alias, but whose values mean something else."""
        fields: list[Column] = []
        if "reply" in self and not any(map(_is_free_text, self.get_texts("reply"))):
            fields.append("reply")  # such as a status code under "response"
        if "parent_id" in self and "parent_id" not in self.options.columns:
            message_ids, parent_ids = self.get_texts("message_id"), self.get_texts("parent_id")
            if set(filter(None, parent_ids)).isdisjoint(message_ids) and not any(
                map(is_rounded_id, message_ids)
            ):
                fields += ["parent_id", "message_id"]  # such as an e-mail address under "reply to"
        return fields

    def log_mapping(self) -> None:
        fields = {index: column for column, index in self.indexes.items()}
        header = self.table.header
        descriptions = [f"{name!r} is {fields.get(i, 'ignored')}" for i, name in enumerate(header) if name]
        logging.getLogger(__name__).info("%s: %s.", self.header_location, ", ".join(descriptions))

    def get_unused_headers(self) -> list[str]:
        return [name for i, name in enumerate(self.table.header) if name and i not in self.indexes.values()]

    def get_location(self, row: int) -> str:
        return f"{self.table.source} {self.table.rows[row][0]}"

    def __contains__(self, column: Column) -> bool:
        return column in self.indexes

    def get_header(self, column: Column) -> str:
        return self.table.header[self.indexes[column]] if column in self else ""

    def build_error(self, row: int, problem: str) -> DataError:
        return DataError(f"{self.get_location(row)}: {problem}")

    def get_texts(self, column: Column) -> list[str]:
        return self._get_cells(self.indexes.get(column), is_text=column in ("content", "reply"))

    def get_texts_by_header(self, name: str) -> list[str]:
        names = [normalize_header(header) for header in self.table.header]
        return self._get_cells(names.index(key) if (key := normalize_header(name)) in names else None)

    def _get_cells(self, index: int | None, is_text: bool = False) -> list[str]:
        if index is None:
            return [""] * len(self.table.rows)
        texts = [cells[index] for _, cells in self.table.rows]
        # One null makes a data frame write an integer column as floats, such as 4102.0.
        present_texts = (text for text in texts if text != "None" and text.lower() not in MISSING_VALUES)
        if not is_text and all(map(_INTEGRAL_FLOAT.fullmatch, present_texts)):
            return [text.removesuffix(".0") for text in texts]
        return texts

    def parse_values(
        self, column: Column, parse: Callable[[str], Value], texts: list[str] | None = None
    ) -> list[Value]:
        if column not in self and texts is None:
            return [parse("")] * len(self.table.rows)
        texts = texts or self.get_texts(column)
        parsed = {}
        for text in dict.fromkeys(texts):
            try:
                parsed[text] = parse(text)
            except InputError as error:
                hint = "" if column == "role" else f" (--column {column}=- ignores the column.)"
                raise self.build_error(
                    texts.index(text), f"column {self.get_header(column)!r}: {error}{hint}"
                ) from None
        return [parsed[text] for text in texts]

    def infer_scale(self) -> Scale | None:
        """Return the scale declared by the options, by a header or by good/bad values."""
        if self.options.scale:
            return self.options.scale
        for column in ("survey", "satisfaction"):
            if bounds := _DECLARED_SCALE.search(self.get_header(column)):
                return min(float(bounds[1]), float(bounds[2])), max(float(bounds[1]), float(bounds[2]))
        texts = self.get_texts("satisfaction") + self.get_texts("survey")
        words = {text for text in set(texts) if text.lower() in RATING_WORDS}
        if not words:
            return (0.0, 10.0) if "nps" in normalize_header(self.get_header("survey")) else self._infer_csat()
        for index, text in enumerate(texts):
            if text[:1].isdigit():
                raise self.build_error(
                    index % len(self.table.rows),
                    f"the rating {text!r:.60} is a number and others are words, such as {min(words)!r}. "
                    "Use one scale throughout.",
                )
        return GOOD_BAD

    def _infer_csat(self) -> Scale | None:
        """Ratings from 0 to 5 are usually a 1-5 survey that writes 0 for "no answer"."""
        ratings = {*self._parse_ratings("satisfaction", None), *self._parse_ratings("survey", None)}
        values = sorted(rating for rating in ratings if rating is not None)
        if not (values and values[0] == 0 and values[1:] and values[1] >= 1 and 3 <= values[-1] <= 5):
            return None
        self.report.record_ambiguity(
            'the ratings run from 0 to at most 5, so they are read as 1-5 with 0 for "no answer". '
            "Confirm that with --scale 1-5, or keep the zeros with --scale 0-5 or --scale 0-10.",
            self.header_location,
        )
        return _CSAT_SCALE

    def parse_ratings(self, column: Column, scale: Scale | None) -> list[float | None]:
        ratings = self._parse_ratings(column, scale)
        if scale and scale[0] == 1 and 0 in (unscaled := self._parse_ratings(column, None)):
            location = self.get_location(unscaled.index(0))
            self.report.record_skip('rating of 0, read as "no answer"', location, unscaled.count(0))
        return ratings

    def _parse_ratings(self, column: Column, scale: Scale | None) -> list[float | None]:
        # Data frames write NaN for a missing value.
        return self.parse_values(
            column, lambda text: None if text.lower() == "nan" else parse_survey_rating(text, scale)
        )

    def parse_timestamps(self) -> list[datetime | None]:
        texts, names = self.get_texts("timestamp"), [normalize_header(name) for name in self.table.header]
        if normalize_header(self.get_header("timestamp")) == "date" and "time" in names:
            # Workbooks store a date with the time 00:00:00, and a time with the date 1899-12-31.
            times = [cells[names.index("time")].removeprefix("1899-12-31") for _, cells in self.table.rows]
            texts = [
                f"{day.removesuffix(' 00:00:00')} {time.strip()}"
                for day, time in zip(texts, times, strict=True)
            ]

        def parse_all(order: DateOrder | None) -> list[datetime | None]:
            return self.parse_values("timestamp", lambda text: parse_timestamp(text, order), texts)

        order = self.options.date_order or infer_date_order(texts)
        if order is None and (example := next(filter(is_ambiguous_date, texts), None)):
            day_first = parse_all("dmy")
            pairs = sorted({(a, b) for a, b in zip(day_first, parse_all("mdy"), strict=True) if a and b})
            if all(earlier[1] < later[1] for earlier, later in pairwise(pairs)):
                logging.getLogger(__name__).warning(
                    "%s %d: read %r with the day first; the rows' order is the same either way. "
                    "--date-order mdy puts the month first.",
                    *(self.table.source, self.table.rows[texts.index(example)][0], example),
                )
                return day_first
        return parse_all(order)
