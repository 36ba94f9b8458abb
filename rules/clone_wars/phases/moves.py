"""Moves that are not a Fly."""

from collections.abc import Sequence

from rules.clone_wars.play import Play
from rules.clone_wars.position import Position
from rules.clone_wars.state import Step, Use
from rules.clone_wars.steps import DONE, Question, parts, subject, task
from rules.clone_wars.text.phrases import up_to_links
from rules.core.decisions import Wording

ELSEWHERE = "elsewhere"


def _after_action(play: Play, step: Step) -> None:
    """Do this once the action in progress is over, or next if there is none."""
    stack = play.state.stack
    stack.insert(next((i for i, other in enumerate(stack) if other.kind == "finish"), len(stack)), step)


class Move(Question):
    """Up to `n` links, and not a Fly."""

    kind = "move"
    rule = "other-movement"
    delegable = True

    def options(self, position: Position, step: Step) -> list[str]:
        movers = position.turn_order(step.jedi) if step.who == "any" else [step.jedi]
        return [DONE] + [
            f"move:{jedi.id}:{planet}"
            for jedi in (position.state.jedi[index] for index in movers)
            for planet, links in position.catalog.distance[jedi.planet].items()
            if 0 < links <= step.n
        ]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        return [Use(position.jedi_index(parts(option)[0]), "move")] if step.who and option != DONE else []

    def prompt(self, position: Position, step: Step) -> str:
        own = position.state.jedi[step.jedi].seat == step.chooser and not position.solo
        mover = "a Jedi " if step.who else "" if own else f"{position.jedi_name(step.jedi)} "
        return f"Move {mover}{up_to_links(step.n)}?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == DONE:
            return Wording("Stay")
        jedi, planet = parts(option)
        mover = f"Move {position.jedi_name(position.jedi_index(jedi))} to " if step.who else "Move to "
        return Wording(mover + position.planet_name(planet), position.planet_text(planet))

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option != DONE:
            land(play, step._replace(jedi=play.jedi_index(parts(option)[0]), where=parts(option)[1]))


@task("land")
def land(play: Play, step: Step) -> None:
    play.state.jedi[step.jedi].planet = step.where
    text = f"{play.jedi_name(step.jedi)} moves to {play.planet_name(step.where)}{play.chosen_by(step)}."
    play.say("move", text, step.jedi)


class MoveAnywhere(Question):
    """Any Jedi to any planet. The planet comes first, so that a passenger knows what they agree to."""

    kind = "carry"
    rule = "other-movement"

    def options(self, position: Position, step: Step) -> list[str]:
        if step.where:
            team = [position.state.jedi[index] for index in position.turn_order(position.state.active)]
            return [*(f"carry:{jedi.id}" for jedi in team if jedi.planet != step.where), ELSEWHERE]
        planets = sorted(position.catalog.planets, key=lambda one: (one not in position.state.markers, one))
        return [f"to:{planet}" for planet in planets if any(j.planet != planet for j in position.state.jedi)]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        return [Use(position.jedi_index(subject(option)), "move")] if option.startswith("carry:") else []

    def prompt(self, position: Position, step: Step) -> str:
        return (
            f"Who goes to {position.planet_name(step.where)}?"
            if step.where
            else "Take a Jedi to which planet?"
        )

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == ELSEWHERE:
            return Wording("Choose another planet")
        if not step.where:
            return Wording(position.planet_name(subject(option)), position.planet_text(subject(option)))
        jedi = position.jedi_index(subject(option))
        now = position.planet_name(position.state.jedi[jedi].planet)
        return Wording(
            f"Take {position.jedi_name(jedi)} to {position.planet_name(step.where)}", f"Now on {now}"
        )

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option.startswith("carry:"):
            _after_action(play, step._replace(kind="land", jedi=play.jedi_index(subject(option))))
        else:
            play.then(step._replace(where=subject(option)))
