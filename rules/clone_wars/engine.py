"""The title: its lobby options, set-up, saves and words."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rules.clone_wars import consent, report, text
from rules.clone_wars.catalog import catalog
from rules.clone_wars.checks import FOLDER
from rules.clone_wars.game import SAVED, CloneWarsGame
from rules.clone_wars.position import Position
from rules.clone_wars.state import CloneWarsView, Decks, Jedi, State
from rules.clone_wars.steps import STEPS, turn
from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.engine import Engine
from rules.core.errors import SetupError
from rules.core.orders import Follow, Order, OrderMenu
from rules.core.packs import Packs
from rules.core.setup import CommandOption, LobbyOption, Setup, Value
from rules.core.views import Component, Section, Standing

MISSIONS = {"padawan": 3, "knight": 4, "master": 5, "grandmaster": 6}
_OPTIONS = (
    LobbyOption(
        "villain",
        "Villain",
        "The rules are the printed ones; the map and most cards are stand-ins.",
        (
            Value("ventress", "Asajj Ventress", "Heads for your missions. Best for a first game"),
            Value("grievous", "General Grievous", "Adds invasions, and turns every droid against you"),
            Value("maul", "Maul", "Gathers power until you remove him"),
            Value("dooku", "Count Dooku", "Three villains hunt the Jedi"),
        ),
        "ventress",
    ),
    LobbyOption(
        "difficulty",
        "Difficulty",
        "How many missions come before the finale.",
        (
            Value("padawan", "Padawan", "3 missions"),
            Value("knight", "Jedi Knight", "4 missions"),
            Value("master", "Jedi Master", "5 missions"),
            Value("grandmaster", "Jedi Grandmaster", "6 missions or more"),
        ),
        "padawan",
    ),
    LobbyOption(
        "missions",
        "Missions",
        "A Jedi Grandmaster game may have more than 6.",
        (Value("standard", "By difficulty"), *(Value(str(n), f"{n} missions") for n in range(6, 13))),
        "standard",
    ),
    LobbyOption(
        "jedi",
        "Jedi",
        "How each player gets a Jedi.",
        (Value("pick", "Picked", "Everyone chooses at once"), Value("dealt", "Dealt", "At random")),
        "pick",
    ),
)


class CloneWarsEngine(Engine[CloneWarsView]):
    name = "clone-wars"
    title = "Star Wars: The Clone Wars"
    version = 1
    player_counts = (1, 2, 3, 4, 5)
    default_players = 3
    folders = (FOLDER,)
    cooperative = True
    score_name = "Missions"
    command_options = (
        CommandOption("difficulty", "For The Clone Wars"),
        CommandOption("villain", "The Clone Wars' villain"),
    )
    view_type = CloneWarsView

    def lobby_options(self, players: int) -> Sequence[LobbyOption]:
        return _OPTIONS

    def check(self, setup: Setup) -> None:
        if setup.options["missions"] != "standard" and setup.options["difficulty"] != "grandmaster":
            raise SetupError("The number of missions can be chosen only with difficulty 'grandmaster'.")

    def check_packs(self, packs: Packs) -> None:
        catalog(packs.only(self.folders))

    def components(self, setup: Setup) -> Sequence[Component]:
        return text.components(catalog(setup.packs), setup.options["villain"])

    def start(self, setup: Setup, chance: Chance) -> CloneWarsGame:
        options = setup.options
        seats = [0, 0] if setup.players == 1 else range(setup.players)
        count = MISSIONS[options["difficulty"]] if options["missions"] == "standard" else options["missions"]
        state = State(options["villain"], [Jedi(seat) for seat in seats], int(count))
        game = CloneWarsGame(setup, chance, state, Decks())
        turn.lay_out(game.play)
        if options["jedi"] == "dealt":
            for jedi, name in zip(
                state.jedi, chance.shuffle(list(game.play.cards.jedi), "Jedi"), strict=False
            ):
                jedi.id = name
                game.play.say("jedi", f"{{p{jedi.seat}}} plays {game.play.cards.jedi[name].name}.")
        game.advance()
        return game

    def restore(self, setup: Setup, chance: Chance, state: Any) -> CloneWarsGame:
        saved = SAVED.validate_python(state)
        game = CloneWarsGame(setup, chance, saved.state, saved.decks)
        stack = saved.state.stack
        if not saved.state.jedi or bool(stack) == game.play.over or any(t.op not in STEPS for t in stack):
            raise ValueError("not a position of this game")
        return game

    def sample(self, view: CloneWarsView, rng: Random) -> CloneWarsGame:
        position = Position.of(view)
        seen = {*position.completed, *position.open_missions()}
        unseen = [name for name in position.cards.mission_deck if name not in seen]
        decks = Decks(
            squad=rng.sample(view.squad_deck, len(view.squad_deck)),
            villain=rng.sample(view.villain_deck, len(view.villain_deck)),
            missions=rng.sample(unseen, view.state.missions_left),
            invasion=[rng.sample(layer, len(layer)) for layer in view.invasion_layers],
        )
        return CloneWarsGame(view.setup, Chance(rng.randbytes(16)), view.state.copy(), decks)

    def headline(self, view: CloneWarsView) -> str:
        return report.headline(view)

    def status(self, view: CloneWarsView) -> Sequence[Section]:
        return report.status(view)

    def holdings(self, view: CloneWarsView) -> Sequence[Section]:
        return report.holdings(view)

    def briefing(self, view: CloneWarsView) -> Sequence[str]:
        return report.briefing(view)

    def standings(self, view: CloneWarsView) -> Sequence[Standing]:
        return report.standings(view)

    def final_holdings(self, view: CloneWarsView) -> str:
        return "" if view.seat is None else report.final_holdings(view)

    def order_menus(self, view: CloneWarsView) -> Sequence[OrderMenu]:
        return consent.menus(view)

    def follow(self, view: CloneWarsView, decision: Decision, order: Order) -> Follow | None:
        return consent.follow(view, decision, order)
