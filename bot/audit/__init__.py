"""The exported record of a game, and checking one. Nothing here needs an engine or a database."""
