"""The turn, Fly, Reinforce and the hand limit."""

import pytest

from tests.rules.clone_wars.table import Table, alone


def test_four_actions_and_no_more():
    table = alone("yoda naboo", draws=["armor"] * 4).does(*["reinforce"] * 4)

    assert table.hand() == "armor armor armor armor"
    assert table.refuses("reinforce", "actions") == "You have no actions left."
    assert table.asked.ids[0] == "end"


def test_the_villain_acts_then_droids_invade_then_the_next_jedi_readies():
    table = Table(
        "yoda naboo -armor", "mace kamino -stealth", "aayla umbara -assault", villain_cards=["advance-guard"]
    )
    events = table.game.apply(0, "end")

    assert [(event.kind, event.seat) for event in events] == [
        ("villain", None),
        ("invade", None),
        ("turn", 1),
    ]
    assert events[1].text == "Droids invade Ilum (now 1), Mygeeto (now 1)."
    assert [table.hand(index) for index in range(3)] == ["-armor", "stealth", "-assault"]
    assert table.state.actions == 4


def test_ending_early_warns():
    assert alone("yoda naboo").asked.option("end").warning == "You still have 4 actions."
    assert alone("yoda naboo", actions=0).asked.option("end").warning == ""


def test_a_flight_of_several_links_is_one_choice_and_enemies_do_not_hinder_it():
    table = alone(
        "yoda naboo armor", droids={"naboo": 3, "ryloth": 3}, blockades={"ryloth": 1, "geonosis": 1}
    )
    table.does("fly", "to:kamino")

    assert (table.planet(), table.state.actions, table.hand()) == ("kamino", 1, "armor")


def test_a_planet_out_of_reach_is_refused_with_the_distance():
    table = alone("yoda naboo", actions=2).does("fly")

    assert (
        table.refuses("to:kamino", "fly")
        == "Kamino is 3 links away; you have 2 actions and 0 ready Transport."
    )


@pytest.mark.parametrize(
    ("route", "actions", "hand"),
    [
        ("route:2", 2, "-transport -transport"),
        ("route:1", 1, "transport -transport"),
        ("route:0", 0, "transport transport"),
    ],
)
def test_each_transport_saves_an_action(route, actions, hand):
    table = alone("yoda naboo transport transport").does("fly", "to:ilum", route)

    assert (table.planet(), table.state.actions, table.hand()) == ("ilum", actions, hand)


def test_one_fly_takes_only_one_transport():
    table = Table("yoda naboo transport transport", "mace naboo transport", actions=1).does("fly")

    assert "to:geonosis" in table.asked.ids
    table.refuses("to:kamino", "fly")


def test_a_lent_transport_moves_only_the_active_jedi():
    table = Table("yoda naboo", "mace naboo transport").does("fly", "to:geonosis", "route:0:mace", "allow")

    assert (table.planet(0), table.planet(1), table.hand(1)) == ("geonosis", "naboo", "-transport")
    assert table.state.actions == 3
    assert table.log[-1] == "Ana flies to Geonosis (1 action with 1 Transport from Ben)."


def test_a_jedi_on_the_middle_planet_cannot_lend():
    table = Table("yoda naboo", "mace ryloth transport", actions=1).does("fly")

    table.refuses("to:geonosis", "fly")


def test_a_new_card_is_ready_at_once():
    table = alone("yoda naboo", draws=["transport"]).does("reinforce", "fly", "to:geonosis", "route:1")

    assert (table.state.actions, table.hand()) == (2, "-transport")


def test_an_eighth_card_forces_a_discard_which_may_be_exhausted():
    table = alone("yoda naboo -armor" + " assault" * 6, draws=["stealth"]).does("reinforce")
    assert table.asked.kind == "hand-limit"

    table.does("discard:armor:exhausted")
    assert table.hand() == "assault " * 6 + "stealth"
    assert table.state.squad_discard == ["armor"]


def test_an_ally_may_be_played_instead_of_the_discard():
    table = alone("yoda naboo bail-organa" + " assault" * 6, draws=["stealth"], threat=2)
    table.does("reinforce", "play:bail-organa:yoda")

    assert (table.state.threat, table.hand(), table.asked.kind) == (1, "assault " * 6 + "stealth", "action")


def test_an_empty_squad_deck_is_made_from_the_discards():
    table = alone("yoda naboo")
    table.state.squad_discard, table.game.decks.squad = table.game.decks.squad, []
    table.does("reinforce")

    assert (len(table.game.decks.squad), table.state.squad_discard) == (45, [])


def test_nothing_is_drawn_when_both_piles_are_empty():
    table = alone("yoda naboo")
    table.game.decks.squad.clear()
    table.game.apply(0, "reinforce")

    assert table.hand() == ""


def test_cards_cannot_be_traded():
    Table("yoda naboo armor", "mace naboo").refuses("give:mace:armor", "actions")


def test_rolls_and_draws_are_final_but_flights_are_not():
    table = alone("yoda alderaan", droids={"alderaan": 1})
    final = {option.id for option in table.asked.options if option.final}

    assert final == {"attempt:guard-the-relief-convoy", "attack", "reinforce", "end"}
    assert not any(option.final for option in table.does("fly").asked.options)
