"""Standings: everyone in one order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from bot.tables.tournaments.points.scoring import PointsRule, Result, place_of, position
from rules.core.chance import key_from

TIEBREAKS = (
    "most wins",
    "results against the others who are tied",
    "opponents' average points",
    "final scores against the table's average",
    "a lot drawn from the event's seed",
)

Stage = Literal["", "semi-final", "final"]


@dataclass(frozen=True, slots=True)
class Standing:
    """The figures are those of the rounds. A cut changes only `rank`, `reached` and `cut_place`."""

    rank: int
    entrant: int
    points: Fraction
    played: int
    wins: int
    """Shared ones too, unless the whole table shared first place."""
    byes: int
    forfeits: int
    head_to_head: int
    """Finishes above those level on points and wins, less finishes below them."""
    opponents: Fraction
    """The points a round of each opponent faced, averaged."""
    margin: Fraction
    """Their final score less the table's average, averaged over their games."""
    reached: Stage = ""
    cut_place: int = 0
    """Their place at the last table of the cut that they reached, or 0 if it has no result."""


@dataclass(slots=True)
class _Record:
    points: Fraction = Fraction(0)
    played: int = 0
    wins: int = 0
    byes: int = 0
    forfeits: int = 0
    faced: list[int] = field(default_factory=list)
    ahead_of: Counter[int] = field(default_factory=Counter)
    margins: list[Fraction] = field(default_factory=list)


def standings(
    entrants: Iterable[int],
    results: Iterable[Result],
    rule: PointsRule,
    seed: str,
    byes: Iterable[int] = (),
    semifinals: Sequence[Result] = (),
    final: Result = (),
) -> list[Standing]:
    """`results` has the rounds' tables that count, and `byes` names an entrant once for each bye.

    Someone in the results but not in `entrants` is not listed, though they still count as an opponent.
    """
    records = _records(results, rule, byes)
    a_round = {entrant: record.points / (record.played + record.byes) for entrant, record in records.items()}
    cut: dict[int, tuple[Stage, int]] = {}
    stages: list[tuple[Stage, Result]] = [("semi-final", table) for table in semifinals]
    for stage, table in [*stages, ("final", final)]:
        is_decided = len(set(map(position, table))) > 1
        for finish in table:
            cut[finish.entrant] = (stage, place_of(finish, table) if is_decided else 0)

    def unranked(entrant: int) -> Standing:
        own = records[entrant]
        tied = (o for o in own.ahead_of if (records[o].points, records[o].wins) == (own.points, own.wins))
        reached, cut_place = cut.get(entrant, ("", 0))
        return Standing(
            rank=0,
            entrant=entrant,
            points=own.points,
            played=own.played,
            wins=own.wins,
            byes=own.byes,
            forfeits=own.forfeits,
            head_to_head=sum(own.ahead_of[other] for other in tied),
            opponents=_mean([a_round[other] for other in own.faced]),
            margin=_mean(own.margins),
            reached=reached,
            cut_place=cut_place,
        )

    def order(row: Standing) -> tuple[object, ...]:
        stage = ("final", "semi-final", "").index(row.reached)
        tiebreaks = (-row.wins, -row.head_to_head, -row.opponents, -row.margin)
        return stage, row.cut_place or 1, -row.points, tiebreaks, key_from(f"lot {row.entrant} {seed}")

    rows = sorted(map(unranked, set(entrants)), key=order)
    return [replace(row, rank=rank) for rank, row in enumerate(rows, 1)]


def _records(results: Iterable[Result], rule: PointsRule, byes: Iterable[int]) -> defaultdict[int, _Record]:
    records: defaultdict[int, _Record] = defaultdict(_Record)
    for entrant in byes:
        records[entrant].byes += 1
        records[entrant].points += rule.for_bye
    for result in results:
        awarded = rule.award(result)
        average = _mean([Fraction(finish.score) for finish in result if finish.score is not None])
        is_decided = len(set(map(position, result))) > 1
        for finish in result:
            record = records[finish.entrant]
            record.points += awarded[finish.entrant]
            record.played += 1
            record.wins += is_decided and not finish.forfeit and place_of(finish, result) == 1
            record.forfeits += finish.forfeit
            if finish.score is not None and not finish.forfeit:
                record.margins.append(Fraction(finish.score) - average)
            for other in result:
                mine, theirs = position(finish), position(other)
                is_teammate = bool(rule.shape.teams) and mine == theirs
                if other is not finish and not is_teammate:
                    record.faced.append(other.entrant)
                    record.ahead_of[other.entrant] += (mine < theirs) - (mine > theirs)
    return records


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction(0)) / max(1, len(values))
