"""Set-up, and the four steps of a turn."""

from itertools import dropwhile

from rules.clone_wars import odds
from rules.clone_wars.catalog import MISSION_CARDS
from rules.clone_wars.play import Play, tasks_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import ACTIONS, HAND_LIMIT, Task
from rules.clone_wars.steps import allies
from rules.clone_wars.steps.base import Step, automatic, subject
from rules.clone_wars.steps.villain import holds
from rules.clone_wars.text import effects_text
from rules.clone_wars.words import counted, listed
from rules.core.decisions import Wording

OPENING_DROIDS = (3, 3, 2, 2, 1, 1)


def lay_out(play: Play) -> None:
    """All that comes before the players pick their Jedi."""
    state, cards, chance = play.state, play.cards, play.chance
    play.decks.villain = chance.shuffle(cards.villain_deck(state.villain), "villain deck")
    play.decks.invasion = [chance.shuffle(list(cards.planets), "invasion deck")]
    play.decks.squad = chance.shuffle(cards.squad_deck, "squad deck")
    play.decks.missions = chance.shuffle(cards.mission_deck, "mission deck")[: state.missions_left]
    state.invasion_discard = list(MISSION_CARDS)
    for count in OPENING_DROIDS:
        state.droids[play.flip_invasion()] = count
    state.figures[state.villain] = play.top_planet
    landed = listed(f"{play.name(planet)} ({count})" for planet, count in state.droids.items())
    play.say("setup", f"Droids land on {landed}.", uncovers=True)
    play.say("villain", f"{play.villain.name} starts on {play.name(play.top_planet)}.")
    play.then(*tasks_for(play, play.villain.setup, play.task("", source=state.villain)), play.task("muster"))


def free_jedi(position: Position) -> list[str]:
    taken = {jedi.id for jedi in position.state.jedi}
    return [jedi for jedi in position.cards.jedi if jedi not in taken]


class Muster(Step):
    """Every seat that lacks a Jedi is asked at once; the game sets `by` for each."""

    op = "muster"
    kind = "jedi"
    rule = "choosing-jedi"

    def options(self, position: Position, task: Task) -> list[str]:
        if all(jedi.id for jedi in position.state.jedi):
            return []
        return [f"jedi:{jedi}" for jedi in free_jedi(position)]

    def prompt(self, position: Position, task: Task) -> str:
        if position.solo:
            return f"Choose your {'second' if position.state.jedi[0].id else 'first'} Jedi."
        return "Choose your Jedi."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        card = position.cards.jedi[subject(option)]
        return Wording(card.name, effects_text(position.cards, card.ability))

    def pick(self, play: Play, task: Task, option: str) -> None:
        index = next(i for i, jedi in enumerate(play.state.jedi) if jedi.seat == task.by and not jedi.id)
        play.state.jedi[index].id = subject(option)
        play.say("jedi", f"{{p{task.by}}} plays {play.cards.jedi[subject(option)].name}.", index)
        play.then(play.task("muster"))

    def run(self, play: Play, task: Task) -> None:
        state = play.state
        starts = play.chance.shuffle(play.cards.board.starts, "starting planets")
        for index, jedi in enumerate(state.jedi):
            jedi.planet = starts[index]
            hand = play.tell_cards(sorted(play.draw(index, 3 if len(state.jedi) <= 3 else 4)))
            play.say(
                "deal", f"{play.who(index)} starts on {play.name(jedi.planet)} with {hand}.", index, True
            )
        state.active = play.index(play.chance.roll([jedi.id for jedi in state.jedi], "first Jedi"))
        play.then(play.task("reveal", 0), play.task("reveal", 1), play.task("begin", 0))


@automatic("begin")
def begin_turn(play: Play, task: Task) -> None:
    state = play.state
    state.active = (state.active + task.n) % len(state.jedi)
    state.phase, state.actions, state.ability_used = "actions", ACTIONS, False
    state.refused, state.pausing = [], []
    holders = {jedi.seat for jedi in state.jedi if not play.cards.allies.keys().isdisjoint(jedi.hand)}
    state.watching = [seat for seat in state.watching if seat in holders]
    state.turn += 1
    state.turns_begun += 1
    play.ready_all(state.active)
    name = play.cards.jedi[play.active.id].name
    who = name if play.solo else f"{play.who(state.active)} ({name})"
    play.say("turn", f"Turn {state.turns_begun}: {who}, on {play.name(play.active.planet)}.", state.active)
    play.then(play.task("action"))


@automatic("finish")
def finish_action(play: Play, task: Task) -> None:
    play.state.roll = None
    play.state.refused = []


def missions_here(position: Position) -> list[str]:
    here = position.active.planet
    return [name for name in position.open_missions() if position.cards.missions[name].planet == here]


