"""Table sizes, leagues, Swiss rounds and cuts."""

import pickle
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.tables.tournaments.draws import (
    DrawError,
    Round,
    TableShape,
    cut_sizes,
    designs,
    draw_cut,
    draw_final,
    draw_league,
    draw_swiss,
    search,
    shape_for,
    table_sizes,
)

TWO, THREE, FOUR = TableShape(2), TableShape(3), TableShape(4)
TEAMS = TableShape(6, teams=(0, 1, 0, 1, 0, 1))


@pytest.fixture
def brief_search(monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", 200)
    monkeypatch.setattr(search, "BUDGET", 20_000)


def tables_of(rounds):
    return [table for each in rounds for table in each.tables]


def meetings(rounds):
    return Counter(pair for table in tables_of(rounds) for pair in combinations(sorted(table), 2))


def spread(counts):
    counts = list(counts)
    return max(counts) - min(counts)


def seat_spread(rounds, size):
    sat = Counter((entrant, seat) for table in tables_of(rounds) for seat, entrant in enumerate(table))
    return max(spread(sat[entrant, seat] for seat in range(size)) for entrant, _ in list(sat))


def assert_seats_everyone_once(drawn, entrants, shape):
    assert sorted(sum(drawn.tables, drawn.byes)) == sorted(entrants)
    assert sorted(map(len, drawn.tables)) == sorted(table_sizes(len(entrants), shape))


@pytest.mark.parametrize(
    ("entrants", "shape", "sizes"),
    [
        (13, FOUR, (4, 3, 3, 3)),
        (12, FOUR, (4, 4, 4)),
        (6, FOUR, (3, 3)),
        (5, FOUR, (4,)),
        (3, FOUR, (3,)),
        (2, FOUR, ()),
        (7, THREE, (3, 2, 2)),
        (7, TWO, (2, 2, 2)),
        (17, TEAMS, (6, 6)),
        (7, shape_for(3, [3, 4]), (3, 3)),
        (3, shape_for(2, [1, 2]), (2,)),
    ],
)
def test_tables_are_full_or_one_short_and_the_rest_have_a_bye(entrants, shape, sizes):
    assert table_sizes(entrants, shape) == sizes


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: shape_for(5, [1, 2, 3, 4, 6]), "no table of 5. Its tables seat 2, 3, 4, 6"),
        (lambda: TableShape(1), "at least 2 players"),
        (lambda: draw_league([1, 2], FOUR, 1, "s"), "at least 3 entrants"),
        (lambda: draw_league([1, 2, 2, 3], FOUR, 1, "s"), "entered twice"),
        (lambda: draw_swiss({}, TWO, "s"), "at least 2 entrants"),
        (lambda: draw_cut(range(20), FOUR, 6), "4, 8, 12, 16"),
        (lambda: draw_final([1, 2], FOUR, []), "at least 3 entrants"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(call, cause):
    with pytest.raises(DrawError, match=cause):
        call()


@pytest.mark.parametrize("size", [2, 3, 4, 6])
def test_no_known_schedule_has_a_repeat(size):
    for tables in [*range(1, 17), 25, 27, 32, 49]:
        rounds = [Round(each) for each in designs.schedule(tables, size)]
        assert all(sorted(n for table in r.tables for n in table) == [*range(tables * size)] for r in rounds)
        assert set(meetings(rounds).values()) == {1}, tables


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"),
    [(16, 4, 5), (15, 4, 5), (28, 4, 9), (64, 4, 21), (9, 3, 4), (15, 3, 7), (10, 2, 9), (7, 2, 7)],
)
def test_everyone_meets_exactly_once_whatever_the_seed(entrants, size, rounds):
    for seed in range(100 if entrants == 16 else 3):
        drawn = draw_league(range(entrants), TableShape(size), rounds, str(seed))
        assert meetings(drawn) == Counter(combinations(range(entrants), 2))
        assert seat_spread(drawn, size) <= 1


