"""What an event announces in its channels, and tells people by DM."""

from bot.panels.kit import text
from bot.panels.kit.screen import GOLD, SAND, SLATE, Screen
from bot.panels.tournaments import parts, tables
from bot.store.records import Table
from bot.store.tournament_messages import EntrantNotice
from bot.tables.tournaments import overview, points
from bot.tables.tournaments.overview import Overview
from rules.core.text import capitalised, counted, listed


def round_begun(event: Overview, round: int) -> Screen | None:
    tournament = event.tournament
    drawn = [table for table in event.begun if table.round == round]
    if not drawn or tournament.status != "running":
        return None
    title = capitalised(overview.round_title(drawn[0]))
    has = "have" if drawn[0].stage == "semi-final" else "has"
    if drawn[0].stage == "round" and tournament.side_by_side and tournament.rounds > 1:
        drawn, title, has = event.of_stage("round"), f"All {tournament.rounds} rounds", "have"
    games = [table for table in drawn if table.ends_at]
    words = f"{title} {has} begun, at {counted(len(games), 'table')}."
    if drawn[0].stage == "final":
        finalists = listed(parts.entrant_name(event.entrants[number]) for number in drawn[0].entrants)
        words = f"The final has begun: {finalists}."
    limit = f" Time limit: {text.when(max(table.ends_at or 0 for table in games))}." if games else ""
    return Screen([f"{parts.link(event)}\n{words}{limit}", parts.page_buttons(tournament)], SAND, silent=True)


def moved(event: Overview) -> Screen:
    tournament = event.tournament
    words = f"**{parts.name(tournament)}** has moved to {text.channel(tournament.channel_id)}."
    return Screen([words], SLATE, silent=True)


def table_judged(event: Overview, game: Table | None) -> Screen | None:
    drawn = next((table for table in event.tables if game and table.game_id == game.id), None)
    if game is None or drawn is None or drawn.state != "judged":
        return None
    lines = [text.named_link(game), tables.result_line(event, drawn), "-# Judged at the round's time limit"]
    return Screen(["\n".join(lines)], GOLD, silent=True)


def ended(event: Overview) -> Screen | None:
    tournament = event.tournament
    if tournament.is_open:
        return None
    if tournament.status == "cancelled":
        return Screen([f"{parts.link(event)}\n{_cancelled(event)}"], SLATE, silent=True)
    others = [row for row in event.standings[1:3] if event.entrants[row.entrant].state == "in"]
    names = [parts.entrant_name(event.entrants[row.entrant]) for row in others]
    podium = [f"{medal} {name}" for medal, name in zip("🥈🥉", names, strict=False)]
    verdict, lines = "It ends with no champion.", []
    if tournament.champion is not None:
        champion = parts.entrant_name(event.entrants[tournament.champion])
        verdict, lines = f"{champion} is the champion!", [f"🏆 **{champion}**", *podium]
    if event.round < tournament.rounds or (tournament.cut and not event.of_stage("final")):
        lines.append("-# It ended early, as too few entrants were left for a table.")
    buttons = parts.page_buttons(tournament)[:1]
    return Screen(["\n".join(lines), buttons], GOLD, alert=_alert(event, verdict))


def trouble(event: Overview) -> Screen | None:
    if not event.tournament.trouble:
        return None
    why = text.escape(text.clip(event.tournament.trouble, 600))
    words = f"{why}\nI try again each hour. Whoever hosts me can mend it, or `/event cancel` ends the event."
    return Screen([words], alert=_alert(event, "I cannot make its tables."))


def notice(event: Overview, message: EntrantNotice) -> Screen:
    bye = points.number(event.rule.for_bye)
    alert, words = {
        "absent": (
            "You have been dropped from the event.",
            "You forfeited, so I will seat you no more. If you are back, "
            "`/event join` in the server puts you in again.",
        ),
        "removed": ("An organiser has removed you.", "You get no more tables. Ask them if it is a mistake."),
        "bye": (
            f"You have a bye in round {message.round}.",
            f"You have no game in it, and get {bye} points.",
        ),
        "cancelled": ("It is cancelled.", _cancelled(event)),
    }[message.news]
    return Screen([words], alert=_alert(event, alert), silent=message.news == "bye")


def _cancelled(event: Overview) -> str:
    return "An organiser has cancelled this event." + (
        " Games under way can be played out." if event.under_way else ""
    )


def _alert(event: Overview, sentence: str) -> str:
    return f"{parts.name(event.tournament)}: {sentence}"
