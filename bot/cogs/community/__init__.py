"""What spans games: settings, stats, privacy, and servers that come and go."""
