"""Bloodlines' Leaders and their own components."""

from collections.abc import Sequence
from random import Random

from rules.imperium import where
from rules.imperium.base import agents, decks, market, spies, units
from rules.imperium.base.influence import POINT_AT, register_influence_word
from rules.imperium.base.resolving import WORDS_BY_FACT
from rules.imperium.base.resources import give
from rules.imperium.effects import Effect
from rules.imperium.pack.catalog import SPICE_MUST_FLOW, Catalog
from rules.imperium.play import Play
from rules.imperium.state import IN_CONFLICT, Player, State, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import piece_text
from rules.imperium.unit import Unit
from rules.imperium.view import HIDDEN, Unseen, filled, hidden, shuffled
from rules.imperium.vocabulary import Vocabulary, exactly

WORDS = Vocabulary(__name__)

FIGHTER = Unit(
    noun="Agent", strength=2, extra_strength=lambda g, p: 1 if p.swordmaster else 0, conflict="fighters"
)
TACTICS_SPICE, TACTICS_WATER = 6, 11
YRKOON_SPICE_THRESHOLD = 3
TUEKS_SIETCH = "tueks-sietch"

decks.register_trash_words(WORDS, "trash_in_play", "trash a card that you have in play", ("any", "play"))
spies.register_spy_word(
    WORDS, "deep_cover_emperor", "place a spy on the Emperor post, even beside others'", "emperor", "shared"
)
spies.register_spy_word(
    WORDS, "spy_landsraad", "place a spy on a post that touches a Landsraad space", "landsraad"
)
market.register_reserve_word(WORDS, "spice_must_flow", "acquire The Spice Must Flow", SPICE_MUST_FLOW)
register_influence_word(
    WORDS,
    "onward_influence",
    "+{n} influence with another Faction where you have 2+",
    lambda g, p, faction: faction != g.state.last and p.influence[faction] >= POINT_AT,
)


@WORDS.gain(
    "start_tactics",
    "put your Tactics token on space 3 (1 with six players)",
    where=(where.ON_LEADER, where.AT_SET_UP),
)
def _start_tactics(g: Play, p: Player, n: int = 1, source: str = "") -> None:
    p.tactics = 1 if g.catalog.teams else 3


@WORDS.gain(
    "tactics",
    f"advance it; space {TACTICS_SPICE} gives 1 spice, {TACTICS_WATER} gives 1 water and resets it",
    scales=True,
    where=(where.ON_LEADER,),
)
def _tactics(g: Play, p: Player, n: int, source: str) -> None:
    start, p.tactics = p.tactics, p.tactics + n
    if start < TACTICS_SPICE <= p.tactics:
        give(g, p, "spice", 1)
    if p.tactics >= TACTICS_WATER:
        give(g, p, "water", 1)
        _start_tactics(g, p)


def _can_join(g: Play, p: Player, n: int) -> bool:
    return any(agent.seat == p.seat for agent in g.state.agents.get(g.state.turn.space, ()))


@WORDS.gain(
    "join_fight",
    "move that Agent into the Conflict as a unit of strength 2 (3 with your Swordmaster) that cannot retreat",
    drawback=True,
    asks=True,
    useful=_can_join,
    where=(where.AFTER_AGENT,),
)
def _join_fight(g: Play, p: Player, n: int, source: str) -> None:
    if not _can_join(g, p, n):
        return
    agents.put(g, p, IN_CONFLICT, agents.take_off(g, p, g.state.turn.space))
    g.flag("joined_fight")
    g.say_merged(p, "deploys", "their Agent")
    units.count_deployed(g, p, 1)


@WORDS.gain("open_tueks_sietch", "Tuek's Sietch joins the board", where=(where.ON_LEADER, where.AT_SET_UP))
def _open_sietch(g: Play, p: Player, n: int, source: str) -> None:
    g.state.bonus_spice[TUEKS_SIETCH] = 0


