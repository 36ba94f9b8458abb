"""Finding the component that a line of a file names."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.core.formats import LEADER, Listable
from rules.core.names import fold
from rules.core.text import listed
from rules.formats.limits import MAX_NAME, MAX_SLIPS
from rules.formats.report import Report

_NEAREST = 3
_BRACKETS = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")


def squeezed(text: str) -> str:
    """What is left of a name once case, spaces and punctuation do not count."""
    return fold(text).replace(" ", "")


def split_brackets(text: str) -> tuple[str, str]:
    """The text, and what stands in brackets at its end."""
    found = _BRACKETS.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def with_box(item: Listable) -> str:
    return f"{item.name} ({item.box})"


def slips_of(typed: str, names: Iterable[str]) -> list[str]:
    """Of these squeezed names, those that it misspells least: by a letter, or by two if it is long."""
    key = squeezed(typed)
    allowed = 0 if len(key) < 4 else 1 if len(key) < 10 else 2
    found = process.extract(key, list(names), scorer=OSA.distance, score_cutoff=allowed, limit=None)
    # Harvest 5+ is no slip for Harvest 4+.
    near = [(name, slips) for name, slips, _ in found if _digits(name) == _digits(key)]
    return [name for name, slips in near if slips == near[0][1]]


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


class Names:
    """The components of one kind, by every name that they go by."""

    def __init__(self, items: Iterable[Listable], aliases: Callable[[Listable], Iterable[str]]) -> None:
        self.items = list(items)
        self._by_name: dict[str, list[Listable]] = defaultdict(list)
        for item in self.items:
            for name in dict.fromkeys(map(squeezed, (item.name, *aliases(item)))):
                self._by_name[name].append(item)

    def exact(self, typed: str) -> Sequence[Listable]:
        return self._by_name.get(squeezed(typed), ())

    def misspelt(self, typed: str) -> Sequence[Listable]:
        """Those that have the one name for which this is a slip. None, if it could be a slip for two."""
        meant = {tuple(self._by_name[name]) for name in slips_of(typed, self._by_name)}
        return meant.pop() if len(meant) == 1 else ()

    def shortened(self, typed: str) -> Sequence[Listable]:
        """The one Leader whose name has all these words, as in "Shaddam" or "Glossu Rabban"."""
        words = set(fold(typed).split())
        found = [item for item in self.items if item.kind == LEADER and words <= set(fold(item.name).split())]
        return found if len(found) == 1 else ()

    def nearest(self, typed: str) -> str:
        titles = [with_box(item) for item in self.items]
        names = [fold(item.name) for item in self.items]
        found = process.extract(fold(typed[:MAX_NAME]), names, scorer=_likeness, limit=_NEAREST)
        return listed((titles[place] for _, _, place in found), "or")


def _likeness(typed: str, name: str, **_: object) -> float:
    return fuzz.ratio(typed, name) + fuzz.token_set_ratio(typed, name)


class Finder:
    """Looks names up for one file, and reports each slip that it takes and each name that it cannot."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._searches = 0

    def find(self, names: Names, typed: str, where: str) -> Sequence[Listable]:
        """All that go by this name. If there are none, that is reported."""
        if found := names.exact(typed):
            return found
        self._searches += 1
        if self._searches > MAX_SLIPS:
            self._report.problem(f"{where}: over {MAX_SLIPS} names are misspelt, so reading stopped here.")
            self._report.raise_problems()
        if found := names.misspelt(typed) or names.shortened(typed):
            self._report.note(f'{where}: took "{typed}" for {split_brackets(found[0].name)[0]}.')
        else:
            self._report.unknown(f'{where}: "{typed}" is unknown. Nearest: {names.nearest(typed)}.')
        return found
