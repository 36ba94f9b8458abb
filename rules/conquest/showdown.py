"""Phase 6 from the reveal on: traitors, Market cards, the result and the winner's choices."""

from dataclasses import replace

from rules.conquest import market
from rules.conquest.components import card_line
from rules.conquest.outcome import judge, judge_treason
from rules.conquest.plans import plan_text
from rules.conquest.position import Position
from rules.conquest.state import Ask, Battle, Fate, Step
from rules.conquest.table import Question, StepRunner, Table
from rules.conquest.words import forces, listed, who
from rules.core.decisions import Wording
from rules.core.errors import IllegalMove

PICTURE = "battle"


def _reveal(table: Table, step: Step) -> None:
    table.update_battle(revealed=True)
    battle = table.battle
    for seat in (fighter.seat for fighter in battle.fighters):
        plan = battle.plan(seat)
        table.update_fighter(seat, plan=replace(plan, editing=""))
        for card in plan.cards:
            table.sides[seat].battle_cards.remove(card)
        table.say("reveal", f"{who(seat)} reveals {plan_text(table.catalogue, plan)}.", seat, uncovers=True)
        if plan.treason == "ask" and battle.plan(battle.rival(seat).seat).leader:
            table.ask(seat, Ask("treason"))
    table.post()
    _announce_pause(table, "may call a traitor")


def _announce_pause(table: Table, what: str) -> None:
    if asked := [who(fighter.seat) for fighter in table.battle.fighters if table.sides[fighter.seat].ask]:
        table.say("battle", f"{listed(asked)} {what}.", picture=PICTURE)
        table.post()


def holds_traitor(at: Position, seat: int) -> bool:
    return at.battle.plan(at.battle.rival(seat).seat).leader in at.sides[seat].traitors


class Treason(Question):
    picture = PICTURE

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        leader = at.catalogue.leader_name(at.battle.plan(at.battle.rival(seat).seat).leader)
        if holds_traitor(at, seat):
            return f"{leader} is your traitor. Do you call it? Any call against you is shown only afterwards."
        return f"{leader} is not your traitor. You are asked so that nobody can tell."

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return ["call", "pass"] if holds_traitor(at, seat) else ["pass"]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        return Wording("Call the traitor", "Win at no loss") if verb == "call" else Wording("Call no traitor")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        table.update_fighter(
            seat, plan=replace(table.battle.plan(seat), treason="call" if verb == "call" else "hold")
        )
        if not table.sides[table.battle.rival(seat).seat].ask:
            table.say("treason", "The traitor calls are in.", uncovers=True)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return (
            IllegalMove("You do not hold that leader's Traitor card.", "traitors") if verb == "call" else None
        )


def _treason(table: Table, step: Step) -> None:
    battle = table.battle
    seats = [fighter.seat for fighter in battle.fighters]
    calls = [battle.plan(seat).treason == "call" and holds_traitor(table, seat) for seat in seats]
    if not any(calls):
        # Any Market card earns the question: asking only those who can use theirs would show what they hold.
        for seat in seats:
            if table.sides[seat].market_cards:
                table.ask(seat, Ask("surprise"))
        _announce_pause(table, "may play a Market card, in secret")
        table.next(Step("fight"))
        return
    for seat, called in zip(seats, calls, strict=True):
        if called:
            traitor = battle.plan(battle.rival(seat).seat).leader
            if traitor not in table.sides[seat].shown:
                table.sides[seat].shown.append(traitor)
            name = table.catalogue.leaders[traitor].name
            table.say("treason", f"Treachery! {name} is {who(seat)}'s traitor.", seat, uncovers=True)
    _settle(table, judge_treason(table.catalogue, battle.fighters, calls))


def forecast(at: Position, seat: int, card: str) -> tuple[Fate, Fate]:
    """The seat's fate and its rival's, if it plays this Market card and the rival plays none."""
    fighters = [replace(one, surprise=card if one.seat == seat else "") for one in at.battle.fighters]
    fates, index = judge(at.catalogue, fighters), at.battle.index(seat)
    return fates[index], fates[1 - index]


