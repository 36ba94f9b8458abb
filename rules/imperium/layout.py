"""A question as a panel shows it: its facts, and its options whole and in groups."""

import re
from typing import TYPE_CHECKING

from rules.core.decisions import Layout, OptionLayout
from rules.core.text import counted
from rules.imperium.base import pool, visits
from rules.imperium.base.resolving import branch_text
from rules.imperium.shortcuts import BRANCH, Shortcut, after_first, single_picks
from rules.imperium.state import Step, Turn
from rules.imperium.steps import SKIP, STEPS, Fact, OptionText
from rules.imperium.text import facts
from rules.imperium.text.player_text import with_notes

if TYPE_CHECKING:
    from rules.imperium.game import ImperiumGame

LONGEST_LABEL = 80


def lay_out(g: "ImperiumGame", step: Step, seat: int) -> Layout:
    """An option is left out where others that are shown do the same in fewer taps."""
    question, p = STEPS.questions[step.kind], g.state.players[step.seat]
    decision, shortcuts = g.decision(seat), g.shortcuts(seat)
    assert decision
    ids = [each for each in single_picks(decision.ids) if each not in decision.rare]
    options, needed = list[OptionLayout](), list(question.facts(g, p, step, ids))
    for option_id in ids:
        combined = [key for key, shortcut in shortcuts.items() if shortcut.first == option_id]
        if combined and step.kind != "space":
            following = STEPS.questions[shortcuts[combined[0]].kind]
            needed += [*following.needs, following.combined_note]
        if combined and shortcuts[combined[0]].kind == BRANCH:
            combined.insert(0, option_id)
        if not question.is_redundant(g, p, step, option_id, ids):
            options += [_option(g, step, seat, each) for each in combined or [option_id]]
    options, shared = question.say_once(g, p, step, options)
    groups = list(dict.fromkeys(option.group for option in options))
    options.sort(key=lambda option: groups.index(option.group))
    usual = question.usual(g, p, step, ids)
    is_shown = any(option.id == usual for option in options)
    needed += shared
    # The Conflict's picture shows all that the facts would say of it, unless the picture is of the options.
    shows_conflict = Fact.CONFLICT in needed and all(option.beside_picture is None for option in options)
    unpictured = [fact for fact in needed if fact not in (Fact.CONFLICT, Fact.GARRISON)]
    beside_picture = facts.lines(g, p, unpictured, decision.prompt) if shows_conflict else None
    rare = [_option(g, step, seat, each) for each in decision.rare]
    said = facts.lines(g, p, needed, decision.prompt)
    return Layout(options, said, usual if is_shown else "", beside_picture, rare)


def in_full(g: "ImperiumGame", step: Step, seat: int, option_id: str) -> str:
    """What an option does, for a screen that shows only its label besides."""
    shown, p = _option(g, step, seat, option_id), g.state.players[step.seat]
    parts = [shown.text]
    if shortcut := g.shortcuts(seat).get(option_id):
        if step.kind != "space":
            parts.insert(0, shown.group)
        elif shortcut.kind == BRANCH:
            parts = [_option(g, step, seat, shortcut.first).text, _branch_taken(g, step, shortcut)]
        elif shortcut.second != SKIP:
            parts = [
                "Recall your spy there to draw 1 card",
                _combined(g, step, shortcut._replace(second=SKIP)).text,
            ]
    parts += STEPS.questions[step.kind].also_does(g, p, step, option_id)
    return " ".join(f"{part.removesuffix('.')}." for part in parts if part)


def _option(g: "ImperiumGame", step: Step, seat: int, option_id: str) -> OptionLayout:
    question, p = STEPS.questions[step.kind], g.state.players[step.seat]
    if shortcut := g.shortcuts(seat).get(option_id):
        return _fitted(_combined(g, step, shortcut)._replace(id=option_id))
    shown = question.lay_out(g, p, step, option_id)
    if step.kind == "turn" and option_id == "reveal":
        return shown._replace(text=_reveal_text(g, p.seat))
    return _fitted(shown)


