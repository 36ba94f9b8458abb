"""A turn: its start, the choice of action, and the pauses for Allies in the villain and invade steps."""

from itertools import dropwhile

from rules.clone_wars import odds
from rules.clone_wars.phases import allies
from rules.clone_wars.phases.villain import condition_holds
from rules.clone_wars.play import Play, steps_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import ACTIONS, HAND_LIMIT, Step
from rules.clone_wars.steps import Question, effect_check, subject, task
from rules.clone_wars.text.card_text import effects_text
from rules.core.decisions import Wording
from rules.core.text import counted


@task("begin")
def begin_turn(play: Play, step: Step) -> None:
    state = play.state
    state.active = (state.active + step.n) % len(state.jedi)
    state.phase, state.actions, state.ability_used = "actions", ACTIONS, False
    state.refused, state.pausing = [], []
    holders = {jedi.seat for jedi in state.jedi if not play.catalog.allies.keys().isdisjoint(jedi.hand)}
    state.watching = [seat for seat in state.watching if seat in holders]
    state.turn += 1
    state.turns_begun += 1
    play.ready_all(state.active)
    name = play.catalog.jedi[play.active.id].name
    who = name if play.solo else f"{play.jedi_name(state.active)} ({name})"
    play.say(
        "turn", f"Turn {state.turns_begun}: {who}, on {play.planet_name(play.active.planet)}.", state.active
    )
    play.then(play.active_step("action"))


@task("finish")
def finish_action(play: Play, step: Step) -> None:
    play.state.roll = None
    play.state.refused = []


def missions_here(position: Position) -> list[str]:
    here = position.active.planet
    return [name for name in position.open_missions() if position.catalog.missions[name].planet == here]


class Action(Question):
    kind = "action"
    rule = "actions"
    open_to_allies = True

    def options(self, position: Position, step: Step) -> list[str]:
        state, here = position.state, position.active.planet
        ability = ["ability"] if not state.ability_used and allies.ability_steps(position) else []
        step_by_step = ["end:slowly"] if allies.holds_any_time_ally(position) else []
        if not state.actions:
            return ["end", *ability, *step_by_step]
        attempts = (
            [] if position.mission_blocked(here) else [f"attempt:{name}" for name in missions_here(position)]
        )
        attack = ["attack"] if position.enemies(here) else []
        return [*attempts, *attack, "fly", "reinforce", *ability, "end", *step_by_step]

    def always_asks(self, position: Position, step: Step) -> bool:
        return True

    def prompt(self, position: Position, step: Step) -> str:
        left = counted(position.state.actions, "action") if position.state.actions else "no actions"
        name = position.catalog.jedi[position.active.id].short
        return f"{name} is on {position.planet_name(position.active.planet)} with {left} left."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        state, catalog = position.state, position.catalog
        if option.startswith("attempt:"):
            mission = catalog.missions[subject(option)]
            hopeless = odds.is_hopeless(position, mission)
            warning = "The cards on hand cannot complete this mission." if hopeless else ""
            return Wording(
                f"Attempt {mission.name}", odds.attempt_text(position, mission, brief=True), warning=warning
            )
        if option == "attack":
            enemies = position.enemies_text(position.everything_on(position.active.planet))
            return Wording(f"Attack {enemies}", odds.attack_lines(position, brief=True)[0])
        if option == "fly":
            return Wording("Fly", "Pick a destination: 1 action a link, or 2 links with a Transport")
        if option == "reinforce":
            full = len(position.active.hand) >= HAND_LIMIT
            return Wording("Reinforce", "Draw 1 squad card" + (", then discard down to 7" if full else ""))
        if option == "ability":
            card = catalog.jedi[position.active.id]
            if card.ability[0].do == "attack":
                return Wording(
                    f"{card.short}'s free attack", odds.attack_lines(position, wild=True, brief=True)[0]
                )
            return Wording(f"{card.short}'s ability", f"Free. {effects_text(catalog, card.ability)}")
        warning = f"You still have {counted(state.actions, 'action')}." if state.actions else ""
        if option == "end":
            detail = f"{position.villain.short} acts, then {position.invasion_rate} planets are invaded"
            return Wording("End turn", detail, warning=warning)
        detail = "Stop before each villain effect and invasion card, to play Allies"
        return Wording("End turn step by step", detail, warning=warning)

    def answer(self, play: Play, step: Step, option: str) -> None:
        state = play.state
        if option.startswith("end"):
            state.phase, state.actions, step_by_step = "villain", 0, option == "end:slowly"
            watchers = [seat for seat in state.watching if seat != step.chooser]
            state.pausing = [step.chooser, *watchers] if step_by_step else watchers
            here = play.villain.finale.planet
            sheet = steps_for(play, play.sheet.each_turn, play.active_step("", source=state.villain), here)
            sheet = list(dropwhile(lambda effect: not condition_holds(play, effect), sheet))
            play.then(play.active_step("invade-step"), play.active_step("begin"))
            play.then_with_pauses(*sheet, play.active_step("villain-card"))
            if step_by_step:
                # The player has just had the chance that the first pause would give.
                state.stack.pop()
            return
        play.then(step)
        if option == "fly":
            play.then(play.active_step("fly"))
        elif option == "ability":
            allies.begin(play, play.active_step("aim", source=play.active.id))
        else:
            state.actions -= 1
            first = (
                play.active_step("draw")
                if option == "reinforce"
                else play.active_step("roll", source=subject(option))
            )
            play.then(first, play.active_step("finish"))


