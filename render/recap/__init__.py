"""The pictures that end any game: the score chart, its sources, the animation, and a review's chances."""
