"""The answers of `/format`."""

from collections.abc import Sequence

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import Action, Entry
from bot.panels.kit.download import Download
from bot.panels.kit.screen import RED, SAND, SLATE, Block, Screen
from bot.panels.lobby.format_summary import AS_THE_BOX, Room, fitted, name, options, plain
from bot.tables import limits
from bot.tables.history.exports import File
from bot.tables.lobby import formats
from bot.tables.lobby.formats import Available
from rules.core.formats import Format
from rules.core.names import fold
from rules.formats import counts, differences, usual_setup, write_format
from rules.formats.describing import KIND_TITLES

SHOW = Action("format-show", int)
"""Which of the list's menus; the entry's value is the format's name."""

LONG_LIST = Room(lines=25, each=520, in_all=2000)
SHORT_LIST = Room(lines=15, each=400, in_all=900)
"""One list of each size, and the rest of a page, fit one message."""
FAULTS = Room(lines=30, each=400, in_all=3400)
NOT_ENFORCED = "Not enforced"
NO_FILES = "-# Discord refused the files that go with this."


def listing(available: Available, in_server: bool) -> Screen:
    own = _names(available.own) or "None yet. `/format add` takes a file, and `/format save` a lobby."
    count = f"{len(available.own)} of {limits.FORMATS_A_SERVER}"
    menus = [
        SHOW.menu(placeholder, [*map(entry, group)], number)
        for number, (placeholder, group) in enumerate(
            [("Show one of this server's", available.own), ("Show a built-in one", available.built_in)]
        )
        if group
    ]
    blocks: list[Block] = [
        "## Formats",
        f"### This server's ({count})\n{own}" if in_server else "",
        f"### Built in\n{_names(available.built_in)}",
        *menus,
        "-# Play one with `/game new format:`, or from a lobby's menu.",
    ]
    return Screen(blocks, SAND)


def entry(format: Format) -> Entry:
    return Entry(format.name, format.name, _game_and_size(format))


def suggestion(format: Format) -> str:
    return text.clip(f"{format.name}{formats.SEPARATOR}{text.short_name(format.game)}", 100)


def shown(format: Format, packs: rules.Packs) -> Screen:
    """One that can no longer be played is still given back, so that it can be mended."""
    try:
        setup = usual_setup(format, packs)
    except rules.SetupError as error:
        warning = f"⚠️ It cannot be played as it stands. {plain(str(error), 900)}"
        return _with_files([f"## {name(format)}", warning], SAND, [_file(format, packs)])
    return of_game(format, setup)


def of_game(format: Format, setup: rules.Setup) -> Screen:
    """With the game's own table size and options."""
    blocks, files = [f"## {name(format)}", *_description(setup)], [_file(format, setup.packs)]
    if (in_full := differences(setup, in_full=True)) != differences(setup):
        blocks.append("-# `differences.txt` names all that is added or left out.")
        files.append(File("differences.txt", "\n\n".join(in_full).encode()))
    return _with_files(blocks, SAND, files)


def added(
    format: Format, packs: rules.Packs, replaced: Format | None, notes: Sequence[str] = (), source: str = ""
) -> Screen:
    setup = usual_setup(format, packs)
    lists = [("How I read the file", notes, LONG_LIST), (NOT_ENFORCED, format.not_enforced, SHORT_LIST)]
    blocks = [
        f"## {'Replaced' if replaced else 'Added'}: {name(format)}",
        f"Saved from {source}." if source else "",
        _game_and_counts(setup),
        plain(" · ".join(options(setup)), 300),
        *(_section(*each) for each in lists),
        "\nPlay it with `/game new format:`, or from a lobby's menu.",
        "-# Lobbies and games that have the old one keep it. Its file is below." if replaced else "",
    ]
    files = [_file(replaced, packs, "-old")] if replaced else []
    if any(_is_cut(lines, room) for _, lines, room in lists):
        blocks.append("-# `report.txt` has these lists in full.")
        parts = ["\n".join([title, *lines]) for title, lines, _ in lists if lines]
        files.append(File("report.txt", "\n\n".join(parts).encode(errors="replace")))
    return _with_files(blocks, SAND, files)


def refused(lines: Sequence[str]) -> Screen:
    blocks = ["### That file was not added", _bullets(lines, FAULTS), "\nMend it, and add it again."]
    files = []
    if _is_cut(lines, FAULTS):
        blocks.append("-# `report.txt` has this list in full.")
        files.append(File("report.txt", "\n".join(lines).encode(errors="replace")))
    return _with_files(blocks, RED, files)


def removed(format: Format, packs: rules.Packs) -> Screen:
    words = (
        f"**{name(format)}** is removed. Lobbies and games that have it keep it. "
        "To bring it back, give this file to `/format add`."
    )
    return _with_files([words], SLATE, [_file(format, packs)])


def _description(setup: rules.Setup) -> list[str]:
    return [
        _game_and_counts(setup),
        _section("How it differs from the box", differences(setup) or [AS_THE_BOX], SHORT_LIST),
        _section(NOT_ENFORCED, setup.format.not_enforced if setup.format else (), LONG_LIST),
    ]


def _game_and_counts(setup: rules.Setup) -> str:
    copies = counts(setup)
    told = " · ".join(f"{title}: {copies[kind]}" for kind, title in KIND_TITLES.items() if kind in copies)
    return f"{rules.engine(setup.game).title} for {setup.players}" + (f"\n-# {told}" if told else "")


def _section(title: str, lines: Sequence[str], room: Room) -> str:
    return f"### {title}\n{_bullets(lines, room)}" if lines else ""


def _bullets(lines: Sequence[str], room: Room) -> str:
    return "\n".join(f"- {line}" for line in fitted(lines, room))


def _is_cut(lines: Sequence[str], room: Room) -> bool:
    return fitted(lines, room) != [plain(line, room.in_all + 2) for line in lines]


def _names(group: Sequence[Format]) -> str:
    return "\n".join(f"- **{name(format)}** · {_game_and_size(format)}" for format in group)


def _game_and_size(format: Format) -> str:
    return text.short_name(format.game) + (f" for {format.players}" if format.players else "")


def _file(format: Format, packs: rules.Packs, suffix: str = "") -> File:
    stem = "-".join(word for word in fold(format.name).split() if word.isascii())[: formats.LONGEST_NAME]
    return File(f"{stem or 'format'}{suffix}.toml", write_format(format, packs).encode())


def _with_files(blocks: Sequence[Block], accent: int, files: Sequence[File]) -> Screen:
    if not files:
        return Screen(blocks, accent)
    return Download(blocks, accent, attached=files, without_files=Screen([*blocks, NO_FILES], accent))
