"""Attacks and mission attempts: the roll, the cards added to it, and what follows."""

from collections.abc import Sequence

from rules.clone_wars import odds
from rules.clone_wars.catalog import MARKERS
from rules.clone_wars.play import Play, tasks_for
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import Roll, Task, Use
from rules.clone_wars.steps import allies
from rules.clone_wars.steps.base import Step, automatic, parts
from rules.clone_wars.words import counted, listed, successes
from rules.core.decisions import Wording

RESOLVE = "resolve"


def current(position: Position) -> Roll:
    assert position.state.roll is not None
    return position.state.roll


@automatic("roll")
def roll_die(play: Play, task: Task) -> None:
    """`source` is the mission, for an attempt."""
    mission, planet = play.cards.missions.get(task.source), play.active.planet
    faces = [f"{rolled}/{damage}" for rolled, damage in play.cards.board.die.faces]
    rolled, damage = map(int, play.chance.roll(faces, "attempt" if mission else "attack").split("/"))
    need = play.need(mission) if mission else 0
    play.state.roll = Roll(planet, task.source, need, rolled, damage, wild=task.who == "wild")
    deed = f"attempts {mission.name} (needs {need})" if mission else f"attacks on {play.name(planet)}"
    face = successes(rolled) + (f" and {damage} damage" if damage else "")
    play.say("roll", f"{play.who(task.jedi)} {deed} and rolls {face}.", task.jedi, uncovers=True)
    play.then(play.task("boost"))


def pools(position: Position) -> dict[str, list[Use]]:
    """The cards that may still be added. An attack has a pool for each kind that it may still be."""
    roll = current(position)
    if roll.mission:
        return {"cards": odds.mission_pool(position, position.cards.missions[roll.mission])}
    wild = Use(position.state.active, "stealth") if roll.wild else None
    chosen = {use.kind for use in roll.added if use != wild}
    return {
        kind: odds.attack_pool(position, kind, roll.wild) for kind in odds.ATTACK_KINDS if chosen <= {kind}
    }


def shortfall(position: Position) -> int:
    """How much more could still do any good."""
    roll = current(position)
    wanted = roll.need if roll.mission else position.hits_for(position.most_removable(roll.planet))
    return wanted - roll.total


