"""Buying tiles, Negotiators, and what each tile does."""

import pytest

from tests.rules.imperium.ix.tables import DUNE, in_combat, seated
from tests.rules.imperium.position import key_of
from tests.rules.imperium.test_orders import obey, order

TECH = {"bloodlines": "on", "tech": "on"}
ARGUMENTS = ["Convincing Argument"] * 2


def negotiating(*tops, options=(), **has):
    """Ana is at Tech Negotiation, and is asked which tile to buy for 1 spice less."""
    table, ana, _, _ = seated(tops=tops, **dict(options))
    ana.has(hand=["Dagger"], **has).sends("Dagger", "Tech Negotiation").uses("Tech Negotiation", "Tech tile")
    return table, ana


def owning(*tiles, **options):
    table, ana, ben, _ = seated(**options)
    return table, ana.has(tech=list(tiles)), ben


def ended(*tiles, **has):
    table, ana, ben = owning(*tiles, at="recall")
    table.has(last_round=True)
    return table, ana.has(**has), ben


@pytest.mark.parametrize(
    ("tile", "cost", "picks", "gained"),
    [
        ("Artillery", 1, [], {}),
        ("Memocorders", 2, ["guild"], {"guild": 1}),
        ("Minimic Film", 2, [], {}),
        ("Sonic Snoopers", 2, [], {"intrigue": 1}),
        ("Troop Transports", 2, [], {}),
        ("Windtraps", 2, [], {"water": 1}),
        ("Detonation Devices", 3, [], {}),
        ("Disposal Facility", 3, ["trash:play:dagger"], {}),
        ("Holoprojectors", 3, [], {}),
        ("Training Drones", 3, [], {}),
        ("Chaumurky", 4, [], {"intrigue": 2}),
        ("Restricted Ordnance", 4, [], {}),
        ("Spy Satellites", 4, [], {}),
        ("Invasion Ships", 5, [], {"garrison": 4}),
        ("Spaceport", 5, [], {"cards": 2}),
        ("Holtzman Engine", 6, [], {}),
        ("Shuttle Fleet", 6, ["choose:guild", "choose:fremen"], {"guild": 1, "fremen": 1}),
        ("Flagship", 8, [], {"vp": 1}),
    ],
)
def test_each_tile_costs_and_gives_what_it_prints(tile, cost, picks, gained):
    table, ana, _, _ = seated(tops=[tile])
    key = key_of(table.game, "tech", tile)
    ana.has(hand=["Dagger"], solari=3, spice=8).sends("Dagger", "Dreadnought")

    ana.uses("Dreadnought").picks(f"tech:{key}", *picks)

    assert (ana.gained, ana.held("tech")) == ({"solari": -3, "spice": -cost, **gained}, [key])


def test_twelve_tiles_have_the_rival_mark():
    unmarked = [tile.name for tile in seated()[0].game.catalog.tech.values() if tile.rival is None]

    assert unmarked == [
        *("Artillery", "Minimic Film", "Disposal Facility", "Holoprojectors", "Restricted Ordnance"),
        "Spaceport",
    ]


def test_a_purchase_turns_up_the_next_tile_of_its_stack():
    table, ana = negotiating("Artillery", "Flagship", "Spaceport", "Windtraps")

    ana.picks("tech:artillery")

    assert [stack[-1] for stack in table.tech_stacks] == ["windtraps", "flagship", "spaceport"]


def test_a_tile_that_is_too_dear_or_buried_is_refused():
    _, ana = negotiating("Artillery", "Spaceport", spice=2, negotiators=1)

    ana.is_refused("tech:spaceport", "Spaceport costs 4; you have 2 spice, and 1 Negotiator.", "tech")
    ana.is_refused("tech:windtraps", "not on top of a stack", "tech")


@pytest.mark.parametrize(("returned", "paid"), [(0, 4), (1, 3), (2, 2)])
def test_each_negotiator_returned_takes_a_spice_off(returned, paid):
    _, ana = negotiating("Spaceport", spice=4, negotiators=2)

    assert ana.picks("tech:spaceport").options == ["return:2", "return:1", "return:0"]
    ana.picks(f"return:{returned}")

    assert (ana.spice, ana.negotiators, ana.supply) == (4 - paid, 2 - returned, 7 + returned)


