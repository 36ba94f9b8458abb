"""The Combat phase: Intrigue cards, ranking, rewards and control."""

from collections.abc import Sequence
from itertools import groupby

from rules.core.events import PASS
from rules.core.text import listed
from rules.imperium import where
from rules.imperium.base import intrigue, units
from rules.imperium.base.reward_order import give_reward
from rules.imperium.effects import gaining
from rules.imperium.play import Play
from rules.imperium.state import Player, Step
from rules.imperium.steps import SKIP, Fact, OptionText, Question
from rules.imperium.text.card_text import PLACES
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

PLAYED = 1
"""A `combat` step's `n` once its seat has played a card and is being asked for another."""
_EXTRA_REWARD = gaining(any_influence=1)


def combatants_of(g: Play, p: Player) -> list[Player]:
    """The players with units in the Conflict for whom this player may play Combat cards."""
    return [combatant for combatant in (g.allies(p) if p.commander else (p,)) if combatant.units]


def _can_be_asked(g: Play, p: Player) -> bool:
    """From public facts only: skipping a player whose cards are all Plots would show what they hold."""
    return bool(p.intrigue) and not p.automated and bool(combatants_of(g, p))


def reward_places(g: Play) -> list[tuple[Player, int]]:
    """Who would take which reward (0 is the first) if the Conflict ended now, in the order of paying."""
    state = g.state
    sides = [player for player in g.turn_order() if not player.commander]
    # A player who concedes a tie stands just below their teammate.
    ranks = {p.seat: 2 * units.strength(g, p) - (1 if p.seat in state.conceded else 0) for p in sides}
    fighting = sorted((p for p in sides if ranks[p.seat] > 0), key=lambda p: -ranks[p.seat])
    first, second, third = (
        [list(tied) for _, tied in groupby(fighting, lambda p: ranks[p.seat])] + [[]] * 3
    )[:3]
    third_is_open = len(sides) == 4
    if len(first) > 1:
        runner_up = second if third_is_open and len(first) == 2 and len(second) == 1 else []
        return [(p, 1) for p in first] + [(p, 2) for p in runner_up]
    if len(second) > 1:
        return [(first[0], 0)] + [(p, 2) for p in second]
    last = third if third_is_open and len(third) == 1 else []
    return [(p, place) for place, alone in enumerate((first, second, last)) for p in alone]


@WORDS.task("start_combat")
def _start_combat(g: Play, p: Player, step: Step) -> None:
    g.state.phase = "combat"
    g.push("next_fighter", g.turn_order()[-1])
    g.automa.combat_starts(g)


@WORDS.task("next_fighter")
def _next_fighter(g: Play, p: Player, step: Step) -> None:
    order = g.turn_order(p.seat)
    for candidate in order[1:] + order[:1]:
        if candidate.seat not in g.state.passes and _can_be_asked(g, candidate):
            g.push("combat", candidate)
            return
    g.push("rewards", p)
    for ally in reversed(g.turn_order()) if g.catalog.teams else ():
        g.push("concede", ally)


def _playable_for(g: Play, p: Player, card: str) -> list[Player]:
    """The Allies, or the player alone, for whom this card can be played."""
    ally, able = p.ally, []
    for combatant in combatants_of(g, p):
        p.ally = combatant.seat
        if intrigue.is_playable(g, p, card, "combat"):
            able.append(combatant)
    p.ally = ally
    return able


