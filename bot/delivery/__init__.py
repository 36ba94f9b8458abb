"""Getting messages to Discord: answers to interactions, and the outbox."""
