"""Each finished game is posted in the results channel, and a broken channel holds up no game."""

import re

import pytest

from tests.bot.after.endings import finish
from tests.bot.club import DAY
from tests.bot.finding.scenes import members_only, settings
from tests.bot.server.organising import deny_bot, set_up


@pytest.fixture
async def feed(club):
    club.mod, channel = club.moderator(), club.guild.create_text_channel("results")
    await set_up(club.mod, "Results channel", channel)
    return channel


async def play_one(club, people):
    await club.start("clone-wars", people, options="jedi=dealt")
    await finish(club)


@pytest.mark.slow
async def test_a_result_has_its_link_places_and_rating_changes(club, feed):
    ana, ben, cy = club.person("Ana", nick="@everyone *A*"), club.person("Ben"), club.person("Cy")
    await club.start("imperium", [ana, ben, cy])
    await club.hurry(until=lambda game: game.turn > 3)
    await cy.press(await cy.slash("game resign"), custom_id=f"tp:resign:1:{cy.id}")
    await finish(club, best=ana)

    (post,) = club.messages(feed)
    title, first, second, last, facts = post.text.splitlines()
    assert f"/{club.table().thread_id})" in title and facts.endswith("Rated")
    assert re.fullmatch(r"🥇 @\u200beveryone \\\*A\\\* · \*\*\d+\*\* · \d+ \(\+\d+\)", first)
    assert second.startswith("🥈 Ben · ") and re.fullmatch(r"🥉 Cy · dropped out · \d+ \(−\d+\)", last)
    assert post.silent and post.pinged == []


async def test_an_abandoned_game_is_not_posted(club, feed):
    await club.start("clone-wars", club.crowd(2), options="jedi=dealt")
    await club.mod.press(await club.mod.slash("game abandon"), custom_id="tp:abandon:1")
    assert club.table().status == "abandoned" and club.messages(feed) == []


async def test_a_shut_channel_is_reported_once_and_gets_its_results_when_mended(club, feed):
    await deny_bot(club, feed, send_messages=True)
    people = club.crowd(2)
    await play_one(club, people)
    await play_one(club, people)
    await club.wait(DAY)
    assert "Rematch" in club.posts[-1].buttons
    (told,) = club.mod.dms
    assert feed.mention in told.text and "Send Messages" in told.text
    assert "I cannot post in" in (await club.mod.slash("server games", club.channel)).text

    await deny_bot(club, feed)
    assert "Everything works" in (await club.mod.slash("server check", club.channel)).text
    assert [re.search(r"#\d", post.text)[0] for post in club.messages(feed)] == ["#1", "#2"]


async def test_waiting_results_follow_the_setting_to_a_new_channel(club, feed):
    await deny_bot(club, feed, send_messages=True)
    await play_one(club, club.crowd(2))
    overview = await set_up(club.mod, "Results channel", new := club.guild.create_text_channel("new"))

    (post,) = club.messages(new)
    assert re.search("A (win|defeat) for (Ana and Ben|Ben and Ana)", post.text) and "⚠️" not in overview.text


async def test_a_private_channels_result_is_posted_only_if_it_is_a_game_channel(club, feed):
    channel, role = members_only(club)
    ana = club.person("Ana", roles=[role])

    async def play():
        await club.start("clone-wars", [ana], where=channel, options="jedi=dealt")
        await finish(club)

    await play()
    assert club.messages(feed) == []
    await settings(club, results_channel=feed.id, game_channels=[channel.id])
    await play()
    assert len(club.messages(feed)) == 1


async def test_a_result_is_posted_if_the_results_channel_is_as_private_as_the_games(club):
    channel, role = members_only(club)
    feed, _ = members_only(club, "results", role)
    await settings(club, results_channel=feed.id)
    await club.start("clone-wars", [club.person("Ana", roles=[role])], where=channel, options="jedi=dealt")
    await finish(club)
    assert len(club.messages(feed)) == 1


async def test_a_moderator_who_takes_no_dms_is_warned_only_on_the_servers_pages(club, feed):
    await club.mod.slash("settings", club.channel, notify="ping")
    await deny_bot(club, feed, send_messages=True)
    await play_one(club, club.crowd(1))
    assert club.mod.dms == []
    assert "I cannot post in" in (await club.mod.slash("server games", club.channel)).text
