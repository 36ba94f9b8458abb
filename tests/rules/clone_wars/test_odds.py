"""The odds on the panel, against every face of the die played out by legal picks."""

import re
from random import Random

import pytest

from tests.rules.clone_wars.table import ENGINE, Table, alone

CONVOY = "attempt:guard-the-relief-convoy"
FACES_SHOWING = {1: 5, 2: 5, 3: 2}
ALLIES = ("commander-cody", "c-3po-and-r2-d2", "the-bad-batch")


def can_reach(game, goal, seen):
    """Whether some line of picks within this roll meets the goal."""
    if goal(game):
        return True
    if game.state.roll is None or game.state.roll.settled or (saved := game.dump()) in seen:
        return False
    seen.add(saved)
    seat = game.waiting()[0]
    for option in game.decision(seat).ids:
        if option not in ("refuse", "back"):
            trial = game.copy()
            trial.apply(seat, option)
            if can_reach(trial, goal, seen):
                return True
    return False


def deal(rng, kinds):
    hands = [[rng.choice(["", "", "-"]) + rng.choice(kinds) for _ in range(rng.randint(0, 2))] for _ in "ab"]
    for ally in rng.sample(ALLIES, rng.randint(0, 2)):
        rng.choice(hands).append(rng.choice(["", "", "-"]) + ally)
    return [" ".join(hand) for hand in hands]


def faces_played_out(table, option, goal):
    good = 0
    for rolled, faces in FACES_SHOWING.items():
        played = table().rolls(rolled).does(option)
        if can_reach(played.game, goal, set()):
            good += faces
    return good


def faces_promised(line):
    return 12 if "certain" in line else max(map(int, re.findall(r"(\d+)/12", line)), default=0)


@pytest.mark.parametrize("seed", range(20))
def test_the_best_chance_of_an_attempt_is_what_the_picks_can_reach(seed):
    rng = Random(seed)
    mine, theirs = deal(rng, ["armor", "transport", "assault"])
    planet = rng.choice(["alderaan", "alderaan", "ilum"])

    def table():
        return Table(f"yoda alderaan {mine}", f"mace {planet} {theirs}")

    good = faces_played_out(table, CONVOY, lambda game: game.state.jedi[0].missions)
    option = table().asked.option(CONVOY)
    assert (faces_promised(option.detail), bool(option.warning)) == (good, good == 0)


@pytest.mark.parametrize("seed", range(20))
def test_the_best_chance_of_an_attack_is_what_the_picks_can_reach(seed):
    rng = Random(seed)
    mine, theirs = deal(rng, ["assault", "stealth"])
    here, option = rng.choice(["alderaan", "naboo"]), rng.choice(["attack", "ability"])

    def table():
        # Dooku alone, with 5 health, falls only to hits that land together.
        team = f"anakin {here} {mine}", f"mace {here} {theirs}"
        return Table(*team, villain="dooku", finale=True, figures={"dooku": here})

    good = faces_played_out(table, option, lambda game: "dooku" not in game.state.figures)
    assert faces_promised(table().asked.option(option).detail) == good


def test_cody_counts_a_hand_twice():
    option = alone("yoda alderaan commander-cody armor -transport").asked.option(CONVOY)

    assert (option.detail, option.warning) == ("Needs 5: 7/12 with Allies", "")


def test_teammates_cards_of_the_other_kind_do_not_build_on_ones_own():
    table = Table(
        "yoda naboo stealth stealth",
        "mace naboo assault assault assault",
        droids={"naboo": 1},
        figures={"ventress": "naboo"},
    )

    assert ENGINE.briefing(table.game.view(0))[1] == (
        "Attack. Clear all (4 hits): 7/12 (58%) with your 2 cards, certain with 3 of teammates'."
    )


def test_the_menu_gives_the_biggest_goal_within_reach():
    table = alone("yoda naboo", droids={"naboo": 3}, blockades={"naboo": 1})

    assert table.asked.option("attack").detail == "Break the blockade (2 hits): 7/12 on the die"
