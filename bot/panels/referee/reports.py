"""Reports: the call for a referee, the report itself, and the list of them."""

from bot.panels.kit import text
from bot.panels.kit.actions import BLUE, GREEN, Action, Button, Entry
from bot.panels.kit.screen import GOLD, SLATE, Screen
from bot.store.records import Table
from bot.store.reports import Report
from rules.core.text import counted

READ = Action("read-report", int, int)
CLOSE = Action("close-report", int, int)
CHOOSE = Action("choose-report")
LIST = Action("reports")


def call(table: Table, report: Report, role_ids: list[int], user_ids: list[int]) -> Screen:
    """Everybody at the table sees it, so it says neither who reported nor what."""
    called = " ".join([*map(text.role, role_ids), *map(text.mention, user_ids)])
    problem = f"A problem was reported in {text.short_title(table)}, at move {report.posted_move}."
    return Screen(
        [
            f"-# Report {report.label}, for a referee or a moderator who is not playing in it.",
            [READ.button("Read the report", table.id, report.number, style=BLUE)],
        ],
        alert=f"{problem} {called}".strip(),
        pings=user_ids,
        role_pings=role_ids,
        silent=not called,
    )


def filed(report: Report, has_referees: bool) -> Screen:
    who = "the referees" if has_referees else "the server's owner"
    return Screen(
        [
            f"I have sent report **{report.label}** to {who}, with the game and the move. The table sees "
            "that there is a report, but not who made it or what it says. "
            "If you take DMs, I tell you when it is closed.\n"
            "-# Whoever hosts me can reproduce the position from that number. The game goes on meanwhile: "
            "`/game pause` asks to stop it."
        ]
    )


def report_page(table: Table, report: Report) -> Screen:
    names = text.names(table)
    state = " · closed" if report.closed else ""
    story = "\n".join(f"- {text.clip(text.say(line, names), 300)}" for line in report.story)
    buttons = [Button("To the game", url=text.table_url(table)), LIST.button("All reports")]
    return Screen(
        [
            f"### Report {report.label}{state}\n{text.short_title(table)}, move {report.posted_move}\n"
            f"-# From {text.escape(report.name)}, {text.when(report.at)}",
            f"> {text.escape(report.problem)}",
            f"**The game then**\n{text.say(report.headline, names)}\n{story}",
            "-# `/replay` shows its turns. `/referee rewind` and `/referee void` put it right. "
            f"For a fault of mine, give my host the number {report.label}.",
            buttons
            if report.closed
            else [CLOSE.button("Close", table.id, report.number, style=GREEN), *buttons],
        ],
        SLATE if report.closed else GOLD,
    )


def listing(found: list[tuple[Table, Report]]) -> Screen:
    note = "-# Reports on games in which you have had a seat are left out."
    if not found:
        return Screen([f"There are no reports.\n{note}"])
    entries = [
        Entry(
            f"{report.label} · {'closed' if report.closed else 'open'} · {text.short_title(table)}",
            report.label,
            report.problem,
        )
        for table, report in found
    ]
    waiting = sum(not report.closed for _, report in found)
    return Screen([f"### {counted(waiting, 'open report')}\n{note}", CHOOSE.menu("Read one", entries)], GOLD)


def closed(table: Table, report: Report) -> Screen:
    return Screen([f"A referee has read and closed your report {report.label}, on {text.game_link(table)}."])
