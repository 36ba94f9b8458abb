"""A looping GIF, written a frame at a time, so that only two frames are ever in memory."""

import io

from PIL import GifImagePlugin, Image, ImageChops, ImageOps

from render.kit.encode import indexed
from render.kit.geometry import Box
from render.kit.palette import ACCENT, BACKDROP, COLOURS, EDGE, GREY

WIDTH = 1000
_BAR = 12
_CLEAR = COLOURS.index(GREY[0])
"""A GIF needs one colour to mean "as before". The boards' own uses of it become the next darkest."""
_WITHOUT_CLEAR = [COLOURS.index(GREY[1]) if index == _CLEAR else index for index in range(256)]


def evenly(count: int, most: int) -> list[int]:
    """Which of `count` positions to draw: evenly spread, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(step * (count - 1) / (most - 1)) for step in range(most)]


def draw_progress(image: Image.Image, bar: Box, progress: float) -> None:
    image.paste(EDGE, (bar.x, bar.y, bar.right, bar.bottom))
    image.paste(ACCENT, (bar.x, bar.y, bar.x + round(bar.width * progress), bar.bottom))


class Animation:
    """The first frame sets the shape. Each later one stores only the pixels that have changed."""

    def __init__(self) -> None:
        self.frames = 0
        self._written = io.BytesIO()
        self._last: Image.Image | None = None

    def add(self, png: bytes, milliseconds: int, progress: float) -> None:
        """`progress`, from 0 to 1, is shown as a bar along the bottom."""
        frame = indexed(self._framed(png, progress))
        shades = Image.frombytes("L", frame.size, frame.tobytes()).point(_WITHOUT_CLEAR)
        changes = shades.copy()
        if self._last is None:
            self._written.writelines(GifImagePlugin.getheader(frame, info={"loop": 0})[0])
        else:
            changes.paste(_CLEAR, mask=ImageChops.difference(shades, self._last).point([255] + [0] * 255))
        data = GifImagePlugin.getdata(changes, duration=milliseconds, transparency=_CLEAR, disposal=1)
        self._written.writelines(data)
        self._last = shades
        self.frames += 1

    @property
    def size(self) -> int:
        """Of the GIF so far, in bytes."""
        return self._written.tell() + 1

    def gif(self) -> bytes:
        if self._last is None:
            raise ValueError("There are no frames to animate.")
        return self._written.getvalue() + b";"

    def _framed(self, png: bytes, progress: float) -> Image.Image:
        with Image.open(io.BytesIO(png)) as picture:
            height = self._last.height - _BAR if self._last else round(picture.height * WIDTH / picture.width)
            fitted = ImageOps.pad(picture.convert("RGB"), (WIDTH, height), Image.Resampling.BOX, BACKDROP)
        frame = Image.new("RGB", (WIDTH, height + _BAR))
        frame.paste(fitted)
        draw_progress(frame, Box(0, height, WIDTH, _BAR), progress)
        return frame
