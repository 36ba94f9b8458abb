"""A game outlives its thread, its channel and its server, and nothing is erased unannounced."""

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.bot.club import DAY, HOUR
from tests.bot.ops.test_privacy import forget


@pytest.fixture
async def pair(club):
    people = club.crowd(2)
    await club.start("conquest", people, pace=["No reminders"])
    return people


async def remove_bot(club):
    club.env.inject_error("*", f"/channels/{club.table().thread_id}*", status=403, code=50001, times=None)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()


async def play_by_dm(club):
    await club.on_turn().slash("play", "dm", choice=club.advice(club.on_turn()))


def told(person, words):
    return [dm for dm in person.dms if words in dm.lock_screen]


def stored_games(club):
    return [game_id for (game_id,) in club.rows("SELECT id FROM games")]


async def test_the_players_are_told_what_happened_and_a_game_that_is_played_is_never_erased(club, pair):
    await remove_bot(club)
    for _ in range(3):
        await club.wait(20 * DAY)
        await play_by_dm(club)

    assert club.table().status == "running"
    for person in pair:
        (notice,) = told(person, "has removed me")
        assert "/game move" in notice.text
        assert told(person, "erased") == told(person, "cannot post") == []


async def test_a_removal_while_the_bot_was_stopped_is_told_once(club, pair):
    await club.env.bot.db.write(lambda db: db.execute("UPDATE games SET guild_id = 77").rowcount)
    await club.restart()
    await club.restart()

    assert len(told(pair[0], "has removed me")) == 1


async def test_an_idle_game_is_erased_a_week_after_a_warning_and_a_move_keeps_it(club, pair):
    await remove_bot(club)
    await club.wait(21 * DAY)
    assert told(pair[0], "erased") == []
    await club.wait(2 * DAY)
    assert [len(told(person, "Conquest #1 will be erased in a week")) for person in pair] == [1, 1]

    await club.wait(5 * DAY)
    await play_by_dm(club)
    await club.wait(29 * DAY)
    assert stored_games(club) == [1] and len(told(pair[0], "erased")) == 2
    await club.wait(2 * DAY)
    assert stored_games(club) == []


async def test_the_warning_is_tried_though_the_removal_closed_their_dms(club, pair):
    dms = f"/channels/{pair[0].member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", dms, status=403, code=50278)
    await remove_bot(club)
    await club.wait(23 * DAY)

    assert told(pair[0], "has removed me") == [] and len(told(pair[0], "erased")) == 1


async def test_a_bot_that_was_stopped_for_months_still_gives_a_full_week(club, pair):
    await remove_bot(club)
    await club.env.bot.db.write(lambda db: db.execute("UPDATE departures SET since = since - 9e6").rowcount)
    await club.wait(HOUR)
    assert len(told(pair[0], "erased")) == 1

    await club.wait(6.9 * DAY)
    assert stored_games(club) == [1]
    await club.wait(1.2 * DAY)
    assert stored_games(club) == []


async def test_past_games_get_one_warning_and_go_while_a_played_one_stays(club):
    ana, ben = club.crowd(2)
    for _ in range(2):
        await club.start("clone-wars", [ana, ben])
        await club.hurry()
    await club.start("conquest", [ana, ben])
    await remove_bot(club)
    for _ in range(4):
        await club.wait(8 * DAY)
        await play_by_dm(club)

    (warning,) = told(ana, "erased")
    assert "and 1 other past game will be erased" in warning.lock_screen and "/game export" in warning.text
    assert stored_games(club) == [3]


async def test_a_player_moves_the_game_to_another_server_where_it_is_safe(club, pair):
    await remove_bot(club)
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    await elsewhere.add_member(pair[0].member.user).slash(channel, "game move")
    await club.wait(40 * DAY)

    assert [thread.id for thread in channel.threads] == [club.table().thread_id]
    assert "Take my turn" in club.posts[-1].buttons and told(pair[0], "erased") == []


async def test_inviting_the_bot_back_catches_the_old_thread_up(club, pair):
    await remove_bot(club)
    thread, posts, posted = club.thread().id, len(club.posts), club.table().posted_move
    while club.table().posted_move == posted:
        await play_by_dm(club)
    await club.wait(25 * DAY)

    club.env.backend.faults.clear()
    guild = club.env.backend.get_guild(club.guild.id)
    joined = serializers.guild_create_payload(club.env.backend, guild)
    club.env.backend.emit("GUILD_CREATE", {key: joined[key] for key in joined if key != "unavailable"})
    await club.wait(10)
    assert (club.thread().id, len(club.posts), club.table().trouble) == (thread, posts + 1, "")
    await club.wait(40 * DAY)
    assert stored_games(club) == [1]


