"""The messages before a game."""
