"""Using an Ally or a Jedi's ability.

It is first aimed, which means that the target of its first effect is chosen. Until then nothing is spent,
and no consent is asked.
"""

from collections.abc import Sequence

from rules.clone_wars.pack.schema import Ally
from rules.clone_wars.phases.villain import condition_holds
from rules.clone_wars.play import Play, steps_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import Step, Use
from rules.clone_wars.steps import DONE, STEPS, Question, has_effect, options_for, parts, task
from rules.clone_wars.text.card_text import effects_text
from rules.core.decisions import Wording
from rules.core.text import seat_tag

BACK, WATCH, UNWATCH = "back", "stops:on", "stops:off"


def effect_steps(position: Position, aim: Step) -> list[Step]:
    """The steps of the Ally or ability in `source`, from the first that can do something."""
    catalog = position.catalog
    effects = (
        catalog.allies[aim.source].effects
        if aim.source in catalog.allies
        else catalog.jedi[aim.source].ability
    )
    steps = steps_for(position, effects, aim, position.state.jedi[aim.jedi].planet)
    while steps and not (condition_holds(position, steps[0]) and has_effect(position, steps[0])):
        del steps[0]
    return steps


def ability_steps(position: Position) -> list[Step]:
    jedi = position.active
    return effect_steps(position, Step("aim", position.state.active, jedi.seat, source=jedi.id))


def timing_allows(position: Position, holder: int, ally: Ally) -> bool:
    state = position.state
    if ally.timing == "mission-roll":
        roll, here = state.roll, state.jedi[holder].planet
        return roll is not None and not roll.settled and roll.planet == here and here in state.markers
    return ally.timing == "any" or state.phase == "actions"


def holds_any_time_ally(position: Position, seat: int | None = None) -> bool:
    """Whether the seat, or anyone, has an Ally that could be played in the villain or invade step."""
    allies = position.catalog.allies
    holders = [jedi for jedi in position.state.jedi if seat in (None, jedi.seat)]
    return any(c in allies and allies[c].timing == "any" for jedi in holders for c in jedi.ready)


def watch_options(position: Position, seat: int) -> list[str]:
    """A holder may have teammates' turns stop for their Allies, whatever the active player picks."""
    if position.solo or position.state.phase != "actions" or not holds_any_time_ally(position, seat):
        return []
    return [UNWATCH if seat in position.state.watching else WATCH]


def set_watch(play: Play, seat: int, wanted: bool) -> None:
    state = play.state
    state.watching = sorted({*state.watching, seat} if wanted else {*state.watching} - {seat})
    text = "will be waited for" if wanted else "will no longer be waited for"
    play.say("watch", f"{seat_tag(seat)} {text} in the villain and invade steps, to play Allies.", seat)


def playable(position: Position, seat: int, own_only: bool = False) -> list[str]:
    """The seat's own Allies first; then its teammates', which it may ask to play."""
    state, allies = position.state, position.catalog.allies
    mine: list[str] = []
    theirs: list[str] = []
    for index, holder in enumerate(state.jedi):
        if holder.seat != seat and (own_only or Use(index, "ally") in state.refused):
            continue
        for card in dict.fromkeys(holder.ready):
            if (
                card in allies
                and timing_allows(position, index, allies[card])
                and effect_steps(position, Step("aim", index, seat, source=card))
            ):
                (mine if holder.seat == seat else theirs).append(f"play:{card}:{holder.id}")
    return mine + theirs


def aim_for(position: Position, seat: int, option: str) -> Step:
    card, holder = parts(option)
    return Step("aim", position.jedi_index(holder), seat, source=card)


def needs_aiming(position: Position, aim: Step) -> bool:
    """Whether the first effect has a choice that is made before the Ally or ability is spent."""
    first = effect_steps(position, aim)[0]
    question = STEPS.questions.get(first.kind)
    if question is None or (question.from_hand and aim.source in position.catalog.allies):
        return False
    return bool(question.allowed(position, first))


def describe_play(position: Position, seat: int, option: str) -> Wording:
    aim = aim_for(position, seat, option)
    ally = position.catalog.allies[aim.source]
    mine = position.state.jedi[aim.jedi].seat == seat and not position.solo
    owner = "" if mine else f" from {position.jedi_name(aim.jedi)}"
    return Wording(f"Play {ally.name}{owner}", effects_text(position.catalog, ally.effects))


def begin(play: Play, aim: Step) -> None:
    if needs_aiming(play, aim):
        play.then(aim)
    else:
        play.then(*_commit(play, aim))


def _commit(play: Play, aim: Step) -> list[Step]:
    steps, state = effect_steps(play, aim), play.state
    if aim.source not in play.catalog.allies:
        state.ability_used = True
        play.say(
            "ability",
            f"{play.jedi_name(aim.jedi)} uses {play.catalog.jedi[aim.source].short}'s ability.",
            aim.jedi,
        )
        return [*steps, play.active_step("limit")]
    play.discard(aim.jedi, aim.source, ready=True)
    name, owner = play.catalog.allies[aim.source].name, play.jedi_name(aim.jedi)
    borrowed = state.jedi[aim.jedi].seat != aim.chooser
    text = (
        f"{seat_tag(aim.chooser)} plays {name} from {owner}'s hand." if borrowed else f"{owner} plays {name}."
    )
    play.say("ally", text, aim.jedi)
    return steps if aim.chooser == play.active.seat else [*steps, play.active_step("post")]


@task("post")
def mark_post(play: Play, step: Step) -> None:
    """An Ally played out of turn is posted to the players at once."""
    play.state.turn += 1


class Aim(Question):
    """Asks the first effect's question in its place, so that the player can still back out."""

    kind = "aim"
    rule = "allies"

    def first(self, position: Position, step: Step) -> tuple[Question, Step]:
        first = effect_steps(position, step)[0]
        return STEPS.questions[first.kind], first

    def options(self, position: Position, step: Step) -> list[str]:
        steps = effect_steps(position, step)
        if not steps:
            return []
        return [*(option for option in options_for(position, steps[0]) if option != DONE), BACK]

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        if option == BACK:
            return ()
        question, first = self.first(position, step)
        card = [Use(step.jedi, "ally")] if step.source in position.catalog.allies else []
        return [*card, *question.uses(position, first, option)]

    def prompt(self, position: Position, step: Step) -> str:
        question, first = self.first(position, step)
        return f"{position.source_name(step.source)}: {question.prompt(position, first)}"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        if option == BACK:
            return Wording("Back")
        question, first = self.first(position, step)
        return question.describe(position, first, option)

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option != BACK:
            first, *rest = _commit(play, step)
            play.then(*rest)
            STEPS.questions[first.kind].answer(play, first, option)
