"""A view in; image bytes and alt text out. `render.<family>.painter` holds each engine's `PAINTER`."""

from collections.abc import Sequence

from render.painter import Asked, Name, Picture, Subject, painter_for
from rules.core.setup import Setup
from rules.core.views import View

__all__ = [
    "Asked",
    "Name",
    "Picture",
    "Subject",
    "component",
    "draw",
    "draw_question",
    "question_subject",
    "subjects",
]


def subjects(view: View) -> Sequence[Subject]:
    return painter_for(view.setup).subjects(view)


def draw(
    view: View, subject: str = "board", names: Sequence[Name] | None = None, before: View | None = None
) -> Picture:
    names = names or [Name(f"Player {seat + 1}") for seat in range(view.setup.players)]
    return painter_for(view.setup).draw(view, subject, names, before)


def question_subject(view: View, asked: Asked) -> str:
    return painter_for(view.setup).question_subject(view, asked)


def draw_question(view: View, asked: Asked, names: Sequence[Name]) -> Picture:
    return painter_for(view.setup).draw_question(view, asked, names)


def component(setup: Setup, component_id: str) -> Picture:
    return painter_for(setup).component(setup, component_id)
