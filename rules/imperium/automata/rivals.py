"""Uprising's Rivals."""

from collections.abc import Sequence

from rules.imperium import where
from rules.imperium.automata import common
from rules.imperium.base import influence, spies
from rules.imperium.base.agents import take_swordmaster
from rules.imperium.base.intrigue import draw_intrigue
from rules.imperium.base.resources import give
from rules.imperium.module import Module
from rules.imperium.play import Play
from rules.imperium.sets.sandworms import SUMMONED, destroy_wall
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

SWORDMASTER_PAYMENT = ("solari", "spice", "intrigue", "water")
EXPERT_LEAD = 3
"""The lead, in units, at which a Rival with expert deployment stops deploying."""


def _priority(g: Play, rival: Player) -> tuple[str, ...]:
    return g.catalog.rivals[rival.rival].priority


class UprisingRivals(common.DeckAutoma):
    def add_rivals(self, g: Play) -> None:
        cards = g.catalog.rivals
        novice = g.setup.options.get("difficulty") == "mercenary"
        allowed = [key for key, card in cards.items() if g.setup.players == 2 or not card.streamlined]
        for key in common.chosen_rivals(g, allowed):
            rival = common.add_rival(g, cards[key].name, garrison=0 if novice else 3)
            rival.rival, rival.scores = key, not cards[key].streamlined
            rival.abilities.append(f"rival.{key}")

    def set_up(self, g: Play) -> None:
        super().set_up(g)
        if g.setup.options.get("difficulty") == "mercenary":
            draw_intrigue(g, g.state.players[0], 1)
        for rival in common.rivals(g):
            g.fire(rival, "set_up")

    def round_starts(self, g: Play) -> None:
        for rival in common.rivals(g):
            self.after_gain(g, rival)

    def after_gain(self, g: Play, rival: Player) -> None:
        card = g.catalog.rivals[rival.rival]
        owed = card.swordmaster
        if (
            not rival.swordmaster
            and sum(common.amount_held(rival, good) for good in SWORDMASTER_PAYMENT) >= owed
        ):
            for good in SWORDMASTER_PAYMENT:
                paid = min(owed, common.amount_held(rival, good))
                common.pay(g, rival, good, paid)
                owed -= paid
            take_swordmaster(g, rival)
            rival.collects = not card.streamlined
        if rival.swordmaster and rival.scores:
            common.buy_points(g, rival)

    def escalates(self, g: Play) -> bool:
        return common.is_expert(g) or super().escalates(g)

    def stops_deploying(self, g: Play, rival: Player) -> bool:
        expert = common.is_expert(g) or g.setup.on("expert_deployment")
        lead = rival.units - max(other.units for other in g.opponents(rival))
        return expert and common.conflict_level(g) < 3 and lead >= EXPERT_LEAD

    def edition_options(self, g: Play, rival: Player, step: Step, ids: Sequence[str]) -> Sequence[str]:
        priority = _priority(g, rival)
        if step.kind in ("spy", "move_spy"):
            posts = [
                f"post:{post}"
                for faction in priority
                for post in g.catalog.posts
                if spies.post_icon(g, post) == faction
            ]
            return [post for post in posts if post in ids][:1] or ([SKIP] if step.kind == "spy" else ids[:1])
        if step.kind in ("influence", "effect") and (least := common.lowest_influence_options(rival, ids)):
            return [min(least, key=lambda option: priority.index(common.faction_of(option)))]
        if step.kind == "effect" and step.source.startswith("conflict.") and SKIP in ids and not rival.scores:
            return [SKIP]
        return ids[:1]


@WORDS.gain(
    "priority",
    "+1 influence with the Faction in place {n} of its priority",
    amounts=range(1, 5),
    where=(where.FOR_UPRISING_RIVAL,),
)
def _by_priority(g: Play, rival: Player, n: int, source: str) -> None:
    influence.raise_influence(g, rival, _priority(g, rival)[n - 1], 1)


@WORDS.gain(
    "highest_influence",
    "+{n} influence with the Faction where it has the most",
    scales=False,
    where=(where.FOR_UPRISING_RIVAL,),
)
def _highest(g: Play, rival: Player, n: int, source: str) -> None:
    influence.raise_influence(g, rival, max(_priority(g, rival), key=rival.influence.__getitem__), n)


@WORDS.gain(
    "alliance_influence",
    "+{n} influence with a Faction where that wins the Alliance, or else its lowest",
    scales=False,
    where=(where.FOR_UPRISING_RIVAL,),
)
def _towards_alliance(g: Play, rival: Player, n: int, source: str) -> None:
    def wins(faction: str) -> bool:
        reached = min(influence.MAX_INFLUENCE, rival.influence[faction] + n)
        holder = influence.alliance_holder(g, faction)
        needed = max(influence.ALLIANCE_AT, holder.influence[faction] + 1 if holder else 0)
        return holder is not rival and reached >= needed

    factions = list(filter(wins, _priority(g, rival))) or _priority(g, rival)
    influence.raise_influence(g, rival, min(factions, key=rival.influence.__getitem__), n)


@WORDS.gain("rival_wall", "destroy the Shield Wall if it has Maker Hooks", where=(where.FOR_AUTOMA,))
def _wall(g: Play, rival: Player, n: int, source: str) -> None:
    if rival.hooks:
        destroy_wall(g, rival)


@WORDS.gain("take_spice", "take {n} spice from each opponent who has any")
def _take_spice(g: Play, rival: Player, n: int, source: str) -> None:
    taken = 0
    for opponent in g.opponents(rival):
        if loss := min(n, opponent.spice):
            opponent.spice -= loss
            g.say_merged(opponent, "loses", f"{loss} spice")
            taken += loss
    give(g, rival, "spice", taken)


@WORDS.gain(
    "scheme",
    "its other spies return to its supply, and its Scheme happens",
    starts=("rival.scheme",),
    where=(where.FOR_UPRISING_RIVAL,),
)
def _scheme(g: Play, rival: Player, n: int, source: str) -> None:
    newest = g.state.last
    for post in spies.posts_of(g, rival):
        if post != newest:
            spies.return_to_supply(g, rival, post)
    g.say(rival, "rival", "takes back two spies and springs a Scheme")
    g.resolve(rival, g.catalog.rivals[rival.rival].scheme, f"rival.{rival.rival}")


WORDS.condition("none_summoned", "it summons none", lambda g, p, n: SUMMONED not in g.state.turn.flags)
WORDS.condition(
    "rival_out_of_spies", "a Rival has placed its last spy", lambda g, p, n: bool(p.rival) and not p.spies
)


RIVALS = Module(
    name="rivals",
    editions=("uprising",),
    words=(WORDS,),
    state=("players.rival",),
    variants=common.VARIANTS,
    turns_on=lambda setup: common.turns_on(setup, "uprising", "rivals"),
    automa=lambda setup: UprisingRivals(),
)
