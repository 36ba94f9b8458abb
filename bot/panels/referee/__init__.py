"""What referees see. All of it is made from the public side of a game."""
