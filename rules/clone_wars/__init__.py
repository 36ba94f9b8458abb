"""Star Wars: The Clone Wars, the co-operative game for one to five players."""
