"""Write what a release stores, which every later one must open: saves, a database, a record and a pack.

    python -m tests.saves.make NAME

Run it on the release's own commit. The files go in tests/saves/NAME. Never remake a released set: a failing
test then means that a migration is missing.
"""

import asyncio
import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import rules
from rules import computer
from rules.core.packs import built_in_text
from tests.bot.after.endings import finish, uploads
from tests.bot.club import DAY, HOUR
from tests.main_setups import MAIN_SETUPS
from tests.saves.server import stored_server

OWNED_FILE = "conquest/factions.toml"


def half_finished_turn(game):
    """Of the positions inside a turn in the middle third of a game, the one with the longest save."""
    rng, saves = Random(0), []
    while waiting := game.waiting():
        turn = game.turn
        game.apply(waiting[0], computer.pick(game, waiting[0], "normal", rng))
        saves.append(game.dump() if game.turn == turn else "")
    return max(saves[len(saves) // 3 : 2 * len(saves) // 3], key=len)


def controls(message):
    return message.stored.components


async def expired_lobby(club, people):
    await people[0].slash("game new", club.channel, game="imperium")
    await club.wait(7 * DAY + 60)
    yield "expired lobby", {}


async def mid_turn_games(club, people):
    for game in rules.GAMES:
        await club.start(game, people[:2], computers=1)
        await club.hurry(until=lambda position: position.turn >= 4)
        await club.play(
            until=lambda: bool(club.rows("SELECT 1 FROM undo_steps WHERE game_id = ?", club.table().id))
        )
        player = club.on_turn()
        await player.slash("notes", add="A note")
        yield f"mid-turn {game}", {"player": player.id, "panel": controls(await player.open_panel())}


async def open_votes(club, people):
    await club.start("clone-wars", people[:3], options="jedi=dealt")
    asker = club.on_turn()
    await club.play_turn()
    await asker.press(await asker.slash("undo"), "Ask the table")
    yield "undo vote", {"player": asker.id, "ballot": controls(club.posts[-1])}

    await club.start("conquest", people[:3])
    await people[0].slash("game pause")
    await people[1].press(club.posts[-1], "No")
    yield "pause vote", {"player": people[2].id, "ballot": controls(club.posts[-1])}


async def standing_order(club, people):
    await club.start("imperium", people[:3])
    await club.play_until_offered("agent:")
    owner = club.people[club.table().seats[(club.on_turn().seat + 1) % 3].user_id]
    await owner.choose(await owner.choose(await owner.slash("orders"), "Reveal…"), "buy nothing")
    yield "standing order", {"player": owner.id}


async def ended_games(club, people, folder):
    await club.start("conquest", people[:2])
    await people[3].slash("watch")
    recap = await finish(club, best=people[0])
    files = uploads(club, await people[0].press(recap, "Export"))
    (folder / "exports").mkdir()
    (folder / "exports" / "record.json").write_bytes(
        next(files[name] for name in files if name.endswith(".json"))
    )
    await people[0].press(recap, "Animate")
    yield "finished", {"player": people[0].id, "recap": controls(recap)}
    await people[0].press(recap, "Rematch")
    await people[0].press(club.messages(club.thread(club.table().id - 1))[-1], "Not this time")

    await club.start("clone-wars", people[:2], options="jedi=dealt")
    await people[1].slash("game stand-in")
    await people[0].press(await people[0].slash("game abandon"), "Abandon")
    yield "abandoned", {}


async def open_lobby(club, people):
    lobby = await people[0].slash(
        "game new", club.channel, game="uprising", players=3, computers=1, choam="on"
    )
    yield "lobby", {"player": people[1].id, "lobby": controls(lobby)}


async def locked_thread(club, people):
    """One player's DMs are closed, and then the thread is locked."""
    dm_channel = people[3].member.user.dm_channel
    club.env.inject_error("POST", f"/channels/{dm_channel.id}/messages", status=403, code=50007, times=None)
    await club.start("clone-wars", people[2:], options="jedi=dealt")
    club.env.inject_error(
        "POST", f"/channels/{club.thread().id}/messages", status=403, code=160005, times=None
    )
    await club.play_turn(by="commands")
    yield "locked thread", {"player": club.on_turn().id}


async def outage(club, people):
    """Discord goes down, a turn is played, a vote is opened and a player is nudged."""
    await club.start("clone-wars", people[:3], options="jedi=dealt")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.play_turn(by="commands")
    await people[0].slash("game pace", reminders=6)
    await club.wait(HOUR + 60)
    await next(person for person in people if person is not club.on_turn()).slash("nudge")
    yield "outage", {"player": club.on_turn().id}


async def make_database(folder, scratch):
    scenes = {}
    async with stored_server(scratch / "live.db") as club:
        people = list(club.people.values())
        await people[0].slash("settings", where="dm", timezone="Europe/Berlin", quiet_hours="3-4")
        for part in (
            expired_lobby(club, people),
            mid_turn_games(club, people),
            open_votes(club, people),
            standing_order(club, people),
            ended_games(club, people, folder),
            open_lobby(club, people),
            locked_thread(club, people),
            outage(club, people),
        ):
            async for name, scene in part:
                scenes[name] = {"game": club.table().id, **scene}
        with closing(sqlite3.connect(scratch / "live.db")) as db:
            db.execute("VACUUM INTO ?", (str(scratch / "copy.db"),))
        noted = {"seconds": club.env.backend.clock.elapsed, "scenes": scenes}
    (folder / "turnpost.db.gz").write_bytes(gzip.compress((scratch / "copy.db").read_bytes(), mtime=0))
    (folder / "discord").mkdir()
    (folder / "discord" / "scenes.json").write_text(json.dumps(noted) + "\n", encoding="utf-8")


def make_pack(folder):
    """An owner's pack with one name changed, and a game that carries it."""
    text = built_in_text(OWNED_FILE).replace('name = "Stilgar"', 'name = "Stilgar the Naib"')
    (folder / "packs" / OWNED_FILE).parent.mkdir(parents=True)
    (folder / "packs" / OWNED_FILE).write_text(text, encoding="utf-8")
    game = rules.new_game("conquest", 4, "saved", packs=rules.Packs(owned=((OWNED_FILE, text),)))
    (folder / "conquest-owned-pack.json").write_text(half_finished_turn(game) + "\n", encoding="utf-8")


def main(name):
    folder = Path(__file__).parent / name
    folder.mkdir()
    for save, (game, players, options) in MAIN_SETUPS.items():
        saved = half_finished_turn(rules.new_game(game, players, name, options))
        (folder / f"{save}.json").write_text(saved + "\n", encoding="utf-8")
    make_pack(folder)
    with TemporaryDirectory() as scratch:
        asyncio.run(make_database(folder, Path(scratch)))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
