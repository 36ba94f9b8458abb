"""The host's settings, with errors that name the variable."""

import argparse
from pathlib import Path

from pydantic import ValidationError

from bot import lookup_model
from bot.cli.errors import CommandError
from bot.settings import Settings
from rules.reference.matching.meaning import SentenceModel


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise CommandError("The .env file is not UTF-8 text. Save it again as UTF-8.") from None
    except ValidationError as error:
        # The values are left out, since one of them is the token.
        faults = [f"{_variable(str(fault['loc'][0]))}: {fault['msg']}." for fault in error.errors()]
        raise CommandError("\n".join(faults)) from None


def add_database(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", metavar="PATH", type=Path, help="default: the one that the bot uses")


def settings_from(args: argparse.Namespace) -> Settings:
    settings = load_settings()
    return settings.model_copy(update={"database": args.database.expanduser()}) if args.database else settings


def load_lookup_model() -> SentenceModel | None:
    """The one that the bot would use, if the host has fetched it."""
    try:
        return lookup_model.load(load_settings().lookup_model_folder)
    except lookup_model.ModelError as error:
        raise CommandError(str(error)) from None


def token_of(settings: Settings) -> str:
    """Docker's --env-file keeps quotes, and some guides put "Bot " in front."""
    token = settings.token.get_secret_value() if settings.token else ""
    return token.strip().strip("\"'").removeprefix("Bot ").strip()


def token_fault(token: str) -> str:
    if not token:
        return "DISCORD_TOKEN is not set."
    if not (token.isascii() and token.isprintable()) or " " in token:
        return "DISCORD_TOKEN has spaces or odd characters, so it is not a token."
    return ""


def _variable(field: str) -> str:
    return field if field.isupper() else f"TURNPOST_{field.upper()}"
