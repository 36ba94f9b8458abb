"""Attacks and mission attempts: the roll, the cards added to it, and what follows."""

from collections.abc import Sequence

from rules.clone_wars import odds
from rules.clone_wars.phases import allies
from rules.clone_wars.play import Play, steps_for
from rules.clone_wars.position import Position, Removal
from rules.clone_wars.state import Roll, Step, Use
from rules.clone_wars.steps import Question, effect_check, parts, task
from rules.clone_wars.text.phrases import face_text, successes
from rules.core.decisions import Wording
from rules.core.text import counted, listed

RESOLVE = "resolve"


def current_roll(position: Position) -> Roll:
    assert position.state.roll is not None
    return position.state.roll


@task("roll")
def roll_die(play: Play, step: Step) -> None:
    """`source` is the mission, for an attempt."""
    mission, planet = play.catalog.missions.get(step.source), play.active.planet
    faces = [f"{rolled}/{damage}" for rolled, damage in play.catalog.board.die.faces]
    rolled, damage = map(int, play.chance.roll(faces, "attempt" if mission else "attack").split("/"))
    need = play.need(mission) if mission else 0
    play.state.roll = Roll(planet, step.source, need, rolled, damage, wild=step.who == "wild")
    action = (
        f"attempts {mission.name} (needs {need})" if mission else f"attacks on {play.planet_name(planet)}"
    )
    face = face_text(rolled, damage)
    play.say("roll", f"{play.jedi_name(step.jedi)} {action} and rolls {face}.", step.jedi, uncovers=True)
    play.then(play.active_step("boost"))


def pools(position: Position) -> dict[str, list[Use]]:
    """The cards that may still be added. An attack has a pool for each kind that it may still be."""
    roll = current_roll(position)
    if roll.mission:
        return {"cards": odds.mission_pool(position, position.catalog.missions[roll.mission])}
    wild = Use(position.state.active, "stealth") if roll.wild else None
    chosen = {use.kind for use in roll.added if use != wild}
    return {
        kind: odds.attack_pool(position, kind, roll.wild) for kind in odds.ATTACK_KINDS if chosen <= {kind}
    }


def shortfall(position: Position) -> int:
    """How much more could still do any good."""
    roll = current_roll(position)
    wanted = roll.need if roll.mission else position.hits_for(position.most_removable(roll.planet))
    return wanted - roll.total


class AddCards(Question):
    """`add` puts in a whole set of cards and goes on; `card` puts in one, for those who mind whose it is."""

    kind = "boost"
    rule = "adding-cards"
    picture = "hand"
    open_to_allies = True

    def options(self, position: Position, step: Step) -> list[str]:
        roll, short = current_roll(position), shortfall(position)
        if short <= 0:
            return [RESOLVE]
        if roll.mission:
            counts = [short]
        else:
            results = [position.removals(roll.planet, roll.total + more) for more in range(short + 1)]
            counts = [more for more in range(short, 0, -1) if results[more] != results[more - 1]]
        found = pools(position)
        sets: dict[tuple[Use, ...], str] = {}
        for count in counts:
            for kind, pool in sorted(
                found.items(), key=lambda it: [u.jedi != step.jedi for u in it[1][:count]]
            ):
                if len(pool) >= count:
                    sets.setdefault(tuple(sorted(pool[:count])), f"add:{kind}:{count}")
        mixed = any(len(set(pool)) > 1 for pool in found.values())
        # Cards spent one at a time can be readied by an Ally and spent again.
        one_at_a_time = (sets and mixed) or position.ally_can("ready")
        singles = dict.fromkeys(use for pool in found.values() for use in pool) if one_at_a_time else {}
        team = position.state.jedi
        return [*sets.values(), RESOLVE, *(f"card:{use.kind}:{team[use.jedi].id}" for use in singles)]

    def always_asks(self, position: Position, step: Step) -> bool:
        roll = current_roll(position)
        more_would_help = shortfall(position) > 0 or (not roll.mission and position.guard != "")
        return more_would_help and bool(allies.playable(position, step.chooser))

    def uses(self, position: Position, step: Step, option: str) -> Sequence[Use]:
        if option == RESOLVE:
            return ()
        kind, which = parts(option)
        if option.startswith("card:"):
            return [Use(position.jedi_index(which), kind)]
        return pools(position)[kind][: int(which)]

    def prompt(self, position: Position, step: Step) -> str:
        roll = current_roll(position)
        ask = "Add cards?" if len(self.allowed(position, step)) > 1 else "Play an Ally?"
        if roll.mission:
            name = position.catalog.missions[roll.mission].name
            return f"{name}: you have {roll.total} of {successes(roll.need)}. {ask}"
        enemies = position.enemies_text(position.everything_on(roll.planet))
        return f"You have {counted(roll.total, 'hit')} against {enemies}. {ask}"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        roll, uses = current_roll(position), self.uses(position, step, option)
        cards, total = position.uses_text(uses, step.jedi), roll.total + len(uses)
        if option.startswith("card:"):
            return Wording(f"Just {cards}", "Add this one card, then choose again")
        if roll.mission:
            mission, won = position.catalog.missions[roll.mission], total >= roll.need
            damage = roll.damage + mission.damage if won else roll.damage
            detail = f"{'Completes' if won else 'Fails'} {mission.name}; {damage or 'no'} damage"
            return Wording(f"Add {cards}" if uses else "Complete it" if won else "Let it fail", detail)
        ways = position.removals(roll.planet, total)
        damages = sorted({position.enemies(roll.planet) - way.size + roll.damage for way in ways})
        removed = ", or ".join(position.enemies_text(way) for way in ways)
        detail = f"Removes {removed}; {listed([str(damage or 'no') for damage in damages], 'or')} damage"
        return Wording(f"Add {cards}" if uses else "Add nothing", detail)

    def answer(self, play: Play, step: Step, option: str) -> None:
        uses, roll = self.uses(play, step, option), current_roll(play)
        if uses:
            play.exhaust(uses)
            play.state.roll = roll = roll._replace(total=roll.total + len(uses), added=(*roll.added, *uses))
            play.say(
                "cards", f"{play.jedi_name(step.jedi)} adds {play.uses_text(uses, step.jedi)}.", step.jedi
            )
        if option.startswith("card:"):
            play.then(step)
            return
        play.state.roll = roll._replace(settled=True)
        if not roll.mission:
            blockades = play.state.blockades.get(roll.planet, 0)
            play.then(
                play.active_step("assign", roll.total, roll.planet),
                play.active_step("counterattack", blockades),
            )
        elif roll.total >= roll.need:
            _succeed(play, roll)
        else:
            _fail(play, roll)


