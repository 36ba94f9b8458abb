"""The original game's one-of-a-kind effects."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from rules.core.decisions import OptionLayout
from rules.core.text import listed
from rules.imperium import where
from rules.imperium.base import decks, market, units
from rules.imperium.base.influence import raise_influence, track_name
from rules.imperium.module import Module, Status
from rules.imperium.pack.catalog import SPICE_MUST_FLOW, Catalog
from rules.imperium.pack.schema import FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets import original_rules, set_aside
from rules.imperium.sets.sandworms import SUMMONED
from rules.imperium.state import Player, State, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.lines import (
    labelled,
)
from rules.imperium.view import HIDDEN, Unseen, hidden
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

RIVALS_SPICE_MUST_FLOW = 2

market.register_reserve_word(WORDS, "foldspace", "acquire a Foldspace card", "foldspace")


@WORDS.gain(
    "extra_influence",
    "the Faction space gives 2 influence instead of 1",
    after=("pay:any_influence",),
    where=(where.AFTER_AGENT,),
)
def _extra_influence(g: Play, p: Player, n: int, source: str) -> None:
    turn = g.state.turn
    if turn.partners:
        # It replaces a rule, so it is had once however many of the turn's cards say so.
        if "extra_influence" in turn.flags:
            return
        g.flag("extra_influence")
    GAINS["space_influence"].run(g, p, n, source)


@WORDS.says("extra_influence")
def _extra_influence_text(g: Play, p: Player, n: int, source: str) -> str | None:
    return "no more influence (the space has given 2)" if "extra_influence" in g.state.turn.flags else None


@WORDS.gain(
    "spice_must_flow_discount",
    "The Spice Must Flow costs {n} less this turn",
    where=(where.FOR_PERSON, where.IN_REVEAL),
)
def _discount(g: Play, p: Player, n: int, source: str) -> None:
    g.state.turn.discount += n


@WORDS.gain("raid_garrisons", "each opponent loses {n} troop from their garrison")
def _raid_garrisons(g: Play, p: Player, n: int, source: str) -> None:
    for opponent in reversed(g.opponents(p)):
        g.push("lose_troop", opponent, n, source, ("garrison",))


def _bene_gesserit_discards(g: Play, p: Player) -> list[str]:
    return sorted({card for card in p.discard if "bene_gesserit" in g.catalog.cards[card].factions})


@WORDS.gain(
    "other_memory",
    "take a Bene Gesserit card from your discard pile into your hand",
    asks=True,
    useful=lambda g, p, n: bool(_bene_gesserit_discards(g, p)),
    where=(where.FOR_PERSON,),
)
def _other_memory(g: Play, p: Player, n: int, source: str) -> None:
    g.push("other_memory", p, source=source)


class OtherMemory(Question, words=WORDS):
    kind = "other_memory"
    picture = "hand"
    asks = "Take back which card?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"card:{card}" for card in _bene_gesserit_discards(g, p)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.discard.remove(choice)
        p.hand.append(choice)
        g.say(p, "draw", f"takes {g.catalog.cards[choice].name} from their discard pile")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return decks.describe_card(g, choice)


@WORDS.gain("test_of_humanity", "each opponent discards a card or loses a troop from the Conflict", asks=True)
def _test_of_humanity(g: Play, p: Player, n: int, source: str) -> None:
    g.push_each("humanity", g.opponents(p), source=source, together=decks.discards_together(g))


class TestOfHumanity(Question, words=WORDS):
    kind = "humanity"
    picture = "hand"
    asks = "Discard a card, or lose a troop from the Conflict."

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        losses = [
            f"lose:{units.mix_id(mix)}" for mix in units.mixes(units.troops_in(g, p, "conflict"), 1, 1)[::-1]
        ]
        return [f"discard:{card}" for card in sorted(set(p.hand))] + losses

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(ids) == 1 and len(p.hand) <= 1

    def answer(self, g: Play, p: Player, step: Step, option_id: str) -> None:
        verb, _, choice = option_id.partition(":")
        if verb == "discard":
            decks.discard(g, p, choice)
        else:
            units.withdraw(g, p, units.parse_mix(g, choice), retreat=False)

    def describe(self, g: Play, p: Player, step: Step, option_id: str) -> OptionText:
        verb, _, choice = option_id.partition(":")
        if verb == "lose":
            return f"Lose {units.mix_text(units.parse_mix(g, choice))}", ""
        name, text = decks.describe_card(g, choice)
        return f"Discard {name}", text

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return (Fact.CONFLICT,) if units.troops_in(g, p, "conflict") else ()


@WORDS.gain(
    "voice",
    "name a board space; it is closed to each opponent's next Agent this round",
    asks=True,
    where=(where.IN_ROUND,),
)
def _voice(g: Play, p: Player, n: int, source: str) -> None:
    g.push("voice", p, source=source)


class Voice(Question, words=WORDS):
    kind = "voice"
    asks = "Close which space?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        in_game = [
            key for key, space in g.catalog.spaces.items() if not space.maker or key in g.state.bonus_spice
        ]
        return [f"close:{key}" for key in sorted(in_game, key=g.state.agents.__contains__)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        for opponent in g.opponents(p):
            opponent.barred += (choice,)
        g.say(p, "voice", f"closes {g.catalog.spaces[choice].name} to each opponent's next Agent")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return g.catalog.spaces[choice].name, "An Agent is already there" if choice in g.state.agents else ""

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        label, detail = self.describe(g, p, step, option_id)
        return OptionLayout(option_id, label, "", detail or "Free spaces")


def opposing_troops(g: Play, p: Player) -> list[str]:
    """Each as `seat:mix`."""
    return [
        f"{opponent.seat}:{units.mix_id(mix)}"
        for opponent in g.opponents(p)
        for mix in units.mixes(units.troops_in(g, opponent, "conflict"), 1, 1)
    ]


@WORDS.gain("double_cross", "an opponent of your choice loses a troop from the Conflict", asks=True)
def _double_cross(g: Play, p: Player, n: int, source: str) -> None:
    g.push("strike", p, 0, source, ("lose",))


class RemoveOpposingTroop(Question, words=WORDS):
    """`data` says whether the opponent's troop is lost or retreats."""

    kind = "strike"
    needs = (Fact.CONFLICT,)
    asks = "Whose troop leaves the Conflict?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"player:{target}" for target in opposing_troops(g, p)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        seat, _, mix = choice.partition(":")
        units.withdraw(
            g, g.state.players[int(seat)], units.parse_mix(g, mix), retreat=step.data[0] == "retreat"
        )

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        seat, _, mix = choice.partition(":")
        victim = g.state.players[int(seat)]
        return (
            f"{victim.name}: {units.mix_text(units.parse_mix(g, mix))}",
            f"Strength {units.strength(g, victim)}",
        )


