"""Opening hours, such as "Mon-Fri 09:00-17:00, Sat 10:00-14:00"."""

import re
from datetime import datetime
from functools import cache

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MINUTES_PER_DAY = 24 * 60
MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY
_DAY_RANGE = re.compile(r"([a-z]{3,})(?:-([a-z]{3,}))?")
_TIME_RANGE = re.compile(r"(\d\d?):([0-5]\d)-(\d\d?):([0-5]\d)")
_FORMAT_HINT = "expected days and times on the 24-hour clock, such as 'Mon-Fri 09:00-17:00, Sat 10:00-14:00'"


@cache
def parse_shifts(hours: str) -> tuple[tuple[int, int], ...]:
    """Return `(start, duration)` in minutes from Monday 00:00 for each shift. A shift may cross midnight."""
    shifts: list[tuple[int, int]] = []
    days: list[int] = []
    follows_time_range = False
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", hours.lower())):
        if times := _TIME_RANGE.fullmatch(word):
            start, end = int(times[1]) * 60 + int(times[2]), int(times[3]) * 60 + int(times[4])
            if start >= MINUTES_PER_DAY or end > MINUTES_PER_DAY or start == end:
                raise ValueError(f"'{word}' defines no shift; {_FORMAT_HINT}")
            if start <= 12 * 60 and 0 < end < start:  # "9:00-5:00" is not meant as a 20-hour shift
                raise ValueError(f"'{word}' seems to be on the 12-hour clock; {_FORMAT_HINT}")
            shifts += [
                (day * MINUTES_PER_DAY + start, (end - start) % MINUTES_PER_DAY or MINUTES_PER_DAY)
                for day in days or range(7)
            ]
        else:
            days = [*([] if follows_time_range else days), *_parse_days(word)]
        follows_time_range = bool(times)
    if not follows_time_range:
        raise ValueError(_FORMAT_HINT)
    return tuple(shifts)


def is_open(hours: str, local_time: datetime) -> bool:
    minute = local_time.weekday() * MINUTES_PER_DAY + local_time.hour * 60 + local_time.minute
    return any((minute - start) % MINUTES_PER_WEEK < length for start, length in parse_shifts(hours))


def _parse_days(word: str) -> list[int]:
    names = _DAY_RANGE.fullmatch(word)
    bounds = (names[1], names[2] or names[1]) if names else ()
    day_indexes = [index for end in bounds for index, day in enumerate(DAYS) if day.startswith(end)]
    if len(day_indexes) != 2:
        raise ValueError(f"cannot read '{word}'; {_FORMAT_HINT}")
    first, last = day_indexes
    return [(first + step) % 7 for step in range((last - first) % 7 + 1)]
