"""The Discord bot. Its two public names load on first use, so that most commands never import discord."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bot.old_names import MOVED_MODULES
from rules.old_names import keep_importable

if TYPE_CHECKING:
    from bot.client import create_bot
    from bot.settings import Settings

__all__ = ["Settings", "create_bot"]

_MODULES = {"Settings": "bot.settings", "create_bot": "bot.client"}

keep_importable(MOVED_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'bot' has no attribute '{name}'")
    return getattr(import_module(_MODULES[name]), name)
