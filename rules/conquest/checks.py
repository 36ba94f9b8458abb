"""What a pack must get right across its entries and files."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise

from rules.conquest.board import cell_id
from rules.conquest.pack import CardsFile, FactionsFile, MapFile, OutlinesFile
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
    chart: MapFile | None, outlines: OutlinesFile | None, sides: FactionsFile | None, cards: CardsFile | None
) -> Iterator[str]:
    """Each as "file: entry: cause". A file that could not be read is None."""
    if chart:
        yield from (f"{MAP}: {problem}" for problem in (*_map(chart), *_borders(chart)))
    if chart and outlines:
        yield from (f"{OUTLINES}: {problem}" for problem in _outlines(outlines, chart))
    if sides:
        yield from (f"{FACTIONS}: {problem}" for problem in _factions(sides))
    if cards:
        yield from (f"{CARDS}: {problem}" for problem in _cards(cards, chart))
    if chart and sides and cards:
        yield from _shared_ids(chart, sides, cards)


def _count(entry: str, things: str, found: int, wanted: int) -> Iterator[str]:
    if found != wanted:
        yield f"{entry}: wrong count: there are {found} {things}, and the game has {wanted}"


def _map(chart: MapFile) -> Iterator[str]:
    kinds = Counter(land.kind for land in chart.territories.values())
    yield from _count("territories", "strongholds", kinds["stronghold"], STRONGHOLDS)
    yield from _count("territories", "polar territories", kinds["polar"], 1)
    yield from _count("storm_die", "faces", len(chart.storm_die), DIE_FACES)
    if len(set(chart.storm_die)) < 2:
        yield "storm_die: its faces are all alike, so no roll could pick a first player"
    covered = chart.territories.get(chart.covered_for_two)
    if covered is None or covered.kind != "stronghold":
        yield f"covered_for_two: '{chart.covered_for_two}' is not a stronghold"


def _borders(chart: MapFile) -> Iterator[str]:
    cells = {
        cell_id(key, sector): (f"territories.{key}.cells.{sector}", cell.touches)
        for key, land in chart.territories.items()
        for sector, cell in land.cells.items()
    }
    for cell, (entry, touches) in cells.items():
        for other in touches:
            if other not in cells:
                yield f"{entry}: it touches '{other}', which is not a cell"
            elif cell not in cells[other][1]:
                yield f"{entry}: one-way border: it touches {other}, but {other} does not touch {cell}"


def _outlines(outlines: OutlinesFile, chart: MapFile) -> Iterator[str]:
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
            if territory not in chart.territories:
                yield f"wedges.{index}: unknown territory '{territory}'"
    if reached != 360:
        yield f"wedges: they end at {reached} degrees, not 360"
    for key, land in chart.territories.items():
        if land.kind != "polar" and key not in drawn:
            yield f"wedges: no band draws {key}"
    for key in sorted(outlines.labels.keys() ^ chart.territories.keys()):
        yield f"labels.{key}: {'unknown territory' if key in outlines.labels else 'missing'}"


def _factions(sides: FactionsFile) -> Iterator[str]:
    if set(sides.factions) != set(FACTION_IDS):
        yield f"factions: they must be {', '.join(FACTION_IDS)}"
    if {key: side.members for key, side in sides.alliances.items()} != ALLIANCES:
        yield f"alliances: they must be {' and '.join(ALLIANCES)}, each with those two members"
    yield from _count("leaders", "leaders", len(sides.leaders), LEADERS)
    for key, leader in sides.leaders.items():
        if leader.faction not in FACTION_IDS:
            yield f"leaders.{key}: unknown faction '{leader.faction}'"
    leaders = Counter(leader.faction for leader in sides.leaders.values())
    for section, group in (("factions", sides.factions), ("alliances", sides.alliances)):
        holders = Counter(advantage for side in group.values() for advantage in set(side.advantages))
        for advantage in ("prescience", "voice", "market-income"):
            if holders[advantage] > 1:
                yield f"{section}: only one of them can have the advantage '{advantage}'"
        for table in (table for players in (2, 3, 4) for table in combinations(group, players)):
            deck = sum(leaders[member] for key in table for member in group[key].members or (key,))
            deals = [(bool(group[key].traitors), *group[key].traitor_deal(len(table))) for key in table]
            first = sum(dealt for late, dealt, _ in deals if not late)
            second = sum(dealt if late else kept for late, dealt, kept in deals)
            if max(first, second) > deck:
                yield f"{section}: {' and '.join(table)} have {deck} leaders, too few to deal their traitors"


def _cards(cards: CardsFile, chart: MapFile | None) -> Iterator[str]:
    blows = sum(blow.copies for blow in cards.blows.values())
    yield from _count("blows", "blows and sandworms", blows + cards.sandworm.copies, DECK_SIZE)
    yield from _count("battle", "cards", sum(card.copies for card in cards.battle.values()), DECK_SIZE)
    yield from _count("market", "cards", sum(card.copies for card in cards.market.values()), DECK_SIZE)
    if blows < LAST_ROUND:
        yield f"blows: a game needs at least {LAST_ROUND}, one a turn"
    for key, blow in cards.blows.items():
        for territory in blow.spice:
            if chart and territory not in chart.territories:
                yield f"blows.{key}: unknown territory '{territory}'"
            elif chart and chart.territories[territory].spice_sector is None:
                yield f"blows.{key}: {territory} has no spice_sector in {MAP}"


def _shared_ids(chart: MapFile, sides: FactionsFile, cards: CardsFile) -> Iterator[str]:
    taken = {*_RESERVED_IDS, *FACTION_IDS, *ALLIANCES, *(f"traitor-{leader}" for leader in sides.leaders)}
    for path, section, keys in (
        (MAP, "territories", list(chart.territories)),
        (FACTIONS, "leaders", list(sides.leaders)),
        (CARDS, "blows", list(cards.blows)),
        (CARDS, "battle", list(cards.battle)),
        (CARDS, "market", list(cards.market)),
    ):
        yield from (f"{path}: {section}.{key}: this id is already in use" for key in keys if key in taken)
        taken.update(keys)
