"""What Rise of Ix's Imperium cards do beyond their plain gains."""

import pytest

from tests.rules.imperium.ix.editions import THREE_TILES
from tests.rules.imperium.ix.tables import DUNE, seated
from tests.rules.imperium.six_player.teams import MUADDIB, activates, commanding


def test_appropriates_solari_do_not_pay_for_a_recalls_discounted_tile():
    _, ana, _, _ = seated(tops=["Spy Satellites", "Spaceport"])
    ana.has(hand=["Appropriate"], emperor=2, solari=3, freighter=3).sends("Appropriate", "Smuggling")

    ana.uses("Smuggling").picks("recall")

    assert not [option for option in ana.effects("Shipping track") if "Tech" in option.label]
    assert ana.uses("Appropriate").picks("Spy Satellites").solari == 0


def test_ilban_draws_nothing_for_solari_paid_through_appropriate():
    _, ana, _, _ = seated(tops=["Artillery"], leaders=["Count Ilban Richese"])
    ana.has(hand=["Appropriate"], emperor=2).sends("Appropriate", "Smuggling")

    assert ana.uses("Appropriate").picks("Artillery").gained == {}


def test_ixian_engineer_and_a_recall_are_two_purchases_and_the_second_may_take_the_uncovered_tile():
    _, ana, _, _ = seated(tops=["Artillery", "Flagship", "Shuttle Fleet", "Spy Satellites"])
    ana.has(hand=["Ixian Engineer"], freighter=3, spice=3).sends("Ixian Engineer", "Smuggling")

    ana.uses("Ixian Engineer").picks("Artillery", "recall")
    ana.uses("Shipping track", "Tech").picks("Spy Satellites")

    assert (ana.spice, ana.held("tech")) == (0, ["artillery", "spy-satellites"])


def test_a_third_tile_bought_in_the_reveal_turn_counts_for_ixian_engineer():
    _, ana, _, _ = seated(tops=["Artillery"])
    ana.has(hand=["Ixian Engineer", "Freighter Fleet"], tech=THREE_TILES[:2], freighter=3).reveals()
    assert not ana.effects("Ixian Engineer")

    ana.picks("recall").uses("Shipping track", "Tech").picks("Artillery").uses("Ixian Engineer")

    assert (ana.gained["vp"], ana.names("trashed")) == (1, ["Ixian Engineer"])


def test_a_recall_by_landing_rights_at_a_combat_space_gives_troops_that_can_deploy():
    _, ana, _, _ = seated()
    ana.has(hand=["Landing Rights"], freighter=2).sends("Landing Rights", "Arrakeen").picks("recall")

    assert ana.may_deploy == 1 + 2 + 2


def test_ix_guild_compacts_dreadnought_deploys_from_heighliner_on_top_of_the_two():
    _, ana, _, _ = seated()
    ana.has(hand=["Ix-Guild Compact", "Dagger", "Dagger"], spice=6).sends("Ix-Guild Compact", "Heighliner")

    assert ana.uses("Ix-Guild Compact").offered("deploy")[0] == "7+1d"


@pytest.mark.parametrize(("game", "price"), [("imperium", 4), ("uprising", 3)])
def test_guild_accord_takes_two_spice_off_heighliner_only_for_its_own_agent(game, price):
    _, ana, _, _ = seated(game=game)
    assert ana.has(hand=["Guild Accord"], spice=price).sends("Guild Accord", "Heighliner").spice == 0

    _, ana, _, _ = seated(game=game)
    assert "heighliner" not in ana.has(hand=["Guild Accord"], spice=price - 1).sends("Guild Accord").offered(
        "space"
    )

    _, ana, _, _ = seated(game=game)
    ana.has(hand=["Diplomacy"], played=["Guild Accord"], spice=price + 1)
    assert "heighliner" not in ana.sends("Diplomacy").offered("space")


def test_choam_delegate_passes_two_opponents_but_not_its_own_agent_nor_with_borrowed_icons():
    _, ana, ben, cy = seated()
    ana.has(hand=["CHOAM Delegate"], agents_at=["Smuggling"], intrigue=["Dispatch an Envoy"])
    ben.has(agents_at=["Imperial Basin", "Wealth"])
    cy.has(agents_at=["Imperial Basin"])

    spaces = set(ana.plays("Dispatch an Envoy").sends("CHOAM Delegate").offered("space"))

    assert spaces & {"imperial-basin", "secrets", "smuggling", "wealth"} == {"imperial-basin", "secrets"}


