"""`/game new`, and the lobby's buttons and menus."""

import asyncio
from collections.abc import Awaitable

import discord
from discord import app_commands

import rules
from bot.delivery import homes, replies, sending
from bot.feature import Choices, Feature, answer, chosen, composes, handles, who
from bot.panels import lobby as lobby_panel
from bot.panels.screen import Screen
from bot.store.records import Owed, Table
from bot.tables import lobby
from bot.tables.errors import Refusal
from rules import computer
from rules.core.setup import LobbyOption, Value

_TITLES = {
    "imperium": "Dune: Imperium",
    "uprising": "Dune: Imperium – Uprising",
    "conquest": "Dune: A Game of Conquest and Diplomacy",
    "clone-wars": "Star Wars: The Clone Wars",
}
_GAMES = [app_commands.Choice(name=_TITLES.get(game, game), value=game) for game in rules.GAMES]
_ON_OFF = [app_commands.Choice(name=value, value=value) for value in ("on", "off")]


class Lobby(Feature):
    @app_commands.command(description="Open a lobby for a new game", extras={"group": "game"})
    @app_commands.describe(
        game="What to play",
        players="Seats in all, yours and the computers' included",
        computers="Seats for computer players",
        choam="Uprising's CHOAM module",
        bloodlines="The Bloodlines expansion",
        tech="Bloodlines' Tech module",
        alliance="Conquest's two-player alliance game",
        difficulty="For The Clone Wars, or against Rivals",
        villain="The Clone Wars' villain",
        level="How well the computers play",
        options="Any other options, as name=value name=value",
    )
    @app_commands.choices(game=_GAMES, choam=_ON_OFF, bloodlines=_ON_OFF, tech=_ON_OFF, alliance=_ON_OFF)
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        players: int | None = None,
        computers: int = 0,
        choam: str | None = None,
        bloodlines: str | None = None,
        tech: str | None = None,
        alliance: str | None = None,
        difficulty: str | None = None,
        villain: str | None = None,
        level: str = "normal",
        options: str = "",
    ) -> None:
        named = {"choam": choam, "bloodlines": bloodlines, "tech": tech, "alliance": alliance}
        named |= {"difficulty": difficulty, "villain": villain}

        async def open_it() -> None:
            wanted = _parsed(options) | {name: value for name, value in named.items() if value}
            arguments = (game, players, computers, wanted, self.tables.packs, level.strip().lower())
            await self.open_lobby(
                interaction, await asyncio.to_thread(lobby.draft, who(interaction), *arguments)
            )

        await answer(interaction, open_it())

    async def open_lobby(self, interaction: discord.Interaction, draft: Table) -> None:
        """Answer with a public lobby. Whatever can be refused in private is, before acknowledging."""
        home_id = homes.home_for(interaction)
        await replies.acknowledge(interaction, public=True)
        table = await self.tables.open(draft, interaction.guild_id or 0, home_id, interaction.channel_id or 0)
        message_id = await replies.show(interaction, await self._screen(table))
        await self.tables.move(table.id, lobby.shown, message_id, self.tables.packs)
        if len(table.seats) == table.players and not interaction.extras.get("lost"):
            await replies.show(interaction, await self._current(table.id))

    @new.autocomplete("difficulty")
    async def _difficulties(self, interaction: discord.Interaction, typed: str) -> Choices:
        return _values(interaction, "difficulty", typed)

    @new.autocomplete("villain")
    async def _villains(self, interaction: discord.Interaction, typed: str) -> Choices:
        return _values(interaction, "villain", typed)

    @new.autocomplete("options")
    async def _any_option(self, interaction: discord.Interaction, typed: str) -> Choices:
        """Completes the last pair. A game that starts at once has no lobby, so this lists its options."""
        *done, last = typed.lower().split(" ")
        pairs = {f"{option.name}={value.value}": (option, value) for option, value in _offered(interaction)}
        if last in pairs:
            done, last = [*done, last], ""
        given = {word.partition("=")[0] for word in done}
        # The name is the value, since a client sends the name if the text is edited after a choice.
        lines = [
            " ".join([*filter(None, done), pair])
            for pair, (option, value) in pairs.items()
            if option.name not in given
            and value.value != option.default
            and last in f"{pair} {option.label} {value.label}".lower()
        ]
        lines = [" ".join(done), *lines] if typed.lower() == " ".join(done) and done else lines
        return [app_commands.Choice(name=line, value=line) for line in lines if len(line) <= 100][:25]

    @new.autocomplete("level")
    async def _levels(self, interaction: discord.Interaction, typed: str) -> Choices:
        game = interaction.namespace.game
        levels = computer.levels(game) if game in rules.GAMES else ("normal", "random")
        return [app_commands.Choice(name=level, value=level) for level in levels if typed.lower() in level]

    @handles(lobby_panel.SEAT)
    async def _seat(self, interaction: discord.Interaction, game_id: int, verb: str) -> Screen:
        change, asker, packs = self.tables.move, who(interaction), self.tables.packs
        if verb in ("leave", "remove"):
            await change(game_id, lobby.leave if verb == "leave" else lobby.remove_computer, asker)
        else:
            homes.home_for(interaction)
            step = {"join": lobby.join, "add": lobby.add_computer, "start": lobby.start_now}[verb]
            await change(game_id, step, asker, packs)
        return await self._current(game_id)

    @handles(lobby_panel.OPTION)
    async def _option(self, interaction: discord.Interaction, game_id: int, name: str) -> Screen:
        return await self._set_options(interaction, game_id, {name: chosen(interaction)[0]})

    @handles(lobby_panel.SWITCHES)
    async def _switches(self, interaction: discord.Interaction, game_id: int) -> Screen:
        switches = lobby_panel.switches(await self.tables.table(game_id))
        wanted = {option.name: "on" if option.name in chosen(interaction) else "off" for option in switches}
        return await self._set_options(interaction, game_id, wanted)

    @handles(lobby_panel.PLAYERS)
    async def _players(self, interaction: discord.Interaction, game_id: int) -> Screen:
        arguments = (who(interaction), int(chosen(interaction)[0]), self.tables.packs)
        return await self._from_menu(
            interaction, game_id, self.tables.change(game_id, lobby.set_players, *arguments)
        )

    @handles(lobby_panel.SET_ASIDE)
    async def _set_aside(self, interaction: discord.Interaction, game_id: int) -> Screen:
        """The new lobby is a new message, since only one thread can hang from each."""
        home_id, packs = homes.home_for(interaction), self.tables.packs
        draft = await self.tables.change(game_id, lobby.set_aside, who(interaction), packs)
        table = await self.tables.open(draft, interaction.guild_id or 0, home_id, interaction.channel_id or 0)
        screen = await self._screen(table)
        try:
            message = await interaction.followup.send(**sending.new_message(screen), wait=True)
        except replies.UNREACHABLE:
            return screen
        await self.tables.change(table.id, lobby.shown, message.id, packs, wait=True)
        return await self._current(game_id)

    @handles(lobby_panel.HOUSE_RULE)
    async def _house_rule(self, interaction: discord.Interaction, game_id: int) -> Screen:
        name, _, value = chosen(interaction)[0].partition("=")
        await self.tables.change(game_id, lobby.set_house_rule, who(interaction), name, value)
        return await self._current(game_id)

    @handles(lobby_panel.ROLE)
    async def _role(self, interaction: discord.Interaction, game_id: int) -> Screen:
        (value,) = chosen(interaction)
        role = None if value == lobby_panel.DEAL else int(value)
        await self.tables.change(game_id, lobby.take_role, who(interaction), role, self.tables.packs)
        return await self._current(game_id)

    @composes("lobby")
    async def _expired(self, table: Table, owed: Owed) -> Screen:
        return await self._screen(table)

    async def _set_options(
        self, interaction: discord.Interaction, game_id: int, wanted: dict[str, str]
    ) -> Screen:
        change = self.tables.change(game_id, lobby.set_options, who(interaction), wanted, self.tables.packs)
        return await self._from_menu(interaction, game_id, change)

    async def _from_menu(
        self, interaction: discord.Interaction, game_id: int, change: Awaitable[None]
    ) -> Screen:
        try:
            await change
        except (Refusal, rules.SetupError):
            # Otherwise their client would go on showing the refused choice.
            await replies.show(interaction, await self._current(game_id))
            raise
        return await self._current(game_id)

    async def _current(self, game_id: int) -> Screen:
        await self.bot.courier.flush(game_id)
        return await self._screen(await self.tables.table(game_id))

    async def _screen(self, table: Table) -> Screen:
        return await asyncio.to_thread(lobby_panel.screen, table, self.tables.packs)


def _parsed(typed: str) -> dict[str, str]:
    pairs = [word.partition("=") for word in typed.replace(",", " ").split()]
    if not all(name and value for name, _, value in pairs):
        raise Refusal("Write options as name=value, with spaces between them: choam=on tech=off.")
    return {name: value for name, _, value in pairs}


def _offered(interaction: discord.Interaction) -> list[tuple[LobbyOption, Value]]:
    """Every value of every option, for the game and the players filled in so far."""
    game, players = interaction.namespace.game, interaction.namespace.players
    if game not in rules.GAMES:
        return []
    engine = rules.engine(game)
    counts = [players] if players in engine.player_counts else engine.player_counts
    return [(option, value) for n in counts for option in engine.lobby_options(n) for value in option.values]


def _values(interaction: discord.Interaction, name: str, typed: str) -> Choices:
    found = {value.value: value.label for option, value in _offered(interaction) if option.name == name}
    fitting = {value: label for value, label in found.items() if typed.lower() in f"{label} {value}".lower()}
    return [app_commands.Choice(name=label, value=value) for value, label in fitting.items()][:25]
