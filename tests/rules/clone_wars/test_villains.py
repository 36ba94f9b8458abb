"""Each villain's sheet, cards and finale."""

import pytest

from tests.rules.clone_wars.table import Table, alone, finale_alone

THREE = " transport" * 3


def ventress(at, card, *team, **setting):
    figures = {"ventress": at} if at else {}
    return Table(*team or ("yoda ilum", "mace ilum"), figures=figures, villain_cards=[card], **setting).ends()


def test_an_empty_villain_deck_is_reshuffled():
    table = alone("yoda naboo")
    table.state.villain_discard, table.game.decks.villain = table.game.decks.villain, []

    assert (len(table.ends().state.villain_discard), len(table.game.decks.villain)) == (1, 5)


def test_ventress_closes_in_and_raises_threat_only_once_she_starts_there():
    table = Table(
        "yoda ilum", "mace ilum", figures={"ventress": "onderon"}, villain_cards=["close-in"] * 2
    ).ends()
    assert (table.state.figures, table.state.threat) == ({"ventress": "alderaan"}, 0)

    assert (table.ends().state.figures, table.state.threat) == ({"ventress": "alderaan"}, 1)


def test_both_markers_are_still_one_threat():
    table = ventress("alderaan", "close-in", missions=("guard-the-relief-convoy",), later=())

    assert table.state.threat == 1


def test_the_active_player_breaks_a_tie_between_targets_and_paths():
    table = ventress("kashyyyk", "close-in", blockades={"onderon": 1})
    assert (table.asked.seat, list(table.asked.ids)) == (0, ["to:onderon", "to:saleucami", "to:toydaria"])

    assert table.does("to:toydaria").state.figures == {"ventress": "toydaria"}


@pytest.mark.parametrize(
    ("invaded", "figures"),
    [
        (("raxus", "naboo"), {"ventress": "naboo"}),
        (("mission-planet-white",), {"ventress": "nal-hutta"}),
        ((), {}),
    ],
)
def test_she_enters_on_the_top_planet_and_does_not_also_move(invaded, figures):
    assert ventress("", "close-in", invaded=invaded).state.figures == figures


def test_strike_from_hiding_reaches_one_link():
    table = ventress(
        "naboo", "strike-from-hiding", "yoda naboo" + THREE, "mace umbara" + THREE, "aayla geonosis" + THREE
    )

    assert [len(jedi.hand) for jedi in table.state.jedi] == [1, 1, 3]


def test_damage_to_several_goes_in_turn_order_and_each_armor_protects_once():
    table = ventress(
        "naboo", "strike-from-hiding", "yoda naboo stealth stealth", "mace naboo armor assault assault"
    )
    table.does("armor:mace", "allow")
    assert (table.hand(0), table.asked.seat) == ("stealth", 1)

    assert not any(option.startswith("armor") for option in table.asked.ids)


def test_advance_guard_exhausts_what_there_is_and_always_adds_a_droid():
    table = ventress("naboo", "advance-guard", "yoda umbara armor", "mace kamino", "aayla naboo" + THREE)
    assert (table.hand(0), table.hand(2), table.droids("alderaan")) == (
        "-armor",
        "transport -transport -transport",
        1,
    )

    table = ventress("", "advance-guard", "yoda umbara armor", "mace kamino")
    assert (table.hand(0), table.droids("alderaan")) == ("armor", 1)


def test_a_forced_exhaust_can_take_an_ally():
    assert ventress("naboo", "advance-guard", "yoda naboo captain-rex", "mace ilum").hand() == "-captain-rex"


def test_ventress_finale_is_won_by_one_mission():
    table = finale_alone("yoda sullust assault assault stealth stealth transport", invaded=("sullust",))
    assert (table.state.markers, table.state.droids) == (["sullust"] * 2, {"sullust": 2})
    assert table.state.figures == {"ventress": "sullust"}

    table.rolls(2).does("attempt:dogfight")
    assert table.game.result() is None
    table.rolls(3, 1).does("attempt:dogfight", "add:cards:5")
    assert table.game.result().winners == (0,)
    assert len(table.state.jedi[0].hand) == 5


def test_ventress_still_raises_threat_in_her_finale_and_a_blockade_still_forbids_it():
    table = finale_alone(
        "yoda sullust", figures={"ventress": "sullust"}, blockades={"sullust": 1}, villain_cards=["close-in"]
    )
    table.refuses("attempt:dogfight", "blockades")

    assert table.ends().state.threat == 1


