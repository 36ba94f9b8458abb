"""Messages and their components. Each is a `Screen`, made from what `bot.tables.queries` allows."""
