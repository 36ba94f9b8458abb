"""The research track with its genetic markers, and the Tleilaxu track.

A Commander has no tokens: their icons move the activated Ally's, and that Ally takes the bonuses.
"""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import capitalised
from rules.imperium import where
from rules.imperium.base import decks
from rules.imperium.base.intrigue import ability_could_react
from rules.imperium.base.resolving import facts_for
from rules.imperium.base.resources import give
from rules.imperium.effects import Effects
from rules.imperium.pack.schema import TrackStep
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.text.card_text import effects_text
from rules.imperium.text.player_text import outcomes_text, with_notes
from rules.imperium.vocabulary import GAINS, Vocabulary

WORDS = Vocabulary(__name__)

RESEARCH_TRACK = "rule.research-track"
TLEILAXU_TRACK = "rule.tleilaxu-track"
MARKERS = {1: "first genetic marker", 2: "second genetic marker"}
WITH_BOARD = where.with_module("immortality")


def cells(g: Play) -> dict[str, TrackStep]:
    """The research track."""
    return g.catalog.rules["research-track"].steps


def tleilaxu_spaces(g: Play) -> list[TrackStep]:
    return list(g.catalog.rules["tleilaxu-track"].steps.values())


def has_tokens(g: Play, p: Player) -> bool:
    """False for a Commander, and where a pack has taken a word to a game without the board."""
    return not p.commander and RESEARCH_TRACK in g.catalog.pieces


def genes(g: Play, p: Player) -> int:
    """How many genetic markers they have reached. A Commander has those of the Ally who is farther on."""
    if p.commander:
        return max(genes(g, ally) for ally in g.allies(p))
    return cells(g)[p.research].genes if has_tokens(g, p) else 0


WORDS.condition(
    "genes",
    f"you have the {MARKERS[1]}|you have the {MARKERS[2]}",
    lambda g, p, n: genes(g, p) >= n,
    amounts=range(1, 3),
    where=(WITH_BOARD,),
)


def _research_order_matters(g: Play, p: Player, n: int, plots: Effects = ()) -> bool:
    """A step needs no thought only where there is one way to go, and its bonus needs none."""
    host = g.host(p)
    if not has_tokens(g, host):
        return False
    ahead = cells(g)[host.research].next
    if not ahead:
        # In a Reveal turn a card that is bought first may be the one drawn.
        return g.state.turn.stage == "reveal" or decks.draw_order_matters(g, host, 1, plots)
    bonus = cells(g)[ahead[0]].reward
    if len(ahead) > 1 or any(effect.optional or effect.choose for effect in bonus):
        return True
    for name, amount in (word for effect in bonus for word in effect.gain):
        word = GAINS[name]
        if word.asks or name == "research" or (word.waits and word.waits(g, p, amount)):
            return True
        if plots and word.waits_for_plots and word.waits_for_plots(g, p, amount, plots):
            return True
    return False


def _choice_of_path(g: Play, p: Player, n: int, source: str) -> Step | None:
    host = g.host(p)
    has_choice = has_tokens(g, host) and len(cells(g)[host.research].next) > 1
    return Step("research", host.seat, 0, source) if has_choice else None


@WORDS.gain(
    "research",
    "research",
    question="research",
    foresee=_choice_of_path,
    waits=_research_order_matters,
    waits_for_plots=_research_order_matters,
    where=(WITH_BOARD, where.FOR_PERSON),
)
def _research(g: Play, p: Player, n: int, source: str) -> None:
    host = g.host(p)
    if not has_tokens(g, host):
        return
    if cells(g)[host.research].next:
        g.push("research", host, source=source)
    else:
        decks.draw(g, host, 1)


def _entering_text(g: Play, p: Player, key: str) -> str:
    """What entering this cell would give."""
    trial = g.copy()
    moved, cell = trial.state.players[p.seat], cells(g)[key]
    moved.research = key
    marker = f"the {MARKERS[cell.genes]}" if cell.genes > genes(g, p) else ""
    return "; ".join(filter(None, [outcomes_text(trial, moved, cell.reward, RESEARCH_TRACK), marker]))


@WORDS.says("research")
def _research_text(g: Play, p: Player, n: int, source: str) -> str | None:
    host = g.host(p)
    if not has_tokens(g, host):
        return None
    ahead = cells(g)[host.research].next
    if not ahead:
        return f"research ({'draw' if host is p else f'{host.name} draws'} 1 card)"
    return with_notes("research", [_entering_text(g, host, ahead[0])]) if len(ahead) == 1 else None


