"""What differs from one host to the next: paths, flushing to the disk, and the build of SQLite."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest

import bot
from bot.cli.configuration import token_of
from bot.devtools import offline_tables
from bot.store.errors import StoreError
from bot.store.sqlite import backups, database, files, restoring

HOSTING = Path(__file__).parents[3] / "docs" / "hosting.md"


@pytest.mark.parametrize(
    "path",
    [
        r"\\nas\games\turnpost.db",
        r"\\?\UNC\nas\games\turnpost.db",
        r"\\?\C:\games\turnpost.db",
        r"C:\Users\Zoë #1\100% games\turnpost.db",
    ],
)
def test_a_windows_path_becomes_a_uri_with_no_host(path):
    parts = urlsplit(files.uri(PureWindowsPath(path)))

    assert (parts.scheme, parts.netloc, parts.query, parts.fragment) == ("file", "", "", "")
    assert unquote(parts.path) == path


ODD_NAMES = ["file:games", "what?mode=memory", "no #1", "100%41", "Zoë's 棋", r"back\slash"]
if sys.platform == "linux":
    ODD_NAMES.append(os.fsdecode(b"not-utf8-\xe9"))


@pytest.mark.skipif(os.name != "posix", reason="Windows allows few of these characters")
@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
async def test_a_database_is_kept_copied_and_restored_under_any_name(turnpost, tmp_path, name):
    path, copy = Path(name, "games.db"), Path(name, "copy.db")
    async with offline_tables.open_tables(path) as tables:
        await offline_tables.begin(tables, "clone-wars", 2)

    backups.copy(path, copy)
    path.unlink()
    restoring.restore(copy, backups.BackupFolder(path), 0, lambda *_: None)

    assert "clone-wars" in turnpost("games --database", path).out
    assert [found.name for found in tmp_path.iterdir()] == [name]


def test_a_network_path_in_the_env_file_keeps_its_backslashes(tmp_path):
    (tmp_path / ".env").write_text(r"TURNPOST_BACKUPS=\\nas\turnpost")

    assert bot.Settings(_env_file=tmp_path / ".env").backups == Path(r"\\nas\turnpost")


@pytest.mark.skipif(os.name != "posix", reason="The steps are for a POSIX shell")
@pytest.mark.parametrize("ending", ["", "\n", "\r\n"], ids=ascii)
def test_the_systemd_steps_keep_the_token_however_the_env_file_ends(tmp_path, monkeypatch, ending):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("TURNPOST_DATABASE", raising=False)
    env = tmp_path / ".env"
    env.write_bytes(f"DISCORD_TOKEN=a.b.c{ending}".encode())
    (step,) = [line for line in HOSTING.read_text().splitlines() if ">> /var/lib/turnpost/.env" in line]

    subprocess.run(["sh", "-c", step.replace("/var/lib/turnpost/.env", ".env")], cwd=tmp_path, check=True)

    settings = bot.Settings(_env_file=env)
    assert (token_of(settings), settings.database) == ("a.b.c", Path("/var/lib/turnpost/turnpost.db"))


def test_every_connection_that_writes_asks_macos_for_a_full_flush(tmp_path, monkeypatch):
    path, connect, statements = tmp_path / "games.db", sqlite3.connect, []

    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        statements.append([])
        db.set_trace_callback(statements[-1].append)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    with closing(database.connect(path)) as db:
        assert db.execute("PRAGMA fullfsync").fetchone()[0] == 1
    restoring.restore(
        backups.copy(path, tmp_path / "copy.db"), backups.BackupFolder(path), 0, lambda *_: None
    )

    writers = [ran for ran in statements if "COMMIT" in " ".join(ran)]
    assert len(writers) >= 2 and {ran[0] for ran in writers} == {"PRAGMA fullfsync = ON"}


@pytest.mark.parametrize("refused", [False, True])
def test_on_macos_a_backup_is_fully_flushed_before_it_gets_its_name(tmp_path, monkeypatch, refused):
    path, copy, flushed = tmp_path / "games.db", tmp_path / "copy.db", []
    database.connect(path).close()

    def fcntl(descriptor, command):
        flushed.append((command, os.fstat(descriptor).st_ino, copy.exists()))
        if refused:
            raise OSError("This share has no full flush")

    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
        backups.copy(path, copy)

    assert flushed == [(51, copy.stat().st_ino, False), (51, tmp_path.stat().st_ino, True)]


def too_old(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")


def built_without(word):
    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            return super().execute(statement.replace(word, "left_out"), *values)

    def patch(monkeypatch):
        connect = sqlite3.connect
        monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Connection))

    return patch


@pytest.mark.parametrize(
    ("install", "cause"),
    [(too_old, "3.26.0, is too old"), (built_without("fts5"), "no FTS5"), (built_without("json"), "no JSON")],
)
async def test_an_unfit_sqlite_is_named_at_the_start_and_by_the_doctor(turnpost, monkeypatch, install, cause):
    database.connect(Path("old.db")).close()
    assert f"SQLite {sqlite3.sqlite_version} is new enough" in turnpost("doctor --database old.db").out
    install(monkeypatch)

    with pytest.raises(StoreError, match=f"{cause}. Turnpost needs SQLite 3.27 or newer, with FTS5 and JSON"):
        await bot.create_bot(bot.Settings(database=Path("new.db"), _env_file=None)).db.open()

    assert not Path("new.db").exists()
    for command in ("doctor", "backup"):
        ran = turnpost(f"{command} --database old.db")
        assert ran.code == 1 and cause in ran.out + ran.err