@pytest.mark.parametrize(
    ("others", "played", "picks", "swords"),
    [
        (["Bene Gesserit Sister"], [], ["persuasion"], 2),
        (["Bene Gesserit Sister"], [], ["swords"], 2 + 2 + 1),
        (["Shai-Hulud"], [], [], 2),
        (["Shai-Hulud"], ["Jamis"], [], 2 + 5 + 1),
    ],
)
def test_imperial_bashar_counts_only_cards_that_really_give_swords(others, played, picks, swords):
    _, ana, _, _ = seated()

    assert ana.has(hand=["Imperial Bashar", *others], played=played).reveals().picks(*picks).swords == swords


def test_artillery_counts_imperial_bashar_once():
    _, ana, _, _ = seated()

    assert ana.has(hand=["Imperial Bashar", "Dagger", "Dagger"], tech=["Artillery"]).reveals().swords == 9


def test_negotiated_withdrawal_retreats_a_dreadnought_and_never_a_sandworm():
    _, ana, _, _ = seated(game="uprising")
    ana.has(hand=["Negotiated Withdrawal"], deployed=2, dreadnoughts=1).reveals()
    assert ana.uses("Negotiated Withdrawal").picks("guild").units == 0

    _, ana, _, _ = seated(game="uprising")
    ana.has(hand=["Negotiated Withdrawal"], deployed=2, sandworms=1).reveals()
    assert not ana.effects("Negotiated Withdrawal")


def test_court_intrigue_buries_a_card_unseen_and_draws_the_top_one():
    table, ana, ben, _ = seated()
    table.has(intrigue_top=["Ambush"])

    ana.has(hand=["Court Intrigue"], intrigue=["Blackmail"]).sends("Court Intrigue", "Wealth").uses(
        "Court Intrigue"
    )

    assert (ana.names("intrigue"), table.intrigue_deck[0]) == (["Ambush"], "blackmail")
    assert "Blackmail" not in table.story(ben)


def test_with_an_empty_deck_court_intrigue_draws_the_same_card_back():
    table, ana, _, _ = seated()
    ana.has(hand=["Court Intrigue"], intrigue=["Blackmail"])
    table.has(emptied=["intrigue_deck"])

    assert ana.sends("Court Intrigue", "Wealth").uses("Court Intrigue").names("intrigue") == ["Blackmail"]


def test_guild_chief_administrator_unloads_esmar_tuek_twice():
    _, ana, _, _ = seated()
    ana.has(hand=["Guild Chief Administrator", "Esmar Tuek"]).sends("Guild Chief Administrator", "Foldspace")

    ana.uses("Guild Chief Administrator").trashes("Esmar Tuek", "discard")

    assert (ana.spice, ana.solari) == (4, 4)


def test_esmar_tueks_arrow_goes_with_him_when_he_is_trashed():
    _, ana, _, _ = seated()
    ana.has(hand=["Esmar Tuek"], intrigue=["Cull"], solari=1).sends("Esmar Tuek", "Arrakeen").resolves()

    ana.plays("Cull").trashes("Esmar Tuek", "play")

    assert (ana.spice, ana.effects("Esmar Tuek")) == (2, [])


def test_an_unload_card_that_leaves_the_row_gives_nothing():
    table, ana, _, _ = seated(leaders=["Helena Richese"])
    table.has(row=["CHOAM Delegate"])

    ana.has(hand=["Signet Ring"]).sends("Signet Ring", "Imperial Basin").resolves().picks("CHOAM Delegate")
    ana.ends_turn().table.others_reveal(until=ana)
    ana.reveals().ends_turn()

    assert ana.solari == 0


def test_treachery_trashed_at_selective_breeding_unloads_once():
    _, ana, _, _ = seated()
    ana.has(hand=["Treachery"], spice=2).sends("Treachery", "Selective Breeding")

    ana.uses("Selective Breeding").trashes("Treachery", "play").resolves()

    assert ana.gained == {"spice": -2, "bene_gesserit": 2, "vp": 1, "deployed": 2, "cards": 2}


def test_treachery_deploys_only_what_the_supply_has_and_is_not_trashed_when_revealed():
    _, ana, _, _ = seated()

    ana.has(hand=["Treachery"], garrison=11).reveals()

    assert (ana.gained, ana.trashed) == ({"deployed": 1}, ())


def test_treacherys_troops_stay_in_the_garrison_under_shaddams_ban():
    _, ana, _, _ = seated(game="uprising", choam="on", leaders=["Shaddam Corrino IV"])
    ana.has(hand=["Signet Ring", "Treachery"], tech=["Holoprojectors"]).sends("Signet Ring", "Imperial Basin")

    ana.uses("Holoprojectors").resolves()

    assert (ana.deployed, ana.garrison) == (0, 3 + 1 + 2), "the ring's own troop, and Treachery's two"