@WORDS.gain("seed_spice", "put {n} bonus spice on Tuek's Sietch", where=(where.ON_TUEK, where.IN_ROUND))
def _seed_spice(g: Play, p: Player, n: int, source: str) -> None:
    g.state.bonus_spice[TUEKS_SIETCH] += n
    g.say(p, "leader", f"puts {n} bonus spice on Tuek's Sietch")


@WORDS.gain(
    "skim_spice",
    "take {n} bonus spice from any Maker space",
    asks=True,
    useful=lambda g, p, n: any(g.state.bonus_spice.values()),
    amounts=exactly(1),
)
def _skim_spice(g: Play, p: Player, n: int, source: str) -> None:
    g.push("skim", p, source=source)


class TakeBonusSpice(Question, words=WORDS):
    kind = "skim"
    asks = "Take a bonus spice from where?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"from:{key}" for key, spice in g.state.bonus_spice.items() if spice]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.state.bonus_spice[choice] -= 1
        g.say(p, "leader", f"smuggles spice from {g.catalog.spaces[choice].name}")
        give(g, p, "spice", 1)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return g.catalog.spaces[choice].name, f"{g.state.bonus_spice[choice]} bonus spice"


@WORDS.gain("held_troop", "+{n} troop, which cannot be deployed this turn", where=(where.ON_LEADER,))
def _held_troop(g: Play, p: Player, n: int, source: str) -> None:
    recruited = units.recruit(g, p, n, "held_troop")
    if g.is_active_host(p):
        g.state.turn.fresh -= recruited
        g.state.turn.held_back += recruited


WORDS.says("held_troop")(units.empty_supply_text)


@WORDS.gain(
    "twisted_deck",
    "shuffle the Twisted Intrigue cards as your own deck",
    where=(where.ON_LEADER, where.AT_SET_UP),
)
def _twisted_deck(g: Play, p: Player, n: int, source: str) -> None:
    cards = [key for key in g.catalog.copies("intrigue") if g.catalog.intrigue[key].twisted]
    p.twisted = tuple(g.chance.shuffle(cards, "Twisted Intrigue cards"))


@WORDS.gain("twisted", "draw one of them", where=(where.ON_LEADER,))
def _twisted(g: Play, p: Player, n: int, source: str) -> None:
    if p.twisted:
        p.intrigue.append(p.twisted[-1])
        p.twisted = p.twisted[:-1]
        g.say(p, "intrigue", "draws a Twisted Intrigue card", uncovers=True)
        g.say_privately(p, f"You draw {g.catalog.intrigue[p.intrigue[-1]].name}.")


@WORDS.gain("no_water", "take no water", where=(where.ON_LEADER, where.AT_SET_UP))
def _no_water(g: Play, p: Player, n: int, source: str) -> None:
    p.water = 0


@WORDS.gain(
    "plot_course",
    "draw 5 Navigation cards and lay {n} of them face down, in order",
    amounts=exactly(4),
    where=(where.ON_LEADER, where.AT_SET_UP, where.with_module("bloodlines")),
)
def _plot_course(g: Play, p: Player, n: int, source: str) -> None:
    p.navigation_hand = tuple(g.chance.shuffle(g.catalog.copies("navigation"), "Navigation cards")[: n + 1])
    g.say(p, "leader", "draws 5 Navigation cards", uncovers=True)
    g.push("plot_course", p, 1, source)


class PlotCourse(Question, words=WORDS):
    kind = "plot_course"
    picture = "row"
    asks = "Which Navigation card goes in slot {n}?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"card:{key}" for key in sorted(p.navigation_hand)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.navigation += (choice,)
        p.navigation_hand = market.without_one(p.navigation_hand, choice)
        if len(p.navigation_hand) > 1:
            g.push(self.kind, p, step.n + 1, step.source)
        else:
            p.navigation_hand = ()
            g.say(p, "leader", "has plotted a course")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return g.catalog.navigation[choice].name, piece_text(g.catalog, f"navigation.{choice}")


