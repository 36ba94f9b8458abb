"""The review of a finished game."""

import json
import pickle
from random import Random

import pytest

import rules
from rules import computer
from rules.computer.imperium.hard import search
from rules.computer.imperium.review import blunders, choices, comparing, forecast, jobs, wording
from rules.computer.imperium.review.comparing import Comparison
from rules.computer.imperium.review.trials import TABLES, Trial
from rules.computer.review import Pick, Review, Snapshot
from tests.conformance.families.imperium import scrambled

REVIEWER = computer.reviewer("uprising")


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 300)
    monkeypatch.setattr(forecast, "usual_playouts", lambda g: 2)
    monkeypatch.setattr(jobs, "SWING_PLAYOUTS", 6)
    monkeypatch.setattr(jobs, "WEIGHING_GUESSES", 3)
    monkeypatch.setattr(jobs, "CONFIRMING_GUESSES", 6)
    yield
    search._placement.cache_clear()


def history_of(game, *turns):
    """Each of `turns` is the picks from one snapshot to the next."""
    game, found = game.copy(), []
    for picks in turns:
        save, made = game.dump(), []
        for pick in picks:
            made.append(Pick(game.waiting()[0], pick))
            game.apply(game.waiting()[0], pick)
        found.append(Snapshot(save, tuple(made)))
    return [*found, Snapshot(game.dump())]


def last_reveal(hand=("convincing-argument",) * 5):
    """The last turn of a game. The mover trails by the tiebreaker alone, and has 10 persuasion to reveal."""
    game = rules.new_game("imperium", 3, "last reveal")
    (seat,) = game.waiting()
    game.state.conflict_deck = []
    for p in game.state.players:
        p.vp, p.points, p.agents, p.intrigue = 7, {"Conflicts": 7}, [], []
        p.reveal_order = 0 if p.seat == seat else 1 + p.seat
        p.spice = 0 if p.seat == seat else 5 + p.seat
    game.state.players[seat].hand = list(hand)
    return rules.load(game.dump()), seat


def test_only_imperium_and_uprising_can_be_reviewed():
    assert {name for name in rules.GAMES if computer.reviewer(name)} == {"imperium", "uprising"}


def test_a_point_left_unbought_loses_the_game_and_is_shown():
    game, seat = last_reveal()
    history = history_of(game, ["reveal", "end"])

    review = REVIEWER.run_all(history)

    (shown,) = review.disagreements
    assert (shown.seat, shown.step, shown.played) == (seat, 0, "End turn")
    assert shown.preferred.startswith("Buy The Spice Must Flow")
    assert shown.points == pytest.approx(1)
    assert shown.chance_played < 0.1 < 0.9 < shown.chance_preferred
    assert "about 1.0 VP better" in shown.by_how_much
    assert any(line.startswith("10 persuasion left") for line in shown.facts)
    assert REVIEWER.position(history[0], shown.pick).state.turn.persuasion == 10


def test_the_winning_purchase_is_not_questioned():
    game, seat = last_reveal()

    review = REVIEWER.run_all(history_of(game, ["reveal", "buy:the-spice-must-flow", "end"]))

    assert review.disagreements == ()
    assert review.chances[-1].chances[seat] == 1


def test_a_pick_that_is_not_the_players_own_is_not_judged():
    first, last = history_of(last_reveal()[0], ["reveal", "end"])
    stood_in = first._replace(picks=tuple(pick._replace(judged=False) for pick in first.picks))

    assert REVIEWER.run_all([stood_in, last]).disagreements == ()


def test_a_turning_point_says_what_happened_and_agrees_with_the_chart(monkeypatch):
    monkeypatch.setattr(jobs, "SWING_PLAYOUTS", 30)
    game, seat = last_reveal()
    p = game.state.players[seat]
    p.deck = ["dagger"] * 20

    review = REVIEWER.run_all(history_of(game, ["reveal", "buy:the-spice-must-flow", "end"]))

    (point,) = review.turning_points
    assert review.sides[point.side].seats == (seat,)
    assert (point.before, point.after) == tuple(each.chances[point.side] for each in review.chances)
    assert point.before < 0.2, "nobody else knew that the hand would buy a point"
    assert "The Spice Must Flow" in point.text