class Surprise(Question):
    picture = PICTURE

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        mine, theirs = forecast(at, seat, "")
        standing = f"As it stands you {'win' if mine.won else 'lose'}, {mine.total} to {theirs.total}."
        if market.plays(at, seat, "battle"):
            return f"{standing} Play a Market card?"
        return f"{standing} None of your Market cards is for battles; you are asked so that nobody can tell."

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return ["pass", *market.plays(at, seat, "battle")]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        return market.wording(at, subject) if verb == "play" else Wording("Play no card")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        table.update_fighter(seat, surprise=subject)
        if table.sides[table.battle.rival(seat).seat].ask:
            table.say("commit", f"{who(seat)} has chosen, in secret.", seat)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return market.obstacle(at, seat, subject, "battle") if verb == "play" else None


def _fight(table: Table, step: Step) -> None:
    for fighter in table.battle.fighters:
        if fighter.surprise:
            market.discard(table, fighter.seat, fighter.surprise, uncovers=True)
        elif table.sides[fighter.seat].market_cards:
            table.say("reveal", f"{who(fighter.seat)} plays no Market card.", fighter.seat, uncovers=True)
    _settle(table, judge(table.catalogue, table.battle.fighters))


def by_treason(fates: tuple[Fate, ...]) -> bool:
    return any(fate.leader == "traitor" for fate in fates)


def verdict(at: Position, battle: Battle) -> str:
    place, fates = at.board.territories[battle.territory].name, battle.fates
    if not any(fate.won for fate in fates):
        return f"Both sides are betrayed, and nobody wins in {place}."
    index = int(fates[1].won)
    winner, mine, theirs = who(battle.fighters[index].seat), fates[index].total, fates[1 - index].total
    if by_treason(fates):
        return f"{winner} wins in {place} by treachery."
    return f"{winner} wins in {place}, {mine} to {theirs}{', by Battle Advantage' if mine == theirs else ''}."


def _settle(table: Table, fates: tuple[Fate, ...]) -> None:
    table.update_battle(fates=fates)
    battle = table.battle
    for fighter, fate in zip(battle.fighters, fates, strict=True):
        side, leader = table.sides[fighter.seat], battle.plan(fighter.seat).leader
        name = table.catalogue.leader_name(leader)
        if fate.leader in ("killed", "traitor"):
            side.dead.append(leader)
            side.fought.pop(leader, None)
            weapon = battle.plan(battle.rival(fighter.seat).seat).weapon
            how = (
                f"is killed by the {table.catalogue.card_name(weapon)} and "
                if fate.leader == "killed"
                else ""
            )
            table.say("leader", f"{name} {how}goes to the Tanks.", fighter.seat)
        elif leader and not by_treason(fates):
            side.fought[leader] = battle.territory
        if fate.leader == "saved":
            table.say("leader", f"{name} is hit but lives, and adds no strength.", fighter.seat)
    table.say("result", verdict(table, battle), picture=PICTURE)
    for fighter, fate in sorted(zip(battle.fighters, fates, strict=True), key=lambda pair: pair[1].won):
        (_reward if fate.won else _rout)(table, fighter.seat, fate)
    table.post()


def _lost(fate: Fate) -> str:
    return forces(fate.lost) if fate.lost else "no forces"


def _rout(table: Table, seat: int, fate: Fate) -> None:
    side = table.sides[seat]
    for cell in table.battle.cells:
        side.forces.pop(cell, None)
    side.tanks += fate.lost
    side.reserve += fate.withdrawn
    table.state.battle_deck.discards += table.battle.plan(seat).cards
    withdrawn = f" and withdraws {fate.withdrawn} to the reserve" if fate.withdrawn else ""
    table.say("loss", f"{who(seat)} loses {_lost(fate)}{withdrawn}.", seat)


def _reward(table: Table, seat: int, fate: Fate) -> None:
    side = table.sides[seat]
    side.spice += fate.bounty
    bounty = f" and gains {fate.bounty} spice" if fate.bounty else ""
    table.say("loss", f"{who(seat)} loses {_lost(fate)}{bounty}.", seat)
    kept: list[str] = []
    for card in table.battle.plan(seat).cards:
        spent = table.catalogue.battle[card].single_use and not by_treason(table.battle.fates)
        (table.state.battle_deck.discards if spent else kept).append(card)
    table.update_battle(spoils=tuple(kept))
    if kept:
        table.next(Step("spoils", seat))
    _take_losses(table, seat, fate.lost)


