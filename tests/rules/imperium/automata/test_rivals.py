import pytest

import rules
from tests.rules.imperium.automata.rival_tables import TECH, rivals_turn, solo, space_of, stack_hagal
from tests.rules.imperium.bloodlines.tables import offer_tiles
from tests.rules.imperium.table import Table


def at_combat(conflict, **options):
    table = Table("uprising", 1, at="combat", **options).has(conflict=conflict, first=2)
    return table, table.players[0], table.players[2]


# copies, swords, space, what a Rival with an empty garrison gets
CARDS = {
    "Sardaukar": (2, 4, "sardaukar", {"emperor": 1, "garrison": 2}),
    "Dutiful Service": (1, 2, "dutiful-service", {"emperor": 1}),
    "Heighliner": (1, 5, "heighliner", {"guild": 1, "deployed": 3}),
    "Deliver Supplies / Heighliner": (2, 1, "deliver-supplies", {"guild": 1}),
    "Espionage": (2, 2, "espionage", {"bene_gesserit": 1, "spies": 1}),
    "Secrets": (1, 1, "secrets", {"bene_gesserit": 1}),
    "Desert Tactics": (2, 3, "desert-tactics", {"fremen": 1, "deployed": 1}),
    "Fremkit": (2, 1, "fremkit", {"fremen": 1}),
    "Assembly Hall": (1, 0, "assembly-hall", {"intrigue": 1}),
    "Gather Support (a)": (1, 0, "gather-support", {"garrison": 1}),
    "Gather Support (b)": (1, 2, "gather-support", {"garrison": 1}),
    "Accept Contract / Shipping (a)": (1, 2, "accept-contract", {"solari": 2}),
    "Accept Contract / Shipping (b)": (1, 2, "accept-contract", {"solari": 2}),
    "Research Station": (2, 2, "research-station", {"deployed": 2}),
    "Spice Refinery": (3, 1, "spice-refinery", {"spice": 1}),
    "Arrakeen": (2, 1, "arrakeen", {"spice": 1, "deployed": 1}),
}
OTHERS = {
    "Place Spy (Landsraad)": (1, 2),
    "Place Spy (City)": (1, 2),
    "Place Spy (Trade)": (1, 2),
    "Sietch Tabr": (3, 3),
    "Hagga Basin / Imperial Basin": (4, 2),
    "Deep Desert": (2, 2),
}


@pytest.mark.parametrize("card", CARDS)
def test_each_plain_card(card):
    table, _, rival = solo(card)

    assert (space_of(table, rival), rival.gained, table.shield_wall) == (*CARDS[card][2:], True)


@pytest.mark.parametrize("players", [1, 2])
def test_the_deck_is_as_listed(players):
    hagal = rules.new_game("uprising", players, "deck").catalog.hagal.values()
    listed = {name: row[:2] for name, row in (CARDS | OTHERS).items()}

    assert {card.name: (card.copies, card.swords) for card in hagal} == listed | (
        {"Reshuffle": (1, 0)} if players == 2 else {}
    )


