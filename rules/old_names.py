"""Modules that a released page of the docs names, and that have since moved. The old name still imports."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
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
        return ModuleSpec(fullname, self) if fullname in self._new_names else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._new_names[module.__name__])


def keep_importable(new_names: Mapping[str, str]) -> None:
    sys.meta_path.insert(0, MovedModules(new_names))
