"""An event's rules, for its entrants."""

import rules
from bot.panels.game import posts
from bot.panels.kit import text
from bot.panels.kit.screen import SAND, Screen
from bot.panels.lobby import format_summary
from bot.panels.tournaments import parts
from bot.tables.pace import Pace
from bot.tables.tournaments import points, time_limit
from bot.tables.tournaments.overview import Overview
from rules.core.text import capitalised, counted


def screen(event: Overview, packs: rules.Packs) -> Screen:
    """It may read the game's packs, which is slow."""
    tournament = event.tournament
    try:
        setup = rules.engine(tournament.game).settle(
            tournament.players, tournament.options, packs, tournament.format
        )
        options = format_summary.summary(setup) or f"-# {posts.options_line(setup)}"
    except rules.SetupError as error:
        options = f"⚠️ {text.escape(text.clip(str(error), 300))}"
    # Known earlier, it would let people choose their opponents by when they sign up.
    seed = f"-# Seed of the draws: {text.escape(tournament.seed)}" if event.begun else ""
    words = f"""\
### Points
- {capitalised(event.rule.describe())}.
- Ties are broken by {"; then ".join(points.TIEBREAKS)}.
### Time
- Games have {Pace.parse(tournament.pace).describe()}.
- A round has {counted(tournament.round_days, "day")}. If a game is not over by then, {time_limit.RULE}.
### If something goes wrong
- If you resign, hand your seat to a substitute, miss most of a game or stop playing it, you forfeit it \
and get no points. Nor does the substitute.
- If you time out and never come back to that game, or forfeit twice, you are dropped from the event.
- After `/event leave` you get no more tables, and rank below all who stay. `/event join` puts you back.
- Rounds that you miss give no points. Newcomers can enter until the last round has begun.
- An abandoned or void game gives no points, unless an organiser has it played again."""
    top = f"{parts.link(event)}\n{parts.kind(tournament)} · {parts.schedule(tournament)}"
    return Screen([top, options, words, seed, parts.page_buttons(tournament, "rules")], SAND)
