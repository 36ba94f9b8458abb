"""What the conformance suite needs to know about Conquest and Diplomacy."""

from collections import Counter
from dataclasses import replace

from rules.conquest.phases import battle_plans
from rules.conquest.state import Plan

SETUPS = [
    ("conquest", 4, {}),
    ("conquest", 3, {"together": "on"}),
    ("conquest", 2, {"factions": "pick"}),
    ("conquest", 2, {"alliance": "on"}),
]


def check_invariants(game):
    position, state, catalog = game.play, game.state, game.play.catalog
    battle = state.battle
    revealed = list(battle.spoils) if battle else []
    if battle and battle.revealed and not battle.fates:
        revealed = [card for fighter in battle.fighters for card in fighter.plan.cards]

    def everywhere(deck, *piles):
        return Counter([*deck.cards, *deck.discards, *(card for pile in piles for card in pile)])

    sides = state.sides
    assert everywhere(state.spice_deck) == Counter(catalog.spice_deck)
    assert everywhere(state.market_deck, *(side.market_cards for side in sides)) == Counter(
        catalog.market_deck
    )
    hands = [side.battle_cards for side in sides]
    assert everywhere(state.battle_deck, revealed, *hands) == Counter(catalog.battle_deck)
    traitors = [*state.traitor_deck, *(one for side in sides for one in side.traitors + side.offered)]
    assert sorted(traitors) == sorted(one for seat in state.order for one in position.leaders(seat))
    assert 1 <= state.round <= 5
    assert 1 <= state.storm <= 18
    assert all(amount > 0 and not position.in_storm(cell) for cell, amount in state.spice.items())
    assert all(len(position.occupants(stronghold)) <= 2 for stronghold in position.board.strongholds)
    for seat, side in enumerate(sides):
        assert side.reserve + side.tanks + sum(side.forces.values()) == position.faction(seat).forces
        assert min(side.spice, side.reserve, side.tanks) >= 0
        assert all(number > 0 for number in side.forces.values())
        assert all(number <= side.forces[cell] for cell, number in side.moved.items())
        assert len(side.battle_cards) <= 4
        assert len(side.market_cards) <= 3
        assert len(set(side.dead)) == len(side.dead)
        assert set(side.dead) <= set(position.leaders(seat))
        if not position.has(seat, "storm-proof"):
            assert not any(
                position.in_storm(cell) and position.board.territory_of(cell).kind == "sand"
                for cell in side.forces
            )
        if state.phase == "over":
            assert not position.battles(seat)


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
        if battle_plans.is_foreseen(twin.play, rival):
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
            _replan(twin.play, fighter, seat, rng)
        elif fighter.surprise:
            hand = state.sides[fighter.seat].market_cards
            playable = [card for card in hand if twin.play.catalog.market[card].timing == "battle"]
            twin.play.update_fighter(fighter.seat, surprise=rng.choice([*playable, ""]))
    return twin


def _redeal(rng, *piles):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def _replan(play, fighter, viewer, rng):
    battle = play.battle
    read = fighter.committed and battle_plans.is_foreseen(play, fighter.seat)
    plan, parts = Plan(complete=True), [*battle_plans.PARTS, "treason"]
    if read and battle.has(viewer):
        plan = battle_plans.with_part(plan, battle.asked, battle.foreseen)
        parts.remove(battle.asked)
    for part in parts:
        plan = battle_plans.with_part(
            plan, part, rng.choice(battle_plans.choices(play, fighter.seat, plan, part))
        )
    play.update_fighter(fighter.seat, plan=plan)
    side = play.sides[fighter.seat]
    if side.open_question:
        side.open_question = replace(side.open_question, done=rng.randrange(3))
    if read:
        play.state.battle = replace(play.battle, foreseen=str(getattr(plan, battle.asked)))
