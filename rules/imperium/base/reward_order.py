"""The order of a Conflict reward's parts. The player is asked only where each order has its use."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from rules.core.decisions import OptionLayout
from rules.imperium.base.influence import ALLIANCE_AT, POINT_AT, secrets_at_two
from rules.imperium.base.market import is_immediate
from rules.imperium.base.resolving import branch_text, conditions_hold, facts_for
from rules.imperium.effects import Effect
from rules.imperium.pack.schema import FACTIONS, RESOURCES, Contract
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

_ALLIANCE, _ALLIANCE_CONTRACT = "event:alliance", "contract:alliance"
HELPS = {
    *((good, f"pay:{good}") for good in (*RESOURCES, "intrigue", "troops", "spy")),
    *((faction, "pay:any_influence") for faction in (*FACTIONS, "any_influence")),
    ("intrigue", "when:intrigue"),
    (_ALLIANCE, "when:alliance"),
    (_ALLIANCE_CONTRACT, _ALLIANCE),
    ("deep_cover", "pay:spy"),
    # A recalled spy can be placed again.
    ("pay:spy", "spy"),
    ("pay:spy", "deep_cover"),
    # A drawn card can be trashed, and a trashed one is not shuffled in.
    ("draw", "trash"),
    ("trash", "draw"),
}
"""Pairs of words of which the second can gain by coming after the first."""


def give_reward(g: Play, p: Player, parts: Sequence[Effect], source: str) -> None:
    """Resolve these parts next. A Rival takes them as they are printed."""
    if p.automated or len(parts) < 2 or _come_as_printed(parts) or len(set(parts)) < 2:
        g.resolve(p, parts, source)
    else:
        g.push(OrderReward.kind, p, source=source, effect=Effect(then=tuple(parts)))


def _needs_nothing_first(part: Effect) -> bool:
    """Whether it is a plain gain that asks nothing, sets nothing off and gains by no other part."""
    return part.only_gains and _stand_alone(part.words)


@lru_cache(maxsize=256)
def _stand_alone(words: frozenset[str]) -> bool:
    return _ask_nothing(words) and not _helpers(words)


def _ask_nothing(words: Collection[str]) -> bool:
    return not any(word in FACTIONS or GAINS[word].asks or GAINS[word].question for word in words)


def _come_as_printed(parts: Sequence[Effect]) -> bool:
    """Whether they are plain gains that ask nothing, set nothing off and cannot help each other."""
    words: set[str] = set()
    for part in parts:
        if not part.only_gains:
            return False
        words |= part.words
    return _stand_alone(frozenset(words)) or (_ask_nothing(words) and _helpers(words).isdisjoint(words))


def _influence_effects(g: Play, p: Player, faction: str, n: int) -> Iterator[Effect]:
    start = p.influence[faction]
    if start < POINT_AT <= start + n:
        yield from _abilities(g, p, "reach_two")
        yield from secrets_at_two(g, p)
    if start < ALLIANCE_AT <= start + n:
        yield from g.catalog.tracks[faction].bonus


def _abilities(g: Play, p: Player, trigger: str) -> list[Effect]:
    listeners = g.catalog.triggers.get(trigger, {})
    return [effect for source in p.abilities for effect in listeners.get(source, ())]


def _helpers(words: Collection[str]) -> set[str]:
    """The words that could help one of these by coming first."""
    return {early for early, late in HELPS if late in words}


def _unmet(g: Play, p: Player, contract: Contract) -> set[str]:
    return {f"when:{word[0]}" for word in contract.take_when if not conditions_hold(g, p, (word,))}


def _contracts_within_reach(g: Play, p: Player, parts: Sequence[Effect]) -> list[Contract]:
    """Those that the reward could take, now or once another part has met their condition."""
    takes = sum("contract" in part.words for part in parts)
    if not takes:
        return []
    # The first contract taken turns up another.
    keys = g.state.contracts + (g.state.contract_pile if takes > 1 else ())
    contracts = [g.catalog.contracts[key] for key in keys]
    free = [contract for contract in contracts if not _unmet(g, p, contract)]
    words = {word for part in parts for word in _words_within_reach(g, p, part, free if takes > 1 else ())}
    return [
        contract for contract in contracts if all(words & _helpers({need}) for need in _unmet(g, p, contract))
    ]


def _words_within_reach(g: Play, p: Player, part: Effect, contracts: Sequence[Contract]) -> set[str]:
    """The part's words and those of all that it could set off, from public facts."""
    words, effects = set[str](), [part]
    for name, n in (word for branch in (part, *part.choose) for word in branch.gain):
        for faction in FACTIONS:
            if name in (faction, "any_influence"):
                effects += _influence_effects(g, p, faction, n)
                if p.influence[faction] + n >= ALLIANCE_AT and faction not in p.alliances:
                    words.add(_ALLIANCE)
        if name == "trash":
            effects += _abilities(g, p, "trash")
            effects += [effect for card in p.discard for effect in g.catalog.cards[card].leaving("trashed")]
        if name == "contract":
            for contract in contracts:
                words |= _unmet(g, p, contract)
                if contract.event == "alliance":
                    words.add(_ALLIANCE_CONTRACT)
                elif is_immediate(contract):
                    effects += (*contract.reward, *_abilities(g, p, "contract"))
    for effect in effects:
        words.update(effect.words, (f"when:{word}" for word, _ in effect.when))
    return words


