"""Which jobs a review still needs, and the review that their answers make."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import hypot
from typing import TypeVar

from pydantic import BaseModel

from rules.computer.imperium.review import choices, comparing, jobs, wording
from rules.computer.imperium.review.jobs import Charted, Confirmed, Screened, Suspect, Swing
from rules.computer.review import Chances, Disagreement, Job, Review, Reviewer, Snapshot, TurningPoint
from rules.core.errors import RulesError
from rules.core.game import Game

SHOWN = 3
"""The turning points, and each seat's disagreements."""
_SWINGS_CHECKED = 6
_SUSPECTS_WEIGHED = 6
"""For each seat."""
_STANDARD_ERRORS = 2.0
_LEAST_SWING = 0.02
_FIRST_STAGE_SHARE = 0.6
_NOTHING = "null"
_WORK: dict[str, Callable[[Job], BaseModel | None]] = {
    "chart": jobs.chart,
    "screen": jobs.screen,
    "swing": jobs.swing,
    "weigh": jobs.weigh,
    "confirm": jobs.confirm,
}
"""By the first word of a job's key. Rename one whose answer changes shape, so that stored ones are redone."""

A = TypeVar("A", bound=BaseModel)


class _Reading:
    """One pass over the answers so far. It notes each job whose answer it wanted and lacked."""

    def __init__(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> None:
        self.history, self.done = history, done
        self.wanted: list[Job] = []
        steps = range(len(history))
        self.charted = {n: each for n in steps if (each := self._answer(Charted, "chart", n))}
        self.screened = {
            n: found for n in steps if history[n].picks and (found := self._answer(Screened, "screen", n))
        }
        self.first_stage_left = len(self.wanted)
        self.chances = {n: each.forecast.chances for n, each in self.charted.items()}
        self.turning_points: list[TurningPoint] = []
        self.disagreements: list[Disagreement] = []
        if not self.wanted:
            self.turning_points = self._turning_points()
            suspects = [(n, suspect) for n, each in self.screened.items() for suspect in each.suspects]
            for seat in sorted({suspect.seat for _, suspect in suspects}):
                self.disagreements += self._disagreements([each for each in suspects if each[1].seat == seat])

    def _answer(self, shape: type[A], kind: str, step: int, suspect: Suspect | None = None) -> A | None:
        key = f"{kind}/{step}/{suspect.seat}" if suspect else f"{kind}/{step}"
        if key in self.done:
            return None if self.done[key] == _NOTHING else shape.model_validate_json(self.done[key])
        following = self.history[step + 1].save if step + 1 < len(self.history) else ""
        self.wanted.append(
            Job(key, self.history[step], following, suspect.model_dump_json() if suspect else "")
        )
        return None

    def _turning_points(self) -> list[TurningPoint]:
        """It also puts each better estimate in `chances`, so that the chart agrees with the words."""
        rises = {
            n: max(b - a for a, b in zip(self.chances[n], self.chances[following], strict=True))
            for n, following in pairwise(self.chances)
            if following == n + 1
        }
        largest = sorted(rises, key=lambda n: -rises[n])[:_SWINGS_CHECKED]
        swings = {n: each for n in largest if (each := self._answer(Swing, "swing", n))}
        self.chances |= {n + 1: each.after.chances for n, each in swings.items()}
        self.chances |= {n: each.before.chances for n, each in swings.items()}
        found = []
        for n, each in swings.items():
            before, after = self.chances[n], self.chances[n + 1]
            gain, side = max((b - a, side) for side, (a, b) in enumerate(zip(before, after, strict=True)))
            error = hypot(each.before.errors[side], each.after.errors[side])
            if gain >= max(_LEAST_SWING, _STANDARD_ERRORS * error):
                number = max(1, self.charted[n].round)
                found.append(
                    TurningPoint(
                        step=n + 1,
                        round=number,
                        side=side,
                        before=before[side],
                        after=after[side],
                        text=each.text,
                    )
                )
        found.sort(key=lambda point: point.before - point.after)
        return sorted(found[:SHOWN], key=lambda point: point.step)

    def _disagreements(self, suspects: list[tuple[int, Suspect]]) -> list[Disagreement]:
        """One seat's. They are confirmed in an order that is fixed beforehand, until enough have passed."""
        worst, wanted = sorted(suspects, key=lambda each: -each[1].gap)[:_SUSPECTS_WEIGHED], len(self.wanted)
        weighed = [(n, each) for n, suspect in worst if (each := self._answer(Suspect, "weigh", n, suspect))]
        if len(self.wanted) > wanted:
            return []
        passed: list[tuple[float, Disagreement]] = []
        for n, suspect in sorted(weighed, key=lambda each: -each[1].gap):
            if len(passed) + len(self.wanted) - wanted == SHOWN or suspect.gap < comparing.LEAST_GAP / 2:
                break
            if confirmed := self._answer(Confirmed, "confirm", n, suspect):
                passed.append((confirmed.found.gap, _disagreement(n, suspect, confirmed)))
        return [each for _, each in sorted(passed, key=lambda pair: -pair[0])]


def _disagreement(step: int, suspect: Suspect, confirmed: Confirmed) -> Disagreement:
    found = confirmed.found
    return Disagreement(
        seat=suspect.seat,
        step=step,
        pick=suspect.pick,
        **confirmed.model_dump(exclude={"found"}),
        chance_played=found.chance_played,
        chance_preferred=found.chance_other,
        points=found.points,
        by_how_much=wording.by_how_much(found),
    )


class ImperiumReviewer(Reviewer):
    def jobs(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> list[Job]:
        return _Reading(history, done).wanted

    def run(self, job: Job) -> str:
        try:
            answer = _WORK[job.key.partition("/")[0]](job)
        except RulesError:
            # One position that today's rules cannot play out must not cost the whole review.
            return _NOTHING
        return answer.model_dump_json() if answer else _NOTHING

    def progress(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> float:
        reading = _Reading(history, done)
        if not reading.wanted:
            return 1.0
        first = len(history) + sum(bool(each.picks) for each in history)
        if reading.first_stage_left:
            return _FIRST_STAGE_SHARE * (1 - reading.first_stage_left / first)
        seats = {suspect.seat for each in reading.screened.values() for suspect in each.suspects}
        expected = _SWINGS_CHECKED + len(seats) * (_SUSPECTS_WEIGHED + SHOWN)
        return min(0.99, _FIRST_STAGE_SHARE + (1 - _FIRST_STAGE_SHARE) * (len(done) - first) / expected)

    def review(self, history: Sequence[Snapshot], done: Mapping[str, str]) -> Review:
        reading = _Reading(history, done)
        if reading.wanted:
            raise ValueError(f"The review still needs {len(reading.wanted)} of its jobs.")
        broken = {n for n, each in reading.screened.items() if not each.is_whole}
        return Review(
            sides=reading.charted[max(reading.chances)].sides if reading.chances else (),
            chances=tuple(
                Chances(step=n, round=reading.charted[n].round, chances=each)
                for n, each in reading.chances.items()
            ),
            turning_points=tuple(reading.turning_points),
            disagreements=tuple(reading.disagreements),
            steps_left_out=len(broken | (set(range(len(history))) - reading.chances.keys())),
        )

    def position(self, snapshot: Snapshot, pick: int) -> Game | None:
        found = choices.replay(snapshot).choices
        return found[pick].game if 0 <= pick < len(found) else None
