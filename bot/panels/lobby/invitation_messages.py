"""What is said beside a lobby: an invitation, and that somebody is not coming."""

from collections.abc import Sequence

from bot.panels.game import posts
from bot.panels.kit import alerts, text
from bot.panels.kit.actions import GREEN, Action, Button
from bot.panels.kit.screen import SAND, SLATE, Screen
from bot.store.records import Table
from bot.tables.lobby import guest_list, lobbies
from rules.core.text import listed

ANSWER = Action("invited", int, int, str, shared=True)
"""Game, the person invited, and yes or no."""
CONSENT = "**If you accept, I will DM you** your cards and your turns."


def invitation(table: Table, user_id: int, by: int | None) -> Screen | None:
    if all(guest.user_id != user_id for guest in guest_list.unanswered(table)):
        return None
    buttons = [
        ANSWER.button("Accept", table.id, user_id, "yes", style=GREEN),
        ANSWER.button("Decline", table.id, user_id, "no"),
        _lobby_button(table),
    ]
    who = f"**{text.person(table, by)}** invites you" if by else "You are invited"
    named = f"**{text.escape(table.name)}**, " if table.name else ""
    words = f"{who} to {named}a game for {table.players}. {CONSENT}"
    alert = f"{alerts.addressed('You are invited', [text.mention(user_id)])} to {text.short_title(table)}"
    return Screen([words, f"-# {posts.pace_line(table)}", buttons], SAND, [user_id], alert=alert)


def answered(table: Table, name: str, accepted: bool) -> Screen:
    verb = "has joined" if accepted else "has declined"
    return Screen([f"**{text.escape(name)}** {verb} {text.named_link(table)}."], SLATE)


def kicked(table: Table, user_id: int) -> Screen:
    alert = f"{text.mention(user_id)}, you have been taken out of the lobby of {text.short_title(table)}."
    return Screen(["-# `/open` lists other games."], SLATE, [user_id], silent=True, alert=alert)


def seat_unfilled(table: Table, users: Sequence[int]) -> Screen | None:
    """For the organiser, who has no seat and so is watching nothing."""
    if table.status != "lobby" or guest_list.free_seats(table) < 1:
        return None
    why = {"declined": "declined", "expired": "did not answer in time"}
    gone = [guest for guest in table.invitations if guest.user_id in users and guest.state in why]
    news = [f"**{text.escape(guest.name)}** {why[guest.state]}" for guest in gone]
    ways = (
        f"Name somebody else with `/game invite game:{table.id}`. Or use the lobby's menu to let anyone "
        "join, add a computer, start with fewer or close it."
    )
    lead = alerts.addressed("A seat is free", [*map(text.mention, _organiser(table))])
    blocks = [f"{listed(news)}." if news else "", ways]
    alert = f"{lead} in {text.short_title(table)}"
    return Screen([*blocks, [_lobby_button(table)]], SAND, _organiser(table), alert=alert)


def lobby_expired(table: Table) -> Screen:
    pings = list(dict.fromkeys([*_organiser(table), *table.people]))
    words = (
        f"{text.named_title(table)} did not fill, and nothing happened for {lobbies.IDLE_DAYS} days. "
        "`/game create` seats another table, and `/open` lists other games."
    )
    alert = " ".join([f"The lobby of {text.short_title(table)} has closed.", *map(text.mention, pings)])
    return Screen([words], SLATE, pings, silent=True, alert=alert)


def _organiser(table: Table) -> list[int]:
    """Nobody, if they have asked to be forgotten."""
    return [table.host_id] if table.host_id else []


def _lobby_button(table: Table) -> Button:
    return Button("See the lobby", url=text.table_url(table))
