"""The Discord bot. Its two public names load on first use, so that other commands start fast."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bot.client import create_bot
    from bot.settings import Settings

__all__ = ["Settings", "create_bot"]

_HOMES = {"Settings": "bot.settings", "create_bot": "bot.client"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'bot' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