@task("invade-step")
def invade_step(play: Play, step: Step) -> None:
    play.state.phase = "invade"
    play.then_with_pauses(*[play.active_step("invade")] * play.invasion_rate)


class Pause(Question):
    kind = "pause"
    rule = "ally-timing"
    open_to_allies = True

    def coming(self, position: Position) -> Step:
        return next(step for step in reversed(position.state.stack) if step.kind != self.kind)

    def options(self, position: Position, step: Step) -> list[str]:
        own_turn = step.chooser == position.active.seat
        wanted = step.chooser in position.state.pausing and condition_holds(position, self.coming(position))
        if not (wanted and allies.holds_any_time_ally(position, None if own_turn else step.chooser)):
            return []
        return ["next", "rest"] if own_turn else ["next", "rest", "rest:always"]

    def prompt(self, position: Position, step: Step) -> str:
        coming = self.coming(position)
        what = {
            "villain-card": "the villain card is drawn",
            "invade": "an invasion card is flipped",
            "besiege": "the bottom invasion card is besieged",
            "restack": "the invasion discards go back on the deck",
        }.get(coming.kind)
        if not what:
            card, villain = position.villain.cards.get(coming.source), position.villain.short
            words = effects_text(
                position.catalog, card.effects if card else position.sheet.each_turn, villain
            )
            name = card.name if card else f"{villain}'s sheet"
            what = f"an effect of {name} ({words.rstrip('.')})"
        return f"Next: {what}. Play an Ally first?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        return {
            "next": Wording("Next step"),
            "rest": Wording("Resolve the rest", "No more stops for you this turn"),
            "rest:always": Wording("Resolve the rest, and stop asking", "Nor in later turns"),
        }[option]

    def answer(self, play: Play, step: Step, option: str) -> None:
        if option != "next":
            play.state.pausing.remove(step.chooser)
        if option == "rest:always":
            allies.set_watch(play, step.chooser, wanted=False)


@effect_check("actions")
def _in_action_step(position: Position, step: Step) -> bool:
    return position.state.phase == "actions"


@task("actions")
def add_actions(play: Play, step: Step) -> None:
    play.state.actions += step.n
    play.say_merged("ally", f"{play.jedi_name(play.state.active)} has {counted(step.n, 'more action')}.")
