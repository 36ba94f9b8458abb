"""A Trade between teammates: one makes an offer, and the other accepts or declines it.

In every step here but the first, `n` is the other player's seat.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from rules.core.decisions import OptionLayout
from rules.core.text import counted
from rules.imperium.base import intrigue
from rules.imperium.base.resources import give
from rules.imperium.pack.schema import RESOURCE_NAMES, RESOURCES
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

CARDS = "intrigue"
ACCEPT, DECLINE = "accept", "decline"
_GOOD_NAMES = {**RESOURCE_NAMES, CARDS: "Intrigue cards"}


class Offer(NamedTuple):
    """All of it is public. The cards on offer are the last of the giver's, so no step holds a secret."""

    asks_for: str = ""
    asked: int = 0
    gives: str = ""
    given: int = 0
    is_last: bool = False
    """An earlier offer was declined."""

    @classmethod
    def of(cls, step: Step) -> Self:
        if not step.data:
            return cls()
        asks_for, asked, gives, given, is_last = step.data
        return cls(asks_for, int(asked), gives, int(given), bool(is_last))

    @property
    def data(self) -> tuple[str, ...]:
        return self.asks_for, str(self.asked), self.gives, str(self.given), "last" if self.is_last else ""

    @property
    def acceptance(self) -> str:
        """The option's id. SKIP has always meant taking a gift and giving nothing back."""
        return ACCEPT if self.asked else SKIP

    @property
    def request(self) -> str:
        return _amount(self.asks_for, self.asked)

    @property
    def gift(self) -> str:
        return _amount(self.gives, self.given)


def teammates(g: Play, p: Player) -> list[Player]:
    return [other for other in g.turn_order(p.seat)[1:] if other.team == p.team]


def held(p: Player, good: str) -> int:
    return len(p.intrigue) if good == CARDS else int(getattr(p, good))


def _goods(p: Player) -> list[str]:
    return [good for good in (*RESOURCES, CARDS) if held(p, good)]


def _amount(good: str, n: int) -> str:
    if not n:
        return "nothing"
    return counted(n, "Intrigue card") if good == CARDS else f"{n} {RESOURCE_NAMES[good]}"


def _holdings(p: Player) -> str:
    cards = counted(len(p.intrigue), "Intrigue card")
    return f"{p.name} has {p.solari} Solari, {p.spice} spice, {p.water} water, {cards}"


def _pay(g: Play, giver: Player, taker: Player, good: str, amount: int) -> None:
    setattr(giver, good, getattr(giver, good) - amount)
    g.say(giver, "trade", f"gives {amount} {RESOURCE_NAMES[good]}")
    give(g, taker, good, amount)


def _pass_card(g: Play, giver: Player, taker: Player, card: str) -> None:
    intrigue.transfer_intrigue(g, giver, taker, card, f"{giver.name} gives {taker.name} an Intrigue card.")


def _send(g: Play, p: Player, step: Step, offer: Offer) -> None:
    mate = g.state.players[step.n]
    if offer.given:
        terms = f" for {offer.request}" if offer.asked else ""
        g.say(p, "trade", f"offers {mate.name} {offer.gift}{terms}")
    else:
        g.say(
            p, "trade", f"asks {mate.name} for {offer.request if offer.asked else 'whatever they can spare'}"
        )
    if offer.given or offer.asked:
        g.push(Answer.kind, mate, p.seat, step.source, offer.data)
    else:
        g.push(Give.kind, mate, p.seat, step.source)


class _Labelled(Question):
    """Its labels and facts say everything."""

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [Fact.RESOURCES, _holdings(g.state.players[step.n])]

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return super().lay_out(g, p, step, option_id)._replace(text="")


