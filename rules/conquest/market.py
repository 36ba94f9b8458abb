"""Market cards played at revival or on a move. Those for battles are judged in `outcome`."""

from dataclasses import replace

from rules.conquest.components import card_line, market_text
from rules.conquest.opening import traitor_wording
from rules.conquest.pack import Timing
from rules.conquest.position import Position
from rules.conquest.state import LAST_ROUND, Ask
from rules.conquest.table import Question, Table
from rules.conquest.words import counted, forces, listed, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove

_WHEN = {
    "revival": "when you revive",
    "move": "on your turn to ship and move",
    "battle": "in a battle of yours, once the plans are revealed",
}


def obstacle(at: Position, seat: int, card_id: str, now: Timing | None) -> IllegalMove | None:
    """Why the seat cannot play this card at this timing, or None if it can."""
    side = at.sides[seat]
    if card_id not in side.market_cards:
        return IllegalMove("You do not hold that Market card.", "market-timing")
    card = at.catalogue.market[card_id]
    if card.timing != now:
        return IllegalMove(f"{card.name} is played {_WHEN[card.timing]}.", "market-timing")
    if card_id in side.allowance.played:
        return IllegalMove(f"You have already played {card.name} this turn.", "market-limits")
    match card.effect:
        case "revive" if not (side.tanks or side.dead):
            reason = "you have nothing in the Tanks"
        case "shipping-discount" if not side.allowance.may_ship:
            reason = "it must come before you ship or move"
        case "extra-range" if not side.allowance.moves:
            reason = "it must come before a move, and you have none left"
        case "redraw" if not side.battle_cards:
            reason = "you have no Battle card to discard"
        case "steer-storm" if at.state.round == LAST_ROUND:
            reason = "there is no storm after the last turn"
        case "swap-traitors" if not at.state.traitor_deck:
            reason = "the Traitor deck is empty"
        case _:
            return None
    return IllegalMove(f"You cannot play {card.name}: {reason}.", "market-timing")


def plays(at: Position, seat: int, now: Timing) -> list[str]:
    held = sorted(set(at.sides[seat].market_cards))
    timely = [card for card in held if at.catalogue.market[card].timing == now]
    return [f"play:{card}" for card in timely if obstacle(at, seat, card, now) is None]


def wording(at: Position, card_id: str) -> Wording:
    card = at.catalogue.market[card_id]
    return Wording(f"Play {card.name}", market_text(card))


def discard(table: Table, seat: int, card_id: str, uncovers: bool = False) -> None:
    table.sides[seat].market_cards.remove(card_id)
    table.state.market_deck.discards.append(card_id)
    card = table.catalogue.market[card_id]
    table.say("market", f"{who(seat)} plays {card.name}: “{market_text(card)}”", seat, uncovers)


def play(table: Table, seat: int, card_id: str) -> None:
    side, card = table.sides[seat], table.catalogue.market[card_id]
    discard(table, seat, card_id)
    table.allow(seat, played=(*side.allowance.played, card_id))
    match card.effect:
        case "revive":
            table.ask(seat, Ask("free-revival", count=card.amount))
        case "shipping-discount":
            table.allow(seat, discount=side.allowance.discount + card.amount)
        case "extra-move":
            table.allow(seat, moves=side.allowance.moves + 1)
        case "extra-range":
            table.allow(seat, extra_range=side.allowance.extra_range + card.amount)
        case "harvest":
            table.allow(seat, harvest=max(side.allowance.harvest, card.amount))
        case "gain-spice":
            side.spice += card.amount
        case "redraw":
            table.ask(seat, Ask("redraw", count=card.amount))
        case "steer-storm":
            table.state.storm_steerer = seat
        case "see-traitors":
            table.ask(seat, Ask("inspect"))
        case "swap-traitors":
            draw_traitors(table, seat, card.amount)


def revive_forces(table: Table, seat: int, number: int, price: int) -> None:
    side = table.sides[seat]
    side.tanks -= number
    side.reserve += number
    side.spice -= price
    table.say("revive", f"{who(seat)} revives {forces(number)} {_for(price)}.", seat)


def revive_leader(table: Table, seat: int, leader: str, price: int) -> None:
    table.sides[seat].dead.remove(leader)
    table.sides[seat].spice -= price
    table.say("revive", f"{who(seat)} revives {table.catalogue.leader_name(leader)} {_for(price)}.", seat)


def _for(price: int) -> str:
    return f"for {price} spice" if price else "for free"


def draw_battle_cards(table: Table, seat: int, number: int) -> None:
    if drawn := table.draw(table.state.battle_deck, "Battle", number):
        table.sides[seat].battle_cards += drawn
        table.say("draw", f"{who(seat)} draws {counted(len(drawn), 'Battle card')}.", seat, uncovers=True)
        table.whisper(
            seat, "draw", f"You draw {listed(map(table.catalogue.card_name, drawn))}.", uncovers=True
        )


