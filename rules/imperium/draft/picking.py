"""The draft: dealing the Leaders on offer, asking for each pick, and showing the secret ones together."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.errors import IllegalMove
from rules.core.text import listed
from rules.imperium.draft import pool, wording
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import Fact, OptionText, Question
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

RULE = "leader-drafts"


def begin(g: Play, pickers: Sequence[Player]) -> None:
    """`pickers` are in reverse turn order."""
    method, free = pool.method(g.setup), pool.free_leaders(g.catalog, g.state)
    size = pool.size(g.setup, len(free), len(pickers))
    if method == pool.PICKED:
        if size < len(free):
            g.state.leader_pool = _drawn(g.chance.shuffle(free, "Leaders"), size)
            names = listed(g.catalog.leaders[key].name for key in g.state.leader_pool)
            g.announce("leader", f"The pool of Leaders is {names}.")
    else:
        g.push("show_leaders", g.state.players[0])
        pile = g.chance.shuffle(free, "Leaders")
        for p in pickers if method == pool.CHOOSE else pickers[:1]:
            p.dealt_leaders = _drawn(pile, size)
        if len(pickers) > 1:
            dealt = f"Each {'Ally' if g.catalog.teams else 'player'} is dealt {size} Leaders in secret."
            drawn = f"A pool of {size} Leaders is drawn in secret."
            g.announce("leader", dealt if method == pool.CHOOSE else drawn)
    g.push_each(PickLeader.kind, pickers, together=method == pool.CHOOSE)


def _drawn(pile: list[str], count: int) -> tuple[str, ...]:
    return tuple(sorted(pile.pop() for _ in range(count)))


def take_leader(g: Play, p: Player, key: str) -> None:
    p.leader = key
    p.abilities.append(f"leader.{key}")
    g.say(p, "leader", f"plays as {g.catalog.leaders[key].name}")


class PickLeader(Question, words=WORDS):
    kind = "leader"
    picture = "row"
    asks = "Choose your Leader."

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"leader:{key}" for key in pool.within_reach(g.catalog, g.state, p)]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        state = g.state
        later = [state.players[each.seat] for each in reversed(state.stack) if each.kind == self.kind]
        if pool.method(g.setup) == pool.PICKED:
            take_leader(g, p, choice)
            state.leader_pool = tuple(key for key in state.leader_pool if key != choice) if later else ()
            state.posts += 1
            return
        rest = tuple(key for key in p.dealt_leaders if key != choice)
        p.secret_leader, p.dealt_leaders = choice, ()
        if not later:
            return
        passes_on = pool.method(g.setup) == pool.HIDDEN_DRAFT
        g.say(p, "leader", "picks a Leader in secret", uncovers=passes_on)
        g.say_privately(p, f"You will play as {g.catalog.leaders[choice].name}.")
        if passes_on:
            later[0].dealt_leaders = rest
            state.posts += 1

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return g.catalog.leaders[choice].name, wording.leader_text(g, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        brief = wording.ability_names(g, option_id.removeprefix("leader:"))
        return super().lay_out(g, p, step, option_id)._replace(brief=brief)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return wording.facts(g, p)

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        return "You keep this Leader for the whole game." if len(ids) > 1 else ""

    def refusal(self, g: Play, p: Player, step: Step, option_id: str) -> IllegalMove | None:
        verb, _, key = option_id.partition(":")
        if verb != "leader" or key not in g.catalog.leaders:
            return None
        name = g.catalog.leaders[key].name
        if holder := next((each for each in g.state.players if key in (each.leader, each.rival)), None):
            by = "a Rival" if holder.automated else holder.name
            return IllegalMove(f"{name} is taken by {by}.", "choosing-leaders")
        # The same words whether it was taken in secret or never drawn.
        return IllegalMove(f"{name} is not among the Leaders on offer to you.", RULE)


@WORDS.task("show_leaders")
def _show_leaders(g: Play, p: Player, step: Step) -> None:
    pickers = [each for each in g.turn_order() if each.secret_leader]
    if len(pickers) > 1:
        g.announce("leader", "Everyone has picked, and the Leaders are shown.", uncovers=True)
    for each in pickers:
        take_leader(g, each, each.secret_leader)
        each.secret_leader = ""
    g.state.posts += 1
