"""A player's own cards: drawing, discarding and trashing."""

from collections.abc import Callable, Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import counted, listed, with_copies
from rules.imperium import where
from rules.imperium.effects import Effects
from rules.imperium.pack.schema import FACTIONS, ICON_NAMES, Card
from rules.imperium.play import Play
from rules.imperium.state import NOBODY, Player, Step
from rules.imperium.steps import SKIP, OptionText, Question
from rules.imperium.text.card_text import card_summary
from rules.imperium.vocabulary import COUNTS, Vocabulary

WORDS = Vocabulary(__name__)

ALL_ZONES = ("hand", "discard", "play")
ZONE_NAMES = {"hand": "hand", "discard": "discard pile", "play": "in play"}
_ZONE_HEADINGS = {"hand": "In hand", "discard": "Discard pile", "play": "In play"}

AFFECT_RESHUFFLE = {"trash", "pay:trash", "trash_from_hand", "pay:trash_from_hand", "discard", "pay:discard"}
"""A draw that needs a reshuffle waits for these words. Other files add theirs with `Vocabulary.add_to`."""
AFFECT_DECK = {"look", "shuffle_in"}
"""Every draw waits for these."""

CARD_TESTS: dict[str, Callable[[Card], bool]] = {
    "any": lambda card: True,
    "emperor": lambda card: "emperor" in card.factions,
    "costly": lambda card: bool(card.cost),
}


def card_names(g: Play, cards: Sequence[str]) -> str:
    known = g.catalog.cards
    distinct = dict.fromkeys(cards)
    if len(distinct) == len(cards):
        return listed([known[card].name for card in cards])
    return listed([with_copies(known[card].name, cards.count(card)) for card in distinct])


def describe_card(g: Play, card: str) -> OptionText:
    """A card that the player already owns."""
    return g.catalog.cards[card].name, card_summary(g.catalog.cards[card], acquire="")


def shuffle_in(g: Play, p: Player) -> None:
    p.deck = g.chance.shuffle(p.deck + p.discard, f"deck of seat {p.seat}")
    p.discard = []
    p.known_top = 0


def take_top(p: Player) -> str:
    p.known_top = max(0, p.known_top - 1)
    return p.deck.pop()


def draw(g: Play, p: Player, n: int, announce: bool = True) -> None:
    drawn: list[str] = []
    for _ in range(n):
        if not p.deck:
            if not p.discard:
                break
            shuffle_in(g, p)
        drawn.append(take_top(p) if p.known_top else p.deck.pop())
    if drawn:
        p.hand += drawn
        if announce:
            g.say(p, "draw", f"draws {counted(len(drawn), 'card')}", uncovers=True)
        g.say_privately(p, f"You draw {card_names(g, drawn)}.")


def look(g: Play, p: Player, n: int) -> None:
    seen = p.deck[-n:][::-1]
    if seen:
        p.known_top = max(p.known_top, len(seen))
        g.say(
            p,
            "look",
            f"looks at the top {'card' if n == 1 else counted(n, 'card')} of their deck",
            uncovers=True,
        )
        g.say_privately(p, f"You see {card_names(g, seen)}.")


def _resolve_card_trigger(g: Play, p: Player, card: str, trigger_name: str) -> None:
    g.state.last = card
    piece, stack = g.catalog.cards[card], g.state.stack
    if not piece.unload:
        g.resolve(p, piece.leaving(trigger_name), f"card.{card}")
        return
    # The other cards of the same discard go first, so that nothing unloaded can pay for it.
    rest = [stack.pop()] if stack and (stack[-1].kind, stack[-1].seat) == ("discard", p.seat) else []
    g.push("restore_last", p, data=(card,))
    g.resolve(p, piece.leaving(trigger_name), f"card.{card}")
    stack += rest


@WORDS.task("restore_last")
def _restore_last(g: Play, p: Player, step: Step) -> None:
    """What follows a discard or a trash may ask which card it was, after that card's Unload."""
    g.state.last = step.data[0]


