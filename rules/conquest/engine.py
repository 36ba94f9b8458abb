"""Dune: A Game of Conquest and Diplomacy, behind the engine contract."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rules.conquest import intents, lobby, orders
from rules.conquest.game import ConquestGame, advance, load_state
from rules.conquest.lines import LINES
from rules.conquest.migrations import MIGRATIONS
from rules.conquest.pack.catalog import catalog_for, read_catalog
from rules.conquest.pack.flaws import flaws
from rules.conquest.phases.setup import new_state
from rules.conquest.sandbox import ConquestSandbox
from rules.conquest.state import STRONGHOLD_POINTS, State
from rules.conquest.steps import STEPS
from rules.conquest.text import status, story
from rules.conquest.text.card_text import components
from rules.conquest.view import ConquestView, deal
from rules.core import line_following, lines
from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.engine import Engine
from rules.core.game import Game
from rules.core.intents import NamedAction
from rules.core.orders import Cancel, Follow, Order, OrderMenu
from rules.core.packs import Packs, first_problems, refuse
from rules.core.setup import LobbyOption, Setup
from rules.core.story import Part, Told
from rules.core.views import Component, Section, Standing, TurnOrder


class ConquestEngine(Engine[ConquestView]):
    name = "conquest"
    title = "Dune: A Game of Conquest and Diplomacy"
    version = 2
    player_counts = (2, 3, 4)
    default_players = 4
    folders = ("conquest",)
    score_name = "Points"
    round_name = "Turn"
    command_options = lobby.COMMAND_OPTIONS
    migrations = MIGRATIONS
    sandbox_rules = ConquestSandbox()
    lines = LINES
    view_type = ConquestView

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return lobby.options(players)

    def check_packs(self, packs: Packs) -> None:
        refuse(self.pack_flaws(packs))

    def pack_flaws(self, packs: Packs) -> Sequence[str]:
        return first_problems(flaws(read_catalog(packs, two_players=False)))

    def components(self, setup: Setup) -> Sequence[Component]:
        return components(catalog_for(setup), setup.players, setup.on("alliance"))

    def named_actions(self, setup: Setup) -> Sequence[NamedAction]:
        return intents.ACTIONS

    def start(self, setup: Setup, chance: Chance) -> ConquestGame:
        game = ConquestGame(setup, chance, new_state(catalog_for(setup), setup, chance))
        advance(game.play)
        return game

    def restore(self, setup: Setup, chance: Chance, state: Any) -> ConquestGame:
        saved = load_state(state)
        STEPS.check_saved(step.kind for step in saved.steps)
        STEPS.check_saved(side.open_question.kind for side in saved.sides if side.open_question)
        if not _fits(setup, saved):
            raise ValueError("the position does not fit its set-up")
        return ConquestGame(setup, chance, saved)

    def sample(self, view: ConquestView, rng: Random) -> ConquestGame:
        return ConquestGame(view.setup.unshared(), Chance(rng.randbytes(16)), deal(view, rng))

    def headline(self, view: ConquestView) -> str:
        return status.headline(view.position)

    def round_number(self, view: ConquestView) -> int:
        """The state counts the set-up as part of turn 1."""
        return 0 if view.position.state.phase == "setup" else view.round

    def task(self, view: ConquestView, seat: int) -> str:
        return status.task(view.position)

    def story_part(self, event: Told) -> Part:
        return story.part(event)

    def status(self, view: ConquestView) -> Sequence[Section]:
        return status.status(view.position)

    def holdings(self, view: ConquestView) -> Sequence[Section]:
        return () if view.seat is None else status.holdings(view.position, view.seat)

    def briefing(self, view: ConquestView) -> Sequence[str]:
        return () if view.seat is None else status.briefing(view.position, view.seat)

    def standings(self, view: ConquestView) -> Sequence[Standing]:
        position = view.position
        return [
            Standing(
                seat,
                position.faction(seat).name,
                position.score(seat),
                {"Strongholds": STRONGHOLD_POINTS * len(position.strongholds(seat)), "Spice": side.spice},
            )
            for seat, side in enumerate(position.sides)
        ]

    def turn_order(self, view: ConquestView) -> TurnOrder:
        return status.turn_order(view.position)

    def opening_order(self, game: Game) -> Sequence[int]:
        """Every faction's pick takes one shuffle, so the rolls for first player do not depend on them."""
        trial = game.copy()
        while (asked := trial.decisions()[0]).kind == "faction":
            trial.apply(asked.seat, asked.ids[0])
        return super().opening_order(trial)

    def final_holdings(self, view: ConquestView) -> str:
        return "" if view.seat is None else status.final_holdings(view.position, view.seat)

    def order_menus(self, view: ConquestView) -> Sequence[OrderMenu]:
        return () if view.seat is None else orders.menus(view.position, view.seat)

    def follow(self, view: ConquestView, decision: Decision, order: Order) -> Cancel | Follow | None:
        if order.kind == lines.KIND:
            return line_following.follow(LINES, view, decision, order)
        return orders.follow(view.position, decision, order)

    def expired(self, view: ConquestView, order: Order) -> bool:
        return line_following.expired(LINES, view, order)


def _fits(setup: Setup, state: State) -> bool:
    """Whether a saved state has this set-up's seats and components, and each kind in its proper place."""
    catalog = catalog_for(setup)
    return (
        sorted(state.order) == list(range(len(state.sides)))
        and len(state.sides) == setup.players
        and all(step.kind in STEPS.tasks for step in state.steps)
        and (state.phase == "over" or any(side.open_question for side in state.sides))
        and all(
            side.faction in catalog.factions
            and side.forces.keys() <= catalog.board.cells.keys()
            and set(side.battle_cards) <= catalog.battle.keys()
            and set(side.market_cards) <= catalog.market.keys()
            and set(side.traitors) <= catalog.leaders.keys()
            and (side.open_question is None or side.open_question.kind in STEPS.questions)
            for side in state.sides
        )
    )
