"""Objectives, won Conflict cards and their battle icons."""

from collections.abc import Sequence

from rules.imperium.base.resources import score
from rules.imperium.pack.schema import BATTLE_ICON_NAMES
from rules.imperium.play import Play
from rules.imperium.state import Player
from rules.imperium.vocabulary import condition, cost, gain, trait

WILD = "wild"
PLAIN_ICONS = tuple(icon for icon in BATTLE_ICON_NAMES if icon != WILD)


def icon_of(g: Play, p: Player, card: str) -> str:
    return "ornithopter" if g.trait(p, "ornithopters") else g.catalog.battle_icon(card)


def _face_up(g: Play, p: Player) -> list[str]:
    """Wild cards last: they can do all that any other can, so they are spent last."""
    return sorted(p.battle_cards, key=lambda card: icon_of(g, p, card) == WILD)


def _flip(p: Player, cards: Sequence[str]) -> None:
    p.battle_cards = tuple(card for card in p.battle_cards if card not in cards)
    p.matched += tuple(cards)


def _flip_as_cost(g: Play, p: Player, cards: Sequence[str]) -> None:
    for card in cards:
        g.say_merged(p, "flips", f"their {BATTLE_ICON_NAMES[icon_of(g, p, card)]} icon")
    _flip(p, cards)


def _score_pair(g: Play, p: Player, cards: Sequence[str]) -> None:
    _flip(p, cards)
    first, second = (BATTLE_ICON_NAMES[icon_of(g, p, card)] for card in cards)
    pair = f"two {first}" if first == second else f"their {first} and {second}"
    g.say(p, "icons", f"pairs {pair} icons")
    score(g, p, 1, "Battle icons")


@gain("match_icons", "")
def _match(g: Play, p: Player, n: int = 0, source: str = "") -> None:
    for icon in PLAIN_ICONS:
        while len(alike := [card for card in p.battle_cards if icon_of(g, p, card) == icon]) > 1:
            _score_pair(g, p, alike[:2])


@gain("take_conflict_card", "take its card; if its battle icon matches one of yours, flip both for 1 VP")
def _take_conflict_card(g: Play, p: Player, n: int, source: str) -> None:
    p.battle_cards += (f"conflict.{g.state.conflict}",)
    _match(g, p)


@gain("pair_wild_icons", "flip each wild battle icon with any other for 1 VP")
def _pair_wild_icons(g: Play, p: Player, n: int, source: str) -> None:
    while len(cards := _face_up(g, p)) > 1 and icon_of(g, p, cards[-1]) == WILD:
        _score_pair(g, p, (cards[0], cards[-1]))


def _register_icon_words(icon: str) -> None:
    name = BATTLE_ICON_NAMES[icon]

    def fitting(g: Play, p: Player) -> list[str]:
        return [card for card in _face_up(g, p) if icon_of(g, p, card) in (icon, WILD)]

    @cost(
        f"flip_{icon}",
        f"flip one of your {name} or wild battle icons",
        lambda g, p, n, _: bool(fitting(g, p)),
    )
    def flip(g: Play, p: Player, n: int, source: str) -> None:
        _flip_as_cost(g, p, fitting(g, p)[:1])

    condition(
        f"{icon}_icon",
        f"you have a face-up {name} battle icon",
        lambda g, p, n: any(icon_of(g, p, card) == icon for card in p.battle_cards),
    )


for _icon in PLAIN_ICONS:
    _register_icon_words(_icon)


@cost("flip_any", "flip {n} of your face-up Conflict cards", lambda g, p, n, source: len(p.battle_cards) >= n)
def _flip_any(g: Play, p: Player, n: int, source: str) -> None:
    _flip_as_cost(g, p, _face_up(g, p)[:n])


trait("ornithopters", "all your battle icons, even wild ones, are Ornithopters")
