"""Bounds on an uploaded file, and the cleaning of its text."""

import unicodedata

MAX_BYTES = 64 * 1024
"""Over four times a list of every component of every box."""
MAX_LINES = 2_000
MAX_NAME = 80
"""Characters in the name of a format or of a component."""
MAX_PROBLEMS = 30
MAX_SLIPS = 100
"""Names that are not spelt as ours are. Each costs a search."""
MAX_HOUSE_RULES = 60
MAX_HOUSE_RULE = 500


def one_line(text: str, limit: int = MAX_NAME) -> str:
    """Without control and invisible characters, which could rewrite a terminal or reverse a message."""
    visible = (char for char in " ".join(text.split()) if unicodedata.category(char) not in ("Cc", "Cf"))
    line = "".join(visible).strip()
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
