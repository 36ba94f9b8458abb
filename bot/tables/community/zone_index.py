"""Every name for a time zone: its own, its abbreviations, and those of its cities, states and countries."""

import re
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from typing import NamedTuple
from zoneinfo import ZoneInfo

from rapidfuzz import fuzz

from bot.tables.community import geonames
from rules.core.names import fold

SMALLEST_CITY = 50_000
SMALLEST_CITY_WITH_OTHER_NAMES = 500_000

# A country or state means only its main zone if no other has this share of that one's people.
_RARE_IN_REGION = 1 / 25
# The same for an abbreviation's zones that differ only in summer time, such as New York's and Panama's EST.
_RARE_FOR_ABBREVIATION = 1 / 5

_SPELT_ALIKE = 85

# Far enough ahead that only each zone's standing rules apply.
_WEEKS = [datetime(2050, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(52)]

_REGION_ALIASES = {
    "AE": ["UAE"],
    "CZ": ["Czech Republic"],
    "GB": ["UK", "Britain", "Great Britain"],
    "KR": ["Korea"],
    "NL": ["Netherlands", "Holland"],
    "TR": ["Türkiye"],
    "US": ["USA", "America", "United States of America"],
}

# In common use, but not in the time zone database.
_ZONE_ALIASES = {
    "America/Argentina/Buenos_Aires": ["ART"],
    "America/Bogota": ["COT"],
    "America/Chicago": ["CT", "Central"],
    "America/Denver": ["MT", "Mountain"],
    "America/Los_Angeles": ["PT", "Pacific", "LA", "SF"],
    "America/New_York": ["ET", "Eastern", "NYC"],
    "America/Santiago": ["CLT"],
    "America/Sao_Paulo": ["BRT"],
    "Asia/Bangkok": ["ICT"],
    "Asia/Dubai": ["GST"],
    "Asia/Kathmandu": ["NPT"],
    "Asia/Kuala_Lumpur": ["MYT"],
    "Asia/Makassar": ["Bali"],
    "Asia/Riyadh": ["AST"],
    "Asia/Singapore": ["SGT"],
    "Europe/Istanbul": ["TRT"],
}

# What English speakers mostly mean by AST, CST, MST and PST, though more people live in the other zones.
_USUAL_ZONES = {"America/Chicago", "America/Denver", "America/Halifax", "America/Los_Angeles"}

Abbreviations = dict[str, dict[timedelta | None, list[str]]]
"""The zones that use each, by the offset that it stands for there."""


class Meaning(NamedTuple):
    """One thing that a name can stand for."""

    label: str
    zone: str
    people: int = 0
    """How many might mean this by the name."""
    region: str = ""
    """Where a city is, as a code such as `FR` or `US-TX`."""


def key_of(name: str) -> str:
    return fold(name).replace(" ", "")


def city_of(zone: str) -> str:
    return zone.rsplit("/", 1)[-1].replace("_", " ")


class ZoneIndex:
    def __init__(self) -> None:
        self.meanings: dict[str, tuple[Meaning, ...]] = {}
        """By the key of each name."""
        self.regions: dict[str, set[str]] = {}
        """The codes of the countries and states that go by each name."""
        self.zones: dict[str, Meaning] = {}
        """By the key of each full name, such as `Europe/Berlin`."""
        self.clocks: dict[str, int] = {}
        """A number for each zone, which it shares with those whose clocks agree with it all year."""
        self._region_names = geonames.region_names()
        self._people: Counter[str] = Counter()
        self._people_by_region: dict[str, Counter[str]] = defaultdict(Counter)
        self._country_of = {row[2]: row[0] for row in _rows("zone.tab")}

        abbreviations = self._read_clocks()
        other_names, own_names = self._add_cities()
        self._add_regions()
        self._add_abbreviations(abbreviations)
        self._add_zones()
        self._add_other_names(other_names, own_names)

    def _add_other_names(self, other_names: dict[str, list[Meaning]], own_names: set[str]) -> None:
        for key, cities in other_names.items():
            known = self.meanings.get(key, ())
            if not known and key not in own_names:
                self.meanings[key] = tuple(cities)
            elif known and key in own_names:
                # St Petersburg is a town in Florida too. Counting the two alike has the player asked which.
                most = max(meaning.people for meaning in known)
                larger = [city for city in cities if city.people > most and _spelt_alike(key, city)]
                self.meanings[key] = (*(city._replace(people=most) for city in larger), *known)

    def _add(self, name: str, meanings: Iterable[Meaning]) -> None:
        key = key_of(name)
        self.meanings[key] = (*self.meanings.get(key, ()), *meanings)

    def _read_clocks(self) -> Abbreviations:
        abbreviations: Abbreviations = defaultdict(lambda: defaultdict(list))
        numbers: dict[tuple[timedelta | None, ...], int] = {}
        for zone in sorted(resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()):
            # The package's rules, which are pinned: the system's may be older.
            with resources.files("tzdata").joinpath(f"zoneinfo/{zone}").open("rb") as file:
                rules = ZoneInfo.from_file(file)
            times = [week.astimezone(rules) for week in _WEEKS]
            self.clocks[zone] = numbers.setdefault(tuple(time.utcoffset() for time in times), len(numbers))
            for name, offset in {time.tzname() or "": time.utcoffset() for time in times}.items():
                if name.isalpha() and zone in self._country_of:
                    abbreviations[name][offset].append(zone)
        return abbreviations

    def _add_zones(self) -> None:
        links = {row[2]: row[1] for row in _rows("tzdata.zi") if row[0] == "L"}
        # The Etc/GMT+2 family means the opposite of what it seems to say.
        for name in (name for name in self.clocks if not re.search(r"GMT.|Factory", name)):
            # An old name, such as Asia/Calcutta, leads to today's.
            zone = name if name in self._country_of else links.get(name, name).removeprefix("Etc/")
            if "/" in name or name == zone:
                self.zones[key_of(name)] = self._zone(zone, self._people[zone])
            if not name.startswith(("Brazil/", "Canada/", "Etc/")):
                self._add(city_of(name), [self._zone(zone, SMALLEST_CITY)])

    def _add_cities(self) -> tuple[dict[str, list[Meaning]], set[str]]:
        """Returns the other names of the largest, such as Bombay, and every town's own name."""
        other_names: dict[str, list[Meaning]] = defaultdict(list)
        own_names, with_zones = set(), set(self._country_of.values())
        for town in geonames.towns():
            zone, country, people = sys.intern(town["timezone"]), town["countrycode"], town["population"]
            if zone not in self.clocks:
                continue
            state = f"{country}-{town['admin1code']}"
            region = sys.intern(state if state in self._region_names else country)
            self._people[zone] += people
            # A border town may keep a neighbour's time, which is not one of its country's.
            if self._country_of.get(zone) == country or country not in with_zones:
                for code in {country, region}:
                    self._people_by_region[code][zone] += people
            own_names.add(key_of(town["name"]))
            if people < SMALLEST_CITY:
                continue
            city = Meaning(f"{town['name']}, {self._region_names[region]}", zone, people, region)
            self._add(town["name"], [city])
            if people >= SMALLEST_CITY_WITH_OTHER_NAMES:
                # Those in capitals are airports' codes, and those in lower case are made by machine.
                names = [name for name in town["alternatenames"] if name.istitle() and len(name) > 3]
                for key in filter(str.isascii, set(map(key_of, names))):
                    other_names[key].append(city)
        return other_names, own_names

    def _add_regions(self) -> None:
        # A zone with no town in it is offered too.
        for zone, country in self._country_of.items():
            self._people_by_region[country][zone] += 1
        for code, name in self._region_names.items():
            country, _, state = code.partition("-")
            label = f"{name}, {self._region_names[country]}" if state else name
            people = self._people_by_region[code]
            zones = self._main_zones(people, _RARE_IN_REGION)
            meanings = [
                Meaning(
                    f"{name} ({city_of(zone)})" if len(zones) > 1 else label,
                    zone,
                    max(people.total(), SMALLEST_CITY) if common else 0,
                    code,
                )
                for zone, common in zones.items()
            ]
            short = [code.removeprefix("US-")] if country == "US" or not state else []
            for called in (name, *short, *_REGION_ALIASES.get(code, ())):
                self._add(called, meanings)
                self.regions.setdefault(key_of(called), set()).add(code)

    def _add_abbreviations(self, abbreviations: Abbreviations) -> None:
        for name, by_offset in abbreviations.items():
            uses = [Counter({zone: self._people[zone] for zone in zones}) for zones in by_offset.values()]
            zones: dict[str, bool] = {}
            for use in sorted(uses, key=Counter.total, reverse=True):
                zones |= self._main_zones(use, _RARE_FOR_ABBREVIATION)
            usual = {zone: True for zone in zones if zone in _USUAL_ZONES}
            zones = usual | {zone: common for zone, common in zones.items() if zone not in usual}
            # Each offset counts as much as the others, so that India's IST does not hide Ireland's.
            people = max(sum(use.total() for use in uses), SMALLEST_CITY)
            self._add(name, [self._zone(zone, people if common else 0) for zone, common in zones.items()])
        for zone, names in _ZONE_ALIASES.items():
            for name in names:
                self._add(name, [self._zone(zone, self._people[zone])])

    def _zone(self, zone: str, people: int) -> Meaning:
        country = self._region_names.get(self._country_of.get(zone, ""), "")
        return Meaning(", ".join(filter(None, dict.fromkeys([city_of(zone), country]))), zone, people)

    def _main_zones(self, people: Counter[str], rare: float) -> dict[str, bool]:
        """The largest zone of each clock, the most used clock first, and whether that clock is common."""
        largest: dict[int, str] = {}
        totals: Counter[str] = Counter()
        for zone, count in people.most_common():
            totals[largest.setdefault(self.clocks[zone], zone)] += count
        most = max(totals.values(), default=0)
        return {zone: count >= most * rare for zone, count in totals.most_common()}


def _spelt_alike(key: str, city: Meaning) -> bool:
    """Odessa is Odesa, but an old or foreign name, such as Islamabad for Chattogram, is not meant."""
    return fuzz.ratio(key, key_of(city.label.partition(",")[0])) >= _SPELT_ALIKE


def _rows(table: str) -> list[list[str]]:
    lines = resources.files("tzdata").joinpath(f"zoneinfo/{table}").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


_build = cache(ZoneIndex)
_building = threading.Lock()


def zone_index() -> ZoneIndex:
    """Built on first use, which takes most of a second: call it off the event loop."""
    # Each key that somebody presses is another request, and all of them wait for the one index.
    with _building:
        return _build()
