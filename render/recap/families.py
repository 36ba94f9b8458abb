"""The little that a recap needs to know of each engine. A new one works without an entry here."""

from collections import Counter
from collections.abc import Iterable

from render.conquest.emblems import look as faction_look
from render.kit import PLAYERS, Player
from rules.clone_wars.catalog import catalog
from rules.clone_wars.state import CloneWarsView
from rules.conquest.view import ConquestView
from rules.core.views import View
from rules.imperium.catalog import catalog_for
from rules.imperium.view import HIDDEN, ImperiumView


def look(view: View, index: int) -> Player:
    """As on the board. `index` is a place in `Engine.standings`."""
    if isinstance(view, ConquestView) and (faction := view.position.sides[index].faction):
        return faction_look(faction)
    return PLAYERS[index % len(PLAYERS)]


def round_name(game: str) -> str:
    return "Turn" if game == "conquest" else "Round"


def ended_with(view: View) -> str:
    """The viewer's deck, traitors or squad, in one line. `Engine.holdings` has the rest."""
    if view.seat is None:
        return ""
    if isinstance(view, ImperiumView):
        return _deck(view, view.seat)
    if isinstance(view, ConquestView):
        at = view.position
        traitors = [at.catalogue.leaders[leader].name for leader in at.sides[view.seat].traitors]
        return f"Traitor{'s' * (len(traitors) != 1)}: {', '.join(traitors) or 'none'}"
    if isinstance(view, CloneWarsView):
        cards = (card for jedi in view.state.jedi if jedi.seat == view.seat for card in jedi.hand)
        return f"Squad: {', '.join(_counted(map(catalog(view.setup.packs).card_name, cards))) or 'none'}"
    return ""


def _deck(view: ImperiumView, seat: int) -> str:
    player, known = view.table.players[seat], catalog_for(view.setup).cards
    zones = (
        view.unseen_cards[seat],
        player.deck,
        player.hand,
        player.played,
        player.revealed,
        player.discard,
    )
    cards = [known[key] for zone in zones for key in zone if key != HIDDEN]
    bought = sorted(
        (card for card in cards if card.pile in ("imperium", "reserve")),
        key=lambda card: (-(card.cost or 0), card.name),
    )
    starting = len(cards) - len(bought)
    parts = _counted(card.name for card in bought) + [f"{starting} starting"] * bool(starting)
    return f"Deck of {len(cards)}: {' · '.join(parts)}"


def _counted(names: Iterable[str]) -> list[str]:
    return [name + f" ×{count}" * (count > 1) for name, count in Counter(names).items()]
