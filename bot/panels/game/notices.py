"""The short messages about a game that are no turn: reminders, the table's notices and trouble."""

import re

import rules
from bot.panels.game.tools import RETURN
from bot.panels.kit import alerts, text
from bot.panels.kit.actions import BLUE, Button, opens
from bot.panels.kit.screen import SLATE, Block, Screen
from bot.store.messages import ErasureWarning, Notice, Reminder, StillStoodIn
from bot.store.records import Seat, Table
from bot.tables.community import departures
from bot.tables.play import clocks
from rules.core.text import counted

_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z{/])")


def notice(table: Table, message: Notice, in_dm: bool) -> Screen:
    names = text.names(table)
    if not in_dm and not message.ping:
        return Screen([text.say(message.text, names)])
    first, *rest = _SENTENCE_END.split(message.text, maxsplit=1)
    alert = alerts.about(table, first)
    words = text.say(message.text if alert.endswith("…") else "".join(rest), names)
    if in_dm:
        return Screen([words, f"-# {text.game_link(table)}"], SLATE, alert=alert)
    pings = [message.ping] if message.ping and not message.held else []
    return Screen([words], None, pings, message.silent, f"{alert} {text.mention(message.ping)}")


def reminder(
    table: Table, public: rules.View, seat: Seat, message: Reminder, in_dm: bool, deadline: float | None
) -> Screen:
    pings = [] if in_dm else [message.user]
    since = text.when(seat.waiting_since) if seat.waiting_since else "a while ago"
    where = text.game_link(table) if in_dm else "The table"
    lines = [f"{where} is waiting for you. Your move came up {since}."]
    if message.by:
        lines.append(f"{text.person(table, message.by)} sent this nudge.")
    if deadline:
        lines.append(f"A computer stands in for you {text.when(deadline)}.")
    last = "This is my last reminder. " if message.last else ""
    ways = "`/game stand-in`" if deadline and clocks.is_strict(table) else "`/away` or `/game stand-in`"
    lines.append(f"-# {last}Busy? Try {ways}.")
    alert = alerts.your_move(table, public, [seat], [*map(text.mention, pings)], "⏰ Still your move")
    return Screen([*lines, _turn_button(table)], SLATE, pings, alert=alert)


def low_bank(table: Table, user_id: int, in_dm: bool, due_at: float) -> Screen:
    whose = "" if in_dm else f" {text.mention(user_id)}"
    alert = f"⏱️ Your time bank is running out in {text.short_title(table)}.{whose}"
    lines = [f"Unless you move, a computer stands in for you {text.when(due_at)}."]
    lines += [f"-# {text.game_link(table)}"] if in_dm else []
    return Screen([*lines, _turn_button(table)], SLATE, [] if in_dm else [user_id], alert=alert)


def closed_dms(table: Table, user_id: int) -> Screen:
    alert = (
        f"{text.mention(user_id)} I cannot DM you about {text.short_title(table)}, so I will ping you here."
    )
    words = (
        "*Take my turn* and *My hand* show your cards to you alone. "
        "If you open your DMs, tell me with `/settings notify`."
    )
    return Screen([words, _turn_button(table)], SLATE, pings=[user_id], alert=alert)


def stood_in(table: Table) -> Screen:
    words = f"A computer is standing in for you in {text.game_link(table)}. The seat is still yours."
    return Screen([words, _cost_of_absence(table), _return_button(table)], SLATE, silent=True)


def still_stood_in(table: Table, message: StillStoodIn, in_dm: bool) -> Screen:
    whose = "" if in_dm else f" {text.mention(message.user)}"
    alert = f"🤖 A computer is still playing for you in {text.short_title(table)}.{whose}"
    where = f" in {text.game_link(table)}" if in_dm else ""
    last = "This is my last reminder. " if message.last else ""
    blocks: list[Block] = [
        f"The seat{where} is still yours. {_cost_of_absence(table)}".strip(),
        f"-# {last}Not coming back? `/game replace` offers it to a substitute.",
        _return_button(table) if in_dm else "`/game return` takes it back.",
    ]
    return Screen(blocks, SLATE, [] if in_dm else [message.user], alert=alert)


def _cost_of_absence(table: Table) -> str:
    return "If it makes most of your moves, you come last." if clocks.is_strict(table) else ""


def _return_button(table: Table) -> list[Button]:
    return [RETURN.button("Take my seat back", table.id, style=BLUE)]


def thread_trouble(table: Table) -> Screen:
    if table.trouble == departures.REMOVED:
        alert = f"The server of {text.short_title(table)} has removed me."
        words = (
            "You can play on from here. To give the game a new home, use `/game move` in any server that has "
            "me, or have a moderator invite me back.\nI keep it for as long as it is played. After "
            f"{departures.SERVER_GRACE_DAYS} days with no move I erase it, and I warn you a week before."
        )
    else:
        alert = f"I cannot post at the table of {text.short_title(table)}."
        words = (
            f"{table.trouble}\nThe game is safe, and you can play on from here. I will catch the table up "
            "once it is mended; `/game move`, in another channel, gives the game a new thread.\n"
            f"-# {text.game_link(table)}"
        )
    return Screen([words, _turn_button(table)], SLATE, alert=alert)


def erasure_warning(table: Table, message: ErasureWarning) -> Screen:
    title, when = text.short_title(table), text.when(message.at)
    if table.ended_at:
        others = f" and {counted(message.games - 1, 'other past game')}" if message.games > 1 else ""
        words = (
            f"The server has removed me, so I will erase its games and ratings {when}. Until then, "
            "`/game export` gives you a copy of a game. If a moderator invites me back, all is kept."
        )
        return Screen([words], SLATE, alert=f"{title}{others} will be erased in a week.")
    words = (
        f"Its server has removed me and nobody has moved for weeks, so I will erase it {when}. "
        "Any move keeps it, and `/game move`, in any server that has me, gives it a new home."
    )
    return Screen([words, _turn_button(table)], SLATE, alert=f"{title} will be erased in a week.")


def _turn_button(table: Table) -> list[Button]:
    return [opens("Take my turn", table.id, "panel", style=BLUE)]
