"""Objectives, won Conflict cards and their battle icons."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from rules.core.text import capitalised, listed
from rules.imperium import where
from rules.imperium.base.resources import score
from rules.imperium.effects import Effect
from rules.imperium.pack.schema import BATTLE_ICON_NAMES
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import OptionText, Question
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

WILD = "wild"
BLANK = "blank"
"""For a won Conflict card with no battle icon. It never pairs, not even with a wild one."""
NAMES = {**BATTLE_ICON_NAMES, BLANK: "blank"}
PLAIN_ICONS = tuple(icon for icon in BATTLE_ICON_NAMES if icon != WILD)


def icon_of(g: Play, p: Player, card: str) -> str:
    printed = g.catalog.battle_icon(card)
    return "ornithopter" if printed and g.trait(p, "ornithopters") else printed or BLANK


def deal_objectives(g: Play) -> int:
    """Gives the First Player's seat."""
    state, objectives = g.state, g.catalog.objectives
    sides = [player for player in state.players if not player.commander]
    dealt = g.chance.shuffle(
        [key for key, card in objectives.items() if len(sides) in card.sides], "Objectives"
    )
    if g.setup.players == 2:
        dealt.sort(key=lambda key: objectives[key].icon == "ornithopter")
    if g.catalog.teams and objectives[dealt[0]].icon == objectives[dealt[3]].icon:
        # One team has both Desert Mice: the one without the marker swaps with the opposing neighbour.
        mice = [at for at, key in enumerate(dealt) if objectives[key].icon == "desert_mouse"]
        place = next(at for at in mice if not objectives[dealt[at]].first_player)
        dealt[place], dealt[place ^ 1] = dealt[place ^ 1], dealt[place]
    first = 0
    for player, key in zip(sides, dealt, strict=True):
        player.battle_cards = (f"objective.{key}",)
        if objectives[key].first_player:
            first = player.seat
    return first


def _face_up(g: Play, p: Player) -> list[str]:
    """Wild cards last: they can do all that any other can, so they are spent last."""
    cards = [card for card in p.battle_cards if g.catalog.battle_icon(card)]
    return sorted(cards, key=lambda card: icon_of(g, p, card) == WILD)


def _flip(p: Player, cards: Sequence[str]) -> None:
    p.battle_cards = tuple(card for card in p.battle_cards if card not in cards)
    p.matched += tuple(cards)


def _flip_as_cost(g: Play, p: Player, cards: Sequence[str]) -> None:
    for card in cards:
        g.say_merged(p, "flips", f"their {NAMES[icon_of(g, p, card)]} icon")
    _flip(p, cards)


def _score_pair(g: Play, p: Player, cards: Sequence[str]) -> None:
    _flip(p, cards)
    first, second = (NAMES[icon_of(g, p, card)] for card in cards)
    pair = f"two {first}" if first == second else f"their {first} and {second}"
    g.say(p, "icons", f"pairs {pair} icons")
    score(g, p, 1, "Battle icons")


@WORDS.gain("match_icons", "")
def _match(g: Play, p: Player, n: int = 0, source: str = "") -> None:
    for icon in PLAIN_ICONS:
        while len(alike := [card for card in p.battle_cards if icon_of(g, p, card) == icon]) > 1:
            _score_pair(g, p, alike[:2])


@WORDS.gain(
    "take_conflict_card",
    "take its card; if its battle icon matches one of yours, flip both for 1 VP",
    where=(where.ON_WINNING,),
)
def _take_conflict_card(g: Play, p: Player, n: int, source: str) -> None:
    p.battle_cards += (f"conflict.{g.state.conflict}",)
    _match(g, p)


@WORDS.gain("pair_wild_icons", "flip each wild battle icon with any other for 1 VP")
def _pair_wild_icons(g: Play, p: Player, n: int, source: str) -> None:
    while len(cards := _face_up(g, p)) > 1 and icon_of(g, p, cards[-1]) == WILD:
        _score_pair(g, p, (cards[0], cards[-1]))


