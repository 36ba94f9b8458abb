"""The CHOAM module's contracts."""

from collections.abc import Sequence

from rules.core.text import listed
from rules.imperium import where
from rules.imperium.base.decks import AFFECT_RESHUFFLE
from rules.imperium.base.intrigue import ability_could_react
from rules.imperium.base.market import is_immediate, is_revealing, without_one
from rules.imperium.base.plots import with_purchases
from rules.imperium.base.resolving import conditions_hold
from rules.imperium.base.resources import give
from rules.imperium.effects import Effect, Effects
from rules.imperium.module import Module, Status
from rules.imperium.pack.schema import Contract
from rules.imperium.play import Play
from rules.imperium.sets.tech import BUYING_WORDS
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import piece_text
from rules.imperium.text.lines import (
    labelled,
    names_with_copies,
    names_with_text,
    section,
)
from rules.imperium.text.player_text import abilities_set_off, outcomes_text, with_notes
from rules.imperium.vocabulary import ANY_AMOUNT, Vocabulary

WORDS = Vocabulary(__name__)

SOLARI_INSTEAD = 2
"""Solari, when there is no contract to take."""
SARDAUKAR_CONTRACTS_LEADER = "shaddam-corrino-iv"
_MAY_BRING_A_CONTRACT = frozenset({"draw", "intrigue", "steal", "acquire", "acquire_from_row", *BUYING_WORDS})
"""Words that bring a new card or tile, which may take a contract."""


def describe_contract(g: Play, key: str) -> OptionText:
    return g.catalog.contracts[key].name, piece_text(g.catalog, f"contract.{key}")


def complete(g: Play, p: Player, key: str) -> None:
    contract = g.catalog.contracts[key]
    p.contracts = without_one(p.contracts, key)
    p.completed += (key,)
    if g.state.turn.seat == p.seat:
        g.flag("completed_contract")
    g.say(p, "contract", f"completes the contract {contract.name}")
    g.fire(p, "contract")
    g.offer(p, contract.reward, f"contract.{key}")


def may_take(g: Play, p: Player, key: str) -> bool:
    return conditions_hold(g, p, g.catalog.contracts[key].take_when)


def receive(g: Play, p: Player, key: str) -> None:
    contract = g.catalog.contracts[key]
    p.contracts += (key,)
    g.say(p, "contract", f"takes the contract {contract.name}")
    if is_immediate(contract):
        complete(g, p, key)


def take_face_up(g: Play, p: Player, key: str) -> None:
    state = g.state
    state.contracts = without_one(state.contracts, key) + state.contract_pile[-1:]
    receive(g, p, key)
    if state.contract_pile:
        state.contract_pile = state.contract_pile[:-1]
        g.announce(
            "contract", f"The contract {describe_contract(g, state.contracts[-1])[0]} is turned up.", True
        )


def _set_aside_for(g: Play, p: Player) -> tuple[str, ...]:
    return g.state.contracts_aside if p.leader == SARDAUKAR_CONTRACTS_LEADER else ()


def _only_solari(g: Play, p: Player) -> bool:
    return p.automated or not (g.state.contracts or _set_aside_for(g, p))


@WORDS.gain(
    "contract",
    f"take a contract ({SOLARI_INSTEAD} Solari if none is on offer)",
    question="contract",
    waits=lambda g, p, n: not _only_solari(g, p),
    foresee=lambda g, p, n, source: None if _only_solari(g, p) else Step("contract", p.seat, 0, source),
)
def _contract(g: Play, p: Player, n: int, source: str) -> None:
    if _only_solari(g, p):
        give(g, p, "solari", SOLARI_INSTEAD)
    else:
        g.push("contract", p, source=source)


@WORDS.says("contract")
def _contract_text(g: Play, p: Player, n: int, source: str) -> str:
    if _only_solari(g, p):
        return f"+{SOLARI_INSTEAD} Solari"
    on_offer = g.state.contracts + _set_aside_for(g, p)
    return (
        "take a contract" if any(may_take(g, p, key) for key in on_offer) else "no contract that you may take"
    )


def _completion_text(g: Play, p: Player, key: str) -> str:
    reward = outcomes_text(g, p, g.catalog.contracts[key].reward, f"contract.{key}")
    return with_notes("complete your contract", [reward, *abilities_set_off(g, p, "contract")])


