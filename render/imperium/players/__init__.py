"""Each player's mat, and the picture of all the players."""
