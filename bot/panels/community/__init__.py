"""The messages that span games: settings, stats and privacy."""
