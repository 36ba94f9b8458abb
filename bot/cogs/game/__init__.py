"""Playing a running game, and looking at it."""
