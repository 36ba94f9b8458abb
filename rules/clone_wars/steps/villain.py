"""What the Separatists do: villain cards and sheets, sieges and invasions."""

from rules.clone_wars.catalog import MISSION_CARDS
from rules.clone_wars.play import Play, tasks_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import DROID_LIMIT, Task
from rules.clone_wars.steps.base import Step, automatic, subject
from rules.clone_wars.words import counted, listed
from rules.core.decisions import Wording


def holds(position: Position, task: Task) -> bool:
    """The conditions that are judged as an effect resolves, not as its card is drawn."""
    state = position.state
    if task.when == "on-mission":
        return state.figures.get(state.villain) in state.markers
    if task.when == "with-jedi":
        return any(jedi.planet in state.figures.values() for jedi in state.jedi)
    return task.when != "before-finale" or not state.finale


def _line(play: Play, task: Task) -> str:
    """The kind of event that this effect's words belong with."""
    if task.source in play.cards.allies:
        return "ally"
    if task.source in play.cards.missions:
        return "mission" if task.source in play.completed else "reveal"
    return "finale" if play.state.finale and play.state.phase == "actions" else "villain"


def _figures(position: Position, task: Task) -> list[str]:
    return list(position.villain.health) if task.who == "all" else [task.who or position.state.villain]


@automatic("villain-card")
def draw_villain_card(play: Play, task: Task) -> None:
    state = play.state
    if not play.decks.villain:
        play.decks.villain = play.chance.shuffle(state.villain_discard, "villain deck")
        state.villain_discard = []
    name = play.decks.villain.pop()
    state.villain_discard.append(name)
    card = play.villain.cards[name]
    tasks = tasks_for(play, card.effects, play.task("", source=name))
    idle = "" if tasks else f" It does nothing while {play.villain.short} is off the board."
    play.say("villain", f"Villain card: {card.name}.{idle}", uncovers=True)
    play.then_slowly(*tasks)


@automatic("threat", useful=lambda position, task: task.n > 0 or position.state.threat > 0)
def threat(play: Play, task: Task) -> None:
    why = f"{play.villain.short} is on a mission planet" if task.when == "on-mission" else ""
    source = play.villain.name if task.source in play.villain.cards else play.source_name(task.source)
    play.change_threat(task.n, source, _line(play, task), why)


@automatic("power")
def power(play: Play, task: Task) -> None:
    before = play.state.power
    after = play.state.power = max(0, min(before + task.n, play.villain.power_limit))
    if after != before:
        change = "rises" if after > before else "falls"
        play.say_more(_line(play, task), f"{play.villain.short}'s power {change} to {after}.")


@automatic("siege")
def siege(play: Play, task: Task) -> None:
    if play.state.invasion == len(play.cards.board.invasion_track) - 1:
        play.change_threat(1, "Invasion track", "villain", "The invasion marker can go no further")
    else:
        rate = play.invasion_rate
        play.state.invasion += 1
        still = "still" if play.invasion_rate == rate else "now"
        play.say_more("villain", f"The invasion marker advances ({still} {play.invasion_rate} a turn).")
    play.then_slowly(task._replace(op="besiege"), task._replace(op="restack"))


def _filling(position: Position, planet: str, count: int) -> str:
    there, droids = position.state.droids.get(planet, 0), counted(count, "droid")
    if there >= count:
        return f"already has {droids}"
    return f"is brought up to {droids}" if count - there <= position.droid_supply else f"is due {droids}"


@automatic("besiege")
def besiege(play: Play, task: Task) -> None:
    planet = play.planet_of(play.flip_invasion(bottom=True))
    if planet:
        play.say_more("villain", f"{play.name(planet)} {_filling(play, planet, DROID_LIMIT)}.")
        play.events[-1].uncovers = True
        play.fill(planet, DROID_LIMIT, "villain")


@automatic("restack")
def restack(play: Play, task: Task) -> None:
    if pile := play.state.invasion_discard:
        play.decks.invasion.append(play.chance.shuffle(pile, "invasion discards"))
        play.state.invasion_discard = []
        play.say_more("villain", f"The {len(pile)} invasion discards are shuffled back on top.")


@automatic("invade")
def invade(play: Play, task: Task) -> None:
    if task.n > 1:
        play.then_slowly(task._replace(n=task.n - 1))
    card = play.flip_invasion()
    planet, events = play.planet_of(card), play.events
    if not planet:
        return
    droids = play.state.droids.get(planet, 0)
    notes = ["mission planet"] if card in MISSION_CARDS else []
    notes += [f"now {droids + 1}"] if droids < DROID_LIMIT and play.droid_supply else []
    told = play.name(planet) + (f" ({', '.join(notes)})" if notes else "")
    if task.source:
        play.say(kind := "villain", f"{play.source_name(task.source)} invades {told}.", uncovers=True)
    elif events and events[-1].kind == (kind := "invade") and events[-1].text.endswith(")."):
        events[-1].text = f"{events[-1].text[:-1]}, {told}."
    else:
        play.say(kind := "invade", f"Droids invade {told}.", uncovers=True)
    play.add_droid(planet, kind)


