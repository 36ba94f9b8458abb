import pytest

import rules
from rules.imperium.pack.catalog import catalog_for
from tests.rules.imperium.bloodlines.tables import SIX_PERSUASION, give_sardaukar, offer_skills, seated

EVERYTHING = {"choam": "on", "tech": "on", "promos": "on"}
LETTERS = dict(
    zip(
        "EGBFLCTS",
        ["emperor", "guild", "bene_gesserit", "fremen", "landsraad", "city", "trade", "spy"],
        strict=True,
    )
)

# copies, cost, factions, icons, persuasion, swords
PRINTED = {
    "Arrakis Observer": (1, 3, "G", "CT", 1, 0),
    "Bombast": (1, 1, "E", "L", 1, 0),
    "Command Center": (1, 3, "E", "EC", 1, 0),
    "Disruption Tactics": (1, 2, "F", "FT", 1, 0),
    "Eliminate Allies": (1, 2, "E", "S", 1, 1),
    "Elite Forces": (1, 3, "EG", "EG", 1, 1),
    "Engineered Miracle": (1, 3, "B", "FT", 1, 0),
    "Fremen War Name": (1, 4, "F", "FT", 2, 0),
    "Holy War": (1, 5, "F", "EGBL", 1, 0),
    "I Believe": (1, 3, "F", "FC", 1, 0),
    "Imperial Throneship": (1, 7, "E", "EGBLCT", 2, 0),
    "Intelligence Training": (2, 3, "E", "LC", 1, 1),
    "Litany Against Fear": (1, 3, "B", "", 2, 0),
    "Pointing the Way": (1, 6, "F", "FCT", 1, 2),
    "Possible Futures": (1, 8, "BF", "LCT", 2, 0),
    "Quash Rebellion": (2, 5, "E", "EGL", 0, 2),
    "Sandwalk": (2, 1, "F", "T", 1, 1),
    "Sardaukar Standard": (1, 4, "E", "EC", 2, 0),
    "Shrouded Counsel": (1, 4, "B", "S", 1, 0),
    "Southern Faith": (1, 5, "BF", "FC", 1, 2),
    "Urgent Shigawire": (2, 2, "B", "BC", 1, 0),
    "CHOAM Demands": (1, 6, "G", "LCT", 0, 0),
    "Corrupt Bureaucrat": (1, 4, "G", "GLS", 2, 0),
    "Delivery Logistics": (2, 2, "G", "", 0, 0),
    "Mercantile Affairs": (1, 5, "B", "BCTS", 2, 0),
    "Ixian Ambassador": (2, 4, "", "L", 1, 0),
    "Ruthless Leadership": (1, 4, "E", "CT", 1, 1),
}


def test_every_card_is_as_printed():
    catalog = catalog_for(rules.engine("uprising").settle(3, {"bloodlines": "on", **EVERYTHING}))
    cards = {
        card.name: (card.copies, card.cost, card.factions, card.icons, card.persuasion, card.swords)
        for key, card in catalog.cards.items()
        if catalog.pack_of[f"card.{key}"] in ("bloodlines", "tech")
    }

    def spelt(letters):
        return tuple(LETTERS[letter] for letter in letters)

    assert cards == {
        name: (n, cost, spelt(f), spelt(i), p, s) for name, (n, cost, f, i, p, s) in PRINTED.items()
    }


BASIN = {"spice": 1}
ARRAKEEN = {"garrison": 1, "cards": 1}
HALL = {"intrigue": 1}


