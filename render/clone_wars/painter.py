"""Which pictures there are, and their alt text."""

from collections.abc import Iterable, Sequence

from render.clone_wars import reach, sheets
from render.clone_wars.board import GROUND, draw_board
from render.clone_wars.cards import component_card
from render.kit import Canvas, names_of
from render.painter import Asked, Name, Painter, Picture, Subject
from rules.clone_wars.pack.catalog import catalog_for
from rules.clone_wars.text import status
from rules.clone_wars.text.card_text import components
from rules.clone_wars.view import CloneWarsView
from rules.core.events import with_names
from rules.core.setup import Setup
from rules.core.views import Section

_PUBLIC = (Subject("board", "Board"), Subject("missions", "Missions"), Subject("decks", "Decks"))
_HAND = Subject("hand", "Hand", private=True)


def _alt_text(sections: Iterable[Section]) -> str:
    return " ".join(f"{section.title}: {' '.join(section.lines)}" for section in sections)


class CloneWarsPainter(Painter[CloneWarsView]):
    def subjects(self, view: CloneWarsView) -> Sequence[Subject]:
        return _PUBLIC if view.seat is None else (_PUBLIC[0], _HAND, *_PUBLIC[1:])

    def draw(
        self, view: CloneWarsView, subject: str, names: Sequence[Name], before: CloneWarsView | None
    ) -> Picture:
        if subject not in [one.name for one in self.subjects(view)]:
            raise ValueError(f"This view has no picture called '{subject}'.")
        drawn = names_of(names)
        if subject == "board":
            canvas, alt = draw_board(view, drawn, before.state if before else None), status.summary(view)
        elif subject == "hand":
            canvas, alt = (
                sheets.draw_hand(view, drawn),
                _alt_text(status.holdings(view)) or "No Jedi chosen yet.",
            )
        elif subject == "missions":
            canvas, alt = sheets.draw_missions(view), _alt_text(status.status(view)[1:3])
        else:
            canvas = sheets.draw_decks(view)
            alt = " ".join(f"{title}: {body.rstrip('.')}." for title, body in sheets.deck_lines(view))
        return canvas.picture(f"{subject}.png", with_names(alt, drawn))

    def question_subject(self, view: CloneWarsView, asked: Asked) -> str:
        return "reach" if reach.reach_of(view.position, asked) else ""

    def draw_question(self, view: CloneWarsView, asked: Asked, names: Sequence[Name]) -> Picture:
        position = view.position
        if found := reach.reach_of(position, asked):
            alt = with_names(reach.alt_text(position, found), names_of(names))
            return reach.draw_reach(position, found).picture("reach.png", alt)
        return super().draw_question(view, asked, names)

    def component(self, setup: Setup, component_id: str) -> Picture:
        catalog, villain = catalog_for(setup), setup.options["villain"]
        found = next((one for one in components(catalog, villain) if one.id == component_id), None)
        if found is None:
            raise ValueError(f"This game has no component called '{component_id}'.")
        card = component_card(catalog, villain, found.id, found.kind, found.text)
        canvas = Canvas(card.bounds.width + 40, card.bounds.height + 40, GROUND)
        canvas.place(card, (20, 20))
        return canvas.picture(f"{found.id}.png", f"{found.name}. {found.text}")


PAINTER = CloneWarsPainter()
