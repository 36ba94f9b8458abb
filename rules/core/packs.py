"""Reading TOML packs: the built-in ones, or an owner's files laid over them."""

import hashlib
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import resources
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from rules.core.errors import PackError

Mark = Literal["confirmed", "single", "unconfirmed", "stand-in"]
Model = TypeVar("Model", bound=BaseModel)


class Entry(BaseModel):
    """The base of a pack's records: a misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Packs(BaseModel):
    """The component files that a game uses. Hashable, so a compiled catalog can be cached on it.

    A path is `folder/name.toml`. `owned` holds an owner's files as (path, text); every other path is read
    from the built-in packs. Saves and views carry the owner's text, so a game outlives the owner's folder.
    """

    model_config = ConfigDict(frozen=True)

    owned: tuple[tuple[str, str], ...] = ()

    def text(self, path: str) -> str:
        return next((text for name, text in self.owned if name == path), None) or built_in_text(path)

    def read(self, path: str, model: type[Model]) -> Model:
        try:
            return model.model_validate(tomllib.loads(self.text(path)))
        except tomllib.TOMLDecodeError as error:
            raise PackError(f"{path}: not valid TOML: {error}") from None
        except ValidationError as error:
            raise PackError(*[_problem(path, dict(fault)) for fault in error.errors()]) from None

    def only(self, folders: Iterable[str]) -> "Packs":
        """Without the owner's files for other games."""
        wanted = set(folders)
        return Packs(owned=tuple(file for file in self.owned if file[0].split("/")[0] in wanted))

    def digest(self, folders: Iterable[str]) -> str:
        return _digest(self, tuple(folders))


BUILT_IN = Packs()


class PackReader:
    """Reads on past a faulty file, so that an owner hears of every problem at once."""

    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._problems: list[str] = []

    def read(self, path: str, model: type[Model]) -> Model | None:
        try:
            return self._packs.read(path, model)
        except PackError as error:
            self._problems += error.problems
            return None

    def add(self, problems: Iterable[str]) -> None:
        """Each as "file: entry: cause"."""
        self._problems += problems

    def raise_problems(self) -> None:
        """Does nothing if there were none, in which case no `read` returned None."""
        if self._problems:
            raise PackError(*self._problems)


@cache
def built_in_paths(folder: str) -> tuple[str, ...]:
    """A folder's component files. Its `reference` subfolder is not part of the pack."""
    files = resources.files("data").joinpath(folder).iterdir()
    return tuple(sorted(f"{folder}/{file.name}" for file in files if file.name.endswith(".toml")))


@cache
def built_in_text(path: str) -> str:
    return resources.files("data").joinpath(path).read_text(encoding="utf-8")


@lru_cache(maxsize=64)
def _digest(packs: Packs, folders: tuple[str, ...]) -> str:
    texts = (f"{path}\0{packs.text(path)}\0" for folder in folders for path in built_in_paths(folder))
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]


def _problem(path: str, fault: dict[str, Any]) -> str:
    entry = ".".join(str(part) for part in fault["loc"])
    cause = (
        "unknown key" if fault["type"] == "extra_forbidden" else fault["msg"].removeprefix("Value error, ")
    )
    return f"{path}: {entry}: {cause}" if entry else f"{path}: {cause}"
