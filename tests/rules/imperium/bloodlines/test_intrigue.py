import pytest

from tests.rules.imperium.bloodlines.tables import give_sardaukar, offer_tiles, seated

THREE_TILES = ["Glowglobes", "Planetary Array", "Navigation Chamber"]


def holding(card, **options):
    """Piter sits last, so that his Twisted cards are in the game."""
    leaders = ["Gurney Halleck", "Lady Amber Metulli", "Piter De Vries"]
    table, ana, ben, _ = seated(choam="on", tech="on", leaders=leaders, **options)
    table.has(intrigue_top=["Devour"])
    return table, ana.has(intrigue=[card]), ben


@pytest.mark.parametrize(
    ("card", "has", "picks", "gained"),
    [
        ("Adaptive Tactics", {"spice": 1}, ["deploy:3"], {"spice": -1, "garrison": -2, "deployed": 3}),
        ("Emperor's Invitation", {}, ["draw"], {"cards": 1}),
        ("Honor Guard", {}, [], {"garrison": 1}),
        ("Insider Information", {"spies": ["guild"]}, ["trash-for-spy"], {"spies": -1, "cards": 1}),
        ("Sacred Pools", {"hand": ["Dagger"]}, [], {"cards": -1, "water": 1}),
        ("Seize Production", {"deployed": 1}, [], {"solari": 2}),
        ("Sleeper Unit", {"solari": 1}, ["guild"], {"solari": -1, "spies": 1}),
        ("Sleeper Unit", {"spies": ["guild"]}, [], {"spies": -1, "garrison": 2}),
        ("Tenuous Bond", {"guild": 1}, ["fremen"], {"guild": -1, "fremen": 1}),
        ("Tenuous Bond", {"guild": 4}, ["guild"], {"solari": 3}),
        ("Rapid Engineering", {"tech": THREE_TILES}, ["guild", "fremen"], {"guild": 1, "fremen": 1}),
        ("Calculating", {"deployed": 3, "sandworms": 2}, [], {"solari": 2}),
        ("Controlled", {}, ["skip"], {}),
        ("Controlled", {"solari": 1}, ["draw-for-solari"], {"solari": -1, "cards": 1}),
        ("Controlled", {"deck": [], "discard": ["Dagger"], "solari": 1}, [], {}),
        ("Devious", {"hand": ["Dagger"]}, ["trash a card", "trash:hand:dagger"], {"cards": -1}),
        ("Devious", {}, ["deploy:2"], {"garrison": -2, "deployed": 2}),
        ("Discerning", {"hand": ["Dagger"]}, [], {}),
        ("Discerning", {"guild": 4}, [], {"cards": 1}),
        ("Sadistic", {}, [], {"garrison": -1, "cards": 1}),
        ("Unnatural", {"intrigue": ["Impress"]}, [], {"garrison": 1}),
        ("Unnatural", {"intrigue": ["Shrewd"]}, [], {}),
    ],
)
def test_plots(card, has, picks, gained):
    _, ana, _ = holding(card)

    ana.has(**has).plays(card).picks(*picks)

    assert (ana.gained, ana.asked) == (gained, "turn")


@pytest.mark.parametrize(
    ("card", "has"),
    [
        ("Adaptive Tactics", {}),
        ("False Orders", {}),
        ("Sacred Pools", {}),
        ("Sleeper Unit", {}),
        ("Tenuous Bond", {}),
        ("Coercive Negotiation", {"deployed": 3}),
        ("Rapid Engineering", {"tech": THREE_TILES[:2], "spice": 9}),
        ("Ambitious", {}),
        ("Discerning", {}),
        ("Insidious", {}),
        ("Sadistic", {"garrison": 0}),
        ("Unnatural", {}),
        ("Desert Support", {"deployed": 1}),
    ],
)
def test_plots_that_cannot_be_played(card, has):
    _, ana, _ = holding(card)

    assert not ana.has(**has).can_play(card)


