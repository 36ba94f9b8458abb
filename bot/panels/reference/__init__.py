"""The messages of `/rules`, `/card`, `/why`, `/learn` and `/help`."""