def test_the_only_way_to_pay_is_shown_and_not_asked():
    _, ana = negotiating("Spaceport", spice=2, negotiators=2)
    assert ana.option("tech:spaceport").label == "Spaceport (4 spice)"
    assert ana.option("tech:spaceport").detail.startswith("You pay 2 spice and 2 Negotiators.")

    ana.picks("tech:spaceport")

    assert (ana.spice, ana.negotiators, ana.held("tech")) == (0, 0, ["spaceport"])


def test_more_negotiators_than_the_price_may_be_returned_but_come_last():
    _, ana = negotiating("Minimic Film", spice=1, negotiators=2)

    assert ana.picks("tech:minimic-film").options == ["return:1", "return:0", "return:2"]
    assert (ana.picks("return:2").spice, ana.negotiators) == (1, 0)


def test_a_negotiator_cannot_be_recruited():
    _, ana, _, _ = seated()

    ana.has(hand=["Reconnaissance"], negotiators=9).sends("Reconnaissance", "Arrakeen")

    assert (ana.garrison, ana.negotiators) == (3, 9)


def test_returned_negotiators_are_in_time_for_the_tiles_troops():
    _, ana = negotiating("Invasion Ships", garrison=8, negotiators=4)

    assert ana.picks("tech:invasion-ships").garrison == 12


def test_troops_wait_for_a_purchase_that_could_refill_the_supply():
    _, ana, _, _ = seated(tops=["Restricted Ordnance"])
    ana.has(hand=[DUNE], freighter=3, garrison=10, negotiators=2).sends(DUNE, "Smuggling")

    ana.picks("freighter:recall").uses("Shipping track", "Tech").picks("tech:restricted-ordnance")

    assert ana.garrison == 12


# With Bloodlines' tiles


def test_a_landsraad_space_sells_no_tile_and_a_seat_gives_no_discount():
    _, ana, _, _ = seated(tops=["Training Depot"], **TECH)
    ana.has(hand=["Dagger"], solari=2, spice=5).sends("Dagger", "Mentat")
    assert ana.options == ["end"]

    _, ana = negotiating("Navigation Chamber", options=TECH, spice=4, seated=True)
    assert ana.picks("tech:navigation-chamber").spice == 0


def test_negotiators_pay_for_bloodlines_tiles_too():
    _, ana = negotiating("Delivery Bay", options=TECH, negotiators=2)

    assert (ana.picks("tech:delivery-bay").held("tech"), ana.negotiators) == (["delivery-bay"], 0)


def kota(project, **options):
    table, ana, ben, _ = seated(**TECH, **options)
    table.has(tech_stacks=tuple(tuple(t for t in stack if t != project) for stack in table.state.tech_stacks))
    return table, ana.has(leader="Kota Odax of Ix", project=project), ben


def test_kotas_discount_adds_up_and_his_project_stays_secret_while_he_pays():
    _, ana, ben = kota("spaceport")
    ana.has(hand=["Dagger"], spice=3, negotiators=1).sends("Dagger", "Tech Negotiation")

    ana.uses("Tech Negotiation", "Tech tile").picks("tech:spaceport")

    assert "spaceport" not in repr(ben.view.state)
    assert ana.picks("return:1").spice == 1


@pytest.mark.parametrize("project", ["artillery", "sardaukar-high-command"])
def test_out_of_turn_kota_is_asked_whatever_his_project_costs(project):
    table, ana, _ = kota(project, at="combat")
    table.has(conflict="Skirmish (F)")

    ana.has(deployed=1, freighter=3).picks("freighter:recall", "choose:dividends", "guild")

    assert ana.options == ["accept", "skip"]


