"""Seeded positions to draw."""

import io
from functools import cache
from random import Random

from PIL import Image

import rules

EVERYTHING = (("bloodlines", "on"), ("tech", "on"))
BOXES = (("ix", "on"), ("immortality", "on"), ("promos", "on"))
SETUPS = {
    "original": ("imperium", 4, ()),
    "original-solo": ("imperium", 1, EVERYTHING),
    "original-duel": ("imperium", 2, ()),
    "uprising": ("uprising", 3, ()),
    "uprising-modules": ("uprising", 4, (("choam", "on"), ("promos", "on"), *EVERYTHING)),
    "uprising-solo": ("uprising", 1, EVERYTHING),
    "six": ("uprising", 6, EVERYTHING),
}
EXPANDED = {
    "original-boxes": ("imperium", 4, BOXES),
    "original-boxes-duel": ("imperium", 2, (*BOXES, *EVERYTHING, ("epic", "on"))),
    "uprising-boxes": ("uprising", 4, (*BOXES, *EVERYTHING, ("choam", "on"))),
    "uprising-boxes-solo": ("uprising", 1, (*BOXES, *EVERYTHING)),
    "six-boxes": ("uprising", 6, (*BOXES, *EVERYTHING)),
}
"""With Rise of Ix and Immortality."""


@cache
def _played(name, rounds):
    title, players, options = (SETUPS | EXPANDED)[name]
    game, rng = rules.new_game(title, players, "pictures", dict(options)), Random(name)
    while game.waiting() and game.state.round < rounds:
        decision = game.decision(game.waiting()[0])
        eager = [pick for pick in decision.ids if not pick.startswith(("reveal", "end", "pass"))]
        game.apply(decision.seat, rng.choice(eager or decision.ids))
    return game


def game_at(name, rounds):
    """At the start of this round, or at the end if the game is shorter."""
    return _played(name, rounds).copy()


def opened(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def pixels_of(colour, picture, box):
    region = opened(picture).crop((box.x, box.y, box.right, box.bottom))
    return sum(count for count, found in region.getcolors(256) if found == colour)
