"""The contract of one game: its set-up, saves, status text and standing orders."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, cast

from rules.core.chance import Chance
from rules.core.decisions import Decision
from rules.core.errors import SetupError
from rules.core.events import ROUND
from rules.core.formats import LEADER, Fitting, Format, Listable
from rules.core.game import Game
from rules.core.intents import NamedAction
from rules.core.line_rules import LineRules
from rules.core.migrations import Migration
from rules.core.orders import Cancel, Follow, Order, OrderMenu
from rules.core.packs import BUILT_IN, Packs
from rules.core.sandbox import Sandbox, SandboxRules
from rules.core.setup import CommandOption, LobbyOption, Role, Setup
from rules.core.story import Part, Told, usual_part
from rules.core.text import listed
from rules.core.views import Component, Section, Standing, TurnOrder, View

V = TypeVar("V", bound=View)


def _options_left_to(
    format: Format, given: Mapping[str, str], offered: Mapping[str, LobbyOption]
) -> dict[str, str]:
    """The format's options, less those that this table lacks or overrides, or that refine one it changes."""
    typed = {name.strip().lower(): str(value).strip().lower() for name, value in given.items()}
    changed = {name for name, value in typed.items() if value != format.options.get(name, value)}
    return {
        name: value
        for name, value in format.options.items()
        if name in offered and name not in typed and offered[name].refines not in changed
    }


