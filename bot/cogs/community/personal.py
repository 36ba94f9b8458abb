"""`/settings`, `/away`, `/games`, `/notes` and `/watch`."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import BaseCog, Choices, answers, handles, in_a_game
from bot.delivery import threads
from bot.interactions.request import Request
from bot.panels.community import personal as pages
from bot.panels.game import clock_text
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.store import people
from bot.store.records import Person
from bot.tables import queries
from bot.tables.community import personal
from bot.tables.community.quiet_hours import is_away, parse_quiet
from bot.tables.community.time_zones import WhichZone, parse_zone, suggest_zones
from bot.tables.durations import DAY
from bot.tables.errors import Refusal
from bot.tables.tags import time_tag

_NOTIFY = [app_commands.Choice(name=label, value=value) for value, label in pages.NOTIFY.items()]
_COMMON_ZONES = [
    "America/Los_Angeles",
    "America/Chicago",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
    "UTC",
]


class Personal(BaseCog):
    @app_commands.command(description="Your time zone, quiet hours and alerts, for all of your games")
    @app_commands.describe(
        timezone="Your city or country, or such as CEST, Europe/Berlin or UTC+2",
        quiet_hours="Such as 22-7 or 10pm-7am; or off",
        notify="How I tell you that it is your move",
        text_only="Words in place of pictures on your panels",
        confirm="Ask before a pick that cannot be undone",
        order_delay="Your orders pass after a random wait of up to this many minutes",
    )
    @app_commands.choices(notify=_NOTIFY)
    @answers
    async def settings(
        self,
        request: Request,
        timezone: str | None = None,
        quiet_hours: str | None = None,
        notify: str | None = None,
        text_only: bool | None = None,
        confirm: bool | None = None,
        order_delay: app_commands.Range[int, 0, 720] | None = None,
    ) -> Screen:
        given = {"notify": notify, "text_only": text_only, "confirm": confirm, "order_delay": order_delay}
        changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        if quiet_hours is not None:
            changes["quiet_from"], changes["quiet_to"] = parse_quiet(quiet_hours)
        question = None
        if timezone is not None:
            try:
                changes["zone"] = await asyncio.to_thread(parse_zone, timezone)
            except WhichZone as which:
                question = pages.which_zone(which, self.tables.clock(), saved_others=bool(changes))
        if notify is not None or request.guild_id is None:
            changes["dm_closed"] = False
        if changes:
            await personal.update(self.tables, request.user_id, **changes)
        person = await self.db.read(people.get, request.user_id)
        return question or await self._settings(person, new_hours=bool({"zone", "quiet_to"} & {*changes}))

    async def _settings(self, person: Person, new_hours: bool) -> Screen:
        now = self.tables.clock()
        clocks = await self.db.read(personal.clocks_of, person.user_id, now) if new_hours else []
        return pages.settings(person, now, clock_text.after_new_hours(clocks))

    @handles(pages.ZONE, pages.ZONES)
    async def _choose_zone(self, request: Request, pressed: str = "") -> Screen:
        zone = await asyncio.to_thread(parse_zone, pressed or "".join(request.chosen))
        person = await personal.update(self.tables, request.user_id, zone=zone)
        return await self._settings(person, new_hours=True)

    @settings.autocomplete("timezone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> Choices:
        if not typed.strip():
            return [app_commands.Choice(name=zone, value=zone) for zone in _COMMON_ZONES]
        zones = await asyncio.to_thread(suggest_zones, typed)
        return [app_commands.Choice(name=name, value=zone) for name, zone in zones.items()]

    @app_commands.command(description="Take time off from your reminders and deadlines, in all of your games")
    @app_commands.describe(days="For how long; 0 if you are back")
    @answers
    async def away(
        self, request: Request, days: app_commands.Range[int, 0, personal.LONGEST_AWAY_DAYS]
    ) -> Screen:
        caller, now = request.caller, self.tables.clock()
        if days:
            until = now + days * DAY
            notice = f"{caller.tag} is away, and is back {time_tag(until)}."
            await personal.update(self.tables, caller.id, notice, away_until=until)
            limits = clock_text.after_away(await self.db.read(personal.clocks_of, caller.id, now), days * DAY)
            but = " except as below," if any("⚠️" in line for line in limits) else ""
            words = (
                f"You are away, and back {text.when(until)}. Your reminders and deadlines wait,{but} "
                "and you can still move. `/game stand-in` keeps a game going meanwhile."
            )
            return Screen([words, *limits])
        if not is_away(await self.db.read(people.get, caller.id), now):
            raise Refusal("You are not marked as away.")
        await personal.update(self.tables, caller.id, f"{caller.tag} is back.", away_until=None)
        return Screen(["Welcome back. `/games` shows what is waiting for you."])

    @app_commands.command(description="List your games, those waiting for you first")
    @answers
    async def games(self, request: Request) -> Screen:
        return await self._games_page(request, 0)

    @handles(pages.GAMES)
    async def _games_page(self, request: Request, number: int) -> Screen:
        user_id = request.user_id
        return pages.games(await self.db.read(queries.games_of, user_id), user_id, number)

    @app_commands.command(description="Your private notes on a game")
    @app_commands.describe(add="A line to add", clear="Erase what is there")
    @in_a_game
    @answers
    async def notes(
        self, request: Request, add: str = "", clear: bool = False, game: str | None = None
    ) -> Screen:
        table = await self.find_table(request, game, page="notes")
        return pages.notes(
            table, await self.tables.change(table.id, personal.write_note, request.caller, add, clear)
        )

    @app_commands.command(description="Follow this thread's game as a spectator, or stop")
    @in_a_game
    @answers
    async def watch(self, request: Request, game: str | None = None) -> Screen:
        table = await self.find_table(request, game, page="status")
        if not await self.tables.change(table.id, personal.toggle_watching, request.caller):
            return Screen([f"You have stopped watching {text.game_link(table)}."])
        await threads.follow(request.interaction)
        return Screen(
            [
                f"You are watching {text.game_link(table)}. I will quietly DM you the board each round, and "
                "`/board`, `/status` and `/log` work in that DM too. `/watch` again stops it."
            ]
        )
