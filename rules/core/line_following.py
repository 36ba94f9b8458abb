"""Following queued lines: each is tried on a copy made from the view, and the first that holds is played."""

from collections.abc import Mapping

from rules.core.decisions import Decision
from rules.core.game import Game
from rules.core.line_recording import Rules, Trial, line_of_choice
from rules.core.lines import LABEL_PREFIX, Line, NoLine, Pick, Playing, Queue, queue_of
from rules.core.orders import Cancel, Follow, Order
from rules.core.steps import step_budget
from rules.core.text import listed
from rules.core.views import View

NEEDS_A_CHOICE = "The turn has begun as you asked, but the rest needs a choice from you."


class _Blocked(Exception):
    """A line's next pick cannot be made. The message says why."""


def expired(rules: Rules, view: View, order: Order) -> bool:
    queue = queue_of(order)
    if queue is None:
        return False
    is_playing = queue.playing is not None and queue.playing.turn == rules.turn(view).number
    return rules.has_lapsed(view, queue.round) or not (queue.lines or is_playing)


def follow(rules: Rules, view: View, decision: Decision, order: Order) -> Follow | Cancel | None:
    turn = rules.turn(view)
    if turn.seat != view.seat:
        return None
    queue = queue_of(order)
    if queue is None:
        try:
            line = line_of_choice(rules, view, order)
        except NoLine as refusal:
            return Cancel(str(refusal))
        return _begin(rules, view, Queue(round=view.round, after=turn.number, lines=(line,)))
    if queue.playing and queue.playing.turn == turn.number:
        return _go_on(rules, view, queue, queue.playing)
    if turn.number == queue.after:
        return None
    if turn.number < queue.after:
        return Cancel("The game has been taken back to an earlier turn.")
    if turn.begun:
        return Cancel("You began this turn yourself.")
    for key, then in queue.ask_if.items():
        if news := [name for name, n in rules.watched(view, key).items() if n > then.get(name, 0)]:
            return Cancel(f"You wanted to be asked if {rules.ask_if[key]} ({listed(news)}).")
    return _begin(rules, view, queue)


def why_not(rules: Rules, view: View, game: Game, line: Line) -> str:
    """Why the line cannot be played from `game`, which stands at the start of its turn. Empty if it can."""
    assert view.seat is not None
    trial = Trial(rules, game, view.seat)
    try:
        _try(trial, view, line.picks, late=False)
    except _Blocked as blocked:
        return str(blocked)
    reason = _shortfall(line.gains, trial.gains)
    if reason or not line.later:
        return reason
    # Even a line that stops early was chosen for what the whole turn gains.
    try:
        is_whole = _try(trial, view, line.later, late=True)
    except _Blocked as blocked:
        return str(blocked) if line.carries_on else ""
    return _shortfall(line.gains_in_all, trial.gains) if is_whole else ""


def _shortfall(planned: Mapping[str, int], gains: Mapping[str, int]) -> str:
    for name in {**planned, **gains}:
        then, now = planned.get(name, 0), gains.get(name, 0)
        if now < then:
            return f"It would now come to {now:+} {name}, not {then:+}.".replace("+0", "0")
    return ""


def _try(trial: Trial, view: View, picks: tuple[Pick, ...], late: bool) -> bool:
    """Returns whether it came to the last of them."""
    rules, game = trial.rules, trial.game
    for _ in step_budget():
        decision = trial.decision
        if not picks:
            break
        if decision is None:
            raise _Blocked("Your turn would now end before the line does.")
        if late and decision.kind != picks[0].kind:
            # The question may come from a made-up card. If it is really asked, the line stops there.
            return False
        option_id, pick, picks = _next_pick(rules, game, decision, picks, minds_forgone=not late)
        if not option_id:
            break
        if rules.rests_on_made_up(view, game, decision, option_id, False):
            raise _Blocked(rules.why_gone(rules.sample(view), option_id) or "What it names is gone.")
        if trial.play(option_id) and picks and not late and not (pick and pick.uncovers):
            raise _Blocked("It would now turn up something hidden before its last pick.")
    return True


