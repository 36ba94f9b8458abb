"""Spies and observation posts."""

from collections.abc import Callable, Sequence
from typing import Unpack

from rules.core.decisions import OptionLayout
from rules.core.text import listed
from rules.imperium import where
from rules.imperium.pack.schema import FACTIONS, Space
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.vocabulary import GAINS, Usage, Vocabulary

WORDS = Vocabulary(__name__)

SPIES = 3


def spaces_touched(g: Play, post: str) -> list[Space]:
    return [g.catalog.spaces[space] for space in g.catalog.posts[post].spaces]


def post_icon(g: Play, post: str) -> str:
    return g.catalog.spaces[g.catalog.posts[post].spaces[0]].icon


POST_TESTS: dict[str, Callable[[Play, str], bool]] = {
    "any": lambda g, post: True,
    "city": lambda g, post: post_icon(g, post) == "city",
    "landsraad": lambda g, post: post_icon(g, post) == "landsraad",
    "emperor": lambda g, post: post_icon(g, post) == "emperor",
    "not_guild": lambda g, post: post_icon(g, post) in ("emperor", "bene_gesserit", "fremen"),
    "faction": lambda g, post: post_icon(g, post) in FACTIONS,
    "maker": lambda g, post: any(space.maker for space in spaces_touched(g, post)),
    "here": lambda g, post: g.state.turn.space in g.catalog.posts[post].spaces,
}


def posts_of(g: Play, p: Player) -> list[str]:
    return sorted(post for post, seats in g.state.spies.items() if p.seat in seats)


def own_posts_at(g: Play, p: Player, space: str) -> list[str]:
    """The posts at this space that hold this player's spy."""
    spies = g.state.spies
    if not spies:
        return []
    return [post for post in g.catalog.posts_at.get(space, ()) if p.seat in spies.get(post, ())]


def describe_post(g: Play, post: str) -> OptionText:
    return g.catalog.posts[post].name, f"Touches {listed(space.name for space in spaces_touched(g, post))}"


def lay_out_post(g: Play, option_id: str) -> OptionLayout:
    """A post's label names the spaces that it touches, if they are few and are not its Faction's."""
    post = option_id.partition(":")[2]
    name, spaces = g.catalog.posts[post].name, [space.name for space in spaces_touched(g, post)]
    if post_icon(g, post) in FACTIONS:
        return OptionLayout(option_id, name)
    if len(spaces) > 2:
        return OptionLayout(option_id, name, f"Also {listed(space for space in spaces if space != name)}")
    return OptionLayout(option_id, " / ".join(spaces))


def open_posts(g: Play, p: Player, test: str = "any", shared: bool = False) -> list[str]:
    spies, allows = g.state.spies, POST_TESTS[test]
    return [
        post
        for post in g.catalog.posts
        if (post not in spies or (shared and p.seat not in spies[post])) and allows(g, post)
    ]


def place(g: Play, p: Player, post: str) -> None:
    p.spies -= 1
    g.state.spies[post] = (*g.state.spies.get(post, ()), p.seat)
    g.state.last = post
    g.say(p, "spy", f"places a spy on the {g.catalog.posts[post].name} post")
    g.fire(p, "spy_placed")


def return_to_supply(g: Play, p: Player, post: str) -> None:
    """Take a spy off a post, without counting as a recall."""
    others = tuple(seat for seat in g.state.spies.pop(post) if seat != p.seat)
    if others:
        g.state.spies[post] = others
    p.spies += 1


def recall(g: Play, p: Player, post: str, purpose: str = "") -> None:
    return_to_supply(g, p, post)
    if g.state.turn.seat == p.seat:
        g.flag("recalled_spy")
    g.say(p, "spy", f"recalls the spy from the {g.catalog.posts[post].name} post{purpose}")


def _spies_to_place(step: Step) -> int:
    """A reward that a sandworm doubles waits on the stack as effects."""
    if step.kind not in ("effect", "reward_order") or not step.effect:
        return int(step.kind == "spy")
    parts = step.effect.then if step.kind == "reward_order" else (step.effect,)
    return sum(n for part in parts for name, n in part.gain if "on.spy_placed" in GAINS[name].starts)


class PlaceSpy(Question, words=WORDS):
    """`data` is a test from POST_TESTS, and `shared` if others' spies do not block a post."""

    kind = "spy"
    combined_label = "Spy: {}"
    needs = (Fact.SPIES,)
    asks = "Place a spy on which post?"
    declines = "Leave my spies where they are"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        test, shared = step.data[0], "shared" in step.data
        posts = open_posts(g, p, test, shared)
        if p.spies:
            return [f"post:{post}" for post in posts]
        frees_one = [
            post
            for post in posts_of(g, p)
            if posts or (POST_TESTS[test](g, post) and (shared or len(g.state.spies[post]) == 1))
        ]
        return [SKIP, *(f"recall:{post}" for post in frees_one)]

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        if not p.spies:
            return "You have no spy in your supply. Move one?"
        left = sum(
            _spies_to_place(other)
            for other in g.state.stack
            if other.source == step.source and other.seat == p.seat
        )
        return super().prompt(g, p, step) + (f" ({left} to place)" if left > 1 else "")

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if p.spies:
            place(g, p, choice)
        else:
            recall(g, p, choice)
            g.state.stack.append(step)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.state.last = ""

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        name, detail = describe_post(g, choice)
        return name if p.spies else f"Move the spy from {name}", detail

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        if option_id == SKIP:
            return super().lay_out(g, p, step, option_id)
        shown = lay_out_post(g, option_id)
        return shown if p.spies else shown._replace(label=f"Move from {shown.label}")


class RecallSpy(Question, words=WORDS):
    """As a cost, `n` times. With `data` the spy leaves the game instead."""

    kind = "recall_spy"
    asks = "Take your spy from which post?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"recall:{post}" for post in posts_of(g, p)]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return len(ids) <= step.n

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if step.n > 1:
            g.state.stack.append(step._replace(n=step.n - 1))
        if step.data:
            return_to_supply(g, p, choice)
            p.spies -= 1
            g.state.removed += (f"spy.{p.seat}",)
            g.say(p, "spy", f"removes the spy on the {g.catalog.posts[choice].name} post from the game")
        else:
            recall(g, p, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return describe_post(g, choice)

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        return lay_out_post(g, option_id)

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [f"{step.n} spies still to take"] if step.n > 1 else ()


def register_spy_word(words: Vocabulary, name: str, phrase: str, *data: str, **usage: Unpack[Usage]) -> None:
    @words.gain(name, phrase, question="spy", asks=True, starts=("on.spy_placed",), **usage)
    def run(g: Play, p: Player, n: int, source: str) -> None:
        for _ in range(n):
            g.push("spy", p, 0, source, data)


register_spy_word(WORDS, "spy", "place a spy|place {n} spies", "any")
register_spy_word(
    WORDS,
    "deep_cover",
    "place a spy, even beside others' spies|place {n} spies, even beside others'",
    "any",
    "shared",
)


def has_spies_placed(g: Play, p: Player, n: int, source: str = "") -> bool:
    return sum(p.seat in seats for seats in g.state.spies.values()) >= n


@WORDS.cost("spy", "recall a spy|recall {n} spies", has_spies_placed)
def _pay_spy(g: Play, p: Player, n: int, source: str) -> None:
    g.push("recall_spy", p, n, source)


WORDS.condition("spies", "you have {n}+ spies on the board", has_spies_placed)
WORDS.condition(
    "recalled_spy",
    "you recalled a spy this turn",
    lambda g, p, n: "recalled_spy" in g.state.turn.flags,
    where=(where.IN_TURN,),
)
