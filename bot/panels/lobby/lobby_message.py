"""The lobby's message."""

from collections.abc import Sequence

import rules
from bot.panels.game import posts
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, GREEN, Action, Button, Entry, Menu, opens
from bot.panels.kit.screen import GOLD, MOST_COMPONENTS, SAND, SLATE, Block, Line, Screen, components
from bot.panels.lobby import format_summary, organised_lobby
from bot.store.records import Table
from bot.tables.lobby import guest_list, lobbies
from bot.tables.pace import BANKS, Pace
from bot.tables.play import reminders
from rules import computer
from rules.core.formats import Format
from rules.core.setup import LobbyOption, Role, in_effect
from rules.core.text import listed

SEAT = Action("lobby", int, str, shared=True)
"""Game, and one of join, leave, add, remove, start."""
OPTION = Action("option", int, str, shared=True)
SWITCHES = Action("switches", int, shared=True)
HOUSE_RULE = Action("house", int, shared=True)
ROLE = Action("role", int, shared=True)
PLAYERS = Action("players", int, shared=True)
FORMAT = Action("format", int, shared=True)
SET_ASIDE = Action("set-aside", int, shared=True)
START_SOLO = Action("solo", int)

DEAL = "deal"
NO_FORMAT, SAME_FORMAT, NAMED = "none", "same", "name:"
"""The values in the menu of formats. A format's name follows `NAMED`."""
_OPEN = "\nIt starts when every seat is filled. **If you join, I will DM you** your cards and your turns."
_FULL = "\nSet the options below, then press **Start**. I will DM you your cards and your turns."


def screen(table: Table, packs: rules.Packs, formats: Sequence[Format] = ()) -> Screen:
    """`formats` are those that its menu offers."""
    if table.status != "lobby":
        return _closed(table, packs)
    if table.organised:
        return organised_lobby.screen(table, packs)
    engine, setup = rules.engine(table.game), lobbies.setup_of(table, packs)
    roles = engine.roles(setup)
    blocks: list[Block] = [
        _heading(table),
        _seats(table, list(roles)),
        _guests(table),
        _FULL if len(table.seats) == table.players else _OPEN,
        posts.stand_in_notice(setup),
        _buttons(table),
        _role_menu(table, list(roles)) if roles else None,
        Line(),
        format_summary.summary(setup) or f"**Options**\n-# {posts.options_line(setup)}",
        format_summary.details_buttons(table),
        f"-# {posts.pace_line(table)}",
    ]
    options = [o for o in in_effect(engine.lobby_options(table.players), setup) if len(o.values) > 1]
    menus = [
        _format_menu(table, formats),
        _players_menu(table),
        _switch_menu(table, setup),
        *[_option_menu(table, setup, o) for o in options if not _is_switch(o)],
    ]
    for menu in menus:
        if components([*blocks, menu]) + 2 <= MOST_COMPONENTS:
            blocks.append(menu)
    return Screen([*blocks, _house_menu(table)], SAND)


def switches(table: Table) -> list[LobbyOption]:
    return [option for option in rules.engine(table.game).lobby_options(table.players) if _is_switch(option)]


def _is_switch(option: LobbyOption) -> bool:
    return {value.value for value in option.values} == {"on", "off"}


def _closed(table: Table, packs: rules.Packs) -> Screen:
    if table.started_at is None:
        if table.organised:
            return organised_lobby.closed(table)
        why = f"Nothing happened for {lobbies.IDLE_DAYS} days" if table.people else "Everyone left"
        return Screen(
            [f"{text.named_title(table)}\n{why}, so this lobby has closed. `/game new` opens another."], SLATE
        )
    if table.status == "abandoned":
        return Screen([f"{text.named_title(table)} was abandoned."], SLATE)
    players = listed([text.escape(seat.name) for seat in table.seats])
    buttons = [Button("Go to the table", url=text.table_url(table))] if table.thread_id else []
    options = ""
    if lobbies.can_set_aside(table):
        format = f"Format: {format_summary.name(table.format)} · " if table.format else ""
        options = f"-# {format}{posts.options_line(lobbies.setup_of(table, packs))}"
        buttons.append(SET_ASIDE.button("Change the options", table.id))
    begun = f"{text.heading(table)}\nThe game has begun, with {players}."
    trouble = ""
    if table.trouble:
        trouble = (
            f"⚠️ I cannot post at its table. {table.trouble} `/game move`, in another channel, mends that."
        )
        buttons.append(opens("Take my turn", table.id, "panel", style=BLUE))
    return Screen([begun, trouble, options, buttons], SAND)


def solo_question(table: Table) -> Screen:
    words = (
        f"### Begin a solo game?\nYou are alone in a lobby for {table.players}. If you begin now, nobody "
        "else can join. Otherwise, wait: it starts when every seat is filled."
    )
    return Screen([words, [START_SOLO.button("Play solo", table.id, style=BLUE)]], GOLD)


def _heading(table: Table) -> str:
    title, taken = rules.engine(table.game).title, f"{len(table.seats)} of {table.players} seats taken"
    if table.name:
        return f"{text.heading(table)} · {taken}"
    return f"## {title}\n-# Game #{table.id} · {taken}"


