"""What the engine says: reasons, the status, standings, and the reference behind its refusals."""

import re
import tomllib
from importlib import resources

import pytest

from rules.clone_wars.steps import STEPS
from rules.core.events import with_names
from tests.rules.clone_wars.table import ENGINE, NAMES, Table


def position():
    return Table(
        "yoda naboo transport -armor captain-rex",
        "mace ilum assault -bail-organa",
        droids={"umbara": 3, "ryloth": 1},
        blockades={"umbara": 1},
        figures={"ventress": "ryloth"},
        actions=1,
        threat=2,
    )


@pytest.mark.parametrize(
    ("seat", "component", "rule"),
    [
        (0, "geonosis", None),
        (0, "transport", None),
        (0, "captain-rex", None),
        (0, "yoda", None),
        (0, "kamino", "fly"),
        (0, "armor", "exhausting"),
        (0, "stealth", "squad-cards"),
        (0, "ventress", "attack"),
        (0, "guard-the-relief-convoy", "attempt"),
        (0, "mace", "abilities"),
        (0, "hondo-ohnaka", "allies"),
        (1, "coruscant", "turn"),
        (1, "assault", "adding-cards"),
        (1, "bail-organa", "exhausted-ally"),
        (1, "captain-rex", "consent"),
    ],
)
def test_why_not_cites_the_rule_that_stands_in_the_way(seat, component, rule):
    refusal = position().game.why_not(seat, component)

    assert (refusal and refusal.rule) == rule


def test_the_status_is_enough_to_play_from():
    sections = ENGINE.status(position().game.view(None))
    lines = [with_names(line, NAMES) for section in sections for line in section.lines]

    assert (
        "Ana (Yoda) on Naboo, 1 action left. Ready: Captain Rex and 1 Transport. Exhausted: 1 Armor." in lines
    )
    assert "Umbara: 1 blockade and 3 droids (one droid from occupation)" in lines
    assert "Ventress is on Ryloth." in lines
    assert "Supply: 2 blockades and 32 droids." in lines
    assert any(line.startswith("Orange: Guard the Relief Convoy. On Alderaan. Needs 5") for line in lines)


def test_standings_credit_missions_and_end_with_the_threat():
    table = Table(
        "yoda nal-hutta transport", "mace ilum", droids={"ilum": 3}, villain_cards=["strike-from-hiding"]
    )
    table.rolls(3).does("attempt:bargain-for-safe-lanes", "add:cards:1", "done").ends()
    yoda, mace, threat = ENGINE.standings(table.game.view(None))

    assert (yoda.role, yoda.sources, mace.score) == ("Yoda", {"Bargain for Safe Lanes": 1}, 0)
    assert (threat.seat, threat.score, threat.sources["Occupations"]) == (None, 1, 1)


def test_card_text_comes_from_the_effects():
    texts = {one.id: one.text.partition("\n")[0] for one in ENGINE.components(ENGINE.settle(2, {}))}

    assert texts["citadel-rescue"] == (
        "On Lola Sayu. Needs 7, with Assault and Stealth. 2 damage on success. When completed: Draw 1 card."
    )
    assert "raise threat by 1 if it is at the end" in texts["planet-under-siege"]
    assert texts["close-in"] == (
        "If Ventress is on the board: move Ventress 1 toward the closest mission. "
        "If Ventress is off the board: Ventress enters on the top planet."
    )


def test_every_rule_that_a_refusal_cites_is_in_the_reference():
    entries = {}
    for file in resources.files("data").joinpath("clone-wars/reference").iterdir():
        entries |= tomllib.loads(file.read_text(encoding="utf-8")).get("entries", {})
    source = resources.files("rules.clone_wars").joinpath("refusals.py").read_text(encoding="utf-8")
    cited = set(re.findall(r'",\s+"([a-z-]+)",?\s*\)', source)) - {"at", "stealth"}
    cited |= {question.rule for question in STEPS.questions.values() if question.rule}
    cited |= {f"ability-{jedi}" for jedi in position().play.catalog.jedi}

    assert len(cited) > 25
    assert cited - set(entries) == set()


def test_jedi_with_the_same_fate_are_named_together():
    team = "yoda naboo", "mace naboo", "aayla umbara"
    table = Table(*team, figures={"ventress": "naboo"}, villain_cards=["strike-from-hiding"])

    assert table.ends().log[0] == "Villain card: Strike from Hiding. Ana, Ben and Cy each suffer 2 damage."


@pytest.mark.parametrize(
    ("droids", "logged"),
    [
        (2, "Alderaan gets 1 droid (now 3)."),
        (3, "Alderaan is occupied: threat rises to 1. A blockade closes on Alderaan."),
    ],
)
def test_the_log_tells_only_of_droids_that_land(droids, logged):
    table = Table("yoda naboo", "mace ilum", droids={"alderaan": droids}, villain_cards=["advance-guard"])

    assert table.ends().log[0] == f"Villain card: Advance Guard. {logged}"


def test_a_siege_on_a_full_planet_says_so():
    table = Table("yoda naboo", "mace ilum", droids={"alderaan": 3}, villain_cards=["planet-under-siege"])

    assert "Alderaan already has 3 droids." in table.ends().log[0]


def test_a_roll_that_no_card_can_help_asks_only_about_allies():
    table = Table("yoda alderaan c-3po-and-r2-d2", "mace ilum").rolls(2)

    assert table.does("attempt:guard-the-relief-convoy").asked.prompt.endswith("Play an Ally?")