def answers(history):
    done = {}
    while waiting := REVIEWER.jobs(history, done):
        search._placement.cache_clear()
        done |= {job.key: REVIEWER.run(job) for job in waiting}
    return done


@pytest.mark.parametrize("table", [3, *(pytest.param(n, marks=pytest.mark.slow) for n in (0, 2, 6))])
def test_what_a_player_could_not_see_changes_nothing_in_their_review(table, monkeypatch):
    # However small the difference, it goes through every stage, and into words.
    monkeypatch.setattr(comparing, "LEAST_GAP", -1000)
    monkeypatch.setattr(Comparison, "is_clear", True)
    trial = Trial("secrets", table)
    game = next(
        g
        for g in trial.turns()
        if g.state.round > 3 and "reveal" in g.decisions()[0].ids and len(g.decisions()[0].ids) > 3
    )
    (seat,) = game.waiting()
    twins = [game, scrambled(game, seat, Random(1))]
    assert twins[0].state != twins[1].state

    real, twin = (answers([Snapshot(each.dump(), (Pick(seat, "reveal"),))]) for each in twins)

    assert "Hand: " in real[f"confirm/0/{seat}"]
    assert real == twin


def test_picks_made_after_a_draw_are_no_part_of_the_move_before_it():
    game = rules.new_game("imperium", 3, "sequel")
    (seat,) = game.waiting()
    game.state.players[seat].hand = ["reconnaissance", "dune-the-desert-planet"]
    game.state.players[seat].abilities = []
    game = rules.load(game.dump())

    def sequel(*picks):
        return choices.replay(history_of(game, picks)[0]).choices[0].sequel

    assert sequel("agent:dune-the-desert-planet", "space:imperial-basin", "deploy-end:2") == ("deploy-end:2",)
    assert sequel("agent:reconnaissance", "space:arrakeen", "deploy-end:2") == ()


def test_a_lucky_first_estimate_is_dropped_when_fresh_guesses_deny_it(monkeypatch):
    seeds = []

    def lucky_once(view, played, sequel, other, guesses, seed):
        seeds.append(seed)
        return Comparison(20 if len(seeds) == 1 else 3, 2, 0.2, 0.3, 0.3)

    monkeypatch.setattr(comparing, "compare", lucky_once)

    assert REVIEWER.run_all(history_of(last_reveal()[0], ["reveal", "end"])).disagreements == ()
    assert len(set(seeds)) == 2


@pytest.mark.parametrize(
    ("gap", "error", "chance", "is_clear"),
    [(6, 1, 0.4, True), (6, 3, 0.4, False), (1, 0, 0.4, False), (6, 1, 0.2, False)],
)
def test_a_difference_must_be_large_sure_and_no_worse_for_winning(gap, error, chance, is_clear):
    assert Comparison(gap, error, 0.3, chance, 0.5).is_clear == is_clear


def test_jobs_can_be_sent_away_done_in_any_order_and_resumed():
    history = history_of(last_reveal()[0], ["reveal", "end"])
    done, shares = {}, []
    while waiting := REVIEWER.jobs(history, done):
        shares.append(REVIEWER.progress(history, done))
        with pytest.raises(ValueError, match="still needs"):
            REVIEWER.review(history, done)
        job = pickle.loads(pickle.dumps(waiting[-1]))
        done = json.loads(json.dumps(done | {job.key: REVIEWER.run(job)}))

    review = REVIEWER.review(history, done)
    assert shares == sorted(shares)
    assert shares[-1] < REVIEWER.progress(history, done) == 1
    assert Review.model_validate_json(review.model_dump_json()) == review == REVIEWER.run_all(history)


