"""`Module`: all that a box or a variant adds to the game. `modules.py` lists those that exist."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, TypeVar

from rules.core.setup import Setup
from rules.core.views import Section
from rules.imperium.card_rules import CardRule, Pairing
from rules.imperium.effects import Effect
from rules.imperium.state import Player, State
from rules.imperium.turn_hooks import SpareTroops, TurnAction
from rules.imperium.unit import TROOP, Unit
from rules.imperium.vocabulary import PlotTest, Vocabulary

if TYPE_CHECKING:
    from rules.imperium.base.market import Market
    from rules.imperium.pack.catalog import Catalog
    from rules.imperium.play import Automa, Play
    from rules.imperium.view import Unseen

Hook = Callable[["Play"], None]
TableLines = Callable[["Play"], Iterable[str]]
PlayerLines = Callable[["Play", Player], Iterable[str]]
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Status:
    """A module's lines in each part of the status. They are made from a view; empty ones are dropped."""

    team: Callable[[Player], str] | None = None
    """The name of the player's team."""
    tokens: PlayerLines | None = None
    """Items for the list of what a player has."""
    resources: PlayerLines | None = None
    """Items that a panel shows after a player's Solari, spice and water."""
    player: PlayerLines | None = None
    conflict: TableLines | None = None
    board: TableLines | None = None
    cards_on_offer: TableLines | None = None
    on_offer: TableLines | None = None
    """What is on offer besides cards."""
    secrets: PlayerLines | None = None
    """Shown only to their owner, as `holdings` are."""
    holdings: Callable[["Play", Player], Iterable[Section]] | None = None


@dataclass(frozen=True, kw_only=True)
class Module:
    name: str
    """Also its data folder."""
    editions: tuple[str, ...] = ("imperium", "uprising")
    """The games that can use its folder."""
    words: tuple[Vocabulary, ...] = ()
    """Every game knows them, so that a pack may use any."""
    state: tuple[str, ...] = ()
    """The fields of `State` that only it changes, as `skills`, `players.hooks` or `turn.discount`."""

    # When it is in play.
    switches: tuple[str, ...] = ()
    """Lobby options that each turn on their own name, for a pack's `used_with`, `needs` and `unless`."""
    variants: tuple[str, ...] = ()
    """The names besides its own that `turns_on` can give."""
    turns_on: Callable[[Setup], Iterable[str]] | None = None
    """The names that a set-up turns on without a switch."""
    is_used: Callable[["Catalog"], bool] | None = None
    """By default, whether its name is on."""

    # Asked only in a game that uses it.
    automa: Callable[[Setup], "Automa"] | None = None
    conflict_levels: Callable[["Catalog", tuple[int, ...]], tuple[int, ...]] | None = None
    """Takes the level of each round's Conflict, and gives it changed."""
    set_up: Hook | None = None
    """After the core's decks, resources and troops, and before the First Player and the Leaders."""
    first_player: Callable[["Play"], int] | None = None
    """Gives that seat, in place of a roll."""
    after_leaders: Hook | None = None
    """After the Leaders' own set-up."""
    round_starts: Hook | None = None
    units_leave: Hook | None = None
    """Just before the units leave the Conflict. The steps that it pushes run after they have left."""
    combat_ends: Hook | None = None
    """After the units have left the Conflict."""
    winning_score: Callable[["Catalog", int], int] | None = None
    """Takes the victory points that end the game, and gives them changed."""
    draw_waits: PlotTest | None = None
    """Whether a draw of so many cards must be left for the player to order."""
    troops_wait: PlotTest | None = None
    """Whether a gain of so many troops must be left for the player to order, for the supply's sake."""
    influence_waits: Callable[["Play", Player, str, int], bool] | None = None
    """Whether its place in the order matters to a gain of so much influence with this Faction."""
    recall: Hook | None = None
    """At the end of each round but the last."""
    markets: tuple["Market", ...] = ()
    """What a Reveal turn can buy from with another currency than persuasion."""
    pairing: Pairing | None = None
    turn_actions: tuple[TurnAction, ...] = ()
    turn_ends: tuple[Callable[["Play", Player], bool], ...] = ()
    """Called when a person has ended their turn. True if it did something that may give them more to do."""
    spare_troops: SpareTroops | None = None
    endgame_starts: Hook | None = None
    endgame_in_order: bool = False
    """Whether one player's Endgame card can affect another, so that they are not all asked at once."""

    # Asked in every game, since a pack may borrow its words. They do nothing while its state is empty.
    round_state: tuple[str, ...] = ()
    """Fields of `Player` that go back to their defaults as each round starts."""
    winner: Callable[["Play", Player], None] | None = None
    """Called for the sole winner of a Conflict, before their reward."""
    spice_out_of_turn: Callable[["Play", Player, int], None] | None = None
    """Called when a player has gained so much spice outside their own turn."""
    secrets_at_two: Callable[["Play", Player], Sequence[Effect]] | None = None
    """All that a secret of theirs might do when they reach 2 influence, as far as the public can tell."""
    could_react: Callable[["Play", str], bool] | None = None
    """Whether an ability with this trigger could still be gained first in this turn."""
    card_rules: tuple[CardRule, ...] = ()
    units: tuple[Unit, ...] = ()
    piles: tuple[str, ...] = ()
    """Fields of `State` for face-down piles of known contents. A view sorts them; a sample shuffles them."""
    hide: Callable[[State, int | None, "Unseen"], None] | None = None
    """Puts HIDDEN, in a copy of the state, for each secret that this seat may not see."""
    deal: Callable[[State, "Unseen", "Catalog", Random], None] | None = None
    """Replaces each HIDDEN that `hide` left, at random."""
    status: Status = field(default_factory=Status)


