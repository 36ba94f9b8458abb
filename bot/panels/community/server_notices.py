"""Telling an organiser that something in their server has stopped working."""

from collections.abc import Mapping

from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.store.server_messages import ChannelTrouble, SettingTrouble
from bot.store.server_settings import ServerSettings

MOST_WARNINGS = 3


def channel_trouble(server_name: str, message: ChannelTrouble) -> Screen:
    where = f"I cannot post in {text.channel(message.channel)}, in **{text.escape(server_name)}**."
    return Screen(
        [f"{where} {message.trouble}", "-# Games go on meanwhile. `/server check` there tries again."]
    )


def setting_trouble(server_name: str, message: SettingTrouble) -> Screen:
    words = f"In **{text.escape(server_name)}**: {text.say(message.trouble)}"
    return Screen([words, "-# Games go on meanwhile. `/server setup` there changes it."])


def warnings(settings: ServerSettings, troubles: Mapping[int, str]) -> list[str]:
    """The same for a moderator's screens, as a DM may have reached nobody."""
    lines = [text.say(settings.warning)] if settings.warning else []
    lines += [f"I cannot post in {text.channel(channel)}. {why}" for channel, why in troubles.items()]
    return [f"⚠️ {line}" for line in lines[:MOST_WARNINGS]]
