"""The round's phases, from the Conflict card to Recall, and the end of the game."""

from rules.core.text import listed
from rules.core.views import Result
from rules.imperium import where
from rules.imperium.base.agents import take_mentat
from rules.imperium.base.combat import PlayVictoryCard
from rules.imperium.base.decks import draw
from rules.imperium.base.intrigue import playable
from rules.imperium.base.units import size, troops_in
from rules.imperium.play import Play
from rules.imperium.state import NOBODY, Player, Step
from rules.imperium.steps import Fact
from rules.imperium.vocabulary import Vocabulary

WORDS = Vocabulary(__name__)

HAND_SIZE = 5
TIEBREAKERS = ("victory points", "spice", "Solari", "water", "garrisoned troops", "the later Reveal turn")


def own_agents(p: Player) -> list[str]:
    """The Agent tokens with which a player starts a round."""
    third = ["swordmaster"] if p.swordmaster and not p.swordmaster_spent else []
    return (["left", "right"] if p.commander else ["agent", "agent"]) + third


@WORDS.task("round")
def _round(g: Play, p: Player, step: Step) -> None:
    state = g.state
    state.round += 1
    state.posts += 1
    state.phase = "turns"
    state.past_conflicts += (state.conflict,) if state.conflict else ()
    state.conflict = state.conflict_deck.pop()
    conflict = g.catalog.conflicts[state.conflict]
    g.announce("round", f"Round {state.round}: the Conflict is {conflict.name}.", uncovers=True)
    for player in state.players:
        player.agents = own_agents(player)
        player.reveal_order = 0
        for name, default in g.catalog.hooks.round_state.items():
            setattr(player, name, default)
    for hook in g.catalog.hooks.round_starts:
        hook(g)
    g.automa.round_starts(g)
    g.push("deal", p)
    if (defender := state.controller(conflict.location)) != NOBODY:
        g.push("defend", state.players[defender], source=f"conflict.{state.conflict}")


@WORDS.task("deal")
def _deal(g: Play, p: Player, step: Step) -> None:
    state = g.state
    state.posts += 1
    if state.next_mentat != NOBODY:
        take_mentat(g, state.players[state.next_mentat])
        state.next_mentat = NOBODY
    g.push("begin_turn", state.players[state.first])
    if "hand_dealt" in g.catalog.triggers:
        for player in reversed(g.turn_order()):
            g.fire(player, "hand_dealt")
    g.announce("deal", "New hands are drawn.", uncovers=True)
    for player in g.turn_order():
        draw(g, player, HAND_SIZE, announce=False)
        g.fire(player, "round")


@WORDS.task("next_turn")
def _next_turn(g: Play, p: Player, step: Step) -> None:
    """`data` holds the kind of each turn that this seat has just taken."""
    order = g.turn_order(p.seat)
    for candidate in order[1:] + order[:1]:
        if g.automa.takes_turn(g, candidate, step) if candidate.automated else not candidate.reveal_order:
            if candidate.automated and g.automa.answers_each_turn and len(step.data) > 1:
                g.state.stack.append(step._replace(data=step.data[1:]))
            g.push("begin_turn", candidate)
            return
    g.push("start_combat", p)


@WORDS.task("recall")
def _recall(g: Play, p: Player, step: Step) -> None:
    state = g.state
    for space in state.bonus_spice:
        if space not in state.agents:
            state.bonus_spice[space] += 1
    if not state.conflict_deck or any(player.vp >= g.catalog.hooks.winning_score for player in state.players):
        state.phase = "endgame"
        state.posts += 1
        g.announce("endgame", "The Endgame begins.")
        for hook in g.catalog.hooks.endgame_starts:
            hook(g)
        g.push("finish", p)
        g.push_each("endgame", g.turn_order(), together=not g.catalog.hooks.endgame_in_order)
        g.push_each("endgame_tiles", g.turn_order())
        return
    for hook in g.catalog.hooks.recall:
        hook(g)
    state.agents = {}
    state.mentat = NOBODY
    state.first = (state.first + 1) % (2 if g.setup.players == 2 else len(state.players))
    g.push("round", p)


@WORDS.task("endgame_tiles")
def _endgame_tiles(g: Play, p: Player, step: Step) -> None:
    g.fire(p, "endgame")


class PlayEndgameCard(PlayVictoryCard, words=WORDS):
    """All are asked at once, unless an Endgame card could change what another can do."""

    kind = "endgame"
    needs = (Fact.SCORES,)
    asks = "The game is ending. Play an Endgame card?"

    def options(self, g: Play, p: Player, step: Step) -> list[str]:
        return ["pass", *playable(g, p, self.kind)] if p.intrigue and not p.automated else []


@WORDS.task("finish")
def _finish(g: Play, p: Player, step: Step) -> None:
    g.push("over", p)
    g.automa.game_ends(g)
    for player in reversed(g.turn_order()):
        g.fire(player, "final_score")


@WORDS.task("over")
def _over(g: Play, p: Player, step: Step) -> None:
    g.state.phase = "over"
    g.state.posts += 1
    g.announce("result", result(g).reason)


def _ranking_key(g: Play, side: list[Player]) -> tuple[int, ...]:
    """A side's totals in the order of TIEBREAKERS, with whether it wins every tie after its points."""
    totals = [sum(getattr(player, name) for player in side) for name in ("vp", "spice", "solari", "water")]
    totals.insert(1, sum(g.trait(player, "wins_ties") for player in side))
    latest = max(player.reveal_order for player in side)
    return (*totals, sum(size(troops_in(g, player, "garrison")) for player in side), latest)


def result(g: Play) -> Result:
    players = [player for player in g.state.players if player.scores]
    teams = dict.fromkeys(player.team for player in players if player.team)
    sides = [[player for player in players if player.team == team] for team in teams] or [
        [p] for p in players
    ]
    sides.sort(key=lambda side: _ranking_key(g, side), reverse=True)
    best, second = _ranking_key(g, sides[0]), _ranking_key(g, sides[1])
    decider = next((place for place in range(len(best)) if best[place] != second[place]), 0)
    reason = f"{listed(player.name for player in sides[0])} {'win' if teams else 'wins'} with {best[0]} VP"
    winners_of_ties = listed(map(g.catalog.name, g.catalog.traits.get("wins_ties", ())), "or")
    names = (TIEBREAKERS[0], winners_of_ties, *TIEBREAKERS[1:])
    reason += f", ahead on the tiebreaker: {names[decider]}." if decider else f" to {second[0]}."
    seats = [tuple(player.seat for player in side if not player.automated) for side in sides]
    return Result(tuple(filter(None, seats)), seats[0], reason)


WORDS.trigger("round", "at the start of each round", moments=where.WAITING, where=(where.KEPT_PAST_REVEAL,))
WORDS.trigger("hand_dealt", "after each round's draw", moments=where.WAITING, where=(where.KEPT_BY_PERSON,))
WORDS.trigger("endgame", "in the Endgame", moments=where.ENDGAME, where=(where.KEPT_PAST_REVEAL,))
WORDS.trigger(
    "final_score", "after the Endgame cards", moments=where.ENDGAME, where=(where.KEPT_PAST_REVEAL,)
)
WORDS.trait("wins_ties", "at the end of the game you win a tie on VP", where=(where.KEPT_PAST_REVEAL,))
