"""Draw whole events of many sizes, and measure how fair the draws are and how long they take.

Repeats are meetings after a pair's first; "forced" is how many there must be because the meetings outnumber
the pairs. A spread is the most less the fewest: of one entrant's turns in each seat, and of the entrants'
short tables and byes. Swiss results are random. The time is that of the longest single draw, as a ratio to
one default PNG save of a 2000 x 1500 Mandelbrot image. Each figure is the worst over the seeds.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from statistics import median
from typing import Any

from bot.cli import arguments
from bot.cli.errors import CommandError
from bot.cli.output import print_json, print_table
from bot.devtools.benches._reference import Reference
from bot.tables.tournaments import draws, points
from bot.tables.tournaments.draws.lots import Lots

ENTRANTS = (5, 8, 12, 13, 16, 17, 24, 30, 64, 127, 256)
_TEAM_TABLE = draws.TableShape(6, teams=(0, 1, 0, 1, 0, 1))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--entrants", metavar="N", type=arguments.at_least(2), nargs="+", help="default: sizes from 5 to 256"
    )
    parser.add_argument("--players", type=int, choices=(2, 3, 4, 6), default=4, help="at a table; default: 4")
    parser.add_argument("--rounds", metavar="R", type=arguments.at_least(1), default=5, help="default: 5")
    parser.add_argument("--seeds", metavar="K", type=arguments.at_least(1), default=3, help="default: 3")
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    shape = _TEAM_TABLE if args.players == _TEAM_TABLE.size else draws.TableShape(args.players)
    counts = args.entrants or [count for count in ENTRANTS if count >= shape.fewest]
    if min(counts) < shape.fewest:
        raise CommandError(
            f"Tables of {shape.size} need at least {shape.fewest} entrants, not {min(counts)}."
        )
    reference = Reference()
    unit = median(reference.cpu_seconds() for _ in range(3))
    reports: list[dict[str, Any]] = []
    for kind, draw in (("league", _league), ("swiss", _swiss)):
        for count in counts:
            events = [draw(count, shape, args.rounds, f"{args.seed} {n}") for n in range(args.seeds)]
            figures = [_fairness(count, shape.size, rounds) for rounds, _ in events]
            worst = {name: max(each[name] for each in figures) for name in figures[0]}
            longest = max(seconds for _, seconds in events)
            timing = {"ms": round(1000 * longest), "ratio": round(longest / unit, 2)}
            reports.append({"kind": kind, "entrants": count, **worst, **timing})
    if args.json:
        print_json(reports)
        return
    print_table(
        ["Kind", "Entrants", "Repeats", "Forced", "Seat spread", "Short spread", "Bye spread", "ms", "Ratio"],
        (list(report.values()) for report in reports),
    )


def _league(
    count: int, shape: draws.TableShape, rounds: int, seed: str
) -> tuple[Sequence[draws.Round], float]:
    began = time.process_time()
    return draws.draw_league(range(count), shape, rounds, seed), time.process_time() - began


def _swiss(
    count: int, shape: draws.TableShape, rounds: int, seed: str
) -> tuple[Sequence[draws.Round], float]:
    rule, lots, longest = points.default_rule(shape), Lots(f"results {seed}"), 0.0
    totals = dict.fromkeys(range(count), Fraction(0))
    played: list[draws.Round] = []
    for _ in range(rounds):
        began = time.process_time()
        played.append(draws.draw_swiss(totals, shape, seed, played))
        longest = max(longest, time.process_time() - began)
        for entrant in played[-1].byes:
            totals[entrant] += rule.for_bye
        for table in played[-1].tables:
            places = lots.shuffled(range(len(table)))
            result = [
                points.Finish(entrant, places[shape.teams[seat] if shape.teams else seat])
                for seat, entrant in enumerate(table)
            ]
            for entrant, gained in rule.award(result).items():
                totals[entrant] += gained
    return played, longest


def _fairness(count: int, size: int, rounds: Sequence[draws.Round]) -> dict[str, int]:
    tables = [table for each in rounds for table in each.tables]
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    sat = Counter((entrant, seat) for table in tables for seat, entrant in enumerate(table))
    shorts = Counter(entrant for table in tables if len(table) < size for entrant in table)
    byes = Counter(entrant for each in rounds for entrant in each.byes)
    return {
        "repeats": met.total() - len(met),
        "forced": max(0, met.total() - comb(count, 2)),
        "seat_spread": max(_spread(sat[entrant, seat] for seat in range(size)) for entrant in range(count)),
        "short_spread": _spread(shorts[entrant] for entrant in range(count)),
        "bye_spread": _spread(byes[entrant] for entrant in range(count)),
    }


def _spread(counts: Iterable[int]) -> int:
    ordered = sorted(counts)
    return ordered[-1] - ordered[0]
