"""Questions about the rules and about the bot."""
