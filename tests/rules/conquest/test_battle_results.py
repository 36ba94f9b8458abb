"""From the reveal to the winner's choices. Duke Leto has strength 4, and Piter de Vries 3."""

import pytest

from tests.rules.conquest.table import Table, duel
from tests.rules.conquest.test_battle_plans import leaderless


def fought(atreides=(), harkonnen=(), dials=(0, 0), holding=((), ())):
    """Leto against Piter, with six forces each. Each side's cards are (weapon, defence)."""
    table = duel()
    for faction, played, held in zip(("atreides", "harkonnen"), (atreides, harkonnen), holding, strict=True):
        table.give(faction, *(card for card in played if card != "none"), *held)
    table.battle().plans("atreides", "duke-leto", dials[0], *atreides)
    return table.plans("harkonnen", "piter-de-vries", dials[1], *harkonnen)


def totals(table):
    return [fate.total for fate in (table.state.battle or table.state.last_battle).fates]


def test_the_winner_loses_what_was_dialled_and_the_loser_everything():
    table = fought(dials=(2, 0))
    assert (table["atreides"].forces, table["atreides"].tanks) == ({"carthag-10": 4}, 2)
    assert (table["harkonnen"].forces, table["harkonnen"].tanks, table["harkonnen"].dead) == ({}, 6, [])
    assert (table["atreides"].spice, table["harkonnen"].spice) == (13, 15)
    assert [event.picture for event in table.events if event.picture] == ["battle"]


@pytest.mark.parametrize(("dials", "winner"), [((1, 2), 0), ((1, 3), 1)])
def test_battle_advantage_wins_a_tie(dials, winner):
    assert fought(dials=dials).game.play.occupants("carthag") == [winner]


def test_nothing_against_nothing_goes_to_battle_advantage():
    table = (
        leaderless(leaderless(duel(), "atreides"), "harkonnen").battle().plans("atreides").plans("harkonnen")
    )
    assert (totals(table), table.game.play.occupants("carthag")) == ([0, 0], [0])


def test_a_winner_who_dialled_everything_holds_nothing():
    assert fought(dials=(6, 0)).game.play.strongholds(0) == []


@pytest.mark.parametrize("defence", ["shield", "snooper", "jubba-cloak", "none"])
@pytest.mark.parametrize(
    ("weapon", "stopped_by"),
    [
        ("crysknife", "shield"),
        ("maula-pistol", "shield"),
        ("gom-jabbar", "snooper"),
        ("chaumas", "snooper"),
        ("lasgun", None),
    ],
)
def test_a_weapon_kills_unless_it_meets_its_defence(weapon, stopped_by, defence):
    table = fought((weapon, "none"), ("none", defence))
    lives = defence == stopped_by
    assert table["harkonnen"].dead == ([] if lives else ["piter-de-vries"])
    assert (totals(table), table["atreides"].spice) == (([4, 3], 13) if lives else ([4, 0], 16))


@pytest.mark.parametrize("card", ["baliset", "jubba-cloak"])
def test_a_worthless_card_does_nothing(card):
    assert totals(fought((card, card))) == [4, 3]


def test_both_leaders_can_die_and_the_winner_is_paid_for_both():
    table = fought(("crysknife", "none"), ("chaumas", "none"), dials=(1, 2))
    assert (table["atreides"].dead, table["harkonnen"].dead) == (["duke-leto"], ["piter-de-vries"])
    assert (totals(table), table["atreides"].spice, table["harkonnen"].spice) == ([1, 2], 13, 22)


def test_feints_count_without_the_leader_and_are_spent():
    table = fought(("feint", "feint"), ("chaumas", "none"), dials=(1, 0))
    assert totals(table) == [3, 3]
    assert (table["atreides"].battle_cards, table.asked) == ([], {})


def test_the_loser_discards_its_plan_and_the_winner_chooses():
    table = fought(("crysknife", "baliset"), ("none", "shield"), holding=((), ("snooper",)))
    assert (table["harkonnen"].battle_cards, table.state.battle_deck.discards) == (["snooper"], ["shield"])
    assert table.options("atreides") == ["discard:baliset", "keep", "discard:crysknife", "discard-both"]
    assert table.picks("atreides", "discard:baliset")["atreides"].battle_cards == ["crysknife"]


def test_a_lasgun_is_spent_even_by_the_winner():
    table = fought(("lasgun", "shield")).picks("atreides", "keep")
    assert (table["atreides"].battle_cards, table.state.battle_deck.discards) == (["shield"], ["lasgun"])


@pytest.mark.parametrize(
    ("picks", "left"),
    [
        (["usual"], {"old-gap-9": 2, "old-gap-10": 1}),
        (["lose:old-gap-9", "lose:old-gap-9", "lose:old-gap-10"], {"old-gap-8": 2, "old-gap-10": 1}),
    ],
)
def test_a_spread_out_winner_chooses_where_losses_fall(picks, left):
    table = Table().put("atreides", {"old-gap-8": 2, "old-gap-9": 2, "old-gap-10": 2})
    table.state.spice = {"old-gap-9": 6}
    table.put("fremen", {"old-gap-9": 1}).battle().plans("atreides", "duke-leto", 3).plans("fremen", "jamis")
    assert table.picks("atreides", *picks)["atreides"].forces == left


