"""An expansion's track alone and empty, for a look-up."""

from collections.abc import Callable
from copy import copy

from render.imperium.board import bene_tleilax, ix_boards
from render.imperium.board.layout import GAP, Layout
from render.kit import Box, Canvas
from rules.imperium.pack.catalog import Catalog


def _alone(box: Box | None, margin: int) -> tuple[Canvas, Box]:
    assert box is not None
    return Canvas(box.width + 2 * margin, box.height + 2 * margin), box._replace(x=margin, y=margin)


def _shipping_track(catalog: Catalog, layout: Layout) -> Canvas:
    layout = copy(layout)
    canvas, layout.shipping_track = _alone(layout.shipping_track, 2 * GAP)
    ix_boards.paint_shipping_track(canvas, catalog, layout)
    return canvas


def _bene_tleilax_board(catalog: Catalog, layout: Layout) -> Canvas:
    layout = copy(layout)
    canvas, layout.bene_tleilax = _alone(layout.bene_tleilax, GAP)
    bene_tleilax.paint_board(canvas, catalog, layout)
    return canvas


TRACK_PICTURES: dict[str, Callable[[Catalog, Layout], Canvas]] = {
    "rule.shipping": _shipping_track,
    "rule.research-track": _bene_tleilax_board,
    "rule.tleilaxu-track": _bene_tleilax_board,
}
