"""The posts in a game's thread, and the short DMs that point to it."""

import rules
from bot.panels.game.panel import RETURN
from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, Button, opens
from bot.panels.kit.screen import SAND, SLATE, Block, Screen
from bot.store.records import Table
from bot.tables.queries import PostView
from bot.workers.drawing import DrawingPool
from rules.core.chance import commitment
from rules.core.setup import Role
from rules.core.text import listed

MOST_STORY = 2800


def opening(table: Table, setup: rules.Setup) -> Screen:
    engine = rules.engine(table.game)
    roles = engine.roles(setup)
    seats = []
    for seat in table.seats:
        who = text.mention(seat.user_id) if seat.user_id else f"{seat.name} ({seat.computer})"
        role = roles[seat.number] if roles else None
        seats.append(f"{seat.number + 1}. {who}" + (f" · {text.escape(role_label(role))}" if role else ""))
    return Screen(
        [
            f"## {text.title(table)}",
            "\n".join(seats),
            f"-# {options_line(setup)}" if setup.options else "",
            f"-# {pace_line(table)}",
            "\nI will ping you here and DM you when it is your move. `/help` shows the way around.",
            stand_in_notice(setup),
            "-# Every shuffle and roll comes from a secret seed that is revealed at the end. "
            f"Its fingerprint is `{commitment(table.seed)}`",
        ],
        SAND,
        pings=table.people,
        silent=True,
    )


async def post(drawing: DrawingPool, posted: PostView, pings: list[int], silent: bool) -> Screen:
    table = posted.table
    buttons = [
        opens("Take my turn", table.id, "panel", style=BLUE),
        opens("My hand", table.id, "hand"),
        opens("Details", table.id, "status"),
    ]
    blocks = [*await turn_blocks(drawing, posted, MOST_STORY), _next_up(posted), buttons]
    return Screen(blocks, SAND, pings, silent)


async def turn_blocks(drawing: DrawingPool, posted: PostView, room: int) -> list[Block]:
    """What happened, the pictures that it calls for, and the board."""
    table, names = posted.table, text.names(posted.table)
    extras = [await drawing.draw(table, view, subject) for subject, view in posted.extras]
    return [
        text.latest(text.story(posted.events, names), room),
        *extras,
        await drawing.draw(table, posted.view, "board", posted.before),
    ]


def _next_up(posted: PostView) -> str:
    table = posted.table
    headline = text.say(rules.engine(table.game).headline(posted.view), text.names(table))
    awaited = []
    for seat in (table.seats[number] for number in posted.view.waiting):
        deadline = posted.deadlines.get(seat.number)
        who = text.mention(seat.user_id) if seat.user_id else f"**{seat.name}**"
        awaited.append(who + (f" (deadline {text.when(deadline)})" if deadline else ""))
    return f"**Your move,** {listed(awaited)}\n-# {headline}"


def turn_button(table: Table) -> list[Button]:
    return [opens("Take my turn", table.id, "panel", style=BLUE)]


def closed_dms(table: Table, user_id: int) -> Screen:
    words = (
        f"{text.mention(user_id)} I cannot DM you, so I will ping you here. *Take my turn* and *My hand* "
        "show your cards to you alone. If you open your DMs, tell me with `/settings notify`."
    )
    return Screen([words, turn_button(table)], SLATE, pings=[user_id])


def stood_in(table: Table) -> Screen:
    words = f"A computer is standing in for you in {text.game_link(table)}. The seat is still yours."
    return Screen([words, [RETURN.button("Take my seat back", table.id, style=BLUE)]], SLATE, silent=True)


def thread_trouble(table: Table) -> Screen:
    words = (
        f"I cannot post at the table of {text.game_link(table)}. {table.trouble}\n"
        "The game is safe, and you can play on from here. I will catch the table up once it is mended; "
        "`/game move`, in another channel, gives the game a new thread."
    )
    return Screen([words, turn_button(table)], SLATE)


def erasure_warning(table: Table, at: float, games: int) -> Screen:
    return Screen([f"{text.title(table)} will be erased {text.when(at)}."], SLATE)


def reminder(
    table: Table, user_id: int, in_dm: bool, deadline: float | None, by: int | None, last: bool
) -> Screen:
    seat = table.seat_of(user_id)
    since = text.when(seat.waiting_since) if seat and seat.waiting_since else "a while ago"
    lead = f"⏰ {text.game_link(table)} is" if in_dm else f"⏰ {text.mention(user_id)} The table is"
    lines = [f"{lead} waiting for you. Your move came up {since}."]
    if by:
        lines.append(f"{text.mention(by)} sent this nudge.")
    if deadline:
        lines.append(f"A computer stands in for you {text.when(deadline)}.")
    lines.append(f"-# {'This is my last reminder. ' if last else ''}Busy? Try `/away` or `/game stand-in`.")
    return Screen(["\n".join(lines), turn_button(table)], SLATE, pings=[] if in_dm else [user_id])


def role_label(role: Role) -> str:
    named = role.team.removesuffix("'s team") in role.label
    return role.label if named else f"{role.label} ({role.team})"


def options_line(setup: rules.Setup) -> str:
    parts = []
    for option in rules.engine(setup.game).lobby_options(setup.players):
        value = next((v.label for v in option.values if v.value == setup.options.get(option.name)), "")
        if value and setup.options[option.name] != "off":
            parts.append(option.label if setup.on(option.name) else f"{option.label}: {value}")
    return text.escape(" · ".join(parts) or "No extras")


def pace_line(table: Table) -> str:
    reminders = (
        f"Reminders after {text.hours(table.reminder_hours)}" if table.reminder_hours else "No reminders"
    )
    deadline = f"Turn deadline {text.hours(table.deadline_hours)}" if table.deadline_hours else "No deadline"
    begins_with_computer = table.started_at is None and any(seat.computer for seat in table.seats)
    rated = table.rated and table.players > 1 and not begins_with_computer
    rating = "" if rules.engine(table.game).cooperative else " · Rated" if rated else " · Unrated"
    return f"{reminders} · {deadline}{rating}"


def stand_in_notice(setup: rules.Setup) -> str:
    components = rules.engine(setup.game).components(setup)
    count = sum(component.mark == "stand-in" for component in components)
    if not count:
        return ""
    return (
        f"⚠️ **Stand-ins:** {count} of this game's {len(components)} components have designed values, as the "
        "printed ones are not known. `/card` marks each."
    )
