"""Shortcut commands for the Imperium games."""

from functools import partial

import discord
from discord import app_commands

import rules
from bot.cogs._turns import run_plan, suggest
from bot.feature import Choices, Feature, answers, in_a_game
from bot.panels import text
from bot.panels.screen import Screen
from bot.tables import seeing, shortcuts
from bot.tables.errors import Refusal
from bot.tables.seeing import Sight


class Shortcuts(Feature):
    @app_commands.command(description="Imperium: send an Agent")
    @app_commands.describe(card="The card to play", space="Where to go", troops="Troops to deploy")
    @in_a_game
    @answers
    async def agent(
        self,
        interaction: discord.Interaction,
        card: str,
        space: str,
        troops: app_commands.Range[int, 0, 99] | None = None,
        game: str | None = None,
    ) -> Screen:
        remarks: list[str] = []
        plan = partial(shortcuts.agent, card, space, troops, remarks=remarks)
        return await run_plan(self, interaction, game, plan, remarks)

    @app_commands.command(description="Imperium: take your Reveal turn")
    @in_a_game
    @answers
    async def reveal(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await run_plan(self, interaction, game, lambda names: shortcuts.first_of("reveal"))

    @app_commands.command(description="Imperium: acquire a card")
    @app_commands.describe(card="The card to acquire")
    @in_a_game
    @answers
    async def buy(self, interaction: discord.Interaction, card: str, game: str | None = None) -> Screen:
        return await run_plan(self, interaction, game, lambda names: shortcuts.named("buy", card, names))

    @app_commands.command(description="Imperium: play an Intrigue card")
    @app_commands.describe(card="The card to play")
    @in_a_game
    @answers
    async def intrigue(self, interaction: discord.Interaction, card: str, game: str | None = None) -> Screen:
        return await run_plan(self, interaction, game, lambda names: shortcuts.named("intrigue", card, names))

    @app_commands.command(name="pass", description="Pass, or end your turn")
    @in_a_game
    @answers
    async def pass_(self, interaction: discord.Interaction, game: str | None = None) -> Screen:
        return await run_plan(self, interaction, game, lambda names: shortcuts.first_of("pass", "end"))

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
        card = interaction.namespace.card

        def spaces(seen: Sight, seat: int) -> list[rules.Option]:
            found: dict[str, rules.Option] = {}
            for name in (
                [card] if card else [option.id for option in shortcuts.offered(seen.game, seat, "agent")]
            ):
                if trial := shortcuts.after(seen.game, seat, text.names(seen.table), ("agent", name)):
                    found |= {option.id: option for option in shortcuts.offered(trial, seat, "space")}
            return list(found.values())

        return await suggest(self, interaction, typed, spaces)

    @agent.autocomplete("troops")
    async def _troops(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        filled = interaction.namespace
        picks = ("agent", filled.card or ""), ("space", filled.space or "")
        try:
            table = await self.find(interaction, filled.game, to_move=True)
            seen = await self.db.read(seeing.seated_sight, table.id, interaction.user.id)
            seat = seen.decision.seat if seen.decision else None
            trial = None if seat is None else shortcuts.after(seen.game, seat, text.names(table), *picks)
        except (Refusal, rules.RulesError):
            return []
        counts = sorted({0, *shortcuts.deployments(trial, seat)}) if trial and seat is not None else []
        return [app_commands.Choice(name=str(count), value=count) for count in counts[:25]]

    async def _offer(self, interaction: discord.Interaction, typed: str, verb: str) -> Choices:
        return await suggest(
            self, interaction, typed, lambda seen, seat: shortcuts.offered(seen.game, seat, verb)
        )
