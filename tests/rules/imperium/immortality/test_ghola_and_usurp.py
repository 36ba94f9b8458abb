"""Ghola, which copies its partner's Agent box, and Usurp, whose partner may lie in the Imperium Row."""

import pytest

from tests.rules.imperium.cases import net
from tests.rules.imperium.immortality.tables import SECOND_MARKER, alone_in_the_round, icons_reached, start

GHOLA, USURP, BREAKTHROUGH = "Ghola", "Usurp", "Scientific Breakthrough"


def copying(partner, space=None, game="uprising", options=(), **has):
    _, ana, *_ = start(game, options=options, **has | {"hand": [GHOLA, partner, *has.get("hand", [])]})
    return ana.grafts(GHOLA, partner, space)


def usurping(partner, space=None, game="uprising", options=(), **has):
    table, ana, *_ = start(game, options=options, **has | {"hand": [USURP, *has.get("hand", [])]})
    table.has(row=[partner])
    return ana.grafts(USURP, partner, space)


@pytest.mark.parametrize(
    ("game", "partner", "space", "gives"),
    [
        ("imperium", "Corrino Genes", "Wealth", "+1 emperor, +2 solari, +2 tleilaxu, +1 intrigue"),
        ("imperium", "Carryall", "Hagga Basin", "-1 water, +8 spice"),
        ("imperium", "Kwisatz Haderach", "Secure Contract", "+3 solari, +2 cards"),
        ("imperium", "Power Play", "Wealth", "+2 emperor, +1 vp, +2 solari"),
        ("uprising", "Overthrow", "Deliver Supplies", "+2 guild, +1 vp, +1 water"),
        ("uprising", "Slig Farmer", "Assembly Hall", "+1 intrigue, +2 solari"),
        ("uprising", "Convincing Argument", "Arrakeen", "+1 garrison, +1 cards"),
    ],
)
def test_ghola_gives_its_partners_agent_box_again(game, partner, space, gives):
    assert copying(partner, space, game).resolves().gained == net(gives)


def test_ghola_copies_as_the_second_card_too():
    _, ana, *_ = start(hand=["Face Dancer", GHOLA])
    assert len(ana.grafts("Face Dancer", GHOLA, "Deliver Supplies").hand) == 2


@pytest.mark.parametrize(("partner", "space"), [("Power Play", "Wealth"), ("Seek Allies", "Wealth")])
def test_a_copied_trash_this_trashes_ghola(partner, space):
    assert copying(partner, space, "imperium").resolves().names("trashed") == [GHOLA, partner]


def test_a_second_extra_influence_can_be_paid_for_but_gives_nothing():
    ana = copying(
        "Treacherous Maneuver", "Dutiful Service", hand=["Corrino Genes", "Sardaukar Quartermaster"]
    )

    ana.uses(GHOLA).trashes("Corrino Genes")

    assert "no more influence" in ana.effects("Treacherous Maneuver")[0].label
    ana.uses("Treacherous Maneuver").trashes("Sardaukar Quartermaster")
    assert (ana.emperor, len(ana.trashed)) == (2, 4)


def test_each_box_pays_its_own_cost():
    ana = copying("Organ Merchants", "Imperial Basin", specimens=3).uses(GHOLA)
    assert (ana.solari, ana.uses("Organ Merchants").solari, ana.specimens) == (4, 8, 1)


@pytest.mark.parametrize(("played", "discards"), [([], 2), (["Planned Coupling"], 4)])
def test_ghola_sees_mohiam_but_is_no_sister_to_her(played, discards):
    table, ana, ben, _ = start("imperium", hand=[GHOLA, "Reverend Mother Mohiam"], played=played)
    ben.has(hand=["Dagger"] * 5)

    ana.grafts(GHOLA, "Reverend Mother Mohiam", "Wealth")
    while "end" not in ana.options:
        table.waiting[0].picks(table.waiting[0].options[0])

    assert len(ben.discard) == discards


def test_ghola_uses_the_signet_ring_twice():
    assert copying("Signet Ring", "Imperial Basin", leader="Gurney Halleck").resolves().garrison == 5


