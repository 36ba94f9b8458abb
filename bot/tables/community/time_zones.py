"""From a typed time zone to the name that is stored, and from that to the zone."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.store.records import Person
from bot.tables.errors import Refusal, quoted
from rules.core.names import best_matches

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+\-−])\s*(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)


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
