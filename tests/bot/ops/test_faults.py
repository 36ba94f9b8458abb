"""A full disk, a locked database, a broken game, a flood, and each of Discord's errors."""

import json
import logging
import sqlite3
from contextlib import closing

import pytest

import rules
from bot.ops import logs
from bot.ops.rate_limits import CommandRate, TokenBucket
from bot.store import outbox
from bot.store.errors import Unavailable
from bot.tables import limits
from tests.bot.club import DAY, HOUR
from tests.bot.test_delivery import fail, sends


async def sql(club, statement):
    """On the bot's own writing connection."""
    await club.env.bot.db.write(lambda db: db.execute(statement).fetchall())


def notices(club, game_id=None):
    return [post for post in club.messages(club.thread(game_id)) if "went wrong on my side" in post.text]


async def test_a_full_disk_refuses_the_move_and_the_same_button_works_afterwards(club, pair):
    club.expects_errors = True
    person, before = club.on_turn(), club.game().dump()
    panel = person.dms[-1]
    # SQLite reports its own limit on pages just as it does a full disk. The trigger makes a move need some.
    await sql(club, "CREATE TABLE ballast (data)")
    await sql(
        club,
        "CREATE TRIGGER heavy AFTER INSERT ON moves BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END",
    )
    await sql(club, "PRAGMA max_page_count = 1")

    refusal = await person.pick(panel, "fly")

    assert "the disk is full" in refusal.text and "The game is safe" in refusal.text
    assert club.game().dump() == before and club.moves() == [] and notices(club) == []
    assert "Waiting for" in (await person.slash("status")).text

    await sql(club, "PRAGMA max_page_count = 1000000")
    await person.pick(panel, "fly")
    assert [move.option_id for move in club.moves()] == ["fly"]
    assert await club.env.bot.services.monitor.problems() == []


async def test_a_locked_database_refuses_the_move_and_shows_in_the_health_check(club, pair):
    club.expects_errors = True
    person = club.on_turn()
    panel = person.dms[-1]
    await sql(club, "PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(club.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program has locked the database" in (await person.pick(panel, "fly")).text
        assert "locked" in (await club.env.bot.services.monitor.problems())[0]
    assert club.moves() == []

    assert await club.env.bot.services.monitor.problems() == []
    await person.pick(panel, "fly")
    assert len(club.moves()) == 1


async def test_a_message_sent_while_nothing_can_be_stored_is_not_sent_again(club, pair, monkeypatch):
    def full(*arguments):
        raise Unavailable("the disk is full")

    posts = len(club.posts)
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "mark_sent", full)
        await club.play_turn()
        await club.wait(HOUR)
    await club.wait(HOUR)

    assert len(club.posts) == posts + 1
    assert club.on_turn().dms[-1].picks
    assert club.read(outbox.backlog) == (0, None)


async def test_an_exception_in_one_game_is_told_once_at_its_table_alone(club, pair, monkeypatch, caplog):
    club.expects_errors = True
    broken, person, before = club.table().id, club.on_turn(), club.game().dump()
    panel, kind = person.dms[-1], type(club.game())
    await club.start("conquest", [club.person("Cy"), club.person("Dee")])
    play = kind._play

    def faulty(game, decision, option_id):
        play(game, decision, option_id)
        raise KeyError("a secret card")

    with monkeypatch.context() as patch:
        patch.setattr(kind, "_play", faulty)
        answers = [await person.pick(panel, "fly") for _ in range(2)]
        await club.play(picks=2)

    assert all("went wrong" in answer.text and "secret" not in answer.text for answer in answers)
    assert club.game(broken).dump() == before and club.moves(broken) == []
    assert len(notices(club, broken)) == 1 and notices(club) == [] and len(club.moves()) >= 2
    (record, _) = [record for record in caplog.records if record.levelno == logging.ERROR]
    entry = json.loads(logs.Formatter(True, "").format(record))
    assert (entry["game"], entry["error"]) == (broken, "KeyError") and "secret" not in str(entry)
    assert entry["trace"][-1].endswith("in faulty")

    await person.pick(panel, "fly")
    assert len(club.moves(broken)) == 1


async def test_a_game_that_cannot_be_loaded_tells_its_table(club, pair):
    club.expects_errors = True
    await sql(club, "UPDATE positions SET state = x'00'")

    assert "went wrong" in (await club.on_turn().slash("hand")).text
    assert len(notices(club)) == 1


@pytest.mark.parametrize(
    ("logger", "message", "arguments"),
    [
        ("bot", "Logging in with %s", ("the.token",)),
        ("discord.ui.view", "Ignoring exception in dynamic item callback for %r", ("Play Dagger",)),
        ("asyncio", "Task exception was never retrieved\nfuture: <Task exception=KeyError('Dagger')>", ()),
        ("discord.http", "PATCH /webhooks/1/%s/messages/@original", ("the.answer-token",)),
    ],
)
@pytest.mark.parametrize("as_json", [True, False])
def test_a_log_line_holds_no_token_and_no_card(logger, message, arguments, as_json):
    error = RuntimeError("Dagger")
    error.__cause__ = rules.IllegalMove("Dagger")
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, arguments, (RuntimeError, error, None))

    line = logs.Formatter(as_json, "the.token").format(record)

    assert "RuntimeError, from IllegalMove" in line and message[:5] in line
    assert "Dagger" not in line and "the." not in line


