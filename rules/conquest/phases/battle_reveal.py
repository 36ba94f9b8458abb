"""The middle of a battle: revealing the plans, calling traitors and playing Market cards."""

from dataclasses import replace

from rules.conquest.battle_outcome import decide, decide_by_treason
from rules.conquest.phases import market_cards
from rules.conquest.phases.battle_aftermath import PICTURE, apply_outcome
from rules.conquest.phases.battle_plans import plan_text
from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import Fate, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.core.decisions import Wording
from rules.core.text import listed, seat_tag


@task("reveal")
def _reveal(play: Play, step: Step) -> None:
    play.update_battle(revealed=True)
    battle = play.battle
    for seat in (fighter.seat for fighter in battle.fighters):
        plan = battle.plan(seat)
        play.update_fighter(seat, plan=replace(plan, editing=""))
        for card in plan.cards:
            play.sides[seat].battle_cards.remove(card)
        play.say("reveal", f"{seat_tag(seat)} reveals {plan_text(play.catalog, plan)}.", seat, uncovers=True)
        if plan.treason == "ask" and battle.plan(battle.rival(seat).seat).leader:
            play.ask(seat, OpenQuestion("treason"))
    play.mark_post()
    _announce_pause(play, "may call a traitor")


def _announce_pause(play: Play, what: str) -> None:
    if asked := [
        seat_tag(fighter.seat) for fighter in play.battle.fighters if play.sides[fighter.seat].open_question
    ]:
        play.say("battle", f"{listed(asked)} {what}.", picture=PICTURE)
        play.mark_post()


def holds_traitor(position: Position, seat: int) -> bool:
    return position.battle.plan(position.battle.rival(seat).seat).leader in position.sides[seat].traitors


class CallTraitor(Question):
    kind = "treason"
    picture = PICTURE

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        leader = position.catalog.leader_name(position.battle.plan(position.battle.rival(seat).seat).leader)
        if holds_traitor(position, seat):
            return f"{leader} is your traitor. Do you call it? Any call against you is shown only afterwards."
        return f"{leader} is not your traitor. You are asked so that nobody can tell."

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return ["call", "pass"] if holds_traitor(position, seat) else ["pass"]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        return Wording("Call the traitor", "Win at no loss") if verb == "call" else Wording("Call no traitor")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        play.update_fighter(
            seat, plan=replace(play.battle.plan(seat), treason="call" if verb == "call" else "hold")
        )
        if not play.sides[play.battle.rival(seat).seat].open_question:
            play.say("treason", "The traitor calls are in.", uncovers=True)


@task("treason")
def _resolve_traitor_calls(play: Play, step: Step) -> None:
    battle = play.battle
    seats = [fighter.seat for fighter in battle.fighters]
    calls = [battle.plan(seat).treason == "call" and holds_traitor(play, seat) for seat in seats]
    if not any(calls):
        for seat in seats:
            if market_cards.may_hold(play, seat, "battle"):
                play.ask(seat, OpenQuestion("surprise"))
        _announce_pause(play, "may play a Market card, in secret")
        play.then(Step("fight"))
        return
    for seat, called in zip(seats, calls, strict=True):
        if called:
            traitor = battle.plan(battle.rival(seat).seat).leader
            if traitor not in play.sides[seat].shown:
                play.sides[seat].shown.append(traitor)
            name = play.catalog.leaders[traitor].name
            play.say("treason", f"Treachery! {name} is {seat_tag(seat)}'s traitor.", seat, uncovers=True)
    apply_outcome(play, decide_by_treason(play.catalog, battle.fighters, calls))


def forecast(position: Position, seat: int, card: str) -> tuple[Fate, Fate]:
    """The seat's fate and its rival's, if it plays this Market card and the rival plays none."""
    fighters = [replace(one, surprise=card if one.seat == seat else "") for one in position.battle.fighters]
    fates, index = decide(position.catalog, fighters), position.battle.index(seat)
    return fates[index], fates[1 - index]


class PlayMarketCard(Question):
    kind = "surprise"
    picture = PICTURE

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        mine, theirs = forecast(position, seat, "")
        standing = f"As it stands you {'win' if mine.won else 'lose'}, {mine.total} to {theirs.total}."
        if market_cards.play_options(position, seat, "battle"):
            return f"{standing} Play a Market card?"
        return f"{standing} None of your Market cards is for battles; you are asked so that nobody can tell."

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return ["pass", *market_cards.play_options(position, seat, "battle")]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        return market_cards.wording(position, subject) if verb == "play" else Wording("Play no card")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        play.update_fighter(seat, surprise=subject)
        if play.sides[play.battle.rival(seat).seat].open_question:
            play.say("commit", f"{seat_tag(seat)} has chosen, in secret.", seat)


@task("fight")
def _fight(play: Play, step: Step) -> None:
    for fighter in play.battle.fighters:
        if fighter.surprise:
            market_cards.discard(play, fighter.seat, fighter.surprise, uncovers=True)
        elif play.sides[fighter.seat].market_cards:
            play.say("reveal", f"{seat_tag(fighter.seat)} plays no Market card.", fighter.seat, uncovers=True)
    apply_outcome(play, decide(play.catalog, play.battle.fighters))
