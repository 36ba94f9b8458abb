"""What an earlier version saved must load, and play to the end. `make.py` writes the files."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

import rules
from bot.cli import computer_games
from bot.cli.main import main
from bot.devtools import offline_tables
from bot.store import games, outbox, people
from bot.store.sqlite import schema
from bot.tables import queries
from rules.core.migrations import migrated

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("*/*.json"))


def named(path):
    return f"{path.parent.name}/{path.name}"


def test_every_game_has_a_save():
    assert {json.loads(path.read_bytes())["setup"]["game"] for path in SAVES} == set(rules.GAMES)


@pytest.mark.parametrize("path", SAVES, ids=named)
def test_the_migrations_leave_no_field_to_a_default(path):
    """Otherwise a later change of that default would change the old game."""
    text = path.read_text(encoding="utf-8")
    saved = json.loads(text)

    state = migrated(saved["state"], saved["format"], rules.engine(saved["setup"]["game"]).migrations)

    assert state == json.loads(rules.load(text).dump())["state"]


@pytest.mark.parametrize("path", SAVES, ids=named)
def test_a_saved_game_plays_to_the_end(path):
    game = rules.load(path.read_text(encoding="utf-8"))
    assert game.result() is None and game.turn > 1
    for decision in game.decisions():
        assert game.view(decision.seat).seat == decision.seat
        assert all(option.label for option in decision.options)

    computer_games.play(game, ["random"] * game.setup.players, Random(0))

    assert game.result() is not None


@pytest.mark.parametrize("path", sorted(HERE.glob("*/exports/record.json")), ids=lambda path: path.parts[-3])
def test_an_exported_record_verifies(path):
    assert main(["verify", str(path)]) == 0


@pytest.mark.parametrize("folder", sorted(HERE.glob("*/packs")), ids=named)
def test_an_owners_pack_is_read_from_its_folder_and_from_a_save(folder, capsys):
    saved = rules.load((folder.parent / "conquest-owned-pack.json").read_text(encoding="utf-8"))

    assert main(["components", "conquest", "--packs", str(folder)]) == 0
    assert "Stilgar the Naib" in capsys.readouterr().out
    assert "Stilgar the Naib" in [one.name for one in rules.engine("conquest").components(saved.setup)]


def finish(tx):
    game, rng = tx.game, Random(0)
    for number, option_id in computer_games.moves(game.copy(), ["random"] * game.setup.players, rng):
        seat = tx.table.seats[number]
        tx.play(seat, option_id, "computer" if seat.computer else "person")


async def test_the_first_saved_database_is_upgraded_and_its_games_play_to_the_end(tmp_path):
    database = tmp_path / "turnpost.db"
    database.write_bytes(gzip.decompress((HERE / "0.1.0" / "turnpost.db.gz").read_bytes()))
    async with offline_tables.open_tables(database) as tables:
        running = await tables.db.read(games.running_games)
        assert len(running) >= 4
        for game_id in running:
            host = (await tables.table(game_id)).host_id
            assert await tables.db.read(people.note, game_id, host) == "A note"
            post = [entry for entry in await tables.db.read(outbox.unsent, game_id) if entry.kind == "post"][
                -1
            ]
            assert (await tables.db.read(queries.post_view, game_id, post.message)).view.waiting

            await tables.change(game_id, offline_tables.usual_pick, Random(0))
            await tables.idle()
            await tables.change(game_id, finish)

            assert (await tables.table(game_id)).status == "finished"
        assert await tables.db.read(schema.damage) == []
    assert schema.version(database) == schema.latest()