class Boost(Step):
    """`add` puts in a whole set of cards and goes on; `card` puts in one, for those who mind whose it is."""

    op = "boost"
    rule = "adding-cards"
    picture = "hand"
    open_to_allies = True

    def options(self, position: Position, task: Task) -> list[str]:
        roll, short = current(position), shortfall(position)
        if short <= 0:
            return [RESOLVE]
        if roll.mission:
            steps = [short]
        else:
            results = [position.removals(roll.planet, roll.total + more) for more in range(short + 1)]
            steps = [more for more in range(short, 0, -1) if results[more] != results[more - 1]]
        found = pools(position)
        sets: dict[tuple[Use, ...], str] = {}
        for count in steps:
            for kind, pool in sorted(
                found.items(), key=lambda it: [u.jedi != task.jedi for u in it[1][:count]]
            ):
                if len(pool) >= count:
                    sets.setdefault(tuple(sorted(pool[:count])), f"add:{kind}:{count}")
        mixed = any(len(set(pool)) > 1 for pool in found.values())
        # Cards spent one at a time can be readied by an Ally and spent again.
        by_hand = (sets and mixed) or position.ally_can("ready")
        singles = dict.fromkeys(use for pool in found.values() for use in pool) if by_hand else {}
        team = position.state.jedi
        return [*sets.values(), RESOLVE, *(f"card:{use.kind}:{team[use.jedi].id}" for use in singles)]

    def insists(self, position: Position, task: Task) -> bool:
        roll = current(position)
        wanting = shortfall(position) > 0 or (not roll.mission and position.guard != "")
        return wanting and bool(allies.playable(position, task.by))

    def uses(self, position: Position, task: Task, option: str) -> Sequence[Use]:
        if option == RESOLVE:
            return ()
        kind, which = parts(option)
        if option.startswith("card:"):
            return [Use(position.index(which), kind)]
        return pools(position)[kind][: int(which)]

    def prompt(self, position: Position, task: Task) -> str:
        roll = current(position)
        ask = "Add cards?" if len(self.allowed(position, task)) > 1 else "Play an Ally?"
        if roll.mission:
            name = position.cards.missions[roll.mission].name
            return f"{name}: you have {roll.total} of {successes(roll.need)}. {ask}"
        enemies = position.tell_enemies(position.everything_on(roll.planet))
        return f"You have {counted(roll.total, 'hit')} against {enemies}. {ask}"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        roll, uses = current(position), self.uses(position, task, option)
        cards, total = position.tell_uses(uses, task.jedi), roll.total + len(uses)
        if option.startswith("card:"):
            return Wording(f"Just {cards}", "Add this one card, then choose again")
        if roll.mission:
            mission, won = position.cards.missions[roll.mission], total >= roll.need
            harm = roll.damage + mission.damage * won
            detail = f"{'Completes' if won else 'Fails'} {mission.name}; {harm or 'no'} damage"
            return Wording(f"Add {cards}" if uses else "Complete it" if won else "Let it fail", detail)
        ways = position.removals(roll.planet, total)
        harms = sorted({position.enemies(roll.planet) - way.size + roll.damage for way in ways})
        removed = ", or ".join(position.tell_enemies(way) for way in ways)
        detail = f"Removes {removed}; {listed([str(harm or 'no') for harm in harms], 'or')} damage"
        return Wording(f"Add {cards}" if uses else "Add nothing", detail)

    def pick(self, play: Play, task: Task, option: str) -> None:
        uses, roll = self.uses(play, task, option), current(play)
        if uses:
            play.exhaust(uses)
            play.state.roll = roll = roll._replace(total=roll.total + len(uses), added=(*roll.added, *uses))
            play.say("cards", f"{play.who(task.jedi)} adds {play.tell_uses(uses, task.jedi)}.", task.jedi)
        if option.startswith("card:"):
            play.then(task)
            return
        play.state.roll = roll._replace(settled=True)
        if not roll.mission:
            blockades = play.state.blockades.get(roll.planet, 0)
            play.then(play.task("assign", roll.total, roll.planet), play.task("counterattack", blockades))
        elif roll.total >= roll.need:
            _succeed(play, roll)
        else:
            _fail(play, roll)


def _succeed(play: Play, roll: Roll) -> None:
    state, mission = play.state, play.cards.missions[roll.mission]
    play.active.missions.append(roll.mission)
    play.say("mission", f"{play.who(state.active)} completes {mission.name}.", state.active)
    if state.finale and roll.mission == list(play.villain.finale.missions)[-1]:
        state.missions = ["", ""]
        play.end(True, f"{play.villain.name} is defeated. The Jedi win together!")
    slot = state.missions.index(roll.mission)
    state.missions[slot] = ""
    play.then(
        play.task("suffer", roll.damage + mission.damage),
        *tasks_for(play, mission.completed, play.task("", source=roll.mission), mission.planet),
        play.task("reveal", slot),
    )


def _fail(play: Play, roll: Roll) -> None:
    for jedi, card in roll.added:
        if card in play.state.jedi[jedi].exhausted:
            play.state.jedi[jedi].exhausted.remove(card)
            play.give(jedi, card)
    back = " The cards added to it are ready again." if roll.added else ""
    play.say("failure", f"The attempt fails, with {roll.total} of {roll.need}.{back}", play.state.active)
    play.then(play.task("suffer", roll.damage))


