"""The messages of a running game."""
