"""The work of each kind of job, and the answer that it stores."""

from contextlib import suppress

from pydantic import BaseModel

from rules.computer.imperium.review import choices, comparing, forecast, wording
from rules.computer.imperium.review.choices import Choice
from rules.computer.imperium.review.comparing import Comparison, Picks
from rules.computer.imperium.review.forecast import Forecast
from rules.computer.review import Job, Side
from rules.core.errors import RulesError

SWING_PLAYOUTS = 64
WEIGHING_GUESSES = 14
CONFIRMING_GUESSES = 40
_NEARLY = 0.85
"""Of two decisions in a turn that lose nearly the same, the later is blamed: it was the last chance."""


class Charted(BaseModel):
    round: int
    sides: tuple[Side, ...]
    forecast: Forecast


class Swing(BaseModel):
    before: Forecast
    after: Forecast
    text: str


class Suspect(BaseModel):
    """A decision that may have lost something."""

    seat: int
    pick: int
    gap: float
    preferred: Picks = ()
    """Empty until `hard` has searched."""


class Screened(BaseModel):
    is_whole: bool
    suspects: list[Suspect]


class Confirmed(BaseModel):
    found: Comparison
    round: int
    question: str
    facts: tuple[str, ...]
    played: str
    preferred: str


def chart(job: Job) -> Charted | None:
    if g := choices.load(job.snapshot.save):
        scoring = [p.seat for p in g.state.players if p.scores]
        sides = [
            Side(
                name=wording.side_name(side),
                seats=tuple(p.seat for p in side if not p.automated),
                standing=scoring.index(side[0].seat),
            )
            for side in forecast.sides(g)
        ]
        return Charted(round=g.state.round, sides=tuple(sides), forecast=forecast.forecast(g.view(None)))
    return None


def swing(job: Job) -> Swing | None:
    """Both ends of a large change again, on more guesses and fresh ones."""
    old, new = choices.load(job.snapshot.save), choices.load(job.next_save)
    if old is None or new is None:
        return None
    before, after = old.view(None), new.view(None)
    made, is_whole = choices.replay(job.snapshot, job.next_save)
    events = [event for each in made for event in each.events]
    return Swing(
        before=forecast.forecast(before, SWING_PLAYOUTS, "before"),
        after=forecast.forecast(after, SWING_PLAYOUTS, "after"),
        text=(is_whole and wording.story(before, events)) or wording.changes(before, after),
    )


def screen(job: Job) -> Screened:
    """Each seat's most suspect decision of one turn, since its others often repeat the same fault."""
    replayed, worst = choices.replay(job.snapshot, job.next_save), dict[int, Suspect]()
    for number, (game, seat, picks, judged, *_) in enumerate(replayed.choices):
        # `hard` takes a Leader from a table, and does not judge the set-up.
        if judged and game.state.round:
            with suppress(RulesError):
                gap = comparing.screen(game.view(seat), picks)
                if gap > comparing.LEAST_GAP / 2 and (seat not in worst or gap > _NEARLY * worst[seat].gap):
                    worst[seat] = Suspect(seat=seat, pick=number, gap=gap)
    return Screened(is_whole=replayed.is_whole, suspects=list(worst.values()))


def _choice(job: Job, suspect: Suspect) -> Choice | None:
    """None if the rules have changed since the job before."""
    made = choices.replay(job.snapshot, job.next_save).choices
    return (
        made[suspect.pick] if suspect.pick < len(made) and made[suspect.pick].seat == suspect.seat else None
    )


def weigh(job: Job) -> Suspect | None:
    """The suspect with `hard`'s own move, and a better estimate. None if `hard` agrees after all."""
    suspect = Suspect.model_validate_json(job.terms)
    if not (choice := _choice(job, suspect)):
        return None
    view, played = choice.game.view(choice.seat), choice.picks
    preferred = comparing.hards_move(view)
    if comparing.is_same(played, preferred):
        return None
    gap = comparing.compare(view, played, choice.sequel, preferred, WEIGHING_GUESSES, "weigh").gap
    return suspect.model_copy(update={"gap": gap, "preferred": preferred})


def confirm(job: Job) -> Confirmed | None:
    """The largest of many noisy estimates is too large, so only these fresh guesses are reported."""
    suspect = Suspect.model_validate_json(job.terms)
    if not (choice := _choice(job, suspect)):
        return None
    view, played = choice.game.view(choice.seat), choice.picks
    found = comparing.compare(view, played, choice.sequel, suspect.preferred, CONFIRMING_GUESSES, "confirm")
    if not found.is_clear:
        return None
    return Confirmed(
        found=found,
        round=view.round,
        question=wording.question(view),
        facts=wording.position(view),
        played=wording.move(view, played),
        preferred=wording.move(view, suspect.preferred),
    )
