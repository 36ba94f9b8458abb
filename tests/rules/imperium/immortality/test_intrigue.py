"""Immortality's 15 Intrigue cards, in both editions."""

import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar
from tests.rules.imperium.cases import UNPLAYABLE, case, each, expected, thinly_tested
from tests.rules.imperium.immortality.tables import (
    BEFORE_SECOND,
    FIRST_MARKER,
    NO_MARKER,
    ON,
    SECOND_MARKER,
    both_editions,
    start,
)
from tests.rules.imperium.six_player.teams import six
from tests.rules.imperium.test_orders import menus, obey

HARVEST = "Harvest Cells"
COPIES = {"Gruesome Sacrifice": 2, HARVEST: 2, "Illicit Dealings": 2, "Vicious Talents": 2}
PLOT = [
    case("Breakthrough", "+1 specimens"),
    case("Counterattack", "-2 garrison, +2 deployed", "deploy:2"),
    case("Counterattack", "", "skip"),
    case("Disguised Bureaucrat", UNPLAYABLE, research=NO_MARKER),
    case("Disguised Bureaucrat", "+1 spice", research=BEFORE_SECOND),
    case("Disguised Bureaucrat", "+1 spice, +1 guild", "guild", research=SECOND_MARKER),
    case("Illicit Dealings", "+1 tleilaxu"),
    case("Shadowy Bargain", "+1 specimens"),
    case("Study Melange", "+1 spice"),
]
COMBAT = [
    case("Counterattack", UNPLAYABLE),
    case("Counterattack", "+4 swords", table={"combat_cards": ("vicious-talents",), "combat_seats": (1,)}),
    case("Economic Positioning", "-2 deployed, +2 garrison, +3 solari", deployed=3),
    case("Economic Positioning", UNPLAYABLE, deployed=1),
    case("Gruesome Sacrifice", "-2 deployed, +1 tleilaxu, +2 specimens", deployed=3),
    case("Gruesome Sacrifice", UNPLAYABLE, deployed=1),
    case("Vicious Talents", "+2 swords", research=NO_MARKER),
    case("Vicious Talents", "+4 swords", research=BEFORE_SECOND),
    case("Vicious Talents", "+6 swords", research=SECOND_MARKER),
]
ENDGAME = [
    case("Economic Positioning", "+1 vp", solari=10),
    case("Economic Positioning", UNPLAYABLE, solari=9),
    case("Shadowy Bargain", "+1 tleilaxu"),
    case("Shadowy Bargain", "+1 tleilaxu, +1 vp, +2 spice", tleilaxu=3),
    case("Study Melange", "+1 vp", research=SECOND_MARKER, spice=3),
    case("Study Melange", UNPLAYABLE, research=SECOND_MARKER, spice=2),
    case("Study Melange", UNPLAYABLE, research=BEFORE_SECOND, spice=3),
    case("Tleilaxu Puppet", "+1 vp", research=SECOND_MARKER, seated=True),
    case("Tleilaxu Puppet", UNPLAYABLE, research=SECOND_MARKER),
    case("Tleilaxu Puppet", UNPLAYABLE, research=BEFORE_SECOND, seated=True),
]
CASES = {"plot": PLOT, "combat": COMBAT, "endgame": ENDGAME, "victory": []}


@both_editions
@each(PLOT)
def test_a_plot_gives_what_is_printed(edition, one):
    assert edition.play(one, "plot") == expected(one)


@both_editions
@each(COMBAT)
def test_a_combat_card_gives_what_is_printed(edition, one):
    assert edition.play(one, "combat") == expected(one)


@both_editions
@each(ENDGAME)
def test_an_endgame_card_gives_what_is_printed(edition, one):
    assert edition.play(one, "endgame") == expected(one)


@both_editions
def test_every_card_is_tested_at_each_of_its_timings_and_at_no_other(edition):
    tested = {one.name for one in PLOT + COMBAT + ENDGAME} | {HARVEST}
    copies = {each.name: each.copies for each in edition.components("intrigue") if each.pack == "immortality"}
    cards = {key: card for key, card in edition.table().game.catalog.intrigue.items() if card.name in copies}

    assert copies == {name: COPIES.get(name, 1) for name in tested}
    assert sum(copies.values()) == 15
    assert [card.name for card in cards.values() if card.casualties] == [HARVEST]
    for timing, cases in CASES.items():
        assert thinly_tested(cards, timing, cases) == []


def test_counterattack_as_a_plot_leaves_the_two_of_a_combat_space():
    _, ana, *_ = start(hand=["Reconnaissance"], intrigue=["Counterattack"], garrison=5)

    ana.sends("Reconnaissance", "Spice Refinery").plays("Counterattack").deploys(2)

    assert (ana.deployed, ana.may_deploy) == (2, 2)


def test_counterattack_waits_for_an_opponents_card_and_not_its_holders():
    _, ana, ben, _ = start(at="combat", intrigue=["Counterattack", "Vicious Talents"], deployed=1)
    ben.has(intrigue=["Vicious Talents", "Mercenaries"], deployed=1)

    assert not ana.plays("Vicious Talents").can_play("Counterattack")
    ana.passes()
    ben.plays("Vicious Talents").passes()

    assert ana.plays("Counterattack").strength == 8


