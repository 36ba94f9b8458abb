"""Quiet hours, and clocks that stop for them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.store.records import Person
from bot.tables.community import quiet_hours
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal


@pytest.mark.parametrize("typed", ["22-7", "10pm-7am", "22:00-07:00", "10 PM to 7 a.m.", "2200–0700"])
def test_quiet_hours_are_read_as_people_type_them(typed):
    assert quiet_hours.parse_quiet(typed) == (22 * 60, 7 * 60)


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("11-7", 23, 7),
        ("11:00-07:00", 23, 7),
        ("10 to 6", 22, 6),
        ("12-8", 0, 8),
        ("11-2", 23, 2),
        ("11:30-7:30", 23.5, 7.5),
        ("1-9", 1, 9),
        ("11-7am", 23, 7),
        ("10-midnight", 22, 0),
        ("1-5pm", 13, 17),
        ("9-5pm", 9, 17),
        ("9am-5", 9, 17),
        ("11pm-7", 23, 7),
        ("9-17", 9, 17),
        ("11:00-02:00", 11, 2),
    ],
)
def test_a_missing_am_or_pm_is_supplied(typed, start, end):
    assert quiet_hours.parse_quiet(typed) == (start * 60, end * 60)


def test_midnight_and_noon():
    assert quiet_hours.parse_quiet("12am-12pm") == quiet_hours.parse_quiet("24-noon") == (0, 720)
    assert quiet_hours.parse_quiet("off") == (0, 0)


@pytest.mark.parametrize("typed", ["", "22", "25-7", "13pm-7", "22:61-7", "7-7", "7-6", "1-2-3", "night"])
def test_bad_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal):
        quiet_hours.parse_quiet(typed)


def berlin(*when):
    return datetime(*when, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()


SLEEPER = Person(1, zone="Europe/Berlin", quiet_from=22 * 60, quiet_to=7 * 60)


@pytest.mark.parametrize(
    ("start", "waking_hours", "end"),
    [
        ((2026, 1, 10, 12), 3, (2026, 1, 10, 15)),
        ((2026, 1, 10, 20), 4, (2026, 1, 11, 9)),
        ((2026, 1, 10, 23), 0, (2026, 1, 11, 7)),
        ((2026, 1, 10, 12), 24, (2026, 1, 11, 21)),
        # The clocks go forward in this night, and back in the next one.
        ((2026, 3, 28, 21), 2, (2026, 3, 29, 8)),
        ((2026, 10, 24, 21), 2, (2026, 10, 25, 8)),
    ],
)
def test_waking_time_skips_the_night_by_the_wall_clock(start, waking_hours, end):
    assert quiet_hours.after_waking_time(SLEEPER, berlin(*start), waking_hours * HOUR) == berlin(*end)
    assert quiet_hours.waking_time(SLEEPER, berlin(*start), berlin(*end)) == waking_hours * HOUR


def test_quiet_hours_can_lie_within_a_day():
    worker = Person(1, zone="Europe/Berlin", quiet_from=9 * 60, quiet_to=17 * 60)
    assert quiet_hours.after_waking_time(worker, berlin(2026, 1, 10, 8), 2 * HOUR) == berlin(2026, 1, 10, 18)
    assert not quiet_hours.is_quiet_or_away(worker, berlin(2026, 1, 10, 2))