def test_a_traitor_wins_at_no_cost_whatever_was_played():
    table = fought(
        ("lasgun", "feint"), ("chaumas", "shield"), (3, 6), (("piter-de-vries",), ("ambush", "snooper"))
    )
    table.picks("atreides", "keep")
    winner, loser = table["atreides"], table["harkonnen"]
    assert (winner.forces, winner.dead, winner.spice) == ({"carthag-10": 6}, [], 16)
    assert (winner.battle_cards, winner.traitors) == (["lasgun", "feint"], ["piter-de-vries"])
    assert (loser.tanks, loser.dead) == (6, ["piter-de-vries"])
    assert (loser.battle_cards, loser.market_cards) == (["snooper"], ["ambush"])
    assert table.view().state.sides[0].shown == ["piter-de-vries"]


def test_two_traitors_ruin_both_sides():
    table = fought(("crysknife", "none"), ("none", "shield"), holding=(("piter-de-vries",), ("duke-leto",)))
    sides = table.state.sides[:2]
    assert [(side.tanks, len(side.dead), side.battle_cards) for side in sides] == [(6, 1, [])] * 2
    assert [side.spice for side in sides] == [13, 15]


def test_a_side_with_no_leader_can_call_a_traitor():
    table = leaderless(duel().give("atreides", "beast-rabban"), "atreides").battle()
    table.plans("atreides").plans("harkonnen", "beast-rabban", 5)
    assert table.game.play.occupants("carthag") == [0]


def test_a_traitor_is_no_use_in_a_battle_between_others():
    table = duel().give("fremen", "duke-leto").battle().plans("atreides", "duke-leto")
    assert table.plans("harkonnen", "piter-de-vries").game.play.occupants("carthag") == [0]


def test_a_traitor_can_be_kept_hidden():
    table = duel().give("harkonnen", "duke-leto").battle().plans("atreides", "duke-leto")
    table.plans("harkonnen", "piter-de-vries", treason="hold")
    assert table.game.play.occupants("carthag") == [0]
    assert table.view("atreides").state.last_battle.plan(1).treason == "call"


@pytest.mark.parametrize(("traitor", "options"), [("duke-leto", ["call", "pass"]), ("jamis", ["pass"])])
def test_a_side_that_wants_to_be_asked_is_asked_whatever_it_holds(traitor, options):
    table = duel().give("harkonnen", traitor).battle().plans("atreides", "duke-leto")
    table.plans("harkonnen", "piter-de-vries", treason="ask")
    assert table.options("harkonnen") == options
    table.picks("harkonnen", options[0])
    assert table.game.play.occupants("carthag") == [1 if options[0] == "call" else 0]


def test_anyone_with_a_market_card_is_asked_and_picks_are_secret_until_both_are_in():
    table = fought(holding=(("smugglers",), ("ambush", "ambush")))
    assert (table.options("atreides"), table.options("harkonnen")) == (["pass"], ["pass", "play:ambush"])
    table.picks("harkonnen", "play:ambush")
    assert "ambush" not in (table.view("atreides").model_dump_json() + table.told("atreides")).lower()
    table.picks("atreides", "pass")
    assert (totals(table), table["harkonnen"].market_cards) == ([4, 5], ["ambush"])
    assert table["harkonnen"].forces == {"carthag-10": 6}


def test_counter_attack_is_worth_more_against_battle_advantage():
    table = fought(holding=(("counter-attack",), ("counter-attack",)))
    table.picks("atreides", "play:counter-attack").picks("harkonnen", "play:counter-attack")
    assert totals(table) == [5, 6]


def test_a_suk_doctor_saves_the_leader_but_not_its_strength():
    table = fought(("lasgun", "none"), holding=((), ("suk-doctor",))).picks("harkonnen", "play:suk-doctor")
    assert (totals(table), table["harkonnen"].dead, table["atreides"].spice) == ([4, 0], [], 13)


def test_a_suk_doctor_costs_an_unharmed_leader_nothing():
    assert totals(fought(holding=((), ("suk-doctor",))).picks("harkonnen", "play:suk-doctor")) == [4, 3]


@pytest.mark.parametrize(("dials", "after"), [((5, 2), (10, 2, {})), ((0, 2), (6, 2, {"carthag-10": 4}))])
def test_withdrawal_saves_a_losers_undialled_forces(dials, after):
    side = fought(dials=dials, holding=((), ("withdrawal",))).picks("harkonnen", "play:withdrawal")[
        "harkonnen"
    ]
    assert (side.reserve, side.tanks, side.forces) == after