def discard(g: Play, p: Player, card: str) -> None:
    p.hand.remove(card)
    p.discard.append(card)
    # The active player may learn of an opponent's hand this way.
    g.say(
        p,
        "discard",
        f"discards {g.catalog.cards[card].name}",
        uncovers=g.state.turn.seat not in (p.seat, NOBODY),
    )
    _resolve_card_trigger(g, p, card, "discarded")


def finish_trashing(g: Play, p: Player, card: str) -> None:
    """Trash a card that has been taken from its zone."""
    if card in g.state.reserve:
        g.state.reserve[card] += 1
    else:
        p.trashed += (card,)
    g.say_merged(p, "trashes", g.catalog.cards[card].name)
    g.fire(p, "trash")
    _resolve_card_trigger(g, p, card, "trashed")


def leave_play(g: Play, p: Player, card: str, by_own_effect: bool) -> None:
    """Take a card out of play. If another effect does this, the card's pending effects are lost."""
    turn = g.state.turn
    active = turn.seat == p.seat
    current = p.revealed if turn.stage == "reveal" else p.played
    zones = (current, p.played, p.revealed) if by_own_effect else (p.played, p.revealed)
    zone = next(zone for zone in zones if card in zone)
    zone.remove(card)
    if active and zone is current and not by_own_effect:
        source, copies = f"card.{card}", zone.count(card)
        if turn.partners and (pairing := g.catalog.hooks.pairing):
            copies += pairing.played(g).lent.count(card)
        pool = turn.pool
        pool[:] = [
            item for at, item in enumerate(pool) if item.source != source or pool[:at].count(item) < copies
        ]


def in_play(g: Play, p: Player, faction: str) -> int:
    cards = g.catalog.cards
    return sum([faction in cards[card].factions for card in p.played + p.revealed])


def _zone(p: Player, zone: str) -> list[str]:
    return p.played + p.revealed if zone == "play" else p.hand if zone == "hand" else p.discard


def trash_choices(g: Play, p: Player, source: str, limits: Sequence[str]) -> list[str]:
    """`limits` is a test from CARD_TESTS, then zones, and `other` to rule out the source itself."""
    test, cards = CARD_TESTS[limits[0]], g.catalog.cards
    choices = []
    for zone in ("discard", "play", "hand"):
        if zone in limits:
            held = _zone(p, zone)
            if "other" in limits and source.removeprefix("card.") in held:
                held.remove(source.removeprefix("card."))
            choices += [f"trash:{zone}:{card}" for card in sorted(set(held)) if test(cards[card])]
    return choices


class Trash(Question, words=WORDS):
    """`n` is 1 when it is a cost, and cannot be declined. `data` holds the limits for `trash_choices`."""

    kind = "trash"
    combined_label = "Trash {}"
    picture = "hand"
    asks = "Trash which card?"
    declines = "Trash nothing"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        choices = trash_choices(g, p, step.source, step.data)
        return choices if step.n else [SKIP, *choices]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        zone, _, card = choice.partition(":")
        if zone == "play":
            leave_play(g, p, card, by_own_effect=False)
        else:
            _zone(p, zone).remove(card)
        finish_trashing(g, p, card)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.state.last = ""

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return ids == [SKIP]

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        zone, _, card = choice.partition(":")
        name, text = describe_card(g, card)
        return f"{name} ({ZONE_NAMES[zone]})", text

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        if option_id == SKIP:
            return super().lay_out(g, p, step, option_id)
        _, zone, card = option_id.split(":")
        label, text = describe_card(g, card)
        # A card that is in several zones has its text once.
        first = next(each for each in self.options(g, p, step) if each.endswith(f":{card}"))
        return OptionLayout(option_id, label, text if first == option_id else "", _ZONE_HEADINGS[zone])


