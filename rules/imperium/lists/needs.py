"""What a component cannot be played without. It follows from its words, so a new card needs no entry."""

from typing import NamedTuple

from rules.imperium import vocabulary
from rules.imperium.lists.words import words_on
from rules.imperium.pack import schema


class Need(NamedTuple):
    title: str
    modules: tuple[str, ...]
    """Any one of these meets it."""


UPRISING_BOARD = Need("Uprising's board", ("uprising",))
ORIGINAL_BOARD = Need("the original's board", ("imperium",))
CHOAM = Need("the CHOAM module", ("choam",))
SARDAUKAR = Need("Bloodlines' Sardaukar Commanders", ("bloodlines",))
IX = Need("Rise of Ix's boards", ("ix",))
IMMORTALITY = Need("Immortality's boards", ("immortality",))
TILES = Need("the Ix board or the Ixian Embassy", ("ix", "tech"))

_BY_FILE = {
    "base.spies": UPRISING_BOARD,
    "sets.sandworms": UPRISING_BOARD,
    "sets.battle_icons": UPRISING_BOARD,
    "sets.choam": CHOAM,
    "sets.sardaukar": SARDAUKAR,
    "sets.tech": TILES,
    "sets.ix.dreadnoughts": IX,
    "sets.ix.negotiators": IX,
    "sets.ix.shipping": IX,
    "sets.immortality.graft": IMMORTALITY,
    "sets.immortality.pairs": IMMORTALITY,
    "sets.immortality.specimens": IMMORTALITY,
    "sets.immortality.tleilaxu_cards": IMMORTALITY,
    "sets.immortality.tleilaxu_row": IMMORTALITY,
    "sets.immortality.tracks": IMMORTALITY,
    "sets.immortality.usurp": IMMORTALITY,
}
"""The files that each define the words of one mechanic."""

_SPY_WORDS = (
    *("spy_here", "spy_here_shared", "spy_city", "spy_landsraad", "spy_not_guild", "spy_icon", "evict_spies"),
    *("deep_cover_emperor", "spied_influence", "spying_on_maker", "spying_on_that_maker", "must_gather"),
    *("post_landsraad", "post_faction", "remove_spy"),
)
_BY_WORD: dict[str, Need | None] = {
    **dict.fromkeys(_SPY_WORDS, UPRISING_BOARD),
    **dict.fromkeys(("mentat", "next_mentat", "mentat_free"), ORIGINAL_BOARD),
    "ignores_fremen_requirement": UPRISING_BOARD,
    "contract_icons": CHOAM,
    "only_first_marker": IMMORTALITY,
    # The rules give Solari for a contract where there are none.
    "contract": None,
    "airdrop": None,
}
"""Words that do not go by their file."""

BY_KIND = {"contract": CHOAM, "skill": SARDAUKAR, "tech": TILES, "tleilaxu": IMMORTALITY}


def needs_of(kind: str, piece: schema.Piece) -> list[Need]:
    """`kind` is that of its list."""
    needs = [BY_KIND.get(kind)]
    for word_kind, name in sorted(words_on(piece)):
        file = vocabulary.file_of(word_kind, name).removeprefix("rules.imperium.")
        needs.append(_BY_WORD.get(name, _BY_FILE.get(file)))
    if isinstance(piece, schema.Card):
        needs += [UPRISING_BOARD if "spy" in piece.icons else None, IMMORTALITY if piece.graft else None]
    if isinstance(piece, schema.Contract) and piece.starting:
        needs.append(IX)
    return [need for need in dict.fromkeys(needs) if need]