@WORDS.gain("navigate", "play your next Navigation card", where=(where.ON_LEADER,))
def _navigate(g: Play, p: Player, n: int, source: str) -> None:
    if p.navigation:
        key, p.navigation = p.navigation[0], p.navigation[1:]
        p.navigated += (key,)
        card = g.catalog.navigation[key]
        g.say(p, "leader", f"plays {card.name}", uncovers=g.state.turn.seat != p.seat)
        g.resolve(p, card.effects, f"navigation.{key}")


@WORDS.gain(
    "keep_navigation",
    "keep this card, to have this ability for the rest of the game",
    where=(where.ON_NAVIGATION_PLAYED,),
)
def _keep_navigation(g: Play, p: Player, n: int, source: str) -> None:
    g.add_ability(p, source)


def unplayed_navigation(g: Play, p: Player) -> list[Effect]:
    """The next Navigation card is secret, so an order is judged by all that are yet to be played."""
    if not p.navigation:
        return []
    cards = g.catalog.navigation.items()
    return [effect for key, card in cards if key not in p.navigated for effect in card.effects]


def count_spice_out_of_turn(g: Play, p: Player, n: int) -> None:
    """Steersman Y'rkoon's ability also counts the spice that he gains in a teammate's turn."""
    if not p.team:
        return
    name, turn = f"spice:{p.seat}", g.state.turn
    before = turn.flags.count(name)
    for _ in range(n):
        g.flag(name)
    if before < YRKOON_SPICE_THRESHOLD <= turn.flags.count(name):
        g.fire(p, "traded_spice")


def _opponent_at_sietch(g: Play, p: Player, n: int) -> bool:
    turn = g.state.turn
    return turn.space == TUEKS_SIETCH and any(opponent.seat == turn.seat for opponent in g.opponents(p))


WORDS.condition(
    "slot",
    "it is in slot {n}",
    lambda g, p, n: len(p.navigated) == n,
    amounts=range(1, 5),
    where=(where.ON_NAVIGATION,),
)
WORDS.condition(
    "tueks_sietch", "a player's Leader is Esmar Tuek", lambda g, p, n: TUEKS_SIETCH in g.state.bonus_spice
)
WORDS.condition(
    "at_tueks_sietch",
    "it goes to Tuek's Sietch",
    lambda g, p, n: g.state.turn.space == TUEKS_SIETCH,
    where=(where.WITH_AGENT,),
)
WORDS.condition(
    "opponent_at_tueks_sietch",
    "it is an opponent's, at Tuek's Sietch",
    _opponent_at_sietch,
    where=(where.WITH_AGENT,),
)
WORDS.add_to(WORDS_BY_FACT[Fact.CONFLICT], "join_fight")
WORDS.trigger(
    "traded_spice",
    "when you gain 3+ spice in a teammate's turn",
    moments=where.WAITING,
    where=(where.KEPT_BY_PERSON,),
)


def hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    for player in seen.players:
        if player.twisted:
            unseen.intrigue += player.twisted
            player.twisted = hidden(player.twisted)
        if player.seat != seat and (player.navigation or player.navigation_hand):
            player.navigation = hidden(player.navigation)
            player.navigation_hand = hidden(player.navigation_hand)


def deal(state: State, unseen: Unseen, catalog: Catalog, rng: Random) -> None:
    for player in state.players:
        if HIDDEN in player.navigation + player.navigation_hand:
            navigation = shuffled([key for key in catalog.navigation if key not in player.navigated], rng)
            player.navigation = tuple(filled(player.navigation, navigation))
            player.navigation_hand = tuple(filled(player.navigation_hand, navigation))
    if twisted := [card for card in unseen.intrigue if catalog.intrigue[card].twisted]:
        unseen.intrigue = [card for card in unseen.intrigue if card not in twisted]
        for player in state.players:
            player.twisted = tuple(filled(player.twisted, twisted))
        # Those that have been drawn go first to the player who drew them.
        for player in sorted(state.players, key=lambda player: not player.twisted):
            player.intrigue = [twisted.pop() if twisted and c == HIDDEN else c for c in player.intrigue]
        # Any that remain were put under the Intrigue deck.
        unseen.intrigue += twisted
