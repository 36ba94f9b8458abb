"""The pages of `/stats` and `/leaderboard`."""

from collections.abc import Mapping, Sequence

import rules
from bot.panels import text
from bot.panels.actions import Action, Entry
from bot.panels.ending import counted, span
from bot.panels.recap import MEDALS
from bot.panels.screen import GOLD, SLATE, Screen
from bot.tables.stats import Rung, Stats, TitleStats

STATS = Action("stats", int)
"""A user, or `SERVER`."""
LADDER = Action("ladder", int)
"""A page of the first title that has a leaderboard."""
LADDER_PAGE = Action("ladder-page", int, str)
LADDER_OF = Action("ladder-of")

SERVER = 0
ROOM_FOR_ROLES = 2800
RUNGS_A_PAGE = 15


def stats(found: Stats, name: str, user_id: int | None, asker_id: int, in_server: bool) -> Screen:
    played, won = sum(title.played for title in found.titles), sum(title.won for title in found.titles)
    facts = [f"**{counted(played, 'game')}** finished"]
    facts += [f"**{won:,}** won"] if user_id else []
    facts += [f"{found.running:,} running"] if found.running else []
    lines = [f"## {text.escape(name)}", f"-# {'On this server' if in_server else 'On every server'}"]
    lines.append(" · ".join(facts) if played or found.running else "No games yet. `/game new` starts one.")
    if found.usual_wait is not None:
        lines.append(f"Usual time to move: **{span(found.usual_wait)}**")
    for title in found.titles:
        lines += _title(title, user_id, ROOM_FOR_ROLES // len(found.titles))
    other = STATS.button("Mine", asker_id) if user_id is None else STATS.button("The server", SERVER)
    return Screen(["\n".join(lines), [other, LADDER.button("Leaderboard", 0)] if in_server else None], SLATE)


def _title(title: TitleStats, user_id: int | None, room: int) -> list[str]:
    engine = rules.engine(title.game)
    facts = [counted(title.played, "game")]
    if user_id or engine.cooperative:
        facts.append(f"{title.won:,} won")
    for rung in title.ladder:
        if rung.user_id == user_id:
            facts.append(f"rated **{rung.points}**, #{rung.place} of {len(title.ladder)}")
    lines = [f"### {engine.title}", " · ".join(facts)]
    for shown, tally in enumerate(title.roles):
        line = f"- {text.escape(tally.role)}: won {tally.won:,} of {tally.played:,}"
        room -= text.length(line) + 1
        if room < 0:
            return [*lines, f"-# And {len(title.roles) - shown} more."]
        lines.append(line)
    return lines


def leaderboard(ladders: Mapping[str, Sequence[Rung]], game: str | None, page: int, asker_id: int) -> Screen:
    """With no `game`, that with the most rated players."""
    game = game or max(ladders, key=lambda name: len(ladders[name]), default=None)
    rungs = ladders.get(game or "", ())
    titles = [
        Entry(rules.engine(name).title, name) for name in rules.GAMES if name in ladders and name != game
    ]
    menu = LADDER_OF.menu("Another game", titles) if titles else None
    heading = f"## Leaderboard\n-# {rules.engine(game).title}" if game else "## Leaderboard"
    if not game or not rungs:
        words = (
            "No rated game has finished here yet. A competitive game is rated when people play every seat."
        )
        return Screen([heading, words, menu], SLATE)
    pages = -(-len(rungs) // RUNGS_A_PAGE)
    page %= pages
    shown = list(rungs[page * RUNGS_A_PAGE :][:RUNGS_A_PAGE])
    own = [rung for rung in rungs if rung.user_id == asker_id and rung not in shown]
    lines = [_rung(rung, asker_id) for rung in sorted(shown + own, key=rungs.index)]
    following = (page + 1) % pages
    buttons = [LADDER_PAGE.button(f"Page {following + 1} of {pages}", following, game)] if pages > 1 else []
    note = "-# Everyone starts at 1000. A rating rises with good places, and as it grows surer."
    return Screen(
        [heading, "\n".join(lines), note, menu, [*buttons, STATS.button("My stats", asker_id)]], GOLD
    )


def _rung(rung: Rung, asker_id: int) -> str:
    mark = MEDALS[rung.place - 1] if rung.place <= len(MEDALS) else f"`{rung.place:>2}`"
    name = text.escape(rung.name) or text.mention(rung.user_id)
    you = " (you)" if rung.user_id == asker_id else ""
    return f"{mark} **{rung.points}** {name}{you} · won {rung.wins:,} of {rung.games:,}"
