"""Market cards played at revival or on a move. The effects of those for battles are in `battle_outcome`."""

from dataclasses import replace
from typing import Literal

from rules.conquest.pack.schema import Timing
from rules.conquest.phases.reviving_and_drawing import (
    draw_battle_cards,
    draw_traitors,
    revive_forces,
    revive_leader,
)
from rules.conquest.phases.setup import traitor_wording
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import LAST_ROUND, OpenQuestion
from rules.conquest.steps import Question
from rules.conquest.text.card_text import card_line, market_text
from rules.conquest.text.phrases import forces, listed_or_none
from rules.core.decisions import Wording
from rules.core.text import counted, seat_tag

Obstacle = Literal[
    "not-held",
    "wrong-timing",
    "already-played",
    "empty-tanks",
    "has-shipped",
    "no-move-left",
    "no-battle-card",
    "last-round",
    "empty-traitor-deck",
]


def obstacle(position: Position, seat: int, card_id: str, now: Timing | None) -> Obstacle | None:
    """What stops the seat from playing this card at this timing, if anything. `refusals` words it."""
    side = position.sides[seat]
    if card_id not in side.market_cards:
        return "not-held"
    card = position.catalog.market[card_id]
    if card.timing != now:
        return "wrong-timing"
    if card_id in side.allowance.played:
        return "already-played"
    match card.effect:
        case "revive" if not (side.tanks or side.dead):
            return "empty-tanks"
        case "shipping-discount" if not side.allowance.may_ship:
            return "has-shipped"
        case "extra-range" if not side.allowance.moves:
            return "no-move-left"
        case "redraw" if not side.battle_cards:
            return "no-battle-card"
        case "steer-storm" if position.state.round == LAST_ROUND:
            return "last-round"
        case "swap-traitors" if not position.state.traitor_deck:
            return "empty-traitor-deck"
    return None


def play_options(position: Position, seat: int, now: Timing) -> list[str]:
    held = sorted(set(position.sides[seat].market_cards))
    timely = [card for card in held if position.catalog.market[card].timing == now]
    return [f"play:{card}" for card in timely if obstacle(position, seat, card, now) is None]


def may_hold(position: Position, seat: int, now: Timing) -> bool:
    """Whether the seat could hold a card of this timing, as far as everyone can tell.

    Such a seat is asked: asking only those who do hold one would show their hands.
    """
    discards = position.state.market_deck.discards
    return bool(position.sides[seat].market_cards) and any(
        card.timing == now and discards.count(key) < card.copies
        for key, card in position.catalog.market.items()
    )


def wording(position: Position, card_id: str) -> Wording:
    card = position.catalog.market[card_id]
    return Wording(f"Play {card.name}", market_text(card))


def discard(play: Play, seat: int, card_id: str, uncovers: bool = False) -> None:
    play.sides[seat].market_cards.remove(card_id)
    play.state.market_deck.discards.append(card_id)
    card = play.catalog.market[card_id]
    play.say("market", f"{seat_tag(seat)} plays {card.name}: “{market_text(card)}”", seat, uncovers)


def play_card(play: Play, seat: int, card_id: str) -> None:
    side, card = play.sides[seat], play.catalog.market[card_id]
    discard(play, seat, card_id)
    play.update_allowance(seat, played=(*side.allowance.played, card_id))
    match card.effect:
        case "revive":
            play.ask(seat, OpenQuestion("free-revival", count=card.amount))
        case "shipping-discount":
            play.update_allowance(seat, discount=side.allowance.discount + card.amount)
        case "extra-move":
            play.update_allowance(seat, moves=side.allowance.moves + 1)
        case "extra-range":
            play.update_allowance(seat, extra_range=side.allowance.extra_range + card.amount)
        case "harvest":
            play.update_allowance(seat, harvest=max(side.allowance.harvest, card.amount))
        case "gain-spice":
            side.spice += card.amount
        case "redraw":
            play.ask(seat, OpenQuestion("redraw", count=card.amount))
        case "steer-storm":
            play.state.storm_steerer = seat
        case "see-traitors":
            play.ask(seat, OpenQuestion("inspect"))
        case "swap-traitors":
            draw_traitors(play, seat, card.amount)


