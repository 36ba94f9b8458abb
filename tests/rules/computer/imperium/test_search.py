"""How `hard` guesses, scores and spends its budget."""

from random import Random

import pytest

import rules
from rules import computer
from rules.computer.imperium.hard import chances, playouts, search
from rules.computer.imperium.hard.lessons import lessons_for
from rules.computer.imperium.hard.moves import Move
from rules.computer.imperium.players import usual_prices
from tests.rules.imperium.table import Table


def worths(table):
    g = table.begins().game
    return [chances.evaluate(g, p.seat, usual_prices(g), lessons_for(g.setup)) for p in g.state.players]


def test_it_stops_with_the_guess_that_uses_up_its_budget(monkeypatch):
    made = []
    monkeypatch.setattr(search, "Playouts", lambda *given: made.append(playouts.Playouts(*given)) or made[-1])
    monkeypatch.setattr(search, "STEPS", 500)
    search._placement.cache_clear()
    game = rules.new_game("uprising", 4, "budget")

    computer.pick(game, game.waiting()[0], "hard", Random(0))

    steps = [each.steps for each in made]
    assert sum(steps[:-1]) < 500 <= sum(steps)


def test_good_plays_a_whole_game_with_no_playout_and_no_worker(monkeypatch):
    monkeypatch.delattr(search, "Playouts")
    game = rules.new_game("uprising", 4, "at once", {"ix": "on", "immortality": "on"})
    differences = 0

    while waiting := game.waiting():
        pick = computer.pick(game, waiting[0], "normal", Random(0))
        if waiting[0] == 0:
            usual, pick = pick, computer.pick(game, 0, "good", Random(0))
            differences += pick.startswith("agent:") and pick != usual
        game.apply(waiting[0], pick)

    assert differences > 1 and not computer.player("uprising", "good").slow


@pytest.mark.parametrize("edition", ["imperium", "uprising"])
def test_the_levels_are_listed_from_weak_to_strong(edition):
    assert list(computer.levels(edition)) == ["easy", "normal", "good", "hard", "random"]


def test_playouts_overturn_a_first_impression_that_loses_the_game():
    ana, ben, _ = Table(at="combat").has(last_round=True, conflict="Battle for Arrakeen").players
    ana.has(deployed=2, intrigue=["Ambush"], vp=8)
    ben.has(deployed=3, vp=8)

    best = search.best_move(ana.view, [Move(2.0, ("pass",)), Move(0.0, ("intrigue:ambush",))], 500)

    assert best.picks == ("intrigue:ambush",)


def test_a_guess_fits_the_view_and_deals_opponents_fewer_plots():
    ana, ben, _ = Table("uprising").players
    ana.has(intrigue=["Cunning"])
    ben.has(intrigue=["Detonation", "Devour", "Impress"])
    view, cards, rng = ana.view, ana.table.game.catalog.intrigue, Random(0)

    guesses = [playouts.guess(view, rng) for _ in range(60)]

    def share_of_plots(keys):
        return sum(not (cards[key].combat or cards[key].endgame) for key in keys) / len(keys)

    assert all(g.view(0) == view for g in guesses)
    dealt = [card for g in guesses for card in g.state.players[1].intrigue]
    assert 0.1 < share_of_plots(dealt) < share_of_plots(view.unseen_intrigue) - 0.1


@pytest.mark.parametrize("edition", ["imperium", "uprising"])
@pytest.mark.parametrize("boon", [{"vp": 3}, {"swordmaster": True}, {"spice": 4}, {"fremen": 2}], ids=str)
def test_a_boon_is_good_for_its_owner_and_bad_for_the_others(edition, boon):
    table = Table(edition, 4)
    table.players[1].has(**boon)

    changes = [after - before for before, after in zip(worths(Table(edition, 4)), worths(table), strict=True)]

    assert [change > 0 for change in changes] == [False, True, False, False]


def test_a_teammates_points_are_as_good_as_its_own():
    table = Table("uprising", 6)
    table.players[1].has(vp=4)

    found = worths(table)

    assert found[1] == found[3] == found[5] > found[0] == found[2] == found[4]


def test_a_rivals_points_count_against_it():
    table = Table("uprising", 1)
    table.players[2].has(vp=6)

    assert worths(table)[0] < worths(Table("uprising", 1))[0]
