"""The server's role is pinged for open seats, and not too often."""

import pytest

from tests.bot.club import DAY, HOUR
from tests.bot.refusing import refuse
from tests.bot.server.organising import deny_bot, set_up

SOON = 150


@pytest.fixture
async def role(club):
    club.mod, role = club.moderator(), club.guild.create_role("Players", mentionable=True)
    await set_up(club.mod, "Role for open seats", role)
    return role


def pings(club, channel=None):
    return [post for post in club.messages(channel or club.channel) if post.stored.ping_role_ids]


async def test_an_open_lobby_pings_that_role_alone_and_once(club, role):
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", club.channel, game="uprising", players=4)
    await club.wait(SOON)
    (ping,) = pings(club)
    assert ping.lock_screen == f"{role.mention} 3 players wanted for Uprising"
    assert (ping.stored.ping_role_ids, ping.pinged) == ([role.id], []) and str(lobby.stored.id) in ping.text

    await ben.press(lobby, "Join")
    await ben.press(lobby, "Leave")
    await club.wait(DAY)
    assert len(pings(club)) == 1


async def test_later_lobbies_share_one_ping_an_hour_even_across_a_restart(club, role):
    ana, ben = club.crowd(2)
    await ana.slash("game new", club.channel, game="conquest")
    await club.wait(SOON)
    for _ in range(3):
        await ben.slash("game new", club.channel, game="uprising", players=4)
    await club.wait(HOUR / 2)
    await club.restart()
    assert len(pings(club)) == 1
    await club.wait(HOUR / 2)
    assert [ping.lock_screen for ping in pings(club)[1:]] == [f"{role.mention} 9 players wanted for 3 games"]


async def test_a_lobby_that_fills_or_goes_by_invitation_pings_nobody(club, role):
    ana, _ = people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    await ana.slash("game new", club.channel, game="conquest")
    await club.change(lambda tx: setattr(tx.table, "access", "invited"))
    await club.wait(DAY)
    assert pings(club) == []


@pytest.mark.parametrize("in_forum", [False, True])
async def test_a_resigned_seat_is_pinged_for_but_no_computers_own(club, role, in_forum):
    ana, _ = people = club.crowd(2)
    await club.start("clone-wars", people, computers=1, options="jedi=dealt")
    if in_forum:
        forum = club.guild.create_forum_channel("play")
        await club.change(lambda tx: setattr(tx.table, "home_id", forum.id))
    await ana.press(await ana.slash("game resign"), custom_id=f"tp:resign:1:{ana.id}")
    await club.wait(SOON)

    (ping,) = pings(club, club.thread() if in_forum else club.channel)
    assert "needs 1 substitute" in ping.text


async def test_a_game_by_invitation_does_not_ask_for_a_substitute(club, role):
    ana, _ = people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    await club.change(lambda tx: setattr(tx.table, "access", "invited"))
    await ana.press(await ana.slash("game resign"), custom_id=f"tp:resign:1:{ana.id}")
    await club.wait(SOON)
    assert pings(club) == []


async def test_a_role_that_can_no_longer_be_pinged_is_reported(club, role):
    club.env.backend.edit_role(club.guild.id, role.id, {"mentionable": False})
    await deny_bot(club, club.channel, mention_everyone=True)
    for _ in range(2):
        await club.person("Ana").slash("game new", club.channel, game="conquest")
        await club.wait(2 * HOUR)
    (told,) = club.mod.dms
    assert "I cannot ping the role 'Players'" in told.text


async def test_pings_that_were_refused_do_not_all_come_at_once(club, role, monkeypatch):
    ana = club.person("Ana")
    failing = {f"/channels/{club.channel.id}/messages"}
    refuse(monkeypatch, lambda method, path, *_: path in failing, 429, 20028)
    for _ in range(3):
        await ana.slash("game new", club.channel, game="conquest")
        await club.wait(HOUR + SOON)
    failing.clear()
    await club.wait(HOUR)
    assert len(pings(club)) == 1


async def test_a_ping_for_many_games_still_shows_on_a_lock_screen(club, role):
    ana = club.person("Ana")
    for _ in range(10):
        await ana.slash("game new", club.channel, game="conquest", name="*" * 60)
    await club.wait(SOON)

    (ping,) = pings(club)
    assert ping.lock_screen.endswith("30 players wanted for 10 games") and "5 more" in ping.text
