"""Today's bot, started on a database that a release left in mid-play. `make.py` sets each scene."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from simcord.components import walk_components

from bot.store import outbox
from bot.store.sqlite import schema
from tests.bot.after.endings import finish, uploads
from tests.bot.club import BUTTON, DAY, HOUR, Message
from tests.bot.conftest import quick_pictures, quick_simulation  # noqa: F401
from tests.saves.server import stored_server

SETS = sorted(path.parent.parent for path in Path(__file__).parent.glob("*/discord/scenes.json"))


@pytest.fixture(params=SETS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
async def club(folder, tmp_path, quick_pictures, quick_simulation, caplog):  # noqa: F811
    database = tmp_path / "stored.db"
    database.write_bytes(gzip.decompress((folder / "turnpost.db.gz").read_bytes()))
    noted = json.loads((folder / "discord" / "scenes.json").read_bytes())
    async with stored_server(tmp_path / "empty.db") as club:
        backend = club.env.backend
        await club.wait(noted["seconds"] + 1 - backend.clock.elapsed)
        with closing(sqlite3.connect(database)) as db:
            for (thread_id,) in db.execute("SELECT thread_id FROM games WHERE thread_id IS NOT NULL"):
                add_thread(backend, club.channel, thread_id)
        club.settings = club.settings.model_copy(update={"database": database})
        club.scenes = noted["scenes"]
        await club.restart()
        yield club
    assert [record.message for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


def add_thread(backend, channel, thread_id):
    """A thread has the id of the lobby from which it hangs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backend, "snowflake", lambda: thread_id)
        lobby = backend.create_message(channel.id, backend.bot_user.id, "A lobby")
    backend.create_thread(channel.id, "A game", backend.bot_user.id, message_id=lobby.id)
    backend.messages[thread_id].clear()


def enter(club, name):
    """From here on the club's verbs mean this scene's game. Returns the scene and its player."""
    scene = club.scenes[name]
    club.game_id = scene["game"]
    return scene, club.people.get(scene.get("player"))


async def press(club, person, controls, label, channel=None):
    """A button that the release posted."""
    button = next(one for one in walk_components(controls) if one["type"] == BUTTON and one["label"] == label)
    backend, row = club.env.backend, {"type": 1, "components": [button]}
    posted = backend.create_message((channel or club.thread()).id, backend.bot_user.id, "", components=[row])
    return await person.press(Message(club.env, posted), label)


@pytest.mark.parametrize("game", ["imperium", "uprising", "conquest", "clone-wars"])
async def test_a_half_finished_turn_can_be_undone_and_the_game_played_out(club, game):
    scene, player = enter(club, f"mid-turn {game}")
    moves = len(club.moves())

    await press(club, player, scene["panel"], "Undo")

    assert len(club.moves()) == moves - 1
    assert "A note" in (await player.slash("notes")).text
    assert "Rematch" in (await finish(club)).buttons


async def test_a_posted_pick_is_still_made(club):
    scene, player = enter(club, "mid-turn conquest")
    pick = next(one for one in walk_components(scene["panel"]) if "tp:pick:" in one.get("custom_id", ""))
    await player.slash("settings", confirm=False)
    moves = len(club.moves())

    await press(club, player, scene["panel"], pick["label"])

    assert club.moves()[moves].option_id == pick["custom_id"].split(":", 5)[5]


async def test_an_open_undo_vote_passes_and_takes_the_turn_back(club):
    scene, asker = enter(club, "undo vote")
    assert club.moves()

    for voter in set(club.table().people) - {asker.id}:
        await press(club, club.people[voter], scene["ballot"], "Yes")

    assert (club.moves(), club.on_turn()) == ([], asker)


async def test_a_vote_keeps_the_answers_that_were_given(club):
    scene, last_voter = enter(club, "pause vote")

    ballot = await press(club, last_voter, scene["ballot"], "Yes")

    assert club.table().paused and "No: " in ballot.text


async def test_a_standing_order_is_followed(club):
    _, owner = enter(club, "standing order")

    await club.play_turn(by="commands")

    assert [(move.user_id, move.source, move.option_id) for move in club.moves()[-2:]] == [
        (owner.id, "order", "reveal"),
        (owner.id, "order", "end"),
    ]


async def test_unsent_messages_are_sent_once(club):
    _, player = enter(club, "outage")

    await club.wait(2 * HOUR)

    post, ballot = club.posts
    assert post.pinged == [player.id] and "asks for a new pace" in ballot.text
    turn, nudge = player.dms
    assert turn.picks and "sent this nudge" in nudge.text
    enter(club, "locked thread")
    assert len(club.posts) == 1 and club.table().trouble == ""
    assert club.rows("SELECT kind FROM outbox WHERE sent_at IS NULL") == []


async def test_every_stored_message_is_read_and_would_be_written_the_same(club):
    entries = [entry for entry, _ in club.read(outbox.everything)]

    assert len({entry.kind for entry in entries}) >= 18
    assert [entry.message.payload() for entry in entries] == [entry.payload for entry in entries]


@pytest.mark.parametrize("folder", [Path(__file__).parent / "4b707d1"], ids=["4b707d1"])
async def test_the_database_is_backed_up_before_its_saves_change_format(club, folder):
    (backup,) = (club.settings.database.parent / "backups").glob("stored-*-schema-*.db")

    assert schema.version(backup) < schema.version(club.settings.database) == schema.latest()


async def test_stored_timers_fire(club):
    _, player = enter(club, "mid-turn imperium")

    await club.wait(DAY + 2 * HOUR)

    assert any("⏰" in dm.text and f"#{club.table().id}]" in dm.text for dm in player.dms)


async def test_a_lobby_fills_and_starts_with_its_options(club):
    scene, player = enter(club, "lobby")

    await press(club, player, scene["lobby"], "Join", club.channel)

    assert club.table().status == "running" and club.game().setup.on("choam")


async def test_a_finished_game_keeps_its_ratings_replay_and_record(club, folder):
    scene, player = enter(club, "finished")
    stored = json.loads((folder / "exports" / "record.json").read_bytes())

    files = uploads(club, await press(club, player, scene["recap"], "Export"))
    replay = await press(club, player, scene["recap"], "Replay")

    assert json.loads(files[f"conquest-{scene['game']}.json"]) == stored
    assert replay.pictures == ["board.png"]
    assert "(you)" in (await player.slash("leaderboard")).text
    assert "Europe/Berlin" in (await player.slash("settings")).text


async def test_each_released_page_name_opens_its_page(club):
    scene, player = enter(club, "mid-turn imperium")
    marks = {
        "panel": "tp:pick:",
        "hand": "### Hand",
        "choices": "### ",
        "orders": "## Standing orders",
        "board": "board as seen by",
        "status": "Reminders after",
        "notes": "## Your notes",
        "log": "Log, page",
    }

    for page, mark in marks.items():
        button = {
            "type": BUTTON,
            "style": 2,
            "label": page,
            "custom_id": f"tp:open:{scene['game']}:{page}:0:",
        }
        answer = await press(club, player, [button], page)

        assert mark in answer.everything, page
        assert bool(answer.picks) == (page == "panel"), page