class TakeContract(Question, words=WORDS):
    kind = "contract"
    combined_label = "Contract: {}"
    picture = "row"
    asks = "Take which contract?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        keys = dict.fromkeys(g.state.contracts + _set_aside_for(g, p))
        return [f"contract:{key}" for key in keys if may_take(g, p, key)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if choice in g.state.contracts:
            take_face_up(g, p, choice)
        else:
            g.state.contracts_aside = without_one(g.state.contracts_aside, choice)
            receive(g, p, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_contract(g, choice)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        held = listed(g.catalog.contracts[key].name for key in p.contracts)
        return [f"Your contracts: {held}"] if held else ()


@WORDS.gain(
    "contracts_due", "each contract that you hold for this visit is completed", where=(where.WITH_AGENT,)
)
def _contracts_due(g: Play, p: Player, n: int, source: str) -> None:
    for key, contract in _held_for_this_visit(g, p):
        when = (("spice_gained", contract.harvest),) if contract.harvest else ()
        g.offer(p, (Effect(when=when, gain=(("complete_contract", 1),)),), f"contract.{key}")


def _held_for_this_visit(g: Play, p: Player) -> list[tuple[str, Contract]]:
    if not p.contracts:
        return []
    space = g.state.turn.space
    held = [(key, g.catalog.contracts[key]) for key in p.contracts]
    return [(key, c) for key, c in held if c.space == space or (c.harvest and space in g.state.bonus_spice)]


@WORDS.says("contracts_due")
def _contracts_due_text(g: Play, p: Player, n: int, source: str) -> str:
    return "; ".join(
        (f"with {contract.harvest}+ spice this turn, " if contract.harvest else "")
        + _completion_text(g, p, key)
        for key, contract in _held_for_this_visit(g, p)
    )


@WORDS.says("complete_contract")
def _complete_contract_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return (
        _completion_text(g, p, source.removeprefix("contract.")) if source.startswith("contract.") else None
    )


@WORDS.gain(
    "complete_contract",
    "complete this contract",
    waits=lambda g, p, n: ability_could_react(g, "contract"),
    where=(where.ON_CONTRACT,),
)
def _complete_contract(g: Play, p: Player, n: int, source: str) -> None:
    if source.removeprefix("contract.") in p.contracts:
        complete(g, p, source.removeprefix("contract."))


def _register_completion_word(name: str, event: str) -> None:
    @WORDS.gain(name, "each contract that you hold for it is completed")
    def run(g: Play, p: Player, n: int, source: str) -> None:
        for key in p.contracts:
            if g.catalog.contracts[key].event == event:
                complete(g, p, key)

    @WORDS.says(name)
    def text(g: Play, p: Player, n: int, source: str) -> str:
        held = [key for key in p.contracts if g.catalog.contracts[key].event == event]
        return "; ".join(_completion_text(g, p, key) for key in held)


_register_completion_word("spice_contracts_due", "spice_must_flow")
_register_completion_word("alliance_contracts_due", "alliance")


@WORDS.gain(
    "reserve_sardaukar_contracts",
    "the two Sardaukar contracts are set aside for you alone to take",
    where=(where.ON_LEADER, where.AT_SET_UP),
)
def _reserve(g: Play, p: Player, n: int, source: str) -> None:
    state = g.state
    state.contracts_aside = tuple(key for key in state.contract_pile if g.catalog.contracts[key].sardaukar)
    state.contract_pile = tuple(key for key in state.contract_pile if key not in state.contracts_aside)


@WORDS.gain(
    "complete_any_contract",
    "complete one of your contracts, whatever its condition",
    asks=True,
    useful=lambda g, p, n: bool(p.contracts),
    where=(where.FOR_PERSON,),
)
def _complete_any(g: Play, p: Player, n: int, source: str) -> None:
    g.push("complete_contract", p, source=source)


class CompleteContract(Question, words=WORDS):
    kind = "complete_contract"
    asks = "Complete which contract?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"contract:{key}" for key in dict.fromkeys(p.contracts)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        complete(g, p, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_contract(g, choice)


@WORDS.gain(
    "coerce",
    "turn up {n} contracts from the pile, take one and remove the others from the game",
    asks=True,
    scales=False,
    where=(where.FOR_PERSON, where.under("contract_pile")),
)
def _coerce(g: Play, p: Player, n: int, source: str) -> None:
    state = g.state
    state.contracts_shown, state.contract_pile = state.contract_pile[-n:], state.contract_pile[:-n]
    names = listed(describe_contract(g, key)[0] for key in state.contracts_shown)
    g.say(p, "contract", f"turns up the contracts {names}", uncovers=True)
    g.push("coerce", p, source=source)


class TakeShownContract(TakeContract, words=WORDS):
    kind = "coerce"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"contract:{key}" for key in dict.fromkeys(g.state.contracts_shown) if may_take(g, p, key)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.state.removed += tuple(f"contract.{key}" for key in without_one(g.state.contracts_shown, choice))
        g.state.contracts_shown = ()
        receive(g, p, choice)


def _words_still_to_come(g: Play, p: Player, plots: Effects) -> list[str]:
    """The words of the pending effects, these Plot lines, and the cards that could be bought already."""
    pending = [item.effect for item in g.state.turn.pool if item.effect.per != "completed"]
    return [word for effect in with_purchases(g, p, [*pending, *plots]) for word in effect.words]


def _may_complete_one_more(g: Play, p: Player, plots: Effects = ()) -> bool:
    """Completed contracts are counted once, so the player may want to complete another first."""
    if not is_revealing(g, p):
        return False
    state, contracts = g.state, g.catalog.contracts
    if any(contracts[key].event for key in p.contracts):
        return True
    words = _words_still_to_come(g, p, plots)
    if p.contracts and "complete_any_contract" in words:
        return True
    # One that waits for an event can be taken and completed in this turn too.
    quick = {key for key, contract in contracts.items() if is_immediate(contract) or contract.event}
    if not quick.isdisjoint(state.contracts) and "contract" in words:
        return True
    if any(is_immediate(contracts[key]) for key in state.contracts) and not _MAY_BRING_A_CONTRACT.isdisjoint(
        words
    ):
        return True
    return not quick.isdisjoint(state.contract_pile) and ("coerce" in words or words.count("contract") > 1)


WORDS.count(
    "completed",
    "for each contract that you have completed",
    lambda g, p: len(p.completed),
    waits=_may_complete_one_more,
    waits_for_plots=_may_complete_one_more,
)
WORDS.condition("completed", "you have completed {n}+ contracts", lambda g, p, n: len(p.completed) >= n)
WORDS.condition(
    "completed_this_turn",
    "you completed a contract this turn",
    lambda g, p, n: "completed_contract" in g.state.turn.flags,
    where=(where.IN_TURN,),
)
WORDS.condition("contract_pile", "", lambda g, p, n: len(g.state.contract_pile) >= n, amounts=ANY_AMOUNT)
WORDS.trigger("contract", "whenever you complete a contract", where=(where.KEPT_BY_PERSON,))
WORDS.add_to(AFFECT_RESHUFFLE, "complete_contract")


def _set_up(g: Play) -> None:
    g.state.contract_pile = tuple(
        key for key in g.catalog.copies("contract") if not g.catalog.contracts[key].starting
    )


def _turn_up_first_contracts(g: Play) -> None:
    """Only now, because a Leader may set some aside."""
    if g.state.contract_pile:
        pile = g.chance.shuffle(g.state.contract_pile, "contracts")
        g.state.contracts, g.state.contract_pile = tuple(pile[-2:]), tuple(pile[:-2])


def _player_lines(g: Play, p: Player) -> list[str]:
    completed = [f"{len(p.completed)} completed"] if p.completed else []
    return [labelled("Contracts", names_with_copies(g, "contract", p.contracts) + completed)]


CHOAM = Module(
    name="choam",
    editions=("uprising",),
    words=(WORDS,),
    state=(
        *("contracts", "contract_pile", "contracts_aside", "contracts_shown"),
        *("players.contracts", "players.completed"),
    ),
    switches=("choam",),
    is_used=lambda catalog: bool(catalog.contracts),
    set_up=_set_up,
    after_leaders=_turn_up_first_contracts,
    piles=("contract_pile",),
    status=Status(
        player=_player_lines,
        on_offer=lambda g: [labelled("Contracts", names_with_copies(g, "contract", g.state.contracts))],
        holdings=lambda g, p: section("Contracts", *names_with_text(g, "contract", p.contracts)),
    ),
)


# Old names, kept for programs written against a release.
INSTEAD = SOLARI_INSTEAD
SARDAUKAR_OWNER = SARDAUKAR_CONTRACTS_LEADER
Coerce = TakeShownContract
contract_words = describe_contract
