"""A running game: picks, standing orders, computer seats, posts and reminders."""
