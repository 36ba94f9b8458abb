"""In the last round, every level buys what can still matter, and nothing else."""

import pytest

from tests.rules.computer.imperium.test_sensible_picks import careful_levels, every_level, pick, play_on
from tests.rules.imperium.ix.tables import seated
from tests.rules.imperium.table import Table

IDLE_ROWS = {
    "imperium": ["Stilgar", "Gurney Halleck", "Piter De Vries", "Power Play", "Opulence"],
    "uprising": [
        "Captured Mentat",
        "Public Spectacle",
        "Desert Power",
        "Chani, Clever Tactician",
        "Maula Pistol",
    ],
}
SIX_PERSUASION = ["Convincing Argument"] * 3


def last_reveal(edition, card=None, players=3, conflict=None, **options):
    """The first player, with 6 persuasion to reveal. Of the Row, only `card` pays on acquiring."""
    row = IDLE_ROWS[edition]
    table = Table(edition, players, **options).has(row=[card, *row[1:]] if card else row, last_round=True)
    if conflict:
        table.has(conflict=conflict)
    return table.players[0].has(hand=SIX_PERSUASION)


def first_purchase(player, level):
    verb, _, card = pick(player.reveals(), level).partition(":")
    return card if verb == "buy" else None


@every_level
@pytest.mark.parametrize("edition", IDLE_ROWS)
def test_it_buys_no_card_that_it_will_never_draw(level, edition):
    assert first_purchase(last_reveal(edition), level) is None


@every_level
@pytest.mark.parametrize("edition", IDLE_ROWS)
@pytest.mark.parametrize(("score", "buys"), [(4, True), (10, False)])
def test_an_opponents_tenth_point_makes_the_round_the_last(level, edition, score, buys):
    ana, ben, _ = Table(edition).has(row=IDLE_ROWS[edition]).players
    ben.has(vp=score)

    assert bool(first_purchase(ana.has(hand=SIX_PERSUASION), level)) == buys


@careful_levels
def test_it_stops_buying_once_its_own_purchase_ends_the_game(level):
    ana = Table().has(row=IDLE_ROWS["imperium"]).players[0]
    ana.has(hand=["Convincing Argument"] * 6, seated=True, vp=9)

    play_on(ana.reveals(), level)

    assert "buys The Spice Must Flow" in ana.table.story() and ana.table.story().count("buys") == 1


@careful_levels
@pytest.mark.parametrize("seat", [0, 1], ids=["commander", "ally"])
def test_with_six_players_it_buys_no_such_card(level, seat):
    table = Table("uprising", 6, active=seat).has(row=IDLE_ROWS["uprising"], last_round=True)
    player = table.players[seat].has(seated=True)
    player.has(hand=["Convincing Argument"] * 2 if seat else [])

    play_on(player, level)

    assert player.reveal_order and "buys" not in table.story()


@careful_levels
@pytest.mark.parametrize(
    ("edition", "card", "key"),
    [
        ("imperium", "Chani", "chani"),
        ("imperium", "Liet Kynes", "liet-kynes"),
        ("uprising", "Price is No Object", "price-is-no-object"),
    ],
    ids=["water", "influence", "solari"],
)
def test_it_buys_a_card_that_pays_on_acquiring(level, edition, card, key):
    assert first_purchase(last_reveal(edition, card), level) == key


@careful_levels
def test_it_prefers_influence_that_scores_to_a_tiebreaker(level):
    ana = last_reveal("imperium")
    ana.table.has(row=["Chani", "Liet Kynes", *IDLE_ROWS["imperium"][2:]])

    assert first_purchase(ana.has(emperor=1), level) == "liet-kynes"


@careful_levels
def test_with_call_to_arms_any_card_brings_a_troop_for_the_tiebreaker(level):
    ana = last_reveal("uprising").has(intrigue=["Call to Arms"])

    play_on(ana.plays("Call to Arms").reveals(), level)

    assert ana.gained["garrison"] >= 2


@careful_levels
@pytest.mark.parametrize(
    ("conflict", "bought"), [("Battle for Arrakeen", "spy-network"), ("Battle for Imperial Basin", None)]
)
def test_it_buys_a_spy_only_when_the_conflict_pays_for_spies(level, conflict, bought):
    ana = last_reveal("uprising", "Spy Network", conflict=conflict).has(deployed=2)

    assert first_purchase(ana, level) == bought


