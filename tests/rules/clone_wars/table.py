"""A position set up by hand, and then played only by legal picks."""

import pytest

import rules
from rules.clone_wars.state import Step
from rules.core.chance import Chance
from rules.core.events import with_names
from tests.conformance.families.clone_wars import check_invariants

ENGINE = rules.engine("clone-wars")
NAMES = ("Ana", "Ben", "Cy", "Di", "Ed")
# Far from the planets on which most tests play.
QUIET = ("ilum", "mygeeto", "serenno", "mon-cala", "geonosis", "corellia")


class LoadedDie(Chance):
    __slots__ = ("faces",)

    def roll(self, faces, purpose):
        face = self.faces.pop(0)
        assert face in faces
        return face

    def copy(self):
        return Chance(self.key, self.counter)


class Table:
    """Each Jedi is given as "yoda naboo assault -armor": who, where, and cards, with "-" for exhausted.

    The first Jedi is active. Decks list their top cards first.
    """

    def __init__(
        self,
        *team,
        villain="ventress",
        missions=("guard-the-relief-convoy", "bargain-for-safe-lanes"),
        later=("escort-the-younglings",),
        villain_cards=(),
        invasions=QUIET,
        invaded=(),
        draws=(),
        discards=(),
        solo=False,
        **fields,
    ):
        options = {"villain": villain, "jedi": "dealt"}
        self.game = game = rules.new_game("clone-wars", 1 if solo else len(team), "table", options)
        game.chance = game.play.chance = LoadedDie(game.chance.key)
        game.chance.faces = []
        self.state, self.play, state, decks, catalog = (
            game.state,
            game.play,
            game.state,
            game.decks,
            game.play.catalog,
        )

        deck = catalog.squad_deck
        for jedi, spec in zip(state.jedi, team, strict=False):
            jedi.id, jedi.planet, *hand = spec.split()
            jedi.ready = sorted(card for card in hand if card[0] != "-")
            jedi.exhausted = sorted(card[1:] for card in hand if card[0] == "-")
        if len(team) == 1:
            other = state.jedi[1]
            other.id, other.planet = "aayla" if state.jedi[0].id != "aayla" else "yoda", "lola-sayu"
            other.ready, other.exhausted = [], []
        for card in [*draws, *discards, *(card for jedi in state.jedi for card in jedi.hand)]:
            deck.remove(card)
        decks.squad, state.squad_discard = deck + list(reversed(draws)), list(discards)

        decks.villain, state.villain_discard = catalog.villain_deck(villain), []
        for card in villain_cards:
            decks.villain.remove(card)
        decks.villain += reversed(villain_cards)
        every = [*catalog.planets, "mission-planet-orange", "mission-planet-white"]
        rest = [card for card in every if card not in (*invasions, *invaded)]
        decks.invasion, state.invasion_discard = [rest + list(reversed(invasions))], list(invaded)

        state.missions = [*missions, ""][:2]
        state.markers = [catalog.missions[name or missions[0]].planet for name in state.missions]
        decks.missions, state.missions_left = list(reversed(later)), len(later)
        spare = [name for name in catalog.mission_deck if name not in (*missions, *later)]
        state.jedi[-1].missions = spare[: 3 - len(missions) - len(later)]
        state.active, state.droids, state.blockades, state.figures = 0, {}, {}, {}
        state.stack[:] = [Step("action")]
        for name, value in fields.items():
            setattr(state, name, value)
        state.threat_sources = {"Earlier": state.threat}
        self.log = []
        self.changed()

    @classmethod
    def in_finale(cls, *team, **setting):
        """The first Jedi completes the last mission, then stands where it was told to with 4 actions."""
        table = cls(*team, missions=("bargain-for-safe-lanes",), later=(), **setting)
        jedi = table.state.jedi[0]
        planet, hand = jedi.planet, jedi.ready[:]
        table.game.decks.squad.remove("transport")
        jedi.planet, jedi.ready = "nal-hutta", sorted([*hand, "transport"])
        table.changed().rolls(3).does("attempt:bargain-for-safe-lanes", "add:cards:1", "done")
        jedi.exhausted.remove("transport")
        table.game.decks.squad.insert(0, "transport")
        jedi.planet, table.state.actions = planet, 4
        return table.changed()

    def changed(self):
        self.game.advance()
        check_invariants(self.game)
        return self

    def rolls(self, successes, damage=0):
        self.game.chance.faces.append(f"{successes}/{damage}")
        return self

    def does(self, *options, seat=None):
        for option in options:
            events = self.game.apply(self.game.waiting()[0] if seat is None else seat, option)
            self.log += [with_names(event.text, NAMES) for event in events]
            check_invariants(self.game)
        return self

    def ends(self):
        return self.does("end")

    def refuses(self, option, rule, seat=None):
        before = self.game.dump()
        with pytest.raises(rules.IllegalMove) as refusal:
            self.game.apply(self.game.waiting()[0] if seat is None else seat, option)
        assert refusal.value.rule == rule
        assert self.game.dump() == before
        return refusal.value.reason

    @property
    def asked(self):
        return self.game.decision(self.game.waiting()[0])

    def hand(self, index=0):
        jedi = self.state.jedi[index]
        return " ".join(jedi.ready + [f"-{card}" for card in jedi.exhausted])

    def planet(self, index=0):
        return self.state.jedi[index].planet

    def droids(self, planet):
        return self.state.droids.get(planet, 0)


def alone(jedi, **setting):
    """One Jedi that matters; its solo partner is far away with no cards."""
    return Table(jedi, solo=True, **setting)


def finale_alone(jedi, **setting):
    return Table.in_finale(jedi, solo=True, **setting)
