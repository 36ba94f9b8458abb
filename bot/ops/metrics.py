"""What Prometheus can read. No label holds an id, so their number is bounded."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 2, 3, 10)


def _counter(name: str, about: str, *labels: str) -> Counter:
    return Counter(f"turnpost_{name}", about, labels, registry=REGISTRY)


def _gauge(name: str, about: str, *labels: str) -> Gauge:
    return Gauge(f"turnpost_{name}", about, labels, registry=REGISTRY)


def _timing(name: str, about: str) -> Histogram:
    return Histogram(f"turnpost_{name}_seconds", about, buckets=_SECONDS, registry=REGISTRY)


INTERACTIONS = _counter("interactions", "Commands and clicks, by how they ended", "outcome")
MESSAGES = _counter("messages", "Attempts to send a message of the outbox, by how they ended", "outcome")
PICTURES = _counter("pictures", "Pictures of games, by whether they were drawn", "outcome")
FAULTS = _counter("game_faults", "Exceptions in a game")
ACKNOWLEDGING = _timing("acknowledge", "The request that acknowledges an interaction")
ANSWERING = _timing("answer", "From starting on an interaction to its whole answer")
GAMES = _gauge("games", "Stored games", "status")
UNSENT = _gauge("owed_messages", "Messages that have yet to be sent")
OLDEST_UNSENT = _gauge("oldest_owed_seconds", "The age of the oldest of them")
SERVERS = _gauge("servers", "Servers that have the bot")
DISK_FREE = _gauge("disk_free_bytes", "Room left beside the database")
LAST_BACKUP = _gauge("last_backup_timestamp_seconds", "When the newest backup was made")
HEALTHY = _gauge("healthy", "1 if /health would answer 200")
