import pytest

import rules
from tests.rules.imperium.automata.rival_tables import rivals_turn, space_of, stack_hagal
from tests.rules.imperium.table import Table

# copies, swords, what a Rival with an empty garrison gets
CARDS = {
    "Conspire": (2, 4, {"emperor": 1, "garrison": 2}),
    "Wealth": (1, 3, {"emperor": 1}),
    "Heighliner": (1, 6, {"guild": 1, "deployed": 3}),
    "Foldspace": (2, 1, {"guild": 1}),
    "Selective Breeding": (2, 2, {"bene_gesserit": 1}),
    "Secrets": (1, 1, {"bene_gesserit": 1}),
    "Hardy Warriors": (1, 5, {"fremen": 1, "deployed": 2}),
    "Stillsuits": (2, 4, {"fremen": 1}),
    "Rally Troops": (2, 3, {"garrison": 4}),
    "Hall of Oratory": (2, 0, {"garrison": 1}),
    "Carthag": (3, 0, {"deployed": 1}),
}


def solo(*cards, **options):
    """The second Rival, which moves, is Rabban."""
    return rivals_turn("imperium", *cards, **options)


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("players", [1, 2])
def test_each_card_sends_an_agent_and_gives_only_what_it_shows(card, players):
    table, ana, rival = solo(card, players=players)
    ana.has(intrigue=["Ambush", "Ambush", "Windfall", "Bribery"])

    assert (rival.gained, table.game.catalog.spaces[space_of(table, rival)].name) == (CARDS[card][2], card)
    assert len(ana.intrigue) == 4


@pytest.mark.parametrize(
    ("card", "swords"),
    [*((name, row[1]) for name, row in CARDS.items()), ("Harvest Spice", 2), ("Arrakeen (1P)", 1)],
)
def test_each_cards_swords(card, swords):
    table = stack_hagal(Table("imperium", 1, at="combat"), card)
    ana, _, rival = table.players
    ana.has(deployed=1, intrigue=["Ambush"])

    assert rival.has(deployed=1).strength == 2 + swords
    assert (rival.gained, len(table.hagal_discard)) == ({"swords": swords} if swords else {}, 1)


@pytest.mark.parametrize(
    ("players", "own"), [(1, {"Arrakeen (1P)": 3}), (2, {"Arrakeen (2P)": 3, "Reshuffle": 1})]
)
def test_the_deck_for_each_player_count(players, own):
    setup = rules.engine("imperium").settle(players, {})
    deck = {c.name: c.copies for c in rules.engine("imperium").components(setup) if c.kind == "hagal"}

    assert deck == {**{name: row[0] for name, row in CARDS.items()}, "Harvest Spice": 5, **own}


def test_cards_that_cannot_place_do_nothing_and_the_turn_is_told_at_once():
    table, ana, rival = solo("Conspire", "Harvest Spice", "Wealth")
    ana.has(agents_at=["Conspire"])

    assert rival.gained == {"emperor": 1}
    assert table.story() == (
        'Glossu "The Beast" Rabban sends an Agent to Wealth; gains 1 Emperor influence. '
        "Cards skipped: Conspire, Harvest Spice."
    )


def test_the_voice_closes_a_space_to_a_rival():
    table, _, rival = solo("Conspire", "Wealth")

    assert (space_of(table, rival.has(barred=("conspire",))), rival.barred) == ("wealth", ())


@pytest.mark.parametrize(
    ("card", "deployed", "garrison"), [("Stillsuits", 2, 3), ("Heighliner", 5, 3), ("Rally Troops", 0, 9)]
)
def test_a_combat_space_takes_the_recruits_and_two_more(card, deployed, garrison):
    _, _, rival = solo(card)

    assert (rival.has(garrison=5).deployed, rival.garrison) == (deployed, garrison)


@pytest.mark.parametrize(
    ("bonus", "taken", "space", "spice"),
    [
        ({"Imperial Basin": 2, "The Great Flat": 1}, [], "imperial-basin", 3),
        ({"Imperial Basin": 1, "Hagga Basin": 1}, [], "hagga-basin", 3),
        ({"Hagga Basin": 1, "The Great Flat": 1}, [], "the-great-flat", 4),
        ({"Hagga Basin": 1, "The Great Flat": 3}, ["The Great Flat"], "hagga-basin", 3),
    ],
)
@pytest.mark.parametrize("players", [1, 2])
def test_harvest_spice(bonus, taken, space, spice, players):
    table, ana, rival = solo("Harvest Spice", players=players)
    table.has(bonus_spice=bonus)
    ana.has(agents_at=taken)

    assert (space_of(table, rival), table.bonus_spice[space], rival.spice) == (
        space,
        0,
        spice if players == 1 else 0,
    )


@pytest.mark.parametrize(
    ("card", "space", "gained"),
    [("Harvest Spice", "Imperial Basin", {"spice": 1}), ("Carthag", "Carthag", {"solari": 1})],
)
def test_a_rivals_visit_pays_the_controller(card, space, gained):
    table, ana, _ = solo(card)
    table.has(bonus_spice={"Imperial Basin": 1})

    assert ana.has(controls=[space]).gained == gained


