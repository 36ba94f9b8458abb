"""`/server setup`: the present settings, and a page for changing each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import Action, Entry, Menu, ServerMenu, Source
from bot.panels.kit.screen import SLATE, Block, Screen
from bot.store.server_settings import ServerSettings
from bot.tables.pace import PRESETS, Pace
from rules.core.formats import Format
from rules.core.text import capitalised, listed

OVERVIEW = Action("setup")
OPEN_SETTING = Action("setup-open")
SET = Action("setup-set", str)
CLEAR = Action("setup-clear", str)
MOST_CHOSEN = 10


class Setting(NamedTuple):
    title: str
    unset: str
    about: str
    source: Source | None = None
    """What Discord lists for it; None if the menu is our own."""
    several: bool = False


SETTINGS = {
    "game_channels": Setting(
        "Game channels",
        "anywhere",
        "Games can be opened only in these, and in their threads. Running games stay where they are.",
        "game channels",
        several=True,
    ),
    "host_roles": Setting(
        "Who opens games",
        "anyone",
        "Only these roles, referees and moderators can open a game. Anyone can still join one.",
        "roles",
        several=True,
    ),
    "results_channel": Setting(
        "Results channel",
        "none",
        "Each finished game is posted here, with its link and rating changes. It notifies nobody. Games in "
        "a more private channel are left out, unless they are an event's or it is one of the game channels.",
        "text channels",
    ),
    "ping_role": Setting(
        "Role for open seats",
        "none",
        "It is pinged once for each open lobby and each seat that needs a substitute, and at most once "
        "an hour.",
        "roles",
    ),
    "default_format": Setting(
        "Default format",
        "none",
        "A new lobby of its game starts with it, unless the host names another. /format list shows them.",
    ),
    "default_pace": Setting(
        "Default pace", "the usual", "A new lobby starts with it. Its host can change it."
    ),
    "referee_role": Setting(
        "Referee role",
        "none",
        "They run events, answer reports, and moderate the games that they do not play in, "
        "with no need of Manage Server.",
        "roles",
    ),
}
"""By the field of `ServerSettings`."""


def overview(
    settings: ServerSettings, faults: Mapping[str, str], warnings: Sequence[str], changed: str = ""
) -> Screen:
    blocks: list[Block] = ["### Server setup", *warnings]
    for name, setting in SETTINGS.items():
        blocks.append(f"**{setting.title}:** {_shown(settings, name)}{' ✅' if name == changed else ''}")
        blocks.append(_fault(faults, name))
    entries = [Entry(setting.title, name) for name, setting in SETTINGS.items()]
    promise = "-# If one stops working, I DM whoever last changed any."
    return Screen([*blocks, OPEN_SETTING.menu("Change a setting…", entries), promise], SLATE)


def page(settings: ServerSettings, name: str, formats: Sequence[Format], fault: str = "") -> Screen:
    setting, value = SETTINGS[name], getattr(settings, name)
    blocks: list[Block] = [
        f"### {setting.title}",
        text.say(setting.about),
        f"**Now:** {_shown(settings, name)}",
        fault and f"⚠️ {text.say(fault)}",
        _menu(settings, name, formats),
        [OVERVIEW.button("Back"), CLEAR.button("Clear", name, disabled=not value)],
    ]
    return Screen(blocks, SLATE)


def _fault(faults: Mapping[str, str], name: str) -> str:
    return f"-# ⚠️ {text.say(faults[name])}" if name in faults else ""


def _shown(settings: ServerSettings, name: str) -> str:
    setting, value = SETTINGS[name], getattr(settings, name)
    if not value:
        return setting.unset
    if name == "default_pace":
        return Pace.parse(value).describe()
    if setting.source is None:
        return text.escape(value)
    mention = text.role if setting.source == "roles" else text.channel
    return listed(map(mention, _ids(value)))


def _menu(settings: ServerSettings, name: str, formats: Sequence[Format]) -> Menu:
    setting, value = SETTINGS[name], getattr(settings, name)
    if setting.source:
        most = MOST_CHOSEN if setting.several else 1
        prompt = f"Choose up to {most}…" if setting.several else "Choose one…"
        return ServerMenu(
            SET.custom_id(name), prompt, (), source=setting.source, chosen=_ids(value), most=most
        )
    if name == "default_pace":
        paces = [
            Entry(key.capitalize(), key, capitalised(p.describe()), p.text() == value)
            for key, p in PRESETS.items()
        ]
        return SET.menu("Choose a pace…", paces, name)
    entries = [Entry(f.name, f.name, rules.engine(f.game).title, f.name == value) for f in formats]
    return SET.menu("Choose a format…", entries, name)


def _ids(value: list[int] | int | None) -> list[int]:
    return value if isinstance(value, list) else [value] if value else []
