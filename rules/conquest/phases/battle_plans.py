"""Secret battle plans: built a part at a time, and open to change until both are committed."""

from dataclasses import replace

from rules.conquest.battle_outcome import card_bonus
from rules.conquest.pack.catalog import Catalog
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import OpenQuestion, Plan, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.card_text import card_line
from rules.conquest.text.phrases import forces
from rules.core.decisions import Wording
from rules.core.text import capitalised, listed, seat_tag

PARTS = ("leader", "weapon", "defence", "dial")
NONE = "none"
TREASON = {
    "call": Wording("Call my traitor", "If their leader is your traitor, you win at once"),
    "ask": Wording(
        "Ask me after the reveal", "You are asked whether or not you hold it, so a pause tells nothing"
    ),
    "hold": Wording("Keep my traitor hidden", "Fight it out even if their leader is your traitor"),
}


def voice_on(position: Position, seat: int) -> tuple[str, str]:
    """The order that binds this seat, as (play or forbid, weapon type); two blanks if there is none."""
    verb, _, weapon_type = ("" if position.has(seat, "voice") else position.battle.voice).partition(":")
    return verb, weapon_type


def voice_text(voice: str) -> str:
    verb, _, weapon_type = voice.partition(":")
    return f"{'play' if verb == 'play' else 'do not play'} a {weapon_type} weapon"


def is_foreseen(position: Position, seat: int) -> bool:
    """Whether prescience shows part of this seat's plan, which is then final once committed."""
    return bool(position.battle.asked) and not position.has(seat, "prescience")


def choices(position: Position, seat: int, plan: Plan, part: str) -> list[str]:
    """What may fill a part, given the rest of the plan. An empty text is "nothing"."""
    if part == "dial":
        return [str(number) for number in range(position.battle.fighter(seat).forces + 1)]
    if part == "treason":
        return list(TREASON)
    leaders = position.leaders_for(seat, position.battle.territory)
    if part == "leader" or not leaders:
        return leaders or [""]
    hand, cards = position.sides[seat].battle_cards[:], position.catalog.battle
    if other := plan.defence if part == "weapon" else plan.weapon:
        hand.remove(other)
    fitting = [card for card in set(hand) if cards[card].slot in (part, "either")]
    fitting.sort(key=lambda card: (cards[card].slot != part, -cards[card].bonus, card))
    if part == "weapon":
        verb, weapon_type = voice_on(position, seat)
        named = [card for card in fitting if cards[card].type == weapon_type]
        if verb == "play" and named:
            return named
        fitting = [card for card in fitting if card not in named]
    return [*fitting, ""]


def with_part(plan: Plan, part: str, value: str) -> Plan:
    match part:
        case "dial":
            return replace(plan, dial=int(value))
        case "leader":
            return replace(plan, leader=value)
        case "weapon":
            return replace(plan, weapon=value)
        case "defence":
            return replace(plan, defence=value)
    return replace(plan, treason=value)


def part_text(catalog: Catalog, part: str, value: str) -> str:
    if part == "dial":
        return f"dial {value}"
    if part == "leader":
        return catalog.leader_name(value)
    return f"{catalog.card_name(value)} as {part}" if value else f"no {part}"


def plan_text(catalog: Catalog, plan: Plan) -> str:
    return listed(part_text(catalog, part, str(getattr(plan, part))) for part in PARTS)


def strength(catalog: Catalog, plan: Plan) -> int:
    """The plan's total if its leader lives."""
    return plan.dial + catalog.strength(plan.leader) + card_bonus(catalog, plan)


def fill_from(position: Position, seat: int, plan: Plan, start: int) -> Plan:
    """Open the next part that has a real choice, filling in those that have none."""
    for part in PARTS[start:]:
        options = choices(position, seat, plan, part)
        if len(options) > 1:
            return replace(plan, editing=part)
        plan = with_part(plan, part, options[0])
    return replace(plan, editing="", complete=True)


def start_plan(play: Play, seat: int) -> None:
    play.update_fighter(seat, plan=fill_from(play, seat, Plan(), 0))
    play.ask(seat, OpenQuestion("plan"))


@task("plans")
def _start_plans(play: Play, step: Step) -> None:
    for fighter in play.battle.fighters:
        if not play.battle.asked or is_foreseen(play, fighter.seat):
            start_plan(play, fighter.seat)


