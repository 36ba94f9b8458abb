"""Ratings that a release stored carry over, and its games can still be voided."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import erasure, games, ladders
from bot.store.sqlite import schema
from bot.tables.community import ratings
from tests.bot.ladder.results import MODEL, same

RELEASED = Path(__file__).parents[2] / "saves" / "4b707d1" / "turnpost.db.gz"
GUILD = 77
HISTORY = [(1, 2), (3, 1, 2), (2, 3), (2, 1), (1, 3, 2)]
"""Each game's users, in finishing order."""


@pytest.fixture
def db(tmp_path):
    path = tmp_path / "released.db"
    path.write_bytes(gzip.decompress(RELEASED.read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.row_factory = sqlite3.Row
        yield db


def upgrade(db):
    db.executescript(schema.upgrade_script(db.execute("PRAGMA user_version").fetchone()[0]))
    assert schema.damage(db) == []


def pooled(history):
    """As the release rated them: all table sizes together."""
    skills = {}
    for order in history:
        rated = MODEL.rate([[skills.get(user) or MODEL.rating()] for user in order])
        skills |= {user: skill for user, (skill,) in zip(order, rated, strict=True)}
    return {user: (skill.mu, skill.sigma) for user, skill in skills.items()}


def store_history(db):
    """Games 1001 and on, in the release's own tables."""
    finished = dict(db.execute("SELECT * FROM games WHERE status = 'finished'").fetchone())
    for game_id, order in enumerate(HISTORY, 1001):
        seats = [sorted(order).index(user) for user in order]
        result = json.dumps({"ranking": [[seat] for seat in seats], "winners": seats[:1], "reason": ""})
        row = finished | {"id": game_id, "guild_id": GUILD, "game": "conquest", "players": len(order)}
        row |= {"result": result, "ended_at": game_id, "thread_id": None, "rated": 1}
        db.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", [*row.values()])
        db.execute("INSERT INTO endings VALUES (?, '', NULL, NULL)", (game_id,))
        for seat, user in zip(seats, order, strict=True):
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, '', ?, 1, 1)", (game_id, seat, user, user == order[0])
            )
    for user, skill in pooled(HISTORY).items():
        played, won = sum(user in order for order in HISTORY), sum(user == order[0] for order in HISTORY)
        db.execute(
            "INSERT INTO ratings VALUES (?, 'conquest', ?, ?, ?, ?, ?)", (GUILD, user, *skill, played, won)
        )


def ladder(db, players):
    return {one.user_id: (one.mu, one.sigma) for one in ladders.ratings(db, GUILD) if one.players == players}


def test_the_released_ratings_are_unchanged_by_the_upgrade_and_by_recomputing(db):
    query = "SELECT guild_id, game, user_id, mu, sigma, games, wins FROM ratings ORDER BY 1, 2, 3"
    before = [tuple(row) for row in db.execute(query)]
    upgrade(db)
    assert before and [tuple(row) for row in db.execute(query)] == before

    ratings.recompute(db, *before[0][:2])
    assert [tuple(row) for row in db.execute(query)] == before

    for (game_id,) in db.execute("SELECT game_id FROM endings WHERE carried").fetchall():
        ratings.void(db, games.get(db, game_id))
    assert db.execute(query).fetchall() == []


def test_a_rating_carries_to_each_size_that_its_owner_played(db):
    store_history(db)
    upgrade(db)

    assert ladder(db, 2) == ladder(db, 3) == pooled(HISTORY) and ladder(db, 4) == {}
    assert [(one.players, one.games, one.wins) for one in ladders.of_user(db, GUILD, "conquest", 2)] == [
        (2, 3, 2),
        (3, 2, 0),
    ]


def test_voiding_a_released_game_gives_what_the_release_would_have_had_without_it(db):
    store_history(db)
    upgrade(db)
    erasure.own_rows(db, 3)

    ratings.void(db, games.get(db, 1001))

    wanted = pooled(HISTORY[1:])
    del wanted[3]
    assert same(ladder(db, 2), wanted) and same(ladder(db, 3), wanted)
    assert ladders.of_user(db, GUILD, "conquest", 1)[0].games == 1
    assert 3 not in erasure.everyone(db)
