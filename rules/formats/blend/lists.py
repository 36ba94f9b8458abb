"""From the lines of a blend's lists to components."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.core.formats import MAX_COPIES, Listable
from rules.core.packs import Packs
from rules.core.text import listed
from rules.formats.blend.entries import Entry
from rules.formats.blend.namesakes import share_out
from rules.formats.describing import KIND_TITLES
from rules.formats.names import Finder, Names, split_brackets, squeezed, with_box
from rules.formats.report import Report
from rules.imperium.lists import collection as boxes
from rules.imperium.pack.catalog import pack_files
from rules.registry import engine

_IN_BOTH_EDITIONS = (boxes.ORIGINAL, boxes.UPRISING)


def _aliases(item: Listable) -> Iterable[str]:
    """Our names tell namesakes apart in brackets, and the editor's do not."""
    printed = split_brackets(item.name)[0]
    yield printed
    if item.kind == "contract" and printed.startswith("Harvest"):
        yield from (f"{printed} Spice", "Harvest")


def _is_in(item: Listable, box: str) -> bool:
    return item.box == box or (
        item.kind == "starter" and item.box == boxes.ORIGINAL and box in _IN_BOTH_EDITIONS
    )


class ListReader:
    def __init__(self, game: str, packs: Packs, main_box: str, report: Report) -> None:
        known = engine(game).listable(packs)
        self._unlisted = {
            kind: set(map(squeezed, boxes.unlisted_names(pack_files(packs), kind))) for kind in KIND_TITLES
        }
        self._names = {
            kind: Names((item for item in known.values() if item.kind == kind), _aliases)
            for kind in KIND_TITLES
        }
        self._main_box = main_box
        self._report = report
        self._finder = Finder(report)

    def read(self, kind: str, entries: Sequence[Entry]) -> dict[str, int]:
        """Copies by full id."""
        by_meaning: dict[tuple[Listable, ...], list[Entry]] = {}
        for entry in entries:
            if entry.copies > MAX_COPIES:
                self._report.problem(
                    f"{entry.line.where}: a list can have at most {MAX_COPIES} of {entry.name}."
                )
            elif (meant := self._meant(kind, entry)) and entry.copies:
                by_meaning.setdefault(tuple(meant), []).append(entry)
        copies: Counter[Listable] = Counter()
        for meant, lines in by_meaning.items():
            if len(meant) > 1 or any(entry.number > 1 for entry in lines):
                copies += share_out(lines, meant, self._report)
            else:
                copies[meant[0]] += sum(entry.copies for entry in lines)
                if len(lines) > 1:
                    numbers = listed(str(entry.line.number) for entry in lines)
                    self._report.note(
                        f"Lines {numbers} are all {meant[0].name}, so their copies were added up."
                    )
        for item, number in copies.items():
            if number > MAX_COPIES:
                self._report.problem(f"A list can have at most {MAX_COPIES} of {item.name}, not {number}.")
        return {item.id: number for item, number in copies.items()}

    def _meant(self, kind: str, entry: Entry) -> Sequence[Listable]:
        """One component, or the namesakes of one box. If there is none, that is reported."""
        where, names = entry.line.where, self._names[kind]
        if squeezed(entry.name) in self._unlisted[kind]:
            self._report.note(
                f"{where}: {entry.name} needs no listing, as it comes with its Leader or board."
            )
            return ()
        if not names.exact(entry.name) and (other := self._other_kind(entry.name)):
            self._report.unknown(
                f'{where}: "{entry.name}" belongs under {KIND_TITLES[other]}, not under {KIND_TITLES[kind]}.'
            )
            return ()
        found = self._finder.find(names, entry.name, where)
        if in_box := [item for item in found if _is_in(item, entry.box)]:
            return in_box
        if kind == "reserve" and len(found) > 1 and not entry.box:
            found = [item for item in found if item.box == self._main_box]
            self._report.note(f'{where}: took "{entry.name}" for that of the main board.')
        if len({item.box for item in found}) > 1:
            either = listed(dict.fromkeys(f"{entry.name} ({item.box})" for item in found), "or")
            self._report.unknown(f'{where}: "{entry.line.text[:80]}" is ambiguous. It could be {either}.')
            return ()
        if found and entry.box:
            self._report.note(
                f'{where}: {entry.box} has no "{entry.name}". Took it for {with_box(found[0])}.'
            )
        return found

    def knows(self, entry: Entry) -> bool:
        """Whether it is written as a line of a list is, or has the name of a component of any kind."""
        return bool(entry.box or self._other_kind(entry.name))

    def _other_kind(self, name: str) -> str:
        return next((kind for kind, names in self._names.items() if names.exact(name)), "")