def draw_traitors(table: Table, seat: int, number: int) -> None:
    """Draw from the top, then ask for as many to put at the bottom."""
    deck = table.state.traitor_deck
    drawn, deck[:] = deck[:number], deck[number:]
    table.sides[seat].traitors += drawn
    table.say("traitor", f"{who(seat)} draws {counted(len(drawn), 'Traitor card')}.", seat, uncovers=True)
    table.whisper(
        seat, "traitor", f"You draw {listed(map(table.catalogue.leader_name, drawn))}.", uncovers=True
    )
    table.ask(seat, Ask("return-traitor", count=len(drawn)))


class FreeRevival(Question):
    picture = "hand"
    can_uncover = False

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return "What do you revive for free?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        side = at.sides[seat]
        leaders = [f"leader:{leader}" for leader in at.leaders(seat) if leader in side.dead]
        return [*(f"forces:{number}" for number in range(min(side.tanks, ask.count), 0, -1)), *leaders]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        return Wording(forces(int(subject)) if verb == "forces" else at.catalogue.leader_name(subject))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "forces":
            revive_forces(table, seat, int(subject), 0)
        else:
            revive_leader(table, seat, subject, 0)
        table.ask(seat, Ask("revive", done=1))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove(f"Take one leader, or up to {forces(ask.count)}, from your Tanks.", "ghola")


class Redraw(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return "Discard another Battle card, or draw?" if ask.done else "Which Battle card do you discard?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        cards = sorted(set(at.sides[seat].battle_cards)) if ask.done < ask.count else []
        return [*(["draw"] if ask.done else []), *(f"discard:{card}" for card in cards)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "draw":
            return Wording(f"Draw {counted(ask.done, 'card')}")
        return Wording(f"Discard {at.catalogue.card_name(subject)}", card_line(at.catalogue, subject))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "draw":
            draw_battle_cards(table, seat, ask.done)
            table.ask(seat, Ask("turn"))
            return
        table.sides[seat].battle_cards.remove(subject)
        table.state.battle_deck.discards.append(subject)
        table.say("discard", f"{who(seat)} discards {table.catalogue.card_name(subject)}.", seat)
        table.ask(seat, replace(ask, done=ask.done + 1))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove(f"Discard 1 to {ask.count} of your Battle cards, then draw.", "arms-dealer")


class Inspect(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return "Whose traitors do you look at?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return [f"inspect:{at.sides[other].faction}" for other in at.rivals(seat)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        other = _seat_of(at, subject)
        return Wording(at.faction(other).name, f"Holds {counted(len(at.sides[other].traitors), 'traitor')}")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        other = _seat_of(table, subject)
        seen = table.sides[seat].seen[other] = tuple(sorted(table.sides[other].traitors))
        table.say("inspect", f"{who(seat)} looks at {who(other)}'s traitors.", seat, uncovers=True)
        names = listed(map(table.catalogue.leader_name, seen))
        table.whisper(seat, "inspect", f"{who(other)} holds {names}.", uncovers=True)
        table.ask(seat, Ask("turn"))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("Name one of your opponents.", "truthsayer")


def _seat_of(at: Position, faction: str) -> int:
    return [side.faction for side in at.sides].index(faction)


class ReturnTraitor(Question):
    picture = "hand"
    can_uncover = False

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        more = f" ({ask.count} to go)" if ask.count > 1 else ""
        return f"Which traitor goes to the bottom of the deck{more}?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        """The least useful first: dead, or not of the side about to be fought, or weak."""
        foes = [at.battle.rival(seat).seat] if at.state.battle else at.rivals(seat)
        targets = {leader for foe in foes for leader in at.leaders(foe)}
        dead = {leader for side in at.sides for leader in side.dead}

        def worth(leader: str) -> tuple[int, str]:
            return 0 if leader in dead else at.catalogue.strength(leader) + 2 * (leader in targets), leader

        return [f"return:{leader}" for leader in sorted(at.sides[seat].traitors, key=worth)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        return traitor_wording(at, seat, subject)

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        table.sides[seat].traitors.remove(subject)
        table.state.traitor_deck.append(subject)
        table.say("traitor", f"{who(seat)} puts a Traitor card under the deck.", seat)
        table.whisper(seat, "traitor", f"You give up {table.catalogue.leader_name(subject)}.")
        if ask.count > 1:
            table.ask(seat, replace(ask, count=ask.count - 1))
        elif table.state.phase == "movement":
            table.ask(seat, Ask("turn"))

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("Put one of the Traitor cards in your hand under the deck.", "traitor-swap")


QUESTIONS: dict[str, Question] = {
    "free-revival": FreeRevival(),
    "redraw": Redraw(),
    "inspect": Inspect(),
    "return-traitor": ReturnTraitor(),
}
