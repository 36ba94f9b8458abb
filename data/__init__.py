"""TOML packs: one folder a game or expansion."""
