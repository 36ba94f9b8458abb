"""A Commander's Combat card stays secret until its Ally is named."""

from random import Random

import rules
from tests.rules.imperium.six_player.teams import six


def views_of_the_others(table):
    return [table.game.view(seat) for seat in (None, 1, 2, 3, 4, 5)]


def test_nobody_sees_a_commanders_combat_card_before_its_ally_is_named():
    table, ana, ben, cy, _, eli, _ = six(at="combat", bloodlines="on")
    ben.has(deployed=1, intrigue=["Cunning"])
    cy.has(deployed=1)
    eli.has(deployed=1)
    ana.has(intrigue=["Return the Favor", "Contingency Plan"])

    for card in ("Return the Favor", "Contingency Plan"):
        assert table.waiting == [ana]
        before = views_of_the_others(table)
        ana.plays(card)

        assert views_of_the_others(table) == before
        assert rules.sample(table.game.view(None), Random(0)).decision(0).kind == "combat"
        assert card in rules.sample(table.game.view(0), Random(0)).decision(0).prompt
        ana.picks("Cy")
