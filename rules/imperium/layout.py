"""A question as a panel shows it: its facts, and its options whole and in groups."""

import re
from typing import TYPE_CHECKING

from rules.core.decisions import Layout, OptionLayout
from rules.core.errors import EndlessMove
from rules.core.text import counted
from rules.imperium.base import pool
from rules.imperium.shortcuts import single_picks
from rules.imperium.state import Step, Turn
from rules.imperium.steps import STEPS
from rules.imperium.text import facts

if TYPE_CHECKING:
    from rules.imperium.game import ImperiumGame

LONGEST_LABEL = 80


def lay_out(g: "ImperiumGame", step: Step, seat: int) -> Layout:
    """An option is left out where others that are shown do the same in fewer taps."""
    question, p = STEPS.questions[step.kind], g.state.players[step.seat]
    decision, shortcuts = g.decision(seat), g.shortcuts(seat)
    assert decision
    ids = single_picks(decision.ids)
    options, needed = list[OptionLayout](), list(question.facts(g, p, step, ids))
    for option_id in ids:
        combined = [key for key, shortcut in shortcuts.items() if shortcut.first == option_id]
        if combined:
            needed += STEPS.questions[shortcuts[combined[0]].step.kind].needs
        if not question.is_redundant(g, p, step, option_id, ids):
            options += [_option(g, step, seat, each) for each in combined or [option_id]]
    options, shared = question.say_once(g, p, step, options)
    groups = list(dict.fromkeys(option.group for option in options))
    options.sort(key=lambda option: groups.index(option.group))
    usual = question.usual(g, p, step, ids)
    is_shown = any(option.id == usual for option in options)
    return Layout(options, facts.lines(g, p, [*needed, *shared]), usual if is_shown else "")


def in_full(g: "ImperiumGame", step: Step, seat: int, option_id: str) -> str:
    """What an option does, for a screen that shows only its label besides."""
    shown, p = _option(g, step, seat, option_id), g.state.players[step.seat]
    parts = [shown.group if option_id in g.shortcuts(seat) else "", shown.text]
    parts += STEPS.questions[step.kind].also_does(g, p, step, option_id)
    return " ".join(f"{part.removesuffix('.')}." for part in parts if part)


def _option(g: "ImperiumGame", step: Step, seat: int, option_id: str) -> OptionLayout:
    question, p = STEPS.questions[step.kind], g.state.players[step.seat]
    if shortcut := g.shortcuts(seat).get(option_id):
        does, source = question.describe(g, p, step, shortcut.first)
        heading = f"{source}: {does[0].lower()}{does[1:]}" if step.kind == "turn" else does
        return _fitted(shortcut.second_layout()._replace(id=option_id, group=heading))
    shown = question.lay_out(g, p, step, option_id)
    if step.kind == "turn" and option_id == "reveal":
        return shown._replace(text=_reveal_text(g, p.seat))
    return _fitted(shown)


def _fitted(option: OptionLayout) -> OptionLayout:
    """A label that is too long for a button is given whole in the text, and by its first words."""
    if len(option.label) <= LONGEST_LABEL:
        return option
    opening = re.split(r" \(|[;,] ", option.label)[0][:LONGEST_LABEL]
    text = f"{option.text}: {option.label}" if option.text else option.label
    return option._replace(label=opening, text=text)


def _reveal_text(g: "ImperiumGame", seat: int) -> str:
    try:
        persuasion, swords, more = reveal_preview(g, seat)
    except EndlessMove:
        # The panel must still open, so that the player can make another move.
        return ""
    parts = [
        f"{persuasion} persuasion",
        counted(swords, "sword") if swords else "",
        "before choices" if more else "",
    ]
    return ", ".join(filter(None, parts))


def reveal_preview(g: "ImperiumGame", seat: int) -> tuple[int, int, bool]:
    """The persuasion and swords of revealing this hand now, and whether choices could add to them."""
    trial = g.copy()
    state, p = trial.state, trial.state.players[seat]
    # With nothing to draw, the answer cannot depend on a hidden card.
    p.deck, p.discard, p.known_top = [], [], 0
    state.intrigue_deck, state.intrigue_discard = [], []
    state.turn, state.stack = Turn(seat), [Step("turn", seat)]
    if p.commander and p.ally == seat:
        p.ally = trial.allies(p)[0].seat
    before = trial.host(p).swords
    trial.advance()
    trial.apply(seat, "reveal")
    may_rise = trial.is_pending(("persuasion", "swords")) and any(
        option.startswith("effect:") for decision in trial.decisions() for option in decision.ids
    )
    # A count that waits for the player gives at least what it would now.
    for way in pool.waiting_counts(trial, p):
        pool.resolve_pending(trial, p, way.item, way.branch)
    return state.turn.generated, trial.host(p).swords - before, may_rise
