"""An event's own message, and the standings that a person asks for."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.panels.kit import text
from bot.panels.kit.screen import GOLD, SAND, SLATE, Block, Screen
from bot.panels.reference import key
from bot.panels.tournaments import parts
from bot.tables import limits
from bot.tables.pace import Pace
from bot.tables.tournaments import points
from bot.tables.tournaments.overview import Overview
from render import Name, Picture
from render.standings import PAGE, StandingsRow, draw_standings, page_count
from rules.core.text import capitalised, counted, listed

NAMES_SHOWN = 24
LEADERS = 3


def post(event: Overview, picture: Picture | None) -> Screen:
    """The sign-up, and from the start the standings."""
    tournament = event.tournament
    heading = f"## {parts.name(tournament)}\n-# {parts.kind(tournament)}"
    if tournament.status == "sign-up":
        return _sign_up(event, heading)
    if not event.begun and not tournament.is_open:
        return Screen([heading, "This event ended before its first round."], SLATE)
    buttons = parts.page_buttons(tournament)
    if event.takes_newcomers:
        buttons.append(parts.join_button(event, "Enter late"))
    elif not tournament.is_open:
        buttons.append(parts.EXPORT.button("Export", tournament.id))
    trouble = f"⚠️ I cannot make its tables: {_clipped(tournament.trouble)}" if tournament.trouble else ""
    top: list[Block] = [heading, parts.progress(event), trouble, champion(event)]
    foot = f"-# {parts.CONSENT}" if event.takes_newcomers else ""

    def in_words(why: str) -> Sequence[Block]:
        return [*top, _lines(event, event.standings[:PAGE]), foot, buttons]

    blocks = (
        [*top, picture, _leaders(event), foot, [*buttons, *key.buttons("", picture)]]
        if picture
        else in_words("")
    )
    accent = GOLD if tournament.status == "finished" else SAND
    return Screen(blocks, accent, silent=True, in_words=in_words if picture else None)


def page(event: Overview, user_id: int, number: int, picture: Picture | None) -> Screen:
    """`number` comes from `page_number`."""
    tournament, rows = event.tournament, event.standings
    if tournament.status == "sign-up":
        shown = event.still_in[number * PAGE : (number + 1) * PAGE]
        lines = [f"{place}. {parts.entrant_name(one)}" for place, one in enumerate(shown, number * PAGE + 1)]
        blocks: list[Block] = [f"{parts.link(event)}\n{_count(event)}", "\n".join(lines)]
    else:
        own = next((row for row in rows if event.entrants[row.entrant].user_id == user_id), None)
        blocks = [
            f"{parts.link(event)}\n{parts.progress(event)}",
            champion(event),
            f"You are in place {own.rank} of {len(rows)}, with {_points(own)}." if own else "",
            picture,
            _lines(event, rows[number * PAGE : (number + 1) * PAGE]),
        ]
    turning = parts.turning_buttons(tournament, "standings", number, page_count(len(rows)))
    return Screen(
        [*blocks, [*turning, *key.buttons("", picture)], parts.page_buttons(tournament, "standings")], SAND
    )


def page_number(event: Overview, asked: int) -> int:
    return min(max(asked, 0), page_count(len(event.standings)) - 1)


def has_picture(event: Overview) -> bool:
    return bool(event.begun and event.standings)


def drawing_of(event: Overview, number: int = 0) -> Callable[[], Picture]:
    """A job for a worker, which needs nothing but `render`."""
    tournament = event.tournament
    rows = []
    for row in event.standings:
        entrant = event.entrants[row.entrant]
        name, score = Name(entrant.name, entrant.handle), points.number(row.points)
        note = {"": "", "semi-final": "Semi", "final": "Final"}[row.reached]
        rows.append(StandingsRow(row.rank, name, score, row.played, row.wins, note, entrant.state != "in"))
    has_results = any(row.played for row in rows)
    cut = tournament.cut if tournament.is_open and has_results and event.round <= tournament.rounds else 0
    return partial(
        draw_standings, tournament.name, parts.stage(event), rows, cut, bool(champion(event)), number
    )


def champion(event: Overview) -> str:
    tournament = event.tournament
    if tournament.status != "finished" or tournament.champion is None:
        return ""
    return f"🏆 **{parts.entrant_name(event.entrants[tournament.champion])}** is the champion!"


def _sign_up(event: Overview, heading: str) -> Screen:
    tournament, entrants = event.tournament, event.still_in
    names = [parts.entrant_name(entrant) for entrant in entrants[:NAMES_SHOWN]]
    if len(entrants) > NAMES_SHOWN:
        names.append(f"{len(entrants) - NAMES_SHOWN} more")
    facts = [
        capitalised(parts.schedule(tournament)),
        f"Format: {text.escape(chosen.name)}" if (chosen := tournament.format) else "",
        capitalised(Pace.parse(tournament.pace).describe()),
        f"Up to {counted(tournament.round_days, 'day')} a round",
    ]
    buttons = [parts.join_button(event, "Sign up"), parts.LEAVE.button("Leave", tournament.id)]
    blocks: list[Block] = [
        heading,
        "\n".join(f"- {fact}" for fact in facts if fact),
        f"\n**{_count(event)}**" + (f": {listed(names)}" if names else ""),
        f"-# {parts.CONSENT} An organiser begins it with `/event start`.",
        [*buttons, *parts.page_buttons(tournament)],
    ]
    return Screen(blocks, SAND, silent=True)


def _count(event: Overview) -> str:
    count, most = len(event.still_in), event.tournament.most_entrants
    if count < most == limits.ENTRANTS_AN_EVENT:
        return f"{count} signed up"
    return f"{count} signed up, " + (f"room for {most - count} more" if count < most else "and it is full")


def _leaders(event: Overview) -> str:
    rows = event.standings[:LEADERS]
    if event.tournament.status != "running" or not any(row.played for row in event.standings):
        return ""
    return "Leading: " + listed(parts.entrant_name(event.entrants[row.entrant]) for row in rows)


def _lines(event: Overview, rows: Sequence[points.Standing]) -> str:
    lines = []
    for row in rows:
        entrant = event.entrants[row.entrant]
        note = "dropped out" if entrant.state != "in" else row.reached
        facts = [f"**{parts.entrant_name(entrant)}**", _points(row), note]
        lines.append(f"{row.rank}. {' · '.join(filter(None, facts))}")
    return "\n".join(lines)


def _points(row: points.Standing) -> str:
    return f"{points.number(row.points)} {'point' if row.points == 1 else 'points'}"


def _clipped(plain: str) -> str:
    return text.escape(text.clip(plain, 300))
