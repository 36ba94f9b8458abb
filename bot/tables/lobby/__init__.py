"""Before a game: lobbies and rematches."""