def test_a_rival_in_control_is_paid_and_always_defends():
    table = Table("imperium", 1)
    ana, _, rival = table.players
    stack_hagal(table, "Wealth", "Secrets")
    rival.has(controls=["Carthag"])
    ana.has(hand=["Reconnaissance"]).sends("Reconnaissance", "Carthag")
    later = Table("imperium", 1, at="recall").has(next_conflict="Battle for Carthag", first=2)

    assert (rival.solari, later.players[2].has(controls=["Carthag"]).deployed) == (1, 1)


@pytest.mark.parametrize(
    ("leader", "has", "picks", "gained"),
    [
        ("glossu-rabban", {}, [], {"deployed": 2}),
        ("glossu-rabban", {"guild": 4}, [], {"deployed": 3}),
        ("earl-memnon-thorvald", {}, [], {"deployed": 1, "spice": 1}),
        ("count-ilban-richese", {}, [], {"deployed": 1, "solari": 1}),
        ("countess-ariana-thorvald", {}, [], {"deployed": 1, "water": 1}),
        ("baron-vladimir-harkonnen", {"solari": 1}, ["accept"], {"deployed": 1, "solari": -1, "intrigue": 1}),
        ("baron-vladimir-harkonnen", {}, [], {"deployed": 1}),
        (
            "duke-leto-atreides",
            {"spice": 1, "guild": 1},
            ["accept"],
            {"deployed": 1, "spice": -1, "fremen": 1},
        ),
        ("piter-de-vries", {}, [], {"deployed": 1, "garrison": 1}),
        ("esmar-tuek", {}, [], {"deployed": 1, "spice": 1}),
    ],
)
def test_each_rivals_signet_ring(leader, has, picks, gained):
    other = "count-ilban-richese" if leader == "earl-memnon-thorvald" else "earl-memnon-thorvald"
    table, ana, rival = solo("Arrakeen (1P)", rival=other, second_rival=leader, bloodlines="on")
    table.has(bonus_spice={"Imperial Basin": 1, "Hagga Basin": 1})
    rival.has(**has)

    ana.has(guild=2, fremen=1).picks(*picks)

    assert rival.gained == gained
    assert table.bonus_spice["hagga-basin"] == (leader != "esmar-tuek")


def test_a_rival_scores_for_influence_but_gets_no_track_bonus():
    _, _, rival = solo("Wealth")

    assert rival.has(emperor=3).gained == {"emperor": 1, "vp": 1}


@pytest.mark.parametrize(
    ("conflict", "has", "after"),
    [
        ("Guild Bank Raid", {"solari": 8}, {"solari": 0, "vp": 2}),
        ("Guild Bank Raid", {}, {"solari": 6, "vp": 0}),
        ("Raid Stockpiles", {"spice": 5}, {"spice": 1, "vp": 1}),
        ("Desert Power", {"water": 2}, {"water": 0, "vp": 2}),
        ("Terrible Purpose", {}, {"vp": 1}),
    ],
)
def test_a_rival_takes_rewards_and_buys_points_at_once(conflict, has, after):
    table = Table("imperium", 1, at="combat").has(conflict=conflict, first=2)
    rival = table.players[2].has(deployed=1, **has)

    assert {name: getattr(rival, name) for name in after} == after


def test_three_intrigue_cards_become_a_point():
    table = Table("imperium", 1, at="combat").has(conflict="Cloak and Dagger", first=2)
    rival = table.players[2].has(deployed=1, intrigue=["Ambush", "Ambush"], emperor=1, guild=1, fremen=1)

    assert (rival.vp, len(rival.intrigue), rival.bene_gesserit, len(table.intrigue_discard)) == (1, 1, 1, 3)


def test_machinations_goes_to_the_lowest_factions_and_the_person_settles_ties():
    table = Table("imperium", 1, at="combat").has(conflict="Machinations", first=2)
    ana, _, rival = table.players
    rival.has(deployed=1, emperor=1, guild=1, fremen=3)

    assert ana.options == ["choose:emperor", "choose:guild"] and "Rabban" in ana.decision.prompt
    ana.picks("choose:guild")

    assert rival.gained == {"bene_gesserit": 1, "guild": 1, "vp": 1}


def test_a_rival_wins_the_mentat_as_an_extra_agent():
    table = Table("imperium", 1, at="combat").has(conflict="Sort Through the Chaos", first=2)

    assert len(table.players[2].has(deployed=1).agents) == 3


