"""Takes the README's picture of the demo: `python -m tests.bot.demo.screenshot`."""

import asyncio
import io
from pathlib import Path
from random import Random
from unittest.mock import patch

from PIL import Image

import rules
from bot.devtools.demo.site import serving
from bot.devtools.demo.start import demo_game
from rules import computer
from tests.bot.demo import browser
from tests.bot.demo.shortcuts import change_game

TARGET = Path(__file__).parents[3] / "docs" / "images" / "demo.png"
TURNS = 7
HEIGHT, SCALE, GAP = 836, 1.5, 24


async def play(demo):
    rng = Random(1)

    def play_a_turn(tx):
        seat = tx.game.waiting()[0]
        while seat in tx.game.waiting():
            tx.play(tx.table.seats[seat], computer.pick(tx.game, seat, "normal", rng), "person")
            tx.end_free_undo()

    for _ in range(TURNS):
        await demo.simulation.skip(3600)
        await change_game(demo, play_a_turn)


async def main():
    async with demo_game(rules.engine("imperium").settle(4, {}), 4) as demo, serving(demo) as address:
        await play(demo)
        async with browser.visit(address, "phone", device_scale_factor=SCALE) as you:

            async def shot():
                await you.newest.locator("img").evaluate_all(
                    "all => Promise.all(all.map(one => one.decode()))"
                )
                return Image.open(io.BytesIO(await you.page.screenshot()))

            await you.page.set_viewport_size({"width": 390, "height": HEIGHT})
            await you.page.reload()
            await you.wait()
            thread = await shot()
            await you.go_to("Your DMs")
            cards = await shot()
            await you.press_button("Signet Ring")
            shots = [thread, cards, await shot()]
    together = Image.new("RGBA", (len(shots) * (thread.width + GAP) - GAP, thread.height))
    for number, one in enumerate(shots):
        together.paste(one, (number * (thread.width + GAP), 0))
    together.save(TARGET, optimize=True)


if __name__ == "__main__":
    with patch("bot.tables.lobby.lobbies.secrets.token_hex", return_value="2" * 32):
        asyncio.run(main())
