"""Losing cards: damage, forced exhausting, discards and the hand limit."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import HAND_LIMIT, Step, Use
from rules.clone_wars.steps import Question, parts, subject, task
from rules.core.decisions import Wording
from rules.core.text import capitalised, counted, listed

USUAL = "usual"


class Held(NamedTuple):
    card: str
    ready: bool

    @property
    def id(self) -> str:
        return self.card if self.ready else f"{self.card}:exhausted"

    @staticmethod
    def named(option: str) -> "Held":
        return Held(parts(option)[0], not option.endswith(":exhausted"))

    def text(self, position: Position) -> str:
        return ("" if self.ready else "exhausted ") + position.catalog.card_name(self.card)


def held_by(position: Position, jedi: int) -> list[Held]:
    holder = position.state.jedi[jedi]
    return [Held(card, False) for card in holder.exhausted] + [Held(card, True) for card in holder.ready]


def least_useful(position: Position, cards: Sequence[Held]) -> list[Held]:
    """Kinds that no mission in sight shows go first, then exhausted cards; Allies go last."""
    missions = [position.catalog.missions[name] for name in position.open_missions()]
    finale = position.villain.finale.missions.values() if not position.state.missions_left else ()

    def worth(held: Held) -> tuple[int, str]:
        if held.card in position.catalog.allies:
            return 99, held.card
        shown = sum(3 for mission in missions if held.card in mission.types)
        if any(held.card in mission.types for mission in finale):
            shown += 1
        return shown + (2 if held.ready else 0), held.card

    return sorted(cards, key=worth)


def _whose(position: Position, step: Step) -> str:
    mine = position.state.jedi[step.jedi].seat == step.chooser and not position.solo
    return "You" if mine else position.jedi_name(step.jedi)


class Discard(Question):
    """Discarding `n` cards: all at once in the usual way, or one by one."""

    kind = "discard"
    decision_kind = "discard"
    from_hand = True
    rule = "damage"
    picture = "hand"
    delegable = True

    def count(self, position: Position, step: Step) -> int:
        return step.n

    def usual(self, position: Position, step: Step) -> tuple[int, list[Held]]:
        """How many of the Jedi's own Armor to exhaust, and what to discard."""
        return 0, least_useful(position, held_by(position, step.jedi))[: self.count(position, step)]

    def options(self, position: Position, step: Step) -> list[str]:
        hand, count = held_by(position, step.jedi), self.count(position, step)
        if count <= 0 or not hand:
            return []
        singles = [f"discard:{held.id}" for held in dict.fromkeys(least_useful(position, hand))]
        if count >= len(hand) or len(singles) == 1:
            return [USUAL]
        return singles if count == 1 else [USUAL, *singles]

    def always_asks(self, position: Position, step: Step) -> bool:
        """An Ally should not be lost without the chance to play it."""
        ready = position.state.jedi[step.jedi].ready
        return self.open_to_allies and any(card in position.catalog.allies for card in ready)

    def prompt(self, position: Position, step: Step) -> str:
        return f"{_whose(position, step)} must discard {counted(self.count(position, step), 'card')}."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option != USUAL:
            return Wording(f"Discard {Held.named(option).text(position)}")
        armor, lost = self.usual(position, step)
        phrases = [f"exhaust {armor} Armor"] if armor else []
        phrases += [f"discard {position.cards_text(held.card for held in lost)}"] if lost else []
        return Wording(capitalised(", ".join(phrases)), "Settles it all, keeping the most useful cards")

    def answer(self, play: Play, step: Step, option: str) -> None:
        armor, lost = self.usual(play, step) if option == USUAL else (0, [Held.named(option)])
        play.exhaust([Use(step.jedi, "armor")] * armor)
        for held in lost:
            play.discard(step.jedi, *held)
        phrases = [f"blocks {armor} damage with Armor"] if armor else []
        if lost:
            phrases.append(f"{self.verb} {play.cards_text(held.card for held in lost)}{self.reason}")
        play.say("loss", f"{play.jedi_name(step.jedi)} {listed(phrases)}{play.chosen_by(step)}.", step.jedi)
        if option != USUAL:
            play.then(step._replace(n=step.n - 1))

    verb = "discards"
    reason = ""


