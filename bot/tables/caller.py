"""The person behind a request."""

from dataclasses import dataclass

from bot.store.records import Table
from bot.tables.tags import user_tag


@dataclass(frozen=True, slots=True)
class Caller:
    id: int
    name: str
    handle: str = ""
    guild_id: int | None = None
    """The server in which they asked; `name` is their name there."""
    manages_guild: bool = False
    role_ids: frozenset[int] = frozenset()
    has_referee_role: bool = False
    server_has_referees: bool = False
    forgotten_by: float = 0
    """See `erasure_log.forgotten_by`. It is read only for an organiser."""

    def organises(self, guild_id: int | None) -> bool:
        """They have Manage Server or the referee role, and are asking in that server."""
        return (self.manages_guild or self.has_referee_role) and self.guild_id == guild_id

    def referees(self, table: Table) -> bool:
        """They organise its server, and have never had a seat in it."""
        has_played = self.id in table.occupants or table.seat_of(self.id) is not None
        return self.organises(table.guild_id) and not has_played and not self.may_be_forgotten_in(table)

    def may_be_forgotten_in(self, table: Table) -> bool:
        """They and one of its players have been forgotten since it began, and may be the same person."""
        return table.has_forgotten_occupant and self.forgotten_by > (table.started_at or 0)

    def moderates(self, table: Table) -> bool:
        """Manage Server reaches one's own game too, but not in an event or where there are referees."""
        is_refereed = table.tournament_id is not None or self.server_has_referees
        if is_refereed and table.started_at is not None:
            return self.referees(table)
        return (self.manages_guild and self.guild_id == table.guild_id) or self.referees(table)

    @property
    def tag(self) -> str:
        return user_tag(self.id)
