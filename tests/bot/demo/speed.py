"""Times the page in a game of 5 posts and in one of 200: `python -m tests.bot.demo.speed`.

Each demo has a process of its own, and the two are timed in turn, so that other load falls on both alike.
"""

import asyncio
import multiprocessing
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random
from statistics import median
from unittest.mock import patch

import rules
from bot.devtools.demo.site import serving
from bot.devtools.demo.start import demo_game
from tests.bot.demo import browser
from tests.bot.demo.shortcuts import change_game

SIZES = (5, 200)
REPEATS = 15


async def serve(posts, addresses, done):
    """Six people, so that every turn is a post with a board, and a DM with a hand."""
    rng = Random(1)

    def play_a_turn(tx):
        seat = tx.game.waiting()[0]
        while seat in tx.game.waiting():
            ids = tx.game.decision(seat).ids
            # An early Reveal would end the game in too few turns.
            longer = [id_ for id_ in ids if id_ != "reveal"]
            tx.play(tx.table.seats[seat], rng.choice(longer or ids), "person")
            tx.end_free_undo()

    async with demo_game(rules.engine("uprising").settle(6, {}), 6) as demo, serving(demo) as address:
        thread = demo.guild.backend.messages[demo.guild.channel.threads[0].id]
        while len(thread) < posts:
            await change_game(demo, play_a_turn)
        print(f"{len(thread)} posts are ready", flush=True)
        addresses.put((posts, address))
        await asyncio.to_thread(done.wait)


def run_server(posts, addresses, done):
    # With this seed, the game lasts long enough.
    with patch("bot.tables.lobby.lobbies.secrets.token_hex", return_value="1" * 32):
        asyncio.run(serve(posts, addresses, done))


async def shown(you):
    await you.wait()
    await you.newest.locator(".picture img").evaluate_all(
        "all => Promise.all(all.map(each => each.decode()))"
    )


async def reload(you):
    await you.page.reload()
    await shown(you)


async def press(you):
    await you.press_button("My hand")
    await shown(you)


async def command(you):
    await you.send("/rules combat")


async def change_place(you):
    await you.go_to("Your DMs")
    await you.go_to("Uprising")
    await shown(you)


async def measure(addresses):
    seconds = defaultdict(list)
    async with AsyncExitStack() as stack:
        visitors = {n: await stack.enter_async_context(browser.visit(addresses[n], "phone")) for n in SIZES}
        for _ in range(REPEATS):
            for step in (reload, press, command, change_place):
                for posts, you in visitors.items():
                    began = time.perf_counter()
                    await step(you)
                    seconds[step.__name__, posts].append(time.perf_counter() - began)
                    if step in (press, command):
                        # Or the short thread would grow.
                        await you.press_button("Dismiss message")
    for (name, posts), taken in seconds.items():
        print(f"{name:<13} after {posts:>3} posts: median {1000 * median(taken):.0f} ms")


if __name__ == "__main__":
    queue, done = multiprocessing.Queue(), multiprocessing.Event()
    for size in SIZES:
        multiprocessing.Process(target=run_server, args=(size, queue, done)).start()
    try:
        asyncio.run(measure(dict(queue.get(timeout=900) for _ in SIZES)))
    finally:
        done.set()
