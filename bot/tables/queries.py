"""Reading games: which one is meant, and what a person may see of it. Screens are made from these alone."""

import re
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

import rules
from bot.store import games, history, people, results
from bot.store.messages import TurnReport
from bot.store.records import NOTICE, LoggedEvent, Person, Seat, Table
from bot.tables.caller import Caller
from bot.tables.errors import Refusal, WhichGame, quoted
from bot.tables.play import clocks
from bot.tables.transaction import load_table
from rules.core.engine import Engine
from rules.core.events import PASS

MOST_EXTRAS = 3
"""Pictures in a post besides the board."""


@dataclass(slots=True)
class SeatView:
    """All that one person's pages are made from."""

    table: Table
    person: Person
    seat: Seat | None
    """None for a spectator."""
    game: rules.Game
    """A private copy, for trying picks. It holds every secret: show only `view`."""
    view: rules.View
    decision: rules.Decision | None = None
    can_undo: bool = False
    deadline: float | None = None
    news: list[LoggedEvent] = field(default_factory=list)
    mid_turn: bool = False
    """The news is of the viewer's own turn, not of what happened before it."""
    in_thread: bool = False
    """It is shown in the game's thread, so it need not name the game or repeat the posts."""
    seat_results: list[results.SeatResult] = field(default_factory=list)
    """Once the game is finished."""

    @property
    def engine(self) -> Engine[Any]:
        return rules.engine(self.table.game)


@dataclass(slots=True)
class PostView:
    """The public side of one post."""

    table: Table
    view: rules.View
    before: rules.View | None
    events: list[LoggedEvent]
    extras: list[tuple[str, rules.View]]
    """The pictures that its events ask for, each with the position to draw it from."""
    deadlines: dict[int, float]


def game_for(db: Connection, table: Table, seat: Seat | None) -> rules.Game:
    """The live game for those who are playing in it; for everyone else, the last posted position."""
    if table.started_at is None:
        raise Refusal("That game has not begun.")
    if table.posted_snapshot is None or _sees_live(table, seat):
        return history.game_from(table.id, history.position(db, table.id))
    return history.snapshot_game(db, table.posted_snapshot)


def _sees_live(table: Table, seat: Seat | None) -> bool:
    return seat is not None and (bool(seat.question) or seat.last_move > table.posted_move)


def view_for(db: Connection, game_id: int, user_id: int, public: bool = False) -> SeatView:
    table = load_table(db, game_id)
    seat = None if public else table.seat_of(user_id)
    game = game_for(db, table, seat)
    seat_view = SeatView(table, people.get(db, user_id), seat, game, game.view(seat.number if seat else None))
    if table.result:
        seat_view.seat_results = results.to_show(db, game_id)
    if seat is None:
        return seat_view
    if table.status == "running" and seat.present and seat.question and not table.paused:
        seat_view.decision = game.decision(seat.number)
    step = history.last_undo_step(db, game_id)
    seat_view.can_undo = step is not None and step.seat == seat.number and seat.present and not table.paused
    seat_view.deadline = clocks.due(db, game_id, seat.number)
    up_to = table.last_event if _sees_live(table, seat) else table.posted_event
    seat_view.news, seat_view.mid_turn = _news(db, table, seat, up_to)
    return seat_view


def _news(db: Connection, table: Table, seat: Seat, up_to: int) -> tuple[list[LoggedEvent], bool]:
    """What others did since the seat last acted; but during its turn, and just after, what it has done."""

    def since(event: int) -> list[LoggedEvent]:
        return [e for e in history.events(db, table.id, seat.number, event, up_to) if is_news(e)]

    def is_news(event: LoggedEvent) -> bool:
        """A notice is a message of its own, and a pass just after `acted_event` was that last pick."""
        own_pass = event.kind == PASS and (event.seat, event.number) == (seat.number, seat.acted_event + 1)
        return event.kind != NOTICE and not own_pass

    if seat.waiting_since is None:
        others = since(seat.acted_event)
        return (others, False) if others or not seat.last_move else (since(seat.called_event), True)
    if seat.last_move > seat.called_move:
        return since(seat.called_event), True
    return since(seat.news_from), False


