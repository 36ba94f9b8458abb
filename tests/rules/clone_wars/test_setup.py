from collections import Counter

import pytest

import rules
from tests.rules.clone_wars.table import ENGINE, Table


def dealt(players=3, seed="setup", **options):
    return rules.new_game("clone-wars", players, seed, {"jedi": "dealt", **options})


def test_six_invasion_cards_seed_the_board_and_the_last_places_the_villain():
    state = rules.new_game("clone-wars", 2, "opening").state
    orange, white, *drawn = state.invasion_discard

    assert (orange, white) == ("mission-planet-orange", "mission-planet-white")
    assert [state.droids[planet] for planet in drawn] == [3, 3, 2, 2, 1, 1]
    assert sum(state.droids.values()) == 12
    assert state.figures == {"ventress": drawn[5]}
    assert (state.threat, state.invasion, state.blockades) == (0, 0, {})


@pytest.mark.parametrize(
    ("players", "jedi", "cards"), [(1, 2, 3), (2, 2, 3), (3, 3, 3), (4, 4, 4), (5, 5, 4)]
)
def test_hands_and_starting_planets(players, jedi, cards):
    team = dealt(players).state.jedi

    assert [len(one.ready) for one in team] == [cards] * jedi
    assert len({one.id for one in team}) == len({one.planet for one in team}) == jedi
    assert {one.planet for one in team} <= {"naboo", "coruscant", "kashyyyk", "mandalore", "kamino"}


@pytest.mark.parametrize(
    ("options", "missions"),
    [
        ({}, 3),
        ({"difficulty": "knight"}, 4),
        ({"difficulty": "master"}, 5),
        ({"difficulty": "grandmaster"}, 6),
        ({"difficulty": "grandmaster", "missions": "9"}, 9),
    ],
)
def test_difficulty_sets_the_missions_and_two_are_face_up(options, missions):
    game = dealt(**options)

    assert len(game.decks.missions) == missions - 2
    assert game.state.markers == [game.play.catalog.missions[name].planet for name in game.state.missions]


def test_extra_missions_need_grandmaster():
    with pytest.raises(rules.SetupError, match="grandmaster"):
        dealt(missions="8")


def test_everyone_picks_a_different_jedi_at_once():
    game = rules.new_game("clone-wars", 3, "picks")
    assert game.waiting() == (0, 1, 2)

    game.apply(2, "jedi:yoda")
    with pytest.raises(rules.IllegalMove, match="Yoda is already taken"):
        game.apply(0, "jedi:yoda")
    game.apply(0, "jedi:mace")
    events = game.apply(1, "jedi:ahsoka")

    assert [jedi.id for jedi in game.state.jedi] == ["mace", "ahsoka", "yoda"]
    assert (events[-1].kind, (events[-1].seat,)) == ("turn", game.waiting())


def test_the_first_jedi_is_random():
    assert {dealt(3, str(seed)).state.active for seed in range(20)} == {0, 1, 2}


def test_dooku_brings_two_more_villains():
    state = rules.new_game("clone-wars", 2, "three", {"villain": "dooku"}).state

    assert state.figures == {
        "dooku": state.invasion_discard[-1],
        "ventress": "dathomir",
        "grievous": "utapau",
    }


def test_solo_jedi_alternate_with_separate_hands_and_need_no_consent():
    table = Table("yoda naboo assault", "mace naboo assault", solo=True, droids={"naboo": 3})
    table.rolls(1).does("attack", "add:assault:2")
    assert (table.hand(0), table.hand(1), table.droids("naboo")) == ("-assault", "-assault", 0)

    table.ends()
    assert (table.state.active, table.game.waiting()) == (1, (0,))
    assert (table.hand(0), table.hand(1)) == ("-assault", "assault")


def test_solo_jedi_apart_cannot_share_cards():
    table = Table("yoda naboo", "mace umbara assault", solo=True, droids={"naboo": 2})
    table.rolls(1).does("attack")

    assert (table.droids("naboo"), table.hand(1)) == (1, "assault")


@pytest.mark.parametrize(
    ("villain", "finales"), [("ventress", 1), ("grievous", 4), ("maul", 1), ("dooku", 0)]
)
def test_component_counts(villain, finales):
    counts = Counter()
    for component in ENGINE.components(ENGINE.settle(2, {"villain": villain})):
        counts[component.kind] += component.copies

    assert counts["squad"] + counts["ally"] == 46
    assert counts["planet"] + counts["invasion"] == 32
    assert [counts[kind] for kind in ("mission", "villain-card", "jedi", "finale")] == [24, 6, 7, finales]


def test_only_what_is_wholly_printed_escapes_the_stand_in_mark():
    printed = {one.id for one in ENGINE.components(ENGINE.settle(2, {})) if one.mark != "stand-in"}

    assert printed == {
        "citadel-rescue",
        "planet-under-siege",
        "mission-planet-orange",
        "mission-planet-white",
    }


def test_the_map_has_55_links_and_is_7_across():
    catalog = dealt().play.catalog

    assert sum(len(planet.links) for planet in catalog.planets.values()) == 2 * 55
    assert max(max(row.values()) for row in catalog.distance.values()) == 7
