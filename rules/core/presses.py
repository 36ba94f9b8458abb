"""What one press of a button does. It makes more than one pick where the others are the only way on."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.decisions import Confirmation, Decision, Layout
from rules.core.game import Game
from rules.core.steps import step_budget


class Offer(NamedTuple):
    """A question as a panel asks it."""

    prompt: str
    layout: Layout
    game: Game
    """The position that the layout's facts describe. It must not be changed."""
    decision: Decision


class Forecast(NamedTuple):
    """What a press will do, as far as the player can know."""

    ids: list[str]
    told: list[tuple[str, Confirmation]]
    """The label and the account of the pressed option, and of each lone one that follows it."""
    ends_turn: bool
    """By a lone option, so that the pressed one's label does not say so."""
    needs_confirming: bool


def offer(game: Game, decision: Decision) -> Offer:
    """A lone option is offered together with those that follow it.

    It is not simply taken before the player comes, since the others would see that they had no choice.
    """
    layout = game.layout(decision)
    ahead = _after_lone_option(game, decision)
    if ahead is None:
        return Offer(decision.prompt, layout, game, decision)
    trial, following = ahead
    later = trial.layout(following)
    lone = layout.options[0]._replace(text="Only that, for now", group="")
    together = later._replace(options=[*later.options, lone])
    return Offer(f"{decision.prompt} {following.prompt}", together, trial, following)


def is_offered(game: Game, seat: int, option_id: str) -> bool:
    decision = game.decision(seat)
    if decision is None:
        return False
    if option_id in decision.ids:
        return True
    ahead = _after_lone_option(game, decision)
    return ahead is not None and option_id in ahead[1].ids


def picks(game: Game, seat: int, option_id: str) -> Iterator[str]:
    """The picks of a press on an offered option. The caller makes each before asking for the next."""
    turn, waiting = game.turn, game.waiting()
    decision = game.decision(seat)
    if decision and option_id not in decision.ids:
        yield decision.ids[0]
    yield option_id
    for _ in step_budget():
        following = _asked_next_unseen(game, seat, turn, waiting)
        if following is None or len(following.ids) > 1:
            return
        yield following.ids[0]


def forecast(game: Game, seat: int, option_id: str) -> Forecast:
    trial, ids, told = game.copy(), list[str](), list[tuple[str, Confirmation]]()
    is_costly = False
    for pick in picks(trial, seat, option_id):
        ids.append(pick)
        decision = trial.decision(seat)
        assert decision is not None
        confirmation = trial.confirmation(decision, pick)
        if told or pick == option_id:
            shown = next(option for option in trial.layout(decision).options if option.id == pick)
            told.append((shown.label, confirmation or Confirmation(shown.text)))
            is_costly |= confirmation is not None
        # What follows could depend on what was uncovered, and to tell of it would give that away.
        if decision.options[decision.ids.index(pick)].final:
            ends_turn = False
            break
        trial.apply(seat, pick)
    else:
        ends_turn = len(told) > 1 and (trial.turn != game.turn or seat not in trial.waiting())
    opening = game.decision(seat)
    is_the_only_way = opening is not None and list(opening.ids) == [option_id]
    return Forecast(ids, told, ends_turn, (is_costly or ends_turn) and not is_the_only_way)


def _asked_next_unseen(game: Game, seat: int, turn: int, waiting: tuple[int, ...]) -> Decision | None:
    """The seat's next question, unless a post would have shown the table that it is being asked."""
    decision = game.decision(seat)
    unseen = game.turn == turn and set(game.waiting()) <= set(waiting)
    return decision if unseen and decision and decision.blocking else None


def _after_lone_option(game: Game, decision: Decision) -> tuple[Game, Decision] | None:
    """A copy with the lone option taken, and the same question's next options, if nothing was uncovered."""
    if len(decision.ids) > 1 or not decision.blocking:
        return None
    trial = game.copy()
    if any(event.uncovers for event in trial.apply(decision.seat, decision.ids[0])):
        return None
    following = _asked_next_unseen(trial, decision.seat, game.turn, game.waiting())
    if following is None or following.kind != decision.kind or decision.ids[0] in following.ids:
        return None
    return (trial, following) if len(following.ids) > 1 else None
