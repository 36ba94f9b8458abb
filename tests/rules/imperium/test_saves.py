"""A save holds every field, so that a later change of a default cannot alter a running game."""

from dataclasses import MISSING, field, fields, make_dataclass
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter

import rules
from rules.imperium import game as game_module
from rules.imperium.effects import Effect
from rules.imperium.migrations import MIGRATIONS
from rules.imperium.state import Pending, Player, State, Step, Turn

FORMAT_1 = Path(__file__).parents[2] / "saves" / "0.1.0"
OLD_SAVES = sorted([*FORMAT_1.glob("imperium*.json"), *FORMAT_1.glob("uprising*.json")])
NESTED_EFFECT = {
    "pay": [["water", 1]],
    "choose": [
        {"gain": [["spice", 2]]},
        {"may": True, "gain": [["draw", 1]]},
        {"then": [{"gain": [["vp", 1]]}]},
    ],
    "picks": 2,
    "then": [{"when": [["bond", 1]], "per": "fremen_in_play", "gain": [["swords", 1]]}],
}


def with_other_defaults(cls, **types):
    """A copy of a state class as a later version might have it, with every default changed."""
    specs = []
    for spec in fields(cls):
        required = spec.default is MISSING and spec.default_factory is MISSING
        default = field() if required else field(default="changed")
        specs.append((spec.name, types.get(spec.name, spec.type), default))
    return make_dataclass(cls.__name__, specs)


def effects_within(effect):
    yield effect
    for inner in effect["choose"] + effect["then"]:
        yield from effects_within(inner)


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.stem)
@pytest.mark.parametrize("saved_again", [False, True], ids=["format 1", "saved again"])
def test_changed_defaults_do_not_alter_a_saved_game(path, saved_again, monkeypatch):
    text = path.read_text(encoding="utf-8")
    expected = rules.load(text).dump()
    later = with_other_defaults(
        State, players=list[with_other_defaults(Player)], turn=with_other_defaults(Turn)
    )
    monkeypatch.setattr(game_module, "_SAVED", TypeAdapter(later))

    game = rules.load(expected if saved_again else text)

    assert type(game.state) is later
    assert game.dump() == expected


def test_a_field_that_format_1_left_out_gets_format_1s_default():
    state = MIGRATIONS[1]({"players": [{"seat": 0, "name": "{p0}", "ally": 0, "spice": 4}]})

    (player,) = state["players"]
    assert (player["spice"], player["water"], player["garrison"], player["supply"]) == (4, 1, 3, 9)
    assert (state["phase"], state["mentat"], state["turn"]["seat"]) == ("setup", -1, -1)


def test_the_migration_fills_in_effects_at_every_depth():
    stack = [["effect", 0, 0, "card.dagger", [], effect, False] for effect in (NESTED_EFFECT, {}, None)]

    state = MIGRATIONS[1](
        {"players": [], "stack": stack, "turn": {"pool": [[NESTED_EFFECT, "card.dagger", 0]]}}
    )

    nested, empty, absent = (Step(*step).effect for step in state["stack"])
    assert [len(effect) for effect in effects_within(nested)] == [8] * 6
    assert Effect.model_validate(nested) == Effect.model_validate(NESTED_EFFECT)
    assert (empty["picks"], empty["may"], absent) == (1, False, None)
    assert state["turn"]["pool"] == [[nested, "card.dagger", 0]]


def test_nested_effects_are_saved_whole_and_load_as_they_were():
    game = rules.new_game("uprising", 4, "effects")
    effect = Effect.model_validate(NESTED_EFFECT)
    game.state.turn.pool.append(Pending(effect, "card.dagger"))
    game.state.stack[:0] = [Step("effect", 0, effect=effect), Step("effect", 0, effect=Effect())]

    saved = Step(*game._state()["stack"][0]).effect

    assert all(inner.keys() == Effect.model_fields.keys() for inner in effects_within(saved))
    assert rules.load(game.dump()).state == game.state


def test_playing_an_old_game_does_not_change_the_next_one_loaded():
    text = OLD_SAVES[0].read_text(encoding="utf-8")
    game, rng = rules.load(text), Random(0)
    expected = game.dump()

    while decisions := game.decisions():
        game.apply(decisions[0].seat, rng.choice(decisions[0].ids))

    assert rules.load(text).dump() == expected


def test_a_later_migration_may_change_what_this_one_filled_in():
    saved = {"players": [{"seat": 0}, {"seat": 1}]}

    first, second = MIGRATIONS[1](saved)["players"]
    first["abilities"].append("rule.new")

    assert second["abilities"] == MIGRATIONS[1](saved)["players"][0]["abilities"] == []
