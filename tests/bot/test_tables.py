"""What SimCord cannot do: two things at once, and buttons that are no longer there."""

import asyncio
import logging
import os
import threading
import time
from dataclasses import replace
from random import Random

import pytest

import rules
from bot.devtools.offline_tables import open_tables, usual_pick
from bot.store import history, messages, outbox
from bot.store.records import Timer
from bot.tables.caller import Caller
from bot.tables.durations import HOUR
from bot.tables.errors import Refusal, Stale
from bot.tables.lobby import lobbies
from bot.tables.play import picks
from bot.tables.timer_handlers import TIMER_HANDLERS
from bot.workers import computers
from rules.computer import Player

PEOPLE = {number: Caller(number, f"Player {number}") for number in (1, 2, 3)}


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
async def tables(tmp_path, fixed_seeds):
    async with open_tables(tmp_path / "games.db", Clock()) as tables:
        yield tables


async def begin(tables, game, people=2, computers=0, deadline=0, level="normal", **options):
    draft = lobbies.draft(PEOPLE[1], game, people + computers, computers, options, tables.packs, level)
    draft.deadline_hours = deadline
    game_id = (await tables.open(draft, 10, 20, 20)).id
    await tables.change(game_id, lobbies.set_message, None, tables.packs)
    for number in range(2, people + 1):
        await tables.change(game_id, lobbies.join, PEOPLE[number], tables.packs)
    return game_id


async def position(tables, game_id):
    return history.unpack(await tables.db.read(history.position, game_id))


async def buttons(tables, game_id, option_id=None):
    """For each awaited seat, the arguments of a click on this option, or else on its first."""
    game = await position(tables, game_id)
    return [
        (PEOPLE[seat.user_id], seat.number, seat.token, option_id or game.decision(seat.number).ids[0], True)
        for seat in (await tables.table(game_id)).awaited
    ]


async def moves(tables, game_id):
    return [(move.source, move.option_id) for move in await tables.db.read(history.moves, game_id)]


async def test_a_double_click_makes_one_move_even_if_the_same_pick_is_legal_again(tables):
    game_id = await begin(tables, "clone-wars", jedi="dealt")
    (click,) = await buttons(tables, game_id, "reinforce")

    outcomes = await asyncio.gather(
        *[tables.change(game_id, picks.press, *click) for _ in range(5)], return_exceptions=True
    )

    assert sum(isinstance(outcome, Stale) for outcome in outcomes) == 4
    assert await moves(tables, game_id) == [("person", "reinforce")]
    assert "reinforce" in (await position(tables, game_id)).decision(click[1]).ids


async def test_a_button_pressed_by_the_wrong_person_changes_nothing(tables):
    game_id = await begin(tables, "clone-wars", jedi="dealt")
    ((owner, *button),) = await buttons(tables, game_id)

    for presser in (caller for caller in PEOPLE.values() if caller != owner):
        with pytest.raises(Refusal, match=r"another player|no seat"):
            await tables.change(game_id, picks.press, presser, *button)
    assert await moves(tables, game_id) == []


async def test_one_seats_pick_does_not_spoil_anothers_buttons(tables):
    game_id = await begin(tables, "conquest", people=3)
    clicks = await buttons(tables, game_id)
    assert len(clicks) > 1

    await asyncio.gather(*[tables.change(game_id, picks.press, *click) for click in clicks])

    assert len(await moves(tables, game_id)) == len(clicks)


async def test_two_people_racing_for_the_last_seat_start_one_game(tables):
    game_id = (await tables.open(lobbies.draft(PEOPLE[1], "conquest", 2, 0, {}, tables.packs), 10, 20, 20)).id

    outcomes = await asyncio.gather(
        *[tables.change(game_id, lobbies.join, PEOPLE[n], tables.packs) for n in (2, 3)],
        return_exceptions=True,
    )

    assert [type(outcome) for outcome in outcomes] == [type(None), Refusal]
    assert [unsent.kind for unsent in await tables.db.read(outbox.unsent, game_id)].count("opening") == 1


