"""Points by place, standings and their export."""

import csv
import io
from fractions import Fraction
from random import Random

import pytest

from bot.tables.tournaments.draws import TableShape
from bot.tables.tournaments.points import (
    ExportedTable,
    Finish,
    PointsError,
    default_rule,
    number,
    parse_rule,
    results_csv,
    standings,
    standings_csv,
    undecided,
)

TWO, FOUR, TEAMS = TableShape(2), TableShape(4), TableShape(6, teams=(0, 1, 0, 1, 0, 1))
RULE = default_rule(FOUR)


def finished(*entrants):
    return [Finish(entrant, place) for place, entrant in enumerate(entrants, 1)]


def order(rows):
    return [row.entrant for row in rows]


def read(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


@pytest.mark.parametrize(
    ("shape", "places", "points"),
    [
        (FOUR, "1 2 3 4", [6, 4, 2, 0]),
        (FOUR, "1 2 3", [5.5, 3, 0.5]),
        (FOUR, "1 1 3 4", [5, 5, 2, 0]),
        (FOUR, "1 2 2 3", [6, 3, 3, 0]),
        (FOUR, "1! 2 3", [0, 5.5, 3]),
        (FOUR, "1! 1! 1! 1!", [0, 0, 0, 0]),
        (TableShape(3), "1 2 3", [6, 3, 0]),
        (TableShape(3), "1 2", [5, 1]),
        (TWO, "1 1", [3, 3]),
        (TEAMS, "4 1 4 1 4 1", [0, 6, 0, 6, 0, 6]),
        (TEAMS, "1 3 1 3 6! 3", [6, 0, 6, 0, 0, 0]),
        (TEAMS, "1 1 1 1 1 1", [3] * 6),
    ],
)
def test_points_by_place_where_a_bang_is_a_forfeit(shape, places, points):
    result = [Finish(n, int(word[0]), forfeit="!" in word) for n, word in enumerate(places.split())]

    assert list(default_rule(shape).award(result).values()) == points


def test_every_table_and_a_bye_are_worth_the_same_on_average():
    rng = Random(1)
    for _ in range(50):
        points = sorted(rng.sample(range(30), 4), reverse=True)
        rule = parse_rule(" ".join(map(str, points)), FOUR)
        for size in (2, 3, 4):
            awarded = rule.award([Finish(n, rng.randint(1, size)) for n in range(size)])
            assert sum(awarded.values()) / size == rule.for_bye == Fraction(sum(points), 4)


def test_an_organiser_can_set_every_figure():
    rule = parse_rule("10,6,3.5,1 / Short: 9 5 1; bye=0", FOUR)

    assert rule.describe() == "10, 6, 3.5, 1 by place (9, 5, 1 at a table of 3); 0 for a bye"
    assert rule.award(finished(7, 8, 9)) == {7: 9, 8: 5, 9: 1}
    assert parse_rule(rule.text(), FOUR) == rule
    assert parse_rule("", FOUR) == parse_rule(RULE.text(), FOUR) == RULE
    assert parse_rule("bye 6", FOUR).for_bye == 6
    assert [number(n) for n in (100, 0, Fraction(10, 3), -0.001)] == ["100", "0", "3.33", "0"]


@pytest.mark.parametrize(
    ("text", "shape", "cause"),
    [
        ("3 2 1", FOUR, "need 4 numbers of points, not 3"),
        ("0 1 2 3", FOUR, "from first place down"),
        ("1 1", TWO, "more than last"),
        ("3 -1", TWO, "numbers from 0 to 999"),
        ("1e9 nan", TWO, "numbers from 0 to 999"),
        ("6 0; short 1", TWO, "no short tables"),
        ("bye", TWO, "one number"),
        ("bye 1 bye 2", TWO, "once at most"),
        ("6 5 4 3 2 1", TEAMS, "losing team need 2"),
    ],
)
def test_bad_points_are_refused_with_the_cause(text, shape, cause):
    with pytest.raises(PointsError, match=cause):
        parse_rule(text, shape)


def ahead_for_every_seed(results, one, other, rule=RULE, byes=()):
    tables = [standings([one, other], results, rule, str(seed), byes) for seed in range(12)]
    assert tables[0][0].points == tables[0][1].points
    return all(order(rows) == [one, other] for rows in tables)


def test_wins_come_before_results_against_each_other():
    assert ahead_for_every_seed([finished(3, 2, 1, 4), finished(1, 5, 6, 7), finished(8, 2, 9, 10)], 1, 2)


def test_then_results_against_each_other():
    results = [finished(3, 1, 2, 4), finished(5, 6, 1, 7), finished(8, 2, 9, 10), finished(8, 11, 12, 5)]

    assert ahead_for_every_seed(results, 1, 2)


def test_then_opponents_points_and_then_scores():
    rule = default_rule(TWO)
    wide, narrow = [Finish(2, 1, 12), Finish(4, 2, 2)], [Finish(1, 1, 10), Finish(3, 2, 9)]

    assert ahead_for_every_seed([wide, narrow, finished(3, 4)], 1, 2, rule)
    assert ahead_for_every_seed([wide, narrow], 2, 1, rule)


def test_the_lot_is_seeded_and_does_not_depend_on_who_else_entered():
    drawn = order(standings(range(20), [], RULE, "a"))

    assert drawn == order(standings(reversed(range(20)), [], RULE, "a"))
    assert drawn != order(standings(range(20), [], RULE, "b"))
    assert [n for n in drawn if n < 9] == order(standings(range(9), [], RULE, "a"))


def test_a_bye_gives_points_but_no_win():
    (row,) = standings([5], [finished(1, 5, 2, 3)], RULE, "s", byes=[5])

    assert (row.points, row.played, row.wins, row.byes) == (7, 1, 0, 1)


def test_a_cut_goes_on_top():
    rule = default_rule(TWO)
    results = [finished(one, other) for one in range(1, 6) for other in range(one + 1, 6)]
    semifinals = [finished(4, 1), finished(3, 2)]

    running = standings(range(1, 6), results, rule, "s", (), semifinals, undecided([3, 4]))
    over = standings(range(1, 6), results, rule, "s", (), semifinals, finished(4, 3))

    assert (order(running), running[0].cut_place) == ([3, 4, 1, 2, 5], 0)
    assert [(row.rank, row.entrant, row.points, row.reached) for row in over] == [
        (1, 4, 6, "final"),
        (2, 3, 12, "final"),
        (3, 1, 24, "semi-final"),
        (4, 2, 18, "semi-final"),
        (5, 5, 0, ""),
    ]


def test_the_export_keeps_names_and_numbers():
    result = [Finish(2, 2, 7), Finish(1, 1, 10)]
    names, rule = {1: 'Zoë, "Z"', 2: "山田-太郎"}, default_rule(TWO)

    ranked = standings_csv(standings([1, 2], [result], rule, "s"), names, dropped={2})
    tables = [ExportedTable(1, 1, 40, result), ExportedTable("Final", 1, 41, result, counts=False)]
    games = read(results_csv(tables, names, rule))

    assert ranked.startswith(b"\xef\xbb\xbfRank,Name,")
    assert read(ranked)[1][:3] == ["1", 'Zoë, "Z"', "6"]
    assert read(ranked)[2] == ["2", "山田-太郎", "0", "1", "0", "0", "0", "0", "6", "-1.5", "", "", "yes"]
    assert games[2] == ["1", "1", "40", "2", 'Zoë, "Z"', "1", "10", "6", ""]
    assert games[4] == ["Final", "1", "41", "2", 'Zoë, "Z"', "1", "10", "", ""]


@pytest.mark.parametrize("sign", ["=", "+", "-", "@", "\uff1d"])
@pytest.mark.parametrize("before", ["", " ", "\t", "\r\n", "\u200b", '"', "a;", 'a"; ', "\x00"])
def test_no_name_becomes_a_formula(sign, before):
    name = f"{before}{sign}SUM(1)"
    ranked = standings_csv(standings([1], [], RULE, "s"), {1: name})
    games = results_csv([ExportedTable(name, 1, name, finished(1, 2, 3))], {1: name}, RULE)

    assert len(read(ranked)) == 2
    assert f"{sign}SUM(1)" in read(ranked)[1][1]
    for data in (ranked, games):
        for cell in (cell for delimiter in ",;\t" for row in read(data, delimiter) for cell in row):
            assert not cell.lstrip(' "\u200b').startswith(sign)
