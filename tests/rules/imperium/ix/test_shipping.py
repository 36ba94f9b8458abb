import pytest

from tests.rules.imperium.ix.tables import DUNE, in_combat, seated

TRACK = "Shipping track"
ADVANCE, RECALL = "freighter:advance", "freighter:recall"


def smuggling(space, tops=(), **has):
    """Ana is asked to move her Freighter. Smuggling's Solari is not counted."""
    table, ana, ben, _ = seated(tops=tops)
    ana.has(hand=[DUNE], freighter=space, **has).sends(DUNE, "Smuggling")
    return table.marks(), ana, ben


@pytest.mark.parametrize(
    ("space", "options"),
    [(1, [ADVANCE, RECALL, "skip"]), (2, [ADVANCE, RECALL, "skip"]), (3, [RECALL, "skip"])],
)
def test_a_freighter_advances_or_is_recalled_or_stays(space, options):
    assert smuggling(space)[1].options == options


def test_advancing_gives_nothing():
    _, ana, _ = smuggling(2)

    assert (ana.picks(ADVANCE).gained, ana.freighter) == ({}, 3)


def test_the_top_space_cannot_be_passed_and_the_icon_can_be_left():
    _, ana, _ = smuggling(3)

    ana.is_refused(ADVANCE, "top space", "shipping-track").declines()

    assert (ana.gained, ana.freighter, ana.options) == ({}, 3, ["end"])


@pytest.mark.parametrize(
    ("choice", "mine", "theirs"), [("5 Solari", {"solari": 5}, {"solari": 1}), ("2 spice", {"spice": 2}, {})]
)
def test_space_one_gives_dividends_or_spice(choice, mine, theirs):
    table, ana, ben = smuggling(1)

    ana.picks(RECALL).uses(TRACK, choice)

    assert (ana.gained, ben.gained, table.players[2].gained, ana.freighter) == (mine, theirs, theirs, 0)


def test_space_two_adds_troops_and_influence_which_stay_in_the_garrison():
    _, ana, _ = smuggling(2)

    ana.picks(RECALL).uses(TRACK, "2 spice").picks("fremen")

    assert (ana.gained, ana.options) == ({"spice": 2, "garrison": 2, "fremen": 1}, ["end"])


def test_two_moves_reach_the_top_and_its_spice_pays_for_the_tile():
    _, ana, _, _ = seated(tops=["Restricted Ordnance"])
    ana.has(hand=[DUNE], guild=2, freighter=2).sends(DUNE, "Interstellar Shipping").picks(ADVANCE, RECALL)

    ana.uses(TRACK, "2 spice").uses(TRACK, "Tech").picks("tech:restricted-ordnance", "emperor")

    assert (ana.gained, ana.held("tech")) == ({"garrison": 2, "emperor": 1}, ["restricted-ordnance"])


def test_two_moves_can_be_a_recall_and_an_advance():
    _, ana, _, _ = seated()

    ana.has(hand=[DUNE], guild=2, freighter=1).sends(DUNE, "Interstellar Shipping").picks(RECALL)
    ana.uses(TRACK, "2 spice")

    assert (ana.gained, ana.freighter) == ({"spice": 2}, 1)


def test_the_spare_point_of_the_discount_is_lost():
    _, ana, _ = smuggling(3, ["Artillery"], spice=1)

    ana.picks(RECALL).uses(TRACK, "Tech").picks("tech:artillery")

    assert (ana.spice, ana.held("tech")) == (1, ["artillery"])


def test_troop_transports_bought_first_works_for_the_same_recall():
    _, ana, _ = smuggling(3, ["Troop Transports"])

    ana.picks(RECALL).uses(TRACK, "Tech").picks("tech:troop-transports")

    assert (ana.gained, ana.may_deploy) == ({"garrison": 3}, 3)


def test_troop_transports_deploys_only_the_tracks_troops():
    _, ana, _ = smuggling(2, tech=["Troop Transports"])

    ana.picks(RECALL).uses(TRACK, "2 spice").picks("fremen").deploys(2)

    assert (ana.deployed, ana.garrison, ana.may_deploy) == (2, 4, 1)


def test_troop_transports_does_nothing_for_space_one():
    _, ana, _ = smuggling(1, tech=["Troop Transports"])

    assert ana.picks(RECALL).uses(TRACK, "2 spice").gained == {"spice": 2}


def test_a_reward_is_used_at_once_and_its_troops_stay_in_the_garrison():
    table, ana, _, _ = in_combat("Skirmish (E)")
    ana.has(deployed=1, freighter=2, tech=["Troop Transports"])

    ana.picks(RECALL, "choose:dividends", "guild")

    assert (ana.gained, table.round) == ({"spice": 1, "solari": 5, "garrison": 3, "guild": 1}, 2)


def test_the_panel_says_what_each_move_gives():
    table, ana, _ = smuggling(2)

    advance, recall, _ = table.game.layout(ana.decision).options

    assert (advance.label, recall.label) == ("Advance to space 3", "Recall from space 2")
    assert "acquire a Tech tile for 2 spice less" in advance.text
    assert "+5 Solari" in recall.text and "+2 troops" in recall.text and "Tech" not in recall.text


def test_troops_of_a_recall_deploy_from_a_combat_space():
    _, ana, _, _ = seated()
    ana.has(hand=["Landing Rights"], freighter=2).sends("Landing Rights", "Arrakeen")

    ana.picks(RECALL)

    assert ana.may_deploy == 1 + 2 + 2