def seated_view_for(db: Connection, game_id: int, user_id: int, channel_id: int | None = None) -> SeatView:
    seat_view = view_for(db, game_id, user_id)
    seat_view.in_thread = (
        channel_id is not None and channel_id == seat_view.table.thread_id and not seat_view.table.trouble
    )
    if seat_view.in_thread and not seat_view.mid_turn:
        seat_view.news = [
            e for e in seat_view.news if e.audience is not None or e.number > seat_view.table.posted_event
        ]
    if seat_view.seat is None:
        raise Refusal("You have no seat in this game. /board and /status show its public side.")
    return seat_view


def log(db: Connection, game_id: int, user_id: int) -> tuple[Table, list[LoggedEvent]]:
    table = load_table(db, game_id)
    seat = table.seat_of(user_id)
    up_to = table.last_event if _sees_live(table, seat) else table.posted_event
    events = history.events(db, game_id, seat.number if seat else None, 0, table.last_event)
    return table, [event for event in events if event.number <= up_to or event.kind == NOTICE]


def post_view(db: Connection, game_id: int, report: TurnReport) -> PostView:
    table = load_table(db, game_id)
    view = history.snapshot_game(db, report.snapshot).view(None)
    before = history.snapshot_game(db, report.before).view(None) if report.before else None
    events = history.events(db, game_id, None, report.after_event, report.up_to_event)
    # What is told only until its outcome is known is not pictured, or one battle would be pictured thrice.
    pictured = [e for e in events if e.picture and not rules.engine(table.game).story_part(e).until]
    extras = []
    for picture, move in list(dict.fromkeys((e.picture, e.move) for e in pictured))[-MOST_EXTRAS:]:
        then = history.snapshot_after(db, game_id, move)
        extras.append((picture, history.snapshot_game(db, then.id).view(None) if then else view))
    deadlines = {number: due for number in view.waiting if (due := clocks.due(db, game_id, number))}
    return PostView(table, view, before, [e for e in events if e.kind != NOTICE], extras, deadlines)


def games_of(db: Connection, user_id: int) -> list[Table]:
    """The user's lobbies and games, those that wait for them first; then the games that they watch."""
    mine = sorted(games.of_user(db, user_id), key=lambda table: _urgency(table, user_id))
    return mine + [load_table(db, game_id) for game_id in people.watched(db, user_id)]


def waits_for(table: Table, user_id: int) -> bool:
    return not table.paused and any(seat.user_id == user_id for seat in table.awaited)


def _urgency(table: Table, user_id: int) -> tuple[bool, bool, float]:
    seat = table.seat_of(user_id)
    since = seat.waiting_since if seat else None
    return not waits_for(table, user_id), table.status == "lobby", since or 0


def find(
    db: Connection, caller: Caller, channel_id: int | None, typed: str | None, to_move: bool = False
) -> Table:
    """The game that a command means: the one named, else this thread's, else the caller's only one."""
    user_id = caller.id
    here = games.in_thread(db, channel_id) if channel_id else None
    if typed:
        return _named(db, caller, here, typed)
    if here:
        return here
    running = [table for table in games_of(db, user_id) if table.status == "running"]
    mine = [table for table in running if table.seat_of(user_id)] or running
    if to_move:
        mine = [table for table in mine if waits_for(table, user_id)] or mine
    if len(mine) > 1:
        raise WhichGame(mine)
    mine = mine or [table for table in games.of_user(db, user_id, ended=True, limit=5) if table.started_at]
    if not mine and caller.guild_id and caller.organises(caller.guild_id):
        raise Refusal("You are in no running game. Fill in the command's game, or ask in a game's thread.")
    if not mine:
        raise Refusal("You are in no running game. Start one with /game new, or ask in a game's thread.")
    return mine[0]


def number_in(typed: str) -> int | None:
    # A suggestion's name has the game's number first, and then people's names, which may hold anything.
    number = re.match(r"(?:[^#]*#)?\s*([0-9]{1,15})(?![^ ])", typed)
    return int(number[1]) if number else None


def _named(db: Connection, caller: Caller, here: Table | None, typed: str) -> Table:
    user_id = caller.id
    table = games.get(db, number_in(typed) or 0)
    # Another server's game is not for strangers to look into.
    if table and (
        (here and here.id == table.id)
        or caller.organises(table.guild_id)
        or games.seat_once_held(db, table.id, user_id) is not None
        or table.seat_of(user_id)
        or user_id in people.watchers(db, table.id)
    ):
        return table
    if caller.guild_id and caller.organises(caller.guild_id):
        raise Refusal(f"{quoted(typed)} is not one of your games, nor this server's. See /server games.")
    raise Refusal(f"{quoted(typed)} is not one of your games. /games lists them.")