@WORDS.gain("plan_masterstroke", "choose two Factions in secret", where=(where.ON_LEADER, where.AT_SET_UP))
def _plan_masterstroke(g: Play, p: Player, n: int, source: str) -> None:
    g.push("masterstroke", p, source=source)


class PlanMasterstroke(Question, words=WORDS):
    kind = "masterstroke"
    picture = "row"
    asks = "Choose two Factions in secret. You gain 1 with each on first deploying 4+ troops in a turn."

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"factions:{first}+{second}" for first, second in combinations(FACTIONS, 2)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.masterstroke = tuple(choice.split("+"))
        g.say(p, "leader", "chooses two Factions in secret")
        g.say_privately(p, f"Your Masterstroke: {self.words(g, p, step, choice)[0]}.")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return listed(track_name(g, p, faction) for faction in choice.split("+")), ""


@WORDS.gain(
    "masterstroke",
    "once a game, show those two Factions and gain 1 influence with each",
    where=(where.ON_LEADER,),
)
def _masterstroke(g: Play, p: Player, n: int, source: str) -> None:
    factions, p.masterstroke = p.masterstroke, ()
    if factions:
        names = listed(track_name(g, p, faction) for faction in factions)
        g.say(p, "leader", f"shows the Masterstroke: {names}", uncovers=g.state.turn.seat != p.seat)
    for faction in factions:
        raise_influence(g, p, faction, 1)


def _has_most_spice_must_flow(g: Play, p: Player, n: int) -> bool:
    def owned(player: Player) -> int:
        counts_two = player.automated and "solo" in g.catalog.modules and not player.rival
        return RIVALS_SPICE_MUST_FLOW if counts_two else market.copies_owned(player, SPICE_MUST_FLOW)

    return owned(p) > max(map(owned, g.opponents(p)))


def troops_deployed(g: Play) -> int:
    turn = g.state.turn
    return turn.most_deployed - sum(map(turn.flags.count, (SUMMONED, units.NOT_A_TROOP, "joined_fight")))


WORDS.condition(
    "troops_deployed",
    "you deployed {n}+ troops this turn",
    lambda g, p, n: troops_deployed(g) >= n,
    where=(where.IN_TURN,),
)
WORDS.condition(
    "most_spice_must_flow", "you own more The Spice Must Flow than each opponent", _has_most_spice_must_flow
)
WORDS.condition(
    "opposing_troop", "an opponent has a troop in the Conflict", lambda g, p, n: bool(opposing_troops(g, p))
)
WORDS.add_to(decks.AFFECT_RESHUFFLE, "foldspace", "other_memory")


def _hide(seen: State, seat: int | None, unseen: Unseen) -> None:
    for player in seen.players:
        if player.masterstroke and player.seat != seat:
            player.masterstroke = hidden(player.masterstroke)


def _deal(state: State, unseen: Unseen, catalog: Catalog, rng: Random) -> None:
    for player in state.players:
        if HIDDEN in player.masterstroke:
            player.masterstroke = tuple(rng.sample(list(player.influence), 2))


def _tokens(g: Play, p: Player) -> list[str]:
    barred = [f"barred from {g.catalog.spaces[key].name}" for key in p.barred]
    return ["Masterstroke not yet shown" if p.masterstroke else "", *barred]


def _secrets(g: Play, p: Player) -> list[str]:
    return [labelled("Masterstroke", (track_name(g, p, faction) for faction in p.masterstroke))]


ORIGINAL = Module(
    name="imperium",
    switches=("promos",),
    words=(WORDS, original_rules.WORDS, set_aside.WORDS),
    state=("players.masterstroke", "players.barred", "players.set_aside", "turn.discount"),
    card_rules=original_rules.RULES,
    round_state=("barred",),
    hide=_hide,
    deal=_deal,
    status=Status(tokens=_tokens, secrets=_secrets),
)


# An old name, kept for programs written against a release.
Strike = RemoveOpposingTroop
