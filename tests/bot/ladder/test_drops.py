"""Whoever drops out of a game comes last, and the others are still rated."""

import pytest

from bot.store import results
from bot.store.results import SeatResult
from bot.tables.community.places import places
from bot.tables.community.rating_model import Skill, points, rate
from tests.bot.after.endings import alt_texts, finish
from tests.bot.club import DAY, HOUR
from tests.bot.ladder.results import end_with, expected, forget, play, ratings, resign, same, skills
from tests.bot.test_governance import ballot


def placed(club):
    return {club.people[one.user_id].name: one.place for one in club.read(places, club.table())}


async def test_a_quitter_whose_computer_wins_comes_last_and_the_runner_up_wins(club):
    ana, ben, cy = club.crowd(3)
    await club.start("conquest", [ana, ben, cy])
    assert "comes last" in (await ana.slash("game resign")).text
    await end_with(club, await resign(ana), ben, cy)

    assert placed(club) == {"Ben": 1, "Cy": 2, "Ana": 3}
    wanted = expected([ben, cy, ana])
    assert same(skills(club), wanted | {ana.id: (wanted[ana.id][0], Skill().sigma)})
    assert [ratings(club)[one.id].wins for one in (ana, ben, cy)] == [0, 1, 0]
    assert "**0 timeouts** · **1 drop**" in (await ana.slash("stats")).text


async def test_two_quitters_each_lose_as_much_as_one_who_is_last_alone(club):
    ana, ben, cy, dee = people = club.crowd(4)
    await club.start("conquest", people)
    await end_with(club, await resign(ana), await resign(ben), (cy, dee))

    assert placed(club) == {"Cy": 1, "Dee": 1, "Ana": 4, "Ben": 4}
    last = expected([cy, dee, ben, ana])[ana.id][0]
    assert ratings(club)[ana.id].mu == pytest.approx(ratings(club)[ben.id].mu)
    assert ratings(club)[ana.id].mu == pytest.approx(last)


@pytest.mark.parametrize("mu", [5, 25, 45])
def test_dropping_out_never_gains_points_even_against_far_better_players(mu):
    seats = [SeatResult(1, 0, 1, "", True, place=1), SeatResult(1, 1, 2, "", False, place=3, dropped=True)]
    seats.append(SeatResult(1, 2, 3, "", False, place=3, dropped=True))
    before = [Skill(50, 1), Skill(mu, 8), Skill(50, 1)]

    assert points(rate(seats, before)[1]) <= points(before[1])


@pytest.mark.slow
async def test_one_who_times_out_for_most_of_a_game_comes_last_and_everyone_is_told(club):
    people = club.crowd(2)
    await club.start("conquest", people, pace=["Turn deadline: 24 hours"])
    await club.play(until=lambda: len(club.table().awaited) == 1)
    absent = club.on_turn()
    (present,) = set(people) - {absent}
    await club.wait(DAY + 60)
    recap = await finish(club, best=absent)

    assert club.game().result().winners == (absent.seat,)
    assert f"{absent.name} dropped out, and comes last" in recap.text and "· Rated" in recap.text
    assert f"🏆 {present.name} wins!" in recap.text and f"{present.name} wins!" in absent.dms[-1].lock_screen
    assert recap.text.index("🥇") < recap.text.index("🥈") and "(−" in recap.text.partition("🥈")[2]
    assert "so you come last" in absent.dms[-1].text and "You came first" in present.dms[-1].text
    points = alt_texts(recap)["points.png"]
    assert points.index(present.name) < points.index(absent.name)
    assert f"won by {present.name}" in (await present.slash("status")).text
    assert ratings(club)[present.id].mu > 25 > ratings(club)[absent.id].mu
    assert "**1 timeout** · **1 drop**" in (await absent.slash("stats")).text


