"""The first message of a team's thread, and the answer that leads a player there."""

from bot.panels.kit import text
from bot.panels.kit.actions import Button
from bot.panels.kit.screen import SAND, Screen
from bot.store.records import Table
from bot.store.team_threads import TeamThread
from bot.tables.governance.team_threads import WHO_CAN_READ


def greeting(table: Table, team: str) -> Screen:
    words = (
        f"### {text.escape(team)}\nTalk over {text.title(table)} here. I post no cards in this thread, and "
        "moves are made in the game's own. A substitute is added, and can read all that was said before."
    )
    return Screen(
        [words, f"-# {WHO_CAN_READ}", [Button("To the game", url=text.table_url(table))]], SAND, silent=True
    )


def own_thread(threads: list[TeamThread], user_id: int) -> Screen:
    own = next((thread.thread_id for thread in threads if user_id in thread.members), None)
    return Screen(
        [f"Your team's thread: {text.channel(own)}" if own else "I have checked the teams' threads."]
    )