@pytest.mark.parametrize(("third", "counts"), [({"flipped": ("tech.training-drones",)}, True), (None, False)])
def test_tiles_of_both_sets_count_together_flipped_or_not_but_not_a_project(third, counts):
    table, ana, _ = kota("windtraps", at="recall")
    table.has(last_round=True)
    tiles = ["Training Depot", "Artillery", *(["Training Drones"] if third else [])]

    ana.has(tech=tiles, intrigue=["Battlefield Research"], **(third or {}))

    assert ana.can_play("Battlefield Research") == counts


# The tiles' abilities


@pytest.mark.parametrize(
    ("hand", "swords"), [(["Dagger", "Dagger", "Stilgar"], 1 + 1 + 3 + 3), (ARGUMENTS, 0)]
)
def test_artillery_adds_a_sword_for_each_card_that_gives_any(hand, swords):
    _, ana, _ = owning("Artillery", "Restricted Ordnance")

    assert ana.has(hand=hand, deployed=1).reveals().swords == swords


def test_artillery_does_not_count_another_tiles_swords():
    _, ana, _ = owning("Artillery", "Restricted Ordnance")

    assert ana.has(seated=True, deployed=1).reveals().swords == 4


def test_minimic_film_gives_persuasion():
    assert owning("Minimic Film")[1].reveals().persuasion == 1


@pytest.mark.parametrize(("agents_at", "works"), [(["Tech Negotiation"], True), ([], False)])
def test_disposal_facility_needs_six_persuasion_from_any_source(agents_at, works):
    _, ana, _ = owning("Disposal Facility")
    ana.has(hand=[*ARGUMENTS, "Diplomacy"], discard=["Dagger"], agents_at=agents_at).reveals()

    assert bool(ana.effects("Disposal Facility")) == works
    if works:
        assert ana.uses("Disposal Facility").offered("trash") == [
            "play:convincing-argument",
            "play:diplomacy",
        ]


def test_holoprojectors_discards_to_draw_and_needs_a_card():
    _, ana, _ = owning("Holoprojectors")
    ana.has(hand=["Dagger"], top=["Diplomacy"]).uses("Holoprojectors")
    assert (ana.hand, ana.discard) == (["diplomacy"], ["dagger"]) and not ana.effects("Holoprojectors")

    assert not owning("Holoprojectors")[1].effects("Holoprojectors")


def test_training_drones_recruits_a_troop_that_can_deploy():
    _, ana, _ = owning("Training Drones")

    ana.has(hand=[DUNE]).sends(DUNE, "Imperial Basin").uses("Training Drones")

    assert (ana.garrison, ana.may_deploy) == (4, 3)


def test_a_tile_flips_once_a_round_in_a_turn_of_either_kind():
    table, ana, _ = owning("Training Drones")
    ana.has(hand=[DUNE]).sends(DUNE, "Smuggling").uses("Training Drones").ends_turn()
    table.others_reveal(until=ana)
    assert not ana.reveals().effects("Training Drones")

    ana.ends_turn()
    table.others_reveal(until=ana)

    assert (table.round, ana.reveals().uses("Training Drones").garrison) == (2, 5)


def test_a_tile_does_not_flip_in_combat():
    _, ana, _, _ = in_combat()

    assert ana.has(tech=["Training Drones"], deployed=1, intrigue=["Windfall"]).options == ["pass"]


def test_a_tile_can_flip_in_the_turn_that_it_is_bought():
    _, ana = negotiating("Training Drones", spice=2)

    assert ana.picks("tech:training-drones").uses("Training Drones").garrison == 4


def test_flagship_recruits_three_for_four_solari():
    assert owning("Flagship")[1].has(solari=4).uses("Flagship").gained == {"solari": -4, "garrison": 3}
    assert not owning("Flagship")[1].has(solari=3).effects("Flagship")


def test_sonic_snoopers_swaps_intrigue_cards_unseen():
    table, ana, ben = owning("Sonic Snoopers")
    table.has(intrigue_top=["Ambush", "Bribery"])
    ana.has(intrigue=["Windfall", "Charisma", "Infiltrate"]).uses("Sonic Snoopers")

    ana.picks("card:windfall", "card:charisma").declines()

    assert (ana.names("intrigue"), ana.held("tech")) == (["Ambush", "Bribery", "Infiltrate"], [])
    assert table.intrigue_deck[:2] == ["charisma", "windfall"] and "Windfall" not in table.story(ben)


