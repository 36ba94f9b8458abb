"""The time bank, leave, and what may not put off a running deadline."""

import pytest

from bot.tables.errors import Refusal
from bot.tables.pace import PRESETS, Pace, label
from bot.tables.play import clocks
from tests.bot.club import DAY, HOUR
from tests.bot.test_governance import ballot
from tests.bot.test_orders import queue
from tests.bot.test_reminders import quiet_from_now, reminders

BANK = "Time bank: 2 days + 4 hours a turn"
DEADLINE = "Turn deadline: 24 hours"


async def begin(club, *pace, game="imperium", count=2):
    """The one on turn first."""
    people = club.crowd(count)
    await club.start(game, people, pace=pace)
    return sorted(people, key=lambda person: person is not club.on_turn())


def hours_left(club, person):
    due = club.read(clocks.due, club.table().id, person.seat)
    return due and round((due - club.env.now().timestamp()) / HOUR, 1)


def bank(club, person):
    return round(club.table().seats[person.seat].bank / HOUR, 1)


async def pass_to(club, person):
    await club.play(until=lambda: club.on_turn() is person, by="commands")


async def arrange(club, **fields):
    await club.change(lambda tx: [setattr(tx.table, name, value) for name, value in fields.items()])


async def test_a_bank_pays_for_each_move_gains_its_increment_and_is_shown(club):
    first, second = await begin(club, BANK)
    assert "Time bank 2 days + 4 hours a turn · 14 days of leave" in club.posts[0].text
    await club.wait(10 * HOUR)
    await pass_to(club, second)
    assert (bank(club, first), hours_left(club, first), hours_left(club, second)) == (38, None, 48)
    await pass_to(club, first)

    assert hours_left(club, first) == 42
    assert "Time bank: 1d 18h" in first.dms[-1].text and "(bank 1d 18h)" in club.posts[-1].text
    assert f"{first.name} 1d 18h" in (await second.slash("status")).text


@pytest.mark.slow
async def test_an_empty_bank_warns_brings_a_stand_in_and_leaves_the_increment_to_return_on(club):
    first, second = await begin(club, BANK)
    await club.wait(42 * HOUR + 60)
    assert "time bank is running out" in first.dms[-1].lock_screen
    await club.wait(6 * HOUR)
    assert any("The time bank has run out" in post.text for post in club.posts)
    assert hours_left(club, second) is None

    await first.slash("game return")
    await pass_to(club, first)
    assert hours_left(club, first) == 4


@pytest.mark.slow
async def test_the_earlier_of_deadline_and_bank_counts(club):
    first, second = await begin(club, BANK, DEADLINE)
    for left in (24, 24):
        assert hours_left(club, first) == left
        await club.wait(20 * HOUR)
        await pass_to(club, second)
        await pass_to(club, first)
    assert hours_left(club, first) == 16


async def test_players_who_decide_at_once_each_pay_for_their_own_time(club):
    people = await begin(club, BANK, game="conquest")
    await club.play(until=lambda: len(club.table().awaited) == 2, by="commands")
    quick = club.on_turn()
    (slow,) = set(people) - {quick}
    await club.wait(3 * HOUR)
    await pass_to(club, slow)
    await club.wait(5 * HOUR)

    assert (bank(club, quick), hours_left(club, quick), hours_left(club, slow)) == (45, None, 40)


async def test_a_pause_stops_the_bank_and_earns_no_increment(club):
    first, second = await begin(club, BANK)
    await club.wait(10 * HOUR)
    await first.slash("game pause")
    await second.press(ballot(club), "Yes")
    await club.wait(5 * DAY)
    await first.slash("game resume")

    assert hours_left(club, first) == 38


async def test_an_undo_gives_back_no_time_and_earns_no_increment(club):
    first, second = await begin(club, BANK)
    await club.wait(10 * HOUR)
    await pass_to(club, second)
    await club.wait(2 * HOUR)
    await first.press(await first.slash("undo"), "Ask the table")
    await second.press(ballot(club), "Yes")
    assert hours_left(club, first) == 38
    await pass_to(club, second)
    assert hours_left(club, second) == 46


async def test_a_turn_played_by_a_standing_order_costs_nothing_and_earns_its_increment(club):
    first, second = await begin(club, BANK)
    await club.hurry(until=lambda game: game.view(None).round == 1)
    first, second = sorted((first, second), key=lambda person: person is not club.on_turn())
    await club.wait(10 * HOUR)
    await pass_to(club, second)
    await queue(first, "Reveal", "buy nothing")
    await club.play(until=lambda: any(move.source == "order" for move in club.moves()), by="commands")

    assert bank(club, first) == 42


async def test_quiet_hours_cost_the_bank_nothing(club):
    first, second = await begin(club, BANK)
    await second.slash("settings", quiet_hours=quiet_from_now(club, 1, 8))
    await pass_to(club, second)
    await club.wait(12 * HOUR)
    await pass_to(club, first)

    assert bank(club, second) == 44


