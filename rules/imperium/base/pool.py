"""The turn's pending effects (`Turn.pool`): which resolve by themselves, and which the player orders."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rules.core.text import listed
from rules.imperium.base.plots import lines_within_reach
from rules.imperium.base.resolving import (
    branch_label,
    carry_out,
    conditions_hold,
    distinct_id,
    usable,
    useful,
)
from rules.imperium.effects import Effect, Effects
from rules.imperium.play import Play
from rules.imperium.state import Pending, Player
from rules.imperium.vocabulary import CONDITIONS, COUNTS, GAINS

_EARLY_WORDS = frozenset({"signet", "no_deployment", "intrigue"})
"""A ring's ban holds from the start, and a new Plot card may give the other effects a reason to wait."""


class _Place(IntEnum):
    """The usual order of effects."""

    WAITED_FOR_A_PLOT = auto()
    """With another hand it would have resolved by itself, before the others."""
    SPOILT_BY_A_DRAW = auto()
    """It needs cards in the deck, or the discard pile that a draw would shuffle in."""
    DRAWS = auto()
    TAKES_A_CONTRACT = auto()
    """Another effect may complete it."""
    OTHER = auto()
    MAY_GAIN_BY_WAITING = auto()
    TRASHES_ITSELF = auto()
    AFTER_ANOTHER = auto()
    """Its word is to come `after` one that is pending."""


class Resolution(NamedTuple):
    """One way to resolve a pending effect now: the effect itself, or one branch of it."""

    item: Pending
    branch: Effect
    mandatory: bool
    id: str
    """Ways that read alike, as on two copies of a card, share one."""


def effect_id(source: str, branch: Effect) -> str:
    return _effect_id(source, branch.tag)


@lru_cache(maxsize=2048)
def _effect_id(source: str, tag: str) -> str:
    return f"effect:{source.partition('.')[2][:24]}:{tag[:28]}"


def _resolution(item: Pending, branch: Effect, mandatory: bool) -> Resolution:
    return Resolution(item, branch, mandatory, _effect_id(item.source, branch.tag))


def resolutions(g: Play, p: Player) -> list[Resolution]:
    """Every way to resolve a pending effect now."""
    found: list[Resolution] = []
    for item in g.state.turn.pool:
        effect = item.effect
        if not usable(g, p, effect, item.source):
            continue
        if effect.choose and effect.picks == 1:
            branches = [
                b for b in effect.choose if usable(g, p, b, item.source, effect.pay) and useful(g, p, b)
            ]
            mandatory = not effect.optional and any(not branch.pay for branch in branches)
            found += [_resolution(item, branch, mandatory) for branch in branches]
        elif useful(g, p, effect) and (not effect.per or COUNTS[effect.per].count(g, p) > item.paid):
            found.append(_resolution(item, effect, not effect.optional))
    if len(found) < 2 or len({way.id for way in found}) == len(found):
        return found
    taken: dict[str, str] = {}
    return [
        way._replace(id=distinct_id(way.id, branch_label(way.item.effect, way.branch), taken))
        for way in found
    ]


def _remove(pool: list[Pending], item: Pending) -> None:
    """Like `list.remove`, but it spares comparing the effects where the very item is there."""
    for place, other in enumerate(pool):
        if other is item:
            del pool[place]
            return
    pool.remove(item)


def resolve_pending(g: Play, p: Player, item: Pending, branch: Effect | None) -> None:
    """Resolve a pending effect by this branch. With none, ask which."""
    pool, effect = g.state.turn.pool, item.effect
    _remove(pool, item)
    if effect.only_gains:
        carry_out(g, p, effect, item.source)
    elif effect.per:
        counter = COUNTS[effect.per]
        total = counter.count(g, p)
        if counter.rising:
            pool.append(item._replace(paid=total))
        carry_out(g, p, effect, item.source, times=total - item.paid)
    elif effect.choose and (branch is None or branch is effect):
        g.push("effect", p, 0, item.source, (), effect)
    else:
        carry_out(g, p, effect, item.source, (branch,) if branch and branch is not effect else ())


def _mandatory_items(g: Play) -> list[Pending]:
    """The pending effects that are not optional, those with an early word first."""
    items: list[Pending] = []
    early = 0
    for item in g.state.turn.pool:
        effect = item.effect
        if effect.optional:
            continue
        if _EARLY_WORDS.isdisjoint(effect.words):
            items.append(item)
        else:
            items.insert(early, item)
            early += 1
    return items


def resolve_one_unasked(g: Play, p: Player) -> bool:
    """Resolve the first effect that has no choice in it and cannot gain by waiting. False if none does.

    One that any Plot in the game could help goes last, in a sentence of its own, whether or not the player
    holds that Plot. So the log reads the same when it has to wait.
    """
    last: tuple[Pending, Effect] | None = None
    for item in _mandatory_items(g):
        branch = _unasked_branch(g, p, item)
        if branch is None:
            continue
        if not (p.intrigue and _waits_for_plots(g, p, branch, g.catalog.all_plot_lines)):
            resolve_pending(g, p, item, branch)
            return True
        last = last or (item, branch)
    if last is None:
        return False
    # What is within reach is slow to work out, and most often no Plot that they hold would matter.
    held = tuple([line for card in p.intrigue for line in g.catalog.plot_lines[card]])
    if _waits_for_plots(g, p, last[1], held) and _waits_for_plots(
        g, p, last[1], lines_within_reach(g, p, last[0])
    ):
        return False
    g.end_sentence()
    resolve_pending(g, p, *last)
    return True


