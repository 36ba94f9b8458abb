"""Modules and their words: how they are installed, and what every word must have."""

import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

import rules
from render.imperium.icons.effect_icons import COSTS_WITH_ICONS, GAINS_WITH_ICONS
from render.imperium.icons.in_words import COSTS_IN_WORDS, GAINS_IN_WORDS
from rules.computer.imperium import judge, words  # noqa: F401 (`words` fills the judge's tables)
from rules.computer.imperium.flat_prices import FLAT_COSTS, FLAT_GAINS
from rules.computer.imperium.prices import Prices
from rules.computer.imperium.weights import Weights
from rules.core.packs import BUILT_IN
from rules.imperium import base, vocabulary
from rules.imperium.effects import gaining
from rules.imperium.modules import MODULES
from rules.imperium.pack.catalog import pack_files
from rules.imperium.state import Player, State, Turn
from rules.imperium.steps import STEPS, Question
from rules.imperium.vocabulary import COSTS, GAINS, Vocabulary

PRICES = Prices(rules.new_game("uprising", 4, "words").catalog, Weights())


@pytest.fixture
def own_words():
    """Takes out again whatever a test registers."""
    tables = (GAINS, STEPS.questions)
    before = [set(table) for table in tables]
    yield
    for table, names in zip(tables, before, strict=True):
        for name in table.keys() - names:
            del table[name]


@pytest.mark.parametrize(
    ("known", "with_icons", "in_words"),
    [(GAINS, GAINS_WITH_ICONS, GAINS_IN_WORDS), (COSTS, COSTS_WITH_ICONS, COSTS_IN_WORDS)],
    ids=["gains", "costs"],
)
def test_every_word_has_an_icon_or_is_listed_as_spelt_out(known, with_icons, in_words):
    assert known.keys() - with_icons == in_words


@pytest.mark.parametrize(
    ("known", "appraised", "priced", "flat"),
    [(GAINS, judge.GAINS, PRICES.gains, FLAT_GAINS), (COSTS, judge.COSTS, PRICES.costs, FLAT_COSTS)],
    ids=["gains", "costs"],
)
def test_every_word_has_a_value_for_the_computer(known, appraised, priced, flat):
    assert known.keys() - appraised.keys() - priced.keys() == set()
    assert flat <= known.keys() - appraised.keys()


def test_the_core_names_no_card_leader_or_tile():
    """Two cards are in the rules of every game, and to Infiltrate is also what a spy does."""
    core = " ".join(path.read_text() for path in Path(base.__file__).parent.glob("*.py"))
    pieces = [
        piece
        for file in pack_files(BUILT_IN).values()
        for section in (file.cards, file.intrigue, file.leaders, file.tech)
        for piece in section.values()
    ]

    named = {piece.name for piece in pieces if re.search(rf"\b{re.escape(piece.name)}\b", core)}

    assert named == {"The Spice Must Flow", "Signet Ring", "Infiltrate"}


def test_importing_a_module_registers_nothing():
    code = (
        "from rules.imperium import modules, steps, vocabulary as v;"
        "assert not any([*v._TABLES.values(), steps.TASKS, steps.QUESTIONS]);"
        "modules.install();"
        "assert 'voice' in v.GAINS and 'voice' in steps.QUESTIONS"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_duplicate_word_names_both_definitions():
    second = Vocabulary("a second file")

    @second.gain("voice", "speak")
    def speak(g, p, n, source): ...

    with pytest.raises(ValueError, match=r"gain 'voice' .*sets\.original.*a second file.*speak"):
        second.install()


@pytest.mark.parametrize(("kind", "first"), [("recall", "rounds._recall"), ("voice", "original.Voice")])
def test_a_duplicate_task_or_question_names_both_definitions(kind, first):
    with pytest.raises(ValueError, match=f"step '{kind}' .*{first}.*Twin"):
        type("Twin", (Question,), {"kind": kind})
    with pytest.raises(ValueError, match=f"step '{kind}' .*{first}.*lambda"):
        STEPS.task(kind)(lambda g, p, step: None)


def test_a_program_adds_a_word_and_a_question_in_the_released_way(own_words):
    @vocabulary.gain("bribe", "take a bribe", asks=True)
    def bribe(g, p, n, source):
        g.push("bribe", p)

    class Bribe(Question):
        kind = "bribe"
        asks = "How much?"

        def options(self, g, p, step):
            return ["solari:1", "solari:7"]

        def pick(self, g, p, step, choice):
            p.solari += int(choice)

    game = rules.new_game("uprising", 4, "own word")
    player = game.state.players[game.waiting()[0]]
    game.resolve(player, [gaining(bribe=1)], "card.dagger")
    game.advance()
    game.apply(player.seat, "solari:7")

    assert player.solari == 7


def test_each_field_that_a_module_claims_exists_and_has_one_owner():
    known = {
        f"{prefix}{field.name}"
        for prefix, record in (("", State), ("players.", Player), ("turn.", Turn))
        for field in fields(record)
    }
    claimed = [name for module in MODULES for name in module.state]

    assert len(set(claimed)) == len(claimed) and set(claimed) <= known
    for module in MODULES:
        assert {*module.piles, *(f"players.{name}" for name in module.round_state)} <= set(module.state)


@pytest.mark.parametrize("unit", PRICES.catalog.hooks.units, ids=lambda unit: unit.noun)
def test_a_players_totals_count_every_kind_of_unit(unit):
    player = Player(0, "", 0, garrison=0)

    unit.add(player, "conflict", 1)
    if unit.garrison:
        unit.add(player, "garrison", 2)

    assert (player.units, player.garrisoned) == (1, 2 if unit.garrison else 0)


@pytest.mark.parametrize("edition", ["imperium", "uprising"])
def test_a_module_that_is_out_of_play_leaves_its_state_untouched(edition):
    game, rng = rules.new_game(edition, 4, "untouched"), Random(0)
    blank = {"": State([]), "players": Player(0, "", 0), "turn": Turn()}
    unused = [module for module in MODULES if module not in game.catalog.hooks.used]
    claimed = [name.rpartition(".")[::2] for module in unused for name in module.state]
    changed = set()

    while decisions := game.decisions():
        game.apply(decisions[0].seat, rng.choice(decisions[0].ids))
        records = {"": game.state, "players": game.state.players[decisions[0].seat], "turn": game.state.turn}
        changed |= {
            name for part, name in claimed if getattr(records[part], name) != getattr(blank[part], name)
        }

    assert claimed and changed == set()