def given(hooks: Iterable[T | None]) -> tuple[T, ...]:
    return tuple(hook for hook in hooks if hook is not None)


class Hooks:
    """What the core asks of the modules, gathered once for a catalog, in the order of their list."""

    def __init__(self, modules: Sequence[Module], catalog: "Catalog") -> None:
        used = [m for m in modules if (m.is_used(catalog) if m.is_used else m.name in catalog.modules)]
        self.used = tuple(used)
        present = [m for m in modules if m in used or m.name in catalog.lenders]
        self.present = tuple(present)
        """With those whose components a format mixes in. Their hooks for single components are asked too."""
        self.automa = given(m.automa for m in used)
        self.set_up = given(m.set_up for m in used)
        self.first_player = given(m.first_player for m in used)
        self.after_leaders = given(m.after_leaders for m in present)
        self.units_leave = given(m.units_leave for m in used)
        self.combat_ends = given(m.combat_ends for m in used)
        self.draw_waits = given(m.draw_waits for m in present)
        self.troops_wait = given(m.troops_wait for m in used)
        self.influence_waits = given(m.influence_waits for m in present)
        self.round_starts = given(m.round_starts for m in used)
        self.recall = given(m.recall for m in used)
        self.markets = tuple(market for m in used for market in m.markets)
        self.pairing = next(iter(given(m.pairing for m in used)), None)
        self.turn_actions = {action.verb: action for m in used for action in m.turn_actions}
        self.turn_ends = tuple(hook for m in used for hook in m.turn_ends)
        self.spare_troops = given(m.spare_troops for m in used)
        self.endgame_starts = given(m.endgame_starts for m in used)
        self.endgame_in_order = any(m.endgame_in_order for m in used)

        self.conflict_levels: tuple[int, ...] = (1,) + (2,) * 5 + (3,) * 4
        """The level of each round's Conflict."""
        for change in given(m.conflict_levels for m in used):
            self.conflict_levels = change(catalog, self.conflict_levels)

        self.winning_score = 10
        for change_score in given(m.winning_score for m in used):
            self.winning_score = change_score(catalog, self.winning_score)

        brought = [unit for m in modules for unit in m.units]
        self.units = (TROOP, *sorted(brought, key=lambda unit: not unit.garrison))
        """Troops, then the other kinds that have a garrison, then the rest."""
        new_player = Player(0, "", 0)
        self.round_state = {name: getattr(new_player, name) for m in modules for name in m.round_state}
        self.piles = tuple(name for m in modules for name in m.piles)
        self.winner = given(m.winner for m in modules)
        self.spice_out_of_turn = given(m.spice_out_of_turn for m in modules)
        self.secrets_at_two = given(m.secrets_at_two for m in modules)
        self.could_react = given(m.could_react for m in modules)
        self.hide = given(m.hide for m in modules)
        self.deal = given(m.deal for m in modules)
        self.status = tuple(m.status for m in modules)
