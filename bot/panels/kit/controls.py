"""Buttons and menus as Discord's components, in rows."""

from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.panels.kit import text
from bot.panels.kit.actions import Button, Menu, ServerMenu

ROW = 5
"""Buttons in a row."""

Row = list[Button] | Menu


def rows(block: Row) -> list[Row]:
    if isinstance(block, Menu):
        return [block]
    return [block[start : start + ROW] for start in range(0, len(block), ROW)]


def has_emojis(row: Row) -> bool:
    return any(control.emoji for control in (row.entries if isinstance(row, Menu) else row))


def without_emojis(row: Row) -> Row:
    if isinstance(row, Menu):
        return replace(row, entries=[entry._replace(emoji="") for entry in row.entries])
    return [button._replace(emoji="") for button in row]


def items(row: Row) -> list[ui.Item[Any]]:
    if isinstance(row, ServerMenu):
        return [_server_select(row)]
    return [_select(row)] if isinstance(row, Menu) else [*map(_button, row)]


def _button(button: Button) -> ui.Button[Any]:
    label, emoji = text.clip(button.label, 80), button.emoji or None
    if button.url:
        return ui.Button(label=label, url=button.url, emoji=emoji)
    return ui.Button(
        label=label, custom_id=button.custom_id, style=button.style, disabled=button.disabled, emoji=emoji
    )


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=text.clip(entry.label, 100),
            value=entry.value,
            description=text.clip(entry.detail, 100) or None,
            default=entry.selected,
            emoji=entry.emoji or None,
        )
        for entry in menu.entries
    ]
    return ui.Select(
        custom_id=menu.custom_id,
        placeholder=text.clip(menu.placeholder, 150),
        options=options,
        min_values=0 if menu.several else 1,
        max_values=len(options) if menu.several else 1,
        # Discord can refuse a required menu that may be left empty.
        required=not menu.several,
    )


def _server_select(menu: ServerMenu) -> ui.Item[Any]:
    shared: dict[str, Any] = {
        "custom_id": menu.custom_id,
        "placeholder": menu.placeholder,
        "max_values": menu.most,
    }
    if menu.source == "roles":
        return ui.RoleSelect(default_values=[*map(discord.Object, menu.chosen)], **shared)
    kinds = [discord.ChannelType.text, discord.ChannelType.news]
    kinds += [discord.ChannelType.forum] if menu.source == "game channels" else []
    return ui.ChannelSelect(channel_types=kinds, default_values=[*map(discord.Object, menu.chosen)], **shared)
