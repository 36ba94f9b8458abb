"""People who press anything, in any order, must never break a game or leave it stuck."""

import os
import re
from random import Random

import pytest

from tests.bot.club import HOUR

pytestmark = pytest.mark.usefixtures("many_reads")

STEPS = 120 * int(os.environ.get("TURNPOST_DEPTH", 1))
COMMANDS = ["undo", "undo", "orders", "orders", "play", "hand", "log", "status", "nudge", "games", "pass"]
COMMANDS += ["board", "watch"]
COMMANDS += ["game stand-in", "game return", "game return", "game pause", "game resume", "game resume"]


async def press_anything(rng, person, message):
    ids = [id_ for id_ in message.enabled if id_.startswith("tp:")]
    if message.menus and rng.random() < 0.6:
        menu = rng.choice(message.menus)
        return await person.choose(message, rng.choice(menu["options"])["value"])
    return await person.press(message, custom_id=rng.choice(ids)) if ids else message


def assert_not_stuck(club):
    table, game = club.table(), club.game()
    assert table.people
    if not table.paused:
        assert [seat.number for seat in table.awaited] == sorted(game.waiting())
        assert all(seat.present for seat in table.awaited)
    for seat in table.seats:
        assert not seat.held or table.paused or club.rows("SELECT 1 FROM timers WHERE kind = 'order'")
    assert club.rows("SELECT kind FROM outbox WHERE sent_at IS NULL") == []


def assert_no_secret_strays(club, person, answer):
    """The stand-in pictures say whose view they show, and a padlock marks each secret line of a story."""
    seat = club.table().seat_of(person.id)
    own = seat.number if seat and answer.private else None
    assert set(re.findall(r"as seen by seat (\w+)", answer.everything)) <= {"None", str(own)}
    assert own is not None or "🔒" not in answer.text


@pytest.mark.parametrize("game", ["uprising", "conquest", "clone-wars"])
@pytest.mark.slow
async def test_random_presses_commands_and_waits(club, caplog, game):
    rng, people = Random(game), club.crowd(3)
    await club.start(game, people, computers=1, pace=["Turn deadline: 2 days"])
    await people[0].slash("settings", order_delay=90)
    people += [club.person("Sub"), club.moderator()]
    screens = {person.id: [] for person in people}

    for _ in range(STEPS):
        if club.table().status != "running":
            break
        assert_not_stuck(club)
        person, roll = rng.choice(people), rng.random()
        if roll < 0.3 and not club.table().paused:
            await club.play(picks=3)
        elif roll < 0.55:
            screens[person.id].append(await person.slash(rng.choice(COMMANDS)))
            assert_no_secret_strays(club, person, screens[person.id][-1])
        elif roll < 0.57:
            await person.slash("game replace", substitute=rng.choice(people).member)
        elif roll < 0.6:
            await club.wait(rng.choice([2, 30]) * HOUR)
        else:
            recent = [*screens[person.id][-2:], *person.dms[-2:], *club.posts[-2:]]
            screens[person.id].append(await press_anything(rng, person, rng.choice(recent)))

    assert len(club.moves()) > 20
    for post in club.posts:
        assert_no_secret_strays(club, people[0], post)
    assert "Discord refused" not in caplog.text
