"""The effects of abilities, Allies and rewards that draw, ready, fetch or give cards."""

from collections.abc import Sequence

from rules.clone_wars.pack.schema import KINDS
from rules.clone_wars.phases.losing_cards import Held, held_by
from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Step, Use
from rules.clone_wars.steps import DONE, Question, parts, subject, task
from rules.core.decisions import Wording
from rules.core.text import counted


def _check_limit(play: Play, step: Step) -> None:
    """An ability has its own check, once it is over."""
    if step.source not in play.catalog.jedi:
        play.then(play.active_step("limit"))


class ForOneJedi(Question):
    """A benefit for a Jedi of the player's choice, if `who` is "any"."""

    rule = "consent"

    def would_benefit(self, position: Position, jedi: int) -> bool:
        return True

    def options(self, position: Position, step: Step) -> list[str]:
        order = position.turn_order(position.state.active) if step.who == "any" else []
        return [f"for:{position.state.jedi[jedi].id}" for jedi in order if self.would_benefit(position, jedi)]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        return [Use(position.jedi_index(subject(option)), "help")]


class Draw(ForOneJedi):
    kind = "draw"

    def has_effect(self, position: Position, step: Step) -> bool:
        return True

    def prompt(self, position: Position, step: Step) -> str:
        return f"Who draws {step.n}?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        jedi = position.jedi_index(subject(option))
        held = counted(len(position.state.jedi[jedi].hand), "card")
        return Wording(f"{position.jedi_name(jedi)} draws {step.n}", f"Holds {held}")

    def answer(self, play: Play, step: Step, option: str) -> None:
        self._draw(play, step._replace(jedi=play.jedi_index(subject(option))))

    def unasked(self, play: Play, step: Step) -> None:
        self._draw(play, step)

    def _draw(self, play: Play, step: Step) -> None:
        drawn = play.cards_text(play.draw(step.jedi, step.n)) or "nothing"
        verb = "draws" if step.source else "reinforces and draws"
        play.say("draw", f"{play.jedi_name(step.jedi)} {verb} {drawn}.", step.jedi, uncovers=True)
        _check_limit(play, step)


class Ready(ForOneJedi):
    kind = "ready"

    def would_benefit(self, position: Position, jedi: int) -> bool:
        return bool(position.state.jedi[jedi].exhausted)

    def has_effect(self, position: Position, step: Step) -> bool:
        if step.who == "any":
            return super().has_effect(position, step)
        return any(self.would_benefit(position, jedi) for jedi in position.jedi_with(step.jedi))

    def prompt(self, position: Position, step: Step) -> str:
        return "Whose cards are readied?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        jedi = position.jedi_index(subject(option))
        cards = position.cards_text(position.state.jedi[jedi].exhausted)
        return Wording(f"Ready {position.jedi_name(jedi)}'s cards", cards)

    def answer(self, play: Play, step: Step, option: str) -> None:
        self.ready(play, play.jedi_index(subject(option)))

    def unasked(self, play: Play, step: Step) -> None:
        for jedi in play.jedi_with(step.jedi) if step.who == "here" else ():
            self.ready(play, jedi)

    def ready(self, play: Play, jedi: int) -> None:
        if cards := play.cards_text(play.state.jedi[jedi].exhausted):
            play.ready_all(jedi)
            play.say("ready", f"{play.jedi_name(jedi)} readies {cards}.", jedi)


@task("gain")
def gain_ally(play: Play, step: Step) -> None:
    name, from_deck = play.catalog.card_name(step.card), step.card not in play.state.squad_discard
    pile = play.decks.squad if from_deck else play.state.squad_discard
    if step.card not in pile:
        play.say("gain", f"{name} is already in a hand, and stays there.")
        return
    pile.remove(step.card)
    if from_deck:
        play.decks.squad = play.chance.shuffle(sorted(pile), "squad deck")
    play.give(step.jedi, step.card)
    play.say("gain", f"{play.jedi_name(step.jedi)} gains {name}.", step.jedi)
    _check_limit(play, step)


class Recover(Question):
    kind = "recover"
    picture = "hand"

    def options(self, position: Position, step: Step) -> list[str]:
        return [f"take:{kind}" for kind in KINDS if kind in position.state.squad_discard]

    def prompt(self, position: Position, step: Step) -> str:
        return "Take which card from the discard pile?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        return Wording(f"Take {subject(option).title()}")

    def answer(self, play: Play, step: Step, option: str) -> None:
        card = subject(option)
        play.state.squad_discard.remove(card)
        play.give(step.jedi, card)
        play.say(
            "gain", f"{play.jedi_name(step.jedi)} takes 1 {card.title()} from the discard pile.", step.jedi
        )
        _check_limit(play, step)


class Give(Question):
    kind = "give"
    from_hand = True
    rule = "trading"
    picture = "hand"

    def gifts(self, position: Position, step: Step) -> dict[str, tuple[int, Held]]:
        return {
            f"give:{position.state.jedi[other].id}:{held.card}{'' if held.ready else ':used'}": (other, held)
            for other in position.jedi_with(step.jedi)[1:]
            for held in held_by(position, step.jedi)
        }

    def options(self, position: Position, step: Step) -> list[str]:
        return [DONE, *self.gifts(position, step)]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        return [] if option == DONE else [Use(position.jedi_index(parts(option)[0]), "help")]

    def prompt(self, position: Position, step: Step) -> str:
        return "Give a card to a Jedi on your planet?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == DONE:
            return Wording("Give nothing")
        other, held = self.gifts(position, step)[option]
        return Wording(f"Give {held.text(position)} to {position.jedi_name(other)}")

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option == DONE:
            return
        other, held = self.gifts(play, step)[option]
        giver = play.state.jedi[step.jedi]
        (giver.ready if held.ready else giver.exhausted).remove(held.card)
        play.give(other, *held)
        play.say(
            "gain",
            f"{play.jedi_name(step.jedi)} gives {held.text(play)} to {play.jedi_name(other)}.",
            step.jedi,
        )
        _check_limit(play, step)