def _guests(table: Table) -> str:
    names = {
        label: [text.escape(guest.name) for guest in table.invitations if guest.state == state]
        for label, state in (("Invited", "invited"), ("Declined", "declined"))
    }
    lines = [f"-# {label}: {text.clip(', '.join(who), 300)}" for label, who in names.items() if who]
    if table.access == "invited":
        how = "" if guest_list.unanswered(table) else " The host asks people with `/game invite`."
        lines.insert(0, f"\n🔒 **By invitation.**{how}")
    return "\n".join(lines)


def _seats(table: Table, roles: list[Role]) -> str:
    lines = []
    for seat in table.seats:
        who = f"🤖 {seat.name} ({seat.computer})" if seat.computer else f"🟠 {text.escape(seat.name)}"
        role = f" · {text.escape(posts.role_label(roles[seat.role]))}" if seat.role is not None else ""
        lines.append(f"{who}{' (host)' if seat.user_id == table.host_id else ''}{role}")
    return "\n".join(lines + ["⚪ *open seat*"] * (table.players - len(table.seats)))


def _buttons(table: Table) -> list[Button]:
    buttons = [SEAT.button("Leave", table.id, "leave")]
    if len(table.seats) < table.players:
        join = SEAT.button("Join", table.id, "join", style=GREEN)
        buttons = [join, *buttons, SEAT.button("Add computer", table.id, "add")]
    if any(seat.computer for seat in table.seats):
        buttons.append(SEAT.button("Remove computer", table.id, "remove"))
    return [*buttons, SEAT.button("Start", table.id, "start", style=BLUE)]


def _format_menu(table: Table, formats: Sequence[Format]) -> Menu | None:
    current = table.format
    if not formats and not current:
        return None
    entries = [Entry("Format: none", NO_FORMAT, "The box as it comes", current is None)]
    if current and current not in formats:
        gone = "This lobby's copy. The server's was replaced or removed."
        entries.append(Entry(f"Format: {current.name}", SAME_FORMAT, gone, True))
    entries += [
        Entry(f"Format: {format.name}", NAMED + format.name, "Sets all the options", format == current)
        for format in formats
    ]
    return FORMAT.menu("Format", entries, table.id)


def _players_menu(table: Table) -> Menu:
    entries = [
        Entry(f"Players: {count}" if count > 1 else "Players: solo", str(count), "", count == table.players)
        for count in rules.engine(table.game).player_counts
    ]
    return PLAYERS.menu("Players", entries, table.id)


def _role_menu(table: Table, roles: list[Role]) -> Menu:
    taken = {seat.role: seat.name for seat in table.seats}
    entries = [
        Entry(posts.role_label(role), str(number), f"Taken by {taken[number]}" if number in taken else "")
        for number, role in enumerate(roles)
    ]
    return ROLE.menu("Pick your role", [*entries, Entry("Deal me one", DEAL)], table.id)


def _switch_menu(table: Table, setup: rules.Setup) -> Menu | None:
    entries = [
        Entry(option.label, option.name, option.detail, setup.on(option.name)) for option in switches(table)
    ]
    return SWITCHES.menu("Modules and variants", entries, table.id, several=True) if entries else None


def _option_menu(table: Table, setup: rules.Setup, option: LobbyOption) -> Menu:
    chosen = setup.options[option.name]
    entries = [
        Entry(
            f"{option.label}: {value.label}",
            value.value,
            value.detail or option.detail,
            value.value == chosen,
        )
        for value in option.values
    ]
    return OPTION.menu(option.label, entries, table.id, option.name)


def _house_menu(table: Table) -> Menu:
    entries = [
        Entry(f"Remind after {text.hours(hours)}" if hours else "No reminders", f"reminders={hours}")
        for hours in reminders.REMINDER_HOURS
        if hours != table.reminder_hours
    ]
    stand_in = "Then a computer stands in. Quiet hours and leave do not count."
    entries += [
        Entry(f"Turn deadline: {text.hours(hours)}", f"deadline={hours}", stand_in)
        if hours
        else Entry("No turn deadline", "deadline=0")
        for hours in reminders.DEADLINE_HOURS
        if hours != table.deadline_hours
    ]
    runs = "It runs on your moves. When it is empty, a computer stands in."
    entries += [
        Entry(f"Time bank: {Pace(0, 0, hours, increment).describe_bank()}", f"bank={hours}+{increment}", runs)
        if hours
        else Entry("No time bank", "bank=0+0")
        for hours, increment in ((0, 0), *BANKS)
        if (hours, increment) != (table.bank_hours, table.increment_hours)
    ]
    if not rules.engine(table.game).cooperative:
        entries.append(
            Entry("Make it unrated", "rated=off") if table.rated else Entry("Make it rated", "rated=on")
        )
    if table.access == "invited":
        entries.append(Entry("Let anyone join", "access=open"))
    else:
        entries.append(Entry("Make it by invitation", "access=invited", "/game invite asks people"))
    levels = [level for level in computer.levels(table.game) if level != table.level]
    entries += [Entry(f"Computers: {level}", f"level={level}") for level in levels]
    return HOUSE_RULE.menu("Pace, rating, guests, computers", entries, table.id)