@pytest.mark.parametrize(
    ("card", "space", "has", "picks", "gained"),
    [
        ("Command Center", "Arrakeen", {"emperor": 2}, [], {"garrison": 2, "cards": 1}),
        ("Command Center", "Arrakeen", {"emperor": 1}, [], ARRAKEEN),
        ("Fremen War Name", "Hagga Basin", {}, [], {"water": -1, "spice": 2, "garrison": 1, "cards": 1}),
        ("Fremen War Name", "Imperial Basin", {"spice": 5}, [], BASIN),
        ("Sandwalk", "Hagga Basin", {}, [], {"water": -1, "spice": 2, "cards": 1}),
        ("Sandwalk", "Imperial Basin", {}, [], BASIN),
        ("Imperial Throneship", "Imperial Basin", {}, [], {"spice": 1, "intrigue": 1}),
        ("Pointing the Way", "Imperial Basin", {"sandworms": 1}, [], {"spice": 1, "intrigue": 1}),
        ("Pointing the Way", "Imperial Basin", {"deployed": 2}, [], BASIN),
        (
            "Possible Futures",
            "Imperial Basin",
            {},
            ["effect:possible-futures:troops"],
            {"spice": 1, "garrison": 2},
        ),
        (
            "Possible Futures",
            "Imperial Basin",
            {},
            ["effect:possible-futures:any-influence", "guild"],
            {"spice": 1, "guild": 1},
        ),
        (
            "Possible Futures",
            "Imperial Basin",
            {"played": ["Prepare the Way"]},
            ["effect:possible-futures:troops", "guild"],
            {"spice": 1, "garrison": 2, "guild": 1},
        ),
        ("Quash Rebellion", "Assembly Hall", {}, [], {"intrigue": 1, "solari": 2}),
        (
            "Shrouded Counsel",
            "Imperial Basin",
            {"spies": ["imperial-basin"]},
            ["skip"],
            {"spice": 1, "intrigue": 1},
        ),
        ("Southern Faith", "Arrakeen", {}, [], {"garrison": 1, "cards": 2}),
        (
            "Southern Faith",
            "Arrakeen",
            {"played": ["Prepare the Way"]},
            ["effect:southern-faith:bene-gesserit"],
            {**ARRAKEEN, "bene_gesserit": 1},
        ),
        ("Ixian Ambassador", "Assembly Hall", {}, [], {"intrigue": 1, "spice": 1}),
        ("Bombast", "Assembly Hall", {}, [], HALL),
        ("Corrupt Bureaucrat", "Assembly Hall", {}, [], HALL),
        ("Mercantile Affairs", "Arrakeen", {}, [], ARRAKEEN),
        (
            "Mercantile Affairs",
            "Arrakeen",
            {"contracts": ["Arrakeen (water)"]},
            [],
            {**ARRAKEEN, "water": 1, "intrigue": 1},
        ),
        ("Ruthless Leadership", "Imperial Basin", {"deployed": 1}, [], BASIN),
    ],
)
def test_agent_effects(card, space, has, picks, gained):
    table, ana, _, _ = seated(**EVERYTHING)
    table.has(intrigue_top=["Devour", "Impress"])
    ana.has(hand=[card], **has)

    ana.sends(card, space).picks(*picks)

    assert ana.gained == gained
    assert "end" in ana.options


@pytest.mark.parametrize(
    ("card", "picks", "extra"),
    [
        ("Bombast", [], {"solari": 3, "cards": -1}),
        ("I Believe", [], {"garrison": 2}),
        ("Intelligence Training", ["effect:intelligence-training:spy", "guild"], {"spies": 1}),
        ("Pointing the Way", ["effect:pointing-the-way:any-influence", "fremen"], {"fremen": 1}),
        ("Shrouded Counsel", ["effect:shrouded-counsel:trash", "trash:play:prepare-the-way"], {"cards": -1}),
        ("Southern Faith", [], {"spice": 2}),
        ("Ruthless Leadership", ["deploy:2"], {"garrison": -2, "deployed": 2}),
    ],
)
@pytest.mark.parametrize("commands", [True, False])
def test_command_needs_six_persuasion(card, picks, extra, commands):
    _, ana, _, _ = seated(**EVERYTHING)
    # Each of these cards gives 1: with the others that is 6, or 5.
    ana.has(hand=[card, "Convincing Argument", "Prepare the Way"] + (["Diplomacy"] if commands else []))

    ana.reveals().picks(*(picks if commands else ()))

    swords = {"swords": PRINTED[card][5]} if PRINTED[card][5] else {}
    assert ana.gained == {"persuasion": 6 if commands else 5, **swords, **(extra if commands else {})}
    assert "end" in ana.options


