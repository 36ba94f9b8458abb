"""The effects of abilities, Allies and rewards that remove, pull or hit enemies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from rules.clone_wars.phases.rolls import add_successes
from rules.clone_wars.play import Play
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import DROID_LIMIT, Jedi, Step
from rules.clone_wars.steps import DONE, Question, parts, subject
from rules.core.decisions import Wording
from rules.core.text import counted, listed


def _most_droids_first(position: Position, planets: Sequence[str]) -> list[str]:
    exposed = [planet for planet in planets if position.unshielded_droids(planet)]
    return sorted(exposed, key=lambda planet: (-position.state.droids[planet], planet))


class RemoveDroids(Question):
    """Up to `n` droids from any one planet."""

    kind = "remove"
    rule = "blockades"

    def count(self, position: Position, step: Step, planet: str) -> int:
        return min(step.n, position.state.droids[planet])

    def options(self, position: Position, step: Step) -> list[str]:
        return [f"from:{planet}" for planet in _most_droids_first(position, list(position.state.droids))]

    def prompt(self, position: Position, step: Step) -> str:
        return "Remove droids from which planet?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == DONE:
            return Wording("Stop here")
        planet = subject(option)
        droids = counted(self.count(position, step, planet), "droid")
        return Wording(f"{droids} from {position.planet_name(planet)}", position.planet_text(planet))

    def answer(self, play: Play, step: Step, option: str) -> None:
        planet = subject(option)
        count = self.count(play, step, planet)
        play.remove_enemies(planet, Removal(droids=count))
        verb = "is" if count == 1 else "are"
        text = f"{counted(count, 'droid')} {verb} removed from {play.planet_name(planet)}."
        play.say_merged("remove", text)


class RemoveNearbyDroids(RemoveDroids):
    """Up to `n` droids, one at a time, from the Jedi's planet and those linked to it."""

    kind = "sweep"

    def count(self, position: Position, step: Step, planet: str) -> int:
        return 1

    def sources(self, position: Position, here: str) -> Sequence[str]:
        return [here, *position.links(here)]

    def options(self, position: Position, step: Step) -> list[str]:
        planets = _most_droids_first(position, self.sources(position, position.state.jedi[step.jedi].planet))
        return [*(f"from:{planet}" for planet in planets), DONE] if step.n else []

    def prompt(self, position: Position, step: Step) -> str:
        return f"Remove a droid from which planet? Up to {step.n} more."

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option != DONE:
            play.then(step._replace(n=step.n - 1))
            super().answer(play, step, option)


class PullDroids(RemoveNearbyDroids):
    kind = "pull"

    def sources(self, position: Position, here: str) -> Sequence[str]:
        closed = here in position.state.blockades or position.state.droids.get(here, 0) >= DROID_LIMIT
        return () if closed else position.links(here)

    def prompt(self, position: Position, step: Step) -> str:
        return f"Pull a droid here from which planet? Up to {step.n} more."

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option == DONE:
            return
        here = play.state.jedi[step.jedi].planet
        play.remove_enemies(subject(option), Removal(droids=1))
        play.add_droid(here, "pull")
        play.say_merged(
            "pull", f"A droid is pulled from {play.planet_name(subject(option))} to {play.planet_name(here)}."
        )
        play.then(step._replace(n=step.n - 1))


def _hits_text(position: Position, planet: str, hits: int) -> str:
    return ", or ".join(position.enemies_text(way) for way in position.removals(planet, hits))


def _pending_hits(position: Position) -> dict[str, int]:
    """The planets with hits about to land, each with their place in the stack."""
    return {step.where: place for place, step in enumerate(position.state.stack) if step.kind == "assign"}


def _removes_more(position: Position, planet: str, hits: int, more: int) -> bool:
    return position.removals(planet, hits + more) != position.removals(planet, hits)


def _ally_hits(position: Position, jedi: Iterable[Jedi]) -> list[int]:
    """The hits of each ready Ally that deals some."""
    held = (position.catalog.allies.get(card) for holder in jedi for card in holder.ready)
    return [effect.n for ally in held if ally for effect in ally.effects if effect.do == "hits"]


