"""Ask a running bot whether it is well, as a container's health check does.

It needs TURNPOST_MONITOR_PORT, and exits with 0 only if the bot is connected and can write its database.
"""

import argparse
import json
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from bot.cli.configuration import load_settings
from bot.cli.errors import CommandError

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    if settings.monitor_port is None:
        raise CommandError("TURNPOST_MONITOR_PORT is not set, so the bot has no health endpoint.")
    host, port = _EVERY_ADDRESS.get(settings.monitor_host, settings.monitor_host), settings.monitor_port
    try:
        with closing(HTTPConnection(host, port, timeout=8)) as connection:
            connection.request("GET", "/health")
            problems = json.load(connection.getresponse())["problems"]
    except (OSError, HTTPException, ValueError, KeyError, TypeError):
        raise CommandError(f"No Turnpost answers on {host}, port {port}.") from None
    if problems:
        raise CommandError(f"Not healthy: {'; '.join(problems)}")
    print("Healthy.")