def _commit(play: Play, seat: int) -> None:
    play.update_fighter(seat, committed=True)
    play.say("commit", f"{seat_tag(seat)} commits a battle plan.", seat)
    battle = play.battle
    rival = battle.rival(seat)
    if rival.committed:
        play.sides[rival.seat].open_question = None
    elif is_foreseen(play, seat):
        answer = str(getattr(battle.plan(seat), battle.asked))
        play.update_battle(foreseen=answer)
        shown = part_text(play.catalog, battle.asked, answer)
        # The same words whether or not the slot holds a card.
        play.say(
            "prescience", f"Prescience gives {seat_tag(rival.seat)} its answer.", rival.seat, uncovers=True
        )
        play.say_privately(rival.seat, "prescience", f"Prescience shows you: {shown}.", uncovers=True)
        start_plan(play, rival.seat)
    else:
        play.ask(seat, OpenQuestion("plan"))


class BuildPlan(Question):
    kind = "plan"
    picture = "hand"

    def blocking(self, position: Position, seat: int) -> bool:
        return not position.battle.fighter(seat).committed

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        me, plan = position.battle.fighter(seat), position.battle.plan(seat)
        match plan.editing:
            case "leader":
                place = position.board.territories[position.battle.territory].name
                return f"Who leads your {forces(me.forces)} in {place}?"
            case "weapon" | "defence":
                return f"Which {plan.editing} do you play?"
            case "dial":
                return "How many forces do you dial? Win and you lose that many; lose and you lose them all."
            case "treason":
                return "What if their leader is your traitor?"
        summary = f"{plan_text(position.catalog, plan)}, for a total of {strength(position.catalog, plan)}"
        summary += " if your leader lives" if plan.leader else ""
        if me.committed:
            rival = seat_tag(position.battle.rival(seat).seat)
            return f"Committed: {summary}. You can change it until {rival} commits."
        return f"Your plan: {summary}."

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        plan = position.battle.plan(seat)
        if plan.editing:
            return [
                f"{plan.editing}:{value or NONE}" for value in choices(position, seat, plan, plan.editing)
            ]
        changes = [
            f"change:{part}" for part in (*PARTS, "treason") if len(choices(position, seat, plan, part)) > 1
        ]
        return changes if position.battle.fighter(seat).committed else ["commit", *changes]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        catalog, plan = position.catalog, position.battle.plan(seat)
        match verb:
            case "commit" if is_foreseen(position, seat):
                return Wording(
                    "Commit", f"Prescience then reads your {position.battle.asked}, and the plan is fixed"
                )
            case "commit" if position.battle.rival(seat).committed:
                return Wording("Commit", "Both plans are then revealed")
            case "commit":
                return Wording("Commit", "You can change it until your opponent commits")
            case "change" if subject == "treason":
                return Wording("Change traitor call", f"Now: {TREASON[plan.treason].label.lower()}")
            case "change":
                now = part_text(catalog, subject, str(getattr(plan, subject)))
                return Wording(f"Change {subject}", f"Now: {now}")
            case "treason":
                return TREASON[subject]
            case "dial":
                total = strength(catalog, replace(plan, dial=int(subject)))
                left = position.battle.fighter(seat).forces - int(subject)
                return Wording(f"Dial {subject}", f"Total {total}; a win leaves you {forces(left)}")
            case "leader":
                return Wording(catalog.leader_name(subject), _traitor_note(position, seat, subject))
        if subject == NONE:
            return Wording(capitalised(f"no {verb}"))
        return Wording(catalog.card_name(subject), card_line(catalog, subject))

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        plan = play.battle.plan(seat)
        if verb == "commit":
            play.say_privately(seat, "plan", f"Your plan: {plan_text(play.catalog, plan)}.")
            _commit(play, seat)
            return
        if verb == "change":
            plan = replace(plan, editing=subject)
        else:
            plan = with_part(plan, verb, "" if subject == NONE else subject)
            plan = fill_from(play, seat, plan, len(PARTS) if plan.complete else PARTS.index(verb) + 1)
        play.update_fighter(seat, plan=plan)
        play.ask(seat, replace(asked, done=asked.done + 1) if verb == "treason" else asked)


def _traitor_note(position: Position, seat: int, leader: str) -> str:
    rival = position.battle.rival(seat).seat
    if leader in position.sides[seat].traitors:
        return "Safe: you hold this Traitor card"
    if leader in (*position.sides[rival].shown, *position.sides[seat].seen.get(rival, ())):
        return "Beware: you have seen this Traitor card in your opponent's hand"
    return ""