@pytest.mark.parametrize(("entrants", "rounds"), [(13, 4), (18, 5), (22, 5), (24, 7), (41, 8), (253, 10)])
def test_nobody_meets_twice_where_there_is_room(entrants, rounds):
    assert set(meetings(draw_league(range(entrants), FOUR, rounds, "s")).values()) == {1}


def test_repeats_that_cannot_be_avoided_are_spread():
    assert set(meetings(draw_league(range(16), FOUR, 10, "s")).values()) == {2}
    assert set(meetings(draw_league(range(8), FOUR, 7, "s")).values()) == {3}


@pytest.mark.parametrize(("entrants", "rounds"), [(7, 7), (19, 5), (30, 5), (61, 7)])
def test_short_tables_are_shared_out(entrants, rounds):
    drawn = draw_league(range(entrants), FOUR, rounds, "s")
    shorts = Counter(entrant for table in tables_of(drawn) if len(table) == 3 for entrant in table)
    assert spread(shorts[entrant] for entrant in range(entrants)) <= 1


@pytest.mark.parametrize("seed", range(40))
def test_any_event_seats_everyone_and_rotates_its_byes(seed, brief_search):
    rng = Random(seed)
    shape = rng.choice([TWO, THREE, FOUR, TEAMS, TableShape(4, may_be_short=False)])
    entrants = rng.sample(range(10**6), rng.randint(shape.fewest, 26))
    league, swiss = draw_league(entrants, shape, rng.randint(1, 7), str(seed)), []
    for _ in league:
        swiss.append(draw_swiss({entrant: rng.randint(0, 9) for entrant in entrants}, shape, "s", swiss))

    for rounds in (league, swiss):
        byes = Counter()
        for drawn in rounds:
            assert_seats_everyone_once(drawn, entrants, shape)
            byes.update(drawn.byes)
            assert spread(byes[entrant] for entrant in entrants) <= 1
    if all(len(table) == shape.size for table in tables_of(league)):
        assert seat_spread(league, shape.size) <= 1

    changed = [*entrants[1:], -1, -2]
    for drawn in draw_league(changed, shape, 3, "s", played=league[:2], planned=league[2:]):
        assert_seats_everyone_once(drawn, changed, shape)


def test_a_redraw_after_a_drop_out_keeps_a_perfect_schedule():
    first = draw_league(range(28), FOUR, 9, "s")
    rest = draw_league(range(1, 28), FOUR, 7, "s", played=first[:2], planned=first[2:])

    assert set(meetings([*first[:2], *rest]).values()) == {1}
    assert all(0 not in table for table in tables_of(rest))


def test_a_redraw_for_a_late_entry_remembers_meetings_and_seats():
    first = draw_league(range(23), FOUR, 4, "s")
    whole = [*first[:2], *draw_league(range(24), FOUR, 2, "s", played=first[:2], planned=first[2:])]

    assert set(meetings(whole).values()) == {1}
    went_first = Counter(table[0] for table in tables_of(whole))
    assert max(went_first.values()) <= 2
    assert len(went_first) >= 22


def test_a_draw_depends_on_its_seed_and_not_on_the_order_of_entry():
    drawn = draw_league(range(30), FOUR, 3, "a")

    assert drawn == draw_league(range(29, -1, -1), FOUR, 3, "a") != draw_league(range(30), FOUR, 3, "b")
    assert pickle.loads(pickle.dumps((draw_league, drawn, TEAMS))) == (draw_league, drawn, TEAMS)


def test_a_draw_is_the_same_on_every_python():
    league = draw_league(range(10), FOUR, 3, "turnpost")
    swiss = draw_swiss({n: n % 4 for n in range(10)}, FOUR, "turnpost", league)

    assert (league[2].tables, swiss.tables) == (
        ((0, 6, 8, 4), (2, 1, 5), (7, 9, 3)),
        ((4, 7, 2), (8, 3, 1), (9, 5, 0, 6)),
    )