class TakeDamage(Discard):
    kind = "suffer"
    decision_kind = "damage"
    open_to_allies = True
    verb = "loses"
    reason = " to damage"

    def always_asks(self, position: Position, step: Step) -> bool:
        """A teammate's Ally might ready some Armor, or bring cheaper cards to lose."""
        on_turn = step.jedi == position.state.active and position.state.phase == "actions"
        return super().always_asks(position, step) or (on_turn and position.ally_can("ready", "draw"))

    def usual(self, position: Position, step: Step) -> tuple[int, list[Held]]:
        hand = held_by(position, step.jedi)
        armor = min(step.n, hand.count(Held("armor", True)))
        for _ in range(armor):
            hand[hand.index(Held("armor", True))] = Held("armor", False)
        return armor, least_useful(position, hand)[: step.n - armor]

    def options(self, position: Position, step: Step) -> list[str]:
        plain, team = super().options(position, step), position.state.jedi
        holders = [use.jedi for use in position.usable_cards(step.jedi, ["armor"])]
        if not plain or not holders or step.n - len(holders) >= len(team[step.jedi].hand):
            return plain
        hand = least_useful(position, held_by(position, step.jedi))
        singles = [f"discard:{held.id}" for held in dict.fromkeys(hand)]
        armor = [f"armor:{team[holder].id}" for holder in dict.fromkeys(holders)]
        if step.n > 1:
            return [USUAL, *armor, *singles]
        # The usual answer never needs a teammate's consent.
        return [*armor, *singles] if step.jedi in holders else [singles[0], *armor, *singles[1:]]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        lender = position.jedi_index(subject(option)) if option.startswith("armor:") else step.jedi
        return [Use(lender, "armor")] if lender != step.jedi else []

    def prompt(self, position: Position, step: Step) -> str:
        cause = f" from {position.source_name(step.source)}" if step.source else ""
        return f"{_whose(position, step)} must take {step.n} damage{cause}: 1 Armor or 1 discard for each."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if not option.startswith("armor:"):
            return super().describe(position, step, option)
        armor = position.uses_text([Use(position.jedi_index(subject(option)), "armor")], step.jedi)
        return Wording(f"Exhaust {armor}", "Prevents 1 damage")

    def answer(self, play: Play, step: Step, option: str) -> None:
        if not option.startswith("armor:"):
            super().answer(play, step, option)
            return
        armor = [Use(play.jedi_index(subject(option)), "armor")]
        play.exhaust(armor)
        text = f"{play.jedi_name(step.jedi)} blocks 1 damage with {play.uses_text(armor, step.jedi)}."
        play.say("loss", text, step.jedi)
        play.then(step._replace(n=step.n - 1))


class DiscardToLimit(Discard):
    kind = "trim"
    decision_kind = "hand-limit"
    rule = "hand-limit"
    open_to_allies = True
    reason = " for the hand limit"

    def count(self, position: Position, step: Step) -> int:
        return len(position.state.jedi[step.jedi].hand) - HAND_LIMIT

    def prompt(self, position: Position, step: Step) -> str:
        over = counted(self.count(position, step), "card")
        return f"{_whose(position, step)} must shed {over} to be down to 7: discard, or play an Ally."


@task("limit")
def check_hand_limit(play: Play, step: Step) -> None:
    team = play.state.jedi
    over = [jedi for jedi in play.turn_order(play.state.active) if len(team[jedi].hand) > HAND_LIMIT]
    play.then(*[Step("trim", jedi, team[jedi].seat) for jedi in over])


class ExhaustCards(Question):
    """Exhausting `n` cards to no benefit of their own."""

    kind = "tire"
    decision_kind = "exhaust"
    rule = "forced-exhaust"
    picture = "hand"
    delegable = True

    def order(self, position: Position, step: Step) -> list[str]:
        ready = [held for held in held_by(position, step.jedi) if held.ready]
        return [held.card for held in least_useful(position, ready)]

    def options(self, position: Position, step: Step) -> list[str]:
        ready = self.order(position, step)
        singles = [f"exhaust:{card}" for card in dict.fromkeys(ready)]
        if step.n <= 0 or not ready:
            return []
        if step.n >= len(ready) or len(singles) == 1:
            return [USUAL]
        return singles if step.n == 1 else [USUAL, *singles]

    def chosen(self, position: Position, step: Step, option: str) -> list[str]:
        return self.order(position, step)[: step.n] if option == USUAL else [subject(option)]

    def prompt(self, position: Position, step: Step) -> str:
        cause = position.source_name(step.source)
        return f"{_whose(position, step)} must exhaust {counted(step.n, 'card')} for {cause}."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        return Wording(f"Exhaust {position.cards_text(self.chosen(position, step, option))}")

    def answer(self, play: Play, step: Step, option: str) -> None:
        cards = self.chosen(play, step, option)
        play.exhaust(Use(step.jedi, card) for card in cards)
        text = f"{play.jedi_name(step.jedi)} exhausts {play.cards_text(cards)}{play.chosen_by(step)}."
        play.say("loss", text, step.jedi)
        if option != USUAL:
            play.then(step._replace(n=step.n - 1))
