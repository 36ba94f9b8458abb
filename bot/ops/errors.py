"""Errors whose text may be logged. Any other's could quote a hand."""


class WorkerFailed(Exception):
    """A job in a worker process failed. Its text names only a kind of error and a place in the code."""
