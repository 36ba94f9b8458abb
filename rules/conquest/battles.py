"""Phase 6 up to the plans: the order of battles, the traitor swap, the Voice and prescience."""

from rules.conquest import market
from rules.conquest.pack import WEAPON_TYPES
from rules.conquest.plans import voice_text
from rules.conquest.position import Position
from rules.conquest.state import Ask, Battle, Fighter, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import forces, sentence, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove
from rules.core.events import PASS

_BATTLE = ("swap", "voice", "prescience", "plans", "reveal", "treason", "clear-field", "battles")


def _battles(table: Table, step: Step) -> None:
    """The earliest player with a battle left has Battle Advantage, and picks the next."""
    table.state.phase = "battle"
    for seat in table.state.order:
        if battles := table.battles(seat):
            if len(battles) == 1:
                _begin(table, seat, *battles[0])
            else:
                table.ask(seat, Ask("battle"))
            return
    for side in table.sides:
        side.fought.clear()


def _begin(table: Table, seat: int, cells: tuple[str, ...], rival: int) -> None:
    territory = table.board.cells[cells[0]].territory
    first, second = (Fighter(one, table.forces_in(one, cells)) for one in (seat, rival))
    table.state.battle = Battle(table.state.round, territory, cells, (first, second))
    table.say(
        "battle",
        f"Battle in {table.board.territories[territory].name}: {who(seat)}, with {forces(first.forces)} "
        f"and Battle Advantage, against {who(rival)} with {second.forces}.",
        seat,
    )
    table.next(*map(Step, _BATTLE))


def _fights(at: Position, seat: int) -> dict[str, tuple[tuple[str, ...], int]]:
    return {f"{at.sides[rival].faction}@{cells[0]}": (cells, rival) for cells, rival in at.battles(seat)}


class NextBattle(Question):
    can_uncover = False

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return "You have Battle Advantage. Which battle is next?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return [f"fight:{fight}" for fight in _fights(at, seat)]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        cells, rival = _fights(at, seat)[subject]
        land = at.board.land(cells[0])
        name = land.name if len(cells) == len(land.cells) else at.board.place(cells[0])
        detail = f"Your {forces(at.forces_in(seat, cells))} against {at.forces_in(rival, cells)}"
        return Wording(f"{at.faction(rival).name} in {name}", detail)

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        _begin(table, seat, *_fights(table, seat)[subject])

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("Every battle must be fought; pick which of yours is next.", "battle-order")


def _swap(table: Table, step: Step) -> None:
    for fighter in table.battle.fighters:
        if table.has(fighter.seat, "traitor-swap") and table.state.traitor_deck:
            table.ask(fighter.seat, Ask("swap"))
            return


class Swap(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return "Draw a Traitor card before this battle?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return ["draw", "pass"]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "draw":
            return Wording("Draw a traitor", "Then put any one of yours under the deck, even the new one")
        return Wording("Keep my traitors")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "draw":
            market.draw_traitors(table, seat, 1)
        else:
            table.say(PASS, f"{who(seat)} swaps no traitor.", seat)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("First draw a Traitor card, or keep those that you have.", "traitor-swap")


def _may_play_cards(at: Position, seat: int) -> bool:
    return bool(at.sides[seat].battle_cards and at.leaders_for(seat, at.battle.territory))


def _voice(table: Table, step: Step) -> None:
    for fighter in table.battle.fighters:
        if table.has(fighter.seat, "voice") and _may_play_cards(table, table.battle.rival(fighter.seat).seat):
            table.ask(fighter.seat, Ask("voice"))


class Voice(Question):
    picture = "hand"
    can_uncover = False

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return f"What does the Voice command {who(at.battle.rival(seat).seat)} to do?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return [*(f"{verb}:{kind}" for verb in ("forbid", "play") for kind in WEAPON_TYPES), "pass"]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "pass":
            return Wording("Give no order")
        held = [at.catalogue.battle[card] for card in at.sides[seat].battle_cards]
        guarded = any(card.slot == "defence" and card.type == subject for card in held)
        detail = "You hold a defence against it" if guarded else "You have no defence against it"
        return Wording(sentence(voice_text(f"{verb}:{subject}")), detail)

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "pass":
            table.say(PASS, f"{who(seat)} does not use the Voice.", seat)
            return
        table.update_battle(voice=f"{verb}:{subject}")
        rival = table.battle.rival(seat).seat
        table.say(
            "voice", f"{who(seat)} uses the Voice on {who(rival)}: {voice_text(table.battle.voice)}.", seat
        )

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("The Voice names one type of weapon: projectile, poison or special.", "voice")


def _prescience(table: Table, step: Step) -> None:
    for fighter in table.battle.fighters:
        if table.has(fighter.seat, "prescience"):
            table.ask(fighter.seat, Ask("prescience"))


class Prescience(Question):
    picture = "hand"
    can_uncover = False

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return f"Which part of {who(at.battle.rival(seat).seat)}'s plan do you foresee?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        rival = at.battle.rival(seat).seat
        parts = ["weapon", "defence", "dial"] if _may_play_cards(at, rival) else ["dial"]
        if at.leaders_for(rival, at.battle.territory):
            parts.append("leader")
        return [*(f"foresee:{part}" for part in parts), "pass"]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "pass":
            return Wording("Foresee nothing", "You both plan at the same time")
        return Wording(f"Their {subject}", "They plan first, and you see this before you plan")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "pass":
            table.say(PASS, f"{who(seat)} does not use prescience.", seat)
            return
        table.update_battle(asked=subject)
        rival = who(table.battle.rival(seat).seat)
        table.say(
            "prescience", f"{who(seat)} uses prescience on {rival}'s {subject}, so {rival} plans first.", seat
        )

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("Prescience shows one part that your opponent's plan can have.", "prescience")


STEPS: dict[str, StepRunner] = {
    "battles": _battles,
    "swap": _swap,
    "voice": _voice,
    "prescience": _prescience,
}
QUESTIONS: dict[str, Question] = {
    "battle": NextBattle(),
    "swap": Swap(),
    "voice": Voice(),
    "prescience": Prescience(),
}
