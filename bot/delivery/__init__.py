"""Getting the outbox's messages to Discord: building, sending and retrying them."""
