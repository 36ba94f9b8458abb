"""Private sandboxes, in which a player tries moves. Nothing here changes the real game."""
