"""The Shipping track. Its rewards are the `recall_<space>` abilities of a rule in the pack."""

from collections.abc import Sequence

from rules.core.errors import IllegalMove
from rules.core.text import capitalised, counted
from rules.imperium import where
from rules.imperium.base import units
from rules.imperium.base.resources import give, solari_gained
from rules.imperium.base.reward_order import HELPS, give_reward
from rules.imperium.effects import Effects, gaining
from rules.imperium.play import Play
from rules.imperium.sets import tech
from rules.imperium.state import NOBODY, Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.player_text import outcomes_text
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

TOP = 3
TRACK = "rule.shipping"
ADVANCE, RECALL = "freighter:advance", "freighter:recall"
_MIDWAY = frozenset({"continue", "do", "effect", "restore_last"})
"""Kinds of step that wait while an effect is only partly resolved."""


def rewards(g: Play, space: int) -> Effects:
    """What a recall from this space gives: its own reward and those below it."""
    on = g.catalog.pieces[TRACK].on
    return tuple(effect for at in range(1, space + 1) for effect in on.get(f"recall_{at}", ()))


def advance(g: Play, p: Player) -> None:
    p.freighter += 1
    g.say(p, "freighter", f"advances their Freighter to space {p.freighter}")


def recall(g: Play, p: Player) -> None:
    earned = rewards(g, p.freighter)
    g.say(p, "freighter", f"recalls their Freighter from space {p.freighter}")
    p.freighter = 0
    if g.state.turn.seat == p.seat and not p.automated and _MIDWAY.isdisjoint(s.kind for s in g.state.stack):
        g.offer(p, earned, TRACK)
    else:
        give_reward(g, p, [part for effect in earned for part in effect.parts], TRACK)


def _has_freighter(g: Play, p: Player, n: int = 1) -> bool:
    return TRACK in g.catalog.pieces and not g.host(p).commander


@WORDS.gain(
    "freighter",
    "move your Freighter|move your Freighter {n} times",
    question="freighter",
    # From the start there is nothing to choose: a player who would rather stay can leave out a later move.
    waits=lambda g, p, n: g.host(p).freighter > 0,
    useful=_has_freighter,
    foresee=lambda g, p, n, source: Step("freighter", p.seat, 0, source) if g.host(p).freighter else None,
    starts=tuple(f"on.recall_{space}" for space in range(1, TOP + 1)),
    where=(where.IN_ROUND,),
)
def _freighter(g: Play, p: Player, n: int, source: str) -> None:
    if not _has_freighter(g, p):
        return
    if n > 1 and _MIDWAY.isdisjoint(step.kind for step in g.state.stack):
        g.offer(p, (gaining(freighter=n - 1),), source)
    elif n > 1:
        g.resolve(p, (gaining(freighter=n - 1),), source)
    g.push("freighter", p, source=source)


@WORDS.says("freighter")
def _freighter_text(g: Play, p: Player, n: int, source: str) -> str | None:
    host = g.host(p)
    if not _has_freighter(g, p):
        return None
    text = f"{GAINS['freighter'].text(n)} (now on {host.freighter})"
    return text if host is p else text.replace("your", f"{host.name}'s")


