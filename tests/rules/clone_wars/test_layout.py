"""Each question as a panel shows it, and the picks that a button asks about twice."""

from random import Random

import pytest

import rules
from rules.clone_wars.state import Step
from rules.clone_wars.text.confirmations import confirmation
from rules.clone_wars.text.phrases import shown_length
from tests.rules.clone_wars.table import Table, alone


def layout(table):
    return table.game.layout(table.asked)


def option(table, option_id):
    return next(one for one in layout(table).options if one.id == option_id)


def asks(table, option_id):
    return table.game.confirmation(table.asked, option_id)


def test_the_odds_are_said_once_and_no_action_is_the_usual_one():
    table = alone("mace naboo assault assault", droids={"naboo": 3})

    assert option(table, "attack").text == "Clear all (3 hits): 2/12 on the die, certain with your 2 cards."
    assert not any("Clear all" in fact for fact in layout(table).facts)
    assert layout(table).usual == ""


def test_flights_are_grouped_by_the_actions_that_they_take():
    table = alone("mace ilum transport", actions=2).does("fly")
    shown = {planet: option(table, f"to:{planet}")[2:4] for planet in ("mygeeto", "dathomir", "serenno")}

    assert shown == {
        "mygeeto": ("", "1 action"),
        "dathomir": ("With 1 Transport", "1 action"),
        "serenno": ("With 1 Transport", "2 actions"),
    }


def test_a_long_list_of_flights_borrows_a_transport_only_where_it_must():
    table = Table("mace naboo transport", "yoda naboo transport", actions=2).does("fly")

    assert option(table, "to:mandalore")[2:4] == ("2 actions with 1 Transport", "1 or 2 actions")
    assert option(table, "to:dathomir").text == "2 actions with 2 Transport (1 borrowed)"


def test_a_crowded_planet_fits_a_menu_without_being_cut():
    team = [f"{jedi} nal-hutta" for jedi in ("yoda", "anakin", "aayla", "ahsoka")]
    crowd = {"droids": {"nal-hutta": 3}, "blockades": {"nal-hutta": 1}, "figures": {"ventress": "nal-hutta"}}
    text = option(Table("mace naboo transport", *team, **crowd).does("fly"), "to:nal-hutta").text

    assert text == "1 action with 1 Transport · mission; 1 blockade, Ventress and 3 droids; 4 Jedi"
    assert shown_length(text) <= 100


def test_an_ally_with_one_target_names_it():
    table = alone("mace naboo captain-rex", droids={"ilum": 2})
    assert option(table, "play:captain-rex:mace").text.endswith("Only one way: 2 droids from Ilum.")


def test_a_confirmation_says_what_is_uncovered():
    table = alone("obi-wan naboo", droids={"naboo": 1})

    assert asks(table, "attack").does.endswith("on 1/12, and each enemy that is left deals 1.")
    assert asks(table, "attack").uncovers == "The die is rolled."
    assert asks(table, "reinforce") == (
        "Costs 1 action. Draw 1 squad card.",
        "You will see what is drawn.",
        "",
    )
    assert asks(table, "ability").uncovers == "You will see what is drawn."
    assert asks(table, "fly") is None
    assert asks(table.does("fly"), "to:umbara") is None


def test_a_jedi_pick_is_confirmed_and_none_is_the_usual_one():
    game = rules.new_game("clone-wars", 2, "picks")

    assert game.layout(game.decision(0)).usual == ""
    assert game.confirmation(game.decision(0), "jedi:aayla").does == "Free, once a turn: Move 1 link."


@pytest.mark.parametrize("ending", ["end", "end:slowly"])
def test_ending_a_turn_asks_only_while_an_action_or_the_ability_is_left(ending):
    def asked(**setting):
        return asks(alone("aayla naboo hondo-ohnaka", **setting), ending)

    assert asked(actions=2).warning == "You still have 2 actions and Aayla's free ability."
    assert asked(actions=0).warning == "You still have Aayla's free ability."
    assert asked(actions=0, ability_used=True) is None


@pytest.mark.parametrize(("place", "final"), [("naboo", True), ("nal-hutta", False)])
def test_whether_ending_step_by_step_is_final_rests_on_where_the_villain_stands(place, final):
    """On a mission planet her sheet acts first, so the first stop comes before any card is drawn."""
    table = alone("aayla utapau hondo-ohnaka", figures={"ventress": place})
    for seed in range(8):
        twin = rules.sample(table.game.view(0), Random(seed))
        assert twin.decision(0).option("end:slowly").final == final
        assert twin.confirmation(twin.decision(0), "end:slowly") == asks(table, "end:slowly")


def test_completing_a_mission_is_usual_and_letting_it_fail_is_confirmed():
    table = alone("mace nal-hutta transport transport").rolls(3).does("attempt:bargain-for-safe-lanes")

    assert layout(table).usual == "add:cards:1"
    assert asks(table, "add:cards:1") is None
    assert asks(table, "resolve").warning == "The cards on hand would complete it."


@pytest.mark.parametrize(("ally", "kind"), [("hondo-ohnaka", "damage"), ("c-3po-and-r2-d2", "action")])
def test_losing_a_whole_hand_is_asked_only_if_its_ally_can_be_played_first(ally, kind):
    table = alone(f"mace naboo {ally}")
    table.state.stack.append(Step("suffer", n=2))

    assert table.changed().asked.kind == kind


def test_a_confirmation_does_not_give_what_is_on_a_planet_as_what_the_move_does():
    table = alone("aayla naboo", droids={"umbara": 2}).does("ability")
    move = option(table, "move:aayla:umbara")

    told = confirmation(table.play, table.asked, [move], move.id, lambda: "draw")

    assert told.does == "There now: 2 droids."


def test_a_move_keeps_its_text_beside_the_map():
    move = option(alone("aayla naboo", droids={"umbara": 2}).does("ability"), "move:aayla:umbara")

    assert (move.text, move.beside_picture) == ("2 droids", None)
