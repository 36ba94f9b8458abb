"""The rulings on Immortality's Imperium cards."""

import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar
from tests.rules.imperium.cases import TEN_PERSUASION
from tests.rules.imperium.immortality.tables import BEFORE_SECOND, BLANK, NO_MARKER, ON, icons_reached, start
from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding

MASTER, STILLSUITS, EYES = "Tleilaxu Master", "Stillsuit Manufacturer", "Replacement Eyes"


def test_tleilaxu_master_ends_the_track_and_then_draws_a_card_that_is_revealed():
    _, ana, *_ = start(hand=[MASTER], research=BEFORE_SECOND, top=["Convincing Argument"])

    ana.reveals().resolves()

    assert (ana.research, ana.spice, ana.persuasion) == ("8a", 2, 3)


def test_a_purchase_may_come_between_tleilaxu_masters_two_icons():
    _, ana, *_ = start(hand=[MASTER, "Convincing Argument"], research="1a")

    ana.reveals().uses(MASTER).picks("cell:2a").buys("Prepare the Way").picks("cell:3a")

    assert (ana.research, ana.names("discard")) == ("4a", ["Prepare the Way"])


def test_a_marker_reached_late_in_a_reveal_turn_pays_the_researcher():
    table, ana, *_ = start(hand=["Bene Tleilax Researcher", "Convincing Argument"], research=NO_MARKER)
    table.has(row=["Spiritual Fervor"])

    ana.reveals().buys("Spiritual Fervor").picks("cell:4b")

    assert ana.persuasion == 1


def test_spiritual_fervor_researches_when_an_intrigue_card_acquires_it():
    table, ana, *_ = start(intrigue=["Inspire Awe"], research="1a", hand=["Dagger"])
    table.has(row=["Spiritual Fervor"])

    ana.plays("Inspire Awe").picks("Spiritual Fervor", "cell:2b")

    assert (ana.tleilaxu, ana.offered("agent")) == (1, ["dagger"])


def test_a_marker_puts_no_imperium_card_on_the_deck():
    table, ana, *_ = start(hand=TEN_PERSUASION, research=BEFORE_SECOND)
    table.has(row=["Tleilaxu Surgeon"])

    ana.reveals().buys("Tleilaxu Surgeon")

    assert (ana.asked, ana.names("discard")) == ("turn", ["Tleilaxu Surgeon"])


def test_the_surgeons_lost_troops_become_his_specimens():
    _, ana, *_ = start(hand=["Tleilaxu Surgeon"], garrison=10, deployed=2)

    ana.reveals().uses("Tleilaxu Surgeon").picks("lose:garrison:1", "lose:conflict:1")

    assert (ana.specimens, ana.supply, ana.garrison, ana.strength) == (2, 0, 9, 2)


def test_two_cards_that_only_say_if_grafted_are_not_a_pair():
    _, ana, *_ = start(hand=["Corrupt Smuggler", "Corrino Genes"])
    assert ana.sends("Corrupt Smuggler").asked == "space"


def test_clandestine_meeting_needs_an_icon_from_elsewhere():
    _, ana, *_ = start(hand=["Clandestine Meeting", "Usurp"])
    _, envoy, *_ = start("imperium", hand=["Clandestine Meeting"], intrigue=["Dispatch an Envoy"])

    assert ana.offered("agent") == ["usurp"]
    assert "clandestine-meeting" not in ana.sends("Usurp").offered("partner")
    assert envoy.plays("Dispatch an Envoy").sends("Clandestine Meeting", "Wealth").bene_gesserit == 1


def test_blank_slate_has_the_faction_icons_only_when_grafted():
    _, alone, *_ = start(hand=["Blank Slate"])
    _, ana, *_ = start(hand=["Blank Slate", "Dissecting Kit"])
    common = {"landsraad", "city", "trade"}

    assert icons_reached(alone.sends("Blank Slate")) == common
    assert icons_reached(ana.grafts("Dissecting Kit", "Blank Slate")) == common | {
        *("emperor", "guild", "bene_gesserit", "fremen")
    }


