"""The features of a position, as numbers of about 0 to 1. A lesson's row has one weight for each.

Changing a list here makes the built-in lessons meaningless until `turnpost train` has made them again.
"""

from functools import cached_property

from rules.computer.imperium.judge import Judge
from rules.imperium.base import units
from rules.imperium.base.spies import SPIES
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.state import Player

_USUAL_LAST_ROUND = 8.2
_STAGES = (0.0, 1.5, 3.5, 6.5)
"""The rounds to come in the last, late, middle and early stage of a game."""


def rounds_to_come(j: Judge) -> float:
    """The rounds likely to follow this one, by the scores and by the round's number."""
    return j.rounds_left and 0.6 * j.rounds_left + 0.4 * max(0.0, _USUAL_LAST_ROUND - j.g.state.round)


def blend(value: float, marks: tuple[float, ...]) -> list[float]:
    """A share for each mark. They add up to 1, and only the marks on either side of the value have any."""
    shares = [0.0] * len(marks)
    above = next((place for place, mark in enumerate(marks) if mark > value), None)
    if not above:
        shares[-1 if above is None else 0] = 1.0
    else:
        shares[above] = (value - marks[above - 1]) / (marks[above] - marks[above - 1])
        shares[above - 1] = 1 - shares[above]
    return shares


def stage(j: Judge) -> list[float]:
    """A constant, for what holds at all times, and the share of each stage of the game."""
    return [1.0, *blend(rounds_to_come(j), _STAGES)]


def faction_icon_cards(j: Judge) -> int:
    """How many of its cards have a Faction's Agent icon."""
    cards = j.g.catalog.cards
    return sum([any(icon in FACTIONS for icon in cards[key].icons) for key in j.owned_cards])


def influence_of_others(g: Play, p: Player, faction: str) -> tuple[int, int]:
    """The highest opposing cube on this track, and its teammate's. Commanders have tracks of their own."""
    opposing = teammate = 0
    for other in g.state.players:
        if other is p or other.commander:
            continue
        if p.team and other.team == p.team:
            teammate = other.influence[faction]
        else:
            opposing = max(opposing, other.influence[faction])
    return opposing, teammate


def _lead(g: Play, p: Player) -> int:
    """In points, over the best opponent or the other team."""
    opposing = [other.vp for other in g.opponents(p)]
    if p.team:
        return sum([each.vp for each in g.state.players if each.team == p.team]) - sum(opposing)
    return p.vp - max(opposing)


class Situation:
    def __init__(self, j: Judge) -> None:
        self.j = j
        self.stage = stage(j)
        self.time = min(1.0, rounds_to_come(j) / 5)

    @cached_property
    def first_reward(self) -> float:
        return self.j.fight.rewards[0] / 20

    @cached_property
    def conflict_features(self) -> list[float]:
        j = self.j
        to_act = sum([not other.reveal_order and bool(other.agents) for other in j.g.opponents(j.p)])
        return [1.0, self.first_reward, self.time, j.later_agents / 2, to_act / 3, bool(j.host.sandworms)]

    @cached_property
    def deck_features(self) -> list[float]:
        j, p = self.j, self.j.p
        return [
            *self.stage,
            len(j.owned_cards) / 15,
            faction_icon_cards(j) / 4,
            j.average_card_worth / 3,
            p.swordmaster,
            p.seated,
            p.hooks,
        ]

    @cached_property
    def all_features(self) -> list[float]:
        j, p, host, state = self.j, self.j.p, self.j.host, self.j.g.state
        conflict, modules = j.g.catalog.conflicts[state.conflict], j.g.catalog.modules
        garrison, time = units.garrisoned(host), self.time
        saving = 0.0 if p.swordmaster else time
        return [
            *self.stage,
            j.later_agents >= 1,
            j.later_agents >= 2,
            saving,
            saving * min(p.solari, 8) / 8,
            0.0 if p.seated else time,
            p.solari >= 5,
            min(p.solari, 12) / 12,
            min(p.spice, 3) / 3,
            min(max(0, p.spice - 3), 6) / 6,
            p.water >= 1,
            p.water >= 2,
            p.water >= 3,
            min(garrison, 2) / 2,
            min(max(0, garrison - 2), 5) / 5,
            bool(host.units),
            min(j.reward_now, 30) / 20,
            self.first_reward,
            conflict.level == 3,
            host.hooks,
            host.hooks and not (state.shield_wall and conflict.location),
            not state.shield_wall,
            min(len(p.intrigue), 4) / 4,
            min(j.swords_in_reserve[-1][0], 8) / 8,
            *blend(j.expected_persuasion, (2, 5, 7, 9))[1:],
            len(p.deck) < 5,
            max(-4, min(4, _lead(j.g, p))) / 4,
            (SPIES - p.spies) / SPIES if state.spies else 0.0,
            "choam" in modules,
            "bloodlines" in modules,
            len(state.players) == 3,
        ]
