"""Reading TOML packs: the built-in ones, or an owner's files laid over them."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import resources
from itertools import islice
from typing import Any, Literal, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ValidationError

from rules.core.errors import PackError
from rules.core.toml_limits import BadToml, parse_toml

Mark = Literal["confirmed", "single", "unconfirmed", "stand-in"]
Model = TypeVar("Model", bound=BaseModel)

MOST_PROBLEMS = 50
LONGEST_PROBLEM = 600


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
        return cast(Model, _read(path, self.text(path), model))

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
        self._problems += first_problems(problems)

    def raise_problems(self) -> None:
        """Does nothing if there were none, in which case no `read` returned None."""
        refuse(self._problems)


def refuse(problems: Sequence[str]) -> None:
    """Raise `PackError` if there are any."""
    if problems:
        raise PackError(*problems)


def first_problems(problems: Iterable[str]) -> list[str]:
    """No more than a person would read. The rest are never worked out."""
    found = [
        problem if len(problem) <= LONGEST_PROBLEM else f"{problem[:LONGEST_PROBLEM]}..."
        for problem in islice(problems, MOST_PROBLEMS + 1)
    ]
    if len(found) > MOST_PROBLEMS:
        found[-1] = "There are more. Mend these, and check again."
    return found


@cache
def built_in_paths(folder: str) -> tuple[str, ...]:
    """A folder's component files. Its `reference` subfolder is not part of the pack."""
    files = resources.files("data").joinpath(folder).iterdir()
    return tuple(sorted(f"{folder}/{file.name}" for file in files if file.name.endswith(".toml")))


@cache
def built_in_text(path: str) -> str:
    return resources.files("data").joinpath(path).read_text(encoding="utf-8")


@lru_cache(maxsize=64)
def _read(path: str, text: str, model: type[BaseModel]) -> BaseModel:
    """Cached by its text, so that an owner's packs share the files that they leave alone."""
    try:
        return model.model_validate(parse_toml(text))
    except BadToml as error:
        raise PackError(f"{path}: {error}") from None
    except ValidationError as error:
        faults = error.errors(include_url=False, include_context=False, include_input=False)
        raise PackError(*first_problems(_problem(path, dict(fault)) for fault in faults)) from None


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
