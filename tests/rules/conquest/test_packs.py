import pytest

import rules
from rules.core.packs import Packs, built_in_text
from tests.rules.conquest.table import ENGINE


def edited(name, old, new):
    path = f"conquest/{name}.toml"
    assert old in built_in_text(path)
    return Packs(owned=((path, built_in_text(path).replace(old, new, 1)),))


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("cards", '"withdraw"', '"explode"', "market.withdrawal.effect: unknown effect 'explode'"),
        (
            "cards",
            '"gain-spice", amount = 3',
            '"gain-spice"',
            "market.smugglers: the effect 'gain-spice' takes an",
        ),
        ("cards", '"Lasgun", copies = 1', '"Lasgun", copies = 2', "battle: wrong count: there are 25 cards"),
        ("cards", "copies = 6", "copies = 1000000000", "sandworm.copies: "),
        ("cards", "cielago-south = 12", "basin = 12", "blows.blow-1: basin has no spice_sector"),
        ("cards", "cielago-south = 12", "caladan = 12", "blows.blow-1: unknown territory 'caladan'"),
        ("cards", 'slot = "either"', 'slot = "weapon"', "battle.feint: a tactic card cannot have"),
        ("cards", "ghola =", "shield =", "market.shield: this id is already in use"),
        ("cards", '"Ghola"', '"{p9}"', "market.ghola.name: "),
        (
            "map",
            '["imperial-basin-9", "old-gap-9", ',
            '["imperial-basin-9", ',
            "territories.old-gap.cells.9: one-way",
        ),
        (
            "map",
            '"rim-wall-west-8"]',
            '"giedi-prime"]',
            "territories.arrakeen.cells.9: it touches 'giedi-prime'",
        ),
        ("map", 'kind = "stronghold"', 'kind = "rock"', "territories: wrong count: there are 4 strongholds"),
        ("map", 'two = "habbanya-sietch"', 'two = "basin"', "covered_for_two: 'basin' is not a stronghold"),
        ("outlines", "[0, 6]", "[0, 5]", "wedges.1: its angles must rise from 5"),
        ("outlines", '"meridian", 100', '"meridian", 60', "wedges.0: its radii must rise"),
        ("outlines", "tsimpo = {", "simpo = {", "labels.tsimpo: missing"),
        ("factions", 'faction = "fremen"', 'faction = "guild"', "leaders.stilgar: unknown faction 'guild'"),
        ("factions", "2 = [4, 2]", "2 = [12, 2]", "factions: harkonnen and fremen have 10 leaders, too few"),
        ("factions", '["traitor-swap"]', '["voice"]', "factions: only one of them can have the advantage"),
    ],
)
def test_a_problem_is_named_by_file_entry_and_cause(name, old, new, problem):
    with pytest.raises(rules.PackError) as error:
        ENGINE.check_packs(edited(name, old, new))
    assert f"conquest/{name}.toml: {problem}" in str(error.value)


def test_an_owners_values_are_played_and_saved_with_the_game():
    packs = edited("factions", "spice = 13", "spice = 40")
    game = rules.load(rules.new_game("conquest", 4, "owner", packs=packs).dump())
    assert max(side.spice for side in game.state.sides) == 40
    assert any("Starts with 40 spice" in one.text for one in ENGINE.components(game.setup))


def test_a_save_that_does_not_fit_its_pack_is_refused():
    saved = rules.new_game("conquest", 4, "save").dump()
    with pytest.raises(rules.SaveError):
        rules.load(saved.replace("polar-sink", "caladan"))


@pytest.mark.parametrize(
    ("name", "old", "new", "flaw"),
    [
        ("cards", 'effect = "revive"', 'effect = "revive", otherwise = 1', "market.ghola.otherwise: only"),
        ("cards", '"harvest", amount = ', '"harvest", amount = 1, otherwise = ', "a force always collects 2"),
        ("factions", "[factions.fremen]", '[factions.fremen]\nmembers = ["atreides"]', "only an alliance"),
        ("factions", "[factions.fremen]", "[factions.fremen]\ntraitors.5 = [4, 2]", "never in a game for 5"),
    ],
)
def test_an_entry_that_would_not_do_what_it_says_is_refused_but_still_loads(name, old, new, flaw):
    packs = edited(name, old, new)
    with pytest.raises(rules.PackError, match=flaw):
        ENGINE.check_packs(packs)

    assert rules.load(rules.new_game("conquest", 4, "flawed", packs=packs).dump()).waiting()


def test_a_thousand_factions_are_refused_without_trying_each_table_of_them():
    faction = 'name = "X"\nmark = "single"\nspice = 1\nforces = 1\nmembers = ["fremen", "atreides"]\n'
    many = "".join(f"[factions.x{number}]\n{faction}" for number in range(1000))
    with pytest.raises(rules.PackError, match="factions: they must be atreides"):
        ENGINE.check_packs(edited("factions", "[factions.fremen]", f"{many}[factions.fremen]"))
