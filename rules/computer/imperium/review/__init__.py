"""The review of a finished game: each side's chances, the turning points, and where `hard` disagrees."""