class FreeRevival(Question):
    kind = "free-revival"
    picture = "hand"
    can_uncover = False

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return "What do you revive for free?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        side = position.sides[seat]
        leaders = [f"leader:{leader}" for leader in position.leaders(seat) if leader in side.dead]
        return [*(f"forces:{number}" for number in range(min(side.tanks, asked.count), 0, -1)), *leaders]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        return Wording(forces(int(subject)) if verb == "forces" else position.catalog.leader_name(subject))

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "forces":
            revive_forces(play, seat, int(subject), 0)
        else:
            revive_leader(play, seat, subject, 0)
        play.ask(seat, OpenQuestion("revive", done=1))


class Redraw(Question):
    kind = "redraw"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return "Discard another Battle card, or draw?" if asked.done else "Which Battle card do you discard?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        cards = sorted(set(position.sides[seat].battle_cards)) if asked.done < asked.count else []
        return [*(["draw"] if asked.done else []), *(f"discard:{card}" for card in cards)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "draw":
            return Wording(f"Draw {counted(asked.done, 'card')}")
        return Wording(f"Discard {position.catalog.card_name(subject)}", card_line(position.catalog, subject))

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "draw":
            draw_battle_cards(play, seat, asked.done)
            play.ask(seat, OpenQuestion("turn"))
            return
        play.sides[seat].battle_cards.remove(subject)
        play.state.battle_deck.discards.append(subject)
        play.say("discard", f"{seat_tag(seat)} discards {play.catalog.card_name(subject)}.", seat)
        play.ask(seat, replace(asked, done=asked.done + 1))


class InspectTraitors(Question):
    kind = "inspect"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return "Whose traitors do you look at?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [f"inspect:{position.sides[other].faction}" for other in position.rivals(seat)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        other = _seat_of(position, subject)
        return Wording(
            position.faction(other).name, f"Holds {counted(len(position.sides[other].traitors), 'traitor')}"
        )

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        other = _seat_of(play, subject)
        seen = play.sides[seat].seen[other] = tuple(sorted(play.sides[other].traitors))
        play.say("inspect", f"{seat_tag(seat)} looks at {seat_tag(other)}'s traitors.", seat, uncovers=True)
        names = listed_or_none(map(play.catalog.leader_name, seen))
        play.say_privately(seat, "inspect", f"{seat_tag(other)} holds {names}.", uncovers=True)
        play.ask(seat, OpenQuestion("turn"))


def _seat_of(position: Position, faction: str) -> int:
    return [side.faction for side in position.sides].index(faction)


class ReturnTraitor(Question):
    kind = "return-traitor"
    picture = "hand"
    can_uncover = False

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        more = f" ({asked.count} to go)" if asked.count > 1 else ""
        return f"Which traitor goes to the bottom of the deck{more}?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        """The least useful first: dead, or not of the side about to be fought, or weak."""
        foes = [position.battle.rival(seat).seat] if position.state.battle else position.rivals(seat)
        targets = {leader for foe in foes for leader in position.leaders(foe)}
        dead = {leader for side in position.sides for leader in side.dead}

        def worth(leader: str) -> tuple[int, str]:
            if leader in dead:
                return 0, leader
            return position.catalog.strength(leader) + (2 if leader in targets else 0), leader

        return [f"return:{leader}" for leader in sorted(position.sides[seat].traitors, key=worth)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        return traitor_wording(position, seat, subject)

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        play.sides[seat].traitors.remove(subject)
        play.state.traitor_deck.append(subject)
        play.say("traitor", f"{seat_tag(seat)} puts a Traitor card under the deck.", seat)
        play.say_privately(seat, "traitor", f"You give up {play.catalog.leader_name(subject)}.")
        if asked.count > 1:
            play.ask(seat, replace(asked, count=asked.count - 1))
        elif play.state.phase == "movement":
            play.ask(seat, OpenQuestion("turn"))
