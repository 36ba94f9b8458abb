"""From the components that a game's boxes give, to those that its format chooses."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rules.core.formats import LEADER
from rules.imperium.effects import Effect
from rules.imperium.lists.collection import (
    Collection,
    Item,
    all_pieces,
    is_starting_contract,
    list_kind,
    lists_all_starting_contracts,
)
from rules.imperium.lists.words import words_on
from rules.imperium.pack import schema

Lists = Mapping[str, Mapping[str, int]]
Found = tuple[schema.Piece, str]
"""A piece, and its data folder."""

SPICE_MUST_FLOW = "card.the-spice-must-flow"
FOLDSPACE = "card.foldspace"
_EPIC_CARD = "card.control-the-spice"
_COMMANDERS = ("leader.muaddib", "leader.shaddam-corrino-iv")


class Selection:
    """`pieces` starts as the boxes' own, by full id."""

    def __init__(
        self,
        pieces: Mapping[str, Found],
        modules: frozenset[str],
        files: Mapping[str, schema.PackFile],
        collection: Collection,
    ) -> None:
        self._boxed = pieces
        self._modules = modules
        self._files = files
        self._collection = collection

    def follow(self, lists: Lists, banned: tuple[str, ...]) -> dict[str, Found]:
        chosen = {
            full_id: found
            for full_id, found in self._boxed.items()
            if list_kind(full_id, found[0]) not in lists and not self._is_a_back(found[0])
        }
        for listed in lists.values():
            chosen.update(self._listed(listed))
        for full_id in banned:
            chosen.pop(full_id, None)
        for full_id, found in self._boxed.items():
            if full_id not in chosen and (kept := self._kept_for_the_rules(full_id, found[0])):
                chosen[full_id] = kept, found[1]
        for full_id, (piece, folder) in list(chosen.items()):
            if isinstance(piece, schema.Leader) and piece.without:
                without = tuple(key for key in piece.without if f"card.{key}" in chosen)
                chosen[full_id] = piece.model_copy(update={"without": without}), folder
            chosen.update({key: found for key, found in self._brought_by(piece) if key not in chosen})
        return chosen

    def _is_a_back(self, piece: schema.Piece) -> bool:
        return isinstance(piece, schema.Leader) and not piece.dealt

    def _listed(self, listed: Mapping[str, int]) -> Iterator[tuple[str, Found]]:
        items = [item for full_id, item in self._collection.items() if full_id in listed]
        namesakes = Counter(item.piece.name for item in items)
        as_boxed = lists_all_starting_contracts(self._collection, listed)
        for item in items:
            full_id = item.listable.id
            # A module may have its own version, as six players do of Gurney Halleck.
            piece, folder = self._boxed.get(full_id, (item.piece, item.folder))
            changes: dict[str, object] = {"copies": listed[full_id], **self._fitted_to_the_board(piece)}
            if is_starting_contract(piece):
                if as_boxed and "ix" not in self._modules:
                    continue
                changes["starting"] = as_boxed
            if namesakes[piece.name] > 1:
                changes["name"] = f"{piece.name} ({item.listable.box})"
            if "six-player" not in self._modules.intersection(piece.unless):
                yield self._id_in_play(item), (piece.model_copy(update=changes), folder)

    def _id_in_play(self, item: Item) -> str:
        """The rules know The Spice Must Flow by its id, whichever edition's it is."""
        return item.own_id if item.own_id == SPICE_MUST_FLOW else item.listable.id

    def _fitted_to_the_board(self, piece: schema.Piece) -> dict[str, object]:
        """The other edition's Conflict card loses what this board has no use for."""
        if not isinstance(piece, schema.Conflict):
            return {}
        changes: dict[str, object] = {} if "uprising" in self._modules else {"icon": None}
        place = self._boxed.get(f"space.{piece.location}", (None,))[0]
        # Six players have a Carthag, but nobody can control it.
        if piece.location and not (isinstance(place, schema.Space) and place.control):
            changes["location"] = ""
            changes["rewards"] = tuple(tuple(map(_without_control, reward)) for reward in piece.rewards)
        return changes

    def _kept_for_the_rules(self, full_id: str, piece: schema.Piece) -> schema.Piece | None:
        """What this way of playing uses, though the format leaves it out."""
        teams = "six-player" in self._modules
        if isinstance(piece, schema.Leader) and list_kind(full_id, piece) == LEADER:
            is_rival = piece.rival and self._modules.issuperset({"solo", "hagal"})
            needed = is_rival or (teams and full_id in _COMMANDERS)
            return piece.model_copy(update={"dealt": False, "copies": 0}) if needed else None
        if teams and "commanders" in piece.traits:
            return piece.model_copy(update={"copies": 0})
        return piece if full_id == _EPIC_CARD else None

    def _brought_by(self, piece: schema.Piece) -> Iterator[tuple[str, Found]]:
        """The pieces that no list has, and that this one cannot work without."""
        gains = {name for kind, name in words_on(piece) if kind == "gain"}
        back = f"leader.{piece.flips_to}" if isinstance(piece, schema.Leader) and piece.flips_to else ""
        if not back and gains.isdisjoint({"foldspace", "twisted_deck", "plot_course", "open_tueks_sietch"}):
            return
        for path, file in self._files.items():
            for full_id, other in all_pieces(file).items():
                is_brought = (
                    full_id == back
                    or ("twisted_deck" in gains and isinstance(other, schema.Intrigue) and other.twisted)
                    or ("plot_course" in gains and isinstance(other, schema.Navigation))
                    or ("open_tueks_sietch" in gains and full_id == "space.tueks-sietch")
                    or ("foldspace" in gains and full_id == FOLDSPACE)
                )
                # Of the two Foldspace piles the later, which is Uprising's, replaces the earlier.
                if is_brought and self._modules.issuperset(other.needs):
                    yield full_id, (other, path.partition("/")[0])


def _without_control(effect: Effect) -> Effect:
    fields = {name: getattr(effect, name) for name in Effect.model_fields}
    return Effect(**{**fields, "gain": tuple(gain for gain in effect.gain if gain[0] != "control")})
