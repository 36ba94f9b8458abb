"""Playing two cards together, and the rulings on the Tleilaxu cards that do."""

import pytest

from tests.rules.imperium.cases import net
from tests.rules.imperium.immortality.tables import (
    BLANK,
    NO_MARKER,
    ON,
    SECOND_MARKER,
    alone_in_the_round,
    icons_reached,
    start,
)
from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding
from tests.rules.imperium.test_orders import obey, order

PHEROMONES, INFILTRATOR, MENTAT = "Beguiling Pheromones", "Tleilaxu Infiltrator", "Twisted Mentat"
CHAIRDOG, IMPERSONATOR = "Chairdog", "Guild Impersonator"


def grafted(card, partner, space=None, game="uprising", options=(), **has):
    _, ana, *_ = start(game, options=options, **has | {"hand": [card, partner, *has.get("hand", [])]})
    return ana.grafts(card, partner, space)


def test_a_graft_card_cannot_be_played_alone():
    _, ana, *_ = start(hand=["Face Dancer"])
    assert ana.options == ["reveal"]
    ana.is_refused("agent:face-dancer", "needs a second card", "graft")


def test_a_graft_card_with_no_open_space_cannot_be_played():
    _, ana, ben, _ = start("imperium", hand=["Planned Coupling", "Convincing Argument"])
    ben.has(agents_at=["Secrets"])
    ana.is_refused("agent:planned-coupling", "no partner gives it a space", "graft")


def test_a_pair_is_two_cards_and_one_agent():
    ana = grafted("Face Dancer", "Ghola", "Deliver Supplies", hand=[CHAIRDOG])
    assert (ana.names("played"), len(ana.agents)) == (["Face Dancer", "Ghola"], 1)
    assert "chairdog" in ana.hand
    ana.is_refused("partner:chairdog", rule="graft")


def test_a_card_is_not_its_own_partner_but_its_copy_is():
    _, ana, *_ = start(hand=["Planned Coupling", "Dagger", "Diplomacy"])
    assert ana.sends("Planned Coupling").offered("partner") == ["dagger", "diplomacy"]
    assert len(grafted("Planned Coupling", "Planned Coupling", "Secrets").hand) == 2


def test_a_pair_uses_an_icon_of_either_card():
    assert icons_reached(grafted("Unnatural Reflexes", "Dagger")) == {"trade", "landsraad"}
    assert icons_reached(grafted("Unnatural Reflexes", "Convincing Argument")) == {"trade"}


@pytest.mark.parametrize(("others", "more"), [([], 0), (["Dagger", "Reconnaissance"], 1)])
def test_a_graft_takes_at_most_one_pick_more(others, more):
    _, plain, *_ = start(hand=["Diplomacy", *others])
    plain.sends("Diplomacy", "Deliver Supplies").ends_turn()

    ana = grafted("Face Dancer", "Diplomacy", "Deliver Supplies", hand=others).ends_turn()

    assert ana.table.pick_count == plain.table.pick_count + more


def test_a_lone_partner_is_asked_for_while_other_cards_are_hidden():
    table, ana, *_ = start(hand=["Usurp", "Convincing Argument"])
    table.has(row=["Blank Slate"], emptied=["imperium_deck"])
    table.has(removed=table.state.removed + tuple(f"card.{key}" for key in table.state.row[1:]))
    del table.state.row[1:]

    assert ana.sends("Usurp").options == ["partner:row:blank-slate"]


def test_the_log_names_both_cards():
    ana = grafted("Face Dancer", "Diplomacy", "Deliver Supplies")
    assert "Ana sends an Agent to Deliver Supplies with Face Dancer + Diplomacy." in ana.table.story()


def test_each_card_of_a_pair_is_in_play_for_the_other():
    assert grafted("Planned Coupling", "Lisan al Gaib", "Imperial Basin").fremen == 1


