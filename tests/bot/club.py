"""A server with the real bot in it, and people who can only do what Discord would let them."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from random import Random

import discord
import simcord
from simcord.components import walk_components

import bot
import rules.computer
from bot.store import games, history
from tests.bot import discord_rules

HOUR = 3600
DAY = 24 * HOUR
BUTTON, MENU, TEXT = 2, 3, 10


class Message:
    """A message as it now stands in the simulated Discord."""

    def __init__(self, env, stored):
        self.stored = stored
        self.handle = simcord.ResponseMessage(env, stored)
        self._env = env

    def _parts(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def text(self):
        return "\n".join(
            filter(None, [self.stored.content, *(part["content"] for part in self._parts(TEXT))])
        )

    @property
    def lock_screen(self):
        """The line that a phone shows of it."""
        return (self.stored.content or "").partition("\n")[0]

    @property
    def buttons(self):
        return {part["label"]: part.get("custom_id") or part.get("url") for part in self._parts(BUTTON)}

    @property
    def emojis(self):
        """Label to the name of the emoji, for each button and menu entry that has one."""
        controls = [*self._parts(BUTTON), *(option for menu in self.menus for option in menu["options"])]
        return {part["label"]: part["emoji"]["name"] for part in controls if part.get("emoji")}

    @property
    def enabled(self):
        return [part.get("custom_id", "") for part in self._parts(BUTTON) if not part.get("disabled")]

    @property
    def menus(self):
        return self._parts(MENU)

    @property
    def picks(self):
        """Option id to the id of the button or menu that picks it."""
        ids = [part.get("custom_id", "") for part in self._parts(BUTTON)]
        found = {id_.split(":", 5)[5]: id_ for id_ in ids if id_.startswith("tp:pick:")}
        for menu in self.menus:
            if menu["custom_id"].startswith("tp:menu:"):
                found |= {option["value"]: menu["custom_id"] for option in menu["options"]}
        return found

    @property
    def pictures(self):
        return [attachment["filename"] for attachment in self.stored.attachments]

    @property
    def everything(self):
        """All that a reader could get from it, alt text and ids included."""
        return f"{self.stored.content} {self.stored.components} {self.stored.attachments}"

    @property
    def pinged(self):
        return list(self.stored.ping_user_ids)

    @property
    def silent(self):
        return bool(self.stored.flags & 4096)

    @property
    def private(self):
        return (
            self.stored.is_ephemeral or self._env.backend.get_channel(self.stored.channel_id).guild_id is None
        )

    def __repr__(self):
        return f"<Message {self.text!r} {list(self.buttons)}>"


class Person:
    def __init__(self, club, member):
        self.club = club
        self.member = member
        self.id = member.id
        self.mention = member.mention
        self._panel = self._pressed = None

    def _answer(self, result):
        return Message(self.club.env, (result.followups or [result.response])[-1]._message)

    def _actor(self, message):
        in_dm = self.club.env.backend.get_channel(message.stored.channel_id).guild_id is None
        return self.member.user if in_dm else self.member

    async def slash(self, command, /, where=None, **options):
        """In the newest game's thread, unless `where` is another channel or "dm". Returns the answer."""
        if where == "dm":
            return self._answer(await self.member.user.slash(command, **options))
        return self._answer(await self.member.slash(where or self.club.here, command, **options))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.member.autocomplete(self.club.here, command, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in choices}

    async def press(self, message, label=None, custom_id=None):
        """Returns the answer: a new private message, or this one as it now is."""
        result = await self._actor(message).click(message.handle, label=label, custom_id=custom_id)
        return self._answer(result) if result.followups or result.response else message

    async def choose(self, message, *labels):
        """From the menu that has these entries, each named by its label or its value."""
        for menu in message.menus:
            values = {
                key: option["value"]
                for option in menu["options"]
                for key in (option["label"], option["value"])
            }
            if all(label in values for label in labels):
                picked = [values[label] for label in labels]
                return self._answer(
                    await self._actor(message).select(message.handle, picked, custom_id=menu["custom_id"])
                )
        raise AssertionError(f"No menu offers {labels}: {message.menus}")

    async def pick(self, panel, option_id):
        """By button or menu, confirming if asked. A lone option that the last press took needs no press."""
        if option_id not in panel.picks and self._took_already(option_id):
            return panel
        self._pressed = option_id
        if panel.picks[option_id].startswith("tp:menu:"):
            panel = await self.choose(panel, option_id)
        else:
            panel = await self.press(panel, custom_id=panel.picks[option_id])
        return await self.press(panel, "Confirm") if "Confirm" in panel.buttons else panel

    def _took_already(self, option_id):
        latest = "SELECT option_id FROM moves WHERE user_id = ? AND NOT undone ORDER BY at DESC, number DESC"
        made = [row[0] for row in self.club.rows(f"{latest} LIMIT 5", self.id)]
        return self._pressed in made and option_id in made[: made.index(self._pressed)]

    async def make(self, option_id):
        """Pick on the panel in use, else on the newest DM, else on one opened from the table."""
        table = self.club.table()
        seat = table.seat_of(self.id)
        current = f":{table.id}:{seat.number}:{seat.token}:"
        panels = (panel for panel in (self._panel, *self.dms[-1:]) if panel)
        panel = next((panel for panel in panels if current in panel.picks.get(option_id, "")), None)
        if panel is None and self._took_already(option_id):
            decision = self.club.game().decision(seat.number)
            if decision is None or option_id not in decision.ids:
                return
        self._panel = await self.pick(panel or await self.open_panel(), option_id)

    async def open_panel(self):
        post = next(post for post in reversed(self.club.posts) if "Take my turn" in post.buttons)
        return await self.press(post, "Take my turn")

    @property
    def name(self):
        return self.club.env.backend.get_member(self.club.guild.id, self.id).nick

    @property
    def dms(self):
        return self.club.messages(self.member.user.dm_channel)

    @property
    def seat(self):
        return self.club.table().seat_of(self.id).number


