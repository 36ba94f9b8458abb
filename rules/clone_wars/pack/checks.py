"""Finding the problems that lie between a pack's entries and files: counts, links and unknown ids."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rules.clone_wars.pack import schema

FOLDER = "clone-wars"
VILLAINS = ("ventress", "grievous", "maul", "dooku")
_RESERVED = {
    *schema.KINDS,
    *schema.SPOTS,
    "all",
    "any",
    "die",
    "mission-planet-orange",
    "mission-planet-white",
}
_ONLY_IN = {
    "attack": ("ability", "a Jedi's ability"),
    "successes": ("mission-roll", 'an Ally with timing = "mission-roll"'),
}


def problems(
    board: schema.BoardFile,
    squad: schema.SquadFile,
    jedi: schema.JediFile,
    missions: schema.MissionFile,
    villains: schema.VillainFile,
) -> Iterator[str]:
    known = _KnownIds(board.planets, squad.allies)
    by_file = {
        "board": _board(board),
        "squad": _squad(squad, known),
        "jedi": _jedi(jedi, known),
        "missions": _missions(missions, known),
        "villains": _villains(villains, known),
    }
    for file, found in by_file.items():
        yield from (f"{FOLDER}/{file}.toml: {problem}" for problem in found)
    groups: list[tuple[str, str, Collection[str]]] = [
        ("board", "planets", board.planets),
        ("squad", "allies", squad.allies),
        ("jedi", "jedi", jedi.jedi),
        ("missions", "missions", missions.missions),
        ("villains", "villains", villains.villains),
    ]
    sheets = villains.villains.items()
    groups += [("villains", f"villains.{name}.finale.missions", one.finale.missions) for name, one in sheets]
    groups += [("villains", f"villains.{name}.cards", one.cards) for name, one in sheets]
    taken = set(_RESERVED)
    for file, section, ids in groups:
        for repeated in sorted(taken.intersection(ids)):
            yield f"{FOLDER}/{file}.toml: {section}.{repeated}: this id is already in use"
        # Villains never share a game, so their decks may share an id.
        taken.update(() if section.endswith(".cards") else ids)


@dataclass(frozen=True)
class _KnownIds:
    planets: Collection[str]
    allies: Collection[str]

    def effects(
        self, entry: str, effects: schema.Effects, context: str, figures: Collection[str] = ()
    ) -> Iterator[str]:
        for index, effect in enumerate(effects):
            verb, at = schema.VERBS[effect.do], f"{entry}.{index}"
            where = "planet" if effect.where in self.planets else effect.where
            who = "figure" if effect.who in figures else effect.who
            if where not in verb.where or effect.where == "planet":
                yield f"{at}: '{effect.do}' cannot have where = '{effect.where}'; {_choices(verb.where)}"
            if who not in verb.who or effect.who == "figure":
                yield f"{at}: '{effect.do}' cannot have who = '{effect.who}'; {_choices(verb.who)}"
            if effect.card and effect.card not in self.allies:
                yield f"{at}: unknown Ally '{effect.card}'"
            if effect.do in _ONLY_IN and context != _ONLY_IN[effect.do][0]:
                yield f"{at}: '{effect.do}' belongs only in {_ONLY_IN[effect.do][1]}"
            elif verb.side == "jedi" and context in ("villain", "finale", "drawn"):
                yield f"{at}: '{effect.do}' is something that a Jedi does, so it cannot stand here"
            if effect.where == "here" and context == "villain":
                yield f"{at}: 'here' names no planet on a villain's card or sheet"

    def mission(self, entry: str, mission: schema.Mission) -> Iterator[str]:
        if mission.planet not in self.planets:
            yield f"{entry}.planet: unknown planet '{mission.planet}'"
        if len(set(mission.types)) < len(mission.types):
            yield f"{entry}.types: a type is listed twice"
        yield from self.effects(f"{entry}.drawn", mission.drawn, "drawn")
        yield from self.effects(f"{entry}.completed", mission.completed, "completed")


def _choices(allowed: tuple[str, ...]) -> str:
    words = {"planet": "a planet's id", "figure": "a figure of this sheet", "": "nothing"}
    return "it takes " + ", ".join(words.get(word, word) for word in allowed)


def _count(entry: str, things: str, found: int, wanted: int) -> Iterator[str]:
    if found != wanted:
        yield f"{entry}: wrong count: {found} {things}, but the game has {wanted}"


def _board(board: schema.BoardFile) -> Iterator[str]:
    yield from _count("planets", "planets", len(board.planets), 30)
    yield from _count("die.faces", "faces", len(board.die.faces), 12)
    yield from _count("starts", "starting planets", len(board.starts), 5)
    if board.droids < 12:
        yield f"droids: set-up alone needs 12, not {board.droids}"
    yield from (f"starts: unknown planet '{start}'" for start in board.starts if start not in board.planets)
    for name, planet in board.planets.items():
        for link in planet.links:
            if link not in board.planets:
                yield f"planets.{name}.links: unknown planet '{link}'"
            elif link == name or planet.links.count(link) > 1:
                yield f"planets.{name}.links: '{link}' is the planet itself, or is listed twice"
            elif name not in board.planets[link].links:
                yield f"planets.{name}.links: one-way link: '{link}' does not link back to '{name}'"


def _squad(squad: schema.SquadFile, known: _KnownIds) -> Iterator[str]:
    yield from (f"basic.{kind}: missing" for kind in schema.KINDS if kind not in squad.basic)
    cards = sum(card.copies for card in squad.basic.values())
    cards += sum(ally.copies for ally in squad.allies.values())
    yield from _count("basic and allies", "squad cards", cards, 46)
    for name, ally in squad.allies.items():
        yield from known.effects(f"allies.{name}.effects", ally.effects, ally.timing)


def _jedi(jedi: schema.JediFile, known: _KnownIds) -> Iterator[str]:
    yield from _count("jedi", "Jedi", len(jedi.jedi), 7)
    for name, card in jedi.jedi.items():
        yield from known.effects(f"jedi.{name}.ability", card.ability, "ability")


def _missions(missions: schema.MissionFile, known: _KnownIds) -> Iterator[str]:
    yield from _count("missions", "missions", len(missions.missions), 24)
    for name, mission in missions.missions.items():
        yield from known.mission(f"missions.{name}", mission)


def _villains(file: schema.VillainFile, known: _KnownIds) -> Iterator[str]:
    if set(file.villains) != set(VILLAINS):
        yield f"villains: there must be exactly these four: {', '.join(VILLAINS)}"
    for name, villain in file.villains.items():
        entry, finale, figures = f"villains.{name}", villain.finale, villain.health
        yield from _count(f"{entry}.cards", "cards", sum(card.copies for card in villain.cards.values()), 6)
        sieges = sum(c.copies for c in villain.cards.values() if any(e.do == "siege" for e in c.effects))
        yield from _count(f"{entry}.cards", "siege cards", sieges, 1)
        if name not in figures:
            yield f"{entry}.health: no health for '{name}'"
        yield from (f"{entry}.health: unknown figure '{one}'" for one in figures if one not in file.villains)
        for figure in (*finale.health, *filter(None, [finale.guard])):
            if figure not in figures:
                yield f"{entry}.finale: '{figure}' is not a figure of this sheet"
        if finale.planet not in known.planets:
            yield f"{entry}.finale.planet: unknown planet '{finale.planet}'"
        if not finale.missions and name not in finale.health:
            yield f"{entry}.finale: it cannot be won: give it a mission, or give '{name}' a health"
        if finale.guard and (finale.guard == name or finale.guard not in finale.health):
            yield f"{entry}.finale.guard: the guard must be another figure, with a health"
        for part in ("setup", "each_turn", "removed"):
            yield from known.effects(f"{entry}.{part}", getattr(villain, part), "villain", figures)
            yield from known.effects(f"{entry}.finale.{part}", getattr(finale, part), "finale", figures)
        for card_id, card in villain.cards.items():
            yield from known.effects(f"{entry}.cards.{card_id}.effects", card.effects, "villain", figures)
        for mission_id, mission in finale.missions.items():
            yield from known.mission(f"{entry}.finale.missions.{mission_id}", mission)
