import json

import pytest

import rules
from bot.cli.main import main


def answers(capsys, *arguments):
    assert main(["lookup", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_best_answer_comes_first(capsys):
    first, *others = answers(capsys, "can swords count with no troops?", "--game", "imperium")
    assert first["title"] == "Swords count only if you are in the Conflict"
    assert "strength 0" in first["text"]
    assert others


def test_two_close_entries_are_both_printed(capsys):
    question = ("what do i do first", "--game", "conquest")
    first, second, *others = (found["title"] for found in answers(capsys, *question))
    assert main(["lookup", *question]) == 0
    warning, *entries, rest = capsys.readouterr().out.split("\n\n")
    assert warning.startswith("These are the closest entries.")
    assert [entry.splitlines()[0] for entry in entries] == [first, second]
    assert rest.removeprefix("See also:").strip() == "; ".join(others)


def test_a_component_comes_with_its_rulings(capsys):
    first = answers(capsys, "tsmf", "--game", "uprising")[0]
    assert first["title"] == "The Spice Must Flow"
    assert "you keep the point" in first["text"]


def test_options_narrow_it_to_one_set_up(capsys):
    question = ("how many contracts can i hold", "--game", "uprising")
    assert answers(capsys, *question)[0]["id"] == "holding-contracts"
    assert "holding-contracts" not in [found["id"] for found in answers(capsys, *question, "--players", "4")]
    assert answers(capsys, *question, "--option", "choam=on")[0]["id"] == "holding-contracts"


def test_with_no_game_each_edition_answers(capsys):
    assert main(["lookup", "Research", "Station"]) == 0
    printed = capsys.readouterr().out
    assert "(Dune: Imperium. Confirmed.)" in printed
    assert "Uprising. Confirmed.)" in printed


@pytest.mark.parametrize("text", ["", "?!", '"', "*", "pizza " * 5000], ids=range(5))
def test_nothing_fits(capsys, text):
    assert answers(capsys, text, "--game", "uprising") == []
    assert main(["lookup", text, "--game", "uprising"]) == 0
    assert "Nothing" in capsys.readouterr().out


def test_options_need_a_game(capsys):
    assert main(["lookup", "spies", "--players", "6"]) == 2
    assert "need --game" in capsys.readouterr().err


@pytest.mark.slow
def test_the_tuning_questions_stay_answered(capsys):
    assert main(["bench", "lookups", "--set", "tuning", "--json"]) == 0
    rows = {row["game"]: row for row in json.loads(capsys.readouterr().out)}
    total = rows["all"]
    assert total["questions"] == sum(rows[game]["questions"] for game in rules.GAMES) == 400
    assert total["right"] + total["wrong"] + total["unanswered"] == 400
    assert total["share"] >= 0.88
