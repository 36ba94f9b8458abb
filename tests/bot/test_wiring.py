"""Nothing that must be listed by hand has been left out."""

import inspect
import pkgutil
import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import bot.cogs
from bot.cogs.all_cogs import COGS
from bot.cogs.base import BaseCog
from bot.delivery.message_builder import MessageBuilder
from bot.delivery.server_message_builder import ServerMessageBuilder
from bot.panels.kit import text
from bot.store import messages
from bot.store.server_messages import ServerMessage


def test_every_cog_is_loaded():
    for found in pkgutil.walk_packages(bot.cogs.__path__, "bot.cogs."):
        import_module(found.name)

    assert set(BaseCog.__subclasses__()) == set(COGS)


def test_every_kind_of_message_has_a_builder():
    def is_built(message):
        builder = ServerMessageBuilder if issubclass(message, ServerMessage) else MessageBuilder
        return message in vars(builder)["build"].dispatcher.registry

    assert [kind for kind, message in messages.KINDS.items() if not is_built(message)] == []


async def test_the_engines_options_are_arguments_of_game_new(club):
    new = club.env.bot.tree.get_command("game").get_command("new")
    described = {parameter.name: parameter.description for parameter in new.parameters}

    assert " ".join(described) == (
        "game format players computers choam bloodlines tech ix immortality epic go_to_11 alliance "
        "difficulty leaders leader_pool villain level options name by_invitation"
    )
    assert described["difficulty"] == "For The Clone Wars, or against Rivals"


async def test_every_command_is_marked_whole_in_a_sentence(club):
    for command in club.env.bot.tree.walk_commands():
        assert text.say(f"See /{command.qualified_name}.") == f"See `/{command.qualified_name}`."


async def test_every_command_is_in_a_guide(club):
    docs = Path(__file__).parents[2] / "docs"
    pages = ("players", "organisers", "after-the-game", "formats")
    guides = " ".join((docs / f"{page}.md").read_text(encoding="utf-8") for page in pages)
    names = [command.qualified_name for command in club.env.bot.tree.walk_commands()]

    assert [name for name in names if not re.search(f"`/{name}[ `]", guides)] == []


@pytest.mark.slow
def test_a_restore_knows_every_kind_of_vote_though_it_loads_no_cog():
    """It lapses open votes. Only a new process shows what its own imports register."""
    script = (
        "import bot.cli.commands.restore; from bot.tables.governance.votes import MOTIONS\n"
        "known = set(MOTIONS); import bot.cogs.all_cogs; print(sorted(set(MOTIONS) - known))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_no_two_actions_share_a_name():
    """Both handlers would answer a click whose arguments fit each."""
    handlers = [function for cog in COGS for _, function in inspect.getmembers(cog, inspect.isfunction)]
    names = Counter(action.name for function in handlers for action in getattr(function, "actions", ()))

    assert len(names) > 50 and [name for name, count in names.items() if count > 1] == []
