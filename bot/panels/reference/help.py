"""The help pages."""

from collections.abc import Mapping

from bot.panels.kit.actions import Action
from bot.panels.kit.screen import SAND, Screen

PAGE = Action("help", str)
COMMANDS = "commands"
_FOR_ORGANISERS = ("server ", "referee ", "event ", "game create")
_FOR_ENTRANTS = ("event join", "event leave", "event standings")

_FIRST_PAGE = """\
## Turnpost
I referee board games that are played a move at a time, over days.
### Start
`/game new` opens a lobby. The game gets its own thread once people or computers fill every seat. \
`/open` and `/queue join` find you a game, and `/format list` has ready-made ways to play.
### Take a turn
I ping you and DM you a panel with your legal moves. *Take my turn*, in the thread, opens the same panel \
for your eyes only. *Undo* is free until you learn something or end your turn.
You can type instead: `/play` answers any question, and `/agent`, `/reveal`, `/buy`, `/intrigue` and `/pass` \
are shortcuts.
### Look
`/hand`, `/board`, `/status` and `/log` show the game, and `/games` lists yours. \
`/rules` and `/card` answer questions, `/key` explains the symbols, and `/learn` teaches a game.
### Keep it moving
`/try` plans your next turn in private, and `/orders` lets me answer for you. \
`/settings` holds your time zone and quiet hours, and \
`/away` stops your clocks. If somebody is gone: `/nudge`, then `/game stand-in` or `/game replace`. \
`/report` calls a referee.
### Afterwards
`/replay`, `/review`, `/game export`, `/stats` and `/leaderboard` look back. \
`/privacy` says what I keep, and `/forget-me` erases it."""


def first_page() -> Screen:
    return Screen([_FIRST_PAGE, [PAGE.button("Every command", COMMANDS)]], SAND)


def all_commands(described: Mapping[str, str]) -> Screen:
    """An organiser's are only named, so that a player has less to read."""
    apart = {name for name in described if name.startswith(_FOR_ORGANISERS) and name not in _FOR_ENTRANTS}
    lines = [
        f"`/{name}` {description}" for name, description in sorted(described.items()) if name not in apart
    ]
    lines.append("-# For organisers: " + ", ".join(f"`/{name}`" for name in sorted(apart)))
    return Screen(["## Every command", "\n".join(lines), [PAGE.button("Back", "start")]], SAND)
