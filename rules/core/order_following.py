"""Trying a seat's standing orders against its open decision."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rules.core.engine import Engine
from rules.core.game import Game
from rules.core.orders import Cancel, Follow, Order


@dataclass(frozen=True, slots=True)
class OrdersOutcome:
    follow: Follow | None
    """The pick to make, if an order gives one."""
    orders: tuple[Order, ...]
    """What the seat holds once that pick is made."""
    cancelled: tuple[tuple[Order, str], ...]
    """Each with the reason to tell its owner."""
    followed: Order | None = None
    """The order that gives `follow`."""


def follow_orders(engine: Engine[Any], game: Game, seat: int, orders: Iterable[Order]) -> OrdersOutcome:
    """Changes nothing: the caller applies the pick and stores the orders."""
    view = game.view(seat)
    decision = game.decision(seat)
    follow: Follow | None = None
    followed: Order | None = None
    kept: list[Order] = []
    cancelled: list[tuple[Order, str]] = []
    for order in orders:
        if engine.expired(view, order):
            continue
        asked = follow is None and decision is not None and decision.blocking
        verdict = engine.follow(view, decision, order) if asked and decision else None
        if isinstance(verdict, Cancel):
            cancelled.append((order, verdict.reason))
            kept.extend([verdict.then] if verdict.then else [])
        elif isinstance(verdict, Follow):
            follow, followed = verdict, order
            kept.extend([verdict.then] if verdict.then else [])
        else:
            kept.append(order)
    return OrdersOutcome(follow, tuple(kept), tuple(cancelled), followed)
