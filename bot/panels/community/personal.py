"""A person's own pages: settings, games and notes."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.panels.game import default_orders, panel
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, Action, Entry, opens
from bot.panels.kit.screen import SLATE, Screen
from bot.store.records import Person, Table
from bot.tables.community import quiet_hours
from bot.tables.community.time_zones import WhichZone, zone_of
from bot.tables.queries import waits_for

GAMES = Action("games", int)
ZONE = Action("zone", str)
ZONES = Action("zones")

NOTIFY = {"both": "A DM and a ping", "dm": "A DM only", "ping": "A ping at the table only"}
GAMES_A_PAGE = 8
MOST_ZONE_BUTTONS = 3


def settings(person: Person, now: float, warnings: Sequence[str] = ()) -> Screen:
    local = datetime.fromtimestamp(now, zone_of(person))
    quiet = (
        f"{_clock(person.quiet_from)}–{_clock(person.quiet_to)}"
        if person.quiet_from != person.quiet_to
        else ""
    )
    closed = " (your DMs were closed when I last tried; set this again to retry)" if person.dm_closed else ""
    delay = f"Pass after up to {person.order_delay} minutes"
    lines = [
        "## Your settings",
        f"**Time zone** · {text.escape(person.zone)}, where it is {local:%H:%M}",
        f"**Quiet hours** · {quiet or 'None'}",
        f"**On your move** · {NOTIFY[person.notify]}{closed}",
        f"**Panels** · {'Text only' if person.text_only else 'With pictures'}",
        f"**Final picks** · {'Confirmed first' if person.confirm else 'Made at once'}",
        f"**Standing orders** · {delay if person.order_delay else 'Answer at once'}",
        f"**Away** · Back {text.when(person.away_until or 0)}" if quiet_hours.is_away(person, now) else "",
        "-# These hold for all of your games. Change one with an option of `/settings`.",
    ]
    return Screen([*lines, *warnings, default_orders.button(person)], SLATE)


def which_zone(which: WhichZone, now: float, saved_others: bool) -> Screen:
    """Each answer shows the time there, which is the easiest way to know one's own."""
    timed = [(each, f"{datetime.fromtimestamp(now, ZoneInfo(each.zone)):%H:%M}") for each in which.meanings]
    buttons = [ZONE.button(f"{each.label} · {time}", each.zone) for each, time in timed]
    entries = [Entry(each.label, each.zone, f"{time} now · {each.zone}") for each, time in timed]
    return Screen(
        [
            text.say(str(which), ()),
            buttons if len(buttons) <= MOST_ZONE_BUTTONS else ZONES.menu("Your time zone", entries),
            "-# Each shows the time there now." + (" Your other settings are saved." if saved_others else ""),
        ],
        SLATE,
    )


def games(tables: Sequence[Table], user_id: int, number: int) -> Screen:
    if not tables:
        return Screen(["You are in no games. `/game new`, in a server's channel, starts one."])
    count = -(-len(tables) // GAMES_A_PAGE)
    number %= count
    shown = tables[number * GAMES_A_PAGE : (number + 1) * GAMES_A_PAGE]
    buttons = [opens(f"Play #{t.id}", t.id, "panel", style=BLUE) for t in shown if waits_for(t, user_id)]
    if count > 1:
        buttons.append(GAMES.button(f"Page {(number + 1) % count + 1} of {count}", number + 1))
    return Screen(["## Your games", *[_game_line(table, user_id) for table in shown], buttons], SLATE)


def notes(table: Table, note: str) -> Screen:
    body = "\n".join(f"- {text.escape(line)}" for line in note.splitlines())
    hint = "-# Only you see these. `/notes add` writes a line, and `/notes clear` starts afresh."
    return Screen([f"-# {text.game_link(table)}\n## Your notes", body or "You have none.", hint], SLATE)


def _game_line(table: Table, user_id: int) -> str:
    seat = table.seat_of(user_id)
    if table.status == "lobby":
        mark, state = "⚪", f"Lobby: {len(table.seats)} of {table.players} seats taken."
    elif seat is None:
        mark, state = "👁️", "You are watching."
    elif seat.computer:
        mark, state = "🤖", "A computer is standing in for you."
    elif waits_for(table, user_id):
        mark, state = "🟠", f"**Your move**, which came up {text.when(seat.waiting_since or 0)}."
    else:
        mark, state = "⏳", panel.waiting_for(table)
    headline = f"\n-# {text.say(text.clip(table.headline, 90), text.names(table))}" if table.headline else ""
    return f"{mark} **{text.named_link(table)}**\n{text.clip(state, 160)}{headline}"


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