class MoveFreighter(Question, words=WORDS):
    kind = "freighter"
    combined_label = "{}"
    needs = (Fact.RESOURCES,)
    asks = "Advance the Freighter, or recall it?"
    declines = "Leave the Freighter"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        space = g.host(p).freighter
        if not space:
            return (ADVANCE,)
        moves = [RECALL] if space == TOP else [ADVANCE, RECALL]
        return moves if step.source.startswith("intrigue.") else [*moves, SKIP]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        (advance if choice == "advance" else recall)(g, g.host(p))

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        host = g.host(p)
        if choice == "advance":
            space = host.freighter + 1
            adds = outcomes_text(g, host, rewards(g, space)[len(rewards(g, space - 1)) :], TRACK)
            return f"Advance to space {space}", f"A later recall adds: {adds}"
        # A choice goes last, so that what follows is not read as part of it.
        earned = sorted(rewards(g, host.freighter), key=lambda effect: bool(effect.choose))
        gives = outcomes_text(g, host, earned, TRACK)
        return f"Recall from space {host.freighter}", capitalised(
            gives if host is p else f"for {host.name}: {gives}"
        )

    def usual(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        return "" if ADVANCE in ids else RECALL

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        return "You give up a move of the Freighter." if option_id == SKIP else ""

    def refusal(self, g: Play, p: Player, step: Step, option_id: str) -> IllegalMove | None:
        if option_id != ADVANCE:
            return None
        return IllegalMove("The Freighter is on the top space, so it can only be recalled.", "shipping-track")


@WORDS.gain("dividends", "Dividends: +{n} Solari, and 1 Solari for each other player", scales=False)
def _dividends(g: Play, p: Player, n: int, source: str) -> None:
    give(g, p, "solari", n)
    for other in g.turn_order(p.seat)[1:]:
        give(g, other, "solari", 1)


@WORDS.says("dividends")
def _dividends_text(g: Play, p: Player, n: int, source: str) -> str:
    return f"+{solari_gained(g, p, n)} Solari (others 1 each)"


def _transports(g: Play, p: Player) -> int:
    """What a Commander's recall recruits counts as recruited by both them and the Ally."""
    seat = g.state.turn.seat
    active = g.state.players[seat] if seat not in (NOBODY, p.seat) and g.is_active_host(p) else None
    return g.trait(p, "transports") + (g.trait(active, "transports") if active else 0)


def _may_buy_transports_first(g: Play, p: Player, n: int, plots: Effects = ()) -> bool:
    if units.supply_may_change(g, p, n + _transports(g, p), plots):
        return True
    tiles = g.catalog.traits.get("transports", ())
    # A secret project could be that tile, and waiting must not show whether it is.
    on_offer = p.project or any(f"tech.{key}" in tiles for key in tech.face_up_tiles(g))
    return bool(on_offer) and g.is_pending(tech.BUYING_WORDS, plots)


@WORDS.gain(
    "shipped_troops",
    "+{n} troop|+{n} troops",
    waits=_may_buy_transports_first,
    waits_for_plots=_may_buy_transports_first,
)
def _shipped_troops(g: Play, p: Player, n: int, source: str) -> None:
    host = g.host(p)
    more = _transports(g, host)
    recruited = units.recruit(g, host, n + more)
    if more and g.is_active_host(host):
        g.state.turn.transported += recruited
        g.flag("transports")


@WORDS.says("shipped_troops")
def _shipped_troops_text(g: Play, p: Player, n: int, source: str) -> str:
    host = g.host(p)
    more = _transports(g, host)
    text = units.troops_text(g, p, n + more, source) or f"+{counted(n + more, 'troop')}"
    return f"{text}, which may deploy" if more and host.supply and g.is_active_host(host) else text


for _space in range(1, TOP + 1):
    WORDS.trigger(
        f"recall_{_space}",
        f"when you recall your Freighter from space {_space}{'' if _space == TOP else ' or above'}",
        where=(where.ON_RULE,),
    )
WORDS.trait(
    "transports",
    "the Shipping track gives you {n} troop more, and in your turn you may deploy any of its troops",
    where=(where.KEPT,),
)
# Spice may pay for a tile. A purchase may bring Troop Transports, or Negotiators back to the supply.
WORDS.add_to(
    HELPS,
    ("spice", "acquire_tech"),
    ("spice", "freighter"),
    ("acquire_tech", "shipped_troops"),
    ("freighter", "troops"),
)


def track_lines(g: Play, p: Player) -> list[str]:
    return [f"Freighter on {p.freighter}"] if TRACK in g.catalog.pieces and not p.commander else []
