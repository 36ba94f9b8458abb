"""What abilities, Allies and mission rewards let a Jedi do."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from rules.clone_wars.pack import KINDS
from rules.clone_wars.play import Play
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import DROID_LIMIT, Task, Use
from rules.clone_wars.steps.base import DONE, Step, automatic, parts, subject
from rules.clone_wars.steps.harm import Held, held_by
from rules.clone_wars.words import counted, listed
from rules.core.decisions import Wording

ELSEWHERE = "elsewhere"


def _check_limit(play: Play, task: Task) -> None:
    """An ability has its own check, once it is over."""
    if task.source not in play.cards.jedi:
        play.then(play.task("limit"))


def _after_action(play: Play, task: Task) -> None:
    """Do this once the action in progress is over, or next if there is none."""
    stack = play.state.stack
    stack.insert(next((i for i, other in enumerate(stack) if other.op == "finish"), len(stack)), task)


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


class Move(Step):
    """Up to `n` links, and not a Fly."""

    op = "move"
    rule = "other-movement"
    personal = True

    def options(self, position: Position, task: Task) -> list[str]:
        movers = position.turn_order(task.jedi) if task.who == "any" else [task.jedi]
        return [DONE] + [
            f"move:{jedi.id}:{planet}"
            for jedi in (position.state.jedi[index] for index in movers)
            for planet, links in position.cards.distance[jedi.planet].items()
            if 0 < links <= task.n
        ]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        return [Use(position.index(parts(option)[0]), "move")] if task.who and option != DONE else []

    def prompt(self, position: Position, task: Task) -> str:
        mover = "a Jedi" if task.who else position.who(task.jedi)
        return f"Move {mover} {'up to ' * (task.n > 1)}{counted(task.n, 'link')}?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option == DONE:
            return Wording("Stay")
        jedi, planet = parts(option)
        mover = f"Move {position.who(position.index(jedi))} to " if task.who else "Move to "
        return Wording(mover + position.name(planet), position.tell_planet(planet))

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option != DONE:
            land(play, task._replace(jedi=play.index(parts(option)[0]), where=parts(option)[1]))


@automatic("land")
def land(play: Play, task: Task) -> None:
    play.state.jedi[task.jedi].planet = task.where
    play.say("move", f"{play.who(task.jedi)} moves to {play.name(task.where)}.", task.jedi)


class Carry(Step):
    """Any Jedi to any planet. The planet comes first, so that a passenger knows what they agree to."""

    op = "carry"
    rule = "other-movement"

    def options(self, position: Position, task: Task) -> list[str]:
        if task.where:
            team = [position.state.jedi[index] for index in position.turn_order(position.state.active)]
            return [*(f"carry:{jedi.id}" for jedi in team if jedi.planet != task.where), ELSEWHERE]
        planets = sorted(position.cards.planets, key=lambda one: (one not in position.state.markers, one))
        return [f"to:{planet}" for planet in planets if any(j.planet != planet for j in position.state.jedi)]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        return [Use(position.index(subject(option)), "move")] if option.startswith("carry:") else []

    def prompt(self, position: Position, task: Task) -> str:
        return f"Who goes to {position.name(task.where)}?" if task.where else "Take a Jedi to which planet?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option == ELSEWHERE:
            return Wording("Choose another planet")
        if not task.where:
            return Wording(position.name(subject(option)), position.tell_planet(subject(option)))
        jedi = position.index(subject(option))
        now = position.name(position.state.jedi[jedi].planet)
        return Wording(f"Take {position.who(jedi)} to {position.name(task.where)}", f"Now on {now}")

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option.startswith("carry:"):
            _after_action(play, task._replace(op="land", jedi=play.index(subject(option))))
        else:
            play.then(task._replace(where=subject(option)))


def _by_droids(position: Position, planets: Sequence[str]) -> list[str]:
    exposed = [planet for planet in planets if position.exposed_droids(planet)]
    return sorted(exposed, key=lambda planet: (-position.state.droids[planet], planet))


class Remove(Step):
    """Up to `n` droids from any one planet."""

    op = "remove"
    rule = "blockades"

    def count(self, position: Position, task: Task, planet: str) -> int:
        return min(task.n, position.state.droids[planet])

    def options(self, position: Position, task: Task) -> list[str]:
        return [f"from:{planet}" for planet in _by_droids(position, list(position.state.droids))]

    def prompt(self, position: Position, task: Task) -> str:
        return "Remove droids from which planet?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        if option == DONE:
            return Wording("Stop here")
        planet = subject(option)
        droids = counted(self.count(position, task, planet), "droid")
        return Wording(f"{droids} from {position.name(planet)}", position.tell_planet(planet))

    def pick(self, play: Play, task: Task, option: str) -> None:
        planet = subject(option)
        count = self.count(play, task, planet)
        play.take_off(planet, Removal(droids=count))
        text = f"{counted(count, 'droid')} {'is' if count == 1 else 'are'} removed from {play.name(planet)}."
        play.say_more("remove", text)


class Sweep(Remove):
    """Up to `n` droids, one at a time, from the Jedi's planet and those linked to it."""

    op = "sweep"

    def count(self, position: Position, task: Task, planet: str) -> int:
        return 1

    def sources(self, position: Position, here: str) -> Sequence[str]:
        return [here, *position.links(here)]

    def options(self, position: Position, task: Task) -> list[str]:
        planets = _by_droids(position, self.sources(position, position.state.jedi[task.jedi].planet))
        return [*(f"from:{planet}" for planet in planets), DONE] if task.n else []

    def prompt(self, position: Position, task: Task) -> str:
        return f"Remove a droid from which planet? Up to {task.n} more."

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option != DONE:
            play.then(task._replace(n=task.n - 1))
            super().pick(play, task, option)