@pytest.mark.parametrize("down_for", [0, 5 * HOUR, 4 * DAY])
async def test_downtime_costs_the_bank_nothing(club, down_for):
    first, _ = await begin(club, BANK)
    await club.wait(3 * HOUR + 60)
    await club.restart(down_for)
    assert hours_left(club, first) == pytest.approx(45, abs=0.2)
    await club.wait(2 * HOUR)
    assert hours_left(club, first) == pytest.approx(43, abs=0.2)


async def test_a_table_can_vote_for_a_bank_but_not_in_an_event(club):
    first, second = await begin(club)
    await first.slash("game pace", bank=72)
    await second.press(ballot(club), "Yes")
    assert hours_left(club, first) == 72

    await arrange(club, tournament_id=1)
    assert "its event's" in (await first.slash("game pace", bank=0)).text
    await club.moderator().slash("game pace", bank=0)
    assert hours_left(club, first) is None


@pytest.mark.parametrize("kind", ["a rated game", "an event game"])
async def test_away_cannot_stop_a_running_deadline_and_the_player_is_told_and_reminded(club, kind):
    first, _ = await begin(club, DEADLINE)
    if "event" in kind:
        await arrange(club, rated=False, tournament_id=1)
    answer = await first.slash("away", days=60)

    assert f"in {kind} `/away` cannot stop" in answer.text and hours_left(club, first) == 24
    await club.wait(DAY + 60)
    assert len(reminders(first.dms)) == 1 and not club.table().seat_of(first.id).present


@pytest.mark.parametrize(("pace", "left"), [(DEADLINE, 24), (BANK, 48)])
async def test_new_quiet_hours_and_a_new_zone_wait_for_the_next_turn(club, pace, left):
    first, second = await begin(club, pace)
    for change in ({"quiet_hours": quiet_from_now(club, 1, 16)}, {"timezone": "UTC-1"}):
        assert "count from your next turn" in (await first.slash("settings", **change)).text
        assert hours_left(club, first) == left
    assert "next turn" not in (await second.slash("settings", quiet_hours="1-2")).text

    await pass_to(club, second)
    await pass_to(club, first)
    assert hours_left(club, first) == left * 3


async def test_in_a_friendly_game_away_still_stops_the_clock(club):
    first, _ = await begin(club, DEADLINE, "Make it unrated")
    await club.wait(4 * HOUR)

    assert "⚠️" not in (await first.slash("away", days=60)).text
    assert hours_left(club, first) == 60 * 24 + 20


async def test_leave_is_used_only_while_the_game_waits_and_runs_out(club):
    first, second = await begin(club, DEADLINE)
    await arrange(club, leave_days=3)
    assert "only **3d** of leave" in (await second.slash("away", days=60)).text
    await club.wait(20 * HOUR)
    await pass_to(club, second)
    assert hours_left(club, second) == 4 * 24

    await club.wait(DAY)
    await second.slash("away", days=0)
    assert hours_left(club, second) == 24
    await second.slash("away", days=60)
    assert hours_left(club, second) == 24
    await pass_to(club, first)
    await pass_to(club, second)
    assert hours_left(club, second) == 3 * 24

    await club.wait(3 * DAY + 60)
    assert reminders(second.dms) and not club.table().seat_of(second.id).present


async def test_a_rated_seat_cannot_be_voted_away_while_its_clock_has_time(club):
    first, second = await begin(club, "Turn deadline: 3 days")
    await club.wait(DAY + HOUR)

    assert "the clock decides" in (await second.slash("game stand-in", player=first.member)).text


@pytest.mark.parametrize("notify", ["both", "ping"])
async def test_somebody_with_a_stand_in_is_reminded_ever_more_rarely_until_they_return(club, notify):
    _, absent = await begin(club, "No reminders")
    await absent.slash("settings", notify=notify)
    await absent.slash("game stand-in")

    def sent():
        return [
            one for one in (absent.dms if notify == "both" else club.posts) if "still playing" in one.text
        ]

    counts = []
    for days in (0.9, 0.2, 1.8, 0.2):
        await club.wait(days * DAY)
        counts.append(len(sent()))
    assert counts == [0, 1, 1, 2] and "you come last" in sent()[0].text
    assert sent()[0].pinged == ([] if notify == "both" else [absent.id])
    await absent.slash("game return")
    await club.wait(30 * DAY)
    assert len(sent()) == 2


def test_a_pace_is_read_from_its_name_its_label_and_its_text():
    for name, pace in PRESETS.items():
        assert Pace.parse(name) == Pace.parse(label(name)) == Pace.parse(pace.text()) == pace
    own = Pace.parse("Daily, bank 3 days + 8h, leave 0, remind off")
    assert own == Pace(0, 24, 72, 8, 0) == Pace.parse(own.text())


@pytest.mark.parametrize("typed", ["", "soon", "deadline 90d", "bank 2h+3h", "leave 5h", "deadline 1d+1h"])
def test_a_pace_that_makes_no_sense_is_refused(typed):
    with pytest.raises(Refusal):
        Pace.parse(typed)


@pytest.mark.parametrize("pace", [(), ("Make it unrated",)])
async def test_going_away_from_a_rated_game_with_no_clock_warns_that_the_seat_is_not_kept(club, pace):
    _, holidaymaker = await begin(club, *pace)

    assert ("you come last" in (await holidaymaker.slash("away", days=7)).text) == (not pace)
