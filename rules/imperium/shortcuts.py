"""Options that make two picks at once: an effect, and the answer to the question that it asks.

*Place a spy* would be followed by *Place a spy on which post?*, so each post is also offered directly. Such
an option is played as the two picks that it stands for, both of which stay legal.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.core.decisions import OptionLayout
from rules.core.errors import EndlessMove
from rules.imperium.effects import Effect
from rules.imperium.state import Step
from rules.imperium.steps import LONGEST_ID, SKIP, STEPS
from rules.imperium.vocabulary import GAINS

if TYPE_CHECKING:
    from rules.imperium.game import ImperiumGame

VERB = "use-"
"""An id is `use-<kind of question>:<source>:<effect>:<answer>`."""
_NAME_LENGTH = 14


class Shortcut(NamedTuple):
    first: str
    second: str
    after_first: "ImperiumGame"
    """A copy in which the first pick is made. It must not be changed."""

    @property
    def step(self) -> Step:
        """The question that the second pick answers."""
        return self.after_first.state.stack[-1]

    def second_layout(self) -> OptionLayout:
        """The answer, with a label that is clear without its question."""
        g, step = self.after_first, self.step
        question = STEPS.questions[step.kind]
        shown = question.lay_out(g, g.state.players[step.seat], step, self.second)
        assert question.combined_label
        return (
            shown
            if self.second == SKIP
            else shown._replace(label=question.combined_label.format(shown.label))
        )


def is_shortcut(option_id: str) -> bool:
    return option_id.startswith(VERB)


def single_picks(ids: Sequence[str]) -> Sequence[str]:
    """The ids without the shortcuts, which come last."""
    return [each for each in ids if not is_shortcut(each)] if is_shortcut(ids[-1]) else ids


def find(g: "ImperiumGame", step: Step, ids: Sequence[str]) -> Mapping[str, Shortcut]:
    """The shortcuts of an open question, by id."""
    p = g.state.players[step.seat]
    found: dict[str, Shortcut] = {}
    for first, (effect, source) in STEPS.questions[step.kind].effects(g, p, step, ids).items():
        if any(GAINS[name].question for name, _ in effect.gain):
            more = _after(g, step, first, effect, source)
            if all(len(each) <= LONGEST_ID and each not in found for each in more):
                found |= more
    return found


def _after(g: "ImperiumGame", step: Step, first: str, effect: Effect, source: str) -> dict[str, Shortcut]:
    trial = g.copy()
    trial.offers_shortcuts = False
    try:
        events = trial.apply(step.seat, first)
    except EndlessMove:
        return {}
    following = trial.decision(step.seat)
    if following is None or any(event.uncovers for event in events):
        return {}
    asked = trial.state.stack[-1]
    if (asked.seat, asked.source) != (step.seat, source):
        return {}
    if all(GAINS[name].question != asked.kind for name, _ in effect.gain):
        return {}
    # To take up an offer and then decline it is the same as leaving it.
    declined_by_leaving = effect.may and len(effect.gain) == 1 and not (effect.pay or effect.then)
    name = f"{VERB}{asked.kind}:{source.partition('.')[2][:_NAME_LENGTH]}:{effect.tag[:_NAME_LENGTH]}"
    return {
        f"{name}:{second.rpartition(':')[2]}": Shortcut(first, second, trial)
        for second in following.ids
        if not (second == SKIP and declined_by_leaving)
    }
