"""The engine fails on one pick: a computer's, a standing order's or a person's. The game must go on."""

import pytest

import rules
from bot.store.records import Seat, Table
from bot.workers import computer_line, computers
from rules.imperium.base import turns
from tests.bot.club import HOUR
from tests.bot.test_orders import next_after, queue


@pytest.fixture
def fail_on(club, monkeypatch):
    """Have the engine raise, with the pick half made, wherever `broken(seat, option_id)`."""
    club.expects_errors = True
    return lambda broken: break_picks(monkeypatch, type(club.game()), broken)


def break_picks(monkeypatch, kind, broken):
    play = kind._play

    def faulty(game, decision, option_id):
        play(game, decision, option_id)
        if broken(decision.seat, option_id):
            raise KeyError(option_id)

    monkeypatch.setattr(kind, "_play", faulty)


async def against_computers(club):
    ana = club.person("Ana")
    await club.start("imperium", [ana], computers=2)
    await club.play_until_offered("agent:")
    return ana, ana.seat


@pytest.mark.parametrize("verb", ["agent:", "space:"], ids=["the pick", "all that can follow it"])
async def test_a_computer_whose_pick_fails_makes_another(club, fail_on, verb):
    ana, mine = await against_computers(club)
    fail_on(lambda seat, option_id: seat != mine and option_id.startswith(verb))
    before = len(club.moves())

    await club.play_turn(by="commands")

    theirs = [move.option_id for move in club.moves()[before:] if move.seat != mine]
    assert club.on_turn() is ana and theirs.count("reveal") == 2


def test_a_slow_computers_failing_pick_is_replaced(monkeypatch):
    game = rules.new_game("clone-wars", 1, "a seed", {"jedi": "dealt"})
    table = Table(1, "clone-wars", 1, {}, 0, 0, 0, 0, 0, seats=[Seat(0, None, "A", computer="normal")])
    break_picks(monkeypatch, type(game), lambda seat, option_id: option_id == "reinforce")

    assert computers._checked_slow_pick(table, game, "end") == [(0, "end")]
    ((_, other),) = computers._checked_slow_pick(table, game, "reinforce")
    assert other != "reinforce" and other in game.decision(0).ids


def test_a_computer_does_not_go_round_in_circles_to_avoid_a_fault():
    class Maze:
        """Its favourite leads to a question whose one real answer fails."""

        ways = {"start": ["ask", "end"], "ask": ["answer", "start"]}  # noqa: RUF012
        turn, setup = 0, None

        def __init__(self, at):
            self.at = at

        def waiting(self):
            return (0,) if self.at in self.ways else ()

        def decision(self, seat):
            return rules.Decision(0, "", "", self.ways[self.at], None)

        def dump(self):
            return self.at

    def after_pick(game, seat, option_id):
        if option_id == "answer":
            raise KeyError
        return Maze(option_id)

    table = Table(1, "", 1, {}, 0, 0, 0, 0, 0, seats=[Seat(0, None, "A", computer="normal")])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.tables.play.trial_picks.after_pick", after_pick)
        line = computer_line.find(table, Maze("start"), lambda game, seat: game.ways[game.at][0])

    assert line.picks == [(0, "end")]


@pytest.mark.parametrize("way_out", ["undo", "abandon"])
async def test_a_computer_with_no_way_on_names_ways_out_that_work(club, fail_on, way_out):
    ana, mine = await against_computers(club)
    before = club.game().dump()
    fail_on(lambda seat, option_id: seat != mine)
    await club.play(until=lambda: mine not in club.game().waiting(), by="commands")
    await club.wait(HOUR)
    notice = club.posts[-1].text
    assert "I cannot move for" in notice and "/undo" in notice and "/game abandon" in notice

    if way_out == "undo":
        await ana.press(await ana.slash("undo"), "Take it back")
        assert club.game().dump() == before and club.on_turn() is ana
    else:
        await ana.press(await ana.slash("game abandon"), "Abandon")
        assert club.table().seed in club.posts[-1].text


@pytest.mark.parametrize("fault", ["in the order", "in its pick"])
async def test_a_failing_order_is_cancelled_and_its_owner_asked(club, fail_on, monkeypatch, fault):
    await club.start("imperium", club.crowd(3))
    await club.play_until_offered("agent:")
    owner = next_after(club)
    await queue(owner, "Reveal", "buy nothing")
    seat = owner.seat
    if fault == "in the order":
        monkeypatch.setattr(type(rules.engine("imperium")), "follow", lambda *_: 1 / 0)
    else:
        fail_on(lambda picker, option_id: (picker, option_id) == (seat, "reveal"))

    await club.play(until=lambda: club.on_turn() is owner, by="commands", picks=12)

    assert club.on_turn() is owner and club.table().seat_of(owner.id).orders == []
    assert "was cancelled. Something went wrong" in owner.dms[-1].text and owner.dms[-1].picks
    assert not any("went wrong" in post.text for post in club.posts)


async def test_a_move_that_never_ends_is_logged_and_the_table_is_told_the_ways_out(club, monkeypatch, caplog):
    club.expects_errors = True
    await club.start("imperium", club.crowd(3))
    player = await club.play_until_offered("agent:")
    before = club.game().dump()
    monkeypatch.setattr(turns, "_start_reveal", lambda g, p: g.push_each("turn", [p] * 2000))

    await player.slash("reveal")

    assert "/undo" in club.posts[-1].text and "/game abandon" in club.posts[-1].text
    assert "EndlessMove" in caplog.text and club.game().dump() == before


async def test_a_person_whose_pick_fails_can_make_another_as_the_notice_says(club, fail_on):
    await club.start("imperium", club.crowd(3))
    player = await club.play_until_offered("agent:")
    fail_on(lambda seat, option_id: option_id == "reveal")

    await player.slash("reveal")
    assert "Try another choice" in club.posts[-1].text
    panel = await player.open_panel()
    card = next(option_id for option_id in panel.picks if option_id.startswith("agent:"))
    before = len(club.moves())
    await player.pick(panel, card)

    assert card in [move.option_id for move in club.moves()[before:]]


@pytest.mark.parametrize("way_out", ["undo", "game abandon"])
async def test_a_damaged_position_can_be_left_as_the_notice_says(club, pair, way_out):
    club.expects_errors = True
    first = club.on_turn()
    await club.play_turn()
    second = next(person for person in pair if person is not first)
    await club.env.bot.db.write(lambda db: db.execute("UPDATE positions SET state = x'00'").rowcount)
    await first.slash("hand")
    await second.slash("hand")
    assert f"/{way_out}" in club.posts[-1].text

    answer = await first.slash(way_out)
    if way_out == "undo":
        await first.press(answer, "Ask the table")
    await second.press(club.posts[-1], "Yes")

    if way_out == "undo":
        assert club.on_turn() is first and first.dms[-1].picks
    else:
        assert club.table().seed in club.posts[-1].text


async def test_the_owner_of_a_stuck_stand_in_is_told_how_to_free_the_game(club, fail_on):
    await club.start("clone-wars", people := club.crowd(2), options="jedi=dealt")
    mover = club.on_turn()
    absent, mine = next(person for person in people if person is not mover), mover.seat
    await absent.slash("game stand-in")
    fail_on(lambda seat, option_id: seat != mine)
    await club.play(until=lambda: mine not in club.game().waiting(), by="commands")
    await club.wait(3600)

    assert "Your stand-in is stuck" in absent.dms[-1].lock_screen and "/game return" in absent.dms[-1].text
