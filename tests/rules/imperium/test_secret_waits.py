"""An effect that waits for a secret card leaves the same public story as one that does not."""

import pytest

from tests.rules.imperium.table import Table
from tests.rules.imperium.test_choices import trader


def influence_at_the_bonus(card):
    ana = Table("uprising", choam="on").players[0].has(hand=["Diplomacy"], guild=4, intrigue=[card])
    return ana.sends("Diplomacy", "Deliver Supplies")


def influence_beside_a_choice(card):
    ana = Table("uprising", choam="on").players[0].has(hand=["Diplomacy"], emperor=4, intrigue=[card])
    return ana.sends("Diplomacy", "Dutiful Service")


def a_count(card):
    return trader(hand=["Interstellar Trade", "Rebel Supplier"], intrigue=[card]).reveals()


def a_draw(card):
    ana = Table("imperium").players[0].has(hand=["Reconnaissance"], intrigue=[card])
    return ana.sends("Reconnaissance", "Arrakeen")


def a_troop(card):
    ana = Table("uprising", bloodlines="on", leaders=["Piter de Vries"]).players[0]
    return ana.has(hand=["Reconnaissance"], garrison=12, intrigue=[card]).sends("Reconnaissance", "Arrakeen")


def story_of_the_usual_picks(ana):
    while "end" not in ana.options:
        ana.picks(ana.options[0])
    return ana.table.story()


@pytest.mark.parametrize(
    ("turn", "plot", "other"),
    [
        (influence_at_the_bonus, "Backed by CHOAM", "Devour"),
        (influence_beside_a_choice, "Backed by CHOAM", "Devour"),
        (a_count, "Leverage", "Devour"),
        (a_draw, "Poison Snooper", "Ambush"),
        (a_troop, "Sadistic", "Devour"),
    ],
)
def test_the_story_is_the_same_whether_or_not_an_effect_waited_for_a_plot(turn, plot, other):
    waiting, not_waiting = turn(plot), turn(other)
    assert len(waiting.table.turn.pool) > len(not_waiting.table.turn.pool)

    assert story_of_the_usual_picks(waiting) == story_of_the_usual_picks(not_waiting)


def test_a_plot_that_cannot_be_afforded_this_turn_changes_nothing_that_others_see():
    held, other = influence_at_the_bonus("Opportunism"), influence_at_the_bonus("Devour")

    assert (held.guild, held.options) == (5, ["end"])
    assert held.table.story() == other.table.story()
    assert held.table.game.view(None).state == other.table.game.view(None).state


def test_an_effect_waits_for_a_plot_that_another_plot_would_pay_for():
    ana = Table("uprising").players[0]
    ana.has(hand=["Diplomacy"], guild=4, fremen=1, intrigue=["Opportunism", "Contingency Plan"])

    ana.sends("Diplomacy", "Deliver Supplies").plays("Contingency Plan").plays("Opportunism")

    # The Guild's 3 Solari, for reaching 4 again.
    assert ana.picks("influence:guild", "influence:fremen").resolves().solari == 3


@pytest.mark.parametrize("intrigue", [[], ["Contingency Plan"], ["Imperium Politics"]])
def test_the_next_navigation_card_does_not_show(intrigue):
    seen = []
    for card in ("10", "7"):
        ana = Table("uprising", bloodlines="on").players[0]
        ana.has(
            leader="Steersman Y'rkoon", navigation=(card,), hand=["Diplomacy"], guild=4, intrigue=intrigue
        )
        ana.sends("Diplomacy", "Deliver Supplies")
        seen.append((ana.options, ana.table.story(), ana.table.game.view(None).state))

    assert seen[0] == seen[1]


def test_influence_waits_for_a_navigation_card_only_if_one_could_be_played_first():
    def steersman(**has):
        ana = Table("uprising", bloodlines="on").players[0]
        return ana.has(leader="Steersman Y'rkoon", navigation=("10",), hand=["Diplomacy"], fremen=4, **has)

    assert steersman(intrigue=["Contingency Plan"]).sends("Diplomacy", "Fremkit").fremen == 5

    ana = steersman(intrigue=["Imperium Politics"], solari=1, guild=1).sends("Diplomacy", "Fremkit")
    assert ana.fremen == 4
