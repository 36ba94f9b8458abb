"""Testing and carrying out one effect."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import capitalised
from rules.imperium import where
from rules.imperium.effects import Effect, Words
from rules.imperium.pack.schema import RESOURCES
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import LONGEST_ID, SKIP, Fact, OptionText, Question
from rules.imperium.text.card_text import effect_text, words_text
from rules.imperium.text.player_text import costs_text, outcome_text
from rules.imperium.vocabulary import CONDITIONS, COSTS, COUNTS, GAINS, Vocabulary

WORDS = Vocabulary(__name__)

FORCED = 1
"""An `effect` step's `n` when its cost may not be declined, as on an Intrigue card."""
MOST_REPEATS = 30
"""How often in a turn one component of an owner's pack may give a player the same gain."""
MAY_BUY_A_TILE: set[str] = set()
"""The gains that can lead to the purchase of a Tech tile."""
QUIET_WORDS = {"water", *(f"pay:{resource}" for resource in RESOURCES)}
"""Words that set nothing off, and change the options of no question that has no price in it."""
WORDS_BY_FACT = {
    Fact.RESOURCES: {*RESOURCES, *(f"pay:{resource}" for resource in RESOURCES)},
    Fact.GARRISON: {"troops", "pay:troops"},
    Fact.CONFLICT: {"deploy", "deploy_any", "deploy_from_supply", "retreat", "retreat_any", "swords"}
    | {"pay:retreat", "pay:retreat_some", "pay:deployed_troops"}
    | {"deploy_units", "pay:retreat_units"},
}


def conditions_hold(g: Play, p: Player, when: Words) -> bool:
    for name, n in when:  # noqa: SIM110 (a loop is much faster than a generator here)
        if not CONDITIONS[name].test(g, p, n):
            return False
    return True


def affords(g: Play, p: Player, pay: Words, source: str) -> bool:
    """A cost that is named twice is added up."""
    if len(pay) == 1:
        name, n = pay[0]
        return COSTS[name].affords(g, p, n, source)
    totals: dict[str, int] = {}
    for name, n in pay:
        totals[name] = totals.get(name, 0) + n
    return all(COSTS[name].affords(g, p, n, source) for name, n in totals.items())


def usable(g: Play, p: Player, effect: Effect, source: str, owed: Words = ()) -> bool:
    """Whether its conditions hold and its cost can be paid on top of `owed`, and likewise for a branch."""
    for name, n in effect.when:
        if not CONDITIONS[name].test(g, p, n):
            return False
    pay, branches = effect.pay, effect.choose
    if pay and not affords(g, p, owed + pay, source):
        return False
    for branch in branches:
        if usable(g, p, branch, source, owed + pay):
            return True
    return not branches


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
    if (word := effect.lone_gain) and times == 1 and not (p.commander or g.setup.packs.owned):
        GAINS[word[0]].run(g, p, word[1], source)
        return
    if effect.then:
        g.resolve(p, effect.then, source)
    if branches:
        for branch in reversed(branches):
            g.push("do", p, 0, source, (), branch)
    _run_words(g, p, effect, source, 0, times)


def _run_words(g: Play, p: Player, effect: Effect, source: str, start: int, times: int = 1) -> None:
    stack = g.state.stack
    depth = len(stack)
    pay = effect.pay
    costs, words = len(pay), pay + effect.gain
    gainer = g.beneficiary(p) if p.commander else p
    for place in range(start, len(words)):
        if len(stack) > depth:
            # The last word left work to do, which comes before the rest of this effect.
            data = () if times == 1 else (str(times),)
            stack.insert(depth, Step("continue", p.seat, place, source, data, effect, g.together))
            return
        name, n = words[place]
        if place < costs:
            # An earlier cost, or what it set off, may have taken the means to pay this one.
            if place and not COSTS[name].affords(g, p, n, source):
                return
            COSTS[name].run(g, p, n, source)
        elif times and (not g.setup.packs.owned or _may_gain(g, p, name, source)):
            GAINS[name].run(g, gainer, n * times, source)


def _may_gain(g: Play, p: Player, word: str, source: str) -> bool:
    """For an owner's pack, which can put a word where no printed component has it."""
    own_turn = g.state.turn.seat == p.seat or g.is_active_host(p)
    if not own_turn and not where.OWN_TURN_ONLY.isdisjoint(GAINS[word].where):
        # It would change another player's turn.
        return False
    # Every loop repeats some gain, whatever triggers it passes through and however many questions it asks.
    turn, use, stopped = g.state.turn, f"use:{p.seat}:{source}:{word}", f"stopped:{p.seat}:{source}"
    if turn.flags.count(use) < MOST_REPEATS:
        turn.flags += (use,)
        return True
    if stopped not in turn.flags:
        turn.flags += (stopped,)
        g.announce("loop", f"{g.catalog.name(source)} has repeated {MOST_REPEATS} times, and stops.")
    return False


def times_for(g: Play, p: Player, effect: Effect) -> int:
    return COUNTS[effect.per].count(g, p) if effect.per else 1


