"""Rise of Ix's Leaders: Tessia's Snooper tokens, Ilesa's set-aside card, and Armand's Agents."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from rules.core.text import listed
from rules.imperium import where
from rules.imperium.base import access, decks, influence
from rules.imperium.effects import Effect, Effects, effects_in, gaining
from rules.imperium.pack.catalog import Catalog
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets.ix.cards import icons_under_agents
from rules.imperium.state import Player, State, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.lines import names_with_text
from rules.imperium.text.player_text import outcomes_text
from rules.imperium.view import HIDDEN, Unseen
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

FOLDSPACE = "foldspace"
PLANNED = "planned:"
"""With a card's key, a turn's flag: the set-aside card has just come back to the hand."""
_FIRST_SLOT = Effect(pay=(("discard", 1),), gain=(("spice", 1),))


@WORDS.gain(
    "place_snoopers",
    "put a Snooper token on level 2 of each influence track",
    where=(where.ON_LEADER, where.AT_SET_UP),
)
def _place_snoopers(g: Play, p: Player, n: int, source: str) -> None:
    p.snoopers = FACTIONS


def snooper_reward(g: Play, p: Player, faction: str) -> Effects:
    """What the token on this track would give, in the first free slot."""
    bonus, step_up = g.catalog.tracks[faction].bonus, (gaining(**{faction: 1}),)
    return ((_FIRST_SLOT,), bonus, step_up, bonus + step_up)[len(FACTIONS) - len(p.snoopers)]


@WORDS.gain(
    "snoop",
    "take that track's token, if it is there. The 1st gives: discard 1 card → +1 spice. "
    "The 2nd: that track's level 4 bonus. The 3rd: +1 influence on that track. "
    "The 4th: both of those",
    where=(where.ON_LEADER, where.AFTER_REACHING_TWO),
)
def _snoop(g: Play, p: Player, n: int, source: str) -> None:
    faction = g.state.last
    if faction in p.snoopers:
        g.resolve(p, snooper_reward(g, p, faction), source)
        p.snoopers = tuple(other for other in p.snoopers if other != faction)
        g.say(p, "leader", f"takes the Snooper token from the {influence.track_name(g, p, faction)} track")


@WORDS.says("snoop")
def _snoop_text(g: Play, p: Player, n: int, source: str) -> str:
    faction = g.state.last
    return outcomes_text(g, p, snooper_reward(g, p, faction), source) if faction in p.snoopers else ""


def reaches_snooper(g: Play, p: Player, faction: str, n: int) -> bool:
    return faction in p.snoopers and p.influence[faction] + n >= influence.POINT_AT


influence.register_influence_word(
    WORDS,
    "snooper_influence",
    "+{n} influence with a Faction whose track still has a Snooper token",
    lambda g, p, faction: faction in p.snoopers,
)


@WORDS.gain("plan_card", "set aside a card from your hand, face down", asks=True, where=(where.ON_LEADER,))
def _plan_card(g: Play, p: Player, n: int, source: str) -> None:
    if not p.planned:
        g.push("plan", p, source=source)


class PlanCard(Question, words=WORDS):
    kind = "plan"
    picture = "hand"
    asks = "Set aside which card for your second turn?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        cards = g.catalog.cards
        # A card with no icon can earn nothing.
        return [f"card:{key}" for key in sorted(set(p.hand), key=lambda key: (not cards[key].icons, key))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(p.hand) == 1

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.hand.remove(choice)
        p.planned = choice
        g.say(p, "leader", "sets a card aside, face down")
        g.say_privately(p, f"You set aside {g.catalog.cards[choice].name}.")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        name, text = decks.describe_card(g, choice)
        icons = set(access.icons_of(g, p, g.catalog.cards[choice]))
        return f"{name} (+1 {'spice' if len(icons) == 1 else 'Solari'})" if icons else name, text

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [Fact.RESOURCES, "It pays only if it sends an Agent in that turn"]


@WORDS.gain(
    "await_plan", "if it is your second this round, show that card and take it back", where=(where.ON_LEADER,)
)
def _await_plan(g: Play, p: Player, n: int, source: str) -> None:
    if p.plan_is_due:
        g.flag(PLANNED + p.planned)
        _take_plan(g, p, n, source)
    elif p.planned:
        p.plan_is_due = True


@WORDS.gain("take_plan", "reveal it too, if it is still aside", where=(where.ON_LEADER,))
def _take_plan(g: Play, p: Player, n: int, source: str) -> None:
    if p.planned:
        g.say(p, "leader", f"takes back the card that they set aside, {g.catalog.cards[p.planned].name}")
        p.hand.append(p.planned)
        p.planned, p.plan_is_due = "", False


def _icons_of_plan(g: Play, p: Player) -> set[str] | None:
    """The icons of the card that was set aside, if it is sending this turn's Agent."""
    turn = g.state.turn
    key = next((key for key in turn.cards if PLANNED + key in turn.flags), None)
    return set(access.icons_of(g, p, g.catalog.cards[key])) if key else None


WORDS.condition(
    "plan_with_one_icon",
    "that card sends it in that turn and has exactly one Agent icon",
    lambda g, p, n: len(_icons_of_plan(g, p) or ()) == 1,
    where=(where.WITH_AGENT,),
)
WORDS.condition(
    "plan_with_other_icons",
    "it does so with any other number",
    lambda g, p, n: (icons := _icons_of_plan(g, p)) is not None and len(icons) != 1,
    where=(where.WITH_AGENT,),
)
WORDS.condition("foldspace_left", "", lambda g, p, n: bool(g.state.reserve.get(FOLDSPACE)))
WORDS.condition(
    "agents_off_factions",
    "{n}+ of your Agents are on Landsraad, City or Spice Trade spaces",
    lambda g, p, n: sum(icon not in FACTIONS for icon in icons_under_agents(g, p)) >= n,
)


@lru_cache(maxsize=256)
def _acquires_foldspace(catalog: Catalog, leader: str) -> bool:
    return any(FOLDSPACE in effect.words for effect in effects_in(catalog.leaders[leader]))


def remove_unused_foldspace(g: Play) -> None:
    """With Uprising that stack is only for a Leader who can acquire from it."""
    state = g.state
    if g.catalog.pack_of.get(f"card.{FOLDSPACE}") != "ix":
        return
    if not any(_acquires_foldspace(g.catalog, p.leader) for p in state.players if p.leader):
        state.removed += (f"card.{FOLDSPACE}",) * state.reserve.pop(FOLDSPACE, 0)


def hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    for p in seen.players:
        if p.planned and p.seat != seat:
            unseen.cards[p.seat] = sorted([*unseen.cards[p.seat], p.planned])
            p.planned = HIDDEN


def deal(state: State, unseen: Unseen, catalog: Catalog, rng: Random) -> None:
    for p in state.players:
        if p.planned == HIDDEN:
            p.planned = unseen.cards[p.seat].pop()


def tokens(g: Play, p: Player) -> list[str]:
    tracks = listed(influence.track_name(g, p, faction) for faction in p.snoopers)
    return [f"Snooper tokens on {tracks}" if tracks else "", "a card set aside" if p.planned else ""]


def secret_lines(g: Play, p: Player) -> list[str]:
    return [f"Set aside: {text}" for text in names_with_text(g, "card", filter(None, [p.planned]))]
