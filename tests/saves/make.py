"""Write the saved games and the database that every later version must load and play to the end.

    python -m tests.saves.make NAME

They go in tests/saves/NAME. Add a folder with each release that changes a format, and never remake one that
has been released: a failing test then means that a migration is missing.
"""

import asyncio
import gzip
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import rules
from bot.cli import playing
from bot.loopback import stock
from bot.loopback.crowd import play_half
from bot.store import backups
from bot.tables import personal

ON = dict.fromkeys
SAVES = {
    "imperium": ("imperium", 4, {}),
    "imperium-solo": ("imperium", 1, {}),
    "imperium-two": ("imperium", 2, {}),
    "imperium-bloodlines-tech": ("imperium", 3, ON(("bloodlines", "tech"), "on")),
    "uprising": ("uprising", 4, {}),
    "uprising-solo": ("uprising", 1, {}),
    "uprising-choam": ("uprising", 3, {"choam": "on"}),
    "uprising-bloodlines-tech": ("uprising", 4, ON(("choam", "bloodlines", "tech"), "on")),
    "uprising-six": ("uprising", 6, {}),
    "conquest": ("conquest", 4, {}),
    "conquest-alliance": ("conquest", 2, {"alliance": "on"}),
    "clone-wars": ("clone-wars", 4, {}),
}


def mid_game(game, players, options):
    """Half way, and inside a turn, so that pending effects are saved too."""
    position = rules.new_game(game, players, "saved", options)
    line = list(playing.moves(position.copy(), ["normal"] * players, Random(0)))
    for count, pick in enumerate(line):
        turn = position.turn
        position.apply(*pick)
        if count >= len(line) // 2 and position.turn == turn:
            return position
    raise SystemExit(f"{game} for {players} has no such position.")


async def fill(path):
    async with stock.open_tables(path) as tables:
        for game in rules.GAMES:
            game_id = await stock.begin(tables, game, people=2, computers=1, seed="saved")
            await tables.change(game_id, play_half, Random(0))
            await tables.idle()
            await tables.change(game_id, stock.usual_pick, Random(0))
            await tables.idle()
            who = stock.person((await tables.table(game_id)).host_id)
            await tables.change(game_id, personal.write_note, who, "A note", False)


def main(name):
    folder = Path(__file__).parent / name
    folder.mkdir(exist_ok=True)
    for save, setup in SAVES.items():
        (folder / f"{save}.json").write_text(mid_game(*setup).dump() + "\n", encoding="utf-8")
    with TemporaryDirectory() as temporary:
        asyncio.run(fill(Path(temporary, "live.db")))
        copy = backups.copy(Path(temporary, "live.db"), Path(temporary, "copy.db"))
        (folder / "turnpost.db.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
