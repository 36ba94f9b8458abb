"""The bot's SQL. Each query is a function of a connection, run by `Database.read` or `Database.write`."""
