"""An event as CSV files for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.tables.tournaments.points.ranking import Standing
from bot.tables.tournaments.points.scoring import PointsRule, Result, number, place_of

Cell = str | int | float | Fraction | None

_FORMULA_SIGNS = "=+-@"


@dataclass(frozen=True, slots=True)
class ExportedTable:
    round: int | str
    table: int
    game: int | str
    result: Result
    """In seat order."""
    counts: bool = True
    """Whether it gives points. A table of the cut does not."""


def standings_csv(
    standings: Iterable[Standing], names: Mapping[int, str], dropped: Collection[int] = ()
) -> bytes:
    header = ["Rank", "Name", "Points", "Played", "Wins", "Byes", "Forfeits"]
    header += ["Head to head", "Opponents' points", "Score margin", "Reached", "Place there", "Dropped out"]
    rows = (
        [
            *(row.rank, _name(names, row.entrant), row.points, row.played, row.wins, row.byes, row.forfeits),
            *(row.head_to_head, row.opponents, row.margin, row.reached, row.cut_place or None),
            "yes" if row.entrant in dropped else None,
        ]
        for row in standings
    )
    return _csv(header, rows)


def results_csv(tables: Iterable[ExportedTable], names: Mapping[int, str], rule: PointsRule) -> bytes:
    """A row for each seat of each table."""
    rows: list[list[Cell]] = []
    for table in tables:
        points = rule.award(table.result) if table.counts else {}
        rows.extend(
            [
                *(table.round, table.table, table.game, seat, _name(names, finish.entrant)),
                *(place_of(finish, table.result), finish.score, points.get(finish.entrant)),
                "yes" if finish.forfeit else None,
            ]
            for seat, finish in enumerate(table.result, 1)
        )
    return _csv(["Round", "Table", "Game", "Seat", "Name", "Place", "Score", "Points", "Forfeit"], rows)


def _name(names: Mapping[int, str], entrant: int) -> str:
    return names.get(entrant) or f"Entrant {entrant}"


def _csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([header, *([_cell(value) for value in row] for row in rows)])
    # Without the byte order mark, Excel does not read the file as UTF-8.
    return out.getvalue().encode("utf-8-sig", "replace")


def _cell(value: Cell) -> str:
    if value is None:
        return ""
    return _as_text(value) if isinstance(value, str) else number(value)


def _as_text(text: str) -> str:
    """On one line, with an apostrophe before anything that a spreadsheet could take for a formula.

    In some countries spreadsheets split rows at semicolons, so a cell can start after one too.
    """
    line = " ".join("".join(" " if unicodedata.category(char) == "Cc" else char for char in text).split())
    return ";".join(f"'{part}" if _starts_formula(part) else part for part in line.split(";"))


def _starts_formula(text: str) -> bool:
    """Looks past spaces, quotes and invisible characters, and counts full-width signs too."""
    for char in unicodedata.normalize("NFKC", text):
        if char != '"' and unicodedata.category(char)[0] not in "CZM":
            return char in _FORMULA_SIGNS
    return False
