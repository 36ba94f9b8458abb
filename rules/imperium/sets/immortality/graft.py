"""Graft: choosing the partner, and the words that are about it.

A graft begins with the Graft card, so that a card that is played alone is never asked for a partner.
"""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.errors import IllegalMove
from rules.imperium import where
from rules.imperium.base import access, decks
from rules.imperium.card_rules import Pairing
from rules.imperium.pack.schema import Card
from rules.imperium.play import Play
from rules.imperium.sets.immortality.pairs import FROM_ROW, Pair, as_played, pair_of, pair_played
from rules.imperium.sets.immortality.tracks import WITH_BOARD
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import brief, card_summary, icons_text
from rules.imperium.text.player_text import prospects_text
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

ON_GRAFT = (where.ON_PLAYED_CARD, where.AFTER_AGENT, WITH_BOARD)
_ROW = "row:"


def pairs_with(g: Play, p: Player, key: str) -> dict[str, Pair]:
    """Each partner that this card could have, legal or not, by its choice in the `partner` question."""
    others = list(p.hand)
    turn = g.state.turn
    if key in others and not (turn.seat == p.seat and turn.card):
        others.remove(key)
    found = {other: pair_of(g.catalog, key, other, False) for other in sorted(others)}
    if "grafts_from_row" in g.catalog.cards[key].traits:
        found |= {_ROW + other: pair_of(g.catalog, key, other, True) for other in g.state.row}
    return found


def _why_no_partner(g: Play, p: Player, key: str, choice: str) -> IllegalMove:
    """`choice` is the partner that was tried, if any."""
    card, other = g.catalog.cards[key], g.catalog.cards.get(choice.removeprefix(_ROW))
    pairs = pairs_with(g, p, key)
    if other is None and not pairs:
        reason = f"{card.name} is a Graft card: it needs a second card from your hand."
    elif other is None:
        reason = f"{card.name} is a Graft card, and no partner gives it a space that is open to you now."
    elif pair := pairs.get(choice) or pairs.get(_ROW + choice):
        if not access.icons_of(g, p, pair):
            return IllegalMove(f"Neither {card.name} nor {other.name} has an Agent icon.", "graft")
        reason = f"No space that {card.name} and {other.name} reach is open to you now."
    elif "grafts_from_row" in card.traits:
        reason = f"{other.name} is neither in your hand nor in the Imperium Row."
    else:
        reason = f"{card.name} needs a second card from your hand, and {other.name} is not one."
    return IllegalMove(reason, "graft")


PAIRING = Pairing(
    question="partner",
    heading="Graft, then choose its partner",
    alone="Two cards are played together only if one is a Graft card. Choose that one first.",
    rule="graft",
    needs_partner=lambda card: card.graft,
    pairs=pairs_with,
    played=pair_played,
    refusal=_why_no_partner,
)


class ChoosePartner(Question, words=WORDS):
    kind = "partner"
    picture = "hand"
    asks = "Graft it to which card?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        has_agent = bool(access.next_token(g, p))
        pairs = pairs_with(g, p, g.state.turn.card)
        return [f"partner:{key}" for key, pair in pairs.items() if access.can_send(g, p, pair, has_agent)]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        """Not being asked would tell the table about any card that stays in the hand."""
        return len(ids) == 1 and len(p.hand) == (0 if ids[0].startswith(f"partner:{_ROW}") else 1)

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        key = choice.removeprefix(_ROW)
        g.state.turn.partners = (key,)
        if choice.startswith(_ROW):
            g.flag(FROM_ROW)
        else:
            p.hand.remove(key)
            p.played.append(key)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        pair = pairs_with(g, p, g.state.turn.card)[choice]
        box, card = pair.halves[1], g.catalog.cards[pair.keys[1]]
        gives = prospects_text(*as_played(g, p, pair.keys, pair.from_row), box.effects, f"card.{box.key}")
        if pair.from_row:
            return f"{card.name} (Row)", card_summary(card, gives, acquire="", reveal=False)
        return card.name, card_summary(card, gives, acquire="")

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        label, text = self.describe(g, p, step, option_id)
        if option_id.startswith(f"partner:{_ROW}"):
            group = "From the Row, then trashed"
            return OptionLayout(option_id, label.removesuffix(" (Row)"), text, group)
        return OptionLayout(option_id, label, text, "From your hand")

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        card = g.catalog.cards[g.state.turn.card]
        gives = brief(prospects_text(g, p, card.agent, step.source))
        brings = ": ".join(filter(None, [icons_text(card), gives]))
        return [Fact.RESOURCES, Fact.GARRISON, f"It brings {brings}" if brings else ""]

    def one_is_needed_of(
        self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]
    ) -> Sequence[str]:
        """The player can still take the card back."""
        return ()


