"""What is kept about a person, and the question before it is erased."""

from bot.panels.kit import text
from bot.panels.kit.actions import RED, Action
from bot.panels.kit.screen import GOLD, SAND, SLATE, Screen
from bot.settings import Settings
from bot.tables.community.departures import SERVER_GRACE_DAYS

FORGET = Action("forget", int, str)
"""The user, and yes or no."""


def policy(settings: Settings) -> Screen:
    contact = text.escape(settings.contact) if settings.contact else "whoever hosts me"
    words = f"""\
## Privacy
### What I keep
- Your Discord id, and your name in each game
- Your games: their server and thread, your moves, missed turns and times, votes, orders, \
results and ratings
- Your notes, sandboxes, settings, default orders, time away and the games that you watch
- Your invitations; and while you are in a queue, the ids of the channels that you could see
- The events that you enter or open, and your places in them
- Your reports, and your rulings as a referee
- For a day or two, which games you asked to have reviewed
- The id of our DM channel
- Each server's formats, but not who added them
### Who sees it
My host can read all of it, hands included. Nothing is sold or sent anywhere but Discord, and I cannot read \
your messages.
### For how long
- Until you use `/forget-me`. The others' games go on without you.
- Until a game ends, it keeps a check value that stops you from taking a second seat in it.
- If a server removes me, each of its games goes after {SERVER_GRACE_DAYS} days with no move, and a warning. \
Its formats go with the last.
- Backups go after {settings.backup_days} days. So that none brings you back, I keep a hash of your id for \
up to a year.

-# Questions and corrections: {contact}"""
    return Screen([words], SAND)


def question(user_id: int, open_games: int) -> Screen:
    games = "your game" if open_games == 1 else f"all {open_games} of your games"
    lines = [
        "### Erase all that I keep about you?",
        f"- You leave {games}. Where play has begun, a computer takes your seat." if open_games else "",
        "- Your settings, default orders, notes, sandboxes and ratings are deleted.",
        "- You drop out of any event. In past games and standings you become “Former player”.",
        "- Your rated results stay under a random number, as others' ratings rest on them.",
        "- In a game that you leave, you cannot later take a different seat." if open_games else "",
        "- I keep a hash of your id for up to a year, so that no backup brings you back.",
        "- Messages and pictures that are already on Discord stay there.",
        "This cannot be undone.",
    ]
    buttons = [FORGET.button("Erase me", user_id, "yes", style=RED), FORGET.button("Keep it", user_id, "no")]
    return Screen([*lines, buttons], GOLD)


def forgotten(settings: Settings) -> Screen:
    words = (
        f"You are erased. Backups that still hold you go within {settings.backup_days + 1} days. "
        "You are welcome to play again, as somebody new."
    )
    return Screen([words], SLATE)
