"""What a lobby settles before a game begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, SerializerFunctionWrapHandler, model_serializer

from rules.core.formats import Format
from rules.core.packs import BUILT_IN, Packs


class Setup(BaseModel):
    """`players` counts the seats that are asked; automated Rivals are not among them.

    `options` has a value for every option that the game offers at this player count.
    """

    model_config = ConfigDict(frozen=True)

    game: str
    players: int
    options: dict[str, str]
    packs: Packs = BUILT_IN
    format: Format | None = None
    """Its options are already among `options`, unless the lobby changed them."""

    @model_serializer(mode="wrap")
    def _without_empty_format(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields: dict[str, Any] = serialize(self)
        if self.format is None:
            fields.pop("format", None)
        return fields

    def on(self, option: str) -> bool:
        return self.options.get(option) == "on"

    def unshared(self) -> "Setup":
        """A copy with its own `options`, the one part that can be changed."""
        return self.model_copy(update={"options": dict(self.options)})


class Value(NamedTuple):
    value: str
    label: str
    detail: str = ""


ON_OFF = (Value("off", "Off"), Value("on", "On"))


@dataclass(frozen=True, slots=True)
class LobbyOption:
    """One menu of the lobby. The default suits a first game."""

    name: str
    label: str
    detail: str
    values: tuple[Value, ...]
    default: str
    refines: str = ""
    """The name of another option. This one means nothing while that is at its default."""


def in_effect(options: Sequence[LobbyOption], setup: Setup) -> list[LobbyOption]:
    """Without those that refine an option which is at its default."""
    changed = {option.name for option in options if setup.options.get(option.name) != option.default}
    return [option for option in options if not option.refines or option.refines in changed]


class CommandOption(NamedTuple):
    """A lobby option that is asked for so often that `/game new` has an argument for it."""

    name: str
    description: str
    on_off: bool = False


class Role(NamedTuple):
    """What it means to take a seat, where seats differ."""

    label: str
    team: str = ""