def _combined(g: "ImperiumGame", step: Step, shortcut: Shortcut) -> OptionLayout:
    question, p = STEPS.questions[step.kind], g.state.players[step.seat]
    if step.kind == "space":
        shown = question.lay_out(g, p, step, shortcut.first)
        if shortcut.kind == BRANCH:
            name = shortcut.second.rpartition(":")[2].replace("-", " ")
            return OptionLayout("", f"{shown.label}: {name}", "", shown.group)
        if shortcut.second == SKIP:
            return shown._replace(text=shown.text.replace(f"; {visits.MAY_GATHER}", ""))
        text = "The same, and recall your spy there to draw 1 card"
        return OptionLayout("", f"{shown.label} + Intelligence", text, shown.group)
    halfway = after_first(g, step.seat, shortcut.first)
    following = STEPS.questions[shortcut.kind]
    shown = following.lay_out(
        halfway, halfway.state.players[step.seat], halfway.state.stack[-1], shortcut.second
    )
    does, source = question.describe(g, p, step, shortcut.first)
    label = shown.label if shortcut.second == SKIP else following.combined_label.format(shown.label)
    if step.kind == "turn" and source not in does:
        does = f"{source}: {does[0].lower()}{does[1:]}"
    return shown._replace(label=with_notes(label, [shown.group.lower()]), group=does)


def describe_shortcut(g: "ImperiumGame", step: Step, shortcut: Shortcut) -> OptionText:
    shown = _combined(g, step, shortcut)
    if step.kind != "space":
        return shown.label, ". ".join(filter(None, [shown.group, shown.text]))
    if shortcut.kind == BRANCH:
        return shown.label, _branch_taken(g, step, shortcut)
    if shortcut.second == SKIP:
        return f"{shown.label}, keeping my spy there", shown.text
    return shown.label, "Recall your spy there to draw 1 card"


def shortcut_warning(g: "ImperiumGame", step: Step, shortcut: Shortcut) -> str:
    """What the second pick would warn of in its own question, if it declines."""
    if shortcut.second != SKIP or step.kind == "space":
        return ""
    halfway = after_first(g, step.seat, shortcut.first)
    asked, p = halfway.state.stack[-1], halfway.state.players[step.seat]
    question = STEPS.questions[shortcut.kind]
    return question.warning(halfway, p, asked, SKIP, question.options(halfway, p, asked))


def _branch_taken(g: "ImperiumGame", step: Step, shortcut: Shortcut) -> str:
    there, key = g.copy(), shortcut.first.removeprefix("space:")
    there.state.turn.space, source = key, f"space.{key}"
    branches = (branch for effect in g.catalog.spaces[key].effects for branch in effect.choose)
    branch = next(each for each in branches if pool.effect_id(source, each) == shortcut.second)
    return f"Your choice: {branch_text(there, there.state.players[step.seat], branch, branch, source)}"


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
    except Exception:
        # The panel must still open. The fault is raised when the pick is really made.
        return ""
    parts = [
        f"{persuasion} persuasion",
        counted(swords, "sword") if swords else "",
        "before choices" if more else "",
    ]
    return ", ".join(filter(None, parts))


def reveal_preview(g: "ImperiumGame", seat: int) -> tuple[int, int, bool]:
    """The persuasion and swords of revealing this hand now, and whether choices could add to them."""
    trial, may_rise = after_revealing(g, seat)
    host = trial.host(trial.state.players[seat])
    return trial.state.turn.generated, host.swords - g.state.players[host.seat].swords, may_rise


def after_revealing(g: "ImperiumGame", seat: int) -> tuple["ImperiumGame", bool]:
    """A copy in which this hand is revealed, and whether choices could add to its persuasion or swords."""
    trial = g.copy()
    state, p = trial.state, trial.state.players[seat]
    # With nothing to draw, the answer cannot depend on a hidden card.
    p.deck, p.discard, p.known_top = [], [], 0
    state.intrigue_deck, state.intrigue_discard = [], []
    state.turn, state.stack = Turn(seat), [Step("turn", seat)]
    if p.commander and p.ally == seat:
        p.ally = trial.allies(p)[0].seat
    trial.advance()
    trial.apply(seat, "reveal")
    may_rise = trial.is_pending(("persuasion", "swords")) and any(
        option.startswith("effect:") for decision in trial.decisions() for option in decision.ids
    )
    # A count that waits for the player gives at least what it would now.
    for way in pool.waiting_counts(trial, p):
        pool.resolve_pending(trial, p, way.item, way.branch)
    return trial, may_rise
