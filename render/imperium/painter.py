"""`PAINTER`: which pictures Dune: Imperium and Uprising have, and who draws each."""

from collections.abc import Sequence

from render.imperium import alt_text
from render.imperium.board.layout import layout_for
from render.imperium.board.track_pictures import TRACK_PICTURES
from render.imperium.board.whole_board import draw_board
from render.imperium.cards import sheets
from render.imperium.players.overview import draw_players
from render.imperium.questions import subjects as questions
from render.imperium.scene import Scene
from render.painter import Asked, Name, Painter, Picture, Subject
from rules.core.setup import Setup
from rules.imperium.pack.catalog import catalog_for
from rules.imperium.text.card_text import piece_lines
from rules.imperium.view import ImperiumView

_PUBLIC = (Subject("board", "Board"), Subject("row", "Row"), Subject("players", "Players"))
_HAND = Subject("hand", "Hand", private=True)


class ImperiumPainter(Painter[ImperiumView]):
    def subjects(self, view: ImperiumView) -> Sequence[Subject]:
        return _PUBLIC if view.seat is None else (*_PUBLIC, _HAND)

    def draw(
        self, view: ImperiumView, subject: str, names: Sequence[Name], before: ImperiumView | None
    ) -> Picture:
        scene = Scene(view, names, before)
        if subject == "board":
            canvas, alt = draw_board(scene), alt_text.board(scene)
        elif subject == "row":
            canvas = sheets.draw_row(scene)
            alt = alt_text.card_groups(scene.catalog, sheets.row_groups(scene))
        elif subject == "players":
            canvas, alt = draw_players(scene), alt_text.players(scene)
        elif subject == "hand" and view.seat is not None:
            player = view.state.players[view.seat]
            canvas = sheets.draw_hand(scene, player)
            alt = alt_text.card_groups(scene.catalog, sheets.hand_groups(scene, player))
        else:
            offered = ", ".join(offer.name for offer in self.subjects(view))
            raise ValueError(f"This view has no picture called '{subject}'. It has: {offered}.")
        return canvas.picture(f"{subject}.png", alt)

    def question_subject(self, view: ImperiumView, asked: Asked) -> str:
        return questions.subject_of(view, asked)

    def draw_question(self, view: ImperiumView, asked: Asked, names: Sequence[Name]) -> Picture:
        return questions.draw(Scene(view, names, None), asked)

    def component(self, setup: Setup, component_id: str) -> Picture:
        catalog = catalog_for(setup)
        if component_id not in catalog.pieces:
            raise ValueError(f"This game has no component '{component_id}'.")
        alt = " ".join([f"{catalog.name(component_id)}.", *piece_lines(catalog, component_id)])
        if draw_track := TRACK_PICTURES.get(component_id):
            canvas = draw_track(catalog, layout_for(catalog, setup.packs, False))
        else:
            canvas = sheets.draw_component(catalog, component_id)
        return canvas.picture(f"{component_id.replace('.', '-')}.png", alt)


PAINTER = ImperiumPainter()
