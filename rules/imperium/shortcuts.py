"""Options that make two picks at once: an effect, and the answer to the question that it asks.

*Place a spy* would be followed by *Place a spy on which post?*, so each post is also offered directly. Such
an option is played as the two picks that it stands for, both of which stay legal.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from rules.imperium.base.access import card_played, must_infiltrate, placed_agents
from rules.imperium.base.influence import choices_with
from rules.imperium.base.pool import effect_id
from rules.imperium.base.resolving import MAY_BUY_A_TILE, QUIET_WORDS, usable, useful
from rules.imperium.base.spies import own_posts_at
from rules.imperium.effects import Effect
from rules.imperium.state import Player, Step
from rules.imperium.steps import LONGEST_ID, SKIP, STEPS
from rules.imperium.vocabulary import COSTS, GAINS, QUESTION_WORDS

if TYPE_CHECKING:
    from rules.imperium.game import ImperiumGame

VERB = "use-"
"""An id is `use-<kind of question>:<source>:<effect>:<answer>`, or `use-<kind>:<space>:<answer>`."""
BRANCH = "branch"
"""The kind of a space with a branch of its own choice. The space alone is still shown, to choose later."""
_KINDS = frozenset({"space", "effect", "lines", "reward_order"})
"""The kinds of question that may have shortcuts, besides `turn`."""
_ASKED_WITH_NO_CHANGE = frozenset({"spy", "influence", "deploy", "withdraw", "shield_wall", "tech", "trash"})
"""Questions whose words do nothing but push them."""
_NAME_LENGTH = 14


class Shortcut(NamedTuple):
    first: str
    kind: str
    """Of the question that the first pick asks."""
    second: str


def is_shortcut(option_id: str) -> bool:
    return option_id.startswith(VERB)


def single_picks(ids: Sequence[str]) -> Sequence[str]:
    """The ids without the shortcuts, which come last."""
    return [each for each in ids if not is_shortcut(each)] if is_shortcut(ids[-1]) else ids


def may_have_any(g: "ImperiumGame", step: Step) -> bool:
    """A quick test, as it is made for every decision."""
    if step.kind == "turn":
        for item in g.state.turn.pool:
            if not QUESTION_WORDS.isdisjoint(item.effect.words):
                return g.offers_shortcuts
        return False
    return g.offers_shortcuts and step.kind in _KINDS


def find(g: "ImperiumGame", step: Step, ids: Sequence[str]) -> Mapping[str, Shortcut]:
    """The shortcuts of an open question, by id."""
    p = g.state.players[step.seat]
    if step.kind == "space":
        branches = {} if g.setup.packs.owned else _with_branches(g, p, ids)
        return _with_intelligence(g, p, ids) | branches
    found: dict[str, Shortcut] = {}
    for first, (effect, source) in STEPS.questions[step.kind].effects(g, p, step, ids).items():
        if not QUESTION_WORDS.isdisjoint(effect.words):
            more = _after(g, step, first, effect, source)
            if found.keys().isdisjoint(more):
                found |= more
    return found


def after_first(g: "ImperiumGame", seat: int, first: str) -> "ImperiumGame":
    """A copy in which a shortcut's first pick is made."""
    trial = g.copy()
    trial.offers_shortcuts = False
    trial.apply(seat, first)
    return trial


def _with_intelligence(g: "ImperiumGame", p: Player, ids: Sequence[str]) -> dict[str, Shortcut]:
    """Each space where Gather Intelligence would be the next question, with each answer.

    It is worked out without a trial, as it is wanted in most turns.
    """
    found: dict[str, Shortcut] = {}
    for post, seats in g.state.spies.items():
        for key in g.catalog.posts[post].spaces if p.seat in seats else ():
            first = f"space:{key}"
            if first in ids and _asks_only_for_intelligence(g, p, key):
                for second in (SKIP, f"recall:{post}"):
                    name = f"{VERB}intelligence:{key}:{'keep' if second == SKIP else 'gather'}"
                    found[name] = Shortcut(first, "intelligence", second)
    return found


def _with_branches(g: "ImperiumGame", p: Player, ids: Sequence[str]) -> dict[str, Shortcut]:
    """Each space whose own choice would be the next question, with each branch that is open."""
    found: dict[str, Shortcut] = {}
    for first in ids:
        key = first.removeprefix("space:")
        for effect in g.catalog.choices_at[key]:
            source = f"space.{key}"
            branches = [each for each in effect.choose if usable(g, p, each, source) and useful(g, p, each)]
            if len(branches) > 1 and not (own_posts_at(g, p, key) or placed_agents(g, p, card_played(g))):
                for branch in branches:
                    found[f"{VERB}{BRANCH}:{key}:{branch.tag}"] = Shortcut(
                        first, BRANCH, effect_id(source, branch)
                    )
    return found


