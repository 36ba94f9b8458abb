"""Finding the problems that lie between a pack's entries and files: counts, borders and unknown ids."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations, pairwise

from rules.conquest.board import cell_id
from rules.conquest.pack.schema import CardsFile, FactionsFile, MapFile, OutlinesFile
from rules.conquest.state import LAST_ROUND

MAP = "conquest/map.toml"
OUTLINES = "conquest/outlines.toml"
FACTIONS = "conquest/factions.toml"
CARDS = "conquest/cards.toml"

FACTION_IDS = ("atreides", "harkonnen", "fremen", "imperium")
ALLIANCES = {"atreides-fremen": ("atreides", "fremen"), "harkonnen-imperium": ("harkonnen", "imperium")}
DECK_SIZE = 24
LEADERS = 22
STRONGHOLDS = 5
DIE_FACES = 8
_RESERVED_IDS = ("none", "sandworm", "storm-die")


def problems(
    map_file: MapFile | None,
    outlines: OutlinesFile | None,
    factions_file: FactionsFile | None,
    cards: CardsFile | None,
) -> Iterator[str]:
    """Each as "file: entry: cause". A file that could not be read is None."""
    if map_file:
        yield from (f"{MAP}: {problem}" for problem in chain(_map(map_file), _borders(map_file)))
    if map_file and outlines:
        yield from (f"{OUTLINES}: {problem}" for problem in _outlines(outlines, map_file))
    if factions_file:
        yield from (f"{FACTIONS}: {problem}" for problem in _factions(factions_file))
    if cards:
        yield from (f"{CARDS}: {problem}" for problem in _cards(cards, map_file))
    if map_file and factions_file and cards:
        yield from _shared_ids(map_file, factions_file, cards)


def _count(entry: str, things: str, found: int, wanted: int) -> Iterator[str]:
    if found != wanted:
        yield f"{entry}: wrong count: there are {found} {things}, and the game has {wanted}"


def _map(map_file: MapFile) -> Iterator[str]:
    kinds = Counter(land.kind for land in map_file.territories.values())
    yield from _count("territories", "strongholds", kinds["stronghold"], STRONGHOLDS)
    yield from _count("territories", "polar territories", kinds["polar"], 1)
    yield from _count("storm_die", "faces", len(map_file.storm_die), DIE_FACES)
    if len(set(map_file.storm_die)) < 2:
        yield "storm_die: its faces are all alike, so no roll could pick a first player"
    covered = map_file.territories.get(map_file.covered_for_two)
    if covered is None or covered.kind != "stronghold":
        yield f"covered_for_two: '{map_file.covered_for_two}' is not a stronghold"


def _borders(map_file: MapFile) -> Iterator[str]:
    cells = {
        cell_id(key, sector): (f"territories.{key}.cells.{sector}", dict.fromkeys(cell.touches))
        for key, land in map_file.territories.items()
        for sector, cell in land.cells.items()
    }
    for cell, (entry, touches) in cells.items():
        for other in touches:
            if other not in cells:
                yield f"{entry}: it touches '{other}', which is not a cell"
            elif cell not in cells[other][1]:
                yield f"{entry}: one-way border: it touches {other}, but {other} does not touch {cell}"


def _outlines(outlines: OutlinesFile, map_file: MapFile) -> Iterator[str]:
    reached = 0
    drawn = set()
    for index, wedge in enumerate(outlines.wedges):
        start, end = wedge.angles
        if start != reached or end <= start:
            yield f"wedges.{index}: its angles must rise from {reached}, where the last wedge ended"
        reached = end
        radii = [outlines.polar_radius, *(radius for _, radius in wedge.bands)]
        if radii[-1] != 100 or any(inner >= outer for inner, outer in pairwise(radii)):
            yield f"wedges.{index}: its radii must rise from {outlines.polar_radius} to 100"
        for territory, _ in wedge.bands:
            drawn.add(territory)
            if territory not in map_file.territories:
                yield f"wedges.{index}: unknown territory '{territory}'"
    if reached != 360:
        yield f"wedges: they end at {reached} degrees, not 360"
    for key, land in map_file.territories.items():
        if land.kind != "polar" and key not in drawn:
            yield f"wedges: no band draws {key}"
    for key in sorted(outlines.labels.keys() ^ map_file.territories.keys()):
        yield f"labels.{key}: {'unknown territory' if key in outlines.labels else 'missing'}"


def _factions(factions_file: FactionsFile) -> Iterator[str]:
    if set(factions_file.factions) != set(FACTION_IDS):
        yield f"factions: they must be {', '.join(FACTION_IDS)}"
    if {key: faction.members for key, faction in factions_file.alliances.items()} != ALLIANCES:
        yield f"alliances: they must be {' and '.join(ALLIANCES)}, each with those two members"
    yield from _count("leaders", "leaders", len(factions_file.leaders), LEADERS)
    for key, leader in factions_file.leaders.items():
        if leader.faction not in FACTION_IDS:
            yield f"leaders.{key}: unknown faction '{leader.faction}'"
    leaders = Counter(leader.faction for leader in factions_file.leaders.values())
    for section, group in (("factions", factions_file.factions), ("alliances", factions_file.alliances)):
        holders = Counter(advantage for faction in group.values() for advantage in set(faction.advantages))
        for advantage in ("prescience", "voice", "market-income"):
            if holders[advantage] > 1:
                yield f"{section}: only one of them can have the advantage '{advantage}'"
        if len(group) > len(FACTION_IDS):
            # That has been reported, and their combinations could take hours.
            continue
        for chosen in (chosen for players in (2, 3, 4) for chosen in combinations(group, players)):
            deck = sum(leaders[member] for key in chosen for member in group[key].members or (key,))
            deals = [(bool(group[key].traitors), *group[key].traitor_deal(len(chosen))) for key in chosen]
            first = sum(dealt for late, dealt, _ in deals if not late)
            second = sum(dealt if late else kept for late, dealt, kept in deals)
            if max(first, second) > deck:
                yield f"{section}: {' and '.join(chosen)} have {deck} leaders, too few to deal their traitors"


def _cards(cards: CardsFile, map_file: MapFile | None) -> Iterator[str]:
    blows = sum(blow.copies for blow in cards.blows.values())
    yield from _count("blows", "blows and sandworms", blows + cards.sandworm.copies, DECK_SIZE)
    yield from _count("battle", "cards", sum(card.copies for card in cards.battle.values()), DECK_SIZE)
    yield from _count("market", "cards", sum(card.copies for card in cards.market.values()), DECK_SIZE)
    if blows < LAST_ROUND:
        yield f"blows: a game needs at least {LAST_ROUND}, one a turn"
    for key, blow in cards.blows.items():
        for territory in blow.spice:
            if map_file and territory not in map_file.territories:
                yield f"blows.{key}: unknown territory '{territory}'"
            elif map_file and map_file.territories[territory].spice_sector is None:
                yield f"blows.{key}: {territory} has no spice_sector in {MAP}"


def _shared_ids(map_file: MapFile, factions_file: FactionsFile, cards: CardsFile) -> Iterator[str]:
    taken = {
        *_RESERVED_IDS,
        *FACTION_IDS,
        *ALLIANCES,
        *(f"traitor-{leader}" for leader in factions_file.leaders),
    }
    for path, section, keys in (
        (MAP, "territories", list(map_file.territories)),
        (FACTIONS, "leaders", list(factions_file.leaders)),
        (CARDS, "blows", list(cards.blows)),
        (CARDS, "battle", list(cards.battle)),
        (CARDS, "market", list(cards.market)),
    ):
        yield from (f"{path}: {section}.{key}: this id is already in use" for key in keys if key in taken)
        taken.update(keys)