@careful_levels
def test_it_buys_no_card_for_a_trash_that_gains_nothing(level):
    ana = last_reveal("imperium", "Shai-Hulud", ix="on").has(seated=True)

    assert first_purchase(ana, level) is None


@careful_levels
def test_it_spends_no_specimens_on_a_tleilaxu_card(level):
    ana = last_reveal("imperium", immortality="on").has(specimens=2)
    assert "chairdog" in ana.table.tleilaxu_row

    play_on(ana.reveals(), level)

    assert "buys" not in ana.table.story()


@careful_levels
@pytest.mark.parametrize(
    ("tile", "buys"),
    [
        ("Holtzman Engine", False),
        ("Troop Transports", False),
        ("Disposal Facility", False),
        ("Flagship", True),
    ],
)
def test_it_keeps_its_spice_unless_a_tile_can_still_pay(level, tile, buys):
    table, ana, _, _ = seated()
    table.has(tech_tops=[tile], last_round=True)
    ana.has(hand=["Dagger"], spice=8, agents_at=["Wealth"])

    play_on(ana.sends("Dagger", "Tech Negotiation"), level)

    assert (tile in ana.table.story()) == buys


@careful_levels
@pytest.mark.parametrize(("is_last", "solari"), [(False, 10), (True, 12)])
def test_it_pays_for_no_sardaukar_commander_who_cannot_fight(level, is_last, solari):
    table = Table("uprising", bloodlines="on")
    table.has(sardaukar=table.state.sardaukar[1:])
    if is_last:
        table.has(last_round=True)
    ana = table.players[0].has(solari=12, sardaukar_supply=1, skills=["Canny"], seated=True, swordmaster=True)

    play_on(ana.reveals(), level)

    assert ana.solari == solari


@careful_levels
@pytest.mark.parametrize(("challenger", "buys"), [(4, True), (3, True), (1, False)])
def test_it_buys_for_its_deck_while_the_tenth_point_is_an_alliance_within_reach(level, challenger, buys):
    ana, ben, cy = Table().has(row=IDLE_ROWS["imperium"]).players
    ben.has(vp=10, fremen=4, alliances=["fremen"])
    cy.has(fremen=challenger)

    assert bool(first_purchase(ana.has(hand=SIX_PERSUASION), level)) == buys


@careful_levels
def test_a_commanders_own_alliance_is_within_nobodys_reach(level):
    ana, ben, _, shaddam, *_ = Table("uprising", 6).has(row=IDLE_ROWS["uprising"]).players
    shaddam.has(vp=10, emperor=4, alliances=["emperor"])
    ben.has(emperor=3)
    ana.has(hand=SIX_PERSUASION).picks("activate:2")

    assert first_purchase(ana, level) is None


@careful_levels
@pytest.mark.parametrize(("intrigue", "buys"), [(["Machine Culture"], True), ([], False)])
def test_it_buys_any_third_tile_for_an_endgame_card(level, intrigue, buys):
    table, ana, _, _ = seated(tops=["Troop Transports", "Holtzman Engine", "Disposal Facility"])
    table.has(last_round=True)
    ana.has(
        hand=["Dagger"], spice=8, agents_at=["Wealth"], tech=["Windtraps", "Artillery"], intrigue=intrigue
    )

    play_on(ana.sends("Dagger", "Tech Negotiation"), level)

    assert ("acquires the Tech tile" in table.story()) == buys


@careful_levels
@pytest.mark.parametrize(("contract", "bought"), [("Immediate", "interstellar-trade"), ("Espionage", None)])
def test_it_buys_a_contract_that_is_completed_at_once(level, contract, bought):
    ana = last_reveal("uprising", "Interstellar Trade", choam="on").has(seated=True)
    ana.table.has(contracts=[contract, "Acquire The Spice Must Flow"])

    assert first_purchase(ana, level) == bought


@careful_levels
def test_it_buys_a_spy_for_staban_tueks_spice(level):
    ana = last_reveal("uprising", "Spy Network", conflict="Battle for Imperial Basin")

    assert first_purchase(ana.has(leader="Staban Tuek"), level) == "spy-network"