@pytest.mark.parametrize(
    ("card", "has", "gained"),
    [
        ("Fremen War Name", {"played": ["Sandwalk"]}, {"persuasion": 2, "swords": 2}),
        ("Fremen War Name", {}, {"persuasion": 2}),
        ("Sandwalk", {"played": ["I Believe"]}, {"persuasion": 2, "swords": 1}),
        ("Sandwalk", {}, {"persuasion": 1, "swords": 1}),
        ("Imperial Throneship", {"garrison": 4}, {"persuasion": 3, "solari": 3}),
        ("Imperial Throneship", {"garrison": 3, "deployed": 2}, {"persuasion": 2}),
        ("Possible Futures", {}, {"persuasion": 2, "water": 1}),
        ("Quash Rebellion", {"deployed": 2}, {"swords": 2}),
        ("Sardaukar Standard", {}, {"persuasion": 2, "garrison": 1}),
        ("Holy War", {}, {"persuasion": 1, "garrison": 1}),
        ("Litany Against Fear", {}, {"persuasion": 2}),
        ("Ixian Ambassador", {"tech": ["Glowglobes"]}, {"persuasion": 1}),
        ("CHOAM Demands", {"completed": ["Immediate", "Secrets", "Espionage"]}, {}),
    ],
)
def test_reveal_effects(card, has, gained):
    _, ana, _, _ = seated(**EVERYTHING)

    ana.has(hand=[card], **has).reveals()

    assert ana.gained == gained
    assert not ana.offered("effect") and not ana.may_deploy


@pytest.mark.parametrize(
    ("card", "picks", "gained"),
    [
        ("Imperial Throneship", [], {"emperor": 1}),
        ("Intelligence Training", ["guild"], {"spies": 1}),
        ("Possible Futures", [], {"water": 1}),
        ("Mercantile Affairs", ["contract:immediate"], {"solari": 2}),
    ],
)
def test_acquire_bonuses(card, picks, gained):
    table, ana, _, _ = seated(**EVERYTHING)
    table.has(row=[card], contracts=["Immediate", "Secrets"])
    ana.has(hand=["Prepare the Way"] * 4).reveals()
    table.marks()

    ana.buys(card).picks(*picks)

    assert ana.gained == {"persuasion": -PRINTED[card][1], **gained}


@pytest.mark.parametrize(("discarded", "spice"), [("The Spice Must Flow", 3), ("Dagger", 1)])
def test_arrakis_observer_places_a_deep_cover_spy_for_a_discard(discarded, spice):
    _, ana, ben, _ = seated()
    ben.has(spies=["guild"])
    ana.has(hand=["Arrakis Observer", discarded])

    ana.sends("Arrakis Observer", "Imperial Basin").uses("Arrakis Observer").picks("guild")

    assert ana.gained == {"spice": spice, "spies": 1, "cards": -1}
    assert ana.posts == ben.posts == ["guild"]


def test_arrakis_observer_trades_a_spy_for_swords():
    _, ana, _, _ = seated()
    ana.has(hand=["Arrakis Observer"], spies=["guild"]).reveals().uses("Arrakis Observer")

    assert ana.gained == {"persuasion": 1, "swords": 3, "spies": -1}


def test_command_counts_spent_persuasion_and_later_persuasion():
    _, ana, _, _ = seated()
    ana.has(hand=["Command Center", "Southern Faith", "Convincing Argument"], deployed=2).reveals()
    ana.buys("Prepare the Way")
    assert ana.spice == 0

    ana.uses("Command Center")

    assert (ana.spice, ana.persuasion, ana.deployed, ana.garrison) == (2, 4, 0, 5)


def test_a_sandworm_from_desert_power_is_not_persuasion():
    _, ana, _, _ = seated()
    ana.has(hand=["Desert Power", "I Believe", "Convincing Argument", "Diplomacy"], hooks=True).reveals()

    ana.uses("Desert Power", "sandworm")

    assert (ana.sandworms, ana.garrison) == (1, 3)


def test_disruption_tactics_picks_the_troop_but_never_a_sandworm():
    table, ana, ben, cy = seated()
    give_sardaukar(table, ben, sardaukar=1).has(deployed=1)
    cy.has(sandworms=1)
    ana.has(hand=["Disruption Tactics"]).sends("Disruption Tactics", "Imperial Basin")
    assert sorted(ana.options) == ["player:1:0+1", "player:1:1"]

    ana.picks("player:1:0+1")

    assert (ben.sardaukar, ben.sardaukar_garrison, ben.deployed) == (0, 1, 1)


