"""The buttons and phrases that an event's screens share."""

import rules
from bot.panels.kit import text
from bot.panels.kit.actions import GREEN, Action, Button
from bot.store.tournaments import Entrant, Tournament
from bot.tables.tournaments import overview
from bot.tables.tournaments.overview import Overview
from rules.core.text import capitalised, counted

JOIN = Action("event-join", int)
LEAVE = Action("event-leave", int)
PAGE = Action("event", int, str, int)
"""The event, a page (standings, tables, mine or rules), and its number. -1 is the one that matters now."""
EXPORT = Action("event-export", int)

CONSENT = "If you enter, I will seat you in each round, and DM you your cards and turns."
LONGEST_NAME = 32


def name(tournament: Tournament) -> str:
    return text.escape(tournament.name)


def link(event: Overview) -> str:
    """Its name, and a link to its message. Discord shows the escapes in a link's own text."""
    if event.post is None:
        return f"**{name(event.tournament)}**"
    place = f"{event.tournament.guild_id}/{event.post.channel_id}/{event.post.message_id}"
    label = "sign-up" if event.tournament.status == "sign-up" else "live standings"
    return f"**{name(event.tournament)}** · [{label}](https://discord.com/channels/{place})"


def entrant_name(entrant: Entrant) -> str:
    return text.escape(text.clip(entrant.name, LONGEST_NAME))


def kind(tournament: Tournament) -> str:
    return f"{rules.engine(tournament.game).title} · tables of {tournament.players}"


def schedule(tournament: Tournament) -> str:
    """Such as `5 league rounds, then semi-finals and a final for the best 16`."""
    words = counted(tournament.rounds, "Swiss round" if tournament.system == "swiss" else "league round")
    if tournament.side_by_side and tournament.rounds > 1:
        words += " side by side"
    if tournament.cut:
        stages = "semi-finals and a final" if tournament.cut > tournament.players else "a final"
        words += f", then {stages} for the best {tournament.cut}"
    return words


def stage(event: Overview) -> str:
    """Plain text, such as `Round 2 of 5`."""
    tournament = event.tournament
    if tournament.status != "running":
        return {"sign-up": "Sign-up", "finished": "Final standings", "cancelled": "Cancelled"}[
            tournament.status
        ]
    if not event.begun:
        return "Drawing the first round"
    latest = event.begun[-1]
    if latest.stage != "round":
        return capitalised(overview.round_title(latest))
    if tournament.side_by_side and tournament.rounds > 1:
        return f"All {tournament.rounds} rounds"
    return f"Round {latest.round} of {tournament.rounds}"


def progress(event: Overview) -> str:
    """The stage, how many games it still waits for, and its time limit."""
    words = f"**{stage(event)}**"
    if event.tournament.status != "running" or not event.under_way:
        return words
    ends_at = max((table.ends_at or 0 for table in event.under_way), default=0)
    limit = f" · time limit {text.when(ends_at)}" if ends_at else ""
    return f"{words} · {counted(len(event.under_way), 'game')} to finish{limit}"


def join_button(event: Overview, label: str) -> Button:
    return JOIN.button(label, event.tournament.id, style=GREEN)


def page_buttons(tournament: Tournament, showing: str = "") -> list[Button]:
    labels = {"standings": "Standings", "mine": "My games", "tables": "Tables", "rules": "Rules"}
    if tournament.status == "sign-up":
        labels = {"standings": "Entrants", "rules": "Rules"}
    return [PAGE.button(label, tournament.id, page, -1) for page, label in labels.items() if page != showing]


def turning_buttons(tournament: Tournament, page: str, number: int, pages: int) -> list[Button]:
    turns = [("Previous", number - 1), ("Next", number + 1)]
    return [PAGE.button(label, tournament.id, page, to) for label, to in turns if 0 <= to < pages]
