"""Whatever Discord answers, nothing is lost, sent twice or tried in a loop."""

import discord
import pytest

from tests.bot.club import DAY, HOUR


def sends(club, channel_id):
    path = f"/channels/{channel_id}/messages"
    return [request for request in club.env.http_requests if (request.method, request.path) == ("POST", path)]


def fail(club, channel_id, **how):
    club.env.inject_error("POST", f"/channels/{channel_id}/messages", **how)


def close_dms(club, person):
    fail(club, person.member.user.dm_channel.id, status=403, code=50007, times=None)


@pytest.fixture
async def pair(club):
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    return people


async def test_a_post_that_meets_a_500_is_sent_once_with_the_same_nonce(club, pair):
    posts, thread_id = len(club.posts), club.thread().id
    fail(club, thread_id, status=500, times=2)

    await club.play_turn()
    assert len(club.posts) == posts
    assert club.on_turn().dms[-1].picks, "a stuck thread must not hold up the DM"

    await club.wait(120)
    assert len(club.posts) == posts + 1
    assert len({request.json["nonce"] for request in sends(club, thread_id)[-3:]}) == 1
    await club.wait(HOUR)
    assert len(club.posts) == posts + 1


async def test_posts_owed_from_an_outage_arrive_in_order_after_a_restart(club, pair):
    posts = len(club.posts)
    fail(club, club.thread().id, status=503, times=None)
    await club.play_turn()
    await club.play_turn()

    club.env.backend.faults.clear()
    await club.restart()
    await club.wait(120)

    first, second = club.posts[posts:]
    assert first.text != second.text
    assert second.pinged == [club.on_turn().id]
    assert club.table().headline in second.text


async def test_a_refused_upload_leaves_the_words_and_the_buttons(club, pair):
    fail(club, club.thread().id, status=413, code=40005, times=1)
    await club.play_turn()

    post = club.posts[-1]
    assert post.pictures == []
    assert post.pinged == [club.on_turn().id]
    assert club.table().headline in post.text


async def test_text_that_automod_blocks_is_replaced_by_neutral_words(club, pair):
    fail(club, club.thread().id, status=400, code=200000)
    await club.play_turn()

    assert "There is news in this game" in club.posts[-1].text
    assert club.posts[-1].pinged == [club.on_turn().id]


async def test_closed_dms_at_the_start_are_tried_once_and_the_thread_carries_the_game(club):
    ana, ben = club.crowd(2)
    close_dms(club, ana)
    close_dms(club, ben)
    await club.start("clone-wars", [ana, ben], options="jedi=dealt")
    for _ in range(3):
        await club.play_turn()

    for person in (ana, ben):
        assert len(sends(club, person.member.user.dm_channel.id)) == 1
        assert [post.pinged for post in club.posts if "cannot DM" in post.text].count([person.id]) == 1
    panel = await club.on_turn().open_panel()
    assert panel.private and panel.picks


async def test_dms_closed_in_mid_game_bring_a_ping_even_for_one_who_asked_for_none(club, pair):
    other = next(person for person in pair if person is not club.on_turn())
    await other.slash("settings", notify="dm")
    close_dms(club, other)
    await club.play(until=lambda: club.on_turn() is other)

    assert "cannot DM" in club.posts[-1].text
    assert club.posts[-1].pinged == [other.id]


async def test_an_archived_thread_is_reopened(club, pair):
    posts, thread_id = len(club.posts), club.thread().id
    fail(club, thread_id, status=400, code=50083)
    await club.play_turn()

    assert len(club.posts) == posts + 1
    edits = [
        r.json for r in club.env.http_requests if (r.method, r.path) == ("PATCH", f"/channels/{thread_id}")
    ]
    assert edits == [{"archived": False}]


@pytest.mark.parametrize(("code", "told"), [(160005, "thread is locked"), (50013, "Attach Files")])
async def test_a_table_that_is_shut_is_retried_slowly_and_its_players_are_told_once(club, pair, code, told):
    posts, thread_id = len(club.posts), club.thread().id
    tries = len(sends(club, thread_id))
    fail(club, thread_id, status=403, code=code, times=None)
    await club.play_turn()
    await club.wait(12 * HOUR)

    assert len(sends(club, thread_id)) - tries <= 8
    for person in pair:
        assert sum(told in dm.text for dm in person.dms) == 1

    club.env.backend.faults.clear()
    await club.wait(DAY)
    assert len(club.posts) == posts + 1
    assert club.table().trouble == ""


async def test_a_deleted_thread_is_replaced(club, pair):
    old = club.thread().id
    club.env.backend.delete_channel(old)
    await club.play_turn()

    assert club.thread().id != old
    assert club.posts[-1].pinged == [club.on_turn().id]
    assert "Waiting for" in (await pair[0].slash("status")).text


async def test_a_game_whose_channel_is_gone_plays_on_by_dm_and_can_be_moved(club, pair):
    club.env.backend.delete_channel(club.thread().id)
    if club.channel.id in club.env.backend.channels:
        club.env.backend.delete_channel(club.channel.id)
    await club.play_turn()
    assert any("/game move" in dm.text for dm in pair[0].dms)

    elsewhere = club.guild.create_text_channel("elsewhere")
    await pair[0].slash("game move", elsewhere)

    assert [thread.id for thread in elsewhere.threads] == [club.thread().id]
    assert "Take my turn" in club.posts[-1].buttons


async def test_a_game_asked_for_in_a_forum_gets_its_own_post(club):
    forum = club.guild.create_forum_channel("play")
    await club.env.settle()
    with club.env.time_context():
        await club.env.bot.get_channel(forum.id).create_thread(name="Looking for players", content="Anyone?")
    await club.start("clone-wars", club.crowd(2), where=forum.threads[0], options="jedi=dealt")

    assert club.thread().id == forum.threads[1].id
    assert "fingerprint" in club.posts[0].text
    assert club.posts[1].pinged == [club.on_turn().id]


async def test_missing_permissions_are_named_before_a_lobby_opens(club):
    denied = discord.PermissionOverwrite(attach_files=False, create_public_threads=False)
    bare = club.guild.create_text_channel("bare", overwrites={club.guild.default_role: denied})

    answer = await club.person("Ana").slash("game new", bare, game="clone-wars")

    assert answer.private
    assert "Attach Files and Create Public Threads" in answer.text
    assert club.rows("SELECT * FROM games") == []


async def test_a_failed_acknowledgement_makes_the_move_once_and_sends_the_panel_anew(club, pair):
    person = club.on_turn()
    panel = person.dms[-1]
    button = panel.picks["fly"]
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)

    await person.press(panel, custom_id=button)
    assert person.dms[-1].picks.keys() == set(club.game().decision(person.seat).ids)

    again = await person.press(panel, custom_id=button)
    assert "out of date" in again.text
    assert [move.option_id for move in club.moves()] == ["fly"]
