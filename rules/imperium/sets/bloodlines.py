"""Bloodlines' one-of-a-kind Imperium and Intrigue cards."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.imperium import where
from rules.imperium.base import decks, intrigue, market, spies, units
from rules.imperium.module import Module, Status
from rules.imperium.play import Play
from rules.imperium.sets import bloodlines_leaders, bloodlines_rules, sardaukar
from rules.imperium.sets.original import opposing_troops
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.lines import (
    labelled,
    names_with_copies,
    names_with_text,
    section,
)
from rules.imperium.vocabulary import Vocabulary, exactly

WORDS = Vocabulary(__name__)

COMMAND_PERSUASION = 6

spies.register_spy_word(
    WORDS, "spy_here", "place a spy on a post at that space", "here", where=(where.WITH_AGENT,)
)
market.register_acquire_word(
    WORDS, "acquire_from_row", "acquire any card of the Imperium Row", "discard", "row", amounts=exactly(99)
)
decks.register_trash_words(
    WORDS, "trash_costly_discard", "trash a card that costs 1+ from your discard pile", ("costly", "discard")
)


@WORDS.gain(
    "disrupt",
    "an opponent's troop of your choice retreats",
    asks=True,
    useful=lambda g, p, n: bool(opposing_troops(g, p)),
)
def _disrupt(g: Play, p: Player, n: int, source: str) -> None:
    g.push("strike", p, 0, source, ("retreat",))


@WORDS.gain("opponents_lose_troop", "each opponent loses a troop", asks=True)
def _opponents_lose_troop(g: Play, p: Player, n: int, source: str) -> None:
    g.push_each("lose_troop", g.opponents(p), n, source, decks.discards_together(g))


@WORDS.gain(
    "evict_spies",
    "opponents must move their spies away from your Agent's space",
    asks=True,
    where=(where.WITH_AGENT,),
)
def _evict_spies(g: Play, p: Player, n: int, source: str) -> None:
    for opponent in reversed(g.opponents(p)):
        for post in spies.own_posts_at(g, opponent, g.state.turn.space):
            g.push("move_spy", opponent, 0, source, (post,))


class MoveSpy(Question, words=WORDS):
    """`data` holds the post that the spy must leave."""

    kind = "move_spy"
    needs = (Fact.SPIES,)

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        post = g.catalog.posts[step.data[0]].name
        return f"{g.catalog.name(step.source)} drives your spy off the {post} post. Move it where?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        near = g.catalog.posts_at[g.state.turn.space]
        return [f"post:{post}" for post in spies.open_posts(g, p) if post not in near]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        spies.return_to_supply(g, p, step.data[0])
        g.say(p, "spy", f"takes their spy off the {g.catalog.posts[step.data[0]].name} post")
        spies.place(g, p, choice)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        spies.return_to_supply(g, p, step.data[0])
        g.say(p, "spy", "has no post to move their spy to, and takes it back")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return spies.describe_post(g, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return spies.lay_out_post(g, option_id)


@WORDS.gain(
    "boost",
    "the next Bene Gesserit card that you play this round has every Agent icon, and draws a card",
    where=(where.IN_ROUND, where.FOR_PERSON),
)
def _boost(g: Play, p: Player, n: int, source: str) -> None:
    p.boosts += n


@WORDS.cost("give_intrigue", "give an opponent an Intrigue card", intrigue.holds_another, takes=("intrigue",))
def _give_intrigue(g: Play, p: Player, n: int, source: str) -> None:
    g.push("gift_to", p, source=source)


class ChooseIntrigueReceiver(Question, words=WORDS):
    kind = "gift_to"
    needs = (Fact.SCORES,)
    asks = "Give a card to whom?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"player:{opponent.seat}" for opponent in g.opponents(p)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.push("gift", p, int(choice), step.source)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return g.state.players[int(choice)].name, ""


class GiveIntrigue(intrigue.HeldIntrigue, words=WORDS):
    """`n` is the seat that receives it."""

    kind = "gift"
    asks = "Give which Intrigue card?"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        taker = g.state.players[step.n]
        intrigue.transfer_intrigue(g, p, taker, choice, f"{p.name} gives {taker.name} an Intrigue card.")
        g.state.last = intrigue.twisted_or_ordinary(g, choice)
        if taker.automated:
            g.automa.after_gain(g, taker)


def _unit_kinds(g: Play, p: Player) -> int:
    return len(units.units_in(g, g.host(p), "conflict"))


WORDS.count("unit_kinds", "for each kind of unit that you have in the Conflict", _unit_kinds)
WORDS.add_to(units.NEED_UNITS, "unit_kinds")
WORDS.condition(
    "command",
    f"you generate {COMMAND_PERSUASION}+ persuasion (Command)",
    lambda g, p, n: g.state.turn.generated >= COMMAND_PERSUASION,
    where=(where.IN_REVEAL,),
)
WORDS.condition(
    "it_was_ordinary",
    "that card is not Twisted",
    lambda g, p, n: g.state.last == "ordinary",
    where=(where.AFTER_EFFECT,),
)


BLOODLINES = Module(
    name="bloodlines",
    words=(WORDS, bloodlines_leaders.WORDS, bloodlines_rules.WORDS, sardaukar.WORDS),
    state=(
        *("sardaukar", "skills", "skill_stack", "turn.fee_discount", "turn.fresh_sardaukar"),
        *("players.sardaukar", "players.sardaukar_garrison", "players.sardaukar_supply", "players.fighters"),
        *("players.boosts", "players.tactics", "players.twisted"),
        *("players.navigation", "players.navigation_hand", "players.navigated"),
    ),
    switches=("bloodlines",),
    is_used=lambda catalog: bool(catalog.skills),
    units=(sardaukar.SARDAUKAR, bloodlines_leaders.FIGHTER),
    set_up=sardaukar.set_up,
    spice_out_of_turn=bloodlines_leaders.count_spice_out_of_turn,
    secrets_at_two=bloodlines_leaders.unplayed_navigation,
    card_rules=bloodlines_rules.RULES,
    round_state=("boosts",),
    piles=("skill_stack",),
    hide=bloodlines_leaders.hide,
    deal=bloodlines_leaders.deal,
    status=Status(
        tokens=lambda g, p: [f"Tactics space {p.tactics}" if p.tactics else ""],
        board=sardaukar.board_lines,
        on_offer=lambda g: [labelled("Skills", names_with_copies(g, "skill", g.state.skills))],
        secrets=lambda g, p: names_with_text(g, "navigation", p.navigation),
        holdings=lambda g, p: section("Skills", *names_with_text(g, "skill", p.held("skill"))),
    ),
)
