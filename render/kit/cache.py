"""Caches bounded by bytes, shared by every game and thread."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

MIB = 1 << 20
_ENTRY_BYTES = 1024


def _weight(value: Any) -> int:
    image = getattr(value, "image", value)
    if not isinstance(image, Image.Image):
        return _ENTRY_BYTES + len(getattr(value, "png", b""))
    return _ENTRY_BYTES + image.width * image.height * (1 if image.mode in ("L", "P") else 4)


class Cache:
    """Drops what was used longest ago. Values are shared, so nobody may change one."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            entry = self._entries.get(key)
            if entry is not None:
                self._entries.move_to_end(key)
                return cast(T, entry[0])
        # Made outside the lock: two threads may both draw it, but neither waits.
        value = make()
        weight = _weight(value)
        with self._lock:
            if key not in self._entries:
                self._entries[key] = (value, weight)
                self.used += weight
            while self.used > self.limit:
                self.used -= self._entries.popitem(last=False)[1][1]
        return value

    def keep(self, function: Callable[P, T]) -> Callable[P, T]:
        """Decorate a function whose arguments are hashable."""

        @wraps(function)
        def kept(*args: P.args, **kwargs: P.kwargs) -> T:
            return self.get((function, args, *kwargs.items()), lambda: function(*args, **kwargs))

        return kept

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.used = 0


SPRITES = Cache(12 * MIB)
"""Icons, shapes and runs of text."""
TILES = Cache(14 * MIB)
"""Cards and panels."""
PATCHES = Cache(6 * MIB)
"""Parts of boards with their pieces on, at one byte a pixel."""
LAYERS = Cache(20 * MIB)
"""Whole backgrounds, at one byte a pixel."""
STORED_LAYERS = Cache(8 * MIB)
"""The same as PNGs, so that a bot with every kind of game running still paints each only once."""
