"""Placing Negotiators. They are returned when a tile is paid for, in `sets/tech.py`."""

from rules.core.text import counted
from rules.imperium.base import units
from rules.imperium.effects import Effects
from rules.imperium.play import Play
from rules.imperium.sets import tech
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


def place(g: Play, p: Player, n: int) -> None:
    n = units.troops_at_hand(g, p, n, "negotiator")
    if n:
        p.supply -= n
        p.negotiators += n
        g.say(p, "negotiator", f"sends {counted(n, 'Negotiator')} to Ix, and has {p.negotiators} there")


def _has_a_troop(g: Play, p: Player, n: int = 1) -> bool:
    return g.host(p).supply + g.host(p).specimens > 0


@WORDS.gain("negotiator", "+{n} Negotiator|+{n} Negotiators", useful=_has_a_troop)
def _negotiator(g: Play, p: Player, n: int, source: str) -> None:
    place(g, g.host(p), n)


@WORDS.says("negotiator")
def _negotiator_text(g: Play, p: Player, n: int, source: str) -> str | None:
    host = g.host(p)
    return None if _has_a_troop(g, p) or host.commander else "no Negotiator (your supply is empty)"


def troops_should_wait(g: Play, p: Player, n: int, plots: Effects) -> bool:
    """Whether a purchase could refill a short supply first, or a Negotiator could want its last troops."""
    host = g.host(p)
    if host.supply < n and host.negotiators and g.is_pending(tech.BUYING_WORDS, plots):
        return True
    wanted = sum("negotiator" in item.effect.words for item in g.state.turn.pool)
    return bool(wanted) and 0 < host.supply < n + wanted


def negotiator_lines(g: Play, p: Player) -> list[str]:
    return [counted(p.negotiators, "Negotiator")] if p.negotiators else []
