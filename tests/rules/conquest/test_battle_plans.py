"""Building plans in secret, the traitor swap, the Voice and prescience."""

import pytest

from tests.rules.conquest.table import ENGINE, Table, duel


def test_both_plan_at_once_and_a_committed_plan_can_still_change():
    table = duel().battle()
    assert table.asked == {"atreides": "plan", "harkonnen": "plan"}
    table.plans("atreides", "dr-yueh", 1)
    assert table.asked == {"harkonnen": "plan"}
    seen, told = table.view("harkonnen"), table.told("harkonnen")
    table.picks("atreides", "change:dial", "dial:4", "change:leader")
    assert (table.view("harkonnen"), table.told("harkonnen")) == (seen, told)
    table.plans("harkonnen", "piter-de-vries", 1)
    assert [fate.total for fate in table.state.last_battle.fates] == [5, 4]


def test_a_plan_reaches_nobody_else_before_the_reveal():
    table = duel().give("atreides", "lasgun").battle().plans("atreides", "thufir-hawat", 3, "lasgun")
    for viewer in ("harkonnen", "fremen", None):
        view = table.view(viewer)
        assert view.state.battle.fighters[0].plan is None
        assert "lasgun" not in f"{view.model_dump_json()} {table.told(viewer)} {ENGINE.status(view)}".lower()


def test_a_leader_must_be_fielded_and_the_dial_is_bounded():
    table = duel(forces=(3, 6)).bury("atreides", 0, ["duke-leto"]).battle()
    table.refuses("atreides", "leader:none", "leader-required")
    table.refuses("atreides", "leader:duke-leto", "leader-availability")
    table.picks("atreides", "leader:dr-yueh")
    assert table.options("atreides") == ["dial:0", "dial:1", "dial:2", "dial:3"]
    table.refuses("atreides", "dial:4", "dial")


def test_cards_fit_their_slots_and_one_card_fills_one_slot():
    table = (
        duel().give("atreides", "crysknife", "shield", "baliset").battle().picks("atreides", "leader:dr-yueh")
    )
    assert table.options("atreides") == ["weapon:crysknife", "weapon:baliset", "weapon:none"]
    table.refuses("atreides", "weapon:shield", "battle-plan")
    table.picks("atreides", "weapon:baliset")
    assert table.options("atreides") == ["defence:shield", "defence:none"]


def leaderless(table, faction):
    return table.bury(faction, 0, list(table.catalog.leaders_of[faction]))


def test_a_side_with_no_leader_only_dials():
    table = leaderless(duel().give("atreides", "crysknife", "shield"), "atreides").battle()
    assert table.options("atreides")[0] == "dial:0"
    assert table.game.why_not(0, "crysknife").rule == "no-leader"


def test_harkonnen_may_swap_a_traitor_and_may_return_the_new_one():
    table = duel().give("harkonnen", "jamis")
    table.stack(table.state.traitor_deck, "duke-leto").run("battles").picks("harkonnen", "draw")
    assert table.options("harkonnen") == ["return:jamis", "return:duke-leto"]
    table.picks("harkonnen", "return:duke-leto")
    assert (table["harkonnen"].traitors, table.state.traitor_deck[-1]) == (["jamis"], "duke-leto")
    assert "Leto" not in table.told("atreides")


def test_harkonnen_may_swap_before_each_battle():
    table = duel("harkonnen", "fremen", (2, 2)).put("harkonnen", {"basin-8": 1}).put("fremen", {"basin-8": 1})
    table.run("battles").picks("harkonnen", "fight:fremen@basin-8", "draw")
    table.picks("harkonnen", table.options("harkonnen")[0])
    table.plans("harkonnen", "piter-de-vries").plans("fremen", "stilgar")
    assert table.asked == {"harkonnen": "swap"}


def test_the_swap_comes_first_then_the_voice_then_prescience():
    table = Table("atreides-fremen", "harkonnen-imperium", alliance="on").give("atreides-fremen", "shield")
    table.put("atreides-fremen", {"basin-8": 1}).put("harkonnen-imperium", {"basin-8": 1}).run("battles")
    for faction, kind in (
        ("harkonnen-imperium", "swap"),
        ("harkonnen-imperium", "voice"),
        ("atreides-fremen", "prescience"),
    ):
        assert table.asked == {faction: kind}
        table.picks(faction, "pass")


def voiced(order, *cards):
    table = duel("imperium", "fremen").give("fremen", *cards).give("imperium", "chaumas").run("battles")
    return table.picks("imperium", order).picks("fremen", "leader:stilgar")


@pytest.mark.parametrize(
    ("order", "weapons"),
    [
        ("play:projectile", ["crysknife", "maula-pistol"]),
        ("forbid:projectile", ["gom-jabbar", "feint", "none"]),
        ("play:special", ["crysknife", "gom-jabbar", "maula-pistol", "feint", "none"]),
    ],
)
def test_the_voice_binds_whoever_can_obey(order, weapons):
    table = voiced(order, "crysknife", "maula-pistol", "gom-jabbar", "feint")
    assert table.options("fremen") == [f"weapon:{card}" for card in weapons]


def test_the_voice_is_named_in_a_refusal_and_does_not_bind_its_user():
    table = voiced("forbid:poison", "gom-jabbar", "crysknife")
    table.refuses("fremen", "weapon:gom-jabbar", "voice")
    assert "weapon:chaumas" in table.picks("imperium", "leader:imperial-herald").options("imperium")


def test_a_demanded_weapon_cannot_be_taken_back():
    table = voiced("play:poison", "gom-jabbar").picks("fremen", "dial:0", "commit")
    assert table.state.battle.plan(1).weapon == "gom-jabbar"
    assert "change:weapon" not in table.options("fremen")


def test_the_voice_names_no_defence_and_has_no_hold_without_a_leader():
    table = duel("imperium", "fremen").give("fremen", "shield").run("battles")
    table.refuses("imperium", "forbid:shield", "voice")
    table = leaderless(duel("imperium", "fremen").give("fremen", "crysknife"), "fremen").run("battles")
    assert set(table.asked.values()) == {"plan"}


@pytest.mark.parametrize(
    ("part", "answer"),
    [("leader", "Jamis (3)"), ("weapon", "no weapon"), ("defence", "Baliset as defence"), ("dial", "dial 2")],
)
def test_prescience_reads_one_part_of_a_plan_that_is_then_fixed(part, answer):
    table = (
        duel("fremen", "atreides")
        .give("fremen", "baliset")
        .run("battles")
        .picks("atreides", f"foresee:{part}")
    )
    assert table.asked == {"fremen": "plan"}
    table.drafts("fremen", "jamis", 2, defence="baliset")
    assert table.decision("fremen").option("commit").final
    table.picks("fremen", "commit")
    assert table.decision("fremen") is None
    assert table.asked == {"atreides": "plan"}
    assert [line for line in ENGINE.briefing(table.view("atreides")) if "showed" in line] == [
        f"Prescience showed: {answer}."
    ]
    assert table.view("atreides").state.battle.fighters[0].plan is None
    assert table.view("harkonnen").state.battle.foreseen is None
    assert answer not in table.told("harkonnen")
