import json

import pytest

import rules
from rules.core import migrations


@pytest.mark.parametrize("text", ["", "[]", "{}", "not a game", '{"format": 1, "setup": {}}'])
def test_text_that_is_not_a_save_is_refused(text):
    with pytest.raises(rules.SaveError, match="not a saved Turnpost game"):
        rules.load(text)


def test_a_save_from_a_newer_version_is_refused():
    saved = json.loads(rules.new_game("imperium", 3, "new").dump()) | {"format": 99}

    with pytest.raises(rules.SaveError, match="newer Turnpost"):
        rules.load(json.dumps(saved))


@pytest.mark.parametrize(
    ("game", "players", "options", "reason"),
    [
        ("chess", 2, {}, "no game called 'chess'"),
        ("imperium", 5, {}, "1, 2, 3 or 4 players, not 5"),
        ("imperium", 4, {"choam": "on"}, "no option 'choam'"),
        ("uprising", 4, {"choam": "maybe"}, "off or on, not 'maybe'"),
    ],
)
def test_an_impossible_game_is_refused_with_the_reason(game, players, options, reason):
    with pytest.raises(rules.SetupError, match=reason):
        rules.new_game(game, players, "seed", options)


def steps_of(saved):
    """The saved list of pending steps, and the key or place of a step's kind."""
    state = saved["state"]
    if "steps" in state:
        return state["steps"], "kind"
    return state.get("state", state)["stack"], 0


@pytest.mark.parametrize("place", [0, -1], ids=["first", "last"])
@pytest.mark.parametrize("game", rules.GAMES)
def test_a_save_with_an_unknown_step_is_refused_on_loading(game, place):
    saved = json.loads(rules.new_game(game, 3, "steps").dump())
    steps, kind = steps_of(saved)
    steps[place][kind] = "summon-unicorn"

    with pytest.raises(rules.SaveError, match="unknown kind: 'summon-unicorn'"):
        rules.load(json.dumps(saved))


@pytest.mark.parametrize("number", [0, -1, "2", 1.5, None])
def test_a_format_that_never_was_is_refused(number):
    saved = json.loads(rules.new_game("conquest", 3, "new").dump()) | {"format": number}

    with pytest.raises(rules.SaveError, match="not a saved Turnpost game"):
        rules.load(json.dumps(saved))


@pytest.mark.parametrize(("saved_format", "applied"), [(1, [1, 3, 4]), (2, [3, 4]), (4, [4]), (5, [])])
def test_migrations_run_in_order_from_the_saved_format(monkeypatch, saved_format, applied):
    monkeypatch.setattr(migrations, "SAVE_FORMAT", 5)
    steps = {number: lambda state, number=number: [*state, number] for number in (4, 1, 3)}

    assert migrations.migrated([], saved_format, steps) == applied
