"""A review's words. They are made from views, so they hold only what the reader's seat knew."""

from collections.abc import Sequence

from rules.computer.imperium.review import forecast
from rules.computer.imperium.review.comparing import Comparison, Picks
from rules.core.events import Event
from rules.core.story import lines
from rules.core.text import capitalised, counted, listed, percent, seat_tag, tallied
from rules.imperium.base import combat, market, units
from rules.imperium.factory import fixed_sample, read_only_game
from rules.imperium.play import Play
from rules.imperium.sets.immortality import atomics
from rules.imperium.sets.teams import team_name
from rules.imperium.state import Player
from rules.imperium.steps import Fact
from rules.imperium.text import facts
from rules.imperium.text.story import part
from rules.imperium.view import ImperiumView

_LEAST_POINTS = 0.05


def side_name(side: list[Player]) -> str:
    return team_name(side[0].team) if side[0].team else side[0].name


def question(view: ImperiumView) -> str:
    assert view.seat is not None
    decision = fixed_sample(view).decision(view.seat)
    assert decision
    return decision.prompt


def position(view: ImperiumView) -> tuple[str, ...]:
    assert view.seat is not None
    g = read_only_game(view)
    p, catalog, turn = g.state.players[view.seat], g.catalog, g.state.turn
    held = {
        "Hand": tallied(catalog.cards[key].name for key in sorted(p.hand)),
        "Intrigue": tallied(catalog.intrigue[key].name for key in sorted(p.intrigue)),
    }
    said = [_team_scores(g, p)] if p.team else []
    said += facts.lines(g, p, [Fact.SCORES, Fact.RESOURCES])
    said += [f"{name}: {', '.join(cards)}" for name, cards in held.items() if cards]
    if turn.seat == p.seat and turn.stage == "reveal":
        row = ", ".join(catalog.cards[key].name for key in g.state.row)
        said.append(f"{turn.persuasion} persuasion left. Row: {row}")
    elif p.agents and not p.reveal_order:
        said.append(f"{counted(len(p.agents), 'Agent')} to send")
    said.append(f"Conflict: {catalog.conflicts[g.state.conflict].name}")
    return (*said, _strengths(g, p))


def _team_scores(g: Play, p: Player) -> str:
    totals = {side[0].team == p.team: sum(each.vp for each in side) for side in forecast.sides(g)}
    return f"Your team has {totals[True]} VP, and theirs {totals[False]}"


def _strengths(g: Play, p: Player) -> str:
    fighting = sorted((each for each in g.turn_order() if each.units), key=lambda e: -units.strength(g, e))
    said = [f"{'you' if each is p else each.name} {units.strength(g, each)}" for each in fighting]
    return f"Strength: {' · '.join(said)}" if said else "Nobody has deployed"


def move(view: ImperiumView, picks: Picks) -> str:
    assert view.seat is not None
    g, labels = fixed_sample(view), []
    for pick in picks:
        decision = g.decision(view.seat)
        if decision and (option := decision.option(pick)):
            labels.append(option.label)
            if pick is not picks[-1]:
                g.apply(view.seat, pick)
    verb = picks[0].partition(":")[0]
    if verb == "agent":
        return f"Send an Agent to {labels[-1]} with {listed(labels[:-1])}"
    if verb == "intrigue" and not labels[0].startswith("Play"):
        return f"Play {labels[0]}"
    if verb in market.markets(g):
        # An effect that acquires a card has the same picks as a purchase.
        is_bought = decision and decision.kind == "turn"
        return f"{'Buy' if is_bought else 'Acquire'} {labels[0].removeprefix('Buy ')}"
    if verb == atomics.VERB:
        return f"Use {labels[0]}"
    return labels[0]


def by_how_much(found: Comparison) -> str:
    played, other = percent(found.chance_played), percent(found.chance_other)
    parts = [f"{other} to win instead of {played}"] if played != other else []
    if found.points >= _LEAST_POINTS:
        parts.append(f"about {found.points:.1f} VP better at the end")
    return capitalised(f"{', and '.join(parts) or 'a slightly better chance of winning'}.")


def story(before: ImperiumView, events: Sequence[Event]) -> str:
    """The public ones, without their details."""
    told = [event for event in events if event.audience is None and part(event).short != ""]
    said = [line.short for line in lines(told, part)]
    if not said and before.state.phase == "endgame":
        return "No Endgame card is played."
    return " ".join([*_combat_so_far(read_only_game(before)), *said]) if said else ""


def _combat_so_far(g: Play) -> list[str]:
    """A choice of reward starts a new step, whose own events do not say which combat it is, or who won."""
    if g.state.phase != "rewards":
        return []
    name = g.catalog.conflicts[g.state.conflict].name
    # Strengths may have changed since, but the winner's own step waits until every reward is taken.
    won = [step.seat for step in g.state.stack if step.kind == combat.PlayVictoryCard.kind]
    return [f"{g.state.players[won[0]].name} has won {name}." if won else f"The combat for {name} is over."]


def changes(before: ImperiumView, after: ImperiumView) -> str:
    """For a turn whose picks can no longer be made."""
    said = [
        f"{p.name} goes from {was.vp} VP to {p.vp}."
        for was, p in zip(before.state.players, after.state.players, strict=True)
        if p.vp != was.vp
    ]
    movers = listed(map(seat_tag, before.waiting))
    return " ".join([f"{movers} {'moves' if len(before.waiting) == 1 else 'move'}.", *said])
