"""Arranging a position. Each thing comes from where it lay, so that nothing is made or lost."""

from functools import cache

import rules
from rules.core.names import fold
from rules.imperium.base.agents import put
from rules.imperium.base.rounds import own_agents
from rules.imperium.base.setup import take_leader
from rules.imperium.state import TROOPS, Occupier
from rules.imperium.steps import STEPS

_PLAIN_CONFLICTS = ("guild-bank-raid", "choam-security")
"""One for each edition: no place to control, and no Shield Wall in the way."""


@cache
def _index(catalog):
    parts = [(*full_id.split(".", 1), piece.name) for full_id, piece in catalog.pieces.items()]
    return {(kind, fold(name)): key for kind, key, printed in parts for name in (printed, key)}


def key_of(game, kind, name):
    """From a printed name, or the key itself."""
    assert (kind, fold(name)) in _index(game.catalog), f"no {kind} called {name!r} is in this game"
    return _index(game.catalog)[kind, fold(name)]


def before_round_one(name, players, leaders, options, format=None):
    """The real set-up, with only these Leaders and the usual answer to any question; seat 0 is first."""
    game = rules.new_game(name, players, "position", {**options, "leaders": "picked"}, format=format).copy()
    state = game.state
    state.stack[:] = [step for step in state.stack if step.kind != "leader"]
    unled = [player for player in state.players if not player.leader and not player.automated]
    for player, leader in zip(unled, leaders, strict=False):
        take_leader(game, player, key_of(game, "leader", leader))
    # The set-up needs a Leader in every seat: lend one that does nothing in it, and take it back.
    unled = [player for player in unled if not player.leader]
    for player in unled:
        player.leader = "paul-atreides" if name == "imperium" else "gurney-halleck"
    _run_set_up(game)
    for player in unled:
        player.leader = ""
    state.round, state.phase, state.first = 1, "turns", 0
    state.conflict = state.conflict_deck.pop()
    arrange_state(game, conflict=next(key for key in _PLAIN_CONFLICTS if key in game.catalog.conflicts))
    for player in state.players:
        player.agents = own_agents(player)
        player.deck.sort(reverse=True)
        player.contracts = ()
    _unshuffle(game)
    return game


def _unshuffle(game):
    """So that no test leans on a shuffle. Plots lie deepest, as drawing one would add to a turn's choices."""
    state, intrigue = game.state, game.catalog.intrigue
    state.intrigue_deck.sort(key=lambda key: (not (intrigue[key].plot or intrigue[key].on), key))
    cards = sorted(state.row + state.imperium_deck, reverse=True)
    state.row, state.imperium_deck = cards[-5:], cards[:-5]
    grown = tuple(sorted(state.tleilaxu_row + state.tleilaxu_deck, reverse=True))
    state.tleilaxu_row, state.tleilaxu_deck = grown[-2:], grown[:-2]
    contracts = tuple(sorted(state.contracts + state.contract_pile, reverse=True))
    state.contracts, state.contract_pile = contracts[-2:], contracts[:-2]


def _run_set_up(game):
    state = game.state
    step = state.stack.pop()
    STEPS.tasks[step.kind](game, state.players[step.seat], step)
    state.stack[:] = [step for step in state.stack if step.kind != "round"]
    game.advance()
    while state.stack:
        decision = game.decisions()[0]
        game.apply(decision.seat, decision.ids[0])


def _without(things, thing):
    place = things.index(thing)
    return things[:place] + things[place + 1 :]


def _take_card(game, player, name):
    """Starter cards beyond a player's own are borrowed from the last seats' decks."""
    state, key = game.state, key_of(game, "card", name)
    if state.reserve.get(key):
        state.reserve[key] -= 1
    elif key in state.imperium_deck:
        state.imperium_deck.remove(key)
    elif key in state.row:
        state.row[state.row.index(key)] = state.imperium_deck.pop(0)
    elif key in state.tleilaxu_deck:
        state.tleilaxu_deck = _without(state.tleilaxu_deck, key)
    elif key in state.tleilaxu_row:
        state.tleilaxu_row = _without(state.tleilaxu_row, key) + state.tleilaxu_deck[:1]
        state.tleilaxu_deck = state.tleilaxu_deck[1:]
    elif player and key in player.trashed:
        player.trashed = _without(player.trashed, key)
    else:
        owners = [other for other in (player, *state.players[::-1]) if other and key in other.deck]
        assert owners, f"no copy of {name} is left"
        owners[0].deck.remove(key)
    return key


