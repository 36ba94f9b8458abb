"""A review's words."""

from rules.computer.imperium.review import jobs, wording
from rules.computer.review import Job, Pick, Snapshot
from tests.rules.imperium.table import Table


def turning_point(player, pick, monkeypatch):
    monkeypatch.setattr(jobs, "SWING_PLAYOUTS", 2)
    table = player.table
    snapshot = Snapshot(table.game.dump(), (Pick(player.seat, pick),))
    table.apply(player.seat, pick)
    return jobs.swing(Job("swing/0", snapshot, table.game.dump())).text


def test_a_turning_point_among_the_rewards_says_who_won_which_conflict(monkeypatch):
    table = Table("uprising", at="combat").has(conflict="Battle for Imperial Basin", last_round=True)
    ana, ben, _ = table.players
    ana.has(deployed=1)
    ben.has(deployed=3, spice=4)
    assert ben.asked

    text = turning_point(ben, "accept", monkeypatch)

    assert text.startswith("{p1} has won Battle for Imperial Basin. {p1} scores 1 VP")


def test_a_pass_in_the_endgame_is_told_as_one(monkeypatch):
    table = Table(at="combat").has(last_round=True)
    ana, ben, _ = table.players
    ana.has(intrigue=["Tiebreaker"])
    ben.has(intrigue=["Plans Within Plans"], emperor=3, guild=3, fremen=3)
    assert table.phase == "endgame"

    assert turning_point(ana, "pass", monkeypatch) == "No Endgame card is played."


def test_strengths_have_a_line_of_their_own_with_the_strongest_first():
    ana, ben, _ = Table("uprising").has(conflict="Battle for Arrakeen").players
    ana.has(deployed=2)
    ben.has(deployed=5)

    assert wording.position(ana.view)[-2:] == ("Conflict: Battle for Arrakeen", "Strength: {p1} 10 · you 4")


def test_with_teams_the_position_gives_each_teams_total():
    players = Table("uprising", 6).players
    for player, points in zip(players, (1, 2, 3, 4, 5, 6), strict=True):
        player.has(vp=points)

    assert wording.position(players[0].view)[0] == "Your team has 9 VP, and theirs 12"


def test_a_purchase_from_any_market_and_family_atomics_are_told_with_a_verb():
    ana = Table(immortality="on").players[0].has(hand=["Convincing Argument"] * 2, specimens=3).reveals()

    assert wording.move(ana.view, ("tleilaxu:reclaimed-forces",)).startswith("Buy Reclaimed Forces")
    assert wording.move(ana.view, ("atomics",)) == "Use Family Atomics"
