"""Fetch the sentence model that makes /rules right more often.

It is all-MiniLM-L6-v2, 23 MB from Hugging Face, and it then runs offline. It goes into TURNPOST_LOOKUP_MODEL,
or else into lookup-model beside the database. To go without it again, delete that folder.
"""

import argparse

from bot import lookup_model
from bot.cli.configuration import add_database, settings_from
from bot.cli.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    add_database(parser)


def run(args: argparse.Namespace) -> None:
    folder = settings_from(args).lookup_model_folder
    try:
        lookup_model.download(folder)
        lookup_model.load(folder)
    except lookup_model.ModelError as error:
        raise CommandError(str(error)) from None
    print(f"The look-up model is in {folder}. A running bot uses it from its next start.")
