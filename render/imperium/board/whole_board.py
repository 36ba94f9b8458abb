"""The board: a printed layer that is painted once, and the pieces on it."""

from render.imperium.board import (
    bene_tleilax,
    combat_area,
    imperium_row,
    ix_boards,
    offers,
    spaces,
    terrain,
    tracks,
)
from render.imperium.board.layout import TUEKS_SIETCH, WIDTH, Layout, layout_for
from render.imperium.players import mats
from render.imperium.scene import Scene
from render.kit import Box, Canvas
from render.kit.palette import GREEN, RUST
from render.kit.widgets import RADIUS, caption
from rules.imperium.pack.catalog import Catalog

_PRINTED_MODULES = {
    *("imperium", "uprising", "six-player", "choam", "bloodlines", "tech"),
    *("ix", "epic", "immortality", "go_to_11"),
}


def draw_board(scene: Scene) -> Canvas:
    layout = layout_for(scene.catalog, scene.view.setup.packs, TUEKS_SIETCH in scene.state.bonus_spice)
    edition = (scene.catalog.modules & _PRINTED_MODULES, scene.view.setup.packs, tuple(layout.spaces))
    canvas = Canvas.layer(edition, lambda: _printed(scene.catalog, layout))
    tracks.draw_influence(canvas, scene)
    tracks.draw_scores(canvas, scene)
    tracks.draw_personal_boards(canvas, scene, layout)
    spaces.draw_council(canvas, scene, layout)
    spaces.draw_wall(canvas, scene, layout)
    imperium_row.draw_row(canvas, scene, layout)
    imperium_row.draw_tleilaxu_row(canvas, scene, layout)
    bene_tleilax.draw_board(canvas, scene, layout)
    offers.draw_contracts(canvas, scene, layout)
    offers.draw_bloodlines_strip(canvas, scene, layout)
    ix_boards.draw_freighters(canvas, scene, layout)
    ix_boards.draw_ix_board(canvas, scene, layout)
    spaces.draw_spaces(canvas, scene, layout)
    spaces.draw_spies(canvas, scene, layout)
    combat_area.draw_combat_area(canvas, scene)
    mats.draw_heading(canvas, scene)
    mats.draw_mats(canvas, scene, layout)
    return canvas


def _printed(catalog: Catalog, layout: Layout) -> Canvas:
    canvas = Canvas(WIDTH, layout.height)
    terrain.paint_planet(
        canvas,
        [*layout.spaces.values(), *(Box.around(post, 60) for post in layout.posts.values())],
        with_moons=layout.file.contracts is None,
    )
    terrain.paint_wall(canvas, layout.file.wall)
    tracks.paint_factions(canvas, catalog)
    tracks.paint_score_track(canvas, catalog)
    tracks.paint_personal_boards(canvas, catalog, layout)
    for title, area, ramp in (
        ("Landsraad", layout.file.landsraad, GREEN),
        ("CHOAM", layout.file.choam, RUST),
    ):
        panel = Box(*area)
        canvas.box(panel, ramp[1], RADIUS, ramp[6])
        track = layout.shipping_track
        heading = panel._replace(width=track.x - panel.x) if track and panel.contains(track) else panel
        caption(canvas, title, (heading.centre[0], panel.y + 24), ramp[12], "centre")
    ix_boards.paint_shipping_track(canvas, catalog, layout)
    ix_boards.paint_ix_board(canvas, layout)
    bene_tleilax.paint_board(canvas, catalog, layout)
    spaces.paint_council(canvas, catalog, layout)
    spaces.paint_posts(canvas, catalog, layout)
    for key, box in layout.spaces.items():
        spaces.paint_space(canvas, catalog, catalog.spaces[key], box)
    combat_area.paint_combat_area(canvas)
    offers.paint_bloodlines_strip(canvas, catalog, layout)
    return canvas
