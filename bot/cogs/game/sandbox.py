"""`/try`, and the buttons of a sandbox."""

from collections.abc import Awaitable
from dataclasses import replace

from discord import app_commands

from bot.cogs.base import BaseCog, answers, handles, in_a_game
from bot.interactions.request import Request
from bot.panels.game import lines as lines_page
from bot.panels.game import tools
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.sandbox import buttons, screens
from bot.tables import queries
from bot.tables.errors import Stale
from bot.tables.play import lines
from bot.tables.sandbox.service import NoSandbox, SandboxRefusal
from rules.core.errors import EndlessMove
from rules.core.text import counted

ENDLESS = "That move would never end, or sets off too many effects. Try another."


async def open_sandbox(cog: BaseCog, request: Request, game_id: int) -> Screen:
    # A fault in a sandbox is not one of the game, and must not be reported at its table.
    request.game_id = None
    await cog.services.sandboxes.open(game_id, request.user_id)
    return await _screen(cog, request, game_id)


async def _screen(
    cog: BaseCog,
    request: Request,
    game_id: int,
    notice: str = "",
    page: str = "panel",
    number: int = 0,
    picture: str = "",
) -> Screen:
    sandboxes, drawing = cog.services.sandboxes, cog.services.drawing
    try:
        sandbox = await sandboxes.view(game_id, request.user_id)
    except NoSandbox as gone:
        await sandboxes.open(game_id, request.user_id)
        sandbox, notice, page = await sandboxes.view(game_id, request.user_id), f"⚠️ {gone}", "panel"
    icons = cog.services.emojis.icons(sandbox.seat_view.table.game)
    if page == "panel":
        return await screens.sandbox_panel(drawing, icons, sandbox, notice, picture, number)
    return await screens.sandbox_page(drawing, icons, sandbox, page, number)


async def _told(playing_again: Awaitable[int], notice: str) -> str:
    dropped = await playing_again
    return f"{notice} {counted(dropped, 'step')} of yours can no longer be played." if dropped else notice


class Sandbox(BaseCog):
    @app_commands.command(name="try", description="Try moves in a private sandbox")
    @in_a_game
    @answers
    async def try_(self, request: Request, game: str | None = None) -> Screen:
        return await open_sandbox(self, request, (await self.find_table(request, game, page=tools.TRY)).id)

    @handles(buttons.PICK)
    async def _pick(self, request: Request, game_id: int, step: int, option_id: str) -> Screen:
        press = self.services.sandboxes.press(game_id, request.user_id, step, option_id)
        return await self._after(press, request, game_id)

    @handles(buttons.PICK_FROM)
    async def _pick_from_menu(self, request: Request, game_id: int, step: int, place: int) -> Screen:
        return await self._pick(request, game_id, step, request.chosen[0])

    @handles(buttons.UNDO)
    async def _undo(self, request: Request, game_id: int, step: int) -> Screen:
        return await self._after(
            self.services.sandboxes.undo(game_id, request.user_id, step), request, game_id
        )

    @handles(buttons.NEXT_TURN)
    async def _next_turn(self, request: Request, game_id: int, step: int) -> Screen:
        skip = self.services.sandboxes.skip_to_next_turn(game_id, request.user_id, step)
        return await self._after(skip, request, game_id)

    @handles(buttons.QUEUE)
    async def _queue(self, request: Request, game_id: int, step: int) -> Screen:
        """The one button that reaches the real game. It stores an order, and picks nothing."""
        request.seat_names = text.names(await self.tables.table(game_id))
        try:
            start, picks = await self.services.sandboxes.line(game_id, request.user_id, step)
        except (Stale, SandboxRefusal) as refusal:
            return await _screen(self, request, game_id, f"⚠️ {refusal}")
        words = await self.tables.change(game_id, lines.queue, request.caller, start, picks)
        page = lines_page.page(await self.db.read(queries.seated_view_for, game_id, request.user_id), words)
        return replace(page, blocks=[*page.blocks, buttons.after_queueing(game_id, step)])

    @handles(buttons.ANOTHER_LINE)
    async def _another_line(self, request: Request, game_id: int, step: int) -> Screen:
        back = self.services.sandboxes.undo_planned_turn(game_id, request.user_id, step)
        return await self._after(back, request, game_id)

    @handles(buttons.CATCH_UP)
    async def _catch_up(self, request: Request, game_id: int, step: int) -> Screen:
        again = self.services.sandboxes.play_again(game_id, request.user_id, step)
        return await self._after(
            _told(again, "The sandbox has caught up with the real game."), request, game_id
        )

    @handles(buttons.START_AGAIN)
    async def _start_again(self, request: Request, game_id: int) -> Screen:
        await self.services.sandboxes.start_again(game_id, request.user_id)
        return await _screen(self, request, game_id)

    @handles(buttons.DEAL_AGAIN)
    async def _deal_again(self, request: Request, game_id: int, step: int) -> Screen:
        again = self.services.sandboxes.play_again(game_id, request.user_id, step, new_deal=True)
        return await self._after(
            _told(again, "The same moves, with other made-up cards and rolls."), request, game_id
        )

    @handles(buttons.SHOW)
    async def _show(self, request: Request, game_id: int, page: str, number: int, picture: str) -> Screen:
        return await _screen(self, request, game_id, "", page, number, picture)

    async def _after(self, change: Awaitable[str | None], request: Request, game_id: int) -> Screen:
        """The change may give a notice for the panel."""
        try:
            notice = await change or ""
        except (Stale, SandboxRefusal) as refusal:
            notice = f"⚠️ {refusal}"
        except EndlessMove:
            notice = f"⚠️ {ENDLESS}"
        return await _screen(self, request, game_id, notice)
