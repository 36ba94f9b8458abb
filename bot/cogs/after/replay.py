"""Looking back: `/replay`, the animation and `/game export`."""

from collections.abc import Callable

from discord import app_commands

import rules
from bot.cogs.base import IN_GAME_GROUP, BaseCog, answers, handles
from bot.interactions.request import Request
from bot.panels.after import export, replay
from bot.panels.kit import text
from bot.panels.kit.actions import Button
from bot.panels.kit.screen import Screen, note
from bot.store import people
from bot.tables.errors import Refusal, WhichGame
from bot.tables.history import exports, replays

WHICH = "Which game, outside its thread; finished ones too"


class Replay(BaseCog):
    @app_commands.command(name="replay", description="Step through a game's boards, by turn or by round")
    @app_commands.describe(round="The round to begin at", game=WHICH)
    @app_commands.autocomplete(game=BaseCog.suggest_past_games)
    @answers
    async def step_through(
        self, request: Request, round: int | None = None, game: str | None = None
    ) -> Screen:
        try:
            table = await self.find_table(request, game)
        except WhichGame as which:
            return _which(which, request.user_id, replay.opens_replay)
        starts = replays.round_starts(await self.db.read(replays.snapshots, table))
        if round is not None and round not in starts:
            word = rules.engine(table.game).round_name.lower()
            raise Refusal(f"That game has no {word} {round}. Its last is {word} {max(starts)}.")
        return await self._go(request, table.id, 0 if round is None else starts[round], "", replay.BOARD)

    @app_commands.command(description="Download a game's log and record", extras=IN_GAME_GROUP)
    @app_commands.describe(game=WHICH)
    @app_commands.autocomplete(game=BaseCog.suggest_past_games)
    @answers
    async def export(self, request: Request, game: str | None = None) -> Screen:
        try:
            table = await self.find_table(request, game)
        except WhichGame as which:
            return _which(which, request.user_id, replay.EXPORT.button)
        return await self._export(request, table.id)

    @handles(replay.GO)
    async def _go(self, request: Request, game_id: int, index: int, button: str, shown: str) -> Screen:
        step = await self.db.read(replays.step, game_id, index, replay.seat_shown(shown))
        person = await self.db.read(people.get, request.user_id)
        return await replay.replay(self.services.drawing, step, shown, person.text_only)

    @handles(replay.JUMP)
    async def _jump(self, request: Request, game_id: int, shown: str) -> Screen:
        return await self._go(request, game_id, int(request.chosen[0]), "", shown)

    @handles(replay.SHOW)
    async def _show(self, request: Request, game_id: int, index: int) -> Screen:
        return await self._go(request, game_id, index, "", request.chosen[0])

    @handles(replay.EXPORT)
    async def _export(self, request: Request, game_id: int) -> Screen:
        return export.export(*await self.db.read(exports.files, game_id))

    @handles(replay.ANIMATE)
    async def _animate(self, request: Request, game_id: int) -> Screen:
        await self.tables.change(game_id, replays.ask_animation)
        return note("I am drawing the animation, and will post it in the game's thread in a moment.")


def _which(which: WhichGame, user_id: int, button: Callable[[str, int], Button]) -> Screen:
    buttons = [button(text.game_choice(table, user_id), table.id) for table in which.tables[:20]]
    return Screen([str(which), buttons, "-# For a finished one, fill in the command's `game`."])
