"""Logs for a host: one JSON object or one line a record, and never the token or a hand."""

import json
import logging
import re
import sqlite3
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import discord

from bot.ops.errors import WorkerFailed
from bot.store.errors import StoreError

_FIELDS = ("game", "command", "kind")
"""Those of a record's `extra` that are written."""
_GAME = re.compile(r"\b[Gg]ame (\d+)")
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool, token: str) -> None:
        super().__init__()
        self._as_json = as_json
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        message = _message(record)
        entry: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
        }
        if game := _GAME.search(message):
            entry["game"] = int(game[1])
        entry |= {name: value for name in _FIELDS if (value := getattr(record, name, None)) is not None}
        if record.exc_info and record.exc_info[1]:
            entry["error"], entry["trace"] = _kinds_and_places(record.exc_info[1])
        line = json.dumps(entry) if self._as_json else _plain(entry)
        line = _INTERACTION_TOKEN.sub(r"\1[token]", line)
        return line.replace(self._token, "[token]") if self._token else line


@contextmanager
def configured(style: str, level: str, token: str) -> Iterator[None]:
    """`auto` writes text to a terminal, and JSON to anything else."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(style == "json" or (style == "auto" and not sys.stderr.isatty()), token))
    root, ours = logging.getLogger(), logging.getLogger("bot")
    levels = root.level, ours.level
    root.addHandler(handler)
    # Below INFO, discord.py logs every message whole.
    root.setLevel(max(logging.INFO, logging.getLevelNamesMapping()[level.upper()]))
    ours.setLevel(level.upper())
    try:
        yield
    finally:
        root.removeHandler(handler)
        root.setLevel(levels[0])
        ours.setLevel(levels[1])


def describe(error: Exception) -> str:
    """An error's own text can quote the message, and so a hand."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def _message(record: logging.LogRecord) -> str:
    # These two describe a button or a task, whose label or id can be a card in somebody's hand.
    if record.name.startswith("discord.ui"):
        return str(record.msg).replace("%r", "a control").replace("%s", "a control")
    if record.name == "asyncio":
        return re.split(r"[\n(<]", record.getMessage())[0]
    return record.getMessage()


def _kinds_and_places(error: BaseException) -> tuple[str, list[str]]:
    """Kinds and places, of its causes too. An exception's own text can quote a position."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    trace = [
        f"{frame.filename}:{frame.lineno} in {frame.name}"
        for link in chain
        for frame in traceback.extract_tb(link.__traceback__)
    ]
    return ", from ".join(map(_kind, chain)), trace


def _kind(error: BaseException) -> str:
    if isinstance(error, StoreError | sqlite3.Error | WorkerFailed):
        return f"{type(error).__name__}: {error}"
    if isinstance(error, OSError) and error.strerror:
        return f"{type(error).__name__}: {error.strerror}"
    return describe(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def _plain(entry: dict[str, Any]) -> str:
    fields = "".join(f" {name}={entry[name]}" for name in (*_FIELDS, "error") if name in entry)
    head = f"{entry['time'][:19]}Z {entry['level']:<7} {entry['logger']}: {entry['message']}{fields}"
    return "\n    ".join([head, *entry.get("trace", ())])
