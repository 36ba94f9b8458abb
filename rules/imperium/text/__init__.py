"""Text for players: what a component does, and a position in words."""
