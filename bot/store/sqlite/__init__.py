"""The database file itself: connections, the schema, backups, the lock, and rows as dataclasses."""
