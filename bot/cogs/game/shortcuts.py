"""Shortcut commands for the Imperium games."""

from functools import partial

import discord
from discord import app_commands

import rules
from bot.cogs.base import BaseCog, Choices, answers, in_a_game
from bot.cogs.game.moves import run_plan, suggest
from bot.interactions.request import Request
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.tables import queries
from bot.tables.errors import Refusal
from bot.tables.play import shortcuts
from bot.tables.queries import SeatView


class Shortcuts(BaseCog):
    @app_commands.command(description="Imperium: send an Agent")
    @app_commands.describe(
        card="The card to play",
        space="Where to go",
        troops="Troops to deploy",
        partner="Immortality: the card to graft it to",
    )
    @in_a_game
    @answers
    async def agent(
        self,
        request: Request,
        card: str,
        space: str,
        troops: app_commands.Range[int, 0, 99] | None = None,
        game: str | None = None,
        partner: str | None = None,
    ) -> Screen:
        remarks: list[str] = []
        plan = partial(shortcuts.agent, card, partner or "", space, troops, remarks=remarks)
        return await run_plan(self, request, game, plan, remarks)

    @app_commands.command(description="Imperium: take your Reveal turn")
    @in_a_game
    @answers
    async def reveal(self, request: Request, game: str | None = None) -> Screen:
        return await run_plan(self, request, game, lambda names: shortcuts.first_of("reveal"))

    @app_commands.command(description="Imperium: acquire a card")
    @app_commands.describe(card="The card to acquire")
    @in_a_game
    @answers
    async def buy(self, request: Request, card: str, game: str | None = None) -> Screen:
        return await run_plan(self, request, game, lambda names: shortcuts.named("buy", card, names))

    @app_commands.command(description="Imperium: play an Intrigue card")
    @app_commands.describe(card="The card to play")
    @in_a_game
    @answers
    async def intrigue(self, request: Request, card: str, game: str | None = None) -> Screen:
        return await run_plan(self, request, game, lambda names: shortcuts.named("intrigue", card, names))

    @app_commands.command(name="pass", description="Pass, or end your turn")
    @in_a_game
    @answers
    async def pass_(self, request: Request, game: str | None = None) -> Screen:
        return await run_plan(self, request, game, lambda names: shortcuts.first_of("pass", "end"))

    @agent.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._offer(interaction, typed, "agent")

    @buy.autocomplete("card")
    async def _purchases(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._offer(interaction, typed, "buy")

    @intrigue.autocomplete("card")
    async def _intrigues(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._offer(interaction, typed, "intrigue")

    @agent.autocomplete("space")
    async def _spaces(self, interaction: discord.Interaction, typed: str) -> Choices:
        card, partner = interaction.namespace.card or "", interaction.namespace.partner or ""

        def spaces(seat_view: SeatView, seat: int) -> list[rules.Option]:
            return shortcuts.spaces(seat_view.game, seat, text.names(seat_view.table), card, partner)

        return await suggest(self, interaction, typed, spaces)

    @agent.autocomplete("partner")
    async def _partners(self, interaction: discord.Interaction, typed: str) -> Choices:
        card = interaction.namespace.card or ""

        def partners(seat_view: SeatView, seat: int) -> list[rules.Option]:
            return shortcuts.partners(seat_view.game, seat, text.names(seat_view.table), card)

        return await suggest(self, interaction, typed, partners)

    @agent.autocomplete("troops")
    async def _troops(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        filled = interaction.namespace
        picks = filled.card or "", filled.partner or "", filled.space or ""
        try:
            table = await self.table_being_typed(interaction, to_move=True)
            seat_view = await self.db.read(queries.seated_view_for, table.id, interaction.user.id)
            seat = seat_view.decision.seat if seat_view.decision else None
            trial = None if seat is None else shortcuts.after(seat_view.game, seat, text.names(table), *picks)
        except (Refusal, rules.RulesError):
            return []
        counts = sorted({0, *shortcuts.deployments(trial, seat)}) if trial and seat is not None else []
        return [app_commands.Choice(name=str(count), value=count) for count in counts[:25]]

    async def _offer(self, interaction: discord.Interaction, typed: str, verb: str) -> Choices:
        return await suggest(
            self, interaction, typed, lambda seat_view, seat: shortcuts.offered(seat_view.game, seat, verb)
        )
