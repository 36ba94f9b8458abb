"""Which pictures a message can offer."""

import logging

import render
import rules

log = logging.getLogger(__name__)


def subjects(view: rules.View) -> list[render.Subject]:
    try:
        return list(render.subjects(view))
    except Exception:
        log.exception("Could not list the pictures of %s", view.setup.game)
        return []


def is_made_for(view: rules.View, asked: render.Asked) -> bool:
    """Whether the question has a picture of its own."""
    try:
        return bool(render.question_subject(view, asked))
    except Exception:
        log.exception("Could not tell the picture for a question of %s", view.setup.game)
        return False
