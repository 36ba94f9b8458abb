"""Saves of an earlier format, and saves that name work which this engine cannot do."""

import json
from pathlib import Path

import pytest

import rules
from rules.conquest.state import OpenQuestion, Step
from tests.rules.conquest.table import Table

FORMAT_1 = Path(__file__).parents[2] / "saves/0.1.0/conquest.json"


def test_a_format_1_save_keeps_its_steps_and_a_half_chosen_shipment():
    saved = json.loads(FORMAT_1.read_text(encoding="utf-8"))
    saved["state"]["sides"][2]["ask"] |= {"kind": "forces", "errand": "arrive", "target": "polar-sink"}

    state = rules.load(json.dumps(saved)).state

    assert saved["format"] == 1
    assert state.steps == [Step("turn", 0), Step("battles"), Step("collection")]
    asked = OpenQuestion("forces", travel="arrive", target="polar-sink")
    assert [side.open_question for side in state.sides] == [None, None, asked, None]


@pytest.mark.parametrize(
    ("step", "question", "reason"),
    [
        ("parley", "turn", "unknown kind: 'parley'"),
        ("turn", "parley", "unknown kind: 'parley'"),
        ("destination", "turn", "not a saved Turnpost game"),
        ("turn", "collection", "not a saved Turnpost game"),
    ],
)
def test_a_step_must_name_a_task_and_an_open_question_a_question(step, question, reason):
    table = Table().run("movement")
    table.state.steps[0] = Step(step)
    table["atreides"].open_question = OpenQuestion(question)

    with pytest.raises(rules.SaveError, match=reason):
        rules.load(table.game.dump())
