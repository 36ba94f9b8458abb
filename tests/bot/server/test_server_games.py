"""`/server games`, and moderators' commands on other people's games."""

import re

import discord

from bot.tables.community import server_games
from tests.bot.club import DAY, HOUR
from tests.bot.server.organising import set_up


def numbers(page):
    return [int(number) for number in re.findall(r"#(\d+)\]", page.text)]


async def two_games(club):
    people = club.crowd(4)
    await club.start("clone-wars", people[:2], options="jedi=dealt")
    await club.wait(HOUR)
    await club.start("clone-wars", people[2:], options="jedi=dealt")
    return people


async def test_the_longest_stalled_is_first_and_lobbies_follow(club, monkeypatch):
    monkeypatch.setattr(server_games, "TABLES_A_PAGE", 2)
    mod = club.moderator()
    assert "no running game" in (await mod.slash("server games", club.channel)).text
    ana, *_ = await two_games(club)
    await ana.slash("game new", club.channel, game="conquest", players=4)
    await club.wait(3 * DAY)
    assert numbers(await mod.slash("server games", club.channel)) == [1, 2]

    club.game_id = 1
    await club.play_turn()
    page = await mod.slash("server games", club.channel)
    assert page.private and numbers(page) == [2, 1] and "2 games, 1 lobby" in page.text
    assert f"**3 days**\n-# Waiting for {club.on_turn(2).name}" in page.text
    page = await mod.press(page, "Next")
    assert numbers(page) == [3] and "1 of 4 seats" in page.text
    assert "Manage Server" in (await ana.slash("server games", club.channel)).text


async def test_a_turn_that_has_not_been_posted_does_not_show(club):
    mod = club.moderator()
    await club.start("uprising", club.crowd(3))
    await club.play_until_offered("agent")
    await club.wait(3 * DAY)
    before, posted = (await mod.slash("server games")).text, club.table().posted_move
    await club.play(picks=1)
    assert club.table().posted_move == posted and (await mod.slash("server games")).text == before


async def test_a_moderator_finds_and_acts_on_any_game_from_any_channel(club):
    mod, office = club.moderator(), club.guild.create_text_channel("office")
    ana, _, cy, _ = await two_games(club)
    assert [*(await mod.suggestions("game pause", "game")).values()] == ["1", "2"]
    assert [*(await ana.suggestions("game pause", "game")).values()] == ["1"]
    assert [*(await mod.suggestions("nudge", "game", "#2")).values()] == ["2"]
    ((label, value),) = (await mod.suggestions("game pause", "game", "clone ana")).items()
    assert value == "1" and "Cy" in " ".join(await mod.suggestions("game replace", "seat", game="2"))

    await mod.slash("game stand-in", office, player=cy.member, game="2")
    await mod.slash("game pause", office, game=label)
    assert club.table(1).paused and club.table(2).seat_of(cy.id).computer
    assert "no seat" in (await mod.slash("hand", office, game="1")).text
    assert "not one of your games" in (await ana.slash("status", office, game="2")).text
    assert "Fill in the command's game" in (await mod.slash("game pause", office)).text


async def test_another_servers_moderator_reaches_nothing(club):
    await two_games(club)
    stranger, theirs = club.person("Eve"), club.env.create_guild("Theirs")
    role = theirs.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    stranger.member = theirs.add_member(stranger.member.user, roles=[role])
    channel = theirs.create_text_channel("general")

    assert await stranger.member.autocomplete(channel, "game pause", "game", "") == []
    assert "nor this server's" in (await stranger.slash("game pause", channel, game="1")).text
    assert "no running game" in (await stranger.slash("server games", channel)).text


async def test_a_referee_moderates_every_game_but_their_own(club):
    role = club.guild.create_role("Referees")
    ref, ana, ben = club.person("Ref", roles=[role]), *club.crowd(2)
    await club.start("clone-wars", [ana, ben], options="jedi=dealt")
    await club.start("clone-wars", [ana, ref], options="jedi=dealt")
    assert "Manage Server" in (await ref.slash("server games", club.channel)).text
    await set_up(club.moderator(), "Referee role", role)

    assert numbers(await ref.slash("server games", club.channel)) == [1, 2]
    for game in "12":
        await ref.slash("game pause", club.channel, game=game)
    assert (club.table(1).paused, club.table(2).paused) == (True, False)
    assert "Only a moderator" in (await ref.slash("game resign", player=ana.member)).text
    await ref.press(await ref.slash("game resign"), custom_id=f"tp:resign:2:{ref.id}")
    assert "no seat" in (await ref.slash("game abandon")).text
