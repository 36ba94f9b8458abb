"""Who may sit in a lobby, and which of its seats are held. Nothing here is stored or sent."""

from bot.store.records import Invitation, Table
from bot.tables.errors import Refusal


def invitation_of(table: Table, user_id: int | None) -> Invitation | None:
    return next((invitation for invitation in table.invitations if invitation.user_id == user_id), None)


def unanswered(table: Table) -> list[Invitation]:
    return [invitation for invitation in table.invitations if invitation.state == "invited"]


def held(table: Table) -> list[Invitation]:
    """An organiser's invitation holds a seat until it is answered. A host's is first come, first served."""
    return [invitation for invitation in unanswered(table) if invitation.place is not None]


def free_seats(table: Table) -> int:
    return table.players - len(table.seats) - len(held(table))


def free_places(table: Table) -> list[int]:
    """At an organised table, the places whose player has not come, and that nobody else has been given."""
    taken = {guest.place for guest in table.invitations if guest.state in ("invited", "accepted")}
    return [place for place in range(table.players) if place not in taken]


def is_among_friends(table: Table) -> bool:
    """Its host chose its players, so a seat that falls vacant is not advertised."""
    return table.access == "invited" and not table.organised


def why_not(table: Table, user_id: int) -> str:
    """Why the person cannot join. Empty if they can."""
    own = invitation_of(table, user_id)
    if table.seat_of(user_id):
        return "You already have a seat in this game."
    if own and own.state == "kicked":
        return "You were taken out of this lobby, so you can join only if its host invites you again."
    if table.access == "invited" and own is None:
        return "This lobby is by invitation. Ask its host for one, or see /open for other games."
    if table.access == "invited" and table.organised and own and own.place is None:
        return "Your seat has gone to somebody else. /open lists other games."
    if own not in held(table) and free_seats(table) < 1:
        return "Every seat is taken or held." if held(table) else "Every seat is taken."
    return ""


def admit(table: Table, user_id: int) -> None:
    if why := why_not(table, user_id):
        raise Refusal(why)
    if own := invitation_of(table, user_id):
        own.state = "accepted"
