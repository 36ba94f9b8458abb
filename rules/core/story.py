"""Telling a run of events in a few lines. Each engine says what part an event plays; no event is changed."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple, Protocol

from rules.core.events import PASS, RIVAL, ROUND
from rules.core.text import listed

LONGEST_LINE = 900
"""Characters after which a line is broken, so that every line fits a page."""

_SUBJECT = re.compile(r"\{p(\d+)\} (?!and )")
_SIMPLE_SENTENCE = re.compile(r"(\{p\d+\}) (?!and )([^.;]*)\.")
_PLURALS = {
    "buys": "buy",
    "draws": "draw",
    "is": "are",
    "keeps": "keep",
    "loses": "lose",
    "passes": "pass",
    "plays": "play",
    "revives": "revive",
}
_LISTING = re.compile(
    r"(\{p\d+\} (?:collects|revives|reinforces and draws) |Your order “[^”]*” picked )([^.;×]*)\."
)


class Told(Protocol):
    """An `Event`, or one that has been stored."""

    @property
    def kind(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def audience(self) -> object: ...


class Part(NamedTuple):
    """The part that a public event plays in a story. By default it is on the line of its seat's turn."""

    topic: str = ""
    """Neighbours with one topic share a line, whoever they are about."""
    opens: bool = False
    """It starts a new line."""
    within_turn: bool = False
    """Its topic holds only outside a turn: during its seat's turn it stays on that line."""
    joins: Literal["", "previous", "next"] = ""
    """It has no topic, and takes a neighbour's: that of the line so far, or of what its seat does next."""
    until: tuple[str, ...] = ()
    """It says how things stand for now, so it is left out if an event of one of these kinds follows."""
    closes: bool = False
    """It only says that its seat has finished, so it is left out after anything else that the seat does."""
    short: str | None = None
    """What is said in its place where room is short. Empty for a detail, which is then left out."""
    whole: bool = False
    """The rest of its line is what it is about, so none of that is a detail."""


PartOf = Callable[[Told], Part]


class Line(NamedTuple):
    text: str
    short: str
    """Without its details."""
    secret: bool


@dataclass(slots=True)
class _Passage:
    about: str | int | None
    """A topic, or a seat."""
    said: list[tuple[str, str]] = field(default_factory=list)
    """Each sentence, and its short form."""
    secrets: list[Told] = field(default_factory=list)
    whole: bool = False


def usual_part(event: Told) -> Part:
    if event.kind in (ROUND, RIVAL):
        return Part(event.kind, opens=True)
    return Part(PASS) if event.kind == PASS else Part()


def lines(events: Iterable[Told], part_of: PartOf = usual_part) -> list[Line]:
    """One for each turn or topic. Secrets follow the line in which they fall, so as not to break it."""
    told = []
    for passage in _passages(_worth_telling(list(events), part_of)):
        if passage.said:
            full, short = zip(*passage.said, strict=True)
            kept = full if passage.whole else [s for s in short if s] or full[:1]
            told.append(Line(_prose(full), _prose(kept), secret=False))
        for _, same_readers in groupby(passage.secrets, lambda event: event.audience):
            for secrets in _batches([event.text for event in same_readers]):
                told.append(Line(_prose(secrets), _prose(secrets), secret=True))
    return told


def _worth_telling(events: list[Told], part_of: PartOf) -> list[tuple[Told, Part | None]]:
    """A secret has no part."""
    last_of_kind = {event.kind: n for n, event in enumerate(events) if event.audience is None}
    kept: list[tuple[Told, Part | None]] = []
    previous = None
    for n, event in enumerate(events):
        if event.audience is not None:
            kept.append((event, None))
            continue
        part = part_of(event)
        overtaken = any(last_of_kind.get(kind, n) > n for kind in part.until)
        if not overtaken and not (part.closes and previous == event.seat):
            kept.append((event, part))
        previous = event.seat
    return kept


