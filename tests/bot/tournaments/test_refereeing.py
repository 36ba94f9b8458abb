"""A referee's commands, on the games of an event."""

import pytest

from tests.bot.referee.refereeing import rewind, void
from tests.bot.tournaments.events import opened, started, winners


@pytest.mark.slow
async def test_the_standings_follow_a_rewind_and_a_void(club):
    event = await started(club, 2, players=2, rounds=1)
    await event.finish()
    assert event.champion in winners(club.table())

    await rewind(event.organiser, 2)
    assert "event will count the new result" in club.posts[-2].text
    assert set(event.points.values()) == {0} and event.now.tournament.status == "running"
    await event.finish()
    assert event.champion in winners(club.table()) and event.points[event.champion] > 0

    await void(event.organiser)
    assert set(event.points.values()) == {0}


async def test_manage_server_gives_an_entrant_no_power_over_their_own_game(club):
    event = await opened(club, 1, players=2, rounds=1)
    await event.organiser.press(event.first_message, "Sign up")
    await event.command("start", event="Spring")

    answer = await event.organiser.slash("game resign", player=event.people[0].member)

    assert "Only a moderator" in answer.text and len(club.table().holders) == 2
