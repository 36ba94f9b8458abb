"""Formats in the demo."""

from base64 import b64encode

from bot.devtools.demo.actions import Actions
from bot.devtools.demo.guild import MODERATOR
from bot.devtools.demo.start import demo_game
from bot.store import formats
from rules.formats import read_format, usual_setup
from tests.bot.formats.files import HOUSE


async def test_the_demo_begins_with_a_format_and_its_moderator_can_upload_another(quick_pictures):
    nameless = read_format(HOUSE.encode()).format
    async with demo_game(usual_setup(nameless)) as demo:
        guild, bot = demo.guild, demo.simulation.env.bot
        place = guild.backend.get_channel(guild.channel.id)
        file = {"name": "a.toml", "base64": b64encode(b'game = "conquest"').decode()}
        moderator = Actions(demo.simulation, guild, guild.people[MODERATOR], place)
        await moderator.command("format add", {"name": "War", "file": file})

        table = await bot.tables.table(1)
        assert table.status == "running" and table.format.not_enforced == nameless.not_enforced
        assert (await bot.db.read(formats.get, guild.handle.id, "War")).game == "conquest"
