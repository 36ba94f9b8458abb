"""Revealing the next mission, and starting the finale when none is left."""

from rules.clone_wars.pack.catalog import MARKERS
from rules.clone_wars.play import Play, steps_for
from rules.clone_wars.state import Step
from rules.clone_wars.steps import task


@task("reveal")
def reveal_mission(play: Play, step: Step) -> None:
    """Fill slot `n`, or do what an empty mission deck calls for."""
    state, slot = play.state, step.n
    if state.finale:
        _next_finale_mission(play)
    elif play.decks.missions:
        name = state.missions[slot] = play.decks.missions.pop()
        state.missions_left -= 1
        mission = play.catalog.missions[name]
        state.markers[slot] = mission.planet
        text = f"New {MARKERS[slot]} mission: {mission.name}, on {play.planet_name(mission.planet)}."
        play.say("reveal", text, uncovers=True)
        play.then(*steps_for(play, mission.drawn, play.active_step("", source=name), mission.planet))
    elif state.missions[1 - slot]:
        state.markers[slot] = state.markers[1 - slot]
        play.say(
            "reveal", f"One mission is left. Both markers are on {play.planet_name(state.markers[slot])}."
        )
    else:
        finale = play.villain.finale
        state.finale, state.markers = True, [finale.planet] * 2
        goal = "" if finale.missions else f" Remove {play.villain.short} to win."
        play.say("finale", f"The finale begins, on {play.planet_name(finale.planet)}.{goal}")
        setup = steps_for(play, finale.setup, play.active_step("", source=state.villain), finale.planet)
        play.then(*setup, play.active_step("reveal", 0))


def _next_finale_mission(play: Play) -> None:
    left = [name for name in play.villain.finale.missions if name not in play.completed]
    if left:
        mission = play.catalog.missions[left[0]]
        play.state.missions, play.state.markers = [left[0], ""], [mission.planet] * 2
        aim = "to win" if len(left) == 1 else f"next, with {len(left) - 1} more to follow"
        play.say("reveal", f"Complete {mission.name} on {play.planet_name(mission.planet)} {aim}.")
        play.then(*steps_for(play, mission.drawn, play.active_step("", source=left[0]), mission.planet))
