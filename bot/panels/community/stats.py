"""The page of `/stats`."""

from itertools import groupby

import rules
from bot.panels.after.ending import span
from bot.panels.kit import text
from bot.panels.kit.actions import Action
from bot.panels.kit.screen import SLATE, Screen
from bot.tables.community.leaderboards import LeaderboardRow, size_of
from bot.tables.community.stats import GameStats, Stats
from rules.core.text import counted

STATS = Action("stats", int)
"""A user, or `SERVER`."""
LEADERBOARD = Action("ladder", int)
"""A page of the leaderboard with the most rated players."""

SERVER = 0
ROOM_FOR_GAMES = 3200
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def stats(found: Stats, name: str, user_id: int | None, asker_id: int, in_server: bool) -> Screen:
    played, won = sum(game.played for game in found.games), sum(game.won for game in found.games)
    facts = [f"**{counted(played, 'game')}** finished"]
    facts += [f"**{won:,}** won"] if user_id else []
    facts += [f"{found.running:,} running"] if found.running else []
    lines = [f"## {text.escape(name)}", f"-# {'On this server' if in_server else 'On every server'}"]
    lines.append(" · ".join(facts) if played or found.running else "No games yet. `/game new` starts one.")
    lines += _reliability(found)
    for game in found.games:
        lines += _game_lines(game, user_id, found.season, ROOM_FOR_GAMES // len(found.games))
    other = STATS.button("Mine", asker_id) if user_id is None else STATS.button("The server", SERVER)
    return Screen(
        ["\n".join(lines), [other, LEADERBOARD.button("Leaderboard", 0)] if in_server else None], SLATE
    )


def _reliability(found: Stats) -> list[str]:
    lines = []
    if found.usual_wait is not None:
        lines.append(f"Usual time to move: **{span(found.usual_wait)}**")
    if found.missed_turns and found.mean_wait is not None:
        missed = counted(found.missed_turns, "missed turn")
        lines.append(f"-# That counts {missed}. The average is {span(found.mean_wait)}.")
    if found.games or found.running or found.timeouts or found.drops:
        lines.append(f"**{counted(found.timeouts, 'timeout')}** · **{counted(found.drops, 'drop')}**")
    return lines


def _game_lines(game: GameStats, user_id: int | None, season: str, room: int) -> list[str]:
    engine = rules.engine(game.game)
    facts = [counted(game.played, "game")]
    if user_id or engine.cooperative:
        facts.append(f"{game.won:,} won")
    lines = [f"### {engine.title}", " · ".join(facts)]
    for key, rows in game.leaderboards.items():
        lines += [_rating(key, row, len(rows), season) for row in rows if row.user_id == user_id]
    lines += ["**Wins by seat**, in turn order"] if game.seats else []
    for players, seats in groupby(game.seats, key=lambda seat: seat.players):
        each = (f"{ORDINALS[seat.position - 1]} {seat.won:,}/{seat.played:,}" for seat in seats)
        lines.append(f"- {players} players: {' · '.join(each)}")
    lines += ["**Wins by role**"] if game.seats and game.roles else []
    room -= text.length("\n".join(lines))
    for shown, tally in enumerate(game.roles):
        line = f"- {text.escape(tally.role)}: won {tally.won:,} of {tally.played:,}"
        room -= text.length(line) + 1
        if room < 0:
            return [*lines, f"-# And {len(game.roles) - shown} more."]
        lines.append(line)
    return lines


def _rating(key: str, row: LeaderboardRow, rated: int, season: str) -> str:
    provisional = " (provisional)" if row.provisional else ""
    when = " this season" if season else ""
    return f"{size_of(key)}: rated **{row.points}**{provisional}, #{row.place} of {rated}{when}"
