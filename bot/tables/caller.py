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

    def moderates(self, table: Table) -> bool:
        return self.manages_guild and self.guild_id == table.guild_id

    @property
    def tag(self) -> str:
        return user_tag(self.id)
