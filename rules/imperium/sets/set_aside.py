"""Setting a card of the Imperium Row aside, as Helena and Manipulate do."""

from collections.abc import Sequence

from rules.imperium import where
from rules.imperium.base.market import TAKE_FROM_ROW, describe_offer, take_from_row, without_one
from rules.imperium.card_rules import CardRule, Display
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import OptionText, Question
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


@WORDS.gain(
    "set_aside",
    "set aside a card of the Imperium Row; in your Reveal turn this round it costs you 1 less",
    asks=True,
    where=(where.IN_ROUND, where.FOR_PERSON),
)
def _set_aside(g: Play, p: Player, n: int, source: str) -> None:
    g.push("set_aside", p, source=source)


class SetAside(Question, words=WORDS):
    kind = "set_aside"
    picture = "row"
    asks = "Set aside which card of the Row?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"card:{card}" for card in dict.fromkeys(g.state.row)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.set_aside += (choice,)
        g.say(p, "row", f"sets aside {g.catalog.cards[choice].name}")
        take_from_row(g, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_offer(g, choice, g.catalog.cards[choice].cost)


def _remove(g: Play, p: Player, card: str) -> None:
    p.set_aside = without_one(p.set_aside, card)


def _lapse(g: Play, p: Player) -> None:
    g.state.removed += tuple(f"card.{card}" for card in p.set_aside)
    p.set_aside = ()


RULE = CardRule(
    "set_aside",
    display=Display("aside", "set aside", lambda g, p: p.set_aside, _remove),
    card_discount=lambda g, p: {f"aside:{card}": 1 for card in p.set_aside},
    clean_up=_lapse,
)
WORDS.add_to(TAKE_FROM_ROW, "set_aside")
