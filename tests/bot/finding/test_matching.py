"""Whom a queue matches and when, and two things at once, below Discord."""

import asyncio
from random import Random

import pytest

from bot.store import formats as stored_formats
from bot.store import games, queue_entries
from bot.store.queue_entries import Queue
from bot.tables import limits
from bot.tables.durations import DAY, HOUR
from bot.tables.errors import Refusal
from bot.tables.lobby import invitations, lobbies, queues
from bot.tables.pace import Pace
from rules.core.formats import Format
from tests.bot.finding.offline import GUILD, HOME, ORGANISER, people
from tests.bot.finding.test_seating import invite

HERE = queues.Location(HOME, HOME, [HOME])


async def rated(tables, size, *points):
    """People with these ratings, counted from a newcomer's."""
    row = (
        "INSERT INTO ratings (guild_id, game, user_id, mu, sigma, games, wins, players, teams, season)"
        " VALUES (?, 'conquest', ?, ?, 3, 10, 5, ?, 0, 0)"
    )
    rows = [(GUILD, user_id, 25 + own / 40, size) for user_id, own in enumerate(points, 1)]
    await tables.db.write(lambda db: db.executemany(row, rows).close())
    return people(len(points))


def join(tables, person, size=2, format="", days=3):
    queue = Queue("conquest", format, size, Pace().text())
    return tables.change_server(GUILD, queues.join, person, queue, HERE, days)


async def wait(tables, seconds):
    tables.clock.now += seconds
    tables.fire_due_timers()
    await tables.idle()


async def seated(tables):
    made = await tables.db.read(games.in_server, GUILD)
    return [sorted((await tables.table(game_id)).people) for game_id in sorted(made)]


async def waiting(tables):
    return [entry.user_id for entry in await tables.db.read(queue_entries.in_server, GUILD)]


def at_once(*changes):
    return asyncio.gather(*changes, return_exceptions=True)


async def test_people_far_apart_wait_and_each_gets_a_closer_opponent(tables):
    strong, weak, also_weak, also_strong = await rated(tables, 2, 400, -300, -150, 250)
    for person in (strong, weak):
        assert await join(tables, person) is None
    await wait(tables, HOUR - 60)
    for person in (also_weak, also_strong):
        assert await join(tables, person)
    assert await seated(tables) == [[2, 3], [1, 4]]


async def test_after_an_hour_the_longest_waiting_plays_with_those_nearest_to_them(tables):
    for person in await rated(tables, 3, 900, -600, 0, 300, -300):
        await join(tables, person, 3)
    await wait(tables, HOUR - 1)
    assert await seated(tables) == []

    await wait(tables, 1)
    assert await seated(tables) == [[1, 3, 4]] and await waiting(tables) == [2, 5]


async def test_an_entry_does_not_expire_while_waiting_for_a_closer_match(tables):
    strong, weak = await rated(tables, 2, 400, -400)
    await join(tables, strong, days=1)
    await wait(tables, DAY - 60)
    await join(tables, weak)
    await wait(tables, 60)
    assert await seated(tables) == [[1, 2]]


async def test_nobody_is_seated_from_an_entry_that_expired_in_an_outage(tables):
    for person in await rated(tables, 2, 400, -400):
        await join(tables, person, days=1)
    await wait(tables, 2 * DAY)
    assert await seated(tables) == await waiting(tables) == []


async def test_a_full_table_never_waits_for_over_an_hour(tables):
    rng = Random(1)
    for person in await rated(tables, 4, *(rng.gauss(0, 300) for _ in range(40))):
        await join(tables, person, 4)
        await wait(tables, rng.uniform(0, HOUR / 3))
        entries = await tables.db.read(queue_entries.in_server, GUILD)
        assert len(entries) < 4 or tables.clock() - entries[3].joined_at < HOUR
    await wait(tables, HOUR)
    assert sorted(user_id for table in await seated(tables) for user_id in table) == list(range(1, 41))


async def test_a_removed_format_cancels_its_entries_and_says_so(tables):
    await tables.db.write(stored_formats.put, GUILD, Format(name="Ours", game="conquest"))
    for person in await rated(tables, 2, 400, -400):
        await join(tables, person, format="Ours")
    await tables.db.write(stored_formats.remove, GUILD, "Ours")
    await wait(tables, HOUR)

    told = "SELECT user_id FROM outbox WHERE kind = 'queue left' AND NOT json_extract(payload, '$.expired')"
    assert sorted(await tables.db.read(lambda db: [row[0] for row in db.execute(told)])) == [1, 2]
    assert await seated(tables) == await waiting(tables) == []


async def test_a_match_waits_while_the_server_is_full(tables, monkeypatch):
    for person in await rated(tables, 2, 400, -400):
        await join(tables, person)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "GAMES_A_SERVER", 0)
        await wait(tables, HOUR)
        assert await waiting(tables) == [1, 2]
    await wait(tables, HOUR)
    assert await seated(tables) == [[1, 2]]


async def test_many_joining_at_once_are_each_seated_once(tables):
    await at_once(*(join(tables, person, 4) for person in people(10)))
    assert await seated(tables) == [[1, 2, 3, 4], [5, 6, 7, 8]] and await waiting(tables) == [9, 10]


@pytest.mark.parametrize("leaves_first", [True, False])
async def test_leaving_as_a_match_is_made_does_one_or_the_other(tables, leaves_first):
    ana, ben = people(2)
    await join(tables, ana)
    both = [tables.change_server(GUILD, queues.leave, ana), join(tables, ben)]
    outcomes = await at_once(*(both if leaves_first else both[::-1]))
    refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
    assert (refused, await seated(tables)) == ((False, []) if leaves_first else (True, [[1, 2]]))


async def test_everyone_accepting_twice_at_once_starts_one_game(tables):
    table = await invite(tables, people(4))
    clicks = [tables.change(table.id, lobbies.join, person, tables.packs) for person in people(4) * 2]
    assert [isinstance(outcome, Refusal) for outcome in await at_once(*clicks)] == [False] * 4 + [True] * 4
    assert await seated(tables) == [[1, 2, 3, 4]]


@pytest.mark.parametrize("kicked_first", [True, False])
async def test_a_kick_and_the_last_acceptance_cannot_both_count(tables, kicked_first):
    ana, ben = people(2)
    table = await invite(tables, [ana, ben])
    await tables.change(table.id, lobbies.join, ana, tables.packs)
    both = [
        tables.change(table.id, invitations.kick, ORGANISER, ben),
        tables.change(table.id, lobbies.join, ben, tables.packs),
    ]
    first, second = await at_once(*(both if kicked_first else both[::-1]))
    assert first is None and isinstance(second, Refusal)
    assert (await tables.table(table.id)).status == ("lobby" if kicked_first else "running")


async def test_two_strangers_cannot_share_a_free_seat_or_take_a_held_one(tables):
    ana, ben, cy, dee, eli = people(5)
    table = await invite(tables, [ana, ben, cy])
    await tables.change(table.id, invitations.decline, ana)
    await tables.change(table.id, invitations.open_to_all, ORGANISER)
    await at_once(*(tables.change(table.id, lobbies.join, one, tables.packs) for one in (dee, eli, ben, cy)))
    assert await seated(tables) == [[2, 3, 4]]
