"""Undo, votes, absent players and pausing."""
