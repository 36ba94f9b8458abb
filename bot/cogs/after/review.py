"""`/review`, and the buttons of its pages."""

import asyncio

from discord import app_commands

import render
from bot.cogs.after.replay import WHICH
from bot.cogs.base import BaseCog, answers, handles
from bot.interactions.request import Request
from bot.panels.after import replay, review
from bot.panels.kit import pictures
from bot.panels.kit.screen import Screen, note
from bot.store import people
from bot.store.records import Table
from bot.tables.errors import Refusal, Stale, WhichGame
from bot.tables.history import reviews
from bot.tables.history.reviews import ReviewView
from rules import computer
from rules.computer.review import Disagreement, Snapshot


class Reviews(BaseCog):
    @app_commands.command(name="review", description="A finished game's turning points, by a computer")
    @app_commands.describe(game=WHICH)
    @app_commands.autocomplete(game=BaseCog.suggest_past_games)
    @answers
    async def ask(self, request: Request, game: str | None = None) -> Screen | None:
        table = None if game else await self.db.read(reviews.meant, request.user_id, request.channel_id)
        try:
            table = table or await self.find_table(request, game)
        except WhichGame as which:
            raise Refusal(reviews.why_not(which.tables[0])) from None
        except Refusal:
            if game:
                raise
            raise Refusal(
                "You have no finished game to review. Ask in the thread of any that is over."
            ) from None
        return await self._open(request, table.id)

    @handles(replay.REVIEW)
    async def _open(self, request: Request, game_id: int) -> Screen | None:
        view = await self.db.read(reviews.look, game_id)
        if reviews.needs_asking(view.stored if view else None, self.tables.clock()):
            await self.tables.change(game_id, reviews.ask, request.caller)
            self.services.reviews.wake()
            view = await self.db.read(reviews.look, game_id)
        if view is None:
            raise Stale
        screen = await self._page(request, view)
        if view.stored.state != "waiting":
            return screen
        await request.reply.show(screen)
        if request.reply.is_filled:
            self._keep_up_to_date(request, game_id, screen)
        return None

    @handles(review.TURNING_POINTS)
    async def _turning_points(self, request: Request, game_id: int) -> Screen | None:
        view = await self.db.read(reviews.look, game_id)
        if view is None or view.review is None or not view.review.turning_points:
            return await self._open(request, game_id)
        return review.turning_points(view.table, view.review)

    @handles(review.DECISIONS)
    async def _decisions(self, request: Request, game_id: int) -> Screen | None:
        view = await self.db.read(reviews.look, game_id)
        if view is None or view.review is None:
            return await self._open(request, game_id)
        return review.decisions(view, view.review)

    @handles(review.DECISION)
    async def _decision(self, request: Request, game_id: int, seat: int, number: int) -> Screen | None:
        view = await self.db.read(reviews.look, game_id)
        own = view.review.disagreements_of(seat) if view and view.review else []
        if view is None or view.review is None or not 0 <= number < len(own):
            # The game has been rewound, and has ended otherwise.
            return await self._open(request, game_id)
        step, snapshot = await self.db.read(reviews.decision_at, view.table, own[number])
        wanted = not (await self.db.read(people.get, request.user_id)).text_only
        picture = await self._position(view.table, snapshot, own[number]) if wanted else None
        return review.decision(view.table, view.review, seat, number, step, picture)

    async def _page(self, request: Request, view: ReviewView) -> Screen:
        if view.review is None:
            return review.progress(view)
        chart = None
        if not (await self.db.read(people.get, request.user_id)).text_only:
            public = await self.db.read(reviews.view_for_chart, view.table, view.review)
            if public is not None:
                chart = await self.services.drawing.draw_chances(view.table, view.review, public)
        return review.first_page(view, view.review, chart)

    async def _position(self, table: Table, snapshot: Snapshot, found: Disagreement) -> render.Picture | None:
        """The picture made for that question, if it has one, and otherwise the board."""
        reviewer, drawing = computer.reviewer(table.game), self.services.drawing
        game = await asyncio.to_thread(reviewer.position, snapshot, found.pick) if reviewer else None
        decision = game.decision(found.seat) if game else None
        if game is None or decision is None:
            return None
        view, asked = game.view(found.seat), render.Asked(decision.kind, tuple(decision.ids))
        if pictures.is_made_for(view, asked):
            return await drawing.draw_question(table, view, asked)
        return await drawing.draw(table, view, "board")

    def _keep_up_to_date(self, request: Request, game_id: int, shown: Screen) -> None:
        """The answer shows the progress, and in the end becomes the review."""

        async def show() -> bool:
            nonlocal shown
            try:
                view = await self.db.read(reviews.look, game_id)
                if view is None:
                    raise Stale
                screen, is_waiting = await self._page(request, view), view.stored.state == "waiting"
            except Refusal as refusal:
                screen, is_waiting = note(str(refusal)), False
            if screen == shown:
                return is_waiting
            shown = screen
            return await request.reply.update(screen) and is_waiting

        self.services.reviews.watch(game_id, request.user_id, show)
