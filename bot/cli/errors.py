"""How a command fails."""


class CommandError(Exception):
    """Shown with no traceback. Its text says what is wrong and what to do."""


def missing_extra(extra: str, purpose: str) -> CommandError:
    return CommandError(
        f"{purpose} needs the '{extra}' extra. In the project's folder, run: pip install \".[{extra}]\""
    )
