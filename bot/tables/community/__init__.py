"""What spans games: a person's settings, ratings, stats and erasure."""
