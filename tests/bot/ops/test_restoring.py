"""A restore takes back moves, but not what cannot be taken back: a seed that was shown, or an erasure."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import games, history
from bot.store.sqlite import database, schema
from bot.tables.community.erasure import LOG_DAYS
from tests.bot.club import DAY
from tests.bot.ladder.results import end_with, play
from tests.bot.ops.test_backups import run_sql, spoil
from tests.bot.ops.test_privacy import forget, traces
from tests.bot.test_governance import ballot, seated
from tests.bot.tournaments.events import started

RELEASED = Path(__file__).parents[2] / "saves" / "4b707d1" / "turnpost.db.gz"


@pytest.fixture
def host(club, turnpost):
    class Host:
        where = f"--database {club.settings.database}"

        def back_up(self, name="copy.db"):
            assert turnpost(f"backup {self.where} {name}").code == 0

        async def restore(self, harm=lambda path: None, flags="", name="copy.db"):
            await club.env.bot.tables.stop()
            await club.env.bot.db.close()
            harm(club.settings.database)
            ran = turnpost(f"restore {self.where} {name} {flags}")
            assert ran.code == 0, ran.err
            await club.restart()
            assert club.read(schema.damage) == []
            return ran.out

    return Host()


@pytest.fixture
async def rivals(club):
    """The players of a rated game."""
    people = club.crowd(2)
    await club.start("conquest", people)
    await club.play(picks=6, by="commands")
    return people


@pytest.mark.parametrize("ending", ["finished", "abandoned"])
async def test_a_game_that_has_ended_since_the_backup_stays_ended(club, rivals, host, ending):
    host.back_up()
    if ending == "finished":
        await club.hurry()
    else:
        for person in rivals:
            await person.slash("game abandon")
    queries = [f"SELECT * FROM {name}" for name in ("ratings", "results", "endings", "moves", "positions")]
    before, posts = [club.rows(query) for query in queries], len(club.posts)
    replay = (await rivals[0].slash("replay", round=1)).text

    assert "ended since the backup: 1 game" in await host.restore()

    assert club.table().status == ending and len(club.posts) == posts
    assert [club.rows(query) for query in queries] == before and bool(before[0]) == (ending == "finished")
    assert (await rivals[0].slash("replay", round=1)).text == replay
    assert "Waiting for" not in (await rivals[0].slash("status")).text


@pytest.mark.parametrize("log", ["kept", "expired"])
async def test_a_person_who_was_forgotten_since_the_backup_stays_forgotten(club, rivals, host, log):
    leaver, other = rivals
    await leaver.slash("notes", add="my secret plan")
    host.back_up()
    await forget(leaver)
    if log == "expired":
        await club.env.bot.db.write(lambda db: db.execute("DELETE FROM erasure_log").rowcount)

    assert "1 forgotten user" in await host.restore()

    assert traces(club, leaver.id, "my secret plan") == set()
    assert club.table().holders == [other.id] and club.on_turn() is other and club.table().rated
    await host.restore()
    assert traces(club, leaver.id) == set()


async def test_a_forgotten_player_has_one_alias_and_no_trace_after_a_restore(club, host):
    leaver, other = club.crowd(2)
    await play(club, leaver, other)
    await club.start("conquest", [leaver, other])
    host.back_up()
    await end_with(club, other, leaver)
    await forget(leaver)

    await host.restore()

    aliases = "SELECT user_id FROM results WHERE user_id < 0 UNION ALL SELECT user_id FROM starters"
    found = club.rows(f"{aliases} WHERE user_id < 0")
    assert len(found) == 4 and len(set(found)) == 1 and traces(club, leaver.id) == set()


async def test_somebody_who_never_moved_stays_forgotten_and_keeps_what_they_set_on_returning(club, host):
    ana, ben = club.crowd(2)
    await ana.slash("settings", timezone="Europe/Berlin")
    lobby = await ana.slash("game new", club.channel, game="conquest", players=3)
    await ben.press(lobby, "Join")
    host.back_up()
    await forget(ana)
    await ana.slash("settings", timezone="Asia/Tokyo")

    await host.restore()

    assert club.rows("SELECT zone FROM people WHERE user_id = ?", ana.id) == [("Asia/Tokyo",)]
    assert club.table().holders == [ben.id]


async def test_somebody_who_came_back_before_the_backup_is_not_erased(club, host):
    ana = club.person("Ana")
    await forget(ana)
    await club.start("clone-wars", [ana], options="jedi=dealt")
    host.back_up()
    await host.restore()
    assert club.on_turn() is ana


async def test_the_log_of_erasures_expires(club):
    await forget(club.person("Ana"))
    ageing = f"UPDATE erasure_log SET at = at - {(LOG_DAYS - 31) * DAY}"
    await club.env.bot.db.write(lambda db: db.execute(ageing).rowcount)
    await club.wait(DAY)
    assert len(club.rows("SELECT * FROM erasure_log")) == 1
    await club.wait(33 * DAY)
    assert club.rows("SELECT * FROM erasure_log") == []


async def test_a_server_that_was_erased_since_the_backup_stays_erased(club, rivals, host):
    await club.hurry()
    host.back_up()
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    await club.wait(33 * DAY)
    assert traces(club, club.guild.id) == set()

    await host.restore()

    assert traces(club, club.guild.id, rivals[0].id) == set()


def begin_afresh(path):
    """As when the bot is started on a new disk, and somebody opens another game 1."""
    run_sql(path, "UPDATE games SET created_at = 1, status = 'abandoned', ended_at = 2")


@pytest.mark.parametrize("harm", [spoil, Path.unlink, begin_afresh])
async def test_with_nothing_to_compare_each_table_is_told_and_made_unrated(club, rivals, host, harm):
    host.back_up()

    assert "1 running game may have ended" in await host.restore(harm)

    assert "no longer rated" in club.posts[-2].text and not club.table().rated


async def test_restoring_again_does_not_make_such_a_game_rated_and_its_recap_says_why(club, rivals, host):
    host.back_up()
    await host.restore(spoil)
    await host.restore()

    await club.hurry()

    assert "Unrated, as it was restored from a backup" in club.posts[-1].text
    assert club.rows("SELECT * FROM ratings") == []


async def test_a_host_who_is_only_moving_keeps_games_rated(club, rivals, host):
    host.back_up()
    await host.restore(Path.unlink, "--keep-rated")
    assert club.table().rated and "cannot tell" not in club.posts[-2].text


async def test_a_restore_closes_ballots_from_before_and_after_the_backup(club, host):
    _, asker, voter = await seated(club)
    await asker.slash("game abandon")
    host.back_up()
    await asker.press(ballot(club), "No")
    await voter.slash("game pause")

    await host.restore()
    await club.wait(3 * DAY)

    assert club.table().status == "running"
    assert [post for post in club.posts if "Yes" in post.buttons] == []


async def test_a_restore_remembers_a_new_thread_and_who_has_seen_a_hand(club, host):
    _, leaver, other = await seated(club)
    sub = club.person("Sub")
    host.back_up()
    await leaver.slash("game replace", substitute=sub.member)
    await sub.press(ballot(club), "Yes")
    await club.moderator().slash("game move")
    thread = club.thread().id

    await host.restore()

    assert club.thread().id == thread and club.table().seat_of(leaver.id)
    assert "cannot take a second" in (await other.slash("game replace", substitute=sub.member)).text


async def test_a_lobby_that_had_started_can_be_joined_again(club, host):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", club.channel, game="conquest", players=2)
    host.back_up()
    await ben.press(lobby, "Join")
    shown = club.table().seed

    await host.restore()
    await ben.press(lobby, "Join")

    assert club.table().status == "running" and club.table().seed != shown


@pytest.mark.parametrize("upgraded", [True, False], ids=["today's database", "the release's"])
@pytest.mark.parametrize("ended", [True, False], ids=["a game has ended", "nothing to carry over"])
def test_a_releases_backup_is_upgraded_only_if_something_is_carried_over(turnpost, tmp_path, upgraded, ended):
    backup, path = tmp_path / "copy.db", tmp_path / "games.db"
    for file in (backup, path):
        file.write_bytes(gzip.decompress(RELEASED.read_bytes()))
    was = schema.version(backup)
    if upgraded:
        database.connect(path).close()
    with schema.read_only(path) as db:
        running = games.running_games(db)
    if ended:
        run_sql(path, f"UPDATE games SET status = 'abandoned', ended_at = 5 WHERE id = {running.pop()}")

    ran = turnpost(f"restore --database {path} {backup}")

    assert ran.code == 0 and "unrated" not in ran.out
    assert schema.version(path) == (schema.latest() if ended else was)
    with closing(database.connect(path)) as db:
        assert games.running_games(db) == running and schema.damage(db) == []
        for table in (games.get(db, game["id"]) for game in games.listing(db)):
            assert table.posted_snapshot is None or history.snapshot_game(db, table.posted_snapshot)


async def test_the_right_backup_after_a_wrong_one_brings_its_game_back(club, host):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", club.channel, game="conquest", players=2)
    host.back_up("old.db")
    await ben.press(lobby, "Join")
    await club.play(picks=6, by="commands")
    await club.wait(8 * DAY)
    host.back_up()
    await host.restore(name="old.db")
    assert club.table(1).status == "abandoned"

    await host.restore()
    assert (club.table(1).status, len(club.moves(1))) == ("running", 6)


async def test_a_restore_has_players_warned_afresh_before_any_erasure(club, rivals, host):
    run = club.env.bot.db.write
    await run(lambda db: db.execute("UPDATE games SET guild_id = 77").rowcount)
    await club.restart()
    await club.wait(24 * DAY)
    host.back_up()
    await club.on_turn().slash("play", "dm", choice=club.advice(club.on_turn()))
    await club.wait(8 * DAY)
    await host.restore()
    await club.wait(6 * DAY)

    assert club.table(1).status == "running"
    assert sum("will be erased" in dm.lock_screen for dm in rivals[0].dms) == 2


async def test_a_substitute_keeps_the_seat_of_somebody_who_has_been_forgotten(club, host):
    ana, substitute = club.crowd(2)
    await club.start("clone-wars", [ana], options="jedi=dealt")
    host.back_up()
    await ana.slash("game replace", substitute=substitute.member)
    await substitute.press(ballot(club), "Yes")
    await forget(ana)
    await host.restore()

    assert (club.table(1).status, club.table(1).people) == ("running", [substitute.id])
    assert traces(club, ana.id) == set()


async def test_a_game_does_not_end_under_one_who_took_a_computers_seat(club, host):
    ana, newcomer = club.crowd(2)
    await club.start("conquest", [ana], computers=1)
    host.back_up()
    await ana.slash("game replace", substitute=newcomer.member, seat="Computer A")
    await newcomer.press(ballot(club), "Yes")
    await forget(ana)
    await host.restore()

    assert (club.table(1).status, club.table(1).people) == ("running", [newcomer.id])


async def test_a_ballot_that_went_by_dm_since_the_backup_is_closed_too(club, rivals, host):
    host.back_up()
    await rivals[0].slash("game pause")
    by_dm = rivals[1].dms[-1]
    assert "Yes" in by_dm.buttons
    await host.restore()

    assert "Yes" not in by_dm.buttons


async def test_an_event_counts_a_game_that_has_ended_since_the_backup(club, host):
    event = await started(club, 4, players=2, rounds=1)
    host.back_up()
    await event.finish(event.playing[0])
    points = event.points
    await host.restore()

    assert event.points == points and len(event.playing) == 1
    await event.finish()
    assert event.champion


async def test_nobody_is_put_back_in_a_queue_that_they_have_left_or_been_matched_from(club, host):
    ana, ben, cy, dee = club.crowd(4)
    for person, players in ((ana, 2), (cy, 3), (dee, 4)):
        await person.slash("queue join", club.channel, game="conquest", players=players)
    host.back_up()
    await ben.slash("queue join", club.channel, game="conquest", players=2)
    await cy.slash("queue leave", club.channel)
    stale = await ben.slash("queue join", club.channel, game="uprising")

    await host.restore()

    assert club.rows("SELECT user_id FROM queue_entries") == [(dee.id,)]
    for game in ("imperium", "clone-wars"):
        await ben.slash("queue join", club.channel, game=game)
    assert "not one of your queues" in (await ben.press(stale, "Leave this queue")).text
