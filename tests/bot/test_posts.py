"""What a post tells, and how a long one is fitted."""

import re
from random import Random
from types import SimpleNamespace

import pytest

import rules
import rules.computer
from bot.panels.kit import story, text
from bot.store.records import LoggedEvent, Seat

NAMES = ["Ana", "Ben", "Cy", "Dee"]
MOVES = {
    "imperium": r"sends an Agent to \w+|reveals \w+",
    "uprising": r"sends an Agent to \w+|reveals \w+",
    "conquest": r"(?:ships|moves|brings) \d+ forces?|Battle in \w+|wins in \w+",
    "clone-wars": r"Turn \d+:|flies to \w+|attempts \w+|attacks on \w+",
}


def played(game_name, sentences):
    """A table, and the first public events of a seeded game."""
    game, rng = rules.new_game(game_name, 4, seed="posts"), Random(1)
    events = []
    while game.waiting() and len(events) < sentences:
        seat = game.waiting()[0]
        made = game.apply(seat, rules.computer.pick(game, seat, "normal", rng))
        events += [LoggedEvent(1, 0, 0, 0, e.kind, e.text, e.seat) for e in made if e.audience is None]
    seats = [Seat(number, None, name) for number, name in enumerate(NAMES)]
    return SimpleNamespace(game=game_name, seats=seats, names={}), events


@pytest.mark.parametrize("game", list(MOVES))
def test_a_story_that_is_too_long_loses_details_and_no_move(game):
    table, events = played(game, 90)
    whole = story.fitted(table, events, 10_000)
    room = text.length(whole) - 150

    fitted = story.fitted(table, events, room)

    moves = re.findall(MOVES[game], " ".join(event.text for event in events))
    assert len(moves) > 10 and re.findall(MOVES[game], whole) == re.findall(MOVES[game], fitted) == moves
    assert text.length(fitted) <= room and fitted.endswith(story.SHORTENED) and story.SHORTENED not in whole


@pytest.mark.parametrize("game", list(MOVES))
def test_with_two_thirds_of_the_room_every_turn_still_has_its_line(game):
    table, events = played(game, 90)
    whole = story.fitted(table, events, 10_000)

    fitted = story.fitted(table, events, len(whole) * 2 // 3)

    assert text.length(fitted) <= len(whole) * 2 // 3
    assert fitted.count("\n- ") == whole.count("\n- ") and fitted.count("**") % 2 == 0


def test_a_preferred_length_costs_details_at_most():
    table, events = played("uprising", 40)
    whole = story.fitted(table, events, 10_000)

    assert story.fitted(table, events, 10_000, preferred=len(whole) // 3) == whole
    assert len(story.fitted(table, events, 10_000, preferred=len(whole) - 1)) < len(whole)


def test_with_no_preferred_length_a_story_that_fits_is_never_shortened(monkeypatch):
    table, events = played("uprising", 40)
    monkeypatch.setattr(story, "_shortened", lambda line, cut: pytest.fail("a short form was built"))

    assert story.fitted(table, events, 10_000) == story.fitted(table, events, 10_000, preferred=-30)


def test_when_lines_must_go_it_says_so_and_keeps_the_readers_secret():
    table, events = played("clone-wars", 90)
    secret = LoggedEvent(1, 0, 0, 0, "order", "Your order was cancelled.", 0, audience=1)

    fitted = story.fitted(table, [secret, *events], 400)

    assert len(fitted) <= 400 and fitted.startswith(f"{story.DROPPED}\n- 🔒 Your order was cancelled.\n- ")


async def test_conquest_against_computers_is_told_briefly_with_one_picture_a_battle(club):
    await club.start("conquest", club.crowd(1), computers=3)
    await club.play(by="commands", until=lambda: club.game().view(None).round > 3)

    told = [post.text for post in club.posts]
    lines = [line for post in told for line in post.splitlines() if line.startswith("- ")]
    starts = [line for line in lines if re.search(r"Battle in |Turn \d of 5 begins", line)]
    assert len(starts) > 3 and all(line.startswith(("- Battle in ", "- Turn ")) for line in starts)
    assert not any("More happened" in post for post in told)
    for post in club.posts:
        decided = len(re.findall(r" wins in ", post.text))
        assert sum("battle" in name for name in post.pictures) == min(decided, 3)