def test_a_pick_that_a_rules_fix_forbids_costs_only_its_own_turn():
    first, last = history_of(last_reveal()[0], ["reveal", "end"])
    broken = first._replace(picks=(first.picks[0], first.picks[1]._replace(option_id="buy:withdrawn")))

    review = REVIEWER.run_all([broken, last])

    assert (len(review.chances), review.disagreements, review.steps_left_out) == (2, (), 1)
    assert review.turning_points[0].text == f"{{p{first.picks[0].seat}}} moves."


def test_picks_that_now_lead_elsewhere_are_not_blamed_on_the_player():
    game, _ = last_reveal()
    first, _ = history_of(game, ["reveal", "end"])
    _, as_it_ended = history_of(game, ["reveal", "buy:the-spice-must-flow", "end"])

    review = REVIEWER.run_all([first, as_it_ended])

    assert (review.disagreements, review.steps_left_out) == ((), 1)


def test_unreadable_snapshots_are_left_out():
    history = [Snapshot("{}", (Pick(0, "end"),)), *history_of(last_reveal()[0], ["reveal", "end"])]

    review = REVIEWER.run_all(history)

    assert [each.step for each in review.chances] == [1, 2]
    assert (review.disagreements[0].step, review.steps_left_out) == (1, 1)
    assert REVIEWER.run_all(history[:1]).chances == ()


@pytest.mark.parametrize(("name", "players"), [("uprising", 6), ("imperium", 1)])
def test_every_pick_of_a_game_can_be_made_again_and_put_into_words(name, players):
    """Random picks take the shortcuts and the rare questions that computers do not."""
    game, rng = rules.new_game(name, players, "again", {"ix": "on", "immortality": "on"}), Random(3)
    while game.waiting() and game.state.round < 4:
        save, turn, picks = game.dump(), game.turn, []
        while game.turn == turn:
            seat = rng.choice(game.waiting())
            picks.append(Pick(seat, rng.choice(game.decision(seat).ids)))
            game.apply(*picks[-1][:2])
        replayed = choices.replay(Snapshot(save, tuple(picks)), game.dump())
        assert replayed.is_whole
        for choice in replayed.choices:
            view = choice.game.view(choice.seat)
            assert wording.move(view, choice.picks)
            assert not view.round or "?" not in " ".join(wording.position(view))


@pytest.mark.slow
@pytest.mark.parametrize("table", range(len(TABLES)))
def test_each_kind_of_table_is_reviewed_from_its_start_to_its_winner(table):
    trial = Trial("tables", table)
    history = trial.history()

    review = REVIEWER.run_all([history[0]._replace(picks=()), Snapshot("lost"), *history[-4:]])

    standings = rules.engine(trial.g.setup.game).standings(trial.g.view(None))
    assert all(sum(each.chances) == pytest.approx(1) for each in review.chances)
    assert len(review.chances) == 5
    winner = review.sides[review.chances[-1].chances.index(1)]
    assert set(winner.seats) == set(trial.g.result().winners)
    assert standings[winner.standing].team or standings[winner.standing].score == max(
        s.score for s in standings
    )


@pytest.mark.parametrize("table", [0, 2, 3, 4])
def test_more_points_give_a_better_chance(table):
    game = next(g for g in Trial("points", table).turns() if g.state.round == 5)
    before = forecast.after_playout(game, forecast.scores(game))
    game.state.players[0].vp += 2

    assert forecast.after_playout(game, forecast.scores(game))[0] > before[0]


def test_a_planted_blunder_is_in_the_history_where_it_is_said_to_be():
    planted = blunders.plant("test", 0)

    (choice, *_) = (
        c for c in choices.replay(planted.history[planted.step]).choices if c.picks == ("reveal",)
    )

    assert (choice.seat, choice.judged) == (planted.seat, True)
    assert len(choice.game.state.players[choice.seat].agents) == 2
