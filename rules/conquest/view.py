"""What a seat may know: `redact` hides the rest, and `deal` deals it afresh."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from pydantic import ConfigDict

from rules.conquest.pack.catalog import catalog_for
from rules.conquest.phases import battle_plans
from rules.conquest.position import Position
from rules.conquest.state import HIDDEN, Battle, Fighter, OpenQuestion, Plan, State
from rules.core.views import View


class ConquestView(View):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    state: State
    """The position with `HIDDEN` for every card, and None for every plan, that the viewer may not know."""

    @property
    def position(self) -> Position:
        return Position(catalog_for(self.setup), self.state)


def redact(state: State, viewer: int | None) -> State:
    known = state.copy()
    secret = [known.spice_deck.cards, known.battle_deck.cards, known.market_deck.cards, known.traitor_deck]
    for seat, side in enumerate(known.sides):
        if seat != viewer:
            secret += [side.battle_cards, side.market_cards, side.traitors, side.offered]
            side.seen = {}
            if side.open_question and side.open_question.kind == "plan":
                side.open_question = OpenQuestion("plan")
    for cards in secret:
        cards[:] = [HIDDEN] * len(cards)
    known.battle = _redact_battle(state.battle, viewer)
    known.last_battle = _redact_battle(state.last_battle, viewer)
    return known


def _redact_battle(battle: Battle | None, viewer: int | None) -> Battle | None:
    if battle is None:
        return None

    def seen(fighter: Fighter) -> Fighter:
        if fighter.seat == viewer:
            return fighter
        # Whether a side would have called a traitor stays secret for good, as does a menu that it had open.
        plan = replace(fighter.plan, treason="call", editing="") if battle.revealed and fighter.plan else None
        return Fighter(
            fighter.seat, fighter.forces, plan, fighter.committed, fighter.surprise if battle.fates else ""
        )

    foreseen = battle.foreseen if battle.has(viewer) else None
    return replace(battle, fighters=tuple(map(seen, battle.fighters)), foreseen=foreseen)


def revealed_cards(state: State) -> list[str]:
    """The Battle cards of revealed plans, until they are kept or discarded."""
    battle = state.battle
    if battle is None or not battle.revealed:
        return []
    if battle.fates:
        return list(battle.spoils)
    return [card for fighter in battle.fighters for card in battle.plan(fighter.seat).cards]


def unseen(deck: Iterable[str], known: Iterable[Sequence[str]]) -> list[str]:
    return sorted((Counter(deck) - Counter(card for pile in known for card in pile)).elements())


def deal(view: ConquestView, rng: Random) -> State:
    """A whole state that fits the view."""
    state = view.state.copy()
    position = Position(catalog_for(view.setup), state)
    sides, catalog = state.sides, position.catalog

    def fill_in(deck: Iterable[str], piles: list[list[str]]) -> None:
        pool = unseen(deck, piles)
        rng.shuffle(pool)
        for pile in piles:
            pile[:] = [pool.pop() if card == HIDDEN else card for card in pile]

    _restore_seen_cards(position, view.seat)
    fill_in(catalog.spice_deck, [state.spice_deck.cards, state.spice_deck.discards])
    hands = [side.battle_cards for side in sides]
    fill_in(
        catalog.battle_deck,
        [*hands, state.battle_deck.cards, state.battle_deck.discards, revealed_cards(state)],
    )
    hands = [side.market_cards for side in sides]
    fill_in(catalog.market_deck, [*hands, state.market_deck.cards, state.market_deck.discards])
    hands = [pile for side in sides for pile in (side.traitors, side.offered)]
    fill_in(
        [leader for seat in state.order for leader in position.leaders(seat)], [*hands, state.traitor_deck]
    )
    if state.battle and not state.battle.revealed:
        _deal_plans(position, rng)
    return state


def _restore_seen_cards(position: Position, viewer: int | None) -> None:
    """Put the cards that the viewer has seen in other hands back there."""
    placed = {leader for side in position.sides for leader in side.traitors}
    for seat, side in enumerate(position.sides):
        seen = position.sides[viewer].seen.get(seat, ()) if viewer is not None else ()
        for leader in (*side.shown, *seen):
            if leader not in placed and HIDDEN in side.traitors:
                side.traitors[side.traitors.index(HIDDEN)] = leader
                placed.add(leader)
    battle = position.state.battle
    if battle and not battle.revealed and battle.foreseen and battle.asked in ("weapon", "defence"):
        for fighter in battle.fighters:
            if fighter.plan is None and battle_plans.is_foreseen(position, fighter.seat):
                position.sides[fighter.seat].battle_cards[0] = battle.foreseen


def _deal_plans(position: Position, rng: Random) -> None:
    battle = position.battle
    fighters, foreseen = list(battle.fighters), battle.foreseen
    for index, fighter in enumerate(fighters):
        seat, asked = fighter.seat, position.sides[fighter.seat].open_question
        if fighter.plan is None and fighter.committed:
            plan, read = Plan(complete=True), battle_plans.is_foreseen(position, seat)
            parts = list(battle_plans.PARTS)
            if read and foreseen is not None:
                plan = battle_plans.with_part(plan, battle.asked, foreseen)
                parts.remove(battle.asked)
            for part in parts:
                plan = battle_plans.with_part(
                    plan, part, rng.choice(battle_plans.choices(position, seat, plan, part))
                )
            foreseen = str(getattr(plan, battle.asked)) if read else foreseen
            fighters[index] = replace(fighter, plan=plan)
        elif fighter.plan is None and asked and asked.kind == "plan":
            fighters[index] = replace(fighter, plan=battle_plans.fill_from(position, seat, Plan(), 0))
    position.state.battle = replace(battle, fighters=tuple(fighters), foreseen=foreseen)


# Old names, kept for programs written against a release.
imagine, cards_on_table = deal, revealed_cards