def test_counterattack_forgets_the_last_conflicts_cards():
    table, ana, *_ = start(at="combat", intrigue=["Vicious Talents"], deployed=1)
    ana.plays("Vicious Talents")
    assert (table.round, table.combat_seats) == (2, ())


@pytest.mark.parametrize(("seat", "playable"), [(0, False), (1, True)])
def test_counterattack_answers_only_the_other_team(seat, playable):
    _, *players = six(at="combat", **ON)
    players[1].has(deployed=1)
    cy = players[2].has(deployed=1, intrigue=["Counterattack"])

    players[seat].has(intrigue=["Vicious Talents"]).plays("Vicious Talents")

    assert (cy.asked, cy.can_play("Counterattack")) == ("combat", playable)


@pytest.mark.parametrize(
    ("card", "gains"),
    [
        ("Gruesome Sacrifice", {"tleilaxu": 1, "specimens": 2}),
        ("Economic Positioning", {"garrison": 2, "solari": 3}),
    ],
)
def test_giving_up_the_last_two_troops_pays_but_leaves_the_conflict(card, gains):
    table, ana, *_ = start(at="combat", intrigue=[card, "Vicious Talents"], deployed=2)

    ana.plays(card)

    assert (table.round, ana.gained) == (2, gains)


def test_gruesome_sacrifices_troops_become_its_specimens():
    _, ana, *_ = start(at="combat", intrigue=["Gruesome Sacrifice"], deployed=2, garrison=10)
    assert ana.plays("Gruesome Sacrifice").specimens == 2


@both_editions
@pytest.mark.parametrize("revealed", [False, True])
def test_tleilaxu_puppet_gives_persuasion_in_this_rounds_reveal_turn(edition, revealed):
    table = edition.table()
    ana = table.players[0].has(intrigue=["Tleilaxu Puppet"])

    if revealed:
        ana.reveals().plays("Tleilaxu Puppet")
    else:
        assert ana.plays("Tleilaxu Puppet").persuasion == 0
        ana.reveals()

    assert ana.persuasion == 1
    assert (ana.ends_turn().held("intrigue"), table.intrigue_discard) == ([], ["tleilaxu-puppet"])


def test_tleilaxu_puppets_refusal_names_both_of_its_times():
    _, ana, *_ = start(at="combat", intrigue=["Tleilaxu Puppet"], deployed=1)
    ana.is_refused("intrigue:tleilaxu-puppet", "in your own turn or at the end of the game")


def ending(game="uprising", **has):
    table, *players = start(game, at="recall", **has)
    return table.has(last_round=True), *players


def test_shadowy_bargain_draws_an_endgame_card_that_can_be_played():
    table, ana, *_ = ending(intrigue=["Shadowy Bargain"], tleilaxu=1, solari=10)
    table.has(intrigue_top=["Economic Positioning"])

    assert ana.plays("Shadowy Bargain").plays("Economic Positioning").gained["vp"] == 1


def test_study_melange_counts_the_spice_of_the_tleilaxu_track():
    _, ana, *_ = ending(
        intrigue=["Shadowy Bargain", "Study Melange"], tleilaxu=3, spice=1, research=SECOND_MARKER
    )

    assert not ana.can_play("Study Melange")
    assert ana.plays("Shadowy Bargain").plays("Study Melange").gained["vp"] == 2


def test_study_melange_counts_tiebreakers_spice():
    _, ana, *_ = ending("imperium", intrigue=["Tiebreaker", "Study Melange"], research=SECOND_MARKER)
    assert ana.plays("Tiebreaker").plays("Study Melange").gained["vp"] == 1


def test_a_commander_scores_by_an_allys_marker_but_takes_no_step_in_the_endgame():
    table, commander, _, left, *_ = six(at="recall", **ON)
    table.has(last_round=True)
    left.has(research=SECOND_MARKER)
    commander.has(intrigue=["Study Melange", "Shadowy Bargain"], spice=3)

    commander.plays("Shadowy Bargain").plays("Study Melange")

    assert commander.gained == {"vp": 1}
    assert [player.tleilaxu for player in table.players] == [0] * 6


def after_combat(game="uprising", options=(), **has):
    """Ana has lost the Conflict to Cy, and has passed in it."""
    table, ana, ben, cy = start(game, options=options, at="combat", **{"intrigue": [HARVEST]} | has)
    table.has(tleilaxu_row=["Contaminator", "Ghola"])
    ben.has(deployed=9, garrison=0, swords=1)
    cy.has(deployed=9, garrison=0, swords=1)
    return table, ana, ben, cy


@pytest.mark.parametrize("game", ["imperium", "uprising"])
def test_harvest_cells_makes_specimens_of_the_lost_troops_and_buys_one_card(game):
    table, ana, *_ = after_combat(game, deployed=3, garrison=9)

    ana.is_refused("intrigue:harvest-cells", "3 or more troops at the end of a Conflict", "intrigue-timing")
    ana.passes().plays(HARVEST)
    assert ana.options == ["tleilaxu:contaminator", "skip"]
    ana.picks("Contaminator")

    assert (table.round, ana.specimens, ana.names("discard")) == (2, 1, ["Contaminator"])


