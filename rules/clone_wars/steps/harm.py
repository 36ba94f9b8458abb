"""Losing cards: damage, forced exhausting, discards and the hand limit."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import HAND_LIMIT, Task, Use
from rules.clone_wars.steps.base import Step, automatic, parts, subject
from rules.clone_wars.words import counted, listed, sentence
from rules.core.decisions import Wording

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

    def tell(self, position: Position) -> str:
        return ("" if self.ready else "exhausted ") + position.cards.card_name(self.card)


def held_by(position: Position, jedi: int) -> list[Held]:
    holder = position.state.jedi[jedi]
    return [Held(card, False) for card in holder.exhausted] + [Held(card, True) for card in holder.ready]


def least_useful(position: Position, cards: Sequence[Held]) -> list[Held]:
    """Kinds that no mission in sight shows go first, then exhausted cards; Allies go last."""
    missions = [position.cards.missions[name] for name in position.open_missions()]
    finale = position.villain.finale.missions.values() if not position.state.missions_left else ()

    def worth(held: Held) -> tuple[int, str]:
        if held.card in position.cards.allies:
            return 99, held.card
        shown = sum(3 for mission in missions if held.card in mission.types)
        shown += any(held.card in mission.types for mission in finale)
        return shown + held.ready * 2, held.card

    return sorted(cards, key=worth)


def _whose(position: Position, task: Task) -> str:
    mine = position.state.jedi[task.jedi].seat == task.by and not position.solo
    return "You" if mine else position.who(task.jedi)


class Discard(Step):
    """Discarding `n` cards: all at once in the usual way, or one by one."""

    op = "discard"
    kind = "discard"
    from_hand = True
    rule = "damage"
    picture = "hand"
    personal = True

    def count(self, position: Position, task: Task) -> int:
        return task.n

    def usual(self, position: Position, task: Task) -> tuple[int, list[Held]]:
        """How many of the Jedi's own Armor to exhaust, and what to discard."""
        return 0, least_useful(position, held_by(position, task.jedi))[: self.count(position, task)]

    def options(self, position: Position, task: Task) -> list[str]:
        hand, count = held_by(position, task.jedi), self.count(position, task)
        if count <= 0 or not hand:
            return []
        singles = [f"discard:{held.id}" for held in dict.fromkeys(least_useful(position, hand))]
        if count >= len(hand) or len(singles) == 1:
            return [USUAL]
        return singles if count == 1 else [USUAL, *singles]

    def insists(self, position: Position, task: Task) -> bool:
        """An Ally should not be lost without the chance to play it."""
        ready = position.state.jedi[task.jedi].ready
        return self.open_to_allies and any(card in position.cards.allies for card in ready)

    def prompt(self, position: Position, task: Task) -> str:
        return f"{_whose(position, task)} must discard {counted(self.count(position, task), 'card')}."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option != USUAL:
            return Wording(f"Discard {Held.named(option).tell(position)}")
        armor, lost = self.usual(position, task)
        deeds = [f"exhaust {armor} Armor"] if armor else []
        deeds += [f"discard {position.tell_cards(held.card for held in lost)}"] if lost else []
        return Wording(sentence(", ".join(deeds))[:-1], "Settles it all, keeping the most useful cards")

    def pick(self, play: Play, task: Task, option: str) -> None:
        armor, lost = self.usual(play, task) if option == USUAL else (0, [Held.named(option)])
        play.exhaust([Use(task.jedi, "armor")] * armor)
        for held in lost:
            play.discard(task.jedi, *held)
        deeds = [f"blocks {armor} damage with Armor"] if armor else []
        if lost:
            deeds.append(f"{self.verb} {play.tell_cards(held.card for held in lost)}{self.reason}")
        play.say("loss", f"{play.who(task.jedi)} {listed(deeds)}{play.chosen_by(task)}.", task.jedi)
        if option != USUAL:
            play.then(task._replace(n=task.n - 1))

    verb = "discards"
    reason = ""