@pytest.mark.parametrize(
    ("card", "has", "table_has", "space", "gained"),
    [
        ("Assembly Hall", {"emperor": 2}, {}, "assembly-hall", {"intrigue": 1, "guild": 1}),
        ("Gather Support (b)", {"emperor": 2}, {}, "gather-support", {"garrison": 1, "fremen": 1}),
        ("Accept Contract / Shipping (a)", {"guild": 2}, {}, "shipping", {"solari": 2, "bene_gesserit": 1}),
        ("Accept Contract / Shipping (b)", {"guild": 2}, {}, "shipping", {"solari": 2, "guild": 1}),
        (
            "Deliver Supplies / Heighliner",
            {},
            {"conflict": "Propaganda"},
            "heighliner",
            {"guild": 1, "deployed": 3},
        ),
        ("Sietch Tabr", {"fremen": 2}, {}, "sietch-tabr", {"deployed": 1, "water": 1}),
        ("Sietch Tabr", {"fremen": 1}, {}, "dutiful-service", {"emperor": 1}),
        ("Deep Desert", {}, {}, "dutiful-service", {"emperor": 1}),
        ("Deep Desert", {}, {"bonus_spice": {"Deep Desert": 1}}, "deep-desert", {"spice": 5}),
        (
            "Deep Desert",
            {"hooks": True},
            {"bonus_spice": {"Deep Desert": 1}},
            "deep-desert",
            {"spice": 1, "sandworms": 2},
        ),
        (
            "Deep Desert",
            {"hooks": True},
            {"bonus_spice": {"Deep Desert": 1}, "conflict": "Siege of Arrakeen"},
            "deep-desert",
            {"spice": 5},
        ),
        ("Hagga Basin / Imperial Basin", {}, {}, "dutiful-service", {"emperor": 1}),
        (
            "Hagga Basin / Imperial Basin",
            {},
            {"bonus_spice": {"Hagga Basin": 1, "Imperial Basin": 1}},
            "hagga-basin",
            {"spice": 3},
        ),
        (
            "Hagga Basin / Imperial Basin",
            {},
            {"bonus_spice": {"Hagga Basin": 1, "Imperial Basin": 2}},
            "imperial-basin",
            {"spice": 3},
        ),
        (
            "Hagga Basin / Imperial Basin",
            {"hooks": True},
            {"bonus_spice": {"Hagga Basin": 1}, "conflict": "Siege of Arrakeen"},
            "hagga-basin",
            {"spice": 1, "sandworms": 1},
        ),
    ],
)
def test_cards_with_a_test(card, has, table_has, space, gained):
    table, _, rival = solo(card, "Dutiful Service")
    table.has(**table_has)
    rival.has(**has)

    assert (space_of(table, rival), rival.gained) == (space, gained)
    assert rival.hooks == (space == "sietch-tabr" or "hooks" in has)


def test_a_rival_skips_a_card_whose_space_is_taken_though_it_names_another():
    table, ana, rival = solo("Accept Contract / Shipping (a)", "Fremkit")
    ana.has(agents_at=["Shipping"])

    assert space_of(table, rival.has(guild=2)) == "fremkit"


@pytest.mark.parametrize("hooks", [True, False])
def test_the_wall_falls_only_to_maker_hooks(hooks):
    table, _, rival = solo("Desert Tactics")
    rival.has(hooks=hooks)

    assert table.shield_wall != hooks


def test_a_rival_steals_at_secrets_and_pays_the_controller():
    _, ana, rival = solo("Secrets")
    ana.has(intrigue=["Cunning", "Devour", "Impress"])
    _, owner, _ = solo("Spice Refinery")

    assert (len(ana.intrigue), len(rival.intrigue), owner.has(controls=["Spice Refinery"]).solari) == (
        3,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("card", "taken", "posts"),
    [
        ("Place Spy (Landsraad)", [], ["assembly"]),
        ("Place Spy (Landsraad)", ["assembly", "council"], []),
        ("Place Spy (City)", ["refinery-arrakeen"], ["research-refinery"]),
        ("Place Spy (Trade)", ["choam"], ["imperial-basin"]),
    ],
)
def test_a_place_spy_card_sends_no_agent(card, taken, posts):
    table, ana, rival = solo(card, "Fremkit")
    ana.has(spies=taken)

    assert (rival.posts, space_of(table, rival)) == (posts, "fremkit")


@pytest.mark.parametrize(
    ("taken", "posts"), [([], ["guild"]), (["guild"], ["fremen"]), (["guild", "fremen", "emperor"], [])]
)
def test_a_rivals_spy_follows_its_priority(taken, posts):
    table, ana, rival = solo("Espionage")
    ana.has(spies=taken)
    table.players[1].has(spies=["bene-gesserit"])

    assert (rival.posts, space_of(table, rival)) == (posts, "espionage")