class PlayCombatCard(Question, words=WORDS):
    kind = "combat"
    needs = (Fact.CONFLICT,)
    usually = "pass"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        if not _can_be_asked(g, p):
            return ()
        return [
            "pass",
            *(f"intrigue:{card}" for card in sorted(set(p.intrigue)) if _playable_for(g, p, card)),
        ]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if choice:
            g.push("combat", p, PLAYED)
            g.push("combat_card", p, step.n, f"intrigue.{choice}")
            return
        others_may_answer = any(_can_be_asked(g, other) for other in g.turn_order(p.seat)[1:])
        if step.n != PLAYED or not others_may_answer:
            g.state.passes += (p.seat,)
        if step.n != PLAYED:
            g.say(p, PASS, "passes")
        self.unasked(g, p, step)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        g.state.posts += 1
        g.push("next_fighter", p)

    def prompt(self, g: Play, p: Player, step: Step) -> str:
        return "Play another Combat card?" if step.n else "Combat: play an Intrigue card, or pass."

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        if choice:
            return intrigue.describe_play(g, p, choice, "combat")
        return "Done" if step.n else "Pass", ""

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [*intrigue.facts_for_playing(g, ids, "combat"), *self.needs]


class ChooseCombatAlly(Question, words=WORDS):
    """The card stays in hand, with its name only in this step's source, until its Ally is known.

    `n` is that of the `combat` step that it came from.
    """

    kind = "combat_card"
    needs = (Fact.CONFLICT,)
    asks = "Play it for which Ally?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return [f"player:{ally.seat}" for ally in _playable_for(g, p, step.source.removeprefix("intrigue."))]

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        card = step.source.removeprefix("intrigue.")
        p.ally = int(choice)
        g.state.passes = ()
        g.state.combat_cards += (card,)
        g.state.combat_seats += (p.seat,)
        g.push("combat_card_done", p)
        intrigue.play(g, p, card, "combat")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        ally = g.state.players[int(choice)]
        return ally.name, f"Strength {units.strength(g, ally)}"


@WORDS.task("combat_card_done")
def _combat_card_done(g: Play, p: Player, step: Step) -> None:
    g.say(g.host(p), "strength", f"has strength {units.strength(g, g.host(p))}")
    p.ally = p.seat


class Concede(Question, words=WORDS):
    kind = "concede"
    needs = (Fact.CONFLICT,)
    asks = "You are tied with your teammate. Concede the higher place to them?"
    declines = "Stay tied"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        mine = units.strength(g, p)
        tied = [other for other in g.state.players if other is not p and units.strength(g, other) == mine]
        if not mine or len(tied) != 1 or tied[0].team != p.team or tied[0].seat in g.state.conceded:
            return ()
        return (SKIP, "accept")

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        g.state.conceded += (p.seat,)
        g.say(p, "concede", "concedes the tie to their teammate")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return "Concede", "They take the higher reward and you the next"


@WORDS.task("rewards")
def _rewards(g: Play, p: Player, step: Step) -> None:
    state = g.state
    state.phase = "rewards"
    strengths = sorted(
        ((units.strength(g, side), side.name) for side in g.turn_order()), key=lambda pair: -pair[0]
    )
    standing = listed(f"{side} has {strength}" for strength, side in strengths if strength)
    g.announce("combat", f"Combat (round {state.round}): {standing or 'nobody fights'}.")
    placed = reward_places(g)
    g.push("end_combat", p)
    if placed and placed[0][1] == 0:
        g.push("victory", placed[0][0])
        g.push("won", placed[0][0])
    for player, place in reversed(placed):
        g.push("reward", player, place)
        if not place:
            g.fire(player, "winning")


@WORDS.task("reward")
def _reward(g: Play, p: Player, step: Step) -> None:
    state = g.state
    conflict = g.catalog.conflicts[state.conflict]
    doubling = [unit.noun for unit in units.kinds(g) if unit.doubles_reward and unit.count(p)]
    doubled = f", doubled by a {doubling[0]}" if doubling else ""
    g.say(
        p,
        "reward",
        f"wins the Conflict{doubled}" if step.n == 0 else f"takes the {PLACES[step.n]} reward{doubled}",
    )
    for hook in () if step.n else g.catalog.hooks.winner:
        hook(g, p)
    if not p.collects and not p.rival:
        # House Hagal takes nothing, but its win still drives out the controller.
        if step.n == 0 and state.control.pop(conflict.location, None) is not None:
            g.announce("control", f"Nobody controls {g.catalog.spaces[conflict.location].name} now.")
        return
    reward = conflict.rewards[step.n] + (_EXTRA_REWARD,) * (0 if step.n else state.extra_rewards)
    parts = [part for effect in reward for part in effect.parts]
    times = 2 if doubling else 1
    give_reward(g, p, [part for part in parts for _ in range(times)], f"conflict.{state.conflict}")


