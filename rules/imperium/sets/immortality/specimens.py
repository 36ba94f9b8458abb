"""Specimens: troops in the Axolotl tanks.

One may be returned to the supply at any time, which matters only when the supply is too small for an effect.
A player who is acting is asked then. Anyone else is not kept from the game for it: what they went without is
`Player.owed`, and they may return specimens for it as their next turn opens.
"""

from collections import Counter
from collections.abc import Sequence

from rules.core.errors import IllegalMove
from rules.core.text import capitalised, counted
from rules.imperium import where
from rules.imperium.base import units
from rules.imperium.base.market import is_revealing, without_one
from rules.imperium.effects import Effects
from rules.imperium.play import Play
from rules.imperium.sets.immortality.tracks import WITH_BOARD, genes
from rules.imperium.state import Player, Step, Turn
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.turn_hooks import SpareTroops, TurnAction
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

TANKS = "rule.specimens"
_MOST_FROM_ONE_EFFECT = 2
_REFILL_THE_SUPPLY = ("awaken", "pay:troops", "pay:deployed_troops", "pay:specimen")


def amount_text(n: int) -> str:
    return counted(n, "specimen")


def _supply_may_grow(g: Play, p: Player, n: int, plots: Effects = ()) -> bool:
    """Specimens that buy a card go back to the supply."""
    host = g.host(p)
    may_buy = host.specimens > 0 and is_revealing(g, p)
    return host.supply < n and (may_buy or g.is_pending(_REFILL_THE_SUPPLY, plots))


@WORDS.gain(
    "specimen",
    "+{n} specimen|+{n} specimens",
    waits=_supply_may_grow,
    waits_for_plots=_supply_may_grow,
    where=(WITH_BOARD, where.FOR_PERSON),
)
def _specimen(g: Play, p: Player, n: int, source: str) -> None:
    host = g.host(p)
    if n := min(n, host.supply):
        host.supply -= n
        host.specimens += n
        g.say_merged(host, "gains", amount_text(n))


@WORDS.says("specimen")
def _specimen_text(g: Play, p: Player, n: int, source: str) -> str | None:
    host = g.host(p)
    if host.supply >= n or host.commander:
        return None
    if not host.supply:
        return "no specimen (your supply is empty)"
    return f"+{amount_text(host.supply)} (all your supply)"


def _to_supply(g: Play, p: Player, n: int, verb: str) -> None:
    p.specimens -= n
    p.supply += n
    g.say_merged(p, verb, amount_text(n))


@WORDS.cost(
    "specimen",
    "pay {n} specimen|pay {n} specimens",
    lambda g, p, n, source: g.host(p).specimens >= n,
    where=(WITH_BOARD,),
)
def pay(g: Play, p: Player, n: int, source: str = "") -> None:
    if n:
        _to_supply(g, g.host(p), n, "pays")


def troops_should_wait(g: Play, p: Player, n: int, plots: Effects) -> bool:
    """A specimen that is taken first can still become a troop, but a troop cannot become a specimen."""
    host = g.host(p)
    words = ("specimen", "research") if genes(g, host) < 2 else ("specimen",)
    pending = sum([not item.effect.words.isdisjoint(words) for item in g.state.turn.pool])
    wanted = _MOST_FROM_ONE_EFFECT * (pending + g.catalog.lines_with(words, plots))
    return (wanted > 0 and 0 < host.supply < n + wanted) or _supply_may_grow(g, p, n, plots)


def _acting_for(g: Play, host: Player) -> Player | None:
    """Who is using this player's troops: in a turn, or by an Intrigue card that is being played."""
    if g.is_active_host(host):
        return g.state.players[g.state.turn.seat]
    if g.state.phase == "turns":
        return None
    return next((p for p in g.state.players if p.ally == host.seat and p.held("intrigue")), None)


def _offer_return(g: Play, host: Player, missing: int, word: str) -> None:
    if actor := _acting_for(g, host):
        if host.specimens:
            g.push("return_specimens", actor, missing, data=(word,))
    else:
        host.owed += (word,) * min(missing, host.specimens - len(host.owed))


def _shortage_note(g: Play, host: Player, missing: int) -> str:
    return f"you may return {amount_text(min(missing, host.specimens))} for more" if host.specimens else ""


SPARE_TROOPS = SpareTroops(_offer_return, _shortage_note)


def _return_for(g: Play, p: Player, n: int, word: str) -> None:
    _to_supply(g, g.host(p), n, "returns")
    GAINS[word].run(g, p, n, TANKS)


def _describe_return(n: int, word: str) -> OptionText:
    return f"Return {amount_text(n)}", capitalised(GAINS[word].text(n))


class ReturnSpecimens(Question, words=WORDS):
    """The supply was `n` short for the word in `data`."""

    kind = "return_specimens"
    needs = (Fact.RESOURCES, Fact.GARRISON)
    declines = "Keep the specimens"

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        whose = "Your" if g.host(p) is p else f"{g.host(p).name}'s"
        return f"{whose} supply is {counted(step.n, 'troop')} short. Return specimens to it?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [SKIP, *(f"return:{n}" for n in range(1, min(step.n, g.host(p).specimens) + 1))]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        _return_for(g, p, int(choice), step.data[0])

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _describe_return(int(choice), step.data[0])


def _owed_options(g: Play, p: Player, ids: Sequence[str]) -> list[str]:
    if not p.owed or g.state.turn.stage != "open":
        return []
    return [
        f"return:{word}:{n}"
        for word, owed in Counter(p.owed).items()
        for n in range(1, min(owed, p.specimens) + 1)
    ]


def _collect(g: Play, p: Player, word: str, n: int) -> None:
    for _ in range(n):
        p.owed = without_one(p.owed, word)
    # These troops were due between turns, so they are not this turn's recruits or deployments.
    turn, g.state.turn = g.state.turn, Turn()
    _return_for(g, p, n, word)
    g.state.turn = turn


def _take_owed(g: Play, p: Player, choice: str) -> None:
    word, _, n = choice.partition(":")
    _collect(g, p, word, int(n))


def _describe_owed(g: Play, p: Player, choice: str) -> OptionText:
    word, _, n = choice.partition(":")
    label, gives = _describe_return(int(n), word)
    return label, f"{gives}, which your supply lacked since your last turn"


def _why_no_return(g: Play, p: Player) -> IllegalMove:
    reason = "You are offered the return of specimens when your supply is too small for an effect."
    return IllegalMove(reason, "specimens")


RETURN_FOR_OWED = TurnAction("return", _owed_options, _take_owed, _describe_owed, _why_no_return)


def forget_owed(g: Play, p: Player) -> bool:
    p.owed = ()
    return False


def settle_owed(g: Play) -> None:
    """In the Endgame a specimen is worth nothing, and a garrisoned troop may break a tie."""
    for p in g.state.players:
        if n := min(p.owed.count("troops"), p.specimens):
            _to_supply(g, p, n, "returns")
            units.recruit(g, p, n)
        p.owed = ()
