"""What one press of a button does. It makes more than one pick where the others are the only way on."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rules.core.decisions import Confirmation, Decision, Layout, OptionLayout
from rules.core.game import Game
from rules.core.steps import step_budget

_LONGEST_LABEL = 80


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


def offer(game: Game, decision: Decision) -> Offer:
    """A lone option is offered together with those that follow it.

    It is not simply taken before the player comes, since the others would see that they had no choice.
    """
    layout = game.layout(decision)
    ahead = _after_lone_option(game, decision)
    if ahead is None:
        return _with_turn_ends(Offer(decision.prompt, layout, game, decision))
    trial, following = ahead
    later = trial.layout(following)
    lone = layout.options[0]._replace(text="Only that, for now", group="", beside_picture=None)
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
        if following is None or not following.is_lone:
            return
        yield following.ids[0]


def needs_confirming(game: Game, seat: int, option_id: str) -> bool:
    opening = game.decision(seat)
    if opening is not None and opening.is_lone and opening.ids[0] == option_id:
        return False
    trial, ids = game.copy(), list[str]()
    for decision, pick in _foreseen(trial, seat, option_id):
        ids.append(pick)
        if option_id in ids and trial.confirmation(decision, pick):
            return True
    if opening and ids[0] == option_id and trial.turn != game.turn and game.may_end_turn_unasked(opening):
        return False
    return ids[-1] != option_id and _has_moved_on(game, trial, seat)


def forecast(game: Game, seat: int, option_id: str) -> Forecast:
    trial, ids, told = game.copy(), list[str](), list[tuple[str, Confirmation]]()
    for decision, pick in _foreseen(trial, seat, option_id):
        ids.append(pick)
        if option_id in ids:
            shown = _shown(trial, decision, pick)
            told.append((shown.label, trial.confirmation(decision, pick) or Confirmation(shown.text)))
    return Forecast(ids, told, len(told) > 1 and _has_moved_on(game, trial, seat))


def _foreseen(trial: Game, seat: int, option_id: str) -> Iterator[tuple[Decision, str]]:
    """Yields each pick before making it, up to one that uncovers something: that could decide the rest."""
    for pick in picks(trial, seat, option_id):
        decision = trial.decision(seat)
        assert decision is not None
        yield decision, pick
        if decision.options[decision.ids.index(pick)].final:
            return
        trial.apply(seat, pick)


def _with_turn_ends(asked: Offer) -> Offer:
    """Says which presses end the turn with no confirmation: once in the prompt, if they all do."""
    game, decision, options = asked.game, asked.decision, asked.layout.options
    if not game.may_end_turn_unasked(decision):
        return asked
    ending = {option.id for option in options if _leaves_only_the_end(game, decision.seat, option.id)}
    if len(ending) == len(options):
        return asked._replace(prompt=f"{asked.prompt} This ends your turn.")
    marked = [_as_ending(option) if option.id in ending else option for option in options]
    return asked._replace(layout=asked.layout._replace(options=marked))


def _leaves_only_the_end(game: Game, seat: int, option_id: str) -> bool:
    """Whether lone options end the turn after this pick, with nothing uncovered on the way."""
    trial, made = game.copy(), 0
    try:
        for pick in picks(trial, seat, option_id):
            made += 1
            if any(event.uncovers for event in trial.apply(seat, pick)) and trial.turn == game.turn:
                return False
    except Exception:
        # The panel must still open. The fault is raised when the pick is really made.
        return False
    return made > 1 and trial.turn != game.turn


def _as_ending(option: OptionLayout) -> OptionLayout:
    label = f"{option.label} (ends turn)"
    if len(label) <= _LONGEST_LABEL:
        return option._replace(label=label)
    return option._replace(text=f"{option.text} (ends turn)".lstrip(), beside_picture=None)


def _has_moved_on(game: Game, trial: Game, seat: int) -> bool:
    return trial.turn != game.turn or seat not in trial.waiting()


def _shown(game: Game, decision: Decision, option_id: str) -> OptionLayout:
    """A button posted earlier may name an option that the layout now leaves out."""
    # A layout may try other picks, and a fault in one of those must not block this one.
    with suppress(Exception):
        layout = game.layout(decision)
        for shown in (*layout.options, *layout.rare):
            if shown.id == option_id:
                return shown
    option = decision.options[decision.ids.index(option_id)]
    return OptionLayout(option.id, option.label, option.detail)


def _asked_next_unseen(game: Game, seat: int, turn: int, waiting: tuple[int, ...]) -> Decision | None:
    """The seat's next question, unless a post would have shown the table that it is being asked."""
    decision = game.decision(seat)
    unseen = game.turn == turn and set(game.waiting()) <= set(waiting)
    return decision if unseen and decision and decision.blocking else None


def _after_lone_option(game: Game, decision: Decision) -> tuple[Game, Decision] | None:
    """A copy with the lone option taken, and the same question's next options, if nothing was uncovered."""
    if not decision.is_lone or not decision.blocking:
        return None
    trial = game.copy()
    if any(event.uncovers for event in trial.apply(decision.seat, decision.ids[0])):
        return None
    following = _asked_next_unseen(trial, decision.seat, game.turn, game.waiting())
    if following is None or following.kind != decision.kind or decision.ids[0] in following.ids:
        return None
    return None if following.is_lone else (trial, following)
