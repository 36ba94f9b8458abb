"""The words on a component, from which its needs are worked out."""

from rules.imperium.effects import effects_in
from rules.imperium.pack import schema


def words_on(piece: schema.Piece) -> set[tuple[str, str]]:
    """Each as (the vocabulary's kind of word, its name)."""
    words = {("trigger", name) for name in piece.on} | {("trait", name) for name in piece.traits}
    conditions = [*getattr(piece, "icons_when", ()), *getattr(piece, "take_when", ())]
    costs = list(getattr(piece, "pay", ()))
    # What a tile does for a Rival is no need of the players.
    for effect in effects_in([value for name, value in piece if name != "rival"]):
        conditions += effect.when
        costs += effect.pay
        words |= {("gain", name) for name, _ in effect.gain}
        words |= {("count", effect.per)} if effect.per else set()
    return words | {("condition", name) for name, _ in conditions} | {("cost", name) for name, _ in costs}
