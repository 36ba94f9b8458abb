"""Uprising's set-up with each option, and the original's cards and Leaders mixed in."""

from collections import Counter
from itertools import product

import pytest

import rules
from tests.rules.imperium.cases import net
from tests.rules.imperium.table import Table

SWITCHES = ("choam", "promos", "original_cards", "original_leaders")
OBJECTIVES = {
    3: ["crysknife", "desert_mouse", "ornithopter"],
    4: ["crysknife", "crysknife", "desert_mouse", "desert_mouse"],
}


@pytest.mark.parametrize(SWITCHES, list(product((0, 1), repeat=4)))
def test_each_deck_has_its_printed_count(choam, promos, original_cards, original_leaders):
    values = (choam, promos, original_cards, original_leaders)
    options = {name: "on" if on else "off" for name, on in zip(SWITCHES, values, strict=True)}
    table = Table.new_game("uprising", 4, leaders="picked", **options)
    printed = {
        "imperium": 65 + (4 if choam else 0) + (4 if promos else 0) + (67 if original_cards else 0),
        "intrigue": 40 + (4 if choam else 0) + (39 if original_cards else 0),
        "leader": 8 + (1 if choam else 0) + (8 if original_leaders else 0),
        "contract": 20 if choam else 0,
        "reserve": 18,
        "starter": 10,
    }
    listed = Counter()
    for piece in rules.engine("uprising").components(table.game.setup):
        listed[piece.kind] += piece.copies

    assert listed == +Counter(printed, space=22, conflict=16, objective=5)
    assert printed == {
        "imperium": len(table.row + table.imperium_deck),
        "intrigue": len(table.intrigue_deck),
        "leader": len(table.waiting[0].options),
        "contract": len(table.contracts + table.contract_pile),
        "reserve": sum(table.reserve.values()),
        "starter": len(table.players[0].deck),
    }
    assert "calculated-hire" not in table.intrigue_deck


@pytest.mark.parametrize(("players", "vp"), [(3, 0), (4, 1)])
@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_set_up(players, vp, seed):
    table = Table.new_game("uprising", players, seed)
    catalog = table.game.catalog
    conflicts = [table.conflict, *table.conflict_deck[::-1]]
    objectives = [catalog.pieces[player.battle_cards[0]] for player in table.players]

    assert [catalog.conflicts[key].level for key in conflicts] == [1, 2, 2, 2, 2, 2, 3, 3, 3, 3]
    assert sorted(card.icon for card in objectives) == OBJECTIVES[players]
    assert [card.icon for card in objectives if card.first_player] == ["desert_mouse"]
    assert objectives[table.waiting[0].seat].first_player
    assert (table.shield_wall, table.spies, table.contracts) == (True, {}, ())
    for player in table.players:
        assert (player.vp, player.water, player.garrison, player.spies, player.hooks) == (vp, 1, 3, 3, False)


def test_without_shaddam_the_sardaukar_contracts_are_among_the_twenty():
    table = Table("uprising", choam="on")
    assert (len(table.contracts), len(table.contract_pile), table.contracts_aside) == (2, 18, ())


def mixed(**has):
    table = Table("uprising", original_cards="on", original_leaders="on")
    return table, table.players[0].has(**has)


def test_carryall_doubles_the_deep_deserts_four():
    table, ana = mixed(hand=["Carryall"], water=3)
    table.has(bonus_spice={"Deep Desert": 1})
    assert ana.sends("Carryall", "Deep Desert").spice == 9


@pytest.mark.parametrize(("bonus", "gains"), [(0, ""), (2, "+1 spice, +1 cards")])
def test_ariana_with_a_sandworm_harvests_only_if_there_is_bonus_spice(bonus, gains):
    table, ana = mixed(leader="Countess Ariana Thorvald", hand=["Dune, the Desert Planet"], hooks=True)
    table.has(bonus_spice={"Hagga Basin": bonus})
    ana.sends("Dune, the Desert Planet", "Hagga Basin").uses("Hagga Basin", "sandworm")
    assert ana.gained == net("-1 water, +1 sandworms", gains)


def test_leto_pays_one_less_for_gather_supports_water():
    _, ana = mixed(leader="Duke Leto Atreides", hand=["Dagger"], solari=1)
    assert ana.sends("Dagger", "Gather Support").picks("Pay 1").gained == net(
        "-1 solari, +2 garrison, +1 water"
    )


@pytest.mark.parametrize(("pick", "cards"), [("pay:2", 1), ("pay:0", 0)])
def test_ilban_draws_only_if_he_pays_at_gather_support(pick, cards):
    _, ana = mixed(leader="Count Ilban Richese", hand=["Dagger"], solari=2)
    assert len(ana.sends("Dagger", "Gather Support").picks(pick).hand) == cards


def test_memnon_gains_influence_with_corrinth_citys_seat_and_not_on_a_later_visit():
    _, ana = mixed(leader="Earl Memnon Thorvald", hand=["Corrinth City"], solari=5)
    assert ana.reveals().uses("Corrinth City", "seat").resolves().picks("guild").guild == 1
    _, ana = mixed(leader="Earl Memnon Thorvald", hand=["Dagger"], solari=5, seated=True)
    assert ana.sends("Dagger", "High Council").options == ["end"]


@pytest.mark.parametrize(
    ("card", "has"), [("Kwisatz Haderach", {}), ("Dagger", {"leader": "Helena Richese"})]
)
def test_whoever_may_share_a_space_keeps_their_spy(card, has):
    table, ana = mixed(hand=[card], spies=["assembly"], **has)
    table.players[1].has(agents_at=["Assembly Hall"])
    assert ana.sends(card, "Assembly Hall").declines().posts == ["assembly"]


def test_the_originals_cards_for_winning_bring_their_window():
    table = Table("uprising", at="combat", original_cards="on").has(conflict="Skirmish (Desert Mouse)")
    ana = table.players[0].has(deployed=1, intrigue=["To the Victor..."])
    assert ana.passes().plays("To the Victor...").spice == 3


@pytest.mark.parametrize(("troops", "worms", "bonus"), [(2, 2, 0), (4, 2, 1)])
def test_the_barons_masterstroke_counts_troops_and_not_sandworms(troops, worms, bonus):
    _, ana = mixed(leader="Baron Vladimir Harkonnen", masterstroke=("guild", "emperor"), hooks=True, water=3)
    ana.has(hand=["Stilgar, the Devoted"]).sends("Stilgar, the Devoted", "Deep Desert")
    ana.uses("Deep Desert", "sandworms").deploys(troops)
    assert (ana.sandworms, ana.guild) == (worms, bonus)
