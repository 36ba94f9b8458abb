import subprocess
import sys

import pytest

from bot.cli import commands
from bot.cli.discovery import modules_of

COMMANDS = [
    *modules_of("bot.cli.commands"),
    *(f"bench {name}" for name in modules_of("bot.devtools.benches")),
]


@pytest.fixture
def add_command(tmp_path, monkeypatch):
    def add(body):
        source = f'"""Try it."""\nimport sqlite3\ndef configure(parser): pass\ndef run(args):\n    {body}\n'
        (tmp_path / "try_it.py").write_text(source)
        monkeypatch.setattr(commands, "__path__", [*commands.__path__, str(tmp_path)])

    yield add
    sys.modules.pop("bot.cli.commands.try_it", None)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(turnpost, command):
    ran = turnpost(f"{command} --help")
    assert ran.code == 0
    assert ran.out.startswith(f"usage: turnpost {command}")


def test_a_new_file_is_a_new_command(turnpost, add_command):
    add_command("return 3")
    assert "try-it      Try it." in turnpost("").out
    assert turnpost("try-it").code == 3


def test_listing_the_commands_imports_neither_discord_nor_pillow():
    script = "import sys, bot.cli.main as m; m.main([]); print({'discord', 'PIL'} & set(sys.modules))"
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert "simulate" in printed
    assert printed.endswith("set()\n")


@pytest.mark.parametrize(
    ("body", "code", "message"),
    [
        ("open('no/such/file')", 1, "turnpost: no/such/file: No such file or directory.\n"),
        ("sqlite3.connect('no/such/file')", 1, "turnpost: The database cannot be used: unable to open"),
        ("raise KeyboardInterrupt", 130, ""),
    ],
)
def test_a_failure_is_one_plain_line(turnpost, add_command, body, code, message):
    add_command(body)
    ran = turnpost("try-it")
    assert ran.code == code
    assert ran.err.startswith(message)
    assert ran.err.count("\n") <= 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "Did you mean 'simulate'?"),
        ("bench speed", "there is no command 'speed'"),
        ("simulate chess", "there is no game 'chess'; the games are imperium, uprising"),
        ("simulate c", "there is no game 'c'"),
        ("simulate conquest --players 9", "is for 2, 3 or 4 players, not 9"),
        ("simulate conquest --games 0", "'0' is not a whole number of 1 or more"),
        ("simulate conquest --games many", "'many' is not a whole number"),
        ("simulate conquest --option alliance", "'alliance' is not NAME=VALUE"),
        ("simulate conquest --option worms=off", "has no option 'worms'"),
        ("simulate conquest --players 3 --seats normal,random", "2 levels for 3 players"),
        ("simulate conquest --seats genius", "no 'genius' computer player"),
        ("train conquest --out lessons.toml", "Only imperium and uprising have a player that learns"),
        ("render conquest --players 2 --player 3 --out pictures", "no player 3 in a game of 2"),
    ],
)
def test_wrong_arguments_are_named(turnpost, line, cause):
    ran = turnpost(line)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err
