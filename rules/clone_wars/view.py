"""What a seat may know: `redact` hides the order of the decks, and `deal` deals them afresh."""

from random import Random

from rules.clone_wars.pack.catalog import catalog_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import Decks, State
from rules.core.setup import Setup
from rules.core.views import View


class CloneWarsView(View):
    """The decks are given as what anyone could work out: their cards, sorted."""

    state: State
    squad_deck: tuple[str, ...]
    villain_deck: tuple[str, ...]
    invasion_layers: tuple[tuple[str, ...], ...]
    """Bottom layer first."""

    @property
    def position(self) -> Position:
        return Position(catalog_for(self.setup), self.state)


def redact(
    setup: Setup, state: State, decks: Decks, seat: int | None, waiting: tuple[int, ...]
) -> CloneWarsView:
    """Every seat knows the same."""
    return CloneWarsView.model_construct(
        setup=setup,
        seat=seat,
        round=max(0, state.turns_begun - 1) // len(state.jedi) + 1,
        turn=state.turn,
        waiting=waiting,
        state=state.copy(),
        squad_deck=tuple(sorted(decks.squad)),
        villain_deck=tuple(sorted(decks.villain)),
        invasion_layers=tuple(tuple(sorted(layer)) for layer in decks.invasion),
    )


def deal(view: CloneWarsView, rng: Random) -> Decks:
    """Decks that fit the view."""
    position = view.position
    seen = {*position.completed, *position.open_missions()}
    unseen = [name for name in position.catalog.mission_deck if name not in seen]
    return Decks(
        squad=rng.sample(view.squad_deck, len(view.squad_deck)),
        villain=rng.sample(view.villain_deck, len(view.villain_deck)),
        missions=rng.sample(unseen, view.state.missions_left),
        invasion=[rng.sample(layer, len(layer)) for layer in view.invasion_layers],
    )
