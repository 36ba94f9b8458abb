"""Phase 2: spice blows and sandworms."""

from rules.conquest.pack.catalog import SANDWORM
from rules.conquest.play import Play
from rules.conquest.state import Step
from rules.conquest.steps import task
from rules.conquest.text.phrases import forces
from rules.core.text import listed, seat_tag


@task("spice-blow")
def _spice_blow(play: Play, step: Step) -> None:
    state, deck = play.state, play.state.spice_deck
    state.phase = "spice"
    worms = 0
    while (card := deck.cards.pop(0)) == SANDWORM:
        worms += 1
        if state.round == 1:
            play.say("worm", "A sandworm is revealed. None attacks on turn 1.", uncovers=True)
            continue
        deck.discards.append(card)
        if worms == 1:
            _worm_attack(play)
        else:
            play.say("worm", "Another sandworm is revealed, and does nothing.", uncovers=True)
    if worms and state.round == 1:
        deck.cards = play.chance.shuffle(deck.cards + [SANDWORM] * worms, "Spice deck")
    deck.discards.append(card)
    state.last_blow = card
    sites = []
    for territory, amount in play.catalog.blows[card].spice.items():
        cell = play.board.territories[territory].spice_cell
        if play.in_storm(cell):
            sites.append(f"none in {play.board.cell_name(cell)}, which is in the storm")
        else:
            state.spice[cell] = state.spice.get(cell, 0) + amount
            sites.append(f"{amount} in {play.board.cell_name(cell)}")
    play.say("blow", f"Spice blow: {'; '.join(sites)}.", uncovers=True)
    play.mark_post()


def _worm_attack(play: Play) -> None:
    lands = {key: play.board.territories[key] for key in play.catalog.blows[play.state.last_blow].spice}
    play.say("worm", f"A sandworm strikes {listed(land.name for land in lands.values())}.", uncovers=True)
    rides = []
    for territory, land in lands.items():
        if spice := sum(play.state.spice.pop(cell, 0) for cell in land.cells):
            play.say("worm", f"It swallows {spice} spice in {land.name}.")
        for seat in play.occupants(territory):
            if play.has(seat, "worm-riding"):
                rides.append(Step("ride", seat, territory))
                continue
            lost = play.forces_in(seat, land.cells)
            for cell in land.cells:
                play.kill(seat, cell, play.forces_in(seat, [cell]))
            play.say("loss", f"{seat_tag(seat)} loses {forces(lost)} to the worm in {land.name}.", seat)
    play.then(*rides)
