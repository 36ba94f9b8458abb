"""Attacks, damage and blockades."""

import pytest

from tests.rules.clone_wars.table import ENGINE, Table, alone


def test_an_attack_needs_an_enemy():
    assert alone("yoda naboo").refuses("attack", "attack") == "There is no enemy on Naboo."


def test_each_success_removes_a_droid_and_each_survivor_and_symbol_deals_damage():
    table = alone("yoda naboo transport transport transport", droids={"naboo": 3}).rolls(2, 1).does("attack")

    assert (table.droids("naboo"), table.hand(), table.state.actions) == (1, "transport", 3)
    assert table.state.squad_discard == ["transport", "transport"]


def test_the_rulebook_attack():
    table = alone(
        "yoda naboo assault assault assault assault armor",
        droids={"naboo": 2},
        blockades={"naboo": 1},
        figures={"ventress": "naboo"},
    )
    table.rolls(2, 1).does("attack", "add:assault:4")
    assert list(table.asked.ids) == ["hit:ventress", "hit:droids"]

    table.does("hit:ventress", "armor:yoda", "discard:assault:exhausted")
    assert (table.state.blockades, table.state.figures, table.droids("naboo")) == ({}, {}, 1)
    assert table.hand() == "-armor -assault -assault -assault"


def test_hits_do_not_carry_over_and_a_surviving_villain_deals_one_damage():
    table = alone("yoda naboo" + " transport" * 3, figures={"ventress": "naboo"})
    table.rolls(2).rolls(1).does("attack", "attack")

    assert (table.state.figures, table.hand()) == ({"ventress": "naboo"}, "transport")


def test_one_hit_does_nothing_under_a_blockade():
    table = alone("yoda naboo" + " transport" * 5, droids={"naboo": 2}, blockades={"naboo": 1})
    table.rolls(1, 1).does("attack")

    assert (table.droids("naboo"), table.state.blockades, table.hand()) == (2, {"naboo": 1}, "transport")


def test_every_blockade_must_go_before_a_droid():
    table = alone("yoda naboo", droids={"naboo": 3}, blockades={"naboo": 2}).rolls(3).rolls(3)

    assert (table.does("attack").state.blockades, table.droids("naboo")) == ({"naboo": 1}, 3)
    assert (table.does("attack").state.blockades, table.droids("naboo")) == ({}, 2)


def test_the_die_hurts_even_when_the_planet_is_cleared_and_spare_hits_are_lost():
    table = alone("yoda naboo transport", droids={"naboo": 1, "umbara": 1}).rolls(3, 1).does("attack")

    assert (table.state.droids, table.hand()) == ({"umbara": 1}, "")


def test_assault_and_stealth_never_mix_whoever_holds_them():
    table = Table(
        "yoda naboo assault assault",
        "mace naboo assault stealth",
        droids={"naboo": 3},
        blockades={"naboo": 1},
    )
    table.rolls(1).does("attack", "card:assault:yoda")

    assert table.refuses("card:stealth:mace", "no-mixing") == "One attack cannot mix Assault and Stealth."


def test_a_teammates_stealth_bars_the_attackers_assault():
    table = Table(
        "yoda naboo assault stealth", "mace naboo stealth", droids={"naboo": 3}, blockades={"naboo": 1}
    )
    table.rolls(1).does("attack", "card:stealth:mace", "allow")

    table.refuses("add:assault:1", "no-mixing")


def test_a_helper_takes_no_damage_and_stays_exhausted_until_its_own_turn():
    table = Table("yoda naboo transport", "aayla kamino", "mace naboo stealth", droids={"naboo": 3})
    table.rolls(1).does("attack", "add:stealth:1", "allow")
    assert (table.hand(0), table.hand(2)) == ("", "-stealth")
    assert "Ana adds 1 Stealth from Cy." in table.log

    assert table.ends().hand(2) == "-stealth"
    assert table.ends().hand(2) == "stealth"


@pytest.mark.parametrize("helper", ["mace umbara assault", "mace naboo -assault", "mace naboo transport"])
def test_cards_elsewhere_exhausted_or_of_another_type_add_nothing(helper):
    table = Table("yoda naboo", helper, droids={"naboo": 2}).rolls(1).does("attack")

    assert (table.droids("naboo"), table.asked.kind) == (1, "action")


def test_damage_beyond_the_hand_is_ignored_and_the_jedi_plays_on():
    table = alone("yoda naboo transport", droids={"naboo": 3}, draws=["armor"]).rolls(1, 2).does("attack")

    assert (table.hand(), table.state.threat) == ("", 0)
    assert table.does("reinforce").hand() == "armor"


def test_a_teammates_armor_protects_only_on_the_same_planet():
    table = Table("yoda naboo transport", "mace naboo armor", "aayla umbara armor", droids={"naboo": 1})
    table.rolls(1, 1).does("attack")
    assert list(table.asked.ids) == ["discard:transport", "armor:mace"]

    table.does("armor:mace", "allow")
    assert (table.hand(0), table.hand(1)) == ("transport", "-armor")


def test_armor_may_block_and_then_be_discarded():
    table = alone("yoda naboo armor stealth", droids={"naboo": 1}).rolls(1, 2)
    table.does("attack", "armor:yoda", "discard:armor:exhausted")

    assert table.hand() == "stealth"


def test_the_usual_answer_blocks_first_and_keeps_allies_and_what_the_missions_want():
    table = alone("yoda naboo armor stealth transport captain-rex", droids={"naboo": 1}).rolls(1, 2)
    table.does("attack", "usual")

    assert table.hand() == "captain-rex transport -armor"


def test_the_odds_of_an_attack():
    table = Table(
        "yoda naboo assault", "mace naboo assault stealth", droids={"naboo": 2}, blockades={"naboo": 1}
    )

    assert (
        table.asked.option("attack").detail
        == "Clear all (4 hits): 2/12 with your 1 card, 7/12 with teammates'"
    )
    assert ENGINE.briefing(table.game.view(0))[1:] == [
        "Attack. Clear all (4 hits): 2/12 (17%) with your 1 card, 7/12 (58%) with 1 of teammates'.",
        "Attack. Break the blockade (2 hits): 7/12 (58%) on the die, certain with your 1 card.",
        "The die deals 1 damage on 6/12 and 2 damage on 1/12.",
    ]


def test_each_way_to_add_cards_says_what_it_does():
    table = alone("yoda naboo assault assault", droids={"naboo": 3}).rolls(1, 1).does("attack")

    assert [(option.label, option.detail) for option in table.asked.options] == [
        ("Add 2 Assault", "Removes 3 droids; 1 damage"),
        ("Add 1 Assault", "Removes 2 droids; 2 damage"),
        ("Add nothing", "Removes 1 droid; 3 damage"),
    ]
