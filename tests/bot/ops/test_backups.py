"""Backups, restoring, upgrades and `turnpost doctor`."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

import bot
from bot.devtools import offline_tables
from bot.devtools.fake_discord.process import DATABASE, launched
from bot.devtools.fake_discord.server import running
from bot.store import games
from bot.store.errors import StoreError
from bot.store.sqlite import database, schema
from bot.store.sqlite.backups import BackupFolder
from tests.bot.club import DAY, HOUR


@pytest.fixture
async def stored(tmp_path, turnpost, monkeypatch):
    path = tmp_path / DATABASE
    monkeypatch.setenv("TURNPOST_DATABASE", str(path))
    async with offline_tables.open_tables(path) as tables:
        for _ in range(2):
            await offline_tables.begin(tables, "clone-wars", 2)
    return path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def listing(path):
    with schema.read_only(path) as db:
        return games.listing(db)


def spoil(path):
    raw = path.read_bytes()
    path.write_bytes(raw[:20_000] + b"\xff" * (len(raw) - 20_000))


async def test_a_backup_of_a_running_bot_is_restored_and_play_goes_on(club, pair, turnpost, tmp_path):
    path, where = club.settings.database, f"--database {club.settings.database}"
    await club.play_turn()
    then, moves = club.game().dump(), len(club.moves())
    assert turnpost(f"backup {where} copy.db").code == 0
    person, lost_panel = club.on_turn(), club.on_turn().dms[-1]
    await club.play_turn()
    later = listing(path)

    await club.env.bot.tables.stop()
    await club.env.bot.db.close()
    ran = turnpost(f"restore {where} copy.db")
    await club.restart()

    (kept,) = BackupFolder(path).listed()
    assert ran.code == 0 and str(kept.path) in ran.out and listing(kept.path) == later
    assert club.game().dump() == then
    notice, post = club.posts[-2:]
    assert "restored a backup" in notice.text and post.pinged == [person.id]
    assert set(person.dms[-1].picks.values()).isdisjoint(lost_panel.picks.values())
    await club.play_turn()
    assert len(club.moves()) > moves


def test_a_backup_leaves_out_a_transaction_that_is_under_way(stored, turnpost, tmp_path):
    with closing(database.connect(stored)) as db:
        db.execute("DELETE FROM games WHERE id = 1")
        db.execute("BEGIN IMMEDIATE")
        db.execute("DELETE FROM games")
        assert turnpost("backup").code == 0

    (backup,) = BackupFolder(stored).listed()
    assert [game["id"] for game in listing(backup.path)] == [2]
    assert backup.path.stat().st_mode & 0o077 == stored.stat().st_mode & 0o077 == 0


def test_a_backup_never_overwrites_or_fills_the_disk(stored, turnpost, tmp_path, monkeypatch):
    assert "never overwrites" in turnpost(f"backup {stored}").err
    assert "no database at" in turnpost("backup --database missing.db").err
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=1000))
    assert "not enough room" in turnpost("backup").err
    assert list((tmp_path / "backups").iterdir()) == []


async def test_backups_are_made_on_a_schedule_and_expire(club, pair, tmp_path):
    backup_folder = BackupFolder(club.settings.database)
    await club.wait(HOUR)
    (first,) = backup_folder.listed()
    (backup_folder.folder / "the-hosts-own.db").write_text("not ours")
    await club.restart()
    await club.wait(HOUR)
    assert backup_folder.listed() == [first]

    await club.wait(17 * DAY)

    made = [backup.made_at for backup in backup_folder.listed()]
    assert [round((at - first.made_at) / DAY) for at in made] in (list(range(3, 18)), list(range(4, 18)))
    assert listing(backup_folder.listed()[-1].path) == listing(club.settings.database)
    assert (backup_folder.folder / "the-hosts-own.db").exists()
    assert club.rows("SELECT * FROM outbox WHERE kind = 'opening'") == []


async def test_old_backups_are_kept_while_new_ones_fail(club, monkeypatch):
    club.expects_errors = True
    backup_folder = BackupFolder(club.settings.database)
    old = [backup_folder.add(at) for at in (DAY, 2 * DAY)]
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=0))
        await club.wait(HOUR / 2)
    assert [backup.path for backup in backup_folder.listed()] == old

    await club.wait(HOUR)
    assert len(backup_folder.listed()) == 1 and not any(path.exists() for path in old)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (spoil, "malformed"),
        (lambda path: run_sql(path, "DELETE FROM games WHERE id = 1"), "is damaged: rows of"),
        (lambda path: path.write_text("Not a database, though long enough to be one."), "not a database"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: run_sql(path, "PRAGMA user_version = 999"), "newer Turnpost"),
        (lambda path: run_sql(path, "DROP TABLE positions"), "not a Turnpost database"),
        (lambda path: path.unlink(), "no backup at"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(stored, turnpost, tmp_path, harm, cause):
    turnpost("backup copy.db")
    harm(tmp_path / "copy.db")
    before = stored.read_bytes()

    ran = turnpost("restore copy.db")

    assert ran.code == 1 and cause in ran.err and stored.read_bytes() == before


def test_a_damaged_database_is_found_by_the_doctor_and_kept_by_a_restore(stored, turnpost, tmp_path):
    turnpost("backup")
    (backup,) = BackupFolder(stored).listed()
    spoil(stored)
    spoilt = stored.read_bytes()
    ran = turnpost("doctor")
    assert ran.code == 1 and "PROBLEM  database" in ran.out
    assert turnpost("backup").code == 1 and BackupFolder(stored).listed() == [backup]

    assert backup.path.name in turnpost("restore").err
    assert turnpost(f"restore {backup.path.name}").code == 0

    assert turnpost("doctor").code == 0
    assert spoilt in [kept.read_bytes() for kept in tmp_path.glob("*replaced*")]


@pytest.mark.slow
async def test_a_restore_is_refused_while_the_bot_runs(stored, turnpost, tmp_path):
    turnpost("backup copy.db")
    async with running() as server, launched(server, tmp_path) as process:
        await process.connected()
        assert "Another Turnpost is using" in turnpost("restore copy.db").err


def add_migration(monkeypatch, *scripts):
    known = schema.migrations()
    more = [(known[-1][0] + place, script) for place, script in enumerate(scripts, 1)]
    monkeypatch.setattr(schema, "migrations", lambda: known + more)
    return known[-1][0]


def test_an_upgrade_backs_up_first(stored, monkeypatch):
    was = add_migration(monkeypatch, "DELETE FROM games WHERE id = 1;")
    for _ in range(2):
        database.connect(stored).close()

    (backup,) = BackupFolder(stored).listed()
    assert (schema.version(backup.path), len(listing(backup.path))) == (was, 2)
    assert (schema.version(stored), len(listing(stored))) == (was + 1, 1)


def test_an_upgrade_that_fails_or_cannot_back_up_changes_nothing(stored, monkeypatch, tmp_path):
    was = add_migration(monkeypatch, "DELETE FROM games;", "Not SQL;")
    (tmp_path / "a file").touch()
    for backups, cause in ((None, "syntax error"), (tmp_path / "a file", "Cannot copy")):
        with pytest.raises(StoreError, match=cause):
            database.connect(stored, backups)
        assert (schema.version(stored), len(listing(stored))) == (was, 2)


@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 999", "newer Turnpost"), ("PRAGMA user_version = 0", "not a Turnpost")],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(stored, script, cause):
    run_sql(stored, script)
    before = stored.read_bytes()

    with pytest.raises(StoreError, match=cause):
        await bot.create_bot(bot.Settings(database=stored, _env_file=None)).db.open()

    assert stored.read_bytes() == before


def test_the_doctor_names_each_fault_and_changes_nothing(stored, turnpost, monkeypatch):
    ran = turnpost("doctor")
    assert ran.code == 0 and "2 of 2 running games load" in ran.out and "no backup" in ran.out

    run_sql(stored, "UPDATE positions SET state = x'00' WHERE game_id = 2")
    before = stored.read_bytes()
    monkeypatch.setenv("DISCORD_TOKEN", "my secret")
    monkeypatch.setenv("TURNPOST_PACKS", "nowhere")
    monkeypatch.setenv("TURNPOST_BACKUP_HOUR", "3")
    ran = turnpost("doctor")

    assert ran.code == 1 and "secret" not in ran.out and stored.read_bytes() == before
    for words in (
        "odd characters",
        "no such folder",
        "mean TURNPOST_BACKUP_HOURS?",
        "Game 2 cannot",
        "1 of 2",
    ):
        assert words in ran.out


def test_a_bad_setting_is_named(turnpost, monkeypatch):
    monkeypatch.setenv("TURNPOST_MONITOR_PORT", "99999")
    assert "TURNPOST_MONITOR_PORT" in turnpost("doctor").err