def _held_cells(at: Position, seat: int) -> list[str]:
    """In the order that losses usually fall: cells without spice first, then by sector."""
    held = [cell for cell in at.battle.cells if cell in at.sides[seat].forces]
    return sorted(held, key=lambda cell: (cell in at.state.spice, at.board.cells[cell].sector))


def _take_losses(table: Table, seat: int, number: int, as_usual: bool = False) -> None:
    cells = _held_cells(table, seat)
    if not as_usual and len(cells) > 1 and 0 < number < table.forces_in(seat, cells):
        table.ask(seat, Ask("losses", count=number))
        return
    for cell in cells:
        lost = min(number, table.sides[seat].forces[cell])
        table.kill(seat, cell, lost)
        number -= lost


class Losses(Question):
    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return f"You won, and have {forces(ask.count)} to lose. From which sectors?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return ["usual", *(f"lose:{cell}" for cell in _held_cells(at, seat))]

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        if verb == "usual":
            return Wording("Spare those on spice", "Sectors without spice first, from the lowest number")
        return Wording(
            f"One from sector {at.board.cells[subject].sector}", ", ".join(at.contents((subject,)))
        )

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        if verb == "lose":
            table.kill(seat, subject, 1)
        _take_losses(table, seat, ask.count - (verb == "lose"), as_usual=verb == "usual")

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("Your losses come from your forces that were in the battle.", "losses")


def _spoils(at: Position) -> dict[str, list[str]]:
    """Each option with the cards that it discards, the usual one first."""
    cards = list(at.battle.spoils)
    options = {"keep": [], **{f"discard:{card}": [card] for card in cards}}
    if len(cards) > 1:
        options["discard-both"] = cards
    worthless = [card for card in cards if at.catalogue.battle[card].type == "worthless"]
    return dict(sorted(options.items(), key=lambda option: option[1] != worthless))


class Spoils(Question):
    picture = "hand"

    def prompt(self, at: Position, seat: int, ask: Ask) -> str:
        return f"You won. Keep {listed(map(at.catalogue.card_name, at.battle.spoils))}?"

    def ids(self, at: Position, seat: int, ask: Ask) -> list[str]:
        return list(_spoils(at))

    def word(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> Wording:
        cards = list(at.battle.spoils)
        if verb == "discard":
            only = "only " if len(cards) > 1 else ""
            return Wording(
                f"Discard {only}{at.catalogue.card_name(subject)}", card_line(at.catalogue, subject)
            )
        return Wording(f"{'Keep' if verb == 'keep' else 'Discard'} {'both' if len(cards) > 1 else 'it'}")

    def play(self, table: Table, seat: int, ask: Ask, verb: str, subject: str) -> None:
        kept = list(table.battle.spoils)
        dropped = _spoils(table)[f"{verb}:{subject}" if subject else verb]
        for card in dropped:
            kept.remove(card)
        table.state.battle_deck.discards += dropped
        table.sides[seat].battle_cards += kept
        table.update_battle(spoils=())
        deeds = [
            f"{deed} {listed(map(table.catalogue.card_name, cards))}"
            for deed, cards in (("keeps", kept), ("discards", dropped))
            if cards
        ]
        table.say("discard", f"{who(seat)} {listed(deeds)}.", seat)

    def refuse(self, at: Position, seat: int, ask: Ask, verb: str, subject: str) -> IllegalMove | None:
        return IllegalMove("You may keep or discard only the cards that you played.", "keeping-cards")


def _clear_field(table: Table, step: Step) -> None:
    table.state.last_battle, table.state.battle = table.state.battle, None


STEPS: dict[str, StepRunner] = {
    "reveal": _reveal,
    "treason": _treason,
    "fight": _fight,
    "spoils": lambda table, step: table.ask(step.seat, Ask("spoils")),
    "clear-field": _clear_field,
}
QUESTIONS: dict[str, Question] = {
    "treason": Treason(),
    "surprise": Surprise(),
    "losses": Losses(),
    "spoils": Spoils(),
}
