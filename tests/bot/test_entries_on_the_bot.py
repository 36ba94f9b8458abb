"""What `/rules` says about the bot itself is in every game, and names only what exists."""

import re

import pytest

import rules
from bot.panels.kit import text
from rules import reference
from rules.reference.entries import BOT_FOLDER, rule_files

WRITTEN = {key: rule for file in rule_files(BOT_FOLDER) for key, rule in file.entries.items()}


def usual_table(game):
    engine = rules.engine(game)
    return reference.for_table(engine.settle(engine.default_players, {}))


async def test_every_command_and_setting_that_an_entry_names_exists(club):
    commands = {c.qualified_name: c for c in club.env.bot.tree.walk_commands() if hasattr(c, "parameters")}
    said = " ".join({entry.text for game in rules.GAMES for entry in usual_table(game).entries})

    named = set(re.findall(r"`/([^`]+)`", text.say(said)))

    assert {"undo", "away", "report", "game resign"} <= named <= set(commands)
    settings = {parameter.display_name for parameter in commands["settings"].parameters}
    assert set(re.findall(r"\b[a-z]+_[a-z]+\b", " ".join(rule.text for rule in WRITTEN.values()))) <= settings
    assert [name for name in settings if name not in WRITTEN["settings"].text] == []


def test_they_are_short_and_can_be_asked_for():
    assert [key for key, rule in WRITTEN.items() if len(rule.text) > 600 or not rule.words] == []


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_game_has_each_once_and_no_rule_takes_its_id(game):
    for book in (usual_table(game), reference.for_game(game)):
        found = [(entry.id, entry.rule.authority) for entry in book.entries if entry.id in WRITTEN]

        assert sorted(found) == [(key, "bot") for key in sorted(WRITTEN)]


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_commonest_questions_find_them(game):
    wanted = {
        "how do I take back a move": "undo",
        "going on holiday": "going-away",
        "how do I report a bug": "reporting",
        "how do I resign": "resigning",
        "can we pause": "pausing",
    }

    assert {query: usual_table(game).search(query).answers[0].id for query in wanted} == wanted
