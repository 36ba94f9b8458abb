"""Slow work that is kept off the event loop: drawing, computer players and housekeeping."""
