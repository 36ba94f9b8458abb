"""Intrigue cards: drawing, stealing, trashing and playing."""

from collections.abc import Mapping, Sequence

from rules.core.events import Event
from rules.core.text import capitalised, counted, listed
from rules.imperium import where
from rules.imperium.base.resolving import (
    FORCED,
    branch_label,
    branch_text,
    conditions_hold,
    distinct_id,
    facts_for,
    usable,
)
from rules.imperium.effects import Effect, Effects
from rules.imperium.pack.schema import Intrigue
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import brief, effects_text, piece_text
from rules.imperium.text.player_text import abilities_set_off, outcomes_text, prospects_text, with_notes
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

STEAL_FROM = 4
CARDS_SIFTED = 2
_LATER_USES = {"plot": "a Plot", "combat": "Combat", "victory": "a win", "endgame": "the Endgame"}


def describe_intrigue(g: Play, card: str) -> OptionText:
    return g.catalog.intrigue[card].name, piece_text(g.catalog, f"intrigue.{card}")


def _stays_face_up(card: Intrigue, timing: str) -> bool:
    return timing == "plot" and bool(card.on or card.traits)


def describe_play(g: Play, p: Player, card: str, timing: str) -> OptionText:
    """What playing a card now would give this player, and the other uses that it would lose."""
    intrigue, source = g.catalog.intrigue[card], f"intrigue.{card}"
    lines: Effects = getattr(intrigue, timing)
    if _stays_face_up(intrigue, timing) or (p.commander and timing == "combat"):
        return describe_intrigue(g, card)
    # An earlier line may meet a later one's condition.
    now = (outcomes_text if len(lines) == 1 else prospects_text)(g, p, lines, source)
    others = [
        f"Or keep it for {label}: {effects_text(getattr(intrigue, other))}"
        for other, label in _LATER_USES.items()
        if other != timing and getattr(intrigue, other) and g.state.phase != "endgame"
    ]
    return intrigue.name, ". ".join([capitalised(brief(now)), *map(brief, others)])


def facts_for_playing(g: Play, ids: Sequence[str], timing: str) -> list[Fact]:
    """What a player must know to choose among the Intrigue cards of these options."""
    cards = [g.catalog.intrigue[each.partition(":")[2]] for each in ids if each.startswith("intrigue:")]
    return facts_for(line for card in cards for line in getattr(card, timing))


def _after_receiving(g: Play, p: Player, n: int) -> None:
    if g.state.turn.seat == p.seat:
        g.fire(p, "draw_intrigue", n)
    if p.automated:
        g.automa.after_gain(g, p)


def draw_intrigue(g: Play, p: Player, n: int) -> None:
    state = g.state
    drawn: list[str] = []
    for _ in range(n if p.collects else 0):
        if not state.intrigue_deck:
            if not state.intrigue_discard:
                break
            state.intrigue_deck = g.chance.shuffle(state.intrigue_discard, "Intrigue deck")
            state.intrigue_discard = []
        drawn.append(state.intrigue_deck.pop())
    if drawn:
        for player in state.players:
            if player.known_intrigue:
                player.known_intrigue = max(0, player.known_intrigue - len(drawn))
        p.intrigue += drawn
        g.say(p, "intrigue", f"draws {counted(len(drawn), 'Intrigue card')}", uncovers=True)
        g.say_privately(p, f"You draw {listed(g.catalog.intrigue[card].name for card in drawn)}.")
        _after_receiving(g, p, len(drawn))


def transfer_intrigue(g: Play, giver: Player, taker: Player, card: str, text: str) -> None:
    """Move a card between two hands. Only those two players learn which card it is."""
    giver.intrigue.remove(card)
    taker.intrigue.append(card)
    g.announce("intrigue", text, uncovers=True)
    people = tuple(player.seat for player in (giver, taker) if not player.automated)
    if people:
        g.events.append(Event("secret", f"The card is {g.catalog.intrigue[card].name}.", None, people))


def discard_intrigue(g: Play, card: str) -> None:
    if g.catalog.intrigue[card].twisted:
        g.state.removed += (f"intrigue.{card}",)
    else:
        g.state.intrigue_discard.append(card)


