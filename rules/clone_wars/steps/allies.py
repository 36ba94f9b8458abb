"""Using an Ally or a Jedi's ability. Nothing is spent, and no consent is asked, until it has been aimed."""

from collections.abc import Sequence

from rules.clone_wars.pack import Ally
from rules.clone_wars.play import Play, tasks_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import Task, Use
from rules.clone_wars.steps.base import DONE, STEPS, Step, automatic, parts
from rules.clone_wars.steps.villain import holds
from rules.clone_wars.text import effects_text
from rules.core.decisions import Wording

BACK, WATCH, UNWATCH = "back", "stops:on", "stops:off"


def work_of(position: Position, aim: Task) -> list[Task]:
    """The tasks of the Ally or ability in `source`, from the first that can do something."""
    cards = position.cards
    effects = (
        cards.allies[aim.source].effects if aim.source in cards.allies else cards.jedi[aim.source].ability
    )
    tasks = tasks_for(position, effects, aim, position.state.jedi[aim.jedi].planet)
    while tasks and not (holds(position, tasks[0]) and STEPS[tasks[0].op].possible(position, tasks[0])):
        del tasks[0]
    return tasks


def ability_tasks(position: Position) -> list[Task]:
    jedi = position.active
    return work_of(position, Task("aim", position.state.active, jedi.seat, source=jedi.id))


def timely(position: Position, holder: int, ally: Ally) -> bool:
    state = position.state
    if ally.timing == "mission-roll":
        roll, here = state.roll, state.jedi[holder].planet
        return roll is not None and not roll.settled and roll.planet == here and here in state.markers
    return ally.timing == "any" or state.phase == "actions"


def held_for_later(position: Position, seat: int | None = None) -> bool:
    """Whether the seat, or anyone, has an Ally that could be played in the villain or invade step."""
    allies = position.cards.allies
    holders = [jedi for jedi in position.state.jedi if seat in (None, jedi.seat)]
    return any(c in allies and allies[c].timing == "any" for jedi in holders for c in jedi.ready)


def watch_options(position: Position, seat: int) -> list[str]:
    """A holder may have teammates' turns stop for their Allies, whatever the active player picks."""
    if position.solo or position.state.phase != "actions" or not held_for_later(position, seat):
        return []
    return [UNWATCH if seat in position.state.watching else WATCH]


def set_watch(play: Play, seat: int, wanted: bool) -> None:
    state = play.state
    state.watching = sorted({*state.watching, seat} if wanted else {*state.watching} - {seat})
    text = "will be waited for" if wanted else "will no longer be waited for"
    play.say("watch", f"{{p{seat}}} {text} in the villain and invade steps, to play Allies.", seat)


def playable(position: Position, seat: int, own_only: bool = False) -> list[str]:
    """The seat's own Allies first; then its teammates', which it may ask to play."""
    state, allies = position.state, position.cards.allies
    mine: list[str] = []
    theirs: list[str] = []
    for index, holder in enumerate(state.jedi):
        if holder.seat != seat and (own_only or Use(index, "ally") in state.refused):
            continue
        for card in dict.fromkeys(holder.ready):
            if (
                card in allies
                and timely(position, index, allies[card])
                and work_of(position, Task("aim", index, seat, source=card))
            ):
                (mine if holder.seat == seat else theirs).append(f"play:{card}:{holder.id}")
    return mine + theirs


def aim_for(position: Position, seat: int, option: str) -> Task:
    card, holder = parts(option)
    return Task("aim", position.index(holder), seat, source=card)


def needs_aiming(position: Position, aim: Task) -> bool:
    first = work_of(position, aim)[0]
    step = STEPS[first.op]
    return not (step.from_hand and aim.source in position.cards.allies) and bool(
        step.allowed(position, first)
    )


def word_play(position: Position, seat: int, option: str) -> Wording:
    aim = aim_for(position, seat, option)
    ally = position.cards.allies[aim.source]
    mine = position.state.jedi[aim.jedi].seat == seat and not position.solo
    owner = "" if mine else f" from {position.who(aim.jedi)}"
    return Wording(f"Play {ally.name}{owner}", effects_text(position.cards, ally.effects))


def begin(play: Play, aim: Task) -> None:
    if needs_aiming(play, aim):
        play.then(aim)
    else:
        play.then(*_commit(play, aim))


def _commit(play: Play, aim: Task) -> list[Task]:
    tasks, state = work_of(play, aim), play.state
    if aim.source not in play.cards.allies:
        state.ability_used = True
        play.say(
            "ability", f"{play.who(aim.jedi)} uses {play.cards.jedi[aim.source].short}'s ability.", aim.jedi
        )
        return [*tasks, play.task("limit")]
    play.discard(aim.jedi, aim.source, ready=True)
    name, owner = play.cards.allies[aim.source].name, play.who(aim.jedi)
    borrowed = state.jedi[aim.jedi].seat != aim.by
    text = f"{{p{aim.by}}} plays {name} from {owner}'s hand." if borrowed else f"{owner} plays {name}."
    play.say("ally", text, aim.jedi)
    return tasks if aim.by == play.active.seat else [*tasks, play.task("post")]


@automatic("post")
def post_table(play: Play, task: Task) -> None:
    """An Ally played out of turn is shown to the table at once."""
    play.state.turn += 1


class Aim(Step):
    """Stands in for the first effect's own question, so that the player can still back out."""

    op = "aim"
    rule = "allies"

    def first(self, position: Position, task: Task) -> tuple[Step, Task]:
        first = work_of(position, task)[0]
        return STEPS[first.op], first

    def options(self, position: Position, task: Task) -> list[str]:
        if not work_of(position, task):
            return []
        step, first = self.first(position, task)
        return [*(option for option in step.allowed(position, first) if option != DONE), BACK]

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        if option == BACK:
            return ()
        step, first = self.first(position, task)
        card = [Use(task.jedi, "ally")] if task.source in position.cards.allies else []
        return [*card, *step.uses(position, first, option)]

    def prompt(self, position: Position, task: Task) -> str:
        step, first = self.first(position, task)
        return f"{position.source_name(task.source)}: {step.prompt(position, first)}"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        step, first = self.first(position, task)
        return Wording("Back") if option == BACK else step.word(position, first, option)

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option != BACK:
            first, *rest = _commit(play, task)
            play.then(*rest)
            STEPS[first.op].pick(play, first, option)
