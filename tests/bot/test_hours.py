"""Time zones, quiet hours, and clocks that stop for them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.store.records import Person
from bot.tables.community import quiet_hours
from bot.tables.community.time_zones import parse_zone, zone_of
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("berlin", "Europe/Berlin"),
        ("Europe/Berlin", "Europe/Berlin"),
        (" new york ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("UTC+2", "UTC+2"),
        ("gmt -03:30", "UTC-3:30"),
        ("+0545", "UTC+5:45"),
    ],
)
def test_a_zone_is_read_as_people_type_it(typed, zone):
    assert parse_zone(typed) == zone


@pytest.mark.parametrize("typed", ["", "Arrakeen", "UTC+15", "europe", "../../etc/passwd"])
def test_an_unknown_or_vague_zone_is_refused(typed):
    with pytest.raises(Refusal):
        parse_zone(typed)


def test_utc_plus_two_is_ahead_of_utc():
    assert datetime.fromtimestamp(0, zone_of(Person(1, zone="UTC+2"))).hour == 2


@pytest.mark.parametrize("typed", ["22-7", "10pm-7am", "22:00-07:00", "10 PM to 7 a.m.", "2200–0700"])
def test_quiet_hours_are_read_as_people_type_them(typed):
    assert quiet_hours.parse_quiet(typed) == (22 * 60, 7 * 60)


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