def test_a_later_card_is_not_grafted():
    _, ana, ben, cy = start(hand=[BLANK, "Dagger", "Corrino Genes"])
    alone_in_the_round(ben, cy)
    ana.grafts(BLANK, "Dagger", "Assembly Hall").ends_turn()
    assert ana.sends("Corrino Genes", "Dutiful Service").tleilaxu == 0


def test_a_trashed_cards_unresolved_effects_are_lost():
    ana = grafted("Dissecting Kit", "Organ Merchants", "Assembly Hall").uses("Dissecting Kit")
    assert (ana.specimens, ana.effects("Organ Merchants")) == (1, [])


def test_the_card_that_is_left_stays_grafted():
    ana = grafted("Replacement Eyes", "Industrial Espionage", "Assembly Hall", research="1a")
    ana.uses("Replacement Eyes").trashes("Replacement Eyes", "play")
    assert ana.picks("cell:2a").research == "2a"


def test_a_marker_that_one_card_reaches_counts_for_the_other():
    ana = grafted("Unnatural Reflexes", "Experimentation", "Imperial Basin", research=NO_MARKER)
    assert len(ana.picks("cell:4b").hand) == 2


def test_power_play_gives_no_influence_away_from_a_faction_but_is_trashed():
    ana = grafted(CHAIRDOG, "Power Play", "Carthag", "imperium").resolves()
    assert (ana.gained, ana.names("trashed")) == (net("+1 garrison, +1 intrigue"), ["Power Play"])


def test_kwisatz_haderach_sends_a_placed_agent_with_its_partner():
    ana = grafted("Face Dancer", "Kwisatz Haderach", "Carthag", "imperium", agents_at=["Wealth", "Carthag"])
    ana.picks("from:wealth")
    assert (len(ana.table.agents["carthag"]), len(ana.hand)) == (2, 2)


def test_dispatch_an_envoy_gives_the_pair_its_icons():
    _, ana, *_ = start("imperium", hand=[CHAIRDOG, "Convincing Argument"], intrigue=["Dispatch an Envoy"])
    assert ana.plays("Dispatch an Envoy").grafts(CHAIRDOG, "Convincing Argument", "Wealth").emperor == 1


def test_pheromones_must_trash_one_of_the_two():
    ana = grafted(PHEROMONES, "Diplomacy", "Deliver Supplies", hand=["Dagger"])
    assert ana.options == ["trash:play:diplomacy", "trash:play:beguiling-pheromones"]
    assert (ana.trashes(PHEROMONES, "play").guild, ana.names("played")) == (2, ["Diplomacy"])


def test_pheromones_get_no_intrigue_card_from_imperial_spy():
    ana = grafted(PHEROMONES, "Imperial Spy", "Wealth", "imperium").uses(PHEROMONES)
    assert (ana.trashes("Imperial Spy", "play").ends_turn().emperor, ana.intrigue) == (2, [])


@pytest.mark.parametrize(("partner", "influence"), [("Seek Allies", 2), ("Foldspace", 2), ("Power Play", 3)])
def test_pheromones_may_trash_a_card_that_would_trash_itself(partner, influence):
    ana = grafted(PHEROMONES, partner, "Wealth", "imperium").uses(PHEROMONES).trashes(partner, "play")
    assert (ana.ends_turn().emperor, ana.names("played")) == (influence, [PHEROMONES])


def test_pheromones_may_trash_a_card_whose_own_trash_is_part_of_its_effect():
    ana = grafted(PHEROMONES, "Subversive Advisor", "Deliver Supplies", spies=["Spacing Guild"]).declines()
    ana.uses(PHEROMONES).trashes("Subversive Advisor", "play")
    assert (ana.ends_turn().guild, ana.names("played")) == (3, [PHEROMONES])