class Counterattack(Step):
    """The enemies that are left deal damage. `n` counts the blockades that were there at the roll."""

    op = "counterattack"
    rule = "attack-damage"
    open_to_allies = True

    def options(self, position: Position, task: Task) -> list[str]:
        return [RESOLVE]

    def insists(self, position: Position, task: Task) -> bool:
        """Droids that a blockade shielded until now can still be removed by an Ally."""
        uncovered = task.n and position.exposed_droids(current(position).planet)
        return bool(uncovered) and position.ally_can("remove")

    def damage(self, position: Position) -> int:
        roll = current(position)
        return position.enemies(roll.planet) + roll.damage

    def prompt(self, position: Position, task: Task) -> str:
        return "The blockade is down. Play an Ally before the enemies strike back?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        return Wording(f"Face {self.damage(position)} damage")

    def pick(self, play: Play, task: Task, option: str) -> None:
        play.then(play.task("suffer", self.damage(play)))


class Assign(Step):
    """Dividing `n` hits on a planet."""

    op = "assign"
    rule = "hits"

    def ways(self, position: Position, task: Task) -> dict[str, Removal]:
        return {
            f"hit:{'+'.join(way.figures) or 'droids'}": way for way in position.removals(task.where, task.n)
        }

    def options(self, position: Position, task: Task) -> list[str]:
        return list(self.ways(position, task))

    def prompt(self, position: Position, task: Task) -> str:
        return f"Where do the {counted(task.n, 'hit')} on {position.name(task.where)} go?"

    def word(self, position: Position, task: Task, option: str) -> Wording:
        way = self.ways(position, task)[option]
        left = position.enemies(task.where) - way.size
        return Wording(f"Remove {position.tell_enemies(way)}", f"Leaves {counted(left, 'enemy', 'enemies')}")

    def pick(self, play: Play, task: Task, option: str) -> None:
        way = self.ways(play, task)[option]
        hits, removed = counted(task.n, "hit"), f"{play.tell_enemies(way)} from {play.name(task.where)}"
        text = (
            f"{hits} remove{'s' * (task.n == 1)} {removed}."
            if way.size
            else f"{hits} cannot remove anything."
        )
        play.say("hits", text, task.jedi)
        play.take_off(task.where, way)


@automatic("reveal")
def reveal_mission(play: Play, task: Task) -> None:
    """Fill slot `n`, or do what an empty mission deck calls for."""
    state, slot = play.state, task.n
    if state.finale:
        _next_finale_mission(play)
    elif play.decks.missions:
        name = state.missions[slot] = play.decks.missions.pop()
        state.missions_left -= 1
        mission = play.cards.missions[name]
        state.markers[slot] = mission.planet
        text = f"New {MARKERS[slot]} mission: {mission.name}, on {play.name(mission.planet)}."
        play.say("reveal", text, uncovers=True)
        play.then(*tasks_for(play, mission.drawn, play.task("", source=name), mission.planet))
    elif state.missions[1 - slot]:
        state.markers[slot] = state.markers[1 - slot]
        play.say("reveal", f"One mission is left. Both markers are on {play.name(state.markers[slot])}.")
    else:
        finale = play.villain.finale
        state.finale, state.markers = True, [finale.planet] * 2
        goal = "" if finale.missions else f" Remove {play.villain.short} to win."
        play.say("finale", f"The finale begins, on {play.name(finale.planet)}.{goal}")
        setup = tasks_for(play, finale.setup, play.task("", source=state.villain), finale.planet)
        play.then(*setup, play.task("reveal", 0))


def _next_finale_mission(play: Play) -> None:
    left = [name for name in play.villain.finale.missions if name not in play.completed]
    if left:
        mission = play.cards.missions[left[0]]
        play.state.missions, play.state.markers = [left[0], ""], [mission.planet] * 2
        aim = "to win" if len(left) == 1 else f"next, with {len(left) - 1} more to follow"
        play.say("reveal", f"Complete {mission.name} on {play.name(mission.planet)} {aim}.")
        play.then(*tasks_for(play, mission.drawn, play.task("", source=left[0]), mission.planet))
