"""From a typed time zone to the name that is stored, and from that to the zone."""

import re
from collections.abc import Callable, Hashable, Iterable
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.store.records import Person
from bot.tables.community.zone_index import Meaning, city_of, key_of, zone_index
from bot.tables.errors import Refusal, quoted
from rules.core.names import fold

MOST_MEANINGS = 25
LONGEST_NAME = 100

# A meaning with less than this share of the first one's people is not asked about, like Paris, Texas.
_UNLIKELY = 1 / 10
_SEPARATOR = " · "
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+\-−])\s*(\d{1,2})(?::?([0-5]\d))?", re.IGNORECASE)
_FRACTIONS = {"5": ":30", "75": ":45", "30": ":30", "45": ":45"}
_FILLER = re.compile(r"^the |( standard| daylight| summer)? time( ?zone)?$")


class WhichZone(Refusal):
    """What was typed could be any of these, the likeliest first."""

    def __init__(self, question: str, meanings: list[Meaning]) -> None:
        super().__init__(question)
        self.meanings = meanings


def parse_zone(typed: str) -> str:
    """The name to store for `Mumbai`, `UK`, `CEST`, `Europe/Berlin`, `UTC+2` or a suggestion's name.

    Only a whole name is taken as the answer. For a part of one, or a slip, it raises `WhichZone`.
    """
    if zone := _spelt_out(typed):
        return zone
    named = _named(typed)
    clocks = zone_index().clocks
    likely = {clocks[meaning.zone] for meaning in named if meaning.people >= named[0].people * _UNLIKELY}
    if len(likely) == 1:
        return named[0].zone
    if named:
        question = f"{quoted(typed)} can mean more than one time zone. Which is yours?"
        raise WhichZone(question, _first_of_each(named, lambda meaning: clocks[meaning.zone]))
    unknown = f"I know no time zone {quoted(typed)}."
    if guesses := _first_of_each(_guesses(typed), lambda meaning: meaning.zone):
        raise WhichZone(f"{unknown} Do you mean {'one of these' if guesses[1:] else 'this'}?", guesses)
    raise Refusal(f"{unknown} Try your country, a large city near you, or an offset such as UTC+2.")


def suggest_zones(typed: str) -> dict[str, str]:
    """Zones by the name to show. Discord may send back either, and `parse_zone` reads both."""
    try:
        zone = _spelt_out(typed)
    except Refusal:
        return {}
    if zone and _OFFSET.fullmatch(zone):
        return {zone: zone}
    found = [*([Meaning(city_of(zone), zone)] if zone else []), *_named(typed), *_guesses(typed)]
    return {_suggestion(each): each.zone for each in _first_of_each(found, lambda meaning: meaning.zone)}


def zone_of(person: Person) -> tzinfo:
    return zone_named(person.zone)


def zone_named(name: str) -> tzinfo:
    if match := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(offset if match[1] == "+" else -offset)
    return ZoneInfo(name)


def _suggestion(meaning: Meaning) -> str:
    label, zone = meaning.label, meaning.zone
    if key_of(label.partition(",")[0]) == key_of(city_of(zone)):
        return zone
    return f"{label[: LONGEST_NAME - len(_SEPARATOR + zone)]}{_SEPARATOR}{zone}"


def _spelt_out(typed: str) -> str | None:
    """An offset or a zone's full name, alone or at the end of a suggestion."""
    typed = typed.rpartition(_SEPARATOR)[2].strip()
    if len(typed) > LONGEST_NAME:
        return None
    if match := _OFFSET.fullmatch(re.sub(r"[.,](5|75|30|45)$", lambda m: _FRACTIONS[m[1]], typed)):
        sign, hours, minutes = "+" if match[1] == "+" else "-", int(match[2]), int(match[3] or 0)
        if hours * 60 + minutes > (14 if sign == "+" else 12) * 60:
            raise Refusal("Time zones run from UTC-12 to UTC+14.")
        return f"UTC{sign}{hours}" + (f":{minutes:02}" if minutes else "")
    found = zone_index().zones.get(key_of(typed))
    return found.zone if found else None


def _words(typed: str) -> list[str]:
    return fold(typed).split() if len(typed) <= LONGEST_NAME else []


def _named(typed: str) -> list[Meaning]:
    """All that has this whole name. A city may be followed by its state or country."""
    index = zone_index()
    whole = _words(typed)
    words = _FILLER.sub("", " ".join(whole)).split()
    if found := index.meanings.get("".join(whole)) or index.meanings.get("".join(words)):
        return _likeliest_first(found)
    for count in range(len(words) - 1, 0, -1):
        cities = index.meanings.get("".join(words[:count]), ())
        regions = ("".join(words[count:end]) for end in range(len(words), count, -1))
        codes = next((index.regions[name] for name in regions if name in index.regions), set())
        if there := [city for city in cities if codes & {city.region, city.region[:2]}]:
            return _likeliest_first(there)
    return []


def _guesses(typed: str) -> list[Meaning]:
    """Names that begin so; else a name at either end of it, its initials, or a name with a slip."""
    index, words = zone_index(), _words(typed)
    key = "".join(words)
    if not key:
        return []
    begun = [meaning for name, found in index.meanings.items() if name.startswith(key) for meaning in found]
    begun += [meaning for name, meaning in index.zones.items() if name.startswith(key)]
    if begun:
        return _likeliest_first(begun)
    starts = ["".join(words[:count]) for count in range(len(words) - 1, 0, -1)]
    ends = ["".join(words[count:]) for count in range(1, len(words))]
    names = [name for name in (*starts, *ends) if len(name) > 2]
    if words[-1] == "time":
        names.insert(0, "".join(word[0] for word in words))
    if len(key) > 4:
        slips = process.extract(key, index.meanings.keys(), scorer=OSA.distance, score_cutoff=1)
        names += [name for name, _, _ in slips]
    return [meaning for name in names for meaning in _likeliest_first(index.meanings.get(name, ()))]


def _likeliest_first(meanings: Iterable[Meaning]) -> list[Meaning]:
    return sorted(meanings, key=lambda meaning: -meaning.people)


def _first_of_each(meanings: Iterable[Meaning], kind: Callable[[Meaning], Hashable]) -> list[Meaning]:
    firsts: dict[Hashable, Meaning] = {}
    for meaning in meanings:
        firsts.setdefault(kind(meaning), meaning)
    return list(firsts.values())[:MOST_MEANINGS]