class Club:
    """Methods that take no game mean `game_id`, or while that is None the newest one."""

    def __init__(self, env, settings):
        self.env = env
        self.settings = settings
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = {}
        self.game_id = None
        self.rng = Random(1)
        self._reader = None

    def person(self, name, nick=None, roles=()):
        person = Person(
            self, self.guild.add_member(self.env.create_user(name.lower()), nick=nick or name, roles=roles)
        )
        self.people[person.id] = person
        return person

    def crowd(self, count):
        return [self.person(name) for name in ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")[:count]]

    def moderator(self):
        role = self.guild.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
        return self.person("Mod", roles=[role])

    async def start(self, game, people, computers=0, where=None, pace=(), **options):
        """Open a lobby and have everyone join. `pace` holds entries of the lobby's last menu."""
        host, *others = people
        players = len(people) + computers
        lobby = await host.slash(
            "game new", where or self.channel, game=game, players=players, computers=computers, **options
        )
        for entry in pace:
            await host.choose(lobby, entry)
        for person in others:
            await person.press(lobby, "Join")
        return lobby

    async def restart(self, down_for=0):
        old = self.env.bot
        if down_for:
            await old.tables.stop()
            await self.env.advance_time(down_for)
        await self.env.restart_bot(bot.create_bot(self.settings))
        await old.services.emojis.stop()
        await old.services.reviews.stop()
        await old.tables.stop()
        await old.db.close()
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def read(self, query, *args):
        """Run one of `bot.store`'s queries on a connection of the test's own."""
        with self.reading() as db:
            return query(db, *args)

    @contextmanager
    def reading(self):
        """Each new connection parses the schema again, so a long run of reads should share one."""
        if self._reader:
            yield self._reader
            return
        with closing(sqlite3.connect(self.settings.database)) as self._reader:
            self._reader.row_factory = sqlite3.Row
            try:
                yield self._reader
            finally:
                self._reader = None

    def rows(self, sql, *values):
        return self.read(lambda db: [tuple(row) for row in db.execute(sql, values)])

    def table(self, game_id=None):
        return self.read(games.get, game_id or self.game_id or self.rows("SELECT max(id) FROM games")[0][0])

    def game(self, game_id=None):
        """The live position, secrets and all."""
        return history.unpack(self.read(history.position, game_id or self.table().id))

    def moves(self, game_id=None):
        return [move for move in self.read(history.moves, game_id or self.table().id) if not move.undone]

    def thread(self, game_id=None):
        channel = self.env.backend.get_channel(self.table(game_id).thread_id)
        return simcord.ChannelHandle(self.env, self.guild, channel)

    @property
    def here(self):
        table = self.table()
        return self.thread() if table and table.thread_id in self.env.backend.channels else self.channel

    def messages(self, channel):
        """Those that everyone there can see, oldest first."""
        stored = self.env.backend.messages.get(channel.id, {}).values()
        return [Message(self.env, message) for message in stored if not message.is_ephemeral]

    @property
    def posts(self):
        return self.messages(self.thread())

    def on_turn(self, game_id=None):
        """The first person for whom the game is waiting."""
        return self.people[self.table(game_id).awaited[0].user_id]

    def advice(self, person, level="normal", game_id=None):
        seat = self.table(game_id).seat_of(person.id).number
        return rules.computer.pick(self.game(game_id), seat, level, self.rng)

    async def play(self, until=lambda: False, by="buttons", level="normal", picks=10_000):
        """Everyone plays as the computer would, until `until()`, so many picks, or the end."""
        with self.reading():
            for _ in range(picks):
                if self.table().status != "running" or until():
                    return
                person = self.on_turn()
                option_id = self.advice(person, level)
                if by == "commands":
                    await person.slash("play", choice=option_id)
                else:
                    await person.make(option_id)

    def choices(self):
        """The ids on offer to `on_turn()`."""
        return list(self.game().decision(self.on_turn().seat).ids)

    async def play_until_offered(self, verb, **how):
        """Returns the person who can now make such a pick."""
        await self.play(until=lambda: any(id_.startswith(verb) for id_ in self.choices()), **how)
        return self.on_turn()

    async def hurry(self, until=lambda game: False):
        """Play on through `bot.tables`, many times faster than by clicks, until a position is wanted."""

        def advance(tx):
            for _ in range(40):
                game = tx.game
                waiting = [tx.table.seats[number] for number in game.waiting()]
                if not waiting or until(game):
                    return True
                option_id = rules.computer.pick(game, waiting[0].number, "normal", self.rng)
                tx.play(waiting[0], option_id, "computer" if waiting[0].computer else "person")
                tx.end_free_undo()
            return False

        while self.table().status == "running" and not await self.change(advance):
            pass

    async def change(self, work):
        """Arrange something that no click can, in one of the bot's own transactions."""
        with self.env._bot_scope():
            changing = asyncio.create_task(self.env.bot.tables.change(self.table().id, work))
        await self.env.settle()
        return changing.result()

    async def play_turn(self, **how):
        """Until the next post."""
        posted = self.table().posted_move
        await self.play(until=lambda: self.table().posted_move != posted, **how)


@asynccontextmanager
async def open_club(database, **settings):
    """As it closes, every request that the bot has made is checked against Discord's rules.

    Messages are in words unless `emojis=True`, which has the bot upload and use the games' icons.
    """
    settings = bot.Settings(database=database, _env_file=None, **{"emojis": False, **settings})
    env = simcord.Env(bot.create_bot(settings), settle_timeout=20)
    await env.start()
    try:
        yield (club := Club(env, settings))
        await env.settle()
        delaying = [user_id for (user_id,) in club.rows("SELECT user_id FROM people WHERE order_delay")]
    finally:
        await env.shutdown()
        await env.bot.services.emojis.stop()
        await env.bot.services.reviews.stop()
        await env.bot.tables.stop()
        await env.bot.db.close()
    env.raise_errors()
    dm_channels = {id_ for id_, channel in env.backend.channels.items() if channel.guild_id is None}
    complaints = discord_rules.broken(env.http_requests, dm_channels, delaying)
    assert not complaints, "\n".join(complaints[:10])