def test_swiss_tables_are_of_equal_points_and_strangers():
    first = draw_swiss(dict.fromkeys(range(64), 0), FOUR, "s")
    points = {entrant: 6 - 2 * seat for table in first.tables for seat, entrant in enumerate(table)}

    second = draw_swiss(points, FOUR, "s", [first])

    assert [{points[n] for n in table} for table in second.tables] == [{6}] * 4 + [{4}] * 4 + [{2}] * 4 + [
        {0}
    ] * 4


def test_swiss_leaders_who_have_met_are_kept_apart_and_change_seats():
    drawn = draw_swiss({1: 9, 2: 8, 3: 2, 4: 0}, TWO, "s", [Round(((1, 2), (4, 3)))])

    assert drawn.tables == ((3, 1), (2, 4))


def test_a_swiss_bye_goes_to_the_lowest_who_has_had_none():
    points = {1: 12, 2: 9, 3: 6, 4: 3, 5: 0}

    assert draw_swiss(points, FOUR, "s").byes == (5,)
    assert draw_swiss(points, FOUR, "s", [Round(((1, 2, 3, 4),), (5,))]).byes == (4,)


def test_swiss_finds_the_only_round_with_no_repeat(brief_search):
    played = draw_league(range(64), FOUR, 20, "s")

    last = draw_swiss({n: n for n in range(64)}, FOUR, "s", played)

    assert set(meetings([*played, last]).values()) == {1}


def test_a_cut_deals_the_seeds_there_and_back():
    ranked = list(range(1, 21))

    assert [cut_sizes(shape) for shape in (TWO, THREE, TEAMS)] == [(2, 4), (3, 6, 9), (6, 12)]
    assert draw_cut(ranked, TWO, 4).tables == ((1, 4), (2, 3))
    assert draw_cut(ranked, FOUR, 8).tables == ((1, 4, 5, 8), (2, 3, 6, 7))
    assert draw_cut(ranked, FOUR, 16).tables[0] == (1, 8, 9, 16)
    assert draw_cut(ranked, TEAMS, 6).tables == ((1, 2, 4, 3, 5, 6),)


def test_a_cut_shrinks_to_the_entrants_who_are_left():
    assert [len(draw_cut(range(left), FOUR, 16).tables) for left in (15, 11, 7)] == [3, 2, 1]
    assert draw_cut([7, 8, 9], FOUR, 16).tables == ((7, 8, 9),)


SEMIFINALS = [{1: 3, 4: 2, 5: 4, 8: 1}, {2: 1, 3: 4, 6: 2, 7: 2}]


@pytest.mark.parametrize(
    ("gone", "final"),
    [
        pytest.param((), (2, 4, 6, 8), id="two from each and the better seed wins a tie"),
        pytest.param((8,), (1, 2, 4, 6), id="the next at that table replaces a drop-out"),
        pytest.param((1, 4, 5, 8), (2, 3, 6, 7), id="a whole table has gone"),
        pytest.param((1, 2, 3, 4, 5), (6, 7, 8, 9), id="too few semi-finalists are left"),
    ],
)
def test_who_reaches_the_final(gone, final):
    assert draw_final([n for n in range(1, 12) if n not in gone], FOUR, SEMIFINALS).tables == (final,)


def test_three_semi_finals_send_their_winners_and_the_best_seeded_runner_up():
    places = [
        dict(zip(table, (4, 3, 2, 1), strict=True)) for table in draw_cut(range(1, 13), FOUR, 12).tables
    ]

    assert draw_final(range(1, 13), FOUR, places).tables == ((7, 10, 11, 12),)


def test_both_winning_teams_reach_the_final():
    semifinals = draw_cut(range(12), TEAMS, 12).tables
    places = [{entrant: 2 - seat % 2 for seat, entrant in enumerate(table)} for table in semifinals]

    assert set(draw_final(range(12), TEAMS, places).tables[0]) == {*semifinals[0][1::2], *semifinals[1][1::2]}
