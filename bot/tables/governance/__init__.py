"""What a table decides together: votes, undo, absent players, pausing and abandoning."""
