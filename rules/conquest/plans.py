"""Secret battle plans: built a part at a time, and open to change until both are committed."""

from dataclasses import replace

from rules.conquest.catalogue import Catalogue
from rules.conquest.components import card_line
from rules.conquest.outcome import card_bonus
from rules.conquest.position import Position
from rules.conquest.state import Ask, Plan, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import forces, listed, sentence, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove

PARTS = ("leader", "weapon", "defence", "dial")
NONE = "none"
TREASON = {
    "call": Wording("Call my traitor", "If their leader is your traitor, you win at once"),
    "ask": Wording(
        "Ask me after the reveal", "You are asked whether or not you hold it, so a pause tells nothing"
    ),
    "hold": Wording("Keep my traitor hidden", "Fight it out even if their leader is your traitor"),
}


def voice_on(at: Position, seat: int) -> tuple[str, str]:
    """The order that binds this seat, as (play or forbid, weapon type); two blanks if there is none."""
    verb, _, weapon_type = ("" if at.has(seat, "voice") else at.battle.voice).partition(":")
    return verb, weapon_type


def voice_text(voice: str) -> str:
    verb, _, weapon_type = voice.partition(":")
    return f"{'play' if verb == 'play' else 'do not play'} a {weapon_type} weapon"


def is_read(at: Position, seat: int) -> bool:
    """Whether prescience reads this seat's plan, which is then final once committed."""
    return bool(at.battle.asked) and not at.has(seat, "prescience")


def choices(at: Position, seat: int, plan: Plan, part: str) -> list[str]:
    """What may fill a part, given the rest of the plan. An empty text is "nothing"."""
    if part == "dial":
        return [str(number) for number in range(at.battle.fighter(seat).forces + 1)]
    if part == "treason":
        return list(TREASON)
    leaders = at.leaders_for(seat, at.battle.territory)
    if part == "leader" or not leaders:
        return leaders or [""]
    hand, cards = at.sides[seat].battle_cards[:], at.catalogue.battle
    if other := plan.defence if part == "weapon" else plan.weapon:
        hand.remove(other)
    fitting = [card for card in set(hand) if cards[card].slot in (part, "either")]
    fitting.sort(key=lambda card: (cards[card].slot != part, -cards[card].bonus, card))
    if part == "weapon":
        verb, weapon_type = voice_on(at, seat)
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


def part_text(catalogue: Catalogue, part: str, value: str) -> str:
    if part == "dial":
        return f"dial {value}"
    if part == "leader":
        return catalogue.leader_name(value)
    return f"{catalogue.card_name(value)} as {part}" if value else f"no {part}"


def plan_text(catalogue: Catalogue, plan: Plan) -> str:
    return listed(part_text(catalogue, part, str(getattr(plan, part))) for part in PARTS)


def strength(catalogue: Catalogue, plan: Plan) -> int:
    """The plan's total if its leader lives."""
    return plan.dial + catalogue.strength(plan.leader) + card_bonus(catalogue, plan)


def fill_from(at: Position, seat: int, plan: Plan, start: int) -> Plan:
    """Open the next part that has a real choice, filling in those that have none."""
    for part in PARTS[start:]:
        options = choices(at, seat, plan, part)
        if len(options) > 1:
            return replace(plan, editing=part)
        plan = with_part(plan, part, options[0])
    return replace(plan, editing="", complete=True)


def _start_plan(table: Table, seat: int) -> None:
    table.update_fighter(seat, plan=fill_from(table, seat, Plan(), 0))
    table.ask(seat, Ask("plan"))


def _plans(table: Table, step: Step) -> None:
    for fighter in table.battle.fighters:
        if not table.battle.asked or is_read(table, fighter.seat):
            _start_plan(table, fighter.seat)


def _commit(table: Table, seat: int) -> None:
    table.update_fighter(seat, committed=True)
    table.say("commit", f"{who(seat)} commits a battle plan.", seat)
    battle = table.battle
    rival = battle.rival(seat)
    if rival.committed:
        table.sides[rival.seat].ask = None
    elif is_read(table, seat):
        answer = str(getattr(battle.plan(seat), battle.asked))
        table.update_battle(foreseen=answer)
        shown = part_text(table.catalogue, battle.asked, answer)
        # The same words whether or not the slot holds a card.
        table.say("prescience", f"Prescience gives {who(rival.seat)} its answer.", rival.seat, uncovers=True)
        table.whisper(rival.seat, "prescience", f"Prescience shows you: {shown}.", uncovers=True)
        _start_plan(table, rival.seat)
    else:
        table.ask(seat, Ask("plan"))


def leader_obstacle(at: Position, seat: int, leader: str) -> IllegalMove | None:
    side = at.sides[seat]
    if leader not in at.leaders(seat):
        return IllegalMove("You must field one of your own leaders if you can.", "leader-required")
    name = at.catalogue.leaders[leader].name
    if leader in side.dead:
        return IllegalMove(f"{name} is in the Tanks.", "leader-availability")
    if at.state.battle and leader not in at.leaders_for(seat, at.battle.territory):
        place = at.board.territories[side.fought[leader]].name
        return IllegalMove(f"{name} has already fought in {place} this turn.", "leader-availability")
    return None