# Swordmaster value, priority, Signet, Scheme
RIVALS = {
    "feyd-rautha-harkonnen": (4, "EBGF", {"deployed": 2}, {"emperor": 1}),
    "muaddib": (4, "FBGE", {"fremen": 1}, {"intrigue": 1}),
    "baron-vladimir-harkonnen": (6, "GEBF", {"intrigue": 1}, {"solari": 2, "garrison": 2}),
    "lady-jessica": (6, "BFGE", {"bene_gesserit": 1}, {"water": 2}),
    "princess-irulan": (7, "EBFG", {"spies": 1}, {"emperor": 1, "garrison": 1}),
    "glossu-rabban": (7, "EGBF", {"deployed": 1}, {"emperor": 2}),
    "gurney-halleck": (8, "FGEB", {"deployed": 1}, {"fremen": 1}),
    "lady-margot-fenring": (8, "BEFG", {"solari": 1}, {"bene_gesserit": 1}),
    "lady-amber-metulli": (9, "FEGB", {"deployed": 1}, {"garrison": 3}),
    "staban-tuek": (9, "GFBE", {"spice": 1}, {"garrison": 2}),
    "duncan-idaho": (8, "FBGE", {"deployed": 1}, {"fremen": 1}),
    "piter-de-vries": (7, "GEBF", {"solari": 1}, {"guild": 1, "solari": 1}),
    "kota-odax-of-ix": (7, "GBFE", {"spice": 1}, {"guild": 1, "spice": 2}),
    "chani": (6, "FGBE", {"water": 1}, {"spice": 1}),
    "count-hasimir-fenring": (5, "EBGF", {"solari": 1, "deployed": 1}, {"intrigue": 1, "solari": 3}),
    "gaius-helen-mohiam": (4, "BEFG", {"spies": 1, "deployed": 1}, {"intrigue": 1, "bene_gesserit": 1}),
}


def facing(key, *cards):
    """Streamlined Rivals are only for two players, and Kota only for one."""
    if key == "kota-odax-of-ix":
        table, ana, rival = solo(*cards, rival=key, **TECH)
        offer_tiles(table, "sardaukar-high-command", "panopticon", "spy-drones")
    else:
        table, ana, rival = rivals_turn("uprising", *cards, players=2, rival=key, bloodlines="on")
    return table, ana, rival.has(garrison=0, water=0)


@pytest.mark.parametrize("key", RIVALS)
def test_each_rivals_card(key):
    value, priority, signet, scheme = RIVALS[key]
    table, _, ringed = facing(key, "Spice Refinery")
    card = table.game.catalog.rivals[key]
    plotted, ana, schemer = facing(key, "Place Spy (Landsraad)", "Gather Support (a)")
    ana.has(spice=2)
    schemer.has(spies=["choam", "deep-desert"])

    assert (card.swordmaster, "".join(faction[0].upper() for faction in card.priority)) == (value, priority)
    assert ringed.gained == signet
    assert schemer.gained == {"spies": -1, **scheme, "garrison": scheme.get("garrison", 0) + 1}
    assert (schemer.posts, ana.spice, schemer.hooks) == (
        ["assembly"],
        1 if key == "chani" else 2,
        key == "muaddib",
    )
    assert (plotted.shield_wall, ringed.emperor > 0) == (key != "muaddib", key == "count-hasimir-fenring")


@pytest.mark.parametrize(
    ("key", "has", "gained"),
    [
        ("lady-jessica", {"guild": 3}, {"guild": 1, "vp": 1}),
        ("glossu-rabban", {"guild": 4}, {"deployed": 2}),
        ("duncan-idaho", {"swordmaster": True}, {"deployed": 1, "spice": 1}),
        ("piter-de-vries", {"guild": 4}, {"solari": 1, "intrigue": 1}),
    ],
)
def test_signets_with_a_condition(key, has, gained):
    _, _, rival = facing(key, "Spice Refinery")

    assert rival.has(**has).gained == gained


def test_scheme_troops_deploy_if_the_agent_then_goes_to_a_combat_space():
    _, _, rival = solo("Place Spy (City)", "Fremkit")

    assert rival.has(spies=["choam", "council"], garrison=3).deployed == 4


