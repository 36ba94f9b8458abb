"""`/privacy` and `/forget-me`."""

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles
from bot.interactions.request import Request
from bot.panels.community import privacy as pages
from bot.panels.kit.screen import Screen
from bot.store import games
from bot.tables.errors import Refusal


class Privacy(BaseCog):
    @app_commands.command(description="What I keep about you, and for how long")
    @answers
    async def privacy(self, request: Request) -> Screen:
        return pages.policy(self.services.settings)

    @app_commands.command(name="forget-me", description="Erase all that I keep about you")
    @answers
    async def forget_me(self, request: Request) -> Screen:
        user_id = request.user_id
        return pages.question(user_id, await self.db.read(games.open_games_of, user_id))

    @handles(pages.FORGET)
    async def _answered(self, request: Request, user_id: int, answer: str) -> Screen:
        if user_id != request.user_id:
            raise Refusal("That button belongs to somebody else.")
        if answer != "yes":
            return Screen(["Nothing was erased."])
        await self.services.erasure.forget(user_id)
        return pages.forgotten(self.services.settings)