class Engine(ABC, Generic[V]):
    """Stateless. All text is plain, with seats as `{p0}`, and is made from a view, so it cannot leak."""

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int]
    """Rises with each change to how the game plays; stored with every move."""
    player_counts: ClassVar[tuple[int, ...]]
    default_players: ClassVar[int]
    folders: ClassVar[tuple[str, ...]]
    """Every data folder that this game can draw on, its own first."""
    list_folders: ClassVar[tuple[str, ...]] = ()
    """Those that a format's lists can draw on, which may include another game's."""
    cooperative: ClassVar[bool] = False
    score_name: ClassVar[str] = "Victory points"
    round_name: ClassVar[str] = "Round"
    """What the printed game calls a round."""
    round_kind: ClassVar[str] = ROUND
    """The kind of the event that begins one."""
    command_options: ClassVar[tuple[CommandOption, ...]] = ()
    migrations: ClassVar[Mapping[int, Migration]] = {}
    """By the save format that each one reads."""
    sandbox_rules: ClassVar[SandboxRules[Any]] = SandboxRules()
    lines: ClassVar[LineRules[Any, Any] | None] = None
    """None for a game whose turns cannot be queued."""
    view_type: type[V]

    def settle(
        self, players: int, options: Mapping[str, str], packs: Packs = BUILT_IN, format: Format | None = None
    ) -> Setup:
        """Fill in the format's options and then the defaults, or raise `SetupError` with the reason."""
        if format and format.game != self.name:
            raise SetupError(f"That format is for the game '{format.game}', not for {self.title}.")
        if players not in self.player_counts:
            counts = listed(map(str, self.player_counts), "or")
            raise SetupError(f"{self.title} is for {counts} players, not {players}.")
        offered = {option.name: option for option in self.lobby_options(players)}
        chosen = {name: option.default for name, option in offered.items()}
        if format:
            options = {**_options_left_to(format, options, offered), **options}
        for typed_name, typed_value in options.items():
            name, value = typed_name.strip().lower(), str(typed_value).strip().lower()
            if name not in offered:
                raise SetupError(
                    f"{self.title} for {players} has no option '{typed_name}'. "
                    f"Its options are: {', '.join(offered) or 'none'}."
                )
            allowed = [choice.value for choice in offered[name].values]
            if value not in allowed:
                either = listed(allowed, "or")
                raise SetupError(
                    f"In {self.title} for {players}, '{name}' can be {either}, not '{typed_value}'."
                )
            chosen[name] = value
        packs = packs.only(self.folders_for(format))
        if format and (format.components or format.banned):
            self._check_listed(format, packs)
        setup = Setup(game=self.name, players=players, options=chosen, packs=packs, format=format)
        self.check(setup)
        return setup

    def folders_for(self, format: Format | None) -> tuple[str, ...]:
        """Every data folder that a game with this format can draw on."""
        lent = self.list_folders if format and format.components else ()
        return tuple(dict.fromkeys((*self.folders, *lent)))

    def _check_listed(self, format: Format, packs: Packs) -> None:
        known = self.listable(packs)
        for kind, ids in (*format.components.items(), (LEADER, format.banned)):
            for full_id in ids:
                if full_id not in known or known[full_id].kind != kind:
                    raise SetupError(f"{self.title} has no '{full_id}' of the kind '{kind}' for this format.")

    def listable(self, packs: Packs) -> Mapping[str, Listable]:
        """By id: all that a format can list or ban. With none, a format chooses only options."""
        return {}

    def fit(self, format: Format, packs: Packs) -> Fitting:
        """What the format's lists need. `check` refuses a set-up that lacks it."""
        return Fitting()

    @abstractmethod
    def lobby_options(self, players: int) -> Sequence[LobbyOption]: ...

    def check(self, setup: Setup) -> None:
        """Raise `SetupError` if the options, each valid alone, do not go together."""

    def roles(self, setup: Setup) -> Sequence[Role]:
        """One a seat where the lobby should let people pick theirs; otherwise none."""
        return ()

    def folders_in_play(self, setup: Setup) -> Sequence[str]:
        """The data folders whose components and rules apply, the most specific first."""
        return self.folders

    def switched_on(self, setup: Setup) -> frozenset[str]:
        """The folders in play, and the variants on which a rule can depend."""
        return frozenset(self.folders_in_play(setup))

    @abstractmethod
    def check_packs(self, packs: Packs) -> None:
        """Read every file in `folders`; raise `PackError` naming each faulty file, entry and cause."""

    def pack_flaws(self, packs: Packs) -> Sequence[str]:
        """For a pack that is in use: raise `PackError` only if it cannot be loaded, and return its flaws.

        A flaw is an entry that does not do what it says. `check_packs` refuses those too.
        """
        self.check_packs(packs)
        return ()

    @abstractmethod
    def components(self, setup: Setup) -> Sequence[Component]:
        """All that is in a game with this set-up. Ids are unique within it and never change."""

    def named_actions(self, setup: Setup) -> Sequence[NamedAction]:
        """The kinds of action that `Game.why_cannot` explains. The earlier wins where words fit two."""
        return ()

    @abstractmethod
    def start(self, setup: Setup, chance: Chance) -> Game: ...

    @abstractmethod
    def restore(self, setup: Setup, chance: Chance, state: Any) -> Game:
        """The game whose `_state()` this was, in today's format. Raises `ValueError` if it is not one."""

    @abstractmethod
    def sample(self, view: V, rng: Random) -> Game:
        """A playable game that gives this view back, with all else dealt afresh."""

    def sandbox(self, view: V, deal: int = 0) -> Sandbox:
        """The position as it stands, for trying moves. One view and `deal` always give the same."""
        assert view.seat is not None
        return Sandbox(self.sandbox_rules, self.sample(view, Random(deal)), view.seat)

    def at_next_turn(self, view: V, after_this_turn: bool = False) -> Game:
        """A sandbox's game, at the next question that the viewer is asked. It may be over instead.

        With `after_this_turn`, the viewer passes too, until a later turn of theirs begins.
        """
        sandbox = self.sandbox(view)
        if after_this_turn:
            sandbox.skip_to_next_turn()
        sandbox.run_on()
        return sandbox.game

    @abstractmethod
    def headline(self, view: V) -> str:
        """Where the game stands, in one short line."""

    def round_number(self, view: V) -> int:
        """The number that players see after `round_name`. It is 0 before the first."""
        return view.round

    def task(self, view: V, seat: int) -> str:
        """What an awaited seat has to do, in a few words for a lock screen. `view` is the public one."""
        return ""

    def story_part(self, event: Told) -> Part:
        """How a public event is told among others. It may have been stored by an earlier release."""
        return usual_part(event)

    @abstractmethod
    def status(self, view: V) -> Sequence[Section]:
        """Everything public: enough to play with no pictures."""

    @abstractmethod
    def holdings(self, view: V) -> Sequence[Section]:
        """The viewer's own cards and secrets, each with its text."""

    @abstractmethod
    def briefing(self, view: V) -> Sequence[str]:
        """The few short lines that stand above the viewer's question on the panel."""

    @abstractmethod
    def standings(self, view: V) -> Sequence[Standing]:
        """In seat order, with any seatless sides last."""

    def turn_order(self, view: V) -> TurnOrder:
        """Who plays after whom. `view` is the public one."""
        return TurnOrder(tuple(range(view.setup.players)))

    def opening_order(self, game: Game) -> Sequence[int]:
        """For a game that has just been dealt: the seats in the first round's turn order, whatever is picked.

        Override it where the order is drawn after the first picks.
        """
        order = self.turn_order(cast(V, game.view(None)))
        return [side for side in order.sides if isinstance(side, int)]

    def final_holdings(self, view: V) -> str:
        """The viewer's deck, traitors or squad in one line, for the recap of a finished game."""
        return ""

    def order_menus(self, view: V) -> Sequence[OrderMenu]:
        """The standing orders that the viewer may give now."""
        return ()

    def follow(self, view: V, decision: Decision, order: Order) -> Follow | Cancel | None:
        """Answer the viewer's decision from an order. None leaves the order as it is, for later."""
        return None

    def expired(self, view: V, order: Order) -> bool:
        """Whether the order's time has simply passed, so that it goes without a word."""
        return False
