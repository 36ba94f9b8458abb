"""The last post, and the rematch."""

import re

import pytest

import rules
from bot.tables.governance import pausing
from rules.conquest.pack.catalog import catalog_for
from tests.bot.after.endings import alt_texts, finish


async def test_the_recap_tells_places_points_and_traitors(club):
    people = club.crowd(3)
    await club.start("conquest", people)
    await club.wait(3 * 86400)
    recap = await finish(club)
    table, game = club.table(), club.game()
    view = game.view(None)

    ranked = [club.people[table.seats[seat].user_id] for (seat,) in game.result().ranking]
    assert re.findall(r"([🥇🥈🥉]) (<@\d+>)", recap.text) == [
        (medal, person.mention) for medal, person in zip("🥇🥈🥉", ranked, strict=True)
    ]
    assert f"{view.round} turns in 3 days · Rated" in recap.text
    alts = alt_texts(recap)
    for seat in table.seats:
        at = game.view(seat.number).position
        side = at.sides[seat.number]
        assert all(catalog_for(game.setup).leaders[one].name in recap.text for one in side.traitors)
        points = side.spice + 5 * len(at.strongholds(seat.number))
        assert f"{seat.name}, {points}:" in alts["points.png"]
        charted = re.search(rf"{seat.name}: ([\d, ]+)\.", alts["chart.png"])[1].split(", ")
        assert len(charted) == view.round + 1 and int(charted[-1]) == points
    assert "You came third. Your rating is now" in ranked[2].dms[-1].text
    assert "You came" not in ranked[0].dms[-1].text
    assert club.posts[-2].pictures[-1] == "board.png"


async def test_a_solo_recap_ranks_the_rivals_and_lists_the_deck(club):
    await club.start("imperium", club.crowd(1))
    recap = await finish(club)
    game = club.game()
    standings = rules.engine("imperium").standings(game.view(None))
    player = game.state.players[0]
    owned = len(player.deck + player.hand + player.played + player.revealed + player.discard)

    scores = [int(score) for score in re.findall(r"^[🥇🥈🥉] .* · \*\*(\d+)\*\*", recap.text, re.MULTILINE)]
    assert scores == sorted((side.score for side in standings), reverse=True) and len(scores) == 3
    assert f"Deck of {owned}: " in recap.text and "Unrated, as it was a solo game" in recap.text


async def test_the_recap_is_posted_in_words_if_it_cannot_be_drawn(club, monkeypatch):
    monkeypatch.setattr("render.recap.summary.pictures", lambda *_: 1 / 0)
    club.expects_errors = True
    await club.start("clone-wars", club.crowd(2))
    recap = await finish(club)

    assert recap.pictures == [] and "together" in recap.text and "Threat" in recap.text
    assert "Rated" not in recap.text and club.table().seed in recap.text


@pytest.fixture
async def offered(club):
    """Ana, Ben and a computer gave up a game, and Ben has pressed Rematch."""
    ana, ben = club.crowd(2)
    lobby = await ana.slash("game new", game="clone-wars", players=3, computers=1, villain="maul")
    await ana.choose(lobby, "deadline=48")
    await ben.press(lobby, "Join")
    await club.change(pausing.abandon)
    last, thread = club.posts[-1], club.thread()
    await ben.press(last, "Rematch")
    return ana, ben, last, club.messages(thread)[-1]


async def test_a_rematch_holds_the_seats_and_keeps_the_options(club, offered):
    ana, ben, last, lobby = offered
    cy = club.person("Cy")

    assert sorted(last.pinged) == sorted([ana.id, ben.id]) and last.silent
    assert lobby.pinged == [ana.id] and club.table().people == [ben.id]
    assert "held" in (await cy.press(lobby, "Join")).text
    assert "for those who played" in (await cy.press(last, "Rematch")).text
    assert "already a rematch" in (await ana.press(last, "Rematch")).text
    await club.restart()
    await ana.press(lobby, "Join")

    old, new = club.table(1), club.table()
    assert (new.id, new.status, sorted(new.people)) == (2, "running", sorted([ana.id, ben.id]))
    assert (new.options, new.deadline_hours, new.players) == (old.options, 48, 3)
    assert new.options["villain"] == "maul" and new.seed != old.seed
    assert new.thread_id != old.thread_id and "Go to the table" in lobby.buttons


async def test_a_declined_rematch_becomes_an_open_lobby(club, offered):
    ana, ben, _, lobby = offered
    cy = club.person("Cy")
    await ana.press(lobby, "Not this time")
    await cy.press(lobby, "Join")

    assert club.table().status == "running" and sorted(club.table().people) == sorted([ben.id, cy.id])


async def test_a_rematch_that_came_to_nothing_can_be_offered_again(club, offered):
    ana, ben, last, lobby = offered
    await ben.press(lobby, "Not this time")
    assert club.table().status == "abandoned"
    await ana.press(last, "Rematch")

    assert (club.table().id, club.table().people) == (3, [ana.id])


async def test_a_rematch_against_computers_begins_at_once(club):
    (ana,) = club.crowd(1)
    await club.start("conquest", [ana], computers=1)
    recap, thread = await finish(club), club.thread()
    await ana.press(recap, "Rematch")

    assert (club.table().id, club.table().status) == (2, "running")
    assert "Go to the table" in club.messages(thread)[-1].buttons
