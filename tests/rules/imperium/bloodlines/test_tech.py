import pytest

from tests.rules.imperium.bloodlines.tables import (
    SIX_PERSUASION,
    give_sardaukar,
    offer_skills,
    offer_tiles,
    seated,
)
from tests.rules.imperium.position import key_of

EMBASSY = "Ixian Embassy"


def at_the_embassy(tile, **has):
    table, ana, _, _ = seated(tech="on", choam="on", leaders=["Gurney Halleck"])
    offer_tiles(table, key_of(table.game, "tech", tile))
    table.has(contracts=["Immediate", "Secrets"])
    ana.has(hand=["Dagger"], **{"spice": 7, **has}).sends("Dagger", "Gather Support")
    return table.marks(), ana


def owning(*tiles, **options):
    table, ana, ben, _ = seated(tech="on", choam="on", **options)
    return table, ana.has(tech=list(tiles)), ben


@pytest.mark.parametrize(
    ("tile", "cost", "picks", "gained"),
    [
        ("Training Depot", 1, [], {}),
        ("Forbidden Weapons", 2, ["accept"], {"garrison": 1}),
        ("Gene-Locked Vault", 2, ["choose:intrigue"], {"intrigue": 1}),
        ("Gene-Locked Vault", 2, ["choose:draw"], {"cards": 1}),
        ("Glowglobes", 2, ["guild"], {"guild": 1}),
        ("Planetary Array", 2, ["trash:play:dagger"], {}),
        ("Servo-Receivers", 2, [], {"garrison": 1}),
        ("Delivery Bay", 3, [], {"cards": 1}),
        ("Plasteel Blades", 3, [], {"solari": 4}),
        ("Suspensor Suits", 3, [], {}),
        ("Ornithopter Fleet", 4, [], {"garrison": 2}),
        ("Rapid Dropships", 4, [], {"garrison": 2}),
        ("Self-Destroying Messages", 4, [], {"intrigue": 2}),
        ("Navigation Chamber", 5, ["fremen"], {"fremen": 1}),
        ("Panopticon", 5, [], {}),
        ("Spy Drones", 5, ["guild", "choam"], {"spies": 2}),
        ("CHOAM Transports", 6, ["contract:immediate"], {"solari": 2, "cards": 1}),
        ("Sardaukar High Command", 7, [], {"vp": 1}),
    ],
)
def test_each_tile_costs_and_gives_what_it_prints(tile, cost, picks, gained):
    table, ana = at_the_embassy(tile)
    key = key_of(table.game, "tech", tile)

    ana.uses(EMBASSY).picks(f"tech:{key}", *picks)

    assert (ana.gained, ana.held("tech")) == ({"spice": -cost, **gained}, [key])
    assert not ana.effects(EMBASSY) and table.shield_wall == (tile != "Forbidden Weapons")


def test_the_embassy_needs_a_landsraad_space_and_the_spice():
    _, ana = at_the_embassy("Delivery Bay", spice=2)
    _, ben, _ = owning()

    assert not ana.effects(EMBASSY)
    assert not ben.has(hand=["Reconnaissance"], spice=9).sends("Reconnaissance", "Arrakeen").effects(EMBASSY)


def test_a_first_council_visit_gives_the_seat_the_commander_and_a_cheaper_tile():
    table, ana, _ = owning()
    offer_tiles(table, "suspensor-suits")
    offer_skills(table, "canny")

    ana.has(hand=["Dagger"], solari=7, spice=2).sends("Dagger", "High Council")
    ana.uses("Sardaukar Commander").uses(EMBASSY).picks("tech:suspensor-suits")

    assert (ana.seated, ana.sardaukar_garrison, ana.spice, ana.held("tech")) == (
        True,
        1,
        0,
        ["suspensor-suits"],
    )


def test_rapid_engineering_is_a_second_purchase_with_its_own_discount():
    table, ana, _ = owning()
    offer_tiles(table, "suspensor-suits", "training-depot")
    ana.has(hand=["Dagger", "Dagger"], spice=3, intrigue=["Rapid Engineering"]).sends(
        "Dagger", "Gather Support"
    )

    ana.uses(EMBASSY).picks("tech:training-depot").plays("Rapid Engineering").picks("tech:suspensor-suits")

    assert (ana.spice, len(ana.held("tech"))) == (0, 2)


def test_advanced_data_analysis_costs_a_spy_for_good():
    _, without_spy = at_the_embassy("Advanced Data Analysis", spice=3)
    table, ana = at_the_embassy("Advanced Data Analysis", spies=["guild"])

    ana.uses(EMBASSY).picks("tech:advanced-data-analysis").uses("Advanced Data Analysis")

    assert (ana.gained, ana.spies) == ({"spice": -3, "spies": -1, "intrigue": 1}, 2)
    assert "recalled_spy" not in table.turn.flags and not without_spy.effects(EMBASSY)


