"""Tables of like cases, and how each kind of case is played. Their values are the printed ones."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import pytest

import rules
from tests.rules.imperium.table import Table

USE = "use"
"""As a pick: take the component's one pending effect."""
UNPLAYABLE = "unplayable"
FACTIONS = ("emperor", "guild", "bene_gesserit", "fremen")
TEN_PERSUASION = ["Convincing Argument"] * 5


def net(*texts):
    """`net("+2 solari, -1 water")` is what `Seat.gained` should then be. Several texts add up."""
    total = Counter()
    for text in filter(None, texts):
        for amount, name in map(str.split, text.split(",")):
            total[name] += int(amount)
    return {name: n for name, n in total.items() if n}


class Case(NamedTuple):
    name: str
    gains: str
    picks: tuple
    has: dict


def case(name, gains, *picks, **has):
    """`has` arranges Ana. Within it, `ben` and `table` arrange those, and `to` names the Agent's space."""
    return Case(name, gains, picks, has)


def each(cases):
    ids = [f"{one.name}: {one.gains or 'nothing'}" for one in cases]
    return pytest.mark.parametrize("one", cases, ids=ids)


class Printed(NamedTuple):
    name: str
    copies: int
    cost: int | None
    factions: set
    icons: set
    reveal: str


def printed_cards(text):
    """Rows of `name | copies | cost | factions | icons | persuasion | swords`."""

    def words(cell):
        return set(cell.replace("bg", "bene_gesserit").replace("factions", " ".join(FACTIONS)).split())

    rows = [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]
    return {
        name: Printed(
            name,
            int(copies),
            int(cost) if cost else None,
            words(factions),
            words(icons),
            f"{persuasion} persuasion, {swords} swords",
        )
        for name, copies, cost, factions, icons, persuasion, swords in rows
    }


def follow(player, source, picks):
    """Make these picks, taking up the source's pending effect where a pick belongs to it."""
    for pick in picks:
        if player.asked != "turn" or pick in player.options:
            player.picks(pick)
        elif pick == USE or len(player.effects(source)) > 1:
            player.uses(source, "" if pick == USE else pick)
        else:
            player.uses(source).picks(pick)


def finish(player, source):
    """Resolve what is mandatory. Nothing of the source may then be left to ask or to use."""
    assert len(player.effects(source)) < 2 or "resolve" in player.options, f"{source} offers a choice"
    player.resolves()
    assert "end" in player.options, player.decision
    assert not player.effects(source), f"{source} is still on offer"
    return player.gained


