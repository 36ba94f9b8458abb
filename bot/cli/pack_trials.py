"""Trial games with an owner's packs: entries that are each valid can still make a game that breaks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from random import Random
from typing import Any

import render
import rules
from bot.cli.errors import CommandError
from rules import computer
from rules.core.engine import Engine
from rules.core.errors import EndlessMove

PICK_LIMIT = 5000
"""Several times the picks of the longest game."""
LONGEST_LABEL = 80
"""On a Discord button."""


def try_out(game: str, packs: rules.Packs) -> None:
    """Raises `CommandError` for the first game that breaks down."""
    engine = rules.engine(game)
    worded: set[tuple[str, str]] = set()
    for number, (setup, thorough) in enumerate(trial_setups(engine, packs)):
        try:
            _play(engine, setup, str(number), thorough, worded)
        except Exception as error:
            defaults = engine.settle(setup.players, {}).options
            options = [f"{name}={value}" for name, value in setup.options.items() if value != defaults[name]]
            with_options = f" with {', '.join(options)}" if options else ""
            raise CommandError(
                f"Each file is valid, but a trial game of {game} for {setup.players}{with_options} "
                f"broke down ({_cause(error)}). "
                "Undo your edits one at a time to find the cause."
            ) from None


def _cause(error: Exception) -> str:
    if isinstance(error, EndlessMove):
        return "a move would never end, or sets off too many effects"
    return f"{type(error).__name__}: {error}"


def trial_setups(engine: Engine[Any], packs: rules.Packs) -> Iterator[tuple[rules.Setup, bool]]:
    """Set-ups that use every value of every option, and so every module, each with `_play`'s `thorough`."""
    tried: set[tuple[str, str]] = set()
    for players in sorted(engine.player_counts, key=lambda count: abs(count - engine.default_players)):
        plain = engine.settle(players, {}, packs)
        full = _with_every_option(engine, plain)
        yield from ((plain, False), (full, False), (full, True))
        tried.update(plain.options.items(), full.options.items())
        for option in engine.lobby_options(players):
            # One that refines another brings in no component, so the value that `full` has is enough.
            for value in () if option.refines else option.values:
                change = {option.name: value.value}
                if (option.name, value.value) in tried:
                    continue
                bases = chain((full, plain), _with_one_option_reset(engine, full, plain))
                if setup := next(filter(None, (_changed(engine, base, change) for base in bases)), None):
                    tried.update(setup.options.items())
                    yield setup, False


def _with_one_option_reset(
    engine: Engine[Any], full: rules.Setup, plain: rules.Setup
) -> Iterator[rules.Setup]:
    """For a value that needs one module and excludes another. The options that need the reset one go too."""
    for name in full.options:
        setup = plain
        for other, value in full.options.items():
            if other != name:
                setup = _changed(engine, setup, {other: value}) or setup
        yield setup


def _with_every_option(engine: Engine[Any], setup: rules.Setup) -> rules.Setup:
    """Each option at its last value, which for a module is `on`, as far as they go together."""
    for option in engine.lobby_options(setup.players):
        setup = _changed(engine, setup, {option.name: option.values[-1].value}) or setup
    return setup


def _changed(engine: Engine[Any], setup: rules.Setup, change: Mapping[str, str]) -> rules.Setup | None:
    try:
        return engine.settle(setup.players, {**setup.options, **change}, setup.packs)
    except rules.SetupError:
        return None


def _edited_keys(engine: Engine[Any], setup: rules.Setup) -> set[str]:
    """The components that differ from the built-in ones, as option ids name them."""
    built_in = set(engine.components(setup.model_copy(update={"packs": rules.Packs()})))
    return {each.id.rpartition(".")[2] for each in engine.components(setup) if each not in built_in}


def _check_options(decision: rules.Decision, worded: set[tuple[str, str]]) -> None:
    """Wording an option is slow, so `worded` gathers those that have been read, by their kind and id."""
    for option_id, copies in Counter(decision.ids).items():
        if copies > 1:
            raise RuntimeError(f"'{option_id}' is offered {copies} times in '{decision.prompt}'")
        if (decision.kind, option_id) not in worded and (option := decision.option(option_id)):
            worded.add((decision.kind, option_id))
            if not option.label.strip() or len(option.label) > LONGEST_LABEL:
                raise RuntimeError(f"the label of '{option_id}' is not 1 to {LONGEST_LABEL} characters")


def _play(
    engine: Engine[Any], setup: rules.Setup, seed: str, thorough: bool, worded: set[tuple[str, str]]
) -> None:
    """At random, but mostly taking an option that names an edited component, such as a Leader.

    If `thorough`, the computer that stands in for absent players has the first seat, and the board is drawn.
    """
    game = rules.new_game(setup.game, setup.players, seed, setup.options, setup.packs)
    edited, rng = _edited_keys(engine, setup), Random(seed)
    for _ in range(PICK_LIMIT):
        decision = next((each for each in game.decisions() if each.blocking), None)
        if decision is None:
            break
        _check_options(decision, worded)
        wanted = [option for option in decision.ids if not edited.isdisjoint(option.split(":")[1:])]
        if wanted and rng.random() < 0.8:
            pick = rng.choice(wanted)
        else:
            level = "normal" if thorough and decision.seat == 0 else "random"
            pick = computer.pick(game, decision.seat, level, rng)
        game.apply(decision.seat, pick)
        for name, amount in game.amounts().items():
            if amount < 0:
                raise RuntimeError(f"after '{pick}', the {name} is {amount}")
    if game.result() is None:
        raise RuntimeError("the game did not end")
    view = rules.load(game.dump()).view(None)
    engine.status(view)
    if thorough:
        render.draw(view)
