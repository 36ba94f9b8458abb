"""An event in the club, and the verbs of its scenarios."""

import asyncio
import csv
import io

from bot.store import games, tournaments
from bot.tables.community import ratings
from bot.tables.tournaments import overview
from bot.tables.tournaments.results import on_result_changed
from rules import computer
from tests.bot.server.organising import set_up


class Event:
    def __init__(self, club, organiser, message, people):
        self.club, self.organiser, self.people = club, organiser, people
        self.first_message = message
        self.id = club.rows("SELECT max(id) FROM tournaments")[0][0]

    async def command(self, name, /, by=None, where=None, **options):
        return await (by or self.organiser).slash(f"event {name}", where or self.club.channel, **options)

    @property
    def now(self):
        return self.club.read(overview.read, self.id)

    @property
    def message(self):
        """The one that is kept current."""
        post = self.now.post
        channel = self.club.env.backend.get_channel(post.channel_id)
        return next(one for one in self.club.messages(channel) if one.stored.id == post.message_id)

    @property
    def playing(self):
        drawn = self.club.read(tournaments.tables, self.id, "playing")
        return [self.club.table(table.game_id) for table in drawn]

    @property
    def games(self):
        return [self.club.table(id_) for id_ in sorted(self.club.read(games.in_server, self.club.guild.id))]

    @property
    def points(self):
        """By user id."""
        now = self.now
        return {now.entrants[row.entrant].user_id: row.points for row in now.standings}

    @property
    def champion(self):
        now = self.now
        return now.tournament.champion and now.entrants[now.tournament.champion].user_id

    def at(self, table):
        return [self.club.people[user_id] for user_id in table.holders]

    def news(self, words, channel=None):
        return [one for one in self.club.messages(channel or self.club.channel) if words in one.text]

    async def in_bot(self, work):
        with self.club.env._bot_scope():
            task = asyncio.create_task(work(self.club.env.bot.tables))
        await self.club.env.settle()
        return task.result()

    async def change(self, table, work):
        return await self.in_bot(lambda tables: tables.change(table.id, work))

    async def finish(self, *these):
        """These games, or all that are under way, by random picks through `bot.tables`."""
        for table in these or self.playing:
            await self.change(table, self.play_out)

    def play_out(self, tx):
        while waiting := tx.game.waiting():
            seat = tx.table.seats[waiting[0]]
            option_id = computer.pick(tx.game, seat.number, "random", self.club.rng)
            tx.play(seat, option_id, "computer" if seat.computer else "person")

    async def play_to_the_end(self):
        while self.playing:
            await self.finish()

    async def resign(self, person, table):
        question = await person.slash("game resign", self.club.thread(table.id))
        await person.press(question, next(label for label in question.buttons if "esign" in label))

    async def void(self, table):
        def strike_out(tx):
            ratings.void(tx.db, tx.table)
            on_result_changed(tx)

        await self.change(table, strike_out)

    async def exported(self):
        """The rows of the standings, and of the results."""
        answer = await self.command("export")
        files = [self.club.env.backend.cdn.get(file["url"]) for file in answer.stored.attachments]
        return [list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")))) for file in files]


async def opened(club, entrants=0, where=None, **options):
    """With so many signed up, by its button."""
    organiser = club.moderator()
    wanted = {"name": "Spring", "game": "conquest", "players": 4, "rounds": 2, "seed": "spring", **options}
    message = await organiser.slash("event new", where or club.channel, **wanted)
    people = [club.person(f"Player{number:02}") for number in range(1, entrants + 1)]
    for person in people:
        await person.press(message, "Sign up")
    return Event(club, organiser, message, people)


async def started(club, entrants, **options):
    event = await opened(club, entrants, **options)
    await event.command("start", event=options.get("name", "Spring"))
    return event


async def results_channel(club):
    channel = club.guild.create_text_channel("results")
    await set_up(club.moderator(), "Results channel", channel)
    return channel


def winners(table):
    return {table.seats[seat].user_id for seat in table.result["winners"]}
