"""Inviting people to a lobby and taking them out of it, and the invitations that come to nothing."""

from sqlite3 import Connection

from bot.store import games, messages
from bot.store.records import Invitation, Table, Timer
from bot.tables import limits, queries
from bot.tables.caller import Caller
from bot.tables.durations import DAY
from bot.tables.errors import Refusal, literal, quoted
from bot.tables.lobby import guest_list, lobbies
from bot.tables.play import turn_flow
from bot.tables.transaction import GameTransaction

EXPIRY_TIMER = "invitations"
HELD_DAYS = 3


def lobbies_run_by(db: Connection, caller: Caller) -> list[Table]:
    """Their own first, and each kind newest first."""
    guild_id = caller.guild_id or 0
    own = games.lobbies_of_host(db, guild_id, caller.id)
    others = games.newest_lobbies(db, guild_id, 100) if caller.organises(guild_id) else []
    return own + [table for table in others if table.host_id != caller.id and caller.moderates(table)]


def find_lobby(db: Connection, caller: Caller, typed: str | None, seating: int | None = None) -> Table:
    """The lobby that is named; else the caller's only one, or their only one that `seating` is in."""
    if typed:
        return _named_lobby(db, caller, typed)
    found = lobbies_run_by(db, caller)
    if seating:
        found = [one for one in found if _is_in(one, seating)] or found
    found = [table for table in found if table.host_id == caller.id] or found
    if not found:
        raise Refusal("Only a lobby's host can do that, and you have no lobby here. /game new opens one.")
    if len(found) > 1:
        raise Refusal(f"That could mean any of {len(found)} lobbies. Fill in the command's game.")
    return found[0]


def record(tx: GameTransaction, guest: Caller, place: int | None) -> None:
    table = tx.table
    invitation = _entry(tx, guest)
    limits.check_invitation_sent(invitation.times_sent)
    if place is not None:
        for earlier in table.invitations:
            earlier.place = None if earlier.place == place else earlier.place
    invitation.state, invitation.place, invitation.sent_at = "invited", place, tx.now
    invitation.times_sent += 1
    _set_timer(tx)


def invite(tx: GameTransaction, caller: Caller, guest: Caller, replacing: Caller | None = None) -> None:
    """At an organised table they get the place of the one whom they replace, else the first that is free."""
    table = lobbies.as_host(tx, caller)
    earlier = guest_list.invitation_of(table, guest.id)
    if table.seat_of(guest.id):
        raise Refusal(f"{literal(guest.name)} already has a seat in this game.")
    if earlier and earlier.state == "invited":
        raise Refusal(f"{literal(guest.name)} is already invited, and has not answered yet.")
    wanted = earlier.place if earlier else None
    if replacing and replacing.id != guest.id:
        replaced = guest_list.invitation_of(table, replacing.id)
        if not replaced and not table.seat_of(replacing.id):
            raise Refusal(f"{literal(replacing.name)} has no seat or invitation in this lobby.")
        if table.people == [replacing.id] and not table.organised:
            raise Refusal(f"{literal(replacing.name)} is the only person in this lobby, so it would close.")
        wanted = replaced.place if replaced else None
        if _is_in(table, replacing.id):
            kick(tx, caller, replacing)
    if guest_list.free_seats(table) < 1:
        raise Refusal("Every seat is taken or held. Say whom they are replacing, or use /game kick first.")
    free = guest_list.free_places(table)
    record(tx, guest, (wanted if wanted in free else free[0]) if table.organised else None)
    tx.keep_name(caller)
    tx.queue(messages.Invited(guest.id, caller.id))
    lobbies.update_message(tx)


def kick(tx: GameTransaction, caller: Caller, guest: Caller) -> None:
    """It also takes back an invitation. They stay out until they are invited again."""
    table = lobbies.as_host(tx, caller)
    if guest.id == caller.id and not table.organised:
        raise Refusal("To give up your own seat, press Leave in the lobby.")
    if not _is_in(table, guest.id):
        raise Refusal(f"{literal(guest.name)} has no seat or open invitation in this lobby.")
    invitation = _entry(tx, guest, always=True)
    if seat := table.seat_of(guest.id):
        tx.queue(messages.Kicked(guest.id))
        lobbies.give_up_seat(tx, seat)
    invitation.state = "kicked"
    lobbies.update_message(tx)


def decline(tx: GameTransaction, caller: Caller) -> None:
    """They can change their mind while there is room for them."""
    table = lobbies.keep_open(tx)
    invitation = guest_list.invitation_of(table, caller.id)
    if table.seat_of(caller.id):
        lobbies.leave(tx, caller)
    elif invitation and invitation.state in ("invited", "expired"):
        was_held, invitation.state = invitation in guest_list.held(table), "declined"
        if was_held:
            lobbies.tell_organiser(tx, [caller.id])
    elif invitation is None or invitation.state != "declined":
        raise Refusal("You have no invitation to this game.")


def decline_from_elsewhere(tx: GameTransaction, caller: Caller) -> None:
    decline(tx, caller)
    lobbies.update_message(tx)


def open_to_all(tx: GameTransaction, caller: Caller) -> None:
    """Seats that are held stay held."""
    lobbies.as_host(tx, caller).access = "open"


def close(tx: GameTransaction, caller: Caller) -> None:
    lobbies.as_host(tx, caller)
    turn_flow.close(tx, "abandoned")


def expire(tx: GameTransaction, timer: Timer) -> None:
    if tx.table.status != "lobby":
        return
    late = [guest for guest in guest_list.held(tx.table) if guest.sent_at + HELD_DAYS * DAY <= tx.now]
    for invitation in late:
        invitation.state = "expired"
    if late:
        lobbies.keep_open(tx)
        lobbies.tell_organiser(tx, [invitation.user_id for invitation in late])
        lobbies.update_message(tx)
    _set_timer(tx)


def forget(tx: GameTransaction, user_id: int) -> None:
    table = tx.table
    if invitation := guest_list.invitation_of(table, user_id):
        if invitation in guest_list.held(table):
            lobbies.tell_organiser(tx, [])
        table.invitations.remove(invitation)
        lobbies.update_message(tx)


def _named_lobby(db: Connection, caller: Caller, typed: str) -> Table:
    named = [one for one in lobbies_run_by(db, caller) if one.name.casefold() == typed.casefold()]
    table = named[0] if len(named) == 1 else games.get(db, queries.number_in(typed) or 0)
    # Any other refusal would tell a stranger of a game in a channel that they cannot see.
    if (
        table
        and table.guild_id == caller.guild_id
        and (caller.id == table.host_id or table.seat_of(caller.id) or caller.organises(table.guild_id))
    ):
        return table
    raise Refusal(f"You have no lobby {quoted(typed)} in this server. Pick one of the suggestions.")


def _is_in(table: Table, user_id: int) -> bool:
    return bool(table.seat_of(user_id)) or any(one.user_id == user_id for one in guest_list.unanswered(table))


def _entry(tx: GameTransaction, guest: Caller, always: bool = False) -> Invitation:
    """The person's row in the guest list, which is added if need be."""
    invitation = guest_list.invitation_of(tx.table, guest.id)
    if invitation is None:
        if not always:
            limits.check_new_invitation(len(tx.table.invitations))
        invitation = Invitation(guest.id, guest.name, sent_at=tx.now)
        tx.table.invitations.append(invitation)
    return invitation


def _set_timer(tx: GameTransaction) -> None:
    if held := guest_list.held(tx.table):
        tx.set_timer(EXPIRY_TIMER, min(invitation.sent_at for invitation in held) + HELD_DAYS * DAY)