def _succeed(play: Play, roll: Roll) -> None:
    state, mission = play.state, play.catalog.missions[roll.mission]
    play.active.missions.append(roll.mission)
    play.say("mission", f"{play.jedi_name(state.active)} completes {mission.name}.", state.active)
    if state.finale and roll.mission == list(play.villain.finale.missions)[-1]:
        state.missions = ["", ""]
        play.end(True, f"{play.villain.name} is defeated. The Jedi win together!")
    slot = state.missions.index(roll.mission)
    state.missions[slot] = ""
    play.then(
        play.active_step("suffer", roll.damage + mission.damage),
        *steps_for(play, mission.completed, play.active_step("", source=roll.mission), mission.planet),
        play.active_step("reveal", slot),
    )


def _fail(play: Play, roll: Roll) -> None:
    for jedi, card in roll.added:
        if card in play.state.jedi[jedi].exhausted:
            play.state.jedi[jedi].exhausted.remove(card)
            play.give(jedi, card)
    back = " The cards added to it are ready again." if roll.added else ""
    play.say("failure", f"The attempt fails, with {roll.total} of {roll.need}.{back}", play.state.active)
    play.then(play.active_step("suffer", roll.damage))


class Counterattack(Question):
    """The enemies that are left deal damage. `n` counts the blockades that were there at the roll."""

    kind = "counterattack"
    rule = "attack-damage"
    open_to_allies = True

    def options(self, position: Position, step: Step) -> list[str]:
        return [RESOLVE]

    def always_asks(self, position: Position, step: Step) -> bool:
        """Droids that a blockade shielded until now can still be removed by an Ally."""
        uncovered = step.n and position.unshielded_droids(current_roll(position).planet)
        return bool(uncovered) and position.ally_can("remove")

    def damage(self, position: Position) -> int:
        roll = current_roll(position)
        return position.enemies(roll.planet) + roll.damage

    def prompt(self, position: Position, step: Step) -> str:
        return "The blockade is down. Play an Ally before the enemies strike back?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        return Wording(f"Face {self.damage(position)} damage")

    def answer(self, play: Play, step: Step, option: str) -> None:
        play.then(play.active_step("suffer", self.damage(play)))


class AssignHits(Question):
    """Dividing `n` hits on a planet."""

    kind = "assign"
    rule = "hits"

    def ways(self, position: Position, step: Step) -> dict[str, Removal]:
        return {
            f"hit:{'+'.join(way.figures) or 'droids'}": way for way in position.removals(step.where, step.n)
        }

    def options(self, position: Position, step: Step) -> list[str]:
        return list(self.ways(position, step))

    def prompt(self, position: Position, step: Step) -> str:
        return f"Where do the {counted(step.n, 'hit')} on {position.planet_name(step.where)} go?"

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        way = self.ways(position, step)[option]
        left = position.enemies(step.where) - way.size
        return Wording(f"Remove {position.enemies_text(way)}", f"Leaves {counted(left, 'enemy', 'enemies')}")

    def answer(self, play: Play, step: Step, option: str) -> None:
        way = self.ways(play, step)[option]
        hits, removed = (
            counted(step.n, "hit"),
            f"{play.enemies_text(way)} from {play.planet_name(step.where)}",
        )
        verb = "removes" if step.n == 1 else "remove"
        text = f"{hits} {verb} {removed}." if way.size else f"{hits} cannot remove anything."
        play.say("hits", text, step.jedi)
        play.remove_enemies(step.where, way)


@effect_check("attack")
def _enemy_to_attack(position: Position, step: Step) -> bool:
    return position.enemies(position.active.planet) > 0


@task("attack")
def free_attack(play: Play, step: Step) -> None:
    if play.enemies(play.active.planet):
        play.then(play.active_step("roll")._replace(who="wild"), play.active_step("finish"))


@task("successes")
def add_successes(play: Play, step: Step) -> None:
    if roll := play.state.roll:
        play.state.roll = roll._replace(total=roll.total + step.n)
        play.say_merged("ally", f"That adds {step.n}, making {roll.total + step.n}.")