def test_swords_count_when_a_combat_icon_brings_in_the_first_unit():
    _, ana, _, _ = seated()
    ana.has(hand=["Disruption Tactics", "Dagger"]).reveals()
    assert not ana.may_deploy

    ana.uses("Disruption Tactics").deploys(2).ends_turn()

    assert (ana.strength, ana.names("trashed")) == (5, ["Disruption Tactics"])


def test_eliminate_allies_can_trash_itself_for_troops_that_deploy():
    _, ana, _, _ = seated()
    ana.has(hand=["Eliminate Allies"], spies=["imperial-basin"])

    ana.sends("Eliminate Allies", "Imperial Basin").declines().trashes("Eliminate Allies", "play")

    assert (ana.garrison, ana.may_deploy) == (5, 4)


@pytest.mark.parametrize(("card", "bonus"), [("Bombast", {"intrigue": 1, "garrison": 1}), ("Dagger", {})])
def test_elite_forces_pays_for_an_emperor_card(card, bonus):
    _, ana, _, _ = seated()

    ana.has(hand=["Elite Forces", card]).sends("Elite Forces", "Deliver Supplies").trashes(card)

    assert ana.gained == {"guild": 1, "water": 1, "cards": -1, **bonus}
    assert ana.may_deploy == (3 if bonus else 0)


@pytest.mark.parametrize(
    ("card", "gained"), [("Engineered Miracle", {"water": 1}), ("I Believe", {"cards": 1})]
)
def test_a_discard_buys_water_or_a_card(card, gained):
    _, ana, _, _ = seated()
    ana.has(hand=[card, "Dagger"]).sends(card, "Fremkit").uses(card).discards("Dagger")

    assert ana.gained == {"fremen": 1, **gained}


def test_engineered_miracle_takes_any_card_of_the_row_with_its_bonus():
    table, ana, _, _ = seated()
    table.has(row=["Possible Futures"])
    ana.has(hand=["Engineered Miracle", *SIX_PERSUASION]).reveals().uses("Engineered Miracle")
    assert set(ana.offered("buy")) == set(table.row)

    ana.buys("Possible Futures")

    assert (ana.water, ana.persuasion, ana.names("trashed")) == (2, 7, ["Engineered Miracle"])


def test_holy_war_costs_each_opponent_a_troop_and_then_moves_their_spies():
    _, ana, ben, cy = seated()
    ben.has(deployed=1, spies=["assembly"])
    cy.has(garrison=0, spies=["guild"])
    ana.has(hand=["Holy War"]).sends("Holy War", "Assembly Hall").resolves()

    ben.picks("lose:conflict:1")
    assert "assembly" not in ben.offered("post") and "guild" not in ben.offered("post")
    ben.picks("post:choam")

    assert (ben.deployed, ben.garrison, ben.posts) == (0, 3, ["choam"])
    assert cy.gained == {}


def test_holy_war_with_a_fremen_bond_is_a_combat_icon():
    _, ana, _, _ = seated()
    ana.has(hand=["Holy War"], played=["Sandwalk"]).reveals()

    assert ana.may_deploy == 3


def test_litany_against_fear_passes_the_turn_for_a_card():
    table, ana, ben, _ = seated()
    ana.has(hand=["Litany Against Fear"]).picks("open:litany-against-fear")

    assert table.waiting == [ben]
    assert (len(ana.hand), ana.played, len(ana.agents), ana.reveal_order) == (
        1,
        ["litany-against-fear"],
        2,
        0,
    )


def test_litany_against_fear_must_come_first_in_the_turn():
    _, ana, _, _ = seated()
    ana.has(hand=["Litany Against Fear"], intrigue=["Contingency Plan"]).plays("Contingency Plan")

    assert not ana.offered("open")


def test_urgent_shigawire_boosts_only_the_next_bene_gesserit_card():
    table, ana, _, _ = seated()
    ana.has(hand=["Urgent Shigawire", "Litany Against Fear", "Dagger", "Prepare the Way"], swordmaster=True)
    ana.sends("Urgent Shigawire", "Secrets").ends_turn()
    table.others_reveal(until=ana)
    ana.sends("Dagger", "Assembly Hall").ends_turn()
    table.marks()

    ana.sends("Litany Against Fear", "Imperial Basin").resolves()

    assert ana.gained == {"spice": 1, "cards": 1}
    assert ana.boosts == 0


