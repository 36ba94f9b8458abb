"""Filling the seats and settling the options, up to the first deal."""

import secrets
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from string import ascii_uppercase

import rules
from bot.store import games, messages, outbox, people
from bot.store.records import Seat, Table, Timer
from bot.tables import queries
from bot.tables.caller import Caller
from bot.tables.durations import DAY
from bot.tables.errors import Refusal, literal, quoted
from bot.tables.lobby import guest_list, seat_order
from bot.tables.play import default_orders, turn_flow
from bot.tables.transaction import GameTransaction, load_table
from rules import computer
from rules.core.formats import Format
from rules.core.setup import Role
from rules.formats import usual_setup

EXPIRY_TIMER = "lobby"
IDLE_DAYS = 7


class WouldBeSolo(Refusal):
    """A solo game is another game than the lobby was opened for, so its host is asked first."""


def draft(
    caller: Caller,
    game: str,
    players: int | None,
    computers: int,
    options: Mapping[str, str],
    packs: rules.Packs,
    level: str = "normal",
    format: Format | None = None,
) -> Table:
    """A lobby with its host seated, checked but not yet stored or given a place. See `Tables.open`."""
    engine = rules.engine(game)
    _require_same_game(game, format)
    if players is None:
        usual = usual_setup(format, packs).players if format else engine.default_players
        fitting = [count for count in engine.player_counts if count > computers]
        players = usual if usual > computers else min(fitting, default=1)
    if format and players in engine.player_counts:
        options = {name.strip().lower(): value.strip().lower() for name, value in options.items()}
        options = {**_outdated_refinements(game, players, format.options, options), **options}
    setup = engine.settle(players, options, packs, format)
    if not 0 <= computers < players:
        raise Refusal(f"A game for {players} has room for you and at most {players - 1} computers.")
    if computers or level != "normal":
        computer.player(game, level)
    chosen = {name: setup.options[name] for name in (typed.strip().lower() for typed in options)}
    table = Table(0, game, players, chosen, caller.id, 0, 0, 0, created_at=0, level=level)
    table.format = format
    table.seats = [Seat(0, caller.id, caller.name, caller.handle)]
    for _ in range(computers):
        _seat_computer(table)
    return table


def setup_of(table: Table, packs: rules.Packs) -> rules.Setup:
    return rules.engine(table.game).settle(table.players, table.options, packs, table.format)


def current_setup(db: Connection, game_id: int, packs: rules.Packs) -> rules.Setup:
    """A game that has begun keeps the packs that it began with."""
    table = load_table(db, game_id)
    if table.started_at is None:
        return setup_of(table, packs)
    return queries.game_for(db, table, None).setup


def after_creation(tx: GameTransaction) -> None:
    for user_id in tx.table.people:
        people.reopen_dms(tx.db, user_id)
    keep_open(tx)


def set_message(tx: GameTransaction, message_id: int | None, packs: rules.Packs, wait: bool = False) -> None:
    """Its message exists, so a thread can hang from it. A full lobby starts, unless told to `wait`."""
    tx.table.lobby_message_id = message_id
    if tx.table.status == "lobby" and not wait:
        start_if_full(tx, packs)


def join(tx: GameTransaction, caller: Caller, packs: rules.Packs) -> None:
    table = keep_open(tx)
    guest_list.admit(table, caller.id)
    table.seats.append(Seat(len(table.seats), caller.id, caller.name, caller.handle))
    people.reopen_dms(tx.db, caller.id)
    start_if_full(tx, packs)


def join_from_elsewhere(tx: GameTransaction, caller: Caller, packs: rules.Packs) -> None:
    """By a button that is not on the lobby's own message."""
    join(tx, caller, packs)
    update_message(tx)


def leave(tx: GameTransaction, caller: Caller) -> None:
    table = keep_open(tx)
    give_up_seat(tx, tx.seat_of(caller))
    if table.organised and caller.id != table.host_id:
        tell_organiser(tx, [caller.id])


def give_up_seat(tx: GameTransaction, seat: Seat) -> None:
    table = tx.table
    _unseat(table, seat)
    if invitation := guest_list.invitation_of(table, seat.user_id):
        invitation.state = "declined"
    if table.organised:
        return
    if not table.people:
        turn_flow.close(tx, "abandoned")
    elif table.host_id == seat.user_id:
        table.host_id = table.people[0]


def tell_organiser(tx: GameTransaction, not_coming: list[int]) -> None:
    """Not again of the same people, who could otherwise ping by accepting and declining."""
    message = messages.SeatUnfilled(not_coming)
    since = max((one.sent_at for one in tx.table.invitations if one.user_id in not_coming), default=0)
    if not outbox.has(tx.db, tx.table.id, message, since):
        tx.queue(message)


def update_message(tx: GameTransaction) -> None:
    """After a change that was not a click on the lobby's own message."""
    tx.queue(messages.LobbyUpdate(tx.table.lobby_message_id))