def is_grafted(g: Play, p: Player, n: int = 1) -> bool:
    return g.state.turn.seat == p.seat and bool(g.state.turn.partners)


def partner_place(g: Play, source: str) -> int:
    """Which card of `Turn.cards` is the partner of this one."""
    return 1 if source == f"card.{g.state.turn.card}" else 0


def _pair_cards(g: Play, p: Player) -> list[Card]:
    return [g.catalog.cards[key] for key in g.state.turn.cards] if is_grafted(g, p) else []


WORDS.condition("grafted", "grafted", is_grafted, where=(where.ON_CARD, WITH_BOARD))
WORDS.condition(
    "emperor_or_guild_partner",
    "its partner is an Emperor or Spacing Guild card",
    lambda g, p, n: any(not {"emperor", "guild"}.isdisjoint(card.factions) for card in _pair_cards(g, p)),
    where=ON_GRAFT,
)


def _trashable(g: Play, p: Player) -> list[str]:
    """The cards of the pair that are still in play."""
    if not is_grafted(g, p):
        return []
    keys = g.state.turn.cards[: 1 if FROM_ROW in g.state.turn.flags else 2]
    return [key for place, key in enumerate(keys) if keys[:place].count(key) < p.played.count(key)]


def _trash(g: Play, p: Player, key: str, by_own_effect: bool) -> None:
    decks.leave_play(g, p, key, by_own_effect)
    decks.finish_trashing(g, p, key)


def _can_trash_partner(g: Play, p: Player, n: int, source: str) -> bool:
    if not is_grafted(g, p):
        return False
    first, second = g.state.turn.cards
    in_play = _trashable(g, p)
    if first == second and FROM_ROW not in g.state.turn.flags:
        return len(in_play) == 2
    return g.state.turn.cards[partner_place(g, source)] in in_play


@WORDS.cost("trash_partner", "trash its partner", _can_trash_partner, takes=("play",), where=ON_GRAFT)
def _trash_partner(g: Play, p: Player, n: int, source: str) -> None:
    _trash(g, p, g.state.turn.cards[partner_place(g, source)], by_own_effect=False)


@WORDS.gain(
    "trash_of_pair",
    "trash one of the grafted cards",
    drawback=True,
    asks=True,
    waits=lambda g, p, n: True,
    where=ON_GRAFT,
)
def _trash_of_pair(g: Play, p: Player, n: int, source: str) -> None:
    g.push("trash_of_pair", p, source=source)


class TrashOfPair(Question, words=WORDS):
    kind = "trash_of_pair"
    picture = "hand"
    asks = "Trash which of the grafted cards?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"trash:play:{key}" for key in dict.fromkeys(reversed(_trashable(g, p)))]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        key = choice.removeprefix("play:")
        _trash(g, p, key, by_own_effect=step.source == f"card.{key}")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return decks.describe_card(g, choice.removeprefix("play:"))


WORDS.precedes("trash_of_pair", "trash_this")
WORDS.precedes("pay:trash_partner", "trash_this")