def test_slig_farmer_counts_all_seven_of_blank_slates_icons():
    _, ana, *_ = start(hand=["Blank Slate", "Slig Farmer"])
    assert ana.grafts("Slig Farmer", "Blank Slate", "Deliver Supplies").resolves().solari == 7


@pytest.mark.parametrize(
    ("partner", "icons"),
    [
        ("Planned Coupling", {"bene_gesserit", "landsraad", "city", "trade"}),
        ("Face Dancer", {"emperor", "guild", "fremen"}),
    ],
)
def test_long_reach_has_its_icons_beside_a_sister_and_its_influence_beside_anyone(partner, icons):
    _, ana, *_ = start(hand=["Long Reach", partner])

    assert "long-reach" not in ana.offered("agent")
    assert icons_reached(ana.grafts(partner, "Long Reach")) == icons
    ana.picks("Imperial Basin" if "trade" in icons else "Deliver Supplies")
    ana.picks("emperor")
    assert ana.emperor == 0, "both are named before either is resolved"
    assert "choose:emperor" not in ana.options
    assert (ana.picks("fremen").emperor, ana.fremen) == (1, 1)


def test_ghola_copies_long_reachs_icons_and_its_picks():
    _, ana, *_ = start(hand=["Long Reach", "Ghola"])

    ana.grafts("Ghola", "Long Reach", "Imperial Basin")
    ana.uses("Ghola").picks("emperor", "guild").picks("emperor", "fremen")

    assert (ana.emperor, ana.guild, ana.fremen) == (2, 1, 1)


@pytest.mark.parametrize(
    ("mine", "theirs", "has_icons"),
    [
        ({"deployed": 2}, {"deployed": 1, "sandworms": 1, "dreadnoughts": 1}, True),
        ({"deployed": 2}, {"deployed": 2}, False),
        ({"deployed": 1, "sandworms": 1, "dreadnoughts": 1}, {"deployed": 1}, False),
        ({}, {}, False),
    ],
)
def test_show_of_strength_needs_more_troops_than_every_opponent(mine, theirs, has_icons):
    _, ana, _, cy = start(options=["ix"], hand=["Show of Strength"], **mine)
    cy.has(**theirs)

    assert bool(ana.offered("agent")) == has_icons
    assert not has_icons or icons_reached(ana.sends("Show of Strength")) == {"landsraad", "trade"}


def test_show_of_strength_counts_a_rivals_troops():
    _, ana, _, rival = start(players=2, hand=["Show of Strength"], deployed=1)
    rival.has(deployed=1)
    assert ana.offered("agent") == []


@pytest.mark.parametrize(("opposing", "has_icons"), [(1, True), (2, False)])
def test_a_commanders_show_of_strength_is_the_activated_allys_against_the_other_team(opposing, has_icons):
    table, commander, left, right = commanding(MUADDIB, **ON)
    commander.has(hand=["Show of Strength", "Dagger"])
    left.has(deployed=1)
    right.has(deployed=2)
    table.players[1].has(deployed=opposing)

    assert "show-of-strength" not in commander.offered("agent")
    assert ("show-of-strength" in activates(commander, right).offered("agent")) == has_icons


def test_dissecting_kit_trashes_a_signet_ring_that_has_been_used():
    _, ana, *_ = start(hand=["Dissecting Kit", "Signet Ring"], leader="Gurney Halleck")

    ana.grafts("Dissecting Kit", "Signet Ring", "Imperial Basin").resolves().uses("Dissecting Kit")

    assert (ana.garrison, ana.specimens, ana.names("trashed")) == (4, 1, ["Signet Ring"])


