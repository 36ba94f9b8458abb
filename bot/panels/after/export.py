"""The answer that carries a game's files."""

from collections.abc import Sequence

from bot.panels.kit import text
from bot.panels.kit.download import Download
from bot.panels.kit.screen import SLATE, Screen
from bot.panels.lobby import format_summary
from bot.store.records import Table
from bot.tables.history.exports import File

NO_FILES = Screen(["Discord refused the files. `/log` and `/replay` show the game here."])


def export(table: Table, files: Sequence[File]) -> Screen:
    if table.ended_at:
        words = (
            "Here is the whole game, secrets and all: a log to read, and a record. To check every shuffle "
            f"and roll, install Turnpost and run `turnpost verify {files[-1].name}`"
        )
    else:
        words = "Here is the public log so far. The full record comes once the game is over."
    format = f" · Format: {format_summary.name(table.format)}" if table.format else ""
    return Download(
        [f"-# {text.game_link(table)}{format}", words], SLATE, attached=files, without_files=NO_FILES
    )
