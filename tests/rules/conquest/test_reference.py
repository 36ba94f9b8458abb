import ast
import re
from pathlib import Path

import pytest

import rules.conquest
from rules.reference.entries import BOT_FOLDER, rule_files, tutorial
from tests.rules.conquest.table import ENGINE

ENTRIES = {key: entry for file in rule_files("conquest") for key, entry in file.entries.items()}
COMPONENTS = ENGINE.components(ENGINE.settle(4, {}))
REPORTED = "guide"
HEDGE = re.compile(r"following the classic|we read|our reading|stand-in|^here ", re.IGNORECASE)


def test_every_refusal_cites_an_entry():
    cited = {
        node.args[1].value
        for path in Path(rules.conquest.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "IllegalMove" and len(node.args) > 1
        if isinstance(node.args[1], ast.Constant)
    }
    assert len(cited) > 30
    assert cited - ENTRIES.keys() == set()


def test_entries_are_short_and_link_to_what_exists():
    names = {component.name for component in COMPONENTS}
    on_the_bot = {key for file in rule_files(BOT_FOLDER) for key in file.entries}
    for key, entry in ENTRIES.items():
        assert len(entry.text) <= 600, key
        assert set(entry.related) <= (ENTRIES.keys() | on_the_bot) - {key}, key
        assert set(entry.about) <= names, key
    pictures = {"board", "hand", "leaders", *(f"card:{name}" for name in names)}
    assert {page.picture for page in tutorial("conquest")} <= pictures


def test_every_market_card_has_a_ruling():
    ruled = {name for entry in ENTRIES.values() for name in entry.about}
    assert {one.name for one in COMPONENTS if one.kind == "market"} <= ruled


@pytest.mark.parametrize(
    "guess",
    [
        *("cards are optional", "revealed together", "same territory, and all", "killed leader"),
        *("in their plan", "movement range", "barring shipping", "spares the Fremen", "been emptied"),
        *("leftover", "pays the bank", "still does", "passing through", "even with two", "shuffled back"),
        *("Shield", "Snooper", "bonus", "Imperial Basin"),
    ],
)
def test_a_reported_rule_says_which_of_its_sentences_are_assumed(guess):
    texts = [entry.text for entry in ENTRIES.values() if entry.authority == REPORTED]
    sentences = [one for text in texts for one in text.split(". ") if guess in one]
    assert sentences
    assert [one for one in sentences if not HEDGE.search(one)] == []
