"""`ImperiumView`, what one seat may know: `redact` hides the rest, and `deal` deals it afresh."""

from random import Random

from rules.core.views import View
from rules.imperium.pack.catalog import Catalog
from rules.imperium.state import Player, State, Step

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
        return sorted(
            card for card in (*self.unseen_cards[seat], *player.hand, *player.deck) if card != HIDDEN
        )


def redact(
    state: State, seat: int | None, sees_top: bool
) -> tuple[State, tuple[tuple[str, ...], ...], tuple[str, ...], tuple[str, ...]]:
    """The state as this seat sees it, then the unseen cards, Intrigue cards and Tech tiles."""
    seen = state.copy()
    cards: list[tuple[str, ...]] = []
    intrigue = seen.intrigue_deck
    tech: list[str] = []
    for player in seen.players:
        if player.twisted:
            intrigue = intrigue + list(player.twisted)
            player.twisted = _hide(player.twisted)
        if player.seat == seat:
            unseen_count = max(0, len(player.deck) - max(player.known_top, 1 if sees_top else 0))
            cards.append(tuple(sorted(player.deck[:unseen_count])))
            player.deck[:unseen_count] = [HIDDEN] * unseen_count
        else:
            cards.append(tuple(sorted(player.deck + player.hand)))
            intrigue = intrigue + player.intrigue
            tech += [player.project] if player.project else []
            _hide_secrets(player)

    _hide_combat_card(seen.stack, seat)
    if seen.tech_stacks:
        sees_bottom = any(step.kind == "secret_project" and step.seat == seat for step in seen.stack)
        start = 1 if sees_bottom else 0
        tech += [tile for stack in seen.tech_stacks for tile in stack[start:-1]]
        seen.tech_stacks = tuple(
            (*stack[:start], *_hide(stack[start:-1]), *stack[-1:]) for stack in seen.tech_stacks
        )
    seen.intrigue_deck = [HIDDEN] * len(seen.intrigue_deck)
    seen.conflict_deck = [HIDDEN] * len(seen.conflict_deck)
    seen.imperium_deck.sort()
    seen.contract_pile = tuple(sorted(seen.contract_pile))
    seen.skill_stack = tuple(sorted(seen.skill_stack))
    seen.hagal_deck = tuple(sorted(seen.hagal_deck))
    return seen, tuple(cards), tuple(sorted(intrigue)), tuple(sorted(tech))


def _hide(secrets: tuple[str, ...]) -> tuple[str, ...]:
    return (HIDDEN,) * len(secrets)


def _hide_combat_card(stack: list[Step], seat: int | None) -> None:
    """Until a Commander names the Ally for a Combat card, the others see no card chosen."""
    if stack and stack[-1].kind == "combat_card" and stack[-1].seat != seat:
        chosen = stack.pop()
        stack[-1] = stack[-1]._replace(n=chosen.n)


def _hide_secrets(player: Player) -> None:
    player.deck = [HIDDEN] * len(player.deck)
    player.hand = [HIDDEN] * len(player.hand)
    player.intrigue = [HIDDEN] * len(player.intrigue)
    player.masterstroke = _hide(player.masterstroke)
    player.navigation = _hide(player.navigation)
    player.navigation_hand = _hide(player.navigation_hand)
    player.project = HIDDEN if player.project else ""


def conflict_levels(catalog: Catalog) -> tuple[int, ...]:
    """The level of each round's Conflict."""
    return (() if catalog.teams else (1,)) + (2,) * 5 + (3,) * 4


def deal(view: ImperiumView, catalog: Catalog, rng: Random) -> State:
    """A whole state that gives this view back, with the hidden things dealt at random."""

    def shuffled(things: "tuple[str, ...] | list[str]") -> list[str]:
        return rng.sample(things, len(things))

    def filled(zone: "tuple[str, ...] | list[str]", pool: list[str]) -> list[str]:
        return [pool.pop() if thing == HIDDEN else thing for thing in zone]

    state = view.state.copy()
    intrigue = shuffled(view.unseen_intrigue)
    twisted = [card for card in intrigue if catalog.intrigue[card].twisted]
    intrigue = [card for card in intrigue if not catalog.intrigue[card].twisted] if twisted else intrigue
    state.intrigue_deck = filled(state.intrigue_deck, intrigue)
    tech = shuffled(view.unseen_tech)
    state.tech_stacks = tuple(tuple(filled(stack, tech)) for stack in state.tech_stacks)
    for player, unseen in zip(state.players, view.unseen_cards, strict=True):
        cards = shuffled(unseen)
        player.hand = filled(player.hand, cards)
        player.deck = filled(player.deck, cards)
        player.twisted = tuple(filled(player.twisted, twisted))
        if player.project == HIDDEN:
            player.project = tech.pop()
        if HIDDEN in player.masterstroke:
            player.masterstroke = tuple(rng.sample(list(player.influence), 2))
        if HIDDEN in player.navigation + player.navigation_hand:
            navigation = shuffled([key for key in catalog.navigation if key not in player.navigated])
            player.navigation = tuple(filled(player.navigation, navigation))
            player.navigation_hand = tuple(filled(player.navigation_hand, navigation))
    # Drawn Twisted cards come off the end of the pool first, so they go to the player who drew them.
    intrigue += twisted
    for player in sorted(state.players, key=lambda player: not player.twisted):
        player.intrigue = filled(player.intrigue, intrigue)

    shown = {state.conflict, *state.past_conflicts}
    unseen_conflicts = shuffled([key for key in catalog.conflicts if key not in shown])
    levels = conflict_levels(catalog)[::-1][: len(state.conflict_deck)]
    by_level = {
        level: [key for key in unseen_conflicts if catalog.conflicts[key].level == level]
        for level in (1, 2, 3)
    }
    state.conflict_deck = [by_level[level].pop() for level in levels]
    rng.shuffle(state.imperium_deck)
    state.contract_pile = tuple(shuffled(state.contract_pile))
    state.skill_stack = tuple(shuffled(state.skill_stack))
    state.hagal_deck = tuple(shuffled(state.hagal_deck))
    return state
