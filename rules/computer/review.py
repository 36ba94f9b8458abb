"""What a review of a finished game is, and how its work is cut into jobs. Text names a seat as `{p0}`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from rules.core.game import Game


class Pick(NamedTuple):
    seat: int
    option_id: str
    judged: bool = True
    """False for a pick that is to be left out of its seat's review, such as a stand-in's."""


class Snapshot(NamedTuple):
    """A stored position, and the picks that led from it to the next one."""

    save: str
    """As `Game.dump` wrote it, in any version. One that cannot be read is left out of the review."""
    picks: tuple[Pick, ...] = ()


class Job(NamedTuple):
    """A few seconds of work at most. It holds all that it needs, and always gives the same answer."""

    key: str
    snapshot: Snapshot
    next_save: str = ""
    terms: str = ""
    """What earlier jobs found, for the reviewer's own use."""


class Side(BaseModel, frozen=True):
    """A player, a team or a Rival that can win."""

    name: str
    seats: tuple[int, ...]
    """Empty for a Rival."""
    standing: int
    """The index in `Engine.standings` of its first member."""


class Chances(BaseModel, frozen=True):
    step: int
    """The index of a snapshot in the history."""
    round: int
    chances: tuple[float, ...]
    """Each side's chance of winning. They add up to 1."""


class TurningPoint(BaseModel, frozen=True):
    step: int
    """The snapshot at which it had just happened."""
    round: int
    side: int
    """The index in `Review.sides` of the side that gained most."""
    before: float
    after: float
    text: str
    """What happened, from public facts."""


class Disagreement(BaseModel, frozen=True):
    """All its text is made from its seat's view, so it may name that seat's cards."""

    seat: int
    step: int
    """The snapshot before the decision."""
    pick: int
    """With that snapshot, it gives `Reviewer.position` the decision."""
    round: int
    question: str
    facts: tuple[str, ...]
    """The position, in a few short lines."""
    played: str
    preferred: str
    chance_played: float
    chance_preferred: float
    points: float
    """How much the preferred move adds to the seat's expected lead in the final score."""
    by_how_much: str
    """Those three figures as a sentence."""


class Review(BaseModel, frozen=True):
    """Store it with `model_dump_json`, and read it with `model_validate_json`."""

    sides: tuple[Side, ...]
    chances: tuple[Chances, ...]
    """Oldest first. Empty if no snapshot can be read."""
    turning_points: tuple[TurningPoint, ...]
    """At most three, in the order of play."""
    disagreements: tuple[Disagreement, ...]
    """At most three for each seat: by seat, and then the largest first."""
    steps_left_out: int
    """The snapshots that could not be read, or whose picks no longer lead to the next under today's rules."""

    def disagreements_of(self, seat: int) -> list[Disagreement]:
        return [each for each in self.disagreements if each.seat == seat]


class Reviewer(ABC):
    """Stateless. `history` has every snapshot, oldest first; `done` has each finished job's answer, by key.

    Only `run` is slow.
    """

    @abstractmethod
    def jobs(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> list[Job]:
        """Those that can be run now, in any order. Ask again when they are done, until there are none."""

    @abstractmethod
    def run(self, job: Job) -> str:
        """The job's answer, as JSON."""

    @abstractmethod
    def progress(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> float:
        """Roughly the share of the work that is done. It never falls, and is 1 only when no job is left."""

    @abstractmethod
    def review(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> Review:
        """Once there are no jobs left."""

    @abstractmethod
    def position(self, snapshot: Snapshot, pick: int) -> Game | None:
        """The game at a disagreement. None if the rules have since changed so that it cannot be reached."""

    def run_all(self, history: Sequence[Snapshot]) -> Review:
        done: dict[str, str] = {}
        while jobs := self.jobs(history, done):
            done |= {job.key: self.run(job) for job in jobs}
        return self.review(history, done)
