"""The original game's House Hagal: one opponent for two players, two Rivals for one."""

from collections.abc import Sequence

from rules.imperium.automata import common, immortality, tiles
from rules.imperium.base import units
from rules.imperium.base.agents import take_swordmaster
from rules.imperium.base.intrigue import draw_intrigue
from rules.imperium.base.resources import give
from rules.imperium.module import Module
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP

SWORDMASTER_ROUND = {"mercenary": 5, "sardaukar": 4, "mentat": 3, "kwisatz-haderach": 3}
ALWAYS_BOUGHT = ("vp", "freighter")
"""A solo Rival pays any arrow that gives one of these."""
EXPERT_LEAD = 4
"""The lead, in strength, at which a Rival with expert deployment stops deploying."""


class HouseHagal(common.DeckAutoma):
    """The two-player opponent. It blocks spaces and fights, but collects nothing and cannot win."""

    answers_each_turn = True

    def add_rivals(self, g: Play) -> None:
        hagal = common.add_rival(g, "House Hagal", garrison=0)
        hagal.scores = hagal.collects = False
        hagal.water, hagal.swordmaster = 0, True

    def takes_turn(self, g: Play, rival: Player, previous: Step) -> bool:
        return bool(rival.agents) and previous.seat == g.state.first and previous.data[0] == "agent"

    def edition_options(self, g: Play, rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        if step.kind == "defend":
            return [SKIP]
        return common.lowest_influence_options(rival, ids) if step.kind == "influence" else ids[:1]

    def chooser(self, g: Play) -> int:
        return g.state.first


class SoloRivals(common.DeckAutoma):
    def add_rivals(self, g: Play) -> None:
        leaders = g.catalog.leaders
        for key in common.chosen_rivals(g, [key for key, leader in leaders.items() if leader.rival]):
            common.add_rival(
                g, leaders[key].name, garrison=3 if "veteran" in g.catalog.modules else 0
            ).leader = key

    def set_up(self, g: Play) -> None:
        super().set_up(g)
        if "veteran" in g.catalog.modules:
            for rival in common.rivals(g):
                draw_intrigue(g, rival, 1)
        else:
            give(g, g.state.players[0], "solari", 1)
            give(g, g.state.players[0], "spice", 1)

    def round_starts(self, g: Play) -> None:
        for rival in common.rivals(g):
            if g.state.round >= SWORDMASTER_ROUND[g.setup.options["difficulty"]] and not rival.swordmaster:
                take_swordmaster(g, rival)
            self.after_gain(g, rival)

    def after_gain(self, g: Play, rival: Player) -> None:
        common.buy_points(g, rival)

    def stops_deploying(self, g: Play, rival: Player) -> bool:
        lead = units.strength(g, rival) - max(units.strength(g, other) for other in g.opponents(rival))
        return common.is_expert(g) and common.conflict_level(g) < 3 and lead >= EXPERT_LEAD

    def edition_options(self, g: Play, rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        if step.kind == "skim":
            # The spaces are listed from the least base spice to the most.
            return [max(reversed(ids), key=lambda option: g.state.bonus_spice[option.partition(":")[2]])]
        if "choose:skim-spice" in ids:
            return ["choose:skim-spice"]
        if "accept" in ids and step.source.startswith("tech."):
            return ["accept"]
        if "accept" in ids and step.effect and not step.effect.words.isdisjoint(ALWAYS_BOUGHT):
            return ["accept"]
        if step.kind == "trash":
            return [SKIP]
        return (
            (common.lowest_influence_options(rival, ids) or ids)
            if step.kind in ("influence", "effect")
            else ids[:1]
        )


HAGAL = Module(
    name="hagal",
    editions=("imperium",),
    # Uprising's Rivals share these words and this state.
    words=(common.WORDS, tiles.WORDS, immortality.WORDS),
    state=("hagal_deck", "hagal_discard", "players.automated", "players.scores", "players.collects"),
    variants=common.VARIANTS,
    turns_on=lambda setup: common.turns_on(setup, "imperium", "hagal"),
    automa=lambda setup: SoloRivals() if setup.players == 1 else HouseHagal(),
    piles=("hagal_deck",),
)
