"""The host's settings, with errors that name the variable."""

from pydantic import ValidationError

from bot.cli.errors import CommandError
from bot.settings import Settings


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise CommandError("The .env file is not UTF-8 text. Save it again as UTF-8.") from None
    except ValidationError as error:
        # The values are left out, since one of them is the token.
        faults = [f"{_variable(str(fault['loc'][0]))}: {fault['msg']}." for fault in error.errors()]
        raise CommandError("\n".join(faults)) from None


def _variable(field: str) -> str:
    return field if field.isupper() else f"TURNPOST_{field.upper()}"
