"""What the conformance suite needs to know about The Clone Wars."""

from collections import Counter

from rules.clone_wars.pack.catalog import MISSION_CARDS
from rules.core.chance import Chance

VILLAINS = ("ventress", "grievous", "maul", "dooku")
DIFFICULTIES = ("padawan", "knight", "master", "grandmaster")


def _options(villain, players):
    difficulty = DIFFICULTIES[(players + VILLAINS.index(villain)) % 4]
    longer = {"missions": str(7 + players)} if difficulty == "grandmaster" else {}
    return {"villain": villain, "difficulty": difficulty, **longer}


SETUPS = [
    *(("clone-wars", players, _options(villain, players)) for villain in VILLAINS for players in range(1, 6)),
    ("clone-wars", 3, {"difficulty": "grandmaster", "missions": "6", "jedi": "dealt"}),
    ("clone-wars", 1, {"difficulty": "grandmaster", "missions": "7", "jedi": "dealt"}),
]


def check_invariants(game):
    state, decks, play = game.state, game.decks, game.play
    catalog = play.catalog

    held = [card for jedi in state.jedi for card in jedi.hand]
    assert Counter(held + decks.squad + state.squad_discard) == Counter(catalog.squad_deck)
    invasion = [card for layer in decks.invasion for card in layer] + state.invasion_discard
    assert sorted(invasion) == sorted([*catalog.planets, *MISSION_CARDS])
    assert sorted(decks.villain + state.villain_discard) == sorted(catalog.villain_deck(state.villain))

    missions = decks.missions + play.open_missions() + play.completed
    assert len(set(missions)) == len(missions)
    assert len(decks.missions) == state.missions_left
    options = game.setup.options
    dealt = options["missions"].replace("standard", str(3 + DIFFICULTIES.index(options["difficulty"])))
    assert sum(name in catalog.mission_deck for name in missions) == int(dealt)

    assert all(1 <= droids <= 3 for droids in state.droids.values())
    assert all(blockades >= 1 for blockades in state.blockades.values())
    assert sum(state.droids.values()) <= 36
    assert sum(state.blockades.values()) <= 3
    assert set(state.figures) <= set(play.villain.health)
    assert 0 <= state.threat <= 7
    assert (state.threat == 7) == (state.phase == "lost")
    assert sum(state.threat_sources.values()) == state.threat
    assert 0 <= state.power <= play.villain.power_limit
    assert state.actions >= 0
    if state.stack and state.stack[-1].kind == "action":
        assert all(len(jedi.hand) <= 7 for jedi in state.jedi)
        assert state.roll is None


def scrambled(game, seat, rng):
    """The same game with all that nobody knows changed: each deck's order, the missions dealt, the dice."""
    other = game.copy()
    decks, play = other.decks, other.play
    for pile in (decks.squad, decks.villain, *decks.invasion):
        rng.shuffle(pile)
    seen = play.open_missions() + play.completed
    unseen = [name for name in play.catalog.mission_deck if name not in seen]
    decks.missions = rng.sample(unseen, len(decks.missions))
    return type(game)(game.setup, Chance(rng.randbytes(16), game.chance.counter), other.state, decks)