@WORDS.task("do")
def _do(g: Play, p: Player, step: Step) -> None:
    """Carry out an effect that was usable when it was chosen, with no chance to decline it."""
    assert step.effect
    if step.effect.choose:
        g.push("effect", p, FORCED, step.source, (), step.effect)
    elif affords(g, p, step.effect.pay, step.source):
        carry_out(g, p, step.effect, step.source, times=times_for(g, p, step.effect))


@WORDS.task("continue")
def _continue(g: Play, p: Player, step: Step) -> None:
    """Go on with an effect from its word at index `n`. `data` holds its multiplier, if it has one."""
    assert step.effect
    _run_words(g, p, step.effect, step.source, step.n, *map(int, step.data))


@WORDS.task("scaled")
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


def branch_text(g: Play, p: Player, effect: Effect, branch: Effect, source: str, counted: int = 0) -> str:
    """Like `branch_label`, but with what this player would get now."""
    text = outcome_text(g, p, branch.model_copy(update={"may": False}), source, counted)
    if branch is not effect and effect.pay:
        text = f"{costs_text(g, p, effect.pay, source)} → {text}"
    return capitalised(text) or branch_label(effect, branch)


def facts_for(effects: Iterable[Effect]) -> list[Fact]:
    """What a player must know to choose among these effects."""
    words = {word for effect in effects for word in effect.words}
    return [fact for fact, about in WORDS_BY_FACT.items() if not about.isdisjoint(words)]


def is_free(effect: Effect, costs_nothing: Collection[str] = ()) -> bool:
    """Whether it gives something, with no cost besides these and no drawback."""
    paid = any(name not in costs_nothing for name, _ in effect.pay)
    return bool(effect.gain) and not paid and not any(GAINS[name].drawback for name, _ in effect.gain)


def distinct_id(option_id: str, label: str, taken: dict[str, str]) -> str:
    """Numbers an id that another label has. `taken` gathers the label of each id in a question."""
    distinct, number = option_id, 1
    while taken.setdefault(distinct, label) != label:
        number += 1
        distinct = f"{option_id[: LONGEST_ID - 4]}-{number}"
    return distinct


class ResolveEffect(Question, words=WORDS):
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
        owed = effect.pay + tuple(word for b in effect.choose if b.tag in step.data for word in b.pay)
        branches = [b for b in effect.choose if b.tag not in step.data and usable(g, p, b, step.source, owed)]
        ids = [f"choose:{branch.tag}" for branch in branches]
        all_cost = step.n != FORCED and all(branch.pay for branch in branches)
        return [*ids, SKIP] if all_cost or (optional and not step.data) else ids

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        effect = step.effect
        assert effect
        chosen = (*step.data, choice)
        if not effect.choose:
            carry_out(g, p, effect, step.source, times=times_for(g, p, effect))
        elif len(chosen) < effect.picks:
            g.state.stack.append(step._replace(data=chosen))
        else:
            self._take(g, p, step, chosen)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        """Without a second branch, the first is still taken."""
        if step.data:
            self._take(g, p, step, step.data)

    def _take(self, g: Play, p: Player, step: Step, tags: Sequence[str]) -> None:
        assert step.effect
        by_tag = {branch.tag: branch for branch in step.effect.choose}
        carry_out(g, p, step.effect, step.source, [by_tag[tag] for tag in tags])

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        assert step.effect
        asks = "do you want this?"
        if step.effect.choose:
            asks = "choose another." if step.data else f"choose {'two' if step.effect.picks > 1 else 'one'}."
        return f"{g.catalog.name(step.source)}: {asks}"

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        assert step.effect
        branch = next((branch for branch in step.effect.choose if branch.tag == choice), step.effect)
        return branch_text(g, p, step.effect, branch, step.source), ""

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        assert step.effect
        effect = step.effect
        price = costs_text(g, p, effect.pay, step.source) if effect.choose else ""
        return [*facts_for([effect]), f"For any of these, {price}" if price else ""]

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        assert step.effect
        for branch in step.effect.choose:
            if option_id == f"choose:{branch.tag}":
                return OptionLayout(option_id, branch_text(g, p, branch, branch, step.source))
        return super().lay_out(g, p, step, option_id)

    def also_does(self, g: Play, p: Player, step: Step, option_id: str) -> Sequence[str]:
        assert step.effect
        price = costs_text(g, p, step.effect.pay, step.source) if step.effect.choose else ""
        return [capitalised(price)] if price and option_id != SKIP else []

    def effects(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Mapping[str, tuple[Effect, str]]:
        assert step.effect
        if step.effect.choose and not step.effect.is_plain_choice:
            return {}
        named = {f"choose:{branch.tag}": branch for branch in step.effect.choose} or {"accept": step.effect}
        return {each: (effect, step.source) for each, effect in named.items() if each in ids}

    def _free_option(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        assert step.effect
        offered = () if step.effect.pay else self.effects(g, p, step, ids).items()
        return next((each for each, (effect, _) in offered if is_free(effect) and useful(g, p, effect)), "")

    def usual(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        return "accept" if self._free_option(g, p, step, ids) == "accept" else ""

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        free = self._free_option(g, p, step, ids) if option_id == SKIP else ""
        return f"You give up a free effect: {self.describe(g, p, step, free)[0]}." if free else ""