def test_a_flipped_tile_works_again_only_in_the_next_round():
    table, ana, _ = owning("Advanced Data Analysis")
    ana.has(hand=["Reconnaissance"]).uses("Advanced Data Analysis").sends(
        "Reconnaissance", "Arrakeen"
    ).ends_turn()
    table.others_reveal(until=ana)
    assert not ana.effects("Advanced Data Analysis")

    table.others_reveal().others_reveal(until=ana)

    assert table.round == 2 and ana.effects("Advanced Data Analysis")


@pytest.mark.parametrize(
    ("tile", "gained"), [("Training Depot", {"swords": 2}), ("Delivery Bay", {"solari": 2})]
)
@pytest.mark.parametrize("cards", [3, 2])
def test_tiles_with_command(tile, gained, cards):
    _, ana, _ = owning(tile)

    ana.has(hand=SIX_PERSUASION[:cards]).reveals()

    assert ana.gained == {"persuasion": 2 * cards, **(gained if cards == 3 else {})}


@pytest.mark.parametrize(
    ("has", "branch", "gained", "kept"),
    [
        ({"guild": 1}, "swords", {"swords": 3, "guild": -1}, True),
        ({}, "swords", {"swords": 3}, True),
        ({"spice": 4}, "all your spice", {"spice": -4}, False),
    ],
)
def test_forbidden_weapons_forces_its_choice(has, branch, gained, kept):
    _, ana, _ = owning("Forbidden Weapons")
    assert "end" not in ana.has(**has).reveals().options

    ana.uses("Forbidden Weapons", branch)

    assert (ana.gained, bool(ana.held("tech"))) == (gained, kept)


@pytest.mark.parametrize(("held", "left"), [(4, 4), (5, 4)])
def test_gene_locked_vault_guards_four_intrigue_cards(held, left):
    _, ana, ben = owning()
    ben.has(
        tech=["Gene-Locked Vault"], intrigue=["Devour", "Impress", "Cunning", "Manipulate", "Leverage"][:held]
    )

    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Secrets")

    assert len(ben.intrigue) == left


def test_glowglobes_shows_the_top_card_to_its_owner_alone():
    _, ana, ben = owning("Glowglobes")
    ana.has(top=["Dagger"])

    assert (ana.view.state.players[0].deck[-2:], ben.view.state.players[0].deck[-1]) == (["?", "dagger"], "?")


@pytest.mark.parametrize(("opposing", "hand"), [(1, 6), (2, 5)])
def test_planetary_array_draws_for_a_win_but_not_a_tie(opposing, hand):
    table, ana, ben = owning("Planetary Array", at="combat")
    table.has(conflict="Protect the Sietches")
    ana.has(deployed=2)
    ben.has(deployed=opposing)

    assert len(ana.hand) == hand


def test_servo_receivers_gives_the_signet_ring_the_faction_icons():
    _, ana, _ = owning("Servo-Receivers")

    assert {"secrets", "fremkit"} <= set(ana.has(hand=["Signet Ring"]).sends("Signet Ring").offered("space"))


@pytest.mark.parametrize("leader", ["Steersman Y'rkoon", "Duncan Idaho", "Liet Kynes"])
def test_servo_receivers_has_no_ring_to_use_without_an_agent(leader):
    table, ana, _ = owning()
    offer_tiles(table, "servo-receivers")
    ana.has(leader=leader, hand=["Dagger"], spice=1, intrigue=["Rapid Engineering"])

    ana.plays("Rapid Engineering").picks("tech:servo-receivers")

    assert ana.gained == {"spice": -1, "cards": -1} and not ana.offered("effect")


def test_plasteel_blades_buys_a_skill_on_a_recruitment():
    table, ana, _ = owning("Plasteel Blades")
    offer_skills(table, "canny", "driven")
    give_sardaukar(table, ana, sardaukar_supply=1).has(solari=2)

    ana.uses("Sardaukar Commander").accepts().picks("Driven")

    assert (ana.held("skill"), ana.held("tech")) == (["driven"], [])


def test_suspensor_suits_drops_a_troop_for_each_intrigue_card_of_ones_own_turn():
    _, ana, ben = owning("Suspensor Suits")
    ben.has(intrigue=["Devour", "Impress", "Cunning", "Manipulate"])

    ana.has(hand=["Diplomacy"]).sends("Diplomacy", "Secrets")

    assert (ana.deployed, ana.garrison, ana.supply) == (2, 3, 7)


def test_suspensor_suits_can_be_bought_before_the_turns_intrigue_card():
    table, ana, _ = owning()
    offer_tiles(table, "suspensor-suits")

    ana.has(hand=["Dagger"], spice=3).sends("Dagger", "Assembly Hall").uses(EMBASSY).picks(
        "tech:suspensor-suits"
    )

    assert (len(ana.intrigue), ana.deployed) == (1, 1)


