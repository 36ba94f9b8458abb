"""The six-player game: activating an Ally, Reinforce, the Throne Row and the Commanders' cards."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.setup import Role, Setup
from rules.imperium import where
from rules.imperium.base import access, decks, market, units
from rules.imperium.base.resources import give, score, spend
from rules.imperium.card_rules import CardRule, Display
from rules.imperium.draft.picking import take_leader
from rules.imperium.module import Module, Status
from rules.imperium.pack.schema import RESOURCE_NAMES, RESOURCES
from rules.imperium.play import Play
from rules.imperium.sets import choam, trade
from rules.imperium.sets.set_aside import SetAside
from rules.imperium.sets.trade import teammates
from rules.imperium.state import Player, State, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.lines import (
    labelled,
    names_with_costs,
)
from rules.imperium.view import Unseen
from rules.imperium.vocabulary import ANY_AMOUNT, Vocabulary

WORDS = Vocabulary(__name__)

COMMANDERS = {0: "muaddib", 3: "shaddam-corrino-iv"}
"""Each Commander's seat and Leader. The teams take alternate seats."""
COMMANDER_NAMES = {"fremen": "Muad'Dib", "emperor": "Shaddam"}


def team_of(seat: int) -> str:
    return "emperor" if seat % 2 else "fremen"


def team_name(team: str) -> str:
    return f"{COMMANDER_NAMES[team]}'s team" if team else ""


def roles(setup: Setup) -> list[Role]:
    def role(seat: int) -> Role:
        name = COMMANDER_NAMES[team_of(seat)]
        label = f"{name}, Commander" if seat in COMMANDERS else f"Ally of {name}, seat {seat + 1}"
        return Role(label, team_name(team_of(seat)))

    return [role(seat) for seat in range(6)] if setup.players == 6 else []


class ActivateAlly(Question, words=WORDS):
    kind = "activate"
    picture = "hand"
    asks = "Activate which Ally this turn?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        allies = sorted(g.allies(p), key=lambda ally: not access.token_for(g, p, ally.seat))
        return [f"activate:{ally.seat}" for ally in allies]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.ally = int(choice)
        g.say(p, "activate", f"activates {g.host(p).name}")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        ally = g.state.players[int(choice)]
        token = access.token_for(g, p, ally.seat)
        uses = {"": "To reveal only", "swordmaster": "With your Swordmaster, or to reveal"}
        use = uses.get(token, f"With your {token} Agent, or to reveal")
        return ally.name, f"{use}. Garrison {units.garrisoned(ally)}, strength {units.strength(g, ally)}"

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [Fact.RESOURCES, f"Your hand: {decks.card_names(g, sorted(p.hand))}" if p.hand else ""]


@WORDS.gain(
    "reinforce",
    "Reinforce: divide {n} troops between your team's Allies, who may deploy them",
    asks=True,
    where=(where.FOR_PERSON, where.with_module("six-player")),
)
def _reinforce(g: Play, p: Player, n: int, source: str) -> None:
    g.push("reinforce", p, n, source)


class Reinforce(Question, words=WORDS):
    kind = "reinforce"
    needs = (Fact.CONFLICT,)
    asks = "Divide the {n} troops how?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"split:{first}-{step.n - first}" for first in range(step.n, -1, -1)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        for ally, share in zip(g.allies(p), choice.split("-"), strict=True):
            recruited = units.recruit(g, ally, int(share))
            if recruited:
                g.state.stack.append(
                    Step("deploy", ally.seat, recruited, step.source, ("received",), None, True)
                )

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        allies = g.allies(p)
        shares = [f"{share} to {ally.name}" for ally, share in zip(allies, choice.split("-"), strict=True)]
        label = ", ".join(share for share in shares if not share.startswith("0"))
        return label, _supplies_text(g, p)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return super().lay_out(g, p, step, option_id)._replace(text="")

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [*self.needs, _supplies_text(g, p)]


def _supplies_text(g: Play, p: Player) -> str:
    return "In supply: " + ", ".join(f"{ally.name} {ally.supply}" for ally in g.allies(p))


@WORDS.gain(
    "trade",
    "Trade: you and a teammate may each give the other one kind of good",
    asks=True,
    where=(where.FOR_PERSON, where.with_module("six-player")),
)
def _trade(g: Play, p: Player, n: int, source: str) -> None:
    g.push(trade.Trade.kind, p, source=source)


@WORDS.gain(
    "enthrone",
    "move a card that is not Fremen from the Imperium Row to the Throne Row",
    asks=True,
    where=(where.with_module("six-player"),),
)
def _enthrone(g: Play, p: Player, n: int, source: str) -> None:
    g.push("enthrone", p, source=source)


class MoveToThroneRow(SetAside, words=WORDS):
    kind = "enthrone"
    asks = "Move which card to the Throne Row?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        cards = g.catalog.cards
        return [f"card:{card}" for card in dict.fromkeys(g.state.row) if "fremen" not in cards[card].factions]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.state.throne_row += (choice,)
        g.say(p, "row", f"moves {g.catalog.cards[choice].name} to the Throne Row")
        market.take_from_row(g, choice)


def _throne_cards(g: Play, p: Player) -> tuple[str, ...]:
    return g.state.throne_row if p.team == "emperor" else ()


def _leave_throne(g: Play, p: Player, card: str) -> None:
    g.state.throne_row = market.without_one(g.state.throne_row, card)


WORDS.add_to(market.TAKE_FROM_ROW, "enthrone")
THRONE_ROW = CardRule("enthrone", display=Display("throne", "Throne Row", _throne_cards, _leave_throne))


