"""The end of a battle: leaders' deaths, each side's losses, and the winner's choices."""

from rules.conquest.play import Play
from rules.conquest.position import Position
from rules.conquest.state import Battle, Fate, OpenQuestion, Step
from rules.conquest.steps import Question, task
from rules.conquest.text.card_text import card_line
from rules.conquest.text.phrases import forces
from rules.core.decisions import Wording
from rules.core.text import listed, seat_tag

PICTURE = "battle"


def by_treason(fates: tuple[Fate, ...]) -> bool:
    return any(fate.leader == "traitor" for fate in fates)


def result_text(position: Position, battle: Battle) -> str:
    place, fates = position.board.territories[battle.territory].name, battle.fates
    if not any(fate.won for fate in fates):
        return f"Both sides are betrayed, and nobody wins in {place}."
    index = 0 if fates[0].won else 1
    winner, mine, theirs = seat_tag(battle.fighters[index].seat), fates[index].total, fates[1 - index].total
    if by_treason(fates):
        return f"{winner} wins in {place} by treachery."
    return f"{winner} wins in {place}, {mine} to {theirs}{', by Battle Advantage' if mine == theirs else ''}."


def apply_outcome(play: Play, fates: tuple[Fate, ...]) -> None:
    play.update_battle(fates=fates)
    battle = play.battle
    for fighter, fate in zip(battle.fighters, fates, strict=True):
        side, leader = play.sides[fighter.seat], battle.plan(fighter.seat).leader
        name = play.catalog.leader_name(leader)
        if fate.leader in ("killed", "traitor"):
            side.dead.append(leader)
            side.fought.pop(leader, None)
            weapon = battle.plan(battle.rival(fighter.seat).seat).weapon
            how = f"is killed by the {play.catalog.card_name(weapon)} and " if fate.leader == "killed" else ""
            play.say("leader", f"{name} {how}goes to the Tanks.", fighter.seat)
        elif leader and not by_treason(fates):
            side.fought[leader] = battle.territory
        if fate.leader == "saved":
            play.say("leader", f"{name} is hit but lives, and adds no strength.", fighter.seat)
    play.say("result", result_text(play, battle), picture=PICTURE)
    for fighter, fate in sorted(zip(battle.fighters, fates, strict=True), key=lambda pair: pair[1].won):
        if fate.won:
            _apply_victory(play, fighter.seat, fate)
        else:
            _apply_defeat(play, fighter.seat, fate)
    play.mark_post()


def _lost_text(fate: Fate) -> str:
    return forces(fate.lost) if fate.lost else "no forces"


def _apply_defeat(play: Play, seat: int, fate: Fate) -> None:
    side = play.sides[seat]
    for cell in play.battle.cells:
        side.forces.pop(cell, None)
    side.tanks += fate.lost
    side.reserve += fate.withdrawn
    play.state.battle_deck.discards += play.battle.plan(seat).cards
    withdrawn = f" and withdraws {fate.withdrawn} to the reserve" if fate.withdrawn else ""
    play.say("loss", f"{seat_tag(seat)} loses {_lost_text(fate)}{withdrawn}.", seat)


def _apply_victory(play: Play, seat: int, fate: Fate) -> None:
    side = play.sides[seat]
    side.spice += fate.bounty
    bounty = f" and gains {fate.bounty} spice" if fate.bounty else ""
    play.say("loss", f"{seat_tag(seat)} loses {_lost_text(fate)}{bounty}.", seat)
    kept: list[str] = []
    for card in play.battle.plan(seat).cards:
        spent = play.catalog.battle[card].single_use and not by_treason(play.battle.fates)
        (play.state.battle_deck.discards if spent else kept).append(card)
    play.update_battle(spoils=tuple(kept))
    if kept:
        play.then(Step("spoils", seat))
    _take_losses(play, seat, fate.lost)


def _held_cells(position: Position, seat: int) -> list[str]:
    """In the order that losses usually fall: cells without spice first, then by sector."""
    held = [cell for cell in position.battle.cells if cell in position.sides[seat].forces]
    return sorted(held, key=lambda cell: (cell in position.state.spice, position.board.cells[cell].sector))


def _take_losses(play: Play, seat: int, number: int, as_usual: bool = False) -> None:
    cells = _held_cells(play, seat)
    if not as_usual and len(cells) > 1 and 0 < number < play.forces_in(seat, cells):
        play.ask(seat, OpenQuestion("losses", count=number))
        return
    for cell in cells:
        lost = min(number, play.sides[seat].forces[cell])
        play.kill(seat, cell, lost)
        number -= lost


class ChooseLosses(Question):
    kind = "losses"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return f"You won, and have {forces(asked.count)} to lose. From which sectors?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return ["usual", *(f"lose:{cell}" for cell in _held_cells(position, seat))]

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        if verb == "usual":
            return Wording("Spare those on spice", "Sectors without spice first, from the lowest number")
        return Wording(
            f"One from sector {position.board.cells[subject].sector}",
            ", ".join(position.contents_text((subject,))),
        )

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        if verb == "lose":
            play.kill(seat, subject, 1)
            _take_losses(play, seat, asked.count - 1)
        else:
            _take_losses(play, seat, asked.count, as_usual=True)


@task("spoils")
def _offer_played_cards(play: Play, step: Step) -> None:
    play.ask(step.seat, OpenQuestion("spoils"))


def keep_options(position: Position) -> dict[str, list[str]]:
    """Each option with the cards that it discards, the usual one first."""
    cards = list(position.battle.spoils)
    options = {"keep": [], **{f"discard:{card}": [card] for card in cards}}
    if len(cards) > 1:
        options["discard-both"] = cards
    worthless = [card for card in cards if position.catalog.battle[card].type == "worthless"]
    return dict(sorted(options.items(), key=lambda option: option[1] != worthless))


class KeepPlayedCards(Question):
    kind = "spoils"
    picture = "hand"

    def prompt(self, position: Position, seat: int, asked: OpenQuestion) -> str:
        return f"You won. Keep {listed(map(position.catalog.card_name, position.battle.spoils))}?"

    def options(self, position: Position, seat: int, asked: OpenQuestion) -> list[str]:
        return list(keep_options(position))

    def describe(
        self, position: Position, seat: int, asked: OpenQuestion, verb: str, subject: str
    ) -> Wording:
        cards = list(position.battle.spoils)
        if verb == "discard":
            only = "only " if len(cards) > 1 else ""
            return Wording(
                f"Discard {only}{position.catalog.card_name(subject)}", card_line(position.catalog, subject)
            )
        return Wording(f"{'Keep' if verb == 'keep' else 'Discard'} {'both' if len(cards) > 1 else 'it'}")

    def answer(self, play: Play, seat: int, asked: OpenQuestion, verb: str, subject: str) -> None:
        kept = list(play.battle.spoils)
        dropped = keep_options(play)[f"{verb}:{subject}" if subject else verb]
        for card in dropped:
            kept.remove(card)
        play.state.battle_deck.discards += dropped
        play.sides[seat].battle_cards += kept
        play.update_battle(spoils=())
        phrases = [
            f"{action} {listed(map(play.catalog.card_name, cards))}"
            for action, cards in (("keeps", kept), ("discards", dropped))
            if cards
        ]
        play.say("discard", f"{seat_tag(seat)} {listed(phrases)}.", seat)


@task("clear-field")
def _end_battle(play: Play, step: Step) -> None:
    play.state.last_battle, play.state.battle = play.state.battle, None
