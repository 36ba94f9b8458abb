"""Keeping a release's names working after a move or a rename."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from operator import attrgetter
from types import ModuleType

MOVED_MODULES = {
    "rules.computer.conquest.campaign": "rules.computer.conquest.evaluation",
    "rules.computer.conquest.tactics": "rules.computer.conquest.battle_planning",
    "rules.conquest.flow": "rules.conquest.game",
    "rules.imperium.catalog": "rules.imperium.pack.catalog",
    "rules.imperium.components": "rules.imperium.pack.schema",
    "rules.imperium.telling": "rules.imperium.text.status",
}


class MovedModules(MetaPathFinder, Loader):
    """Answers an import of an old name with the very module that has the new one."""

    def __init__(self, new_names: Mapping[str, str]) -> None:
        self._new_names = new_names

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        new_name = self._new_name(fullname)
        return ModuleSpec(fullname, self) if new_name and find_spec(new_name) else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._new_name(module.__name__))

    def _new_name(self, name: str) -> str:
        """A module of a moved package has moved with it."""
        package, _, last = name.rpartition(".")
        if package in self._new_names:
            return f"{self._new_names[package]}.{last}"
        return self._new_names.get(name, "")


def keep_importable(new_names: Mapping[str, str]) -> None:
    sys.meta_path.insert(0, MovedModules(new_names))


def keep_members(cls: type, /, **new_names: str) -> None:
    """Give a class a property under each old name, which reads and sets the member with the new one."""
    for old, new in new_names.items():
        setattr(cls, old, property(attrgetter(new), _setter(new)))


def _setter(name: str) -> Callable[[object, object], None]:
    return lambda instance, value: setattr(instance, name, value)
