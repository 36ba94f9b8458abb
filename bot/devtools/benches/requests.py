"""Count the requests that a whole game makes towards Discord's rate limit, a turn.

A real bot process plays each game on a fake Discord on loopback: once with four people, and once with
one person and three computers. A turn is a post of the board. Everything from making the thread and opening
the DMs to the last message counts; answers to interactions, which Discord exempts, do not. The target is a
mean of at most 3, and no post between computers' turns. Pictures are left blank, which changes no count.
Every turn's DM notifies, as for people who are not at their phones. A long one then takes an edit too.
"""

import argparse
import asyncio
import io
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

import render
from bot.cli import arguments
from bot.cli.output import print_json, print_table, verdict
from bot.devtools import offline_tables
from bot.devtools.benches import _stored_games
from bot.devtools.fake_discord.players import Players
from bot.devtools.fake_discord.process import DATABASE, all_sent, launched
from bot.devtools.fake_discord.server import running
from bot.store import history, outbox
from bot.store.sqlite import schema
from bot.tables.play import turn_flow

TARGET = 3
SEATS = 4
LONGEST_GAME = 900


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", metavar="GAME", type=arguments.game_name, nargs="*", help="default: every game"
    )
    arguments.add_seed(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    reports = []
    for game in _stored_games.names(args):
        for people in (SEATS, 1):
            with TemporaryDirectory(prefix="turnpost-requests-") as folder:
                reports.append(asyncio.run(measure(Path(folder), game, people, SEATS - people, args.seed)))
    if args.json:
        print_json(reports)
        return
    print_table(
        ["Game", "People", "Turns", "Requests", "A turn", "Posts amid computers", "Stored KiB", "Target"],
        ([*list(report.values())[:-1], verdict(report["met"])] for report in reports),
    )


def _prepare() -> None:
    turn_flow.ACTIVE_FOR = 0
    pixel = io.BytesIO()
    Image.new("P", (1, 1)).save(pixel, "PNG")
    blank = render.Picture("blank.png", pixel.getvalue(), "Blank")
    render.draw = lambda *arguments: blank
    render.draw_question = lambda *arguments: blank


async def measure(folder: Path, game: str, people: int, computers: int, seed: str) -> dict[str, Any]:
    database = folder / DATABASE
    async with offline_tables.open_tables(database):
        pass
    empty = database.stat().st_size
    async with offline_tables.open_tables(database) as tables:
        game_id = await offline_tables.begin(tables, game, people, computers, seed)
    async with (
        running() as server,
        launched(server, folder, prepare=_prepare) as bot,
        asyncio.timeout(LONGEST_GAME),
    ):
        await bot.connected()
        await bot.icons_uploaded()
        players = Players(server, database, seed)
        with schema.read_only(database) as db:
            while True:
                # People are slower than the bot: a DM is never dropped because its player got there first.
                await all_sent(database)
                if not (tap := await players.next_tap(game_id)):
                    break
                await players.make(tap)
            await all_sent(database)
            posts = [entry.payload for entry, _ in outbox.everything(db) if entry.kind in ("post", "ending")]
            waiting = [history.snapshot_game(db, post["snapshot"]).waiting() for post in posts]
            automatic = {seat for (seat,) in db.execute("SELECT number FROM seats WHERE computer != ''")}
        bot.terminate()
        await bot.ended()
    logging_in = ("/oauth2/", "/gateway/", "/applications/")
    made = [r for r in server.requests if r.rate_limited and not r.path.startswith(logging_in)]
    requests = sum(request.path != "/users/@me" for request in made)
    amid = sum(bool(automatic.intersection(seats)) for seats in waiting)
    return {
        "game": game,
        "people": people,
        "turns": len(posts),
        "requests": requests,
        "a_turn": requests / len(posts),
        "posts_amid_computers": amid,
        "stored_kib": (database.stat().st_size - empty) // 1024,
        "met": requests / len(posts) <= TARGET and not amid,
    }
