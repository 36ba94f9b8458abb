"""Every component that a format can list for one edition, from all the boxes."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.formats import Listable
from rules.imperium.pack import schema

ORIGINAL, UPRISING, BLOODLINES, IX, IMMORTALITY, PROMO = (
    "Imperium",
    "Uprising",
    "Bloodlines",
    "Rise of Ix",
    "Immortality",
    "Promo",
)
_BOX_OF_FOLDER = {
    "imperium": ORIGINAL,
    "uprising": UPRISING,
    "choam": UPRISING,
    "bloodlines": BLOODLINES,
    "tech": BLOODLINES,
    "ix": IX,
    "immortality": IMMORTALITY,
}
_LISTED_PILES = ("imperium", "reserve", "starter", schema.TLEILAXU)


class Item(NamedTuple):
    listable: Listable
    piece: schema.Piece
    folder: str
    own_id: str
    """Its id in its box. The listable's has the folder in it too, if the edition has another by that id."""


Collection = Mapping[str, Item]


def list_kind(full_id: str, piece: schema.Piece) -> str:
    """The list that it belongs on. Empty for what comes with a board or a Leader."""
    kind = full_id.partition(".")[0]
    match piece:
        case schema.Card():
            return piece.pile if piece.pile in _LISTED_PILES else ""
        case schema.Intrigue():
            return "" if piece.twisted else kind
        case schema.Leader():
            return kind if piece.dealt else ""
    return kind if kind in ("conflict", "contract", "skill", "tech") else ""


def all_pieces(file: schema.PackFile) -> dict[str, schema.Piece]:
    return {
        f"{kind}.{key}": piece
        for section, kind in schema.KINDS.items()
        for key, piece in getattr(file, section).items()
    }


def collect(files: Mapping[str, schema.PackFile], edition: str) -> Collection:
    """By the id under which a format lists each."""
    items: dict[str, Item] = {}
    for path in sorted(files, key=lambda path: not path.startswith(f"{edition}/")):
        folder = path.partition("/")[0]
        for own_id, piece in all_pieces(files[path]).items() if folder in _BOX_OF_FOLDER else ():
            kind, earlier = list_kind(own_id, piece), items.get(own_id)
            if not kind or (earlier and _same_card(earlier.piece, piece)):
                continue
            full_id = own_id.replace(".", f".{folder}-", 1) if earlier else own_id
            listable = Listable(full_id, kind, piece.name, _box(path, piece), piece.copies)
            items[full_id] = Item(listable, piece, folder, own_id)
    return items


def unlisted_names(files: Mapping[str, schema.PackFile], kind: str) -> list[str]:
    """The cards that might be put on this list, but that always come with their Leader or board."""
    if kind == "intrigue":
        return [card.name for file in files.values() for card in file.intrigue.values() if card.twisted]
    cards = [card for file in files.values() for card in file.cards.values()]
    return [card.name for card in cards if kind == schema.TLEILAXU and card.pile == schema.TLEILAXU_ROW]


def _same_card(one: schema.Piece, other: schema.Piece) -> bool:
    return one.model_copy(update={"needs": other.needs, "mark": other.mark}) == other


def _box(path: str, piece: schema.Piece) -> str:
    if path.endswith("/promos.toml"):
        return PROMO
    # The contracts for Rise of Ix came in Uprising's box.
    return UPRISING if is_starting_contract(piece) else _BOX_OF_FOLDER[path.partition("/")[0]]


def is_starting_contract(piece: schema.Piece) -> bool:
    return isinstance(piece, schema.Contract) and piece.starting


def lists_all_starting_contracts(collection: Collection, listed: Mapping[str, int]) -> bool:
    """Then they are used as the box says, which is only with Rise of Ix. Fewer go into the pile."""
    return all(listed.get(key) == 1 for key, item in collection.items() if is_starting_contract(item.piece))
