"""The lasting orders that a person starts each new game with. The engine says which orders last."""

from collections.abc import Sequence
from sqlite3 import Connection

import rules
from bot.store import people
from bot.store.records import ORDER, Person, Seat
from bot.tables import queries
from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.play import orders
from bot.tables.transaction import GameTransaction
from rules.core.orders import Order, OrderMenu, ranked_values, ranking_order


def of(person: Person, game: str) -> list[Order]:
    return [Order.model_validate(order) for order in person.default_orders.get(game, ())]


def would_change(person: Person, game: str, seat: Seat, menus: Sequence[OrderMenu]) -> bool:
    """Whether the seat holds lasting orders, and they are not just the defaults."""
    defaults = of(person, game)
    return bool(_lasting(seat, menus)) and _merged(defaults, seat, menus) != set(defaults)


def would_drop(person: Person, game: str, seat: Seat, menus: Sequence[OrderMenu]) -> bool:
    defaults = of(person, game)
    return not set(defaults) <= _merged(defaults, seat, menus)


def save(tx: GameTransaction, caller: Caller) -> Person:
    """Make the seat's lasting orders the defaults."""
    tx.require_running()
    seat, game = tx.seat_of(caller), tx.table.game
    menus = tx.engine.order_menus(queries.game_for(tx.db, tx.table, seat).view(seat.number))
    if not _lasting(seat, menus):
        raise Refusal("You hold no order that lasts all game. Give one with /orders first.")
    person = tx.person(seat)
    merged = sorted(_merged(of(person, game), seat, menus), key=lambda order: order.label)
    person.default_orders[game] = [order.model_dump() for order in merged]
    people.save(tx.db, person)
    return person


def clear(db: Connection, user_id: int, game: str) -> Person:
    person = people.get(db, user_id)
    if person.default_orders.pop(game, None):
        people.save(db, person)
    return person


def give_at_start(tx: GameTransaction, seat: Seat) -> None:
    """Only those that this game offers the seat, as it now words them."""
    wanted = {order.kind: order for order in of(tx.person(seat), tx.table.game)}
    if not wanted:
        return
    menus = [menu for menu in tx.engine.order_menus(tx.game.view(seat.number)) if menu.lasting]
    given = [order for menu in menus if (order := _as_offered(menu, wanted.get(menu.kind)))]
    seat.orders = [order.model_dump() for order in given]
    if given:
        # Not listed, as an ended game's log is open to all and these hold in other games too.
        text = "You start with your default orders. /orders shows them."
        tx.log(rules.Event(ORDER, text, seat.number, audience=(seat.number,)))


def _as_offered(menu: OrderMenu, default: Order | None) -> Order | None:
    if menu.ranking:
        return ranking_order(menu, ranked_values(default))
    return next((each.order for each in menu.choices if default and each.order.value == default.value), None)


def _lasting(seat: Seat, menus: Sequence[OrderMenu]) -> set[Order]:
    """Without their stamps, which belong to one game."""
    kinds = {menu.kind for menu in menus if menu.lasting}
    return {order.model_copy(update={"stamp": ""}) for order in orders.held_by(seat) if order.kind in kinds}


def _merged(defaults: Sequence[Order], seat: Seat, menus: Sequence[OrderMenu]) -> set[Order]:
    """A default of a kind that this seat is not offered, such as another faction's, is kept."""
    offered = {menu.kind for menu in menus}
    return _lasting(seat, menus) | {order for order in defaults if order.kind not in offered}
