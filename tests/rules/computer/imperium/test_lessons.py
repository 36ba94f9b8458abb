"""The built-in lessons, and how lessons are learnt."""

import tomllib
from random import Random

import pytest

import rules
from rules.computer.imperium import policy
from rules.computer.imperium.hard import moves
from rules.computer.imperium.hard.fitting import Fit
from rules.computer.imperium.hard.lessons import NONE, Lessons, built_in, lessons_for
from rules.computer.imperium.hard.practice import Example, SelfPlayGame
from rules.computer.imperium.players import usual_prices
from rules.computer.imperium.weights import POINT

both_editions = pytest.mark.parametrize("edition", ["imperium", "uprising"])


def practised(edition, lessons, learners, temperature, seed):
    practice = SelfPlayGame(rules.new_game(edition, 4, seed), learners, lessons, temperature, Random(seed))
    practice.play()
    return practice


@both_editions
def test_the_built_in_lessons_are_about_the_facts_that_the_code_names(edition):
    lessons = built_in(edition)
    examples = practised(edition, lessons, {0, 1, 2, 3}, 1.0, "fit").examples()

    lengths = {name: len(each) for parts, _, _ in examples for _, terms in parts for name, _, each in terms}

    known = {name: length for name, length in lengths.items() if name in lessons.rows}
    assert known == {name: len(lessons.rows[name]) for name in known}
    assert len(known) > 0.97 * len(lengths) > 300


@both_editions
@pytest.mark.slow
def test_the_built_in_lessons_outscore_normal_with_no_search(edition):
    leads = []
    for number in range(40):
        players = practised(edition, built_in(edition), {0, 2}, 1e-6, f"lead {number}").g.state.players
        leads.append((players[0].vp + players[2].vp - players[1].vp - players[3].vp) / 2)

    assert sum(leads) / len(leads) > 0.75


@both_editions
def test_games_with_an_expansion_have_lessons_about_its_facts(edition):
    g = rules.new_game(edition, 4, "fit", {"ix": "on", "immortality": "on"})
    lessons = lessons_for(g.setup)
    practice = SelfPlayGame(g, {0, 1, 2, 3}, lessons, 1.0, Random(0))
    practice.play()

    examples = practice.examples()
    lengths = {name: len(each) for parts, _, _ in examples for _, terms in parts for name, _, each in terms}

    known = {name: length for name, length in lengths.items() if name in lessons.rows}
    assert known == {name: len(lessons.rows[name]) for name in known}
    assert {"space smuggling", "holds specimens"} <= known.keys() and len(known) > 0.95 * len(lengths)
    assert "space smuggling" not in lessons_for(rules.new_game(edition, 4, "fit").setup).rows


@pytest.mark.parametrize("options", [{}, {"ix": "on", "immortality": "on"}], ids=["plain", "expansions"])
def test_the_team_game_has_lessons_for_commanders_and_allies(options):
    g = rules.new_game("uprising", 6, "fit", options)
    lessons = lessons_for(g.setup)
    practice = SelfPlayGame(g, set(range(6)), lessons, 1.0, Random(0))
    practice.play()

    examples = practice.examples()
    lengths = {name: len(each) for parts, _, _ in examples for _, terms in parts for name, _, each in terms}

    known = {name: length for name, length in lengths.items() if name in lessons.rows}
    assert known == {name: len(lessons.rows[name]) for name in known}
    assert {"space habbanya-erg", "commander_holds solari", "commander_buy any"} <= known.keys()
    assert ("holds specimens" in known) == bool(options)
    assert len(known) > (0.8 if options else 0.95) * len(lengths)


def test_in_the_team_game_a_move_is_credited_with_a_teammates_points():
    def targets(scorer):
        g = rules.new_game("uprising", 6, "credit")
        practice = SelfPlayGame(g, {1}, NONE, 1.0, Random(0))
        practice.play()
        before = practice.examples()
        g.state.players[scorer].vp += 1
        changes = [
            (new, new.target - old.target) for old, new in zip(before, practice.examples(), strict=True)
        ]
        return next(change for example, change in changes if abs(example.parts[0][0]) != 1)

    assert (targets(scorer=3), targets(scorer=2)) == pytest.approx((POINT, -POINT))


def test_with_no_lessons_it_places_agents_as_normal_does():
    g = rules.new_game("uprising", 4, "untaught")
    prices, compared = usual_prices(g), 0
    while decisions := g.decisions():
        if (usual := policy.choose(g, decisions[0], prices)).startswith("agent:"):
            ranked = moves.ranked(g, decisions[0], prices, NONE)
            assert usual in [move.picks[0] for move in ranked if move.value == ranked[0].value]
            compared += 1
        g.apply(decisions[0].seat, usual)
    assert compared > 50


def test_a_correction_weighs_each_feature_and_ignores_what_it_has_never_met():
    lessons = Lessons({"space wealth": [2.0, -1.0]})

    assert lessons.correction([("space wealth", 3.0, (1.0, 0.5)), ("space new", 1.0, (1.0,))]) == 4.5


def test_lessons_are_written_as_toml():
    lessons = Lessons({"holds card.muad'dib": [0.126, -0.001]})

    assert tomllib.loads(lessons.text("Two\nlines")) == {"holds card.muad'dib": [0.13, 0.0]}


def test_a_fit_finds_the_weights_behind_noisy_examples_and_shrinks_idle_ones():
    rng, fit = Random(0), Fit()
    for _ in range(4):
        examples = []
        for _ in range(500):
            x, idle = rng.gauss(0, 1), (f"idle {rng.randrange(100)}", 1.0, (1.0,))
            parts = [(0.5, [("real", 2.0, (1.0, x)), idle])]
            examples.append(Example(parts, 3 - 2 * x + rng.gauss(0, 1), 1.0))
        fit.add(examples)
        rows = fit.solve().rows

    assert rows.pop("real") == pytest.approx([3, -2], abs=0.1)
    # Each is seen 20 times, so a pull that stayed at its first strength would leave them 0.25 from 0.
    assert (sum(weight**2 for (weight,) in rows.values()) / len(rows)) ** 0.5 < 0.2


def test_discounted_examples_count_for_less():
    fit = Fit()
    fit.add([Example([(1.0, [("row", 1.0, (1.0,))])], 4.0, 0.01)] * 10)
    fit.discount(1 / 3)
    fit.add([Example([(1.0, [("row", 1.0, (1.0,))])], 0.0, 0.01)] * 10)

    assert fit.solve().rows["row"] == pytest.approx([1.0], abs=0.001)
