"""The opening post of a game's thread, and the post of each turn."""

from dataclasses import replace

import rules
from bot.panels.game import clock_text
from bot.panels.kit import alerts, story, text
from bot.panels.kit.actions import BLUE, opens
from bot.panels.kit.screen import SAND, Block, Screen
from bot.panels.lobby import format_summary
from bot.panels.reference import key
from bot.store.records import Table
from bot.tables.history import replays
from bot.tables.queries import PostView
from bot.workers.drawing import DrawingPool
from rules.core.chance import commitment
from rules.core.setup import Role

MOST_STORY = 3300
"""What is left of a message's text after the longest first line and footer."""


def opening(table: Table, view: rules.View) -> Screen:
    engine, setup = rules.engine(table.game), view.setup
    roles, order = engine.roles(setup), engine.turn_order(view)
    seats = []
    for place, side in enumerate(order.sides, 1):
        if isinstance(side, str):
            seats.append(f"{place}. {text.escape(side)} (automated)")
            continue
        seat = table.seats[side]
        who = text.occupant(table, seat, table.people) + ("" if seat.user_id else f" ({seat.computer})")
        role = roles[seat.number] if roles else None
        seats.append(f"{place}. {who}" + (f" · {text.escape(role_label(role))}" if role else ""))
    return Screen(
        [
            text.heading(table),
            "\n".join(seats),
            text.say(replays.origin_words(table) or order.note, text.names(table)),
            format_summary.summary(setup) or (f"-# {options_line(setup)}" if setup.options else ""),
            f"-# {pace_line(table)}",
            "\nI will ping you here and DM you when it is your move. `/help` shows the way around.",
            stand_in_notice(setup),
            "-# Every shuffle and roll comes from a secret seed that is revealed at the end. "
            f"Its fingerprint is `{commitment(table.seed)}`",
            format_summary.details_buttons(table),
        ],
        SAND,
        pings=table.people,
        silent=True,
    )


async def post(
    drawing: DrawingPool | None, posted: PostView, pings: list[int], held: list[int], silent: bool
) -> Screen:
    """`held` are mentioned though not pinged, or the table could tell that an order will answer for them."""
    table = posted.table
    awaited = [table.seats[number] for number in posted.view.waiting]
    who = [text.occupant(table, seat, [*pings, *held]) for seat in awaited]
    shown = await turn_blocks(drawing, posted, MOST_STORY)
    buttons = [
        opens("Take my turn", table.id, "panel", style=BLUE),
        opens("My hand", table.id, "hand"),
        opens("Details", table.id, "status"),
        *key.buttons(table.game, *shown),
    ]
    blocks = [*shown, _footer(posted), buttons]
    return Screen(blocks, SAND, pings, silent, alerts.your_move(table, posted.view, awaited, who))


async def turn_blocks(drawing: DrawingPool | None, posted: PostView, room: int) -> list[Block]:
    """What happened and, unless there is no `drawing`, the pictures that it calls for and the board."""
    table = posted.table
    told = story.fitted(table, posted.events, room)
    if drawing is None:
        return [told]
    extras = [await drawing.draw(table, view, subject) for subject, view in posted.extras]
    return [told, *extras, await drawing.draw(table, posted.view, "board", posted.before)]


def _footer(posted: PostView) -> str:
    table = posted.table
    parts = [text.say(rules.engine(table.game).headline(posted.view), text.names(table))]
    for number, deadline in posted.deadlines.items():
        whose = f" for {text.escape(table.seats[number].name)}" if len(posted.view.waiting) > 1 else ""
        parts.append(f"deadline{whose} {text.when(deadline)}")
        if table.bank_hours:
            parts[-1] += f" (bank {clock_text.bank(table, table.seats[number])})"
    return f"-# {' · '.join(parts)}"


def role_label(role: Role) -> str:
    named = role.team.removesuffix("'s team") in role.label
    return role.label if named else f"{role.label} ({role.team})"


def options_line(setup: rules.Setup) -> str:
    parts = []
    for option in rules.engine(setup.game).lobby_options(setup.players):
        value = next((v.label for v in option.values if v.value == setup.options.get(option.name)), "")
        if value and setup.options[option.name] != (option.default if option.refines else "off"):
            parts.append(option.label if setup.on(option.name) else f"{option.label}: {value}")
    return text.escape(" · ".join(parts) or "No extras")


def pace_line(table: Table) -> str:
    reminders = (
        f"Reminders after {text.hours(table.reminder_hours)}" if table.reminder_hours else "No reminders"
    )
    begins_with_computer = table.started_at is None and any(seat.computer for seat in table.seats)
    rated = table.rated and table.players > 1 and not begins_with_computer
    rating = "" if rules.engine(table.game).cooperative else " · Rated" if rated else " · Unrated"
    return " · ".join([reminders, *clock_text.settings(replace(table, rated=rated))]) + rating


def stand_in_notice(setup: rules.Setup) -> str:
    components = rules.engine(setup.game).components(setup)
    count = sum(component.mark == "stand-in" for component in components)
    if not count:
        return ""
    return (
        f"⚠️ **Stand-ins:** {count} of this game's {len(components)} components have designed values, as the "
        "printed ones are not known. `/card` marks each."
    )
