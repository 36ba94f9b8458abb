"""Whether a button asks twice, and what it then says."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from rules.core.chance import Chance
from rules.core.decisions import Confirmation, Decision
from rules.core.events import Event
from rules.core.text import listed
from rules.imperium import layout
from rules.imperium.state import Step
from rules.imperium.steps import STEPS
from rules.imperium.view import deal

if TYPE_CHECKING:
    from rules.imperium.game import ImperiumGame

_SIGHTS = {
    "row": "the next card of the Imperium Row",
    "new_row": "a new Imperium Row",
    "tleilaxu_row": "the next card of the Tleilaxu Row",
    "contract": "the next contract",
    "skill": "the next Skill",
    "tech": "the next Tech tile",
    "look": "the top of your deck",
    "rival": "a Rival's card",
}
"""By the kind of the event that uncovers it."""


def confirmation(g: "ImperiumGame", decision: Decision, step: Step, option_id: str) -> Confirmation | None:
    option = decision.option(option_id)
    if option is None or not (option.final or option.warning):
        return None
    uncovers = ""
    if option.final:
        guess = _as_the_seat_knows_it(g, decision.seat)
        events = _uncovered(guess, decision.seat, option_id)
        if not option.warning and not events and g.state.turn.seat != decision.seat and g.state.turn.pool:
            return None
        if not option.warning and _cannot_be_avoided(guess, decision, step, option_id, events):
            return None
        sights = dict.fromkeys(_sight(event, events, decision.seat) for event in events)
        uncovers = f"It uncovers {listed(sights, empty='something hidden')}."
    return Confirmation(layout.in_full(g, step, decision.seat, option_id), uncovers, option.warning)


def _as_the_seat_knows_it(g: "ImperiumGame", seat: int) -> "ImperiumGame":
    """With the hidden cards dealt afresh, as what follows a draw could tell which card was drawn."""
    state = deal(g.view(seat), g.catalog, Random(0))
    return type(g)(g.setup, Chance(bytes(16)), g.catalog, state, g.automa)


def _uncovered(guess: "ImperiumGame", seat: int, option_id: str) -> list[Event]:
    trial = guess.copy()
    try:
        events = trial.apply(seat, option_id)
    except Exception:
        # The fault is raised when the pick is really made.
        return []
    found: list[Event] = []
    for event in events:
        if event.kind == "reveal_more" and found:
            # What a drawn card does when it is revealed is only a guess.
            break
        if event.uncovers:
            found.append(event)
    return found


def _cannot_be_avoided(
    guess: "ImperiumGame", decision: Decision, step: Step, option_id: str, events: Sequence[Event]
) -> bool:
    """Whether every way on uncovers the same. A lone option is told of, as the pick before it may not be."""
    if decision.is_lone:
        return False
    shortcuts = guess.shortcuts(decision.seat)
    first = shortcuts[option_id].first if option_id in shortcuts else option_id
    question, p = STEPS.questions[step.kind], guess.state.players[step.seat]
    firsts = question.one_is_needed_of(guess, p, step, first, [i for i in decision.ids if i not in shortcuts])
    ways = [
        way
        for each in firsts
        for way in [key for key, shortcut in shortcuts.items() if shortcut.first == each] or [each]
    ]
    texts = [event.text for event in events]
    return bool(ways) and all(
        way == option_id or [event.text for event in _uncovered(guess, decision.seat, way)] == texts
        for way in ways
    )


def _sight(event: Event, events: Sequence[Event], seat: int) -> str:
    alike = [other for other in events if (other.kind, other.seat) == (event.kind, event.seat)]
    own, several = event.seat == seat, len(alike) > 1 or "cards" in event.text
    match event.kind:
        case "draw" if own:
            return "the cards that you draw" if several else "the card that you draw"
        case "intrigue" if own:
            return "the Intrigue cards that you draw" if several else "the Intrigue card that you draw"
        case "draw" | "intrigue" if event.seat is not None:
            return f"what {{p{event.seat}}} draws"
        case "intrigue":
            return "the Intrigue card that changes hands"
        case "discard":
            return "the top of your deck" if own else "a card of another player's hand"
        case "shuffle":
            return "a new order of your deck"
        case "tech" if own:
            return "the top of your deck"
        case "leader":
            return "a Leader's secret"
    return _SIGHTS.get(event.kind, "something hidden")