def test_treachery_trashed_for_a_reward_changes_no_rank():
    table, ana, ben, _ = seated(at="combat")
    table.has(conflict="Terrible Purpose")
    ana.has(deployed=2, discard=["Treachery"])
    ben.has(deployed=1)

    ana.trashes("Treachery", "discard")

    assert "deploys 2 troops" in table.story()
    assert (ana.vp, ana.supply, ben.gained) == (1, 9, {"water": 1, "spice": 1})


def ambush(game="imperium", **has):
    table, ana, ben, cy = seated(game=game)
    ana.has(hand=["Desert Ambush"], **has)
    return table, ana, ben, cy


@pytest.mark.parametrize("verb", ["deploy", "deploy-end"])
def test_desert_ambush_picks_a_unit_of_any_opponent_for_each_troop_deployed(verb):
    _, ana, ben, cy = ambush()
    ben.has(deployed=2, dreadnoughts=1, revealed=True)
    cy.has(deployed=2)

    ana.sends("Desert Ambush", "Imperial Basin").picks(f"{verb}:2")

    assert ana.options == ["player:1:1", "player:1:0+1d", "player:2:1", "skip"]
    ana.picks("player:1:0+1d", "player:2:1")
    assert (ben.strength, ben.dreadnought_garrison, cy.strength, cy.garrison) == (4, 1, 2, 4)
    assert ana.options == ["end"]


def test_desert_ambush_may_be_declined_and_lasts_the_whole_turn():
    _, ana, ben, _ = ambush(intrigue=["Rapid Mobilization"])
    ben.has(deployed=3)
    ana.sends("Desert Ambush", "Imperial Basin").deploys(2).uses("Desert Ambush").declines()

    ana.plays("Rapid Mobilization").deploys(1).picks("player:1:1")

    assert (ben.deployed, ana.options) == (2, ["end"])


def test_desert_ambush_earns_nothing_for_a_dreadnought():
    _, ana, ben, _ = ambush(dreadnought_garrison=2)
    ben.has(deployed=1)

    assert ana.sends("Desert Ambush", "Imperial Basin").deploys("0+2d").options == ["end"]


def test_desert_ambush_cannot_move_a_sandworm():
    _, ana, ben, _ = ambush("uprising")
    ben.has(sandworms=1)

    assert ana.sends("Desert Ambush", "Imperial Basin").deploys(2).options == ["end"]


def weirding(players=3, **has):
    table, ana, *others = seated(players)
    return table, ana.has(**has | {"hand": ["Weirding Way", *has.get("hand", [])]}), *others


def test_weirding_way_gives_a_whole_new_turn_and_then_play_goes_on():
    table, ana, ben, _ = weirding(hand=["Diplomacy"])
    ana.sends("Weirding Way", "Imperial Basin").uses("Weirding Way").ends_turn()

    assert (table.waiting, table.turn.spice_gained) == ([ana], 0)
    assert ana.sends("Diplomacy", "Wealth").may_deploy == 0
    assert ana.ends_turn().table.waiting == [ben]
    assert [step.kind for step in table.stack] == ["turn"]


def test_weirding_ways_turn_can_be_the_reveal_turn_or_be_left_unused():
    table, ana, ben, _ = weirding()
    ana.sends("Weirding Way", "Imperial Basin").uses("Weirding Way").ends_turn().reveals().ends_turn()
    assert table.waiting == [ben]

    table, ana, ben, _ = weirding()
    assert "another turn" in ana.sends("Weirding Way", "Imperial Basin").option("end").warning
    assert ana.ends_turn().table.waiting == [ben]


def test_the_voice_does_not_bind_the_further_turn():
    _, ana, _, _ = weirding(hand=[DUNE], barred=("smuggling",))

    assert "smuggling" not in ana.sends("Weirding Way").offered("space")
    ana.picks("Imperial Basin").uses("Weirding Way").ends_turn()
    assert "smuggling" in ana.sends(DUNE).offered("space")


def test_the_further_turn_comes_though_weirding_way_is_then_trashed():
    table, ana, _, _ = weirding(intrigue=["Cull"], solari=1)
    ana.sends("Weirding Way", "Imperial Basin").uses("Weirding Way")

    ana.plays("Cull").trashes("Weirding Way", "play").ends_turn()

    assert table.waiting == [ana]


@pytest.mark.parametrize(("second", "left"), [("agent", 1), ("reveal", 2)])
def test_house_hagal_waits_for_the_further_turn_and_then_moves_once_for_each_agent_turn(second, left):
    table, ana, ben, hagal = weirding(2, hand=["Diplomacy"])
    ana.sends("Weirding Way", "Imperial Basin").uses("Weirding Way").ends_turn()
    assert (table.waiting, len(hagal.agents)) == ([ana], 3)

    (ana.sends("Diplomacy", "Wealth") if second == "agent" else ana.reveals()).ends_turn()

    assert (table.waiting, len(hagal.agents)) == ([ben], left)


