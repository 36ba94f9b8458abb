"""An event's tables: all of them, or one entrant's."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.panels.kit import text
from bot.panels.kit.screen import SAND, Screen
from bot.panels.tournaments import parts
from bot.store.records import Table
from bot.store.tournaments import TournamentTable
from bot.tables.tournaments import overview, points
from bot.tables.tournaments.overview import Overview
from bot.tables.tournaments.points.scoring import place_of
from bot.tables.tournaments.results import result_of
from rules.core.text import capitalised

PER_PAGE = 8
NAMES_A_PAGE = 32
"""As many of the longest names as a message holds, with their results."""
_STATES = {
    "due": "about to start",
    "playing": "playing",
    "judged": "judged at the time limit",
    "abandoned": "abandoned",
    "void": "void",
}


def paged(tables: Sequence[TournamentTable], asked: int) -> tuple[list[TournamentTable], int, int]:
    """A page of them, its number, and how many there are. -1 asks for the first with a game under way."""
    size = min(PER_PAGE, NAMES_A_PAGE // max((len(table.entrants) or 1 for table in tables), default=1))
    pages = [list(tables[start : start + size]) for start in range(0, len(tables), size)] or [[]]
    if asked < 0:
        asked = next(
            (n for n, page in enumerate(pages) if any(one.state in overview.UNDER_WAY for one in page)), 0
        )
    number = min(asked, len(pages) - 1)
    return pages[number], number, len(pages)


def of_user(event: Overview, user_id: int) -> list[TournamentTable]:
    entrant = event.entrant_of(user_id)
    if entrant is None:
        return []
    return [
        table
        for table in (event.tables if entrant.state == "in" else event.begun)
        if entrant.number in table.entrants
    ]


def screen(
    event: Overview,
    page: str,
    shown: Sequence[TournamentTable],
    number: int,
    pages: int,
    games: Mapping[int, Table],
) -> Screen:
    """`page` is tables or mine."""
    lines = [parts.link(event)]
    for _, group in groupby(shown, key=lambda table: table.round):
        tables = list(group)
        lines.append(f"### {capitalised(overview.round_title(tables[0]))}")
        lines += [_entry(event, table, games.get(table.game_id or 0)) for table in tables]
    if not shown:
        lines.append(
            "You have no table in this event yet." if page == "mine" else "No round has been drawn yet."
        )
    if any(table.state == "planned" for table in shown):
        lines.append("-# Rounds that have not begun are drawn again if anyone enters or drops out.")
    tournament = event.tournament
    turning = parts.turning_buttons(tournament, page, number, pages)
    return Screen(["\n".join(lines), turning, parts.page_buttons(tournament, page)], SAND)


def result_line(event: Overview, table: TournamentTable) -> str:
    """Best first, with the points that each got."""
    result = result_of(table)
    awarded = event.rule.award(result) if table.stage == "round" else {}
    entries = []
    for finish in sorted(result, key=lambda finish: place_of(finish, result)):
        name = parts.entrant_name(event.entrants[finish.entrant])
        if finish.forfeit:
            entries.append(f"{name} (forfeit)")
        elif awarded:
            entries.append(f"{name} **+{points.number(awarded[finish.entrant])}**")
        else:
            entries.append(f"{name} (**#{place_of(finish, result)}**)")
    return ", ".join(entries)


def _entry(event: Overview, table: TournamentTable, game: Table | None) -> str:
    names = ", ".join(parts.entrant_name(event.entrants[number]) for number in table.entrants)
    if overview.is_byes(table):
        return f"**Bye:** {names or 'nobody'}"
    title = "Final" if table.stage == "final" else f"Table {table.number}"
    title = f"[{title}]({text.table_url(game)})" if game else title
    state = f" · {_STATES[table.state]}" if table.state in _STATES else ""
    return f"**{title}**{state}\n{result_line(event, table) if table.state in overview.COUNTED else names}"