def _next_pick(
    rules: Rules, game: Game, decision: Decision, picks: tuple[Pick, ...], minds_forgone: bool = True
) -> tuple[str, Pick | None, tuple[Pick, ...]]:
    """The option to take, the line's pick if it is one, and what is left. No option if nothing was left."""
    while picks and picks[0].routine and not _is_offered(picks[0], decision):
        picks = picks[1:]
    if not picks:
        return "", None, picks
    pick = picks[0]
    if not _is_offered(pick, decision):
        if routine := rules.routine_pick(game, decision):
            return routine, None, picks
        if pick.kind != decision.kind:
            raise _Blocked(f"{_named(pick)} no longer comes next: the turn now goes another way.")
        raise _Blocked(rules.why_gone(game, pick.id) or _refusal(game, decision, pick))
    terms = rules.terms(game, decision, pick.id)
    if terms != pick.terms:
        raise _Blocked(f"{_named(pick)} has changed. Then: {pick.terms}. Now: {terms}.")
    if minds_forgone and not set(rules.forgone(decision, pick.id)) <= set(pick.forgone):
        raise _Blocked("You now have a choice that you did not have then.")
    return pick.id, pick, picks[1:]


def _named(pick: Pick) -> str:
    return f"“{pick.words}”" if pick.words else "Its next step"


def _is_offered(pick: Pick, decision: Decision) -> bool:
    return pick.kind == decision.kind and pick.id in decision.ids


def _refusal(game: Game, decision: Decision, pick: Pick) -> str:
    reason = game.refusal(decision.seat, pick.id).reason
    is_general = reason == game.refusal(decision.seat, "").reason
    return f"{_named(pick)} is no longer on offer." if is_general else reason


def _begin(rules: Rules, view: View, queue: Queue) -> Follow | Cancel:
    game, reasons = rules.sample(view), list[str]()
    for place, line in enumerate(queue.lines, 1):
        try:
            line = _up_to_date(rules, view, line)
            reason = why_not(rules, view, game, line)
        except NoLine as refusal:
            reason = str(refusal)
        if not reason:
            playing = Playing(turn=rules.turn(view).number, text=line.text, picks=line.to_play)
            note = " ".join([*reasons, f"So I play line {place}."]) if reasons else ""
            return _go_on(rules, view, Queue(round=queue.round, after=playing.turn), playing, note)
        reasons.append(reason if len(queue.lines) == 1 else f"Line {place} ({line.text}): {reason}")
    return Cancel(" ".join(reasons))


def _up_to_date(rules: Rules, view: View, line: Line) -> Line:
    if line.choice is None:
        return line
    now = line_of_choice(rules, view, line.choice)
    return line.model_copy(update={"picks": now.picks, "later": now.later})


def _go_on(rules: Rules, view: View, queue: Queue, playing: Playing, note: str = "") -> Follow | Cancel:
    """`queue` may hold lines for the turn after this one."""
    assert view.seat is not None
    game = rules.sample(view)
    decision = game.decision(view.seat)
    assert decision is not None
    kept = queue.model_copy(update={"playing": None}).as_order()
    try:
        option_id, _, rest = _next_pick(rules, game, decision, playing.picks)
    except _Blocked as blocked:
        return Cancel(f"The turn has begun as you asked, and the rest is yours. {blocked}", kept)
    if not option_id:
        if not (decision.is_lone and rules.may_take_lone_option(game, view.seat)):
            return Cancel(NEEDS_A_CHOICE, kept)
        option_id = decision.ids[0]
    if rest or not _ends_turn(rules, game, view.seat, option_id):
        kept = queue.model_copy(update={"playing": playing.model_copy(update={"picks": rest})}).as_order()
    return Follow(option_id, kept, label=LABEL_PREFIX + playing.text, note=note)


def _ends_turn(rules: Rules, game: Game, seat: int, option_id: str) -> bool:
    before = rules.turn(game)
    game.apply(seat, option_id)
    return rules.turn(game)[:2] != before[:2]