def is_playable(g: Play, p: Player, card: str, timing: str) -> bool:
    intrigue = g.catalog.intrigue[card]
    if _stays_face_up(intrigue, timing):
        return True
    lines: Effects = getattr(intrigue, timing)
    for line in lines:  # noqa: SIM110 (a loop is much faster than a generator here)
        if usable(g, p, line, f"intrigue.{card}"):
            return True
    return False


def playable(g: Play, p: Player, timing: str) -> list[str]:
    cards = g.catalog.playable_at[timing].intersection(p.intrigue)
    return [f"intrigue:{card}" for card in sorted(cards) if is_playable(g, p, card, timing)] if cards else []


def play(g: Play, p: Player, card: str, timing: str) -> None:
    intrigue, source = g.catalog.intrigue[card], f"intrigue.{card}"
    p.intrigue.remove(card)
    g.say(p, "plays", f"plays {intrigue.name}" + (f" for {g.host(p).name}" if p.ally != p.seat else ""))
    g.add_ability(p, source)
    stays_face_up = _stays_face_up(intrigue, timing)
    if not stays_face_up:
        g.push("resolved", p, source=source)
    lines: Effects = getattr(intrigue, timing)
    # A card that stays face up can be played for that alone, when its line is of no use.
    if len(lines) == 1 and (not stays_face_up or usable(g, p, lines[0], source)):
        g.push("do", p, source=source, effect=lines[0])
    elif any(not line.pay and conditions_hold(g, p, line.when) for line in lines):
        g.resolve(p, lines, source)
    elif lines:
        g.push("lines", p, source=source, data=(timing,))


@WORDS.task("resolved")
def _resolved(g: Play, p: Player, step: Step) -> None:
    p.abilities.remove(step.source)
    discard_intrigue(g, step.source.removeprefix("intrigue."))


def _lines(g: Play, step: Step) -> Effects:
    lines: Effects = getattr(g.catalog.pieces[step.source], step.data[0])
    return lines


def usable_lines(g: Play, p: Player, step: Step) -> dict[str, Effect]:
    """The options of a `lines` step, by id."""
    found: dict[str, Effect] = {}
    taken: dict[str, str] = {}
    for line in _lines(g, step):
        if usable(g, p, line, step.source):
            found.setdefault(distinct_id(f"choose:{line.tag}", branch_label(line, line), taken), line)
    return found


