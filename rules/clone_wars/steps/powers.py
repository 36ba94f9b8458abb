"""What abilities, Allies and rewards give a Jedi: cards and actions."""

from collections.abc import Sequence

from rules.clone_wars.pack import KINDS
from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Task, Use
from rules.clone_wars.steps.base import DONE, Step, automatic, parts, subject
from rules.clone_wars.steps.harm import Held, held_by
from rules.clone_wars.words import counted
from rules.core.decisions import Wording


def _check_limit(play: Play, task: Task) -> None:
    """An ability has its own check, once it is over."""
    if task.source not in play.cards.jedi:
        play.then(play.task("limit"))


class ForOneJedi(Step):
    """A benefit for a Jedi of the player's choice, if `who` is "any"."""

    rule = "consent"

    def gains(self, position: Position, jedi: int) -> bool:
        return True

    def options(self, position: Position, task: Task) -> list[str]:
        order = position.turn_order(position.state.active) if task.who == "any" else []
        return [f"for:{position.state.jedi[jedi].id}" for jedi in order if self.gains(position, jedi)]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        return [Use(position.index(subject(option)), "help")]


class Draw(ForOneJedi):
    op = "draw"

    def possible(self, position: Position, task: Task) -> bool:
        return True

    def prompt(self, position: Position, task: Task) -> str:
        return f"Who draws {task.n}?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        jedi = position.index(subject(option))
        held = counted(len(position.state.jedi[jedi].hand), "card")
        return Wording(f"{position.who(jedi)} draws {task.n}", f"Holds {held}")

    def pick(self, play: Play, task: Task, option: str) -> None:
        self.run(play, task._replace(jedi=play.index(subject(option))))

    def run(self, play: Play, task: Task) -> None:
        drawn = play.tell_cards(play.draw(task.jedi, task.n)) or "nothing"
        verb = "draws" if task.source else "reinforces and draws"
        play.say("draw", f"{play.who(task.jedi)} {verb} {drawn}.", task.jedi, uncovers=True)
        _check_limit(play, task)


class Ready(ForOneJedi):
    op = "ready"

    def gains(self, position: Position, jedi: int) -> bool:
        return bool(position.state.jedi[jedi].exhausted)

    def possible(self, position: Position, task: Task) -> bool:
        if task.who == "any":
            return super().possible(position, task)
        return any(self.gains(position, jedi) for jedi in position.company(task.jedi))

    def prompt(self, position: Position, task: Task) -> str:
        return "Whose cards are readied?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        jedi = position.index(subject(option))
        cards = position.tell_cards(position.state.jedi[jedi].exhausted)
        return Wording(f"Ready {position.who(jedi)}'s cards", cards)

    def pick(self, play: Play, task: Task, option: str) -> None:
        self.ready(play, play.index(subject(option)))

    def run(self, play: Play, task: Task) -> None:
        for jedi in play.company(task.jedi) if task.who == "here" else ():
            self.ready(play, jedi)

    def ready(self, play: Play, jedi: int) -> None:
        if cards := play.tell_cards(play.state.jedi[jedi].exhausted):
            play.ready_all(jedi)
            play.say("ready", f"{play.who(jedi)} readies {cards}.", jedi)


@automatic("gain")
def gain_ally(play: Play, task: Task) -> None:
    name, from_deck = play.cards.card_name(task.card), task.card not in play.state.squad_discard
    pile = play.decks.squad if from_deck else play.state.squad_discard
    if task.card not in pile:
        play.say("gain", f"{name} is already in a hand, and stays there.")
        return
    pile.remove(task.card)
    if from_deck:
        play.decks.squad = play.chance.shuffle(sorted(pile), "squad deck")
    play.give(task.jedi, task.card)
    play.say("gain", f"{play.who(task.jedi)} gains {name}.", task.jedi)
    _check_limit(play, task)


class Recover(Step):
    op = "recover"
    picture = "hand"

    def options(self, position: Position, task: Task) -> list[str]:
        return [f"take:{kind}" for kind in KINDS if kind in position.state.squad_discard]

    def prompt(self, position: Position, task: Task) -> str:
        return "Take which card from the discard pile?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        return Wording(f"Take {subject(option).title()}")

    def pick(self, play: Play, task: Task, option: str) -> None:
        card = subject(option)
        play.state.squad_discard.remove(card)
        play.give(task.jedi, card)
        play.say("gain", f"{play.who(task.jedi)} takes 1 {card.title()} from the discard pile.", task.jedi)
        _check_limit(play, task)


class Give(Step):
    op = "give"
    from_hand = True
    rule = "trading"
    picture = "hand"

    def gifts(self, position: Position, task: Task) -> dict[str, tuple[int, Held]]:
        return {
            f"give:{position.state.jedi[other].id}:{held.card}{'' if held.ready else ':used'}": (other, held)
            for other in position.company(task.jedi)[1:]
            for held in held_by(position, task.jedi)
        }

    def options(self, position: Position, task: Task) -> list[str]:
        return [DONE, *self.gifts(position, task)]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        return [] if option == DONE else [Use(position.index(parts(option)[0]), "help")]

    def prompt(self, position: Position, task: Task) -> str:
        return "Give a card to a Jedi on your planet?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option == DONE:
            return Wording("Give nothing")
        other, held = self.gifts(position, task)[option]
        return Wording(f"Give {held.tell(position)} to {position.who(other)}")

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option == DONE:
            return
        other, held = self.gifts(play, task)[option]
        giver = play.state.jedi[task.jedi]
        (giver.ready if held.ready else giver.exhausted).remove(held.card)
        play.give(other, *held)
        play.say("gain", f"{play.who(task.jedi)} gives {held.tell(play)} to {play.who(other)}.", task.jedi)
        _check_limit(play, task)


@automatic("actions", useful=lambda position, task: position.state.phase == "actions")
def add_actions(play: Play, task: Task) -> None:
    play.state.actions += task.n
    play.say_more("ally", f"{play.who(play.state.active)} has {counted(task.n, 'more action')}.")
