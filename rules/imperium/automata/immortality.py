"""What Immortality's House Hagal cards do to the Tleilaxu Row."""

from rules.imperium import where
from rules.imperium.play import Play
from rules.imperium.sets.immortality import tleilaxu_row
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


def _define_replacing_word(place: int, side: str) -> None:
    @WORDS.gain(
        f"replace_{side}_tleilaxu",
        f"replace the {side} card of the Tleilaxu Row",
        where=(where.FOR_AUTOMA, where.with_module("immortality")),
    )
    def replace(g: Play, rival: Player, n: int, source: str) -> None:
        for card in g.state.tleilaxu_row[place : place + 1]:
            g.state.removed += (f"card.{card}",)
            g.say(rival, "rival", f"removes {g.catalog.cards[card].name} from the game")
            tleilaxu_row.take_from_row(g, card)


for _place, _side in enumerate(("left", "right")):
    _define_replacing_word(_place, _side)