def _passages(events: list[tuple[Told, Part | None]]) -> list[_Passage]:
    passages = [_Passage(None)]
    for n, (event, part) in enumerate(events):
        current = passages[-1]
        if part is None:
            current.secrets.append(event)
            continue
        about = part.topic or _seat_of(event)
        if part.within_turn and current.about == event.seat:
            about = event.seat
        elif part.joins == "next" and (ahead := _next_about(event.seat, events[n + 1 :])) is not None:
            about = ahead
        elif part.joins and current.said and (about is None or isinstance(current.about, str)):
            about = current.about
        full = sum(len(sentence) for sentence, _ in current.said) > LONGEST_LINE
        if part.opens or about != current.about or full or not current.said:
            passages.append(_Passage(about, whole=part.whole))
        passages[-1].said.append((event.text, event.text if part.short is None else part.short))
    return passages


def _seat_of(event: Told) -> int | None:
    """An event between two seats has none of its own, and goes with the one that acts."""
    subject = _SUBJECT.match(event.text)
    return int(subject[1]) if event.seat is None and subject else event.seat


def _next_about(seat: int | None, later: list[tuple[Told, Part | None]]) -> str | int | None:
    for event, part in later:
        if part and (event.seat != seat or part.opens):
            break
        if part and not part.joins:
            return seat if part.within_turn else part.topic or seat
    return None


def _batches(sentences: list[str]) -> list[list[str]]:
    batches: list[list[str]] = [[]]
    for sentence in sentences:
        if sum(map(len, batches[-1])) > LONGEST_LINE:
            batches.append([])
        batches[-1].append(sentence)
    return batches


def _prose(sentences: Sequence[str]) -> str:
    counted = [_counted(said, len(list(same))) for said, same in groupby(sentences)]
    return _run_on(_subjects_listed(_objects_listed(counted))).replace("\n", " ")


def _counted(sentence: str, times: int) -> str:
    return sentence if times == 1 else f"{sentence.removesuffix('.')} (×{times})."


def _objects_listed(sentences: list[str]) -> list[str]:
    """`Ana revives 2 for free. Ana revives 1 for 2 spice.` becomes `Ana revives 2 for free and 1 for…`"""
    merged = []
    for start, run in groupby(sentences, _listing_start):
        same = list(run)
        merged += [f"{start}{listed(said[len(start) : -1] for said in same)}."] if start else same
    return merged


def _listing_start(sentence: str) -> str:
    listing = _LISTING.fullmatch(sentence)
    return listing[1] if listing else ""


def _subjects_listed(sentences: list[str]) -> list[str]:
    """`Ana passes. Ben passes.` becomes `Ana and Ben pass.`"""
    merged = []
    for deed, run in groupby(sentences, _deed):
        same = list(run)
        subjects = [said.partition(" ")[0] for said in same]
        verb, space, rest = deed.partition(" ")
        if verb in _PLURALS and len(set(subjects)) == len(same) > 1:
            plural = _PLURALS[verb]
            if rest and not rest.startswith(("no ", "this ")):
                plural = "are each" if verb == "is" else f"each {plural}"
            same = [f"{listed(subjects)} {plural}{space}{rest}."]
        merged += same
    return merged


def _deed(sentence: str) -> str:
    simple = _SIMPLE_SENTENCE.fullmatch(sentence)
    return simple[2] if simple else ""


def _run_on(sentences: list[str]) -> str:
    """Name a player once: `Ana flies. Ana attacks.` becomes `Ana flies; attacks.`"""
    joined, subject = "", ""
    for sentence in sentences:
        if subject and sentence.startswith(subject) and not sentence.startswith(f"{subject}and "):
            joined = f"{joined[:-1]}; {sentence.removeprefix(subject)}"
        else:
            joined = f"{joined} {sentence}".lstrip()
        simple = _SIMPLE_SENTENCE.fullmatch(sentence)
        subject = f"{simple[1]} " if simple else ""
    return joined
