"""`/event`."""
