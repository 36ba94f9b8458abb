"""Quiet hours and time away, which reminders and deadlines leave out. The rest is waking time."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import NamedTuple

from bot.store.records import Person
from bot.tables.community.time_zones import zone_named
from bot.tables.errors import Refusal, quoted

LONGEST_QUIET = 16 * 60
"""In minutes. More would let a deadline be put off almost for ever."""
EARLIEST_BEDTIME = 8 * 60
"""With no am or pm, quiet hours from this time to an earlier one begin in the evening."""

_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
_BARE_TIME = re.compile(r"([1-9]|1[0-2])([:.][0-5]\d)?")
_HALF_OF_DAY = re.compile(r"[ap]\.?m|midnight|noon")


class Hours(NamedTuple):
    """The part of a `Person` that says when their time counts."""

    zone: str
    quiet_from: int
    quiet_to: int
    away_until: float | None

    @classmethod
    def of(cls, person: Person) -> "Hours":
        return cls(person.zone, person.quiet_from, person.quiet_to, person.away_until)


def parse_quiet(typed: str) -> tuple[int, int]:
    """Minutes after midnight for `22-7`, `10pm-7am` or `22:00-07:00`; (0, 0) for `off`."""
    if typed.strip().lower() in ("off", "none", "no", "0"):
        return 0, 0
    parts = [part.strip() for part in re.split(r"[-–—]|\bto\b", typed.lower())]
    ends = [_minutes(part) for part in parts]
    if len(ends) != 2 or ends[0] is None or ends[1] is None:
        raise Refusal(
            f"I cannot read {quoted(typed)} as quiet hours. Try 22-7, 10pm-7am, 22:00-07:00 or off."
        )
    start, end = _with_am_or_pm(ends[0], ends[1], *parts)
    if not 0 < _length(start, end) <= LONGEST_QUIET:
        raise Refusal(
            f"Quiet hours can last up to {LONGEST_QUIET // 60} hours, from one time to another, "
            "such as 22-7 or 7pm-6am. For whole days, use /away."
        )
    return start, end


def _with_am_or_pm(start: int, end: int, typed_start: str, typed_end: str) -> tuple[int, int]:
    """Supplies what a 12-hour time leaves out: `11-7` is the night, and `1-5pm` the afternoon."""
    other_start, other_end = (start + 720) % 1440, (end + 720) % 1440
    too_long = _length(start, end) > LONGEST_QUIET and not _HALF_OF_DAY.search(typed_start + typed_end)
    if too_long and EARLIEST_BEDTIME <= start < 720 and end < start:
        return other_start, end
    if _BARE_TIME.fullmatch(typed_start):
        if _BARE_TIME.fullmatch(typed_end):
            return (other_start if start >= EARLIEST_BEDTIME and end < start else start), end
        if _HALF_OF_DAY.search(typed_end) and 0 < _length(other_start, end) < _length(start, end):
            return other_start, end
    elif _HALF_OF_DAY.search(typed_start) and _BARE_TIME.fullmatch(typed_end):
        return start, (other_end if _length(start, end) > LONGEST_QUIET else end)
    return start, end


def _length(start: int, end: int) -> int:
    return (end - start) % 1440


def _minutes(typed: str) -> int | None:
    match = _TIME.fullmatch({"midnight": "0", "noon": "12"}.get(typed, typed))
    if match is None:
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3]:
        afternoon = 12 if match[3] == "p" else 0
        return (hour % 12 + afternoon) * 60 + minute if 1 <= hour <= 12 else None
    return (hour * 60 + minute) % 1440 if hour * 60 + minute <= 1440 else None


def is_away(person: Person | Hours, now: float) -> bool:
    return person.away_until is not None and person.away_until > now


def is_quiet_or_away(person: Person | Hours, now: float) -> bool:
    return after_waking_time(person, now, 0) > now


def after_waking_time(person: Person | Hours, start: float, seconds: float) -> float:
    """The moment at which this much time has passed outside quiet hours and time away."""
    for begin, end in _waking_spans(person, start):
        if seconds < end - begin:
            break
        seconds -= end - begin
    return begin + seconds


def waking_time(person: Person | Hours, start: float, stop: float) -> float:
    total = 0.0
    for begin, end in _waking_spans(person, start):
        if begin >= stop:
            break
        total += min(end, stop) - begin
    return total


def _waking_spans(person: Person | Hours, start: float) -> Iterator[tuple[float, float]]:
    start = max(start, person.away_until or start)
    if person.quiet_from == person.quiet_to:
        yield start, float("inf")
        return
    zone = zone_named(person.zone)
    wakes, sleeps = time(*divmod(person.quiet_to, 60)), time(*divmod(person.quiet_from, 60))
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while True:
        # Each day is worked out on the wall clock, so that summer time is followed.
        begin = datetime.combine(day, wakes, zone).timestamp()
        last_day = day + timedelta(days=1) if sleeps < wakes else day
        end = datetime.combine(last_day, sleeps, zone).timestamp()
        if end > start:
            yield max(begin, start), end
        day += timedelta(days=1)
