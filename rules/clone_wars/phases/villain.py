"""What the Separatists do: villain cards and sheets, sieges and invasions."""

from rules.clone_wars.pack.catalog import MISSION_CARDS
from rules.clone_wars.play import Play, steps_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import DROID_LIMIT, Step
from rules.clone_wars.steps import Question, effect_check, subject, task
from rules.core.decisions import Wording
from rules.core.text import counted, listed


def condition_holds(position: Position, step: Step) -> bool:
    """The conditions that are judged as an effect resolves, not as its card is drawn."""
    state = position.state
    if step.when == "on-mission":
        return state.figures.get(state.villain) in state.markers
    if step.when == "with-jedi":
        return any(jedi.planet in state.figures.values() for jedi in state.jedi)
    return step.when != "before-finale" or not state.finale


def _event_kind(play: Play, step: Step) -> str:
    """The kind of event under which this effect is logged."""
    if step.source in play.catalog.allies:
        return "ally"
    if step.source in play.catalog.missions:
        return "mission" if step.source in play.completed else "reveal"
    return "finale" if play.state.finale and play.state.phase == "actions" else "villain"


def _figures(position: Position, step: Step) -> list[str]:
    return list(position.villain.health) if step.who == "all" else [step.who or position.state.villain]


@task("villain-card")
def draw_villain_card(play: Play, step: Step) -> None:
    state = play.state
    if not play.decks.villain:
        play.decks.villain = play.chance.shuffle(state.villain_discard, "villain deck")
        state.villain_discard = []
    name = play.decks.villain.pop()
    state.villain_discard.append(name)
    card = play.villain.cards[name]
    steps = steps_for(play, card.effects, play.active_step("", source=name))
    no_effect = "" if steps else f" It does nothing while {play.villain.short} is off the board."
    play.say("villain", f"Villain card: {card.name}.{no_effect}", uncovers=True)
    play.then_with_pauses(*steps)


@effect_check("threat")
def _threat_can_change(position: Position, step: Step) -> bool:
    return step.n > 0 or position.state.threat > 0


@task("threat")
def threat(play: Play, step: Step) -> None:
    why = f"{play.villain.short} is on a mission planet" if step.when == "on-mission" else ""
    source = play.villain.name if step.source in play.villain.cards else play.source_name(step.source)
    play.change_threat(step.n, source, _event_kind(play, step), why)


@task("power")
def power(play: Play, step: Step) -> None:
    before = play.state.power
    after = play.state.power = max(0, min(before + step.n, play.villain.power_limit))
    if after != before:
        change = "rises" if after > before else "falls"
        play.say_merged(_event_kind(play, step), f"{play.villain.short}'s power {change} to {after}.")


@task("siege")
def siege(play: Play, step: Step) -> None:
    if play.state.invasion == len(play.catalog.board.invasion_track) - 1:
        play.change_threat(1, "Invasion track", "villain", "The invasion marker can go no further")
    else:
        rate = play.invasion_rate
        play.state.invasion += 1
        still = "still" if play.invasion_rate == rate else "now"
        play.say_merged("villain", f"The invasion marker advances ({still} {play.invasion_rate} a turn).")
    play.then_with_pauses(step._replace(kind="besiege"), step._replace(kind="restack"))


def _fill_text(position: Position, planet: str, count: int) -> str:
    there, droids = position.state.droids.get(planet, 0), counted(count, "droid")
    if there >= count:
        return f"already has {droids}"
    return f"is brought up to {droids}" if count - there <= position.droid_supply else f"is due {droids}"


@task("besiege")
def besiege(play: Play, step: Step) -> None:
    planet = play.planet_of(play.flip_invasion(bottom=True))
    if planet:
        play.say_merged("villain", f"{play.planet_name(planet)} {_fill_text(play, planet, DROID_LIMIT)}.")
        play.events[-1].uncovers = True
        play.fill(planet, DROID_LIMIT, "villain")


@task("restack")
def restack(play: Play, step: Step) -> None:
    if pile := play.state.invasion_discard:
        play.decks.invasion.append(play.chance.shuffle(pile, "invasion discards"))
        play.state.invasion_discard = []
        play.say_merged("villain", f"The {len(pile)} invasion discards are shuffled back on top.")


@task("invade")
def invade(play: Play, step: Step) -> None:
    if step.n > 1:
        play.then_with_pauses(step._replace(n=step.n - 1))
    card = play.flip_invasion()
    planet, events = play.planet_of(card), play.events
    if not planet:
        return
    droids = play.state.droids.get(planet, 0)
    notes = ["mission planet"] if card in MISSION_CARDS else []
    notes += [f"now {droids + 1}"] if droids < DROID_LIMIT and play.droid_supply else []
    entry = play.planet_name(planet) + (f" ({', '.join(notes)})" if notes else "")
    if step.source:
        play.say(kind := "villain", f"{play.source_name(step.source)} invades {entry}.", uncovers=True)
    elif events and events[-1].kind == (kind := "invade") and events[-1].text.endswith(")."):
        events[-1].text = f"{events[-1].text[:-1]}, {entry}."
    else:
        play.say(kind := "invade", f"Droids invade {entry}.", uncovers=True)
    play.add_droid(planet, kind)


