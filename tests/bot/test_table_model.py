"""Seeded runs of every command that governs a table, with restarts and jumps of the clock.

After each step: somebody is awaited and has the timers that the table set; no person's move has been undone
without their consent; and every ballot that looks open is open. `TURNPOST_DEPTH` multiplies the runs.
"""

import os
import random
from collections import Counter
from random import Random

import pytest

from bot.store import history, votes
from tests.bot.club import DAY, HOUR

pytestmark = pytest.mark.usefixtures("many_reads")

STEPS = 90
TABLES = [("clone-wars", 2, 0), ("conquest", 2, 0), ("conquest", 3, 1), ("imperium", 2, 1)]
"""Game, people and computers."""
RUNS = range(len(TABLES) * int(os.environ.get("TURNPOST_DEPTH", 1)))


class Model:
    """It acts as people would, and knows of their consent only from what it had them press."""

    def __init__(self, club, seed):
        self.club, self.rng = club, Random(seed)
        self.game, self.seats, self.computers = TABLES[seed % len(TABLES)]
        self.everyone = club.crowd(self.seats + 1)
        self.moderator = club.moderator()
        self.steps = []
        self.reached = Counter()

    async def begin(self):
        people = self.everyone[: self.seats]
        await self.club.start(self.game, people, self.computers, pace=["Turn deadline: 24 hours"])
        await self.club.hurry(until=lambda game: game.turn > 2 * self.seats)
        self.threads, self.undone, self.consenting = {}, set(), set()
        self.last_move = self.club.table().last_move

    async def step(self):
        weights = {
            self.play: 14,
            self.play_and_retry: 5,
            self.undo: 6,
            self.undo_behind_a_stand_in: 5,
            self.vote: 10,
            self.stand_in: 6,
            self.come_back: 4,
            self.pause: 2,
            self.resume: 3,
            self.pace: 2,
            self.replace: 4,
            self.give_order: 2,
            self.go_away: 1,
            self.wait: 6,
            self.restart: 1,
            self.move_thread: 1,
            self.resign: 1,
            self.forget: 5 if self.open_ballots() else 1,
            self.abandon: 1,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        players = [self.club.people[seat.user_id] for seat in self.club.table().seats if seat.user_id]
        person = self.rng.choice(players if self.rng.random() < 0.85 else self.everyone)
        self.steps.append(f"{person.member.name} {action.__name__}")
        await action(person)

    # What people do

    async def play(self, _):
        for _ in range(0 if self.club.table().paused else self.rng.randint(1, 4)):
            if self.club.table().status == "running":
                await self.type_a_move()

    async def type_a_move(self):
        person = self.club.on_turn()
        await self.confirm(person, await person.slash("play", choice=self.club.advice(person)), "Confirm")

    async def play_and_retry(self, _):
        if not self.club.table().paused:
            person = self.club.on_turn()
            repeatable = self.repeatable_pick(person)
            choice = repeatable or self.club.advice(person)
            self.reached["a retry that the rules would allow"] += bool(repeatable)
            self.club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
            await person.member.slash(self.club.here, "play", choice=choice)
            moves = self.club.table().last_move
            await person.slash("play", choice=choice)
            assert self.club.table().last_move == moves, "a retry was made as a new move"

    async def undo(self, person):
        for _ in range(self.rng.randint(1, 3)):
            before = self.undone_or_asked()
            await self.confirm(person, await person.slash("undo"), "Ask the table", "Take it back")
            if self.undone_or_asked() != before:
                self.consenting.add(person.id)

    async def undo_behind_a_stand_in(self, _):
        """One person moves, the next moves and takes a stand-in, and the first asks to go back."""
        club, movers = self.club, []
        for user_id in club.table().holders:
            await self.come_back(club.people[user_id])
        await self.resume(self.moderator)
        while len(movers) < 2:
            table = club.table()
            if table.paused or table.status != "running" or len(table.people) < 2:
                return
            movers = list(dict.fromkeys([*movers, club.on_turn()]))
            await self.type_a_move()
        self.consenting = set()
        await movers[1].slash("game stand-in")
        await self.undo(movers[0])
        self.reached["an undo behind a stand-in"] += movers[0].id in self.consenting

    def undone_or_asked(self):
        return self.club.rows("SELECT (SELECT count(*) FROM moves WHERE undone), count(*) FROM votes")

    async def vote(self, person):
        if ballots := self.open_ballots():
            ballot = self.rng.choice(ballots)
            voter = self.club.people.get(self.rng.choice(ballot.pinged or [person.id]), person)
            answer = self.rng.choice(["Yes", "Yes", "Yes", "No"])
            if "take back" in ballot.text and answer == "Yes":
                self.consenting.add(voter.id)
            await voter.press(ballot, answer)

    async def stand_in(self, person):
        absent = person if self.rng.random() < 0.7 else self.rng.choice(self.everyone)
        await person.slash("game stand-in", player=absent.member)

    async def come_back(self, person):
        await person.slash("game return")

    async def pause(self, person):
        await person.slash("game pause")

    async def resume(self, person):
        await person.slash("game resume")

    async def pace(self, person):
        reminders, deadline = self.rng.choice([0, 6, 24]), self.rng.choice([0, 12, 24, 48])
        bank = 48 if deadline in (0, 48) and reminders else 0
        await person.slash("game pace", reminders=reminders, deadline=deadline, bank=bank)

    async def replace(self, person):
        seat = self.rng.choice(self.club.table().seats)
        substitute = self.rng.choice(self.everyone[-2:]).member
        await person.slash("game replace", substitute=substitute, seat=f"seat {seat.number + 1}")

    async def give_order(self, person):
        await person.slash("settings", order_delay=self.rng.choice([0, 90]))
        page = await person.slash("orders")
        if page.menus:
            await person.choose(page, self.rng.choice(self.rng.choice(page.menus)["options"])["value"])

    async def go_away(self, person):
        await person.slash("away", days=self.rng.choice([0, 2]))

    async def wait(self, _):
        await self.club.wait(self.rng.choice([HOUR, 13 * HOUR, 25 * HOUR, 2 * DAY]) + self.rng.uniform(1, 60))

    async def restart(self, _):
        await self.club.restart(down_for=self.rng.choice([0, 2 * DAY]))

    async def move_thread(self, _):
        await self.moderator.slash("game move")

    async def resign(self, person):
        await self.confirm(person, await person.slash("game resign"), "Resign")

    async def forget(self, person):
        await self.confirm(person, await person.slash("forget-me"), "Erase me")

    async def abandon(self, person):
        await self.confirm(person, await person.slash("game abandon"), "Abandon")

    async def confirm(self, person, question, *labels):
        for label in set(labels) & set(question.buttons):
            await person.press(question, label)

    def repeatable_pick(self, person):
        """One that is on offer again once made, so that only the bot can stop its retry."""
        game, seat = self.club.game(), person.seat
        for option_id in game.decision(seat).ids:
            after = game.copy()
            after.apply(seat, option_id)
            if after.decision(seat) and option_id in after.decision(seat).ids:
                return option_id

    def open_ballots(self):
        """In every thread that the game has had."""
        self.threads[self.club.thread().id] = self.club.thread()
        posts = [post for thread in self.threads.values() for post in self.club.messages(thread)]
        return [post for post in posts if "Yes" in post.buttons]

    # What must hold

    def check_timers(self):
        club, table = self.club, self.club.table()
        timers = club.rows(
            "SELECT kind, key FROM timers WHERE game_id = ? AND kind IN ('deadline', 'reminder', 'bank')",
            table.id,
        )
        if table.paused or table.status != "running":
            assert timers == [], "a clock runs in a game that is stopped"
            return
        awaited = [seat.number for seat in table.awaited if seat.present]
        assert awaited and awaited == sorted(club.game().waiting()), "the wrong people are awaited"
        deadlines = {seat for kind, seat in timers if kind == "deadline"}
        if table.deadline_hours and len(table.people) > 1:
            assert deadlines == set(awaited), "a deadline is missing"
        else:
            assert not deadlines, "a deadline is shown that cannot pass"
        banks = {seat for kind, seat in timers if kind == "bank"}
        assert banks == set(awaited if table.bank_hours and len(table.people) > 1 else ()), "wrong banks run"
        running = {seat.number for seat in table.seats if seat.clock_since is not None}
        assert running == banks | deadlines, "a seat pays for time though no clock is shown"
        for seat in table.awaited if table.reminder_hours else ():
            # The fourth and last reminder comes 2 + 4 + 8 intervals after the first.
            all_sent = club.env.now().timestamp() - seat.waiting_since > 14 * table.reminder_hours * HOUR
            assert ("reminder", seat.number) in timers or all_sent, "a reminder is missing"

    def check_consent(self):
        table = self.club.table()
        undone = {move.number: move for move in self.club.read(history.moves, table.id) if move.undone}
        newly = [move for number, move in undone.items() if number not in self.undone]
        losers = {move.user_id for move in newly if move.source == "person" and table.seat_of(move.user_id)}
        assert losers <= self.consenting, "a move was undone without its player's consent"
        if table.last_move != self.last_move or (newly and not self.open_ballots()):
            self.consenting = set()
        self.undone, self.last_move = set(undone), table.last_move

    def check_ballots(self):
        table = self.club.table()
        shown = [int(ballot.buttons["Yes"].split(":")[3]) for ballot in self.open_ballots()]
        still_open = self.club.read(votes.still_open, table.id)
        assert sorted(shown) == sorted(vote.id for vote in still_open), "a ballot does not match its vote"
        by_dm = [[dm.buttons["Yes"] for dm in one.dms if "Yes" in dm.buttons] for one in self.everyone]
        for copies in by_dm:
            assert len(copies) == len(set(copies)), "somebody was sent a ballot twice"
            assert {int(copy.split(":")[3]) for copy in copies} <= set(shown), "a DM's ballot has closed"
        for vote in still_open:
            assert table.status == "running" and vote.closes_at > self.club.env.now().timestamp()
            assert vote.kind == "accept" or all(map(table.seat_of, vote.voters)), "a ballot waits for nobody"


@pytest.mark.parametrize("seed", RUNS)
@pytest.mark.slow
async def test_no_run_of_commands_leaves_a_table_stuck_or_unfair(club, seed):
    # Delays of orders and reminders are drawn from the shared generator.
    random.seed(seed)
    model = Model(club, seed)
    await model.begin()
    for _ in range(STEPS):
        try:
            await model.step()
            model.check_timers()
            model.check_consent()
            model.check_ballots()
        except AssertionError as error:
            error.add_note(f"After {len(model.steps)} steps, the last: {', '.join(model.steps[-12:])}")
            raise
        if club.table().status != "running":
            await model.begin()
    assert model.reached["an undo behind a stand-in"], model.reached
    assert model.reached["a retry that the rules would allow"] or model.game != "clone-wars", model.reached
