"""The checks behind `turnpost doctor`."""

import difflib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

import rules
from bot import lookup_model
from bot.cli.configuration import token_fault, token_of
from bot.owner_packs.folder import games_changed_by, read_folder
from bot.settings import Settings
from bot.store import games, history, outbox, servers
from bot.store.errors import StoreError
from bot.store.sqlite import requirements, schema
from bot.store.sqlite.backups import SPARE_BYTES, BackupFolder
from bot.tables.durations import HOUR

OK, WARNING, PROBLEM = "ok", "warning", "PROBLEM"

Checks = Iterator[tuple[str, str]]


class Finding(NamedTuple):
    verdict: str
    subject: str
    text: str


def examine(settings: Settings, now: float) -> Iterator[Finding]:
    subjects = {
        "settings": _settings(settings),
        "sqlite": _sqlite(),
        "packs": _packs(settings),
        "look-ups": _lookups(settings),
        "database": _database(settings),
    }
    if settings.database.is_file():
        subjects |= {"games": _games(settings.database, now), "backups": _backups(settings, now)}
    for subject, checks in subjects.items():
        try:
            for verdict, text in checks:
                yield Finding(verdict, subject, text)
        except rules.PackError as error:
            yield from (Finding(PROBLEM, subject, problem) for problem in error.problems)
        except (StoreError, sqlite3.Error, OSError) as error:
            yield Finding(PROBLEM, subject, str(error))


def _settings(settings: Settings) -> Checks:
    token = token_of(settings)
    if fault := token_fault(token):
        yield PROBLEM if token else WARNING, fault
    else:
        yield OK, "DISCORD_TOKEN is set. Only Discord can say whether it is right."
    known = [f"TURNPOST_{name.upper()}" for name in Settings.model_fields if name != "token"]
    for name in sorted({*os.environ, *dotenv_values(".env", encoding="utf-8-sig")}):
        if name.upper().startswith("TURNPOST_") and name.upper() not in known:
            close = difflib.get_close_matches(name.upper(), known, 1, 0.8)
            yield WARNING, f"{name} is not a setting." + (f" Did you mean {close[0]}?" if close else "")
    if Path(".env").is_file():
        yield from _private(Path(".env"))
    if settings.monitor_port and settings.monitor_host not in ("127.0.0.1", "::1", "localhost"):
        yield WARNING, f"/health and /metrics have no password, and listen on {settings.monitor_host}."


def _sqlite() -> Checks:
    requirements.check()
    yield OK, f"SQLite {sqlite3.sqlite_version} is new enough, and has {' and '.join(requirements.FEATURES)}."


def _packs(settings: Settings) -> Checks:
    for game in rules.GAMES:
        rules.engine(game).check_packs(rules.Packs())
    yield OK, f"The built-in packs of all {len(rules.GAMES)} games are sound."
    if settings.packs:
        found = read_folder(settings.packs)
        changed = ", ".join(games_changed_by(found.packs)) or "no game"
        state = "can be used" if found.flaws else "are sound"
        yield OK, f"The packs in {settings.packs} {state}, and change {changed}."
        yield from ((WARNING, f"This will not play as it reads: {flaw}") for flaw in found.flaws)
        yield from ((WARNING, f"{name} is not part of a pack, and is ignored.") for name in found.ignored)


def _lookups(settings: Settings) -> Checks:
    folder = settings.lookup_model_folder
    try:
        if lookup_model.load(folder):
            yield OK, f"The model in {folder} is whole."
        elif settings.lookup_model:
            yield WARNING, f"There is no {folder}, so words alone are compared. Run: turnpost get-model"
        else:
            yield OK, "Words alone are compared. After 'turnpost get-model', /rules is right more often."
    except lookup_model.ModelError as error:
        yield WARNING, f"Words alone are compared. {error}"


def _database(settings: Settings) -> Checks:
    path = settings.database
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        yield PROBLEM, f"This user cannot write to {path}, or beside it."
    if not path.exists():
        yield WARNING, f"There is no database at {path} yet. The bot makes one when it first runs."
        return
    version, size, free = schema.version(path), path.stat().st_size, shutil.disk_usage(folder).free
    with schema.read_only(path) as db:
        faults = schema.damage(db)
    for fault in faults:
        yield PROBLEM, f"{path} is damaged: {fault}. See 'turnpost restore'."
    if not faults:
        yield OK, f"{path} passes SQLite's checks ({size / 2**20:.1f} MiB, schema {version})."
    if version < schema.latest():
        yield OK, f"At its next start the bot backs it up, and upgrades it to schema {schema.latest()}."
    if free < size + SPARE_BYTES:
        yield PROBLEM if free < SPARE_BYTES else WARNING, f"The disk has only {free / 2**20:.0f} MiB left."
    yield from _private(path)


def _games(path: Path, now: float) -> Checks:
    if not schema.version(path):
        return
    with schema.read_only(path) as db:
        running, loaded = games.running_games(db), 0
        for game_id in running:
            try:
                _check_playable(history.unpack(history.position(db, game_id)))
                loaded += 1
            except Exception as error:
                cause = error if isinstance(error, rules.SaveError) else type(error).__name__
                yield PROBLEM, f"Game {game_id} cannot be played on: {cause}"
        yield OK if loaded == len(running) else WARNING, f"{loaded} of {len(running)} running games load."
        for game_id, trouble in games.troubled_games(db):
            yield WARNING, f"Game {game_id} cannot be posted to. {trouble}"
        unsent, oldest = outbox.backlog(db)
        if oldest and now - oldest > HOUR:
            yield WARNING, f"{unsent} messages are owed, the oldest for {(now - oldest) / HOUR:.0f} hours."
        if "departures" in schema.tables(db) and (gone := servers.departures(db)):
            yield WARNING, f"Servers that have removed the bot, and whose games will be erased: {len(gone)}."


def _check_playable(game: rules.Game) -> None:
    for seat in (None, *range(game.setup.players)):
        game.view(seat)
    if not [option.label for decision in game.decisions() for option in decision.options]:
        raise rules.SaveError("It is running, but asks nobody anything.")


def _backups(settings: Settings, now: float) -> Checks:
    backup_folder = BackupFolder(settings.database, settings.backups)
    folder = next(
        path for path in (backup_folder.folder, *backup_folder.folder.resolve().parents) if path.exists()
    )
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        yield PROBLEM, f"This user cannot write backups to {backup_folder.folder}."
    if not settings.backup_hours:
        yield WARNING, "Scheduled backups are off."
    if not (made := backup_folder.listed()):
        yield WARNING, f"There is no backup in {backup_folder.folder} yet. 'turnpost backup' makes one."
        return
    hours = (now - made[-1].made_at) / HOUR
    late = settings.backup_hours and hours > 2 * settings.backup_hours
    yield (
        WARNING if late else OK,
        f"{len(made)} in {backup_folder.folder}; the newest is {hours:.0f} hours old.",
    )


def _private(path: Path) -> Checks:
    if os.name == "posix" and path.stat().st_mode & 0o004:
        yield WARNING, f"Every user of this machine may read {path}. Run: chmod 600 {path}"
