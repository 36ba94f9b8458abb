"""Immortality's one-of-a-kind Intrigue cards, and the moment after a Conflict for those about casualties."""

from collections.abc import Sequence

from rules.core.text import counted
from rules.imperium.base import intrigue, units
from rules.imperium.base.combat import PlayVictoryCard
from rules.imperium.pack.schema import MANY_CASUALTIES
from rules.imperium.play import Play
from rules.imperium.sets.immortality import specimens
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

WORDS.condition(
    "opposing_combat_card",
    "an opponent has played a Combat card in this Conflict",
    lambda g, p, n: any(other.seat in g.state.combat_seats for other in g.opponents(p)),
)


def ask_about_casualties(g: Play) -> None:
    """Called while the troops are still in the Conflict, to count them."""
    for p in reversed(g.turn_order()):
        seats = tuple(
            str(fighter.seat)
            for fighter in (g.allies(p) if p.commander else (p,))
            if units.size(units.troops_in(g, fighter, "conflict")) >= MANY_CASUALTIES
        )
        if seats:
            g.push("casualties", p, data=seats)


class PlayCasualtiesCard(PlayVictoryCard, words=WORDS):
    """`data` holds the seats that lost enough troops: the player's own, or a Commander's Allies'."""

    kind = "casualties"

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        who = "An Ally of yours" if p.commander else "You"
        return f"{who} lost {MANY_CASUALTIES} or more troops in the Conflict. Play a card for that?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if choice and p.commander:
            g.state.stack.append(step)
            g.push("casualties_done", p)
            intrigue.play(g, p, choice, self.kind)
            g.push("casualties_ally", p, source=f"intrigue.{choice}", data=step.data)
        else:
            super().pick(g, p, step, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        if choice and p.commander:
            return intrigue.describe_intrigue(g, choice)
        return super().words(g, p, step, choice)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return (Fact.RESOURCES,) if len(ids) > 1 else ()


class ChooseAllyWithCasualties(Question, words=WORDS):
    kind = "casualties_ally"
    asks = "Play it for which Ally?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"player:{seat}" for seat in step.data]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.ally = int(choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        ally = g.state.players[int(choice)]
        return (
            ally.name,
            f"{specimens.amount_text(ally.specimens)}, {counted(ally.supply, 'troop')} in supply",
        )


@WORDS.task("casualties_done")
def _casualties_done(g: Play, p: Player, step: Step) -> None:
    p.ally = p.seat