@pytest.mark.parametrize("dissects", [True, False])
def test_dangerous_rhetoric_gives_its_influence_and_is_trashed_either_way(dissects):
    ana = grafted("Dissecting Kit", "Dangerous Rhetoric", "Assembly Hall")
    ana.uses("Dangerous Rhetoric", "influence").picks("fremen")

    (ana.uses("Dissecting Kit") if dissects else ana).ends_turn()

    assert (ana.fremen, ana.specimens, ana.names("trashed")) == (1, int(dissects), ["Dangerous Rhetoric"])


def test_pheromones_trash_themselves_once_their_partner_has_gone():
    ana = grafted(PHEROMONES, "Seek Allies", "Deliver Supplies").uses("Seek Allies").ends_turn()
    assert (ana.guild, ana.played) == (2, [])


def test_slig_farmer_counts_an_added_icon_once():
    _, ana, *_ = start("imperium", hand=["Slig Farmer", "Spice Hunter"], intrigue=["Dispatch an Envoy"])
    ana.plays("Dispatch an Envoy").grafts("Slig Farmer", "Spice Hunter", "Hall of Oratory")
    assert ana.solari == 5


@pytest.mark.parametrize(
    ("partner", "has", "solari"),
    [
        ("Convincing Argument", {}, 0),
        ("Long Reach", {}, 0),
        ("Long Reach", {"played": ["Planned Coupling"]}, 3),
        ("Show of Strength", {"deployed": 1}, 2),
        ("Show of Strength", {}, 0),
    ],
)
def test_slig_farmer_counts_grey_icons_only_while_they_hold(partner, has, solari):
    assert grafted("Slig Farmer", partner, "Assembly Hall", **has).solari == solari


def test_guild_impersonator_counts_spice_that_is_spent_again_and_only_once():
    ana = grafted(IMPERSONATOR, "Corrupt Smuggler", "Imperial Basin")
    assert (ana.spice, ana.guild) == (3, 1)

    _, ana, *_ = start(hand=[IMPERSONATOR, "Diplomacy"], intrigue=["Study Melange"])
    ana.plays("Study Melange").grafts(IMPERSONATOR, "Diplomacy", "Espionage")
    assert (ana.spice, ana.guild) == (0, 1)


def test_guild_impersonator_waits_for_spice_later_in_the_turn():
    ana = grafted(IMPERSONATOR, "Dagger", "Assembly Hall", intrigue=["Study Melange"])
    assert (ana.guild, ana.plays("Study Melange").guild) == (0, 1)


def test_the_infiltrator_passes_opponents_but_not_its_owner_or_the_voice():
    _, ana, ben, _ = start(
        "imperium", hand=[INFILTRATOR, "Diplomacy"], agents_at=["Stillsuits"], barred=("secrets",)
    )
    ben.has(agents_at=["Wealth", "Carthag"])

    spaces = set(ana.grafts(INFILTRATOR, "Diplomacy").offered("space"))

    assert spaces & {"wealth", "carthag", "stillsuits", "secrets"} == {"wealth", "carthag"}


def test_twisted_mentat_recalls_the_agent_and_keeps_the_space_and_the_deployment():
    ana = grafted(MENTAT, "Experimentation", "Imperial Basin").uses(MENTAT)
    assert (ana.spice, ana.may_deploy, len(ana.agents), ana.table.agents) == (1, 2, 2, {})


def test_a_recalled_agent_gives_no_persuasion_and_its_maker_space_gains_spice():
    table, ana, ben, cy = start(hand=[MENTAT, "Dagger"])
    alone_in_the_round(ben, cy)
    assert ana.grafts(MENTAT, "Dagger", "Assembly Hall").uses(MENTAT).ends_turn().reveals().persuasion == 0

    table, ana, ben, cy = start(hand=[MENTAT, "Experimentation"])
    alone_in_the_round(ben, cy)
    ana.grafts(MENTAT, "Experimentation", "Imperial Basin").uses(MENTAT).ends_turn().reveals().ends_turn()
    assert table.bonus_spice["imperial-basin"] == 1