@dataclass
class Edition:
    """`plain` has, for each Agent icon, a space that asks nothing and what it gives; the plainest first."""

    game: str
    plain: dict
    spare_plot: str
    options: dict = field(default_factory=dict)
    counted: tuple = ()

    def table(self, players=3, **more):
        table = Table(self.game, players, **self.options | more)
        table.counted = self.counted
        return table

    def components(self, *kinds):
        engine = rules.engine(self.game)
        return [piece for piece in engine.components(engine.settle(3, self.options)) if piece.kind in kinds]

    def names(self, *kinds):
        return {piece.name for piece in self.components(*kinds)}

    def arranged(self, one, at="turn", **also):
        table = self.table(at=at)
        has = {name: value for name, value in one.has.items() if name != "to"}
        table.has(**has.pop("table", {}))
        table.players[1].has(**has.pop("ben", {}))
        for name, value in also.items():
            has[name] = value + has.get(name, []) if isinstance(value, list) else has.get(name, value)
        return table.players[0].has(**has)

    def send(self, one, card, icons, source=None):
        """What the case gives, and what it should give, with a plain space's own gains."""
        space = one.has.get("to") or next(self.plain[icon][0] for icon in self.plain if icon in icons)
        ana = self.arranged(one, hand=[card]).sends(card, space)
        follow(ana, source or card, one.picks)
        return finish(ana, source or card), net(dict(self.plain.values())[space], one.gains)

    def visit(self, one, card):
        ana = self.arranged(one, hand=[card]).sends(card, one.name)
        follow(ana, one.name, one.picks)
        finish(ana, one.name)
        return ana

    def reveal(self, one):
        ana = self.arranged(one, hand=[one.name]).reveals()
        follow(ana, one.name, one.picks)
        return finish(ana, one.name)

    def buy(self, one, in_row):
        ana = self.arranged(one, hand=TEN_PERSUASION)
        ana.table.has(row=[one.name] if in_row else [])
        ana.reveals().table.marks()
        follow(ana.buys(one.name), one.name, one.picks)
        assert ana.names("discard") == [one.name]
        return finish(ana, one.name)

    def play(self, one, timing):
        """What an Intrigue card gives, or UNPLAYABLE."""
        if timing == "combat":
            ana = self.arranged(one, "combat", intrigue=[one.name], deployed=2)
            ana.table.players[1].has(deployed=1, intrigue=[self.spare_plot])
        else:
            ana = self.arranged(one, "recall" if timing == "endgame" else "turn", intrigue=[one.name])
            ana.table.has(**{"last_round": True} if timing == "endgame" else {})
        assert ana.asked == {"plot": "turn"}.get(timing, timing)
        if not ana.can_play(one.name):
            assert ana.why_not("intrigue", one.name).rule == "intrigue-requirements"
            return UNPLAYABLE
        ana.plays(one.name).picks(*one.picks)
        assert ana.asked in (None, "turn", "combat"), ana.decision
        assert len(ana.table.intrigue_discard) == 1
        return ana.gained

    def fight(self, conflict, strengths=(3, 2, 1, 0), **options):
        """A Combat in which each player has so many troops, and no battle icon."""
        table = self.table(len(strengths), at="combat", **options).has(conflict=conflict)
        for player, troops in zip(table.players, strengths, strict=True):
            player.has(deployed=troops, battle_cards=[])
        return table


def expected(one):
    return UNPLAYABLE if one.gains == UNPLAYABLE else net(one.gains)


def with_defaults(cases, names):
    """The cases, and one in which nothing more happens for each name that has none."""
    return [*cases, *(case(name, "") for name in names if all(one.name != name for one in cases))]


def thinly_tested(pieces, part, cases):
    """The pieces with effects in this part but no case, or with a condition or cost but only one."""
    tried = Counter(one.name for one in cases)

    def needed(effects):
        inner = [needed(effect.choose + effect.then) for effect in effects]
        return max([0, *inner, *(2 if effect.when or effect.pay else 1 for effect in effects)])

    return [piece.name for piece in pieces.values() if tried[piece.name] < needed(getattr(piece, part))]


ORIGINAL = Edition(
    "imperium",
    {
        "landsraad": ("Hall of Oratory", "+1 garrison"),
        "trade": ("Secure Contract", "+3 solari"),
        "city": ("Carthag", "+1 garrison, +1 intrigue"),
        "emperor": ("Wealth", "+1 emperor, +2 solari"),
        "guild": ("Foldspace", "+1 guild"),
        "fremen": ("Stillsuits", "+1 fremen, +1 water"),
        "bene_gesserit": ("Secrets", "+1 bene_gesserit, +1 intrigue"),
    },
    "Windfall",
)
UPRISING = Edition(
    "uprising",
    {
        "landsraad": ("Assembly Hall", "+1 intrigue"),
        "city": ("Arrakeen", "+1 garrison, +1 cards"),
        "trade": ("Imperial Basin", "+1 spice"),
        "guild": ("Deliver Supplies", "+1 guild, +1 water"),
        "bene_gesserit": ("Secrets", "+1 bene_gesserit, +1 intrigue"),
        "fremen": ("Fremkit", "+1 fremen, +1 cards"),
        "emperor": ("Dutiful Service", "+1 emperor, +2 solari"),
        "no maker": ("Accept Contract", "+2 solari, +1 cards"),
    },
    "Mercenaries",
)
EVERYTHING = Edition("uprising", UPRISING.plain, "Mercenaries", {"choam": "on", "promos": "on"})
"""With contracts on offer, Dutiful Service and Accept Contract are plain no longer."""
