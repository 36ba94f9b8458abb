"""For `make run`: as a program, it succeeds if `turnpost run --or-demo` would start the demo."""

import sys

from bot.cli.configuration import load_settings, token_of
from bot.cli.errors import CommandError


def needs_demo() -> bool:
    try:
        return not token_of(load_settings())
    except CommandError:
        return False  # `turnpost run` is about to name the faulty setting.


if __name__ == "__main__":
    sys.exit(0 if needs_demo() else 1)
