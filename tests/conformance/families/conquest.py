"""What the conformance suite needs to know about Conquest and Diplomacy."""

from collections import Counter
from dataclasses import replace

from rules.conquest import plans
from rules.conquest.state import Plan

SETUPS = [
    ("conquest", 4, {}),
    ("conquest", 3, {"together": "on"}),
    ("conquest", 2, {"factions": "pick"}),
    ("conquest", 2, {"alliance": "on"}),
]


def check_invariants(game):
    at, state, catalogue = game.table, game.state, game.table.catalogue
    battle = state.battle
    on_table = list(battle.spoils) if battle else []
    if battle and battle.revealed and not battle.fates:
        on_table = [card for fighter in battle.fighters for card in fighter.plan.cards]

    def everywhere(deck, *piles):
        return Counter([*deck.cards, *deck.discards, *(card for pile in piles for card in pile)])

    sides = state.sides
    assert everywhere(state.spice_deck) == Counter(catalogue.spice_deck)
    assert everywhere(state.market_deck, *(side.market_cards for side in sides)) == Counter(
        catalogue.market_deck
    )
    hands = [side.battle_cards for side in sides]
    assert everywhere(state.battle_deck, on_table, *hands) == Counter(catalogue.battle_deck)
    traitors = [*state.traitor_deck, *(one for side in sides for one in side.traitors + side.offered)]
    assert sorted(traitors) == sorted(one for seat in state.order for one in at.leaders(seat))
    assert 1 <= state.round <= 5
    assert 1 <= state.storm <= 18
    assert all(amount > 0 and not at.in_storm(cell) for cell, amount in state.spice.items())
    assert all(len(at.occupants(stronghold)) <= 2 for stronghold in at.board.strongholds)
    for seat, side in enumerate(sides):
        assert side.reserve + side.tanks + sum(side.forces.values()) == at.faction(seat).forces
        assert min(side.spice, side.reserve, side.tanks) >= 0
        assert all(number > 0 for number in side.forces.values())
        assert all(number <= side.forces[cell] for cell, number in side.moved.items())
        assert len(side.battle_cards) <= 4
        assert len(side.market_cards) <= 3
        assert len(set(side.dead)) == len(side.dead)
        assert set(side.dead) <= set(at.leaders(seat))
        if not at.has(seat, "storm-proof"):
            assert not any(at.in_storm(cell) and at.board.land(cell).kind == "sand" for cell in side.forces)
        if state.phase == "over":
            assert not at.battles(seat)


def scrambled(game, seat, rng):
    """A copy that differs only in what this seat may not know."""
    twin = game.copy()
    twin.chance.key = rng.randbytes(16)
    state = twin.state
    others = [side for index, side in enumerate(state.sides) if index != seat]
    battle = state.battle
    secret_plans = battle is not None and not battle.revealed

    # A card that prescience has shown to this seat stays in its owner's hand.
    pinned = None
    if secret_plans and battle.has(seat) and battle.foreseen and battle.asked in ("weapon", "defence"):
        rival = battle.rival(seat).seat
        if plans.is_read(twin.table, rival):
            pinned = state.sides[rival].battle_cards
            pinned.remove(battle.foreseen)
    _redeal(rng, state.spice_deck.cards)
    _redeal(rng, state.battle_deck.cards, *(side.battle_cards for side in others))
    _redeal(rng, state.market_deck.cards, *(side.market_cards for side in others))
    _redeal(rng, state.traitor_deck, *(pile for side in others for pile in (side.traitors, side.offered)))
    if pinned is not None:
        pinned.append(battle.foreseen)
    for side in others:
        side.seen = {other: tuple(state.sides[other].traitors) for other in side.seen}

    for fighter in battle.fighters if battle and not battle.fates else ():
        if fighter.seat == seat or fighter.plan is None:
            continue
        if secret_plans:
            _replan(twin.table, fighter, seat, rng)
        elif fighter.surprise:
            hand = state.sides[fighter.seat].market_cards
            playable = [card for card in hand if twin.table.catalogue.market[card].timing == "battle"]
            twin.table.update_fighter(fighter.seat, surprise=rng.choice([*playable, ""]))
    return twin


def _redeal(rng, *piles):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def _replan(table, fighter, viewer, rng):
    battle = table.battle
    read = fighter.committed and plans.is_read(table, fighter.seat)
    plan, parts = Plan(complete=True), [*plans.PARTS, "treason"]
    if read and battle.has(viewer):
        plan = plans.with_part(plan, battle.asked, battle.foreseen)
        parts.remove(battle.asked)
    for part in parts:
        plan = plans.with_part(plan, part, rng.choice(plans.choices(table, fighter.seat, plan, part)))
    table.update_fighter(fighter.seat, plan=plan)
    if read:
        table.state.battle = replace(table.battle, foreseen=str(getattr(plan, battle.asked)))