class Suffer(Discard):
    op = "suffer"
    kind = "damage"
    open_to_allies = True
    verb = "loses"
    reason = " to damage"

    def insists(self, position: Position, task: Task) -> bool:
        """A teammate's Ally might ready some Armor, or bring cheaper cards to lose."""
        on_turn = task.jedi == position.state.active and position.state.phase == "actions"
        return super().insists(position, task) or (on_turn and position.ally_can("ready", "draw"))

    def usual(self, position: Position, task: Task) -> tuple[int, list[Held]]:
        hand = held_by(position, task.jedi)
        armor = min(task.n, hand.count(Held("armor", True)))
        for _ in range(armor):
            hand[hand.index(Held("armor", True))] = Held("armor", False)
        return armor, least_useful(position, hand)[: task.n - armor]

    def options(self, position: Position, task: Task) -> list[str]:
        plain, team = super().options(position, task), position.state.jedi
        holders = [use.jedi for use in position.at_hand(task.jedi, ["armor"])]
        if not plain or not holders or task.n - len(holders) >= len(team[task.jedi].hand):
            return plain
        hand = least_useful(position, held_by(position, task.jedi))
        singles = [f"discard:{held.id}" for held in dict.fromkeys(hand)]
        armor = [f"armor:{team[holder].id}" for holder in dict.fromkeys(holders)]
        if task.n > 1:
            return [USUAL, *armor, *singles]
        # The usual answer never needs a teammate's consent.
        return [*armor, *singles] if task.jedi in holders else [singles[0], *armor, *singles[1:]]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        lender = position.index(subject(option)) if option.startswith("armor:") else task.jedi
        return [Use(lender, "armor")] if lender != task.jedi else []

    def prompt(self, position: Position, task: Task) -> str:
        cause = f" from {position.source_name(task.source)}" if task.source else ""
        return f"{_whose(position, task)} must take {task.n} damage{cause}: 1 Armor or 1 discard for each."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if not option.startswith("armor:"):
            return super().word(position, task, option)
        armor = position.tell_uses([Use(position.index(subject(option)), "armor")], task.jedi)
        return Wording(f"Exhaust {armor}", "Prevents 1 damage")

    def pick(self, play: Play, task: Task, option: str) -> None:
        if not option.startswith("armor:"):
            super().pick(play, task, option)
            return
        armor = [Use(play.index(subject(option)), "armor")]
        play.exhaust(armor)
        text = f"{play.who(task.jedi)} blocks 1 damage with {play.tell_uses(armor, task.jedi)}."
        play.say("loss", text, task.jedi)
        play.then(task._replace(n=task.n - 1))


class Trim(Discard):
    op = "trim"
    kind = "hand-limit"
    rule = "hand-limit"
    open_to_allies = True
    reason = " for the hand limit"

    def count(self, position: Position, task: Task) -> int:
        return len(position.state.jedi[task.jedi].hand) - HAND_LIMIT

    def prompt(self, position: Position, task: Task) -> str:
        over = counted(self.count(position, task), "card")
        return f"{_whose(position, task)} must shed {over} to be down to 7: discard, or play an Ally."


@automatic("limit")
def check_hand_limit(play: Play, task: Task) -> None:
    team = play.state.jedi
    over = [jedi for jedi in play.turn_order(play.state.active) if len(team[jedi].hand) > HAND_LIMIT]
    play.then(*[Task("trim", jedi, team[jedi].seat) for jedi in over])


class Tire(Step):
    """Exhausting `n` cards to no benefit of their own."""

    op = "tire"
    kind = "exhaust"
    rule = "forced-exhaust"
    picture = "hand"
    personal = True

    def order(self, position: Position, task: Task) -> list[str]:
        ready = [held for held in held_by(position, task.jedi) if held.ready]
        return [held.card for held in least_useful(position, ready)]

    def options(self, position: Position, task: Task) -> list[str]:
        ready = self.order(position, task)
        singles = [f"exhaust:{card}" for card in dict.fromkeys(ready)]
        if task.n <= 0 or not ready:
            return []
        if task.n >= len(ready) or len(singles) == 1:
            return [USUAL]
        return singles if task.n == 1 else [USUAL, *singles]

    def chosen(self, position: Position, task: Task, option: str) -> list[str]:
        return self.order(position, task)[: task.n] if option == USUAL else [subject(option)]

    def prompt(self, position: Position, task: Task) -> str:
        cause = position.source_name(task.source)
        return f"{_whose(position, task)} must exhaust {counted(task.n, 'card')} for {cause}."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        return Wording(f"Exhaust {position.tell_cards(self.chosen(position, task, option))}")

    def pick(self, play: Play, task: Task, option: str) -> None:
        cards = self.chosen(play, task, option)
        play.exhaust(Use(task.jedi, card) for card in cards)
        text = f"{play.who(task.jedi)} exhausts {play.tell_cards(cards)}{play.chosen_by(task)}."
        play.say("loss", text, task.jedi)
        if option != USUAL:
            play.then(task._replace(n=task.n - 1))
