"""Who plays whom, and in which seat. Pure and seeded: plain values go in and come out."""

from bot.tables.tournaments.draws.cut import cut_sizes, draw_cut, draw_final
from bot.tables.tournaments.draws.league import draw_league
from bot.tables.tournaments.draws.rounds import DrawError, Round, TableShape, shape_for, table_sizes
from bot.tables.tournaments.draws.swiss import draw_swiss

__all__ = [
    "DrawError",
    "Round",
    "TableShape",
    "cut_sizes",
    "draw_cut",
    "draw_final",
    "draw_league",
    "draw_swiss",
    "shape_for",
    "table_sizes",
]
