"""Each module here is one command of `turnpost`; `bot.cli.discovery` says what it must provide."""