def waits_only_for_a_plot(g: Play, p: Player, item: Pending) -> bool:
    """Whether an effect that was left to the player would have resolved by itself but for their Plots."""
    return _unasked_branch(g, p, item) is not None


def waiting_counts(g: Play, p: Player) -> list[Resolution]:
    """The mandatory effects that count something, and have waited in case the count should rise."""
    return [way for way in resolutions(g, p) if way.mandatory and way.branch.per]


def uncounted_persuasion(g: Play, p: Player) -> str:
    """The persuasion of the waiting counts, in words. Empty if there is none."""
    for item in g.state.turn.pool:
        if "persuasion" in item.effect.words and (item.effect.per or item.effect.choose):
            break
    else:
        return ""
    ways = [way for way in waiting_counts(g, p) if "persuasion" in dict(way.branch.gain)]
    total = sum(
        dict(way.branch.gain)["persuasion"] * (COUNTS[way.branch.per].count(g, p) - way.item.paid)
        for way in ways
    )
    names = listed(dict.fromkeys(g.catalog.name(way.item.source) for way in ways))
    return f"{total} more once you resolve {names}" if ways else ""


def _unasked_branch(g: Play, p: Player, item: Pending) -> Effect | None:
    """How the effect would resolve by itself if the player held no Plot. None if it would not."""
    effect = item.effect
    if effect.only_gains:
        return effect if _needs_no_ordering(g, p, effect) else None
    if effect.optional or (effect.when and not conditions_hold(g, p, effect.when)):
        return None
    branch = _only_branch(g, p, effect) if effect.choose else effect
    if branch is None or not _needs_no_ordering(g, p, branch):
        return None
    if effect.per:
        counter = COUNTS[effect.per]
        if counter.count(g, p) <= item.paid or (counter.waits and counter.waits(g, p)):
            return None
    return branch


def _waits_for_plots(g: Play, p: Player, effect: Effect, plots: Effects) -> bool:
    for name, n in effect.gain:
        test = GAINS[name].waits_for_plots
        if test and test(g, p, n, plots):
            return True
    count_test = COUNTS[effect.per].waits_for_plots if effect.per else None
    return count_test is not None and count_test(g, p, plots)


def _only_branch(g: Play, p: Player, effect: Effect) -> Effect | None:
    live = [
        branch
        for branch in effect.choose
        if all(not CONDITIONS[name].firm or CONDITIONS[name].test(g, p, n) for name, n in branch.when)
    ]
    return (
        live[0] if len(live) == 1 and not live[0].optional and conditions_hold(g, p, live[0].when) else None
    )


def _needs_no_ordering(g: Play, p: Player, effect: Effect) -> bool:
    for name, n in effect.gain:
        word = GAINS[name]
        if word.asks or (word.after and g.is_pending(word.after)) or (word.waits and word.waits(g, p, n)):
            return False
    return True


def usual_next(g: Play, p: Player, available: list[Resolution]) -> Resolution | None:
    """The mandatory effect that *Resolve the rest* takes next."""
    return next(iter(usual_order(g, p, available)), None)


def usual_order(g: Play, p: Player, available: list[Resolution]) -> list[Resolution]:
    """The mandatory effects, with those least likely to spoil another first."""
    mandatory = [way for way in available if way.mandatory]
    # Influence that is gained first may be the influence to lose.
    words = {word for way in mandatory for word in way.branch.words} - {"lose_influence"}
    reshuffles = sum(dict(way.branch.gain).get("draw", 0) for way in mandatory) > len(p.deck)

    def place(way: Resolution) -> _Place:
        if waits_only_for_a_plot(g, p, way.item):
            return _Place.WAITED_FOR_A_PLOT
        effect = way.item.effect
        gains = [(GAINS[name], n) for name, n in way.branch.gain]
        if any(not word.after.isdisjoint(words) for word, _ in gains):
            return _Place.AFTER_ANOTHER
        if "trash_this" in effect.words:
            return _Place.TRASHES_ITSELF
        if "deck" in dict(effect.when) or (reshuffles and p.discard and "trash" in effect.words):
            return _Place.SPOILT_BY_A_DRAW
        if way.branch is effect and "draw" in effect.words:
            return _Place.DRAWS
        if "contract" in effect.words:
            return _Place.TAKES_A_CONTRACT
        if (
            effect.per
            or "trade" in effect.words
            or any(word.waits and word.waits(g, p, n) for word, n in gains)
        ):
            return _Place.MAY_GAIN_BY_WAITING
        if any(branch.pay for branch in effect.choose):
            return _Place.MAY_GAIN_BY_WAITING
        return _Place.OTHER

    return sorted(mandatory, key=place)


def first_choice(g: Play, p: Player) -> list[Resolution]:
    """The ways of the effect that *Resolve the rest* takes first, if it would only ask for that choice.

    The turn's question offers them already, so to pick one saves a tap.
    """
    available = resolutions(g, p)
    first = usual_next(g, p, available)
    if first is None:
        return []
    ways = [way for way in available if way.item is first.item]
    asks = len(ways) > 1 or any(GAINS[name].question for name, _ in first.branch.gain)
    return ways if asks else []
