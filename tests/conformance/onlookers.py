"""What a pick shows to those who did not make it.

Scrambling a position changes the places where secrets are meant to be. It misses one that a pick has copied
elsewhere, such as into a pending step. So these checks scramble first, and pick afterwards.
"""

from typing import NamedTuple

import rules
from tests.conformance.compare import difference, same_view

TWINS = 3
OTHER_PICKS = 12


class Seen(NamedTuple):
    """What an onlooker has after a pick, and the kind of question that its maker is asked next."""

    told: list[rules.Event]
    view: rules.View
    next_question: str


def check_pick(trial, game, seat, option_id, onlooker, rng):
    """`game` is the position before the pick, and is left as it is."""
    mine = _after(game, seat, option_id, onlooker)
    if any(event.uncovers for event in mine.told) or option_id.partition(":")[0] in trial.face_up_verbs:
        return
    for _ in range(TWINS):
        twin = trial.scrambled(game, onlooker, rng)
        if option_id not in twin.decision(seat).ids:
            _check_pick_from_hiding(twin, seat, option_id, onlooker, mine)
            return
    there = _after(twin, seat, option_id, onlooker)
    claim = f"after {option_id}, an onlooker's view depends on hidden information"
    # In a seat's own turn, its hand may decide which questions it is spared, and so how far play runs.
    if (there.told, there.next_question) == (mine.told, mine.next_question):
        same_view(mine.view, there.view, claim)


def _check_pick_from_hiding(twin, seat, option_id, onlooker, mine):
    """The twin lacks this option, so only an event may let the onlooker tell the two games apart."""
    ids = twin.decision(seat).ids
    others = [other for other in ids if _stem(other) == _stem(option_id)]
    if not mine.told:
        others += [other for other in ids if other not in others]
    outcomes = [Seen([], twin.view(onlooker), "")]
    outcomes += [_after(twin, seat, other, onlooker) for other in others[:OTHER_PICKS]]
    alike = [outcome.view for outcome in outcomes if outcome.told == mine.told]
    if alike and mine.view not in alike:
        where = difference(mine.view.model_dump(), alike[0].model_dump())
        raise AssertionError(f"an onlooker's view gives away {option_id}, which no event tells them: {where}")


def _stem(option_id):
    """An id without its subject. A one-letter prefix is a card's zone, which the table sees."""
    stem, _, subject = option_id.rpartition(":")
    return stem, subject[0] if subject[1:2] == "-" else ""


def _after(game, seat, option_id, onlooker):
    game = game.copy()
    events = game.apply(seat, option_id)
    told, asked = [event for event in events if event.reaches(onlooker)], game.decision(seat)
    return Seen(told, game.view(onlooker), asked.kind if asked else "")
