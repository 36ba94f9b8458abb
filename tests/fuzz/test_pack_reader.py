"""Whatever a pack file holds, it is refused with a `PackError` or it can be played."""

import tomllib
from contextlib import suppress
from random import Random

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

import rules
from bot.cli import computer_games
from bot.owner_packs.parsing import LetterCase, parse
from rules.core.packs import built_in_paths, built_in_text
from rules.core.toml_limits import BadToml, parse_toml
from tests.fuzz.strategies import SCALARS, damaged, edits_of, examples, nested

VALUES = nested(SCALARS | st.dates())
TOML_PIECES = st.sampled_from(['"', "'", '"""', "'''", "\\", "#", "\n", "." * 50, "a"])


@given(st.binary(max_size=40) | damaged(built_in_text("conquest/cards.toml").encode()))
@examples(150)
def test_any_bytes_are_refused_by_name_or_read_as_toml_that_can_be_saved(raw):
    try:
        document = LetterCase([]).normalise("x.toml", parse("x.toml", raw))
    except rules.PackError as error:
        assert all(problem.startswith("x.toml: ") for problem in error.problems)
    else:
        assert parse_toml(tomli_w.dumps(document)).keys() == document.keys()


@given(st.sampled_from(['"', "'", '"""', "'''"]), st.lists(TOML_PIECES, max_size=6).map("".join))
@examples(300)
def test_dots_in_a_string_are_not_a_key_and_no_string_hides_a_long_key(quote, inside):
    text = f"a = {quote}{inside}{quote}\n"
    with suppress(tomllib.TOMLDecodeError):
        expected = tomllib.loads(text)
        assert parse_toml(text) == expected
        # The bracket is a syntax error, which would be reported if the parser were reached.
        with pytest.raises(BadToml, match="its tables are nested too deeply"):
            parse_toml(text + "b." * 50 + "b = ]")


@pytest.mark.parametrize("game", rules.GAMES)
@given(st.data())
@examples(20)
def test_an_edited_pack_is_refused_or_plays_to_the_end(game, data):
    engine = rules.engine(game)
    paths = [path for folder in engine.folders for path in built_in_paths(folder) if "layout" not in path]
    path = data.draw(st.sampled_from(paths))
    document = data.draw(edits_of(tomllib.loads(built_in_text(path)), VALUES))
    packs = rules.Packs(owned=((path, tomli_w.dumps(document)),))
    try:
        engine.check_packs(packs)
    except rules.PackError as error:
        assert all(".toml: " in problem for problem in error.problems)
        return
    players = data.draw(st.sampled_from(engine.player_counts))
    names = {option.name for option in engine.lobby_options(players)}
    options = dict.fromkeys(names & {"choam", "bloodlines", "tech"}, "on")
    trial = rules.new_game(game, players, "fuzz", options, packs)
    computer_games.play(trial, ["random"] * players, Random(0), limit=5000)

    assert trial.result() and engine.components(trial.setup)
