from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.data.helpers import format_json_lines, write_file
from turnout.cli.data_options import ReadFlags
from turnout.conversation import Conversation
from turnout.data.dates import parse_timestamp
from turnout.data.ratings import infer_rating_range, parse_rating
from turnout.data.reading import ReadOptions, read_all
from turnout.errors import ConfigError, DataError, InputError


@pytest.mark.parametrize(
    "text",
    [
        *["2025-03-31T14:05:00Z", "2025-03-31 16:05+02:00", "2025/03/31 14:05", "20250331140500"],
        *["31.03.2025 14:05", "31/3/25 14:05", "3/31/2025 2:05\u202fPM", "31-Mar-2025 14:05"],
        *["March 31, 2025 10:05 AM EDT", "Mon, 31 Mar 2025 16:05:00 GMT+2", "2025-03-31 14:05:00 UTC"],
        *["Mon Mar 31 16:05:00 +0200 2025", "Mon, 31 Mar 2025 14:05:00 -0000"],
        *["1743429900", "1743429900000", "45747,586805556"],
    ],
)
def test_timestamp_formats_are_parsed(text):
    assert parse_timestamp(text) == datetime(2025, 3, 31, 14, 5, tzinfo=UTC)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.datetimes(datetime(2000, 1, 1), datetime(2060, 1, 1)),
    st.sampled_from([("%d.%m.%Y", "dmy"), ("%d/%m/%y,", "dmy"), ("%a %m/%d/%Y", "mdy"), ("%m-%d-%Y", "mdy")]),
    st.sampled_from(["%H:%M:%S", "%I:%M:%S %p", "%I:%M:%S%p", "%H:%M:%S UTC"]),
)
def test_numeric_dates_parse_with_12_and_24_hour_times(timestamp, date, time_format):
    text = timestamp.strftime(f"{date[0]} {time_format}")
    assert parse_timestamp(text, date[1]) == timestamp.replace(microsecond=0, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "31/02/2025 10:00",
        "31/03/2025 25:00",
        "01/02/2025",
        "Monday",
        "31 March",
        "2025-03-31 14:05 XYZ",
        "1.74E+400",
    ],
)
def test_invalid_or_ambiguous_timestamp_is_rejected(text):
    with pytest.raises(InputError):
        parse_timestamp(text)


@pytest.mark.parametrize(
    ("value", "rating"), [("0", 0), (0, 0), (" 3,5 ", 3.5), ("", None), ("N/A", None), ("unoffered", None)]
)
def test_rating_formats_are_parsed(value, rating):
    assert parse_rating(value, None) == rating


@pytest.mark.parametrize(
    ("ratings", "declared", "scale"),
    [
        ([None], (1, 5), None),
        ([0, 1], None, (0, 1)),
        ([2, 4.5], None, (1, 5)),
        ([0, 4], None, (0, 10)),
        ([2, 4], (0, 10), (0, 10)),
        ([20, 80], None, (20, 80)),
    ],
)
def test_rating_range_is_inferred(ratings, declared, scale):
    assert infer_rating_range(Conversation("c", [], None, rating, declared) for rating in ratings) == scale


@pytest.mark.parametrize("other", [None, (1, 5)])
def test_mixed_scales_are_rejected(other):
    with pytest.raises(DataError, match="different scales"):
        infer_rating_range([Conversation("a", [], None, 1, (0, 1)), Conversation("b", [], None, 4, other)])


def test_files_with_different_ranges_require_a_declared_scale(tmp_path):
    paths = [
        write_file(tmp_path / f"{n}.jsonl", format_json_lines({"messages": [], "satisfaction": n}))
        for n in (4, 9)
    ]
    with pytest.raises(DataError, match=r"4\.jsonl is rated 1-5.*9\.jsonl is rated 0-10"):
        read_all(paths)
    assert infer_rating_range(read_all(paths, ReadOptions(scale=(0, 10)))) == (0, 10)
    with pytest.raises(DataError, match="9 is outside the scale 1-5"):
        read_all(paths, ReadOptions(scale=(1, 5)))


def test_flags_override_the_config(tmp_path):
    config = write_file(
        tmp_path / "turnout.yaml", "data:\n  scale: 1-5\n  roles: {Gast: user}\n  sheet: 2025\n"
    )
    assert ReadFlags(scale="good/bad", roles=["Anna = human"]).build_options(config) == ReadOptions(
        roles={"Gast": "user", "Anna": "human"}, scale=(0, 1), sheet="2025"
    )


@pytest.mark.parametrize(
    "flags", [{"scale": "5-1"}, {"encoding": "hex"}, {"columns": ["Body"]}, {"columns": ["Body=Text"]}]
)
def test_invalid_flag_error_names_the_flag(flags):
    with pytest.raises(ConfigError, match=f"--{next(iter(flags)).rstrip('s')}"):
        ReadFlags(**flags).build_options()


def test_twitter_date_keeps_its_offset():
    assert parse_timestamp("Tue Oct 31 22:10:47 +0200 2017").isoformat() == "2017-10-31T22:10:47+02:00"
