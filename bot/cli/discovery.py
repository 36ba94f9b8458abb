"""Commands are the modules of a package.

Each has a docstring, `configure(parser)` and `run(args)`, which returns the exit code or None for 0. A module
is imported only when its command is named, so one command never pays for another's imports.
"""

import argparse
import ast
import difflib
import pkgutil
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


def modules_of(package: str) -> dict[str, str]:
    found = pkgutil.iter_modules(import_module(package).__path__)
    return {each.name.replace("_", "-"): f"{package}.{each.name}" for each in found if each.name[0] != "_"}


def summary(module: str) -> str:
    spec = find_spec(module)
    source = Path(spec.origin).read_text(encoding="utf-8") if spec and spec.origin else ""
    return (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]


def dispatch(package: str, prog: str, description: str, words: Sequence[str]) -> int:
    modules = modules_of(package)
    if not words or words[0] in ("-h", "--help", "help"):
        if len(words) > 1:
            return dispatch(package, prog, description, [words[1], "--help"])
        print(f"usage: {prog} COMMAND [arguments]\n\n{description}\n")
        for name, module_name in modules.items():
            print(f"  {name:<12}{summary(module_name)}")
        print(f"\n'{prog} COMMAND --help' says more.")
        return 0
    name = words[0].lower()
    if name not in modules:
        close = difflib.get_close_matches(name, modules, 1)
        hint = f"Did you mean '{close[0]}'?" if close else f"The commands are: {', '.join(modules)}."
        parser = argparse.ArgumentParser(prog, usage="%(prog)s COMMAND [arguments]")
        parser.error(f"there is no command '{words[0]}'. {hint}")
    module = import_module(modules[name])
    if hasattr(module, "SUBCOMMANDS"):
        return dispatch(module.SUBCOMMANDS, f"{prog} {name}", module.__doc__ or "", words[1:])
    parser = argparse.ArgumentParser(
        f"{prog} {name}", description=module.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    module.configure(parser)
    return module.run(parser.parse_args(words[1:])) or 0
