"""Immortality's one-of-a-kind Imperium cards."""

from collections.abc import Sequence

from rules.imperium.base import influence, units
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets.immortality.tracks import MARKERS, WITH_BOARD, genes
from rules.imperium.state import Player, Step
from rules.imperium.steps import OptionText, Question
from rules.imperium.text.player_text import with_notes
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


def _has_most_troops(g: Play, p: Player, n: int) -> bool:
    mine = units.troops_in_conflict(g, p)
    return all(mine > units.size(units.troops_in(g, other, "conflict")) for other in g.opponents(p))


WORDS.condition("most_troops", "you have more troops in the Conflict than each opponent", _has_most_troops)
WORDS.condition(
    "only_first_marker",
    f"you have only the {MARKERS[1]}",
    lambda g, p, n: genes(g, p) == 1,
    where=(WITH_BOARD,),
)


@WORDS.cost(
    "influence_with_one",
    "lose {n} influence with one Faction",
    lambda g, p, n, source: bool(influence.choices_with(g, p, n)),
    takes=("any_influence",),
)
def _lose_influence_with_one(g: Play, p: Player, n: int, source: str) -> None:
    g.push("lose_influence_at_once", p, n, source)


class LoseInfluenceWithOne(Question, words=WORDS):
    """A step at a time, so that an Alliance goes to whoever is passed first. `data` is the track chosen."""

    kind = "lose_influence_at_once"
    asks = "Lose {n} influence with which Faction?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"influence:{choice}" for choice in step.data or influence.choices_with(g, p, step.n)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.n > 1:
            g.push(self.kind, p, step.n - 1, step.source, (choice,))
        influence.lower_influence(g, *influence.chosen_cube(g, p, choice))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        owner, faction = influence.chosen_cube(g, p, choice)
        now = owner.influence[faction]
        lost = influence.losses(g, owner, faction, step.n)
        return influence.track_name(g, owner, faction), with_notes(f"{now} → {now - step.n}", lost)


for _later in (*FACTIONS, "space_influence"):
    WORDS.precedes("pay:influence_with_one", _later)