def test_sardaukar_standard_brings_the_banks_commander_when_trashed():
    table, ana, _, _ = seated()
    offer_skills(table, "canny", "driven", "hardy", "loyal")
    ana.has(hand=["Diplomacy", "Sardaukar Standard"])

    ana.sends("Diplomacy", "Desert Tactics").trashes("Sardaukar Standard").picks("Driven")

    assert (ana.sardaukar_garrison, ana.held("skill")) == (1, ["driven"])
    assert len(table.sardaukar) == 5 and "bank" not in table.sardaukar


def test_quash_rebellion_and_ruthless_leadership_want_a_commander_in_the_conflict():
    table, ana, _, _ = seated(promos="on")
    give_sardaukar(table, ana, sardaukar=1).has(
        hand=["Ruthless Leadership", "Quash Rebellion", "Dagger", "Dagger"]
    )

    ana.sends("Ruthless Leadership", "Imperial Basin").resolves().trashes("Dagger").trashes(
        "Dagger"
    ).ends_turn()
    table.others_reveal(until=ana)
    ana.reveals()

    assert (ana.names("trashed"), ana.persuasion) == (["Dagger", "Dagger"], 2)


def test_choam_demands_completes_the_contract_just_taken():
    table, ana, _, _ = seated(choam="on")
    table.has(contracts=["Espionage", "Secrets"])

    ana.has(hand=["CHOAM Demands"]).sends("CHOAM Demands", "Accept Contract").picks("Espionage")

    assert (ana.names("completed"), ana.solari) == (["Espionage"], 3)


def test_choam_demands_is_trashed_for_four_influence():
    _, ana, _, _ = seated(choam="on")
    ana.has(hand=["CHOAM Demands"], completed=["Immediate", "Secrets", "Espionage", "Espionage"])

    ana.reveals().uses("CHOAM Demands")

    assert ana.gained == {"emperor": 1, "guild": 1, "bene_gesserit": 1, "fremen": 1, "cards": -1}


def test_corrupt_bureaucrat_takes_a_contract_after_a_recall():
    table, ana, _, _ = seated(choam="on")
    table.has(contracts=["Espionage", "Secrets"], intrigue_top=["Devour"])
    ana.has(hand=["Corrupt Bureaucrat"], spies=["assembly"])

    ana.sends("Corrupt Bureaucrat", "Assembly Hall").picks("recall:assembly", "Secrets")

    assert ana.names("contracts") == ["Secrets"]


def test_corrupt_bureaucrat_pays_when_discarded_but_not_in_clean_up():
    _, ana, _, _ = seated(choam="on")
    ana.has(hand=["Corrupt Bureaucrat"], intrigue=["Sacred Pools"]).plays("Sacred Pools")
    _, other, _, _ = seated(choam="on")
    other.has(hand=["Corrupt Bureaucrat"]).reveals().ends_turn()

    assert (ana.solari, other.solari) == (3, 0)


@pytest.mark.parametrize(
    ("contracts", "spaces"),
    [
        (["Secrets"], ["secrets"]),
        (["Earn Any Alliance"], []),
        (["Harvest 3+"], ["accept-contract", "hagga-basin", "imperial-basin"]),
    ],
)
def test_delivery_logistics_has_the_icons_of_open_contracts(contracts, spaces):
    _, ana, _, _ = seated(choam="on")
    ana.has(hand=["Delivery Logistics"], contracts=contracts, completed=["Arrakeen (water)"])

    assert bool(ana.offered("agent")) == bool(spaces)
    assert not spaces or sorted(ana.sends("Delivery Logistics").offered("space")) == spaces


def test_delivery_logistics_reveals_for_persuasion_or_a_contract():
    table, ana, _, _ = seated(choam="on")
    table.has(contracts=["Espionage", "Secrets"])
    ana.has(hand=["Delivery Logistics"] * 2).reveals()

    ana.uses("Delivery Logistics", "persuasion").uses("Delivery Logistics", "contract").picks("Secrets")

    assert (ana.persuasion, ana.names("contracts")) == (1, ["Secrets"])


def test_ixian_ambassador_gives_influence_with_two_tiles():
    _, ana, _, _ = seated(tech="on")
    ana.has(hand=["Ixian Ambassador"], tech=["Glowglobes", "Planetary Array"])

    ana.reveals().resolves().picks("guild")

    assert ana.gained == {"persuasion": 1, "guild": 1}
