"""Nobody wins an event by staying away, or by their powers as a referee."""

import pytest

from bot.tables.caller import Caller
from bot.tables.errors import Refusal
from bot.tables.governance import pausing
from tests.bot.club import DAY, HOUR
from tests.bot.tournaments.events import opened, started


@pytest.mark.slow
async def test_the_last_to_time_out_does_not_win_a_game_that_nobody_played(club):
    event = await started(club, 2, players=2, rounds=1, game="imperium", round_days=8)
    for days in (3, 3, 2):
        await club.wait(days * DAY + HOUR)

    assert event.now.tournament.status == "finished"
    assert set(event.points.values()) == {0} and event.champion is None


@pytest.mark.slow
async def test_whoever_stops_playing_early_forfeits_even_at_a_pace_with_no_clock(club):
    event = await started(club, 2, players=2, rounds=1, game="imperium", pace="relaxed", points="5, 2")
    await club.play(picks=12, by="commands")
    gone = club.on_turn()
    assert club.rows("SELECT 1 FROM moves WHERE user_id = ?", gone.id)
    await club.wait(59 * DAY)
    await club.wait(DAY + HOUR)

    assert event.points[gone.id] == 0 and event.points[event.champion] == 5


async def test_an_organiser_who_is_an_entrant_cannot_decide_a_rivals_game(club):
    event = await opened(club, 3, players=2, rounds=1)
    organiser = event.organiser
    await event.command("join")
    await event.command("start")
    own, rivals = sorted(event.playing, key=lambda table: organiser.id not in table.holders)
    thread, rival = club.thread(rivals.id), event.at(rivals)[0]
    await event.finish(own)

    for command, options in {
        "game abandon": {},
        "game resign": {"player": rival.member},
        "game stand-in": {"player": rival.member},
        "referee rewind": {"reason": "They are ahead"},
        "referee void": {"reason": "They are ahead"},
        "event end-round": {},
    }.items():
        assert "You have entered" in (await organiser.slash(command, thread, **options)).text, command

    await event.command("remove", entrant=rival.member)
    assert rival.id not in club.table(rivals.id).holders


async def test_a_game_cannot_be_taken_to_another_servers_referees(club):
    event = await started(club, 2, players=2)
    player = event.people[0]
    elsewhere = Caller(player.id, player.name, guild_id=club.guild.id + 1)

    def move(tx):
        with pytest.raises(Refusal, match="its event's server"):
            pausing.move_thread(tx, elsewhere, 1, is_broken=True)

    await event.change(event.playing[0], move)
