"""The pages of `/stats` and `/leaderboard`."""

from collections.abc import Mapping, Sequence

import rules
from bot.panels.after.ending import span
from bot.panels.after.recap import MEDALS
from bot.panels.kit import text
from bot.panels.kit.actions import Action, Entry
from bot.panels.kit.screen import GOLD, SLATE, Screen
from bot.tables.community.stats import GameStats, LeaderboardRow, Stats
from rules.core.text import counted

STATS = Action("stats", int)
"""A user, or `SERVER`."""
LEADERBOARD = Action("ladder", int)
"""A page of the first game that has a leaderboard."""
LEADERBOARD_PAGE = Action("ladder-page", int, str)
LEADERBOARD_OF = Action("ladder-of")

SERVER = 0
ROOM_FOR_ROLES = 2800
ROWS_A_PAGE = 15


def stats(found: Stats, name: str, user_id: int | None, asker_id: int, in_server: bool) -> Screen:
    played, won = sum(game.played for game in found.games), sum(game.won for game in found.games)
    facts = [f"**{counted(played, 'game')}** finished"]
    facts += [f"**{won:,}** won"] if user_id else []
    facts += [f"{found.running:,} running"] if found.running else []
    lines = [f"## {text.escape(name)}", f"-# {'On this server' if in_server else 'On every server'}"]
    lines.append(" · ".join(facts) if played or found.running else "No games yet. `/game new` starts one.")
    if found.usual_wait is not None:
        lines.append(f"Usual time to move: **{span(found.usual_wait)}**")
    for game in found.games:
        lines += _game_lines(game, user_id, ROOM_FOR_ROLES // len(found.games))
    other = STATS.button("Mine", asker_id) if user_id is None else STATS.button("The server", SERVER)
    return Screen(
        ["\n".join(lines), [other, LEADERBOARD.button("Leaderboard", 0)] if in_server else None], SLATE
    )


def _game_lines(game: GameStats, user_id: int | None, room: int) -> list[str]:
    engine = rules.engine(game.game)
    facts = [counted(game.played, "game")]
    if user_id or engine.cooperative:
        facts.append(f"{game.won:,} won")
    for row in game.leaderboard:
        if row.user_id == user_id:
            facts.append(f"rated **{row.points}**, #{row.place} of {len(game.leaderboard)}")
    lines = [f"### {engine.title}", " · ".join(facts)]
    for shown, tally in enumerate(game.roles):
        line = f"- {text.escape(tally.role)}: won {tally.won:,} of {tally.played:,}"
        room -= text.length(line) + 1
        if room < 0:
            return [*lines, f"-# And {len(game.roles) - shown} more."]
        lines.append(line)
    return lines


def leaderboard(
    leaderboards: Mapping[str, Sequence[LeaderboardRow]], game: str | None, page: int, asker_id: int
) -> Screen:
    """With no `game`, that with the most rated players."""
    game = game or max(leaderboards, key=lambda name: len(leaderboards[name]), default=None)
    rows = leaderboards.get(game or "", ())
    titles = [
        Entry(rules.engine(name).title, name) for name in rules.GAMES if name in leaderboards and name != game
    ]
    menu = LEADERBOARD_OF.menu("Another game", titles) if titles else None
    heading = f"## Leaderboard\n-# {rules.engine(game).title}" if game else "## Leaderboard"
    if not game or not rows:
        words = (
            "No rated game has finished here yet. A competitive game is rated when people play every seat."
        )
        return Screen([heading, words, menu], SLATE)
    pages = -(-len(rows) // ROWS_A_PAGE)
    page %= pages
    shown = list(rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE])
    own = [row for row in rows if row.user_id == asker_id and row not in shown]
    lines = [_row(row, asker_id) for row in sorted(shown + own, key=rows.index)]
    following = (page + 1) % pages
    buttons = (
        [LEADERBOARD_PAGE.button(f"Page {following + 1} of {pages}", following, game)] if pages > 1 else []
    )
    note = "-# Everyone starts at 1000. A rating rises with good places, and as it grows surer."
    return Screen(
        [heading, "\n".join(lines), note, menu, [*buttons, STATS.button("My stats", asker_id)]], GOLD
    )


def _row(row: LeaderboardRow, asker_id: int) -> str:
    mark = MEDALS[row.place - 1] if row.place <= len(MEDALS) else f"`{row.place:>2}`"
    name = text.escape(row.name) or "Somebody"
    you = " (you)" if row.user_id == asker_id else ""
    return f"{mark} **{row.points}** {name}{you} · won {row.wins:,} of {row.games:,}"
