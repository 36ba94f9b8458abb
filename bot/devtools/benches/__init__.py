"""Each module here is one measurement of `turnpost bench`, written as a command is."""

from pathlib import Path

# The released docs say to put a bench of one's own in bot/cli/benches.
__path__.append(str(Path(__file__).parents[2] / "cli" / "benches"))
