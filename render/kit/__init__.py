"""The drawing kit that every game's pictures share."""

from render.kit import icons, palette, text, widgets
from render.kit.audit import proofread
from render.kit.cache import SPRITES, TILES
from render.kit.canvas import Canvas
from render.kit.geometry import Box, Point
from render.kit.grid import CardGrid
from render.kit.pen import Pen
from render.kit.players import PLAYERS, Player
from render.kit.sprites import Icon
from render.kit.text import name_of, names_of

__all__ = [
    "PLAYERS",
    "SPRITES",
    "TILES",
    "Box",
    "Canvas",
    "CardGrid",
    "Icon",
    "Pen",
    "Player",
    "Point",
    "icons",
    "name_of",
    "names_of",
    "palette",
    "proofread",
    "text",
    "widgets",
]
