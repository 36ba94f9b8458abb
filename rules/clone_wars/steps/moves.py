"""Moves that are not a Fly."""

from collections.abc import Sequence

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Task, Use
from rules.clone_wars.steps.base import DONE, Step, automatic, parts, subject
from rules.clone_wars.words import counted
from rules.core.decisions import Wording

ELSEWHERE = "elsewhere"


def _after_action(play: Play, task: Task) -> None:
    """Do this once the action in progress is over, or next if there is none."""
    stack = play.state.stack
    stack.insert(next((i for i, other in enumerate(stack) if other.op == "finish"), len(stack)), task)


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
        own = position.state.jedi[task.jedi].seat == task.by and not position.solo
        mover = "a Jedi " if task.who else "" if own else f"{position.who(task.jedi)} "
        return f"Move {mover}{'up to ' * (task.n > 1)}{counted(task.n, 'link')}?"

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
    text = f"{play.who(task.jedi)} moves to {play.name(task.where)}{play.chosen_by(task)}."
    play.say("move", text, task.jedi)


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
