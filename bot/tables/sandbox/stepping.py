"""Working out a sandbox's next step. It needs no database, so it runs on a thread of its own."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import rules
from bot.store import history
from bot.store.sandboxes import SandboxStep
from bot.tables.errors import Stale
from rules import computer
from rules.core import presses
from rules.core.sandbox import Sandbox

LEVEL = "normal"
SKIP = ""
"""Among a step's picks: the player skipped to their next turn."""


class PlannedTurn(NamedTuple):
    """What has been played of the player's next real turn."""

    start: int
    """The id of the step at which it begins."""
    picks: list[str]


def planned_turn(steps: Sequence[SandboxStep]) -> PlannedTurn | None:
    """None until it has a pick."""
    first = next((place for place, step in enumerate(steps) if step.begins_turn), len(steps))
    picks: list[str] = []
    for step in steps[first + 1 :]:
        if step.picks == [SKIP]:
            break
        picks += step.picks
        if step.begins_turn:
            break
    return PlannedTurn(steps[first].id, picks) if picks else None


def opening(view: rules.View, deal: int) -> SandboxStep:
    sandbox = rules.engine(view.setup.game).sandbox(view, deal)
    sandbox.choose = _computers_pick
    sandbox.choose_secret_answer()
    sandbox.run_on()
    return _step(sandbox, [])


def after_press(last: SandboxStep, seat: int, option_id: str) -> SandboxStep:
    """As a press on the real panel, it also takes the lone options that follow."""
    sandbox, picks = _resumed(last, seat), []
    if not presses.is_offered(sandbox.game, seat, option_id):
        raise Stale
    for pick in presses.picks(sandbox.game, seat, option_id):
        sandbox.pick(pick)
        picks.append(pick)
    sandbox.run_on()
    return _step(sandbox, picks)


def after_skip(last: SandboxStep, seat: int) -> SandboxStep:
    sandbox = _resumed(last, seat)
    sandbox.skip_to_next_turn()
    return _step(sandbox, [SKIP])


def played_again(view: rules.View, deal: int, earlier: Sequence[SandboxStep]) -> list[SandboxStep]:
    """A new opening, and then the earlier steps for as long as they are legal."""
    assert view.seat is not None
    again = [opening(view, deal)]
    for step in earlier:
        if step.picks == [SKIP]:
            again.append(after_skip(again[-1], view.seat))
            continue
        sandbox = _resumed(again[-1], view.seat)
        try:
            for pick in step.picks:
                sandbox.pick(pick)
        except rules.IllegalMove:
            break
        sandbox.run_on()
        again.append(_step(sandbox, step.picks))
    return again


def _resumed(step: SandboxStep, seat: int) -> Sandbox:
    game = history.unpack(step.position)
    return Sandbox(rules.engine(game.setup.game).sandbox_rules, game, seat, _computers_pick, step.made_up)


def _computers_pick(game: rules.Game, decision: rules.Decision) -> str:
    # From the sandbox's own key, so that the same step after an undo gets the same answer.
    return computer.pick(game, decision.seat, LEVEL, Random(f"{game.chance.key.hex()} {game.turn}"))


def _step(sandbox: Sandbox, picks: list[str]) -> SandboxStep:
    events = [
        {
            "kind": event.kind,
            "text": event.text,
            "seat": event.seat,
            "is_private": event.audience is not None,
            "is_made_up": is_made_up,
        }
        for event, is_made_up in sandbox.events
    ]
    return SandboxStep(history.pack(sandbox.game), picks, events, sandbox.made_up, sandbox.is_at_new_turn)