def test_dissecting_kit_trashes_seek_allies_before_it_trashes_itself():
    _, ana, *_ = start(hand=["Dissecting Kit", "Seek Allies"])

    ana.grafts("Dissecting Kit", "Seek Allies", "Deliver Supplies").uses("Dissecting Kit")

    assert (ana.ends_turn().specimens, ana.names("trashed")) == (1, ["Seek Allies"])


def test_dissecting_kit_cannot_trash_a_partner_that_has_gone():
    _, ana, *_ = start(hand=["Dissecting Kit", "Seek Allies"])

    ana.grafts("Dissecting Kit", "Seek Allies", "Deliver Supplies").uses("Seek Allies")

    assert ana.effects("Dissecting Kit") == []


def test_dissecting_kit_from_the_row_trashes_usurp_and_is_trashed_itself():
    table, ana, *_ = start(hand=["Usurp"])
    table.has(row=["Dissecting Kit"])

    ana.grafts("Usurp", "Dissecting Kit", "Assembly Hall").uses("Dissecting Kit").ends_turn()

    assert (ana.specimens, ana.names("trashed")) == (1, ["Dissecting Kit", "Usurp"])


def test_replacement_eyes_pays_twice_when_it_trashes_itself():
    _, ana, *_ = start(hand=[EYES, BLANK])

    ana.grafts(EYES, BLANK, "Deliver Supplies").uses(EYES).trashes(EYES, "play")

    assert (ana.tleilaxu, len(ana.hand)) == (1, 1)


@pytest.mark.parametrize(("trashed", "steps"), [(EYES, 1), ("Dagger", 0)])
def test_replacement_eyes_advances_when_it_is_trashed_unplayed(trashed, steps):
    _, ana, *_ = start(hand=["Throne Room Politics"], discard=[EYES, "Dagger"])

    ana.sends("Throne Room Politics", "Dutiful Service")

    assert ana.trashes(trashed, "discard").tleilaxu == steps


def test_ghola_does_not_copy_replacement_eyes_trigger():
    _, ana, *_ = start(hand=[EYES, "Ghola"])

    ana.grafts("Ghola", EYES, "Spice Refinery").uses("Ghola").trashes("Ghola", "play")

    assert (ana.tleilaxu, len(ana.hand)) == (0, 1)


def test_replacement_eyes_from_the_row_advances_as_the_turn_ends():
    table, ana, *_ = start(hand=["Usurp"])
    table.has(row=[EYES])

    assert ana.grafts("Usurp", EYES, "Arrakeen").tleilaxu == 0
    assert ana.ends_turn().tleilaxu == 1


def test_stillsuit_manufacturer_returns_by_the_alliance_that_it_wins():
    _, ana, *_ = start("imperium", hand=[STILLSUITS], fremen=3)
    assert ana.sends(STILLSUITS, "Stillsuits").ends_turn().names("hand") == [STILLSUITS]


def test_stillsuit_manufacturer_and_ghola_both_return():
    _, ana, *_ = start(hand=[STILLSUITS, "Ghola"], fremen=4)

    ana.grafts("Ghola", STILLSUITS, "Spice Refinery").ends_turn()

    assert (ana.water, ana.names("hand")) == (3, ["Ghola", STILLSUITS])


def test_stillsuit_manufacturer_may_be_dissected_before_it_returns():
    _, ana, *_ = start(hand=[STILLSUITS, "Dissecting Kit"], fremen=4)

    ana.grafts("Dissecting Kit", STILLSUITS, "Assembly Hall").uses("Dissecting Kit").ends_turn()

    assert (ana.water, ana.specimens, ana.hand) == (2, 1, [])


def test_weirding_woman_and_ghola_both_return_beside_another_sister():
    _, ana, *_ = start(hand=["Weirding Woman", "Ghola"], played=["Planned Coupling"])
    ana.grafts("Ghola", "Weirding Woman", "Imperial Basin").ends_turn()
    assert ana.names("hand") == ["Ghola", "Weirding Woman"]


