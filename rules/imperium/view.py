"""`ImperiumView`, what one seat may know: `redact` hides the rest, and `deal` deals it afresh."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rules.core.views import View
from rules.imperium.draft.pool import free_leaders
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import State

HIDDEN = "?"


class ImperiumView(View):
    """`state` has HIDDEN for each thing that the seat cannot see.

    Where everyone can work out a face-down pile's contents, the pile is given sorted instead.
    """

    table: State
    """The field has its released name. Project code reads it as `state`."""
    unseen_cards: tuple[tuple[str, ...], ...]
    """For each player, sorted: the cards behind the HIDDEN in their hand and deck."""
    unseen_intrigue: tuple[str, ...]
    unseen_tech: tuple[str, ...]
    strengths: tuple[int, ...]

    @property
    def state(self) -> State:
        return self.table

    def hand_and_deck(self, seat: int) -> list[str]:
        """Sorted together, which is all that anyone can work out. Every seat's view gives the same."""
        player = self.state.players[seat]
        cards = (*self.unseen_cards[seat], *player.hand, *player.deck, player.planned)
        return sorted(card for card in cards if card not in (HIDDEN, ""))


@dataclass(slots=True)
class Unseen:
    """What lies behind the HIDDEN of a view. In a sample each pool is shuffled, and dealt from its end."""

    cards: list[list[str]]
    intrigue: list[str]
    tech: list[str]


def hidden(secrets: Sequence[str]) -> tuple[str, ...]:
    return (HIDDEN,) * len(secrets)


def filled(zone: Sequence[str], pool: list[str]) -> list[str]:
    return [pool.pop() if thing == HIDDEN else thing for thing in zone]


def shuffled(things: Sequence[str], rng: Random) -> list[str]:
    return rng.sample(things, len(things))


def redact(state: State, catalog: Catalog, seat: int | None, sees_top: bool) -> tuple[State, Unseen]:
    """The state as this seat sees it, and what is hidden in it, sorted."""
    seen = state.copy()
    covered = max(0, len(seen.intrigue_deck) - (0 if seat is None else seen.players[seat].known_intrigue))
    unseen = Unseen([], seen.intrigue_deck[:covered], [])
    seen.intrigue_deck[:covered] = [HIDDEN] * covered
    for player in seen.players:
        if player.seat == seat:
            unseen_count = max(0, len(player.deck) - max(player.known_top, 1 if sees_top else 0))
            unseen.cards.append(sorted(player.deck[:unseen_count]))
            player.deck[:unseen_count] = [HIDDEN] * unseen_count
        else:
            unseen.cards.append(sorted(player.deck + player.hand))
            unseen.intrigue += player.intrigue
            player.deck = [HIDDEN] * len(player.deck)
            player.hand = [HIDDEN] * len(player.hand)
            player.intrigue = [HIDDEN] * len(player.intrigue)
            if player.dealt_leaders or player.secret_leader:
                player.dealt_leaders = hidden(player.dealt_leaders)
                player.secret_leader = HIDDEN if player.secret_leader else ""
    seen.conflict_deck = [HIDDEN] * len(seen.conflict_deck)
    seen.imperium_deck.sort()
    for name in catalog.hooks.piles:
        if pile := getattr(seen, name):
            setattr(seen, name, type(pile)(sorted(pile)))
    for hide in catalog.hooks.hide:
        hide(seen, seat, unseen)
    unseen.intrigue.sort()
    unseen.tech.sort()
    return seen, unseen


def deal(view: ImperiumView, catalog: Catalog, rng: Random) -> State:
    """A whole state that gives this view back, with the hidden things dealt at random."""
    state = view.state.copy()
    intrigue, tech = shuffled(view.unseen_intrigue, rng), shuffled(view.unseen_tech, rng)
    unseen = Unseen([shuffled(cards, rng) for cards in view.unseen_cards], intrigue, tech)
    for deal_secrets in catalog.hooks.deal:
        deal_secrets(state, unseen, catalog, rng)
    state.intrigue_deck = filled(state.intrigue_deck, unseen.intrigue)
    for player, cards in zip(state.players, unseen.cards, strict=True):
        player.hand = filled(player.hand, cards)
        player.deck = filled(player.deck, cards)
        player.intrigue = filled(player.intrigue, unseen.intrigue)
    if state.phase == "setup":
        _deal_leaders(state, catalog, rng)

    shown = {state.conflict, *state.past_conflicts}
    unseen_conflicts = shuffled([key for key in catalog.conflicts if key not in shown], rng)
    levels = catalog.hooks.conflict_levels[::-1][: len(state.conflict_deck)]
    by_level = {
        level: [key for key in unseen_conflicts if catalog.conflicts[key].level == level]
        for level in (1, 2, 3)
    }
    state.conflict_deck = [by_level[level].pop() for level in levels]
    rng.shuffle(state.imperium_deck)
    for name in catalog.hooks.piles:
        if pile := getattr(state, name):
            setattr(state, name, type(pile)(shuffled(pile, rng)))
    return state


def _deal_leaders(state: State, catalog: Catalog, rng: Random) -> None:
    known = {key for player in state.players for key in (*player.dealt_leaders, player.secret_leader)}
    if HIDDEN in known:
        others = shuffled([key for key in free_leaders(catalog, state) if key not in known], rng)
        for player in state.players:
            player.dealt_leaders = tuple(sorted(filled(player.dealt_leaders, others)))
            (player.secret_leader,) = filled([player.secret_leader], others)