def delete_channel(club):
    club.env.backend.delete_channel(club.thread().id)
    club.env.backend.delete_channel(club.channel.id)


def lock_thread(club):
    club.env.backend.edit_channel(club.thread().id, {}, thread_metadata={"locked": True})
    deny(club, manage_threads=False)


def deny(club, **permissions):
    allow, denied = discord.PermissionOverwrite(**permissions).pair()
    overwrite = Overwrite(club.env.backend.bot_user.id, OverwriteType.MEMBER, allow.value, denied.value)
    club.env.backend.edit_channel(club.channel.id, {}, overwrites=[overwrite])


@pytest.mark.parametrize(
    "damage",
    [
        delete_channel,
        lock_thread,
        lambda club: deny(club, view_channel=False),
        lambda club: deny(club, send_messages_in_threads=False),
    ],
)
async def test_game_move_looks_at_a_thread_that_broke_between_turns(club, pair, damage):
    elsewhere = club.guild.create_text_channel("elsewhere")
    assert "thread is working" in (await pair[0].slash("game move", elsewhere)).text

    damage(club)
    await club.env.settle()
    assert "goes on here" in (await pair[0].slash("game move", elsewhere)).text
    assert [thread.id for thread in elsewhere.threads] == [club.thread().id]


async def test_game_move_does_not_guess_when_discord_is_down(club, pair):
    club.env.inject_error("GET", "/channels/*", status=500)

    assert "Try again" in (await pair[0].slash("game move", club.guild.create_text_channel("other"))).text


async def test_with_no_thread_a_ballot_comes_by_dm_and_is_closed_there(club):
    ana, ben, cy = people = club.crowd(3)
    await club.start("conquest", people)
    await remove_bot(club)
    await ana.slash("game pause", "dm")
    (bens,), (cys,) = told(ben, "Your vote in Conquest #1"), told(cy, "Your vote in Conquest #1")
    await ben.press(bens, "Yes")

    assert club.table().paused and told(ana, "Your vote") == []
    assert "Agreed" in cys.text and not cys.buttons


async def test_a_vote_that_reached_nobody_does_not_pass_by_silence(club, pair):
    ana, ben = pair
    club.env.inject_error("POST", f"/channels/{ben.member.user.dm_channel.id}/*", status=403, code=50278)
    await remove_bot(club)
    await ana.slash("game abandon", "dm")
    await club.wait(3 * DAY)

    assert club.table().status == "running" and club.rows("SELECT state FROM votes") == [("failed",)]


def shut_thread(club):
    club.env.inject_error("*", f"/channels/{club.table().thread_id}/*", status=403, code=50001, times=None)


async def test_a_ballot_that_comes_at_the_last_minute_does_not_pass_by_silence(club, pair):
    ana, ben = pair
    dms = f"/channels/{ben.member.user.dm_channel.id}/*"
    club.env.inject_error("POST", dms, status=403, code=50007, times=None)
    shut_thread(club)
    await ana.slash("game abandon")
    await club.wait(2 * DAY - 60)
    await ana.slash("game move", club.guild.create_text_channel("elsewhere"))
    await club.wait(120)

    assert club.table().status == "running" and club.rows("SELECT state FROM votes") == [("failed",)]


async def test_a_ballot_that_closed_while_its_thread_was_shut_is_shown_closed_afterwards(club, pair):
    ana, ben = pair
    await ana.slash("game pause")
    ballot = club.posts[-1]
    shut_thread(club)
    await ben.press(ben.dms[-1], "Yes")
    assert "cannot post" in (await ana.slash("game replace", substitute=club.person("Sub").member)).text
    club.env.backend.faults.clear()
    await club.wait(HOUR)

    assert "Agreed" in ballot.text and not ballot.buttons


async def test_a_forgotten_voter_leaves_no_trace_of_their_dm_channel(club, pair):
    ana, ben = pair
    await ana.slash("game pause")
    await forget(ben)

    assert club.rows("SELECT kind FROM outbox WHERE instr(payload, ?)", ben.member.user.dm_channel.id) == []
    assert not any("Yes" in dm.buttons for dm in ben.dms)
