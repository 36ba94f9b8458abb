"""A client may send a suggestion's name in place of its value, so both must do the same.

The options are found in the command tree. A new one is covered once some scene makes it suggest something.
"""

import re
import sqlite3
from contextlib import closing, contextmanager

import discord
import pytest
from discord import app_commands

import rules
from tests.bot.club import open_club
from tests.bot.formats.files import add
from tests.bot.test_grafts import arrange

SAMPLE = 4
TYPED = {
    "timezone": ["mumbai", "ist", "uk"],
    "query": ["combat", "dagger"],
    "name": ["", "dagger", "arrakeen"],
}
STORED = [
    "SELECT game_id, option_id FROM moves",
    "SELECT options, level FROM games",
    "SELECT zone FROM people",
]


def suggesting_options(club):
    commands = club.env.bot.tree.walk_commands()
    return [
        (command, option)
        for command in commands
        if isinstance(command, app_commands.Command)
        for option in command.parameters
        # A number is always sent as one.
        if option.autocomplete and option.type is discord.AppCommandOptionType.string
    ]


@contextmanager
def undone(club):
    with (
        closing(sqlite3.connect(club.settings.database)) as live,
        closing(sqlite3.connect(":memory:")) as copy,
    ):
        live.backup(copy)
        yield
        copy.backup(live)


async def outcome(club, person, where, command, arguments):
    with undone(club):
        answer = await person.slash(command.qualified_name, where, **arguments)
        # A title that could also be a keyword is followed by other answers.
        words = re.sub(r"<t:\d+|https://\S+|\n-# Or did you mean.*", "", answer.text)
        return words, answer.pictures, [club.rows(query) for query in STORED]


async def other_arguments(club, person, where, command, option):
    """Each way to fill in the command's other required options."""
    name, filled = command.qualified_name, {}
    if name == "game new":
        return [{"game": game} for game in rules.GAMES]
    if name in ("game create", "queue join"):
        named = {"player1": club.spare.member, "player2": person.member} if name == "game create" else {}
        return [{"game": "uprising", **named}]
    if name in ("game invite", "game kick"):
        return [{"player": club.spare.member}]
    if name == "event new":
        return [{"name": "Autumn", "game": "uprising", "players": 4, "rounds": 1}]
    if name in ("event remove", "event replay"):
        return [{"entrant": club.spare.member} if name == "event remove" else {"game": 1}]
    if name == "report":
        return [{"problem": "A fault"}]
    if name in ("referee rewind", "referee void"):
        return [{"reason": "A fault"}]
    for other in command.parameters:
        if other.required and other.name != option.name and other.autocomplete:
            offered = await person.member.autocomplete(where, name, other.name, "", **filled)
            if not offered:
                return []
            filled[other.name] = offered[0]["value"]
        elif other.required and other.name != option.name:
            filled[other.name] = {"substitute": club.spare.member, "text": "A note", "name": "Ours"}[
                other.name
            ]
    return [filled]


async def compare(club, person, where, wanted=lambda command, option: True):
    """Returns the options that suggested something."""
    covered = set()
    for command, option in suggesting_options(club):
        if not wanted(command.qualified_name, option.name):
            continue
        for filled in await other_arguments(club, person, where, command, option):
            for typed in TYPED.get(option.name, [""]):
                asked = (where, command.qualified_name, option.name, typed)
                choices = await person.member.autocomplete(*asked, **filled)
                covered |= {(command.qualified_name, option.name)} if choices else set()
                renamed = [choice for choice in choices if choice["name"] != str(choice["value"])]
                renamed.sort(key=lambda choice: -len(choice["name"]))
                for choice in renamed[:: -(-len(renamed) // SAMPLE) or 1]:
                    by_value, by_name = [
                        await outcome(club, person, where, command, {**filled, option.name: choice[sent]})
                        for sent in ("value", "name")
                    ]
                    assert by_name == by_value, (command.qualified_name, option.name, choice)
    return covered


async def finding_a_game(club, mod):
    """It leaves the club as it was."""
    thread = club.thread()
    with undone(club):
        await mod.slash("game new", club.channel, game="uprising", name="Table #1")
        await mod.slash("queue join", club.channel, game="conquest")
        commands = ("game create", "game invite", "game kick", "queue join", "queue leave")
        return await compare(club, mod, thread, lambda command, _: command in commands)


def moves(command, option):
    return command in ("play", "agent", "buy", "intrigue")


@pytest.fixture
async def club(tmp_path, quick_pictures, quick_simulation):
    async with open_club(tmp_path / "games.db", commands_a_minute=100_000) as club:
        club.spare = club.person("Spare")
        yield club


@pytest.mark.slow
async def test_every_suggestion_works_when_its_name_is_sent(club):
    people = [club.person(name, nick="Twin #7") for name in ("Ana", "Ben", "Cy")]
    await club.start("uprising", people)
    person = await club.play_until_offered("agent")
    covered = await compare(club, person, club.thread())
    covered |= await compare(club, person, club.channel, lambda command, _: command in ("card", "rules"))
    mod = club.moderator()
    await add(mod)
    covered |= await compare(club, mod, club.thread(), lambda command, _: command.startswith("format"))
    covered |= await finding_a_game(club, mod)
    await mod.slash("event new", club.channel, name="Spring", game="conquest", players=2, rounds=1)
    covered |= await compare(club, mod, club.channel, lambda command, _: command.startswith("event"))
    for verb in ("buy", "intrigue"):
        covered |= await compare(club, await club.play_until_offered(verb), club.thread(), moves)
    await club.start("uprising", people, immortality="on")
    person = await club.play_until_offered("agent")
    await arrange(person, {"row": ["Spiritual Fervor"]}, hand=["Usurp", "Spiritual Fervor", "Face Dancer"])
    covered |= await compare(club, person, club.thread(), lambda command, _: command == "agent")

    everything = {(command.qualified_name, option.name) for command, option in suggesting_options(club)}
    assert everything - covered == set(), "no scene makes these suggest anything"


@pytest.mark.parametrize("game", ["conquest", "clone-wars"])
async def test_the_picks_of_the_other_games_too(club, game):
    await club.start(game, club.crowd(3))
    for _ in range(4):
        assert await compare(club, club.on_turn(), club.thread(), lambda *named: named == ("play", "choice"))
        await club.play(picks=7)


async def test_a_name_suggested_in_another_channel_still_finds_its_card(club):
    ana, *_ = people = club.crowd(3)
    await club.start("imperium", people)

    assert "Dagger" in (await ana.slash("card", name="Dagger · starter card · Uprising")).text
