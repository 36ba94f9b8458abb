"""`Surface`: pixels, and the few kinds of mark that a canvas makes on them.

Every mark takes its bounds first, so that one can be kept as data and made later somewhere else.
"""

from functools import cached_property

from PIL import Image, ImageDraw

from render.kit import sprites
from render.kit.palette import Colour


class Surface:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @cached_property
    def _draw(self) -> ImageDraw.ImageDraw:
        """Half the cost of `Image.paste` a call."""
        return ImageDraw.Draw(self.image)

    def paste(self, left: int, top: int, right: int, bottom: int, image: Image.Image, radius: int) -> None:
        """A `radius` says that only the image's rounded corners are clear, so the rest needs no blending."""
        if radius:
            width, height = image.size
            self.image.paste(image.crop((0, radius, width, height - radius)), (left, top + radius))
            for y in (0, height - radius):
                self.paste(left, top + y, right, top + y + radius, image.crop((0, y, width, y + radius)), 0)
        elif image.mode != "RGBA":
            self.image.paste(image, (left, top))
        elif self.image.mode == "RGBA":
            self.image.alpha_composite(image, (left, top))
        else:
            self.image.paste(image, (left, top, right, bottom), image)

    def stencil(
        self, left: int, top: int, right: int, bottom: int, mask: Image.Image, colour: Colour
    ) -> None:
        self._draw.bitmap((left, top), mask, colour)

    def solid(self, left: int, top: int, right: int, bottom: int, colour: Colour) -> None:
        if left < right and top < bottom:
            self._draw.rectangle((left, top, right - 1, bottom - 1), colour)

    def ellipse(self, left: int, top: int, right: int, bottom: int, colour: Colour) -> None:
        """With a rough edge."""
        self._draw.ellipse((left, top, right - 1, bottom - 1), colour)

    def rounded(
        self, left: int, top: int, right: int, bottom: int, colour: Colour, radius: int, width: int
    ) -> None:
        """An outline, or a solid box if `width` is 0."""
        edge = width or radius
        self.solid(left + radius, top, right - radius, top + edge, colour)
        self.solid(left + radius, bottom - edge, right - radius, bottom, colour)
        self.solid(left, top + radius, left + width if width else right, bottom - radius, colour)
        self.solid(right - width, top + radius, right, bottom - radius, colour)
        if radius:
            places = (
                (left, top),
                (right - radius, top),
                (left, bottom - radius),
                (right - radius, bottom - radius),
            )
            for place, mask in zip(places, sprites.corners(radius, width), strict=True):
                self._draw.bitmap(place, mask, colour)
