"""Phase 3: drawing Battle cards and buying Market cards."""

from rules.conquest.phases.revival import offer_revival
from rules.conquest.phases.reviving_and_drawing import draw_battle_cards
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import BATTLE_HAND, MARKET_HAND, MARKET_PRICE, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.card_text import card_line
from rules.core.decisions import Wording
from rules.core.events import PASS
from rules.core.text import seat_tag


@task("gain-cards")
def _gain_cards(play: Play, step: Step) -> None:
    state = play.state
    state.phase = "cards"
    for seat in state.order:
        play.sides[seat].moved.clear()
        draw_battle_cards(play, seat, BATTLE_HAND - len(play.sides[seat].battle_cards))
    if play.together:
        for seat in state.order:
            _offer_card(play, seat)
    else:
        play.then(*(Step(kind, seat) for kind in ("buy", "revive") for seat in state.order))


@task("buy")
def _buy_in_turn(play: Play, step: Step) -> None:
    _offer_card(play, step.seat)


def _payee(position: Position, seat: int) -> int | None:
    return next((other for other in position.rivals(seat) if position.has(other, "market-income")), None)


def _can_buy(position: Position, seat: int) -> bool:
    side = position.sides[seat]
    return len(side.market_cards) < MARKET_HAND and side.spice >= MARKET_PRICE


def _offer_card(play: Play, seat: int) -> None:
    if _can_buy(play, seat):
        play.ask(seat, OpenQuestion("buy"))
    else:
        _stop_buying(play, seat)


def _stop_buying(play: Play, seat: int) -> None:
    if play.together:
        offer_revival(play, seat)


class Buy(Question):
    kind = "buy"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        side = position.sides[seat]
        return (
            f"Buy a Market card, unseen, for {MARKET_PRICE} spice? "
            f"You hold {len(side.market_cards)} of {MARKET_HAND} and have {side.spice} spice."
        )

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return ["done", "buy"]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "done":
            return Wording("Buy no more" if asked.done else "Buy nothing")
        payee = _payee(position, seat)
        return Wording(
            f"Buy a card for {MARKET_PRICE} spice",
            f"Paid to {'the bank' if payee is None else position.faction(payee).name}",
        )

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "done":
            play.say(
                PASS,
                f"{seat_tag(seat)} buys no {'more Market cards' if asked.done else 'Market card'}.",
                seat,
            )
            _stop_buying(play, seat)
            return
        side, payee = play.sides[seat], _payee(play, seat)
        (card,) = play.draw(play.state.market_deck, "Market", 1)
        side.market_cards.append(card)
        side.spice -= MARKET_PRICE
        if payee is not None:
            play.sides[payee].spice += MARKET_PRICE
        paid = f"{MARKET_PRICE} spice" + ("" if payee is None else f", paid to {seat_tag(payee)}")
        play.say("buy", f"{seat_tag(seat)} buys a Market card for {paid}.", seat, uncovers=True)
        name = play.catalog.card_name(card)
        play.say_privately(seat, "draw", f"You get {name}. {card_line(play.catalog, card)}", uncovers=True)
        if _can_buy(play, seat):
            play.ask(seat, OpenQuestion("buy", done=asked.done + 1))
        else:
            _stop_buying(play, seat)