def test_suspensor_suits_give_no_troop_for_a_reward():
    table, ana, _ = owning("Suspensor Suits", at="combat")
    table.has(conflict="Shadow Contest")

    assert (len(ana.has(deployed=1).intrigue), ana.deployed) == (1, 0)


def test_shaddams_ring_keeps_the_suspensor_troop_in_the_garrison():
    _, ana, _ = owning("Suspensor Suits", leaders=["Shaddam Corrino IV"])

    ana.has(hand=["Signet Ring"]).sends("Signet Ring", "Assembly Hall").resolves()

    assert (ana.deployed, ana.garrison) == (0, 5)


def test_ornithopter_fleet_matches_icons_at_once():
    _, ana = at_the_embassy("Ornithopter Fleet", battle_cards=["Crysknife Objective", "Propaganda"])

    ana.uses(EMBASSY).picks("tech:ornithopter-fleet")

    assert (ana.vp, ana.battle_cards) == (1, ())


def test_rapid_dropships_is_a_combat_icon_once_the_agent_is_sent():
    _, ana, _ = owning("Rapid Dropships")
    assert not ana.has(hand=["Dagger"]).effects("Rapid Dropships")

    assert ana.sends("Dagger", "Gather Support").uses("Rapid Dropships").may_deploy == 4


def test_self_destroying_messages_and_panopticon_pay_each_reveal_turn():
    _, ana, _ = owning("Self-Destroying Messages", "Panopticon")

    ana.reveals().resolves().picks("guild")

    assert ana.gained == {"persuasion": 1, "spies": 1, "garrison": 1}


def test_panopticon_raises_low_tracks_in_the_endgame():
    table, ana, _ = owning("Panopticon", at="recall")
    table.has(last_round=True)

    assert ana.has(guild=1, fremen=2).gained == {"emperor": 1, "guild": 1, "bene_gesserit": 1, "vp": 1}


@pytest.mark.parametrize(
    ("card", "space", "has", "picks", "paid"),
    [
        ("Diplomacy", "Heighliner", {"spice": 4}, [], {"spice": 0}),
        ("Dagger", "Swordmaster", {"solari": 7}, [], {"solari": 0}),
        ("Reconnaissance", "Research Station", {"water": 2}, [], {"water": 0}),
        ("Reconnaissance", "Spice Refinery", {}, ["pay:1"], {"spice": 0, "solari": 4}),
    ],
)
def test_navigation_chamber_lowers_spice_and_solari_costs(card, space, has, picks, paid):
    _, ana, _ = owning("Navigation Chamber")

    ana.has(hand=[card], **has).sends(card, space).picks(*picks)

    assert {resource: getattr(ana, resource) for resource in paid} == paid


@pytest.mark.parametrize("recalls", [True, False])
def test_spy_drones_gives_a_solari_and_after_a_recall_a_trash(recalls):
    _, ana, _ = owning("Spy Drones")
    ana.has(hand=["Dune, the Desert Planet"], spies=["imperial-basin"]).sends(
        "Dune, the Desert Planet", "Imperial Basin"
    )

    ana.picks("recall:imperial-basin" if recalls else "skip").uses("Spy Drones")

    assert (ana.solari, ana.asked) == (1, "trash" if recalls else "turn")


def test_choam_transports_can_be_bought_before_the_contract_completes():
    table, ana, _ = owning()
    offer_tiles(table, "choam-transports")
    table.has(contracts=["Espionage", "Secrets"])
    ana.has(hand=["Dagger"], solari=5, spice=5, contracts=["High Council (Solari)"]).sends(
        "Dagger", "High Council"
    )

    ana.uses(EMBASSY).picks("tech:choam-transports", "Secrets")

    assert (len(ana.hand), ana.solari) == (1, 3)


@pytest.mark.parametrize(("done", "vp"), [(4, 1), (3, 0)])
def test_choam_transports_scores_for_four_contracts(done, vp):
    table, ana, _ = owning("CHOAM Transports", at="recall")
    table.has(last_round=True)

    assert ana.has(completed=["Immediate", "Secrets", "Espionage", "Espionage"][:done]).vp == vp


def test_a_tile_is_paid_for_before_the_next_is_seen():
    table, ana = at_the_embassy("Advanced Data Analysis", spies=["guild", "choam"])

    ana.uses(EMBASSY).picks("tech:advanced-data-analysis")
    assert (ana.asked, table.tech_stacks[0][-1]) == ("recall_spy", "advanced-data-analysis")

    assert ana.picks("choam").held("tech") == ["advanced-data-analysis"]


def test_servo_receivers_uses_the_ring_at_once():
    _, ana = at_the_embassy("Servo-Receivers", leader="Lady Margot Fenring", intrigue=["Cunning"])

    assert ana.uses(EMBASSY).picks("tech:servo-receivers").asked == "spy"