async def test_a_flood_is_refused_for_that_person_alone_and_a_played_turn_clears_it(club, pair):
    person = club.on_turn()
    other = next(each for each in pair if each is not person)
    rate = club.env.bot.services.admission.rate
    rate.a_minute, rate._clock = 3, lambda: 0
    rate.clear(other.id)
    answers = [(await other.slash("help")).text for _ in range(4)]
    assert ["over 3 commands" in answer for answer in answers] == [False, False, False, True]

    await person.slash("play", choice="end")
    await club.hurry(until=lambda game: person.seat not in game.waiting())
    assert "over 3" not in (await other.slash("help")).text


def test_a_token_bucket_refills_with_time_and_the_people_remembered_are_bounded(monkeypatch):
    now = 0.0
    bucket = TokenBucket(2, 4, lambda: now)
    assert [bucket.spend() for _ in range(4)] == [0, 0, 0.25, 0.5]
    now = 100.0
    assert [bucket.spend() for _ in range(3)] == [0, 0, 0.25]

    monkeypatch.setattr("bot.ops.rate_limits.MOST_PEOPLE", 2)
    rate = CommandRate(1, lambda: 0)
    assert [rate.allows(user) for user in (1, 1, 2, 3, 1)] == [True, False, True, True, True]


@pytest.mark.parametrize(
    ("limit", "asker", "told"),
    [
        ("LOBBIES_A_PERSON", 0, "2 open lobbies"),
        ("GAMES_A_PERSON", 0, "already in 2 games"),
        ("GAMES_A_SERVER", 1, "already has 2 open games"),
    ],
)
async def test_a_limit_on_games_is_named_and_lifts_when_one_ends(club, monkeypatch, limit, asker, told):
    monkeypatch.setattr(limits, limit, 2)
    people = club.crowd(2)
    lobbies = [await people[0].slash("game new", club.channel, game="conquest") for _ in range(2)]

    refusal = await people[asker].slash("game new", club.channel, game="conquest")
    assert told in refusal.text and refusal.private and club.table().id == 2

    await people[0].press(lobbies[0], "Leave")
    await people[asker].slash("game new", club.channel, game="conquest")
    assert club.table().id == 3


async def test_each_error_at_the_table_gets_its_reaction(club):
    ana = club.person("Ana")
    await club.start("clone-wars", [ana], options="jedi=dealt")

    async def notice(status, code, times=1):
        fail(club, club.thread().id, status=status, code=code, times=times)
        await club.change(lambda tx: tx.announce(f"About {code}"))

    def arrived(code):
        return sum(f"About {code}" in post.text for post in club.posts)

    for code in (40003, 20028, 20029, 30046):
        await notice(400, code)
        assert arrived(code) == 0
        await club.wait(31)
        assert arrived(code) == 1

    for code in (50035, 40005, 50045, 50083):
        await notice(400, code)
        assert arrived(code) == 1

    for code in (200000, 200001):
        await notice(400, code)
        assert "There is news" in club.posts[-1].text and arrived(code) == 0

    for code in (10003, 10004, 40058):
        old = club.thread().id
        await notice(404, code)
        assert club.thread().id != old and arrived(code) == 1

    told = {50001: "must give me", 50013: "must give me", 160005: "locked", 160006: "too many", 40067: "tag"}
    for code, words in {**told, 0: "must give me"}.items():
        tries = len(sends(club, club.thread().id))
        await notice(403, code, times=3)
        await club.wait(HOUR)
        assert words in ana.dms[-1].text
        assert len(sends(club, club.thread().id)) - tries == 3, "at 0, 10 and 30 minutes"
        await club.wait(HOUR)
        assert arrived(code) == 1


@pytest.mark.parametrize(("status", "code", "closed"), [(403, 50278, 1), (404, 10007, 1), (401, 0, 0)])
async def test_a_refused_dm_stops_them_unless_the_fault_is_the_bots_token(club, pair, status, code, closed):
    other = next(person for person in pair if person is not club.on_turn())
    channel = other.member.user.dm_channel.id
    tries = len(sends(club, channel))
    fail(club, channel, status=status, code=code, times=None)
    await club.hurry(until=lambda game: other.seat in game.waiting())
    await club.wait(DAY / 2)

    assert club.rows("SELECT dm_closed FROM people WHERE user_id = ?", other.id) == [(closed,)]
    assert len(sends(club, channel)) - tries == (1 if closed else 7)


async def test_an_answer_that_comes_too_late_goes_by_dm_and_the_move_is_made_once(club, pair):
    for count, (status, code) in enumerate([(404, 10015), (401, 50027), (404, 10008)], 1):
        person = club.on_turn()
        dms = len(person.dms)
        club.env.inject_error("PATCH", "/webhooks/*", status=status, code=code)
        await person.member.slash(club.here, "play", choice=club.advice(person))

        assert len(club.moves()) == count and len(person.dms) > dms
