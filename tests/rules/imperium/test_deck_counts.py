"""The size of every deck, for every combination of boxes, from the rulebooks' counts."""

from collections import Counter
from itertools import product

import pytest

import rules

KINDS = ("imperium", "intrigue", "leader", "tech", "contract")
WITHOUT_EXPANSIONS = {
    ("imperium", ""): (67, 40, 8, 0, 0),
    ("imperium", "bloodlines"): (85, 50, 13, 0, 0),
    ("imperium", "bloodlines tech"): (87, 52, 14, 12, 0),
    ("uprising", ""): (65, 40, 8, 0, 0),
    ("uprising", "choam"): (69, 44, 9, 0, 20),
    ("uprising", "bloodlines"): (90, 55, 16, 0, 0),
    ("uprising", "bloodlines choam"): (99, 60, 17, 0, 28),
    ("uprising", "bloodlines tech"): (92, 57, 17, 17, 0),
    ("uprising", "bloodlines choam tech"): (101, 62, 18, 18, 28),
}
ADDED = {"ix": (35, 17, 6, 18, 0), "immortality": (30, 15, 0, 0, 0)}
PROMOS = {"imperium": 3, "uprising": 4, "bloodlines": 1, "ix": 1}


def on(*names):
    return dict.fromkeys(" ".join(names).split(), "on")


def listed(game):
    counts = Counter()
    for component in rules.engine(game.setup.game).components(game.setup):
        counts[component.kind] += component.copies
    return counts


@pytest.mark.parametrize(("game", "modules"), WITHOUT_EXPANSIONS)
@pytest.mark.parametrize("expansions", ["ix", "immortality", "ix immortality"])
def test_each_deck_has_the_rulebooks_count(game, modules, expansions):
    rows = [WITHOUT_EXPANSIONS[game, modules], *(ADDED[box] for box in expansions.split())]
    expected = dict(zip(KINDS, map(sum, zip(*rows, strict=True)), strict=True))
    if "ix" in expansions and "choam" in modules:
        expected["contract"] += 10

    played = rules.new_game(game, 4, "count", on(modules, expansions) | {"leaders": "picked"})
    state, counts = played.state, listed(played)

    assert {kind: counts[kind] for kind in KINDS} == expected
    assert len(state.row + state.imperium_deck) == expected["imperium"]
    assert len(state.intrigue_deck) == expected["intrigue"]
    assert sum(map(len, state.tech_stacks)) == expected["tech"]
    assert len(state.tleilaxu_row + state.tleilaxu_deck) == (18 if "immortality" in expansions else 0)
    assert [len(player.deck) for player in state.players] == [10] * 4


@pytest.mark.parametrize(
    ("game", "players"), [("imperium", 1), ("imperium", 2), ("uprising", 1), ("uprising", 6)]
)
def test_the_number_of_players_changes_no_deck_of_the_expansions(game, players):
    base = WITHOUT_EXPANSIONS[game, "choam" if players == 6 else ""]

    counts = listed(rules.new_game(game, players, "count", on("ix immortality")))

    assert [counts[kind] for kind in ("imperium", "intrigue", "tech")] == [base[0] + 65, base[1] + 32, 18]


@pytest.mark.parametrize("game", ["imperium", "uprising"])
@pytest.mark.parametrize(
    "boxes", [*map(" ".join, product(["", "bloodlines"], ["", "ix"], ["", "immortality"]))]
)
def test_promos_bring_the_promotional_cards_of_each_box_in_play(game, boxes):
    plain, promos = (rules.new_game(game, 4, "count", on(boxes, extra)).state for extra in ("", "promos"))

    added = sum(PROMOS.get(box, 0) for box in [game, *boxes.split()])
    assert len(promos.imperium_deck) - len(plain.imperium_deck) == added
    assert len(promos.tleilaxu_deck) - len(plain.tleilaxu_deck) == ("immortality" in boxes)


@pytest.mark.parametrize(
    ("game", "players", "options", "pools", "deck"),
    [
        ("imperium", 4, "ix", (6, 11, 5), (1, 5, 4)),
        ("imperium", 4, "ix epic", (6, 11, 5), (0, 5, 5)),
        ("uprising", 4, "ix", (3, 9, 4), (1, 5, 4)),
        ("uprising", 4, "ix ix_conflicts", (5, 10, 5), (1, 5, 4)),
        ("uprising", 4, "ix epic", (3, 9, 5), (0, 5, 5)),
        ("uprising", 6, "ix immortality", (3, 9, 4), (0, 5, 4)),
        ("uprising", 6, "ix epic", (3, 9, 5), (0, 5, 5)),
    ],
)
def test_the_conflict_deck(game, players, options, pools, deck):
    played = rules.new_game(game, players, "count", on(options) | {"leaders": "picked"})
    conflicts = played.catalog.conflicts

    def by_level(keys):
        return tuple(sum(conflicts[key].level == level for key in keys) for level in (1, 2, 3))

    assert (by_level(conflicts), by_level(played.state.conflict_deck)) == (pools, deck)


@pytest.mark.parametrize(
    ("game", "players", "options", "reason"),
    [
        ("imperium", 4, on("epic immortality"), "part of Rise of Ix"),
        ("uprising", 4, on("go_to_11 ix"), "part of Immortality"),
        ("uprising", 4, on("ix_conflicts"), "need Rise of Ix"),
        ("uprising", 4, on("ix_tiles bloodlines"), "need the Tech module"),
        ("imperium", 4, on("ix_tiles ix bloodlines tech"), "already has all its tiles"),
        ("uprising", 2, on("rival_shipping"), "only with Rise of Ix"),
        ("uprising", 4, on("ix tech"), "part of Bloodlines"),
        ("imperium", 1, {"rival": "prince-rhombur-vernius"}, "needs Rise of Ix"),
        ("imperium", 1, {"rival": "esmar-tuek", "ix": "on"}, "needs Bloodlines"),
    ],
)
def test_an_impossible_combination_is_refused_with_the_reason(game, players, options, reason):
    with pytest.raises(rules.SetupError, match=reason):
        rules.new_game(game, players, "no", options)