def _register_icon_words(icon: str) -> None:
    name = NAMES[icon]

    def fitting(g: Play, p: Player) -> list[str]:
        return [card for card in _face_up(g, p) if icon_of(g, p, card) in (icon, WILD)]

    @WORDS.cost(
        f"flip_{icon}",
        f"flip one of your {name} or wild battle icons",
        lambda g, p, n, _: bool(fitting(g, p)),
        takes=("flip_any",),
    )
    def flip(g: Play, p: Player, n: int, source: str) -> None:
        _flip_as_cost(g, p, fitting(g, p)[:1])

    WORDS.condition(
        f"{icon}_icon",
        f"you have a face-up {name} battle icon",
        lambda g, p, n: any(icon_of(g, p, card) == icon for card in p.battle_cards),
    )


for _icon in PLAIN_ICONS:
    _register_icon_words(_icon)


@WORDS.cost(
    "flip_any", "flip {n} of your face-up Conflict cards", lambda g, p, n, source: len(p.battle_cards) >= n
)
def _flip_any(g: Play, p: Player, n: int, source: str) -> None:
    g.push("flip", p, n, source)


def _icon_sets(icons: Sequence[str], n: int) -> list[tuple[str, ...]]:
    """Each different way to take `n` of these icons, those with the fewest wild ones first."""
    return sorted(
        set(combinations(sorted(icons), n)), key=lambda taken: (taken.count(WILD), -taken.count(BLANK), taken)
    )


def _without(icons: Sequence[str], taken: Sequence[str]) -> list[str]:
    return list((Counter(icons) - Counter(taken)).elements())


def _points_still_possible(icons: Sequence[str], lines: Sequence[Effect]) -> int:
    """The most that these Endgame lines, and then the pairing of wild icons, can score with these icons."""
    if not lines:
        return min(icons.count(WILD), (len(icons) - icons.count(BLANK)) // 2)
    costs = dict(lines[0].pay)
    ways = _icon_sets(icons, costs["flip_any"]) if "flip_any" in costs else []
    for icon in PLAIN_ICONS:
        if f"flip_{icon}" in costs:
            ways += [(fitting,) for fitting in (icon, WILD) if fitting in icons]
    points = dict(lines[0].gain).get("vp", 0)
    scores = [points + _points_still_possible(_without(icons, taken), lines[1:]) for taken in ways]
    return max([_points_still_possible(icons, lines[1:]), *scores])


class FlipConflictCards(Question, words=WORDS):
    """As a cost, `n` at once. An option names their icons, as nothing else tells the cards apart."""

    kind = "flip"
    picture = "hand"
    asks = "Flip which Conflict cards?"

    def _points_after(self, g: Play, p: Player, taken: Sequence[str]) -> int:
        lines = [line for card in p.intrigue for line in g.catalog.intrigue[card].endgame if line.pay]
        return _points_still_possible(
            _without([icon_of(g, p, card) for card in p.battle_cards], taken), lines
        )

    def _cards(self, g: Play, p: Player, choice: str) -> list[str]:
        cards: list[str] = []
        for icon in choice.split("+"):
            cards.append(next(c for c in p.battle_cards if c not in cards and icon_of(g, p, c) == icon))
        return cards

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        ways = _icon_sets([icon_of(g, p, card) for card in p.battle_cards], step.n)
        ways.sort(key=lambda taken: -self._points_after(g, p, taken))
        return [f"flip:{'+'.join(taken)}" for taken in ways if taken]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        """With no card left to play in the Endgame, all that matters is to keep the wild icons."""
        return len(ids) == 1 or (g.state.phase == "endgame" and not p.intrigue)

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        _flip_as_cost(g, p, self._cards(g, p, choice))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        icons = choice.split("+")
        points = self._points_after(g, p, icons)
        return (
            capitalised(listed(NAMES[icon] for icon in icons)),
            f"What stays face up can score {points} more VP in the Endgame",
        )


WORDS.trait("ornithopters", "all your battle icons, even wild ones, are Ornithopters", where=(where.KEPT,))
