"""Telling which symbols a picture has, and drawing one by itself for a key."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from render.kit.palette import Ramp
from render.kit.sprites import Icon


class Tinted(NamedTuple):
    """An icon in the ramp that it is drawn with."""

    icon: Icon
    ramp: Ramp | None = None

    @property
    def name(self) -> str:
        """The same in every process. The icons that one function makes share it, unless they are `named`."""
        name = f"{self.icon.__module__}.{self.icon.__qualname__}"
        return f"{name}:{self.ramp[7]}" if self.ramp else name


def named(icon: Callable[..., None], name: str, *parts: Icon) -> Icon:
    """For an icon that a function makes. `parts` are the icons within it, which a key explains too."""
    icon.__qualname__ = name
    vars(icon)["parts"] = parts
    return icon


def drawn_names(drawn: Iterable[tuple[Icon, Ramp | None] | str]) -> frozenset[str]:
    names = set()
    for each in drawn:
        if isinstance(each, str):
            names.add(each)
        else:
            names.add(Tinted(*each).name)
            names.update(Tinted(part).name for part in getattr(each[0], "parts", ()))
    return frozenset(names)
