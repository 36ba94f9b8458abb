"""Adding the bot to a server: the link that does it, and the refusal where it has not been done."""

import discord

from bot.tables.errors import NotInvited

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITE_PERMISSIONS)


def require_membership(interaction: discord.Interaction) -> None:
    """A server can have the bot's commands without its user, which alone can post there."""
    if interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None:
        raise NotInvited(link(interaction.client))
