"""The words of the Tech tiles."""

from collections.abc import Sequence

from rules.core.text import counted
from rules.imperium import where
from rules.imperium.base import intrigue, market
from rules.imperium.base.influence import POINT_AT
from rules.imperium.card_rules import CardRule
from rules.imperium.effects import Effects
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

_ACQUIRING_WORDS = ("acquire", "acquire_by_genes", "acquire_for_solari", "acquire_from_row", "foldspace")


def _bury(g: Play, p: Player, card: str) -> None:
    p.intrigue.remove(card)
    g.state.intrigue_deck.insert(0, card)
    g.say_privately(p, f"You put {g.catalog.intrigue[card].name} under the Intrigue deck.")


@WORDS.cost(
    "bury_intrigue",
    "put one of your Intrigue cards under the deck",
    intrigue.holds_another,
    takes=("intrigue",),
)
def _pay_bury(g: Play, p: Player, n: int, source: str) -> None:
    g.push("bury_intrigue", p, source=source)


class BuryIntrigue(intrigue.HeldIntrigue, words=WORDS):
    kind = "bury_intrigue"
    asks = "Put which Intrigue card under the deck?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.say(p, "intrigue", "puts 1 Intrigue card under the deck")
        _bury(g, p, choice)


@WORDS.gain(
    "swap_intrigue",
    "put any number of your Intrigue cards under the deck, and draw as many",
    drawback=True,
    asks=True,
    useful=lambda g, p, n: bool(p.intrigue),
    starts=("on.draw_intrigue",),
    where=(where.FOR_PERSON,),
)
def _swap(g: Play, p: Player, n: int, source: str) -> None:
    g.push("swap_intrigue", p, source=source)


class SwapIntrigue(intrigue.HeldIntrigue, words=WORDS):
    """One card at a time. `n` is how many are under the deck so far."""

    kind = "swap_intrigue"
    asks = "Put which Intrigue card under the deck?"
    declines = "Keep the rest, and draw"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        cards = super().options(g, p, step)
        return [*cards, SKIP] if cards else ()

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        _bury(g, p, choice)
        g.state.stack.append(step._replace(n=step.n + 1))

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.say(p, "intrigue", f"puts {counted(step.n, 'Intrigue card')} under the deck")
        intrigue.draw_intrigue(g, p, step.n)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [f"So far you will draw {counted(step.n, 'Intrigue card')}"] if step.n else ()

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        return "You draw no Intrigue card." if option_id == SKIP and not step.n else ""


def could_stack_deck_first(g: Play, p: Player, n: int, plots: Effects) -> bool:
    """With Spaceport, a card that is acquired before a draw can be the one drawn."""
    if not g.trait(p, "always_acquires_to_deck"):
        return False
    return market.is_revealing(g, p) or g.is_pending(_ACQUIRING_WORDS, plots)


def _sword_cards(g: Play, p: Player) -> int:
    gave_swords = g.state.turn.sword_cards
    return sum(min(p.revealed.count(card), gave_swords.count(card)) for card in set(p.revealed))


def _factions_below_two(g: Play, p: Player) -> int:
    """A Commander counts the higher of their Allies' cubes, and not their personal track."""
    owners = g.allies(p) if p.commander else (p,)
    return sum(max(owner.influence[faction] for owner in owners) < POINT_AT for faction in FACTIONS)


WORDS.count(
    "sword_cards",
    "for each revealed card that gives swords",
    _sword_cards,
    rising=True,
    where=(where.IN_REVEAL,),
)
WORDS.count("factions_below_two", "for each Faction where you have 0 or 1 influence", _factions_below_two)
WORDS.condition(
    "generated",
    "you generate {n}+ persuasion",
    lambda g, p, n: g.state.turn.generated >= n,
    where=(where.IN_REVEAL,),
)
WORDS.trait("always_acquires_to_deck", "you may put each card that you acquire on top of your deck")
SPACEPORT = CardRule(
    "always_acquires_to_deck", to_deck=lambda g, p, card: g.trait(p, "always_acquires_to_deck") > 0
)
