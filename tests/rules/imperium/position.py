"""Arranging a position. Each thing comes from where it lay, so that nothing is made or lost."""

from functools import cache

import rules
from rules.core.names import fold
from rules.imperium.base.agents import put
from rules.imperium.base.rounds import own_agents
from rules.imperium.base.setting_up import take_leader
from rules.imperium.state import TROOPS
from rules.imperium.steps import TASKS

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


def before_round_one(name, players, leaders, options):
    """The real set-up, with only these Leaders and the usual answer to any question; seat 0 is first."""
    game = rules.new_game(name, players, "position", {**options, "leaders": "picked"}).copy()
    table = game.table
    table.stack[:] = [step for step in table.stack if step.kind != "leader"]
    unled = [player for player in table.players if not player.leader and not player.automated]
    for player, leader in zip(unled, leaders, strict=False):
        take_leader(game, player, key_of(game, "leader", leader))
    # The set-up needs a Leader in every seat: lend one that does nothing in it, and take it back.
    unled = [player for player in unled if not player.leader]
    for player in unled:
        player.leader = "paul-atreides" if name == "imperium" else "gurney-halleck"
    _run_set_up(game)
    for player in unled:
        player.leader = ""
    table.round, table.phase, table.first = 1, "turns", 0
    table.conflict = table.conflict_deck.pop()
    arrange_table(game, conflict=next(key for key in _PLAIN_CONFLICTS if key in game.catalog.conflicts))
    for player in table.players:
        player.agents = own_agents(player)
        player.deck.sort(reverse=True)
    _unshuffle(game)
    return game


def _unshuffle(game):
    """So that no test leans on a shuffle. Plots lie deepest, as drawing one would add to a turn's choices."""
    table, intrigue = game.table, game.catalog.intrigue
    table.intrigue_deck.sort(key=lambda key: (not (intrigue[key].plot or intrigue[key].on), key))
    cards = sorted(table.row + table.imperium_deck, reverse=True)
    table.row, table.imperium_deck = cards[-5:], cards[:-5]
    contracts = tuple(sorted(table.contracts + table.contract_pile, reverse=True))
    table.contracts, table.contract_pile = contracts[-2:], contracts[:-2]


def _run_set_up(game):
    table = game.table
    step = table.stack.pop()
    TASKS[step.kind](game, table.players[step.seat], step)
    table.stack[:] = [step for step in table.stack if step.kind != "round"]
    game.advance()
    while table.stack:
        decision = game.decisions()[0]
        game.apply(decision.seat, decision.ids[0])


def _without(things, thing):
    place = things.index(thing)
    return things[:place] + things[place + 1 :]


def _take_card(game, player, name):
    """Starter cards beyond a player's own are borrowed from the last seats' decks."""
    table, key = game.table, key_of(game, "card", name)
    if table.reserve.get(key):
        table.reserve[key] -= 1
    elif key in table.imperium_deck:
        table.imperium_deck.remove(key)
    elif key in table.row:
        table.row[table.row.index(key)] = table.imperium_deck.pop(0)
    elif player and key in player.trashed:
        player.trashed = _without(player.trashed, key)
    else:
        owners = [other for other in (player, *table.players[::-1]) if other and key in other.deck]
        assert owners, f"no copy of {name} is left"
        owners[0].deck.remove(key)
    return key


def _take_intrigue(game, name):
    table, key = game.table, key_of(game, "intrigue", name)
    if key in table.intrigue_deck:
        table.intrigue_deck.remove(key)
    for player in table.players:
        if key in player.twisted:
            player.twisted = _without(player.twisted, key)
    return key


