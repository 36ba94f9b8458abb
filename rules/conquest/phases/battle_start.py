"""The start of a battle: which is fought next, the traitor swap, the Voice and prescience."""

from rules.conquest.pack.schema import WEAPON_TYPES
from rules.conquest.phases.battle_plans import voice_text
from rules.conquest.phases.reviving_and_drawing import draw_traitors
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import Battle, Fighter, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.phrases import forces
from rules.core.decisions import Wording
from rules.core.events import PASS
from rules.core.text import capitalised, seat_tag

_BATTLE_STEPS = ("swap", "voice", "prescience", "plans", "reveal", "treason", "clear-field", "battles")


@task("battles")
def _next_battle(play: Play, step: Step) -> None:
    """The earliest player with a battle left has Battle Advantage, and picks the next."""
    play.state.phase = "battle"
    for seat in play.state.order:
        if battles := play.battles(seat):
            if len(battles) == 1:
                _begin_battle(play, seat, *battles[0])
            else:
                play.ask(seat, OpenQuestion("battle"))
            return
    for side in play.sides:
        side.fought.clear()


def _begin_battle(play: Play, seat: int, cells: tuple[str, ...], rival: int) -> None:
    territory = play.board.cells[cells[0]].territory
    first, second = (Fighter(one, play.forces_in(one, cells)) for one in (seat, rival))
    play.state.battle = Battle(play.state.round, territory, cells, (first, second))
    play.say(
        "battle",
        f"Battle in {play.board.territories[territory].name}: {seat_tag(seat)}, with {forces(first.forces)} "
        f"and Battle Advantage, against {seat_tag(rival)} with {second.forces}.",
        seat,
    )
    play.then(*map(Step, _BATTLE_STEPS))


def _battle_options(position: Position, seat: int) -> dict[str, tuple[tuple[str, ...], int]]:
    return {
        f"{position.sides[rival].faction}@{cells[0]}": (cells, rival)
        for cells, rival in position.battles(seat)
    }


class NextBattle(Question):
    kind = "battle"
    can_uncover = False

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return "You have Battle Advantage. Which battle is next?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [f"fight:{fight}" for fight in _battle_options(position, seat)]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        cells, rival = _battle_options(position, seat)[subject]
        land = position.board.territory_of(cells[0])
        name = land.name if len(cells) == len(land.cells) else position.board.cell_name(cells[0])
        detail = f"Your {forces(position.forces_in(seat, cells))} against {position.forces_in(rival, cells)}"
        return Wording(f"{position.faction(rival).name} in {name}", detail)

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        _begin_battle(play, seat, *_battle_options(play, seat)[subject])


@task("swap")
def _offer_swap(play: Play, step: Step) -> None:
    for fighter in play.battle.fighters:
        if play.has(fighter.seat, "traitor-swap") and play.state.traitor_deck:
            play.ask(fighter.seat, OpenQuestion("swap"))
            return


class SwapTraitor(Question):
    kind = "swap"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return "Draw a Traitor card before this battle?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return ["draw", "pass"]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "draw":
            return Wording("Draw a traitor", "Then put any one of yours under the deck, even the new one")
        return Wording("Keep my traitors")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "draw":
            draw_traitors(play, seat, 1)
        else:
            play.say(PASS, f"{seat_tag(seat)} swaps no traitor.", seat)


def _may_play_cards(position: Position, seat: int) -> bool:
    return bool(position.sides[seat].battle_cards and position.leaders_for(seat, position.battle.territory))


@task("voice")
def _offer_voice(play: Play, step: Step) -> None:
    for fighter in play.battle.fighters:
        if play.has(fighter.seat, "voice") and _may_play_cards(play, play.battle.rival(fighter.seat).seat):
            play.ask(fighter.seat, OpenQuestion("voice"))


class Voice(Question):
    kind = "voice"
    picture = "hand"
    can_uncover = False

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return f"What does the Voice command {seat_tag(position.battle.rival(seat).seat)} to do?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [*(f"{verb}:{kind}" for verb in ("forbid", "play") for kind in WEAPON_TYPES), "pass"]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "pass":
            return Wording("Give no order")
        held = [position.catalog.battle[card] for card in position.sides[seat].battle_cards]
        guarded = any(card.slot == "defence" and card.type == subject for card in held)
        detail = "You hold a defence against it" if guarded else "You have no defence against it"
        return Wording(capitalised(voice_text(f"{verb}:{subject}")), detail)

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "pass":
            play.say(PASS, f"{seat_tag(seat)} does not use the Voice.", seat)
            return
        play.update_battle(voice=f"{verb}:{subject}")
        rival = play.battle.rival(seat).seat
        play.say(
            "voice",
            f"{seat_tag(seat)} uses the Voice on {seat_tag(rival)}: {voice_text(play.battle.voice)}.",
            seat,
        )


@task("prescience")
def _offer_prescience(play: Play, step: Step) -> None:
    for fighter in play.battle.fighters:
        if play.has(fighter.seat, "prescience"):
            play.ask(fighter.seat, OpenQuestion("prescience"))


class Prescience(Question):
    kind = "prescience"
    picture = "hand"
    can_uncover = False

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return f"Which part of {seat_tag(position.battle.rival(seat).seat)}'s plan do you foresee?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        rival = position.battle.rival(seat).seat
        parts = ["weapon", "defence", "dial"] if _may_play_cards(position, rival) else ["dial"]
        if position.leaders_for(rival, position.battle.territory):
            parts.append("leader")
        return [*(f"foresee:{part}" for part in parts), "pass"]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "pass":
            return Wording("Foresee nothing", "You both plan at the same time")
        return Wording(f"Their {subject}", "They plan first, and you see this before you plan")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "pass":
            play.say(PASS, f"{seat_tag(seat)} does not use prescience.", seat)
            return
        play.update_battle(asked=subject)
        rival = seat_tag(play.battle.rival(seat).seat)
        play.say(
            "prescience",
            f"{seat_tag(seat)} uses prescience on {rival}'s {subject}, so {rival} plans first.",
            seat,
        )
