"""A view in; image bytes and alt text out. `render.<family>.painter` holds each engine's `PAINTER`."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from render.painter import Name, Painter, Picture, Subject
from rules.core.setup import Setup
from rules.core.views import View
from rules.registry import listing

__all__ = ["Name", "Picture", "Subject", "component", "draw", "subjects"]


def subjects(view: View) -> Sequence[Subject]:
    return _painter(view.setup).subjects(view)


def draw(
    view: View, subject: str = "board", names: Sequence[Name] | None = None, before: View | None = None
) -> Picture:
    names = names or [Name(f"Player {seat + 1}") for seat in range(view.setup.players)]
    return _painter(view.setup).draw(view, subject, names, before)


def component(setup: Setup, component_id: str) -> Picture:
    return _painter(setup).component(setup, component_id)


def _painter(setup: Setup) -> Painter[Any]:
    painter: Painter[Any] = import_module(f"render.{listing(setup.game).family}.painter").PAINTER
    return painter
