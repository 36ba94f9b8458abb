"""Ways round a loss or a clock in a rated game, none of which may work."""

import pytest

from tests.bot.club import DAY, HOUR
from tests.bot.ladder.test_clocks import BANK, DEADLINE, begin, hours_left, pass_to
from tests.bot.test_governance import ballot


async def test_moving_just_before_the_vote_closes_does_not_make_the_opponent_missing(club):
    loser, leader = await begin(club)
    await loser.slash("game abandon")
    await club.wait(2 * DAY - HOUR)
    await pass_to(club, leader)
    await club.wait(2 * HOUR)

    assert club.table().status == "running"


@pytest.mark.parametrize("pace", ["Turn deadline: 3 days", "Time bank: 3 days + 8 hours a turn"])
async def test_a_player_whose_clock_has_time_left_has_not_gone_missing(club, pace):
    _, loser = await begin(club, pace)
    await loser.slash("game abandon")
    await club.wait(2 * DAY + HOUR)

    assert club.table().status == "running"


async def test_a_vote_on_reminders_alone_leaves_the_running_deadline_as_it_is(club):
    staller, other = await begin(club, DEADLINE)
    await club.wait(10 * HOUR)
    await staller.slash("away", days=60)
    await staller.slash("game pace", reminders=6)
    await other.press(ballot(club), "Yes")

    assert club.table().reminder_hours == 6 and hours_left(club, staller) == 14


async def test_lending_the_seat_to_a_friend_does_not_refill_the_bank_again_and_again(club):
    staller, _ = await begin(club, BANK)
    friend = club.person("Friend")
    await club.wait(40 * HOUR)
    await staller.slash("game replace", substitute=friend.member)
    await friend.press(ballot(club), "Yes")
    assert hours_left(club, friend) == 24

    await club.wait(20 * HOUR)
    await staller.slash("game return")
    await friend.press(ballot(club), "Yes")
    assert hours_left(club, staller) == 4


@pytest.mark.parametrize(("command", "options"), [("game pause", {}), ("game pace", {"deadline": 0})])
async def test_a_moderator_cannot_stop_their_own_clock(club, command, options):
    mod, ben = club.moderator(), club.person("Ben")
    await club.start("imperium", [mod, ben], pace=[DEADLINE])
    await pass_to(club, mod)
    await mod.slash(command, **options)

    assert "not in this game" in (await mod.press(ballot(club), "Pass it as a moderator")).text
    assert hours_left(club, mod) == 24


async def test_a_moderator_gives_their_own_opponent_a_day_and_then_needs_the_tables_vote(club):
    mod, (ana, ben) = club.moderator(), club.crowd(2)
    await club.start("imperium", [mod, ana, ben])
    await pass_to(club, ben)
    assert "a day first" in (await mod.slash("game stand-in", player=ben.member)).text

    await club.wait(DAY + HOUR)
    await mod.slash("game stand-in", player=ben.member)
    assert "not in this game" in (await mod.press(ballot(club), "Pass it as a moderator")).text
