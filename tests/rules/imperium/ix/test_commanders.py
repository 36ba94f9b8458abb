"""Ana is Muad'Dib, with her Allies Cy and Eli. She has activated Cy."""

import pytest

from tests.rules.imperium.ix.tables import seated
from tests.rules.imperium.six_player.teams import activates

RING = "Signet Ring"


def commanding(tops=(), ally=(), **has):
    table, ana, _, cy, *_ = seated(6, "uprising", tops=tops)
    cy.has(**dict(ally))
    return table, ana.has(hand=[RING], **has), cy


def visiting(space, *tops, ally=(), **has):
    table, ana, cy = commanding(tops, ally, **has)
    activates(ana, cy).sends(RING, space)
    return table.marks(), ana, cy


def ended(tile):
    table, *players = seated(6, "uprising", at="recall")
    table.has(last_round=True)
    players[0].has(tech=[tile])
    return table, *players


def test_a_commander_commissions_for_the_ally():
    _, ana, cy = visiting("Dreadnought", solari=3)

    assert (ana.dreadnought_supply, ana.dreadnought_garrison, cy.dreadnought_garrison) == (0, 0, 1)


def test_a_commanders_negotiator_is_the_allys():
    _, ana, cy = visiting("Tech Negotiation")

    assert (ana.uses("Tech Negotiation").negotiators, cy.negotiators, cy.supply) == (0, 1, 8)


def test_a_commander_pays_for_and_owns_a_tile_with_the_allys_negotiators():
    _, ana, cy = visiting("Tech Negotiation", "Restricted Ordnance", ally={"negotiators": 2}, spice=1)

    ana.uses("Tech Negotiation", "Tech tile").picks("tech:restricted-ordnance")

    assert (ana.held("tech"), ana.spice, cy.negotiators, cy.supply) == (["restricted-ordnance"], 0, 0, 9)


def test_the_commander_moves_the_allys_freighter_and_dividends_pay_all_five_others():
    table, ana, cy = visiting("Smuggling", ally={"freighter": 1})

    ana.picks("freighter:recall")
    cy.picks("choose:dividends")

    assert [player.gained.get("solari") for player in table.players] == [1, 1, 5, 1, 1, 1]


def test_the_ally_takes_every_reward_of_a_recall_and_buys_the_tile():
    _, ana, cy = visiting("Smuggling", "Restricted Ordnance", ally={"freighter": 3})

    ana.picks("freighter:recall")
    cy.picks("choose:spice", "guild", "accept", "tech:restricted-ordnance")

    assert (cy.gained, cy.held("tech"), ana.gained) == (
        {"garrison": 2, "guild": 1},
        ["restricted-ordnance"],
        {},
    )


def test_a_commanders_troop_transports_works_for_the_allys_recall():
    _, ana, cy = visiting("Smuggling", ally={"freighter": 2}, tech=["Troop Transports"])

    ana.picks("freighter:recall")
    cy.picks("choose:spice", "guild")
    ana.ends_turn()

    assert (cy.garrison, cy.may_deploy) == (6, 3)


def test_invasion_ships_passes_a_teammates_agent():
    _, ana, cy = commanding(ally={"agents_at": ["Smuggling"]}, tech=["Invasion Ships"])
    activates(ana.has(hand=["Convincing Argument"]), cy)

    ana.uses("Invasion Ships").discards("Convincing Argument").sends(RING)

    assert "smuggling" in ana.offered("space")


def test_a_commanders_tiles_do_nothing_for_an_allys_win():
    table, ana, _, cy, *_ = seated(6, "uprising", at="combat")
    table.has(conflict="Secure Imperial Basin")
    ana.has(tech=["Windtraps", "Detonation Devices"])

    assert "detonate" not in cy.has(dreadnoughts=1).options
    assert cy.picks("flag:arrakeen").water == ana.water == 1


def test_the_team_with_chaumurky_wins_a_tie():
    table, ana, ben, *_ = ended("Chaumurky")
    ben.has(spice=9)

    assert ana.seat in table.begins().game.result().winners


@pytest.mark.parametrize(("own", "vp"), [(3, 1), (2, 0)])
def test_memocorders_counts_a_commanders_personal_track(own, vp):
    _, ana, _, cy, _, eli, _ = ended("Memocorders")
    ana.has(fremen=own)
    cy.has(emperor=3, guild=3)
    eli.has(bene_gesserit=3)

    assert ana.gained.get("vp", 0) == vp


def test_spy_satellites_counts_the_higher_ally_on_each_main_track():
    _, ana, _, cy, _, eli, _ = ended("Spy Satellites")
    ana.has(fremen=3)
    cy.has(emperor=2)
    eli.has(guild=2)

    assert ana.gained == {"vp": 2}