def test_twisted_mentat_may_leave_the_agent():
    assert list(grafted(MENTAT, "Dagger", "Assembly Hall").ends_turn().table.agents) == ["assembly-hall"]


def with_chairdog(partner, space, game="uprising", **has):
    _, ana, ben, cy = start(game, **has | {"hand": [CHAIRDOG, partner, *has.get("hand", [])]})
    alone_in_the_round(ben, cy)
    return ana.grafts(CHAIRDOG, partner, space)


def test_chairdogs_partner_returns_only_to_be_revealed():
    ana = with_chairdog("Kwisatz Haderach", "Wealth", "imperium", top=["Convincing Argument"]).ends_turn()

    assert ana.offered("agent") == []
    assert ana.reveals().names("revealed") == ["Convincing Argument", "Kwisatz Haderach"]
    assert (ana.names("played"), ana.offered("agent")) == ([CHAIRDOG], [])


@pytest.mark.parametrize(
    ("trashed", "revealed"), [(CHAIRDOG, ["Throne Room Politics"]), ("Throne Room Politics", [])]
)
def test_chairdogs_partner_returns_unless_it_is_the_one_trashed(trashed, revealed):
    ana = with_chairdog("Throne Room Politics", "Dutiful Service")
    ana.trashes(trashed, "play").ends_turn()
    assert ana.reveals().names("revealed") == revealed


def test_chairdog_returns_its_own_partner_and_no_later_copy():
    ana = with_chairdog("Dagger", "Assembly Hall", hand=["Dagger"]).ends_turn()
    ana.sends("Dagger", "Gather Support").ends_turn()
    assert (ana.reveals().names("revealed"), ana.names("played")) == (["Dagger"], [CHAIRDOG, "Dagger"])


def test_chairdog_works_as_the_second_card_too():
    _, ana, ben, cy = start(hand=[BLANK, CHAIRDOG])
    alone_in_the_round(ben, cy)
    assert ana.grafts(BLANK, CHAIRDOG, "Deliver Supplies").ends_turn().reveals().names("revealed") == [BLANK]


def test_scientific_breakthrough_may_be_kept():
    _, ana, *_ = start(hand=["Scientific Breakthrough"], research=SECOND_MARKER)
    assert (ana.sends("Scientific Breakthrough", "Assembly Hall").ends_turn().vp, ana.trashed) == (0, ())


def test_a_pair_uses_the_spy_icon_of_either_card():
    ana = grafted(CHAIRDOG, "Guild Spy", spies=["Emperor"])
    assert icons_reached(ana) == {"city", "emperor"}


def test_a_spy_that_gathers_intelligence_counts_for_both_cards():
    ana = grafted("Ghola", "Rebel Supplier", "Arrakeen", spies=["Refinery and Arrakeen"])
    assert ana.picks(ana.options[0]).garrison == 3 + 1 + 2 + 2


@pytest.mark.parametrize(("card", "posts"), [(INFILTRATOR, 1), (BLANK, 0)])
def test_the_infiltrator_needs_no_spy_to_infiltrate(card, posts):
    _, ana, ben, _ = start(hand=[card, "Diplomacy"], spies=["Emperor"])
    ben.has(agents_at=["Dutiful Service"])

    ana.grafts(card, "Diplomacy", "Dutiful Service")

    assert (len(ana.posts), ana.asked) == (posts, "intelligence" if posts else "turn")


def test_an_infiltration_icon_opens_only_its_own_spaces_to_the_pair():
    _, ana, ben, _ = start(options=["ix"], hand=[BLANK, "Bounty Hunter"])
    ben.has(agents_at=["Arrakeen", "Deliver Supplies"])
    assert {"arrakeen", "deliver-supplies"} & set(ana.grafts(BLANK, "Bounty Hunter").offered("space")) == {
        "arrakeen"
    }