def test_a_copied_signet_ring_is_paid_for_again():
    ana = copying("Signet Ring", "Assembly Hall", leader="Lady Jessica", spice=2)
    assert (ana.uses("Lady Jessica").uses("Lady Jessica").memories, ana.spice) == (2, 0)


def test_a_copied_spy_keeps_its_limit():
    ana = copying("Reliable Informant", "Deliver Supplies").uses(GHOLA)
    assert sorted(ana.offered("post")) == ["bene-gesserit", "emperor", "fremen"]


def test_ghola_and_chairdog_return_each_other():
    _, ana, ben, cy = start(hand=[GHOLA, "Chairdog"], top=["Dagger"])
    alone_in_the_round(ben, cy)
    ana.grafts(GHOLA, "Chairdog", "Arrakeen").ends_turn()
    assert ana.reveals().names("revealed") == ["Chairdog", "Dagger", GHOLA]


def test_ghola_and_scientific_breakthrough_are_each_trashed_for_a_point():
    ana = copying(BREAKTHROUGH, "Assembly Hall", research=SECOND_MARKER).uses(GHOLA).uses(BREAKTHROUGH)
    assert (ana.vp, len(ana.hand), ana.names("trashed")) == (2, 2, [GHOLA, BREAKTHROUGH])


def test_ghola_and_twisted_mentat_recall_one_agent():
    ana = copying("Twisted Mentat", "Assembly Hall", agents_at=["Arrakeen"]).uses(GHOLA)
    assert (len(ana.agents), ana.effects("Twisted Mentat")) == (1, [])


def test_ghola_and_dissecting_kit_cannot_both_trash_the_other():
    ana = copying("Dissecting Kit", "Assembly Hall").uses(GHOLA)
    assert (ana.specimens, ana.names("trashed"), ana.effects("Dissecting Kit")) == (1, ["Dissecting Kit"], [])


def test_ghola_copies_no_reveal_box():
    _, ana, *_ = start(hand=[GHOLA, "Long Reach"])
    assert ana.reveals().gained == net("+2 persuasion, +1 swords, +1 intrigue")


def test_a_row_partner_lends_its_box_and_is_trashed_as_the_turn_ends():
    ana = usurping("Occupation", "Deliver Supplies")
    table, coming = ana.table, ana.table.imperium_deck[-1]

    assert (table.row[0], ana.names("played")) == ("occupation", [USURP])
    assert (ana.gained, ana.may_deploy) == (net("+1 guild, +1 water, +1 cards"), 2), "no acquire bonus"
    ana.ends_turn()
    assert (table.row[0], ana.names("trashed"), table.waiting) == (coming, ["Occupation"], [table.players[1]])


def test_usurp_with_a_card_of_the_hand_trashes_nothing():
    _, ana, *_ = start(hand=[USURP, "Dagger"])
    assert ana.grafts(USURP, "Dagger", "Assembly Hall").ends_turn().trashed == ()


def test_usurp_reaches_neither_the_reserve_nor_the_tleilaxu_row():
    table, ana, *_ = start(hand=[USURP, "Convincing Argument"])
    table.has(tleilaxu_row=["Contaminator"])

    assert {each.removeprefix("row:") for each in ana.sends(USURP).offered("partner")} <= set(table.row)
    ana.is_refused("partner:convincing-argument", "Neither Usurp nor Convincing Argument has an Agent icon")
    ana.is_refused("partner:row:contaminator", "neither in your hand nor in the Imperium Row")


def test_only_usurp_reaches_the_row():
    table, ana, *_ = start(hand=[GHOLA, "Dagger", "Diplomacy"])
    table.has(row=["Blank Slate"])
    ana.sends(GHOLA).is_refused("partner:row:blank-slate", "from your hand", "graft")


def test_a_row_partner_is_grafted():
    assert usurping("Corrupt Smuggler", "Deliver Supplies").spice == 2
    assert "fremen" in icons_reached(usurping("Blank Slate"))


@pytest.mark.parametrize(("played", "fremen"), [([], 0), (["Planned Coupling"], 1)])
def test_a_row_sister_needs_one_in_play(played, fremen):
    assert usurping("Lisan al Gaib", "Imperial Basin", played=played).fremen == fremen


