"""A small picture that belongs to no game, for trying out uploads. It is the size of an emoji."""

import io

from PIL import Image, ImageDraw

SIZE = 128


def sample_png() -> bytes:
    image = Image.new("RGB", (SIZE, SIZE), "#2b2118")
    draw = ImageDraw.Draw(image)
    draw.ellipse((36, 20, 92, 76), "#f2c14e")
    draw.ellipse((-60, 76, 120, 200), "#c9803a")
    draw.ellipse((30, 88, 210, 210), "#9c5c26")
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