def test_the_swordmaster_is_bought_in_order_and_then_points():
    _, ana, rival = solo("Accept Contract / Shipping (a)")
    rival.has(solari=3, spice=2, intrigue=["Cunning"], water=2)
    _, _, veteran = solo("Assembly Hall")
    _, _, novice = solo("Assembly Hall")

    assert (rival.solari, rival.spice, rival.intrigue, rival.water, len(rival.agents)) == (0, 0, [], 1, 2)
    assert "costs 6 Solari" in ana.why_not("space", "Swordmaster").reason
    assert veteran.has(swordmaster=True, intrigue=["Cunning", "Devour"]).gained == {"intrigue": -2, "vp": 1}
    assert novice.has(intrigue=["Cunning", "Devour"]).gained == {"intrigue": 1}


def test_a_streamlined_rival_never_scores_and_stops_collecting():
    table, _, amber = facing("lady-amber-metulli", "Deep Desert")
    table.has(bonus_spice={"Deep Desert": 2})
    amber.has(swordmaster=True, collects=False)
    _, _, other = facing("lady-amber-metulli", "Fremkit")
    _, _, buyer = facing("lady-amber-metulli", "Accept Contract / Shipping (a)")

    assert (amber.gained, table.bonus_spice["deep-desert"]) == ({}, 0)
    assert (other.has(fremen=3).alliances, other.vp) == (("fremen",), 0)
    assert (buyer.has(solari=7).swordmaster, buyer.collects) == (True, False)


@pytest.mark.parametrize(
    ("conflict", "has", "gained"),
    [
        ("Battle for Imperial Basin", {"spice": 4}, {"vp": 2, "spice": -4}),
        ("Battle for Imperial Basin", {"spice": 3}, {"vp": 1}),
        ("Spice Freighters", {"spice": 6, "sandworms": 1}, {"guild": 1, "fremen": 1, "spice": -6, "vp": 2}),
        ("Battle for Arrakeen", {"spies": ["choam", "guild"]}, {"vp": 2, "spies": -2}),
        ("Trade Dispute", {}, {"solari": 2, "water": 1}),
        ("Trade Dispute", {"battle_cards": ["Desert Mouse Objective"]}, {"solari": 2, "water": 1, "vp": 1}),
        ("Propaganda", {"guild": 1}, {"fremen": 1, "bene_gesserit": 1}),
    ],
)
def test_a_rival_takes_rewards(conflict, has, gained):
    _, _, rival = at_combat(conflict, choam="on")

    assert rival.has(deployed=1, **{"battle_cards": [], **has}).gained == gained


def test_a_rivals_win_takes_the_flag():
    table, ana, rival = at_combat("Siege of Arrakeen")
    ana.has(controls=["Arrakeen"])
    rival.has(deployed=1)

    assert table.control == {"arrakeen": rival.seat}


def test_a_rival_pairs_a_wild_icon_and_can_win():
    table = Table("uprising", 1, at="recall").has(last_round=True)
    rival = table.players[2].has(battle_cards=["Propaganda", "Trade Dispute"])

    assert (table.everyone_passes().game.result().winners, rival.vp) == ((), 1)


@pytest.mark.parametrize(
    ("difficulty", "garrison", "intrigue"),
    [("mercenary", 0, 1), ("sardaukar", 3, 0), ("mentat", 3, 0), ("kwisatz-haderach", 3, 0)],
)
def test_each_difficulty(difficulty, garrison, intrigue):
    table = Table("uprising", 1, difficulty=difficulty)
    ana, _, rival = table.players
    ana.has(hand=["Dagger"], solari=8)

    assert (rival.garrison, rival.spies, rival.water, len(ana.intrigue)) == (garrison, 3, 1, intrigue)
    assert (ana.why_not("space", "Swordmaster") is None) == (difficulty != "kwisatz-haderach")


