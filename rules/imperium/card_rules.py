"""`CardRule`: how a card or an ability bends the core's rules for sending Agents and acquiring cards."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from rules.core.errors import IllegalMove
from rules.imperium.effects import Effects
from rules.imperium.pack.schema import Card
from rules.imperium.state import Player

if TYPE_CHECKING:
    from rules.imperium.play import Play

Icons = tuple[str, ...]


class Passing(IntEnum):
    """Whose Agents do not block a space. Each includes those before it."""

    NOBODY = 0
    OPPONENTS = 1
    OTHERS = 2
    """Teammates too."""
    EVERYONE = 3
    """The player's own too."""


class Barrier(NamedTuple):
    """Something that closes a space to a player."""

    name: str
    """The keyword that `access.blocked_by` gives for it."""
    closed: Callable[["Play", Player], Collection[str]]
    """The keys of the spaces."""
    reason: str
    """For the refusal, with `{space}`."""
    rule: str


class Display(NamedTuple):
    """A place besides the Imperium Row and the Reserve from which cards are acquired as from those."""

    key: str
    """Its offers are written `key:card`."""
    name: str
    cards: Callable[["Play", Player], Iterable[str]]
    """Those that this player may take."""
    remove: Callable[["Play", Player, str], None]


class Joined(Card):
    """Several cards that send one Agent, as one card: with all their icons, traits and Agent effects."""

    boxes: tuple[tuple[str, Effects], ...]
    """Each card's key, with the Agent effects that it has."""
    lent: tuple[str, ...] = ()
    """The keys of those that give their effects without being in play."""


class Pairing(NamedTuple):
    """How a card is played together with a second one. A card is given by its key."""

    question: str
    """The kind of step that sets `Turn.partners`, and the verb of its options."""
    heading: str
    """Over the cards that need a partner, on a panel."""
    alone: str
    """The refusal of a partner where none is being chosen."""
    rule: str
    needs_partner: Callable[[Card], bool]
    pairs: Callable[["Play", Player, str], Mapping[str, Joined]]
    """What the card would be with each partner, by that one's choice in the question."""
    played: Callable[["Play"], Joined]
    refusal: Callable[["Play", Player, str, str], IllegalMove]
    """Why the card cannot be played with this choice of partner or, if that is empty, with any."""


@dataclass(frozen=True, slots=True)
class CardRule:
    """A function takes the game and the player first. A `Card` is the one played; a space is its key."""

    word: str = ""
    """The trait or gain that needs it. The rule is asked only in games with a component that has this.

    With none, it is asked in the games that use its module.
    """
    icons: Callable[["Play", Player, Card, Icons], Icons] | None = None
    """From the Agent icons that the card has so far, those that it has with this rule. It loses none."""
    passes: Callable[["Play", Player, str, Card], Passing] | None = None
    """`word` is a trait, of the card or of an ability, or else a flag of the turn."""
    barrier: Barrier | None = None
    waives: Callable[["Play", Player, str], bool] | None = None
    """Whether a space's requirement with this Faction is waived."""
    discount: Callable[["Play", Player, str, str, Card | None], int] | None = None
    """How much less of a resource the space costs. `word` is the trait, of the card or of an ability."""
    placed_agents: Callable[["Play", Player, Card], list[str]] | None = None
    """The places from which the card can take an Agent to send it again."""
    sent: Callable[["Play", Player, Card], None] | None = None
    """Called when the Agent has arrived, before the card's effects are pending."""
    display: Display | None = None
    card_discount: Callable[["Play", Player], Mapping[str, int]] | None = None
    """The offers that cost less persuasion, and by how much."""
    to_deck: Callable[["Play", Player, Card], bool] | None = None
    """Whether a card that has just been acquired may go on top of the deck."""
    before_reveal: Callable[["Play", Player], None] | None = None
    """Called as the player's Reveal turn begins."""
    clean_up: Callable[["Play", Player], None] | None = None
    """Called as the player's Reveal turn ends."""


class CardRules:
    """The rules that are in force in one set-up, by what they change."""

    def __init__(self, rules: list[CardRule], traits: Mapping[str, Mapping[str, int]]) -> None:
        """`traits` is the catalog's."""
        self.icons = tuple(rule.icons for rule in rules if rule.icons)
        self.passes = tuple(dict.fromkeys(rule.passes for rule in rules if rule.passes))
        self.passing_words = frozenset(rule.word for rule in rules if rule.passes)
        self.passers = frozenset(source for word in self.passing_words for source in traits.get(word, ()))
        """The full ids of the components that have one of those as a trait."""
        self.barriers = tuple(rule.barrier for rule in rules if rule.barrier)
        self.waives = tuple(rule.waives for rule in rules if rule.waives)
        self.discounts = tuple(rule.discount for rule in rules if rule.discount)
        self.discounters = frozenset(
            source for rule in rules if rule.discount for source in traits.get(rule.word, ())
        )
        """The full ids of the components that have a discount's trait."""
        self.placed_agents = tuple(rule.placed_agents for rule in rules if rule.placed_agents)
        self.sent = tuple(rule.sent for rule in rules if rule.sent)
        self.displays = {rule.display.key: rule.display for rule in rules if rule.display}
        self.card_discounts = tuple(rule.card_discount for rule in rules if rule.card_discount)
        self.to_deck = tuple(rule.to_deck for rule in rules if rule.to_deck)
        self.clean_up = tuple(rule.clean_up for rule in rules if rule.clean_up)
        self.before_reveal = tuple(rule.before_reveal for rule in rules if rule.before_reveal)
