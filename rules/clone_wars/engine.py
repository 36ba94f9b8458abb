"""Star Wars: The Clone Wars, behind the engine contract."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rules.clone_wars import intents, lobby, orders
from rules.clone_wars.game import CloneWarsGame, load_state
from rules.clone_wars.lines import LINES
from rules.clone_wars.pack.catalog import catalog_for, read_catalog
from rules.clone_wars.pack.checks import FOLDER
from rules.clone_wars.pack.flaws import flaws
from rules.clone_wars.phases.setup import deal_jedi, set_up_board
from rules.clone_wars.sandbox import CloneWarsSandbox
from rules.clone_wars.state import Decks, Jedi, State
from rules.clone_wars.steps import STEPS
from rules.clone_wars.text import card_text, status, story
from rules.clone_wars.view import CloneWarsView, deal
from rules.core import line_following, lines
from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.engine import Engine
from rules.core.intents import NamedAction
from rules.core.orders import Cancel, Follow, Order, OrderMenu
from rules.core.packs import Packs, first_problems, refuse
from rules.core.setup import LobbyOption, Setup
from rules.core.story import Part, Told
from rules.core.views import Component, Section, Standing, TurnOrder


class CloneWarsEngine(Engine[CloneWarsView]):
    name = "clone-wars"
    title = "Star Wars: The Clone Wars"
    version = 2
    player_counts = (1, 2, 3, 4, 5)
    default_players = 3
    folders = (FOLDER,)
    cooperative = True
    score_name = "Missions"
    round_name = "Turn"
    round_kind = story.TURN
    command_options = lobby.COMMAND_OPTIONS
    sandbox_rules = CloneWarsSandbox()
    lines = LINES
    view_type = CloneWarsView

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return lobby.OPTIONS

    def check(self, setup: Setup) -> None:
        lobby.check(setup)

    def check_packs(self, packs: Packs) -> None:
        refuse(self.pack_flaws(packs))

    def pack_flaws(self, packs: Packs) -> Sequence[str]:
        return first_problems(flaws(read_catalog(packs.only(self.folders))))

    def components(self, setup: Setup) -> Sequence[Component]:
        return card_text.components(catalog_for(setup), setup.options["villain"])

    def named_actions(self, setup: Setup) -> Sequence[NamedAction]:
        return intents.ACTIONS

    def start(self, setup: Setup, chance: Chance) -> CloneWarsGame:
        seats = [0, 0] if setup.players == 1 else range(setup.players)
        state = State(setup.options["villain"], [Jedi(seat) for seat in seats], lobby.mission_count(setup))
        game = CloneWarsGame(setup, chance, state, Decks())
        set_up_board(game.play)
        if setup.options["jedi"] == "dealt":
            deal_jedi(game.play)
        game.advance()
        return game

    def restore(self, setup: Setup, chance: Chance, state: Any) -> CloneWarsGame:
        saved = load_state(state)
        stack = saved.state.stack
        STEPS.check_saved(step.kind for step in stack)
        game = CloneWarsGame(setup, chance, saved.state, saved.decks)
        asks = bool(stack) and stack[-1].kind in STEPS.questions
        if not saved.state.jedi or (stack if game.play.over else not asks):
            raise ValueError("not a position of this game")
        return game

    def sample(self, view: CloneWarsView, rng: Random) -> CloneWarsGame:
        decks = deal(view, rng)
        return CloneWarsGame(view.setup.unshared(), Chance(rng.randbytes(16)), view.state.copy(), decks)

    def headline(self, view: CloneWarsView) -> str:
        return status.headline(view)

    def round_number(self, view: CloneWarsView) -> int:
        """The game has no rounds. `view.round` only counts the times that play has gone round the table."""
        return view.state.turns_begun

    def task(self, view: CloneWarsView, seat: int) -> str:
        return status.task(view, seat)

    def story_part(self, event: Told) -> Part:
        return story.part(event)

    def status(self, view: CloneWarsView) -> Sequence[Section]:
        return status.status(view)

    def holdings(self, view: CloneWarsView) -> Sequence[Section]:
        return status.holdings(view)

    def briefing(self, view: CloneWarsView) -> Sequence[str]:
        return status.briefing(view)

    def standings(self, view: CloneWarsView) -> Sequence[Standing]:
        return status.standings(view)

    def turn_order(self, view: CloneWarsView) -> TurnOrder:
        return status.turn_order(view.position)

    def final_holdings(self, view: CloneWarsView) -> str:
        return "" if view.seat is None else status.final_holdings(view)

    def order_menus(self, view: CloneWarsView) -> Sequence[OrderMenu]:
        return orders.menus(view)

    def follow(self, view: CloneWarsView, decision: Decision, order: Order) -> Cancel | Follow | None:
        if order.kind == lines.KIND:
            return line_following.follow(LINES, view, decision, order)
        return orders.follow(view, decision, order)

    def expired(self, view: CloneWarsView, order: Order) -> bool:
        return line_following.expired(LINES, view, order)
