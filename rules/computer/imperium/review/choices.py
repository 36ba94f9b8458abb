"""Finding the decisions between two snapshots, by making the stored picks again from the first."""

from typing import NamedTuple

import rules
from rules.computer.review import Pick, Snapshot
from rules.core.errors import RulesError
from rules.core.events import Event
from rules.imperium.game import ImperiumGame
from rules.imperium.shortcuts import single_picks

PLACING = ("partner", "space")
"""The questions that are part of one move with the card before them."""


class Choice(NamedTuple):
    game: ImperiumGame
    """As it stood. It holds everyone's secrets, so only the seat's view of it may be judged."""
    seat: int
    picks: tuple[str, ...]
    """One pick, or a card with its space. A shortcut counts as the two picks that it stands for."""
    judged: bool
    events: tuple[Event, ...]
    sequel: tuple[str, ...] = ()
    """The seat's next picks, for as long as it had learnt nothing new."""


class Replayed(NamedTuple):
    choices: list[Choice]
    is_whole: bool
    """False if the picks fail, or lead elsewhere than the next snapshot, as they may after a rules fix."""


def load(save: str) -> ImperiumGame | None:
    try:
        game = rules.load(save)
    except RulesError:
        return None
    return game if isinstance(game, ImperiumGame) else None


def replay(snapshot: Snapshot, next_save: str = "") -> Replayed:
    """Unless it is whole, only the first decision is given, since no other is sure to have been faced."""
    g, choices = load(snapshot.save), list[Choice]()
    if g is None:
        return Replayed([], False)
    try:
        for pick in snapshot.picks:
            _make(g, pick, choices)
    except RulesError:
        is_whole = False
    else:
        following = load(next_save) if next_save and snapshot.picks else g
        is_whole = following is not None and _essentials(following) == _essentials(g)
    sure = [each for each in (choices if is_whole else choices[:1]) if _is_complete(each)]
    for place in reversed(range(len(sure) - 1)):
        choice, later = sure[place : place + 2]
        if later.seat == choice.seat and not any(event.uncovers for event in choice.events):
            sure[place] = choice._replace(sequel=later.picks + later.sequel)
    return Replayed(sure, is_whole)


def _make(g: ImperiumGame, pick: Pick, choices: list[Choice]) -> None:
    seat, option_id, judged = pick
    if shortcut := g.shortcuts(seat).get(option_id):
        _make(g, pick._replace(option_id=shortcut.first), choices)
        following = g.decision(seat)
        # If the Agent's arrival asks something first, a space's branch is chosen by a later pick.
        if following and shortcut.second in following.ids:
            _make(g, pick._replace(option_id=shortcut.second), choices)
        return
    decision, before = g.decision(seat), g.copy()
    events = tuple(g.apply(seat, option_id))
    assert decision
    if decision.kind in PLACING and choices and not _is_complete(card := choices[-1]):
        picks = (*card.picks, option_id)
        choices[-1] = Choice(card.game, seat, picks, card.judged and judged, card.events + events)
    else:
        is_open = len(single_picks(decision.ids)) > 1 and decision.kind not in PLACING
        choices.append(Choice(before, seat, (option_id,), judged and is_open, events))


def _is_complete(choice: Choice) -> bool:
    return not choice.picks[0].startswith("agent:") or choice.picks[-1].startswith("space:")


def _essentials(g: ImperiumGame) -> list[object]:
    """What must agree between two positions. A migration may have guessed at the rest."""
    return [
        (p.vp, p.solari, p.spice, p.water, p.influence, p.units, p.garrisoned, sorted(p.hand + p.intrigue))
        for p in g.state.players
    ]
