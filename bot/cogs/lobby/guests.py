"""`/game create`, `/game invite` and `/game kick`, and the buttons that answer them."""

import asyncio

import discord
from discord import app_commands

import rules
from bot.cogs.base import IN_GAME_GROUP, BaseCog, Choices, answers, game_choices, handles
from bot.cogs.lobby import game_arguments, option_arguments
from bot.cogs.lobby.game_arguments import server_of
from bot.interactions.request import Request, caller_of, identify
from bot.interactions.visibility import visible_channels
from bot.panels.kit import text
from bot.panels.kit.screen import Screen
from bot.panels.lobby import invitation_messages, lobby_message, organised_lobby
from bot.tables.caller import Caller
from bot.tables.community import server_rules
from bot.tables.errors import Refusal, literal
from bot.tables.lobby import invitations, lobbies, seating
from bot.tables.tags import channel_tag
from bot.tables.transaction import GameTransaction

_ORDERS = [
    app_commands.Choice(name="Random", value="random"),
    app_commands.Choice(name="As named: player1 goes first", value="set"),
]


class Guests(BaseCog):
    async def _lobbies(self, interaction: discord.Interaction, typed: str) -> Choices:
        caller = await identify(interaction, self.db)
        tables = await self.db.read(invitations.lobbies_run_by, caller)
        return game_choices({table.id: text.game_choice(table, caller.id) for table in tables}, typed)

    @app_commands.command(
        description="For an organiser: seat the players whom you name", extras=IN_GAME_GROUP
    )
    @app_commands.describe(
        **{f"player{number}": "A player, who must accept" for number in range(1, 7)},
        order="The turn order; random unless you say",
        name="A name for the game",
        options="Any options, as name=value name=value",
        rated="Whether it counts for ratings; it does unless you say",
    )
    @app_commands.choices(order=_ORDERS)
    @game_arguments.described
    @answers
    async def create(
        self,
        request: Request,
        player1: discord.User,
        player2: discord.User,
        player3: discord.User | None = None,
        player4: discord.User | None = None,
        player5: discord.User | None = None,
        player6: discord.User | None = None,
        game: str | None = None,
        format: str | None = None,
        order: str = "random",
        name: str = "",
        pace: str | None = None,
        options: str = "",
        rated: bool = True,
    ) -> Screen:
        caller = request.caller
        guild_id, home_id = server_rules.require_organiser(caller), await self.channel_for_new_game(request)
        named = (player1, player2, player3, player4, player5, player6)
        players = [_guest(user, home_id) for user in named if user]
        chosen = await self.db.read(game_arguments.chosen, guild_id, game, format, pace)
        wanted = (len(players), option_arguments.parsed(options), self.tables.packs)
        draft = await asyncio.to_thread(chosen.draft, *wanted, text.tidy_name(name))
        draft.rated = rated
        table = await self.tables.change_server(
            guild_id,
            seating.invite_table,
            draft,
            players,
            caller,
            home_id,
            request.channel_id,
            order == "set",
        )
        await self.services.sender.flush(table.id)
        return organised_lobby.created(await self.tables.table(table.id))

    @app_commands.command(description="Invite somebody to your lobby", extras=IN_GAME_GROUP)
    @app_commands.describe(player="Whom to invite", replacing="Whose place they take", game="Which lobby")
    @app_commands.autocomplete(game=_lobbies)
    @answers
    async def invite(
        self,
        request: Request,
        player: discord.User,
        replacing: discord.User | None = None,
        game: str | None = None,
    ) -> Screen:
        server_of(request)
        caller, replaced = request.caller, caller_of(replacing) if replacing else None
        table = await self.db.read(invitations.find_lobby, caller, game, replaced.id if replaced else None)
        guest = _guest(player, table.home_id)
        await self.tables.change(table.id, invitations.invite, caller, guest, replaced)
        return Screen([f"I have invited **{text.escape(guest.name)}** to {text.named_link(table)}."])

    @app_commands.command(description="Take somebody out of your lobby", extras=IN_GAME_GROUP)
    @app_commands.describe(player="Whom to take out", game="Which lobby")
    @app_commands.autocomplete(game=_lobbies)
    @answers
    async def kick(self, request: Request, player: discord.User, game: str | None = None) -> Screen:
        server_of(request)
        guest = caller_of(player)
        table = await self.db.read(invitations.find_lobby, request.caller, game, guest.id)
        await self.tables.change(table.id, invitations.kick, request.caller, guest)
        words = f"**{text.escape(guest.name)}** is out of {text.named_link(table)}."
        return Screen([f"{words} Only `/game invite` lets them back in."])

    @create.autocomplete("options")
    async def _any_option(self, interaction: discord.Interaction, typed: str) -> Choices:
        filled = interaction.namespace
        try:
            chosen = await self.db.read(
                game_arguments.chosen, interaction.guild_id, filled.game, filled.format
            )
        except Refusal:
            return []
        defaults = chosen.format.options if chosen.format else {}
        return option_arguments.suggest_pairs(option_arguments.Typed(chosen.game, None, defaults), typed)

    @handles(invitation_messages.ANSWER)
    async def _answer_invitation(self, request: Request, game_id: int, user_id: int, answer: str) -> Screen:
        caller = request.caller
        if caller.id != user_id:
            raise Refusal("That invitation is for somebody else. /open lists the games that you can join.")
        if answer == "yes":
            await self.tables.move(game_id, lobbies.join_from_elsewhere, caller, self.tables.packs)
        else:
            await self.tables.change(game_id, invitations.decline_from_elsewhere, caller)
        await self.services.sender.flush(game_id)
        return invitation_messages.answered(await self.tables.table(game_id), caller.name, answer == "yes")

    @handles(organised_lobby.ANSWER)
    async def _answer_in_lobby(self, request: Request, game_id: int, answer: str) -> Screen:
        if answer == "yes":
            await self.tables.move(game_id, lobbies.join, request.caller, self.tables.packs)
        else:
            await self.tables.change(game_id, invitations.decline, request.caller)
        return await self._lobby(game_id)

    @handles(organised_lobby.MANAGE)
    async def _manage(self, request: Request, game_id: int) -> Screen:
        (verb,), caller, packs = request.chosen, request.caller, self.tables.packs

        def manage(tx: GameTransaction) -> None:
            if verb in ("add", "start"):
                (lobbies.add_computer if verb == "add" else lobbies.start_now)(tx, caller, packs)
            elif verb == "remove":
                lobbies.remove_computer(tx, caller)
            else:
                (invitations.open_to_all if verb == "open" else invitations.close)(tx, caller)

        try:
            await self.tables.move(game_id, manage)
        except (Refusal, rules.SetupError):
            # Otherwise their client would go on showing the refused choice.
            await request.reply.show(await self._lobby(game_id))
            raise
        return await self._lobby(game_id)

    async def _lobby(self, game_id: int) -> Screen:
        await self.services.sender.flush(game_id)
        table = await self.tables.table(game_id)
        return await asyncio.to_thread(lobby_message.screen, table, self.tables.packs)


def _guest(user: discord.User | discord.Member, home_id: int) -> Caller:
    """Refuses somebody who could never see the invitation."""
    guest = caller_of(user)
    if user.bot:
        raise Refusal(f"{literal(guest.name)} is a bot. For a computer player, use the lobby itself.")
    if not isinstance(user, discord.Member):
        raise Refusal(f"{literal(guest.name)} is not in this server.")
    if home_id not in visible_channels(user):
        raise Refusal(f"{literal(guest.name)} cannot see {channel_tag(home_id)}, where the game would be.")
    return guest
