"""Set up a position, then play it as players would. Sides are named by faction."""

import pytest

import rules
from rules.conquest.game import ConquestGame, advance
from rules.conquest.pack.catalog import catalog_for
from rules.conquest.phases.setup import new_side
from rules.conquest.state import Deck, State, Step
from rules.core.chance import Chance

ENGINE = rules.engine("conquest")
EVERYONE = ("atreides", "harkonnen", "fremen", "imperium")


class LoadedDie(Chance):
    def __init__(self, *faces):
        super().__init__(bytes(16))
        self.faces = [str(face) for face in faces]

    def roll(self, faces, purpose):
        return self.faces.pop(0) if self.faces else "0"


class Table:
    """The factions sit in turn order, with empty hands, on turn 2, and with the storm in sector 18."""

    def __init__(self, *factions, storm=18, round=2, rolls=(), **options):
        factions = factions or EVERYONE
        setup = ENGINE.settle(len(factions), options)
        self.catalog = catalog = catalog_for(setup)
        self.seats = {faction: seat for seat, faction in enumerate(factions)}
        self.state = State(
            sides=[new_side(catalog, faction) for faction in factions],
            order=list(range(len(factions))),
            storm=storm,
            spice_deck=Deck(list(catalog.spice_deck)),
            battle_deck=Deck(list(catalog.battle_deck)),
            market_deck=Deck(list(catalog.market_deck)),
            traitor_deck=[leader for faction in factions for leader in catalog.leaders_of[faction]],
            round=round,
        )
        self.game = ConquestGame(setup, LoadedDie(*rolls), self.state)
        self.events = []

    def __getitem__(self, faction):
        return self.state.sides[self.seats[faction]]

    def put(self, faction, forces):
        for cell, number in forces.items():
            assert cell in self.catalog.board.cells
            self[faction].forces[cell] = number
            self[faction].reserve -= number
        return self

    def bury(self, faction, forces=0, leaders=()):
        self[faction].reserve -= forces
        self[faction].tanks += forces
        self[faction].dead += leaders
        return self

    def give(self, faction, *cards):
        """Battle cards, Market cards, or the Traitor cards of leaders."""
        side, state = self[faction], self.state
        for card in cards:
            if card in self.catalog.battle:
                deck, hand = state.battle_deck.cards, side.battle_cards
            elif card in self.catalog.market:
                deck, hand = state.market_deck.cards, side.market_cards
            else:
                deck, hand = state.traitor_deck, side.traitors
            deck.remove(card)
            hand.append(card)
        return self

    def stack(self, deck, *cards):
        for card in cards:
            deck.remove(card)
        deck[:0] = cards
        return self

    def run(self, *steps):
        """Play these phases and no more."""
        self.state.steps = [Step(kind) for kind in steps]
        self.game = ConquestGame(self.game.setup, self.game.chance, self.state)
        advance(self.game.play)
        self.events += self.game.events
        return self

    @property
    def asked(self):
        """The factions that must decide, each with the kind of its question."""
        return {self.state.sides[one.seat].faction: one.kind for one in self.game.decisions() if one.blocking}

    def decision(self, faction):
        return self.game.decision(self.seats[faction])

    def options(self, faction):
        return list(self.decision(faction).ids)

    def view(self, faction=None):
        return self.game.view(self.seats.get(faction))

    def picks(self, faction, *option_ids):
        for option_id in option_ids:
            self.events += self.game.apply(self.seats[faction], option_id)
        return self

    def refuses(self, faction, option_id, rule):
        before = self.game.dump()
        with pytest.raises(rules.IllegalMove) as refusal:
            self.game.apply(self.seats[faction], option_id)
        assert refusal.value.rule == rule, refusal.value.reason
        assert self.game.dump() == before
        return refusal.value.reason

    def told(self, faction=None):
        return " ".join(event.text for event in self.events if event.reaches(self.seats.get(faction)))

    def battle(self):
        """Start the Battle phase, with no advantage used before the plans."""
        return self.run("battles").use_no_advantage()

    def use_no_advantage(self):
        while waiting := [one for one, kind in self.asked.items() if kind in ("swap", "voice", "prescience")]:
            self.picks(waiting[0], "pass")
        return self

    def drafts(self, faction, leader=None, dial=0, weapon="none", defence="none", treason=None):
        wanted = {"leader": leader, "weapon": weapon, "defence": defence, "dial": dial}
        seat = self.seats[faction]
        while part := self.state.battle.plan(seat).editing:
            self.picks(faction, f"{part}:{wanted[part]}")
        plan = self.state.battle.plan(seat)
        assert (plan.leader or None, plan.weapon or "none", plan.defence or "none") == (
            leader,
            weapon,
            defence,
        )
        return self.picks(faction, "change:treason", f"treason:{treason}") if treason else self

    def plans(self, faction, *parts, **named):
        return self.drafts(faction, *parts, **named).picks(faction, "commit")


def duel(first="atreides", second="harkonnen", forces=(6, 6), cell="carthag-10"):
    """Two factions in one place, at a table of four. The first has Battle Advantage."""
    table = Table(first, second, *(one for one in EVERYONE if one not in (first, second)))
    return table.put(first, {cell: forces[0]}).put(second, {cell: forces[1]})
