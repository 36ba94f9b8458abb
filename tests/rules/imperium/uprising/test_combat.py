"""Uprising's 16 Conflict cards, doubled rewards and battle icons."""

import pytest

from tests.rules.imperium.cases import EVERYTHING, UPRISING, net

# Level, battle icon, then the rewards. One with a choice is followed by the picks that make it.
CONFLICTS = {
    "Skirmish (Crysknife)": (1, "crysknife", "+1 guild; guild", "+1 intrigue, +1 spice", "+1 spice"),
    "Skirmish (Desert Mouse)": (1, "desert_mouse", "+2 solari", "+3 solari", "+2 solari"),
    "Skirmish (Ornithopter)": (
        1,
        "ornithopter",
        "+1 intrigue, +1 solari",
        "+1 intrigue, +2 solari",
        "+1 intrigue",
    ),
    "CHOAM Security": (
        2,
        "crysknife",
        "+1 guild, +2 solari, +1 garrison",
        "+1 water, +2 solari, +2 garrison",
        "+1 intrigue, +1 garrison",
    ),
    "Spice Freighters": (
        2,
        "crysknife",
        "+1 guild; guild",
        "+1 water, +1 spice, +1 garrison",
        "+1 spice, +1 garrison",
    ),
    "Seize Spice Refinery": (
        2,
        "crysknife",
        "+1 spies, +2 spice; guild",
        "+1 intrigue, +1 spice, +1 garrison",
        "+2 spice",
    ),
    "Protect the Sietches": (
        2,
        "desert_mouse",
        "+1 fremen, +1 water, +1 garrison",
        "+3 spice, +1 garrison",
        "+2 spice",
    ),
    "Secure Imperial Basin": (
        2,
        "desert_mouse",
        "+2 spice, +1 garrison",
        "+2 water, +1 garrison",
        "+1 water, +1 garrison",
    ),
    "Trade Dispute": (
        2,
        "desert_mouse",
        "+2 solari, +1 water",
        "+1 water, +1 spice",
        "+1 water, +1 garrison",
    ),
    "Shadow Contest": (
        2,
        "ornithopter",
        "+1 bene_gesserit, +1 intrigue",
        "+1 intrigue, +1 spice, +1 garrison",
        "+1 spice, +1 garrison",
    ),
    "Siege of Arrakeen": (2, "ornithopter", "+2 solari, +2 garrison", "+4 solari, +1 garrison", "+3 solari"),
    "Test of Loyalty": (
        2,
        "ornithopter",
        "+1 emperor, +1 spies, +2 solari; guild",
        "+4 solari, +1 garrison",
        "+3 solari",
    ),
    "Battle for Arrakeen": (
        3,
        "crysknife",
        "+1 vp",
        "+1 intrigue, +1 spice, +3 solari",
        "+2 spice, +2 solari",
    ),
    "Battle for Spice Refinery": (3, "desert_mouse", "+1 vp", "+1 intrigue, +3 spice", "+3 spice"),
    "Battle for Imperial Basin": (3, "ornithopter", "+1 vp", "+5 spice", "+3 spice"),
    "Propaganda": (3, "wild", "+1 guild, +1 fremen; guild; fremen", "+1 intrigue, +3 spice", "+3 spice"),
}
PLACES = {"Imperial Basin": "imperial-basin", "Arrakeen": "arrakeen", "Spice Refinery": "spice-refinery"}


def wins(conflict, edition=UPRISING, **has):
    table = edition.fight(conflict, (1, 0, 0))
    return table, table.players[0].has(**has)


@pytest.mark.parametrize("conflict", CONFLICTS)
def test_a_conflicts_three_rewards_and_its_card(conflict):
    level, icon, *rewards = CONFLICTS[conflict]
    table = UPRISING.fight(conflict)
    key, catalog = table.state.conflict, table.game.catalog

    for player, reward in zip(table.players, rewards, strict=False):
        player.picks(*reward.split("; ")[1:])

    assert [player.gained for player in table.players] == [*(net(r.split(";")[0]) for r in rewards), {}]
    assert table.control == {place: 0 for name, place in PLACES.items() if name in conflict}
    assert [player.battle_cards for player in table.players] == [(f"conflict.{key}",), (), (), ()]
    assert (catalog.conflicts[key].level, catalog.conflicts[key].icon) == (level, icon)


@pytest.mark.parametrize("conflict", CONFLICTS)
def test_the_wall_protects_exactly_the_conflicts_for_a_place(conflict):
    ana = UPRISING.table().has(conflict=conflict).players[0].has(intrigue=["Unexpected Allies"], water=2)
    protected = any(name in conflict for name in PLACES)
    assert ana.plays("Unexpected Allies").declines().sandworms == (0 if protected else 1)