@WORDS.task("won")
def _won(g: Play, p: Player, step: Step) -> None:
    g.fire(p, "win")


class PlayVictoryCard(Question, words=WORDS):
    """Asks the winner for Intrigue cards that are played after winning."""

    kind = "victory"
    picture = "hand"
    asks = "You won the Conflict. Play a card for winning?"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        if not p.intrigue or p.automated:
            return ()
        seen = g.state.intrigue_discard
        cards = g.catalog.intrigue
        if all(seen.count(key) >= cards[key].copies for key in g.catalog.playable_at[self.kind]):
            return ()
        return ["pass", *intrigue.playable(g, p, self.kind)]

    def obvious(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> bool:
        return False

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        if choice:
            g.state.stack.append(step)
            intrigue.play(g, p, choice, self.kind)
        else:
            g.state.posts += 1

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return intrigue.describe_play(g, p, choice, self.kind) if choice else ("Pass", "")

    def facts(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> Sequence[Fact | str]:
        return [*intrigue.facts_for_playing(g, ids, self.kind), *self.needs]

    def usual(self, g: Play, p: Player, step: Step, ids: Sequence[str]) -> str:
        return "pass" if len(ids) == 1 else ""

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        names = listed(g.catalog.intrigue[each.partition(":")[2]].name for each in ids if each != "pass")
        return f"You can still play {names}." if option_id == "pass" and names else ""


@WORDS.task("end_combat")
def _end_combat(g: Play, p: Player, step: Step) -> None:
    state = g.state
    g.push("recall", p)
    state.passes = state.combat_cards = state.combat_seats = state.conceded = ()
    state.extra_rewards = 0
    for hook in g.catalog.hooks.units_leave:
        hook(g)
    for player in state.players:
        units.clear_conflict(g, player)
    for hook in g.catalog.hooks.combat_ends:
        hook(g)


class Defend(Question, words=WORDS):
    kind = "defend"
    needs = (Fact.CONFLICT,)
    usually = "accept"
    asks = "You control this place. Deploy a troop from your supply to defend it?"
    declines = "No troop"

    def options(self, g: Play, p: Player, step: Step) -> Sequence[str]:
        return ("accept", SKIP) if p.supply else ()

    def pick(self, g: Play, p: Player, step: Step, choice: str) -> None:
        units.deploy_from_supply(g, p, 1)

    def unasked(self, g: Play, p: Player, step: Step) -> None:
        if not p.supply:
            units.troops_at_hand(g, p, 1, "deploy_from_supply")

    def words(self, g: Play, p: Player, step: Step, choice: str) -> OptionText:
        return "Deploy the troop", ""

    def warning(self, g: Play, p: Player, step: Step, option_id: str, ids: Sequence[str]) -> str:
        return "You give up a free troop in the Conflict." if option_id == SKIP else ""


@WORDS.gain("control", "control of the place", where=(where.ON_LOCATION,))
def _control(g: Play, p: Player, n: int, source: str) -> None:
    location = g.catalog.conflicts[g.state.conflict].location
    if location and g.state.control.get(location) != p.seat:
        g.state.control[location] = p.seat
        g.say(p, "control", f"takes control of {g.catalog.spaces[location].name}")


WORDS.trigger("win", "when you win a Conflict", moments=where.REWARDS, where=(where.KEPT_PAST_REVEAL,))
WORDS.trigger(
    "winning",
    "when you win a Conflict, before its reward",
    moments=where.REWARDS,
    where=(where.KEPT_PAST_REVEAL,),
)
