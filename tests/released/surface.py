"""Describe all that programs, posted messages and stored games may rely on.

    python -m tests.released.surface NAME

Run it on a release's own commit, to write tests/released/NAME.json. Never edit a released file.

4b707d1 predates this script. Its file came from these functions, run on that commit with the imports, step
registries and timer handlers that it had.
"""

import argparse
import asyncio
import inspect
import json
import pkgutil
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import bot
import rules
from bot.cli.discovery import modules_of
from bot.tables.timer_handlers import TIMER_HANDLERS
from rules import computer
from rules.imperium import vocabulary
from tests.bot.club import open_club
from tests.conformance.trial import all_trials
from tests.released.documented import DOCUMENTED

PACKAGES = ("rules", "rules.computer", "rules.reference", "render", "bot")
OURS = ("bot", "render", "rules")
SAVES = Path(__file__).parent.parent / "saves"


def resolve(name):
    """`module` or `module:attribute.attribute`."""
    return pkgutil.resolve_name(name if ":" in name else f"{name}:")


def is_ours(thing):
    return getattr(thing, "__module__", "").partition(".")[0] in OURS


def parameters(thing):
    """As they are written: `name`, `name=default`, `*args`, `**kwargs`, and the marks `/` and `*`."""
    try:
        signature = inspect.signature(thing)
    except (TypeError, ValueError):
        return None
    bare = [
        one.replace(annotation=one.empty, default=one.default if is_plain(one.default) else ...)
        for one in signature.parameters.values()
    ]
    written = str(inspect.Signature(bare))[1:-1]
    return re.findall(r"[^,\s][^,]*", written)


def is_plain(default):
    return (
        default is inspect.Parameter.empty
        or default in (None, ())
        or type(default) in (bool, int, float, str)
    )


