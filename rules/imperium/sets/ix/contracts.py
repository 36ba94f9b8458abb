"""The contracts that players start with: each is dealt two in secret, and keeps one."""

from collections.abc import Sequence
from random import Random

from rules.core.text import listed
from rules.imperium.pack.catalog import Catalog
from rules.imperium.play import Play
from rules.imperium.sets import choam
from rules.imperium.state import Player, State, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.view import HIDDEN, Unseen, filled, hidden
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

DEALT = 2


def _starting(catalog: Catalog) -> list[str]:
    return [key for key, contract in catalog.contracts.items() if contract.starting]


def _names(g: Play, keys: Sequence[str]) -> str:
    return listed(g.catalog.contracts[key].name for key in keys)


def deal_to_players(g: Play) -> None:
    people = [p for p in g.turn_order() if not p.automated and not p.commander]
    keys = _starting(g.catalog)
    if len(keys) < DEALT * len(people):
        return
    pile = g.chance.shuffle(keys, "starting contracts")
    for p in people:
        p.dealt_contracts = tuple(pile.pop() for _ in range(DEALT))
        g.say_privately(p, f"You are dealt the contracts {_names(g, p.dealt_contracts)}.")
    g.push_each("starting_contract", people, together=True)


class KeepContract(Question, words=WORDS):
    """The choices stay secret until all are made."""

    kind = "starting_contract"
    asks = "Keep which contract?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"contract:{key}" for key in p.dealt_contracts]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        others = tuple(key for key in p.dealt_contracts if key != choice)
        p.dealt_contracts = (choice,)
        if p.team and not p.commander:
            commander = next(each for each in g.state.players if each.commander and each.team == p.team)
            commander.dealt_contracts += others
            g.say_privately(commander, f"{p.name} passes you the contract {_names(g, others)}.")
            if len(commander.dealt_contracts) == DEALT:
                g.push(self.kind, commander)
        if not any(waiting.kind == self.kind for waiting in g.state.stack):
            _show_kept(g)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return choam.describe_contract(g, choice)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        passes = p.team and not p.commander
        return [f"The other {'goes to your Commander' if passes else 'leaves the game'}"]


def _show_kept(g: Play) -> None:
    for p in g.turn_order():
        if p.dealt_contracts:
            g.say(p, "contract", f"starts with the contract {_names(g, p.dealt_contracts)}", uncovers=True)
            p.contracts, p.dealt_contracts = p.contracts + p.dealt_contracts, ()


def hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    for p in seen.players:
        if p.dealt_contracts and p.seat != seat:
            p.dealt_contracts = hidden(p.dealt_contracts)


def deal(state: State, unseen: Unseen, catalog: Catalog, rng: Random) -> None:
    known = {key for p in state.players for key in p.dealt_contracts}
    if HIDDEN in known:
        others = [key for key in _starting(catalog) if key not in known]
        rng.shuffle(others)
        for p in state.players:
            p.dealt_contracts = tuple(filled(p.dealt_contracts, others))


def secret_lines(g: Play, p: Player) -> list[str]:
    return [f"Contracts dealt to you: {_names(g, p.dealt_contracts)}"] if p.dealt_contracts else []