def test_a_pair_completes_a_contract_once():
    ana = grafted("Ghola", "Diplomacy", "Deliver Supplies", options=["choam"], contracts=["Deliver Supplies"])
    assert (ana.resolves().solari, len(ana.completed)) == (3, 1)


def test_urgent_shigawire_boosts_a_pair_with_a_sister_once():
    ana = grafted(
        "Planned Coupling", "Clandestine Meeting", "Imperial Basin", options=["bloodlines"], boosts=1
    )
    assert (len(ana.resolves().hand), ana.boosts) == (2, 0)


def test_a_commander_grafts_for_the_activated_ally():
    _, ana, cy, _ = commanding(MUADDIB, **ON)
    activates(ana.has(hand=["Ghola", "From the Tanks"]), cy).grafts(
        "Ghola", "From the Tanks", "Assembly Hall"
    )
    assert (cy.garrison, ana.gained) == (7, {"intrigue": 1})


def test_the_infiltrator_passes_a_teammate_as_invasion_ships_does():
    table, ana, cy, eli = commanding(MUADDIB, **ON)
    eli.has(agents_at=["Arrakeen"])
    table.players[1].has(agents_at=["Spice Refinery"])

    activates(ana.has(hand=[INFILTRATOR, "Dagger"]), cy).grafts(INFILTRATOR, "Dagger")

    assert {"arrakeen", "spice-refinery"} <= set(ana.offered("space"))


def test_twisted_mentat_gives_a_commander_back_the_same_agent():
    _, ana, _, eli = commanding(MUADDIB, **ON)
    activates(ana.has(hand=[MENTAT, "Dagger"]), eli).grafts(MENTAT, "Dagger", "Assembly Hall").uses(MENTAT)
    assert sorted(ana.agents) == ["left", "right"]


def queued(words, row=(), **has):
    """Ben queues a turn, and Ana then takes hers."""
    table, ana, ben, _ = start(hand=["Convincing Argument"] * 2)
    table.has(row=row, tleilaxu_row=["Contaminator", "Subject X-137"])
    given = order(ben.has(**has), "turn", words)
    return ana.reveals(), ben, given


@pytest.mark.parametrize("others", [[], ["Dagger"]])
def test_my_next_turn_plays_a_graft(others):
    ana, ben, given = queued(
        "Face Dancer + Diplomacy, Deliver Supplies", hand=["Face Dancer", "Diplomacy", *others]
    )
    ana.ends_turn()

    assert obey(ben, given)[1:] == ([], ())
    assert (ben.names("played"), ben.guild, ben.asked) == (["Diplomacy", "Face Dancer"], 1, None)


@pytest.mark.parametrize("bought", [False, True])
def test_my_next_turn_usurps_a_card_only_while_it_is_in_the_row(bought):
    ana, ben, given = queued("Blank Slate (from the Row), Deliver Supplies", ["Blank Slate"], hand=["Usurp"])
    (ana.buys("Blank Slate") if bought else ana).ends_turn()

    picks, reasons, left = obey(ben, given)

    assert (reasons, left) == (["Blank Slate is no longer there to be played."] if bought else [], ())
    assert (bool(picks), ben.names("trashed")) == (not bought, [] if bought else ["Blank Slate"])


def test_my_next_turn_buys_a_tleilaxu_card_with_the_specimens_that_it_reveals():
    ana, ben, given = queued("buy Subject X-137", hand=["Experimentation"] * 2)
    ana.ends_turn()

    assert obey(ben, given)[1:] == ([], ())
    assert ("subject-x-137" in ben.discard, ben.tleilaxu, ben.asked) == (True, 1, None)


def test_my_next_turn_does_not_stop_to_return_specimens():
    ana, ben, given = queued("Arrakeen, deploy none", hand=["Reconnaissance"], garrison=10, specimens=2)
    ana.ends_turn()

    assert obey(ben, given)[1:] == ([], ())
    assert (ben.specimens, ben.asked) == (2, None)
