"""The pictures that Conquest and Diplomacy offers."""

from collections.abc import Sequence

from render.conquest.battle import draw_battle, revealed_battle
from render.conquest.board import draw_board
from render.conquest.component import draw_component
from render.conquest.hand import draw_hand, draw_leaders
from render.conquest.reach import draw_reach, reach_of
from render.conquest.symbols import look
from render.kit import Player, names_of
from render.painter import Asked, Name, Painter, Picture, Subject
from rules.conquest.pack.catalog import catalog_for
from rules.conquest.text.card_text import components
from rules.conquest.view import ConquestView
from rules.core.setup import Setup


class ConquestPainter(Painter[ConquestView]):
    def subjects(self, view: ConquestView) -> Sequence[Subject]:
        subjects = [Subject("board", "Board")]
        if view.seat is not None:
            subjects.append(Subject("hand", "Hand", private=True))
        subjects.append(Subject("leaders", "Leaders"))
        if revealed_battle(view.position):
            subjects.append(Subject("battle", "Last battle"))
        return subjects

    def draw(
        self, view: ConquestView, subject: str, names: Sequence[Name], before: ConquestView | None
    ) -> Picture:
        position, drawn = view.position, names_of(names)
        if subject == "board":
            return draw_board(view, drawn, before)
        if subject == "hand" and view.seat is not None:
            return draw_hand(position, view.seat, drawn)
        if subject == "leaders":
            return draw_leaders(position, drawn)
        if subject == "battle" and (battle := revealed_battle(position)):
            return draw_battle(position, battle, drawn)
        raise ValueError(f"This view has no picture called '{subject}'.")

    def question_subject(self, view: ConquestView, asked: Asked) -> str:
        return "reach" if view.seat is not None and reach_of(view.position, view.seat, asked) else ""

    def draw_question(self, view: ConquestView, asked: Asked, names: Sequence[Name]) -> Picture:
        if view.seat is not None and (reach := reach_of(view.position, view.seat, asked)):
            return draw_reach(view.position, view.seat, reach)
        return super().draw_question(view, asked, names)

    def component(self, setup: Setup, component_id: str) -> Picture:
        known = catalog_for(setup)
        for component in components(known, setup.players, setup.on("alliance")):
            if component.id == component_id:
                return draw_component(known, component)
        raise ValueError(f"This game has no component '{component_id}'.")

    def player_look(self, view: ConquestView, seat: int) -> Player | None:
        faction = view.position.sides[seat].faction
        return look(faction) if faction else None


PAINTER = ConquestPainter()
