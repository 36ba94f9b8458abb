"""Solari, spice, water, persuasion and victory points."""

from rules.imperium import where
from rules.imperium.pack.schema import RESOURCE_NAMES
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)


def solari_gained(g: Play, p: Player, n: int) -> int:
    """What one gain of `n` Solari comes to for this player now."""
    return n + g.trait(p, "extra_solari") if n and g.state.turn.seat == p.seat else n


def give(g: Play, p: Player, resource: str, n: int) -> None:
    if n <= 0 or not p.collects:
        return
    if resource == "solari":
        n = solari_gained(g, p, n)
    setattr(p, resource, getattr(p, resource) + n)
    if resource == "spice" and g.state.turn.seat == p.seat:
        g.state.turn.spice_gained += n
    elif resource == "spice":
        for hook in g.catalog.hooks.spice_out_of_turn:
            hook(g, p, n)
    g.say_merged(p, "gains", f"{n} {RESOURCE_NAMES[resource]}")
    if p.automated:
        g.automa.after_gain(g, p)


def spend(g: Play, p: Player, resource: str, n: int) -> None:
    if n > 0:
        setattr(p, resource, getattr(p, resource) - n)
        g.say_merged(p, "pays", f"{n} {RESOURCE_NAMES[resource]}")


def score(g: Play, p: Player, n: int, cause: str) -> None:
    """Add victory points, or take them away if `n` is negative."""
    if not n or not p.scores:
        return
    p.vp += n
    p.points[cause] = p.points.get(cause, 0) + n
    if not p.points[cause]:
        del p.points[cause]
    g.say(p, "points", f"{'scores' if n > 0 else 'loses'} {abs(n)} VP ({cause}) and has {p.vp}")


def add_persuasion(g: Play, n: int) -> None:
    g.state.turn.persuasion += n
    g.state.turn.generated += n


def _register_resource_words(resource: str) -> None:
    name = RESOURCE_NAMES[resource]

    @WORDS.gain(resource, f"+{{n}} {name}", after=(f"lose_all_{resource}",))
    def receive(g: Play, p: Player, n: int, source: str) -> None:
        give(g, p, resource, n)

    @WORDS.cost(resource, f"pay {{n}} {name}", lambda g, p, n, source: getattr(p, resource) >= n)
    def pay(g: Play, p: Player, n: int, source: str) -> None:
        spend(g, p, resource, n)

    WORDS.condition(resource, f"you have {{n}}+ {name}", lambda g, p, n: getattr(p, resource) >= n)


for _resource in RESOURCE_NAMES:
    _register_resource_words(_resource)


@WORDS.says("solari")
def _solari_text(g: Play, p: Player, n: int, source: str) -> str:
    return f"+{solari_gained(g, p, n)} Solari"


@WORDS.gain("persuasion", "+{n} persuasion", where=(where.FOR_PERSON, where.IN_REVEAL))
def _persuasion(g: Play, p: Player, n: int, source: str) -> None:
    if n:
        add_persuasion(g, n)
        g.say_merged(p, "gains", f"{n} persuasion")


@WORDS.gain("vp", "+{n} VP")
def _vp(g: Play, p: Player, n: int, source: str) -> None:
    score(g, p, n, "Conflicts" if source.startswith("conflict.") else g.catalog.name(source))


WORDS.trait("extra_solari", "each time you gain Solari in your own turn, you gain {n} more")
WORDS.condition(
    "spice_gained",
    "you gained {n}+ spice this turn",
    lambda g, p, n: g.state.turn.spice_gained >= n,
    where=(where.IN_TURN,),
)