def grievous(at, card, *team, **setting):
    figures = {"grievous": at} if at else {}
    team = team or ("yoda naboo", "mace naboo")
    return Table(*team, villain="grievous", figures=figures, villain_cards=[card], **setting).ends()


def test_grievous_adds_an_invasion_only_from_the_board():
    assert grievous("kamino", "fresh-legions").state.droids == {
        "ilum": 1,
        "kamino": 1,
        "mygeeto": 1,
        "serenno": 1,
    }

    table = grievous("", "fresh-legions", invaded=("raxus",))
    assert (table.state.droids, table.state.figures) == ({"ilum": 1, "mygeeto": 1}, {"grievous": "raxus"})


def test_make_them_suffer_lets_a_jedi_move_even_if_armor_blocks_it():
    table = grievous(
        "kamino", "make-them-suffer", "yoda naboo armor", "mace umbara" + THREE, droids={"naboo": 3}
    )
    table.does("armor:yoda", "move:yoda:ryloth")

    assert (table.planet(0), table.hand(0)) == ("ryloth", "-armor")
    assert (len(table.state.jedi[1].hand), table.asked.kind) == (3, "action")


def test_pin_them_down_counts_every_kind_of_enemy():
    hand = "yoda naboo" + " armor" * 5
    table = grievous(
        "naboo", "pin-them-down", hand, "mace umbara", droids={"naboo": 2}, blockades={"naboo": 1}
    )

    assert table.hand() == "armor" + " -armor" * 4


@pytest.mark.parametrize("card", ["make-them-suffer", "pin-them-down"])
def test_his_blows_need_him_on_the_board(card):
    assert grievous("", card, "yoda naboo stealth", "mace umbara", droids={"naboo": 3}).hand() == "stealth"


def test_grievous_finale_is_four_missions_in_order():
    table = finale_alone("yoda utapau assault stealth stealth transport", villain="grievous")
    assert (table.state.figures, table.state.droids) == ({"grievous": "utapau"}, {"utapau": 1})
    table.refuses("attempt:destroy", "attempt")

    table.rolls(3).does("attempt:infiltrate")
    table.rolls(3).does("attempt:confront", "add:cards:1", "discard:assault:exhausted")
    table.rolls(3).does("attempt:chase", "add:cards:1")
    assert table.game.result() is None
    assert table.rolls(3).does("attempt:destroy", "add:cards:2").game.result().winners == (0,)


def test_finale_grievous_cannot_be_removed_but_deals_damage_and_adds_no_invasion():
    table = finale_alone(
        "yoda utapau transport transport", villain="grievous", villain_cards=["pin-them-down"]
    )
    table.state.droids.clear()
    table.changed().rolls(3).does("attack")
    assert (table.state.figures, table.hand()) == ({"grievous": "utapau"}, "transport")

    assert table.ends().state.droids == {"ilum": 1, "mygeeto": 1}


def maul(at, card, *team, **setting):
    figures = {"maul": at} if at else {}
    team = team or ("yoda naboo", "mace naboo")
    return Table(*team, villain="maul", figures=figures, villain_cards=[card], **setting).ends()


@pytest.mark.parametrize(("power", "after", "threat"), [(0, 1, 0), (4, 5, 0), (5, 2, 1)])
def test_mauls_power_grows_until_it_turns_into_threat(power, after, threat):
    state = maul("", "vendetta", power=power).state

    assert (state.power, state.threat) == (after, threat)


@pytest.mark.parametrize(("power", "after"), [(5, 2), (1, 0)])
def test_removing_maul_lowers_his_power(power, after):
    table = (
        alone("yoda naboo", villain="maul", figures={"maul": "naboo"}, power=power).rolls(3).does("attack")
    )

    assert (table.state.figures, table.state.power) == ({}, after)


@pytest.mark.parametrize("at", ["", "kamino"])
def test_hostile_takeover_places_him_from_anywhere(at):
    assert maul(at, "hostile-takeover", invaded=("raxus",)).state.figures == {"maul": "raxus"}


