"""Setting up: the decks, the seats and the Leaders."""

from rules.core.text import seat_tag
from rules.imperium import where
from rules.imperium.draft import picking, pool
from rules.imperium.draft.picking import take_leader
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

ROW_SIZE = 5


def set_up(g: Play) -> None:
    state = g.state
    state.players = [Player(seat, seat_tag(seat), seat) for seat in range(g.setup.players)]
    g.automa.add_rivals(g)
    _set_up_board(g)
    for player in state.players:
        _set_up_player(g, player)
    for hook in g.catalog.hooks.set_up:
        hook(g)
    state.first = _first_player(g)
    g.push("leaders_chosen", state.players[0])
    choosers = [player for player in reversed(g.turn_order()) if pool.is_picking(player)]
    if pool.method(g.setup) == pool.DEALT:
        leaders = g.chance.shuffle(pool.free_leaders(g.catalog, state), "Leaders")
        for player, leader in zip(choosers, leaders, strict=False):
            take_leader(g, player, leader)
    else:
        picking.begin(g, choosers)


def _set_up_board(g: Play) -> None:
    state, catalog, shuffle = g.state, g.catalog, g.chance.shuffle
    levels = catalog.hooks.conflict_levels
    for level in sorted(set(levels), reverse=True):
        cards = [key for key, conflict in catalog.conflicts.items() if conflict.level == level]
        state.conflict_deck += shuffle(cards, f"Conflict cards of level {level}")[: levels.count(level)]
    common = [key for key in catalog.copies("intrigue") if not catalog.intrigue[key].twisted]
    state.intrigue_deck = shuffle(common, "Intrigue deck")
    deck = shuffle(catalog.pile("imperium"), "Imperium deck")
    state.row, state.imperium_deck = deck[-ROW_SIZE:], deck[:-ROW_SIZE]
    state.reserve = {key: card.copies for key, card in catalog.cards.items() if card.pile == "reserve"}
    state.bonus_spice = {
        key: 0 for key, space in catalog.spaces.items() if space.maker and not space.open_when
    }


def _set_up_player(g: Play, p: Player) -> None:
    catalog = g.catalog
    p.abilities += [f"rule.{key}" for key, rule in catalog.rules.items() if rule.rivals or not p.automated]
    if p.automated:
        return
    p.vp = 1 if g.setup.players >= 4 else 0
    p.deck = catalog.pile("starter")
    p.points = {"Start": p.vp} if p.vp else {}


def _first_player(g: Play) -> int:
    if g.catalog.hooks.first_player:
        return g.catalog.hooks.first_player[-1](g)
    seats = [str(seat) for seat in range(g.setup.players)]
    return 1 if g.setup.players == 1 else int(g.chance.roll(seats, "First Player"))


@WORDS.task("leaders_chosen")
def _leaders_chosen(g: Play, p: Player, step: Step) -> None:
    people = [player for player in g.turn_order() if not player.automated]
    for player in people:
        for card in g.catalog.leaders[player.leader].without:
            if card in player.deck:
                player.deck.remove(card)
                g.state.removed += (f"card.{card}",)
        player.deck = g.chance.shuffle(player.deck, f"deck of seat {player.seat}")
    g.push("round", p)
    g.push_each("secret_set_up", people, together=True)
    g.push("last_pieces", p)
    for player in reversed(people):
        g.fire(player, "set_up")


@WORDS.task("last_pieces")
def _last_pieces(g: Play, p: Player, step: Step) -> None:
    """Set up what depends on which Leaders are in the game."""
    for hook in g.catalog.hooks.after_leaders:
        hook(g)
    g.automa.set_up(g)


@WORDS.task("secret_set_up")
def _secret_set_up(g: Play, p: Player, step: Step) -> None:
    g.fire(p, "before_play")


WORDS.trigger("set_up", "at set-up", moments=where.SET_UP, where=(where.KEPT_FROM_START,))
WORDS.trigger("before_play", "before round 1", moments=where.SET_UP, where=(where.KEPT_FROM_START_BY_PERSON,))
