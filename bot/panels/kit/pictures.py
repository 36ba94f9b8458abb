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