def test_invasion_ships_passes_opponents_but_not_its_owners_agent():
    _, ana, ben = owning("Invasion Ships")
    ben.has(agents_at=["Smuggling", "Interstellar Shipping"])
    ana.has(hand=[DUNE, "Dagger"], agents_at=["Imperial Basin"]).uses("Invasion Ships").discards("Dagger")

    assert ana.sends(DUNE).offered("space") == ["hagga-basin", "smuggling"]


def test_invasion_ships_is_not_offered_once_the_agent_is_sent():
    _, ana, _ = owning("Invasion Ships")

    assert not ana.has(hand=[DUNE, "Dagger"]).sends(DUNE, "Smuggling").effects("Invasion Ships")


def test_spaceport_may_put_any_acquired_card_on_the_deck():
    _, ana, _ = owning("Spaceport")
    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Foldspace").accepts()
    assert ana.deck[-1] == "foldspace"

    _, ana, _ = owning("Spaceport")
    ana.has(hand=ARGUMENTS).reveals().buys("Arrakis Liaison").declines()
    assert ana.discard == ["arrakis-liaison"]


def test_holtzman_engine_and_shuttle_fleet_pay_as_each_round_starts():
    _, ana, ben = owning("Holtzman Engine", "Shuttle Fleet", at="recall")

    assert (len(ana.hand), ana.solari, len(ben.hand), ben.solari) == (6, 2, 5, 0)


@pytest.mark.parametrize(("deployed", "water"), [(2, 2), (1, 1)])
def test_windtraps_gives_water_for_a_win_and_not_for_a_tie(deployed, water):
    _, ana, ben, _ = in_combat()
    ben.has(deployed=1)

    assert ana.has(tech=["Windtraps"], deployed=deployed).water == water


@pytest.mark.parametrize(("copies", "vp"), [(2, 1), (1, 0)])
def test_holtzman_engine_scores_for_two_spice_must_flow(copies, vp):
    _, ana, _ = ended("Holtzman Engine", discard=["The Spice Must Flow"] * copies)

    assert ana.gained.get("vp", 0) == vp


@pytest.mark.parametrize(("fremen", "vp"), [(3, 1), (2, 0)])
def test_memocorders_scores_for_three_influence_everywhere(fremen, vp):
    _, ana, _ = ended("Memocorders", emperor=3, guild=3, bene_gesserit=3, fremen=fremen)

    assert ana.gained.get("vp", 0) == vp


def test_spy_satellites_scores_low_influence_and_its_arrow_is_not_for_the_endgame():
    table, ana, _ = ended("Spy Satellites", emperor=2, guild=1, spice=3)

    assert (ana.gained, table.phase) == ({"vp": 3}, "over")


def test_spy_satellites_that_was_trashed_for_a_point_scores_no_more():
    table, ana, _ = owning("Spy Satellites")
    table.has(last_round=True)

    ana.has(spice=3).uses("Spy Satellites")
    table.others_reveal()

    assert (ana.gained, ana.held("tech"), table.phase) == ({"spice": -3, "vp": 1}, [], "over")


def test_spy_satellites_is_scored_after_panopticon():
    table, ana, _ = owning("Spy Satellites", "Panopticon", game="uprising", at="recall", **TECH)
    table.has(last_round=True)

    ana.has(emperor=1)

    assert (ana.points["Influence"], ana.points["Spy Satellites"]) == (1, 3)


@pytest.mark.parametrize(("vp", "wins"), [(5, True), (4, False)])
def test_chaumurky_wins_a_tie_on_points_before_spice(vp, wins):
    table, ana, ben = ended("Chaumurky", vp=vp)
    ben.has(vp=5, spice=9)

    assert (table.ranking[0] is ana) == wins == ("tiebreaker: Chaumurky" in table.story())


