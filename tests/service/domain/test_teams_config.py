from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.config import Config
from turnout.config.teams import TeamConfig
from turnout.errors import ConfigError

MONDAY = datetime.fromisoformat("2027-01-04T00:00Z")


@pytest.mark.parametrize(
    ("hours", "open_at", "closed_at"),
    [
        ("Mon-Fri 09:00-17:00", ["04T09:00", "08T16:59"], ["04T08:59", "08T17:00", "09T12:00"]),
        ("monday – Thurs 9:00 – 12:00, 13:00-17:00; Sat 10:00-14:00", ["07T13:00", "09T10:00"], ["07T12:30"]),
        (["Mon, Wed 09:00-10:00", "Sun 22:00-06:00"], ["06T09:00", "04T05:59"], ["05T09:00", "05T05:00"]),
        ("Sat-Mon 00:00-24:00", ["10T23:59", "04T00:00"], ["05T00:00"]),
        ("08:00-20:00", ["10T08:00"], ["10T20:00"]),
    ],
)
def test_is_open_matches_hours(hours, open_at, closed_at):
    team = TeamConfig(hours=hours)
    for moment in open_at + closed_at:
        assert team.is_open(datetime.fromisoformat(f"2027-01-{moment}Z").timestamp()) == (moment in open_at)


def test_hours_follow_daylight_saving_time():
    team = TeamConfig(hours="09:00-17:00", timezone="Europe/Berlin")
    winter, summer = (datetime.fromisoformat(f"2027-{month}-05T07:30Z").timestamp() for month in ("01", "07"))
    assert (team.is_open(winter), team.is_open(summer)) == (False, True)


@settings(derandomize=True, max_examples=25)
@given(st.integers(0, 23), st.integers(1, 11))
def test_shift_is_open_for_its_duration(start, length):
    team = TeamConfig(hours=f"Sun {start}:00-{(start + length) % 24}:00")
    assert sum(team.is_open((MONDAY + timedelta(hours=hour)).timestamp()) for hour in range(168)) == length


@pytest.mark.parametrize(
    ("team", "hint"),
    [
        ("{hours: Mon-Fri 9-5}", "24-hour clock"),
        ("{hours: Mon-Fri}", "24-hour clock"),
        ("{hours: 'Mon-Fri 9:00-5:00'}", "17:00"),
        ("{hours: 'Mon 09:00-25:00'}", "no shift"),
        ("{timezone: Europe/Berln}", "Europe/Berlin"),
        ("{timezone: ../zones}", "IANA"),
        ("{overflow: suport}", "no team 'suport'"),
        ("{overflow: support}", "cycle"),
    ],
)
def test_invalid_team_raises_with_line_number(config_file, team, hint):
    with pytest.raises(ConfigError, match=f"line 2.*{hint}"):
        Config.load(config_file(f"teams:\n  finance: {team}\n  support: {{overflow: finance}}"))
