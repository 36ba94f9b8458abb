"""Phase 4: reviving forces and leaders."""

from rules.conquest.phases import market_cards
from rules.conquest.phases.reviving_and_drawing import revive_forces, revive_leader
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import REVIVAL_PRICE, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.phrases import forces
from rules.core.decisions import Wording
from rules.core.events import PASS
from rules.core.text import seat_tag


@task("revive")
def _revive_in_turn(play: Play, step: Step) -> None:
    play.state.phase = "revival"
    offer_revival(play, step.seat)


def offer_revival(play: Play, seat: int) -> None:
    side = play.sides[seat]
    if free := min(side.tanks, play.faction(seat).free_revivals):
        revive_forces(play, seat, free, 0)
    if _paid_revivals(play, seat) or (
        (side.tanks or side.dead) and market_cards.may_hold(play, seat, "revival")
    ):
        play.ask(seat, OpenQuestion("revive"))


def _paid_revivals(position: Position, seat: int) -> list[str]:
    side = position.sides[seat]
    ids = [f"forces:{number}" for number in range(min(side.tanks, side.spice // REVIVAL_PRICE), 0, -1)]
    if not side.allowance.leader_revived:
        dead = [leader for leader in position.leaders(seat) if leader in side.dead]
        ids += [f"leader:{leader}" for leader in dead if position.catalog.strength(leader) <= side.spice]
    return ids


class Revive(Question):
    kind = "revive"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        side = position.sides[seat]
        if len(self.options(position, seat, asked)) == 1:
            why = "" if asked.done else " You are asked so that nobody can tell your Market cards."
            return f"You can revive nothing more.{why}"
        return (
            f"Revive anything more? You have {side.spice} spice, "
            f"{forces(side.tanks)} in the Tanks and {side.reserve} in reserve."
        )

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return [
            "done",
            *market_cards.play_options(position, seat, "revival"),
            *_paid_revivals(position, seat),
        ]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "forces":
            return Wording(f"{forces(int(subject))} for {int(subject) * REVIVAL_PRICE} spice")
        if verb == "leader":
            leader = position.catalog.leaders[subject]
            return Wording(f"{leader.name} for {leader.strength} spice")
        return market_cards.wording(position, subject) if verb == "play" else Wording("Finish reviving")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "done":
            play.say(PASS, f"{seat_tag(seat)} has finished reviving.", seat)
            return
        play.ask(seat, OpenQuestion("revive", done=1))
        if verb == "forces":
            revive_forces(play, seat, int(subject), int(subject) * REVIVAL_PRICE)
        elif verb == "leader":
            revive_leader(play, seat, subject, play.catalog.strength(subject))
            play.update_allowance(seat, leader_revived=True)
        else:
            market_cards.play_card(play, seat, subject)
