"""Reviving forces and leaders, and drawing cards, as phases, advantages and Market cards all do."""

from rules.conquest.play import Play
from rules.conquest.state import OpenQuestion
from rules.conquest.text.phrases import forces
from rules.core.text import counted, listed, seat_tag


def revive_forces(play: Play, seat: int, number: int, price: int) -> None:
    side = play.sides[seat]
    side.tanks -= number
    side.reserve += number
    side.spice -= price
    play.say("revive", f"{seat_tag(seat)} revives {forces(number)} {_price_text(price)}.", seat)


def revive_leader(play: Play, seat: int, leader: str, price: int) -> None:
    play.sides[seat].dead.remove(leader)
    play.sides[seat].spice -= price
    name = play.catalog.leader_name(leader)
    play.say("revive", f"{seat_tag(seat)} revives {name} {_price_text(price)}.", seat)


def _price_text(price: int) -> str:
    return f"for {price} spice" if price else "for free"


def draw_battle_cards(play: Play, seat: int, number: int) -> None:
    if drawn := play.draw(play.state.battle_deck, "Battle", number):
        play.sides[seat].battle_cards += drawn
        play.say("draw", f"{seat_tag(seat)} draws {counted(len(drawn), 'Battle card')}.", seat, uncovers=True)
        play.say_privately(
            seat, "draw", f"You draw {listed(map(play.catalog.card_name, drawn))}.", uncovers=True
        )


def draw_traitors(play: Play, seat: int, number: int) -> None:
    """Draw from the top, then ask for as many to put at the bottom."""
    deck = play.state.traitor_deck
    drawn, deck[:] = deck[:number], deck[number:]
    play.sides[seat].traitors += drawn
    play.say("traitor", f"{seat_tag(seat)} draws {counted(len(drawn), 'Traitor card')}.", seat, uncovers=True)
    play.say_privately(
        seat, "traitor", f"You draw {listed(map(play.catalog.leader_name, drawn))}.", uncovers=True
    )
    play.ask(seat, OpenQuestion("return-traitor", count=len(drawn)))