def test_a_row_partner_gives_no_bond_in_the_reveal_turn():
    table, ana, ben, cy = start(hand=[USURP, "Lisan al Gaib"])
    table.has(row=["Shadout Mapes"])
    alone_in_the_round(ben, cy)
    assert ana.grafts(USURP, "Shadout Mapes", "Imperial Basin").ends_turn().reveals().swords == 0


def test_a_row_partner_takes_no_boost_of_urgent_shigawire():
    ana = usurping("Planned Coupling", "Secrets", options=["bloodlines"], boosts=1)
    assert (ana.boosts, len(ana.hand)) == (1, 1)


def test_kwisatz_haderach_in_the_row_sends_an_agent_when_none_is_left():
    ana = usurping("Kwisatz Haderach", "Secure Contract", "imperium", agents_at=["Wealth", "Carthag"])
    assert sorted(ana.picks("from:wealth").table.agents) == ["carthag", "secure-contract"]


def test_usurp_and_the_infiltrator_reach_only_a_city():
    _, ana, ben, _ = start(hand=[USURP, "Tleilaxu Infiltrator"])
    ben.has(agents_at=["Arrakeen", "Secrets"])

    ana.grafts(USURP, "Tleilaxu Infiltrator")

    assert (icons_reached(ana), "arrakeen" in ana.offered("space")) == ({"city"}, True)


def test_a_row_partner_that_trashes_itself_is_replaced_once():
    ana = usurping("Power Play", "Wealth", "imperium").resolves()
    row = list(ana.table.row)

    assert (ana.emperor, ana.names("trashed")) == (2, ["Power Play"])
    assert (ana.ends_turn().names("trashed"), ana.table.row) == (["Power Play"], row)


def test_a_row_partner_can_be_the_cost_of_its_own_effect():
    ana = usurping("Imperial Spy", "Wealth", "imperium").uses("Imperial Spy").ends_turn()
    assert (len(ana.intrigue), ana.names("trashed")) == (1, ["Imperial Spy"])


def test_a_row_partner_keeps_its_effects_when_usurp_is_trashed():
    ana = usurping("Throne Room Politics", "Dutiful Service")
    assert ana.trashes(USURP, "play").ends_turn().names("trashed") == ["Throne Room Politics", USURP]


def test_a_row_partner_keeps_its_effects_when_a_copy_in_play_is_trashed():
    ana = usurping(
        "Tleilaxu Master",
        "Assembly Hall",
        played=["Tleilaxu Master"],
        research="6b",
        intrigue=["Breakthrough"],
    )

    ana.plays("Breakthrough").picks("cell:7c").trashes("Tleilaxu Master", "play")

    assert ana.effects("Tleilaxu Master")


@pytest.mark.parametrize(("cell", "discard"), [("4a", []), (SECOND_MARKER, ["Tleilaxu Master"])])
def test_a_row_partner_that_is_acquired_is_still_trashed(cell, discard):
    ana = usurping("Tleilaxu Master", "Assembly Hall", research=cell, discard=discard)

    ana.uses("Tleilaxu Master").buys("Tleilaxu Master").ends_turn()

    assert (ana.hand, ana.names("discard"), ana.names("trashed")) == ([], discard, ["Tleilaxu Master"])


def test_family_atomics_take_a_row_partner_away_with_its_effects():
    ana = usurping("Replacement Eyes", "Arrakeen").picks("atomics")
    assert ana.effects("Replacement Eyes") == []
    assert (ana.ends_turn().tleilaxu, ana.trashed) == (0, ())


def test_troops_from_the_last_trash_can_still_be_deployed():
    ana = usurping("Eliminate Allies", "Fremkit", options=["bloodlines"], spies=["Fremen"], garrison=1)
    ana.declines().declines().picks("deploy-end:1")

    assert (ana.may_deploy, ana.deploys(2).ends_turn().deployed) == (2, 3)


def test_a_row_partner_unloads_as_the_turn_ends():
    ana = usurping("Freighter Fleet", "Imperial Basin", options=["ix"])
    assert (ana.freighter, ana.ends_turn().freighter) == (0, 1)
