"""Phases 3 and 4: gaining cards, and revival."""

from rules.conquest import market
from rules.conquest.components import card_line
from rules.conquest.position import Position
from rules.conquest.state import BATTLE_HAND, MARKET_HAND, MARKET_PRICE, REVIVAL_PRICE, Ask, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import forces, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove
from rules.core.events import PASS


def _gain_cards(table: Table, step: Step) -> None:
    state = table.state
    state.phase = "cards"
    for seat in state.order:
        table.sides[seat].moved.clear()
        market.draw_battle_cards(table, seat, BATTLE_HAND - len(table.sides[seat].battle_cards))
    if table.together:
        for seat in state.order:
            _offer_card(table, seat)
    else:
        table.next(*(Step(name, seat) for name in ("buy", "revive") for seat in state.order))


def _payee(at: Position, seat: int) -> int | None:
    return next((other for other in at.rivals(seat) if at.has(other, "market-income")), None)


def _can_buy(at: Position, seat: int) -> bool:
    side = at.sides[seat]
    return len(side.market_cards) < MARKET_HAND and side.spice >= MARKET_PRICE


def _offer_card(table: Table, seat: int) -> None:
    if _can_buy(table, seat):
        table.ask(seat, Ask("buy"))
    else:
        _stop_buying(table, seat)


def _stop_buying(table: Table, seat: int) -> None:
    if table.together:
        _offer_revival(table, seat)


class Buy(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        side = at.sides[seat]
        return (
            f"Buy a Market card, unseen, for {MARKET_PRICE} spice? "
            f"You hold {len(side.market_cards)} of {MARKET_HAND} and have {side.spice} spice."
        )

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return ["done", "buy"]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "done":
            return Wording("Buy no more" if ask.done else "Buy nothing")
        payee = _payee(at, seat)
        return Wording(
            f"Buy a card for {MARKET_PRICE} spice",
            f"Paid to {'the bank' if payee is None else at.faction(payee).name}",
        )

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "done":
            table.say(
                PASS, f"{who(seat)} buys no {'more Market cards' if ask.done else 'Market card'}.", seat
            )
            _stop_buying(table, seat)
            return
        side, payee = table.sides[seat], _payee(table, seat)
        (card,) = table.draw(table.state.market_deck, "Market", 1)
        side.market_cards.append(card)
        side.spice -= MARKET_PRICE
        if payee is not None:
            table.sides[payee].spice += MARKET_PRICE
        paid = f"{MARKET_PRICE} spice" + ("" if payee is None else f", paid to {who(payee)}")
        table.say("buy", f"{who(seat)} buys a Market card for {paid}.", seat, uncovers=True)
        name = table.catalogue.card_name(card)
        table.whisper(seat, "draw", f"You get {name}. {card_line(table.catalogue, card)}", uncovers=True)
        if _can_buy(table, seat):
            table.ask(seat, Ask("buy", done=ask.done + 1))
        else:
            _stop_buying(table, seat)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        if verb == "discard":
            return IllegalMove("You cannot discard cards to make room.", "discarding")
        return (
            IllegalMove("Market cards are bought unseen, one at a time.", "buying") if verb == "buy" else None
        )


def _revive_in_turn(table: Table, step: Step) -> None:
    table.state.phase = "revival"
    _offer_revival(table, step.seat)


def _offer_revival(table: Table, seat: int) -> None:
    side = table.sides[seat]
    if free := min(side.tanks, table.faction(seat).free_revivals):
        market.revive_forces(table, seat, free, 0)
    # Any Market card earns the question: asking only those who can use theirs would show what they hold.
    if _paid_revivals(table, seat) or (side.market_cards and (side.tanks or side.dead)):
        table.ask(seat, Ask("revive"))


def _paid_revivals(at: Position, seat: int) -> list[str]:
    side = at.sides[seat]
    ids = [f"forces:{number}" for number in range(min(side.tanks, side.spice // REVIVAL_PRICE), 0, -1)]
    if not side.allowance.leader_revived:
        dead = [leader for leader in at.leaders(seat) if leader in side.dead]
        ids += [f"leader:{leader}" for leader in dead if at.catalogue.strength(leader) <= side.spice]
    return ids


class Revive(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        side = at.sides[seat]
        if len(self.ids(at, seat, ask)) == 1:
            why = "" if ask.done else " You are asked so that nobody can tell your Market cards."
            return f"You can revive nothing more.{why}"
        return (
            f"Revive anything more? You have {side.spice} spice, "
            f"{forces(side.tanks)} in the Tanks and {side.reserve} in reserve."
        )

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return ["done", *market.plays(at, seat, "revival"), *_paid_revivals(at, seat)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "forces":
            return Wording(f"{forces(int(subject))} for {int(subject) * REVIVAL_PRICE} spice")
        if verb == "leader":
            leader = at.catalogue.leaders[subject]
            return Wording(f"{leader.name} for {leader.strength} spice")
        return market.wording(at, subject) if verb == "play" else Wording("Finish reviving")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "done":
            table.say(PASS, f"{who(seat)} has finished reviving.", seat)
            return
        table.ask(seat, Ask("revive", done=1))
        if verb == "forces":
            market.revive_forces(table, seat, int(subject), int(subject) * REVIVAL_PRICE)
        elif verb == "leader":
            market.revive_leader(table, seat, subject, table.catalogue.strength(subject))
            table.allow(seat, leader_revived=True)
        else:
            market.play(table, seat, subject)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        side = at.sides[seat]
        if verb == "forces":
            return IllegalMove(
                f"Each further force costs {REVIVAL_PRICE} spice; you have {side.spice} spice "
                f"and {forces(side.tanks)} in the Tanks.",
                "revival",
            )
        if verb == "leader" and subject not in side.dead:
            return IllegalMove(
                "You can revive only a leader of yours who is in the Tanks.", "reviving-leaders"
            )
        if verb == "leader" and side.allowance.leader_revived:
            return IllegalMove("You may pay to revive only one leader a turn.", "reviving-leaders")
        if verb == "leader":
            leader = at.catalogue.leaders[subject]
            reason = f"{leader.name} costs {leader.strength} spice; you have {side.spice}."
            return IllegalMove(reason, "reviving-leaders")
        return market.obstacle(at, seat, subject, "revival") if verb == "play" else None


STEPS: dict[str, StepRunner] = {
    "gain-cards": _gain_cards,
    "buy": lambda table, step: _offer_card(table, step.seat),
    "revive": _revive_in_turn,
}
QUESTIONS: dict[str, Question] = {"buy": Buy(), "revive": Revive()}
