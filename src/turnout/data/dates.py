"""Timestamp parsing for exports and spreadsheets. A timestamp without a time zone is UTC."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from itertools import filterfalse

from turnout.config.data import DateOrder
from turnout.data.cells import MISSING_VALUES
from turnout.errors import InputError

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_TIME_SUFFIX = re.compile(r",?\s+(\d\d?):(\d\d)(?::(\d\d))?(?:\s*([ap])m)?", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[ap]\.?m\.?)?", re.IGNORECASE)
# The standard library parses these 20 times faster than dateutil.
_EMAIL_DATE = re.compile(r"\w{3}, \d\d? \w{3} \d{4} \d\d:\d\d:\d\d [+-]\d{4}")
_TWITTER_DATE = re.compile(r"\w{3} (\w{3}) (\d\d) (\d\d:\d\d:\d\d) ([+-]\d{4}) (\d{4})")
_MONTH_NAMES = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH_NUMBERS = {name: f"{number:02}" for number, name in enumerate(_MONTH_NAMES.split(), 1)}
_UNAMBIGUOUS_DATE = re.compile(f"{_ISO_DATE.pattern}|{_TWITTER_DATE.pattern}")
_UNIX_EPOCH, _EXCEL_EPOCH = datetime(1970, 1, 1), datetime(1899, 12, 30)
_ZONE_HOURS = {
    **{"WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "MEZ": 1, "MESZ": 2, "EET": 2, "EEST": 3},
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}


def parse_timestamp(value: object, order: DateOrder | None = None) -> datetime | None:
    """Return None for a missing value, and for a time without a date, which cannot be sorted."""
    # Exports have one of these two forms in every record, so they skip the pattern matching below.
    if (type(value) is int or type(value) is float) and 1e8 < value < 1e10:
        return datetime.fromtimestamp(value, UTC)
    text = str(value).strip()
    if text[10:11] == "T":
        try:  # `suppress` would take longer than the parsing
            timestamp = datetime.fromisoformat(text)
            return timestamp if timestamp.tzinfo else timestamp.replace(tzinfo=UTC)
        except ValueError:
            pass
    if twitter_match := _TWITTER_DATE.fullmatch(text):
        month, day, time, offset, year = twitter_match.groups()
        try:
            return datetime.fromisoformat(f"{year}-{_MONTH_NUMBERS[month.lower()]}-{day}T{time}{offset}")
        except (KeyError, ValueError):
            pass
    if _EMAIL_DATE.fullmatch(text):
        with suppress(ValueError):
            timestamp = parsedate_to_datetime(text)
            return timestamp if timestamp.tzinfo else timestamp.replace(tzinfo=UTC)
    if value is None or text.lower() in MISSING_VALUES or _TIME_OF_DAY.fullmatch(text):
        return None
    date_match = None if _ISO_DATE.match(text) or text.isdigit() else _DAY_AND_MONTH.search(text)
    if date_match and order is None:
        order = infer_date_order([text])
        if order is None and is_ambiguous_date(text):
            raise InputError(
                f"{text!r:.60} may have the day or the month first. Add --date-order dmy or mdy."
            )
    try:
        timestamp = _parse_numeric_date(date_match, order) if date_match else _parse_text(text)
    except (ValueError, ArithmeticError):
        order_note = f" (read as {order})" if order else ""
        raise InputError(
            f"Expected a timestamp such as 2025-03-31 14:05; found {value!r:.60}{order_note}."
        ) from None
    return timestamp if timestamp.tzinfo else timestamp.replace(tzinfo=UTC)


def infer_date_order(texts: Iterable[str]) -> DateOrder | None:
    """Return the day and month order that one of `texts` implies, as 31/03/2025 and 01.02.2025 do."""
    has_dots = False
    for date_match in filter(None, map(_DAY_AND_MONTH.search, filterfalse(_UNAMBIGUOUS_DATE.match, texts))):
        if max(int(date_match[1]), int(date_match[3])) > 12:
            return "dmy" if int(date_match[1]) > 12 else "mdy"
        has_dots |= date_match[2] == "."
    return "dmy" if has_dots else None


def is_ambiguous_date(text: str) -> bool:
    date_match = None if _UNAMBIGUOUS_DATE.match(text) else _DAY_AND_MONTH.search(text)
    return date_match is not None and int(date_match[1]) != int(date_match[3])


def _parse_numeric_date(date_match: re.Match[str], order: DateOrder | None) -> datetime:
    day, month = (date_match[1], date_match[3]) if order == "dmy" else (date_match[3], date_match[1])
    year = date_match[4] if len(date_match[4]) == 4 else f"20{date_match[4]}"
    prefix, suffix = date_match.string[: date_match.start()], date_match.string[date_match.end() :]
    # Fast path for the spreadsheet format: dateutil alone limits an import to 12,000 rows a second.
    if (
        not prefix
        and (time_match := _TIME_SUFFIX.fullmatch(suffix))
        and not (time_match[4] and int(time_match[1]) > 12)
    ):
        hour = int(time_match[1]) % 12 + 12 * (time_match[4] in "pP") if time_match[4] else int(time_match[1])
        minute, second = int(time_match[2]), int(time_match[3] or 0)
        return datetime(int(year), int(month), int(day), hour, minute, second, tzinfo=UTC)
    return _parse_text(f"{prefix}{year}-{month:0>2}-{day:0>2}{suffix}")


def _parse_text(text: str) -> datetime:
    is_compact_date = text.isdigit() and len(text) in (8, 12, 14) and text.startswith("20")
    if _NUMBER.fullmatch(text) and not is_compact_date:
        number = float(text.replace(",", "."))
        if 30_000 < number < 80_000:
            return _EXCEL_EPOCH + timedelta(seconds=round(number * 86_400))
        while 1e11 < number < 1e20:  # milliseconds, or finer
            number /= 1000
        return _UNIX_EPOCH + timedelta(seconds=number)
    with suppress(ValueError):
        return datetime.fromisoformat(text)

    from dateutil.parser import parse

    # dateutil reads GMT+2 as POSIX does, two hours west.
    text = re.sub(r"(?:GMT|UTC)(?=[+-])", "", " ".join(text[:100].split()))
    timestamp = parse(text, default=datetime.min, tzinfos=_get_zone_offset)
    if timestamp.year == datetime.min.year:
        raise ValueError("no year")
    timestamp.utcoffset()  # raises if the offset is a day or more
    return timestamp


def _get_zone_offset(name: str | None, seconds: int | None) -> int | None:
    if seconds is not None or name is None:
        return seconds
    if name not in _ZONE_HOURS:
        raise ValueError("unknown time zone")
    return _ZONE_HOURS[name] * 3600