class Action(Step):
    op = "action"
    rule = "actions"
    open_to_allies = True

    def options(self, position: Position, task: Task) -> list[str]:
        state, here = position.state, position.active.planet
        ability = ["ability"] if not state.ability_used and allies.ability_tasks(position) else []
        slowly = ["end:slowly"] if allies.held_for_later(position) else []
        if not state.actions:
            return ["end", *ability, *slowly]
        attempts = [] if position.barred(here) else [f"attempt:{name}" for name in missions_here(position)]
        attack = ["attack"] if position.enemies(here) else []
        return [*attempts, *attack, "fly", "reinforce", *ability, "end", *slowly]

    def insists(self, position: Position, task: Task) -> bool:
        return True

    def prompt(self, position: Position, task: Task) -> str:
        left = counted(position.state.actions, "action") if position.state.actions else "no actions"
        name = position.cards.jedi[position.active.id].short
        return f"{name} is on {position.name(position.active.planet)} with {left} left."

    def word(self, position: Position, task: Task, option: str) -> Wording:
        state, cards = position.state, position.cards
        if option.startswith("attempt:"):
            mission = cards.missions[subject(option)]
            hopeless = not odds.faces_reaching(
                position, position.need(mission) - odds.mission_support(position, mission).allies
            )
            warning = "The cards on hand cannot complete this mission." if hopeless else ""
            return Wording(
                f"Attempt {mission.name}", odds.tell_attempt(position, mission, brief=True), warning=warning
            )
        if option == "attack":
            enemies = position.tell_enemies(position.everything_on(position.active.planet))
            return Wording(f"Attack {enemies}", odds.tell_attack(position, brief=True)[0])
        if option == "fly":
            return Wording("Fly", "Pick a destination: 1 action a link, or 2 links with a Transport")
        if option == "reinforce":
            full = len(position.active.hand) >= HAND_LIMIT
            return Wording("Reinforce", "Draw 1 squad card" + (", then discard down to 7" if full else ""))
        if option == "ability":
            card = cards.jedi[position.active.id]
            if card.ability[0].do == "attack":
                return Wording(
                    f"{card.short}'s free attack", odds.tell_attack(position, wild=True, brief=True)[0]
                )
            return Wording(f"{card.short}'s ability", f"Free. {effects_text(cards, card.ability)}")
        warning = f"You still have {counted(state.actions, 'action')}." if state.actions else ""
        if option == "end":
            detail = f"{position.villain.short} acts, then {position.invasion_rate} planets are invaded"
            return Wording("End turn", detail, warning=warning)
        detail = "Stop before each villain effect and invasion card, to play Allies"
        return Wording("End turn step by step", detail, warning=warning)

    def pick(self, play: Play, task: Task, option: str) -> None:
        state = play.state
        if option.startswith("end"):
            state.phase, state.actions, slowly = "villain", 0, option == "end:slowly"
            state.pausing = [task.by] * slowly + [seat for seat in state.watching if seat != task.by]
            here = play.villain.finale.planet
            sheet = tasks_for(play, play.sheet.each_turn, play.task("", source=state.villain), here)
            sheet = list(dropwhile(lambda effect: not holds(play, effect), sheet))
            play.then(play.task("invade-step"), play.task("begin"))
            play.then_slowly(*sheet, play.task("villain-card"))
            if slowly:
                # The player has just had the chance that the first pause would give.
                state.stack.pop()
            return
        play.then(task)
        if option == "fly":
            play.then(play.task("fly"))
        elif option == "ability":
            allies.begin(play, play.task("aim", source=play.active.id))
        else:
            state.actions -= 1
            work = play.task("draw") if option == "reinforce" else play.task("roll", source=subject(option))
            play.then(work, play.task("finish"))


@automatic("invade-step")
def invade_step(play: Play, task: Task) -> None:
    play.state.phase = "invade"
    play.then_slowly(*[play.task("invade")] * play.invasion_rate)


class Pause(Step):
    op = "pause"
    rule = "ally-timing"
    open_to_allies = True

    def coming(self, position: Position) -> Task:
        return next(task for task in reversed(position.state.stack) if task.op != self.op)

    def options(self, position: Position, task: Task) -> list[str]:
        own_turn = task.by == position.active.seat
        wanted = task.by in position.state.pausing and holds(position, self.coming(position))
        if not (wanted and allies.held_for_later(position, None if own_turn else task.by)):
            return []
        return ["next", "rest"] if own_turn else ["next", "rest", "rest:always"]

    def prompt(self, position: Position, task: Task) -> str:
        coming = self.coming(position)
        what = {
            "villain-card": "the villain card is drawn",
            "invade": "an invasion card is flipped",
            "besiege": "the bottom invasion card is besieged",
            "restack": "the invasion discards go back on the deck",
        }.get(coming.op)
        if not what:
            card, villain = position.villain.cards.get(coming.source), position.villain.short
            words = effects_text(position.cards, card.effects if card else position.sheet.each_turn, villain)
            name = card.name if card else f"{villain}'s sheet"
            what = f"an effect of {name} ({words.rstrip('.')})"
        return f"Next: {what}. Play an Ally first?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        return {
            "next": Wording("Next step"),
            "rest": Wording("Resolve the rest", "No more stops for you this turn"),
            "rest:always": Wording("Resolve the rest, and stop asking", "Nor in later turns"),
        }[option]

    def pick(self, play: Play, task: Task, option: str) -> None:
        if option != "next":
            play.state.pausing.remove(task.by)
        if option == "rest:always":
            allies.set_watch(play, task.by, wanted=False)