class Research(Question, words=WORDS):
    kind = "research"
    combined_label = "{}"
    asks = "Research along which path?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"cell:{key}" for key in cells(g)[p.research].next]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        cell, before = cells(g)[choice], genes(g, p)
        p.research = choice
        marker = f", and reaches the {MARKERS[cell.genes]}" if cell.genes > before else ""
        g.say(p, "research", f"researches to {choice.upper()}{marker}")
        g.resolve(p, cell.reward, RESEARCH_TRACK)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        way = "Up" if choice == cells(g)[p.research].next[0] else "Down"
        beyond = " / ".join(effects_text(cells(g)[key].reward) for key in cells(g)[choice].next)
        moves_on = any("research" in effect.words for effect in cells(g)[choice].reward)
        parts = [_entering_text(g, p, choice), f"Next: {beyond}" if beyond and not moves_on else ""]
        return f"{way} to {choice.upper()}", capitalised(". ".join(filter(None, parts)))

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        """The picture shows what lies beyond."""
        gives = capitalised(_entering_text(g, p, option_id.partition(":")[2]))
        return super().lay_out(g, p, step, option_id)._replace(beside_picture=gives)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        bonuses = [effect for key in cells(g)[p.research].next for effect in cells(g)[key].reward]
        return [*facts_for(bonuses), progress_text(g, p)]


def progress_text(g: Play, p: Player) -> str:
    marker = MARKERS.get(genes(g, p), "")
    place = "start" if p.research == "start" else p.research.upper()
    research = "" if p.automated else with_notes(f"Research {place}", [marker])
    return " · ".join(filter(None, [research, f"Tleilaxu track {p.tleilaxu}"]))


@WORDS.gain(
    "tleilaxu",
    "+{n} Tleilaxu step|+{n} Tleilaxu steps",
    waits=lambda g, p, n: ability_could_react(g, "draw_intrigue"),
    where=(WITH_BOARD,),
)
def advance_tleilaxu(g: Play, p: Player, n: int, source: str = "") -> None:
    """One step at a time, each with its bonus."""
    host = g.host(p)
    if not n or not has_tokens(g, host) or host.tleilaxu + 1 >= len(tleilaxu_spaces(g)):
        return
    host.tleilaxu += 1
    g.say(host, "tleilaxu", f"moves to {host.tleilaxu} on the Tleilaxu track")
    if n > 1:
        g.push("tleilaxu_steps", host, n - 1)
    g.resolve(host, tleilaxu_spaces(g)[host.tleilaxu].reward, TLEILAXU_TRACK)


@WORDS.task("tleilaxu_steps")
def _further_steps(g: Play, p: Player, step: Step) -> None:
    advance_tleilaxu(g, p, step.n)


@WORDS.says("tleilaxu")
def _tleilaxu_text(g: Play, p: Player, n: int, source: str) -> str | None:
    host = g.host(p)
    if not has_tokens(g, host):
        return None
    ahead = tleilaxu_spaces(g)[host.tleilaxu + 1 :][:n]
    if not ahead:
        return "no Tleilaxu step (the track is at its end)"
    gives = ", ".join(filter(None, (outcomes_text(g, host, space.reward, TLEILAXU_TRACK) for space in ahead)))
    reached = f"to {host.tleilaxu + len(ahead)}: {gives}" if gives else ""
    return with_notes(GAINS["tleilaxu"].text(len(ahead)), [reached])


def lay_spice(g: Play) -> None:
    rewards = [effect for space in tleilaxu_spaces(g) for effect in space.reward]
    g.state.tleilaxu_spice = sum(dict(effect.gain).get("tleilaxu_spice", 0) for effect in rewards)


@WORDS.gain("tleilaxu_spice", "+{n} spice for the first to arrive", where=(WITH_BOARD,), scales=False)
def _take_spice(g: Play, p: Player, n: int, source: str) -> None:
    n = min(n, g.state.tleilaxu_spice)
    g.state.tleilaxu_spice -= n
    give(g, p, "spice", n)


@WORDS.says("tleilaxu_spice")
def _spice_text(g: Play, p: Player, n: int, source: str) -> str:
    return f"+{min(n, g.state.tleilaxu_spice)} spice" if g.state.tleilaxu_spice else ""


WORDS.add_to(decks.AFFECT_RESHUFFLE, "research")
