"""Looking back at a game: replays, the recap and exports."""
