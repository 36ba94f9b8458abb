"""What abilities, Allies and rewards do to enemies, and add to a roll."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import DROID_LIMIT, Jedi, Task
from rules.clone_wars.steps.base import DONE, Step, automatic, parts, subject
from rules.clone_wars.words import counted, listed
from rules.core.decisions import Wording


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


def _struck(position: Position) -> dict[str, int]:
    """The planets with hits about to land, each with their place in the stack."""
    return {task.where: place for place, task in enumerate(position.state.stack) if task.op == "assign"}


def _gains(position: Position, planet: str, hits: int, more: int) -> bool:
    return position.removals(planet, hits + more) != position.removals(planet, hits)


def _ally_hits(position: Position, jedi: Iterable[Jedi]) -> list[int]:
    """The hits of each ready Ally that deals some."""
    held = (position.cards.allies.get(card) for holder in jedi for card in holder.ready)
    return [effect.n for ally in held if ally for effect in ally.effects if effect.do == "hits"]


class Hits(Step):
    """`n` hits on any planet; they join an attack or a strike that is under way there."""

    op = "hits"
    rule = "hits"

    def joins(self, position: Position, planet: str) -> bool:
        roll = position.state.roll
        rolled = roll is not None and not roll.mission and not roll.settled and roll.planet == planet
        return rolled or planet in _struck(position)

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
        detail = "Adds to the hits being dealt there" if self.joins(position, planet) else removes
        return Wording(f"{counted(task.n, 'hit')} on {position.name(planet)}", detail)

    def pick(self, play: Play, task: Task, option: str) -> None:
        stack, place = play.state.stack, _struck(play).get(subject(option))
        if place is not None:
            stack[place] = stack[place]._replace(n=stack[place].n + task.n)
            play.say_more("ally", f"That adds {task.n}, making {stack[place].n}.")
        elif self.joins(play, subject(option)):
            add_successes(play, task)
        else:
            play.then(task._replace(op="assign", where=subject(option)))


class Strike(Step):
    """Exhaust up to `n` cards for a hit each on linked planets."""

    op = "strike"
    from_hand = True
    rule = "hits"

    def options(self, position: Position, task: Task) -> list[str]:
        jedi = position.state.jedi[task.jedi]
        targets = [planet for planet in position.links(jedi.planet) if position.enemies(planet)]

        backing = sum(_ally_hits(position, position.state.jedi))
        spare = len(jedi.ready) - len(_ally_hits(position, [jedi]))

        def tells(planets: tuple[str, ...]) -> bool:
            """Whether every card counts, if need be with an Ally's hits on one of the planets."""
            idle = [(p, hits) for p, hits in Counter(planets).items() if not _gains(position, p, hits - 1, 1)]
            if len(idle) != 1 or len(planets) > spare:
                return not idle
            return _gains(position, idle[0][0], idle[0][1] - 1 + backing, 1)

        return [
            f"strike:{':'.join(planets)}"
            for count in range(min(task.n, len(jedi.ready)), 0, -1)
            for planets in combinations_with_replacement(targets, count)
            if tells(planets)
        ]

    def prompt(self, position: Position, task: Task) -> str:
        return "Strike where? Each hit exhausts one of your cards."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        split = Counter(parts(option)).items()
        label = listed(f"{counted(hits, 'hit')} on {position.name(planet)}" for planet, hits in split)
        backing = sum(_ally_hits(position, position.state.jedi))
        results = [
            _tell_hits(position, planet, hits)
            if _gains(position, planet, hits - 1, 1)
            else f"{_tell_hits(position, planet, hits + backing)}, if an Ally adds {backing} hits"
            for planet, hits in split
        ]
        return Wording(label, "Removes " + "; ".join(results))

    def pick(self, play: Play, task: Task, option: str) -> None:
        split = Counter(parts(option))
        blows = [task._replace(op="assign", where=planet, n=hits) for planet, hits in split.items()]
        play.then(task._replace(op="tire", n=split.total()), task._replace(op="volley"), *blows)


class Volley(Step):
    """A strike is an action, if a free one, so an Ally's hits may join it before they land."""

    op = "volley"
    rule = "ally-bad-batch"
    open_to_allies = True

    def options(self, position: Position, task: Task) -> list[str]:
        return [DONE]

    def insists(self, position: Position, task: Task) -> bool:
        """Only against an enemy that takes several hits can joining do more than following."""
        backing, stack = sum(_ally_hits(position, position.state.jedi)), position.state.stack
        return any(
            position.enemies(planet) > position.state.droids.get(planet, 0)
            and _gains(position, planet, stack[place].n, backing)
            for planet, place in _struck(position).items()
        )

    def prompt(self, position: Position, task: Task) -> str:
        return "Add an Ally's hits to yours before they land?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        stack = position.state.stack
        results = [_tell_hits(position, p, stack[place].n) for p, place in _struck(position).items()]
        return Wording("Add nothing", "Removes " + "; ".join(reversed(results)))

    def pick(self, play: Play, task: Task, option: str) -> None:
        """The hits are next on the stack."""


@automatic("attack", useful=lambda position, task: position.enemies(position.active.planet) > 0)
def free_attack(play: Play, task: Task) -> None:
    if play.enemies(play.active.planet):
        play.then(play.task("roll")._replace(who="wild"), play.task("finish"))


@automatic("successes")
def add_successes(play: Play, task: Task) -> None:
    if roll := play.state.roll:
        play.state.roll = roll._replace(total=roll.total + task.n)
        play.say_more("ally", f"That adds {task.n}, making {roll.total + task.n}.")
