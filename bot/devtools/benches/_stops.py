"""Counting how often one game has to wait for somebody else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import rules
from bot.cli import computer_games
from bot.cli.errors import CommandError
from rules import computer
from rules.core import presses
from rules.core.order_following import follow_orders
from rules.core.orders import Order


@dataclass(slots=True)
class Move:
    seat: int
    option_id: str
    kind: str
    turn: int
    waiting: tuple[int, ...]
    """Everyone who was being asked when it was made."""
    by_order: bool = False
    pressed: bool = True
    """False for a pick that a button makes together with another."""
    confirmed: bool = False
    """Its button asks twice."""
    marks: tuple[tuple[str, int], ...] = ()
    """The kind and seat of each public event that followed."""


@dataclass(slots=True)
class Record:
    moves: list[Move] = field(default_factory=list)
    rounds: int = 0


def record(setup: rules.Setup, seed: str, with_orders: bool) -> Record:
    """A game of `normal` players. Neither who moves next nor a player's luck depends on the orders."""
    engine, player = rules.engine(setup.game), computer.player(setup.game, "normal")
    game = computer_games.start(setup, seed)
    held: dict[int, tuple[Order, ...]] = {}
    moves: list[Move] = []
    pressing: Iterator[str] = iter(())
    seat, marks = -1, _marks(game.events)
    while (waiting := game.waiting()) and len(moves) < computer_games.PICK_LIMIT:
        seat = seat if seat in waiting else waiting[0]
        decision = next(decision for decision in game.decisions() if decision.seat == seat)
        follow = None
        if held.get(seat):
            consulted = follow_orders(engine, game, seat, held[seat])
            follow, held[seat] = consulted.follow, consulted.orders
        if follow:
            option_id = follow.option_id
        else:
            option_id = player.pick(game.view(seat), decision, Random(f"{seed}/{len(moves)}"))
        move = Move(seat, option_id, decision.kind, game.turn, waiting, follow is not None)
        if not with_orders:
            move.pressed = next(pressing, None) is None
            if move.pressed:
                move.confirmed = presses.needs_confirming(game, seat, option_id)
                pressing = presses.picks(game, seat, option_id)
                next(pressing)
        move.marks, marks = marks + _marks(game.apply(seat, option_id)), ()
        moves.append(move)
        if with_orders and not follow:
            # Orders are given as the player closes the panel, from what they can see at that moment.
            held[seat] = () if seat in game.waiting() or game.result() else _orders_of(game, seat)
    computer_games.result_of(game, seed)
    return Record(moves, game.view(None).round)


def _marks(events: list[rules.Event]) -> tuple[tuple[str, int], ...]:
    return tuple((each.kind, each.seat) for each in events if each.seat is not None and each.reaches(None))


def _orders_of(game: rules.Game, seat: int) -> tuple[Order, ...]:
    view, name = game.view(seat), game.setup.game
    orders = tuple(computer.player(name, "normal").orders(view))
    if orders:
        offered = {choice.order for menu in rules.engine(name).order_menus(view) for choice in menu.choices}
        if len({order.kind for order in orders}) < len(orders) or not offered.issuperset(orders):
            raise CommandError(f"In {name}, the normal player gives orders that a person could not: {orders}")
    return orders


def check_same_moves(plain: Record, ordered: Record, seed: str) -> None:
    for number, (one, other) in enumerate(zip(plain.moves, ordered.moves, strict=False)):
        if (one.seat, one.option_id) != (other.seat, other.option_id):
            raise CommandError(
                f"Standing orders changed the game with seed '{seed}'. At pick {number} ({one.kind}), "
                f"seat {one.seat} picks {one.option_id} in person, but {other.option_id} with orders."
            )


def stops(moves: list[Move]) -> Counter[str]:
    """By the kind of decision that the game stopped for.

    It stops when it needs a person other than the last one to pick. All who are being asked at that moment
    share the stop, each for as long as they are asked without a break.
    """
    found: Counter[str] = Counter()
    last, called = -1, set[int]()
    for move in moves:
        called.intersection_update(move.waiting)
        if move.by_order:
            continue
        if move.seat != last and move.seat not in called:
            found[move.kind] += 1
            called = set(move.waiting)
        last = move.seat
    return found


def turns(moves: list[Move], kinds: tuple[str, ...]) -> int:
    return sum(kind in kinds for move in moves for kind, _ in move.marks)


def agent_taps(moves: list[Move], confirming: bool) -> list[int]:
    """For each turn in which a seat sent an Agent, all that it pressed in that turn."""
    taps: Counter[tuple[int, int]] = Counter()
    sent = {}
    for move in moves:
        taps[move.turn, move.seat] += move.pressed + (confirming and move.confirmed)
        if ("agent", move.seat) in move.marks:
            sent[move.turn, move.seat] = True
    return [taps[turn] for turn in sent]