def add_computer(tx: GameTransaction, caller: Caller, packs: rules.Packs) -> None:
    table = as_host(tx, caller)
    _require_room(table)
    computer.player(table.game, table.level)
    _seat_computer(table)
    start_if_full(tx, packs)


def remove_computer(tx: GameTransaction, caller: Caller) -> None:
    table = as_host(tx, caller)
    computers = [seat for seat in table.seats if seat.computer]
    if computers:
        _unseat(table, computers[-1])


def set_options(tx: GameTransaction, caller: Caller, options: Mapping[str, str], packs: rules.Packs) -> None:
    table = as_host(tx, caller)
    before = setup_of(table, packs)
    roles = tx.engine.roles(before)
    reset = _outdated_refinements(table.game, table.players, before.options, options)
    table.options = {**table.options, **reset, **options}
    if tx.engine.roles(setup_of(table, packs)) != roles:
        for seat in table.seats:
            seat.role = None


def set_format(tx: GameTransaction, caller: Caller, format: Format | None, packs: rules.Packs) -> None:
    """The options become the format's own. The table keeps its size, unless only the format's will do."""
    table = as_host(tx, caller)
    _require_same_game(table.game, format)
    players = table.players
    try:
        tx.engine.settle(players, {}, packs, format)
    except rules.SetupError:
        if format is None or (players := usual_setup(format, packs).players) < len(table.seats):
            raise
    roles = tx.engine.roles(setup_of(table, packs))
    table.players, table.options, table.format = players, {}, format
    _keep_roles(tx, roles, packs)


def set_house_rule(tx: GameTransaction, caller: Caller, name: str, value: str) -> None:
    table = as_host(tx, caller)
    if name == "reminders":
        table.reminder_hours = int(value)
    elif name == "deadline":
        table.deadline_hours = int(value)
    elif name == "bank":
        table.bank_hours, table.increment_hours = map(int, value.split("+"))
    elif name == "rated":
        table.rated = value == "on"
    elif name == "access":
        table.access = "invited" if value == "invited" else "open"
    elif name == "level":
        computer.player(table.game, value)
        table.level = value
        for seat in table.seats:
            seat.computer = seat.computer and value


def take_role(tx: GameTransaction, caller: Caller, role: int | None, packs: rules.Packs) -> None:
    table = keep_open(tx)
    seat = tx.seat_of(caller)
    if role is not None and role >= len(tx.engine.roles(setup_of(table, packs))):
        raise Refusal("This game no longer has that role.")
    if role is not None and any(other.role == role for other in table.seats if other is not seat):
        raise Refusal("Somebody has already taken that role.")
    seat.role = role


def start_now(tx: GameTransaction, caller: Caller, packs: rules.Packs, solo: bool = False) -> None:
    """Begin with those who are seated, if the game can be played by so many. One alone must say `solo`."""
    table, engine = as_host(tx, caller), tx.engine
    if table.organised and (not table.people or len(table.seats) < 2):
        raise Refusal("Too few have accepted. Wait for more, or add a computer.")
    if len(table.seats) not in engine.player_counts:
        raise Refusal(
            f"{engine.title} cannot be played by {len(table.seats)}. Wait for more people, or add a computer."
        )
    if len(table.seats) == 1 < table.players and not solo:
        raise WouldBeSolo
    defaults = {option.name: option.default for option in engine.lobby_options(table.players)}
    defaults |= table.format.options if table.format else {}
    # Nobody would see an option go, so `settle` is left to refuse one that was asked for and does not fit.
    asked_for = {name: value for name, value in table.options.items() if value not in (defaults[name], "off")}
    _resize(tx, len(table.seats), asked_for, packs)
    start_if_full(tx, packs)


def start_solo(tx: GameTransaction, caller: Caller, packs: rules.Packs) -> None:
    if len(as_host(tx, caller).seats) > 1:
        raise Refusal("You are no longer alone in that lobby, so nothing was changed.")
    start_now(tx, caller, packs, solo=True)
    update_message(tx)


def set_players(tx: GameTransaction, caller: Caller, players: int, packs: rules.Packs) -> None:
    """It does not start even if it is now full, so that the options of the new size can be set."""
    table = as_host(tx, caller)
    if players < len(table.seats):
        raise Refusal(
            f"{len(table.seats)} seats are taken. Remove a computer, or have somebody leave, first."
        )
    _resize(tx, players, {}, packs)


def can_set_aside(table: Table) -> bool:
    """A game that began with nobody to wait for had no lobby in which to see its options."""
    people_seats = [seat for seat in table.seats if seat.user_id]
    alone = len(people_seats) == 1 and not table.organised and table.origin is None
    return table.status == "running" and alone and people_seats[0].acted_at is None


