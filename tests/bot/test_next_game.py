"""A player with several games is led from one to the next."""

import pytest

from tests.bot.club import HOUR


def offers(panel):
    return [label for label in panel.buttons if label.startswith("Next game")]


async def waiting_for(club, person, people):
    """Start a game and play until it is this person's move. Returns its id."""
    club.game_id = None
    await club.start("imperium", people)
    await club.hurry(until=lambda game: game.turn > 3 and game.waiting() == (person.seat,))
    await club.wait(HOUR)
    return club.table().id


async def finish_turn(club, person, game_id, by):
    """Returns each answer that the person got."""
    club.game_id, answers = game_id, []
    while club.on_turn() is person:
        option_id = club.advice(person)
        if by == "commands":
            answers.append(await person.slash("play", choice=option_id))
        else:
            answers.append(await person.pick(await person.open_panel(), option_id))
    return answers


@pytest.mark.parametrize("by", ["buttons", "commands"])
async def test_ending_a_turn_offers_the_game_that_has_waited_longest(club, by):
    people = ana, _, _ = club.crowd(3)
    oldest, newer, newest = [await waiting_for(club, ana, people) for _ in range(3)]

    *during, last = await finish_turn(club, ana, newest, by)

    assert during and not any(map(offers, during))
    assert offers(last) == [f"Next game: Imperium #{oldest}"]
    opened = await ana.press(last, offers(last)[0])
    assert f"#{oldest}]" in opened.text and set(opened.picks) == set(club.game(oldest).decisions()[0].ids)
    assert offers((await finish_turn(club, ana, oldest, by))[-1]) == [f"Next game: Imperium #{newer}"]
    assert offers((await finish_turn(club, ana, newer, by))[-1]) == []


async def test_a_game_that_is_paused_or_waits_for_another_is_not_offered(club):
    people = ana, ben, _ = club.crowd(3)
    await waiting_for(club, ben, people)
    await waiting_for(club, ana, people)
    await club.moderator().slash("game pause")
    playing = await waiting_for(club, ana, people)

    assert offers((await finish_turn(club, ana, playing, "buttons"))[-1]) == []


async def test_a_dm_panel_that_a_new_turn_replaces_offers_the_next_game_too(club):
    people = ana, _, _ = club.crowd(3)
    other = await waiting_for(club, ana, people)
    await club.start("imperium", [ana], computers=2)
    panel = ana.dms[-1]

    while panel.picks:
        panel = await ana.pick(panel, club.advice(ana))

    assert "That turn is played" in panel.text and offers(panel) == [f"Next game: Imperium #{other}"]