@pytest.mark.parametrize(
    ("at", "power", "ends_on", "cards"),
    [("geonosis", 1, "naboo", 2), ("ryloth", 2, "naboo", 1), ("ilum", 2, None, 3)],
)
def test_vendetta_moves_maul_two_links_and_deals_more_damage_at_power_three(at, power, ends_on, cards):
    table = maul(at, "vendetta", "yoda naboo" + THREE, "mace naboo", power=power)
    if ends_on is None:
        assert list(table.asked.ids) == ["to:cato-neimoidia", "to:corellia"]
        table.does("to:corellia")

    assert (table.state.figures["maul"], len(table.state.jedi[0].hand)) == (ends_on or "corellia", cards)


@pytest.mark.parametrize(("power", "orange"), [(1, 0), (2, 1)])
def test_hired_guns_adds_a_second_droid_at_power_three(power, orange):
    table = maul("", "hired-guns", power=power)

    assert (table.droids("nal-hutta"), table.droids("alderaan")) == (1, orange)


def test_showdown_needs_seven_plus_threat_and_power_is_kept():
    table = Table.in_finale(
        "yoda mandalore stealth armor transport transport",
        "mace mandalore" + " assault" * 4,
        villain="maul",
        threat=4,
        power=3,
    )
    assert (table.state.figures, table.state.droids, table.state.power) == (
        {"maul": "mandalore"},
        {"mandalore": 2},
        3,
    )
    assert table.game.why_not(0, "maul").rule == "no-health"

    assert table.rolls(2).does("attempt:showdown").log[-1] == "The attempt fails, with 2 of 11."
    assert table.rolls(3).does("attempt:showdown", "add:cards:8", "allow").game.result().winners == (0, 1)


def dooku(figures, card, *team, **setting):
    team = team or ("yoda naboo" + THREE, "mace naboo")
    return Table(*team, villain="dooku", figures=figures, villain_cards=[card], **setting).ends()


def test_all_three_hunt_and_duel_deals_one_damage_in_all():
    table = dooku({"dooku": "umbara", "ventress": "naboo", "grievous": "geonosis"}, "duel")

    assert table.state.figures == {"dooku": "naboo", "ventress": "naboo", "grievous": "ryloth"}
    assert table.hand() == "transport transport"


def test_dooku_and_ventress_each_fall_to_two_hits():
    table = alone("yoda naboo stealth", villain="dooku", figures={"dooku": "naboo", "ventress": "naboo"})

    assert table.rolls(3).does("attack", "add:stealth:1").state.figures == {}
    assert table.game.result() is None


@pytest.mark.parametrize(("at", "threat", "ready"), [("umbara", 1, 1), ("geonosis", 0, 3)])
def test_dark_design_exhausts_two_and_raises_threat_only_where_a_jedi_meets_a_villain(at, threat, ready):
    table = dooku({"ventress": at}, "dark-design", "yoda naboo" + THREE, "mace naboo")

    assert (table.state.threat, len(table.state.jedi[0].ready)) == (threat, ready)


def test_puppet_master_returns_those_off_the_board():
    table = dooku({"dooku": "naboo"}, "puppet-master", invaded=("raxus",))

    assert table.state.figures == {"dooku": "naboo", "ventress": "raxus", "grievous": "raxus"}


def test_in_the_finale_puppet_master_leaves_ventress_out_and_dooku_stays_put():
    table = finale_alone(
        "yoda ilum",
        villain="dooku",
        figures={"ventress": "naboo"},
        invaded=("raxus",),
        villain_cards=["puppet-master"],
    )
    assert (table.state.figures, table.droids("coruscant")) == (
        {"dooku": "coruscant", "grievous": "coruscant"},
        1,
    )

    assert table.ends().state.figures == {"dooku": "coruscant", "grievous": "ilum"}


def test_grievous_shields_dooku_from_anywhere():
    table = finale_alone("yoda coruscant" + " stealth" * 4, villain="dooku")
    table.state.figures["grievous"] = "naboo"
    table.changed().rolls(3).does("attack")

    assert table.state.figures == {"dooku": "coruscant", "grievous": "naboo"}
    assert table.game.why_not(0, "dooku").rule == "dooku-finale"


def test_seven_hits_remove_grievous_then_dooku_and_win():
    table = finale_alone("yoda coruscant" + " stealth" * 4, villain="dooku")
    table.rolls(3).does("attack", "add:stealth:4", "hit:dooku+grievous")

    assert table.game.result().winners == (0,)