@pytest.mark.parametrize("options", [{"difficulty": "mentat"}, {"smart_politics": "on"}, {}])
@pytest.mark.parametrize(
    ("mine", "yours", "skips"), [(4, 3, True), (4, 4, False), (2, 4, True), (3, 4, False), (1, 5, False)]
)
def test_smart_politics(options, mine, yours, skips):
    table, ana, rival = solo("Fremkit", "Sardaukar", **options)
    ana.has(fremen=yours)
    rival.has(fremen=mine, alliances=["fremen"] if mine == 4 else [])

    assert space_of(table, rival) == ("sardaukar" if skips and options else "fremkit")


@pytest.mark.parametrize(
    ("options", "conflict", "swords"),
    [
        ({}, "Propaganda", 5),
        ({"brutal_escalation": "on"}, "Propaganda", 9),
        ({"difficulty": "mentat"}, "Propaganda", 9),
        ({"difficulty": "mentat"}, "Trade Dispute", 5),
    ],
)
def test_brutal_escalation(options, conflict, swords):
    table, ana, rival = at_combat(conflict, **options)
    stack_hagal(table, "Heighliner", "Sardaukar")
    ana.has(deployed=1, intrigue=["Cunning"])

    assert rival.has(deployed=1).strength == 2 + swords


@pytest.mark.parametrize(
    ("options", "conflict", "deployed"),
    [
        ({"expert_deployment": "on"}, "Trade Dispute", 4),
        ({"difficulty": "mentat"}, "Propaganda", 5),
        ({}, "Trade Dispute", 5),
    ],
)
def test_expert_deployment_stops_at_a_lead_of_three(options, conflict, deployed):
    table, ana, rival = solo("Heighliner", **options)
    table.has(conflict=conflict)
    ana.has(deployed=1)

    assert rival.has(garrison=3).deployed == deployed


def test_row_churn_removes_the_cards_that_the_dice_name():
    seen = set()
    for seed in range(25):
        game = rules.new_game("uprising", 1, str(seed), {"row_churn": "on"})
        game.apply(0, "reveal")
        while "end" not in game.decision(0).ids:
            game.apply(0, game.decision(0).ids[0])
        row, before = list(game.state.row), len(game.state.removed)
        game.apply(0, "end")
        dice = {int(draw.outcome[0]) for draw in game.draws if draw.purpose == "Row churn"}
        assert sorted(game.state.removed[before:]) == sorted(f"card.{row[die - 1]}" for die in dice - {6})
        assert len(game.state.row) == 5
        seen.add(len(dice - {6}))
    assert {1, 2} <= seen


@pytest.mark.parametrize("seed", range(4))
def test_with_two_players_the_rival_has_the_ornithopter_and_sits_between_them(seed):
    table = Table.new_game("uprising", 2, seed=str(seed))
    first, other, rival = table.players[table.first], table.players[1 - table.first], table.players[2]
    assert rival.battle_cards == ("objective.ornithopter",) and len(rival.agents) == 2

    first.reveals().ends_turn()
    assert (len(rival.agents), table.waiting) == (1, [other])
    other.reveals().ends_turn()

    assert table.story().partition("Combat (")[0].count("sends an Agent") == 2
    assert table.first == other.seat


def test_a_rival_with_an_extra_agent_takes_the_extra_turn_after_the_people_have_revealed():
    table = Table("uprising", 2)
    table.players[2].has(swordmaster=True)

    assert table.others_reveal().story().count("sends an Agent") == 3


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {"rival": "staban-tuek"}, "must be different"),
        (1, {"rival": "chani"}, "needs Bloodlines"),
        (1, {"rival": "kota-odax-of-ix", "bloodlines": "on"}, "needs the Tech module"),
        (1, {"rival": "lady-amber-metulli"}, "not 'lady-amber-metulli'"),
        (4, {"difficulty": "mentat"}, "no option 'difficulty'"),
    ],
)
def test_impossible_rivals(players, options, reason):
    with pytest.raises(rules.SetupError, match=reason):
        rules.new_game("uprising", players, "no", options)
