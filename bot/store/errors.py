"""The errors that the database raises."""

import sqlite3


class StoreError(Exception):
    """The database cannot be used. Its text is written for the host."""


class Unavailable(StoreError):
    """For now, and through no fault of any game. The transaction was not kept."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The database cannot be written: {cause}.")
        self.cause = cause


LOCKED = "another program has locked the database"

_CAUSES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the database is read-only",
    sqlite3.SQLITE_CANTOPEN: "a file of the database cannot be opened",
}


def unavailable(error: sqlite3.Error) -> Unavailable | None:
    """None if the fault is in the query or the data, not in the machine."""
    cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return Unavailable(cause) if cause else None
