"""The `turnpost` command."""
