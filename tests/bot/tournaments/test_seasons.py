"""Whole events, from the start to the champion."""

from collections import Counter
from itertools import combinations

import pytest

import rules
from bot.store import history
from tests.bot.tournaments.events import opened, results_channel, started, winners


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table.holders), 2))


def first_player(club, table):
    dealt = club.read(history.snapshot_game, club.read(history.snapshots, table.id)[0].id)
    return table.seats[rules.engine(table.game).opening_order(dealt)[0]].user_id


@pytest.mark.slow
async def test_thirteen_entrants_play_swiss_rounds_and_a_final(club):
    feed = await results_channel(club)
    event = await started(club, 13, system="swiss", cut=4)
    assert [table.players for table in event.playing] == [4, 3, 3, 3]
    assert all(table.thread_id for table in event.playing) and all(one.dms for one in event.people)
    assert "**Round 1 of 2** · 4 games to finish" in event.message.text

    await event.finish(*event.playing[:3])
    assert len(event.games) == 4 and "1 game to finish" in event.message.text
    await event.finish()
    # Each table gives 3 points a head, whatever its size.
    assert sum(event.points.values()) == 39
    await event.finish()
    assert max(meetings(event.games[:8]).values()) == 1

    (final,) = event.playing
    assert sorted(event.points[user] for user in final.holders) == sorted(event.points.values())[-4:]
    await event.finish()
    assert event.champion in winners(club.table(final.id))
    assert f"**{club.people[event.champion].name}** is the champion" in event.message.text
    assert event.message.stored.id == event.first_message.stored.id and event.message.pictures
    assert len(event.news("is the champion", feed)) == 1 and len(event.news("Played in", feed)) == 9
    standings, results = await event.exported()
    assert (len(standings), len(results)) == (13, 30)
    assert standings[0]["Name"] == club.people[event.champion].name


@pytest.mark.slow
async def test_sixteen_entrants_side_by_side_meet_each_other_once_and_share_the_first_turn(club):
    event = await started(club, 16, rounds=5, side_by_side=True)
    met = meetings(event.playing)

    assert (len(event.playing), len(met), set(met.values())) == (20, 120, {1})
    firsts = Counter(first_player(club, table) for table in event.playing)
    assert len(firsts) == 16 and max(firsts.values()) == 2
    assert len(event.news("All 5 rounds have begun, at 20 tables")) == 1
    assert "no more entrants" in (await event.command("join", club.person("Late"))).text
    await event.finish()
    assert event.points[event.champion] == max(event.points.values())


async def test_a_league_plays_the_rounds_that_it_showed_in_advance(club):
    event = await started(club, 4, players=2, rounds=3)
    ana = event.people[0]
    shown = (await ana.press(event.message, "My games")).text
    planned = [table.entrants for table in event.now.tables]
    assert all(shown.count(other.name) == 1 for other in event.people[1:]) and "### Round 3" in shown

    await event.play_to_the_end()
    assert [table.entrants for table in event.now.tables] == planned
    assert set(meetings(event.games).values()) == {1}


async def test_an_odd_entrant_has_a_bye_and_is_told(club):
    event = await started(club, 3, players=2, points="4, 0; bye 1.5")
    (idle,) = [one for one in event.people if one.id not in event.playing[0].holders]

    assert event.points[idle.id] == 1.5 and "bye in round 1" in idle.dms[-1].lock_screen


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "entrants"), [("imperium", 3, 5), ("uprising", 6, 7)])
async def test_the_other_competitive_games(club, game, players, entrants):
    event = await started(club, entrants, game=game, players=players, rounds=1)
    assert [table.players for table in event.playing] == ([3, 2] if game == "imperium" else [6])
    await event.finish()

    assert event.champion in set().union(*map(winners, event.games))
    if game == "uprising":
        assert {user for user, points in event.points.items() if points == 6} == winners(event.games[0])


@pytest.mark.slow
async def test_sixty_four_entrants_reach_a_champion_on_three_commands(club):
    event = await opened(club, 64, rounds=2, cut=16)
    await event.command("start", event="Spring")
    await event.play_to_the_end()

    played = event.games
    rounds, semifinals, final = played[:32], played[32:36], played[36]
    assert len(played) == 37 and max(meetings(rounds).values()) == 1
    assert set(Counter(user for table in rounds for user in table.holders).values()) == {2}
    through = {user for table in semifinals for user in table.holders}
    assert min(map(event.points.get, through)) >= max(p for u, p in event.points.items() if u not in through)
    assert all(len(winners(table) & set(final.holders)) == 1 for table in semifinals)
    assert event.champion in winners(final)
    page = await event.people[0].press(await event.command("standings", event.people[0]), "Next")
    assert "64. " in page.text and "of 64" in page.text
