"""Rivals under people's cards, Rivals with Tech, and how all of it is told."""

import pytest

import rules
from tests.rules.imperium.automata.rival_tables import TECH, rivals_turn, solo, stack_hagal
from tests.rules.imperium.bloodlines.tables import give_sardaukar, offer_tiles
from tests.rules.imperium.table import Table


def facing_rivals(**options):
    """The table, the person, whose turn it is, and Staban, whose priority starts Guild, Fremen."""
    table = Table("uprising", 1, bloodlines="on", difficulty="sardaukar", **options)
    return table, table.players[0], table.players[2].has(garrison=0)


def components(game, players, **options):
    engine = rules.engine(game)
    return {piece.id: piece for piece in engine.components(engine.settle(players, options))}


@pytest.mark.parametrize(
    ("troops", "left"),
    [
        ({"garrison": 1, "deployed": 1}, (0, 1, 1, 1)),
        ({"deployed": 1}, (0, 0, 1, 1)),
        ({}, (0, 0, 0, 1)),
    ],
)
def test_a_rival_loses_an_ordinary_troop_first_and_from_the_garrison(troops, left):
    table, ana, rival = facing_rivals()
    give_sardaukar(table, rival, sardaukar_garrison=1, sardaukar=1).has(**troops)

    ana.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall")

    assert (rival.garrison, rival.troops, rival.sardaukar_garrison, rival.sardaukar) == left


def test_a_rivals_driven_spy_follows_its_priority_and_springs_no_scheme():
    _, ana, rival = facing_rivals()
    rival.has(spies=["assembly", "guild"])

    ana.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall")

    assert (rival.posts, rival.garrison, ana.asked) == (["fremen", "guild"], 0, "turn")


def test_a_rival_turns_an_insidious_gift_into_a_point():
    table, ana, rival = facing_rivals(leaders=["Piter De Vries"])
    rival.has(swordmaster=True, intrigue=["Devour", "Impress"])

    ana.has(intrigue=["Insidious", "Shrewd"]).plays("Insidious").picks("player:2")

    assert (rival.vp, rival.intrigue, sorted(table.intrigue_discard)) == (1, [], ["devour", "impress"])


def test_kota_buys_tech_before_he_has_his_swordmaster():
    table, _, kota = rivals_turn("uprising", "Spice Refinery", second_rival="kota-odax-of-ix", **TECH)
    offer_tiles(table, "glowglobes")

    assert (kota.held("tech"), kota.swordmaster, kota.spice) == (["glowglobes"], False, 0)


def test_a_tie_goes_to_the_topmost_stack():
    table, _, rival = rivals_turn("uprising", "Acquire Tech", "Secrets", **TECH)
    offer_tiles(table, "training-depot", "glowglobes", "gene-locked-vault")

    assert rival.has(swordmaster=True, spice=1).held("tech") == ["glowglobes"]


def test_sardaukar_high_command_halves_a_rivals_fee():
    _, _, rival = rivals_turn("uprising", "Dutiful Service", **TECH)

    rival.has(swordmaster=True, solari=1, tech=["Sardaukar High Command"])

    assert (rival.solari, rival.sardaukar_garrison) == (0, 1)


def test_gene_locked_vault_guards_a_rivals_cards():
    _, ana, rival = facing_rivals(tech="on")
    rival.has(tech=["Gene-Locked Vault"], intrigue=["Devour", "Impress", "Cunning", "Manipulate"])

    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Secrets")

    assert len(rival.intrigue) == 4


def test_ornithopter_fleet_and_panopticon_score_for_a_rival():
    table, _, rival = facing_rivals(tech="on", at="combat")
    table.has(conflict="Trade Dispute", last_round=True)
    stack_hagal(table, "Secrets")

    rival.has(
        tech=["Ornithopter Fleet", "Panopticon"], deployed=1, guild=1, battle_cards=["Crysknife Objective"]
    )

    assert rival.points == {"Battle icons": 1, "Influence": 1}


def test_a_long_turn_is_one_sentence_and_what_it_means_for_others_follows():
    table, _, rival = rivals_turn(
        "uprising", "Place Spy (Trade)", "Deep Desert", "Tuek's Sietch", leaders=["Esmar Tuek"], **TECH
    )
    table.has(bonus_spice={"Tuek's Sietch": 1})
    rival.has(garrison=1)

    assert table.story() == (
        "Staban Tuek places a spy on the CHOAM post; sends an Agent to Tuek's Sietch; gains 2 spice; "
        "deploys 1 troop. Cards skipped: Deep Desert. Ana draws 1 Intrigue card."
    )
    assert table.events[0].uncovers


@pytest.mark.parametrize("game", ["imperium", "uprising"])
@pytest.mark.parametrize(("players", "tech", "warns"), [(1, "on", True), (1, "off", False), (2, "on", False)])
def test_only_a_solo_game_with_tech_has_a_stand_in(game, players, tech, warns):
    pieces = components(game, players, bloodlines="on", tech=tech)

    assert any(piece.mark == "stand-in" for piece in pieces.values()) == warns


