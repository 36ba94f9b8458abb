"""The places on a component where effects are written, each with the facts that a `Where` can ask for."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.imperium import where
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack import schema
from rules.imperium.vocabulary import TRIGGERS


class Place(NamedTuple):
    entry: str
    """The key in the pack, such as `agent` or `on.reveal`."""
    effects: Effects
    facts: frozenset[str]


_FIELDS: dict[str, dict[str, where.Moments]] = {
    "card": {"agent": where.AGENT, "reveal": where.REVEAL, "opening": where.OPEN, "acquire": where.ROUND},
    "intrigue": {
        "plot": where.TURN,
        "combat": where.COMBAT,
        "victory": where.REWARDS,
        "casualties": where.REWARDS,
        "endgame": where.ENDGAME,
    },
    "space": {
        "effects": where.AGENT,
        "offers": where.AGENT,
        "reveal": where.REVEAL,
        "control": where.WAITING,
    },
    "track": {"bonus": where.ROUND},
    "leader": {"signet": where.AGENT},
    "contract": {"reward": where.ROUND},
    "tech": {"acquire": where.ROUND},
    "navigation": {"effects": where.ROUND},
    "rival": {"signet": where.AGENT, "scheme": where.AGENT | where.REWARDS},
}
_RIVAL_TILE_MOMENTS = {
    "acquire": where.ROUND,
    "turn": where.OPEN | where.AGENT,
    "blocked": where.OPEN,
    "endgame": where.ENDGAME,
}


def piece_facts(kind: str, piece: schema.Piece, used_with: tuple[str, ...]) -> frozenset[str]:
    """What is true of the whole component."""
    modules = {*piece.needs, *(used_with if len(used_with) == 1 else ())}
    if "hagal" in piece.unless:
        modules |= {"rivals"} & set(used_with)
    automated = kind in ("rival", "hagal")
    facts = {kind, "automa" if automated else "person", *(f"module {module}" for module in modules)}
    keeps_itself = isinstance(piece, schema.Navigation) and _gains(piece.effects, "keep_navigation")
    holds = {
        "kept": kind in ("rule", "leader", "skill", "tech") or keeps_itself,
        "face up": kind == "intrigue",
        "uprising rival": kind == "rival" or (kind == "hagal" and "rivals" in modules),
        "commander": isinstance(piece, schema.Card) and piece.pile not in schema.COMMON_PILES,
        "trains": isinstance(piece, schema.Leader) and "start" in piece.training,
        "flips": isinstance(piece, schema.Leader) and bool(piece.flips_to),
        "opens sietch": _gains(piece.on.get("set_up", ()), "open_tueks_sietch"),
        "location": isinstance(piece, schema.Conflict) and bool(piece.location),
    }
    return frozenset(facts | {fact for fact, true in holds.items() if true})


def _gains(effects: Effects, word: str) -> bool:
    return any(word in effect.words for effect in effects)


def places(kind: str, piece: schema.Piece, used_with: tuple[str, ...]) -> Iterator[Place]:
    common = piece_facts(kind, piece, used_with)
    for entry, effects, moments in _written_on(kind, piece):
        facts = common | moments | {entry, f"{kind}.{entry}"}
        # A Signet ability must work when its ring is played, but a Tech tile can use it with no Agent sent.
        if moments == where.AGENT and entry != "signet":
            facts |= {"always agent"}
        if entry.startswith("rival."):
            facts = facts - {"person"} | {"automa"}
        if entry == "pay":
            # It is paid before the tile is owned.
            facts -= {"tech"}
        if effects:
            yield Place(entry, effects, facts)


def _written_on(kind: str, piece: schema.Piece) -> Iterator[tuple[str, Effects, where.Moments]]:
    """A list of conditions or costs is given as an effect that has nothing else."""
    for field, moments in _FIELDS.get(kind, {}).items():
        yield field, getattr(piece, field), moments
    for trigger, effects in piece.on.items():
        yield f"on.{trigger}", effects, TRIGGERS[trigger].moments
    match piece:
        case schema.Card(unload=True):
            yield "unload", piece.reveal, where.WAITING
        case schema.Card():
            yield "icons_when", _only(Effect(when=piece.icons_when)), where.OPEN
        case schema.Rule():
            for key, cell in piece.steps.items():
                yield f"steps.{key}.reward", cell.reward, where.ROUND
        case schema.Space():
            yield "open_when", _only(Effect(when=piece.open_when)), where.OPEN
            yield "other_cost", (piece.other_cost,) if piece.other_cost else (), where.OPEN
        case schema.Track():
            yield from ((f"team.{level}", reward, where.ROUND) for level, reward in piece.team.items())
        case schema.Conflict():
            yield from ((f"rewards.{at}", reward, where.REWARDS) for at, reward in enumerate(piece.rewards))
        case schema.Leader():
            for key, step in piece.training.items():
                yield f"training.{key}.reward", step.reward, where.ROUND
        case schema.Contract():
            yield "take_when", _only(Effect(when=piece.take_when)), where.ROUND
        case schema.Tile():
            yield "pay", _only(Effect(pay=piece.pay)), where.ROUND
            for moment, effects in (piece.rival or {}).items():
                yield f"rival.{moment}", effects, _RIVAL_TILE_MOMENTS.get(moment, where.AGENT)
        case schema.HagalCard():
            yield "effects", piece.effects, where.AGENT if piece.to else where.OPEN
            for at, to in enumerate(piece.to):
                yield f"to.{at}.when", _only(Effect(when=to.when)), where.OPEN
                yield f"to.{at}.effects", to.effects, where.AGENT


def _only(effect: Effect) -> Effects:
    return (effect,) if effect.when or effect.pay else ()
