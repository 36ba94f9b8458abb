"""What the cogs that make moves share."""

from collections.abc import Callable, Sequence

import discord
from discord import app_commands

import rules
from bot.delivery import replies
from bot.feature import Choices, Feature, who
from bot.panels import panel, text
from bot.panels.screen import Screen
from bot.tables import play, seeing, typed
from bot.tables.errors import Refusal
from bot.tables.seeing import Sight


async def my_panel(
    cog: Feature,
    interaction: discord.Interaction,
    game_id: int,
    notice: str = "",
    picture: str = "",
    page: int = 0,
) -> Screen:
    seen = await cog.db.read(seeing.seated_sight, game_id, interaction.user.id, interaction.channel_id)
    assert seen.seat is not None
    return await panel.panel(seen, seen.seat, notice, picture, page)


async def after_move(
    cog: Feature, interaction: discord.Interaction, game_id: int, notice: str = ""
) -> Screen:
    """The panel; but in a DM, where a new turn has just got a new panel, only a pointer to that."""
    seen = await cog.db.read(seeing.seated_sight, game_id, interaction.user.id, interaction.channel_id)
    seat = seen.seat
    assert seat is not None
    called_again = seat.waiting_since is not None and seat.last_move <= seat.called_move and not seat.held
    if called_again and seen.person.takes_dms and replies.in_dm_panel(interaction):
        return panel.played(seen)
    return await panel.panel(seen, seat, notice)


async def run_plan(
    cog: Feature,
    interaction: discord.Interaction,
    game: str | None,
    plan: Callable[[Sequence[str]], play.Plan],
    remarks: Sequence[str] = (),
) -> Screen:
    """Make a slash command's picks. `plan` is given the seats' names, which labels may hold."""
    table = await cog.find(interaction, game, to_move=True)
    names = interaction.extras["names"] = text.names(table)
    await cog.tables.move(table.id, play.command, who(interaction), plan(names))
    return await after_move(cog, interaction, table.id, "".join(f"⚠️ {remark}" for remark in remarks))


async def suggest(
    cog: Feature,
    interaction: discord.Interaction,
    so_far: str,
    offer: Callable[[Sight, int], list[rules.Option]],
) -> Choices:
    """Autocomplete from what `offer` gives the caller's seat; nothing if they have no decision."""
    try:
        table = await cog.find(interaction, interaction.namespace.game, to_move=True)
        seen = await cog.db.read(seeing.seated_sight, table.id, interaction.user.id)
        options = offer(seen, seen.decision.seat) if seen.decision else []
    except (Refusal, rules.RulesError):
        return []
    names = text.names(table)
    return [
        app_commands.Choice(name=text.clip(typed.suggestion(option, names), 100), value=option.id)
        for option in typed.suggest(so_far, options, names)[:25]
    ]
