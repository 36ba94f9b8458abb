"""The pages of `/leaderboard`, and the answers about seasons."""

from collections.abc import Mapping, Sequence

from bot.panels.after.recap import MEDALS
from bot.panels.community.stats import STATS
from bot.panels.kit import text
from bot.panels.kit.actions import Action, Entry, Menu
from bot.panels.kit.screen import GOLD, SLATE, Screen
from bot.store.ladders import ALL_TIME, Season
from bot.tables.community import seasons as season_rules
from bot.tables.community.leaderboards import LeaderboardRow, title_of
from bot.tables.community.rating_model import FIRST_RATING, PROVISIONAL_GAMES

PAGE = Action("ladder-page", int, str)
"""A page, and a game or a ladder's key. A season's number may follow that, after `IN_SEASON`."""
ANOTHER = Action("ladder-of")
ANOTHER_SEASON = Action("ladder-season")

IN_SEASON = "@"
ROWS_A_PAGE = 15
MOST_ENTRIES = 25


def leaderboard(
    leaderboards: Mapping[str, Sequence[LeaderboardRow]],
    wanted: str | None,
    page: int,
    asker_id: int,
    seasons: Sequence[Season] = (),
    season: int = ALL_TIME,
) -> Screen:
    """Of the ladders whose keys begin with `wanted`, that with the most rated players."""
    fitting = [key for key in leaderboards if key.startswith(wanted or "")]
    key = max(fitting, key=lambda key: len(leaderboards[key]), default=wanted or "")
    rows = leaderboards.get(key, ())
    others = [Entry(title_of(one), f"{one}{IN_SEASON}{season}") for one in leaderboards if one != key]
    menus = [
        ANOTHER.menu("Another game or table size", others) if others else None,
        _season_menu(key, seasons, season),
    ]
    about = [title_of(key)] if key else []
    about += [_season_line(one) for one in seasons if one.number == season]
    about += [season_rules.ALL_TIME_NAME] if seasons and season == ALL_TIME else []
    heading = "\n-# ".join(["## Leaderboard", *about])
    if not rows:
        where = "here yet" if season == ALL_TIME else "in this season"
        words = (
            f"No rated game has finished {where}. A competitive game is rated when people begin every seat."
        )
        return Screen([heading, words, *menus], SLATE)
    pages = -(-len(rows) // ROWS_A_PAGE)
    page %= pages
    shown = list(rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE])
    own = [row for row in rows if row.user_id == asker_id and row not in shown]
    listed = sorted(shown + own, key=rows.index)
    lines = [_row(row, asker_id) for row in listed if not row.provisional]
    if provisional := [_row(row, asker_id) for row in listed if row.provisional]:
        lines += [f"-# These are provisional, with fewer than {PROVISIONAL_GAMES} games:", *provisional]
    following = (page + 1) % pages
    label = f"Page {following + 1} of {pages}"
    buttons = [PAGE.button(label, following, f"{key}{IN_SEASON}{season}")] if pages > 1 else []
    note = f"-# Everyone starts at {FIRST_RATING}. A rating rises with good places, and as it grows surer."
    return Screen(
        [heading, "\n".join(lines), note, *menus, [*buttons, STATS.button("My stats", asker_id)]], GOLD
    )


def seasons_page(seasons: Sequence[Season]) -> Screen:
    lines = [f"- {_season_line(season)}" for season in seasons[:10]] or ["This server has had none."]
    hint = "-# `start` begins a new season, and ends the last. `end` ends it with none to follow."
    return Screen(["## Seasons", "\n".join(lines), hint], SLATE)


def season_started(season: Season, ended: Season | None) -> Screen:
    words = (
        f"**{text.escape(season.name)}** has begun. Everyone starts it at {FIRST_RATING}, and each rated "
        "game that ends from now on counts in it. All-time ratings go on as before."
    )
    return Screen([words, _ended(ended) if ended else ""], GOLD)


def season_ended(season: Season) -> Screen:
    return Screen([_ended(season)], GOLD)


def _ended(season: Season) -> str:
    return f"**{text.escape(season.name)}** is over. `/leaderboard season` still shows how it finished."


def _season_line(season: Season) -> str:
    when = (
        f"ended {text.when(season.ended_at)}" if season.ended_at else f"began {text.when(season.started_at)}"
    )
    return f"Season: {text.escape(season.name)}, which {when}"


def _season_menu(key: str, seasons: Sequence[Season], shown: int) -> Menu | None:
    names = season_rules.names(seasons)
    entries = [Entry(name, f"{key}{IN_SEASON}{number}") for number, name in names.items() if number != shown]
    return ANOTHER_SEASON.menu("Another season", entries[:MOST_ENTRIES]) if entries else None


def _row(row: LeaderboardRow, asker_id: int) -> str:
    mark = MEDALS[row.place - 1] if row.place <= len(MEDALS) else f"`{row.place:>2}`"
    name = text.escape(row.name) or "Somebody"
    you = " (you)" if row.user_id == asker_id else ""
    return f"{mark} **{row.points}** {name}{you} · won {row.wins:,} of {row.games:,}"
