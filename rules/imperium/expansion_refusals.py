"""Refusals about what only an expansion has: tiles, tracks, covered spaces and other kinds of unit."""

from rules.core.decisions import Decision
from rules.core.errors import IllegalMove
from rules.core.text import counted
from rules.imperium.base import pool
from rules.imperium.base.resolving import affords
from rules.imperium.pack.catalog import pack_files
from rules.imperium.pack.schema import KINDS, RESOURCE_NAMES
from rules.imperium.play import Play
from rules.imperium.sets import tech
from rules.imperium.sets.ix import dreadnoughts
from rules.imperium.state import Player
from rules.imperium.text.card_text import words_text
from rules.imperium.vocabulary import COSTS

MORE_FUNDS = {"specimens": " Research and some revealed cards give more; persuasion cannot pay."}
"""By a market's currency: the way on for a player who has too little."""

_TRACKS = {
    "rule.shipping": (
        "freighter",
        "No Agent goes there. Your Freighter moves by a Freighter icon, as at Smuggling.",
        "shipping-track",
    ),
    "rule.research-track": (
        "research",
        "No Agent goes there. Your token moves by a Research icon, as at Research Station.",
        "research",
    ),
    "rule.tleilaxu-track": (
        "tleilaxu",
        "No Agent goes there. Your token moves by a Tleilaxu icon, as on Reclaimed Forces.",
        "tleilaxu-track",
    ),
}
"""By id: the word that moves along it, the reason when that is not on offer, and the rule."""
_CURRENCIES = {"acquire_tech": ("spice",), "acquire_tech_for_solari": ("spice", "solari")}


def is_track(full_id: str) -> bool:
    return full_id in _TRACKS


def why_not_track(g: Play, p: Player, full_id: str, decision: Decision | None) -> IllegalMove | None:
    word, reason, rule = _TRACKS[full_id]
    if decision and decision.kind == word:
        return None
    return None if any(word in way.branch.words for way in _open_ways(g, p)) else IllegalMove(reason, rule)


def why_covered(g: Play, full_id: str) -> IllegalMove | None:
    """For a space or a card that an expansion in play takes out of the game."""
    kind, _, key = full_id.partition(".")
    files = pack_files(g.setup.packs).values()
    used = [file for file in files if not g.catalog.modules.isdisjoint(file.used_with)]
    if kind not in ("space", "card") or not any(full_id in file.covers for file in used):
        return None
    section = next(section for section, each in KINDS.items() if each == kind)
    piece = next((getattr(file, section)[key] for file in used if key in getattr(file, section)), None)
    if piece is None:
        return None
    if kind == "card":
        return IllegalMove(f"With Immortality, Experimentation replaces {piece.name}.", "experimentation")
    others = (
        "Tech Negotiation or Dreadnought"
        if piece.icon == "landsraad"
        else "Smuggling or Interstellar Shipping"
    )
    return IllegalMove(f"Rise of Ix covers {piece.name}. The same icon reaches {others}.", "covered-spaces")


def why_no_dreadnought(g: Play, p: Player, choice: str) -> IllegalMove | None:
    """For a deployment, such as `2+1d`, of more dreadnoughts than the garrison holds."""
    host, wanted = g.host(p), choice.rpartition("+")[2]
    n = wanted.removesuffix(dreadnoughts.DREADNOUGHT.letter)
    if "ix" not in g.catalog.modules or n == wanted or not n.isdecimal() or len(n) > 2:
        return None
    if int(n) <= host.dreadnought_garrison:
        return None
    reason = f"Your garrison has {counted(host.dreadnought_garrison, 'dreadnought')}."
    if flags := dreadnoughts.occupied_by(g, host):
        reason += f" The one on {g.catalog.spaces[flags[0]].name} returns after this round's Combat."
    if host.dreadnought_supply:
        reason += " The Dreadnought space commissions one."
    return IllegalMove(reason, "dreadnoughts")


def why_not_tile(g: Play, p: Player, key: str, decision: Decision | None) -> IllegalMove | None:
    """Why the player cannot buy this tile now or, if it is theirs, use it."""
    tile, source = g.catalog.tech[key], f"tech.{key}"
    if source in p.abilities:
        return _why_not_use_tile(g, p, source)
    if owner := next((other for other in g.state.players if source in other.abilities), None):
        return IllegalMove(f"{tile.name} belongs to {owner.name}.", "tech")
    if key != p.project and key not in tech.face_up_tiles(g):
        return IllegalMove(f"{tile.name} is not on top of a stack, so it is not for sale.", "tech-stacks")
    chances = _chances_to_buy(g, p, decision)
    if any(key in tech.affordable_tiles(g, p, discount, currencies) for discount, currencies in chances):
        return None
    if not chances:
        where = (
            "at Tech Negotiation or Dreadnought, or by a recall from the top of the Shipping track"
            if "ix" in g.catalog.modules
            else "on a visit to a Landsraad space"
        )
        price = f"{tile.name} costs {tech.tile_price(g, p, key, 0)} spice; {_means(g, p, ('spice',))}."
        return IllegalMove(f"Nothing lets you buy a tile now. They are sold {where}. {price}", "tech")
    if not affords(g, p, tile.pay, ""):
        return IllegalMove(f"To acquire {tile.name} you must also {words_text(tile.pay, COSTS)}.", "tech")
    discount, currencies = max(chances)
    return IllegalMove(
        f"{tile.name} costs {tech.tile_price(g, p, key, discount)} spice here; {_means(g, p, currencies)}. "
        "Spice that you gain earlier in the turn can pay.",
        "tech-discounts",
    )


def _means(g: Play, p: Player, currencies: tuple[str, ...]) -> str:
    held = " or ".join(f"{getattr(p, currency)} {RESOURCE_NAMES[currency]}" for currency in currencies)
    negotiators = g.host(p).negotiators
    return f"you have {held}" + (f", and {counted(negotiators, 'Negotiator')}" if negotiators else "")


def _chances_to_buy(g: Play, p: Player, decision: Decision | None) -> list[tuple[int, tuple[str, ...]]]:
    """The discount and the currencies of each purchase that is asked about or pending."""
    if decision and decision.kind == "tech":
        step = next(step for step in reversed(g.state.stack) if (step.kind, step.seat) == ("tech", p.seat))
        return [(step.n, tech.currencies_of(step))]
    pending = [item.effect for item in g.state.turn.pool] if g.state.turn.seat == p.seat else []
    lines = [line for effect in pending for line in (effect, *effect.choose)]
    return [(n, _CURRENCIES[word]) for line in lines for word, n in line.gain if word in _CURRENCIES]


def _why_not_use_tile(g: Play, p: Player, source: str) -> IllegalMove | None:
    name = g.catalog.name(source)
    if any(way.item.source == source for way in _open_ways(g, p)):
        return None
    if source in p.flipped:
        return IllegalMove(f"{name} is flipped. It turns face up at the next Round Start.", "using-tech")
    return IllegalMove(
        f"You own {name}, but it has nothing to use now. It is offered, or works by itself, "
        "when its text applies and you can pay its cost.",
        "using-tech",
    )


def _open_ways(g: Play, p: Player) -> list[pool.Resolution]:
    decision = g.decision(p.seat)
    return pool.resolutions(g, p) if decision and decision.kind == "turn" else []