class Trade(Question, words=WORDS):
    kind = "trade"
    needs = (Fact.RESOURCES,)
    asks = "Trade with whom, and ask for what?"
    declines = "No trade"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        ids = [SKIP]
        for mate in teammates(g, p):
            ids += [f"player:{mate.seat}", *(f"ask:{mate.seat}:{good}" for good in _goods(mate))]
        return ids

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        if Offer.of(step).is_last:
            return "Your offer was declined. Make one more?"
        return super().prompt(g, p, step)

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        seat, _, good = choice.partition(":")
        offer = Offer.of(step)._replace(asks_for=good)
        g.push(AskAmount.kind if good else MakeOffer.kind, p, int(seat), step.source, offer.data)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        seat, _, good = choice.partition(":")
        mate = g.state.players[int(seat)]
        if good:
            return f"Ask {mate.name} for {_GOOD_NAMES[good]}", f"They have {held(mate, good)}"
        return mate.name, "Ask for nothing. They may still give something"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        if option_id == SKIP:
            return super().lay_out(g, p, step, option_id)
        seat, _, good = option_id.partition(":")[2].partition(":")
        mate = g.state.players[int(seat)]
        label = f"Ask {mate.name} for {_GOOD_NAMES[good] if good else 'nothing'}"
        return OptionLayout(option_id, label)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [*self.needs, *map(_holdings, teammates(g, p)), "You say what you give next."]


class AskAmount(_Labelled, words=WORDS):
    kind = "trade_ask"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"ask:{n}" for n in range(1, held(g.state.players[step.n], Offer.of(step).asks_for) + 1)]

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        return f"Trade: ask {g.state.players[step.n].name} for how much?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.push(MakeOffer.kind, p, step.n, step.source, Offer.of(step)._replace(asked=int(choice)).data)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _amount(Offer.of(step).asks_for, int(choice)), ""


class MakeOffer(_Labelled, words=WORDS):
    """First the kind of good, and then the amount."""

    kind = "trade_offer"
    declines = "Give nothing"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return _ways_to_give(p, Offer.of(step).gives)

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        offer = Offer.of(step)
        terms = f" for {offer.request}" if offer.asked else ""
        return f"Trade: offer {g.state.players[step.n].name} {'how much' if offer.gives else 'what'}{terms}?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        offer = Offer.of(step)
        if offer.gives:
            _send(g, p, step, offer._replace(given=int(choice)))
        else:
            kind = OfferCards.kind if choice == CARDS else self.kind
            g.push(kind, p, step.n, step.source, offer._replace(gives=choice).data)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        _send(g, p, step, Offer.of(step))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _way_to_give(p, Offer.of(step).gives, choice)


def _ways_to_give(p: Player, good: str) -> list[str]:
    if good:
        return [f"give:{n}" for n in range(1, held(p, good) + 1)]
    return [SKIP, *(f"give:{each}" for each in _goods(p))]


def _way_to_give(p: Player, good: str, choice: str) -> OptionText:
    if good:
        return _amount(good, int(choice)), ""
    return "Intrigue cards" if choice == CARDS else choice.title(), f"You have {held(p, choice)}"


class OfferCards(intrigue.HeldIntrigue, words=WORDS):
    kind = "trade_offer_cards"
    declines = "Send the offer"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        kept = p.intrigue[: len(p.intrigue) - Offer.of(step).given]
        return [SKIP, *(f"card:{card}" for card in sorted(set(kept)))] if kept else ()

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        which = "another" if Offer.of(step).given else "which"
        return f"Trade: offer {g.state.players[step.n].name} {which} Intrigue card?"

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        chosen = p.intrigue[len(p.intrigue) - Offer.of(step).given :]
        names = ", ".join(g.catalog.intrigue[card].name for card in chosen)
        return [f"On offer: {names}" if names else "", "They see a card only once they have accepted."]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        offer = Offer.of(step)
        p.intrigue.remove(choice)
        p.intrigue.append(choice)
        g.push(self.kind, p, step.n, step.source, offer._replace(given=offer.given + 1).data)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        _send(g, p, step, Offer.of(step))


