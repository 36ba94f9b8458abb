"""Uprising's one-of-a-kind cards and Leaders."""

from collections.abc import Sequence

from rules.core.decisions import OptionLayout
from rules.core.text import capitalised, counted
from rules.imperium import where
from rules.imperium.base import decks, market, spies, units
from rules.imperium.base.influence import (
    ALLIANCE_AT,
    SET_OFF_BY_INFLUENCE,
    alliance_holder,
    level,
    raise_each,
)
from rules.imperium.module import Module, Status
from rules.imperium.pack.catalog import SPICE_MUST_FLOW
from rules.imperium.pack.schema import BATTLE_ICON_NAMES, FACTIONS
from rules.imperium.play import Play
from rules.imperium.sets import battle_icons, sandworms
from rules.imperium.state import Player, Step
from rules.imperium.steps import OptionText, Question
from rules.imperium.text.card_text import effects_text
from rules.imperium.text.lines import (
    labelled,
    seat_names,
)
from rules.imperium.vocabulary import Test, Vocabulary

WORDS = Vocabulary(__name__)

CARDS_SORTED = 3

spies.register_spy_word(WORDS, "spy_city", "place a spy on a post that touches a City space", "city")
spies.register_spy_word(
    WORDS, "spy_not_guild", "place a spy on the Emperor, Bene Gesserit or Fremen post", "not_guild"
)
spies.register_spy_word(
    WORDS,
    "spy_here_shared",
    "place a spy on a post at this space, even beside others'",
    "here",
    "shared",
    where=(where.WITH_AGENT,),
)
decks.register_trash_words(
    WORDS, "trash_emperor_in_play", "trash another Emperor card in play", ("emperor", "play", "other")
)
decks.register_trash_words(
    WORDS, "trash_emperor_in_hand", "trash an Emperor card from your hand", ("emperor", "hand")
)
market.register_acquire_word(
    WORDS, "acquire_to_hand", "acquire a card that costs {n} or less, to your hand", "hand"
)
market.register_acquire_word(
    WORDS, "acquire_exactly", "acquire a card that costs exactly {n}, to your hand", "hand", "exact"
)


@WORDS.gain(
    "acquire_for_solari",
    "acquire a card to your hand, paying its cost in Solari",
    drawback=True,
    asks=True,
    useful=lambda g, p, n: any(cost <= p.solari for cost in market.offers(g, p).values()),
    where=(where.FOR_PERSON,),
)
def _acquire_for_solari(g: Play, p: Player, n: int, source: str) -> None:
    g.push("acquire", p, p.solari, source, ("hand", "solari"))


def _partner_may_need_it(g: Play, p: Player, n: int) -> bool:
    """The card that was played with it may count it as in play, or trash it."""
    turn = g.state.turn
    others = [item.effect for item in turn.pool if "return_to_hand" not in item.effect.words]
    return bool(turn.partners) and any(
        effect.when or effect.per or any("trash" in word for word in effect.words) for effect in others
    )


@WORDS.gain(
    "return_to_hand",
    "return this card to your hand",
    waits=_partner_may_need_it,
    where=(where.ON_PLAYED_CARD,),
)
def _return_to_hand(g: Play, p: Player, n: int, source: str) -> None:
    card = source.removeprefix("card.")
    if card in p.played:
        p.played.remove(card)
        p.hand.append(card)
        g.say(p, "draw", f"takes {g.catalog.name(source)} back into their hand")


@WORDS.gain(
    "sift_three",
    "look at the top three cards of your deck; draw one, discard one and trash one",
    asks=True,
    where=(where.FOR_PERSON,),
)
def _sift_three(g: Play, p: Player, n: int, source: str) -> None:
    if len(p.deck) >= CARDS_SORTED:
        decks.look(g, p, CARDS_SORTED)
        g.push("sift", p, CARDS_SORTED, source)


class SortTopThree(Question, words=WORDS):
    """`n` cards are left on top of the deck: the first pick goes to the hand, the second is trashed."""

    kind = "sift"
    picture = "hand"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"card:{card}" for card in sorted(set(p.deck[-step.n :]))]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        asks = (
            "draw which of the three?" if step.n == CARDS_SORTED else "trash which? The other is discarded."
        )
        return f"{g.catalog.name(step.source)}: {asks}"

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        top = p.deck[-step.n :]
        top.remove(choice)
        p.deck[-step.n :] = top
        p.known_top -= 1
        if step.n == CARDS_SORTED:
            p.hand.append(choice)
            g.say(p, "draw", "draws one of them")
            g.push(self.kind, p, step.n - 1, step.source)
        else:
            decks.discard_top(g, p)
            decks.finish_trashing(g, p, choice)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return decks.describe_card(g, choice)


