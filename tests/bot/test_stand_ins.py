"""Somebody with a stand-in still votes and is told things, and their return starts deadlines again."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.sqlite import schema
from tests.bot.club import DAY, HOUR
from tests.bot.test_governance import ballot, seated


async def two_players(club, pace=()):
    """The one on turn first."""
    people = club.crowd(2)
    await club.start("clone-wars", people, options="jedi=dealt", pace=pace)
    return sorted(people, key=lambda person: person is not club.on_turn())


def deadlines(club):
    return [seat for (seat,) in club.rows("SELECT key FROM timers WHERE kind = 'deadline'")]


async def test_a_players_moves_are_not_undone_behind_their_stand_in(club):
    asker, absent = await two_players(club)
    await club.play_turn()
    await club.play(until=lambda: club.on_turn() is asker)
    await absent.slash("game stand-in")
    moves = len(club.moves())

    await asker.press(await asker.slash("undo"), "Ask the table")

    assert len(club.moves()) == moves and ballot(club).pinged == [absent.id]
    assert "take back their last turn" in absent.dms[-1].text
    await absent.press(ballot(club), "Yes")
    assert len(club.moves()) < moves


@pytest.mark.parametrize(("command", "options"), [("abandon", {}), ("pause", {}), ("pace", {"deadline": 12})])
async def test_somebody_with_a_stand_in_is_asked_by_dm_and_can_refuse(club, command, options):
    asker, absent = await two_players(club)
    await absent.slash("game stand-in")

    assert "put it to the table" in (await asker.slash(f"game {command}", **options)).text
    assert list(absent.dms[-1].buttons) == ["Yes", "No"]
    await absent.press(ballot(club), "No")

    table = club.table()
    assert (table.status, table.paused, table.deadline_hours) == ("running", False, 0)


@pytest.mark.parametrize(("stand_in", "status"), [("chosen", "running"), ("by deadline", "abandoned")])
async def test_silence_abandons_a_game_only_if_the_stand_in_was_not_chosen(club, stand_in, status):
    absent, asker = await two_players(club, ["Turn deadline: 12 hours"])
    await (absent.slash("game stand-in") if stand_in == "chosen" else club.wait(13 * HOUR))
    await asker.slash("game abandon")

    await club.wait(2 * DAY + 60)

    assert club.table().status == status
    assert ("The game ends here" in absent.dms[-1].text) == (status == "abandoned")


async def test_a_chosen_stand_ins_seat_is_not_given_away_without_asking_its_player(club):
    asker, absent = await two_players(club)
    await absent.slash("game stand-in")

    await asker.slash("game replace", substitute=club.person("Sub").member, seat=absent.member.name)

    assert ballot(club).pinged == [absent.id] and "offer the seat" in absent.dms[-1].text


@pytest.mark.parametrize("returns", [True, False])
async def test_a_missing_player_is_told_of_a_substitute_and_keeps_the_seat_by_returning(club, returns):
    absent, asker = await two_players(club, ["Turn deadline: 12 hours"])
    await club.wait(13 * HOUR)
    sub = club.person("Sub")
    await asker.slash("game replace", substitute=sub.member, seat=absent.member.name)
    offer = ballot(club)
    assert "Your seat is being offered" in absent.dms[-1].text

    if returns:
        await absent.slash("game return")
        assert not offer.buttons
    else:
        await sub.press(offer, "Yes")
        assert "has taken over your seat" in absent.dms[-1].text


async def test_a_player_is_told_of_a_vote_on_their_seat_and_of_being_taken_out(club):
    slow, asker, _ = await seated(club)
    await club.wait(DAY + 60)
    await asker.slash("game stand-in", player=slow.member)
    assert "Making your move keeps your seat" in slow.dms[-1].text

    mod = club.moderator()
    await mod.press(await mod.slash("game resign", player=slow.member), "Resign")
    assert "has taken you out" in slow.dms[-1].text


async def test_somebody_with_a_stand_in_is_told_how_the_game_ended(club):
    _, absent = await two_players(club)
    await absent.slash("game stand-in")
    await club.hurry()
    assert "See the recap" in absent.dms[-1].buttons


async def test_a_deadline_starts_again_when_a_second_person_is_back(club):
    first, second = await two_players(club, ["Turn deadline: 24 hours"])
    await club.wait(3 * DAY)
    assert club.on_turn() is second and deadlines(club) == []

    await first.slash("game return")

    assert "deadline applies again" in club.posts[-1].text and club.posts[-1].pinged == [second.id]
    dms = len(second.dms)
    await club.wait(23 * HOUR)
    assert club.on_turn() is second and any("⏰" in dm.text for dm in second.dms[dms:])
    await club.wait(HOUR + 60)
    assert not club.table().seat_of(second.id).present


async def test_the_last_person_at_the_table_is_shown_no_deadline(club):
    first, second = await two_players(club, ["Turn deadline: 24 hours"])
    assert "A computer stands in for you" in (await first.slash("play")).text
    await second.slash("game stand-in")
    assert "A computer stands in for you" not in (await first.slash("play")).text


async def test_an_upgrade_gives_back_a_deadline_that_was_lost(club):
    first, _ = await two_players(club, ["Turn deadline: 24 hours"])
    statement = dict(schema.migrations())[6].split(";")[-2]
    with closing(sqlite3.connect(club.settings.database)) as db, db:
        db.execute("DELETE FROM timers")
        db.execute(statement)

    await club.restart()

    assert deadlines(club) == [first.seat] and "deadline applies again" in club.posts[-1].text


async def test_silence_does_not_give_away_the_seat_of_somebody_who_is_away(club):
    asker, absent = await two_players(club)
    await absent.slash("away", days=7)
    await absent.slash("game stand-in")
    await asker.slash("game replace", substitute=club.person("Sub").member, seat=absent.name)
    await club.wait(2 * DAY + 60)

    assert "not agreed" in club.posts[-1].text
