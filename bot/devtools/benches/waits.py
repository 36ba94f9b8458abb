"""Count how often a game stops for a different person, and the taps of an Agent turn.

`normal` players play each seeded game twice: with no standing orders, and giving orders as they close their
panels. The bench fails unless both have the same moves. Decisions that are asked at once count as one stop.
"""

import argparse
from collections import Counter
from typing import Any

import rules
from bot.cli import arguments
from bot.cli.output import print_json, print_table, verdict
from bot.devtools.benches import _stops
from bot.devtools.benches._statistics import percentile

TURN_EVENTS = {"imperium": ("agent", "reveal"), "clone_wars": ("turn",)}
STOPS_TARGET = {"imperium": 1.15, "clone_wars": 1.1}
MEDIAN_TAPS_TARGET = 4
LONG_TAPS_TARGET = 7


def configure(parser: argparse.ArgumentParser) -> None:
    arguments.add_games(parser)
    parser.add_argument("--games", metavar="K", type=arguments.at_least(1), default=40, help="default: 40")
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    reports = [measure(setup, args.games, args.seed) for setup in arguments.setups_from(args)]
    if args.json:
        print_json(reports)
        return
    print(f"Stops for a different person, over {args.games} games of {args.players} players each.\n")
    columns = ("game", "stops_a_game", "stops_a_game_no_orders", "stops_a_turn", "stops_a_turn_no_orders")
    print_table(
        ["Game", "A game", "(no orders)", "A turn", "(no orders)", "Target", ""],
        ([*(each[column] for column in columns), each["target"], verdict(each["met"])] for each in reports),
    )
    print("\nWhat the game stops for with orders, in stops a game:")
    for each in reports:
        print(
            f"  {each['game']}: {', '.join(f'{kind} {n:.1f}' for kind, n in each['stops_by_kind'].items())}"
        )
    tapped = [
        [each["game"], way, taps["median"], taps["p90"], verdict(taps["met"])]
        for each in reports
        for way, taps in each["taps"].items()
    ]
    if tapped:
        targets = f"median {MEDIAN_TAPS_TARGET}, 90th percentile {LONG_TAPS_TARGET}"
        print(f"\nTaps an Agent turn. Targets: {targets}.\n")
        print_table(["Game", "Confirmations", "Median", "90th", ""], tapped)


def measure(setup: rules.Setup, games: int, seed: str) -> dict[str, Any]:
    family = rules.GAMES[setup.game].family
    by_kind: Counter[str] = Counter()
    taps: dict[str, list[int]] = {"off": [], "on": []}
    plain_stops = turns = rounds = 0
    for number in range(games):
        game_seed = f"{seed}/{number}"
        plain, ordered = (_stops.record(setup, game_seed, with_orders) for with_orders in (False, True))
        _stops.check_same_moves(plain, ordered, game_seed)
        by_kind += _stops.stops(ordered.moves)
        plain_stops += _stops.stops(plain.moves).total()
        turns += _stops.turns(plain.moves, TURN_EVENTS.get(family, ()))
        rounds += plain.rounds
        for way, counts in taps.items():
            counts += _stops.agent_taps(plain.moves, confirming=way == "on")
    stops, target = by_kind.total(), STOPS_TARGET.get(family)
    return {
        "game": setup.game,
        "games": games,
        "turns_a_game": turns / games if turns else None,
        "rounds_a_game": rounds / games,
        "stops_a_game": stops / games,
        "stops_a_game_no_orders": plain_stops / games,
        "stops_a_turn": stops / turns if turns else None,
        "stops_a_turn_no_orders": plain_stops / turns if turns else None,
        "stops_by_kind": {kind: count / games for kind, count in by_kind.most_common()},
        "target": target,
        "met": stops / turns <= target if target and turns else None,
        "taps": {way: _spread(counts) for way, counts in taps.items() if counts},
    }


def _spread(taps: list[int]) -> dict[str, Any]:
    median, long = percentile(taps, 50), percentile(taps, 90)
    return {"median": median, "p90": long, "met": median <= MEDIAN_TAPS_TARGET and long <= LONG_TAPS_TARGET}