def test_chaumurky_does_not_settle_a_conflict():
    table, ana, ben, _ = in_combat()
    ana.has(tech=["Chaumurky"], deployed=1)
    ben.has(deployed=1)

    assert "wins the Conflict" not in table.story() and ana.gained == ben.gained


@pytest.mark.parametrize("tiles", [["Spaceport"], []])
def test_with_spaceport_a_draw_waits_for_a_card_that_could_go_on_top(tiles):
    _, ana, _ = owning(*tiles)
    ana.has(hand=["Space Travel"], top=["Dagger"]).sends("Space Travel", "Foldspace")

    if tiles:
        ana.uses("Foldspace").accepts()

    assert ana.hand == ["foldspace" if tiles else "dagger"]


def test_spaceport_bought_in_the_reveal_turn_reveals_its_two_cards():
    _, ana, _, _ = seated(tops=["Spaceport"])
    ana.has(hand=["Freighter Fleet"], top=ARGUMENTS, freighter=3, spice=3).reveals().picks("freighter:recall")

    assert ana.uses("Shipping track", "Tech").picks("tech:spaceport").persuasion == 4


def test_a_reveal_tile_bought_in_the_reveal_turn_counts_in_it():
    _, ana, _, _ = seated(tops=["Minimic Film"])
    ana.has(hand=["Freighter Fleet"], freighter=3).reveals().picks("freighter:recall")

    assert ana.uses("Shipping track", "Tech").picks("tech:minimic-film").persuasion == 1


def test_artillery_counts_imperial_bashar_once():
    _, ana, _ = owning("Artillery")

    assert ana.has(hand=["Dagger", "Dagger", "Imperial Bashar"], deployed=1).reveals().swords == 9


def test_two_icons_are_two_purchases_and_the_second_may_take_the_tile_uncovered():
    _, ana, _, _ = seated(tops=["Artillery", "Flagship", "Spaceport", "Restricted Ordnance"])
    ana.has(hand=["Ixian Engineer"], freighter=3, spice=3).sends("Ixian Engineer", "Smuggling")
    ana.uses("Smuggling").picks("freighter:recall")

    ana.uses("Ixian Engineer").picks("tech:artillery")
    ana.uses("Shipping track", "Tech").picks("tech:restricted-ordnance")

    assert (ana.spice, ana.held("tech")) == (0, ["artillery", "restricted-ordnance"])


@pytest.mark.parametrize("agents_at", [[], ["Wealth", "Secrets"]])
def test_invasion_ships_can_be_flipped_only_to_discard_a_card_that_pays_for_it(agents_at):
    _, ana, _ = owning("Invasion Ships")
    ana.has(hand=[DUNE, "CHOAM Delegate"], agents_at=agents_at)
    if not agents_at:
        ana.sends(DUNE, "Imperial Basin")

    ana.uses("Invasion Ships")
    if agents_at:
        ana.discards("CHOAM Delegate")

    assert (ana.solari, ana.flipped) == (3, ("tech.invasion-ships",))


@pytest.mark.parametrize("place", ["hand", "deck", "planned"])
def test_invasion_ships_is_offered_wherever_the_card_that_pays_is_hidden(place):
    table, ana, _ = owning("Invasion Ships")
    ana.has(hand=[DUNE, "Dagger", "CHOAM Delegate"], deck=["Diplomacy"])
    player = table.state.players[0]
    if place != "hand":
        player.hand.remove("choam-delegate")
    if place == "deck":
        player.deck.append("choam-delegate")
    if place == "planned":
        player.planned = "choam-delegate"

    assert ana.sends(DUNE, "Imperial Basin").effects("Invasion Ships")


def test_the_owner_of_invasion_ships_can_queue_a_turn():
    _, ana, ben, _ = seated()
    ben.has(tech=["Invasion Ships"], hand=[DUNE, "Dagger"], deck=["Diplomacy"])
    ana.has(hand=["Convincing Argument"])
    given = order(ben, "turn", "Imperial Basin, deploy none")
    ana.reveals().ends_turn()

    assert obey(ben, given)[1:] == ([], ())
    assert (ben.spice, ben.asked) == (1, None)