@automatic("droid")
def droid(play: Play, task: Task) -> None:
    if planet := play.spot(task.where):
        there = play.state.droids.get(planet, 0)
        # A droid that cannot land is told of by the occupation, or by the empty supply.
        if landing := min(task.n, DROID_LIMIT - there, play.droid_supply):
            text = f"{play.name(planet)} gets {counted(landing, 'droid')} (now {there + landing})."
            play.say_more(_line(play, task), text)
        for _ in range(task.n):
            play.add_droid(planet, _line(play, task))


@automatic("fill")
def fill(play: Play, task: Task) -> None:
    planet = play.spot(task.where)
    if planet and play.state.droids.get(planet, 0) < task.n:
        play.say_more(_line(play, task), f"{play.name(planet)} {_filling(play, planet, task.n)}.")
        play.fill(planet, task.n, _line(play, task))


@automatic("blockade")
def blockade(play: Play, task: Task) -> None:
    if planet := play.spot(task.where):
        for _ in range(task.n):
            play.add_blockade(planet, _line(play, task))


def _put(play: Play, task: Task, figures: list[str], planet: str) -> None:
    if not figures:
        return
    names = listed(map(play.figure_name, figures))
    if planet:
        play.state.figures.update(dict.fromkeys(figures, planet))
        play.say_more(_line(play, task), f"{names} land{'s' * (len(figures) == 1)} on {play.name(planet)}.")
    else:
        play.say_more(_line(play, task), f"There is no planet for {names} to land on.")


@automatic("place")
def place(play: Play, task: Task) -> None:
    _put(play, task, _figures(play, task), play.spot(task.where))


@automatic("enter")
def enter(play: Play, task: Task) -> None:
    _put(play, task, [one for one in _figures(play, task) if one not in play.state.figures], play.top_planet)


@automatic("withdraw")
def withdraw(play: Play, task: Task) -> None:
    for figure in _figures(play, task):
        if play.state.figures.pop(figure, ""):
            play.say_more(_line(play, task), f"{play.figure_name(figure)} leaves the board.")


@automatic("hunt")
def hunt(play: Play, task: Task) -> None:
    play.then(*[task._replace(op="path", who=figure, by=play.active.seat) for figure in _figures(play, task)])


class Path(Step):
    """One villain's move toward the closest target. The active player settles a tie."""

    op = "path"
    rule = "villain-movement"

    def options(self, position: Position, task: Task) -> list[str]:
        state, distance = position.state, position.cards.distance
        start = state.figures.get(task.who)
        wanted = state.markers if task.where == "mission" else [jedi.planet for jedi in state.jedi]
        targets = [planet for planet in wanted if planet]
        if not start or not targets:
            return []
        closest = min(distance[start][target] for target in targets)
        steps = min(task.n, closest)
        return [
            f"to:{planet}"
            for planet, links in sorted(distance[start].items())
            if links == steps and any(distance[planet][target] == closest - steps for target in targets)
        ]

    def prompt(self, position: Position, task: Task) -> str:
        target = "mission" if task.where == "mission" else "Jedi"
        return f"{position.figure_name(task.who)} moves toward the closest {target}. Which way?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        return Wording(position.name(subject(option)), position.tell_planet(subject(option)))

    def pick(self, play: Play, task: Task, option: str) -> None:
        planet = subject(option)
        verb = "stays on" if play.state.figures[task.who] == planet else "moves to"
        play.state.figures[task.who] = planet
        play.say_more(_line(play, task), f"{play.figure_name(task.who)} {verb} {play.name(planet)}.")


def _reach(position: Position, task: Task, planet: str) -> int:
    """How many times the effect strikes a Jedi on this planet."""
    if not planet:
        return 0
    if task.where == "near":
        return any(position.cards.distance[planet][at] <= 1 for at in position.state.figures.values())
    if task.where == "villain":
        return planet in position.state.figures.values()
    return position.enemies(planet) if task.where == "each-enemy" else position.enemies(planet) > 0


@automatic("damage")
@automatic("exhaust")
def strike_jedi(play: Play, task: Task) -> None:
    tasks: list[Task] = []
    victims: dict[int, list[str]] = {}
    for index in play.turn_order(play.state.active):
        jedi = play.state.jedi[index]
        if amount := task.n * _reach(play, task, jedi.planet):
            op = "suffer" if task.op == "damage" else "tire"
            tasks.append(Task(op, index, jedi.seat, amount, source=task.source))
            tasks += [Task("move", index, jedi.seat, task.escape, source=task.source)] if task.escape else []
            victims.setdefault(amount, []).append(play.who(index))
    for amount, names in victims.items():
        one = len(names) == 1
        if task.op == "damage":
            fate = f"{'suffers' if one else 'each suffer'} {amount} damage"
        else:
            fate = f"must {'' if one else 'each '}exhaust {counted(amount, 'card')}"
        play.say_more(_line(play, task), f"{listed(names)} {fate}.")
    if not victims:
        play.say_more(_line(play, task), "No Jedi is within reach.")
    play.then(*tasks)
