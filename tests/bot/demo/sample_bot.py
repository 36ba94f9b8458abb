"""A bot that sends each kind of message and control, whether or not Turnpost uses it today."""

import asyncio
import io
import threading

import discord
from discord import app_commands, ui
from PIL import Image

MARKUP = '<img src=x onerror="alert(1)"> & <b>'


def png(width=1200, height=800):
    data = io.BytesIO()
    Image.new("RGB", (width, height), "orange").save(data, "PNG")
    return data.getvalue()


def picture():
    return discord.File(io.BytesIO(png()), "map.png", description=f"A map {MARKUP}")


def reporting(item, describe):
    async def report(interaction):
        await interaction.response.send_message(describe(item), ephemeral=True)

    item.callback = report
    return item


class Form(ui.Modal, title=f"Report {MARKUP}"):
    note = ui.Label(text="Note", component=ui.TextInput(style=discord.TextStyle.paragraph))
    game = ui.Label(text="Game", component=ui.Select(options=[discord.SelectOption(label=x) for x in "XY"]))
    pace = ui.Label(
        text="Pace",
        component=ui.RadioGroup(options=[discord.RadioGroupOption(label=x) for x in ("Slow", "Fast")]),
    )
    sure = ui.Label(text="Sure", component=ui.Checkbox())
    proof = ui.Label(text="Proof", component=ui.FileUpload())

    async def on_submit(self, interaction):
        note, game, pace, sure, proof = (label.component for label in self.children)
        contents = (await proof.values[0].read()).decode()
        await interaction.response.send_message(
            f"{note.value}, {game.values[0]}, {pace.value}, {sure.value}, {contents}"
        )


class SampleBot(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)
        self.work_done = threading.Event()

    async def setup_hook(self):
        spice = await self.create_application_emoji(name="spice", image=png(16, 16))
        command = self.tree.command

        @command()
        async def classic(interaction: discord.Interaction):
            view = ui.View()
            entries = [
                discord.SelectOption(label=label, description=MARKUP) for label in ("Red", "Green", "Blue")
            ]
            entries[0].default = True
            entries[1].emoji = spice
            for item, describe in [
                (ui.Button(label=MARKUP, emoji=spice), lambda _: "Pressed"),
                (ui.Button(label="Closed", disabled=True), str),
                (ui.Select(options=entries), lambda menu: f"One: {menu.values}"),
                (ui.Select(options=entries, min_values=0, max_values=3), lambda menu: f"Any: {menu.values}"),
                (ui.UserSelect(placeholder="Who"), lambda menu: f"Who: {menu.values[0].name}"),
            ]:
                view.add_item(reporting(item, describe))
            due = discord.utils.format_dt(discord.utils.utcnow().replace(microsecond=0), "R")
            await interaction.response.send_message(f"{spice} {MARKUP} sent {due}", file=picture(), view=view)

        @command()
        async def layout(interaction: discord.Interaction):
            dms = await interaction.user.create_dm()
            form = ui.Button(label="Report")
            form.callback = lambda pressed: pressed.response.send_modal(Form())
            view = ui.LayoutView().add_item(
                ui.Container(
                    ui.Section("## Title", accessory=form),
                    ui.Separator(),
                    ui.MediaGallery(discord.MediaGalleryItem("attachment://map.png", description="A map")),
                    ui.File("attachment://log.html"),
                    ui.ActionRow(ui.Button(label="To DMs", url=dms.jump_url)),
                )
            )
            log = discord.File(io.BytesIO(b"<script>alert(1)</script>"), "log.html")
            await interaction.response.send_message(view=view, files=[picture(), log])

        @command()
        async def embed(interaction: discord.Interaction, private: bool = False):
            card = discord.Embed(title=MARKUP, description="**Bold**").add_field(name="Cost", value="3")
            await interaction.response.send_message(
                embed=card.set_image(url="attachment://map.png"), file=picture(), ephemeral=private
            )

        @command()
        async def upload(interaction: discord.Interaction, file: discord.Attachment, times: int = 1):
            await interaction.response.send_message(
                f"{file.filename}: {(await file.read()).decode() * times}"
            )

        @command()
        async def dm(interaction: discord.Interaction, text: str, silent: bool = False):
            await interaction.response.send_message("Sent", ephemeral=True)
            await interaction.user.send(f"{text}\nSecond line", silent=silent)

        @command()
        async def post(interaction: discord.Interaction, count: int):
            await interaction.response.send_message("Posting", ephemeral=True)
            for number in range(1, count + 1):
                await interaction.channel.send(f"Post {number}.")

        @command()
        async def work(interaction: discord.Interaction):
            await interaction.response.send_message("Working", ephemeral=True)
            await asyncio.to_thread(self.work_done.wait, 60)

        @command()
        async def remind(interaction: discord.Interaction, seconds: float):
            await interaction.response.send_message("I will")
            await asyncio.sleep(seconds)
            await interaction.channel.send("Reminder")

        await self.tree.sync()
