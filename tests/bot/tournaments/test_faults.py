"""An event through kills, and all that Discord can refuse."""

import asyncio
import threading

import pytest

import rules
from bot.store import live_posts, tournaments
from bot.tables.caller import Caller
from bot.tables.tournaments import entries, organising, progress, schedule, table_making, updates
from tests.bot.club import HOUR
from tests.bot.tournaments.events import opened, started


@pytest.mark.slow
async def test_a_kill_before_every_step_makes_no_table_or_message_twice(club, monkeypatch):
    """Each life of the bot gets one transaction of the event, and dies at its next."""
    event = await opened(club, 4, players=2, system="swiss", cut=4)
    tables_class, steps, kills = type(club.env.bot.tables), [], 0
    change_server = tables_class.change_server

    async def one_step_a_life(self, guild_id, work, *args):
        if work in (progress.step, progress.go_on):
            if len(steps) > 1 or (steps and (steps[0] is True or work is progress.step)):
                steps.append("killed")
                raise asyncio.CancelledError
            steps.append(result := await change_server(self, guild_id, work, *args))
            if result is False:
                steps.clear()
            return result
        return await change_server(self, guild_id, work, *args)

    monkeypatch.setattr(tables_class, "change_server", one_step_a_life)
    await event.command("start")
    while "champion" not in event.message.text:
        if steps:
            kills += 1
            steps.clear()
            await club.restart()
        else:
            await event.finish(event.playing[0])

    names = [table.name for table in event.games]
    assert len(names) == len(set(names)) == 7 and kills >= 12
    for news in ("Round 1 has begun", "Round 2 has begun", "semi-finals have begun", "final has begun", "🥈"):
        assert len(event.news(news)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("when", ["before the commit", "after the commit"])
async def test_a_fault_in_every_transaction_is_made_good_by_what_is_stored(club, monkeypatch, when):
    """After the commit, nothing is sent, woken or set going, as if the bot had been killed there."""
    event = await opened(club, 4, players=2, rounds=1, cut=4, pace="relaxed")
    tables_class, club.expects_errors = type(club.env.bot.tables), True
    change_server, failed_at, mended = tables_class.change_server, set(), 0

    def stored(db):
        return repr([tournaments.get(db, event.id), tournaments.tables(db, event.id)])

    async def faulty(self, guild_id, work, *args):
        def fail_once(tx):
            before, result = stored(tx.db), work(tx, *args)
            if stored(tx.db) == before or before in failed_at:
                return result
            failed_at.add(before)
            if when == "before the commit":
                raise OSError
            tx.changed = None  # The work that follows the commit fails on this, before it does anything.
            return result

        if work in (progress.step, progress.go_on):
            return await change_server(self, guild_id, fail_once)
        return await change_server(self, guild_id, work, *args)

    monkeypatch.setattr(tables_class, "change_server", faulty)
    await event.command("start")
    while mended < len(failed_at) or event.playing:
        if mended < len(failed_at):
            mended = len(failed_at)
            await (club.restart() if when == "after the commit" else club.wait(updates.RETRY + 1))
        else:
            await event.finish()

    assert mended >= 12 and "is the champion" in event.message.text
    assert len({table.name for table in event.games}) == len(event.games) == 5
    assert all(table.thread_id for table in event.games)
    for news in ("Round 1 has begun", "semi-finals have begun", "final has begun", "🥈"):
        assert len(event.news(news)) == 1


async def test_a_fault_half_way_through_a_round_loses_that_table_alone_until_the_retry(club, monkeypatch):
    event = await opened(club, 6, players=2)
    make, club.expects_errors = table_making.make, True

    def fail_after_making_the_second(tx, tournament, drawn):
        make(tx, tournament, drawn)
        if drawn.number == 2:
            raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(table_making, "make", fail_after_making_the_second)
        await event.command("start")
    assert len(event.games) == 1

    await event.command("leave", club.people[event.now.entrants[event.now.tables[2].entrants[0]].user_id])
    await club.wait(updates.RETRY + 1)
    assert [table.name[-1] for table in event.games] == ["1", "2"]
    assert sorted(event.points.values())[-1] == 3, "the leaver's opponent has a bye"


async def test_a_draw_holds_up_no_command_and_is_made_again_if_somebody_enters(club, monkeypatch):
    event = await opened(club, 2, players=2, rounds=1)
    make, drawing, entered = schedule.make, threading.Event(), threading.Event()

    def slow(draw):
        drawing.set()
        assert entered.wait(10)
        return make(draw)

    async def enter_meanwhile(tables):
        guild_id = club.guild.id
        organiser = Caller(event.organiser.id, "Mod", guild_id=guild_id, manages_guild=True)
        await tables.change_server(guild_id, organising.start, organiser, event.id)
        tables.tournaments.wake(event.id)
        assert await asyncio.to_thread(drawing.wait, 10)
        for person in late:
            await tables.change_server(guild_id, entries.join, Caller(person.id, person.name), event.id)
        entered.set()

    late = club.crowd(2)
    monkeypatch.setattr(schedule, "make", slow)
    await event.in_bot(enter_meanwhile)
    assert len(event.playing) == 2


async def test_the_standings_outlast_rate_limits_and_being_deleted(club):
    event = await started(club, 6, players=2, rounds=1)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/*", status=429, code=30046, times=1)
    sent = len(club.env.http_requests)
    await event.finish(*event.playing[:2])
    assert "3 games to finish" in event.message.text
    await club.wait(HOUR)
    edits = [r for r in club.env.http_requests[sent:] if r.path.endswith(str(event.message.stored.id))]
    assert "1 game to finish" in event.message.text and len(edits) <= 3

    club.env.backend.delete_message(*club.read(live_posts.get, club.guild.id, f"tournament {event.id}"))
    await event.finish()
    assert "Final standings" in event.message.text and len(event.news("## Spring\n")) == 1


async def test_with_its_channel_deleted_an_event_plays_on_and_can_be_moved(club):
    event = await started(club, 2, players=2)
    club.env.backend.delete_channel(club.thread().id)
    club.env.backend.delete_channel(club.channel.id)
    await event.finish()
    (table,) = event.playing
    assert table.trouble and "gone" in event.organiser.dms[-1].text

    club.channel = club.guild.create_text_channel("league")
    assert "So is a game" in (await event.command("move")).text
    assert event.playing[0].thread_id and not event.playing[0].trouble
    assert "Round 2 of 2" in event.message.text


async def test_the_old_message_of_an_event_that_has_moved_points_to_the_new_channel(club):
    event = await started(club, 2, players=2)
    league = club.guild.create_text_channel("league")
    await event.command("move", where=league)

    (old,) = event.news("has moved")
    assert old.stored.id == event.first_message.stored.id and f"<#{league.id}>" in old.text
    assert not old.pictures and "Round 1" not in old.text
    assert event.now.post.channel_id == league.id and "Round 1 of 2" in event.message.text


async def test_an_event_runs_from_a_forum_post_even_once_that_is_archived(club):
    forum = club.guild.create_forum_channel("league")
    await club.env.settle()
    with club.env.time_context():
        await club.env.bot.get_channel(forum.id).create_thread(name="Spring", content="Sign up here")
    post = forum.threads[0]
    event = await opened(club, 2, where=post, players=2, rounds=1)
    await event.command("start")
    assert event.playing[0].home_id == forum.id and event.playing[0].thread_id
    club.env.inject_error("PATCH", f"/channels/{post.id}/messages/*", status=400, code=50083)
    await event.finish()

    assert any(request.json == {"archived": False} for request in club.env.http_requests)
    assert event.now.post.channel_id == post.id and "is the champion" in event.message.text


async def test_tables_that_can_no_longer_be_set_up_are_reported_and_tried_again(club, monkeypatch):
    event = await started(club, 2, players=2)

    def refuse(*arguments):
        raise rules.SetupError("A card has gone.")

    with monkeypatch.context() as patch:
        patch.setattr(table_making, "draft", refuse)
        await event.finish()
        await club.wait(3 * HOUR)
    assert ["A card has gone" in dm.text for dm in event.organiser.dms] == [True]
    assert "A card has gone" in event.message.text

    await club.wait(HOUR + 1)
    assert event.playing and "A card has gone" not in event.message.text


async def test_standings_that_cannot_be_drawn_come_in_words(club, monkeypatch):
    monkeypatch.setattr("bot.panels.tournaments.standings.draw_standings", None)
    club.expects_errors = True
    event = await started(club, 2, players=2)

    assert not event.message.pictures and "**Player01** · 0 points" in event.message.text