@WORDS.gain(
    "pool_spice",
    "pay {n} spice, with your Allies' help, to gain 1 VP and trash this",
    drawback=True,
    asks=True,
    scales=False,
    where=(where.FOR_COMMANDER, where.ON_PLAYED_CARD),
)
def _pool_spice(g: Play, p: Player, n: int, source: str) -> None:
    g.push("pledge", g.allies(p)[0], n, source)


class ContributeSpice(Question, words=WORDS):
    """`n` is the spice still wanted; `data` holds what the first Ally has pledged."""

    kind = "pledge"
    asks = "Your Commander needs {n} spice for 1 VP, and pays what the Allies do not. Put in how much?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"pledge:{n}" for n in range(min(p.spice, step.n), -1, -1)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        commander = g.state.players[g.state.turn.seat]
        allies, pledges, rest = g.allies(commander), (*step.data, choice), step.n - int(choice)
        unasked = allies[len(pledges) :]
        g.say(p, "trade", f"offers {choice} spice")
        if commander.spice + sum(ally.spice for ally in unasked) < rest:
            g.say(commander, "trade", "cannot raise the spice, so nobody pays")
        elif unasked:
            g.push(self.kind, unasked[0], rest, step.source, pledges)
        else:
            for payer, amount in zip((*allies, commander), (*map(int, pledges), rest), strict=True):
                spend(g, payer, "spice", amount)
            score(g, commander, 1, g.catalog.name(step.source))
            decks.trash_source(g, commander, 1, step.source)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return f"{choice} spice", f"Your Commander has {g.state.players[g.state.turn.seat].spice}"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return super().lay_out(g, p, step, option_id)._replace(text="")

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return ["Spice: " + " · ".join(f"{each.name} {each.spice}" for each in (p, *teammates(g, p)))]


def _register_ally_gain(resource: str) -> None:
    @WORDS.gain(f"ally_{resource}", f"your activated Ally gains {{n}} {RESOURCE_NAMES[resource]}")
    def receive(g: Play, p: Player, n: int, source: str) -> None:
        give(g, g.host(p), resource, n)


for _resource in RESOURCES:
    _register_ally_gain(_resource)


@WORDS.gain(
    "allies_recruit", "each of your Allies gains {n} troops", where=(where.with_module("six-player"),)
)
def _allies_recruit(g: Play, p: Player, n: int, source: str) -> None:
    for ally in g.allies(p):
        units.recruit(g, ally, n)


def _assignments(g: Play, p: Player) -> dict[str, list[tuple[Player, str]]]:
    """Each legal way to share out the two face-up contracts, under the left Ally's contract."""
    faces = g.state.contracts
    shares = [list(zip(g.allies(p), order, strict=True)) for order in (faces, faces[::-1]) if len(faces) == 2]
    return {
        share[0][1]: share for share in shares if all(choam.may_take(g, ally, key) for ally, key in share)
    }


@WORDS.gain(
    "assign_contracts",
    "give the two face-up contracts to your Allies, one each",
    asks=True,
    where=(where.with_module("six-player"),),
)
def _assign_contracts(g: Play, p: Player, n: int, source: str) -> None:
    g.push("assign_contracts", p, source=source)


class AssignContracts(Question, words=WORDS):
    kind = "assign_contracts"
    picture = "row"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"contract:{key}" for key in _assignments(g, p)]

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        left, right = g.allies(p)
        return f"Which contract goes to {left.name}? {right.name} gets the other."

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        for ally, key in _assignments(g, p)[choice]:
            choam.take_face_up(g, ally, key)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return choam.describe_contract(g, choice)


WORDS.condition(
    "contracts_for_allies",
    "",
    lambda g, p, n: bool(_assignments(g, p)),
    where=(where.with_module("six-player"),),
)
WORDS.condition(
    "team_has_spice",
    "",
    lambda g, p, n: p.spice + sum(mate.spice for mate in teammates(g, p)) >= n,
    amounts=ANY_AMOUNT,
)
WORDS.condition("is_shaddam", "you are Shaddam", lambda g, p, n: p.commander and p.team == "emperor")
WORDS.condition("fremen_team", "you are on Muad'Dib's team", lambda g, p, n: p.team == "fremen")
WORDS.trait("commanders", "", where=(where.ON_CARD,))


def _set_up(g: Play) -> None:
    catalog = g.catalog
    for p in g.state.players:
        p.team = team_of(p.seat)
        if leader := COMMANDERS.get(p.seat):
            p.commander, p.supply, p.garrison = True, 0, 0
            p.vp = p.points["Start"] = 4
            p.deck = catalog.pile(leader) + [
                key for key, card in catalog.cards.items() if "commanders" in card.traits
            ]
            take_leader(g, p, leader)


def _hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    """Until a Commander names the Ally for a Combat card, the others see no card chosen."""
    stack = seen.stack
    if stack and stack[-1].kind == "combat_card" and stack[-1].seat != seat:
        chosen = stack.pop()
        stack[-1] = stack[-1]._replace(n=chosen.n)


SIX_PLAYER = Module(
    name="six-player",
    editions=("uprising",),
    words=(WORDS, trade.WORDS),
    state=("throne_row", "conceded", "players.team", "players.commander"),
    turns_on=lambda setup: ("six-player",) if setup.players == 6 else (),
    conflict_levels=lambda catalog, levels: tuple(level for level in levels if level > 1),
    set_up=_set_up,
    hide=_hide,
    card_rules=(THRONE_ROW,),
    status=Status(
        team=lambda p: team_name(p.team),
        cards_on_offer=lambda g: [labelled("Throne Row", names_with_costs(g, g.state.throne_row))],
    ),
)
