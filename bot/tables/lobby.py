"""Filling the seats and settling the options, up to the first deal."""

import secrets
from collections.abc import Mapping
from random import Random
from string import ascii_uppercase

import rules
from bot.store import games, people
from bot.store.records import Seat, Table, Timer
from bot.tables import flow
from bot.tables.errors import Refusal
from bot.tables.hours import DAY
from bot.tables.sitting import Sitting, Who, user_tag
from rules import computer

EXPIRY_TIMER = "lobby"
IDLE_DAYS = 7


def draft(
    who: Who,
    game: str,
    players: int | None,
    computers: int,
    options: Mapping[str, str],
    packs: rules.Packs,
    level: str = "normal",
) -> Table:
    """A lobby with its host seated, checked but not yet stored or given a place. See `Tables.open`."""
    engine = rules.engine(game)
    if players is None:
        fitting = [count for count in engine.player_counts if count > computers]
        players = engine.default_players if engine.default_players > computers else min(fitting, default=1)
    setup = engine.settle(players, options, packs)
    if not 0 <= computers < players:
        raise Refusal(f"A game for {players} has room for you and at most {players - 1} computers.")
    if computers or level != "normal":
        computer.player(game, level)
    chosen = {name: setup.options[name] for name in (typed.strip().lower() for typed in options)}
    table = Table(0, game, players, chosen, who.id, 0, 0, 0, created_at=0, level=level)
    table.seats = [Seat(0, who.id, who.name, who.handle)]
    for _ in range(computers):
        _seat_computer(table)
    return table


def setup_of(table: Table, packs: rules.Packs) -> rules.Setup:
    return rules.engine(table.game).settle(table.players, table.options, packs)


def opened(sitting: Sitting) -> None:
    for user_id in sitting.table.people:
        people.reopen_dms(sitting.db, user_id)
    _touch(sitting)


def shown(sitting: Sitting, message_id: int | None, packs: rules.Packs, wait: bool = False) -> None:
    """Its message exists, so a thread can hang from it. A full lobby starts, unless told to `wait`."""
    sitting.table.lobby_message_id = message_id
    if sitting.table.status == "lobby" and not wait:
        _start_if_full(sitting, packs)


def join(sitting: Sitting, who: Who, packs: rules.Packs) -> None:
    table = _touch(sitting)
    if table.seat_of(who.id):
        raise Refusal("You already have a seat in this game.")
    _require_room(table)
    table.seats.append(Seat(len(table.seats), who.id, who.name, who.handle))
    people.reopen_dms(sitting.db, who.id)
    _start_if_full(sitting, packs)


def leave(sitting: Sitting, who: Who) -> None:
    table = _touch(sitting)
    _unseat(table, sitting.seat_of(who))
    if not table.people:
        flow.close(sitting, "abandoned")
    elif table.host_id == who.id:
        table.host_id = table.people[0]


def add_computer(sitting: Sitting, who: Who, packs: rules.Packs) -> None:
    table = _as_host(sitting, who)
    _require_room(table)
    computer.player(table.game, table.level)
    _seat_computer(table)
    _start_if_full(sitting, packs)


def remove_computer(sitting: Sitting, who: Who) -> None:
    table = _as_host(sitting, who)
    computers = [seat for seat in table.seats if seat.computer]
    if computers:
        _unseat(table, computers[-1])


def set_options(sitting: Sitting, who: Who, options: Mapping[str, str], packs: rules.Packs) -> None:
    table = _as_host(sitting, who)
    roles = sitting.engine.roles(setup_of(table, packs))
    table.options = {**table.options, **options}
    if sitting.engine.roles(setup_of(table, packs)) != roles:
        for seat in table.seats:
            seat.role = None


def set_house_rule(sitting: Sitting, who: Who, name: str, value: str) -> None:
    table = _as_host(sitting, who)
    if name == "reminders":
        table.reminder_hours = int(value)
    elif name == "deadline":
        table.deadline_hours = int(value)
    elif name == "rated":
        table.rated = value == "on"
    elif name == "level":
        computer.player(table.game, value)
        table.level = value
        for seat in table.seats:
            seat.computer = seat.computer and value


def take_role(sitting: Sitting, who: Who, role: int | None, packs: rules.Packs) -> None:
    table = _touch(sitting)
    seat = sitting.seat_of(who)
    if role is not None and role >= len(sitting.engine.roles(setup_of(table, packs))):
        raise Refusal("This game no longer has that role.")
    if role is not None and any(other.role == role for other in table.seats if other is not seat):
        raise Refusal("Somebody has already taken that role.")
    seat.role = role


def start_now(sitting: Sitting, who: Who, packs: rules.Packs) -> None:
    """Begin with those who are seated, if the game can be played by so many."""
    table, engine = _as_host(sitting, who), sitting.engine
    if len(table.seats) not in engine.player_counts:
        raise Refusal(
            f"{engine.title} cannot be played by {len(table.seats)}. Wait for more people, or add a computer."
        )
    defaults = {option.name: option.default for option in engine.lobby_options(table.players)}
    # Nobody would see an option go, so `settle` is left to refuse one that was asked for and does not fit.
    asked_for = {name: value for name, value in table.options.items() if value not in (defaults[name], "off")}
    _resize(sitting, len(table.seats), asked_for, packs)
    _start_if_full(sitting, packs)


