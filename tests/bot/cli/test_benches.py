"""What the benches count. No test here judges a time."""

import sys

import pytest

import rules
from bot.cli.errors import CommandError
from bot.devtools.benches import _queued_lines, _stops, engine, players
from bot.devtools.benches._statistics import percentile, wilson
from bot.devtools.benches._stops import Move, Record
from rules import computer
from rules.core.line_recording import add_line
from rules.core.orders import Order
from tests.rules.imperium.table import Table


def picks(story):
    """ "0 1/12 2*" is seat 0; then seat 1, while 1 and 2 are both asked; then a standing order of seat 2."""
    moves = []
    for word in story.split():
        asked = word.rstrip("*").partition("/")[2] or word[0]
        moves.append(Move(int(word[0]), "go", "turn", 0, tuple(map(int, asked)), by_order="*" in word))
    return moves


@pytest.mark.parametrize(
    ("story", "stops"),
    [
        pytest.param("0 0 0 1 1 0", 3, id="one a change of person"),
        pytest.param("0 1* 2* 0 1", 2, id="orders answer and the same person goes on"),
        pytest.param("0 1/123 2/23 3", 2, id="three asked at once"),
        pytest.param("0 0/012 1/12 2", 2, id="asked at once along with the active player"),
        pytest.param("0/01 1 0", 2, id="back to one who had already answered"),
        pytest.param("0 1/12* 2* 0", 1, id="asked at once and all answer by order"),
        pytest.param("0/01 1 1/01 0", 2, id="a second round of questions"),
    ],
)
def test_stops_are_counted(story, stops):
    assert _stops.stops(picks(story)).total() == stops


def test_an_agent_turn_takes_all_of_its_seats_picks():
    moves = [
        Move(0, "play", "turn", 1, (0,)),
        Move(0, "go", "space", 1, (0,), confirmed=True, marks=(("agent", 0),)),
        Move(1, "discard", "discard", 1, (1,)),
        Move(0, "end", "turn", 1, (0,)),
        Move(1, "reveal", "turn", 2, (1,), marks=(("reveal", 1),)),
    ]
    assert _stops.agent_taps(moves, confirming=False) == [3]
    assert _stops.agent_taps(moves, confirming=True) == [4]
    assert _stops.turns(moves, ("agent", "reveal")) == 2


def test_orders_that_change_a_move_fail_the_bench():
    changed = picks("0 1*")
    changed[1].option_id = "pass"
    with pytest.raises(CommandError, match="seat 1 picks go in person, but pass with orders"):
        _stops.check_same_moves(Record(picks("0 1")), Record(changed), "seed")


def test_an_order_that_no_menu_offers_fails_the_bench(turnpost, monkeypatch):
    made_up = Order(kind="everything", value="win", label="Play for me")
    monkeypatch.setattr(type(computer.player("conquest", "normal")), "orders", lambda self, view: [made_up])
    ran = turnpost("bench waits conquest --games 1")
    assert ran.code == 1
    assert "orders that a person could not" in ran.err


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.slow
def test_orders_save_stops_in_every_game(turnpost, game):
    (report,) = turnpost(f"bench waits {game} --games 2 --json").json
    assert 0 < report["stops_a_game"] < report["stops_a_game_no_orders"]
    assert (report["stops_a_turn"] is None) == (game == "conquest")
    assert bool(report["taps"]) == (game in ("imperium", "uprising"))
    for lines in report["lines"]["stop"], report["lines"]["carry_on"]:
        assert lines["no_wait"] <= lines["played"] < lines["queued"] and lines["played"] > 0


@pytest.mark.parametrize(
    ("picks", "counts"),
    [
        pytest.param(None, "turns", id="no line"),
        pytest.param("normal", "turns queued played no_wait same_move same_in_full", id="its own best"),
        pytest.param(["reveal", "end"], "turns queued played no_wait", id="another move"),
        pytest.param(["reveal"], "turns queued played", id="half a turn"),
    ],
)
def test_a_queued_turn_is_counted_by_what_happens(picks, counts):
    table = Table()
    ana, ben, _ = table.players
    ana.has(hand=["Convincing Argument"])
    ben.has(hand=["Dagger", "Convincing Argument"], solari=8)
    dune, view, order = rules.engine("imperium"), ben.view, None
    start = dune.at_next_turn(view)
    if picks == "normal":
        picks = next(computer.player("imperium", "normal").lines(start, ben.seat)).picks
    if picks:
        order = add_line(dune.lines, view, start, picks, None).as_order()
    ana.reveals().ends_turn()

    assert _queued_lines.take_turn(dune.lines, table.game, ben.seat, order, "seed") == counts.split()


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_percentiles_are_by_nearest_rank():
    assert [percentile(range(10, 0, -1), percent) for percent in (1, 50, 90, 91)] == [1, 5, 9, 10]


def test_the_level_on_trial_takes_each_seat_in_turn():
    setup = rules.engine("imperium").settle(3, {})
    outcomes = [players.play_one(setup, "normal", "random", "0", number) for number in range(3)]
    assert [each.winners for each in outcomes] == [(0,), (1,), (2,)]
    assert players.summarise(outcomes)["wins"] == 3


def test_bench_players_can_seat_a_whole_team_at_the_tested_level(turnpost, monkeypatch):
    seated, play = [], players._play_timed

    def play_at_random(game, levels, rng):
        seated.append(levels)
        return play(game, ["random"] * 6, rng)

    monkeypatch.setattr(players, "_play_timed", play_at_random)

    ran = turnpost("bench players uprising --players 6 --level good --against easy --whole-team --games 2")

    assert seated == [["good", "easy"] * 3, ["easy", "good"] * 3]
    assert "A team of good against easy wins" in ran.out
    assert "--whole-team needs teams" in turnpost("bench players uprising --whole-team").err


@pytest.mark.slow
def test_bench_players_gives_the_same_figures_in_several_processes(turnpost):
    line = "bench players conquest --games 4 --level random --json"
    (report,) = turnpost(line).json
    assert sum(report["end_rounds"].values()) == sum(report["endings"].values()) == 4
    (again,) = turnpost(f"{line} --jobs 2").json
    assert again.pop("seconds_a_turn").keys() == report.pop("seconds_a_turn").keys() == {"level", "against"}
    assert again == report


def test_bench_engine_reports_a_ratio_to_catanatron(turnpost):
    baseline, ours = turnpost("bench engine clone-wars --seconds 1 --json").json
    assert (baseline["game"], ours["game"]) == ("catanatron", "clone-wars")
    assert ours["ratio"] == pytest.approx(ours["games_a_second"] / baseline["games_a_second"])


@pytest.mark.slow
def test_bench_engine_can_turn_everything_on(turnpost):
    reports = turnpost("bench engine imperium --everything --seconds 1 --json").json
    assert [each["game"] for each in reports] == ["catanatron", "imperium", "imperium, everything on"]

    options = engine.with_everything_on(rules.engine("uprising").settle(4, {})).options
    assert [name for name, value in options.items() if value == "off"] == ["ix_tiles"]


def test_bench_engine_names_the_extra_that_it_lacks(turnpost, monkeypatch):
    monkeypatch.setitem(sys.modules, "catanatron.game", None)
    assert 'pip install ".[bench]"' in turnpost("bench engine").err


def test_bench_render_reports_a_ratio_to_the_reference(turnpost):
    (report,) = turnpost("bench render clone-wars --boards 2 --json").json
    assert report["boards"] == 2
    assert report["ratio"] == pytest.approx(report["board_ms"] / report["reference_ms"], rel=0.02)
