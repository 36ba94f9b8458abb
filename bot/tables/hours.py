"""A person's own clock: time zone, quiet hours and time away."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.store.records import Person
from bot.tables.errors import Refusal, quoted
from rules.core.names import best_matches

HOUR = 3600.0
DAY = 24 * HOUR
LONGEST_QUIET = 16 * 60
"""In minutes. More would let a deadline be put off almost for ever."""

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+\-−])\s*(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)


def parse_zone(typed: str) -> str:
    """The name to store for `berlin`, `Europe/Berlin` or `UTC+2`."""
    typed = typed.strip()
    if match := _OFFSET.fullmatch(typed):
        sign, hours, minutes = "+" if match[1] == "+" else "-", int(match[2]), int(match[3] or 0)
        if hours * 60 + minutes > (14 if sign == "+" else 12) * 60:
            raise Refusal("Time zones run from UTC-12 to UTC+14.")
        return f"UTC{sign}{hours}" + (f":{minutes:02}" if minutes else "")
    found = zones_like(typed)
    # America/Indianapolis and America/Indiana/Indianapolis are one place.
    if len({name.rsplit("/", 1)[-1] for name in found}) == 1:
        return min(found, key=len)
    if found:
        raise Refusal(f"Which time zone do you mean? {', '.join(found[:8])}{'…' if len(found) > 8 else ''}")
    raise Refusal(f"I know no time zone {quoted(typed)}. Try a large city near you, Europe/Berlin or UTC+2.")


def suggest_zones(typed: str) -> list[str]:
    try:
        best = [parse_zone(typed)]
    except Refusal:
        best = []
    return list(dict.fromkeys([*best, *zones_like(typed)]))


def zones_like(typed: str) -> list[str]:
    return best_matches(typed, _zone_names())


@cache
def _zone_names() -> list[tuple[str, str]]:
    # The Etc/GMT+2 family means the opposite of what it seems to say.
    zones = sorted(
        name for name in available_timezones() if not re.search(r"^Etc/|GMT.|^[a-z]|Factory", name)
    )
    return [(called, name) for name in zones for called in (name, name.rsplit("/", 1)[-1])]


def zone_of(person: Person) -> tzinfo:
    if match := _OFFSET.fullmatch(person.zone):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(offset if match[1] == "+" else -offset)
    return ZoneInfo(person.zone)


def parse_quiet(typed: str) -> tuple[int, int]:
    """Minutes after midnight for `22-7`, `10pm-7am` or `22:00-07:00`; (0, 0) for `off`."""
    if typed.strip().lower() in ("off", "none", "no", "0"):
        return 0, 0
    ends = [_minutes(part.strip()) for part in re.split(r"[-–—]|\bto\b", typed.lower())]
    if len(ends) != 2 or ends[0] is None or ends[1] is None:
        raise Refusal(
            f"I cannot read {quoted(typed)} as quiet hours. Try 22-7, 10pm-7am, 22:00-07:00 or off."
        )
    if not 0 < (ends[1] - ends[0]) % 1440 <= LONGEST_QUIET:
        raise Refusal(
            f"Quiet hours can last up to {LONGEST_QUIET // 60} hours, from one time to another, "
            "such as 22-7. For whole days, use /away."
        )
    return ends[0], ends[1]


def _minutes(typed: str) -> int | None:
    match = _TIME.fullmatch({"midnight": "0", "noon": "12"}.get(typed, typed))
    if match is None:
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3]:
        return (hour % 12 + 12 * (match[3] == "p")) * 60 + minute if 1 <= hour <= 12 else None
    return (hour * 60 + minute) % 1440 if hour * 60 + minute <= 1440 else None


def is_away(person: Person, now: float) -> bool:
    return person.away_until is not None and person.away_until > now


def resting(person: Person, now: float) -> bool:
    return after_waking_time(person, now, 0) > now


def after_waking_time(person: Person, start: float, seconds: float) -> float:
    """The moment at which this much time has passed outside quiet hours and time away."""
    for begin, end in _waking_spans(person, start):
        if seconds < end - begin:
            break
        seconds -= end - begin
    return begin + seconds


def waking_time(person: Person, start: float, stop: float) -> float:
    total = 0.0
    for begin, end in _waking_spans(person, start):
        if begin >= stop:
            break
        total += min(end, stop) - begin
    return total


def _waking_spans(person: Person, start: float) -> Iterator[tuple[float, float]]:
    start = max(start, person.away_until or start)
    if person.quiet_from == person.quiet_to:
        yield start, float("inf")
        return
    zone = zone_of(person)
    wakes, sleeps = time(*divmod(person.quiet_to, 60)), time(*divmod(person.quiet_from, 60))
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while True:
        # Each day is worked out on the wall clock, so that summer time is followed.
        begin = datetime.combine(day, wakes, zone).timestamp()
        end = datetime.combine(day + timedelta(days=sleeps < wakes), sleeps, zone).timestamp()
        if end > start:
            yield max(begin, start), end
        day += timedelta(days=1)
