"""An owner's files: problems are named, and corrections are played."""

import pytest

import rules
from rules.core.packs import built_in_text
from tests.rules.clone_wars.table import ENGINE


def edited(file, old, new):
    path = f"clone-wars/{file}.toml"
    assert old in built_in_text(path)
    return rules.Packs(owned=((path, built_in_text(path).replace(old, new, 1)),))


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        (
            "squad",
            'do = "remove"',
            'do = "explode"',
            "allies.captain-rex.effects.0.do: unknown effect 'explode'",
        ),
        ("board", '["coruscant", "mygeeto"]', '["coruscant"]', "planets.mygeeto.links: one-way link: 'ilum'"),
        (
            "board",
            '["coruscant", "mygeeto"]',
            '["coruscant", "mygeeto", "hoth"]',
            "planets.ilum.links: unknown planet 'hoth'",
        ),
        (
            "squad",
            "copies = 10",
            "copies = 11",
            "basic and allies: wrong count: 47 squad cards, but the game has 46",
        ),
        (
            "squad",
            "copies = 10",
            "copies = 1000000000",
            "basic.assault.copies: Input should be less than or equal to 99",
        ),
        ("board", "[[1, 0], ", "[", "die.faces: wrong count: 11 faces"),
        ("villains", "copies = 3", "copies = 2", "villains.ventress.cards: wrong count: 5 cards"),
        ("villains", 'do = "siege"', 'do = "invade"', "villains.ventress.cards: wrong count: 0 siege cards"),
        (
            "villains",
            'do = "invade"',
            'do = "draw"',
            "villains.grievous.each_turn.0: 'draw' is something that a Jedi does",
        ),
        (
            "villains",
            'where = "dathomir"',
            'where = "hoth"',
            "villains.dooku.setup.0: 'place' cannot have where = 'hoth'",
        ),
        (
            "villains",
            "{ dooku = 5, grievous = 2 }",
            "{ grievous = 2 }",
            "villains.dooku.finale: it cannot be won",
        ),
        (
            "missions",
            'planet = "anaxes"',
            'planet = "hoth"',
            "missions.unfinished-business.planet: unknown planet 'hoth'",
        ),
        (
            "missions",
            '"the-bad-batch"',
            '"jar-jar"',
            "missions.unfinished-business.completed.0: unknown Ally 'jar-jar'",
        ),
        (
            "missions",
            "missions.hostage-crisis",
            "missions.naboo",
            "missions.naboo: this id is already in use",
        ),
        (
            "jedi",
            '"strike", n = 2',
            '"strike", n = 0',
            "jedi.ahsoka.ability.0: 'strike' takes an n from 1 to 3, not 0",
        ),
        ("jedi", "short =", "nickname =", "jedi.aayla.nickname: unknown key"),
        ("jedi", "[jedi.aayla]", "[jedi.aayla", "not valid TOML"),
    ],
)
def test_a_problem_is_named_with_its_file_entry_and_cause(file, old, new, problem):
    with pytest.raises(rules.PackError) as error:
        ENGINE.check_packs(edited(file, old, new))

    assert f"clone-wars/{file}.toml: {problem}" in str(error.value)


def test_a_correction_changes_the_text_and_the_play_and_outlives_a_save():
    packs = edited("jedi", 'ability = [{ do = "move" }]', 'ability = [{ do = "draw", n = 3 }]')
    game = rules.new_game("clone-wars", 1, "owned", packs=packs)
    game.apply(0, "jedi:aayla")
    game.apply(0, "jedi:yoda")
    game.state.active = 0
    game = rules.load(game.dump())
    game.apply(0, "ability")

    assert len(game.state.jedi[0].hand) == 6
    assert "Draw 3 cards." in next(one.text for one in ENGINE.components(game.setup) if one.id == "aayla")


def test_an_ally_that_takes_a_card_from_the_hand_cannot_take_itself():
    packs = edited("squad", '{ do = "threat", n = -1 }', '{ do = "discard" }')
    game = rules.new_game("clone-wars", 1, "owned", {"jedi": "dealt"}, packs)
    holder = game.play.active
    holder.ready = ["armor", "bail-organa", "stealth"]
    game.apply(0, f"play:bail-organa:{holder.id}")

    assert sorted(game.decision(0).ids) == ["discard:armor", "discard:stealth"]


@pytest.mark.parametrize(
    ("file", "old", "new", "flaw"),
    [
        (
            "jedi",
            '{ do = "move" }',
            '{ do = "move", min_power = 3, max_power = 2 }',
            "aayla.ability.0: it never",
        ),
        ("villains", '{ do = "siege" }', '{ do = "siege", min_power = 1 }', "siege.effects.0: it never"),
        ("villains", 'do = "invade"', 'do = "power"', "only where the villain has a power_limit"),
        ("villains", '{ do = "enter" }]', '{ do = "enter", when = "before-finale" }]', "stand in the finale"),
        ("villains", "need = 8", "need = 8\ndamage = 1", "dogfight: the last mission wins the game at once"),
        ("villains", 'guard = "', 'removed = [{ do = "threat" }]\nguard = "', "removing 'dooku' wins"),
        (
            "villains",
            'planet = "mandalore"',
            'planet = "mandalore"\nremoved = [{ do = "threat" }]',
            "no health",
        ),
    ],
)
def test_an_effect_that_would_never_happen_is_refused_but_still_loads(file, old, new, flaw):
    packs = edited(file, old, new)
    with pytest.raises(rules.PackError, match=flaw):
        ENGINE.check_packs(packs)

    assert rules.load(rules.new_game("clone-wars", 2, "flawed", packs=packs).dump()).waiting()