@WORDS.gain(
    "spied_influence",
    "+1 influence with each Faction whose post holds your spy",
    after=("spy",),
    starts=SET_OFF_BY_INFLUENCE,
)
def _spied_influence(g: Play, p: Player, n: int, source: str) -> None:
    icons = [spies.post_icon(g, post) for post in spies.posts_of(g, p)]
    raise_each(g, p, [faction for faction in FACTIONS if faction in icons], source)


@WORDS.gain(
    "extra_reward",
    "this Conflict's first reward also gives +{n} influence with any Faction",
    where=(where.IN_ROUND,),
)
def _extra_reward(g: Play, p: Player, n: int, source: str) -> None:
    g.state.extra_rewards += n
    g.say(p, "reward", "adds 1 influence to this Conflict's first reward")


def _next_steps(g: Play, p: Player) -> tuple[str, ...]:
    track = g.catalog.leaders[p.leader].training
    return track[p.training].next if track else ()


@WORDS.gain(
    "train",
    "advance one step on the Training track and take its reward",
    asks=True,
    useful=lambda g, p, n: bool(_next_steps(g, p)),
    where=(where.ON_TRAINING_LEADER,),
)
def _train(g: Play, p: Player, n: int, source: str) -> None:
    g.push("train", p, source=f"leader.{p.leader}")


class Train(Question, words=WORDS):
    kind = "train"
    asks = "Take which step of the Training track?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"step:{key}" for key in dict.fromkeys(_next_steps(g, p))]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        p.training = choice
        g.say(p, "leader", "advances on the Training track")
        g.offer(p, g.catalog.leaders[p.leader].training[choice].reward, step.source)

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        reward = g.catalog.leaders[p.leader].training[choice].reward
        return capitalised(effects_text(reward)), f"The {choice.partition('-')[2]} path"

    def lay_out(self, g: Play, p: Player, step: Step, option_id: str) -> OptionLayout:
        reward, path = self.describe(g, p, step, option_id)
        return OptionLayout(option_id, path, reward)


@WORDS.gain("memory", "a troop from your supply becomes a memory", where=(where.ON_LEADER,))
def _memory(g: Play, p: Player, n: int, source: str) -> None:
    if units.troops_at_hand(g, p, 1, "memory"):
        p.supply -= 1
        p.memories += 1
        g.say_merged(p, "gains", "1 memory")


WORDS.says("memory")(units.empty_supply_text)
WORDS.add_to(units.REFILL_THE_SUPPLY, "awaken")


@WORDS.says("awaken")
def _awaken_text(g: Play, p: Player, n: int, source: str) -> str:
    return f"return your memories ({p.memories}) to your supply, draw a card for each, and flip your Leader"


@WORDS.gain(
    "awaken",
    "return your memories to your supply, draw a card for each, and flip your Leader",
    drawback=True,
    asks=True,
    where=(where.ON_FLIPPING_LEADER,),
)
def _awaken(g: Play, p: Player, n: int, source: str) -> None:
    memories, p.memories = p.memories, 0
    p.supply += memories
    g.remove_ability(p, f"leader.{p.leader}")
    p.leader = g.catalog.leaders[p.leader].flips_to
    flipped = g.catalog.leaders[p.leader]
    g.add_ability(p, f"leader.{p.leader}")
    g.offer(p, flipped.on.get("send", ()), f"leader.{p.leader}")
    returning = f", returning {counted(memories, 'troop')} to the supply" if memories else ""
    g.say(p, "leader", f"becomes {flipped.name}{returning}")
    decks.draw(g, p, memories)


@WORDS.gain(
    "repeat_space",
    "take the space's printed effects again",
    starts=("space.effects",),
    where=(where.AFTER_AGENT,),
)
def _repeat_space(g: Play, p: Player, n: int, source: str) -> None:
    key = g.state.turn.space
    g.say(p, "leader", f"repeats {g.catalog.spaces[key].name}")
    g.offer(p, g.catalog.spaces[key].effects, f"space.{key}")


@WORDS.says("train")
def _train_text(g: Play, p: Player, n: int, source: str) -> str:
    track = g.catalog.leaders[p.leader].training
    rewards = " / ".join(effects_text(track[key].reward) for key in dict.fromkeys(_next_steps(g, p)))
    return f"advance on the Training track ({rewards})" if rewards else "your Training is complete"


def _other_sword_cards(g: Play, p: Player) -> int:
    gave_swords = g.state.turn.sword_cards
    return max(0, sum(min(p.revealed.count(card), gave_swords.count(card)) for card in set(p.revealed)) - 1)