def test_every_conflict_is_listed_here():
    assert set(CONFLICTS) == UPRISING.names("conflict")


@pytest.mark.parametrize(
    ("conflict", "what", "price", "picks"),
    [
        ("Spice Freighters", "spice", 3, ["guild"]),
        ("Battle for Imperial Basin", "spice", 4, []),
        ("Battle for Spice Refinery", "solari", 6, []),
    ],
)
@pytest.mark.parametrize(("short", "answer", "bought"), [(0, ["accept"], 1), (0, ["skip"], 0), (1, [], 0)])
def test_a_point_for_sale(conflict, what, price, picks, short, answer, bought):
    table, ana = wins(conflict, **{what: price - short})
    ana.picks(*picks, *answer)
    assert (table.round, ana.gained.get(what, 0)) == (2, -price if bought else 0)
    assert ana.vp == (bought + 1 if conflict.startswith("Battle") else bought)


def test_trade_dispute_lets_the_first_two_trash():
    ana, ben, cy, _ = UPRISING.fight("Trade Dispute").players
    for player in (ana, ben, cy):
        player.has(discard=["Dagger"])
    ana.trashes("Dagger", "discard")
    ben.trashes("Dagger", "discard")
    assert [player.trashed for player in (ana, ben, cy)] == [("dagger",), ("dagger",), ()]


@pytest.mark.parametrize(
    ("troops", "spice"),
    [
        ((3, 2, 1), [0, 5, 0]),
        ((3, 2, 2), [0, 3, 3]),
        ((3, 3, 1), [5, 5, 0]),
        ((3, 3, 2, 1), [5, 5, 3, 0]),
        ((3, 3, 2, 2), [5, 5, 0, 0]),
        ((3, 2, 2, 1), [0, 3, 3, 0]),
    ],
)
def test_tied_players_each_take_the_next_lower_reward(troops, spice):
    assert [player.spice for player in UPRISING.fight("Battle for Imperial Basin", troops).players] == spice


def test_a_tie_for_first_moves_no_marker_and_no_card():
    table = UPRISING.fight("Siege of Arrakeen", (2, 2, 0))
    table.players[2].has(controls=["Arrakeen"])
    assert (table.control, [player.battle_cards for player in table.players]) == ({"arrakeen": 2}, [()] * 3)


def test_any_number_of_sandworms_doubles_any_place_once_and_then_leaves():
    ana, ben, cy, _ = UPRISING.fight("Battle for Imperial Basin", (4, 0, 0, 0)).players
    ben.has(sandworms=2)
    cy.has(sandworms=1)
    assert (ana.gained, ben.gained, cy.gained) == (net("+1 vp"), net("+10 spice"), net("+6 spice"))
    assert ben.sandworms == cy.sandworms == 0


def test_a_sandworm_doubles_every_part_of_trade_disputes_reward():
    table, ana = wins("Trade Dispute", EVERYTHING, sandworms=1, discard=["Dagger", "Diplomacy"])
    table.has(contracts=["Espionage", "Deliver Supplies"])
    ana.picks("Espionage")
    assert len(ana.options) == 2
    ana.picks("Deliver Supplies").trashes("Dagger", "discard").trashes("Diplomacy", "discard")
    assert (ana.gained, len(ana.contracts), len(ana.trashed)) == (net("+2 water"), 2, 2)


def test_propaganda_doubled_is_two_separate_pairs():
    _, ana = wins("Propaganda", sandworms=1)
    ana.picks("guild", "fremen", "guild", "emperor")
    assert ana.gained == net("+2 guild, +1 fremen, +1 emperor, +1 vp")


def test_a_doubled_battle_sells_two_points_and_pairs_once():
    _, ana = wins("Battle for Spice Refinery", sandworms=1, solari=12, battle_cards=["Trade Dispute"])
    ana.accepts().accepts()
    assert (ana.points, ana.solari) == ({"Conflicts": 4, "Battle icons": 1}, 0)


def test_three_spies_pay_the_price_once():
    table, ana = wins("Battle for Arrakeen", sandworms=1, spies=["guild", "fremen", "choam"])
    ana.accepts().picks("guild", "choam")
    assert (table.round, ana.vp, ana.posts) == (2, 3, ["fremen"])


def test_reward_troops_come_before_the_fighters_return():
    _, ana = wins("Siege of Arrakeen", garrison=11)
    assert (ana.garrison, ana.supply) == (11, 1)


