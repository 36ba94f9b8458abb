"""The DMs that tell an organiser that something in their server has stopped working."""

from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.store.server_messages import ChannelTrouble


def channel_trouble(server_name: str, message: ChannelTrouble) -> Screen:
    where = f"I cannot post in {text.channel(message.channel)}, in **{text.escape(server_name)}**."
    return Screen(
        [f"{where} {message.trouble}", "-# Games go on meanwhile. `/server check` there tries again."]
    )