def test_a_solo_player_can_read_which_tiles_a_rival_buys_and_what_they_do_for_it():
    solo, duel = components("uprising", 1, **TECH), components("uprising", 2, **TECH)

    assert sum("Rival mark" in piece.text for piece in solo.values() if piece.kind == "tech") == 11
    assert "(a stand-in): after its last Agent of each round: +2 Solari" in solo["tech.delivery-bay"].text
    assert "Rival" not in duel["tech.delivery-bay"].text


def test_the_originals_rival_uses_rapid_dropships_without_asking_the_person():
    _, ana, rival = rivals_turn("imperium", "Wealth", **TECH)

    rival.has(tech=["Rapid Dropships"], garrison=3)

    assert (rival.deployed, ana.asked) == (2, "turn")


@pytest.mark.parametrize(
    ("has", "bought"),
    [({"swordmaster": True, "solari": 2}, 1), ({"solari": 2}, 0), ({"swordmaster": True, "solari": 1}, 0)],
)
def test_a_rival_buys_a_sardaukar_commander_only_with_its_swordmaster(has, bought):
    _, _, rival = solo("Dutiful Service", bloodlines="on")

    assert (rival.has(**has).sardaukar_garrison, rival.held("skill")) == (bought, [])


def test_a_rivals_sardaukar_commander_deploys_first_fights_at_four_and_then_leaves():
    table, ana, rival = solo("Fremkit", bloodlines="on")
    table.has(sardaukar=table.state.sardaukar[1:])
    table.players[1].has(agents_at=["Secrets", "Espionage"])
    rival.has(sardaukar_garrison=1, garrison=3, agents_at=["Arrakeen"])
    assert (rival.sardaukar, rival.deployed, rival.strength) == (1, 1, 6)

    ana.reveals().ends_turn()

    assert (table.round, rival.sardaukar_supply, table.removed.count("sardaukar")) == (2, 0, 1)


@pytest.mark.parametrize(
    ("tile", "cost", "gained"),
    [
        ("training-depot", 1, {}),
        ("gene-locked-vault", 2, {"intrigue": 1}),
        ("glowglobes", 2, {"guild": 1}),
        ("servo-receivers", 2, {"spice": 0}),
        ("delivery-bay", 3, {}),
        ("ornithopter-fleet", 4, {"garrison": 2}),
        ("rapid-dropships", 4, {"deployed": 2}),
        ("self-destroying-messages", 4, {"intrigue": 2}),
        ("panopticon", 5, {}),
        ("spy-drones", 5, {"spies": 2, "solari": 1}),
        ("sardaukar-high-command", 7, {"vp": 1}),
    ],
)
def test_acquire_tech_buys_a_marked_tile_for_one_less(tile, cost, gained):
    table, _, rival = solo("Acquire Tech", "Secrets", **TECH)
    offer_tiles(table, "navigation-chamber", tile, "suspensor-suits")

    rival.has(swordmaster=True, spice=6)

    expected = {"spice": 1 - cost, "bene_gesserit": 1, **gained}
    assert (rival.held("tech"), rival.gained) == ([tile], {name: n for name, n in expected.items() if n})


@pytest.mark.parametrize(
    ("tile", "gained"),
    [
        ("Training Depot", {"swords": 2}),
        ("Delivery Bay", {"solari": 2}),
        ("Panopticon", {"spies": 1, "garrison": 1}),
    ],
)
@pytest.mark.parametrize("last", [True, False])
def test_tiles_that_pay_after_a_rivals_last_agent(tile, gained, last):
    _, _, rival = solo("Secrets", **TECH)

    rival.has(tech=[tile], agents_at=["Arrakeen"] if last else [])

    assert rival.gained == {"bene_gesserit": 1, **(gained if last else {})}


def test_a_rival_takes_the_dearest_tile_and_none_without_its_swordmaster():
    table, _, rival = solo("Acquire Tech", "Secrets", **TECH)
    offer_tiles(table, "glowglobes", "delivery-bay", "panopticon")
    early, _, novice = solo("Acquire Tech", "Secrets", **TECH)
    offer_tiles(early, "glowglobes")

    assert (rival.has(swordmaster=True, spice=3).held("tech"), novice.has(spice=3).held("tech")) == (
        ["delivery-bay"],
        [],
    )


def test_with_no_marked_tile_the_top_of_the_largest_stack_is_trashed():
    table, _, rival = solo("Acquire Tech", "Secrets", **TECH)
    offer_tiles(table, "navigation-chamber", "planetary-array", "suspensor-suits")
    rival.has(swordmaster=True)

    assert table.removed == ("tech.navigation-chamber",)


@pytest.mark.parametrize(("conflict", "vp"), [("Trade Dispute", 0), ("Propaganda", 1)])
def test_with_tech_a_rival_saves_its_spice_until_level_three(conflict, vp):
    table, _, rival = solo("Spice Refinery", **TECH)
    table.has(conflict=conflict)

    assert rival.has(swordmaster=True, spice=6).vp == vp


def test_tueks_sietch_joins_the_deck_only_with_esmar():
    table, esmar, rival = solo("Tuek's Sietch", bloodlines="on", leaders=["Esmar Tuek"])
    table.has(bonus_spice={"Tuek's Sietch": 1})

    assert (rival.gained, esmar.gained) == ({"spice": 2}, {"intrigue": 1})
    assert "tueks-sietch" not in Table("uprising", 1, bloodlines="on").hagal_deck
