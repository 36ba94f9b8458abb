"""People and places for tests that need no Discord."""

from bot.tables.caller import Caller

GUILD, HOME = 10, 20
ORGANISER = Caller(99, "Olga", guild_id=GUILD, manages_guild=True)


def people(count):
    return [Caller(number, f"Player {number}", guild_id=GUILD) for number in range(1, count + 1)]
