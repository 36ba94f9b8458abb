import json

import pytest

import rules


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