class Answer(_Labelled, words=WORDS):
    """An exchange is taken or left. Where only one side is named, the teammate may choose their own gift."""

    kind = "trade_answer"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        offer = Offer.of(step)
        gifts = [] if offer.asked and offer.given else _ways_to_give(p, "")[1:]
        return [offer.acceptance, DECLINE, *gifts]

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        offer, name = Offer.of(step), g.state.players[step.n].name
        if not offer.given:
            return f"{name} asks you for {offer.request}. Accept?"
        return f"{name} offers you {offer.gift}{f' for {offer.request}' if offer.asked else ''}. Accept?"

    def answer(self, g: Play, p: Player, step: Step, option_id: str) -> None:
        offer, other = Offer.of(step), g.state.players[step.n]
        if option_id == DECLINE:
            g.say(p, "trade", "declines the Trade")
            if not offer.is_last:
                g.push(Trade.kind, other, source=step.source, data=Offer(is_last=True).data)
            return
        if offer.given or option_id == ACCEPT:
            g.say(p, "trade", "accepts the Trade")
        if option_id != offer.acceptance:
            Give.begin(g, p, step, option_id.partition(":")[2])
        elif offer.asks_for == CARDS:
            g.push(HandOverCards.kind, p, step.n, step.source, offer.data)
        elif offer.asked:
            _pay(g, p, other, offer.asks_for, offer.asked)
        if offer.gives == CARDS:
            for card in other.intrigue[len(other.intrigue) - offer.given :]:
                _pass_card(g, other, p, card)
        elif offer.given:
            _pay(g, other, p, offer.gives, offer.given)

    def describe(self, g: Play, p: Player, step: Step, option_id: str) -> OptionText:
        offer = Offer.of(step)
        if option_id == offer.acceptance:
            return "Accept", f"You get {offer.gift}, and give {offer.request}"
        if option_id == DECLINE:
            return "Decline", "Nothing changes hands"
        good = option_id.partition(":")[2]
        if offer.asked:
            label = "Give another amount" if good == offer.asks_for else f"Give {_GOOD_NAMES[good]} instead"
        else:
            label = f"Accept, and give {_GOOD_NAMES[good]}"
        return label, f"You have {held(p, good)}"


class HandOverCards(intrigue.HeldIntrigue, words=WORDS):
    """The cards that an accepted offer asked for. Its `asked` counts those still owed."""

    kind = "trade_cards"

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(p.intrigue) <= Offer.of(step).asked

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        return f"Trade: you owe {g.state.players[step.n].name} {Offer.of(step).request}. Give which?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        offer = Offer.of(step)
        if offer.asked > 1:
            g.push(self.kind, p, step.n, step.source, offer._replace(asked=offer.asked - 1).data)
        _pass_card(g, p, g.state.players[step.n], choice)


class Give(_Labelled, words=WORDS):
    """A gift that needs no answer. `data` holds the kind of good, once it is chosen."""

    kind = "give"
    declines = "Give nothing"

    @classmethod
    def begin(cls, g: Play, p: Player, step: Step, good: str) -> None:
        g.push(GiveCards.kind if good == CARDS else cls.kind, p, step.n, step.source, (good,))

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return _ways_to_give(p, step.data[0] if step.data else "")

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        return f"Trade: give {g.state.players[step.n].name} {'how much' if step.data else 'what'}?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.data:
            _pay(g, p, g.state.players[step.n], step.data[0], int(choice))
        else:
            self.begin(g, p, step, choice)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.say(p, "trade", "gives nothing")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return _way_to_give(p, step.data[0] if step.data else "", choice)


class GiveCards(intrigue.HeldIntrigue, words=WORDS):
    kind = "give_cards"
    declines = "Give no more"

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        return f"Trade: give {g.state.players[step.n].name} which Intrigue card?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [SKIP, *super().options(g, p, step)] if p.intrigue else ()

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.state.stack.append(step)
        _pass_card(g, p, g.state.players[step.n], choice)