def set_aside(tx: GameTransaction, caller: Caller, packs: rules.Packs) -> Table:
    """Abandon such a game before its first move. Returns a draft of the same, for a lobby."""
    table = tx.table
    tx.seat_of(caller)
    if not can_set_aside(table):
        raise Refusal("This game is under way. /game abandon ends it, and /game new opens another.")
    turn_flow.close(tx, "abandoned")
    tx.announce("This game was set aside before its first move, to be begun again with other options.")
    computers = table.players - 1
    again = draft(
        caller, table.game, table.players, computers, table.options, packs, table.level, table.format
    )
    again.name, again.named_by = table.name, table.named_by
    again.access = "invited" if table.access == "invited" else "open"
    return again


def expire(tx: GameTransaction, timer: Timer) -> None:
    if tx.table.status == "lobby":
        turn_flow.close(tx, "abandoned")
        update_message(tx)
        if tx.table.organised:
            tx.queue(messages.LobbyExpired())


def computer_name(table: Table) -> str:
    """Lettered, because a number after a name would read as its score."""
    taken = {seat.name for seat in table.seats}
    return next(name for letter in ascii_uppercase if (name := f"Computer {letter}") not in taken)


def _resize(tx: GameTransaction, players: int, insisted: Mapping[str, str], packs: rules.Packs) -> None:
    """Keep the options and roles that the new size has too."""
    table, engine = tx.table, tx.engine
    roles = engine.roles(setup_of(table, packs))
    offered = {(option.name, v.value) for option in engine.lobby_options(players) for v in option.values}
    table.players = players
    table.options = {name: value for name, value in table.options.items() if (name, value) in offered}
    table.options |= insisted
    _keep_roles(tx, roles, packs)


def _outdated_refinements(
    game: str, players: int, before: Mapping[str, str], wanted: Mapping[str, str]
) -> dict[str, str]:
    """An option that refines a changed one would mean something else now, so it goes back to its default."""
    changed = {name for name, value in wanted.items() if before.get(name) != value}
    return {o.name: o.default for o in rules.engine(game).lobby_options(players) if o.refines in changed}


def _keep_roles(tx: GameTransaction, roles: Sequence[Role], packs: rules.Packs) -> None:
    """`roles` are those from before a change."""
    now_roles = list(tx.engine.roles(setup_of(tx.table, packs)))
    for seat in tx.table.seats:
        wanted = None if seat.role is None else roles[seat.role]
        seat.role = now_roles.index(wanted) if wanted in now_roles else None


def keep_open(tx: GameTransaction) -> Table:
    if tx.table.status != "lobby":
        raise Refusal("This game has already begun." if tx.table.started_at else "This lobby has closed.")
    tx.set_timer(EXPIRY_TIMER, tx.now + IDLE_DAYS * DAY)
    return tx.table


def as_host(tx: GameTransaction, caller: Caller) -> Table:
    table = keep_open(tx)
    if caller.id != table.host_id and not caller.moderates(table):
        if table.organised:
            raise Refusal("Only the table's organiser can do that.")
        host = table.seat_of(table.host_id)
        raise Refusal(f"Only the host{f', {literal(host.name)},' if host else ''} can do that.")
    return table


def _require_same_game(game: str, format: Format | None) -> None:
    if format and format.game != game:
        raise Refusal(
            f"The format {quoted(format.name)} is for {rules.engine(format.game).title}, not "
            f"{rules.engine(game).title}. Leave out the game, or choose another format."
        )


def _require_room(table: Table) -> None:
    if guest_list.free_seats(table) < 1:
        raise Refusal("Every seat is taken.")
    if sum(bool(seat.computer) for seat in table.seats) == table.players - 1:
        raise Refusal("Then only computers would be playing.")


def _seat_computer(table: Table) -> None:
    table.seats.append(Seat(len(table.seats), None, computer_name(table), computer=table.level))


def _unseat(table: Table, leaving: Seat) -> None:
    table.seats.remove(leaving)
    for number, seat in enumerate(table.seats):
        seat.number = number


def start_if_full(tx: GameTransaction, packs: rules.Packs) -> None:
    table = tx.table
    if len(table.seats) < table.players:
        return
    table.seed = table.seed or new_seed()
    game = rules.new_game(table.game, table.players, table.seed, table.options, packs, table.format)
    seat_order.assign(table, game)
    begin(tx, game)


def new_seed() -> str:
    return secrets.token_hex(16)


def begin(tx: GameTransaction, game: rules.Game) -> None:
    """With a game that has been dealt, and everybody in their seat."""
    table = tx.table
    table.status, table.started_at, table.options = "running", tx.now, dict(game.setup.options)
    # Settled now, so that a person who later takes a computer's seat cannot make it a rated game.
    table.rated = table.rated and not any(seat.computer for seat in table.seats)
    for seat in table.seats:
        if seat.user_id:
            games.add_occupant(tx.db, table.id, seat, tx.now)
    tx.clear_timer(EXPIRY_TIMER)
    tx.queue(messages.Opening())
    tx.begin(game)
    if table.set_order:
        seat_order.announce(tx)
    for seat in table.seats:
        default_orders.give_at_start(tx, seat)
