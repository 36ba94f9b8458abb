"""Rise of Ix's cards and Leaders beside Immortality's."""

import pytest

from tests.rules.imperium.ix.tables import seated


def both(leader=None, **has):
    table, ana, *others = seated(immortality="on", leaders=[leader] if leader else [])
    return table, ana.has(**has), *others


def test_ghola_and_weirding_way_give_two_further_turns():
    table, ana, ben, _ = both(hand=["Ghola", "Weirding Way", "Diplomacy"])
    ana.grafts("Ghola", "Weirding Way", "Imperial Basin").uses("Ghola").uses("Weirding Way").ends_turn()

    ana.sends("Diplomacy", "Wealth").ends_turn().reveals().ends_turn()

    assert table.waiting == [ben]


def test_no_further_turn_follows_a_reveal_turn():
    table, ana, ben, _ = both(hand=["Ghola", "Weirding Way"])
    ana.grafts("Ghola", "Weirding Way", "Imperial Basin").uses("Ghola").uses("Weirding Way").ends_turn()

    ana.reveals().ends_turn()

    assert table.waiting == [ben]


def test_ghola_doubles_guild_accords_discount():
    _, ana, _, _ = both(hand=["Ghola", "Guild Accord"], spice=2)

    assert ana.grafts("Ghola", "Guild Accord", "Heighliner").spice == 0


def test_ghola_with_treachery_gives_two_influence_and_one_unload():
    _, ana, _, _ = both(hand=["Ghola", "Treachery"])

    ana.grafts("Ghola", "Treachery", "Wealth").resolves()

    assert (ana.emperor, ana.deployed, ana.names("trashed")) == (2, 2, ["Ghola", "Treachery"])


@pytest.mark.parametrize(("aside", "gained"), [("dagger", "spice"), ("diplomacy", "solari")])
def test_ilesa_is_paid_by_her_own_cards_icons_whichever_sends_the_agent(aside, gained):
    table, ana, _, _ = both("Ilesa Ecaz", hand=["Ghola", aside], plan_is_due=True)
    table.state.players[0].planned = table.state.players[0].hand.pop()

    ana.grafts("Ghola", aside, "Arrakeen").resolves()

    assert ana.gained == {gained: 1, "garrison": 1, "cards": 2}, "one taken back, and one drawn"


def test_conscript_does_not_reach_a_tleilaxu_card():
    table, ana, _, _ = both("Archduke Armand Ecaz", hand=["Signet Ring"], specimens=4)

    ana.sends("Signet Ring", "Imperial Basin").uses("Archduke Armand Ecaz")

    assert set(ana.offered("buy")) <= {*table.row, *table.reserve}


def test_slig_farmer_is_one_gain_for_yuna():
    _, ana, _, _ = both('"Princess" Yuna Moritani', hand=["Slig Farmer", "Diplomacy"])

    assert ana.grafts("Slig Farmer", "Diplomacy", "Tech Negotiation").solari == 4 + 1