def _usual_place(part: Effect, words: set[str]) -> int:
    """Plain gains come first, so that a choice is made knowing any card drawn. Prices come last."""
    if part.optional:
        return 2
    asks = part.choose or any(word in GAINS and (GAINS[word].asks or GAINS[word].question) for word in words)
    return 1 if asks else 0


def parts_worth_taking_next(g: Play, p: Player, parts: Sequence[Effect]) -> list[Effect]:
    """A part that gains nothing by waiting, if there is one. Otherwise all, with the usual one first.

    That is one which could meet another's condition, since the other would lose an option by going first.
    """
    for part in parts:
        if _needs_nothing_first(part):
            return [part]
        if not part.optional:
            break
    contracts = _contracts_within_reach(g, p, parts)
    words = {part: _words_within_reach(g, p, part, contracts) for part in parts}
    others = {part: set[str]().union(*(words[other] for other in words if other != part)) for part in words}
    usual = sorted(words, key=lambda part: _usual_place(part, words[part]))
    for part in usual:
        if _helpers(words[part]).isdisjoint(others[part]):
            return [part]

    def meets_a_condition(part: Effect) -> bool:
        conditions = [word for word in others[part] if word.startswith("when:")]
        return not _helpers(conditions).isdisjoint(words[part])

    return sorted(usual, key=meets_a_condition, reverse=True)


class OrderReward(Question, words=WORDS):
    """`effect.then` holds the parts that are still to be taken."""

    kind = "reward_order"
    asks = "Take which part of the reward next?"

    def _choices(self, g: Play, p: Player, step: Step) -> dict[str, Effect]:
        assert step.effect
        choices: dict[str, Effect] = {}
        for part in parts_worth_taking_next(g, p, step.effect.then):
            choices[f"{part.tag}-{len(choices)}" if part.tag in choices else part.tag] = part
        return choices

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"part:{tag}" for tag in self._choices(g, p, step)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        assert step.effect
        rest = list(step.effect.then)
        tagged = [part for part in rest if part.tag == choice]
        part = tagged[0] if len(tagged) == 1 else self._choices(g, p, step)[choice]
        rest.remove(part)
        give_reward(g, p, rest, step.source)
        g.resolve(p, (part,), step.source)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        part = self._choices(g, p, step)[choice]
        return branch_text(g, p, part, part, step.source), "The other parts follow"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return super().lay_out(g, p, step, option_id)._replace(text="")

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        assert step.effect
        return [*facts_for(step.effect.then), "The other parts follow"]

    def effects(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Mapping[str, tuple[Effect, str]]:
        return {f"part:{tag}": (part, step.source) for tag, part in self._choices(g, p, step).items()}

    def one_is_needed_of(
        self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]
    ) -> Sequence[str]:
        return (option_id,)
