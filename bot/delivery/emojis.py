"""The application's emojis on Discord."""

from bot.panels.kit.icons import WORDS, Icons


class ApplicationEmojis:
    def __init__(self) -> None:
        self._icons: dict[str, Icons] = {}

    def icons(self, game: str) -> Icons:
        """Those that Discord holds now. Ask again for each message."""
        return self._icons.get(game, WORDS)
