"""Lobby options as arguments of `/game new`. The engines say which get an argument of their own."""

import inspect
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, NamedTuple, cast

import discord
from discord import app_commands

import rules
from bot.cogs.base import Choices, Method
from bot.tables.errors import Refusal
from rules.core.setup import CommandOption, LobbyOption, Value

_ON_OFF = [app_commands.Choice(name=value, value=value) for value in ("on", "off")]


class Typed(NamedTuple):
    """What has been filled in so far."""

    game: str
    players: int | None
    defaults: Mapping[str, str]
    """The format's options."""


def added(before: str, suggest: Callable[..., Coroutine[Any, Any, Choices]]) -> Callable[[Method], Method]:
    """Show discord.py one argument for each `Engine.command_options`, in place of the command's `**named`."""

    def decorate(command: Method) -> Method:
        signature = inspect.signature(command)
        *own, _named = signature.parameters.values()
        options, place = _command_options(), list(signature.parameters).index(before)
        own[place:place] = [
            inspect.Parameter(
                option.name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=str | None
            )
            for option in options
        ]
        vars(command)["__signature__"] = signature.replace(parameters=own)
        for option in options:
            app_commands.describe(**{option.name: option.description})(command)
            if option.on_off:
                app_commands.choices(**{option.name: _ON_OFF})(command)
            else:
                app_commands.autocomplete(**{option.name: suggest})(command)
        return command

    return decorate


def _command_options() -> list[CommandOption]:
    """The switches first. Where games share a name, its description speaks for them all."""
    declared = dict.fromkeys(option for game in rules.GAMES for option in rules.engine(game).command_options)
    found: dict[str, CommandOption] = {}
    for option in declared:
        if earlier := found.get(option.name):
            also = earlier.description[0].lower() + earlier.description[1:]
            option = earlier._replace(description=f"{option.description}, or {also}")
        found[option.name] = option
    return sorted(found.values(), key=lambda option: not option.on_off)


def focused(interaction: discord.Interaction) -> str:
    """The argument that is being typed."""
    (subcommand,) = cast(dict[str, Any], interaction.data)["options"]
    return next(str(option["name"]) for option in subcommand["options"] if option.get("focused"))


def suggest_pairs(so_far: Typed, typed: str) -> Choices:
    """Completes the last pair. A game that starts at once has no lobby, so this lists its options."""
    *done, last = typed.lower().split(" ")
    pairs = {
        f"{option.name}={value.value}": (option, value)
        for option, value in _values_of(so_far.game, so_far.players)
    }
    if last in pairs:
        done, last = [*done, last], ""
    given = {word.partition("=")[0] for word in done}
    # The name is the value, since a client sends the name if the text is edited after a choice.
    lines = [
        " ".join([*filter(None, done), pair])
        for pair, (option, value) in pairs.items()
        if option.name not in given
        # Its many values would crowd out the other options.
        and (last or not option.refines)
        and value.value != so_far.defaults.get(option.name, option.default)
        and last in f"{pair} {option.label} {value.label}".lower()
    ]
    lines = [" ".join(done), *lines] if typed.lower() == " ".join(done) and done else lines
    return [app_commands.Choice(name=line, value=line) for line in lines if len(line) <= 100][:25]


def parsed(typed: str) -> dict[str, str]:
    pairs = [word.partition("=") for word in typed.replace(",", " ").split()]
    if not all(name and value for name, _, value in pairs):
        raise Refusal("Write options as name=value, with spaces between them: choam=on tech=off.")
    return {name: value for name, _, value in pairs}


def value_of(game: str, name: str, typed: str) -> str:
    """An argument's value, from that or from the label under which it is suggested."""
    values = [value for option, value in _values_of(game, None) if option.name == name]
    wanted = typed.strip().lower()
    if any(value.value == wanted for value in values):
        return wanted
    return next((value.value for value in values if value.label.lower() == wanted), typed)


def _values_of(game: str, players: int | None) -> list[tuple[LobbyOption, Value]]:
    if game not in rules.GAMES:
        return []
    engine = rules.engine(game)
    counts = [players] if players in engine.player_counts else engine.player_counts
    return [(option, value) for n in counts for option in engine.lobby_options(n) for value in option.values]


def suggest_values(so_far: Typed, name: str, typed: str) -> Choices:
    found = {
        value.value: value.label
        for option, value in _values_of(so_far.game, so_far.players)
        if option.name == name
    }
    fitting = {value: label for value, label in found.items() if typed.lower() in f"{label} {value}".lower()}
    return [app_commands.Choice(name=label, value=value) for value, label in fitting.items()][:25]