def test_stillsuit_manufacturer_from_the_row_gives_only_its_water():
    table, ana, *_ = start(hand=["Usurp"], fremen=4)
    table.has(row=[STILLSUITS])

    ana.grafts("Usurp", STILLSUITS, "Spice Refinery").ends_turn()

    assert (ana.water, ana.hand, ana.names("trashed")) == (2, [], [STILLSUITS])


def test_chairdog_does_not_return_a_partner_that_was_played_again():
    table, ana, ben, cy = start(hand=[STILLSUITS, "Chairdog"], fremen=4)
    ben.has(revealed=True)
    cy.has(revealed=True)
    ana.grafts("Chairdog", STILLSUITS, "Spice Refinery").ends_turn()
    # She has since lost the Alliance, so the card stays in play the second time.
    table.checked, table.state.players[0].alliances = False, ()

    ana.sends(STILLSUITS, "Arrakeen").ends_turn().reveals()

    assert ana.names("played") == ["Chairdog", STILLSUITS]


def test_for_humanity_takes_both_from_one_track_that_has_two():
    _, ana, *_ = start(hand=["For Humanity"], bene_gesserit=4, guild=2, emperor=1, fremen=1)
    assert ana.reveals().uses("For Humanity").offered("influence") == ["guild", "bene_gesserit"]
    assert "lose 1 VP" in ana.option("guild").detail


def test_for_humanity_keeps_its_point_when_it_costs_the_alliance():
    _, ana, ben, cy = start(hand=["For Humanity"], bene_gesserit=5, alliances=["bene_gesserit"])
    ben.has(bene_gesserit=4)
    cy.has(bene_gesserit=5)

    ana.reveals().uses("For Humanity")

    assert (ana.gained, ana.alliances) == ({"persuasion": 2, "bene_gesserit": -2}, ())
    assert (ben.alliances, cy.alliances) == ((), ("bene_gesserit",))


def test_high_priority_travels_icon_adds_nothing_at_a_combat_space():
    _, ana, *_ = start(hand=["High Priority Travel"], guild=2, garrison=6)

    ana.sends("High Priority Travel", "Imperial Basin").uses("High Priority Travel", "Combat space")

    assert (ana.may_deploy, ana.hand) == (2, [])


def test_imperium_ceremony_is_one_card_drawn_for_suspensor_suits():
    table, ana, *_ = start(
        options=["bloodlines", "tech"], hand=["Imperium Ceremony"], tech=["Suspensor Suits"]
    )
    table.has(intrigue_top=["Vicious Talents", "Harvest Cells"])

    ana.sends("Imperium Ceremony", "Deliver Supplies").picks("Harvest Cells")

    assert ana.deployed == 1


def test_imperium_ceremony_shuffles_the_discards_under_a_last_card():
    table, ana, *_ = start(hand=["Imperium Ceremony"])
    deck = table.state.intrigue_deck
    deck.remove("counterattack")
    table.has(intrigue_deck=["counterattack"], intrigue_discard=deck)

    ana.sends("Imperium Ceremony", "Deliver Supplies")

    assert len(ana.options) == 2
    assert "card:counterattack" in ana.options


def test_shadout_mapes_makes_the_revealed_swords_count():
    _, ana, *_ = start(hand=["Shadout Mapes", "Dagger"])
    assert ana.reveals().uses("Shadout Mapes").deploys(1).strength == 4


def test_shadout_mapes_may_be_left_unused():
    _, ana, *_ = start(hand=["Shadout Mapes"], deployed=1)
    assert ana.reveals().ends_turn().deployed == 1


def test_shadout_mapes_deploys_a_sardaukar_commander_but_no_dreadnought():
    table, ana, *_ = start(options=["bloodlines", "ix"], hand=["Shadout Mapes"], dreadnought_garrison=1)
    give_sardaukar(table, ana, sardaukar_garrison=1)

    assert sorted(ana.reveals().uses("Shadout Mapes").offered("deploy")) == ["0+1", "1"]
