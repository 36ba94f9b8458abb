"""What players are told: true to the position, and no more than they may know."""

import pytest

from tests.rules.conquest.table import ENGINE, Table, duel


def test_everyone_is_told_the_same_whether_or_not_prescience_finds_a_weapon():
    heard = set()
    for weapon in ("crysknife", "none"):
        table = duel("atreides", "fremen").give("fremen", "crysknife").run("battles")
        table.picks("atreides", "foresee:weapon").plans("fremen", "chani", 1, weapon)
        heard.add(table.told().partition("commits")[2])
    (told,) = heard
    assert "weapon" not in told


def test_a_plan_with_no_leader_does_not_speak_of_one_living():
    table = duel("fremen", "imperium")
    table.bury("fremen", leaders=table.catalog.leaders_of["fremen"]).battle().drafts("fremen", dial=2)
    assert table.decision("fremen").prompt.endswith("for a total of 2.")


def test_a_result_names_the_weapon_and_who_played_no_market_card():
    table = duel().give("atreides", "crysknife", "ghola").give("harkonnen", "withdrawal").battle()
    table.plans("atreides", "duke-leto", 2, "crysknife").plans("harkonnen", "piter-de-vries", 0)
    table.picks("atreides", "pass")
    assert "plays no Market card" not in table.told()
    table.picks("harkonnen", "play:withdrawal")
    assert "{p0} plays no Market card." in table.told()
    assert "Piter de Vries (3) is killed by the Crysknife" in table.told()
    assert "{p1} loses no forces and withdraws 6" in table.told()
    assert "{p0} wins in Carthag, 6 to 0." in ENGINE.briefing(table.view("atreides"))


def test_revival_says_when_nothing_is_left_to_revive():
    table = Table("atreides", "fremen").bury("atreides", 3).run("revive").picks("atreides", "forces:1")
    assert table.decision("atreides").prompt == "You can revive nothing more."


@pytest.mark.parametrize(
    ("faction", "round", "place", "dangers"),
    [
        ("atreides", 2, "red-chasm", ["a storm of 6+ kills", "worm risk"]),
        ("atreides", 2, "funeral-plain", ["worm risk"]),
        ("atreides", 2, "gara-kulon", []),
        ("atreides", 2, "minor-erg", []),
        ("atreides", 2, "false-wall-south", []),
        ("atreides", 5, "red-chasm", []),
        ("fremen", 2, "red-chasm", []),
    ],
)
def test_a_destination_warns_of_the_next_storm_and_worm(faction, round, place, dangers):
    table = Table(faction, "imperium", round=round)
    table.state.last_blow = "blow-7"
    table.run("movement").picks(faction, "ship")
    assert table.decision(faction).option(f"to:{place}").detail.split(" · ")[2:] == dangers
