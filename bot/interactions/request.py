"""One command or click, as a cog's method gets it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, cast

import discord

from bot.interactions.replies import Reply
from bot.panels.kit import text
from bot.store import erasure_log, server_settings
from bot.store.sqlite.database import Database
from bot.tables.caller import Caller


def caller_of(user: discord.User | discord.Member) -> Caller:
    return Caller(user.id, text.tidy_name(user.display_name) or user.name, user.name)


async def identify(interaction: discord.Interaction, db: Database) -> Caller:
    """With what they may do in the server in which they asked."""
    user, guild_id = interaction.user, interaction.guild_id
    role_ids = (
        frozenset(role.id for role in user.roles if role) if isinstance(user, discord.Member) else frozenset()
    )
    # Everybody has the role @everyone, whose id is the server's. It cannot be the referees'.
    may_organise = role_ids - {guild_id} or interaction.permissions.manage_guild
    settings = await db.read(server_settings.get, guild_id) if guild_id and may_organise else None
    caller = replace(
        caller_of(user),
        guild_id=guild_id,
        manages_guild=interaction.permissions.manage_guild,
        role_ids=role_ids,
        has_referee_role=settings is not None and settings.referee_role in role_ids,
        server_has_referees=settings is not None and settings.referee_role is not None,
    )
    if caller.organises(guild_id):
        return replace(caller, forgotten_by=await db.read(erasure_log.forgotten_by, user.id))
    return caller


@dataclass(slots=True)
class Request:
    interaction: discord.Interaction
    reply: Reply
    received_at: float
    caller: Caller
    """Their roles and permissions are filled in before any work is done."""
    game_id: int | None = None
    """Once it is known. A refusal's buttons lead to this game, and a fault is reported to its table."""
    seat_names: Sequence[str] = ()
    """For a refusal that names seats."""
    on_answered: Callable[[], Awaitable[None]] | None = None
    """Called once the person has been shown the answer, and no failure by Discord."""

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int | None:
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int | None:
        return self.interaction.channel_id

    @property
    def fingerprint(self) -> str:
        """Of a command's name and arguments, leaving out which game it is for."""
        command = self.interaction.command
        arguments = sorted((name, str(value)) for name, value in self.interaction.namespace if name != "game")
        return sha256(ascii((command and command.qualified_name, arguments)).encode()).hexdigest()[:16]

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        return list(cast(dict[str, Any], self.interaction.data or {}).get("values", ()))