def members(cls):
    """Those that the project defines: methods, properties, fields, and attributes set on `self`."""
    names = set()
    for base in filter(is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(init := vars(base).get("__init__")) and init.__code__.co_filename.endswith(
            ".py"
        ):
            names |= set(re.findall(r"self\.(\w+)(?:: [^=\n]+)? = ", inspect.getsource(init)))
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def describe_python(name):
    thing = resolve(name)
    if inspect.isclass(thing):
        found = {member: getattr(thing, member, None) for member in members(thing)}
        methods = {
            member: parameters(value) if inspect.isroutine(value) else None for member, value in found.items()
        }
        # A settings class's signature is its library's, and its fields are members.
        own = not hasattr(thing, "settings_customise_sources")
        return {"parameters": parameters(thing) if own else None, "members": methods}
    return {"parameters": parameters(thing) if inspect.isroutine(thing) else None}


def python_names():
    exported = [f"{package}:{name}" for package in PACKAGES for name in import_module(package).__all__]
    return [*exported, *DOCUMENTED]


def command_line(package="bot.cli.commands", prefix=""):
    found = {}
    for name, module_name in modules_of(package).items():
        module = import_module(module_name)
        if hasattr(module, "SUBCOMMANDS"):
            found |= command_line(module.SUBCOMMANDS, f"{prefix}{name} ")
        else:
            parser = argparse.ArgumentParser(add_help=False)
            module.configure(parser)
            found |= describe_parser(f"{prefix}{name}", parser)
    return found


def describe_parser(command, parser):
    found, positionals = {command: {}}, 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                found |= describe_parser(f"{command} {name}", inner)
            continue
        positionals += not action.option_strings
        for flag in action.option_strings or [f"argument {positionals}"]:
            # Older Pythons call an argument required although it may be given no times.
            required = action.required and action.nargs != "*"
            found[command][flag] = {"nargs": action.nargs, "required": required}
            if action.default is not None and is_plain(action.default):
                found[command][flag]["default"] = action.default
    return found


def slash_commands(client):
    found = {}
    for command in client.tree.walk_commands():
        if hasattr(command, "parameters"):
            found[command.qualified_name] = {
                option["name"]: {
                    "type": option["type"],
                    "required": option["required"],
                    "choices": [choice["value"] for choice in option.get("choices", ())],
                }
                for option in command.to_dict(client.tree)["options"]
            }
    return found


def control_patterns(client):
    """The ids of the buttons and menus that the running bot answers."""
    return sorted(pattern.pattern for pattern in client._connection._view_store._dynamic_items)


def settings():
    return {
        field.validation_alias or f"TURNPOST_{name.upper()}": name
        for name, field in bot.Settings.model_fields.items()
    }


def setting_defaults():
    fields = bot.Settings.model_fields
    return {name: field.default for name, field in fields.items() if is_plain(field.default)}


def game_ids():
    found = {game: {"components": set(), "options": set()} for game in rules.GAMES}
    for trial in all_trials():
        setup = trial.engine.settle(trial.players, trial.options)
        found[trial.game]["components"] |= {component.id for component in trial.engine.components(setup)}
    for game, ids in found.items():
        engine = rules.engine(game)
        ids["levels"] = set(computer.levels(game))
        for players in engine.player_counts:
            for option in engine.lobby_options(players):
                ids["options"] |= {f"{players} players: {option.name}={one.value}" for one in option.values}
    return {game: {what: sorted(each) for what, each in ids.items()} for game, ids in found.items()}


def effect_words():
    tables = ("GAINS", "COSTS", "CONDITIONS", "COUNTS", "TRIGGERS", "TRAITS")
    rules.engine("imperium")
    return {table: sorted(getattr(vocabulary, table)) for table in tables}


def step_kinds():
    families = {listing.family: rules.engine(game) for game, listing in rules.GAMES.items()}
    registries = {family: import_module(f"rules.{family}.steps").STEPS for family in families}
    return {family: sorted({*steps.tasks, *steps.questions}) for family, steps in registries.items()}


def view_keys():
    """Every key in the JSON of each game's views, over the first stored saves."""
    found = {game: set() for game in rules.GAMES}
    for path in (SAVES / "0.1.0").glob("*.json"):
        game = rules.load(path.read_text(encoding="utf-8"))
        text = game.view(0).model_dump_json()
        assert type(game.view(0)).model_validate_json(text) == game.view(0)
        found[game.setup.game] |= set(re.findall(r'"([a-z_]+)":', text))
    return {game: sorted(keys) for game, keys in found.items()}


def stored_views():
    found = {game: [] for game in rules.GAMES}
    for path in sorted(SAVES.glob("*/*.json")):
        game = rules.load(path.read_text(encoding="utf-8"))
        found[game.setup.game].append(game.view(game.decisions()[0].seat))
    return found


def records_in(values):
    """The project's own objects among these values, and inside any containers."""
    for value in values:
        if is_ours(type(value)):
            yield value
        elif isinstance(value, Mapping | list | tuple):
            yield from records_in(value.values() if isinstance(value, Mapping) else value)


def read_member(records, member):
    """`Position.battle` and its like assert that there is one."""
    values = []
    for record in records:
        with suppress(AssertionError):
            values.append(getattr(record, member))
    return list(records_in(values))


def view_members():
    """For each kind of object that a view leads to: the shortest path to it, and its members."""
    found = {}
    for game, views in stored_views().items():
        found[game], seen, queue = {}, set(), [("view", views)]
        for path, records in queue:
            kinds = {type(record) for record in records}
            if kinds <= seen:
                continue
            seen |= kinds
            shared = set.intersection(*(set(members(kind)) for kind in kinds))
            found[game][path] = sorted(name for name in shared if not name.isupper())
            queue += [(f"{path}.{name}", read_member(records, name)) for name in found[game][path]]
    return found


async def describe():
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder, "games.db")) as club:
            slash, controls = slash_commands(club.env.bot), control_patterns(club.env.bot)
    return {
        "python": {name: describe_python(name) for name in python_names()},
        "command line": command_line(),
        "slash commands": slash,
        "controls": controls,
        "settings": settings(),
        "setting defaults": setting_defaults(),
        "timer kinds": sorted(TIMER_HANDLERS),
        "games": game_ids(),
        "effect words": effect_words(),
        "step kinds": step_kinds(),
        "views": view_keys(),
        "view members": view_members(),
    }


def main(name):
    with (Path(__file__).parent / f"{name}.json").open("x", encoding="utf-8", newline="\n") as file:
        json.dump(asyncio.run(describe()), file, indent=1, sort_keys=True)
        file.write("\n")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
