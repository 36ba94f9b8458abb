"""The seven abilities."""

from tests.rules.clone_wars.table import Table, alone


def test_an_ability_is_free_and_once_a_turn_even_after_the_fourth_action():
    table = alone("aayla naboo", actions=0).does("ability", "move:aayla:umbara")

    assert table.planet() == "umbara"
    assert table.refuses("ability", "abilities") == "You have already used your ability this turn."


def test_an_ability_is_not_used_inside_an_action_or_out_of_turn():
    table = Table("aayla naboo assault", "yoda naboo captain-rex", droids={"naboo": 3})
    table.refuses("ability", "ally-timing", seat=1)
    table.rolls(1).does("attack").refuses("ability", "adding-cards")


def test_backing_out_keeps_the_ability():
    assert "ability" in alone("aayla naboo").does("ability", "back").asked.ids


def test_aayla_moves_one_link_that_no_transport_extends():
    table = alone("aayla naboo transport").does("ability")
    table.refuses("move:aayla:geonosis", "allies")

    table.does("move:aayla:ryloth")
    assert (table.hand(), table.state.actions) == ("transport", 4)


def test_yoda_moves_a_distant_jedi_who_agrees():
    table = Table("yoda naboo", "mace ilum").does("ability", "move:mace:coruscant")
    assert table.asked.seat == 1

    assert (table.does("allow").planet(1), table.state.actions) == ("coruscant", 4)


def test_yoda_keeps_his_ability_after_a_refusal_and_may_move_himself():
    table = Table("yoda naboo", "mace ilum").does("ability", "move:mace:coruscant", "refuse")
    assert not any("mace" in option for option in table.asked.ids)

    assert (table.does("move:yoda:umbara").planet(0), table.planet(1)) == ("umbara", "ilum")


def test_ahsoka_splits_two_hits_and_takes_no_damage():
    table = alone("ahsoka naboo armor transport", droids={"umbara": 3, "ryloth": 1, "naboo": 1})
    table.does("ability", "strike:ryloth:umbara")

    assert (table.state.droids, table.hand()) == ({"umbara": 2, "naboo": 1}, "-armor -transport")


def test_ahsoka_needs_both_hits_for_a_blockade():
    table = alone("ahsoka naboo armor armor stealth", droids={"umbara": 3}, blockades={"umbara": 1}).does(
        "ability"
    )
    assert list(table.asked.ids) == ["strike:umbara:umbara", "back"]

    table.does(
        "strike:umbara:umbara",
        "exhaust:stealth",
    )
    assert (table.state.blockades, table.droids("umbara"), table.hand()) == ({}, 3, "armor -armor -stealth")


def test_ahsoka_needs_a_ready_card_and_a_neighbouring_enemy():
    alone("ahsoka naboo -armor", droids={"umbara": 1}).refuses("ability", "ability-ahsoka")
    alone("ahsoka naboo armor", droids={"naboo": 1, "geonosis": 1}).refuses("ability", "ability-ahsoka")


def test_anakin_mixes_his_own_stealth_with_anyones_assault():
    table = Table(
        "anakin naboo assault stealth",
        "mace naboo assault stealth",
        droids={"naboo": 3},
        blockades={"naboo": 1},
    )
    table.rolls(2).does("ability", "card:assault:anakin", "card:stealth:anakin")
    table.refuses("card:stealth:mace", "no-mixing")

    table.does("add:assault:1", "allow")
    assert (table.play.enemies("naboo"), table.state.actions, table.hand(1)) == (0, 4, "stealth -assault")


def test_anakins_ordinary_attack_does_not_mix():
    table = alone("anakin naboo assault stealth", droids={"naboo": 3}).rolls(1).does("attack")

    assert list(table.asked.ids) == ["add:assault:1", "add:stealth:1", "resolve"]


def test_anakin_needs_an_enemy():
    alone("anakin naboo").refuses("ability", "ability-anakin")


def test_luminara_takes_no_ally_and_gives_before_the_limit_is_checked():
    hand = "-armor" + " assault" * 6
    table = Table(f"luminara naboo {hand}", "mace naboo", "yoda umbara", discards=["stealth", "captain-rex"])
    assert list(table.does("ability").asked.ids) == ["take:stealth", "back"]
    assert not any("yoda" in option for option in table.does("take:stealth").asked.ids)

    table.does("give:mace:armor:used", "allow")
    assert (table.hand(0), table.hand(1)) == ("assault " * 6 + "stealth", "-armor")
    assert table.asked.kind == "action"


def test_a_gift_can_put_its_receiver_over_the_limit():
    table = Table("luminara naboo armor", "mace naboo" + " assault" * 7).does(
        "ability", "give:mace:armor", "allow"
    )

    assert (table.asked.seat, table.asked.kind) == (1, "hand-limit")


def test_mace_pulls_two_droids():
    table = alone("mace naboo", droids={"umbara": 3, "ryloth": 1}).does(
        "ability", "from:umbara", "from:ryloth"
    )

    assert (table.state.droids, table.asked.kind) == ({"umbara": 2, "naboo": 2}, "action")


def test_mace_stops_at_three():
    table = alone("mace naboo", droids={"umbara": 3, "naboo": 2}).does("ability", "from:umbara")

    assert (table.state.droids, table.asked.kind) == ({"umbara": 2, "naboo": 3}, "action")


def test_a_blockade_at_either_end_stops_mace():
    for planet in ("umbara", "naboo"):
        alone("mace naboo", droids={"umbara": 3}, blockades={planet: 1}).refuses("ability", "ability-mace")


def test_obi_wan_draws_two_discards_one_and_only_then_meets_the_limit():
    table = alone("obi-wan naboo" + " assault" * 7, draws=["armor", "stealth"]).does("ability")
    assert (table.asked.kind, len(table.state.jedi[0].hand)) == ("discard", 9)
    assert table.does("discard:assault").asked.kind == "hand-limit"

    assert table.does("discard:assault").hand() == "armor " + "assault " * 5 + "stealth"
