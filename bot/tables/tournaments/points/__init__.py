"""From places to points, standings and their export. Pure: plain values go in and come out."""

from bot.tables.tournaments.points.export import ExportedTable, results_csv, standings_csv
from bot.tables.tournaments.points.ranking import TIEBREAKS, Standing, standings
from bot.tables.tournaments.points.scoring import (
    Finish,
    PointsError,
    PointsRule,
    default_rule,
    number,
    parse_rule,
    undecided,
)

__all__ = [
    "TIEBREAKS",
    "ExportedTable",
    "Finish",
    "PointsError",
    "PointsRule",
    "Standing",
    "default_rule",
    "number",
    "parse_rule",
    "results_csv",
    "standings",
    "standings_csv",
    "undecided",
]