@pytest.mark.parametrize(
    ("card", "has", "picks", "strength", "gained"),
    [
        ("Desert Support", {}, [], 13, {"water": -1}),
        ("Grasp Arrakis", {}, [], 11, {}),
        ("Return the Favor", {"guild": 2, "fremen": 3, "emperor": 1}, [], 11, {}),
        ("Ripples in the Sand", {}, [], 11, {}),
        ("Ripples in the Sand", {"sandworms": 1}, [], 14, {"intrigue": 1}),
        ("Tenuous Bond", {"discard": ["Bombast"]}, ["trash:discard:bombast"], 12, {}),
        ("The Strong Survive", {}, ["swords"], 11, {}),
        (
            "The Strong Survive",
            {"discard": ["Dagger"]},
            ["trash-for-retreat", "trash:discard:dagger"],
            6,
            {"garrison": 1},
        ),
        ("Withdrawal Agreement", {}, ["guild"], 2, {"garrison": 3, "guild": 1}),
        ("Controlled", {}, [], 9, {}),
        ("Shrewd", {}, [], 6, {"spice": 1}),
        (
            "Sinister",
            {},
            ["lose:garrison:1", "lose:conflict:1"],
            6,
            {"garrison": -1, "intrigue": 1, "solari": 1},
        ),
    ],
)
def test_combat_cards(card, has, picks, strength, gained):
    _, ana, ben = holding(card, at="combat")
    ben.has(deployed=1, intrigue=["Impress"])

    ana.has(deployed=4, **has).plays(card).picks(*picks)

    assert ana.strength == strength
    assert {name: n for name, n in ana.gained.items() if name not in ("swords", "deployed")} == gained


@pytest.mark.parametrize(
    ("card", "has"),
    [
        ("Desert Support", {"water": 0}),
        ("Tenuous Bond", {"discard": ["Dagger"], "guild": 2}),
        ("Withdrawal Agreement", {}),
        ("Battlefield Research", {}),
    ],
)
def test_combat_cards_that_cannot_be_played(card, has):
    table, ana, _ = holding(card, at="combat")
    offer_tiles(table)

    assert ana.has(deployed=2, **has).options == ["pass"]


@pytest.mark.parametrize(
    ("card", "has", "playable"),
    [
        ("Sacred Pools", {"water": 3}, True),
        ("Sacred Pools", {"water": 2}, False),
        ("Battlefield Research", {"tech": THREE_TILES}, True),
        ("Battlefield Research", {"tech": THREE_TILES[:2]}, False),
        ("Grasp Arrakis", {"battle_cards": ["Crysknife Objective", "Trade Dispute"]}, True),
        ("Grasp Arrakis", {"battle_cards": ["Trade Dispute"]}, False),
    ],
)
def test_endgame_cards(card, has, playable):
    table, ana, _ = holding(card, at="recall")
    table.has(last_round=True)

    assert ana.has(**has).can_play(card) == playable
    assert not playable or ana.plays(card).vp == 1


@pytest.mark.parametrize(
    ("card", "picks", "spaces"),
    [
        ("Emperor's Invitation", ["emperor-icon"], {"dutiful-service"}),
        ("Resourceful", [], {"assembly-hall", "arrakeen", "imperial-basin"}),
    ],
)
def test_plots_that_lend_icons(card, picks, spaces):
    _, ana, _ = holding(card)

    ana.has(hand=["Convincing Argument"]).plays(card).picks(*picks).sends("Convincing Argument")

    assert spaces <= set(ana.offered("space")) and "secrets" not in ana.offered("space")


def test_insider_information_lifts_requirements():
    _, ana, _ = holding("Insider Information")

    ana.has(hand=["Reconnaissance"]).plays("Insider Information").sends("Reconnaissance")

    assert "sietch-tabr" in ana.offered("space")