def test_a_card_reopens_combat_for_those_with_a_unit():
    table = UPRISING.fight("Skirmish (Desert Mouse)", (0, 1, 0))
    ana, ben, cy = table.players
    ana.has(sandworms=1, intrigue=["Contingency Plan"])
    ben.has(intrigue=["Contingency Plan"])
    cy.has(intrigue=["Contingency Plan"])
    ana.passes()
    ben.plays("Contingency Plan")
    ana.plays("Contingency Plan")
    assert (table.round, ana.solari, ben.solari, len(cy.intrigue)) == (2, 4, 3, 1)


def test_a_winner_is_not_asked_for_a_card_that_the_game_lacks():
    table, _ = wins("Shadow Contest")
    assert table.round == 2


@pytest.mark.parametrize(("garrison", "deployed"), [(3, 1), (12, 0)])
def test_a_controller_may_defend(garrison, deployed):
    table = UPRISING.table(at="recall").has(next_conflict="Battle for Spice Refinery")
    cy = table.players[2].has(controls=["Spice Refinery"], garrison=garrison)
    cy.picks(*(["accept"] if deployed else []))
    assert (cy.deployed, cy.garrison, table.waiting) == (deployed, garrison, [table.players[1]])


@pytest.mark.parametrize(
    ("held", "vp", "face_up"),
    [
        (["Desert Mouse Objective"], 1, 0),
        (["Trade Dispute", "Shadow Contest"], 1, 1),
        (["Crysknife Objective"], 0, 2),
        (["Propaganda"], 0, 2),
    ],
)
def test_a_won_card_pairs_with_a_like_icon_and_not_yet_with_a_wild_one(held, vp, face_up):
    _, ana = wins("Skirmish (Desert Mouse)", battle_cards=held)
    assert (ana.vp, len(ana.battle_cards)) == (vp, face_up)


def test_face_down_cards_never_pair_again():
    _, ana = wins("Skirmish (Desert Mouse)", matched=("conflict.trade-dispute", "objective.desert-mouse"))
    assert ana.vp == 0


@pytest.mark.parametrize(("last_round", "vp"), [(False, 0), (True, 1)])
def test_propaganda_pairs_only_in_the_endgame(last_round, vp):
    table, ana = wins("Propaganda", battle_cards=["Crysknife Objective", "Trade Dispute"])
    table.has(**{"last_round": True} if last_round else {})
    assert ana.picks("guild", "fremen").vp == vp


@pytest.mark.parametrize(
    ("held", "cards", "vp"),
    [
        (["Propaganda"], [], 0),
        (["Propaganda", "Crysknife Objective"], ["Crysknife"], 1),
        (["Propaganda", "Crysknife Objective", "Trade Dispute"], ["Crysknife"], 2),
        (["Propaganda", "Crysknife Objective"], ["Crysknife", "Ornithopter"], 2),
    ],
)
def test_each_battle_card_flips_once(held, cards, vp):
    table = UPRISING.table(at="recall").has(last_round=True)
    ana = table.players[0].has(battle_cards=held, intrigue=cards)
    for card in cards:
        ana.plays(card)
    assert (table.phase, ana.vp) == ("over", vp)


def test_an_endgame_card_on_the_wild_icon_cannot_cost_a_point():
    table = UPRISING.table(at="recall").has(last_round=True)
    ana = table.players[0].has(battle_cards=["Propaganda", "Trade Dispute"], intrigue=["Crysknife"])
    assert ana.plays("Crysknife").vp == 1


def test_an_alliance_lost_before_recall_keeps_the_game_going():
    table, ana = wins("Protect the Sietches", fremen=4)
    ben = table.players[1].has(vp=10, fremen=4, alliances=["fremen"])
    assert (ana.alliances, ben.vp, table.round) == (("fremen",), 9, 2)


def test_the_later_reveal_turn_wins_a_full_tie():
    table = UPRISING.table().has(last_round=True)
    assert table.others_reveal().ranking == table.players[::-1]


@pytest.mark.parametrize(("troops", "winner"), [(3, 0), (1, 1)])
def test_pivotal_gambit_adds_influence_to_the_first_reward_whoever_wins(troops, winner):
    table = EVERYTHING.table().has(conflict="Skirmish (Desert Mouse)")
    ana, ben, _ = table.players
    ana.has(hand=["Pivotal Gambit"], deployed=troops, battle_cards=[])
    ben.has(deployed=2, battle_cards=[])
    ana.sends("Pivotal Gambit", "Spice Refinery").uses("Pivotal Gambit").ends_turn()
    table.marks().others_reveal()
    assert table.players[winner].picks("guild").gained == net("+2 solari, +1 guild")
    assert (table.players[1 - winner].gained, ana.names("trashed")) == (net("+3 solari"), ["Pivotal Gambit"])
