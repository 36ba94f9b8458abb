"""Keeping the bot running: logs, metrics, health, rate limits and syncing commands."""