def _asks_only_for_intelligence(g: "ImperiumGame", p: Player, key: str) -> bool:
    card = card_played(g)
    return not (
        # An owner's pack may put a question of its own before it.
        g.setup.packs.owned
        or g.catalog.spaces[key].offers
        or len(own_posts_at(g, p, key)) > 1
        or placed_agents(g, p, card)
        or g.trait(p, "must_gather")
        or must_infiltrate(g, p, key, card)
    )


def _foreseen_step(g: "ImperiumGame", p: Player, effect: Effect, source: str) -> Step | None:
    """The step of the effect's question, if only words that change none of its answers come before it."""
    for name, n in effect.pay:
        if name == "discard":
            return Step("discard", p.seat, n, source) if len(p.hand) > n else None
        if f"pay:{name}" not in QUIET_WORDS:
            return None
    *before, (name, n) = effect.gain
    word = GAINS[name]
    for earlier, amount in before:
        is_recruited = (earlier, word.question) == ("troops", "trash") and amount <= g.host(p).supply
        if earlier not in QUIET_WORDS and not is_recruited:
            return None
    if effect.pay and name in MAY_BUY_A_TILE:
        return None
    if word.foresee:
        return word.foresee(g, p, n, source)
    if word.question not in _ASKED_WITH_NO_CHANGE:
        return None
    stack = g.state.stack
    depth = len(stack)
    word.run(g, p, n, source)
    asked = stack[-1]
    del stack[depth:]
    return asked


def _asked_at_once(
    g: "ImperiumGame", step: Step, effect: Effect, source: str
) -> tuple[str, Sequence[str]] | None:
    """The kind and options of the effect's question, or None if only a trial can tell.

    It saves the trial of the commonest shortcuts, which would slow the engine by a fifth.
    """
    p = g.state.players[step.seat]
    asked_first = step.kind != "turn" and (effect.optional or effect.when)
    if asked_first or effect.per or effect.choose or g.setup.packs.owned or g.beneficiary(p) is not p:
        return None
    if effect.pay and effect.pay[0][0] == "any_influence" and len(choices_with(g, p, 1)) > 1:
        # Which influence to lose comes first, and its answers are never offered in place of the effect.
        return "", ()
    asked = _foreseen_step(g, p, effect, source)
    if asked is None:
        return None
    question = STEPS.questions[asked.kind]
    ids = question.options(g, p, asked) if asked.seat == p.seat else ()
    return asked.kind, (() if not ids or question.obvious(g, p, asked, ids) else ids)


def _asked_in_a_trial(
    g: "ImperiumGame", step: Step, first: str, effect: Effect, source: str
) -> tuple[str, Sequence[str]]:
    """The kind and options of the effect's question, if it comes next and nothing is uncovered before it."""
    try:
        trial = after_first(g, step.seat, first)
    except Exception:
        # The other options must still be offered. The fault is raised when this pick is really made.
        return "", ()
    following = trial.decision(step.seat)
    if following is None or any(event.uncovers for event in trial.events):
        return "", ()
    asked = trial.state.stack[-1]
    costs_ask = [COSTS[name].question for name, _ in effect.pay]
    is_its_own = asked.kind in costs_ask + [GAINS[name].question for name, _ in effect.gain]
    return asked.kind, (
        following.ids if is_its_own and (asked.seat, asked.source) == (step.seat, source) else ()
    )


def _after(g: "ImperiumGame", step: Step, first: str, effect: Effect, source: str) -> dict[str, Shortcut]:
    if not effect.gain:
        return {}
    kind, answers = _asked_at_once(g, step, effect, source) or _asked_in_a_trial(
        g, step, first, effect, source
    )
    # To take up an offer and then decline it is the same as leaving it.
    declined_by_leaving = effect.may and len(effect.gain) == 1 and not (effect.pay or effect.then)
    name = f"{VERB}{kind}:{source.partition('.')[2][:_NAME_LENGTH]}:{effect.tag[:_NAME_LENGTH]}"
    seconds = [second for second in answers if not (second == SKIP and declined_by_leaving)]
    found = {f"{name}:{_answer_name(each)}"[:LONGEST_ID]: Shortcut(first, kind, each) for each in seconds}
    # Two answers that share an id are left to their own question.
    return found if len(found) == len(seconds) else {}


@lru_cache(maxsize=2048)
def _answer_name(option_id: str) -> str:
    """Without its verb, and with a card's zone as one letter, to fit an id."""
    *before, subject = option_id.split(":")
    return "".join(f"{zone[0]}-" for zone in before[1:]) + subject
