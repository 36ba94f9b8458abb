"""Two grafted cards as the one `Pair` that sends an Agent: its icons, its traits and its two Agent boxes."""

from functools import lru_cache
from typing import NamedTuple

from rules.imperium import where
from rules.imperium.base import decks
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.card_rules import CardRule, Icons, Joined
from rules.imperium.effects import Effect, Effects, Words
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import FACTIONS, ICON_NAMES, Card
from rules.imperium.play import Play
from rules.imperium.sets.immortality.tracks import WITH_BOARD
from rules.imperium.state import Player, Turn
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

FROM_ROW = "row_partner"
"""A turn's flag: the partner lies in the Imperium Row, and is not in play."""
NEED_ANOTHER = {"another_bene_gesserit": "bene_gesserit", "bond": "fremen"}
"""Conditions that count the card itself among a Faction's cards in play, each with its Faction."""
_FOR_A_ROW_CARD = {"trash_this": "trash_row_partner", "return_to_hand": ""}
"""What becomes of the words that move the card itself, while it is not in play."""
_TRASH_THIS = ("trash_this", 1)

WORDS.trait(
    "copies_partner", "it has a copy of its partner's whole Agent box", where=(where.ON_CARD, WITH_BOARD)
)


def _register_faction_condition(faction: str) -> None:
    WORDS.condition(
        f"a_{faction}_card",
        f"you have a {ICON_NAMES[faction]} card in play",
        lambda g, p, n: decks.in_play(g, p, faction) > 0,
    )


for _faction in FACTIONS:
    _register_faction_condition(_faction)


class Box(NamedTuple):
    """The Agent box that one card of a pair has."""

    key: str
    printed_on: Card
    """The card itself, or the one that it copies."""
    effects: Effects
    icons_when: Words


class Pair(Joined):
    keys: tuple[str, str]
    from_row: bool
    halves: tuple[Box, Box]


def _renamed(words: Words, names: dict[str, str]) -> Words:
    return tuple((new, n) for name, n in words if (new := names.get(name, name)))


def _rewritten(effect: Effect, conditions: dict[str, str], words: dict[str, str]) -> Effect:
    return Effect(
        when=_renamed(effect.when, conditions),
        pay=_renamed(effect.pay, words),
        gain=_renamed(effect.gain, words),
        per=effect.per,
        choose=tuple(_rewritten(branch, conditions, words) for branch in effect.choose),
        picks=effect.picks,
        may=effect.may,
        then=tuple(_rewritten(following, conditions, words) for following in effect.then),
    )


def _all_rewritten(effects: Effects, conditions: dict[str, str], words: dict[str, str]) -> Effects:
    rewritten = (_rewritten(effect, conditions, words) for effect in effects)
    return tuple(effect for effect in rewritten if effect.words)


def _with_self_trash_apart(effects: Effects) -> Effects:
    """So that the partner can trash the card after it has given the rest, and before it trashes itself."""
    found: list[Effect] = []
    for effect in effects:
        rest = _rewritten(effect, {}, {"trash_this": ""})
        following = tuple(each for each in rest.then if each.words)
        certain = [effect, *(each for each in effect.then if not (each.when or each.optional))]
        if rest.gain and not effect.optional and any(_TRASH_THIS in each.gain for each in certain):
            found.append(Effect(when=rest.when, gain=rest.gain, per=rest.per, then=following))
            found.append(Effect(when=rest.when, gain=(_TRASH_THIS,)))
        else:
            found.append(effect)
    return tuple(found)


def _box(key: str, card: Card, partner: Card, is_in_play: bool) -> Box:
    """A box that is copied, or lent by the Row, is on no card of its own Faction in play."""
    printed_on = partner if "copies_partner" in card.traits else card
    if printed_on is card and is_in_play:
        return Box(key, card, _with_self_trash_apart(card.agent), card.icons_when)
    conditions = {
        name: f"a_{faction}_card"
        for name, faction in NEED_ANOTHER.items()
        if not (is_in_play and faction in card.factions)
    }
    effects = _all_rewritten(printed_on.agent, conditions, {} if is_in_play else _FOR_A_ROW_CARD)
    return Box(key, printed_on, effects, _renamed(printed_on.icons_when, conditions))


@lru_cache(maxsize=4096)
def pair_of(catalog: Catalog, first: str, second: str, from_row: bool) -> Pair:
    one, other = catalog.cards[first], catalog.cards[second]
    halves = _box(first, one, other, True), _box(second, other, one, not from_row)
    agent = halves[0].effects
    # Two influence "instead of one" is had once, however many boxes say so.
    said_twice = any("extra_influence" in effect.words for effect in agent)
    agent += (
        _all_rewritten(halves[1].effects, {}, {"extra_influence": ""}) if said_twice else halves[1].effects
    )
    traits = dict(halves[0].printed_on.traits)
    for name, n in halves[1].printed_on.traits.items():
        traits[name] = traits.get(name, 0) + n
    return Pair.model_construct(
        name=f"{one.name} + {other.name}{' (from the Row)' if from_row else ''}",
        mark=one.mark,
        factions=tuple(dict.fromkeys(one.factions + (() if from_row else other.factions))),
        icons=tuple(dict.fromkeys(one.icons + other.icons)),
        agent=agent,
        traits=traits,
        boxes=tuple((box.key, box.effects) for box in halves),
        lent=(second,) if from_row else (),
        keys=(first, second),
        from_row=from_row,
        halves=halves,
    )


def pair_played(g: Play) -> Pair:
    turn = g.state.turn
    return pair_of(g.catalog, turn.card, turn.partners[0], FROM_ROW in turn.flags)


def as_played(g: Play, p: Player, keys: tuple[str, ...], from_row: bool = False) -> tuple[Play, Player]:
    """The position with these cards sending the Agent: a copy, unless they do so already."""
    turn = g.state.turn
    so_far = turn.cards if turn.seat == p.seat else ()
    if so_far == keys:
        return g, p
    trial = g.copy()
    player = trial.state.players[p.seat]
    if turn.seat != p.seat:
        trial.state.turn = Turn(p.seat)
    for key in keys[len(so_far) : 1 if from_row else None]:
        player.played.append(key)
        if key in player.hand:
            player.hand.remove(key)
    trial.state.turn.card, trial.state.turn.partners = keys[0], keys[1:]
    if from_row:
        trial.flag(FROM_ROW)
    return trial, player


def grey_icons_of(g: Play, p: Player, box: Box) -> Icons:
    """Those that the box grants, in a position in which its card has been played."""
    return box.printed_on.grey_icons if conditions_hold(g, p, box.icons_when) else ()


def _with_grey_icons(g: Play, p: Player, card: Card, icons: Icons) -> Icons:
    if card.grey_icons:
        key = next(key for key, each in g.catalog.cards.items() if each is card)
        has_them = conditions_hold(*as_played(g, p, (key,)), card.icons_when)
        return icons + card.grey_icons if has_them else icons
    if type(card) is Pair:
        for box in card.halves:
            if box.printed_on.grey_icons:
                icons += grey_icons_of(*as_played(g, p, card.keys, card.from_row), box)
    return icons


GREY_ICONS = CardRule(icons=_with_grey_icons)
