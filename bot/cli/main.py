"""The entry point. Exit codes: 0 done, 1 failed, 2 wrong arguments, 130 interrupted."""

import io
import os
import sqlite3
import sys
from collections.abc import Sequence
from importlib.metadata import version

from bot.cli.discovery import dispatch
from bot.cli.errors import CommandError
from rules import RulesError, SetupError

DESCRIPTION = "Turnpost: a Discord bot that referees heavy board games played a move at a time."


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe cannot encode the arrows and dashes of card text.
        sys.stdout.reconfigure(errors="replace")
    if words == ["--version"]:
        print(f"turnpost {version('turnpost')}")
        return 0
    try:
        code = dispatch("bot.cli.commands", "turnpost", DESCRIPTION, words)
        sys.stdout.flush()
        return code
    except SystemExit as stop:
        if isinstance(stop.code, str):
            return _fail(stop.code, 1)
        return stop.code or 0
    except SetupError as error:
        return _fail(str(error), 2)
    except (CommandError, RulesError) as error:
        return _fail(str(error), 1)
    except sqlite3.Error as error:
        return _fail(f"The database cannot be used: {error}.", 1)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error), 1)
    except KeyboardInterrupt:
        return 130


def _fail(message: str, code: int) -> int:
    print(f"turnpost: {message}", file=sys.stderr)
    return code
