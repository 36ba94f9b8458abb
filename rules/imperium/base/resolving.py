"""Testing and carrying out one effect."""

from collections.abc import Sequence

from rules.core.text import capitalised
from rules.imperium.effects import Effect, Words
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, OptionText, Question, task
from rules.imperium.text.card_text import effect_text, words_text
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS

FORCED = 1
"""An `effect` step's `n` when its cost may not be declined, as on an Intrigue card."""
MOST_REPEATS = 10
"""How often in a turn one component may use a word that sets off other effects, such as `signet`."""


def conditions_hold(g: Play, p: Player, when: Words) -> bool:
    for name, n in when:  # noqa: SIM110 (a loop is much faster than a generator here)
        if not CONDITIONS[name].test(g, p, n):
            return False
    return True


def affords(g: Play, p: Player, pay: Words, source: str) -> bool:
    return all(COSTS[name].affords(g, p, n, source) for name, n in pay)


def usable(g: Play, p: Player, effect: Effect, source: str) -> bool:
    """Whether its conditions hold and its cost can be paid, and likewise for one of its branches."""
    if effect.when and not conditions_hold(g, p, effect.when):
        return False
    if effect.pay and not affords(g, p, effect.pay, source):
        return False
    return not effect.choose or any(usable(g, p, branch, source) for branch in effect.choose)


def useful(g: Play, p: Player, effect: Effect) -> bool:
    """False while every one of its gains would do nothing."""
    for name, n in effect.gain:
        test = GAINS[name].useful
        if test is None or test(g, p, n):
            return True
    return not effect.gain


def carry_out(
    g: Play, p: Player, effect: Effect, source: str, branches: Sequence[Effect] = (), times: int = 1
) -> None:
    """Pay and gain, with these branches chosen. Its condition and cost have been checked."""
    if effect.then:
        g.resolve(p, effect.then, source)
    for branch in reversed(branches):
        g.push("do", p, 0, source, (), branch)
    _run_words(g, p, effect, source, 0, times)


def _run_words(g: Play, p: Player, effect: Effect, source: str, start: int, times: int = 1) -> None:
    stack = g.state.stack
    depth = len(stack)
    costs = len(effect.pay)
    words = effect.pay + effect.gain
    gainer = g.beneficiary(p) if p.commander else p
    for place in range(start, len(words)):
        if len(stack) > depth:
            # The last word left work to do, which comes before the rest of this effect.
            data = () if times == 1 else (str(times),)
            stack.insert(depth, Step("continue", p.seat, place, source, data, effect, g.together))
            return
        name, n = words[place]
        if place < costs:
            COSTS[name].run(g, p, n, source)
        elif times and not (GAINS[name].starts and _is_looping(g, p, name, source)):
            GAINS[name].run(g, gainer, n * times, source)


def _is_looping(g: Play, p: Player, word: str, source: str) -> bool:
    """Counts a use of a word that can loop, so that a game begun with a looping pack can still be played."""
    if not g.setup.packs.owned:
        return False
    turn, use = g.state.turn, f"use:{p.seat}:{source}:{word}"
    turn.flags += (use,)
    uses = turn.flags.count(use)
    if uses == MOST_REPEATS + 1:
        g.announce("loop", f"{g.catalog.name(source)} has repeated {MOST_REPEATS} times, and stops.")
    return uses > MOST_REPEATS


def times_for(g: Play, p: Player, effect: Effect) -> int:
    return COUNTS[effect.per].count(g, p) if effect.per else 1


@task("do")
def _do(g: Play, p: Player, step: Step) -> None:
    """Carry out an effect that is already known to be usable, with no chance to decline it."""
    assert step.effect
    if step.effect.choose:
        g.push("effect", p, FORCED, step.source, (), step.effect)
    else:
        carry_out(g, p, step.effect, step.source, times=times_for(g, p, step.effect))


@task("continue")
def _continue(g: Play, p: Player, step: Step) -> None:
    """Go on with an effect from its word at index `n`. `data` holds its multiplier, if it has one."""
    assert step.effect
    _run_words(g, p, step.effect, step.source, step.n, *map(int, step.data))


@task("scaled")
def _scaled(g: Play, p: Player, step: Step) -> None:
    """Carry out a triggered effect `n` + 1 times over."""
    assert step.effect
    if conditions_hold(g, p, step.effect.when):
        carry_out(g, p, step.effect, step.source, times=step.n + 1)


def branch_label(effect: Effect, branch: Effect) -> str:
    """What picking this branch of the effect does, without the conditions that it has already met."""
    text = effect_text(branch.model_copy(update={"when": (), "may": False}))
    if branch is not effect and effect.pay:
        text = f"{words_text(effect.pay, COSTS, ' and ')} → {text}"
    return capitalised(text)


class ResolveEffect(Question):
    """An effect that resolves now. `data` holds the branches named so far."""

    kind = "effect"
    declines = "No, thanks"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        effect = step.effect
        assert effect
        if not usable(g, p, effect, step.source):
            return ()
        optional = effect.optional and step.n != FORCED
        if not effect.choose:
            if not optional:
                return ("accept",)
            return ("accept", SKIP) if useful(g, p, effect) else ()
        branches = [b for b in effect.choose if b.tag not in step.data and usable(g, p, b, step.source)]
        if step.n != FORCED and all(branch.pay for branch in branches):
            optional = True
        ids = [f"choose:{branch.tag}" for branch in branches]
        return [*ids, SKIP] if optional else ids

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        effect = step.effect
        assert effect
        chosen = (*step.data, choice)
        if not effect.choose:
            carry_out(g, p, effect, step.source, times=times_for(g, p, effect))
        elif len(chosen) < effect.picks:
            g.state.stack.append(step._replace(data=chosen))
        else:
            by_tag = {branch.tag: branch for branch in effect.choose}
            carry_out(g, p, effect, step.source, [by_tag[tag] for tag in chosen])

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        assert step.effect
        asks = "do you want this?"
        if step.effect.choose:
            asks = "choose another." if step.data else f"choose {'two' if step.effect.picks > 1 else 'one'}."
        return f"{g.catalog.name(step.source)}: {asks}"

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        assert step.effect
        branch = next((branch for branch in step.effect.choose if branch.tag == choice), step.effect)
        return branch_label(step.effect, branch), ""
