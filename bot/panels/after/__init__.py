"""The messages of a game that is over, and replays."""