@pytest.mark.slow
async def test_a_short_absence_costs_no_place(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await club.hurry(until=lambda game: game.view(None).round == 2)
    await ana.slash("game stand-in")
    await ana.slash("game return")
    await end_with(club, ana, ben)

    assert placed(club) == {"Ana": 1, "Ben": 2}


@pytest.mark.slow
async def test_a_replaced_player_comes_last_and_their_substitute_is_credited_but_not_rated(club):
    ana, ben, sub = club.crowd(3)
    await club.start("conquest", [ana, ben])
    await ana.slash("game replace", substitute=sub.member)
    await sub.press(ballot(club), "Yes")
    await finish(club, best=sub)

    assert placed(club) == {"Ben": 1, "Ana": 2} and set(ratings(club)) == {ana.id, ben.id}
    assert "**1 game** finished · **1** won" in (await sub.slash("stats")).text


async def test_a_quitters_team_keeps_its_win_and_the_quitter_loses(club):
    await club.start("uprising", club.crowd(6))
    seated = [club.people[seat.user_id] for seat in club.table().seats]
    await resign(seated[2])
    await end_with(club, (0, 2, 4), (1, 3, 5))

    assert [placed(club)[person.name] for person in seated] == [1, 2, 3, 2, 1, 2]
    assert [ratings(club)[person.id].mu > 25 for person in seated] == [True, False, False, False, True, False]
    assert "6 players, in teams" in (await seated[0].slash("leaderboard")).text


@pytest.mark.parametrize("how", ["abandon", "resign"])
async def test_the_last_one_left_wins_without_playing_it_out(club, how):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await resign(ben)
    await ana.press(await ana.slash(f"game {how}"), how.capitalize())

    assert skills(club)[ana.id] == pytest.approx(expected([ana, ben])[ana.id])
    assert "Ben dropped out" in club.posts[-1].text and "The win goes to Ana" in club.posts[-1].text


async def test_abandoning_after_a_resignation_rates_only_the_one_who_left(club):
    ana, ben, cy = club.crowd(3)
    await club.start("conquest", [ana, ben, cy])
    await resign(cy)
    await ana.slash("game abandon")
    assert "still comes last" in ballot(club).text
    await ben.press(ballot(club), "Yes")

    assert set(ratings(club)) == {cy.id} and ratings(club)[cy.id].mu < 25
    assert "No games yet" in (await ana.slash("stats")).text


@pytest.mark.parametrize("answer", ["No", "silence"])
async def test_the_losers_cannot_vote_a_rated_game_away(club, answer):
    people = club.crowd(3)
    await club.start("imperium", people)
    loser = club.on_turn()
    other, leader = (person for person in people if person is not loser)
    await loser.slash("game abandon")
    await other.press(ballot(club), "Yes")
    await (leader.press(ballot(club), "No") if answer == "No" else club.wait(2 * DAY + HOUR))

    assert club.table().status == "running" and "not agreed" in club.posts[-1].text


async def test_a_player_who_has_gone_missing_cannot_block_an_abandonment(club):
    people = club.crowd(2)
    await club.start("imperium", people)
    (waiting,) = set(people) - {club.on_turn()}
    await waiting.slash("game abandon")
    await club.wait(2 * DAY + HOUR)

    assert club.table().status == "abandoned" and ratings(club) == {}


async def test_a_moderator_cannot_use_their_powers_on_their_own_result(club):
    mod, ben = club.moderator(), club.person("Ben")
    await club.start("conquest", [mod, ben])
    await mod.slash("game abandon")

    assert "not in this game" in (await mod.press(ballot(club), "Pass it as a moderator")).text
    assert "not in this game" in (await mod.slash("game resign", player=ben.member)).text
    assert club.table().status == "running"


async def test_being_forgotten_in_mid_game_leaves_the_opponent_a_win_over_the_real_rating(club):
    ana, ben = club.crowd(2)
    await play(club, ben, ana)
    await club.start("conquest", [ana, ben])
    seat = ben.seat
    await forget(ben)
    await end_with(club, seat, ana)

    assert same(skills(club), {ana.id: expected([ben, ana], [ana, ben])[ana.id]})
    assert placed(club) == {"Ana": 1}
    assert [seat.user_id for seat in club.read(results.of_game, 2)] == [ana.id]


async def test_the_recap_gives_no_win_to_the_computer_of_somebody_forgotten(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await forget(ben)
    await club.hurry(until=lambda game: game.view(None).round == 2)
    await end_with(club, 1 - ana.seat, ana)

    assert "🏆 Ana wins!" in club.posts[-1].text and "<@-" not in club.posts[-1].everything


async def test_an_unfinished_game_is_placed_by_its_scores(club):
    _, ben, cy = people = club.crowd(3)
    await club.start("imperium", people)
    await resign(cy)

    def score(tx):
        tx.game.state.players[seat].vp += 3
        tx.rewind(tx.game, tx.table.last_move, tx.table.last_event)

    seat = ben.seat
    await club.change(score)

    assert placed(club) == {"Ben": 1, "Ana": 2, "Cy": 3}


@pytest.mark.parametrize("forgotten", ["in the game", "afterwards"])
async def test_a_game_that_is_not_rated_keeps_no_alias(club, forgotten):
    ana, _ = people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt")
    if forgotten == "in the game":
        await forget(ana)
    await end_with(club, (0, 1))
    if forgotten == "afterwards":
        await forget(ana)

    for table in ("results", "starters"):
        assert club.rows(f"SELECT * FROM {table} WHERE user_id < 0 OR user_id = ?", ana.id) == []
