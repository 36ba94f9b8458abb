"""What `bench review` counts."""

import pytest

from bot.devtools.benches import review
from rules.computer.imperium.review.measuring import BlunderTrial, OtherReport, Prediction


def test_an_overconfident_forecast_shows_in_the_table_and_scores_worse_than_equal_chances():
    games = [[Prediction("players", (0.9, 0.1), (3, 3), winner)] for winner in (0, 1, 0, 1)]

    report = review.calibration(games)

    low, high = report["reliability"]
    assert (low["said"], low["won"], high["said"], high["won"]) == pytest.approx((0.1, 0.5, 0.9, 0.5))
    scores = report["brier"]["all"]
    assert (scores["forecast"], scores["by_points"], scores["equal"]) == pytest.approx((0.82, 0.5, 0.5))


def test_missed_blunders_and_false_alarms_are_counted():
    others = [OtherReport(True, 0.5, 0.0), OtherReport(False, 1.5, 1.0)]

    report = review.detection([BlunderTrial("a", True, 1, others), BlunderTrial("a", False, 2, []), None])

    assert (report["found"]["count"], report["found"]["of"], report["met"]) == (1, 2, False)
    assert (report["false_alarms"]["count"], report["false_alarms"]["of"], report["not_planted"]) == (1, 2, 1)


@pytest.mark.slow
def test_it_prints_a_table_for_real_games(turnpost):
    ran = turnpost("bench review --games 1 --blunders 0 --reviews 0")

    assert "Chance given" in ran.out
    assert "Brier" in ran.out