class ChooseFirstLine(Question, words=WORDS):
    """A card whose usable lines all have a cost: one must be paid, and the others then may be."""

    kind = "lines"
    asks = "Use which line first?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return list(usable_lines(g, p, step))

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        first = usable_lines(g, p, step)[f"choose:{choice}"]
        g.resolve(p, [line for line in _lines(g, step) if line is not first], step.source)
        g.push("effect", p, FORCED, step.source, (), first)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        line = usable_lines(g, p, step)[f"choose:{choice}"]
        return branch_text(g, p, line, line, step.source), ""

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return facts_for(_lines(g, step))

    def effects(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Mapping[str, tuple[Effect, str]]:
        return {each: (line, step.source) for each, line in usable_lines(g, p, step).items()}


class HeldIntrigue(Question):
    """A choice among the player's own Intrigue cards."""

    picture = "hand"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"card:{card}" for card in sorted(set(p.intrigue))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(p.intrigue) == 1

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_intrigue(g, choice)


class TrashIntrigue(HeldIntrigue, words=WORDS):
    kind = "trash_intrigue"
    asks = "Trash which Intrigue card?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.intrigue.remove(choice)
        discard_intrigue(g, choice)
        g.state.last = twisted_or_ordinary(g, choice)
        g.say_merged(p, "trashes", f"the Intrigue card {g.catalog.intrigue[choice].name}")


def twisted_or_ordinary(g: Play, card: str) -> str:
    return "twisted" if g.catalog.intrigue[card].twisted else "ordinary"


def holds_another(g: Play, p: Player, n: int, source: str) -> bool:
    """An Intrigue card that is still in the hand cannot pay its own cost."""
    source_is_in_hand = source.startswith("intrigue.") and source not in p.abilities
    return len(p.intrigue) > (1 if source_is_in_hand else 0)


@WORDS.cost("intrigue", "trash an Intrigue card", holds_another)
@WORDS.gain("trash_intrigue", "trash an Intrigue card", asks=True)
def _trash_intrigue(g: Play, p: Player, n: int, source: str) -> None:
    g.push("trash_intrigue", p, source=source)


def ability_could_react(g: Play, trigger_name: str) -> bool:
    """Whether an ability with this trigger could still be gained first in this turn."""
    return trigger_name in g.catalog.triggers and any(
        hook(g, trigger_name) for hook in g.catalog.hooks.could_react
    )


@WORDS.gain(
    "intrigue",
    "+{n} Intrigue card|+{n} Intrigue cards",
    waits=lambda g, p, n: ability_could_react(g, "draw_intrigue"),
    starts=("on.draw_intrigue",),
)
def _intrigue(g: Play, p: Player, n: int, source: str) -> None:
    draw_intrigue(g, p, n)


@WORDS.gain(
    "sift_intrigue",
    "look at the top two Intrigue cards; keep one and put the other back on top",
    asks=True,
    starts=("on.draw_intrigue",),
    where=(where.FOR_PERSON,),
)
def _sift_intrigue(g: Play, p: Player, n: int, source: str) -> None:
    state = g.state
    if len(state.intrigue_deck) < CARDS_SIFTED and state.intrigue_discard:
        state.intrigue_deck[:0] = g.chance.shuffle(state.intrigue_discard, "Intrigue deck")
        state.intrigue_discard = []
    if seen := state.intrigue_deck[-CARDS_SIFTED:]:
        p.known_intrigue = max(p.known_intrigue, len(seen))
        g.say(p, "look", "looks at the top of the Intrigue deck", uncovers=True)
        g.say_privately(p, f"You see {listed(g.catalog.intrigue[card].name for card in reversed(seen))}.")
        g.push("sift_intrigue", p, source=source)


class SiftIntrigue(Question, words=WORDS):
    kind = "sift_intrigue"
    picture = "hand"
    asks = "Keep which Intrigue card? The other goes back on top of the deck."

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"card:{card}" for card in sorted(set(g.state.intrigue_deck[-CARDS_SIFTED:]))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(g.state.intrigue_deck) == 1

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        deck = g.state.intrigue_deck
        if deck[-1] != choice:
            deck[-2], deck[-1] = deck[-1], deck[-2]
        # Whoever had seen the top card cannot tell whether it was the one kept.
        for player in g.state.players:
            if player is not p:
                player.known_intrigue = 0
        draw_intrigue(g, p, 1)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_intrigue(g, choice)


@WORDS.gain("steal", f"take a random Intrigue card from each opponent who holds {STEAL_FROM}+")
def _steal(g: Play, p: Player, n: int, source: str) -> None:
    for victim in _victims(g, p) if p.collects else ():
        card = g.chance.roll(victim.intrigue, f"Intrigue card stolen from seat {victim.seat}")
        transfer_intrigue(g, victim, p, card, f"{p.name} steals an Intrigue card from {victim.name}.")
        _after_receiving(g, p, 1)


def _victims(g: Play, p: Player) -> list[Player]:
    return [o for o in g.opponents(p) if len(o.intrigue) >= STEAL_FROM + g.trait(o, "guards_intrigue")]


@WORDS.says("steal")
def _steal_text(g: Play, p: Player, n: int, source: str) -> str:
    names = listed(victim.name for victim in _victims(g, p))
    return f"steal a random Intrigue card from {names}" if names else ""


@WORDS.says("intrigue")
def _intrigue_text(g: Play, p: Player, n: int, source: str) -> str:
    drawn = min(n, len(g.state.intrigue_deck) + len(g.state.intrigue_discard))
    if not drawn:
        return "no Intrigue card is left to draw"
    abilities = abilities_set_off(g, p, "draw_intrigue") if g.state.turn.seat == p.seat else []
    return with_notes(
        GAINS["intrigue"].text(drawn), (f"{text} each" if drawn > 1 else text for text in abilities)
    )


WORDS.condition("intrigue", "you hold an Intrigue card", lambda g, p, n: len(p.intrigue) >= n)
WORDS.trigger(
    "draw_intrigue",
    "for each Intrigue card that you draw or steal in your own turn",
    moments=where.TURN,
    scales=True,
)
WORDS.trait(
    "guards_intrigue",
    f"your Intrigue cards can be stolen only while you hold {STEAL_FROM + 1}+",
    where=(where.KEPT,),
)