class Pull(Sweep):
    op = "pull"

    def sources(self, position: Position, here: str) -> Sequence[str]:
        shut = here in position.state.blockades or position.state.droids.get(here, 0) >= DROID_LIMIT
        return () if shut else position.links(here)

    def prompt(self, position: Position, task: Task) -> str:
        return f"Pull a droid here from which planet? Up to {task.n} more."

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option == DONE:
            return
        here = play.state.jedi[task.jedi].planet
        play.take_off(subject(option), Removal(droids=1))
        play.add_droid(here, "pull")
        play.say_more("pull", f"A droid is pulled from {play.name(subject(option))} to {play.name(here)}.")
        play.then(task._replace(n=task.n - 1))


def _tell_hits(position: Position, planet: str, hits: int) -> str:
    return ", or ".join(position.tell_enemies(way) for way in position.removals(planet, hits))


class Hits(Step):
    """`n` hits on any planet; they join an attack that is under way there."""

    op = "hits"
    rule = "hits"

    def joins(self, position: Position, planet: str) -> bool:
        roll = position.state.roll
        return roll is not None and not roll.mission and not roll.settled and roll.planet == planet

    def options(self, position: Position, task: Task) -> list[str]:
        state = position.state
        held = {*state.droids, *state.blockades, *state.figures.values()}
        useful = [p for p in held if self.joins(position, p) or position.removals(p, task.n)[0].size]
        useful.sort(key=lambda planet: (not self.joins(position, planet), -position.enemies(planet), planet))
        return [f"at:{planet}" for planet in useful]

    def prompt(self, position: Position, task: Task) -> str:
        return f"Deal {counted(task.n, 'hit')} on which planet?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        planet = subject(option)
        removes = f"Removes {_tell_hits(position, planet, task.n)}"
        detail = "Adds to this attack" if self.joins(position, planet) else removes
        return Wording(f"{counted(task.n, 'hit')} on {position.name(planet)}", detail)

    def pick(self, play: Play, task: Task, option: str) -> None:
        if self.joins(play, subject(option)):
            add_successes(play, task)
        else:
            play.then(task._replace(op="assign", where=subject(option)))


class Strike(Step):
    """Exhaust up to `n` cards for a hit each on linked planets."""

    op = "strike"
    rule = "hits"

    def options(self, position: Position, task: Task) -> list[str]:
        jedi = position.state.jedi[task.jedi]
        targets = [planet for planet in position.links(jedi.planet) if position.enemies(planet)]

        def tells(planet: str, hits: int) -> bool:
            return position.removals(planet, hits) != position.removals(planet, hits - 1)

        return [
            f"strike:{':'.join(planets)}"
            for count in range(min(task.n, len(jedi.ready)), 0, -1)
            for planets in combinations_with_replacement(targets, count)
            if all(tells(planet, hits) for planet, hits in Counter(planets).items())
        ]

    def prompt(self, position: Position, task: Task) -> str:
        return "Strike where? Each hit exhausts one of your cards."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        split = Counter(parts(option)).items()
        label = listed(f"{counted(hits, 'hit')} on {position.name(planet)}" for planet, hits in split)
        return Wording(label, "Removes " + "; ".join(_tell_hits(position, *share) for share in split))

    def pick(self, play: Play, task: Task, option: str) -> None:
        split = Counter(parts(option))
        blows = [task._replace(op="assign", where=planet, n=hits) for planet, hits in split.items()]
        play.then(task._replace(op="tire", n=split.total()), *blows)


@automatic("attack", useful=lambda position, task: position.enemies(position.active.planet) > 0)
def free_attack(play: Play, task: Task) -> None:
    if play.enemies(play.active.planet):
        play.then(play.task("roll")._replace(who="wild"), play.task("finish"))


@automatic("successes")
def add_successes(play: Play, task: Task) -> None:
    if roll := play.state.roll:
        play.state.roll = roll._replace(total=roll.total + task.n)
        play.say_more("ally", f"That adds {task.n}, making {roll.total + task.n}.")


@automatic("actions", useful=lambda position, task: position.state.phase == "actions")
def add_actions(play: Play, task: Task) -> None:
    play.state.actions += task.n
    play.say_more("ally", f"{play.who(play.state.active)} has {counted(task.n, 'more action')}.")
