"""Keeping the bot running: logs, metrics, health, housekeeping and guards."""
