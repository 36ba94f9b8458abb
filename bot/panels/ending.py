"""The last post of a game."""

from bot.panels import posts, text
from bot.panels.actions import opens
from bot.panels.screen import GOLD, Screen
from bot.store.records import Table
from bot.tables.seeing import Posting
from rules import engine

MOST_STORY = 1500
_MEDALS = ("🥇", "🥈", "🥉")


async def ending(posted: Posting) -> Screen:
    table = posted.table
    blocks = [
        *await posts.turn_told(posted, MOST_STORY),
        f"## {verdict(table)}",
        reason(table),
        _standings(posted),
        seed_line(table),
        [opens("Details", table.id, "status"), opens("Log", table.id, "log")],
    ]
    return Screen(blocks, GOLD, pings=table.people, silent=True)


def over(table: Table) -> Screen:
    """Each player's DM."""
    return Screen([f"-# {text.game_link(table)}\n### {verdict(table)}", reason(table)], GOLD)


def verdict(table: Table) -> str:
    winners = [text.escape(table.seats[seat].name) for seat in (table.result or {}).get("winners", ())]
    if engine(table.game).cooperative:
        return "🏆 You win together!" if winners else "You lose together."
    if not winners:
        return "The game is over, and no player wins."
    return f"🏆 {text.listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"


def reason(table: Table) -> str:
    return text.say((table.result or {}).get("reason", ""), text.names(table))


def seed_line(table: Table) -> str:
    return f"-# The secret seed was `{table.seed}`"


def _standings(posted: Posting) -> str:
    table, rules = posted.table, engine(posted.table.game)
    standings = rules.standings(posted.view)
    by_seat = {standing.seat: standing for standing in standings}
    lines = [] if rules.cooperative else [f"-# {rules.score_name}"]
    for place, seats in enumerate((table.result or {}).get("ranking", ())):
        for seat in seats:
            who = (
                f"{text.mention(table.seats[seat].user_id)}"
                if table.seats[seat].user_id
                else table.seats[seat].name
            )
            role = text.escape(by_seat[seat].role) if seat in by_seat else ""
            if rules.cooperative:
                lines.append(f"- {who} · {role}")
            else:
                mark = _MEDALS[place] if place < len(_MEDALS) else "▫️"
                lines.append(f"{mark} {who} · {role} · **{by_seat[seat].score}**")
    lines += [f"▫️ {text.escape(side.role)} · **{side.score}**" for side in standings if side.seat is None]
    return "\n".join(lines)
