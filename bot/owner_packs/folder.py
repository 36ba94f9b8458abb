"""An owner's folder of packs: `FOLDER/<pack>/<file>.toml`, laid over the built-in files of the same names."""

import difflib
import logging
import os
import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import tomli_w

import rules
from bot.owner_packs.parsing import LetterCase, parse
from rules import PackError, Packs
from rules.core.packs import built_in_paths, built_in_text, refuse

FILE_LIMIT = 256 * 1024
TOTAL_LIMIT = 1024 * 1024
"""Every save of a game carries its owner's files."""
ENTRY_LIMIT = 500
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
_BACKUPS = ("~", ".bak", ".orig", ".old")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class FolderContents:
    packs: Packs
    """Only the files that differ from the built-in ones."""
    unchanged: tuple[str, ...]
    ignored: tuple[str, ...]
    flaws: tuple[str, ...]
    """Entries that do not do what they say. They do not stop a host who is already using the folder."""


def read_packs(folder: Path) -> Packs:
    """Raises `PackError`, naming the file, entry and cause of each fault."""
    found = read_folder(folder)
    for name in found.ignored:
        log.warning("%s in %s is not part of a pack, and is ignored.", name, folder)
    for flaw in found.flaws:
        log.warning("A pack in %s is used, but will not play as it reads. Mend it: %s", folder, flaw)
    return found.packs


def read_folder(folder: Path, *, refuse_flaws: bool = False) -> FolderContents:
    files, ignored, problems = _find(Path(os.path.expanduser(folder)))
    owned, unchanged = [], []
    for path, file in sorted(files.items()):
        try:
            document = _letter_case().normalise(path, parse(path, _read(path, file)))
        except PackError as error:
            problems += error.problems
            continue
        # Written afresh, so that files which differ only in how they were saved make the same pack.
        text = tomli_w.dumps(document)
        if text == tomli_w.dumps(_built_in()[path]):
            unchanged.append(path)
        else:
            owned.append((path, text))
        if sum(len(text) for _, text in owned) > TOTAL_LIMIT:
            raise PackError(
                *problems, f"{folder}: the changed files come to more than {TOTAL_LIMIT // 1024} KiB."
            )
    packs = Packs(owned=tuple(owned))
    # Files refer to each other, so one that could not be read would make the others look wrong.
    refuse(problems)
    flaws = _check(packs, refuse_flaws)
    return FolderContents(packs, tuple(unchanged), tuple(ignored), flaws)


def games_changed_by(packs: Packs) -> list[str]:
    return [game for game in rules.GAMES if packs.owned and packs.only(rules.engine(game).folders).owned]


def _check(packs: Packs, refuse_flaws: bool) -> tuple[str, ...]:
    """Raises `PackError`, or returns the flaws. Two games that share a file report each only once."""
    problems: list[str] = []
    flaws: list[str] = []
    for game in games_changed_by(packs):
        engine = rules.engine(game)
        try:
            flaws += engine.pack_flaws(packs.only(engine.folders))
            refuse(flaws if refuse_flaws else ())
            _draw_boards(game, packs)
        except PackError as error:
            problems += error.problems
    refuse(list(dict.fromkeys(problems)))
    return tuple(dict.fromkeys(flaws))


def _draw_boards(game: str, packs: Packs) -> None:
    """The rules never read a board's layout, and a game keeps its pack: a fault must be found beforehand."""
    import render

    engine = rules.engine(game)
    for players in sorted({engine.default_players, max(engine.player_counts)}):
        try:
            render.draw(rules.new_game(game, players, "trial", packs=packs).view(None))
        except PackError:
            raise
        except Exception as error:
            changed = ", ".join(path for path, _ in packs.only(engine.folders).owned)
            cause = f"{type(error).__name__}: {error}"
            raise PackError(f"{changed}: {game} for {players} cannot be set up and drawn ({cause})") from None


def _find(folder: Path) -> tuple[dict[str, Path], list[str], list[str]]:
    if not folder.is_dir():
        cause = "this is a file, not a folder of packs" if folder.exists() else "there is no such folder"
        raise PackError(f"{folder}: {cause}. 'turnpost pack export GAME DIR' makes one.")
    files: dict[str, Path] = {}
    ignored, problems = [], []
    for top in _entries(folder):
        for file in _entries(top) if top.is_dir() else [top]:
            name = file.relative_to(folder).as_posix()
            path = name.lower()
            if path in files:
                problems.append(
                    f"{name}: the same file as {files[path].name}, but for letter case. Keep one."
                )
            elif path in _built_in():
                files[path] = file
            elif ".toml" in path and not path.endswith(_BACKUPS):
                problems.append(f"{name}: no pack has such a file. {_suggestion(path)}")
            else:
                ignored.append(name)
    if not files and not problems:
        problems.append(f"{folder}: it holds no pack file. 'turnpost pack export GAME DIR' writes them.")
    return files, ignored, problems


def _entries(folder: Path) -> list[Path]:
    try:
        entries = list(islice(folder.iterdir(), ENTRY_LIMIT + 1))
    except OSError as error:
        raise PackError(f"{folder}: {error.strerror}.") from None
    if len(entries) > ENTRY_LIMIT:
        raise PackError(f"{folder}: it holds over {ENTRY_LIMIT} files, so it is not a folder of packs.")
    return sorted(each for each in entries if each.name[0] != "." and each.name.lower() not in _SYSTEM_FILES)


def _suggestion(path: str) -> str:
    if "/" not in path:
        homes = [known for known in _built_in() if known.endswith(f"/{path}")]
        return f"It belongs in a pack's own folder{', as ' + ' or '.join(homes) if homes else ''}."
    close = difflib.get_close_matches(path, _built_in(), 1)
    return f"Did you mean {close[0]}?" if close else "'turnpost pack export' writes every file that is read."


def _read(path: str, file: Path) -> bytes:
    try:
        if not file.is_file():
            raise PackError(f"{path}: this is not a plain file.")
        with file.open("rb") as stream:
            raw = stream.read(FILE_LIMIT + 1)
    except OSError as error:
        raise PackError(f"{path}: {error.strerror}.") from None
    if len(raw) > FILE_LIMIT:
        raise PackError(f"{path}: the file is over the limit of {FILE_LIMIT // 1024} KiB.")
    return raw


@cache
def _built_in() -> dict[str, dict[str, Any]]:
    folders = sorted({folder for game in rules.GAMES for folder in rules.engine(game).folders})
    return {path: tomllib.loads(built_in_text(path)) for folder in folders for path in built_in_paths(folder)}


@cache
def _letter_case() -> LetterCase:
    return LetterCase(_built_in().values())
