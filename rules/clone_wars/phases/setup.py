"""Set-up: the decks, the first droids, the choice of Jedi and their starting hands."""

from rules.clone_wars.pack.catalog import MISSION_CARDS
from rules.clone_wars.play import Play, steps_for
from rules.clone_wars.position import Position
from rules.clone_wars.state import Step
from rules.clone_wars.steps import Question, subject
from rules.clone_wars.text.card_text import effects_text
from rules.core.decisions import Wording
from rules.core.text import listed, seat_tag

OPENING_DROIDS = (3, 3, 2, 2, 1, 1)


def set_up_board(play: Play) -> None:
    """All that comes before the players pick their Jedi."""
    state, catalog, chance = play.state, play.catalog, play.chance
    play.decks.villain = chance.shuffle(catalog.villain_deck(state.villain), "villain deck")
    play.decks.invasion = [chance.shuffle(list(catalog.planets), "invasion deck")]
    play.decks.squad = chance.shuffle(catalog.squad_deck, "squad deck")
    play.decks.missions = chance.shuffle(catalog.mission_deck, "mission deck")[: state.missions_left]
    state.invasion_discard = list(MISSION_CARDS)
    for count in OPENING_DROIDS:
        state.droids[play.flip_invasion()] = count
    state.figures[state.villain] = play.top_planet
    landed = listed(f"{play.planet_name(planet)} ({count})" for planet, count in state.droids.items())
    play.say("setup", f"Droids land on {landed}.", uncovers=True)
    play.say("villain", f"{play.villain.name} starts on {play.planet_name(play.top_planet)}.")
    play.then(
        *steps_for(play, play.villain.setup, play.active_step("", source=state.villain)),
        play.active_step("muster"),
    )


def deal_jedi(play: Play) -> None:
    shuffled = play.chance.shuffle(list(play.catalog.jedi), "Jedi")
    for jedi, name in zip(play.state.jedi, shuffled, strict=False):
        jedi.id = name
        play.say("jedi", f"{seat_tag(jedi.seat)} plays {play.catalog.jedi[name].name}.")


def free_jedi(position: Position) -> list[str]:
    taken = {jedi.id for jedi in position.state.jedi}
    return [jedi for jedi in position.catalog.jedi if jedi not in taken]


class PickJedi(Question):
    """Every seat that lacks a Jedi is asked at once; the game sets `chooser` for each."""

    kind = "muster"
    decision_kind = "jedi"
    rule = "choosing-jedi"

    def options(self, position: Position, step: Step) -> list[str]:
        if all(jedi.id for jedi in position.state.jedi):
            return []
        return [f"jedi:{jedi}" for jedi in free_jedi(position)]

    def prompt(self, position: Position, step: Step) -> str:
        if position.solo:
            return f"Choose your {'second' if position.state.jedi[0].id else 'first'} Jedi."
        return "Choose your Jedi."

    def describe(self, position: Position, step: Step, option: str) -> Wording:
        card = position.catalog.jedi[subject(option)]
        return Wording(card.name, effects_text(position.catalog, card.ability))

    def answer(self, play: Play, step: Step, option: str) -> None:
        index = next(i for i, jedi in enumerate(play.state.jedi) if jedi.seat == step.chooser and not jedi.id)
        play.state.jedi[index].id = subject(option)
        play.say("jedi", f"{seat_tag(step.chooser)} plays {play.catalog.jedi[subject(option)].name}.", index)
        play.then(play.active_step("muster"))

    def unasked(self, play: Play, step: Step) -> None:
        state = play.state
        starts = play.chance.shuffle(play.catalog.board.starts, "starting planets")
        for index, jedi in enumerate(state.jedi):
            jedi.planet = starts[index]
            hand = play.cards_text(sorted(play.draw(index, 3 if len(state.jedi) <= 3 else 4)))
            play.say(
                "deal",
                f"{play.jedi_name(index)} starts on {play.planet_name(jedi.planet)} with {hand}.",
                index,
                True,
            )
        state.active = play.jedi_index(play.chance.roll([jedi.id for jedi in state.jedi], "first Jedi"))
        play.then(play.active_step("reveal", 0), play.active_step("reveal", 1), play.active_step("begin", 0))
