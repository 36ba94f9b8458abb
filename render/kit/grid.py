"""Cards of one width, laid out in rows."""

import math
from typing import NamedTuple

from render.kit.geometry import Box


class CardGrid(NamedTuple):
    columns: int
    card_width: int
    gap: int

    def width(self, cards: int) -> int:
        """Of the longest row of so many cards, with no gap at either end."""
        return min(cards, self.columns) * (self.card_width + self.gap) - self.gap

    def height(self, cards: int, card_height: int) -> int:
        """Of all the rows of so many cards, with a gap under each."""
        return math.ceil(cards / self.columns) * (card_height + self.gap)

    def boxes(self, cards: int, card_height: int, left: int, top: int) -> list[Box]:
        """Where each card goes, row by row."""
        across, down = self.card_width + self.gap, card_height + self.gap
        places = (divmod(index, self.columns) for index in range(cards))
        return [
            Box(left + column * across, top + row * down, self.card_width, card_height)
            for row, column in places
        ]