@pytest.mark.parametrize(
    ("difficulty", "mentat", "garrison", "intrigue", "extra", "third_agent"),
    [
        ("mercenary", 2, 0, 0, 1, 5),
        ("sardaukar", 5, 3, 1, 0, 4),
        ("mentat", 5, 3, 1, 0, 3),
        ("kwisatz-haderach", 5, 3, 1, 0, 3),
    ],
)
def test_each_difficulty(difficulty, mentat, garrison, intrigue, extra, third_agent):
    table = Table("imperium", 1, difficulty=difficulty)
    ana, _, rival = table.players
    assert (ana.solari, ana.spice, rival.garrison, len(rival.intrigue), rival.water) == (
        extra,
        extra,
        garrison,
        intrigue,
        1,
    )
    assert f"costs {mentat} Solari" in ana.why_not("space", "Mentat").reason
    assert ("difficulty" in ana.why_not("space", "Swordmaster").reason) == (difficulty == "kwisatz-haderach")
    for this_round in (third_agent - 1, third_agent):
        later = Table("imperium", 1, at="recall", difficulty=difficulty).has(round=this_round - 1, first=2)
        assert len(later.players[2].agents) == (3 if this_round == third_agent else 2)


@pytest.mark.parametrize(
    ("difficulty", "conflict", "deployed"),
    [("mentat", "Guild Bank Raid", 3), ("mentat", "Grand Vision", 5), ("sardaukar", "Guild Bank Raid", 5)],
)
def test_expert_deployment_stops_at_a_lead_of_two_troops(difficulty, conflict, deployed):
    table, ana, rival = solo("Heighliner", difficulty=difficulty)
    table.has(conflict=conflict)
    ana.has(deployed=1)

    assert rival.deployed == deployed


def test_solo_starts_with_the_left_rival_and_rivals_play_on_after_the_reveal():
    table = Table.new_game("imperium", 1, seed="order")
    ana, left, right = table.players
    assert (table.first, len(left.agents), len(right.agents)) == (1, 1, 1)
    table.events.clear()

    ana.reveals().ends_turn()

    assert table.story().partition("Combat (")[0].count("sends an Agent") == 2


@pytest.mark.parametrize(("owned", "vp"), [(2, 1), (3, 2)])
def test_rivals_count_as_two_for_corner_the_market(owned, vp):
    table = Table("imperium", 1, at="recall").has(last_round=True)
    ana = table.players[0].has(discard=["The Spice Must Flow"] * owned, intrigue=["Corner the Market"])

    assert ana.plays("Corner the Market").vp == vp


def test_a_rival_with_ten_points_ends_the_game_and_wins():
    table = Table("imperium", 1, at="recall")
    table.players[1].has(vp=10)

    result = table.begins().game.result()

    assert (result.winners, result.ranking) == ((), ((0,),)) and "Memnon" in result.reason


def test_opponent_effects_hit_a_rival():
    table = Table("imperium", 1, difficulty="sardaukar")
    ana, left, right = table.players
    left.has(deployed=2)

    ana.has(hand=["Test of Humanity"]).sends("Test of Humanity", "Hall of Oratory")

    assert (left.gained, right.gained) == ({"deployed": -1}, {})


def test_house_hagal_follows_each_agent_of_the_first_player_three_times_at_most():
    table = stack_hagal(Table("imperium", 2), "Wealth", "Secrets", "Foldspace", "Conspire")
    ana, ben, hagal = table.players
    ana.has(
        hand=["Reconnaissance", "Dagger", "Dune, the Desert Planet", "Diplomacy"],
        swordmaster=True,
        mentat=True,
    )
    ben.has(hand=["Reconnaissance"])
    assert (hagal.garrison, hagal.supply, len(hagal.agents)) == (0, 12, 3)

    ana.sends("Reconnaissance", "Arrakeen").ends_turn()
    ben.sends("Reconnaissance", "Carthag").ends_turn()
    assert len(hagal.agents) == 2
    ana.sends("Dagger", "Hall of Oratory").ends_turn()
    ben.reveals().ends_turn()
    ana.sends("Dune, the Desert Planet", "Secure Contract").ends_turn().sends(
        "Diplomacy", "Stillsuits"
    ).ends_turn()

    assert (hagal.agents, len(table.hagal_discard), table.waiting) == ([], 3, [ana])


def test_house_hagal_does_not_follow_a_reveal_turn_and_the_marker_alternates():
    table = Table("imperium", 2).others_reveal()

    assert (table.round, table.first, table.hagal_discard) == (2, 1, ())
    assert table.others_reveal().first == 0


def test_house_hagals_win_removes_a_flag_and_scores_nothing():
    table = stack_hagal(Table("imperium", 2, at="combat"), "Reshuffle").has(conflict="Siege of Arrakeen")
    ana, ben, hagal = table.players
    ana.has(deployed=2, controls=["Arrakeen"])
    ben.has(deployed=1)
    hagal.has(deployed=5)

    assert (table.control, hagal.vp, ana.solari, ben.solari) == ({}, 0, 4, 0)
    assert len(table.hagal_discard) == 1


def test_house_hagal_can_hold_an_alliance_whose_point_is_nobodys():
    _, ana, hagal = solo("Wealth", players=2)
    ana.has(emperor=4, alliances=["emperor"])

    assert (hagal.has(emperor=4).alliances, hagal.vp, ana.gained) == (("emperor",), 0, {"vp": -1})


def test_house_hagal_removes_a_sardaukar_commander_from_the_first_round():
    table, _, hagal = solo("Wealth", players=2, bloodlines="on")

    assert "wealth" not in table.sardaukar and hagal.sardaukar_garrison == 0