def set_players(sitting: Sitting, who: Who, players: int, packs: rules.Packs) -> None:
    """It does not start even if it is now full, so that the options of the new size can be set."""
    table = _as_host(sitting, who)
    if players < len(table.seats):
        raise Refusal(
            f"{len(table.seats)} seats are taken. Remove a computer, or have somebody leave, first."
        )
    _resize(sitting, players, {}, packs)


def can_set_aside(table: Table) -> bool:
    """A game that began with nobody to wait for had no lobby in which to see its options."""
    people_seats = [seat for seat in table.seats if seat.user_id]
    return table.status == "running" and len(people_seats) == 1 and people_seats[0].acted_at is None


def set_aside(sitting: Sitting, who: Who, packs: rules.Packs) -> Table:
    """Abandon such a game before its first move. Returns a draft of the same, for a lobby."""
    table = sitting.table
    sitting.seat_of(who)
    if not can_set_aside(table):
        raise Refusal("This game is under way. /game abandon ends it, and /game new opens another.")
    flow.close(sitting, "abandoned")
    sitting.announce("This game was set aside before its first move, to be begun again with other options.")
    return draft(who, table.game, table.players, table.players - 1, table.options, packs, table.level)


def expire(sitting: Sitting, timer: Timer) -> None:
    if sitting.table.status == "lobby":
        flow.close(sitting, "abandoned")
        sitting.owe("lobby", edits=sitting.table.lobby_message_id)


def computer_name(table: Table) -> str:
    """Lettered, because a number after a name would read as its score."""
    taken = {seat.name for seat in table.seats}
    return next(name for letter in ascii_uppercase if (name := f"Computer {letter}") not in taken)


def _resize(sitting: Sitting, players: int, insisted: Mapping[str, str], packs: rules.Packs) -> None:
    """Keep the options and roles that the new size has too."""
    table, engine = sitting.table, sitting.engine
    roles = engine.roles(setup_of(table, packs))
    offered = {(option.name, v.value) for option in engine.lobby_options(players) for v in option.values}
    table.players = players
    table.options = {name: value for name, value in table.options.items() if (name, value) in offered}
    table.options |= insisted
    now_roles = list(engine.roles(setup_of(table, packs)))
    for seat in table.seats:
        wanted = None if seat.role is None else roles[seat.role]
        seat.role = now_roles.index(wanted) if wanted in now_roles else None


def _touch(sitting: Sitting) -> Table:
    if sitting.table.status != "lobby":
        raise Refusal(
            "This game has already begun." if sitting.table.started_at else "This lobby has closed."
        )
    sitting.set_timer(EXPIRY_TIMER, sitting.now + IDLE_DAYS * DAY)
    return sitting.table


def _as_host(sitting: Sitting, who: Who) -> Table:
    table = _touch(sitting)
    if who.id != table.host_id and not who.moderates(table):
        raise Refusal(f"Only the host, {user_tag(table.host_id)}, can do that.")
    return table


def _require_room(table: Table) -> None:
    if len(table.seats) >= table.players:
        raise Refusal("Every seat is taken.")


def _seat_computer(table: Table) -> None:
    table.seats.append(Seat(len(table.seats), None, computer_name(table), computer=table.level))


def _unseat(table: Table, leaving: Seat) -> None:
    table.seats.remove(leaving)
    for number, seat in enumerate(table.seats):
        seat.number = number


def _start_if_full(sitting: Sitting, packs: rules.Packs) -> None:
    table = sitting.table
    if len(table.seats) < table.players:
        return
    table.seed = table.seed or secrets.token_hex(16)
    _deal_seats(table)
    game = rules.new_game(table.game, table.players, table.seed, table.options, packs)
    table.status, table.started_at, table.options = "running", sitting.now, dict(game.setup.options)
    # Settled now, so that a person who later takes a computer's seat cannot make it a rated game.
    table.rated = table.rated and not any(seat.computer for seat in table.seats)
    for seat in table.seats:
        if seat.user_id:
            games.add_occupant(sitting.db, table.id, seat, sitting.now)
    sitting.clear_timer(EXPIRY_TIMER)
    sitting.owe("opening")
    sitting.begin(game)


def _deal_seats(table: Table) -> None:
    """Those who asked for a role get it; the rest are dealt theirs, and so their place in the order."""
    free = [number for number in range(table.players) if all(seat.role != number for seat in table.seats)]
    Random(f"{table.seed} seats").shuffle(free)
    for seat in table.seats:
        seat.number = free.pop() if seat.role is None else seat.role
    table.seats.sort(key=lambda seat: seat.number)
    for letter, seat in zip(ascii_uppercase, (seat for seat in table.seats if seat.computer), strict=False):
        seat.name = f"Computer {letter}"