def card_obstacle(at: Position, seat: int, part: str, card: str) -> IllegalMove | None:
    """Why this card, or an empty slot, cannot be this part of the seat's plan."""
    if card in choices(at, seat, at.battle.plan(seat), part):
        return None
    if card and card not in at.sides[seat].battle_cards:
        return IllegalMove("You do not hold that Battle card.", "battle-plan")
    if not at.leaders_for(seat, at.battle.territory):
        return IllegalMove("With no leader you can play no Battle cards.", "no-leader")
    if card and at.catalogue.battle[card].slot not in (part, "either"):
        return IllegalMove(f"{at.catalogue.card_name(card)} does not fit the {part} slot.", "battle-plan")
    if card and card in at.battle.plan(seat).cards:
        return IllegalMove(f"{at.catalogue.card_name(card)} is already in your other slot.", "battle-plan")
    return IllegalMove(f"The Voice binds you: {voice_text(at.battle.voice)}.", "voice")


class Planning(Question):
    picture = "hand"

    def blocking(self, at: Position, seat: int) -> bool:
        return not at.battle.fighter(seat).committed

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        me, plan = at.battle.fighter(seat), at.battle.plan(seat)
        match plan.editing:
            case "leader":
                return (
                    f"Who leads your {forces(me.forces)} in {at.board.territories[at.battle.territory].name}?"
                )
            case "weapon" | "defence":
                return f"Which {plan.editing} do you play?"
            case "dial":
                return "How many forces do you dial? Win and you lose that many; lose and you lose them all."
            case "treason":
                return "What if their leader is your traitor?"
        summary = f"{plan_text(at.catalogue, plan)}, for a total of {strength(at.catalogue, plan)}"
        summary += " if your leader lives" if plan.leader else ""
        if me.committed:
            return f"Committed: {summary}. You can change it until {who(at.battle.rival(seat).seat)} commits."
        return f"Your plan: {summary}."

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        plan = at.battle.plan(seat)
        if plan.editing:
            return [f"{plan.editing}:{value or NONE}" for value in choices(at, seat, plan, plan.editing)]
        changes = [f"change:{part}" for part in (*PARTS, "treason") if len(choices(at, seat, plan, part)) > 1]
        return changes if at.battle.fighter(seat).committed else ["commit", *changes]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        catalogue, plan = at.catalogue, at.battle.plan(seat)
        match verb:
            case "commit" if is_read(at, seat):
                return Wording(
                    "Commit", f"Prescience then reads your {at.battle.asked}, and the plan is fixed"
                )
            case "commit" if at.battle.rival(seat).committed:
                return Wording("Commit", "Both plans are then revealed")
            case "commit":
                return Wording("Commit", "You can change it until your opponent commits")
            case "change" if subject == "treason":
                return Wording("Change traitor call", f"Now: {TREASON[plan.treason].label.lower()}")
            case "change":
                now = part_text(catalogue, subject, str(getattr(plan, subject)))
                return Wording(f"Change {subject}", f"Now: {now}")
            case "treason":
                return TREASON[subject]
            case "dial":
                total = strength(catalogue, replace(plan, dial=int(subject)))
                left = at.battle.fighter(seat).forces - int(subject)
                return Wording(f"Dial {subject}", f"Total {total}; a win leaves you {forces(left)}")
            case "leader":
                return Wording(catalogue.leader_name(subject), _loyalty(at, seat, subject))
        if subject == NONE:
            return Wording(sentence(f"no {verb}"))
        return Wording(catalogue.card_name(subject), card_line(catalogue, subject))

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        plan = table.battle.plan(seat)
        if verb == "commit":
            table.whisper(seat, "plan", f"Your plan: {plan_text(table.catalogue, plan)}.")
            _commit(table, seat)
            return
        if verb == "change":
            plan = replace(plan, editing=subject)
        else:
            plan = with_part(plan, verb, "" if subject == NONE else subject)
            plan = fill_from(table, seat, plan, len(PARTS) if plan.complete else PARTS.index(verb) + 1)
        table.update_fighter(seat, plan=plan)
        table.ask(seat, ask)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        me, editing = at.battle.fighter(seat), at.battle.plan(seat).editing
        if verb != editing or verb == "treason":
            if editing:
                return IllegalMove(
                    f"Choose your {editing.replace('treason', 'traitor call')} first.", "battle-plan"
                )
            if verb == "commit":
                return IllegalMove(
                    "Your plan is committed already; changes count at once.", "changing-a-plan"
                )
            return None
        if verb == "dial":
            return IllegalMove(f"You can dial from 0 to the {forces(me.forces)} you have there.", "dial")
        if verb == "leader":
            return leader_obstacle(at, seat, subject)
        return card_obstacle(at, seat, verb, "" if subject == NONE else subject)


def _loyalty(at: Position, seat: int, leader: str) -> str:
    rival = at.battle.rival(seat).seat
    if leader in at.sides[seat].traitors:
        return "Safe: you hold this Traitor card"
    if leader in (*at.sides[rival].shown, *at.sides[seat].seen.get(rival, ())):
        return "Beware: you have seen this Traitor card in your opponent's hand"
    return ""


STEPS: dict[str, StepRunner] = {"plans": _plans}
QUESTIONS: dict[str, Question] = {"plan": Planning()}
