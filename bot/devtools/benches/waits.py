"""Count how often a game stops for a different person, and the taps of an Agent turn.

`normal` players play each seeded game twice: with no standing orders, and giving orders as they close their
panels. The bench fails unless both have the same moves. Decisions that are asked at once count as one stop.

Two more games are played with queued lines: as *Queue this* leaves them, and carrying on past a draw.
"""

import argparse
from collections import Counter
from typing import Any

import rules
from bot.cli import arguments
from bot.cli.output import print_json, print_table, verdict
from bot.devtools.benches import _queued_lines, _stops
from bot.devtools.benches._statistics import percentile

TURN_EVENTS = {"imperium": ("agent", "reveal"), "clone_wars": ("turn",)}
STOPS_TARGET = {"imperium": 1.15, "clone_wars": 1.1}
SIX_PLAYER_STOPS_TARGET = 1.25
NO_WAIT_TARGET = 0.5
SAME_MOVE_TARGET = 0.9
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
    _print_lines(reports)
    tapped = [
        [each["game"], way, taps["median"], taps["p90"], verdict(taps["met"])]
        for each in reports
        for way, taps in each["taps"].items()
    ]
    if tapped:
        targets = f"median {MEDIAN_TAPS_TARGET}, 90th percentile {LONG_TAPS_TARGET}"
        print(f"\nTaps an Agent turn. Targets: {targets}.\n")
        print_table(["Game", "Confirmations", "Median", "90th", ""], tapped)


def _print_lines(reports: list[dict[str, Any]]) -> None:
    print(
        f"\nQueued lines. Targets: no wait in {NO_WAIT_TARGET:.0%} of all turns, and the same move as in "
        f"person in {SAME_MOVE_TARGET:.0%} of those that a line plays.\n"
    )
    print_table(
        ["Game", "At a draw", "Turns", "Queued", "Played", "No wait", "", "Same move", "", "Same in full"],
        (
            [
                *(each["game"], way.replace("_", " "), found["turns"]),
                *(_percent(found[name]) for name in ("queued", "played", "no_wait")),
                *(verdict(found["no_wait_met"]), _percent(found["same_move"])),
                *(verdict(found["same_move_met"]), _percent(found["same_in_full"])),
            ]
            for each in reports
            for way, found in each["lines"].items()
        ),
    )


def _percent(share: float | None) -> str | None:
    return None if share is None else f"{share:.0%}"


def _lines(setup: rules.Setup, games: int, seed: str, carrying_on: bool) -> dict[str, Any]:
    """The first three shares are of all turns, and the last two of those that a line played."""
    found: Counter[str] = Counter()
    for number in range(games):
        found += _queued_lines.count(setup, f"{seed}/{number}", carrying_on)
    turns, played = found["turns"], found["played"]
    return {
        "turns": turns,
        **{name: found[name] / turns for name in ("queued", "played", "no_wait")},
        **{name: found[name] / played if played else None for name in ("same_move", "same_in_full")},
        "no_wait_met": found["no_wait"] / turns >= NO_WAIT_TARGET,
        "same_move_met": found["same_move"] / played >= SAME_MOVE_TARGET if played else None,
    }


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
    stops, target = (
        by_kind.total(),
        SIX_PLAYER_STOPS_TARGET if setup.players == 6 else STOPS_TARGET.get(family),
    )
    ways = {"stop": False, "carry_on": True} if rules.engine(setup.game).lines and setup.players > 1 else {}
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
        "lines": {way: _lines(setup, games, seed, carrying_on) for way, carrying_on in ways.items()},
    }


def _spread(taps: list[int]) -> dict[str, Any]:
    median, long = percentile(taps, 50), percentile(taps, 90)
    return {"median": median, "p90": long, "met": median <= MEDIAN_TAPS_TARGET and long <= LONG_TAPS_TARGET}
