"""What a sandbox looks like. Every screen and picture says that it is not the real game."""