@task("droid")
def droid(play: Play, step: Step) -> None:
    if planet := play.planet_for(step.where):
        there = play.state.droids.get(planet, 0)
        # A droid that cannot land is logged as an occupation, or as an empty supply.
        if landing := min(step.n, DROID_LIMIT - there, play.droid_supply):
            text = f"{play.planet_name(planet)} gets {counted(landing, 'droid')} (now {there + landing})."
            play.say_merged(_event_kind(play, step), text)
        for _ in range(step.n):
            play.add_droid(planet, _event_kind(play, step))


@task("fill")
def fill(play: Play, step: Step) -> None:
    planet = play.planet_for(step.where)
    if planet and play.state.droids.get(planet, 0) < step.n:
        play.say_merged(
            _event_kind(play, step), f"{play.planet_name(planet)} {_fill_text(play, planet, step.n)}."
        )
        play.fill(planet, step.n, _event_kind(play, step))


@task("blockade")
def blockade(play: Play, step: Step) -> None:
    if planet := play.planet_for(step.where):
        for _ in range(step.n):
            play.add_blockade(planet, _event_kind(play, step))


def _place_figures(play: Play, step: Step, figures: list[str], planet: str) -> None:
    if not figures:
        return
    names = listed(map(play.figure_name, figures))
    if planet:
        play.state.figures.update(dict.fromkeys(figures, planet))
        verb = "lands" if len(figures) == 1 else "land"
        play.say_merged(_event_kind(play, step), f"{names} {verb} on {play.planet_name(planet)}.")
    else:
        play.say_merged(_event_kind(play, step), f"There is no planet for {names} to land on.")


@task("place")
def place(play: Play, step: Step) -> None:
    _place_figures(play, step, _figures(play, step), play.planet_for(step.where))


@task("enter")
def enter(play: Play, step: Step) -> None:
    _place_figures(
        play, step, [one for one in _figures(play, step) if one not in play.state.figures], play.top_planet
    )


@task("withdraw")
def withdraw(play: Play, step: Step) -> None:
    for figure in _figures(play, step):
        if play.state.figures.pop(figure, ""):
            play.say_merged(_event_kind(play, step), f"{play.figure_name(figure)} leaves the board.")


@task("hunt")
def hunt(play: Play, step: Step) -> None:
    play.then(
        *[step._replace(kind="path", who=figure, chooser=play.active.seat) for figure in _figures(play, step)]
    )


class MoveVillain(Question):
    """One villain's move toward the closest target. The active player settles a tie."""

    kind = "path"
    rule = "villain-movement"

    def options(self, position: Position, step: Step) -> list[str]:
        state, distance = position.state, position.catalog.distance
        start = state.figures.get(step.who)
        wanted = state.markers if step.where == "mission" else [jedi.planet for jedi in state.jedi]
        targets = [planet for planet in wanted if planet]
        if not start or not targets:
            return []
        closest = min(distance[start][target] for target in targets)
        moved = min(step.n, closest)
        return [
            f"to:{planet}"
            for planet, links in sorted(distance[start].items())
            if links == moved and any(distance[planet][target] == closest - moved for target in targets)
        ]

    def prompt(self, position: Position, step: Step) -> str:
        target = "mission" if step.where == "mission" else "Jedi"
        return f"{position.figure_name(step.who)} moves toward the closest {target}. Which way?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        return Wording(position.planet_name(subject(option)), position.planet_text(subject(option)))

    def answer(self, play: Play, step: Step, option: str) -> None:
        planet = subject(option)
        verb = "stays on" if play.state.figures[step.who] == planet else "moves to"
        play.state.figures[step.who] = planet
        play.say_merged(
            _event_kind(play, step), f"{play.figure_name(step.who)} {verb} {play.planet_name(planet)}."
        )


def _times_affected(position: Position, step: Step, planet: str) -> int:
    """How many times the effect applies to a Jedi on this planet."""
    if not planet:
        return 0
    if step.where == "each-enemy":
        return position.enemies(planet)
    if step.where == "near":
        affected = any(position.catalog.distance[planet][at] <= 1 for at in position.state.figures.values())
    elif step.where == "villain":
        affected = planet in position.state.figures.values()
    else:
        affected = position.enemies(planet) > 0
    return 1 if affected else 0


@task("damage")
@task("exhaust")
def affect_jedi(play: Play, step: Step) -> None:
    steps: list[Step] = []
    victims: dict[int, list[str]] = {}
    for index in play.turn_order(play.state.active):
        jedi = play.state.jedi[index]
        if amount := step.n * _times_affected(play, step, jedi.planet):
            kind = "suffer" if step.kind == "damage" else "tire"
            steps.append(Step(kind, index, jedi.seat, amount, source=step.source))
            steps += [Step("move", index, jedi.seat, step.escape, source=step.source)] if step.escape else []
            victims.setdefault(amount, []).append(play.jedi_name(index))
    for amount, names in victims.items():
        one = len(names) == 1
        if step.kind == "damage":
            effect = f"{'suffers' if one else 'each suffer'} {amount} damage"
        else:
            effect = f"must {'' if one else 'each '}exhaust {counted(amount, 'card')}"
        play.say_merged(_event_kind(play, step), f"{listed(names)} {effect}.")
    if not victims:
        play.say_merged(_event_kind(play, step), "No Jedi is within reach.")
    play.then(*steps)