@pytest.mark.parametrize("opposed", [True, False])
def test_false_orders_clears_the_post_and_takes_it(opposed):
    _, ana, ben = holding("False Orders")
    ben.has(spies=["imperial-basin"] if opposed else [])

    ana.has(hand=["Dune, the Desert Planet"]).sends("Dune, the Desert Planet", "Imperial Basin").plays(
        "False Orders"
    )
    ben.picks(*(["post:guild"] if opposed else []))

    assert (ana.posts, ben.posts) == (["imperial-basin"], ["guild"] if opposed else [])


def test_seize_production_offers_spice_with_a_commander_in_the_conflict():
    table, ana, _ = holding("Seize Production")

    give_sardaukar(table, ana, sardaukar=1).plays("Seize Production").picks("spice")

    assert ana.gained == {"spice": 2}


def test_coercive_negotiation_takes_one_of_three_and_removes_the_rest():
    table, ana, _ = holding("Coercive Negotiation")
    ana.has(hand=["Reconnaissance"]).sends("Reconnaissance", "Arrakeen").deploys(3)
    pile = len(table.contract_pile)

    ana.plays("Coercive Negotiation")
    ana.picks(ana.options[0])

    assert (len(table.contract_pile), len(ana.contracts + ana.completed)) == (pile - 3, 1)
    assert sum(gone.startswith("contract.") for gone in table.removed) == 2


def test_coercive_negotiation_needs_three_contracts_in_the_pile():
    table, ana, _ = holding("Coercive Negotiation")
    table.has(emptied=["contract_pile"])

    ana.has(hand=["Reconnaissance"]).sends("Reconnaissance", "Arrakeen").deploys(3)

    assert not ana.can_play("Coercive Negotiation")


def test_a_troop_deployed_twice_counts_once():
    _, ana, _, _ = seated(choam="on", leaders=["Chani"])
    ana.has(hand=["Signet Ring"], intrigue=["Coercive Negotiation", "Detonation"])

    ana.sends("Signet Ring", "Imperial Basin").deploys(2).uses("Chani").picks("retreat:1")
    ana.plays("Detonation").picks("deploy", "deploy:1")

    assert ana.deployed == 2 and not ana.can_play("Coercive Negotiation")


def test_battlefield_research_retreats_for_a_cheaper_tile():
    table, ana, ben = holding("Battlefield Research", at="combat")
    offer_tiles(table, "suspensor-suits")
    ben.has(deployed=1, intrigue=["Impress"])

    ana.has(deployed=3, spice=2).plays("Battlefield Research").picks("retreat:2", "tech:suspensor-suits")

    assert (ana.spice, ana.deployed, ana.held("tech")) == (0, 1, ["suspensor-suits"])


def test_ambitious_loses_three_troops_for_a_faction_where_an_opponent_leads():
    _, ana, ben = holding("Ambitious")
    ben.has(guild=1, fremen=1)

    ana.has(fremen=1).plays("Ambitious")

    assert ana.gained == {"garrison": -3, "guild": 1}


def test_controlled_can_discard_the_top_card():
    _, ana, _ = holding("Controlled")

    ana.has(top=["Dagger"]).plays("Controlled").picks("discard-top")

    assert ana.names("discard") == ["Dagger"]


@pytest.mark.parametrize(("gift", "spice"), [("Impress", 2), ("Shrewd", 1)])
def test_insidious_pays_more_for_an_ordinary_card_and_tells_only_the_two(gift, spice):
    table, ana, ben = holding("Insidious")

    ana.has(intrigue=[gift]).plays("Insidious").picks("Ben")

    assert (ana.spice, ben.names("intrigue")) == (spice, [gift])
    assert gift in table.story(ben) and gift not in table.story(table.players[2])


def test_withdrawn_passes_the_turn_and_never_joins_the_common_pile():
    table, ana, ben = holding("Withdrawn")

    ana.plays("Withdrawn")

    assert (table.waiting, ana.reveal_order, table.intrigue_discard) == ([ben], 0, [])