@pytest.mark.parametrize("head_start", [0, 0.002, 0.2])
async def test_a_deadline_and_a_click_at_the_same_moment_never_both_play(tables, head_start):
    game_id = await begin(tables, "clone-wars", deadline=12, jedi="dealt")
    (click,) = await buttons(tables, game_id, "reinforce")
    tables.clock.now += 12 * HOUR

    async def click_soon():
        await asyncio.sleep(head_start)
        await tables.change(game_id, picks.press, *click)

    tables.fire_due_timers()
    (outcome,) = await asyncio.gather(click_soon(), return_exceptions=True)
    await tables.idle()

    seat, made = (await tables.table(game_id)).seats[click[1]], await moves(tables, game_id)
    if outcome is None:
        assert seat.present and made == [("person", "reinforce")]
    else:
        assert isinstance(outcome, Stale) and not seat.present
        assert {source for source, _ in made} == {"computer"}


async def test_a_fault_in_the_middle_of_a_move_leaves_the_game_as_it_was(tables):
    game_id = await begin(tables, "clone-wars", jedi="dealt")
    ((caller, *_),) = await buttons(tables, game_id)
    table, before = await tables.table(game_id), (await position(tables, game_id)).dump()

    def plan(game, seat):
        yield "reinforce"
        raise RuntimeError

    with pytest.raises(RuntimeError):
        await tables.change(game_id, picks.command, caller, plan)

    (notice,) = await tables.db.read(history.all_events, game_id, table.last_event)
    assert "Something went wrong" in notice.text
    assert await tables.table(game_id) == replace(table, last_event=notice.number)
    assert (await position(tables, game_id)).dump() == before and await moves(tables, game_id) == []


async def test_computers_that_were_cut_off_by_a_stop_move_after_the_restart(tmp_path, fixed_seeds):
    clock = Clock()
    async with open_tables(tmp_path / "games.db", clock) as tables:
        await tables.stop()
        game_id = await begin(tables, "conquest", people=1, computers=1)
        assert await moves(tables, game_id) == []

    clock.now += 60
    async with open_tables(tmp_path / "games.db", clock) as tables:
        tables.fire_due_timers()
        await tables.idle()
        assert [seat.user_id for seat in (await tables.table(game_id)).awaited] == [1]


class Slow(Player):
    slow = True


def last_option_in_a_worker(level, view, decision, seed):
    assert str(os.getpid()) != os.environ["TEST_PARENT"] and view.seat == decision.seat
    return decision.options[-1].id


def broken_worker(level, view, decision, seed):
    raise MemoryError


@pytest.mark.parametrize("worker", [last_option_in_a_worker, broken_worker])
async def test_a_slow_computer_thinks_in_a_worker_and_normal_moves_if_it_fails(
    tables, monkeypatch, caplog, worker
):
    levels = {**rules.computer.levels("clone-wars"), "deep": Slow}
    monkeypatch.setattr("rules.computer.levels", lambda game: levels)
    monkeypatch.setattr(computers, "_pick_in_worker", worker)
    monkeypatch.setenv("TEST_PARENT", str(os.getpid()))

    game_id = await begin(tables, "clone-wars", people=1, computers=1, level="deep")
    seat = next(seat.number for seat in (await tables.table(game_id)).seats if seat.computer)
    last = (await position(tables, game_id)).decision(seat).ids[-1]
    await tables.idle()

    ((source, option_id),) = await moves(tables, game_id)
    failed = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert source == "computer"
    assert len(failed) == 1 if worker is broken_worker else (option_id, failed) == (last, [])


async def test_no_move_timer_or_start_up_query_scans_a_table(tmp_path, fixed_seeds):
    statements = set()
    async with open_tables(tmp_path / "games.db", Clock()) as tables:
        for run in (tables.db.write, tables.db.read):
            await run(lambda db: db.set_trace_callback(statements.add))
        game_id = await begin(tables, "clone-wars", deadline=12, jedi="dealt")
        (click,) = await buttons(tables, game_id, "end")
        await tables.change(game_id, picks.press, *click)
        tables.clock.now += 12 * HOUR
        tables.fire_due_timers()
        await tables.idle()
        queries = [sql for sql in statements if sql.startswith(("SELECT", "UPDATE", "DELETE"))]
        plans = await tables.db.read(
            lambda db: [row[3] for sql in queries for row in db.execute(f"EXPLAIN QUERY PLAN {sql}")]
        )

    assert len(queries) > 20
    assert {plan for plan in plans if plan.startswith("SCAN")} <= {
        "SCAN timers USING INDEX timers_by_due",
        "SCAN server_timers USING INDEX server_timers_by_due",
    }


