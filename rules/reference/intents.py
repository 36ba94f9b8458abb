"""Reading what `/why` is asked, such as "why can't I ship to Arrakeen", as an action and components."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.core.errors import IllegalMove
from rules.core.game import Game
from rules.core.intents import Intent, NamedAction
from rules.core.names import fold
from rules.core.text import listed, seat_tag
from rules.reference.articles import Card
from rules.reference.book import Book
from rules.reference.finding import named
from rules.reference.matching.query import LONGEST_QUERY
from rules.registry import engine

_TURN = NamedAction("turn", "Take my turn", "my turn, do anything")
"""The one action that every game has."""
_FILLER = """
    why whats what how come can could may am is are do does i im me my our we it its the a an any some this
    that these to at on in into onto of for from with out up over there here now yet right just still
    anymore again another more else anything anywhere please no be able allowed let bot want try trying
    cant cannot not wont unable isnt doesnt dont option button available unavailable blocked closed missing
    offered greyed grayed disabled locked illegal afford space spot turn round go going play playing make
    put visit guy dude piece
"""
_WITH_A_NAME = "get take use using buy pick choose select card troop"
"""These add nothing to a name, but change an action: to get an Intrigue card is not to play one."""
_TROOPS = frozenset(
    {"guys", "dudes", "pieces", "cubes", "men", "force", "forces", "unit", "units", "soldiers", "army"}
)
"""One guy is as likely to be an Agent."""
_SUBJECTS = ("i", "we")
_FROM = "from"


@dataclass(frozen=True, slots=True)
class Reading:
    action: NamedAction | None = None
    cards: tuple[Card, ...] = ()
    origin: Card | None = None
    candidates: tuple[Card, ...] = ()
    """Components of several names, of which one more is meant."""
    unread: int = 0
    """How many of its words were not understood. If any, it may be another question altogether."""
    is_guess: bool = False
    """A name was given only in part, or misspelt."""

    @property
    def title(self) -> str:
        names = " and ".join(card.title for card in self.cards)
        origin = f"from {self.origin.title}" if self.origin else ""
        named = " to ".join(filter(None, [origin, names]))
        return ": ".join(filter(None, [self.action.title if self.action else "", named]))

    @property
    def code(self) -> str:
        """For a menu or a suggestion. `read_intent` reads it back exactly."""
        ids = ",".join(card.id for card in self.cards)
        return f"{self.action.id}:{ids}:{self.origin.id if self.origin else ''}" if self.action else ids

    @property
    def intent(self) -> Intent:
        assert self.action is not None
        return Intent(self.action.id, tuple(c.id for c in self.cards), self.origin.id if self.origin else "")


def actions_of(book: Book) -> Sequence[NamedAction]:
    return [*engine(book.scope.game).named_actions(book.scope.setups[0]), _TURN]


def reason_against(game: Game, seat: int, reading: Reading) -> IllegalMove | None:
    if reading.action is None:
        return game.why_not(seat, reading.cards[0].id)
    if reading.action != _TURN:
        return game.why_cannot(seat, reading.intent)
    if seat in (waiting := game.waiting()):
        return None
    others = listed(map(seat_tag, waiting))
    return IllegalMove(f"The game is waiting for {others}." if waiting else "The game is over.")


def read_intent(book: Book, typed: str) -> Reading | None:
    """The reading that leaves fewest words unread. None if it names no action and no component."""
    if coded := _from_code(book, typed):
        return coded
    words = fold(typed[:LONGEST_QUERY]).split()
    # A whole name wins, even if it has an action's word in it.
    if whole := [card for name, card in book.names if name.split() == words and fold(card.title) == name]:
        return Reading(cards=(whole[0],))
    readings = [each for action in [*_fitting(book, words), None] for each in _readings(book, words, action)]
    return min(readings, key=lambda reading: (reading.unread, reading.is_guess), default=None)


def _from_code(book: Book, typed: str) -> Reading | None:
    """Anyone can type one, so each component must suit the action."""
    cards = {card.id: card for card in book.cards}
    if typed in cards:
        return Reading(cards=(cards[typed],))
    key, ids, origin = parts if len(parts := typed.split(":")) == 3 else ("", "", "")
    action = next((each for each in actions_of(book) if each.id == key), None)
    named = ids.split(",", 1) if ids else []
    if action is None or not all(
        each in cards and cards[each].component.kind in action.takes
        for each in [*named, *filter(None, [origin])]
    ):
        return None
    return Reading(action, tuple(cards[each] for each in named), cards.get(origin))


def _stem(word: str) -> str:
    """Enough that "shipping" meets "ship", "moves" meets "move", and "guys" meets "troops"."""
    if word in _TROOPS:
        return "troop"
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            word = word.removesuffix(ending)
            break
    word = word.removesuffix("e") if len(word) > 3 else word
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


_IGNORED = frozenset(map(_stem, _FILLER.split()))
_IGNORED_WITH_A_NAME = _IGNORED.union(map(_stem, _WITH_A_NAME.split()))


def _phrases(action: NamedAction) -> list[set[str]]:
    return [set(map(_stem, fold(phrase).split())) for phrase in [action.title, *action.phrases.split(",")]]


def _fitting(book: Book, words: Sequence[str]) -> list[NamedAction]:
    """Those with a phrase in the text, the longest phrase first."""
    stems = set(map(_stem, words))
    fits = [
        (max((len(phrase) for phrase in _phrases(action) if phrase <= stems), default=0), action)
        for action in actions_of(book)
    ]
    return [action for length, action in sorted(fits, key=lambda fit: -fit[0]) if length]


def _readings(book: Book, words: Sequence[str], action: NamedAction | None) -> Iterator[Reading]:
    def is_taken(card: Card) -> bool:
        return action is None or card.component.kind in action.takes

    known = _IGNORED.union(*_phrases(action)) if action else _IGNORED_WITH_A_NAME
    names = [(name.split(), card) for name, card in book.names if is_taken(card)]
    reading, unread, place = Reading(action), [], 0
    while place < len(words):
        fits = [(name, card) for name, card in names if name == words[place : place + len(name)]]
        name, card = max(fits, key=lambda fit: len(fit[0]), default=([words[place]], None))
        has_room = len(reading.cards) < (2 if action else 1)
        if card and has_room and not (len(name) == 1 and _stem(name[0]) in known):
            reading = _with(reading, card, words[:place])
        else:
            unread += [at for at in range(place, place + len(name)) if _stem(words[at]) not in known]
        place += len(name)
    if action or reading.cards:
        yield replace(reading, unread=len(unread))
    # In "why can't I see", the last word is a verb, not the start of Seek Allies.
    is_verb = any(at and words[at - 1] in _SUBJECTS for at in unread)
    if unread and not is_verb and (action or not reading.cards):
        meant = [card for card in _partly_named(book, [words[at] for at in unread]) if is_taken(card)]
        reading = replace(reading, is_guess=True)
        if len({card.title for card in meant}) > 1:
            yield replace(reading, candidates=tuple(meant))
        elif meant:
            yield _with(reading, meant[0], words[: unread[0]])


def _with(reading: Reading, card: Card, before: Sequence[str]) -> Reading:
    if reading.action and [word for word in before if word != "the"][-1:] == [_FROM]:
        return replace(reading, origin=card)
    return replace(reading, cards=(*reading.cards, card))


def _partly_named(book: Book, words: Sequence[str]) -> list[Card]:
    """A general rule's subject, such as "water" or "undo", is not taken for part of a name or for a slip."""
    cards = [card for card in book.cards if set(words) <= set(fold(card.title).split())]
    cards = cards or [card for _, card in named([book], " ".join(words))]
    titles = [fold(entry.title) for entry in book.entries if not (entry.rule.about or entry.symbol)]
    names = [fold(card.title) for card in cards]
    others = (title for title in titles if not any(name in title for name in names))
    stems = set(map(_stem, words))
    return [] if any(stems <= set(map(_stem, title.split())) for title in others) else cards