def _take_intrigue(game, name):
    state, key = game.state, key_of(game, "intrigue", name)
    if key in state.intrigue_deck:
        state.intrigue_deck.remove(key)
    for player in state.players:
        if key in player.twisted:
            player.twisted = _without(player.twisted, key)
    return key


def _take_tile(game, kind, name, offer, pile):
    """From the face-down pile if possible; a face-up one is replaced."""
    state, key = game.state, key_of(game, kind, name)
    hidden = getattr(state, pile)
    if kind == "contract" and game.catalog.contracts[key].starting:
        return key
    if key in hidden:
        setattr(state, pile, _without(hidden, key))
    elif kind == "contract" and key in state.contracts_aside:
        state.contracts_aside = _without(state.contracts_aside, key)
    else:
        setattr(state, offer, _without(getattr(state, offer), key) + hidden[:1])
        setattr(state, pile, hidden[1:])
    return key


def _take_contracts(game, names):
    return tuple(_take_tile(game, "contract", name, "contracts", "contract_pile") for name in names)


def _full_id(game, name):
    """Of a Conflict card or an Objective."""
    kind = "conflict" if ("conflict", fold(name)) in _index(game.catalog) else "objective"
    return f"{kind}.{key_of(game, kind, name)}"


def arrange_player(game, player, **things):
    """Components go by their printed names, and decks are listed from the top.

    - `hand`, `played`, `discard`; `deck` (all of it: the rest is trashed) or `top` (of the starter deck)
    - `intrigue`, `contracts`, `completed`, `tech`, `skills`, `battle_cards`, `leader` (no set-up ability)
    - `garrison`, `deployed`, a Faction's influence by its name, `alliances` (by default the leader's)
    - `agents_at`, `spies` (posts), `controls` (spaces), `swordmaster`, `mentat`, `revealed` (a flag)
    - `dreadnoughts` (in the Conflict), `dreadnought_garrison`, `occupies` (spaces, since last round)
    - any other field of the engine's player
    """
    state = game.state
    for name in sorted(things, key=lambda name: (name == "agents_at", name == "top", name == "deck")):
        value = things[name]
        match name:
            case "deck":
                player.trashed, player.deck = player.trashed + tuple(player.deck), []
                player.deck = [_take_card(game, player, card) for card in value][::-1]
            case "top":
                cards = [_take_card(game, player, card) for card in value]
                player.deck += cards[::-1]
            case "hand" | "played" | "discard":
                getattr(player, name).extend([_take_card(game, player, card) for card in value])
            case "intrigue":
                player.intrigue += [_take_intrigue(game, card) for card in value]
            case "contracts" | "completed":
                setattr(player, name, _take_contracts(game, value))
            case "skills":
                keys = [_take_tile(game, "skill", skill, "skills", "skill_stack") for skill in value]
                player.abilities += [f"skill.{key}" for key in keys]
            case "tech":
                keys = [key_of(game, "tech", tile) for tile in value]
                state.tech_stacks = tuple(
                    tuple(t for t in stack if t not in keys) for stack in state.tech_stacks
                )
                player.abilities += [f"tech.{key}" for key in keys]
            case "battle_cards":
                player.battle_cards = tuple(_full_id(game, card) for card in value)
            case "leader":
                player.abilities = [source for source in player.abilities if not source.startswith("leader.")]
                take_leader(game, player, key_of(game, "leader", value))
            case "deployed":
                player.troops = value
            case "agents_at":
                for space in value:
                    put(game, player, key_of(game, "space", space), player.agents.pop(0))
            case "spies":
                for post in (key_of(game, "post", post) for post in value):
                    state.spies[post] = (*state.spies.get(post, ()), player.seat)
                player.spies -= len(value)
            case "controls":
                state.control |= {key_of(game, "space", space): player.seat for space in value}
            case "dreadnoughts" | "dreadnought_garrison":
                player.dreadnought_supply -= value - getattr(player, name)
                setattr(player, name, value)
            case "occupies":
                for space in value:
                    state.occupied[key_of(game, "space", space)] = Occupier(player.seat, state.round - 1)
                    player.dreadnought_supply -= 1
            case "swordmaster":
                player.swordmaster = True
                player.agents.append("swordmaster")
            case "mentat":
                state.mentat = player.seat
                player.agents.append("mentat")
            case "revealed":
                player.reveal_order = 1 + max(other.reveal_order for other in state.players)
            case "alliances":
                player.alliances = tuple(value)
            case _ if name in player.influence:
                player.influence[name] = value
            case _:
                setattr(player, name, value)
    if not player.commander:
        elsewhere = player.memories + player.negotiators + player.specimens
        player.supply = TROOPS - player.garrison - player.troops - elsewhere


