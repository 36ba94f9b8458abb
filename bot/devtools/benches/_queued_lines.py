"""Playing a game in which `normal` queues lines, and comparing each with the turn it would take in person."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

import rules
from bot.cli import computer_games
from rules import computer
from rules.core.line_recording import Rules, add_line, asking_if
from rules.core.lines import MOST_LINES, NoLine, Queue
from rules.core.order_following import follow_orders
from rules.core.orders import Follow, Order

_MAIN_EVENTS = ("activate", "agent", "reveal", "acquire", "ship", "move", "fly")


def count(setup: rules.Setup, seed: str, carrying_on: bool) -> Counter[str]:
    """The game's `turns`, and how many of them:

    - were `queued`: their player held lines as they began;
    - were `played` by a line, at least in part;
    - had `no_wait`: a line played them to the end;
    - were played with the `same_move` as in person, such as the card and space, or the cards bought;
    - were the `same_in_full`: the line left a position that the turn in person passes through.
    """
    game, how = computer_games.start(setup, seed), rules.engine(setup.game).lines
    assert how is not None
    found: Counter[str] = Counter()
    held: dict[int, Order | None] = {}
    for _ in range(computer_games.PICK_LIMIT):
        if not game.waiting():
            break
        seat = game.waiting()[0]
        if how.turn(game).seat == seat:
            found.update(take_turn(how, game, seat, held.pop(seat, None), seed))
        else:
            _pick_in_person(game, seat, seed)
        if game.waiting() and seat not in game.waiting() and not held.get(seat):
            held[seat] = _lines_of(how, game, seat, carrying_on)
    computer_games.result_of(game, seed)
    return found


def take_turn(how: Rules, game: rules.Game, seat: int, order: Order | None, seed: str) -> list[str]:
    """Plays it, by the order as far as that goes. Returns the names under which it counts."""
    in_person, engine = game.copy(), rules.engine(game.setup.game)
    orders: tuple[Order, ...] = (order,) if order else ()
    counts = ["turns", "queued"] if order else ["turns"]
    told: list[rules.Event] = []
    left, was_asked = "", False
    for asked in _asked_in_turn(how, game):
        follow: Follow | None = None
        if asked == seat and orders:
            outcome = follow_orders(engine, game, seat, orders)
            follow, orders = outcome.follow, outcome.orders
        if follow:
            told += game.apply(seat, follow.option_id)
            left = game.dump()
        else:
            _pick_in_person(game, asked, seed)
            was_asked = was_asked or asked == seat
    if not left:
        return counts
    own: list[rules.Event] = []
    positions = []
    for asked in _asked_in_turn(how, in_person):
        own += _pick_in_person(in_person, asked, seed)
        positions.append(in_person.dump())
    queued, wanted = _main_moves(told, seat), _main_moves(own, seat)
    is_same = queued <= wanted if was_asked else queued == wanted
    if not queued:
        # It made no main move, as when it only played a Plot, so there is nothing less to compare.
        is_same = left in positions
    met = {"played": True, "no_wait": not was_asked, "same_move": is_same, "same_in_full": left in positions}
    return counts + [name for name, holds in met.items() if holds]


def _asked_in_turn(how: Rules, game: rules.Game) -> Iterator[int]:
    """The seat to answer next, until the turn is over. The caller answers."""
    turn = how.turn(game)[:2]
    for _ in range(computer_games.PICK_LIMIT):
        if not game.waiting() or how.turn(game)[:2] != turn:
            return
        yield game.waiting()[0]


def _main_moves(events: list[rules.Event], seat: int) -> Counter[str]:
    return Counter(event.text for event in events if event.seat == seat and event.kind in _MAIN_EVENTS)


def _pick_in_person(game: rules.Game, seat: int, seed: str) -> list[rules.Event]:
    decision = game.decision(seat)
    assert decision is not None
    rng = Random(f"{seed}/{game.turn}")
    return game.apply(seat, computer.player(game.setup.game, "normal").pick(game.view(seat), decision, rng))


def _lines_of(how: Rules, game: rules.Game, seat: int, carrying_on: bool) -> Order | None:
    """From the seat's view alone, and through the same call as *Queue this*."""
    view, name = game.view(seat), game.setup.game
    if how.why_no_line(view):
        return None
    start = rules.engine(name).at_next_turn(view, after_this_turn=True)
    if how.turn(start).seat != seat:
        return None
    queue: Queue | None = None
    for picks, ask_if in islice(computer.player(name, "normal").lines(start, seat), MOST_LINES):
        with suppress(NoLine):
            queue = add_line(how, view, start, picks, queue.as_order() if queue else None)
            queue = queue.carrying_on(queue.lines[-1].key, carrying_on)
            for key in ask_if:
                queue = asking_if(how, view, queue, key, True)
    return queue.as_order() if queue else None
