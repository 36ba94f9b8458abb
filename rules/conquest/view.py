"""What a seat may know, and dealing the rest afresh."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from rules.conquest import plans
from rules.conquest.catalogue import catalogue
from rules.conquest.position import Position
from rules.conquest.state import HIDDEN, Battle, Fighter, Plan, State
from rules.core.views import View


class ConquestView(View):
    state: State
    """The position with `HIDDEN` for every card, and None for every plan, that the viewer may not know."""

    @property
    def position(self) -> Position:
        return Position(catalogue(self.setup), self.state)


def redact(state: State, viewer: int | None) -> State:
    known = state.copy()
    secret = [known.spice_deck.cards, known.battle_deck.cards, known.market_deck.cards, known.traitor_deck]
    for seat, side in enumerate(known.sides):
        if seat != viewer:
            secret += [side.battle_cards, side.market_cards, side.traitors, side.offered]
            side.seen = {}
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
        # Whether a side would have called a traitor stays secret for good.
        plan = replace(fighter.plan, treason="call") if battle.revealed and fighter.plan else None
        return Fighter(
            fighter.seat, fighter.forces, plan, fighter.committed, fighter.surprise if battle.fates else ""
        )

    foreseen = battle.foreseen if battle.has(viewer) else None
    return replace(battle, fighters=tuple(map(seen, battle.fighters)), foreseen=foreseen)


def cards_on_table(state: State) -> list[str]:
    """The Battle cards of revealed plans, until they are kept or discarded."""
    battle = state.battle
    if battle is None or not battle.revealed:
        return []
    if battle.fates:
        return list(battle.spoils)
    return [card for fighter in battle.fighters for card in battle.plan(fighter.seat).cards]


def unseen(deck: Iterable[str], known: Iterable[Sequence[str]]) -> list[str]:
    return sorted((Counter(deck) - Counter(card for pile in known for card in pile)).elements())


def imagine(view: ConquestView, rng: Random) -> State:
    """A whole state that fits the view."""
    state = view.state.copy()
    at = Position(catalogue(view.setup), state)
    sides, cards = state.sides, at.catalogue

    def deal(deck: Iterable[str], piles: list[list[str]]) -> None:
        pool = unseen(deck, piles)
        rng.shuffle(pool)
        for pile in piles:
            pile[:] = [pool.pop() if card == HIDDEN else card for card in pile]

    _recall(at, view.seat)
    deal(cards.spice_deck, [state.spice_deck.cards, state.spice_deck.discards])
    hands = [side.battle_cards for side in sides]
    deal(
        cards.battle_deck,
        [*hands, state.battle_deck.cards, state.battle_deck.discards, cards_on_table(state)],
    )
    hands = [side.market_cards for side in sides]
    deal(cards.market_deck, [*hands, state.market_deck.cards, state.market_deck.discards])
    hands = [pile for side in sides for pile in (side.traitors, side.offered)]
    deal([leader for seat in state.order for leader in at.leaders(seat)], [*hands, state.traitor_deck])
    if state.battle and not state.battle.revealed:
        _imagine_plans(at, rng)
    return state


def _recall(at: Position, viewer: int | None) -> None:
    """Put the cards that the viewer has seen in other hands back there."""
    placed = {leader for side in at.sides for leader in side.traitors}
    for seat, side in enumerate(at.sides):
        seen = at.sides[viewer].seen.get(seat, ()) if viewer is not None else ()
        for leader in (*side.shown, *seen):
            if leader not in placed and HIDDEN in side.traitors:
                side.traitors[side.traitors.index(HIDDEN)] = leader
                placed.add(leader)
    battle = at.state.battle
    if battle and not battle.revealed and battle.foreseen and battle.asked in ("weapon", "defence"):
        for fighter in battle.fighters:
            if fighter.plan is None and plans.is_read(at, fighter.seat):
                at.sides[fighter.seat].battle_cards[0] = battle.foreseen


def _imagine_plans(at: Position, rng: Random) -> None:
    battle = at.battle
    fighters, foreseen = list(battle.fighters), battle.foreseen
    for index, fighter in enumerate(fighters):
        seat, ask = fighter.seat, at.sides[fighter.seat].ask
        if fighter.plan is None and fighter.committed:
            plan, read = Plan(complete=True), plans.is_read(at, seat)
            parts = list(plans.PARTS)
            if read and foreseen is not None:
                plan = plans.with_part(plan, battle.asked, foreseen)
                parts.remove(battle.asked)
            for part in parts:
                plan = plans.with_part(plan, part, rng.choice(plans.choices(at, seat, plan, part)))
            foreseen = str(getattr(plan, battle.asked)) if read else foreseen
            fighters[index] = replace(fighter, plan=plan)
        elif fighter.plan is None and ask and ask.kind == "plan":
            fighters[index] = replace(fighter, plan=plans.fill_from(at, seat, Plan(), 0))
    at.state.battle = replace(battle, fighters=tuple(fighters), foreseen=foreseen)
