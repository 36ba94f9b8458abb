"""Ratings, `/stats` and `/leaderboard`, and being forgotten by them."""

import json

import pytest
from openskill.models import PlackettLuce

from bot.audit import checks, record
from bot.panels.community import leaderboard
from bot.store import ladders, results
from bot.tables.community.leaderboards import LeaderboardRow
from bot.tables.governance import pausing
from tests.bot.after.endings import finish, uploads


def ratings(club):
    return {one.user_id: one for one in club.read(ladders.ratings, club.guild.id)}


async def test_ratings_follow_the_model_from_game_to_game(club):
    ana, ben = club.crowd(2)
    model = PlackettLuce()
    expected = {ana.id: model.rating(), ben.id: model.rating()}
    wins = dict.fromkeys(expected, 0)
    for _ in range(2):
        await club.start("conquest", [ana, ben])
        await finish(club, best=ben)
        order = [club.table().seats[seat].user_id for (seat,) in club.game().result().ranking]
        wins[order[0]] += 1
        for user_id, (rating,) in zip(order, model.rate([[expected[one]] for one in order]), strict=True):
            expected[user_id] = rating
    board = await ana.slash("leaderboard")

    assert wins[ben.id] == 2
    shown = {one: round(1000 + 40 * rating.ordinal()) for one, rating in expected.items()}
    assert (
        f"🥇 **{shown[ben.id]}** Ben · won 2 of 2\n🥈 **{shown[ana.id]}** Ana (you) · won 0 of 2"
        in board.text
    )
    assert "#1 of 2" in (await ana.slash("stats", player=ben.member)).text
    assert "No rated game" in (await ana.slash("leaderboard", game="imperium")).text
    assert "cooperative" in (await ana.slash("leaderboard", game="clone-wars")).text
    assert "no game called" in (await ana.slash("leaderboard", game="chess")).text
    assert "ask in one" in (await ana.slash("leaderboard", "dm")).text


async def test_a_team_shares_its_place_and_its_change_of_rating(club):
    await club.start("uprising", club.crowd(6))
    recap = await finish(club)
    seats = club.read(results.of_game, 1)

    (gain,) = {seat.rating_after - seat.rating_before for seat in seats if seat.won}
    (loss,) = {seat.rating_after - seat.rating_before for seat in seats if not seat.won}
    assert gain > 0 > loss
    assert (recap.text.count("🥇"), recap.text.count("🥈"), recap.text.count("🥉")) == (3, 3, 0)
    assert (await club.people[seats[0].user_id].slash("leaderboard")).text.count("🥇") == 3


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ("computer", "a computer had a seat"),
        ("opt out", "the lobby chose so"),
    ],
)
async def test_some_games_are_unrated(club, how, why):
    ana, ben = club.crowd(2)
    pace = ["Make it unrated"] if how == "opt out" else []
    await club.start("conquest", [ana, ben], computers=int(how == "computer"), pace=pace)
    recap = await finish(club)

    assert why in recap.text and ratings(club) == {}
    assert "**1 game** finished" in (await ana.slash("stats")).text


async def test_a_person_who_takes_a_computers_seat_does_not_make_the_game_rated(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana], computers=1)
    await club.hurry(until=lambda game: any(move.source == "computer" for move in club.moves()))
    await ana.slash("game replace", substitute=ben.member, seat="Computer A")
    await ben.press(club.posts[-1], "Yes")
    assert "Unrated" in await settings_line(ben) and club.table().seat_of(ben.id).present

    assert "Unrated, as a computer had a seat" in (await finish(club)).text and ratings(club) == {}


async def test_a_game_is_still_shown_as_rated_while_a_computer_stands_in(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await ben.slash("game stand-in")

    assert "· Rated" in await settings_line(ana)


async def settings_line(person):
    page = await person.slash("status")
    while "Reminders" not in page.text:
        page = await person.press(page, next(label for label in page.buttons if label.startswith("Page")))
    return page.text.splitlines()[-1]


async def test_an_abandoned_game_counts_for_nothing(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    await club.change(pausing.abandon)

    assert ratings(club) == {} and "No games yet" in (await ana.slash("stats")).text
    exported = record.read(uploads(club, await ana.slash("game export"))["conquest-1.json"])
    assert exported.result is None and checks.faults(exported) == []
    assert exported.seal() in club.posts[-1].text


async def test_resigning_near_the_end_does_not_dodge_the_rating(club):
    ana, ben = club.crowd(2)
    await club.start("imperium", [ana, ben])
    await club.hurry(until=lambda game: game.view(None).round == 7)
    asked = await ben.slash("game resign")
    await ben.press(asked, next(iter(asked.buttons)))
    assert club.table().seat_of(ben.id) is None
    recap = await finish(club)

    assert set(ratings(club)) == {ana.id, ben.id} and "for Ben" in recap.text


async def test_stats_give_wins_by_role_and_the_usual_time_to_move(club):
    (ana,) = club.crowd(1)
    await club.start("clone-wars", [ana], options="jedi=dealt")
    for hours in (2, 20, 5):
        await club.wait(hours * 3600)
        await club.play_turn()
    page = await ana.slash("stats")
    assert "Usual time to move: **5 hours**" in page.text and "1 running" in page.text

    await finish(club)
    won = len(club.game().result().winners)
    (seat,) = club.read(results.of_game, 1)
    for page in (
        await ana.slash("stats"),
        await ana.slash("stats", "dm"),
        await ana.slash("stats", server=True),
    ):
        assert f"1 game · {won} won" in page.text and f"{seat.role}: won {won} of 1" in page.text
    assert " and " in seat.role

    club.guild = club.env.create_guild()
    elsewhere = club.guild.add_member(ana.member.user)
    answer = await elsewhere.slash(club.guild.create_text_channel("games"), "stats")
    assert "No games yet" in json.dumps(answer.response._message.components)


async def test_forget_me_takes_a_person_out_and_leaves_the_others_their_records(club):
    ana, ben = club.crowd(2)
    await club.start("conquest", [ana, ben])
    recap = await finish(club)
    before = ratings(club)[ana.id]
    question = await ben.slash("forget-me")
    await ben.press(question, custom_id=next(id_ for id_ in question.buttons.values() if id_.endswith("yes")))

    assert ratings(club) == {ana.id: before}
    assert [seat.user_id for seat in club.read(results.of_game, 1)] == [ana.id]
    files = uploads(club, await ana.slash("game export"))
    pages = [await ana.slash("leaderboard"), await ana.slash("replay"), await ana.slash("stats", server=True)]
    for shown in (*(data.decode() for data in files.values()), *(page.everything for page in pages)):
        assert "Ben" not in shown and str(ben.id) not in shown
    exported = record.read(files["conquest-1.json"])
    assert checks.faults(exported) == [] and exported.seal() in recap.text
    thread = club.thread()
    await ana.press(recap, "Rematch")
    assert "open seat" in club.messages(thread)[-1].text


def test_a_long_leaderboard_has_pages_and_always_shows_the_asker():
    rows = [LeaderboardRow(n, n, f"*P{n}", 2000 - n, 3, 1) for n in range(1, 41)]
    first, last = (leaderboard.leaderboard({"uprising": rows}, None, page, 20).text() for page in (0, 2))

    assert "\\*P15 " in first and "P16 " not in first and "P20 (you)" in first
    assert last.index("P20 (you)") < last.index("P31 ") < last.index("P40 ")
