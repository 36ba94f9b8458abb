"""Slash commands, buttons and menus. Each is thin: it calls `bot.tables`, and returns a screen."""
