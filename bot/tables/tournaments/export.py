"""An event's files for a spreadsheet."""

from bot.tables.history.exports import File
from bot.tables.tournaments import overview, points
from bot.tables.tournaments.overview import Overview
from bot.tables.tournaments.results import result_of


def files(event: Overview) -> list[File]:
    """They are named by the event's number, as its name is users' text."""
    names = {number: entrant.name for number, entrant in event.entrants.items()}
    dropped = {number for number, entrant in event.entrants.items() if entrant.state != "in"}
    tables = [
        points.ExportedTable(
            table.round if table.stage == "round" else table.stage,
            table.number,
            table.game_id or "",
            result_of(table),
            counts=table.stage == "round",
        )
        for table in event.tables
        if table.state in overview.COUNTED
    ]
    stem = f"event-{event.tournament.id}"
    return [
        File(f"{stem}-standings.csv", points.standings_csv(event.standings, names, dropped)),
        File(f"{stem}-results.csv", points.results_csv(tables, names, event.rule)),
    ]
