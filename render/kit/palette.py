"""The one palette: 17 ramps of 15 shades, from 0 (nearly black) to 14 (nearly white).

Pictures are encoded in these colours, so a flat fill taken from a ramp comes out exactly. The same shade of
any two ramps is equally light.
"""

import math

Colour = tuple[int, int, int]


class Ramp(tuple[Colour, ...]):
    """Ramps are in most cache keys, so they hash by one shade instead of all."""

    def __hash__(self) -> int:
        return hash(self[7])


SHADES = 15


def _linear_rgb(lightness: float, chroma: float, hue: float) -> tuple[float, float, float]:
    """From the Oklch colour space, whose steps look even."""
    a, b = chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    return (
        4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
        -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
        -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    )


def _channel(linear: float) -> int:
    value = 12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055
    # Pillow looks palette colours up in steps of four.
    return max(0, min(252, round(value * 255 / 4) * 4))


def _ramp(dark_hue: float, light_hue: float, chroma: float, peak: float = 0.62) -> Ramp:
    """`peak` is the lightness at which the colour is strongest."""
    shades = []
    for shade in range(SHADES):
        along = shade / (SHADES - 1)
        lightness = 0.17 + 0.79 * along**1.08
        hue = dark_hue + (light_hue - dark_hue) * along
        reach = (peak - lightness) / peak if lightness < peak else (lightness - peak) / (1.03 - peak)
        strength = chroma * (1 - reach**2)
        while not all(-0.001 <= part <= 1.001 for part in _linear_rgb(lightness, strength, hue)):
            strength *= 0.96
        red, green, blue = (_channel(part) for part in _linear_rgb(lightness, strength, hue))
        shades.append((red, green, blue))
    return Ramp(shades)


NIGHT = _ramp(285, 305, 0.026, 0.35)
GREY = _ramp(80, 80, 0.008)
SLATE = _ramp(265, 240, 0.05, 0.45)
SAND = _ramp(55, 88, 0.062, 0.74)
DUNE = _ramp(35, 85, 0.115, 0.7)
RUST = _ramp(15, 55, 0.075, 0.48)
SPICE = _ramp(32, 68, 0.19, 0.7)
RED = _ramp(20, 30, 0.19, 0.58)
GOLD = _ramp(65, 100, 0.165, 0.82)
OLIVE = _ramp(140, 115, 0.06, 0.55)
GREEN = _ramp(162, 150, 0.14, 0.66)
TEAL = _ramp(210, 185, 0.09, 0.62)
WATER = _ramp(250, 222, 0.135, 0.7)
BLUE = _ramp(272, 255, 0.165, 0.56)
VIOLET = _ramp(295, 310, 0.145, 0.55)
PLUM = _ramp(310, 350, 0.062, 0.42)
PINK = _ramp(355, 340, 0.16, 0.68)
WHITE: Colour = (252, 252, 252)

RAMPS = (
    *(NIGHT, GREY, SLATE, SAND, DUNE, RUST, SPICE, RED, GOLD),
    *(OLIVE, GREEN, TEAL, WATER, BLUE, VIOLET, PLUM, PINK),
)
COLOURS = (*(colour for ramp in RAMPS for colour in ramp), WHITE)

INK = NIGHT[0]
BACKDROP = NIGHT[1]
PANEL = NIGHT[2]
EDGE = NIGHT[4]
MUTED = NIGHT[10]
PAPER = SAND[14]
ACCENT = GOLD[11]
CHANGED = TEAL[13]
"""Kept for what has changed since the last picture."""


def readable_on(ground: Colour) -> Colour:
    red, green, blue = ground
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else WHITE
