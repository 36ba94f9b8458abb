"""The database file itself: opening it, the schema, backups, the lock, and rows as dataclasses."""
