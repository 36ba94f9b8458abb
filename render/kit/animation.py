"""A game's boards as one looping GIF that fits an upload limit."""

import io
from collections.abc import Iterable

from PIL import Image

from render.kit.encode import indexed

WIDTH = 1000
MOST_FRAMES = 48
"""Pillow holds every frame while it writes, so this bounds the memory used."""

_FRAME_MS = 900
_LAST_FRAME_MS = 5000


def evenly(count: int, most: int = MOST_FRAMES) -> list[int]:
    """Which of `count` positions to draw: evenly spread, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(step * (count - 1) / (most - 1)) for step in range(most)]


def animate(pngs: Iterable[bytes], limit: int) -> bytes:
    """Leaves out frames, never the last, until the GIF is at most `limit` bytes."""
    boards = list(pngs)
    if not boards:
        raise ValueError("There are no boards to animate.")
    with Image.open(io.BytesIO(boards[-1])) as last:
        size = (WIDTH, round(last.height * WIDTH / last.width))
    frames = [_frame(boards[index], size) for index in evenly(len(boards))]
    while len(gif := _gif(frames)) > limit:
        if len(frames) <= 2:
            raise ValueError(f"Even two boards take more than {limit:,} bytes.")
        fewer = max(2, min(len(frames) - 1, int(0.9 * len(frames) * limit / len(gif))))
        frames = [frames[index] for index in evenly(len(frames), fewer)]
    return gif


def _frame(png: bytes, size: tuple[int, int]) -> Image.Image:
    with Image.open(io.BytesIO(png)) as board:
        return indexed(board.convert("RGB").resize(size, Image.Resampling.BOX))


def _gif(frames: list[Image.Image]) -> bytes:
    out = io.BytesIO()
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
    frames[0].save(
        out, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False
    )
    return out.getvalue()
