"""The pictures that end any game: the score chart, where the points came from, and the animation."""
