"""No level's pick depends on what its seat cannot see."""

from random import Random

import pytest

import rules
from rules import computer
from rules.computer.imperium.hard import search
from tests.conformance.families.imperium import scrambled

MODULES = {"choam": "on", "bloodlines": "on", "tech": "on"}
EXPANSIONS = {"ix": "on", "immortality": "on"}


def positions(name, players, options):
    """Each real choice of a game between `normal` players."""
    game = rules.new_game(name, players, "hidden cards", options)
    while waiting := game.waiting():
        if len(game.decision(waiting[0]).ids) > 1:
            yield game, waiting[0]
        game.apply(waiting[0], computer.pick(game, waiting[0], "normal", Random(0)))


def fresh_pick(game, seat, level):
    # A remembered search would hide a difference.
    search._placement.cache_clear()
    return computer.pick(game, seat, level, Random(1))


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("imperium", 4, {}),
        ("imperium", 2, {}),
        ("uprising", 6, MODULES),
        ("uprising", 1, {}),
        ("uprising", 3, EXPANSIONS),
    ],
)
def test_changing_the_hidden_cards_changes_no_pick(name, players, options, monkeypatch):
    monkeypatch.setattr(search, "STEPS", 400)
    rng, changed = Random(2), 0
    for number, (game, seat) in enumerate(positions(name, players, options)):
        for level, every in (("easy", 7), ("normal", 4), ("good", 11), ("hard", 47)):
            if number % every == 0:
                other = scrambled(game, seat, rng)
                if other.state != game.state:
                    changed += 1
                assert fresh_pick(other, seat, level) == fresh_pick(game, seat, level), (level, number)
    assert changed > 20


def test_hard_chooses_the_same_space_when_it_has_forgotten_its_search():
    game = rules.new_game("uprising", 4, "forgetful")
    (seat,) = game.waiting()
    game.apply(seat, fresh_pick(game, seat, "hard"))

    remembered = computer.pick(game, seat, "hard", Random(1))

    assert search._placement.cache_info().hits == 1
    assert fresh_pick(game, seat, "hard") == remembered
