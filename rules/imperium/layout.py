"""A question as a panel shows it: its facts, and its options whole and in groups."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.core.decisions import Layout, OptionLayout
from rules.core.errors import EndlessMove
from rules.core.text import counted
from rules.imperium.base import pool
from rules.imperium.state import Step, Turn
from rules.imperium.steps import STEPS
from rules.imperium.text import facts

if TYPE_CHECKING:
    from rules.imperium.game import ImperiumGame

LONGEST_LABEL = 80


def lay_out(g: "ImperiumGame", step: Step, ids: Sequence[str]) -> Layout:
    question, p = STEPS.questions[step.kind], g.state.players[step.seat]
    options = [_fitted(question.lay_out(g, p, step, option_id)) for option_id in ids]
    if step.kind == "turn" and "reveal" in ids:
        place = ids.index("reveal")
        options[place] = options[place]._replace(text=_reveal_text(g, p.seat))
    groups = list(dict.fromkeys(option.group for option in options))
    options.sort(key=lambda option: groups.index(option.group))
    return Layout(
        options, facts.lines(g, p, question.facts(g, p, step, ids)), question.usual(g, p, step, ids)
    )


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit].rpartition(' ')[0].rstrip(',;:.')}…"


def _fitted(option: OptionLayout) -> OptionLayout:
    """A label that is too long for a button is given whole in the text."""
    if len(option.label) <= LONGEST_LABEL:
        return option
    text = f"{option.text}: {option.label}" if option.text else option.label
    return option._replace(label=clipped(option.label, LONGEST_LABEL // 2), text=text)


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
