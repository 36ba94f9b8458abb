"""Putting a game right: reports, rewinding, and voiding a result."""