def _take_tile(game, kind, name, offer, pile):
    """From the face-down pile if possible; a face-up one is replaced."""
    table, key = game.table, key_of(game, kind, name)
    hidden = getattr(table, pile)
    if key in hidden:
        setattr(table, pile, _without(hidden, key))
    elif kind == "contract" and key in table.contracts_aside:
        table.contracts_aside = _without(table.contracts_aside, key)
    else:
        setattr(table, offer, _without(getattr(table, offer), key) + hidden[:1])
        setattr(table, pile, hidden[1:])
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
    - any other field of the engine's player
    """
    table = game.table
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
                table.tech_stacks = tuple(
                    tuple(t for t in stack if t not in keys) for stack in table.tech_stacks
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
                    table.spies[post] = (*table.spies.get(post, ()), player.seat)
                player.spies -= len(value)
            case "controls":
                table.control |= {key_of(game, "space", space): player.seat for space in value}
            case "swordmaster":
                player.swordmaster = True
                player.agents.append("swordmaster")
            case "mentat":
                table.mentat = player.seat
                player.agents.append("mentat")
            case "revealed":
                player.reveal_order = 1 + max(other.reveal_order for other in table.players)
            case "alliances":
                player.alliances = tuple(value)
            case _ if name in player.influence:
                player.influence[name] = value
            case _:
                setattr(player, name, value)
    if not player.commander:
        player.supply = TROOPS - player.garrison - player.troops - player.memories


def arrange_table(game, **things):
    """Components go by their printed names, and decks are listed from the top.

    - `conflict`, `next_conflict`, `last_round` (the Conflict deck is empty), `bonus_spice` (by space)
    - `row` (its first cards), `imperium_top`, `intrigue_top`, `contracts` (all that are face up)
    - `emptied`: Reserve cards, `imperium_deck`, `intrigue_deck` (to its discard pile) or `contract_pile`
    - any other field of the engine's table, such as `first` or `shield_wall`
    """
    table = game.table
    for name, value in things.items():
        match name:
            case "conflict":
                table.conflict = key_of(game, "conflict", value)
                _keep_out_of_conflict_deck(game, table.conflict)
            case "next_conflict":
                key = key_of(game, "conflict", value)
                _keep_out_of_conflict_deck(game, key)
                table.conflict_deck[-1] = key
            case "last_round":
                table.conflict_deck = []
            case "bonus_spice":
                table.bonus_spice |= {key_of(game, "space", space): n for space, n in value.items()}
            case "row":
                cards = [_take_card(game, None, card) for card in value]
                table.imperium_deck[:0] = table.row[: len(cards)]
                table.row[: len(cards)] = cards
            case "imperium_top":
                cards = [_take_card(game, None, card) for card in value]
                table.imperium_deck += cards[::-1]
            case "intrigue_top":
                cards = [_take_intrigue(game, card) for card in value]
                table.intrigue_deck += cards[::-1]
            case "contracts":
                table.contract_pile, table.contracts = table.contracts + table.contract_pile, ()
                table.contracts = _take_contracts(game, value)
            case "emptied":
                for pile in value:
                    _empty(game, pile)
            case _:
                setattr(table, name, value)


def _keep_out_of_conflict_deck(game, key):
    table, conflicts = game.table, game.catalog.conflicts
    spare = [other for other in conflicts if other not in (key, table.conflict, *table.conflict_deck)]
    spare.sort(key=lambda other: conflicts[other].level != conflicts[key].level)
    table.conflict_deck = [spare[0] if other == key else other for other in table.conflict_deck]


def _empty(game, pile):
    table = game.table
    if pile == "intrigue_deck":
        table.intrigue_discard, table.intrigue_deck = table.intrigue_discard + table.intrigue_deck, []
    elif pile == "imperium_deck":
        table.removed += tuple(f"card.{card}" for card in table.imperium_deck)
        table.imperium_deck = []
    elif pile == "contract_pile":
        table.removed += tuple(f"contract.{key}" for key in table.contract_pile)
        table.contract_pile = ()
    else:
        key = key_of(game, "card", pile)
        table.removed += (f"card.{key}",) * table.reserve[key]
        table.reserve[key] = 0


def settle_points(game, totals):
    """Hand out the Alliances and points that influence implies. `totals` has any score wanted, by seat."""
    sides = [player for player in game.table.players if not player.commander]
    for faction in sides[0].influence:
        best = max(sides, key=lambda player: player.influence[faction])
        if best.influence[faction] >= 4 and not any(faction in player.alliances for player in sides):
            best.alliances += (faction,)
    for player in game.table.players:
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