class Pondering(Player):
    """It says nothing until it is let."""

    may_answer = threading.Event()

    def pick(self, view, decision, rng):
        self.may_answer.wait(30)
        return decision.ids[0]


@pytest.mark.parametrize("noticed_by", ["the move", "the retry timer"])
async def test_a_person_whose_turn_waited_for_a_computer_is_called_back(tables, monkeypatch, noticed_by):
    Pondering.may_answer.clear()
    game_id = await begin(tables, "clone-wars", people=1, computers=1, jedi="dealt")
    await tables.idle()
    normal, rng = rules.computer.player("clone-wars", "normal"), Random(1)
    levels = {**rules.computer.levels("clone-wars"), "normal": Pondering()}
    monkeypatch.setattr("rules.computer.levels", lambda game: levels)
    monkeypatch.setattr("bot.tables.play.turn_flow.COMPUTER_WAIT", 0.01)
    mine = (await tables.table(game_id)).seat_of(1).number

    def ask_the_computer(tx):
        """Play on to a pick that puts a question to the teammate in the middle of the person's turn."""
        for _ in range(2000):
            game, seat = tx.game, tx.game.waiting()[0]
            for option_id in game.decision(seat).ids if seat == mine else ():
                after = game.copy()
                after.apply(seat, option_id)
                if after.waiting() == (1 - mine,) and after.turn == game.turn:
                    return option_id
            usual = normal.pick(game.view(seat), game.decision(seat), rng)
            tx.play(tx.table.seats[seat], usual, "person")

    option_id = await tables.change(game_id, ask_the_computer)
    make = tables.move if noticed_by == "the move" else tables.change
    await make(game_id, picks.command, PEOPLE[1], lambda game, seat: [option_id])
    if noticed_by == "the retry timer":
        await tables.change(game_id, TIMER_HANDLERS["computer"], Timer(game_id, "computer", 0, 0))
    asked_at = (await tables.table(game_id)).last_move
    assert (await tables.table(game_id)).awaited == []
    Pondering.may_answer.set()
    await tables.idle()

    last = (await tables.db.read(outbox.unsent, game_id))[-1]
    assert (last.kind, last.user_id) == ("turn", 1) and last.message.call > asked_at


def endless_worker(level, view, decision, seed):
    time.sleep(600)


async def test_stopping_does_not_wait_for_a_thought_that_will_never_come(tables, monkeypatch, caplog):
    levels = {**rules.computer.levels("clone-wars"), "deep": Slow}
    monkeypatch.setattr("rules.computer.levels", lambda game: levels)
    monkeypatch.setattr(computers, "_pick_in_worker", endless_worker)
    await begin(tables, "clone-wars", people=1, computers=1, level="deep")
    worker_pool = tables._computer_pool._process
    while worker_pool._pool is None:
        await asyncio.sleep(0.01)

    await tables.stop()
    await asyncio.to_thread(worker_pool._threads.shutdown)

    assert "slow computer failed" not in caplog.text


async def test_a_hard_computer_plays_from_its_real_worker(tables, caplog):
    game_id = await begin(tables, "imperium", people=2, computers=1, level="hard")
    while not any(source == "computer" for source, _ in await moves(tables, game_id)):
        game, table = await position(tables, game_id), await tables.table(game_id)
        for seat in table.awaited:
            first = game.decision(seat.number).ids[:1]
            await tables.change(game_id, picks.command, PEOPLE[seat.user_id], lambda *_, first=first: first)
        await tables.idle()

    assert tables._computer_pool._process._pool is not None and "failed" not in caplog.text


async def test_an_unreadable_message_behind_a_refused_one_does_not_stop_play(tables):
    game_id = await begin(tables, "conquest")

    def spoil(tx):
        outbox.postpone(tx.db, outbox.unsent(tx.db, game_id)[0].id, tx.now + HOUR)
        tx.queue(messages.Abandoned())
        tx.db.execute("UPDATE outbox SET kind = 'unknown' WHERE kind = ?", (messages.Abandoned.kind,))

    await tables.change(game_id, spoil)
    for _ in range(20):
        await tables.change(game_id, usual_pick, Random(0))

    kinds = [entry.kind for entry in await tables.db.read(outbox.unsent, game_id)]
    assert "post" in kinds[kinds.index("unknown") :]