def test_boundless_ambition_uses_the_signet_ring_and_acquires_up_to_cost_five():
    _, ana, _, _ = seated(promos="on", leaders=["Earl Memnon Thorvald"])
    assert ana.has(hand=["Boundless Ambition"]).sends("Boundless Ambition", "Wealth").spice == 1

    table, ana, _, _ = seated(promos="on")
    table.has(row=["Appropriate", "Treachery"])
    offered = ana.has(hand=["Boundless Ambition"]).reveals().offered("buy")
    assert "appropriate" in offered
    assert "treachery" not in offered


# Six players


def test_a_commanders_desert_ambush_counts_the_allys_troops_and_spares_teammates():
    table, ana, cy, eli = commanding(MUADDIB, ix="on")
    ben = table.players[1].has(deployed=2)
    eli.has(deployed=2)
    activates(ana.has(hand=["Desert Ambush"]), cy).sends("Desert Ambush", "Imperial Basin").ends_turn()

    cy.deploys(1)

    assert ana.options == ["player:1:1", "skip"]
    ana.picks("player:1:1")
    assert (ben.deployed, table.waiting) == (1, [ben])


def test_a_commanders_full_scale_assault_counts_the_allys_dreadnoughts():
    _, ana, cy, eli = commanding(MUADDIB, ix="on")
    cy.has(dreadnoughts=1)
    eli.has(dreadnoughts=2)

    activates(ana.has(hand=["Full-Scale Assault"]), cy).reveals()

    assert (cy.swords, eli.swords) == (3, 0)


@pytest.mark.parametrize(("seat", "solari"), [(1, 2), (4, 0)], ids=["opponent", "teammate"])
def test_bounty_hunter_passes_a_teammate_but_is_paid_only_for_an_opponent(seat, solari):
    table, ana, cy, _ = commanding(MUADDIB, ix="on")
    table.players[seat].has(agents_at=["Arrakeen"])

    activates(ana.has(hand=["Bounty Hunter"], solari=0), cy).sends("Bounty Hunter", "Arrakeen")

    assert ana.solari == solari


def test_a_commander_activates_an_ally_afresh_for_weirding_ways_turn():
    _, ana, cy, _ = commanding(MUADDIB, ix="on")
    activates(ana.has(hand=["Weirding Way"]), cy).sends("Weirding Way", "Smuggling")

    assert ana.uses("Weirding Way").ends_turn().asked == "activate"


def test_a_commanders_cannon_turrets_spares_teammates():
    table, ana, cy, eli = commanding(MUADDIB, ix="on", at="combat")
    ben = table.players[1].has(dreadnoughts=1, deployed=1, intrigue=["Mercenaries"])
    cy.has(dreadnoughts=1)
    eli.has(dreadnoughts=1)

    ana.has(intrigue=["Cannon Turrets"]).plays("Cannon Turrets").picks("player:2")

    assert (ben.strength, cy.strength, eli.strength) == (2, 5, 3)


@pytest.mark.parametrize(("player", "solari"), [(0, 0), (2, 2)], ids=["commander", "ally"])
def test_strategic_push_pays_no_solari_when_a_commander_plays_it(player, solari):
    table, _, cy, _ = commanding(MUADDIB, ix="on", at="combat")
    table.has(conflict="Siege of Arrakeen")
    cy.has(deployed=1)

    table.players[player].has(intrigue=["Strategic Push"]).plays("Strategic Push")

    assert (cy.gained["solari"], table.players[0].gained) == (2 + solari, {})


def test_a_commander_scores_at_most_one_for_grand_conspiracy():
    table, ana, cy, eli = commanding(MUADDIB, ix="on", at="recall")
    table.has(last_round=True)
    cy.has(dreadnought_garrison=2, guild=4)
    eli.has(bene_gesserit=4)
    ana.has(intrigue=["Grand Conspiracy"], seated=True, discard=["The Spice Must Flow"])

    assert ana.plays("Grand Conspiracy").gained == {"vp": 1}


def test_a_commanders_strongarm_takes_the_allys_troop_and_moves_the_allys_cube():
    _, ana, cy, _ = commanding(MUADDIB, ix="on")
    activates(ana.has(hand=["Seek Allies"], intrigue=["Strongarm"]), cy).sends(
        "Seek Allies", "Deliver Supplies"
    )
    ana.resolves().table.marks()

    ana.plays("Strongarm")

    assert (cy.gained, ana.gained) == ({"garrison": -1, "guild": 1, "vp": 1}, {})
