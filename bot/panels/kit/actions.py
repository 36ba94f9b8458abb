"""What a button or menu does. Its id holds all that is needed, so it works after any restart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from discord import ButtonStyle

GREY, BLUE, GREEN, RED = ButtonStyle.secondary, ButtonStyle.primary, ButtonStyle.success, ButtonStyle.danger
MENU_SIZE = 25

Source = Literal["roles", "text channels", "game channels"]


class Button(NamedTuple):
    label: str
    custom_id: str = ""
    style: ButtonStyle = GREY
    disabled: bool = False
    url: str = ""
    emoji: str = ""
    """From `Icons.emoji_for`."""


class Entry(NamedTuple):
    label: str
    value: str
    detail: str = ""
    selected: bool = False
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    custom_id: str
    placeholder: str
    entries: Sequence[Entry]
    several: bool = False
    """Any number may be picked, or none."""


@dataclass(frozen=True, slots=True)
class ServerMenu(Menu):
    """Discord fills it with the server's roles or channels, so it has no entries. Its values are ids."""

    source: Source = "roles"
    chosen: Sequence[int] = ()
    most: int = 1


class Action:
    """A name and the types of its arguments. Only the last may hold a colon.

    A click answers in place on a private message, and with a new private one on a public message, unless the
    action is `shared`: then its answer replaces the public message. One that is `apart` always
    answers with a new private message, so that the clicked one stays.
    """

    def __init__(
        self, name: str, *types: type[int] | type[str], shared: bool = False, apart: bool = False
    ) -> None:
        self.name = name
        self.shared = shared
        self.apart = apart
        self._types = types
        parts = [r"(-?\d{1,20})" if kind is int else "([^:]*)" for kind in types]
        if types and types[-1] is str:
            parts[-1] = "(.*)"
        self.pattern = re.compile(":".join(["tp", name, *parts]))

    def custom_id(self, *arguments: int | str) -> str:
        custom_id = ":".join(["tp", self.name, *map(str, arguments)])
        if not self.pattern.fullmatch(custom_id):
            # Otherwise the button would be shown, and a click on it would reach nothing.
            raise ValueError(f"These arguments do not fit the action '{self.name}'.")
        return custom_id

    def arguments(self, custom_id: str) -> list[Any]:
        match = self.pattern.fullmatch(custom_id)
        return [kind(part) for kind, part in zip(self._types, match.groups() if match else (), strict=True)]

    def button(
        self,
        label: str,
        *arguments: int | str,
        style: ButtonStyle = GREY,
        disabled: bool = False,
        emoji: str = "",
    ) -> Button:
        return Button(label, self.custom_id(*arguments), style, disabled, emoji=emoji)

    def menu(
        self, placeholder: str, entries: Sequence[Entry], *arguments: int | str, several: bool = False
    ) -> Menu:
        return Menu(self.custom_id(*arguments), placeholder, entries[:MENU_SIZE], several)


OPEN = Action("open", int, str, int, str)
"""Opens a page of a game for whoever clicks: game, page (see `bot.cogs.game.pages`), page number, picture."""


def opens(
    label: str, game_id: int, page: str, number: int = 0, picture: str = "", style: ButtonStyle = GREY
) -> Button:
    return OPEN.button(label, game_id, page, number, picture, style=style)
