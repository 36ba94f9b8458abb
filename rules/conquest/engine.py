"""Dune: A Game of Conquest and Diplomacy, behind the engine contract."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rules.conquest import flow, opening, orders, status
from rules.conquest.catalogue import catalogue, read_catalogue
from rules.conquest.components import components
from rules.conquest.game import STATE, ConquestGame
from rules.conquest.state import STRONGHOLD_POINTS, State
from rules.conquest.view import ConquestView, imagine
from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.engine import Engine
from rules.core.orders import Follow, Order, OrderMenu
from rules.core.packs import Packs
from rules.core.setup import ON_OFF, CommandOption, LobbyOption, Setup, Value
from rules.core.views import Component, Section, Standing


class ConquestEngine(Engine[ConquestView]):
    name = "conquest"
    title = "Dune: A Game of Conquest and Diplomacy"
    version = 1
    player_counts = (2, 3, 4)
    default_players = 4
    folders = ("conquest",)
    score_name = "Points"
    round_name = "Turn"
    command_options = (CommandOption("alliance", "Conquest's two-player alliance game", on_off=True),)
    view_type = ConquestView

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        options = [
            LobbyOption(
                "factions",
                "Factions",
                "Deal the factions, or agree on them.",
                (Value("random", "Dealt at random"), Value("pick", "Picked by the players", "In seat order")),
                "random",
            ),
            LobbyOption(
                "together",
                "Buy and revive at once",
                "Ask everyone at the same time, not in turn order. Quicker by post.",
                ON_OFF,
                "off",
            ),
        ]
        if players == 2:
            detail = "Atreides with Fremen against Harkonnen with Imperium."
            options.append(LobbyOption("alliance", "Alliance game", detail, ON_OFF, "off"))
        return options

    def check_packs(self, packs: Packs) -> None:
        read_catalogue(packs, False)

    def components(self, setup: Setup) -> Sequence[Component]:
        return components(catalogue(setup), setup.players, setup.on("alliance"))

    def start(self, setup: Setup, chance: Chance) -> ConquestGame:
        game = ConquestGame(setup, chance, opening.new_state(catalogue(setup), setup, chance))
        flow.run(game.table)
        return game

    def restore(self, setup: Setup, chance: Chance, state: Any) -> ConquestGame:
        restored = STATE.validate_python(state)
        if not _fits(setup, restored):
            raise ValueError("the position does not fit its set-up")
        return ConquestGame(setup, chance, restored)

    def sample(self, view: ConquestView, rng: Random) -> ConquestGame:
        return ConquestGame(view.setup, Chance(rng.randbytes(16)), imagine(view, rng))

    def headline(self, view: ConquestView) -> str:
        return status.headline(view.position)

    def status(self, view: ConquestView) -> Sequence[Section]:
        return status.status(view.position)

    def holdings(self, view: ConquestView) -> Sequence[Section]:
        return () if view.seat is None else status.holdings(view.position, view.seat)

    def briefing(self, view: ConquestView) -> Sequence[str]:
        return () if view.seat is None else status.briefing(view.position, view.seat)

    def standings(self, view: ConquestView) -> Sequence[Standing]:
        at = view.position
        return [
            Standing(
                seat,
                at.faction(seat).name,
                at.score(seat),
                {"Strongholds": STRONGHOLD_POINTS * len(at.strongholds(seat)), "Spice": side.spice},
            )
            for seat, side in enumerate(at.sides)
        ]

    def final_holdings(self, view: ConquestView) -> str:
        return "" if view.seat is None else status.final_holdings(view.position, view.seat)

    def order_menus(self, view: ConquestView) -> Sequence[OrderMenu]:
        return () if view.seat is None else orders.menus(view.position, view.seat)

    def follow(self, view: ConquestView, decision: Decision, order: Order) -> Follow | None:
        return orders.follow(view.position, decision, order)


def _fits(setup: Setup, state: State) -> bool:
    known = catalogue(setup)
    return (
        sorted(state.order) == list(range(len(state.sides)))
        and len(state.sides) == setup.players
        and all(step.name in flow.STEPS for step in state.steps)
        and (state.phase == "over" or any(side.ask for side in state.sides))
        and all(
            side.faction in known.factions
            and side.forces.keys() <= known.board.cells.keys()
            and set(side.battle_cards) <= known.battle.keys()
            and set(side.market_cards) <= known.market.keys()
            and set(side.traitors) <= known.leaders.keys()
            and (side.ask is None or side.ask.kind in flow.QUESTIONS)
            for side in state.sides
        )
    )