class DealHits(Question):
    """`n` hits on any planet; they join an attack or a strike that is under way there."""

    kind = "hits"
    rule = "hits"

    def joins(self, position: Position, planet: str) -> bool:
        roll = position.state.roll
        rolled = roll is not None and not roll.mission and not roll.settled and roll.planet == planet
        return rolled or planet in _pending_hits(position)

    def options(self, position: Position, step: Step) -> list[str]:
        state = position.state
        held = {*state.droids, *state.blockades, *state.figures.values()}
        useful = [p for p in held if self.joins(position, p) or position.removals(p, step.n)[0].size]
        useful.sort(key=lambda planet: (not self.joins(position, planet), -position.enemies(planet), planet))
        return [f"at:{planet}" for planet in useful]

    def prompt(self, position: Position, step: Step) -> str:
        return f"Deal {counted(step.n, 'hit')} on which planet?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        planet = subject(option)
        removes = f"Removes {_hits_text(position, planet, step.n)}"
        detail = "Adds to the hits being dealt there" if self.joins(position, planet) else removes
        return Wording(f"{counted(step.n, 'hit')} on {position.planet_name(planet)}", detail)

    def answer(self, play: Play, step: Step, option: str) -> None:
        stack, place = play.state.stack, _pending_hits(play).get(subject(option))
        if place is not None:
            stack[place] = stack[place]._replace(n=stack[place].n + step.n)
            play.say_merged("ally", f"That adds {step.n}, making {stack[place].n}.")
        elif self.joins(play, subject(option)):
            add_successes(play, step)
        else:
            play.then(step._replace(kind="assign", where=subject(option)))


class Strike(Question):
    """Exhaust up to `n` cards for a hit each on linked planets."""

    kind = "strike"
    from_hand = True
    rule = "hits"

    def options(self, position: Position, step: Step) -> list[str]:
        jedi = position.state.jedi[step.jedi]
        targets = [planet for planet in position.links(jedi.planet) if position.enemies(planet)]

        ally_hits = sum(_ally_hits(position, position.state.jedi))
        spare = len(jedi.ready) - len(_ally_hits(position, [jedi]))

        def every_hit_counts(planets: tuple[str, ...]) -> bool:
            """Whether every card counts, if need be with an Ally's hits on one of the planets."""
            wasted = [
                (p, hits)
                for p, hits in Counter(planets).items()
                if not _removes_more(position, p, hits - 1, 1)
            ]
            if len(wasted) != 1 or len(planets) > spare:
                return not wasted
            return _removes_more(position, wasted[0][0], wasted[0][1] - 1 + ally_hits, 1)

        return [
            f"strike:{':'.join(planets)}"
            for count in range(min(step.n, len(jedi.ready)), 0, -1)
            for planets in combinations_with_replacement(targets, count)
            if every_hit_counts(planets)
        ]

    def prompt(self, position: Position, step: Step) -> str:
        return "Strike where? Each hit exhausts one of your cards."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        split = Counter(parts(option)).items()
        label = listed(f"{counted(hits, 'hit')} on {position.planet_name(planet)}" for planet, hits in split)
        ally_hits = sum(_ally_hits(position, position.state.jedi))
        results = [
            _hits_text(position, planet, hits)
            if _removes_more(position, planet, hits - 1, 1)
            else f"{_hits_text(position, planet, hits + ally_hits)}, if an Ally adds {ally_hits} hits"
            for planet, hits in split
        ]
        return Wording(label, "Removes " + "; ".join(results))

    def answer(self, play: Play, step: Step, option: str) -> None:
        split = Counter(parts(option))
        assignments = [step._replace(kind="assign", where=planet, n=hits) for planet, hits in split.items()]
        play.then(step._replace(kind="tire", n=split.total()), step._replace(kind="volley"), *assignments)


class JoinStrike(Question):
    """A strike is an action, if a free one, so an Ally's hits may join it before they land."""

    kind = "volley"
    rule = "ally-bad-batch"
    open_to_allies = True

    def options(self, position: Position, step: Step) -> list[str]:
        return [DONE]

    def always_asks(self, position: Position, step: Step) -> bool:
        """Only against an enemy that takes several hits can joining do more than following."""
        ally_hits, stack = sum(_ally_hits(position, position.state.jedi)), position.state.stack
        return any(
            position.enemies(planet) > position.state.droids.get(planet, 0)
            and _removes_more(position, planet, stack[place].n, ally_hits)
            for planet, place in _pending_hits(position).items()
        )

    def prompt(self, position: Position, step: Step) -> str:
        return "Add an Ally's hits to yours before they land?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        stack = position.state.stack
        results = [_hits_text(position, p, stack[place].n) for p, place in _pending_hits(position).items()]
        return Wording("Add nothing", "Removes " + "; ".join(reversed(results)))

    def answer(self, play: Play, step: Step, option: str) -> None:
        """The hits are next on the stack."""