def _has_shadow_alliance(g: Play, p: Player, n: int) -> bool:
    opponents = {opponent.seat for opponent in g.opponents(p)}
    holders = {faction: alliance_holder(g, faction) for faction in FACTIONS}
    return any(
        owner is not None and owner.seat in opponents and level(g, p, faction) >= ALLIANCE_AT
        for faction, owner in holders.items()
    )


def _last_post_is(test: str) -> Test:
    return lambda g, p, n: g.state.last in g.catalog.posts and spies.POST_TESTS[test](g, g.state.last)


WORDS.count(
    "other_sword_cards",
    "for each other revealed card that gives swords",
    _other_sword_cards,
    rising=True,
    where=(where.IN_REVEAL,),
)
WORDS.count(
    "emperor_revealed",
    "for each Emperor card that you revealed, this one included",
    lambda g, p: sum("emperor" in g.catalog.cards[card].factions for card in p.revealed),
    rising=True,
    where=(where.IN_REVEAL,),
)
WORDS.condition(
    "shadow_alliance",
    "you have 4+ influence with a Faction whose Alliance an opponent holds",
    _has_shadow_alliance,
)
WORDS.condition(
    "acquired_spice_must_flow",
    "you acquire The Spice Must Flow this turn",
    lambda g, p, n: SPICE_MUST_FLOW in g.state.turn.acquired,
    where=(where.IN_TURN,),
)
WORDS.condition(
    "spying_on_maker",
    "you have a spy at a Maker space",
    lambda g, p, n: any(spies.POST_TESTS["maker"](g, post) for post in spies.posts_of(g, p)),
)
WORDS.condition(
    "spying_on_that_maker",
    "it goes to a Maker space where you have a spy",
    lambda g, p, n: (
        g.state.turn.space in g.state.bonus_spice and bool(spies.own_posts_at(g, p, g.state.turn.space))
    ),
    where=(where.WITH_AGENT,),
)
WORDS.condition(
    "post_landsraad",
    "its post touches a Landsraad space",
    _last_post_is("landsraad"),
    where=(where.AFTER_EFFECT,),
)
WORDS.condition(
    "post_faction", "its post touches a Faction space", _last_post_is("faction"), where=(where.AFTER_EFFECT,)
)
WORDS.add_to(decks.AFFECT_RESHUFFLE, "train", "acquire_for_solari")
WORDS.add_to(decks.AFFECT_DECK, "sift_three")
WORDS.precedes("pay:trash_emperor_in_play", "trash_this")


def _set_up(g: Play) -> None:
    g.state.shield_wall = True
    for player in g.state.players:
        player.spies = spies.SPIES


def _tokens(g: Play, p: Player) -> list[str]:
    return [
        "Maker Hooks" if p.hooks else "",
        f"{p.spies} of {p.spies + len(spies.posts_of(g, p))} spies in supply" if g.catalog.posts else "",
        f"memories {p.memories}" if p.memories else "",
        f"Training step {p.training}" if p.training != "start" else "",
    ]


def _player_lines(g: Play, p: Player) -> list[str]:
    icons = (battle_icons.NAMES[battle_icons.icon_of(g, p, card)] for card in p.battle_cards)
    return [labelled("Battle icons", icons)]


def _conflict_lines(g: Play) -> list[str]:
    state, conflict = g.state, g.catalog.conflicts[g.state.conflict]
    return [
        f"The first reward also gives {state.extra_rewards} influence" if state.extra_rewards else "",
        f"Battle icon: {BATTLE_ICON_NAMES[conflict.icon]}" if conflict.icon else "",
        "The Shield Wall keeps sandworms out" if state.shield_wall and conflict.location else "",
    ]


def _board_lines(g: Play) -> list[str]:
    state, posts = g.state, g.catalog.posts
    placed = (f"{posts[key].name} ({seat_names(g, seats)})" for key, seats in state.spies.items())
    wall = "The Shield Wall stands" if state.shield_wall else "The Shield Wall is down"
    return [labelled("Spies", placed), wall if posts else ""]


WORDS.add_to(market.TAKE_FROM_ROW, "acquire_for_solari")

UPRISING = Module(
    name="uprising",
    editions=("uprising",),
    words=(WORDS, battle_icons.WORDS, sandworms.WORDS),
    state=(
        *("spies", "shield_wall", "extra_rewards", "players.spies", "players.hooks", "players.sandworms"),
        *("players.battle_cards", "players.matched", "players.training", "players.memories"),
    ),
    switches=("original_cards", "original_leaders"),
    units=(sandworms.SANDWORM,),
    set_up=_set_up,
    first_player=battle_icons.deal_objectives,
    status=Status(tokens=_tokens, player=_player_lines, conflict=_conflict_lines, board=_board_lines),
)