def test_harvest_cells_need_buy_nothing():
    _, ana, *_ = after_combat(deployed=3)
    assert ana.passes().plays(HARVEST).declines().specimens == 2


def test_harvest_cells_buys_reclaimed_forces():
    _, ana, *_ = after_combat(deployed=3, specimens=1)

    ana.passes().plays(HARVEST).picks("tleilaxu:reclaimed-forces", "troops")

    assert (ana.specimens, ana.garrison) == (0, 5)


def test_harvest_cells_card_can_go_on_the_deck_for_the_next_hand():
    _, ana, *_ = after_combat(deployed=3, research=FIRST_MARKER)
    assert "contaminator" in ana.passes().plays(HARVEST).picks("Contaminator").accepts().hand


@pytest.mark.parametrize("units", [{}, {"sandworms": 1}, {"dreadnoughts": 1}])
def test_two_troops_are_too_few_for_harvest_cells_whatever_fought_beside_them(units):
    table, ana, *_ = after_combat(options=["ix"], deployed=2, **units)
    assert (ana.passes().asked != "casualties", table.round) == (True, 2)


def test_a_sardaukar_commander_is_a_troop_for_harvest_cells():
    table, ana, *_ = after_combat(options=["bloodlines"], deployed=2)
    give_sardaukar(table, ana, sardaukar=1)
    assert ana.passes().can_play(HARVEST)


def test_troops_sacrificed_earlier_do_not_count_for_harvest_cells():
    table, ana, *_ = after_combat(deployed=4, intrigue=[HARVEST, "Gruesome Sacrifice"])
    ana.plays("Gruesome Sacrifice").passes()
    assert table.round == 2


def test_both_copies_of_harvest_cells_serve_the_same_troops():
    _, ana, *_ = after_combat(deployed=3, intrigue=[HARVEST] * 2)

    ana.passes().plays(HARVEST).declines().plays(HARVEST).picks("Ghola")

    assert (ana.specimens, ana.names("discard")) == (1, ["Ghola"])


def test_harvest_cells_may_be_this_conflicts_reward():
    table, ana, *_ = start("imperium", at="combat", deployed=3)
    table.has(conflict="Cloak and Dagger", intrigue_top=[HARVEST, "Ambush"])

    ana.picks(ana.options[0])
    while ana.asked != "casualties":
        ana.picks(ana.options[0])

    assert ana.can_play(HARVEST)


def test_harvest_cells_goes_in_turn_order():
    table, ana, ben, _ = after_combat(deployed=3)
    table.has(first=1)
    ben.has(intrigue=[HARVEST])
    ben.passes()
    ana.passes()

    assert table.waiting == [ben]
    ben.plays(HARVEST).picks("Contaminator")
    assert (table.waiting, ana.asked) == ([ana], "casualties")


def test_who_is_asked_about_casualties_does_not_show_who_holds_the_card():
    _, ana, *_ = after_combat(deployed=3, intrigue=["Mercenaries"])
    assert (ana.passes().asked, ana.options) == ("casualties", ["pass"])


def test_nobody_is_asked_about_casualties_once_both_copies_are_discarded():
    table, ana, *_ = after_combat(deployed=3, intrigue=["Mercenaries"])
    table.has(emptied=["intrigue_deck"])
    ana.passes()
    assert table.round == 2


@pytest.mark.parametrize(("card", "passes"), [("Mercenaries", True), (HARVEST, False)])
@pytest.mark.parametrize("kind", ["no_card", "combat"])
def test_a_standing_order_passes_on_casualties_only_with_nothing_to_play(kind, card, passes):
    _, ana, *_ = after_combat(deployed=3, intrigue=[card])
    given = menus(ana)[kind].choices[0].order

    assert obey(ana.passes(), given)[0] == (["pass"] if passes else [])


@pytest.mark.parametrize("right_lost", [2, 3])
def test_a_commander_harvests_for_an_ally_who_lost_three_and_keeps_the_card(right_lost):
    table, commander, ben, left, _, right, fay = six(at="combat", **ON)
    table.has(tleilaxu_row=["Contaminator", "Ghola"])
    for player, troops in ((ben, 9), (fay, 8), (left, 3), (right, right_lost)):
        player.has(deployed=troops, battle_cards=[])
    commander.has(intrigue=[HARVEST]).passes()
    while commander.asked != "casualties":
        table.waiting[0].picks(table.waiting[0].options[0])

    commander.plays(HARVEST)
    assert (commander.asked == "casualties_ally") == (right_lost == 3)
    if right_lost == 3:
        commander.picks(f"player:{left.seat}")
    commander.picks("Contaminator")

    assert (left.specimens, right.specimens, commander.specimens) == (1, 0, 0)
    assert (commander.names("discard"), left.discard) == (["Contaminator"], [])