def arrange_state(game, **things):
    """Components go by their printed names, and decks are listed from the top.

    - `conflict`, `next_conflict`, `last_round` (the Conflict deck is empty), `bonus_spice` (by space)
    - `row`, `tleilaxu_row` (their first cards)
    - `imperium_top`, `intrigue_top`, `contracts` (all that are face up)
    - `tech_tops`: the three face-up tiles, then those under them
    - `emptied`: Reserve cards, `imperium_deck`, `intrigue_deck` (to its discard pile) or `contract_pile`
    - any other field of the engine's state, such as `first` or `shield_wall`
    """
    state = game.state
    for name, value in things.items():
        match name:
            case "conflict":
                state.conflict = key_of(game, "conflict", value)
                _keep_out_of_conflict_deck(game, state.conflict)
            case "next_conflict":
                key = key_of(game, "conflict", value)
                _keep_out_of_conflict_deck(game, key)
                state.conflict_deck[-1] = key
            case "last_round":
                state.conflict_deck = []
            case "bonus_spice":
                state.bonus_spice |= {key_of(game, "space", space): n for space, n in value.items()}
            case "row":
                cards = [_take_card(game, None, card) for card in value]
                state.imperium_deck[:0] = state.row[: len(cards)]
                state.row[: len(cards)] = cards
            case "tleilaxu_row":
                cards = tuple(_take_card(game, None, card) for card in value)
                state.tleilaxu_deck = state.tleilaxu_row[: len(cards)] + state.tleilaxu_deck
                state.tleilaxu_row = cards + state.tleilaxu_row[len(cards) :]
            case "imperium_top":
                cards = [_take_card(game, None, card) for card in value]
                state.imperium_deck += cards[::-1]
            case "intrigue_top":
                cards = [_take_intrigue(game, card) for card in value]
                state.intrigue_deck += cards[::-1]
            case "contracts":
                state.contract_pile, state.contracts = state.contracts + state.contract_pile, ()
                state.contracts = _take_contracts(game, value)
            case "tech_tops":
                tops = [key_of(game, "tech", tile) for tile in value]
                rest = sorted(tile for stack in state.tech_stacks for tile in stack if tile not in tops)
                state.tech_stacks = tuple(tuple(rest[at::3] + tops[at::3][::-1]) for at in range(3))
            case "emptied":
                for pile in value:
                    _empty(game, pile)
            case _:
                setattr(state, name, value)


def _keep_out_of_conflict_deck(game, key):
    state, conflicts = game.state, game.catalog.conflicts
    spare = [other for other in conflicts if other not in (key, state.conflict, *state.conflict_deck)]
    spare.sort(key=lambda other: conflicts[other].level != conflicts[key].level)
    state.conflict_deck = [spare[0] if other == key else other for other in state.conflict_deck]


def _empty(game, pile):
    state = game.state
    if pile == "intrigue_deck":
        state.intrigue_discard, state.intrigue_deck = state.intrigue_discard + state.intrigue_deck, []
    elif pile == "imperium_deck":
        state.removed += tuple(f"card.{card}" for card in state.imperium_deck)
        state.imperium_deck = []
    elif pile == "tleilaxu_deck":
        state.removed += tuple(f"card.{card}" for card in state.tleilaxu_deck)
        state.tleilaxu_deck = ()
    elif pile == "contract_pile":
        state.removed += tuple(f"contract.{key}" for key in state.contract_pile)
        state.contract_pile = ()
    else:
        key = key_of(game, "card", pile)
        state.removed += (f"card.{key}",) * state.reserve[key]
        state.reserve[key] = 0


def settle_points(game, totals):
    """Hand out the Alliances and points that influence implies. `totals` has any score wanted, by seat."""
    sides = [player for player in game.state.players if not player.commander]
    for faction in sides[0].influence:
        best = max(sides, key=lambda player: player.influence[faction])
        if best.influence[faction] >= 4 and not any(faction in player.alliances for player in sides):
            best.alliances += (faction,)
    for player in game.state.players:
        if not player.scores:
            continue
        earned = {
            "Influence": sum(level >= 2 for level in player.influence.values()),
            "Alliances": len(player.alliances),
        }
        wanted = totals[player.seat]
        start = player.points.get("Start", 0) if wanted is None else wanted - sum(earned.values())
        player.points = {cause: n for cause, n in {"Start": start, **earned}.items() if n}
        player.vp = sum(player.points.values())