class Discard(Question, words=WORDS):
    kind = "discard"
    picture = "hand"
    asks = "Discard which card? ({n} to go)"
    combined_label = "Discard {}"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"discard:{card}" for card in sorted(set(p.hand))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(p.hand) <= step.n

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.n > 1:
            g.push(self.kind, p, step.n - 1, step.source)
        discard(g, p, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_card(g, choice)


def draw_order_matters(g: Play, p: Player, n: int, plots: Effects = ()) -> bool:
    for test in g.catalog.hooks.draw_waits:
        if test(g, p, n, plots):
            return True
    # With a Plot's draw besides, the deck may run out after all.
    n += g.catalog.lines_with(("draw",), plots) if plots else 0
    return g.is_pending(AFFECT_DECK, plots) or (len(p.deck) < n and g.is_pending(AFFECT_RESHUFFLE, plots))


@WORDS.gain(
    "draw",
    "draw {n} card|draw {n} cards",
    waits=draw_order_matters,
    waits_for_plots=draw_order_matters,
    where=(where.FOR_PERSON,),
)
def _draw(g: Play, p: Player, n: int, source: str) -> None:
    draw(g, p, n)


@WORDS.says("draw")
def _draw_text(g: Play, p: Player, n: int, source: str) -> str | None:
    left = len(p.deck) + len(p.discard)
    if left >= n or not source.startswith("space."):
        # Another effect may discard a card before it draws.
        return None
    return f"draw {counted(left, 'card')} (no more are left)" if left else "no card left to draw"


@WORDS.gain("look", "look at the top card of your deck", asks=True, where=(where.FOR_PERSON,))
def _look(g: Play, p: Player, n: int, source: str) -> None:
    look(g, p, n)


@WORDS.gain("trash_top", "trash that card", drawback=True, where=(where.FOR_PERSON,))
def _trash_top(g: Play, p: Player, n: int, source: str) -> None:
    if p.deck:
        finish_trashing(g, p, take_top(p))
        if g.trait(p, "sees_top"):
            look(g, p, 1)


@WORDS.gain("discard_top", "discard that card", drawback=True, where=(where.FOR_PERSON,))
def discard_top(g: Play, p: Player, n: int = 1, source: str = "") -> None:
    if p.deck:
        p.discard.append(take_top(p))
        g.say(
            p,
            "discard",
            f"discards {card_names(g, p.discard[-1:])} from their deck",
            bool(g.trait(p, "sees_top")),
        )


@WORDS.gain("shuffle_in", "shuffle your discard pile into your deck", asks=True, where=(where.FOR_PERSON,))
def _shuffle_in(g: Play, p: Player, n: int, source: str) -> None:
    shuffle_in(g, p)
    g.say(p, "shuffle", "shuffles their discard pile into their deck", uncovers=True)


@WORDS.cost(
    "discard",
    "discard {n} card|discard {n} cards",
    lambda g, p, n, source: len(p.hand) >= n,
    takes=("hand",),
    question="discard",
)
@WORDS.gain(
    "discard",
    "discard {n} card|discard {n} cards",
    drawback=True,
    asks=True,
    useful=lambda g, p, n: bool(p.hand),
    starts=("on.discarded",),
    where=(where.FOR_PERSON,),
)
def _discard(g: Play, p: Player, n: int, source: str) -> None:
    g.push("discard", p, n, source)


def discards_together(g: Play) -> bool:
    return g.setup.options.get("discards") == "together"


@WORDS.gain(
    "opponents_discard", "each opponent discards {n} card|each opponent discards {n} cards", asks=True
)
def _opponents_discard(g: Play, p: Player, n: int, source: str) -> None:
    g.push_each("discard", g.opponents(p), n, source, discards_together(g))


def register_trash_words(words: Vocabulary, name: str, phrase: str, limits: tuple[str, ...]) -> None:
    """Register an optional gain and a cost that each trash one card. See `trash_choices` for `limits`."""

    @words.gain(name, f"you may {phrase}", question="trash", drawback=True, asks=True)
    def may_trash(g: Play, p: Player, n: int, source: str) -> None:
        g.push("trash", p, 0, source, limits)

    zones = tuple(zone for zone in ALL_ZONES if zone in limits)
    takes = (*zones, "this card") if "play" in limits and "other" not in limits else zones

    @words.cost(name, phrase, lambda g, p, n, source: bool(trash_choices(g, p, source, limits)), takes=takes)
    def must_trash(g: Play, p: Player, n: int, source: str) -> None:
        g.push("trash", p, 1, source, limits)


register_trash_words(WORDS, "trash", "trash a card", ("any", *ALL_ZONES))
register_trash_words(WORDS, "trash_from_hand", "trash a card from your hand", ("any", "hand"))


def _source_is_in_play(g: Play, p: Player, n: int, source: str) -> bool:
    return source in p.abilities or source.removeprefix("card.") in _zone(p, "play")


def _is_yet_to_be_counted(g: Play, p: Player, n: int) -> bool:
    pool = g.state.turn.pool
    return any(item.effect.per and COUNTS[item.effect.per].count(g, p) > item.paid for item in pool)


@WORDS.cost(
    "trash_this", "trash this", _source_is_in_play, takes=("this card", "tech"), where=(where.ON_TRASHABLE,)
)
@WORDS.gain(
    "trash_this",
    "trash this",
    drawback=True,
    after=("pay:trash",),
    waits=_is_yet_to_be_counted,
    where=(where.ON_TRASHABLE,),
)
def trash_source(g: Play, p: Player, n: int, source: str) -> None:
    if source in p.abilities:
        trash_ability(g, p, source)
    elif _source_is_in_play(g, p, n, source):
        leave_play(g, p, source.removeprefix("card."), by_own_effect=True)
        finish_trashing(g, p, source.removeprefix("card."))


def trash_ability(g: Play, p: Player, source: str) -> None:
    """Trash a Skill or a Tech tile, which is not trashing a card."""
    g.remove_ability(p, source)
    g.state.removed += (source,)
    g.say_merged(p, "trashes", g.catalog.name(source))


def _last_card(g: Play) -> Card | None:
    return g.catalog.cards.get(g.state.last)


def _register_faction_words(faction: str) -> None:
    name = ICON_NAMES[faction]
    WORDS.condition(
        f"it_was_{faction}",
        f"that card's Faction is {name}",
        lambda g, p, n: (card := _last_card(g)) is not None and faction in card.factions,
        where=(where.AFTER_EFFECT,),
    )
    WORDS.count(
        f"{faction}_in_play",
        f"for each {name} card that you have in play, this one included",
        lambda g, p: in_play(g, p, faction),
        rising=True,
    )


for _faction in FACTIONS:
    _register_faction_words(_faction)

WORDS.condition(
    "bond", "you have another Fremen card in play (Fremen Bond)", lambda g, p, n: in_play(g, p, "fremen") > 1
)
WORDS.condition(
    "another_bene_gesserit",
    "you have another Bene Gesserit card in play",
    lambda g, p, n: in_play(g, p, "bene_gesserit") > 1,
)
WORDS.condition(
    "it_had_a_cost",
    "that card costs 1+",
    lambda g, p, n: (card := _last_card(g)) is not None and bool(card.cost),
    where=(where.AFTER_EFFECT,),
)
WORDS.condition("deck", "your deck has a card|your deck has {n}+ cards", lambda g, p, n: len(p.deck) >= n)
WORDS.trigger("trash", "whenever you trash a card", where=(where.KEPT_BY_PERSON,))
WORDS.trigger("trashed", "when this card is trashed", where=(where.ON_CARD,))
WORDS.trigger("discarded", "when this card is discarded from your hand", where=(where.ON_CARD,))
